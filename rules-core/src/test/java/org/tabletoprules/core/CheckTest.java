package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.Dice.dice;
import static org.tabletoprules.core.Expect.assertExactly;
import static org.tabletoprules.core.Expect.assertRefused;
import static org.tabletoprules.core.Expect.explained;
import static org.tabletoprules.core.Expect.rolled;

import com.google.common.collect.Range;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.solver.Span;

class CheckTest {
    private static final OutcomeTable<String> MOVE =
            OutcomeTable.startingWith("miss").from(7, "weak").from(10, "strong").succeedingOn("weak", "strong");

    @Test
    void aTableMapsRangesToOutcomes() {
        assertThat(IntStream.of(Integer.MIN_VALUE, 6, 7, 9, 10, Integer.MAX_VALUE)
                        .mapToObj(MOVE::outcomeOf))
                .containsExactly("miss", "miss", "weak", "weak", "strong", "strong");
        assertThat(MOVE.rows().keySet()).containsExactly(Range.atMost(6), Range.closed(7, 9), Range.atLeast(10));
        assertThat(MOVE).hasToString("<=6 miss, 7..9 weak, 10+ strong");
        assertThat(OutcomeTable.<String>builder()
                        .atLeast(10, "strong")
                        .atMost(6, "miss")
                        .between(7, 9, "weak")
                        .build()
                        .succeedingOn("strong", "weak"))
                .isEqualTo(MOVE)
                .hasSameHashCodeAs(MOVE);
    }

    @Test
    void aTableRefusesGapsOverlapsAndUnknownSuccesses() {
        assertRefused(
                () -> OutcomeTable.builder().atMost(6, "a").atLeast(9, "b").build(), "gap", "7..8");
        assertRefused(
                () -> OutcomeTable.builder().atMost(6, "a").exactly(6, "b").build(), "overlap");
        assertRefused(() -> MOVE.from(8, "odd"), "overlap");
        assertRefused(() -> OutcomeTable.builder().build(), "at least one row");
        assertRefused(() -> MOVE.succeedingOn("critical"), "critical", "no such outcome");
    }

    @Test
    void aCheckRefusesTotalsThatItsTableLacks() {
        OutcomeTable<String> closed = OutcomeTable.<String>builder()
                .between(1, 3, "low")
                .between(4, 6, "high")
                .build();
        assertExactly(Check.of(dice("d6"), closed).outcomes().exactly("low"), 1, 2);
        assertRefused(() -> Check.of(dice("d6!"), closed), "only has rows for 1..6");
        Check<String, ?> hidden = Check.of(dice("d8").mapToInt(n -> n), closed);
        assertRefused(hidden::outcomes, "no row for 7");
        assertRefused(() -> hidden.roll(Roller.typed(8)), "no row for 8");
        assertRefused(() -> Check.of(dice("d6"), closed).chance(), "succeedingOn");
    }

    @Test
    void aCheckRollsAndHasOdds() {
        Check<String, CheckResult<String>> move = Check.of(dice("2d6+1"), MOVE);
        assertThat(explained(move, 4, 3)).hasToString("2d6 [4, 3] + 1 = 8 => weak (8)");
        assertThat(move.outcomes()).hasToString("miss 5/18 (27.78%), weak 4/9 (44.44%), strong 5/18 (27.78%)");
        assertExactly(move.chance(), 13, 18);
        assertExactly(move.total().odds().mean(), 8, 1);
        assertThat(move).isEqualTo(Check.of(dice("2d6+1"), MOVE)).isNotEqualTo(Check.of(dice("2d6"), MOVE));
    }

    @Test
    void theOutcomeOfExplodingDiceComposesExactly() {
        Check<CheckOutcome, CheckResult<CheckOutcome>> check = dice("1k1").against(15);
        assertThat(rolled(check, 10, 10, 3).total()).isEqualTo(23);
        assertExactly(check.chance(), 6, 100);
        assertExactly(
                check.succeeds()
                        .combine(check.outcome(), (first, second) -> first && second == CheckOutcome.SUCCESS)
                        .odds()
                        .exactly(true),
                36,
                10_000);
    }

    @Test
    void aTargetAtTheEndOfIntStillWorks() {
        assertExactly(dice("2d6").against(Integer.MIN_VALUE).chance(), 1, 1);
        assertExactly(dice("2d6").against(Integer.MAX_VALUE).chance(), 0, 1);
    }

    @Test
    void aTableTellsApartOnlyTheTotalsAtItsBoundaries() {
        assertThat(MOVE.window()).isEqualTo(new Span(6, 10));
        assertThat(OutcomeTable.builder().between(1, 6, "a").build().window()).isEqualTo(new Span(0, 7));
        assertRefused(() -> MOVE.from(10, "odd"), "10+ strong and 10+ odd overlap");
    }

    @Test
    void outcomesComeInTheOrderOfTheTable() {
        assertThat(Check.of(dice("d3").mapToInt(n -> 14 - 3 * n), MOVE)
                        .outcomes()
                        .results())
                .containsExactly("miss", "weak", "strong");
    }
}
