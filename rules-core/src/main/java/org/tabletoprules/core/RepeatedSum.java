package org.tabletoprules.core;

import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.text.Wording;

/** The sum of rolling the same roll many times. */
final class RepeatedSum extends LawRoll {
    private final IntRoll each;
    private final int times;
    /** Kept, so that hashing sums of sums does not recurse. */
    private final int hash;

    RepeatedSum(IntRoll each, int times) {
        this.each = each;
        this.times = times;
        this.hash = 31 * each.hashCode() + times;
    }

    @Override
    Integer rollWith(Rolling rolling) {
        return Rolling.withinInt(rolling.inner(each.repeat(times, 0L, (sum, next) -> sum + next)));
    }

    @Override
    Law law(Solving solving) {
        return Laws.repeat(times, solving.law(each));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RepeatedSum that && hash == that.hash && times == that.times && each.equals(that.each);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "the sum of " + times + " rolls of " + Wording.brief(each);
    }
}
