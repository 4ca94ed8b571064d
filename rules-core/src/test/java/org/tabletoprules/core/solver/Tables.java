package org.tabletoprules.core.solver;

import static org.tabletoprules.core.solver.Meter.ample;

import com.google.common.collect.ImmutableMultiset;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.law.Explosion;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** Small inputs for the solver, and its answers in a form that compares by value. */
public final class Tables {
    private Tables() {}

    public static BigInteger big(long value) {
        return BigInteger.valueOf(value);
    }

    /** With these coefficients from the exponent {@code first} up. */
    public static Polynomial poly(long first, long... coefficients) {
        return Polynomial.ofDense(
                first, 1, LongStream.of(coefficients).mapToObj(Tables::big).toArray(BigInteger[]::new));
    }

    /** With these weights from the value {@code first} up, and nothing missing. */
    public static Masses masses(long first, long... weights) {
        return new Masses(poly(first, weights), big(LongStream.of(weights).sum()));
    }

    public static Masses fair(int sides) {
        return masses(1, LongStream.generate(() -> 1).limit(sides).toArray());
    }

    /** Each value as likely as the next; they may repeat. */
    public static Weights<Integer> weights(Integer... values) {
        return Weights.ofCounts(ImmutableMultiset.copyOf(values));
    }

    /** A fair die that explodes on its highest face. */
    public static Law exploding(int sides) {
        return Laws.exploding(1, new Explosion(fair(sides), fair(sides), Span.point(sides)), Optional.empty(), ample());
    }

    public static Map<Long, Long> terms(Polynomial polynomial) {
        Map<Long, Long> terms = new TreeMap<>();
        for (int i = 0; i < polynomial.size(); i++) {
            terms.put(polynomial.exponent(i), polynomial.coefficient(i).longValueExact());
        }
        return terms;
    }

    public static Map<Long, BigFraction> chances(Masses masses) {
        Map<Long, BigFraction> chances = new TreeMap<>();
        for (int i = 0; i < masses.size(); i++) {
            chances.put(masses.value(i), BigFraction.of(masses.weight(i), masses.denominator()));
        }
        return chances;
    }
}
