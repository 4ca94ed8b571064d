package org.tabletoprules.strike.conflict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.strike.conflict.ConflictActions.BLOCK;
import static org.tabletoprules.strike.conflict.ConflictActions.PASS;
import static org.tabletoprules.strike.conflict.ConflictActions.PROGRESS;
import static org.tabletoprules.strike.conflict.ConflictActions.TARGETED_EFFORT;
import static org.tabletoprules.strike.conflict.ConflictEffects.advance;
import static org.tabletoprules.strike.conflict.ConflictResult.DRAW;
import static org.tabletoprules.strike.conflict.ConflictResult.PUSH;
import static org.tabletoprules.strike.conflict.ConflictResult.WIN;
import static org.tabletoprules.strike.conflict.ConflictTraits.INCREASING_POWER;
import static org.tabletoprules.strike.conflict.ConflictTraits.SUPERIOR_VERSATILITY;
import static org.tabletoprules.strike.conflict.ConflictTraits.VERSATILITY;
import static org.tabletoprules.strike.conflict.Scene.ANN;
import static org.tabletoprules.strike.conflict.Scene.NOBODY;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Limits;

/** Best play where it is small enough to work out by plain arithmetic. */
class SmallSolutionsTest {
    private static final ConflictSide BO = ConflictSide.ofMembers(ConflictMember.unskilled("Bo"));
    private static final ConflictSide FOE = ConflictSide.ofScores(1, 1);
    private static final ConflictRules ONE_ROUND = ConflictRules.standard().withRoundLimit(1);

    private static boolean isUnhurtWin(ConflictOutcome end) {
        return end.isWin() && end.strikes() + end.personalConcessions() == 0;
    }

    /** The chance of a round's result, where the players' Advance and Defense lead by so much before the dice. */
    private static double chance(int advance, int defense, ConflictResult result) {
        int ways = 0;
        for (int ours = -5; ours <= 5; ours++) {
            for (int theirs = -5; theirs <= 5; theirs++) {
                int attack = Integer.signum(ours + advance);
                int sum = attack + Integer.signum(theirs - defense);
                ConflictResult seen = sum > 0 ? PUSH : sum < 0 ? DRAW : attack > 0 ? WIN : ConflictResult.LOSS;
                ways += seen == result ? (6 - Math.abs(ours)) * (6 - Math.abs(theirs)) : 0;
            }
        }
        return ways / 1296.0;
    }

    /** The chance of winning before anything but Draws. */
    private static double outright(int advance, int defense) {
        return chance(advance, defense, WIN) / (1 - chance(advance, defense, DRAW));
    }

    /** Solves it, and sees that playing the solution gives its chance. */
    private static double solved(TeamConflict game, Predicate<ConflictOutcome> goal) {
        ConflictSolution best = game.solve(goal);
        assertThat(game.forecast(best.policy()).chanceOf(goal)).isCloseTo(best.chance(), within(1e-4));
        return best.chance();
    }

    @Test
    void toWinUnhurtALonePlayerBlocksThroughEveryDraw() {
        TeamConflict game = TeamConflict.between(BO, FOE);
        ConflictSolution best = game.solve(SmallSolutionsTest::isUnhurtWin);
        assertThat(best.chance()).isCloseTo(outright(-1, 1), within(1e-4)).isGreaterThan(outright(1, -1));
        assertThat(best.planFor(game)).containsExactly(BLOCK);
        assertThat(best).hasToString(String.format(Locale.ROOT, "~%.2f%% at best play", 100 * outright(-1, 1)));
        assertThatThrownBy(() -> best.planFor(new Scene(BO, FOE).act(BLOCK).game()))
                .hasMessageContaining("does not wait for actions");
    }

