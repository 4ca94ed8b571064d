package org.tabletoprules.core.solver;

import java.math.BigInteger;

/**
 * The sums of some totals' weights, weighted by the total to the powers 0, 1 and 2. They are all that a mean and a
 * variance need, and cost three numbers where a table costs one for each total.
 */
public record PowerSums(BigInteger weight, BigInteger first, BigInteger second) {
    public static final PowerSums NONE = of(0, BigInteger.ZERO);
    public static final PowerSums ZERO = of(0, BigInteger.ONE);

    /** The sums for all that is not missing of a law, with the denominator of their weights. */
    public record Share(PowerSums sums, BigInteger denominator) {
        public static Share of(Masses masses, Work work) {
            return new Share(PowerSums.of(masses.weights(), work), masses.denominator());
        }

        /** Of the sum of this and an independent other. */
        public Share plus(Share other, Work work) {
            return new Share(sums.plusIndependent(other.sums, work), denominator.multiply(other.denominator));
        }

        public Share times(Share other, Work work) {
            work.multiply(4, denominator.bitLength(), other.denominator.bitLength());
            PowerSums product = new PowerSums(
                    sums.weight.multiply(other.sums.weight),
                    sums.first.multiply(other.sums.first),
                    sums.second.multiply(other.sums.second));
            return new Share(product, denominator.multiply(other.denominator));
        }

        public Share negated() {
            return new Share(new PowerSums(sums.weight, sums.first.negate(), sums.second), denominator);
        }
    }

    public static PowerSums of(long total, BigInteger weight) {
        BigInteger value = BigInteger.valueOf(total);
        return new PowerSums(weight, weight.multiply(value), weight.multiply(value.pow(2)));
    }

    public static PowerSums of(Polynomial weights, Work work) {
        work.multiply(5.0 * weights.size(), weights.bits(), 0);
        Polynomial once = weights.weightedByExponent();
        return new PowerSums(
                weights.sum(), once.sum(), once.weightedByExponent().sum());
    }

    /** With further cases. */
    public PowerSums and(PowerSums other) {
        return new PowerSums(weight.add(other.weight), first.add(other.first), second.add(other.second));
    }

    public PowerSums scaled(BigInteger factor) {
        return new PowerSums(weight.multiply(factor), first.multiply(factor), second.multiply(factor));
    }

    public PowerSums plusIndependent(PowerSums other, Work work) {
        work.multiply(6, weight.bitLength(), other.weight.bitLength());
        return new PowerSums(
                weight.multiply(other.weight),
                first.multiply(other.weight).add(weight.multiply(other.first)),
                second.multiply(other.weight)
                        .add(first.multiply(other.first).shiftLeft(1))
                        .add(weight.multiply(other.second)));
    }
}
