/**
 * The odds of a loop: its states, the order in which to solve them, and the equations of their cycles. Start with
 * {@code StateGraph}.
 */
@NullMarked
package org.tabletoprules.core.solver.loop;

import org.jspecify.annotations.NullMarked;
