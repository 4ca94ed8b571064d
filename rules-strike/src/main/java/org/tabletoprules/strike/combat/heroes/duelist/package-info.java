/** The Duelist. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.duelist;

import org.jspecify.annotations.NullMarked;
