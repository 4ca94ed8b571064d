package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.core.Dice.dice;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.testing.Screen;

class OddsTextTest {
    @Test
    void aChartHasABarForEachTotal() {
        assertThat(dice("2d2").odds()).hasToString("""
                2d2: mean 3
                2 25.00% ############
                3 50.00% ########################
                4 25.00% ############""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1000d6", "d1000", "10k5", "d6!-d6!", "-d6!", "d100*d100", "d{-2000000000,2000000000}", "0"})
    void aChartFitsTheShellAndItsRowsAddUp(String notation) {
        String chart = dice(notation).odds().toString();
        assertThat(chart).hasSizeLessThan(1_000).doesNotContain("not known", "no chart");
        assertThat(Pattern.compile("([\\d.]+)%")
                        .matcher(chart)
                        .results()
                        .mapToDouble(row -> Double.parseDouble(row.group(1)))
                        .sum())
                .isCloseTo(100, within(0.15));
    }

    @Test
    void aChartPastTheBudgetGivesTheMeanAndTheReason() {
        assertThat(dice("100d10!").odds(Limits.standard().withOddsWork(100_000)).toString())
                .startsWith("100d10!: mean 611.111\nno chart: ")
                .contains("Limits.withOddsWork");
    }

    @Test
    void aTableListsEveryTotal() {
        assertThat(dice("2d2").odds().toTable()).isEqualTo("""
                total exactly at least
                    2  25.00%     100% 1/4
                    3  50.00%   75.00% 1/2
                    4  25.00%   25.00% 1/4""");
    }

    @Test
    void aFewResultsAllPrint() {
        assertThat(dice("d4").map(n -> n > 1 ? "hit" : "miss").odds())
                .hasToString("miss 1/4 (25.00%), hit 3/4 (75.00%)");
    }

    @Test
    void longFractionsGiveWayToPercentages() {
        // (19/20)^30 is 0.21464.
        assertThat(dice("30d20kh1").map(best -> best == 20).odds()).hasToString("false 21.46%, true 78.54%");
    }

    @Test
    void ofManyResultsTheLikeliestPrint() {
        // The best of three is 5 with chance (125 - 64) / 216.
        assertThat(Pool.of(dice("3d6!!"))
                        .fold(PoolFold.ofHighest().map(best -> "best " + best))
                        .odds()
                        .toString())
                .startsWith("best 5 ~28.24%, best 4 ~17.13%")
                .endsWith("print() lists them all")
                .doesNotContain("e-")
                .hasSizeLessThan(1_000);
    }

    @Test
    void theResultsOfACheckComeInOrderOfTotal() {
        Roll<Score<Integer>> score = Pool.of(dice("3k2")).sumWith(0, PoolFold.ofLargestSet());
        assertThat(score.odds().results()).map(Score::total).isSorted();
        Odds<CheckResult<CheckOutcome>> results =
                dice("d6").mapToInt(n -> 7 - n).against(4).odds();
        assertThat(results.results()).map(CheckResult::total).containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(dice("d4").against(3).odds().toString()).startsWith("failure (1) 1/4 (25.00%), failure (2)");
        assertThat(dice("1k1").against(5).odds())
                .hasToString("failure ~40.00%, success ~60.00%; print() shows each total");
    }

    @Test
    void aChanceNeverRoundsToCertainOrImpossible() {
        IntOdds odds = dice("d100000").odds();
        assertThat(odds.atLeast(2)).hasToString("99999/100000 (>99.99%)");
        assertThat(odds.exactly(1)).hasToString("1/100000 (0.0010%)");
    }

    private static List<String> rowNames(String notation) {
        return dice(notation)
                .odds()
                .toString()
                .lines()
                .skip(1)
                .map(line -> line.strip().replaceAll(" .*", ""))
                .toList();
    }

    @Test
    void aChartHasUpToTwentyFiveRows() {
        assertThat(rowNames("d25*2")).hasSize(25).startsWith("2", "4");
        assertThat(rowNames("d100")).hasSize(25).startsWith("1..4", "5..8").endsWith("97..100");
    }

    @Test
    void aChartGathersTailsOfUnderOneInAThousand() {
        // 5d6 is under 7 in 6 of 7,776 cases, and an exploding d6 passes 23 in 1 of 1,296.
        assertThat(rowNames("5d6")).startsWith("5..7", "8").endsWith("27", "28..30");
        assertThat(rowNames("d6!")).startsWith("1", "2").endsWith("22", "23+");
        assertThat(rowNames("-d6!")).startsWith("<=-23", "-22").endsWith("-1");
    }

    @Test
    void aMeanThatCannotBeBoundedDoesNotStopTheChart() {
        assertThat(dice("d6!").odds().mapToInt(n -> n % 2).toString()).startsWith("mean not known\n 0 ~40.00%");
    }

    @Test
    void anyOddsPrintAsATable() {
        assertThat(Screen.after(dice("d4").map(n -> n > 1 ? "hit" : "miss").odds()::print)
                        .lines())
                .containsExactly("miss 25.00% 1/4", " hit 75.00% 3/4");
    }

    @Test
    void theLikeliestNumbersFillTheLineInOrderAndTheRestAreCounted() {
        // An entry and its comma take 19 characters, so 49 fit beside the 57 of the ending.
        assertThat(dice("d200").map(n -> n + 99).odds().toString())
                .endsWith(", 148 1/200 (0.50%), ... and 151 more, none likelier; print() lists them all");
        assertThat(dice("2d60kh1").map(n -> n).odds().toString()).contains(", 60 119/3600 (3.31%), ... and ");
    }
}
