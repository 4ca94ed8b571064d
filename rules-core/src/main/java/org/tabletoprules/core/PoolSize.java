package org.tabletoprules.core;

import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Law;
import org.tabletoprules.core.text.Wording;

/** How many dice a pool keeps. */
final class PoolSize extends LawRoll {
    private final Pool pool;

    PoolSize(Pool pool) {
        this.pool = pool;
    }

    @Override
    Integer rollWith(Rolling rolling) {
        return pool.read(rolling, new Stocks()).length;
    }

    @Override
    Law law(Solving solving) {
        return pool.vouched(PoolWalk.totals(pool, face -> 1, solving), true, solving);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PoolSize that && pool.equals(that.pool);
    }

    @Override
    public int hashCode() {
        return ~pool.hashCode();
    }

    @Override
    public String toString() {
        return "the size of " + Wording.brief(pool);
    }
}
