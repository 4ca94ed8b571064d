package org.tabletoprules.core.solver.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.core.solver.Meter.ample;
import static org.tabletoprules.core.solver.Meter.assertCosts;
import static org.tabletoprules.core.solver.Meter.assertHolds;
import static org.tabletoprules.core.solver.Meter.costOf;
import static org.tabletoprules.core.solver.Tables.big;
import static org.tabletoprules.core.solver.Tables.chances;
import static org.tabletoprules.core.solver.Tables.masses;
import static org.tabletoprules.core.solver.Tables.poly;
import static org.tabletoprules.core.solver.Tables.weights;
import static org.tabletoprules.core.solver.Work.LOOKUP;
import static org.tabletoprules.core.solver.Work.productCost;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Meter;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** How loops are explored and solved, and what that costs. Negative states are ends. */
class StateGraphTest {
    private static final Weights<Integer> START = weights(1, -1, -1);

    private static StateGraph<Integer> explore(Function<Integer, Weights<Integer>> step, Work work) {
        return StateGraph.explore(0, state -> state < 0, step, work);
    }

    private static StateGraph<Integer> streak(Work work) {
        return explore(run -> weights(run + 1, -1), work);
    }

    private static StateGraph<Integer> untilHeads() {
        return explore(state -> weights(0, -1), ample());
    }

    /** From the start 1 in 3 go on to state 1, and from there 1 in 5 go to this state. */
    private static StateGraph<Integer> twoStepsTo(int last) {
        return explore(state -> state == 0 ? START : weights(last, -2, -2, -2, -2), ample());
    }

    @Test
    void theSearchStopsAtItsShareOfTheWorkOrWhenMemoryIsFull() {
        // A state costs 1,600 and its 2 exits 160, so the 18th passes 30% of the budget. It finds 1 more, and the end.
        Meter meter = Meter.ofSteps(100_000);
        assertThat(streak(meter).size()).isEqualTo(18 + 2);
        assertThat(meter.spent()).isEqualTo(18 * 1_760);
        // After 5 states there are 7 known, of 4 entries each, and 10 exits of half an entry.
        assertThat(streak(Meter.ofBytes(33 * 80)).size()).isEqualTo(6 + 2);
        assertThat(streak(Meter.ofBytes(33 * 80 - 1)).size()).isEqualTo(5 + 2);
        assertThatThrownBy(() -> explore(state -> weights(state + 1), Meter.ofBytes(9 * 80)))
                .hasMessage("no end in 3");
        assertThatThrownBy(() -> StateGraph.exploreAll(
                        0, state -> state == 9, state -> weights(state + 1), Meter.ofBytes(9 * 80)))
                .hasMessage("memory");
    }

    @Test
    void aStepIsKeptInLowestTerms() {
        StateGraph.Exits exits =
                explore(state -> weights(-1, -1, -2, -2, -2, -2), ample()).exits(0);
        assertThat(exits.weights()).containsExactly(big(1), big(2));
        assertThat(exits.denominator()).isEqualTo(3);
    }

    @Test
    void chancePaysForEachExitAndToCatchUpWithLaterLevels() {
        StateGraph<Integer> graph = twoStepsTo(-1);
        Consumer<Work> solve =
                work -> assertThat(graph.endings(work).asMap()).isEqualTo(Map.of(-1, big(11), -2, big(4)));
        double exits = 4 * productCost(1, 2) + 4 * productCost(1, 3);
        assertCosts(4 * 2 * LOOKUP + exits + productCost(1, 3) + productCost(2, 3), solve);
        assertHolds(2, 4, solve);
    }

    @Test
    void aCycleIsSolvedForItsHubAlone() {
        StateGraph<Integer> graph = twoStepsTo(0);
        Components components = new Components(graph, ample());
        assertThat(IntStream.range(0, 4).filter(components::isHub)).containsExactly(0);
        // The start is visited 15/14 times and state 1 a third as often; their steps are in thirds and fifths.
        Consumer<Work> solve =
                work -> assertThat(new Cycles(components, new int[] {0, 1}, List.of(big(1), big(0)), work).solve(graph))
                        .isEqualTo(new LinearSystem.Solution(List.of(big(5), big(1)), big(14)));
        double entries = 2 * (4 * LOOKUP + 2 * 20);
        double equation = costOf(work -> LinearSystem.solve(new Polynomial[] {poly(0, 14, 5)}, work));
        assertCosts(
                entries + 2 * 3 * productCost(1, 1) + equation + 2 * (productCost(3, 1) + 2 * productCost(3, 3)),
                solve);
        assertHolds(3, 3, solve);
    }

