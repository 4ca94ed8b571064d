package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;
import org.tabletoprules.core.solver.pool.FaceFold;
import org.tabletoprules.core.solver.pool.PlacedSum;

/** The solver's algorithms on whole tables, with no chance missing. Only {@link #EMPTY} has no values. */
public final class WholeTables {
    public static final Masses EMPTY = new Masses(Polynomial.ZERO, BigInteger.ZERO);

    /** Past this size, looking for a common factor costs more than it saves. */
    private static final int MOST_BITS_TO_REDUCE = 512;

    private WholeTables() {}

    private static Masses whole(Law law, Work work) {
        work.spend(500);
        return law.clamped(law.span(), work);
    }

    /** Each value in proportion to its weight. Values ascend, and weights are positive. Takes over the arrays. */
    public static Masses of(long[] values, BigInteger[] weights, Work work) {
        return inProportion(new Polynomial(values, weights), work);
    }

    public static Masses sum(Masses left, Masses right, Work work) {
        if (right.size() == 1 || left.size() == 1) {
            Masses many = right.size() == 1 ? left : right;
            work.spend(100 + 5.0 * many.size());
            return new Masses(many.weights().shifted((many == left ? right : left).value(0)), many.denominator());
        }
        return new Masses(
                left.weights().times(right.weights(), work), left.denominator().multiply(right.denominator()));
    }

    public static Masses negated(Masses table, Work work) {
        work.spend(100 + 10.0 * table.size());
        return table.negated();
    }

    public static Masses map(Masses table, LongUnaryOperator function, Work work) {
        work.add(table.size(), table.denominator().bitLength());
        return inProportion(table.weights().mapExponents(function, work), work);
    }

    public static Masses combine(Masses left, Masses right, LongBinaryOperator function, Work work) {
        work.foresee((double) left.size() * right.size() * Work.LOOKUP);
        return inProportion(left.combine(right, function, Span.ALL, work).weights(), work);
    }

    /** The sign of the left value less the right one, in one pass over both. */
    public static Masses compared(Masses left, Masses right, Work work) {
        int leftBits = left.denominator().bitLength();
        int rightBits = right.denominator().bitLength();
        work.multiply(left.size() + Math.min(left.size(), right.size()) + 1.0, leftBits, rightBits);
        work.add(right.size(), rightBits);
        BigInteger above = BigInteger.ZERO;
        BigInteger equal = BigInteger.ZERO;
        BigInteger passed = BigInteger.ZERO;
        for (int i = 0, j = 0; i < left.size(); i++) {
            for (; j < right.size() && right.value(j) < left.value(i); j++) {
                passed = passed.add(right.weight(j));
            }
            above = above.add(passed.multiply(left.weight(i)));
            if (j < right.size() && right.value(j) == left.value(i)) {
                equal = equal.add(right.weight(j).multiply(left.weight(i)));
            }
        }
        BigInteger all = left.denominator().multiply(right.denominator());
        BigInteger below = all.subtract(above).subtract(equal);
        return new Masses(Polynomial.ofDense(-1, 1, new BigInteger[] {below, equal, above}), all);
    }

    /** The sum of a rolled number of dice. A negative number of them is subtracted. */
    public static Masses repeated(Masses counts, Masses die, Work work) {
        Law each = Laws.table(die);
        return whole(
                Laws.randomCount(
                        Laws.table(counts),
                        count -> Laws.repeat(Math.abs(count), count < 0 ? Laws.negated(each) : each)),
                work);
    }

    /** The sum of the dice at these places of a sorted pool, where 0 is the highest. Places ascend, and may repeat. */
    public static Masses atPlaces(List<Alike<Masses>> pool, int[] places, Work work) {
        work.spend(5_000);
        boolean isRun = true;
        for (int i = 1; i < places.length; i++) {
            isRun &= places[i] == places[i - 1] + 1;
        }
        if (!isRun) {
            return Masses.of(FaceFold.overDice(pool, new PlacedSum(places), work), PlacedSum.Progress::total, work);
        }
        List<Keep> keeps =
                List.of(new Keep(Keep.Way.DROP_HIGHEST, places[0]), new Keep(Keep.Way.KEEP_HIGHEST, places.length));
        return whole(Laws.kept(Alike.map(pool, Laws::table), keeps, Optional.empty()), work);
    }

    /** In lowest terms. */
    public static Masses reduced(Masses table, Work work) {
        return inProportion(table.weights(), Integer.MAX_VALUE, work);
    }

    /** Over the sum of the weights, and in lowest terms where those are cheap to find. */
    static Masses inProportion(Polynomial weights, Work work) {
        return inProportion(weights, MOST_BITS_TO_REDUCE, work);
    }

    private static Masses inProportion(Polynomial weights, int mostBitsToReduce, Work work) {
        if (weights.size() < 2) {
            return weights.isZero() ? EMPTY : Masses.point(weights.lowest());
        }
        BigInteger all = weights.sum();
        work.add(3.0 * weights.size(), all.bitLength());
        BigInteger common = all.bitLength() <= mostBitsToReduce ? all : BigInteger.ONE;
        for (int i = 0; i < weights.size() && !common.equals(BigInteger.ONE); i++) {
            common = gcd(common, weights.coefficient(i), work);
        }
        return new Masses(weights.dividedExactlyBy(common), all.divide(common));
    }

    private static BigInteger gcd(BigInteger common, BigInteger weight, Work work) {
        if (Numbers.fitsLong(common)) {
            return Numbers.smallCommonFactor(common, List.of(weight));
        }
        BigInteger rest = weight.mod(common);
        if (rest.signum() == 0) {
            return common;
        }
        work.reduce(rest.bitLength());
        return common.gcd(rest);
    }
}
