/** Classes and Roles for Tactical Combat. {@link HeroBuild} makes a combatant of one of each. */
@NullMarked
@ValueStyle
package org.tabletoprules.strike.combat.heroes;

import org.jspecify.annotations.NullMarked;
import org.tabletoprules.strike.style.ValueStyle;
