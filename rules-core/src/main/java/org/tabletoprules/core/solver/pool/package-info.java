/**
 * The odds of a pool whose dice or cards have finite tables: folds that go face by face, and faster ways for the
 * commonest sums of kept dice. Start with {@code FaceFold}.
 */
@NullMarked
package org.tabletoprules.core.solver.pool;

import org.jspecify.annotations.NullMarked;
