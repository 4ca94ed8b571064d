package org.tabletoprules.core;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** Fractions that hold every value of a formula, and maybe more. A null end is open. */
record Interval(@Nullable BigFraction low, @Nullable BigFraction high) {
    private static final Interval ALL = new Interval(null, null);
    private static final Interval ZERO = new Interval(BigFraction.ZERO, BigFraction.ZERO);

    Interval {
        low = low == null ? null : Operation.checked(low);
        high = high == null ? null : Operation.checked(high);
    }

    static Interval of(Span span) {
        return new Interval(
                span.isOpenBelow() ? null : BigFraction.of(span.min()),
                span.isOpenAbove() ? null : BigFraction.of(span.max()));
    }

    boolean isPoint() {
        return low != null && low.equals(high);
    }

    boolean isNotNegative() {
        return low != null && low.signum() >= 0;
    }

    boolean holdsZero() {
        return (low == null || low.signum() <= 0) && (high == null || high.signum() >= 0);
    }

    Interval negated() {
        return new Interval(high == null ? null : high.negate(), low == null ? null : low.negate());
    }

    Interval abs() {
        return max(negated()).max(ZERO);
    }

    Interval plus(Interval other) {
        return new Interval(
                low == null || other.low == null ? null : low.add(other.low),
                high == null || other.high == null ? null : high.add(other.high));
    }

    /** The higher of a value from each. */
    Interval max(Interval other) {
        return new Interval(
                low == null ? other.low : other.low == null ? low : Operation.MAX.apply(low, other.low),
                high == null || other.high == null ? null : Operation.MAX.apply(high, other.high));
    }

    Interval union(Interval other) {
        return new Interval(negated().max(other.negated()).negated().low, max(other).high);
    }

    Interval times(Interval other) {
        if (low != null && high != null && other.low != null && other.high != null) {
            List<BigFraction> corners = List.of(
                    low.multiply(other.low),
                    low.multiply(other.high),
                    high.multiply(other.low),
                    high.multiply(other.high));
            return new Interval(Collections.min(corners), Collections.max(corners));
        }
        if (low == null || other.low == null) {
            return low == null && high != null
                    ? negated().times(other).negated()
                    : other.low == null && other.high != null
                            ? times(other.negated()).negated()
                            : ALL;
        }
        if (high != null) {
            return other.times(this);
        }
        if (other.isNotNegative()) {
            BigFraction factor = low.signum() >= 0 ? other.low : other.high;
            return new Interval(factor == null ? null : low.multiply(factor), null);
        }
        return other.negated().isNotNegative() ? times(other.negated()).negated() : ALL;
    }

    /** Only if it does not hold 0. */
    Interval reciprocal() {
        return new Interval(
                high == null ? BigFraction.ZERO : high.reciprocal(), low == null ? BigFraction.ZERO : low.reciprocal());
    }

    /** From 0 toward these values, but no farther than the other's are from 0. */
    Interval upToSizeOf(Interval other) {
        BigFraction size = other.abs().high;
        Interval signed = union(ZERO);
        if (size == null) {
            return signed;
        }
        Interval least = new Interval(size.negate(), size.negate());
        return signed.max(least).negated().max(least).negated();
    }

    /** A constant that is no nearer to 0 than any of these, if there is one. */
    Optional<Law> larger() {
        return Optional.ofNullable(abs().high)
                .map(Rounding.CEIL::saturated)
                .filter(size -> size < Span.ENDLESS)
                .map(Laws::constant);
    }
}
