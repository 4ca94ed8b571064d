package org.tabletoprules.core.solver;

import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Expands a power of a ratio of polynomials, which is the sum of many like dice, exploding or not.
 *
 * <p>If f is (N/D)^n, then N D f' = n (N' D - N D') f. Comparing coefficients gives each one of f from a few earlier
 * ones, by products of a large number and a small one (J. C. P. Miller's recurrence).
 */
public final class PowerSeries {
    private PowerSeries() {}

    /** The terms of {@code (numerator / denominator)^power} below {@code limit}. The denominator starts at x^0. */
    public static Masses expand(Polynomial numerator, Polynomial denominator, int power, long limit, Work work) {
        long first = numerator.lowest() * power;
        long last = denominator.size() == 1 ? Math.min(limit - 1, numerator.highest() * power) : limit - 1;
        long stride = Math.max(1, LongMath.gcd(numerator.stride(), denominator.stride()));
        long length = (last - first) / stride + 1;
        Polynomial top = compressed(numerator, stride, work);
        Polynomial bottom = compressed(denominator, stride, work);

        // Every explosion divides by the denominator's first coefficient; scaling by the most there can be keeps all
        // whole.
        long depth = bottom.size() == 1 ? 0 : (length - 1) / bottom.exponent(1);
        double bits = power * Numbers.log2(top.sum()) + (double) depth * Numbers.log2(bottom.coefficient(0));
        work.hold((double) length, bits);
        BigInteger scale = Numbers.power(bottom.coefficient(0), depth, work);

        BigInteger[] series = new BigInteger[(int) length];
        series[0] = Numbers.power(top.coefficient(0), power, work).multiply(scale);
        fill(series, top.below(length), bottom.below(length), power, bits, work);
        return new Masses(
                Polynomial.ofDense(first, stride, series),
                Numbers.power(bottom.coefficient(0), power, work).multiply(scale));
    }

    private static void fill(
            BigInteger[] series, Polynomial top, Polynomial bottom, int power, double bits, Work work) {
        Polynomial left = top.times(bottom, series.length, work);
        Polynomial right = top.weightedByExponent()
                .times(bottom, series.length, work)
                .minus(top.times(bottom.weightedByExponent(), series.length, work))
                .scaled(BigInteger.valueOf(power));
        // Both sides times (1 - x)^2 have only a few terms for a fair die of any size.
        Polynomial sparseLeft = left.differences().differences().below(series.length);
        Polynomial sparseRight = right.differences().differences().below(series.length);
        if (sparseLeft.size() + sparseRight.size() < left.size() + right.size()) {
            left = sparseLeft;
            right = sparseRight;
        }

        long[] lags = lags(left, right);
        BigInteger[] slopes = new BigInteger[lags.length];
        BigInteger[] factors = new BigInteger[lags.length];
        for (int i = 0; i < lags.length; i++) {
            slopes[i] = left.at(lags[i]);
            factors[i] = right.at(lags[i]);
        }
        work.multiply((double) series.length * (lags.length + 3), bits, left.bits());
        for (int k = 1; k < series.length; k++) {
            Work.stopIfInterrupted();
            BigInteger sum = BigInteger.ZERO;
            for (int i = 0; i < lags.length && lags[i] <= k; i++) {
                sum = sum.add(series[(int) (k - lags[i])].multiply(factors[i]));
                factors[i] = factors[i].subtract(slopes[i]);
            }
            series[k] = sum.divide(left.coefficient(0).multiply(BigInteger.valueOf(k)));
        }
    }

    /** The exponents above 0 of either, ascending. */
    private static long[] lags(Polynomial left, Polynomial right) {
        long[] lags = new long[left.size() + right.size()];
        int found = 0;
        for (int i = left.countBelow(1), j = right.countBelow(1); i < left.size() || j < right.size(); ) {
            long ofLeft = i < left.size() ? left.exponent(i) : Long.MAX_VALUE;
            long ofRight = j < right.size() ? right.exponent(j) : Long.MAX_VALUE;
            lags[found++] = Math.min(ofLeft, ofRight);
            i += ofLeft <= ofRight ? 1 : 0;
            j += ofRight <= ofLeft ? 1 : 0;
        }
        return Arrays.copyOf(lags, found);
    }

    private static Polynomial compressed(Polynomial polynomial, long stride, Work work) {
        Polynomial fromZero = polynomial.shifted(-polynomial.lowest());
        return stride == 1 ? fromZero : fromZero.mapExponents(exponent -> exponent / stride, work);
    }
}
