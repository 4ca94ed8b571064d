package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.PowerSums;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;
import org.tabletoprules.core.solver.pool.BestPowerSums;
import org.tabletoprules.core.solver.pool.BestSums;
import org.tabletoprules.core.solver.pool.FaceFold;
import org.tabletoprules.core.solver.pool.FairBestSums;
import org.tabletoprules.core.solver.pool.FairMiddleSums;
import org.tabletoprules.core.solver.pool.MiddleSum;
import org.tabletoprules.core.solver.pool.RankedSum;

/** The sum of the kept members of a pool of fixed size. */
final class KeepLaw extends Law {
    private final List<Alike<Law>> pool;
    private final Ranks ranks;

    KeepLaw(List<Alike<Law>> pool, Ranks ranks) {
        super(spanOf(spans(pool), ranks));
        this.pool = new ArrayList<>(pool.size());
        for (Alike<Law> kind : pool) {
            if (kind.count() > 0) {
                this.pool.add(kind);
            }
        }
        this.ranks = ranks;
    }

    private static List<Alike<Span>> spans(List<Alike<Law>> pool) {
        List<Alike<Span>> spans = new ArrayList<>(pool.size());
        for (Alike<Law> kind : pool) {
            spans.add(new Alike<>(kind.count(), kind.each().span()));
        }
        return spans;
    }

    static Span spanOf(List<Alike<Span>> pool, Ranks ranks) {
        return new Span(
                keptEnds(pool, ranks, false).min(), keptEnds(pool, ranks, true).max());
    }

    /** The total when every member is at the same end of its span. */
    private static Span keptEnds(List<Alike<Span>> pool, Ranks ranks, boolean upper) {
        List<Alike<Long>> ends = new ArrayList<>(pool.size());
        for (Alike<Span> kind : pool) {
            ends.add(new Alike<>(
                    kind.count(), upper ? kind.each().max() : kind.each().min()));
        }
        if (ends.size() > 1) {
            ends.sort(Comparator.comparing(Alike<Long>::each).reversed());
        }
        Span total = Span.point(0);
        int before = 0;
        for (Alike<Long> kind : ends) {
            total = total.plus(Span.point(kind.each()).times(ranks.keptOf(before, kind.count())));
            before += kind.count();
        }
        return total;
    }

    @Override
    Masses within(Span window, Work work) {
        List<Alike<Span>> spans = spans(pool);
        Span kept = new Span(
                spanOf(spans, new Ranks(ranks.to() - 1, ranks.to())).min(),
                spanOf(spans, new Ranks(ranks.from(), ranks.from() + 1)).max());
        Span faces = kept.clamp(window.forPartBeside(kept.times(ranks.size() - 1L)));
        List<Alike<Masses>> dice = Laws.clamped(pool, faces, work);
        int size = Alike.size(pool);
        if (ranks.from() == 0 || ranks.to() == size) {
            return new BestSums(dice, ranks.size(), ranks.from() == 0, window.max(), work)
                    .solve(pool.get(0).each().recurrence())
                    .clamped(window);
        }
        if (dice.size() == 1
                && ranks.size() > 2
                && dice.get(0).each().isComplete()
                && FairBestSums.suits(dice.get(0).each().weights())) {
            return FairMiddleSums.of(size, dice.get(0).each().weights(), ranks, work)
                    .clamped(window);
        }
        if (ranks.size() > 1 && window.equals(span()) && faces.max() - faces.min() <= FaceFold.LARGEST_GAIN) {
            return MiddleSum.over(dice, ranks, faces, work).clamped(window);
        }
        return RankedSum.ofValues(ranks, size, true, face -> face, kept, window).over(dice, work);
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        return span().isOpenAbove() ? KeepMean.of(pool, ranks, work) : super.mean(work);
    }

    @Override
    PowerSums.Share powerSums(Work work) {
        return !span().isBounded() && (ranks.from() == 0 || ranks.to() == Alike.size(pool))
                ? BestPowerSums.of(Laws.clamped(pool, Span.ALL, work), ranks.size(), ranks.from() == 0, work)
                : super.powerSums(work);
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        Optional<BigInteger> total = Optional.of(BigInteger.ZERO);
        for (Alike<Law> kind : pool) {
            BigInteger count = BigInteger.valueOf(kind.count());
            total = total.flatMap(sum -> kind.each().magnitude(work).map(each -> sum.add(each.multiply(count))));
        }
        return total;
    }
}
