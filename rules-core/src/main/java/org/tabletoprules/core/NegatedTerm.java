package org.tabletoprules.core;

import java.util.List;
import java.util.Map;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

record NegatedTerm(Term term) implements Term {
    static Term of(Term term) {
        return term instanceof ConstantTerm constant ? new ConstantTerm(-constant.value()) : new NegatedTerm(term);
    }

    @Override
    public int roll(Rolling rolling) {
        int mark = rolling.mark();
        int total = Rolling.withinInt(-(long) term.roll(rolling));
        if (rolling.explains()) {
            rolling.record(RollPart.of(RollPart.NEGATION, total, rolling.takeSince(mark)));
        }
        return total;
    }

    @Override
    public Law law(Solving solving) {
        return Laws.negated(term.law(solving));
    }

    @Override
    public Extent extent() {
        Extent inner = term.extent();
        return Extent.of(List.of(inner), 0, exploding -> inner.span(exploding).negated());
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        return of(term.bind(values));
    }

    @Override
    public String notation() {
        return "-" + (term.hasTarget() ? "(" + term.notation() + ")" : term.notationWithin(Binding.SIGN));
    }

    @Override
    public Binding binding() {
        return Binding.SIGN;
    }
}
