package org.tabletoprules.core.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Where each piece of a chart goes, worked out by hand. A chart is 720 wide with margins of 24, and a line is 22. */
class PlacementTest {
    private static final String INK = Palette.INK;

    private static List<String> elements(Consumer<Svg> drawing) {
        Svg svg = new Svg();
        drawing.accept(svg);
        List<String> lines = svg.document(0, "", "").lines().toList();
        return lines.subList(4, lines.size() - 1);
    }

    private static List<Cell> labels(Object... values) {
        return Stream.of(values).map(Cell::label).toList();
    }

    private static List<Cell> upTo(int last) {
        return labels(IntStream.rangeClosed(1, last).boxed().toArray());
    }

    private static Grid column(Object... values) {
        return Grid.of("", upTo(values.length))
                .plusColumn(Cell.label("a"), Stream.of(values).map(Cell::of).toList());
    }

    /** A key of 10, and a plot of 200 that starts 100 from the left. */
    private record Blank(String description, String note) implements Plot {
        @Override
        public double drawKey(Canvas canvas, double top) {
            return top + 10;
        }

        @Override
        public Drawn draw(Canvas canvas, double top) {
            return new Drawn(100, top + 200);
        }
    }

    @Test
    void aChartStacksItsTitleKeyPlotAndCaptions() {
        Svg expected = new Svg();
        expected.heading(24, 24 + 12, "Title", 18);
        expected.text(24, 48 + 8 + 10 + 11, "up", Canvas.Anchor.START, Palette.MUTED);
        // A digit is 7.41 wide and the ellipsis 12.35, so 78 fit the plot's 596.
        expected.text(398, 88 + 6 + 200 + 11, "0".repeat(78) + "\u2026", Canvas.Anchor.MIDDLE, Palette.MUTED);
        assertThat(new Chart(new Blank("words", ""), "Title", "0".repeat(81), "up").toSvg())
                .isEqualTo(expected.document(316 + 16, "Title", "words"));
    }

    @Test
    void lettersAreNarrowWideCapitalOrPlain() {
        Map.of("i i", 3 * 0.32, "m", 0.95, "A", 0.74, "a", 0.57)
                .forEach((text, ems) ->
                        assertThat(TextWidth.widest(List.of("", text))).isCloseTo(13 * ems, within(1e-9)));
        assertThat(TextWidth.cut("aaaa", TextWidth.pixels("aaaa"))).isEqualTo("aaaa");
    }

    @Test
    void risingNumbersLieToScaleAndOtherRowsEvenly() {
        RowAxis axis = new RowAxis(labels(2, 4, 10), 96);
        assertThat(axis.spacing()).isEqualTo(120);
        assertThat(elements(svg -> assertThat(axis.draw(svg, 50)).isEqualTo(50 + 22 + 4)))
                .isEqualTo(elements(svg -> {
                    Margins.tick(svg, 156, 50, "2");
                    Margins.tick(svg, 276, 50, "4");
                    Margins.tick(svg, 636, 50, "10");
                }));
        for (List<Cell> even : List.of(labels(2, 2, 10), labels(10, 4, 2), labels(2, "a", 10))) {
            assertThat(new RowAxis(even, 96).x(1)).isEqualTo(396);
        }
    }

    @Test
    void crowdedRowsGetATickAtRoundNumbersOnly() {
        // Two digits need 30.82 pixels. Each tick is a rule and a text.
        assertThat(elements(svg -> new RowAxis(upTo(20), 36).draw(svg, 0))).hasSize(2 * 20);
        assertThat(elements(svg -> new RowAxis(upTo(20), 96).draw(svg, 0))).hasSize(2 * 10);
        assertThat(elements(svg -> new RowAxis(upTo(21), 36).draw(svg, 0))).hasSize(2 * 10);
    }

    @Test
    void aTickLosesItsNumberIfThatWouldRunOffTheChart() {
        assertThat(elements(svg -> Margins.tick(svg, 12, 50, "100"))).isEqualTo(elements(svg -> {
            svg.rule(12, 50, 12, 54, Palette.AXIS);
            svg.text(12, 65, "100", Canvas.Anchor.MIDDLE, INK);
        }));
        assertThat(IntStream.of(11, 708, 709)
                        .map(x ->
                                elements(svg -> Margins.tick(svg, x, 50, "100")).size()))
                .containsExactly(1, 2, 1);
    }

    @Test
    void aLinePlotStartsRightOfItsNumbersAndDarkensTheLevelOfZero() {
        List<String> drawn = elements(svg -> {
            Plot.Drawn ends = LinePlot.ofLines(column(-10, 60)).draw(svg, 30);
            assertThat(ends.bottom()).isEqualTo(30 + 4 + 260 + 26);
            assertThat(ends.left()).isCloseTo(24 + 18.98 + 8, within(1e-9));
        });
        assertThat(drawn).containsAll(elements(svg -> {
            svg.rule(50.98, 294, 696, 294, Palette.GRID);
            svg.rule(50.98, 294 - 260 / 7.0, 696, 294 - 260 / 7.0, Palette.AXIS);
            svg.text(42.98, 34, "60", Canvas.Anchor.END, INK);
        }));
    }

    @Test
    void aDistributionCoversOnlyItsRangeAndAloneNeedsNoKey() {
        LinePlot bars = LinePlot.ofDistribution(column(0, 1, 3, 2, 0), "");
        assertThat(bars.description())
                .isEqualTo("A bar chart. a goes from 1 at 2 to 2 at 4, and its highest is 3 at 3.");
        assertThat(elements(svg -> assertThat(bars.drawKey(svg, 30)).isEqualTo(30)))
                .isEmpty();
    }

    @Test
    void theSegmentsOfAStackedBarArePartedByARule() {
        Grid grid = column(1, 0.25).plusColumn(Cell.label("b"), labels(0, 0.75));
        double x = 39.41 + (688 - 39.41) / 4;
        assertThat(elements(svg -> new StackedPlot(grid, true).draw(svg, 30)))
                .containsAll(elements(svg -> svg.rule(x, 66, x, 102, "#ffffff")));
    }

    @Test
    void rowsGetLowerPastTwelve() {
        Grid twelve = column(Collections.nCopies(12, 1).toArray());
        assertThat(new StackedPlot(twelve, true).draw(new Svg(), 0).bottom()).isEqualTo(12 * 36 + 2 + 26);
        assertThat(new HeatPlot(twelve).draw(new Svg(), 0).bottom()).isEqualTo(12 * 36 + 26);
    }

    @Test
    void textStandsBelowItsMiddleAndTheFrameInsideTheEdge() {
        Svg svg = new Svg();
        svg.heading(0, 10, "a", 20);
        assertThat(svg.document(49.2, "", "")).contains("<text x=\"0\" y=\"17\"", "width=\"719\" height=\"49\"");
    }
}
