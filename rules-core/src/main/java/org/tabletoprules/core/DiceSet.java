package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Kind;
import org.tabletoprules.core.notation.Modifier.Phase;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.text.Wording;

/**
 * Like dice with any modifiers, in one form. The modifiers that do not apply in turn come first, and make up the
 * {@link DieRule} that each die is thrown by.
 */
record DiceSet(Term count, Sides sides, ImmutableList<Modifier<Term>> modifiers) {
    /** The number of sides, and the die if that is known. A die of no sides shows 0. */
    record Sides(Term number, Optional<Die> die) {
        private static final Sides NONE = new Sides(new ConstantTerm(0), Optional.of(Die.of(List.of(0))));

        boolean isNone() {
            return number instanceof ConstantTerm fixed && fixed.value() == 0;
        }

        static Sides of(Die die) {
            return new Sides(new ConstantTerm(die.sides()), Optional.of(die));
        }

        static Sides of(Term number) {
            return folded(number) instanceof ConstantTerm fixed
                    ? fixed.value() == 0 ? NONE : new Sides(fixed, Optional.of(Die.of(fixed.value())))
                    : new Sides(number, Optional.empty());
        }
    }

    /** If {@code meant}, a reroll or an explosion that never or always applies is no mistake. */
    static DiceSet of(Term count, Sides sides, List<Modifier<Term>> written, boolean meant) {
        if (written.isEmpty()) {
            return new DiceSet(count, sides, ImmutableList.of());
        }
        List<Modifier<Term>> modifiers = Modifiers.ordered(written);
        if (meant && sides.die.isPresent()) {
            modifiers.removeIf(modifier -> neverDraws(modifier, sides));
        }
        // In turn, new faces join at the end, and a capped reroll can tell that from a rule's order.
        boolean mayJoin = modifiers.stream().noneMatch(each -> each.phase() == Phase.REROLL && !isPerDie(each));
        int perDie = 0;
        while (perDie < modifiers.size()
                && isPerDie(modifiers.get(perDie))
                && ((perDie == 0 && mayJoin) || !modifiers.get(perDie).inTurn())) {
            perDie++;
        }
        DiceSet set = split(count, sides, modifiers, perDie);
        // By itself, a reroll or an explosion is the same in turn, where it may apply to every face.
        return meant
                        && perDie == 1
                        && modifiers.get(0).kind() != Kind.COMPOUND
                        && set.hasFixedRule()
                        && !Modifiers.isAllowed(() -> set.rule().profile())
                ? split(count, sides, modifiers, 0)
                : set;
    }

    private static DiceSet split(Term count, Sides sides, List<Modifier<Term>> modifiers, int perDie) {
        ImmutableList.Builder<Modifier<Term>> split = ImmutableList.builderWithExpectedSize(modifiers.size());
        for (int i = 0; i < modifiers.size(); i++) {
            if (i >= perDie && modifiers.get(i).kind() == Kind.COMPOUND) {
                throw new RulesException("!! adds to each die as it is thrown, so it cannot follow a colon or a cap");
            }
            split.add(modifiers.get(i).withInTurn(i >= perDie));
        }
        return new DiceSet(count, sides, split.build());
    }

    /** Whether a {@link DieRule} can hold it. */
    static boolean isPerDie(Modifier<Term> modifier) {
        return modifier.kind().draws()
                && modifier.cap() == Modifier.UNCAPPED
                && modifier.kind() != Kind.PENETRATE
                && modifier.kind() != Kind.EXPLODE_ONCE;
    }

    private static boolean neverDraws(Modifier<Term> modifier, Sides sides) {
        if (!modifier.kind().draws() || !Modifiers.isFixed(modifier)) {
            return false;
        }
        Die die = sides.die.orElseThrow();
        // Roll20's own examples take 5d6!!>8 for a count, so that is left to be refused.
        return sides.isNone()
                || (!modifier.inTurn()
                        && modifier.kind() != Kind.COMPOUND
                        && isPerDie(modifier)
                        && !DieRule.plain(die).canShow(Modifiers.faces(modifier, die.highest())));
    }

    /** A plain number in place of a term that rolls nothing. */
    static Term folded(Term term) {
        if (term instanceof ConstantTerm) {
            return term;
        }
        Extent extent = term.extent();
        return extent.known()
                        && extent.faces() == 0
                        && extent.possible().min() == extent.possible().max()
                ? new ConstantTerm((int) extent.possible().min())
                : term;
    }

