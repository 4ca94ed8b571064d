package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;

/** A formula negated, made positive or labelled. Only the last has a label. */
record UnaryFormula(Change change, Formula inner, String label) implements Formula {
    enum Change {
        NEGATE,
        ABS,
        LABEL
    }

    private BigFraction apply(BigFraction value) {
        return change == Change.NEGATE ? value.negate() : change == Change.ABS ? value.abs() : value;
    }

    @Override
    public BigFraction roll(Rolling rolling) {
        BigFraction value = apply(inner.roll(rolling));
        if (rolling.explains()) {
            rolling.amend(part -> switch (change) {
                case NEGATE -> RollPart.of(RollPart.NEGATION, Formula.shown(value), ImmutableList.of(part));
                case ABS -> RollPart.of(RollPart.FUNCTION, () -> "abs", Formula.shown(value), ImmutableList.of(part));
                case LABEL -> part.labelled(label);
            });
        }
        return value;
    }

    @Override
    public Weights<BigFraction> weigh(Function<Term, Law> laws, Solving solving) {
        return inner.weigh(laws, solving).map(this::apply, solving);
    }

    @Override
    public Interval range(Function<Term, Span> spans) {
        Interval range = inner.range(spans);
        return change == Change.NEGATE ? range.negated() : change == Change.ABS ? range.abs() : range;
    }

    @Override
    public Optional<Law> larger(Function<Term, Law> laws) {
        return inner.larger(laws);
    }

    @Override
    public Formula withTerms(UnaryOperator<Term> other) {
        return new UnaryFormula(change, inner.withTerms(other), label);
    }

    @Override
    public String notation() {
        return switch (change) {
            case NEGATE -> "-" + inner.notationWithin(Term.Binding.SIGN);
            case ABS -> "abs(" + inner.notation() + ")";
            case LABEL -> inner.notationWithin(Term.Binding.SIGN) + "[" + label + "]";
        };
    }

    @Override
    public Term.Binding binding() {
        return change == Change.NEGATE
                ? Term.Binding.SIGN
                : change == Change.ABS ? Term.Binding.ATOM : Term.Binding.LABEL;
    }
}
