package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.Map;
import org.tabletoprules.core.solver.law.Law;

/** A number from a roll that notation cannot write. */
record ComputedTerm(Roll<Integer> roll) implements Term {
    @Override
    public int roll(Rolling rolling) {
        int mark = rolling.mark();
        int total = rolling.inner(roll);
        if (rolling.explains()) {
            ImmutableList<RollPart> parts = rolling.takeSince(mark);
            boolean speaksForItself = parts.size() == 1 && parts.get(0).isSumOf(total);
            rolling.record(speaksForItself ? parts.get(0) : RollPart.of(RollPart.STEPS, total, parts));
        }
        return total;
    }

    @Override
    public Law law(Solving solving) {
        return solving.law(roll);
    }

    @Override
    public Extent extent() {
        return Extent.unknown(ImmutableSet.of());
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        return this;
    }

    @Override
    public String notation() {
        // Naming the roll would recurse through every roll that it was built from.
        return "(..)";
    }
}
