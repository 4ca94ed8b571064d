package org.tabletoprules.core.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.core.Dice.dice;
import static org.tabletoprules.core.testing.Equality.assertDistinctValues;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.testing.Screen;

class SimulationTest {
    private static final Simulation<Duel> DUELS = Simulation.of(Duel.of(3, 1), Policy.random())
            .averaging("health left", duel -> duel.state.defender().health())
            .totalling("wounds", Duel.Wounded.class, wound -> wound.target().name(), wound -> 1);

    @Test
    void agreesWithTheExactOdds() {
        Odds<Duel> exact = Duel.of(3, 1).playedBy(Policy.random()).odds();
        SimulationResult result = DUELS.run(10_000);

        assertThat(result.rateOf("Red wins").value())
                .isCloseTo(exact.probabilityOf(duel -> duel.state.side() == 1).doubleValue(), within(0.02));
        assertThat(result.estimate("Health Left").value())
                .isCloseTo(
                        exact.mapToInt(duel -> duel.state.defender().health())
                                .mean()
                                .doubleValue(),
                        within(0.03));
        assertThat(result.estimates("wounds").values().stream()
                        .mapToDouble(Estimate::value)
                        .sum())
                .isCloseTo(6 - result.estimate("health left").value(), within(1e-9));
    }

    @Test
    void doesNotDependOnThreads() {
        assertThat(DUELS.withThreads(7).run(500)).isEqualTo(DUELS.withThreads(1).run(500));
    }

    @Test
    void rangesOfSeedsAddUp() {
        SimulationResult first = DUELS.run(200);

        assertThat(DUELS.withFirstSeed(200).run(300).plus(first))
                .isEqualTo(DUELS.run(500))
                .isNotEqualTo(first);
        assertThatThrownBy(() -> first.plus(DUELS.withFirstSeed(199).run(5))).hasMessageContaining("[199..200)");
        assertThatThrownBy(() ->
                        first.plus(Simulation.of(dice("d6")).withFirstSeed(200).run(1)))
                .hasMessageContaining("different things");
    }

    @Property(tries = 20)
    void aRunIsTheSeededPlaythrough(@ForAll int seed) {
        Duel last = Playthrough.seeded(Duel.of(3, 1), seed)
                .playedBy(Policy.random())
                .game();

        assertThat(DUELS.counting("same", last::equals)
                        .withFirstSeed(seed)
                        .run(1)
                        .estimate("same")
                        .value())
                .isEqualTo(1);
    }

    @Test
    void intervalsFollowTheTextbookFormulas() {
        // Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263, and up to 0.1611 for 0 of 20.
        assertThat(Estimate.ofRate(81, 263)).hasToString("30.8% (25.5% to 36.6%)");
        assertThat(Estimate.ofRate(0, 20)).hasToString("0.0% (0.0% to 16.1%)");
        // 1, 2, 3, 4, 5: the standard error is the root of 2.5 / 5.
        assertThat(Estimate.ofMean(BigInteger.valueOf(15), BigInteger.valueOf(55), 5, false))
                .hasToString("3.00 (1.61 to 4.39)");
    }

    @Test
    void aboutNineteenIntervalsInTwentyHoldTheTruth() {
        Simulation<Integer> sixes = Simulation.of(dice("d6")).withThreads(1);

        assertThat(IntStream.range(0, 200)
                        .filter(i ->
                                sixes.withFirstSeed(300L * i).run(300).rateOf(6).contains(1.0 / 6))
                        .count())
                .isBetween(180L, 198L);
    }

    @Test
    void hugeAmountsDoNotOverflow() {
        Estimate mean = Simulation.of(Roll.constant(Integer.MIN_VALUE))
                .averaging("low", low -> low)
                .run(100)
                .estimate("low");

        assertThat(List.of(mean.low(), mean.high())).containsOnly((double) Integer.MIN_VALUE);
    }

    @Test
    void buildsNoEventThatNobodyReads() {
        List<Class<?>> built = new ArrayList<>();
        Simulation.Run<Duel> run = DUELS.eachRun();
        run.from(1, new EventSink(Duel.Wounded.class::equals, event -> built.add(event.getClass())), Limits.standard());

        assertThat(built).containsOnly(Duel.Wounded.class);
    }

    @Test
    void reportsProgressUpToTheEnd() {
        List<Long> reports = new ArrayList<>();
        DUELS.withProgress((done, runs) -> reports.add(done)).run(50);

        assertThat(reports).isSorted().endsWith(50L);
    }

