/** The shapes of words, long and short, made from their declarations in any vocabulary. */
@NullMarked
package org.tabletoprules.json.words;

import org.jspecify.annotations.NullMarked;
