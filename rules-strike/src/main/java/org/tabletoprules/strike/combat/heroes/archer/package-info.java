/** The Archer. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.archer;

import org.jspecify.annotations.NullMarked;
