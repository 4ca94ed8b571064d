package org.tabletoprules.core.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A range of numbers along an axis, with ticks at the multiples of a round step. */
record Scale(double low, double high, BigDecimal step) {
    /** Forgives a number that misses a tick only by rounding. */
    private static final double SLACK = 1e-9;

    /** From tick to tick, with at most about so many steps. */
    static Scale around(double low, double high, int steps) {
        double top = high - low < 1e-300 ? low + Math.max(1, Math.abs(low)) : high;
        BigDecimal step = roundStep((top - low) / steps);
        double size = step.doubleValue();
        return new Scale(size * Math.floor(low / size + SLACK), size * Math.ceil(top / size - SLACK), step);
    }

    /** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least this. */
    static BigDecimal roundStep(double least) {
        BigDecimal needed = new BigDecimal(least, new MathContext(9));
        int exponent = needed.precision() - needed.scale() - 1;
        return IntStream.of(1, 2, 5, 10)
                .mapToObj(digit -> BigDecimal.valueOf(digit, -exponent))
                .filter(step -> step.compareTo(needed) >= 0)
                .findFirst()
                .orElseThrow();
    }

    /** From 0 at the low end to 1 at the high. */
    double share(double value) {
        return (value - low) / (high - low);
    }

    List<BigDecimal> ticks() {
        double size = step.doubleValue();
        return LongStream.rangeClosed((long) Math.ceil(low / size - SLACK), (long) Math.floor(high / size + SLACK))
                .mapToObj(index -> step.multiply(BigDecimal.valueOf(index)))
                .toList();
    }

    static String label(BigDecimal tick, boolean isChance) {
        return isChance ? Cell.plain(tick.movePointRight(2)) + "%" : Cell.plain(tick);
    }
}
