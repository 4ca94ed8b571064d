package org.tabletoprules.core;

import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Law;

/** What the kept dice of a pool add up to, or how many of them match. */
final class PoolTotal extends LawRoll {
    private final Pool pool;

    PoolTotal(Pool pool) {
        this.pool = pool;
    }

    @Override
    Integer rollWith(Rolling rolling) {
        return pool.roll(rolling).total();
    }

    @Override
    Law law(Solving solving) {
        return pool.source().total(pool, solving);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PoolTotal that && pool.equals(that.pool);
    }

    @Override
    public int hashCode() {
        return pool.hashCode();
    }

    @Override
    public String toString() {
        return pool.toString();
    }
}
