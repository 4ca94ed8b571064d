/**
 * The frames of work that change a fight: turns, powers, attacks, moves and triggers. It runs words
 * through their interfaces, and does not know that a policy exists.
 */
@NullMarked
package org.tabletoprules.strike.combat.engine;

import org.jspecify.annotations.NullMarked;