    @Test
    void aCleanWinMatchesPlainValueIteration() {
        // By Strikes, and by whether Take One for the Team is spent. Nothing clears a Strike, so 3 is failure.
        double[][] value = new double[5][3];
        int[][] actions = {{1, -1, 0, 0}, {-1, 1, 0, 0}, {2, -1, 1, 0}, {-1, 2, 0, 1}};
        for (int sweep = 0; sweep < 30; sweep++) {
            for (int state = 5; state >= 0; state--) {
                for (int[] action : actions) {
                    int strikes = state / 2 + action[2];
                    int spent = state % 2 + action[3];
                    double sum = (strikes <= 2 && spent < 2 ? chance(action[0], action[1], WIN) : 0)
                            + chance(action[0], action[1], PUSH) * value[strikes + 1][spent]
                            + chance(action[0], action[1], DRAW) * value[strikes][spent];
                    value[state / 2][state % 2] = Math.max(value[state / 2][state % 2], sum);
                }
            }
        }
        assertThat(TeamConflict.between(BO, FOE).solve().chance()).isCloseTo(value[0][0], within(1e-4));
    }

    /** Backwards from a round too late to matter, where each round adds 1 to the players' Advance. */
    private static double whileGrowing(int defenseScore) {
        double value = 0;
        for (int grown = 40; grown >= 0; grown--) {
            double best = 0;
            for (int[] action : new int[][] {{0, 2}, {3, 0}}) {
                int lead = action[0] + grown - defenseScore;
                best = Math.max(
                        best,
                        chance(lead, action[1], WIN)
                                + (chance(lead, action[1], PUSH) + chance(lead, action[1], DRAW)) * value);
            }
            value = best;
        }
        return value;
    }

    @Test
    void growthIsFollowedForAsLongAsItMatters() {
        assertThat(TeamConflict.between(BO.plusTraits(INCREASING_POWER.irremovable()), NOBODY)
                        .solve(end -> end.isWin() && end.personalConcessions() == 0)
                        .chance())
                .isCloseTo(whileGrowing(0), within(1e-4));
    }

    @Test
    void aLeadThatTakesManyRoundsToOutgrowIsOutgrown() {
        assertThat(TeamConflict.between(BO.plusTraits(INCREASING_POWER.irremovable()), NOBODY.withScores(0, 14))
                        .solve(end -> end.isWin() && end.personalConcessions() == 0)
                        .chance())
                .isCloseTo(whileGrowing(14), within(1e-4));
    }

    @Test
    void inOneRoundTheBestPlanIsTheBestOfAllActions() {
        TeamConflict game = TeamConflict.between(ANN, NOBODY.withScores(0, 3), ONE_ROUND);
        // Targeted Effort turns each Draw into a lead of one Strike, which Progress with the same bonus does not.
        ConflictSolution best = game.solve(ConflictOutcome::isWin);
        assertThat(best.chance()).isCloseTo(chance(-1, 0, WIN) + chance(-1, 0, DRAW), within(1e-9));
        assertThat(best.planFor(game)).containsExactly(TARGETED_EFFORT);
    }

    @Test
    void theOppositionPutsItsEarlyPointWhereItHurtsMostAndThePlayersAnswer() {
        TeamConflict game = TeamConflict.between(
                BO.plusTraits(VERSATILITY.irremovable()),
                NOBODY.withScores(2, 0).plusTraits(VERSATILITY.irremovable()),
                ONE_ROUND);
        double best = 0;
        for (int advance : new int[] {2, 0}) {
            double worst = 1;
            for (int theirs = 0; theirs < 2; theirs++) {
                worst = Math.min(
                        worst,
                        Math.max(
                                chance(advance - theirs + 1, theirs - advance - 1, WIN),
                                chance(advance - theirs, theirs - advance, WIN)));
            }
            best = Math.max(best, worst);
        }
        assertThat(solved(game, SmallSolutionsTest::isUnhurtWin)).isCloseTo(best, within(1e-9));
    }

    @Test
    void aLatePointGoesWhereTheDiceCallForIt() {
        // It turns a tie in one comparison into a win, if the other is won already.
        TeamConflict game = TeamConflict.between(BO.plusTraits(SUPERIOR_VERSATILITY.irremovable()), FOE, ONE_ROUND);
        assertThat(game.solve(SmallSolutionsTest::isUnhurtWin).chance())
                .isCloseTo(chance(2, -1, WIN) + chance(1, 0, WIN) - chance(1, -1, WIN), within(1e-9));
    }