    @Test
    void equationsAreSolvedInWholeNumbers() {
        // 4a - b = 2 and -2a + 5b = 8, so a = 1 and b = 2, and the determinant is 18.
        Consumer<Work> solve =
                work -> assertThat(LinearSystem.solve(new Polynomial[] {poly(0, 4, -1, 2), poly(0, -2, 5, 8)}, work))
                        .isEqualTo(new LinearSystem.Solution(List.of(big(18), big(36)), big(18)));
        assertCosts((9 + 18) * productCost(3, 3) + (6 + 5) * productCost(6, 5) + 6 * productCost(3, 5), solve);
        assertHolds(5, 6, solve);
        // The unknowns are 1, 2 and 3, and the determinant is 4 * 29 - 13 - 7 = 96.
        assertThat(LinearSystem.solve(
                                new Polynomial[] {poly(0, 4, -1, -1, -1), poly(0, -2, 5, -1, 5), poly(0, -1, -1, 6, 15)
                                },
                                ample())
                        .numerators())
                .containsExactly(big(96), big(2 * 96), big(3 * 96));
    }

    @Test
    void aTrialFindsWhenALoopIsAllButSureToHaveEnded() {
        StateGraph<Integer> graph = untilHeads();
        double step = 3 * 3 * LOOKUP;
        assertCosts(
                2 * 2 * LOOKUP + 48 * step,
                work -> assertThat(Walk.stepsUntilSure(graph, work)).isEqualTo(48));
        // It may start its last step only within a tenth of the budget.
        assertThat(Walk.stepsUntilSure(graph, Meter.ofSteps(340_000))).isEqualTo(48);
        assertThatThrownBy(() -> Walk.stepsUntilSure(graph, Meter.ofSteps(337_000)))
                .hasMessage("no end in 2");
    }

    @Test
    void aPartlyExploredLoopIsFollowedOnlyIfLittleGoesMissing() {
        Weights<Integer> ends = streak(Meter.ofBytes(30_000)).endings(ample());
        assertThat(BigFraction.of(ends.missing(), ends.denominator())).isEqualTo(BigFraction.of(1, 1L << 48));
        StateGraph<Integer> shallow = streak(Meter.ofBytes(33 * 80));
        assertThatThrownBy(() -> shallow.endings(ample())).hasMessage("no end in 8");
        assertThatThrownBy(() -> Laws.length(shallow, ample())).hasMessage("no end in 8");
    }

    @Test
    void aWalkPaysForEachStepAndToRescaleWhatHasEnded() {
        StateGraph<Integer> graph = untilHeads();
        double first = 2 * (LOOKUP + productCost(1, 2)) + 4 * productCost(1, 2);
        double second = 2 * (LOOKUP + productCost(1, 2)) + 5 * productCost(2, 2);
        Law length = Laws.length(graph, ample());
        assertCosts(
                first + second + 2 * 2 * productCost(1.5, 1.5),
                work -> assertThat(chances(length.clamped(Span.upTo(3), work))).isEqualTo(chances(masses(1, 2, 1, 1))));
        assertHolds(9, 10, work -> length.clamped(Span.upTo(10), work));
    }

    @Test
    void theLengthOfALoopHasAnEndOnlyWithoutCycles() {
        assertThat(Laws.length(twoStepsTo(-1), ample()).span()).isEqualTo(new Span(1, 2));
        assertThat(Laws.length(twoStepsTo(0), ample()).span()).isEqualTo(Span.from(1));
    }

    @Test
    void theStatesOfARoundAreTakenInTheOrderThatChanceFlowsThroughThem() {
        // The start leads to 1 and 2, but 2 also leads to 1, which starts the round again or ends it.
        List<Weights<Integer>> steps = List.of(weights(1, 2), weights(0, -1), weights(1, -2));
        StateGraph<Integer> graph = explore(steps::get, ample());
        assertThat(new Components(graph, ample()).inOrderOfFlow(new int[] {0, 1, 2}))
                .containsExactly(0, 2, 1);
        // A round ends at -1 with chance 3/8, and at -2 with 2/8.
        assertThat(chances(Masses.of(graph.endings(ample()), Integer::longValue, ample())))
                .isEqualTo(chances(masses(-2, 2, 3)));
        assertThatThrownBy(() -> explore(state -> weights(1 - state), ample()).endings(ample()))
                .hasMessage("endless from 0");
    }
}
