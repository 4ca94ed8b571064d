/** Targets for Jazzer. Each holds a reader to one law: any input gives a value or a {@code RulesException}. */
@NullMarked
package org.tabletoprules.fuzz;

import org.jspecify.annotations.NullMarked;
