package org.tabletoprules.core;

import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.text.Wording;

/** A fold of the kept dice of a pool. */
final class PoolReading<R> extends Roll<R> {
    private final Pool pool;
    private final PoolFold<R> fold;

    PoolReading(Pool pool, PoolFold<R> fold) {
        this.pool = pool;
        this.fold = fold;
    }

    @Override
    R rollWith(Rolling rolling) {
        return fold.read(pool.read(rolling, new HashMap<>()));
    }

    @Override
    Weights<R> weigh(Solving solving) {
        Weights<Object> states = pool.selection().steps().isEmpty() && pool.source() instanceof PoolSource.Basic
                ? pool.source().fold(size -> fold.over(pool), Span.ENDLESS, solving)
                : PoolWalk.weigh(List.of(pool), fold.over(pool), solving);
        return states.map(fold::finish, solving);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PoolReading<?> that && pool.equals(that.pool) && fold.isSameAs(that.fold);
    }

    @Override
    public int hashCode() {
        return 31 * pool.hashCode() + fold.recipeHash();
    }

    @Override
    public String toString() {
        return "a reading of " + Wording.brief(pool);
    }
}
