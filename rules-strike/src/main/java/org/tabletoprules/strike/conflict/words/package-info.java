/**
 * The words that effects are made of. One that serves a single trait or preparation stands beside it, unless the engine names it.
 * It is not public API.
 */
@NullMarked
package org.tabletoprules.strike.conflict.words;

import org.jspecify.annotations.NullMarked;
