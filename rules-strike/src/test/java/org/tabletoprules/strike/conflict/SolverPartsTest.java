package org.tabletoprules.strike.conflict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.strike.conflict.ConflictTraits.AGGRESSIVE;
import static org.tabletoprules.strike.conflict.ConflictTraits.ATTRITION;
import static org.tabletoprules.strike.conflict.ConflictTraits.CONSEQUENTIAL;
import static org.tabletoprules.strike.conflict.ConflictTraits.DANGEROUS;
import static org.tabletoprules.strike.conflict.ConflictTraits.DEFENSIVE;
import static org.tabletoprules.strike.conflict.ConflictTraits.FATED;
import static org.tabletoprules.strike.conflict.ConflictTraits.FINAL;
import static org.tabletoprules.strike.conflict.ConflictTraits.SUPERIOR_CRAFTY;
import static org.tabletoprules.strike.conflict.ConflictTraits.SUPERIOR_VERSATILITY;
import static org.tabletoprules.strike.conflict.ConflictTraits.THE_SUBVERSIVE_LOCAL_GUIDE;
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
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.conflict.common.OddsBudget;
import org.tabletoprules.strike.skill.Standing;

/** The solver's short cuts, against plain search and plain reasoning. */
class SolverPartsTest {
    private static final ConflictSide BO = ConflictSide.ofMembers(ConflictMember.unskilled("Bo"));
    private static final ConflictSide FOE = ConflictSide.ofScores(1, 1);
    private static final int NEVER = Integer.MAX_VALUE;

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
        ConflictProgress progress = new ConflictProgress.Builder()
                .round(2)
                .players(new ConflictSideProgress.Builder().scouting(2).build())
                .opposition(new ConflictSideProgress.Builder().build())
                .build();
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

    static Stream<Arguments> goals() {
        return Stream.of(
                goal(ConflictOutcome::isWin, 0, 0, NEVER, false),
                goal(ConflictOutcome::isCleanWin, 3, 0, 3, false),
                goal(outcome -> outcome.isWin() && outcome.opponentStrikes() >= 4, 0, 4, NEVER, false),
                goal(
                        outcome -> outcome.isWin() && outcome.strikes() < 20 && outcome.opponentStrikes() < 20,
                        20,
                        20,
                        20,
                        false),
                goal(outcome -> outcome.condition().isEmpty(), 4, 0, 4, true),
                goal(ConflictOutcome::conceded, 2, 0, NEVER, true),
                goal(
                        outcome -> outcome.personalConcessions() == 1 && outcome.isWin() && outcome.strikes() == 0,
                        1,
                        0,
                        1,
                        false),
                goal(
                        outcome -> outcome.extraConcessions() == 1 && outcome.isWin() && outcome.strikes() == 0,
                        1,
                        0,
                        1,
                        false),
                goal(outcome -> outcome.extraConcessions() > 1, 0, 0, 0, false));
    }

    private static Arguments goal(
            Predicate<ConflictOutcome> goal, int own, int opposing, int hopeless, boolean concedes) {
        return Arguments.of(goal, new GoalShape(own, opposing, hopeless, concedes));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("goals")
    void aGoalReadsOnlySoManyStrikes(Predicate<ConflictOutcome> goal, GoalShape shape) {
        assertThat(GoalShape.of(
                        goal,
                        Scene.against(CONSEQUENTIAL, AGGRESSIVE, DEFENSIVE).game().position))
                .isEqualTo(shape);
    }

    private static Position merged(Scene scene, Predicate<ConflictOutcome> goal) {
        Position at = scene.game().position;
        return new Merging(at, GoalShape.of(goal, at))
                .merged(at.withRound(9).changingBoth(side -> side.withStrikes(7)));
    }

    @Test
    void mergingKeepsTheStrikesAndRoundsThatSomethingReads() {
        ConflictTrait healing = ConflictTrait.of("Healing", ConflictEffects.recovery());
        ConflictTrait shy = FINAL.withStrikesToExpose(2);
        assertThat(Stream.of(
                        merged(Scene.against(), ConflictOutcome::isWin),
                        merged(Scene.against(), ConflictOutcome::isCleanWin),
                        merged(Scene.against(healing), ConflictOutcome::isWin),
                        merged(Scene.against(shy), ConflictOutcome::isWin),
                        merged(Scene.against(shy, healing), ConflictOutcome::isWin),
                        merged(
                                new Scene(
                                        ANN.plusTraits(ConflictTrait.of(
                                                "Mercy",
                                                ConflictEffects.recovery().onOpponent())),
                                        NOBODY.plusTraits(shy)),
                                ConflictOutcome::isWin),
                        merged(
                                new Scene(
                                        ConflictSide.ofMembers(ConflictMember.of(Standing.of("Ann"))),
                                        NOBODY.plusTraits(shy)),
                                ConflictOutcome::isWin),
                        merged(
                                new Scene(ANN.withStrikesToWin(3), NOBODY.withStrikesBeforeWin(1)),
                                ConflictOutcome::isWin),
                        merged(Scene.against(THE_SUBVERSIVE_LOCAL_GUIDE), ConflictOutcome::isWin),
                        merged(
                                new Scene(ANN, NOBODY, ConflictRules.standard().withRoundLimit(12)),
                                ConflictOutcome::isWin)))
                .extracting(at -> at.first().strikes() + "-" + at.second().strikes() + " round " + at.round())
                .containsExactly(
                        "0-0 round 1",
                        "7-0 round 1",
                        "0-0 round 1",
                        "0-2 round 1",
                        "0-7 round 1",
                        "0-7 round 1",
                        "0-7 round 1",
                        "7-3 round 1",
                        "0-0 round 4",
                        "7-7 round 9");
    }

    @Test
    void aBudgetAllowsItsLimitAndNoMore() {
        OddsBudget budget =
                new OddsBudget("solve this", Limits.standard().withOddsWork(10).withOddsMemory(12));
        budget.spend(4);
        budget.spend(6);
        budget.hold(3, 4);
        assertThatThrownBy(() -> budget.spend(1))
                .hasMessageContaining("too much work to solve this: more than 10 steps");
        assertThatThrownBy(() -> budget.hold(13, 1)).hasMessageContaining("more than 12 bytes");
    }

    @Test
    void aForecastOfOneRoundIsItsExactOdds() {
        TeamConflict game = TeamConflict.between(
                ANN, NOBODY.withScores(0, 2), ConflictRules.standard().withRoundLimit(1));
        ConflictForecast forecast = game.forecast(game.defaultPolicy());
        // Equal scores: 5/12 of each comparison is won and 1/6 tied. A Push or a Draw leaves equal Strikes.
        assertThat(forecast.chanceOf(ConflictResult.WIN)).isCloseTo(25.0 / 144, within(1e-9));
        assertThat(forecast).hasToString("win 17.36%, Double Tie 65.28%, loss 17.36%; clean win 17.36%");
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
