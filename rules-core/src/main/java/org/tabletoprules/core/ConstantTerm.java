package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.util.Map;
import java.util.OptionalInt;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

record ConstantTerm(int value) implements Term {
    ConstantTerm {
        writable(value);
    }

    /** Notation writes a negative number as a sign and an int, which leaves out the lowest int. */
    static int writable(int value) {
        if (value == Integer.MIN_VALUE) {
            throw LimitException.totalPastInt();
        }
        return value;
    }

    @Override
    public int roll(Rolling rolling) {
        if (rolling.explains()) {
            rolling.record(part());
        }
        return value;
    }

    RollPart part() {
        return RollPart.of(RollPart.MODIFIER, this, value, ImmutableList.of());
    }

    @Override
    public Law law(Solving solving) {
        return Laws.constant(value);
    }

    @Override
    public Extent extent() {
        return Extent.ofConstant(value);
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        return this;
    }

    @Override
    public OptionalInt fixedValue() {
        return OptionalInt.of(value);
    }

    @Override
    public String notation() {
        return Integer.toString(value);
    }
}
