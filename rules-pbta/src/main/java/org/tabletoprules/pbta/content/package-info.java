/** What the content of the three games shares. It is written in the public words, and is not public API. */
@NullMarked
package org.tabletoprules.pbta.content;

import org.jspecify.annotations.NullMarked;
