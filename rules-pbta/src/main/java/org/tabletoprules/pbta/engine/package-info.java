/**
 * Plays moves. A {@code Board} is the state of a table, and a {@code Run} works out one step of it by taking the frames
 * of each {@code OpenMove} off its stack until one needs dice or an answer. It knows effects, conditions and amounts
 * only by their interfaces.
 */
@NullMarked
package org.tabletoprules.pbta.engine;

import org.jspecify.annotations.NullMarked;
