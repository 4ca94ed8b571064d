package org.tabletoprules.core;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.law.Law;

/** A node of a numeric expression. Each kind says in one place how it rolls, what its law is and how it is written. */
interface Term extends RollPart.Written {
    /** How tightly a term's notation holds together, loosest first. */
    enum Binding {
        SUM,
        PRODUCT,
        LABEL,
        SIGN,
        ATOM
    }

    /** Rolls, and records exactly one part if the roll is explained. */
    int roll(Rolling rolling);

    Law law(Solving solving);

    /** What can be told without rolling. Throws if the term could not be rolled. */
    Extent extent();

    /** With these values in place of the variables that they name. */
    Term bind(Map<String, Integer> values);

    /** The value of a plain number, with or without a label such as a variable leaves. */
    default OptionalInt fixedValue() {
        return OptionalInt.empty();
    }

    /** Whether the notation ends in a target, which arithmetic cannot follow without brackets. */
    default boolean hasTarget() {
        return false;
    }

    default Binding binding() {
        return Binding.ATOM;
    }

    /** The notation, in brackets if it holds together less tightly than {@code least}. */
    default String notationWithin(Binding least) {
        return binding().compareTo(least) < 0 || (least == Binding.LABEL && hasTarget())
                ? "(" + notation() + ")"
                : notation();
    }

    /** The notation of a number of dice. */
    default String amountNotation() {
        return this instanceof ConstantTerm ? notation() : "(" + notation() + ")";
    }

    /** Rolls a number of dice, or of a modifier. A plain number needs no explaining. */
    default int rollAmount(Rolling rolling) {
        if (this instanceof ConstantTerm constant) {
            return constant.value();
        }
        int amount = roll(rolling);
        if (rolling.explains()) {
            rolling.amend(part -> part.after(RollPart.AMOUNT));
        }
        return amount;
    }

    /** The laws of independent terms, with equal terms worked out once. */
    static List<Alike<Law>> laws(List<Term> terms, Solving solving) {
        Multiset<Term> counts = LinkedHashMultiset.create(terms);
        return counts.elementSet().stream()
                .map(term -> new Alike<>(counts.count(term), term.law(solving)))
                .toList();
    }

    static ImmutableList<Term> bindAll(List<Term> terms, Map<String, Integer> values) {
        return terms.stream().map(term -> term.bind(values)).collect(toImmutableList());
    }
}
