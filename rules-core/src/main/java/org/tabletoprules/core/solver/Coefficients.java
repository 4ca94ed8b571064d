package org.tabletoprules.core.solver;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up terms that come in any order. */
public abstract class Coefficients {
    public abstract void add(long exponent, BigInteger coefficient);

    public abstract Polynomial build();

    /** About how much memory the terms so far take. */
    public abstract double bytes();

    /** For about {@code terms} terms of about {@code bits} each, all within {@code span}. */
    public static Coefficients within(Span span, double terms, double bits, Work work) {
        double length = (double) span.max() - (double) span.min() + 1;
        if (length <= 2 * terms + 16 && work.fits(length, bits)) {
            return new Dense(span.min(), (int) length);
        }
        work.spend(terms * Work.LOOKUP);
        return sparse(work);
    }

    public static Coefficients sparse(Work work) {
        return new Sparse(work);
    }

    private static final class Dense extends Coefficients {
        private final long first;
        private final @Nullable BigInteger[] sums;

        Dense(long first, int length) {
            this.first = first;
            this.sums = new BigInteger[length];
        }

        @Override
        public void add(long exponent, BigInteger coefficient) {
            int index = (int) (exponent - first);
            BigInteger sum = sums[index];
            sums[index] = sum == null ? coefficient : sum.add(coefficient);
        }

        @Override
        public Polynomial build() {
            return Polynomial.ofDense(first, 1, sums);
        }

        @Override
        public double bytes() {
            return Work.bytes(sums.length, 0);
        }
    }

    private static final class Sparse extends Coefficients {
        private final Map<Long, BigInteger> sums = new HashMap<>();
        private final Work work;
        private int bits;

        Sparse(Work work) {
            this.work = work;
        }

        @Override
        public void add(long exponent, BigInteger coefficient) {
            bits = Math.max(bits, coefficient.bitLength());
            // An entry of a hash table takes twice the room of one in an array.
            work.hold(2.0 * sums.size(), bits / 2.0);
            Weights.add(sums, exponent, coefficient);
        }

        @Override
        public double bytes() {
            return Work.bytes(2.0 * sums.size(), bits / 2.0);
        }

        @Override
        public Polynomial build() {
            long[] exponents = new long[sums.size()];
            int found = 0;
            for (Map.Entry<Long, BigInteger> term : sums.entrySet()) {
                if (term.getValue().signum() != 0) {
                    exponents[found++] = term.getKey();
                }
            }
            exponents = Arrays.copyOf(exponents, found);
            Arrays.sort(exponents);
            BigInteger[] coefficients = new BigInteger[exponents.length];
            for (int i = 0; i < found; i++) {
                coefficients[i] = requireNonNull(sums.get(exponents[i]));
            }
            return new Polynomial(exponents, coefficients);
        }
    }
}
