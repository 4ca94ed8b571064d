/** The Necromancer. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.necromancer;

import org.jspecify.annotations.NullMarked;
