package org.tabletoprules.core.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.Dice.dice;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.OutcomeTable;

/**
 * Holds the layout still, where {@link ChartTest} checks the numbers. After a change that is meant, run with
 * {@code -Dpin}, and look at the pictures before committing them.
 */
class ChartLayoutTest {
    private static final String LONG = "A Great Two-Handed Sword of ancient and terrible renown";

    static Set<Map.Entry<String, Chart>> charts() {
        OutcomeTable<String> tiers = OutcomeTable.startingWith(LONG)
                .from(2, "weak")
                .from(9, LONG + "!")
                .from(50, "top");
        return ImmutableMap.<String, Chart>builder()
                .put(
                        "bars",
                        Comparison.of(dice("d{10,20,20,40}"))
                                .distributionChart()
                                .withTitle(LONG + ", " + LONG))
                .put("one-total", Comparison.of(dice("700")).distributionChart())
                .put(
                        "shaded",
                        Comparison.of(dice("2d2"), dice("d3"), dice("5"), dice("d2"))
                                .distributionChart())
                .put(
                        "dashed",
                        Sweep.ofRange("bonus", 1002, 1009)
                                .compare(n -> dice("d2").plus(n))
                                .distributionChart())
                .put("crowded", Comparison.of(dice("d50*20000")).atLeastChart())
                .put(
                        "estimates",
                        Sweep.of("runs", 2, 4, 9)
                                .column("wins", ReportTableTest::certainty)
                                .column(
                                        "broken",
                                        n -> n == 4 ? "" : dice("d10").odds().atLeast(n))
                                .column("none", n -> "")
                                .lineChart())
                .put(
                        "words",
                        Sweep.of("weapon", LONG, "Dagger", "Axe", LONG + "s", "Bow", "Club", "Flail", "Pike")
                                .column("edge", name -> name.length() - 10)
                                .lineChart())
                .put("falling", Sweep.of("n", 3, 3, 1).column("n", n -> n).lineChart())
                .put(
                        "stacked",
                        Comparison.of(Check.of(dice("d50"), tiers), dice("2"))
                                .withLabels(LONG, "two")
                                .outcomeChart())
                .put(
                        "stacked-rows",
                        Sweep.ofRange("n", 1, 13).compare(n -> dice("1")).outcomeChart())
                .put(
                        "heat",
                        Sweep.of("a", 2, 5)
                                .by(
                                        Sweep.of("b", LONG, "Axe", LONG + "!"),
                                        (a, b) -> b.equals("Axe") && a == 2 ? "n/a" : a + b.length())
                                .heatMap())
                .put(
                        "heat-columns",
                        Sweep.of("", 1)
                                .by(
                                        Sweep.ofRange("b", 101, 124),
                                        (a, b) -> dice("d200").odds().atLeast(b))
                                .heatMap())
                .put(
                        "heat-rows",
                        Sweep.ofRange("", 1, 13).column("same", n -> 4).heatMap())
                .buildOrThrow()
                .entrySet();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("charts")
    void isAsPinned(Map.Entry<String, Chart> chart) throws IOException {
        Path pinned = Path.of("src/test/resources/charts", chart.getKey() + ".svg");
        if (System.getProperty("pin") != null) {
            chart.getValue().save(pinned);
        }
        assertThat(chart.getValue().toSvg()).isEqualTo(Files.readString(pinned));
    }
}
