/** The default way of playing a conflict: best play in a simpler conflict, which is quick to solve. */
@NullMarked
package org.tabletoprules.strike.conflict.policy;

import org.jspecify.annotations.NullMarked;
