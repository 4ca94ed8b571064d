package org.tabletoprules.strike.conflict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.report.Tuning;

class ConflictTunerTest {
    private static final TeamConflict ALONE = TeamConflict.between(
            ConflictSide.ofSkilled(1), ConflictSide.ofScores(1, 1).renamed("The Lock"), ConflictRules.standard());
    private static final Policy<TeamConflict> PRESSING = ConflictPolicies.repeating(ConflictActions.PROGRESS);

    @Test
    void candidatesAreSolvedAtBestPlay() {
        Tuning<TeamConflict> tuned = ConflictTuner.of(ALONE).toChance(0.5);

        assertThat(tuned.aim()).endsWith("at best play");
        assertThat(tuned.candidates()).hasSize(3).doesNotHaveDuplicates().allSatisfy(each -> {
            assertThat(each.value().solve().chance()).isEqualTo(each.chance()).isCloseTo(0.5, within(0.03));
            assertThat(each.estimate()).isEmpty();
            assertThat(each.description()).startsWith("The Lock (");
        });
    }

    @Test
    void underAPolicyTheExactForecastAgrees() {
        Tuning<TeamConflict> tuned = ConflictTuner.of(ALONE)
                .withPolicy(PRESSING)
                .forGoal(ConflictOutcome::isWin)
                .toChance(0.4);

        assertThat(tuned.aim()).endsWith("under repeating Progress");
        assertThat(tuned.best().forecast(PRESSING).chanceOf(ConflictResult.WIN)).isCloseTo(0.4, within(0.03));
    }

    @Test
    void whatCannotBeSolvedIsSimulatedAndSaidToBe() {
        Tuning<TeamConflict> tuned = ConflictTuner.of(ALONE)
                .withLimits(Limits.standard().withOddsWork(10))
                .forGoal(outcome -> false)
                .toChance(0.5);

        assertThat(tuned.aim()).endsWith("under " + ALONE.defaultPolicy());
        assertThat(tuned.notes()).singleElement().asString().contains("too much work");
        assertThat(tuned.isWithinReach()).isFalse();
    }
}
