/** The state of a fight, and what a word is to it. It holds no rule of play. */
@NullMarked
package org.tabletoprules.strike.combat.state;

import org.jspecify.annotations.NullMarked;
