package org.tabletoprules.core.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.core.Dice.dice;
import static org.tabletoprules.core.testing.Equality.assertDistinctValues;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabletoprules.core.IntOdds;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Estimate;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.core.testing.Screen;

class ReportTableTest {
    private static final ReportTable<Integer> TABLE = Sweep.ofRange("bonus", -1, 1)
            .column("hit", n -> dice("d4").plus(n).odds().atLeast(4))
            .column("mean", n -> dice("d4").plus(n).odds().mean())
            .column("note", n -> n < 0 ? "weak" : "ok");

    static Estimate certainty(int runs) {
        return Simulation.of(dice("3")).counting("c", n -> true).run(runs).estimate("c");
    }

    static Estimate three(int runs) {
        return Simulation.of(dice("3")).averaging("a", n -> n).run(runs).estimate("a");
    }

    @Test
    void alignsNumbersToTheRightAndWordsToTheLeft() {
        assertThat(TABLE.toText()).isEqualTo("""
                bonus     hit  mean  note
                   -1      0%  1.50  weak
                    0  25.00%  2.50  ok
                    1  50.00%  3.50  ok""");
        assertThat(TABLE).hasToString("\n" + TABLE.toText());
        assertThat(TABLE.toMarkdown()).isEqualTo("""
                | bonus |    hit | mean | note |
                | ----: | -----: | ---: | ---- |
                |    -1 |     0% | 1.50 | weak |
                |     0 | 25.00% | 2.50 | ok   |
                |     1 | 50.00% | 3.50 | ok   |
                """);
        assertThat(TABLE.toCsv()).isEqualTo("bonus,hit,mean,note\n-1,0,1.5,weak\n0,0.25,2.5,ok\n1,0.5,3.5,ok\n");
    }

    @Test
    void wideAndCombiningCharactersKeepTheColumnsInLine() {
        assertThat(Sweep.of("x", "\u5200\u5200", "e\u0301")
                        .column("n", String::length)
                        .toText())
                .isEqualTo("x     n\n\u5200\u5200  2\ne\u0301     2");
    }

    @Test
    void sweepsTwoParameters() {
        ReportTable<Integer> table = Sweep.of("a", 2, 3).by(Sweep.of("b", 0.125, 10.0), (a, b) -> a * b);
        assertThat(table.toCsv()).isEqualTo("a \\ b,0.125,10\n2,0.25,20\n3,0.375,30\n");
        assertThat(table.toText()).startsWith("a \\ b  0.125     10\n");
        assertThat(table.transposed().toCsv()).isEqualTo("b \\ a,2,3\n0.125,0.25,0.375\n10,20,30\n");
        assertThat(table.transposed().rows()).containsExactly("0.125", "10");
        assertThat(table.cell(2, 0.125)).isEqualTo(0.25);
        assertThat(table.cell(3, 10)).isEqualTo(30.0);
        assertThatThrownBy(() -> table.cell(4, 10)).hasMessage("the table has no row 4, only 2, 3");
        assertThatThrownBy(() -> table.cell(2, "c")).hasMessage("the table has no column c, only 0.125, 10");
    }

    private static void reads(Object value, String text, String csv, String brief) {
        ReportTable<String> table = Sweep.of("k", "r").column("v", row -> value);
        assertThat(table.toText().lines().toList().get(1)).isEqualTo("r  " + text);
        assertThat(table.toCsv()).endsWith("\nr," + csv + "\n");
        assertThat(Cell.of(value).brief()).isEqualTo(brief);
    }

