/**
 * The tables of chances, their arithmetic and the meter of work. The algorithms of {@code pool} and {@code loop} stand on
 * these, and {@code law} on all three. None is exported, or part of the API.
 *
 * <p>A chance is an integer weight over a denominator that a whole table shares, so no inner loop reduces a fraction.
 * Where a table's weights add up to less than its denominator, the rest is <em>missing</em>: it may belong to any
 * result. That one convention carries proven bounds through every operation.
 *
 * <p>Code that every question runs uses loops, not streams, and its records write out their own {@code equals} and
 * {@code hashCode}. Linking streams and generated methods would double the time to a first answer in a fresh JVM.
 */
@NullMarked
package org.tabletoprules.core.solver;

import org.jspecify.annotations.NullMarked;
