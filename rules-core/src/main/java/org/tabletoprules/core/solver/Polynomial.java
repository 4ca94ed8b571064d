package org.tabletoprules.core.solver;

import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A sparse polynomial with whole coefficients. As a generating function, a term is a total and its weight. */
public final class Polynomial {
    public static final Polynomial ZERO = new Polynomial(new long[0], new BigInteger[0]);
    public static final Polynomial ONE = term(0, BigInteger.ONE);

    private final long[] exponents;
    private final BigInteger[] coefficients;

    /** Takes over the arrays: exponents ascend, and no coefficient is 0. */
    public Polynomial(long[] exponents, BigInteger[] coefficients) {
        this.exponents = exponents;
        this.coefficients = coefficients;
    }

    public static Polynomial term(long exponent, BigInteger coefficient) {
        return coefficient.signum() == 0 ? ZERO : new Polynomial(new long[] {exponent}, new BigInteger[] {coefficient});
    }

    /** The polynomial whose coefficient of {@code first + i * stride} is {@code dense[i]}; null stands for 0. */
    public static Polynomial ofDense(long first, long stride, @Nullable BigInteger[] dense) {
        Terms terms = new Terms(dense.length);
        for (int i = 0; i < dense.length; i++) {
            BigInteger coefficient = dense[i];
            if (coefficient != null) {
                terms.append(first + i * stride, coefficient);
            }
        }
        return terms.build();
    }

    public int size() {
        return exponents.length;
    }

    public boolean isZero() {
        return exponents.length == 0;
    }

    public long exponent(int index) {
        return exponents[index];
    }

    public BigInteger coefficient(int index) {
        return coefficients[index];
    }

    public long[] exponents() {
        return exponents.clone();
    }

    public long lowest() {
        return exponents[0];
    }

    public long highest() {
        return exponents[exponents.length - 1];
    }

    /** How many terms have an exponent below {@code limit}. */
    int countBelow(long limit) {
        int index = Arrays.binarySearch(exponents, limit);
        return index >= 0 ? index : -index - 1;
    }

    public BigInteger at(long exponent) {
        int index = Arrays.binarySearch(exponents, exponent);
        return index >= 0 ? coefficients[index] : BigInteger.ZERO;
    }

    /** The size of the largest coefficient. */
    public int bits() {
        int bits = 0;
        for (BigInteger coefficient : coefficients) {
            bits = Math.max(bits, coefficient.bitLength());
        }
        return bits;
    }

    /** The greatest step that leads from the lowest exponent to every other; 0 for a single term. */
    public long stride() {
        long stride = 0;
        for (int i = 1; i < size() && stride != 1; i++) {
            stride = LongMath.gcd(stride, exponents[i] - exponents[0]);
        }
        return stride;
    }

    public BigInteger sum() {
        BigInteger sum = BigInteger.ZERO;
        for (BigInteger coefficient : coefficients) {
            sum = sum.add(coefficient);
        }
        return sum;
    }

    Polynomial slice(int from, int to) {
        return from == 0 && to == size()
                ? this
                : new Polynomial(Arrays.copyOfRange(exponents, from, to), Arrays.copyOfRange(coefficients, from, to));
    }

    public Polynomial below(long limit) {
        return slice(0, countBelow(limit));
    }

    public Polynomial inside(Span span) {
        return slice(countBelow(span.min()), countBelow(span.max() + 1));
    }

    public Polynomial filter(LongPredicate exponent) {
        return mapCoefficients(i -> exponent.test(exponents[i]) ? coefficients[i] : BigInteger.ZERO);
    }

    public Polynomial shifted(long by) {
        long[] moved = exponents.clone();
        for (int i = 0; i < moved.length; i++) {
            moved[i] += by;
        }
        return new Polynomial(moved, coefficients);
    }

    /** With every exponent negated. */
    Polynomial mirrored() {
        Terms terms = new Terms(size());
        for (int i = size() - 1; i >= 0; i--) {
            terms.append(-exponents[i], coefficients[i]);
        }
        return terms.build();
    }

    public Polynomial scaled(BigInteger factor) {
        if (factor.equals(BigInteger.ONE)) {
            return this;
        }
        if (factor.signum() == 0) {
            return ZERO;
        }
        BigInteger[] products = new BigInteger[size()];
        for (int i = 0; i < products.length; i++) {
            products[i] = coefficients[i].multiply(factor);
        }
        return new Polynomial(exponents, products);
    }

