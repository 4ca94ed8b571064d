package org.tabletoprules.strike.conflict;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.immutables.value.Value;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Estimate;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.core.game.SimulationProgress;
import org.tabletoprules.core.report.Tuning;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.tuning.ChanceSearch;
import org.tabletoprules.core.tuning.ChanceSearch.Found;

/**
 * Changes the scores and traits of a conflict's opposition until the players reach their goal as often as you want. The
 * chance is solved at best play where that can be done, and otherwise simulated under the default policy.
 *
 * <pre>
 * ConflictTuner.of(conflict).toChance(0.75).best()
 * </pre>
 */
@Value.Immutable
public abstract sealed class ConflictTuner permits ImmutableConflictTuner {
    private static final String MET = "met";
    private static final int SEARCH_RUNS = 18_000;
    private static final int RUNS_EACH = 2_000;

    /** How many of the scores tried have their traits changed. */
    private static final int MOST_BASES = 8;

    ConflictTuner() {}

    /** For the conflict as it started. The goal is a win with at most 2 Strikes, as for {@link TeamConflict#solve()}. */
    public static ConflictTuner of(TeamConflict conflict) {
        return ImmutableConflictTuner.builder()
                .conflict(conflict)
                .goal(ConflictOutcome::isCleanWin)
                .goalText("a win with at most 2 Strikes")
                .limits(Limits.standard())
                .progress(SimulationProgress.standard())
                .build();
    }

    abstract TeamConflict conflict();

    abstract Predicate<? super ConflictOutcome> goal();

    abstract String goalText();

    abstract Optional<Policy<TeamConflict>> policy();

    abstract Limits limits();

    abstract SimulationProgress progress();

    /** With another goal, such as {@code ConflictOutcome::isWin}. */
    public final ConflictTuner forGoal(Predicate<? super ConflictOutcome> goal) {
        return ImmutableConflictTuner.builder()
                .from(this)
                .goal(goal)
                .goalText("the goal")
                .build();
    }

    /** Simulates under this policy, and solves nothing. */
    public abstract ConflictTuner withPolicy(Policy<TeamConflict> policy);

    /** Each solution may take half of {@link Limits#oddsWork}, and all together twice that limit. */
    public abstract ConflictTuner withLimits(Limits limits);

    /** As for a {@link Simulation#withProgress simulation}. */
    public abstract ConflictTuner withProgress(SimulationProgress progress);

    /** So that the players reach the goal with this chance, from 0 to 1. */
    public final Tuning<TeamConflict> toChance(double chance) {
        ChanceSearch.checked(chance);
        if (policy().isPresent()) {
            return simulated(chance, policy().get(), ImmutableList.of());
        }
        try {
            return solved(chance);
        } catch (RulesException unsolved) {
            String note = unsolved instanceof LimitException
                    ? "Best play takes too much work to solve here; to allow more, use withLimits."
                    : "The solver does not take this conflict: solve() says why.";
            return simulated(chance, conflict().defaultPolicy(), ImmutableList.of(note));
        }
    }

    /** Gives each solution what is left of the work. */
    private final class Solutions {
        private final double mostEach = limits().oddsWork() / 2.0;
        private double spent;

        double chanceOf(ConflictSide opposition) {
            long work = (long) Math.max(1, Math.min(mostEach, 4 * mostEach - spent));
            progress().report(Math.min(99, Math.round(25 * spent / mostEach)), 100);
            ConflictSolution solution = against(opposition).solve(goal(), limits().withOddsWork(work));
            spent += solution.work();
            return solution.chance();
        }
    }

    private Tuning<TeamConflict> solved(double target) {
        ChanceSearch<ConflictSide> search = ChanceSearch.solving(target, new Solutions()::chanceOf);
        List<Found<ConflictSide>> found = new ArrayList<>();
        ImmutableList<String> notes = ImmutableList.of();
        try {
            searchAll(search, target, found);
        } catch (LimitException outOfWork) {
            if (found.stream().noneMatch(search::isNear)) {
                throw outOfWork;
            }
            notes = ImmutableList.of("The solver's work ran out; to look for more candidates, use withLimits.");
        } finally {
            progress().report(100, 100);
        }
        return new Tuning<>(
                aim(target, "at best play"),
                search.shortlist(found).stream()
                        .map(each -> candidate(each, each.chance(), Optional.empty(), search.isNear(each)))
                        .collect(toImmutableList()),
                notes);
    }

    private Tuning<TeamConflict> simulated(double target, Policy<TeamConflict> policy, ImmutableList<String> notes) {
        Function<ConflictSide, Simulation<?>> simulation = opposition -> Simulation.of(against(opposition), policy)
                .withLimits(limits())
                .counting(MET, last -> goal().test(last.outcome().orElseThrow()));
        ChanceSearch<ConflictSide> search = ChanceSearch.simulating(
                target, simulation, result -> result.estimate(MET).value(), SEARCH_RUNS + 3 * RUNS_EACH, progress());
        List<Found<ConflictSide>> found = new ArrayList<>();
        searchAll(search, target, found);
        ImmutableList<Tuning.Candidate<TeamConflict>> candidates = search.shortlist(found).stream()
                .map(each -> {
                    Estimate fresh = search.afresh(simulation.apply(each.value()), RUNS_EACH)
                            .estimate(MET);
                    return candidate(
                            each,
                            fresh.value(),
                            Optional.of(fresh),
                            search.isConfirmed(each, fresh.value(), RUNS_EACH));
                })
                .collect(toImmutableList());
        search.finish();
        return new Tuning<>(aim(target, "under " + policy), candidates, notes);
    }

    /** A point of score is worth about 15 points of chance, so traits fill the gaps between scores. */
    private void searchAll(ChanceSearch<ConflictSide> search, double target, List<Found<ConflictSide>> found) {
        int points = 0;
        for (ConflictSide split : Oppositions.splitsOf(conflict().opposition())) {
            List<ConflictSide> ladder =
                    Oppositions.byScores(split, conflict().players().members().size());
            int home = ladder.indexOf(split);
            ConflictSide start = ladder.get(Ints.constrainToRange(home + points, 0, ladder.size() - 1));
            Found<ConflictSide> nearest = search.along(ladder, start, RUNS_EACH);
            found.add(nearest);
            points = ladder.indexOf(nearest.value()) - home;
        }
        for (ConflictSide side : Oppositions.byTraits(search.nearestTried(MOST_BASES), target)) {
            if (search.hasEnough(found) || search.spent() > SEARCH_RUNS - RUNS_EACH) {
                return;
            }
            found.add(search.along(List.of(side), side, RUNS_EACH));
        }
    }

    private Tuning.Candidate<TeamConflict> candidate(
            Found<ConflictSide> found, double chance, Optional<Estimate> estimate, boolean isOnTarget) {
        return new Tuning.Candidate<>(
                against(found.value()), found.value().toString(), chance, estimate, ImmutableMap.of(), isOnTarget);
    }

    private String aim(double target, String play) {
        return "a chance of " + Wording.percent(target) + " for " + goalText() + ", " + play;
    }

    private TeamConflict against(ConflictSide opposition) {
        return TeamConflict.between(conflict().players(), opposition, conflict().rules());
    }

    @Override
    public final String toString() {
        return "a tuner that waits for toChance(chance)";
    }
}
