package org.tabletoprules.core.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.core.Dice.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.core.game.SimulationProgress;

class ChanceSearchTest {
    private static final Dice THOUSANDTHS = dice("d1000");
    private static final List<Integer> RUNGS = IntStream.range(0, 80).boxed().toList();

    private static ChanceSearch<Integer> simulating(
            double target, IntToDoubleFunction chance, SimulationProgress progress) {
        return ChanceSearch.simulating(
                target,
                rung -> Simulation.of(THOUSANDTHS.map(face -> face <= 1_000 * chance.applyAsDouble(rung)))
                        .withThreads(1),
                result -> result.rateOf(true).value(),
                3_000,
                progress);
    }

    private static ChanceSearch<Integer> simulating(double target, IntToDoubleFunction chance) {
        return simulating(target, chance, (done, runs) -> {});
    }

    @Test
    void aNoisyLadderIsClimbedToWithinThreePoints() {
        IntToDoubleFunction chance = rung -> 1 / (1 + Math.exp((rung - 45) / 14.0));
        for (int percent = 20; percent < 95; percent += 5) {
            ChanceSearch<Integer> search = simulating(percent / 100.0, chance);

            assertThat(100 * chance.applyAsDouble(search.along(RUNGS, 10, 3_000).value()))
                    .isCloseTo(percent, within(3.0));
            assertThat(search.spent()).isLessThanOrEqualTo(3_000);
        }
    }

    @Test
    void aTargetPastTheEndOrInAGapIsMissedCheaply() {
        ChanceSearch<Integer> pastTheEnd = simulating(0.3, rung -> 0.95 - rung / 400.0);
        ChanceSearch<Integer> inAGap = simulating(0.5, rung -> rung < 30 ? 0.9 : 0.15);
        ChanceSearch.Found<Integer> last = pastTheEnd.along(RUNGS, 10, 3_000);

        assertThat(last.value()).isEqualTo(79);
        assertThat(pastTheEnd.isNear(last)).isFalse();
        assertThat(inAGap.isNear(inAGap.along(RUNGS, 10, 3_000))).isFalse();
        assertThat(pastTheEnd.spent() + inAGap.spent()).isLessThan(1_500);
    }

    @Test
    void anExactLadderGivesItsNearestRungFromAFewSolutions() {
        List<Integer> solved = new ArrayList<>();
        ChanceSearch<Integer> search = ChanceSearch.solving(0.3, rung -> {
            solved.add(rung);
            return Math.pow(0.9, rung);
        });

        // 0.9^11 is 0.314, and 0.9^12 is 0.282.
        assertThat(search.along(RUNGS, 0, 1).value()).isEqualTo(11);
        assertThat(solved).doesNotHaveDuplicates().hasSizeLessThan(10);
    }

    @Test
    void progressRisesOnceToItsEnd() {
        List<Long> reports = new ArrayList<>();
        ChanceSearch<Integer> search = simulating(0.5, rung -> 1 - rung / 80.0, (done, runs) -> reports.add(done));
        search.along(RUNGS, 0, 2_000);
        search.afresh(Simulation.of(THOUSANDTHS), 1_000);
        search.finish();

        assertThat(reports)
                .isSorted()
                .hasSizeGreaterThan(10)
                .containsOnlyOnce(3_000L)
                .endsWith(3_000L);
    }
}
