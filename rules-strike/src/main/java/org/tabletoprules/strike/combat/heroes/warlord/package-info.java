/** The Warlord. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.warlord;

import org.jspecify.annotations.NullMarked;
