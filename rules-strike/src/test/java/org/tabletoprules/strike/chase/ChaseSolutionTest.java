package org.tabletoprules.strike.chase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Probability;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.strike.skill.SkillRoll;

class ChaseSolutionTest {
    private static final SkillRoll SKILLED = SkillRoll.skilled();
    private static final Chase BASIC = Chase.between(SKILLED, SKILLED);

    @ParameterizedTest
    @CsvSource({"CLOSE,0.329698", "MEDIUM,0.474597", "FAR,0.619496"})
    void twoSkilledSidesMatchIndependentFigures(ChaseRange range, double chance) {
        assertThat(Chase.between(SKILLED, SKILLED, ChaseRules.standard().withStartingRange(range))
                        .solve()
                        .runnersChance())
                .isCloseTo(chance, within(1e-6));
    }

    @Test
    void neitherSideGainsByLeavingItsStrategy() {
        ChaseSolution best = BASIC.solve();
        assertThat(best.runnersStrategy()).hasSizeGreaterThan(1);
        assertThat(exactly(best.policy())).isCloseTo(best.runnersChance(), within(1e-6));
        for (ChaseAction action : List.of(ChaseAction.FLEE, ChaseAction.RISK)) {
            Policy<Chase> stubborn = best.policy().preferring(action.id());
            assertThat(exactly(best.policy().withSeat(Chase.RUNNERS, stubborn)))
                    .isLessThan(best.runnersChance() + 1e-6);
            assertThat(exactly(best.policy().withSeat(Chase.CHASERS, stubborn)))
                    .isGreaterThan(best.runnersChance() - 1e-6);
        }
    }

    @Test
    void thePolicyDrawsEachOptionAsOftenAsTheStrategySays() {
        ChaseSolution best = BASIC.solve();
        Map<String, Probability> drawn = best.policy()
                .choose(BASIC, BASIC.choices().get(1))
                .map(Answer::pick)
                .odds()
                .toMap();
        assertThat(drawn).hasSameSizeAs(best.chasersStrategy());
        best.chasersStrategy()
                .forEach((predictions, share) ->
                        assertThat(drawn.get(predictions.get(0)).doubleValue()).isCloseTo(share, within(1e-7)));
    }

    private static double exactly(Policy<Chase> policy) {
        return BASIC.playedBy(policy)
                .odds()
                .probabilityOf(Chase::runnersGotAway)
                .doubleValue();
    }

    static Stream<Chase> chases() {
        return Stream.of(
                BASIC,
                Chase.between(
                        SKILLED,
                        SkillRoll.unskilled(),
                        ChaseRules.standard().withDangerLevel(1).withRoundsToTrap(2)),
                Chase.between(
                        List.of(ChaseVehicle.of("Ann", SKILLED).superior()),
                        List.of(
                                ChaseVehicle.of(ChaseRider.of("Cop", SKILLED).withPeeks(1)),
                                ChaseVehicle.of("Van", SKILLED).withFirstRound(2)),
                        ChaseRules.standard()));
    }

    @ParameterizedTest
    @MethodSource("chases")
    void simulationAgrees(Chase chase) {
        ChaseSolution best = chase.solve();
        assertThat(Simulation.of(chase, best.policy())
                        .counting("away", Chase::runnersGotAway)
                        .run(1_000)
                        .estimate("away")
                        .value())
                .isCloseTo(best.runnersChance(), within(0.05));
    }

    @Test
    void whatCannotBeSolvedOffersSimulation() {
        assertThatThrownBy(() -> BASIC.solve(Limits.standard().withOddsWork(50_000)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("Simulation.of");
        assertThatThrownBy(() -> Chase.between(
                                SKILLED, SKILLED, ChaseRules.standard().atHighSpeed())
                        .solve())
                .hasMessageContaining("Simulation.of");
        assertThatThrownBy(() -> Chase.between(
                                SKILLED, SKILLED, ChaseRules.standard().withUsualObstacles())
                        .solve())
                .hasMessageContaining("Simulation.of");
    }

    @Test
    void solvingStopsWhenInterrupted() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(BASIC::solve).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
