/** The names in the book, which the checks for misspelt names let through. It is not API. */
@NullMarked
package org.tabletoprules.strike.names;

import org.jspecify.annotations.NullMarked;