    @Test
    void theOppositionsLatePointSpoilsEveryWinByOne() {
        TeamConflict game = TeamConflict.between(
                BO, NOBODY.withScores(0, 1).plusTraits(SUPERIOR_VERSATILITY.irremovable()), ONE_ROUND);
        assertThat(game.solve(SmallSolutionsTest::isUnhurtWin).chance()).isCloseTo(chance(0, -1, WIN), within(1e-9));
    }

    @Test
    void theChanceFromAPlanThatIsPartlyMadeIsThatOfItsBestEnd() {
        Scene pair = new Scene(
                ConflictSide.ofMembers(ConflictMember.unskilled("Al"), ConflictMember.unskilled("Bo")),
                NOBODY.withScores(0, 4),
                ONE_ROUND);
        ConflictSolution best = pair.game().solve(SmallSolutionsTest::isUnhurtWin);
        assertThat(best.chance()).isCloseTo(chance(0, 0, WIN), within(1e-9));
        assertThat(best.planFor(pair.game())).containsExactly(PROGRESS, PROGRESS);
        assertThat(best.chanceFrom(pair.act(BLOCK).game()).orElseThrow()).isCloseTo(chance(-2, 2, WIN), within(1e-9));
        assertThat(best.planFor(pair.game())).containsExactly(BLOCK, PROGRESS);
        assertThat(best.chanceFrom(pair.act(PASS).game()).orElseThrow()).isCloseTo(chance(-4, 2, WIN), within(1e-9));
    }

    @Test
    void eachMemberGetsTheirOwnPartOfThePlanAndNoneIfWithdrawn() {
        Scene trio = new Scene(
                        ConflictSide.ofMembers(
                                ConflictMember.skilled("Ann"),
                                ConflictMember.unskilled("Bo"),
                                ConflictMember.unskilled("Cy")),
                        NOBODY.withScores(0, 9),
                        ONE_ROUND)
                .apply(new ConflictCommands.Withdraw("Cy"));
        assertThat(trio.game()
                        .solve(end -> end.isWin()
                                && end.opponentStrikes() == 1
                                && end.strikes() + end.personalConcessions() == 0)
                        .planFor(trio.game()))
                .hasSize(2)
                .startsWith(TARGETED_EFFORT);
    }

    @Test
    void aScoutedDieIsPlayedAgainst() {
        Scene scene = new Scene(
                BO, NOBODY, ONE_ROUND.withTimeToPrepare().withPreparations(List.of(ConflictPreparations.SCOUT)));
        ConflictSolution best = scene.game().solve(SmallSolutionsTest::isUnhurtWin);
        // Against a 6 and a 1, Block needs 5 or 6 for Defense and anything but 1 for Advance.
        TeamConflict seen = scene.choose("scout").roll(6, 6).roll(6, 1).game();
        assertThat(best.planFor(seen)).containsExactly(BLOCK);
        assertThat(best.chanceFrom(seen).orElseThrow()).isCloseTo(2 * 5 / 36.0, within(1e-9));
    }

    @Test
    void evenASmallSolutionIsHeldToItsLimits() {
        TeamConflict game = TeamConflict.between(BO, FOE);
        assertThatThrownBy(() -> game.solve(
                        SmallSolutionsTest::isUnhurtWin, Limits.standard().withOddsWork(1_000)))
                .hasMessageContaining("withOddsWork");
        assertThatThrownBy(() -> game.solve(
                        SmallSolutionsTest::isUnhurtWin, Limits.standard().withOddsMemory(50)))
                .hasMessageContaining("withOddsMemory");
        assertThatThrownBy(() ->
                        game.forecast(game.defaultPolicy(), Limits.standard().withOddsWork(10_000)))
                .hasMessageContaining("withOddsWork");
    }
}
