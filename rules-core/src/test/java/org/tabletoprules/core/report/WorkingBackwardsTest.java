package org.tabletoprules.core.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.core.Dice.dice;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.OutcomeTable;

class WorkingBackwardsTest {
    @Test
    void theClosestTargetNumberIsExact() {
        ClosestValue<Integer> found =
                Sweep.ofRange("TN", 1, 20).closestTo(0.31, tn -> dice("d20").map(face -> face >= tn));

        assertThat(found).hasToString("15: 30.00%");
        assertThat(Sweep.ofRange("TN", 1, 5).closestTo(0.31, tn -> dice("d20").map(face -> face >= tn)))
                .hasToString("5: 80.00%; no value tried reaches the target");
    }

    @Test
    void whatCannotBeSolvedIsSimulated() {
        ClosestValue<Integer> found = Sweep.ofRange("tenths", 1, 9)
                .closestTo(0.7, tenths -> dice("d1000000000").map(face -> face <= tenths * 100_000_000));

        assertThat(found.value()).isEqualTo(7);
        assertThat(found.estimate().orElseThrow().contains(0.7)).isTrue();
    }

    @Test
    void runsGoToTheValuesNearTheAnswer() {
        Multiset<Integer> runs = ConcurrentHashMultiset.create();
        ClosestValue<Integer> found = Sweep.ofRange("twentieths", 1, 19)
                .closestTo(
                        0.7,
                        share -> dice("d1000000000").map(face -> {
                            runs.add(share);
                            return face <= share * 50_000_000;
                        }));

        assertThat(found.value()).isEqualTo(14);
        assertThat(runs.count(14)).isEqualTo(2 * 3_200);
        assertThat(runs.count(5)).isLessThan(100);
    }

    @Test
    void aFewLuckyRunsDoNotPutATargetWithinReach() {
        assertThat(Sweep.ofRange("percent", 90, 97)
                        .closestTo(0.995, percent -> dice("d1000000000").map(face -> face <= percent * 10_000_000))
                        .isWithinReach())
                .isFalse();
    }

    @Test
    void aTableIsFittedToShares() {
        // 36 of 144 throws of 2d12 are 9 or less, and 36 are 17 or more.
        assertThat(OutcomeTable.fit(dice("2d12+1"), List.of("miss", "weak", "strong"), List.of(0.25, 0.5, 0.25)))
                .isEqualTo(OutcomeTable.startingWith("miss").from(11, "weak").from(18, "strong"));
        assertThat(OutcomeTable.fit(dice("d3"), List.of("a", "b", "c"), List.of(0.98, 0.01, 0.01)))
                .isEqualTo(OutcomeTable.startingWith("a").from(2, "b").from(3, "c"));
        assertThatThrownBy(() -> OutcomeTable.fit(dice("d6"), List.of("a", "b"), List.of(25.0, 75.0)))
                .hasMessageContaining("add up to 1");
    }
}
