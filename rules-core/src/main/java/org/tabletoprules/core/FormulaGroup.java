package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Kind;
import org.tabletoprules.core.notation.Modifier.Phase;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** A group that a {@link GroupTerm} cannot be: one with fractions, failures or a computed target. */
record FormulaGroup(ImmutableList<Formula> members, ImmutableList<Modifier<Term>> modifiers) implements Formula {
    static FormulaGroup of(List<Formula> members, List<Modifier<Term>> modifiers) {
        return new FormulaGroup(ImmutableList.copyOf(members), Modifiers.inTurn(modifiers));
    }

    /** For whole members. Unless {@code meant}, a group that keeps nothing is refused. */
    Term asTerm(boolean meant) {
        return plain().filter(group -> !meant || Modifiers.isAllowed(group::extent))
                .orElseGet(() -> new RoundedTerm(Rounding.UNWRITTEN, this));
    }

    private Optional<Term> plain() {
        ImmutableList.Builder<Term> terms = ImmutableList.builder();
        for (Formula member : members) {
            if (!(member instanceof Whole whole)) {
                return Optional.empty();
            }
            terms.add(whole.term());
        }
        return Modifiers.selection(modifiers).map(selection -> new GroupTerm(terms.build(), selection));
    }

    @Override
    public BigFraction roll(Rolling rolling) {
        int mark = rolling.mark();
        List<BigFraction> totals =
                members.stream().map(member -> member.roll(rolling)).toList();
        List<Step> steps = steps(number -> new ConstantTerm(number.rollAmount(rolling)));
        List<Integer> kept = kept(totals, steps);
        BigFraction total = total(totals, steps);
        if (rolling.explains()) {
            boolean counts = Modifier.any(modifiers, Phase.COUNT);
            List<RollPart> parts = new ArrayList<>(rolling.takeSince(mark));
            for (int i = 0; i < totals.size(); i++) {
                boolean isKept = kept.contains(i);
                boolean isCounted =
                        counts && isKept && score(totals.get(i), steps).signum() > 0;
                parts.set(i, parts.get(i).marked(!isKept, isCounted));
            }
            rolling.record(RollPart.of(
                    RollPart.GROUP, this::modifierNotation, Formula.shown(total), ImmutableList.copyOf(parts)));
        }
        return total;
    }

    private List<Step> steps(UnaryOperator<Term> asConstant) {
        return Step.all(Modifiers.withNumbers(modifiers, asConstant), 0);
    }

    /** The places of the kept totals. */
    private static List<Integer> kept(List<BigFraction> totals, List<Step> steps) {
        Ranks ranks = Step.ranks(steps, totals.size());
        return IntStream.range(0, totals.size())
                .boxed()
                .sorted(Comparator.comparing(totals::get, Comparator.reverseOrder()))
                .toList()
                .subList(ranks.from(), ranks.to());
    }

    private static BigFraction total(List<BigFraction> totals, List<Step> steps) {
        return kept(totals, steps).stream()
                .map(place -> score(totals.get(place), steps))
                .reduce(BigFraction.ZERO, Operation.ADD::apply);
    }

    /** A fraction matches if the whole numbers on both sides of it do. */
    private static BigFraction score(BigFraction total, List<Step> steps) {
        BigFraction score = total;
        for (Step step : steps) {
            boolean matches =
                    step.matches(Rounding.FLOOR.saturated(total)) && step.matches(Rounding.CEIL.saturated(total));
            score = step.kind() == Kind.COUNT
                    ? BigFraction.of(matches ? 1 : 0)
                    : step.kind() == Kind.FAIL && matches ? score.subtract(1) : score;
        }
        return score;
    }

    @Override
    public Weights<BigFraction> weigh(Function<Term, Law> laws, Solving solving) {
        List<Weights<BigFraction>> tables =
                members.stream().map(member -> member.weigh(laws, solving)).toList();
        return Modifiers.weigh(Modifiers.numbers(modifiers), laws, solving)
                .flatMap(
                        numbers -> {
                            Iterator<Term> next = numbers.iterator();
                            return weigh(tables, steps(number -> next.next()), solving);
                        },
                        solving);
    }

    private Weights<BigFraction> weigh(List<Weights<BigFraction>> tables, List<Step> steps, Solving solving) {
        if (!Modifier.any(modifiers, Phase.KEEP)) {
            return tables.stream()
                    .map(table -> table.map(total -> score(total, steps), solving))
                    .reduce((a, b) -> a.combine(b, (x, y) -> Operation.ADD.apply(x, y, solving), solving))
                    .orElseThrow();
        }
        Weights<List<BigFraction>> sorted = Weights.certain(List.of());
        for (Weights<BigFraction> table : tables) {
            solving.spend((double) Operation.COST * sorted.size() * table.size() * tables.size());
            sorted = sorted.combine(
                    table,
                    (totals, next) -> Stream.concat(totals.stream(), Stream.of(next))
                            .sorted()
                            .toList(),
                    solving);
        }
        return sorted.map(totals -> total(totals, steps), solving);
    }

    @Override
    public Interval range(Function<Term, Span> spans) {
        List<Interval> ranges =
                members.stream().map(member -> member.range(spans)).toList();
        PoolSpans pool = new PoolSpans(Span.point(members.size()), Span.ALL, Span.ALL).after(modifiers, spans, true);
        if (ranges.stream().allMatch(Interval::isPoint)
                && Modifiers.numbers(modifiers).stream().map(spans).allMatch(number -> number.min() == number.max())) {
            BigFraction only = total(
                    ranges.stream().map(range -> requireNonNull(range.low())).toList(),
                    steps(number -> new ConstantTerm((int) spans.apply(number).min())));
            return new Interval(only, only);
        }
        Interval each = ranges.stream().reduce(Interval::union).orElseThrow();
        return (Modifier.any(modifiers, Phase.COUNT) ? Interval.of(pool.scores()) : each)
                .times(Interval.of(pool.size()));
    }

    @Override
    public Optional<Law> larger(Function<Term, Law> laws) {
        Optional<Law> sum = Optional.of(Laws.constant((long) members.size() * modifiers.size()));
        for (Formula member : members) {
            sum = sum.flatMap(left -> member.larger(laws).map(right -> Laws.larger(left, right, false)));
        }
        return sum;
    }

    @Override
    public Formula withTerms(UnaryOperator<Term> change) {
        List<Formula> changed =
                members.stream().map(member -> member.withTerms(change)).toList();
        return of(changed, Modifiers.withNumbers(modifiers, change));
    }

    @Override
    public String notation() {
        return members.stream().map(Formula::notation).collect(joining(",", "{", "}")) + modifierNotation();
    }

    private String modifierNotation() {
        return Modifiers.notation(
                modifiers, plain().isPresent() || (members.size() == 1 && Modifier.any(modifiers, Phase.KEEP)));
    }

    @Override
    public Term.Binding binding() {
        return Modifiers.endInTarget(modifiers) ? Term.Binding.SUM : Term.Binding.ATOM;
    }
}
