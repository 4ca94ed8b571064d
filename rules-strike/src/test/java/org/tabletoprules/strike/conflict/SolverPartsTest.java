package org.tabletoprules.strike.conflict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.strike.conflict.ConflictTraits.ATTRITION;
import static org.tabletoprules.strike.conflict.ConflictTraits.DANGEROUS;
import static org.tabletoprules.strike.conflict.ConflictTraits.FATED;
import static org.tabletoprules.strike.conflict.ConflictTraits.SUPERIOR_CRAFTY;
import static org.tabletoprules.strike.conflict.ConflictTraits.SUPERIOR_VERSATILITY;
import static org.tabletoprules.strike.conflict.ConflictTraits.VERSATILITY;
import static org.tabletoprules.strike.conflict.Scene.ANN;
import static org.tabletoprules.strike.conflict.Scene.NOBODY;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.skill.Standing;

/** The solver's short cuts, against plain search and plain reasoning. */
class SolverPartsTest {
    private static final ConflictSide BO = ConflictSide.ofMembers(ConflictMember.unskilled("Bo"));
    private static final ConflictSide FOE = ConflictSide.ofScores(1, 1);

    /** Tries every option and every face through the public game, and merges nothing but equal positions. */
    private static double searched(
            TeamConflict game, Predicate<ConflictOutcome> goal, Map<TeamConflict, Double> known) {
        if (game.outcome().isPresent()) {
            return goal.test(game.outcome().get()) ? 1 : 0;
        }
        if (!known.containsKey(game)) {
            double value = 0;
            if (game.pendingRoll().isPresent()) {
                for (var next :
                        game.pendingRoll().get().nextState().odds().toMap().entrySet()) {
                    value += next.getValue().doubleValue() * searched(next.getKey(), goal, known);
                }
            } else {
                Choice choice = game.choices().get(0);
                DoubleStream values = choice.options().stream()
                        .mapToDouble(option -> searched(game.after(choice.answer(option.id())), goal, known));
                value = (choice.seat().isGameMaster() ? values.min() : values.max()).orElseThrow();
            }
            known.put(game, value);
        }
        return known.get(game);
    }

    /** The opposition's dice are already seen, which leaves 36 throws to try. */
    private static TeamConflict lastRound(
            ConflictSide players, ConflictSide opposition, int advanceDie, int defenseDie) {
        ConflictProgress progress = new ConflictProgress(
                2,
                StoredParts.stored(ConflictProgress.OfSide.class, "scouting", 2),
                StoredParts.stored(ConflictProgress.OfSide.class));
        return Playthrough.of(TeamConflict.ofCheckpoint(
                        players, opposition, ConflictRules.standard().withRoundLimit(2), progress))
                .roll(advanceDie, defenseDie)
                .game();
    }

    static Stream<TeamConflict> lastRounds() {
        ConflictMember rich = ConflictMember.unskilled("Bo").withStanding(Standing.of("Bo"));
        return Stream.of(
                lastRound(ANN, FOE.plusTraits(ATTRITION, SUPERIOR_CRAFTY), 4, 5),
                lastRound(BO.plusTraits(VERSATILITY), FOE.plusTraits(VERSATILITY), 3, 4),
                lastRound(BO.plusTraits(SUPERIOR_VERSATILITY), FOE.plusTraits(SUPERIOR_VERSATILITY), 4, 4),
                lastRound(ConflictSide.ofMembers(rich), FOE.plusTraits(DANGEROUS), 6, 5),
                lastRound(
                        ConflictSide.ofMembers(ConflictMember.unskilled("Al"), ConflictMember.unskilled("Bo")),
                        ConflictSide.ofScores(2, 3).plusTraits(FATED),
                        4,
                        5));
    }

    @ParameterizedTest
    @MethodSource("lastRounds")
    void bestPlayEqualsAPlainSearch(TeamConflict game) {
        for (Predicate<ConflictOutcome> goal : List.<Predicate<ConflictOutcome>>of(
                ConflictOutcome::isWin,
                outcome -> outcome.isWin() && outcome.strikes() + outcome.personalConcessions() == 0)) {
            Map<TeamConflict, Double> known = new HashMap<>();
            ConflictSolution best = game.solve(goal);
            assertThat(best.chance()).isCloseTo(searched(game, goal, known), within(1e-9));
            assertThat(game.forecast(best.policy()).chanceOf(goal)).isCloseTo(best.chance(), within(1e-9));

            TeamConflict planned = game;
            for (ConflictAction action : best.planFor(game)) {
                planned = planned.after(planned.choices().get(0).answer(action.id()));
            }
            assertThat(searched(planned, goal, known)).isCloseTo(best.chance(), within(1e-9));
            assertThat(best.chanceFrom(planned).orElseThrow()).isCloseTo(best.chance(), within(1e-9));
        }
    }

    @Test
    void aForecastOfOneRoundIsItsExactOdds() {
        TeamConflict game = TeamConflict.between(
                ANN, NOBODY.withScores(0, 2), ConflictRules.standard().withRoundLimit(1));
        ConflictForecast forecast = game.forecast(Policy.firstOption());
        // Equal scores: 5/12 of each comparison is won and 1/6 tied. A Push or a Draw leaves equal Strikes.
        assertThat(forecast.chanceOf(ConflictResult.WIN)).isCloseTo(25.0 / 144, within(1e-9));
        assertThat(forecast).hasToString("win ~17.36%, Double Tie ~65.28%, loss ~17.36%; clean win ~17.36%");
        assertThat(forecast.outcomes().keySet())
                .extracting(ConflictOutcome::strikes)
                .containsOnly(0, 1);
        assertThat(game.forecast(ConflictPolicies.repeating(ConflictActions.PROGRESS)))
                .isEqualTo(forecast)
                .hasSameHashCodeAs(forecast);
        assertThat(game.forecast(ConflictPolicies.repeating(ConflictActions.BLOCK)))
                .isNotEqualTo(forecast);
    }
}
