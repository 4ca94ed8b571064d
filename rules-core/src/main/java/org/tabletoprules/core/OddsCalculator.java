package org.tabletoprules.core;

import com.google.common.collect.Multiset;
import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.law.Cases;
import org.tabletoprules.core.solver.law.WholeTables;
import org.tabletoprules.core.solver.pool.SortedRolls;

/**
 * The solver, one step at a time, for a language whose programs compute with odds. Rules written in Java are better off
 * as a {@link Roll}. All steps of one calculator share one budget, so use it for one task, on one thread.
 *
 * <pre>
 * OddsCalculator calculator = OddsCalculator.of(Limits.standard());
 * OddsTable d6 = calculator.die(1, 2, 3, 4, 5, 6);
 * OddsTable doubled = calculator.map(calculator.sum(d6, d6), total -&gt; 2 * total);
 * </pre>
 *
 * <p>Operands are independent, and an empty one gives an empty result.
 */
public final class OddsCalculator {
    private static final int SORT_COST = 60;

    private final Solving solving;

    private OddsCalculator(Limits limits) {
        this.solving = new Solving(limits);
    }

    /** A calculator whose steps all share the budget of these limits. */
    public static OddsCalculator of(Limits limits) {
        return new OddsCalculator(limits);
    }

    /** Pays for the caller's own work, in steps of about a nanosecond, and stops if the thread was interrupted. */
    public void spend(long steps) {
        solving.spend((double) Math.max(0, steps));
    }

    /** The steps paid for so far. */
    public long spent() {
        return solving.limits().oddsWork() - (long) solving.remaining();
    }

    /** A die with these faces, each as likely as the next. */
    public OddsTable die(long... faces) {
        solving.spend((double) SORT_COST * faces.length);
        long[] sorted = faces.clone();
        Arrays.sort(sorted);
        BigInteger[] copies = new BigInteger[sorted.length];
        int distinct = 0;
        for (int from = 0, to = 0; from < sorted.length; from = to) {
            while (to < sorted.length && sorted[to] == sorted[from]) {
                to++;
            }
            sorted[distinct] = OddsTable.checked(sorted[from]);
            copies[distinct++] = BigInteger.valueOf(to - from);
        }
        solving.hold(distinct, 0);
        return new OddsTable(WholeTables.of(Arrays.copyOf(sorted, distinct), Arrays.copyOf(copies, distinct), solving));
    }

    /** The odds of the sum of the two. */
    public OddsTable sum(OddsTable left, OddsTable right) {
        if (left.isEmpty() || right.isEmpty()) {
            return OddsTable.empty();
        }
        OddsTable.checked(left.value(0) + right.value(0));
        OddsTable.checked(left.value(left.size() - 1) + right.value(right.size() - 1));
        return new OddsTable(WholeTables.sum(left.masses(), right.masses(), solving));
    }

    /** Each value with the opposite sign. */
    public OddsTable negated(OddsTable table) {
        return new OddsTable(WholeTables.negated(table.masses(), solving));
    }

    /** A function of each value. Equal results merge. */
    public OddsTable map(OddsTable table, LongUnaryOperator function) {
        return new OddsTable(
                WholeTables.map(table.masses(), value -> OddsTable.checked(function.applyAsLong(value)), solving));
    }

    /** A function of every pair of values. {@link #sum} and {@link #compare} are much faster. */
    public OddsTable combine(OddsTable left, OddsTable right, LongBinaryOperator function) {
        return new OddsTable(WholeTables.combine(
                left.masses(), right.masses(), (a, b) -> OddsTable.checked(function.applyAsLong(a, b)), solving));
    }

    /** -1 where the left is lower, 0 where they are equal, and 1 where it is higher. */
    public OddsTable compare(OddsTable left, OddsTable right) {
        return new OddsTable(WholeTables.compared(left.masses(), right.masses(), solving));
    }

    /** The sum of a rolled number of like dice. A negative number of dice is subtracted. */
    public OddsTable repeated(OddsTable counts, OddsTable die) {
        if (counts.isEmpty() || die.isEmpty()) {
            return OddsTable.empty();
        }
        checkCount(counts.farthestFromZero());
        OddsTable.checked(LongMath.saturatedMultiply(counts.farthestFromZero(), die.farthestFromZero()));
        return new OddsTable(WholeTables.repeated(counts.masses(), die.masses(), solving));
    }

    /**
     * The sum of the dice at these places of a pool, where 0 is the highest die. A place counts each time that it is
     * given, and one outside the pool adds nothing.
     */
    public OddsTable sumAt(Multiset<OddsTable> pool, int... places) {
        int size = pool.size();
        checkCount(size);
        solving.spend((double) SORT_COST * places.length);
        int[] inside = Arrays.stream(places)
                .filter(place -> place >= 0 && place < size)
                .sorted()
                .toArray();
        List<Alike<Masses>> kinds = new ArrayList<>();
        for (OddsTable die : pool.elementSet()) {
            if (die.isEmpty()) {
                return OddsTable.empty();
            }
            OddsTable.checked(LongMath.saturatedMultiply(inside.length, die.farthestFromZero()));
            kinds.add(new Alike<>(pool.count(die), die.masses()));
        }
        return inside.length == 0 ? OddsTable.of(0) : new OddsTable(WholeTables.atPlaces(kinds, inside, solving));
    }

    /**
     * Gives the sorted faces of every roll of one or more like dice, with its weight. The rolls come in dictionary order,
     * from the one in which every die shows the face that sorts first.
     */
    public void forEachRoll(int count, OddsTable die, boolean highestFirst, BiConsumer<long[], BigInteger> action) {
        if (count < 1) {
            throw new RulesException("a roll needs at least 1 die, got " + count);
        }
        checkCount(count);
        if (!die.isEmpty()) {
            SortedRolls.forEach(count, die.masses(), highestFirst, action, solving);
        }
    }

    private void checkCount(long dice) {
        if (dice > solving.limits().faces()) {
            throw LimitException.tooManyFaces("this roll draws", solving.limits());
        }
    }

    /** Starts a mixture with no cases. */
    public Mixture mixture() {
        return new Mixture(new Cases(solving));
    }

    /** Cases of which one comes up, in proportion to its weight. A case with an empty table is left out. */
    public static final class Mixture {
        private final Cases cases;

        private Mixture(Cases cases) {
            this.cases = cases;
        }

        /** A case with one value. Refused for a weight below 1. */
        public void add(long value, BigInteger weight) {
            cases.add(OddsTable.checked(value), positive(weight));
        }

        /** A case with odds of its own. Refused for a weight below 1. */
        public void add(OddsTable table, BigInteger weight) {
            cases.add(table.masses(), positive(weight));
        }

        private static BigInteger positive(BigInteger weight) {
            if (weight.signum() <= 0) {
                throw new RulesException("the weight of a case must be at least 1");
            }
            return weight;
        }

        /** About how much memory the cases so far take. */
        public long bytes() {
            return (long) cases.bytes();
        }

        /** The odds over all the cases so far. */
        public OddsTable toTable() {
            return new OddsTable(cases.mix());
        }
    }
}