    public Polynomial dividedExactlyBy(BigInteger divisor) {
        return divisor.equals(BigInteger.ONE) ? this : mapCoefficients(i -> coefficients[i].divide(divisor));
    }

    /** Each term times its exponent, which is x times the derivative. */
    public Polynomial weightedByExponent() {
        Terms terms = new Terms(size());
        for (int i = 0; i < size(); i++) {
            terms.append(exponents[i], coefficients[i].multiply(BigInteger.valueOf(exponents[i])));
        }
        return terms.build();
    }

    public Polynomial mapExponents(LongUnaryOperator operator, Work work) {
        work.spend((double) size() * Work.LOOKUP);
        Coefficients sums = Coefficients.sparse(work);
        for (int i = 0; i < size(); i++) {
            sums.add(operator.applyAsLong(exponents[i]), coefficients[i]);
        }
        return sums.build();
    }

    public Polynomial plus(Polynomial other) {
        return isZero() ? other : merge(other, false);
    }

    public Polynomial minus(Polynomial other) {
        return merge(other, true);
    }

    /** Times {@code 1 - x}, which leaves two terms of each run of equal coefficients. */
    Polynomial differences() {
        return minus(shifted(1));
    }

    public Polynomial times(Polynomial other, Work work) {
        return times(other, Span.ENDLESS, work);
    }

    /** The terms of the product whose exponents are below {@code limit}. */
    public Polynomial times(Polynomial other, long limit, Work work) {
        return Convolution.of(this, other, limit, work);
    }

    /** The terms below {@code limit} of the quotient as a power series, which must have whole coefficients. */
    public Polynomial dividedBy(Polynomial divisor, long limit, Work work) {
        if (isZero() || limit <= lowest()) {
            return ZERO;
        }
        long length = limit - lowest();
        int bits = bits();
        work.hold((double) length, bits);
        work.multiply((double) length * (divisor.size() + 2), bits, divisor.bits());
        BigInteger[] quotient = new BigInteger[(int) length];
        for (int i = 0; i < length; i++) {
            BigInteger left = at(lowest() + i);
            for (int term = 1; term < divisor.size() && divisor.exponent(term) <= i; term++) {
                left = left.subtract(divisor.coefficient(term).multiply(quotient[i - (int) divisor.exponent(term)]));
            }
            quotient[i] = left.divide(divisor.at(0));
        }
        return ofDense(lowest(), 1, quotient);
    }

    private Polynomial merge(Polynomial other, boolean subtract) {
        if (other.isZero()) {
            return this;
        }
        Terms terms = new Terms(size() + other.size());
        int mine = 0;
        for (int theirs = 0; theirs < other.size(); theirs++) {
            long exponent = other.exponents[theirs];
            for (; mine < size() && exponents[mine] < exponent; mine++) {
                terms.append(exponents[mine], coefficients[mine]);
            }
            BigInteger own = mine < size() && exponents[mine] == exponent ? coefficients[mine++] : BigInteger.ZERO;
            BigInteger coefficient = other.coefficients[theirs];
            terms.append(exponent, subtract ? own.subtract(coefficient) : own.add(coefficient));
        }
        for (; mine < size(); mine++) {
            terms.append(exponents[mine], coefficients[mine]);
        }
        return terms.build();
    }

    private Polynomial mapCoefficients(IntFunction<BigInteger> byIndex) {
        Terms terms = new Terms(size());
        for (int i = 0; i < size(); i++) {
            terms.append(exponents[i], byIndex.apply(i));
        }
        return terms.build();
    }

    /** Collects terms in ascending order, leaving out zeros. */
    private static final class Terms {
        private final long[] exponents;
        private final BigInteger[] coefficients;
        private int size;

        Terms(int capacity) {
            exponents = new long[capacity];
            coefficients = new BigInteger[capacity];
        }

        void append(long exponent, BigInteger coefficient) {
            if (coefficient.signum() != 0) {
                exponents[size] = exponent;
                coefficients[size++] = coefficient;
            }
        }

        Polynomial build() {
            return new Polynomial(exponents, coefficients).slice(0, size);
        }
    }
}
