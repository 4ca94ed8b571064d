package org.tabletoprules.core;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.text.Wording;

record LabelledTerm(Term term, String label) implements Term {
    static Term of(Term term, String label) {
        return new LabelledTerm(term, checked(label));
    }

    static String checked(String label) {
        String line = Wording.oneLine(label);
        if (line.isEmpty() || line.contains("[") || line.contains("]")) {
            throw new RulesException(
                    "a label needs some text, without square brackets, got \"" + Wording.brief(label) + "\"");
        }
        return line;
    }

    @Override
    public int roll(Rolling rolling) {
        int total = term.roll(rolling);
        if (rolling.explains()) {
            rolling.amend(part -> part.labelled(label));
        }
        return total;
    }

    @Override
    public Law law(Solving solving) {
        return term.law(solving);
    }

    @Override
    public OptionalInt fixedValue() {
        return term.fixedValue();
    }

    @Override
    public Extent extent() {
        Extent inner = term.extent();
        return Extent.of(List.of(inner), 0, inner::span);
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        Term bound = term.bind(values);
        // The writer's label takes the place of the variable's name.
        return new LabelledTerm(
                term instanceof VariableTerm && bound instanceof LabelledTerm named ? named.term : bound, label);
    }

    @Override
    public String notation() {
        return term.notationWithin(Binding.SIGN) + "[" + label + "]";
    }

    @Override
    public Binding binding() {
        return Binding.LABEL;
    }
}
