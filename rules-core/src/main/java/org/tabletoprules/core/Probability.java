package org.tabletoprules.core;

import java.util.Locale;
import org.tabletoprules.core.solver.Bounds;

/** A chance that is exact, or lies within proven bounds under 1e-12 apart. It prints as {@code 5/18 (27.78%)}. */
public final class Probability extends Quantity implements Comparable<Probability> {
    Probability(Bounds bounds) {
        super(bounds);
    }

    /** The chance that it does not happen. */
    public Probability complement() {
        return new Probability(bounds().complement());
    }

    /** Orders by value, or by the middle of the bounds. */
    @Override
    public int compareTo(Probability other) {
        return bounds().compareMiddle(other.bounds());
    }

    /** Never shows a chance as 0% or 100% unless it is, or may be. */
    @Override
    public String rounded() {
        double percent = 100 * doubleValue();
        String mark = isExact() ? "" : "~";
        if (bounds().low().signum() == 0) {
            return mark + "0%";
        }
        if (bounds().high().equals(bounds().denominator())) {
            return mark + "100%";
        }
        if (percent >= 99.995) {
            return mark + ">99.99%";
        }
        if (percent >= 0.01) {
            return mark + String.format(Locale.ROOT, "%.2f%%", percent);
        }
        return mark + (percent < 1e-300 ? "<1e-300%" : String.format(Locale.ROOT, "%.2g%%", percent));
    }
}
