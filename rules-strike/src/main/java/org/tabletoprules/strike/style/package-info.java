/** How values are generated. It is not public API. */
@NullMarked
package org.tabletoprules.strike.style;

import org.jspecify.annotations.NullMarked;
