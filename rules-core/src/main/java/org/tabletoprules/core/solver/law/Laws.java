package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;
import org.tabletoprules.core.solver.loop.StateGraph;
import org.tabletoprules.core.solver.pool.RankedSum;

/** Builds laws, choosing the cheapest algorithm that fits. A {@code match} turns a sum into a count. */
public final class Laws {
    private Laws() {}

    public static Law constant(long value) {
        return new TableLaw(Masses.point(value));
    }

    public static Law table(Masses masses) {
        return new TableLaw(masses);
    }

    /** The law of a number that is read from each result. */
    public static <T> Law table(Weights<T> results, ToLongFunction<? super T> value, Work work) {
        return table(Masses.of(results, value, work));
    }

    public static Law uniform(int sides) {
        return new UniformLaw(sides);
    }

    public static Law negated(Law operand) {
        return new NegatedLaw(operand);
    }

    public static Law sum(List<Law> parts) {
        return parts.isEmpty() ? constant(0) : parts.size() == 1 ? parts.get(0) : new SumLaw(parts);
    }

    public static Law product(Law left, Law right) {
        return new ProductLaw(left, right);
    }

    public static Law quotient(Law dividend, Law divisor) {
        return new QuotientLaw(dividend, divisor);
    }

    static Law min(Law left, Law right) {
        return new KeepLaw(List.of(new Alike<>(1, left), new Alike<>(1, right)), new Ranks(1, 2));
    }

    /** The sum of so many like parts. */
    public static Law repeat(int count, Law each) {
        return count == 0 ? constant(0) : count == 1 ? each : new RepeatLaw(count, each);
    }

    /** {@code sumOf} gives the sum of so many like parts. */
    public static Law randomCount(Law count, IntFunction<Law> sumOf) {
        return count.span().min() == count.span().max()
                ? sumOf.apply((int) count.span().min())
                : new RandomCountLaw(count, sumOf);
    }

    public static <T> Law mixture(Weights<T> picks, Function<? super T, Law> lawOf, Work work) {
        return MixtureLaw.of(picks, lawOf, work);
    }

    /** The law, known to lie in {@code span}, and to be no farther from 0 than {@code larger} is sure to be. */
    public static Law vouched(Law law, Span span, Law larger) {
        return new VouchedLaw(law, span, larger);
    }

    /** Only for {@link #vouched}: a size as large as those of the two laws added, or multiplied. */
    public static Law larger(Law left, Law right, boolean multiplies) {
        return new LargerLaw(left, right, multiplies);
    }

    /** How many steps a loop takes. */
    public static Law length(StateGraph<?> loop, Work work) {
        return LoopLengthLaw.of(loop, work);
    }

    public static Law floored(Law die, int floor) {
        return new FlooredLaw(die, floor);
    }

    /** A die after rerolls: until it shows none of {@code always}, and once more if it shows one of {@code once}. */
    public static Masses rerolled(Masses die, LongPredicate once, LongPredicate always) {
        Polynomial allowed = die.weights().filter(always.negate());
        Polynomial kept = allowed.filter(once.negate());
        BigInteger sides = allowed.sum();
        BigInteger again = sides.subtract(kept.sum());
        return again.signum() == 0
                ? new Masses(allowed, sides)
                : new Masses(kept.scaled(sides).plus(allowed.scaled(again)), sides.multiply(sides));
    }

    /** What so many exploding dice score, if each face counts by itself. */
    public static IntFunction<Law> exploding(Explosion die, Optional<Span> match, Work work) {
        return new ExplodingLaw(1, die, match, work)::times;
    }

    public static Law exploding(int count, Explosion die, Optional<Span> match, Work work) {
        return new ExplodingLaw(count, die, match, work);
    }

    /** What the kept members of a pool of fixed size score. */
    public static Law kept(List<Alike<Law>> pool, List<Keep> keeps, Optional<Span> match) {
        int size = Alike.size(pool);
        Ranks ranks = Ranks.of(keeps, size);
        if (ranks.size() == 0) {
            return constant(0);
        }
        if (ranks.size() < size) {
            return match.isPresent() ? keptCount(pool, ranks, match.get()) : new KeepLaw(pool, ranks);
        }
        List<Law> parts = new ArrayList<>(pool.size());
        for (Alike<Law> kind : pool) {
            parts.add(repeat(kind.count(), match.isPresent() ? success(kind.each(), match.get()) : kind.each()));
        }
        return sum(parts);
    }

    /** What the kept dice of a growing pool score. */
    public static Law kept(GrowingPool pool, List<Keep> keeps, Optional<Span> match) {
        if (pool.count() == 0 || Ranks.of(keeps, Integer.MAX_VALUE).size() == 0) {
            return constant(0);
        }
        if (keeps.stream().anyMatch(keep -> keep.way() == Keep.Way.KEEP_MIDDLE)) {
            // Every further die moves the middle, so the rarest cases go missing.
            return new ComputedLaw(
                    pool.keptScores(keeps, match),
                    (window, work) -> pool.withFewerExtra(Span.ENDLESS, keeps, match, window, work));
        }
        return keeps.stream().anyMatch(keep -> keep.way().keeps())
                ? new GrowingKeepLaw(pool, keeps, match)
                : new GrowingDropLaw(pool, keeps, match);
    }

    /** The table of each member within the window. */
    public static List<Alike<Masses>> clamped(List<Alike<Law>> pool, Span window, Work work) {
        return Alike.map(pool, law -> law.clamped(window, work));
    }

    /** The span of the sum of the kept members. */
    public static Span keptSpan(List<Alike<Span>> pool, Ranks ranks) {
        return KeepLaw.spanOf(pool, ranks);
    }

    private static Law keptCount(List<Alike<Law>> pool, Ranks ranks, Span match) {
        return new ComputedLaw(
                new Span(0, ranks.size()),
                (window, work) -> RankedSum.ofMatches(ranks, matching(match), window)
                        .over(Laws.clamped(pool, around(match), work), work));
    }

    private static Law success(Law member, Span match) {
        return new ComputedLaw(
                new Span(0, 1),
                (window, work) -> member.clamped(around(match), work).map(matching(match), work));
    }

    /** The least window that tells the values below {@code match}, in it and above it apart. */
    private static Span around(Span match) {
        return new Span(
                match.isOpenBelow() ? match.max() : match.min() - 1,
                match.isOpenAbove() ? match.min() : match.max() + 1);
    }

    static LongUnaryOperator matching(Span match) {
        return face -> match.contains(face) ? 1 : 0;
    }

    static LongUnaryOperator scoring(Optional<Span> match) {
        return match.map(Laws::matching).orElse(LongUnaryOperator.identity());
    }
}