    @Test
    void theBarRedrawsOneLineAndIsWiped() {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        SimulationProgress bar = SimulationProgress.bar(new PrintStream(screen, false, UTF_8));
        bar.report(500, 1_000);
        bar.report(1_000, 1_000);

        assertThat(screen.toString(UTF_8)).matches("\r\\[#{15} {15}] 500 of 1,000 runs\r {50,}\r");
    }

    @Test
    void stopsWhenInterrupted() {
        Simulation<Duel> interrupting =
                DUELS.withProgress((done, runs) -> Thread.currentThread().interrupt());

        assertThatThrownBy(() -> interrupting.run(1L << 50)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aFailureNamesItsFirstSeed() {
        assertThatThrownBy(() -> DUELS.withLimits(Limits.standard().withLoopSteps(2))
                        .withFirstSeed(40)
                        .run(100))
                .isInstanceOf(LimitException.class)
                .hasMessageStartingWith("in the run with seed 40, a game has not ended after 2 steps");
    }

    @Test
    void badRequestsAreRefused() {
        assertThatThrownBy(() -> DUELS.run(0)).hasMessageContaining("at least 1 run");
        assertThatThrownBy(() -> DUELS.withThreads(0)).hasMessageContaining("got 0");
        assertThatThrownBy(() -> DUELS.counting("wounds", duel -> true)).hasMessageContaining("already measures");
        assertThatThrownBy(() -> DUELS.run(1).estimate("wonds")).hasMessageContaining("did you mean wounds?");
        assertThatThrownBy(() -> Simulation.of(dice("d1000000")).run(30_000)).hasMessageContaining("different results");
    }

    private static final Simulation<Duel> ONE_HIT =
            Simulation.of(Duel.of(1, 0), Policy.random()).withThreads(1);

    @Test
    void eventsAreTotalledByKeyAndEveryEstimateIsListed() {
        SimulationResult result = Simulation.of(Pennies.to(2), Policy.firstOption())
                .withThreads(1)
                .averaging("odd", game -> game.state.odd())
                .totalling(
                        "points",
                        Pennies.Revealed.class,
                        shown -> shown.scorer().name(),
                        shown -> 3)
                .run(4);
        // Wilson's lower end for 4 hits in 4 runs is 4 / (4 + 1.96^2).
        assertThat(result).hasToString("""
                4 runs, with 95% confidence intervals
                  Even wins     100.0% (51.0% to 100.0%)
                  odd           0.00 (0.00 to 0.00)
                  points: Even  6.00 (6.00 to 6.00)""");
        assertThat(Screen.after(result::print).strip()).isEqualTo(result.toTable());
        assertThat(result.rateOf("EVEN WINS").value()).isOne();
        assertThat(result.estimate("odd").contains(0)).isTrue();
    }

    @Test
    void resultsCompareBySeedsAndAddOnlyToTheSameMeasures() {
        assertDistinctValues(
                List.of(() -> ONE_HIT.run(1), () -> ONE_HIT.withFirstSeed(1).run(1)));
        assertThatThrownBy(() -> ONE_HIT.counting("a", duel -> true)
                        .run(1)
                        .plus(ONE_HIT.averaging("a", duel -> 1).withFirstSeed(1).run(1)))
                .hasMessageContaining("different things");
        assertThat(ONE_HIT).hasToString("a simulation that waits for run(n), measuring [ending]");
    }

    @Test
    void theLastShareOfSeedsStopsAtTheLastRun() {
        assertThat(Simulation.of(Roll.constant("a"))
                        .withThreads(1)
                        .run(201)
                        .rateOf("a")
                        .value())
                .isOne();
    }

    @Test
    void seedsThreadsAndStepsMayReachTheirLimits() {
        assertThat(ONE_HIT.withThreads(1_024)
                        .withFirstSeed(Long.MAX_VALUE - 1)
                        .run(1)
                        .runs())
                .isOne();
        assertThatThrownBy(() -> ONE_HIT.withFirstSeed(Long.MAX_VALUE).run(1)).hasMessageContaining("a seed for each");
        assertThatThrownBy(() -> ONE_HIT.withThreads(1_025)).hasMessageContaining("1 to 1024 threads");
    }

    @Test
    void aFailureKeepsItsKind() {
        Function<Runnable, Throwable> failure = fail -> catchThrowable(() -> ONE_HIT.counting("a", duel -> {
                    fail.run();
                    return true;
                })
                .run(1));
        assertThat(failure.apply(() -> Seat.of("")))
                .isExactlyInstanceOf(RulesException.class)
                .hasMessage("in the run with seed 0, a seat needs a name");
        assertThat(failure.apply(() -> List.of().iterator().remove()))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("seed 0");
        assertThat(failure.apply(() -> assertThat(1).isZero())).isInstanceOf(AssertionError.class);
    }
}
