/** What is so in a fight: who sees and reaches whom, what a move costs, and what may be used. Nothing here changes the state. */
@NullMarked
package org.tabletoprules.strike.combat.rules;

import org.jspecify.annotations.NullMarked;
