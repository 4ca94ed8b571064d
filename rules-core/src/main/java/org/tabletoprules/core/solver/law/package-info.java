/**
 * The odds of whole numbers that may have no end, worked out only as far as a question needs. Start with {@code Law}
 * and {@code Laws}.
 */
@NullMarked
package org.tabletoprules.core.solver.law;

import org.jspecify.annotations.NullMarked;
