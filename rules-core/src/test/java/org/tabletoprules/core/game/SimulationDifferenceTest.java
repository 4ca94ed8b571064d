package org.tabletoprules.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.core.Dice.dice;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimulationDifferenceTest {
    private static Simulation<Integer> hits(String roll) {
        return Simulation.of(dice(roll)).counting("hit", total -> total >= 11).averaging("total", total -> total);
    }

    @Test
    void itIsTheDifferenceOfTheSeparateResultsWithATighterInterval() {
        Estimate better = hits("d20+1").run(2_000).estimate("hit");
        Estimate plain = hits("d20").run(2_000).estimate("hit");
        SimulationResult paired = hits("d20+1").minus(hits("d20")).run(2_000);
        Estimate gain = paired.estimate("hit");

        assertThat(gain.value()).isCloseTo(better.value() - plain.value(), within(1e-12));
        // Only a 10 tells them apart: 1.96 * sqrt(0.05 * 0.95 / 2000) either way, against 0.031 for separate runs.
        assertThat((gain.high() - gain.low()) / 2).isCloseTo(0.0096, within(0.001));
        assertThat(paired.estimate("total")).hasToString("+1.00 (+1.00 to +1.00)");
    }

    @Test
    void theIntervalsHoldTheTruthNineteenTimesInTwenty() {
        // The better of 2d20 hits 75% of the time and averages 13.825.
        Simulation<Integer> loss = hits("d20").minus(hits("2d20kh1")).withThreads(1);
        var results = IntStream.range(0, 200)
                .mapToObj(study -> loss.withFirstSeed(100L * study).run(100))
                .toList();

        assertThat(results.stream().filter(each -> each.estimate("hit").contains(-0.25)))
                .hasSizeBetween(180, 198);
        assertThat(results.stream().filter(each -> each.estimate("total").contains(-3.325)))
                .hasSizeBetween(180, 198);
    }

    @Test
    void runsThatAllAgreeLeaveSomeDoubt() {
        // 1.96 * sqrt(2) / 100
        assertThat(hits("d20").minus(hits("d20")).run(98).estimate("hit")).hasToString("+0.0 points (-2.8 to +2.8)");
    }

    @Test
    void measuresAddedLaterAndEndingsAreOfBothSides() {
        Simulation<Integer> both = Simulation.of(dice("2")).minus(Simulation.of(dice("5")));

        assertThat(both.averaging("total", total -> total)
                        .run(5)
                        .estimate("total")
                        .value())
                .isEqualTo(-3);
        assertThat(both.run(5).rateOf(2).value()).isEqualTo(1);
        assertThat(both.run(5).rateOf(5).value()).isEqualTo(-1);
    }

    @Test
    void unlikeThingsAreRefused() {
        Simulation<Integer> difference = hits("d20").minus(hits("d12"));

        assertThatThrownBy(() -> hits("d20").minus(Simulation.of(dice("d20"))))
                .hasMessageContaining("measure different things");
        assertThatThrownBy(() -> difference.minus(hits("d8"))).hasMessageContaining("a difference already");
        assertThatThrownBy(() ->
                        difference.run(5).plus(hits("d20").withFirstSeed(5).run(5)))
                .hasMessageContaining("measure different things");
    }
}
