package org.tabletoprules.core;

import java.util.HashMap;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.text.Wording;

/** What the kept dice of a pool add up to, how many of them match, or how many there are. */
final class PoolTotal extends LawRoll {
    private final Pool pool;
    private final boolean isSize;

    PoolTotal(Pool pool, boolean isSize) {
        this.pool = pool;
        this.isSize = isSize;
    }

    @Override
    Integer rollWith(Rolling rolling) {
        return isSize
                ? pool.read(rolling, new HashMap<>()).length
                : pool.roll(rolling).total();
    }

    @Override
    Law law(Solving solving) {
        return isSize
                ? pool.vouched(PoolWalk.totals(pool, face -> 1, solving), true, solving)
                : pool.source().total(pool, solving);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PoolTotal that && isSize == that.isSize && pool.equals(that.pool);
    }

    @Override
    public int hashCode() {
        return 31 * pool.hashCode() + Boolean.hashCode(isSize);
    }

    @Override
    public String toString() {
        return isSize ? "the size of " + Wording.brief(pool) : pool.toString();
    }
}
