package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Phase;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.text.Wording;

/**
 * Dice that a {@link PoolTerm} cannot be: with computed sides or targets, with modifiers that apply in turn, or of
 * several kinds, which then share some keeps and counts.
 */
record SteppedTerm(ImmutableList<DiceSet> sets, ImmutableList<Modifier<Term>> shared) implements Term {
    /** The plainest term for these dice. Unless {@code meant}, a count that no die can meet is refused, and the like. */
    static Term of(DiceSet set, boolean meant) {
        Optional<Term> blank = set.blankTotal();
        if (blank.isPresent()) {
            return blank.get();
        }
        Optional<PoolTerm> pool = set.asPool();
        return pool.isPresent() && (!meant || set.modifiers().isEmpty() || Modifiers.isAllowed(pool.get()::extent))
                ? pool.get()
                : new SteppedTerm(ImmutableList.of(set), ImmutableList.of());
    }

    static Term ofMixed(List<DiceSet> sets, List<Modifier<Term>> shared) {
        return new SteppedTerm(ImmutableList.copyOf(sets), Modifiers.inTurn(shared));
    }

    /** With one more modifier, where the notation would put it. */
    Term with(Modifier<Term> modifier) {
        if (sets.size() > 1 && modifier.kind().draws()) {
            throw new RulesException("unlike dice cannot explode or be rerolled together; put that on each kind");
        }
        List<Modifier<Term>> all =
                new ArrayList<>(sets.size() > 1 ? shared : sets.get(0).modifiers());
        if (modifier.phase() == Phase.COUNT && Modifier.any(all, Phase.COUNT)) {
            throw new RulesException("dice can be counted only once, and " + Wording.brief(notation()) + " already is");
        }
        all.add(modifier.withInTurn(true));
        return sets.size() > 1
                ? ofMixed(sets, all)
                : of(DiceSet.of(sets.get(0).count(), sets.get(0).sides(), all, true), true);
    }

    private List<Term> numbers() {
        return Stream.concat(sets.stream().flatMap(set -> set.numbers().stream()), Modifiers.numbers(shared).stream())
                .toList();
    }

    private boolean isFixed() {
        return numbers().stream().allMatch(ConstantTerm.class::isInstance);
    }

    private Term withNumbers(UnaryOperator<Term> change) {
        List<DiceSet> changed =
                sets.stream().map(set -> set.withNumbers(change)).toList();
        return sets.size() == 1 ? of(changed.get(0), true) : ofMixed(changed, Modifiers.withNumbers(shared, change));
    }

    /** With the numbers as they came out, and checked, since some of them may make dice that never stop. */
    private Term fixed(UnaryOperator<Term> numbers, Limits limits) {
        Term fixed = withNumbers(numbers);
        fixed.extent().checkFaces(limits);
        return fixed;
    }

    @Override
    public int roll(Rolling rolling) {
        if (isFixed()) {
            Tray tray = Tray.roll(Lists.transform(sets, DiceSet::asThrow), Step.all(shared, 0), rolling);
            if (rolling.explains()) {
                rolling.record(RollPart.ofDice(this, tray.total(), tray.shown(), ImmutableList.of()));
            }
            return tray.total();
        }
        int mark = rolling.mark();
        int total = fixed(number -> new ConstantTerm(number.rollAmount(rolling)), rolling.limits())
                .roll(rolling);
        if (rolling.explains()) {
            ImmutableList<RolledDie> dice = rolling.takeLast().dice();
            rolling.record(RollPart.ofDice(this, total, dice, rolling.takeSince(mark)));
        }
        return total;
    }

    @Override
    public Law law(Solving solving) {
        if (isFixed()) {
            return new StepOdds(sets.stream().map(DiceSet::asThrow).toList(), Step.all(shared, 0), solving)
                    .law(extent().possible());
        }
        Law law = Laws.mixture(
                Modifiers.weigh(numbers(), number -> number.law(solving), solving),
                numbers -> {
                    Iterator<Term> next = numbers.iterator();
                    solving.spend(5_000);
                    return fixed(number -> next.next(), solving.limits()).law(solving);
                },
                solving);
        return law.span().equals(Span.ALL) ? Laws.vouched(law, extent().possible(), law) : law;
    }

    @Override
    public Extent extent() {
        IdentityHashMap<Term, Extent> extents = new IdentityHashMap<>();
        List<Extent> parts = numbers().stream()
                .map(number -> extents.computeIfAbsent(number, Term::extent))
                .toList();
        double faces = 0;
        for (DiceSet set : sets) {
            Extent dice = requireNonNull(extents.get(set.count())).notNegative(set.count());
            Extent sides = requireNonNull(extents.get(set.sides().number()));
            if (sides.known() && sides.possible().min() < 0) {
                throw new RulesException("a die cannot have fewer than 0 sides, but "
                        + Wording.brief(set.sides().number().notation()) + " can be less");
            }
            double draws = set.hasFixedRule() ? set.rule().profile().draws() : 1;
            faces += dice.known() ? (double) dice.usual().max() * draws : draws;
            set.checkEnds();
        }
        if (parts.stream().allMatch(Extent::known)) {
            sets.forEach(set -> set.checkEndsWithin(
                    number -> requireNonNull(extents.get(number)).usual()));
        }
        return Extent.of(parts, faces, exploding -> {
            Function<Term, Span> spans =
                    number -> requireNonNull(extents.get(number)).span(exploding);
            return sets.stream()
                    .map(set -> set.spans(spans, exploding))
                    .reduce(PoolSpans::with)
                    .orElseThrow()
                    .after(shared, spans, exploding)
                    .total();
        });
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        return withNumbers(number -> number.bind(values));
    }

    boolean countsOnePool() {
        return sets.size() == 1 && Modifier.any(sets.get(0).modifiers(), Phase.COUNT);
    }

    @Override
    public boolean hasTarget() {
        return Modifiers.endInTarget(sets.size() == 1 ? sets.get(0).modifiers() : shared);
    }

    @Override
    public String notation() {
        return sets.size() == 1
                ? sets.get(0).notation(sets.get(0).asPool().isPresent())
                : sets.stream().map(set -> set.notation(false)).collect(joining("&", "{", "}"))
                        + Modifiers.notation(shared, false);
    }
}
