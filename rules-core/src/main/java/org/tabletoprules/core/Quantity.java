package org.tabletoprules.core;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Bounds;

/** A number that is exact, or lies within proven bounds under 1e-12 apart, such as a mean. */
public sealed class Quantity permits Probability {
    private static final int LONGEST_FRACTION = 60;

    /** Reducing a larger fraction takes too long to do merely for printing. */
    private static final int MOST_BITS_PRINTED = 20_000;

    private static final MathContext SHOWN = new MathContext(6);

    private final Bounds bounds;

    Quantity(Bounds bounds) {
        this.bounds = bounds;
    }

    /** Whether its bounds are equal, so that it has a {@link #fraction}. */
    public final boolean isExact() {
        return bounds.isExact();
    }

    /** The exact value in lowest terms. Throws a {@link RulesException} if it is only known within bounds. */
    public final BigFraction fraction() {
        if (!isExact()) {
            throw new RulesException(this + " is only known within bounds, since it depends on results without end;"
                    + " use doubleValue(), or lowerBound() and upperBound(), or cap the roll with cappedAt");
        }
        return lowerBound();
    }

    /** The least that it can be. */
    public final BigFraction lowerBound() {
        return BigFraction.of(bounds.low(), bounds.denominator());
    }

    /** The most that it can be. */
    public final BigFraction upperBound() {
        return BigFraction.of(bounds.high(), bounds.denominator());
    }

    /** The nearest double to the value, or to the middle of its bounds. */
    public final double doubleValue() {
        return bounds.middle();
    }

    final Bounds bounds() {
        return bounds;
    }

    /** As a fraction, if it is exact and short enough to read. */
    final Optional<String> shortFraction() {
        if (!isExact() || bounds.denominator().bitLength() > MOST_BITS_PRINTED) {
            return Optional.empty();
        }
        return Optional.of(fraction().toString().replace(" ", "")).filter(text -> text.length() <= LONGEST_FRACTION);
    }

    /** Rounded for reading, such as {@code 6.11111} or {@code 27.78%}, after a tilde if it is not exact. */
    public String rounded() {
        boolean mayBeZero = bounds.low().signum() != bounds.high().signum();
        BigDecimal value = BigDecimal.valueOf(mayBeZero ? 0 : doubleValue());
        BigDecimal shown =
                value.precision() - value.scale() > 4 ? value.setScale(2, RoundingMode.HALF_UP) : value.round(SHOWN);
        return (isExact() ? "" : "~") + shown.stripTrailingZeros().toPlainString();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Quantity that && bounds.sameAs(that.bounds);
    }

    @Override
    public final int hashCode() {
        return Double.hashCode(doubleValue());
    }

    /** Such as {@code 55/9 (6.11111)}, or {@code ~6.11111} if it is not exact. */
    @Override
    public final String toString() {
        String rounded = rounded();
        return shortFraction()
                .filter(fraction -> !fraction.equals(rounded))
                .map(fraction -> fraction + " (" + rounded + ")")
                .orElse(rounded);
    }
}
