package org.tabletoprules.core;

import com.google.common.collect.ImmutableSet;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import org.tabletoprules.core.notation.VariableNames;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.text.Wording;

/** A named value that the caller has yet to supply. */
record VariableTerm(String name) implements Term {
    static VariableTerm of(String name) {
        String normal = normalName(name);
        if (!VariableNames.isValid(normal)) {
            throw new RulesException(
                    "a name is a letter and then letters, digits, underscores or dots, such as @cool, got \"@"
                            + Wording.brief(normal) + "\"");
        }
        return new VariableTerm(normal);
    }

    static String normalName(String name) {
        String bare = name.strip();
        String lower = (bare.startsWith("@") ? bare.substring(1) : bare).toLowerCase(Locale.ROOT);
        return Normalizer.normalize(lower, Normalizer.Form.NFC);
    }

    @Override
    public int roll(Rolling rolling) {
        throw unsupplied();
    }

    @Override
    public Law law(Solving solving) {
        throw unsupplied();
    }

    private RulesException unsupplied() {
        return new RulesException("@" + Wording.brief(name) + " has no value; give it one with withValue");
    }

    @Override
    public Extent extent() {
        return Extent.unknown(ImmutableSet.of(name));
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        Integer value = values.get(name);
        return value == null ? this : new LabelledTerm(new ConstantTerm(value), name);
    }

    @Override
    public String notation() {
        return VariableNames.notation(name);
    }
}