    @Test
    void roundsNumbersForReadingButNotForASpreadsheet() {
        reads(-12, "-12", "-12", "-12");
        reads(Long.MAX_VALUE, "9223372036854775807", "9223372036854775807", "9223372036854775807");
        reads((short) 3, "3", "3", "3");
        reads((byte) 3, "3", "3", "3");
        reads(BigInteger.TEN, "10", "10", "10");
        reads(BigFraction.of(-2, 3), "-0.67", "-0.666666666666667", "-0.67");
        reads(new BigDecimal("1200"), "1200.00", "1200", "1200.00");
        reads(0.1f, "0.10", "0.1", "0.10");
        reads(-0.0, "0.00", "0", "0.00");
        reads(0.0126, "0.01", "0.0126", "0.01");
        reads(-0.00126, "-0.0013", "-0.00126", "-0.0013");
        reads(1.26e-9, "1.3E-9", "1.26E-9", "1.3E-9");
        reads(1e14, "100000000000000.00", "100000000000000", "100000000000000.00");
        reads(1e15, "1E+15", "1E+15", "1E+15");
        reads(Double.NaN, "NaN", "NaN", "NaN");
        reads(Double.NEGATIVE_INFINITY, "-Infinity", "'-Infinity", "-Infinity");
    }

    @Test
    void onlyWhatIsImpossibleOrSureReadsSo() {
        IntOdds d1000 = dice("d1000").odds();
        reads(d1000.atMost(0), "0%", "0", "0%");
        reads(d1000.atMost(1), "0.10%", "0.001", "<1%");
        reads(d1000.atMost(126), "12.60%", "0.126", "13%");
        reads(d1000.atMost(999), "99.90%", "0.999", ">99%");
        reads(d1000.atMost(1000), "100%", "1", "100%");
    }

    @Test
    void boundedValuesKeepTheirTilde() {
        // Two exploding d6 tie 1 time in 7, and the first wins half of the rest.
        ReportTable<Integer> table = Sweep.of("n", 1)
                .column("wins", n -> dice("d6!-d6!").odds().atLeast(n))
                .column("half", n -> dice("d6!/2").odds().mean());
        assertThat(table.toText()).endsWith("1  ~42.86%  ~1.80");
        assertThat(table.toMarkdown()).endsWith("| ~42.86% | ~1.80 |\n");
        assertThat(table.toCsv()).contains("\n1,0.428571428571,1.8");
        assertThat(Cell.of(table.cell(1, "wins")).brief()).isEqualTo("~43%");
    }

    @Test
    void estimatesKeepTheirIntervals() {
        // Wilson's lower end for n hits in n runs is n / (n + 1.96^2).
        ReportTable<Object> table = Sweep.<Object>of("", "a", "b", "c")
                .column("wins", row -> row.equals("a") ? certainty(10) : row.equals("b") ? three(1) : 7)
                .column("n", row -> 1);
        assertThat(table.toText()).contains("100.0% (72.2% to 100.0%)");
        assertThat(table.toCsv()).matches(",wins,wins low,wins high,n\na,1,0\\.7224\\d+,1,1\nb,3,,,1\nc,7,,,1\n");
        assertThat(Cell.of(certainty(10)).brief()).isEqualTo("~100%");
        assertThat(Cell.of(three(2)).brief()).isEqualTo("~3.00");
        Estimate nearly =
                Simulation.of(dice("d300")).counting("c", n -> n > 1).run(3_000).estimate("c");
        assertThat(Cell.of(nearly).brief()).isEqualTo("~>99%");
    }

    @Test
    void cellsAreCopiedIfTheyCouldChange() {
        AtomicInteger count = new AtomicInteger(1);
        StringBuilder words = new StringBuilder("a");
        ReportTable<Integer> table = Sweep.of("n", 0)
                .column("count", n -> count)
                .column("words", n -> words)
                .column("exact", n -> BigFraction.of(1, 3));
        count.set(2);
        words.append("b");
        assertThat(table.toCsv()).endsWith("\n0,1,a,0.333333333333333\n");
        assertThat(table.cell(0, "exact")).isEqualTo(BigFraction.of(1, 3));
    }

