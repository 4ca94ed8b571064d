/** The Bombardier. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.bombardier;

import org.jspecify.annotations.NullMarked;
