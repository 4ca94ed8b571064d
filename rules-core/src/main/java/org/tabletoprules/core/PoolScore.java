package org.tabletoprules.core;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.pool.Fold;
import org.tabletoprules.core.solver.pool.RankedSum;

/** The total of a pool, with a detail read from all of its dice. */
final class PoolScore<D> extends CappableRoll<D> {
    private final Pool pool;
    private final int bonus;
    private final PoolFold<D> detail;
    private final Span faces;

    /** Dice at or above the highest face wait in {@code atTop}, since the detail must see that face only once. */
    private record Progress(RankedSum.Progress sum, int atTop, Object state) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Progress that
                    && sum.equals(that.sum)
                    && atTop == that.atTop
                    && state.equals(that.state);
        }

        @Override
        public int hashCode() {
            return sum.hashCode() + 613 * (31 * state.hashCode() + atTop);
        }
    }

    PoolScore(Pool pool, int bonus, PoolFold<D> detail) {
        this.pool = pool;
        this.bonus = bonus;
        this.detail = detail;
        this.faces = pool.source().faces();
    }

    @Override
    Score<D> rollWith(Rolling rolling) {
        int mark = rolling.mark();
        Pool.Rolled rolled = pool.roll(rolling);
        int total = Rolling.withinInt((long) rolled.total() + bonus);
        if (rolling.explains() && bonus != 0) {
            if (pool.source() instanceof DerivedSource) {
                rolling.record(RollPart.of(RollPart.STEPS, rolled.total(), rolling.takeSince(mark)));
            }
            new ConstantTerm(Math.abs(bonus)).roll(rolling);
            rolling.amend(part -> part.after(bonus < 0 ? "-" : "+"));
            rolling.record(RollPart.of(RollPart.SUM, total, rolling.takeSince(mark)));
        }
        int[] values = rolled.all();
        for (int i = 0; i < values.length; i++) {
            values[i] = (int) faces.clamp(values[i]);
        }
        return new Score<>(total, detail.read(values));
    }

    @Override
    Weights<Score<D>> weighWithin(Span window, Solving solving) {
        Span sums = window.plus(Span.point(-(long) bonus));
        // One die of this value takes the sum past the window, however low the others are.
        long decisive = sums.plus(
                        Span.point(-Math.min(0, faces.min()) * pool.source().size()))
                .max();
        long cap = Math.max(decisive, Math.max(faces.max(), pool.floor().orElse(1)));
        return pool.source()
                .fold(size -> new WithDetail(size, sums), cap, solving)
                .map(
                        progress -> new Score<>(
                                Rolling.withinInt(progress.sum.total() + bonus), detail.finish(flushed(progress))),
                        solving);
    }

    @Override
    IntRoll total() {
        return bonus == 0 ? pool.sum() : pool.sum().plus(bonus);
    }

    private Object flushed(Progress progress) {
        return progress.atTop == 0 ? progress.state : detail.step(progress.state, faces.max(), progress.atTop);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PoolScore<?> that
                && pool.equals(that.pool)
                && bonus == that.bonus
                && detail.isSameAs(that.detail);
    }

    @Override
    public int hashCode() {
        return Objects.hash(pool, bonus, detail.recipeHash());
    }

    @Override
    public String toString() {
        return pool + (bonus == 0 ? "" : new FlatModifier(bonus, Optional.empty()).toString());
    }

    private final class WithDetail implements Fold<Progress> {
        private final RankedSum sum;

        WithDetail(int size, Span sums) {
            this.sum = RankedSum.ofValues(
                    pool.ranks(size), size, highestFirst(), pool::score, Span.from(pool.score(faces.min())), sums);
        }

        @Override
        public Progress start() {
            return new Progress(sum.start(), 0, detail.start());
        }

        @Override
        public Progress step(Progress progress, long face, int count) {
            RankedSum.Progress next = sum.step(progress.sum, face, count);
            return face >= faces.max()
                    ? new Progress(next, progress.atTop + count, progress.state)
                    : new Progress(next, 0, detail.step(flushed(progress), face, count));
        }

        @Override
        public boolean highestFirst() {
            return detail.highestFirst();
        }
    }
}
