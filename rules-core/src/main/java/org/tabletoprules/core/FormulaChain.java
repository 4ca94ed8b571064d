package org.tabletoprules.core;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** Formulas joined left to right: a sum, a product, or the arguments of a function such as {@code max}. */
record FormulaChain(ImmutableList<Link> links) implements Formula {
    /** The first link's operation only tells which of the three the chain is. */
    record Link(Operation operation, Formula formula) {}

    private Link first() {
        return links.get(0);
    }

    private List<Link> later() {
        return links.subList(1, links.size());
    }

    @Override
    public BigFraction roll(Rolling rolling) {
        int mark = rolling.mark();
        boolean isCall = binding() == Term.Binding.ATOM;
        BigFraction value = first().formula.roll(rolling);
        for (Link link : later()) {
            value = link.operation.apply(value, link.formula.roll(rolling));
            if (rolling.explains() && !isCall) {
                rolling.amend(part -> part.after(link.operation.spelling()));
            }
        }
        if (rolling.explains()) {
            String kind = isCall ? RollPart.FUNCTION : binding() == Term.Binding.SUM ? RollPart.SUM : RollPart.PRODUCT;
            String name = isCall ? first().operation.spelling() : "";
            rolling.record(RollPart.of(kind, () -> name, Formula.shown(value), rolling.takeSince(mark)));
        }
        return value;
    }

    @Override
    public Weights<BigFraction> weigh(Function<Term, Law> laws, Solving solving) {
        Weights<BigFraction> values = first().formula.weigh(laws, solving);
        for (Link link : later()) {
            Weights<BigFraction> next = link.formula.weigh(laws, solving);
            solving.foresee((double) Operation.COST * values.size() * next.size());
            values = values.combine(next, (left, right) -> link.operation.apply(left, right, solving), solving);
        }
        return values;
    }

    @Override
    public Interval range(Function<Term, Span> spans) {
        Interval range = first().formula.range(spans);
        for (Link link : later()) {
            Interval next = link.formula.range(spans);
            if (link.operation.divides() && next.holdsZero()) {
                throw ProductTerm.divisionByZero(link.formula.notation());
            }
            range = link.operation.range(range, next);
        }
        return range;
    }

    @Override
    public Optional<Law> larger(Function<Term, Law> laws) {
        Optional<Law> larger = first().formula.larger(laws);
        for (Link link : later()) {
            Interval range = link.formula.range(term -> term.extent().possible());
            larger = larger.flatMap(left -> switch (link.operation) {
                case MOD -> Optional.of(left);
                case POW -> Optional.<Law>empty();
                case DIVIDE -> range.reciprocal().larger().map(right -> Laws.larger(left, right, true));
                default ->
                    link.formula
                            .larger(laws)
                            .map(right -> Laws.larger(left, right, link.operation == Operation.MULTIPLY));
            });
        }
        return larger;
    }

    @Override
    public Formula withTerms(UnaryOperator<Term> change) {
        return new FormulaChain(links.stream()
                .map(link -> new Link(link.operation, link.formula.withTerms(change)))
                .collect(toImmutableList()));
    }

    @Override
    public String notation() {
        if (binding() == Term.Binding.ATOM) {
            return links.stream()
                    .map(link -> link.formula.notation())
                    .collect(joining(",", first().operation.spelling() + "(", ")"));
        }
        Term.Binding tighter = binding() == Term.Binding.SUM ? Term.Binding.PRODUCT : Term.Binding.LABEL;
        StringBuilder text = new StringBuilder(first().formula.notationWithin(tighter));
        later().forEach(link -> text.append(link.operation.spelling()).append(link.formula.notationWithin(tighter)));
        return text.toString();
    }

    @Override
    public Term.Binding binding() {
        return switch (first().operation) {
            case ADD, SUBTRACT -> Term.Binding.SUM;
            case MULTIPLY, DIVIDE -> Term.Binding.PRODUCT;
            default -> Term.Binding.ATOM;
        };
    }
}
