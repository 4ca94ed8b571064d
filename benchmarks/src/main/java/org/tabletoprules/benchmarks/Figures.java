package org.tabletoprules.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Measurements as the manual shows them, to the few digits that a second run repeats. */
final class Figures {
    private Figures() {}

    static String number(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(value < 100 ? 2 : 3));
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }

    static String time(double nanos) {
        return nanos < 1e4 ? number(nanos) + " ns" : number(nanos / 1e6) + " ms";
    }

    static String memory(long bytes) {
        return bytes < 100_000 ? "under 0.1 MB" : number((double) bytes / 1e6) + " MB";
    }
}
