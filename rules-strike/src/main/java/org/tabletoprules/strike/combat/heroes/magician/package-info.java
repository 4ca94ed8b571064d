/** The Magician. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.magician;

import org.jspecify.annotations.NullMarked;