    /** The total of dice with no sides, which have no face worth typing: {@code 0d0}, or Roll20's {@code 1d0}. */
    Optional<Term> blankTotal() {
        if (!sides.isNone() || count.extent().faces() > 0) {
            return Optional.empty();
        }
        if (modifiers.stream().allMatch(each -> each.phase() == Phase.KEEP)) {
            return Optional.of(new ConstantTerm(0));
        }
        DiceSet plain = withNumbers(DiceSet::folded);
        if (!plain.numbers().stream().allMatch(ConstantTerm.class::isInstance)) {
            return Optional.empty();
        }
        Throw dice = plain.asThrow();
        long total = Step.ranks(dice.steps(), Math.max(0, dice.count())).size() * Step.score(dice.steps(), 0, 0);
        return Optional.of(new ConstantTerm(Rolling.withinInt(total)));
    }

    /** Throws if a modifier that applies in turn would throw every face again. */
    void checkEnds() {
        for (Modifier<Term> modifier : inTurn()) {
            if (sides.die.isPresent() && Modifiers.isFixed(modifier)) {
                Die die = sides.die.get();
                Step step = Step.all(List.of(modifier), die.highest()).get(0);
                if (step.isEndless()
                        && step.matches(die.span().min())
                        && step.matches(die.span().max())) {
                    throw new RulesException("a " + Wording.brief(die.name())
                            + " is thrown again on every face it can show, so it would never end");
                }
            }
        }
    }

    /** Throws if rolled sides or faces would make dice that never stop, at their lowest or at their highest. */
    void checkEndsWithin(Function<Term, Span> spans) {
        for (boolean highest : List.of(false, true)) {
            UnaryOperator<Term> end = number -> new ConstantTerm((int)
                    (highest ? spans.apply(number).max() : spans.apply(number).min()));
            Sides some = sides.die.isPresent()
                    ? sides
                    : Sides.of(new ConstantTerm(
                            Math.max(1, end.apply(sides.number).fixedValue().orElseThrow())));
            DiceSet plain = of(count, some, Modifiers.withNumbers(modifiers, end), true);
            DieRule.Profile unused = plain.rule().profile();
            plain.checkEnds();
        }
    }

    boolean hasFixedRule() {
        for (Modifier<Term> modifier : modifiers) {
            if (!modifier.inTurn() && !Modifiers.isFixed(modifier)) {
                return false;
            }
        }
        return sides.die.isPresent();
    }

    /** Only if {@link #hasFixedRule}. */
    DieRule rule() {
        DieRule rule = DieRule.plain(sides.die.orElseThrow());
        for (Modifier<Term> modifier : modifiers.subList(0, modifiers.size() - inTurn().size())) {
            rule = rule.with(modifier);
        }
        return rule;
    }

    List<Modifier<Term>> inTurn() {
        int first = 0;
        while (first < modifiers.size() && !modifiers.get(first).inTurn()) {
            first++;
        }
        return modifiers.subList(first, modifiers.size());
    }

    /** The same as the plainer kind of term, if that can hold it. */
    Optional<PoolTerm> asPool() {
        Optional<Selection> selection = hasFixedRule() ? Modifiers.selection(inTurn()) : Optional.empty();
        return selection.isEmpty() ? Optional.empty() : Optional.of(new PoolTerm(count, rule(), selection.get()));
    }

    /** In the order in which they are rolled. */
    List<Term> numbers() {
        return Stream.concat(Stream.of(count, sides.number), Modifiers.numbers(modifiers).stream())
                .toList();
    }

    DiceSet withNumbers(UnaryOperator<Term> change) {
        Term dice = change.apply(count);
        Term number = change.apply(sides.number);
        return of(
                dice, sides.die.isPresent() ? sides : Sides.of(number), Modifiers.withNumbers(modifiers, change), true);
    }

    /** Only if all its numbers are plain. */
    Throw asThrow() {
        DieRule rule = rule();
        return new Throw(
                count.fixedValue().orElseThrow(),
                rule,
                Step.all(inTurn(), rule.die().highest()));
    }

    PoolSpans spans(Function<Term, Span> spans, boolean exploding) {
        Span faces = sides.die.map(Die::span).orElseGet(() -> {
            Span number = spans.apply(sides.number);
            return new Span(Math.min(1, number.min()), number.max());
        });
        return new PoolSpans(spans.apply(count), faces, faces).after(modifiers, spans, exploding);
    }

    String notation(boolean allColons) {
        return (count.equals(new ConstantTerm(1)) ? "" : count.amountNotation())
                + (sides.isNone()
                        ? "d(0)"
                        : sides.die.map(Die::name).orElseGet(() -> "d" + sides.number.amountNotation()))
                + Modifiers.notation(modifiers, allColons);
    }
}
