package org.tabletoprules.core.solver.law;

import org.apache.commons.numbers.fraction.BigFraction;

/** For every t above {@code start}, the chance of at least {@code t + period} is {@code ratio} of that of at least t. */
record GeometricTail(long start, long period, BigFraction ratio) {
    GeometricTail startingLater(long by) {
        return new GeometricTail(start + by, period, ratio);
    }
}
