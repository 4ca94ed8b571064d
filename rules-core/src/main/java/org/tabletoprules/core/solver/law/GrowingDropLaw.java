package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;
import org.tabletoprules.core.solver.loop.StateGraph;

/** What a growing pool scores when a few dice are dropped from its ends and all the others count. */
final class GrowingDropLaw extends Law {
    private final GrowingPool pool;
    private final List<Keep> drops;
    private final Optional<Span> match;

    /** Dice still to stop, and how many so far lie above the match, in it and below it. */
    private record Tally(int rolling, int above, int matching, int below) {}

    GrowingDropLaw(GrowingPool pool, List<Keep> drops, Optional<Span> match) {
        super(spanOf(pool, drops, match));
        this.pool = pool;
        this.drops = drops;
        this.match = match;
    }

    private static Span spanOf(GrowingPool pool, List<Keep> drops, Optional<Span> match) {
        if (match.isPresent()) {
            return pool.exploding().inside(match.get()).isZero() ? new Span(0, pool.count()) : Span.from(0);
        }
        long lowest = pool.scores(match).min();
        return Span.from(lowest
                * (lowest < 0 ? pool.count() : Ranks.of(drops, pool.count()).size()));
    }

    @Override
    Masses within(Span window, Work work) {
        return match.isPresent() ? count(match.get(), window, work) : sum(window, work);
    }

    /** Exploding faces are positive, so enough of them are sure to pass the window. */
    private Masses sum(Span window, Work work) {
        long gap = window.max() - Math.min(0, span().min());
        long enough = GrowingPool.regularSize(drops) + gap / pool.exploding().lowest() + 1;
        Masses few = pool.withFewerExtra(enough, drops, match, window, work);
        return Masses.capped(few.weights().below(window.max()), window.max(), few.denominator(), few.denominator());
    }

    /** A loop over single dice, since explosions that do not match can go on without changing the count. */
    private Masses count(Span matches, Span window, Work work) {
        int dropped = GrowingPool.regularSize(drops);
        long enough = dropped + window.max();
        Weights<Tally> kinds = pool.die()
                .later()
                .toWeights(work)
                .map(
                        face -> new Tally(
                                pool.die().on().contains(face) ? 0 : -1,
                                face > matches.max() ? 1 : 0,
                                matches.contains(face) ? 1 : 0,
                                face < matches.min() ? 1 : 0),
                        work);
        Function<Tally, Weights<Tally>> step = tally -> kinds.map(
                die -> new Tally(
                        tally.rolling + die.rolling,
                        Math.min(tally.above + die.above, dropped),
                        (int) Math.min(tally.matching + die.matching, enough),
                        Math.min(tally.below + die.below, dropped)),
                work);
        Weights<Tally> ends = StateGraph.exploreAll(
                        new Tally(pool.count(), 0, 0, 0), tally -> tally.rolling == 0, step, work)
                .endings(work);
        return Masses.of(
                        ends,
                        tally -> Ranks.of(drops, tally.above + tally.matching + tally.below)
                                .keptOf(tally.above, tally.matching),
                        work)
                .clamped(window);
    }

    /** The mean of all the dice, less that of the few that each step drops. */
    @Override
    Optional<BigFraction> mean(Work work) {
        Optional<BigFraction> mean = all(work).mean(work);
        for (int i = 0; i < drops.size(); i++) {
            List<Keep> toDropped = new ArrayList<>(drops.subList(0, i));
            Keep drop = drops.get(i);
            toDropped.add(new Keep(
                    drop.way() == Keep.Way.DROP_HIGHEST ? Keep.Way.KEEP_HIGHEST : Keep.Way.KEEP_LOWEST, drop.amount()));
            mean = mean.flatMap(left ->
                    new GrowingKeepLaw(pool, toDropped, match).mean(work).map(left::subtract));
        }
        return mean;
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return all(work).endlessMagnitude(work);
    }

    private Law all(Work work) {
        return new ExplodingLaw(pool.count(), pool.die(), match, work);
    }
}
