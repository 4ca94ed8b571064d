package org.tabletoprules.core.solver;

import com.google.common.math.BigIntegerMath;
import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import java.math.BigInteger;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** Arithmetic on large numbers that pays for itself. */
public final class Numbers {
    private Numbers() {}

    public static BigInteger power(BigInteger base, long exponent, Work work) {
        if (base.bitLength() <= 1 && base.signum() >= 0) {
            return exponent == 0 ? BigInteger.ONE : base;
        }
        double bits = log2(base) * (double) exponent;
        work.hold(1, bits);
        work.multiply(1, bits / 2, bits / 2);
        return base.pow(Ints.saturatedCast(exponent));
    }

    public static double log2(BigInteger value) {
        return value.bitLength() < 1000 ? Math.log(Math.abs(value.doubleValue())) / Math.log(2) : value.bitLength();
    }

    /** {@code C(n, k + 1)}, from {@code choose}, which is {@code C(n, k)}. */
    public static BigInteger nextBinomial(BigInteger choose, long n, long k) {
        if (choose.bitLength() < Integer.SIZE && n <= Integer.MAX_VALUE) {
            return BigInteger.valueOf(choose.longValue() * (n - k) / (k + 1));
        }
        return choose.multiply(BigInteger.valueOf(n - k)).divide(BigInteger.valueOf(k + 1));
    }

    public static BigInteger binomial(int n, int k, Work work) {
        if (k < 0 || k > n) {
            return BigInteger.ZERO;
        }
        int factors = Math.min(k, n - k);
        work.multiply(3.0 * factors, Math.min(n, 32.0 * factors), 32);
        return BigIntegerMath.binomial(n, k);
    }

    public static boolean fitsLong(BigInteger value) {
        return value.bitLength() < Long.SIZE - 1;
    }

    /** For a division that leaves nothing over. */
    public static BigInteger quotient(BigInteger dividend, BigInteger divisor) {
        if (divisor.equals(BigInteger.ONE)) {
            return dividend;
        }
        return fitsLong(dividend) && fitsLong(divisor)
                ? BigInteger.valueOf(dividend.longValue() / divisor.longValue())
                : dividend.divide(divisor);
    }

    /** The greatest factor of a positive number that divides all the others, or 1 if it is too large to be worth it. */
    public static BigInteger smallCommonFactor(BigInteger number, List<BigInteger> others) {
        long common = fitsLong(number) ? number.longValue() : 1;
        for (int i = 0; i < others.size() && common != 1; i++) {
            BigInteger other = others.get(i);
            long rest = (fitsLong(other) ? other : other.remainder(BigInteger.valueOf(common))).longValue();
            common = LongMath.gcd(common, Math.abs(rest));
        }
        return BigInteger.valueOf(common);
    }

    public static BigInteger lcm(BigInteger a, BigInteger b, Work work) {
        if (a.equals(b) || b.equals(BigInteger.ONE)) {
            return a;
        }
        if (a.equals(BigInteger.ONE)) {
            return b;
        }
        BigInteger smaller = a.min(b);
        BigInteger larger = a.max(b);
        work.multiply(4, larger.bitLength() - smaller.bitLength(), smaller.bitLength());
        BigInteger remainder = larger.mod(smaller);
        if (remainder.signum() == 0) {
            return larger;
        }
        work.reduce(smaller.bitLength());
        return larger.multiply(smaller.divide(smaller.gcd(remainder)));
    }

    public static BigFraction fraction(BigInteger numerator, BigInteger denominator, Work work) {
        work.reduce(Math.min(numerator.bitLength(), denominator.bitLength()));
        return BigFraction.of(numerator, denominator);
    }

    public static BigFraction add(BigFraction a, BigFraction b, Work work) {
        work.reduce((double) a.getDenominator().bitLength() + b.getDenominator().bitLength());
        return a.add(b);
    }
}
