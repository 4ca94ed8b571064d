package org.tabletoprules.strike.conflict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.strike.conflict.ConflictActions.PASS;
import static org.tabletoprules.strike.conflict.ConflictTraits.ABLATING;
import static org.tabletoprules.strike.conflict.ConflictTraits.AGGRESSIVE;
import static org.tabletoprules.strike.conflict.ConflictTraits.ATTRITION;
import static org.tabletoprules.strike.conflict.ConflictTraits.COSTLY;
import static org.tabletoprules.strike.conflict.ConflictTraits.INVULNERABILITY;
import static org.tabletoprules.strike.conflict.ConflictTraits.RECOVERY;
import static org.tabletoprules.strike.conflict.ConflictTraits.SUPERIOR_CRAFTY;
import static org.tabletoprules.strike.conflict.ConflictTraits.SUPERIOR_VERSATILITY;
import static org.tabletoprules.strike.conflict.ConflictTraits.VERSATILITY;
import static org.tabletoprules.strike.conflict.Scene.ANN;
import static org.tabletoprules.strike.conflict.Scene.NOBODY;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;

class ConflictSolverTest {
    private static final TeamConflict JOURNEY = TeamConflict.between(
            ConflictSide.ofSkilled(3), ConflictSide.ofScores(3, 3).plusTraits(ATTRITION, INVULNERABILITY));

    @Test
    void bestPlayMatchesAnIndependentFigureAndItsOwnSimulation() {
        ConflictSolution best = JOURNEY.solve();
        assertThat(best.chance()).isCloseTo(0.8922, within(1e-4));
        assertThat(cleanWins(JOURNEY, best, 1_000)).isCloseTo(best.chance(), within(0.03));

        TeamConflict strayed = Playthrough.of(JOURNEY).choose("Pass").game();
        assertThat(best.planFor(strayed)).hasSize(3).startsWith(PASS);
        assertThat(best.chanceFrom(strayed).orElseThrow()).isBetween(0.5, best.chance() - 0.001);
    }

    private static double cleanWins(TeamConflict conflict, ConflictSolution best, int runs) {
        return Simulation.of(conflict, best.policy())
                .counting("clean", last -> last.outcome().orElseThrow().isCleanWin())
                .run(runs)
                .estimate("clean")
                .value();
    }

    static Stream<TeamConflict> smallConflicts() {
        ConflictSide foe = ConflictSide.ofScores(1, 1);
        Standing bo = Standing.of("Bo").gain(StrikeConditions.WINDED);
        return Stream.of(
                TeamConflict.between(
                        ConflictSide.ofMembers(ConflictMember.unskilled("Bo").withStanding(bo)),
                        foe.plusTraits(VERSATILITY)),
                TeamConflict.between(
                        ConflictSide.ofMembers(ConflictMember.unskilled("Bo")).plusTraits(AGGRESSIVE),
                        foe.plusTraits(ABLATING, RECOVERY)),
                TeamConflict.between(
                        ANN,
                        foe.plusTraits(SUPERIOR_CRAFTY, COSTLY),
                        ConflictRules.standard().withRoundLimit(2)));
    }

    @ParameterizedTest
    @MethodSource("smallConflicts")
    void playingTheSolutionGivesItsChance(TeamConflict conflict) {
        ConflictSolution best = conflict.solve();
        assertThat(conflict.forecast(best.policy()).chanceOf(ConflictOutcome::isCleanWin))
                .isCloseTo(best.chance(), within(1e-4));
    }

    @Test
    void lateBonusesAndPreparationsAreSolved() {
        TeamConflict conflict = TeamConflict.between(
                ANN,
                ConflictSide.ofScores(1, 1).plusTraits(SUPERIOR_VERSATILITY),
                ConflictRules.standard().withTimeToPrepare().withPreparations(List.of(ConflictPreparations.STOCK_UP)));
        ConflictSolution best = conflict.solve();
        assertThat(cleanWins(conflict, best, 1_500)).isCloseTo(best.chance(), within(0.04));
    }

    @Test
    void theCallerGivesTheGoal() {
        assertThat(TeamConflict.between(ConflictSide.ofSkilled(3), ConflictSide.ofScores(3, 3))
                        .solve(ConflictOutcome::isWin)
                        .chance())
                .isCloseTo(1, within(1e-4));
        TeamConflict battered = new Scene(ANN, ConflictSide.ofScores(4, 4))
                .strikes("Players", 3)
                .round(1, 6, 1, 4)
                .game();
        ConflictSolution unhurt = battered.solve(outcome -> outcome.condition().isEmpty());
        assertThat(unhurt.chance()).isEqualTo(1);
        assertThat(Playthrough.seeded(battered, 1)
                        .playedBy(unhurt.policy())
                        .game()
                        .ending())
                .contains("conceded");
    }

    @Test
    void aSolutionPlaysOnAfterCommandsButRefusesAnotherConflict() {
        Scene scene = new Scene(ANN, ConflictSide.ofScores(1, 1));
        ConflictSolution best = scene.game().solve();
        scene.apply(new ConflictCommands.OpenGoal("Players", SecondaryGoal.of("Loot", SkillTask.of("Theft"))))
                .strikes("Players", 30);
        assertThat(best.chanceFrom(scene.game())).isEmpty();
        assertThat(Playthrough.seeded(scene.game(), 1)
                        .playedBy(best.policy())
                        .game()
                        .isOver())
                .isTrue();
        assertThatThrownBy(() -> best.planFor(JOURNEY)).hasMessageContaining("not the conflict that was solved");
    }

    @Test
    void whatCannotBeSolvedOffersSimulation() {
        Limits tight = Limits.standard().withOddsWork(100_000);
        assertThatThrownBy(() -> JOURNEY.solve(ConflictOutcome::isCleanWin, tight))
                .isInstanceOf(LimitException.class)
                .hasMessageContainingAll("withOddsWork", "Simulation.of");
        assertThatThrownBy(() -> JOURNEY.solve(
                        ConflictOutcome::isCleanWin, Limits.standard().withOddsMemory(1_000)))
                .hasMessageContaining("withOddsMemory");
        assertThatThrownBy(() -> JOURNEY.forecast(Policy.random(), tight)).isInstanceOf(LimitException.class);
        assertThatThrownBy(() -> TeamConflict.between(ANN, NOBODY.intelligent()).solve())
                .hasMessageContainingAll("fixed opposition", "Simulation.of");
    }

    @Test
    void solvingStopsWhenInterrupted() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(JOURNEY::solve).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
