/** The Shapechanger. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.shapechanger;

import org.jspecify.annotations.NullMarked;
