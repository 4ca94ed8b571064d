package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.PowerSums;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/**
 * The distribution of a whole number, which may have no end, worked out only as far as a question needs.
 *
 * <p>A question names a window, and values beyond it are counted at its nearer end. A law passes narrower windows on to
 * its parts, so a question about exploding dice becomes a finite one with an exact answer. Where a part is asked about
 * an endless window, its far tail is cut off and goes missing.
 */
public abstract class Law {
    private static final long FIRST_REACH = 32;
    private static final long NARROW = 1_000;

    private final Span span;

    Law(Span span) {
        this.span = span;
    }

    /** A span that holds every possible value. */
    public final Span span() {
        return span;
    }

    /** The chances of the value clamped to the window. */
    public final Masses clamped(Span window, Work work) {
        Span needed = span.clamp(window);
        if (needed.min() == needed.max()) {
            return Masses.point(window.clamp(needed.min()));
        }
        if (needed.isBounded()) {
            return within(needed, work);
        }
        if (!needed.equals(span)) {
            return withTailsCut(needed, work);
        }
        Masses whole = work.truncated().get(this);
        if (whole == null) {
            whole = withTailsCut(span, work);
            work.truncated().put(this, whole);
        }
        return whole;
    }

    /** As {@link #clamped}, for a bounded window of two or more values inside the span. */
    abstract Masses within(Span window, Work work);

    /** Whether it is exact, has an end, and costs little in any narrow window. */
    public boolean needsNoTable() {
        return false;
    }

    final boolean isNarrow() {
        return span.isBounded() && span.max() - span.min() <= NARROW;
    }

    /** The mean, if it can be had exactly. */
    Optional<BigFraction> mean(Work work) {
        return wholeTable(work).map(masses -> Moments.meanOf(masses.weights(), work));
    }

    /** The variance, if it can be had exactly. */
    Optional<BigFraction> variance(Work work) {
        return wholeTable(work).map(masses -> Moments.varianceOf(masses.weights(), work));
    }

    /** What bounds the mean and the variance where they cannot be had exactly. */
    PowerSums.Share powerSums(Work work) {
        return PowerSums.Share.of(clamped(Span.ALL, work), work);
    }

    /** A short polynomial whose product with this law's table has few terms, if the table goes on by a recurrence. */
    Optional<Polynomial> recurrence() {
        return Optional.empty();
    }

    /** A number no less than the fourth root of the fourth moment, if one is known. It bounds what a tail can hide. */
    final Optional<BigInteger> magnitude(Work work) {
        return span.isBounded() ? Optional.of(BigInteger.valueOf(span.farthestFromZero())) : endlessMagnitude(work);
    }

    Optional<BigInteger> endlessMagnitude(Work work) {
        return Optional.empty();
    }

    Optional<GeometricTail> tail() {
        return Optional.empty();
    }

    private Optional<Masses> wholeTable(Work work) {
        return span.isBounded() ? Optional.of(clamped(span, work)).filter(Masses::isComplete) : Optional.empty();
    }

    /** Widens a bounded window until next to nothing lies at its open ends, and drops what does. */
    private Masses withTailsCut(Span window, Work work) {
        long centre = !window.isOpenBelow() ? window.min() : !window.isOpenAbove() ? window.max() : 0;
        for (long reach = FIRST_REACH; reach < Span.ENDLESS / 4; ) {
            Span kept = window.clamp(new Span(centre - reach, centre + reach));
            Masses masses = within(window.clamp(kept.widened()), work);
            Masses inner = masses.inside(kept);
            BigInteger cut = masses.known().subtract(inner.known());
            int bitsReached = masses.denominator().bitLength() - cut.bitLength() - 1;
            if (cut.signum() == 0 || bitsReached >= work.precision()) {
                return inner;
            }
            // Tails fall about geometrically, so the reach needed is about in proportion to the bits wanted.
            double growth = 1.05 * work.precision() / Math.max(bitsReached, 1);
            reach = (long) ((double) reach * Math.max(1.1, Math.min(2, growth)));
        }
        throw work.totalTooLarge();
    }
}