    @Test
    void showsWhatFitsTheShellAndPrintsTheRest() {
        ReportTable<Integer> tall = Sweep.ofRange("n", 1, 999).column("d", n -> n % 10);
        assertThat(tall.toString())
                .hasSizeBetween(984, 990)
                .startsWith("\n  n  d\n  1  1\n")
                .matches("(?s).*\n\\d{3}  \\d\n\\.\\.\\. print\\(\\) shows the whole table");
        assertThat(Sweep.of("n", "x".repeat(2_000)).column("d", n -> 5).toString())
                .contains("x".repeat(57) + "...  5\n");
        assertThat(Sweep.of("n", 1).by(Sweep.ofRange("m", 1, 999), (n, m) -> m).toString())
                .hasSizeLessThan(1_000)
                .contains("\n    1  1  2  3");
        assertThat(Sweep.ofRange("n", 1, 999).toString())
                .startsWith("n: 1, 2, 3")
                .hasSizeLessThan(1_000);

        assertThat(Screen.after(tall::print)).contains("999  9");
        assertThat(Screen.after(Comparison.of(dice("d6"))::print)).contains("d6  3.50");
    }

    @Test
    void isTheSameInEveryLocale() {
        Supplier<String> output = () -> {
            ReportTable<Integer> table = Sweep.of("n", 1_000).column("x", n -> n / 3.0);
            return table.toText()
                    + table.toCsv()
                    + table.toMarkdown()
                    + table.heatMap().toSvg();
        };
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.US);
            String expected = output.get();
            for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(output.get()).isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void savesByTheEndingOfTheName(@TempDir Path folder) throws IOException {
        assertThat(TABLE.save(folder + "/new/t.CSV"))
                .isEqualTo(folder.resolve("new/t.CSV"))
                .hasContent(TABLE.toCsv());
        assertThat(TABLE.save(folder.resolve("t.md"))).hasContent(TABLE.toMarkdown());
        assertThat(TABLE.save(folder.resolve("t.txt"))).hasContent(TABLE.toText());
        Chart chart = Comparison.of(dice("d4")).distributionChart().withTitle("\u00e9");
        assertThat(chart.save(folder + "/c.svg"))
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(chart.toSvg());

        assertThatThrownBy(() -> TABLE.save(folder.resolve("t.xls")))
                .hasMessageContaining(".csv, .md, .txt, .html or .png");
        assertThatThrownBy(() -> chart.save(folder.resolve("c.gif"))).hasMessageContaining("saved as .svg");
        assertThatThrownBy(() -> chart.save("a\0.svg")).isInstanceOf(RulesException.class);
        assertThatThrownBy(() -> chart.save(folder.resolve("c.svg/d.svg"))).isInstanceOf(UncheckedIOException.class);
    }

    @Test
    @SuppressWarnings("NullAway") // JShell checks no nulls.
    void refusesWhatMakesNoTable() {
        assertThatThrownBy(() -> Sweep.ofRange("n", 2, 1)).hasMessage("a range goes from low to high, got 2 to 1");
        assertThatThrownBy(() -> Sweep.of("n", List.of())).hasMessageEndingWith("n has none");
        assertThatThrownBy(() -> Sweep.ofRange("n", 0, Integer.MAX_VALUE)).hasMessageEndingWith("n has more");
        assertThat(Sweep.ofRange("n", 1, 10_000)).isNotEqualTo(Sweep.ofRange("n", 1, 1));
        assertThatThrownBy(() -> TABLE.column("x", n -> null)).isInstanceOf(RulesException.class);
        assertThatThrownBy(() -> Sweep.of("n", 1).compare(n -> null)).hasMessage("the roll to compare for 1 is null");
    }

    @Test
    void comparesByValue() {
        Supplier<ReportTable<Integer>> table = () -> Sweep.of("n", 1).column("x", n -> n);
        List<Supplier<Object>> kinds = List.of(
                () -> Sweep.of("n", 1),
                () -> Sweep.of("m", 1),
                () -> Sweep.of("n", 2),
                table::get,
                () -> Sweep.of("n", 1).column("x", n -> 2),
                () -> table.get().heatMap(),
                () -> table.get().heatMap().withTitle("other"),
                () -> Comparison.of(dice("d4")),
                () -> Comparison.of(dice("d6")).withLabels("d4"),
                () -> Comparison.of(dice("d4")).withLabels("x"),
                () -> Sweep.of("n", "x").compare(x -> dice("d4")));
        assertDistinctValues(kinds);
    }
}
