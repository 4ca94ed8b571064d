package org.tabletoprules.core;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.tabletoprules.core.notation.Modifier.Kind;
import org.tabletoprules.core.notation.Modifier.Phase;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.solver.pool.RankedSum;

/** The law of a {@link SteppedTerm} whose numbers are known, by the cheapest way that its steps allow. */
final class StepOdds {
    private final List<Throw> sets;
    private final List<Step> shared;
    private final Solving solving;

    StepOdds(List<Throw> sets, List<Step> shared, Solving solving) {
        this.sets = sets;
        this.shared = shared;
        this.solving = solving;
    }

    Law law(Span possible) {
        // Each explosion in turn applies to the dice of those before it, which multiplies the work.
        double explosions = (double)
                allSteps().filter(step -> step.isEndless() && !step.replaces()).count();
        solving.foresee(1_000 * Math.pow(4, explosions));
        Law law = law();
        return law.span().isBounded() ? law : Laws.vouched(law, possible, larger());
    }

    private Law law() {
        Throw first = sets.get(0);
        List<Step> last = sets.size() == 1 ? first.steps() : shared;
        if (allSteps().noneMatch(StepOdds::needsWholePool)) {
            return Laws.sum(sets.stream().map(this::oneByOne).toList());
        }
        if (last.stream().noneMatch(Step::draws) && allSteps().count() == last.size()) {
            return byFaces(last);
        }
        return sets.size() == 1 ? byHands(first) : byMixedHands();
    }

    private Stream<Step> allSteps() {
        return Stream.concat(sets.stream().flatMap(set -> set.steps().stream()), shared.stream());
    }

    private static boolean needsWholePool(Step step) {
        return step.keeps() || step.isCapped();
    }

    private Law oneByOne(Throw set) {
        List<Draws> steps = Draws.of(set, shared, solving);
        Law each = new DieOdds(steps, solving).ofNew(firstFaces(set), 0);
        return Laws.repeat(set.count(), each);
    }

    /** For steps that only keep and score. */
    private Law byFaces(List<Step> steps) {
        RolledSource source = new RolledSource(
                sets.stream().map(set -> new Alike<>(set.count(), set.rule())).collect(toImmutableList()));
        if (steps.stream().allMatch(Step::keeps)
                && (sets.size() > 1 || Step.ranks(steps, source.size()).size() > 0)) {
            Selection selection = Selection.ALL;
            for (Step step : steps) {
                selection = selection.then(
                        step.keep().way(), new ConstantTerm(step.keep().amount()));
            }
            return source.total(new Pool(source, selection, OptionalInt.empty()), solving);
        }
        Weights<RankedSum.Progress> totals = source.fold(
                size -> RankedSum.ofScores(Step.ranks(steps, size), face -> Step.score(steps, face, face)),
                ceiling(),
                solving);
        return Laws.table(totals, RankedSum.Progress::total, solving);
    }

    /** Lists hands as far as the last step that needs the whole pool, and goes on die by die. */
    private Law byHands(Throw set) {
        List<Draws> steps = Draws.of(set, List.of(), solving);
        int listed = steps.size();
        while (!needsWholePool(steps.get(listed - 1).step())) {
            listed--;
        }
        int from = listed;
        Weights<List<HandOdds.Shown>> hands =
                new HandOdds(steps.subList(0, from), solving).of(set.count(), firstFaces(set));
        if (steps.subList(from, steps.size()).stream()
                .noneMatch(each -> each.step().draws())) {
            return scored(hands, Lists.transform(steps.subList(from, steps.size()), Draws::step));
        }
        DieOdds dice = new DieOdds(steps, solving);
        return Laws.mixture(
                hands,
                hand -> Laws.sum(hand.stream().map(die -> dice.of(die, from)).toList()),
                solving);
    }

    private Law byMixedHands() {
        HandOdds together = new HandOdds(shared.stream().map(Draws::none).toList(), solving);
        Weights<List<HandOdds.Shown>> hands = sets.stream()
                .map(set -> new HandOdds(Draws.of(set, List.of(), solving), solving).of(set.count(), firstFaces(set)))
                .reduce(together::joined)
                .orElseThrow();
        return scored(together.after(hands), List.of());
    }

    private Law scored(Weights<List<HandOdds.Shown>> hands, List<Step> steps) {
        return Laws.table(
                hands,
                hand -> hand.stream()
                        .mapToLong(die -> Step.score(steps, die.face(), die.score()))
                        .sum(),
                solving);
    }

    private Weights<Integer> firstFaces(Throw set) {
        return set.rule().grows()
                ? set.rule().explosion(solving).first().toWeights(solving)
                : set.rule().law(solving).clamped(Span.upTo(ceiling()), solving).toWeights(solving);
    }

    /** No step tells values from here up apart. It keeps a count of dice that add their explosions exact. */
    private long ceiling() {
        if (allSteps().noneMatch(step -> step.kind() == Kind.COUNT)
                || allSteps()
                        .anyMatch(step -> step.kind() != Kind.COUNT && step.kind() != Kind.FAIL && !step.keeps())) {
            return Span.ENDLESS;
        }
        return allSteps()
                .filter(step -> !step.keeps())
                .mapToLong(step -> (step.faces().isOpenAbove()
                                ? step.faces().min()
                                : step.faces().max())
                        + 1)
                .max()
                .orElseThrow();
    }

    /** As if every die exploded at every step, none were dropped, and each scored the most that one can. */
    private Law larger() {
        long most = 1
                + allSteps().count()
                + allSteps()
                        .filter(step -> step.kind().phase() == Phase.LIMIT)
                        .mapToLong(step -> Math.abs(step.faces().min()))
                        .sum();
        Law all = Laws.constant(0);
        for (Throw set : sets) {
            Law first = set.rule().compounds() ? set.rule().law(solving) : Laws.constant(0);
            Law each = Laws.larger(
                    first, Laws.constant(most + set.rule().die().span().farthestFromZero()), false);
            for (Draws draws : Draws.of(set, List.of(), solving)) {
                if (draws.step().kind().phase() == Phase.EXPLODE) {
                    Law more = draws.step().isEndless()
                            ? draws.repeats(solving)
                            : Laws.constant(
                                    draws.step().repeats() ? draws.step().cap() : 0);
                    each = Laws.larger(each, Laws.larger(more, Laws.constant(2), false), true);
                }
            }
            all = Laws.larger(all, Laws.larger(each, Laws.constant(set.count()), true), false);
        }
        return all;
    }
}
