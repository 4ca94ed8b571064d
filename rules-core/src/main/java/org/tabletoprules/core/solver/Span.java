package org.tabletoprules.core.solver;

import org.jspecify.annotations.Nullable;

/** The whole numbers from {@code min} to {@code max}. An end at {@link #ENDLESS}, or minus it, is open. */
public record Span(long min, long max) {
    public static final long ENDLESS = Long.MAX_VALUE / 4;
    public static final Span ALL = new Span(-ENDLESS, ENDLESS);

    public static Span point(long value) {
        return new Span(value, value);
    }

    public static Span from(long min) {
        return new Span(min, ENDLESS);
    }

    public static Span upTo(long max) {
        return new Span(-ENDLESS, max);
    }

    public boolean isOpenBelow() {
        return min <= -ENDLESS;
    }

    public boolean isOpenAbove() {
        return max >= ENDLESS;
    }

    public boolean isBounded() {
        return !isOpenBelow() && !isOpenAbove();
    }

    public boolean contains(long value) {
        return min <= value && value <= max;
    }

    public boolean overlaps(Span other) {
        return min <= other.max && other.min <= max;
    }

    public long clamp(long value) {
        return Math.max(min, Math.min(max, value));
    }

    /** The part of {@code other} in this span, or this span's nearest end if there is none. */
    public Span clamp(Span other) {
        return new Span(clamp(other.min), clamp(other.max));
    }

    public Span union(Span other) {
        return new Span(Math.min(min, other.min), Math.max(max, other.max));
    }

    public Span negated() {
        return new Span(-max, -min);
    }

    public Span plus(Span other) {
        return new Span(
                isOpenBelow() || other.isOpenBelow() ? -ENDLESS : ALL.clamp(min + other.min),
                isOpenAbove() || other.isOpenAbove() ? ENDLESS : ALL.clamp(max + other.max));
    }

    /** One more on each side. */
    public Span widened() {
        return plus(new Span(-1, 1));
    }

    public Span times(Span other) {
        return hull(product(min, other.min), product(min, other.max), product(max, other.min), product(max, other.max));
    }

    public Span times(long factor) {
        return times(point(factor));
    }

    /** The quotients, rounded down, by every divisor but 0. */
    public Span dividedBy(Span divisors) {
        Span byPositive = quotients(from(1).clamp(divisors));
        Span byNegative = quotients(upTo(-1).clamp(divisors));
        return divisors.min >= 0 ? byPositive : divisors.max <= 0 ? byNegative : byPositive.union(byNegative);
    }

    /** Where one part of a sum must be told apart, if the sum matters in this span and the rest lies in {@code rest}. */
    public Span forPartBeside(Span rest) {
        return plus(rest.negated());
    }

    public long farthestFromZero() {
        return Math.max(Math.abs(min), Math.abs(max));
    }

    /** {@code start + times * each}, which is endless if the product is. */
    public static long plusProduct(long start, int times, long each) {
        long added = product(times, each);
        return added == ENDLESS || added == -ENDLESS ? added : start + added;
    }

    private static Span hull(long a, long b, long c, long d) {
        return new Span(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
    }

    private static long product(long a, long b) {
        long low = a * b;
        boolean fits = Math.multiplyHigh(a, b) == low >> (Long.SIZE - 1);
        return fits ? ALL.clamp(low) : (a < 0) == (b < 0) ? ENDLESS : -ENDLESS;
    }

    private Span quotients(Span by) {
        return hull(quotient(min, by.min), quotient(min, by.max), quotient(max, by.min), quotient(max, by.max));
    }

    private static long quotient(long a, long b) {
        return Math.abs(a) == ENDLESS ? a * Long.signum(b) : Math.floorDiv(a, b);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Span that && min == that.min && max == that.max;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(31 * min + max);
    }
}
