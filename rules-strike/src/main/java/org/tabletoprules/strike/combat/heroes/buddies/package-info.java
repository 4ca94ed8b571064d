/** The Buddies. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.buddies;

import org.jspecify.annotations.NullMarked;
