package org.tabletoprules.core.solver;

import java.math.BigInteger;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The chances of whole numbers, in ascending order, as weights over one denominator. Some chance may be missing. */
public final class Masses {
    private final Polynomial weights;
    private final BigInteger denominator;

    /** Filled on first use. Threads that race here compute equal arrays. */
    private volatile BigInteger @Nullable [] runningSums;

    public Masses(Polynomial weights, BigInteger denominator) {
        this.weights = weights;
        this.denominator = denominator;
    }

    public static Masses point(long value) {
        return new Masses(Polynomial.term(value, BigInteger.ONE), BigInteger.ONE);
    }

    public static <T> Masses of(Weights<T> weights, ToLongFunction<? super T> value, Work work) {
        work.spend((double) weights.size() * Work.LOOKUP);
        Coefficients sums = Coefficients.sparse(work);
        weights.asMap().forEach((result, weight) -> sums.add(value.applyAsLong(result), weight));
        return new Masses(sums.build(), weights.denominator());
    }

    /** The terms below {@code cap}, with all that they leave of {@code known} put at the cap. */
    public static Masses capped(Polynomial belowCap, long cap, BigInteger known, BigInteger denominator) {
        return new Masses(belowCap.plus(Polynomial.term(cap, known.subtract(belowCap.sum()))), denominator);
    }

    public int size() {
        return weights.size();
    }

    public long value(int index) {
        return weights.exponent(index);
    }

    public BigInteger weight(int index) {
        return weights.coefficient(index);
    }

    public BigInteger denominator() {
        return denominator;
    }

    public BigInteger missing() {
        return denominator.subtract(known());
    }

    public boolean isComplete() {
        return known().equals(denominator);
    }

    public Bounds chanceOf(Span values) {
        BigInteger[] sums = runningSums();
        BigInteger weight = sums[weights.countBelow(values.max() + 1)].subtract(sums[weights.countBelow(values.min())]);
        return Bounds.of(weight, missing(), denominator);
    }

    /** The values that fit an {@code int}; the rest go missing. */
    public Weights<Integer> toWeights(Work work) {
        Polynomial ints = weights.inside(new Span(Integer.MIN_VALUE, Integer.MAX_VALUE));
        work.spend((double) ints.size() * Work.LOOKUP);
        work.hold(ints.size(), denominator.bitLength());
        Map<Integer, BigInteger> table = Weights.newTable(ints.size());
        for (int i = 0; i < ints.size(); i++) {
            table.put((int) ints.exponent(i), ints.coefficient(i));
        }
        return new Weights<>(table, denominator);
    }

    public Polynomial weights() {
        return weights;
    }

    public BigInteger known() {
        BigInteger[] sums = runningSums;
        return sums == null ? weights.sum() : sums[size()];
    }

    public Masses inside(Span span) {
        return new Masses(weights.inside(span), denominator);
    }

    public Masses clamped(Span window) {
        if (weights.isZero() || (window.contains(weights.lowest()) && window.contains(weights.highest()))) {
            return this;
        }
        BigInteger under = weights.below(window.min()).sum();
        BigInteger over = weights.inside(Span.from(window.max() + 1)).sum();
        return new Masses(
                weights.inside(window)
                        .plus(Polynomial.term(window.min(), under))
                        .plus(Polynomial.term(window.max(), over)),
                denominator);
    }

    public Masses negated() {
        return new Masses(weights.mirrored(), denominator);
    }

    public Masses map(LongUnaryOperator operator, Work work) {
        return new Masses(weights.mapExponents(operator, work), denominator);
    }

    /** The sum of this and an independent other, clamped to the window. */
    public Masses plus(Masses other, Span window, Work work) {
        Polynomial belowCap = weights.times(other.weights, window.max(), work);
        return capped(belowCap, window.max(), known().multiply(other.known()), denominator.multiply(other.denominator))
                .clamped(window);
    }

    /** Any function of this and an independent other, clamped to a bounded window. */
    public Masses combine(Masses other, LongBinaryOperator operator, Span window, Work work) {
        double pairs = (double) size() * other.size();
        int bits = denominator.bitLength();
        int otherBits = other.denominator.bitLength();
        work.multiply(pairs, bits, otherBits);
        Coefficients sums = Coefficients.within(window, pairs, (double) bits + otherBits, work);
        for (int i = 0; i < size(); i++) {
            Work.stopIfInterrupted();
            for (int j = 0; j < other.size(); j++) {
                sums.add(
                        window.clamp(operator.applyAsLong(value(i), other.value(j))),
                        weight(i).multiply(other.weight(j)));
            }
        }
        return new Masses(sums.build(), denominator.multiply(other.denominator));
    }

    /** These chances together with those of a further case, which comes up {@code weight} times in {@code outOf}. */
    public Masses withCase(Masses other, BigInteger weight, BigInteger outOf, Work work) {
        BigInteger theirs = other.denominator.multiply(outOf);
        BigInteger common = Numbers.lcm(denominator, theirs, work);
        BigInteger ownFactor = common.divide(denominator);
        BigInteger otherFactor = common.divide(theirs).multiply(weight);
        work.multiply(size(), denominator.bitLength(), ownFactor.bitLength());
        work.multiply(other.size(), other.denominator.bitLength(), otherFactor.bitLength());
        work.hold(Math.max(size(), other.size()), common.bitLength());
        Polynomial sum = weights.scaled(ownFactor).plus(other.weights.scaled(otherFactor));
        work.hold(sum.size(), common.bitLength());
        return new Masses(sum, common);
    }

    /** No cases yet. */
    public static Masses none() {
        return new Masses(Polynomial.ZERO, BigInteger.ONE);
    }

    private BigInteger[] runningSums() {
        BigInteger[] sums = runningSums;
        if (sums == null) {
            sums = new BigInteger[size() + 1];
            sums[0] = BigInteger.ZERO;
            for (int i = 0; i < size(); i++) {
                sums[i + 1] = sums[i].add(weight(i));
            }
            runningSums = sums;
        }
        return sums;
    }
}
