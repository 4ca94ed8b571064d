package org.tabletoprules.core.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each column of a table as a line over its rows. A distribution is shaded, or drawn as bars if it is alone. */
record LinePlot(Grid grid, boolean isDistribution, String note) implements Plot {
    private static final int HEIGHT = 260;
    private static final int WIDEST_BAR = 64;
    private static final int MOST_SHADED = 4;
    private static final int MOST_DOTTED = 7;

    /** The pixels between rows below which dots would hide the line. */
    private static final int DOT_ROOM = 14;

    LinePlot {
        grid.checkOneScale();
    }

    static LinePlot ofLines(Grid grid) {
        boolean estimated =
                grid.numbers().stream().anyMatch(cell -> !cell.interval().isEmpty());
        return new LinePlot(grid, false, estimated ? "Upright lines are 95% confidence intervals." : "");
    }

    static LinePlot ofDistribution(Grid grid, String note) {
        return new LinePlot(grid, true, note);
    }

    private int count() {
        return grid.headings().size();
    }

    private boolean isBars() {
        return isDistribution && count() == 1;
    }

    @Override
    public double drawKey(Canvas canvas, double top) {
        return isBars()
                ? top
                : Margins.legend(
                        canvas,
                        top,
                        grid.across(),
                        grid.headings(),
                        (line, left, right, y) -> canvas.curve(
                                List.of(new Canvas.Point(left, y), new Canvas.Point(right, y)),
                                Palette.pen(line, count())));
    }

    @Override
    public Drawn draw(Canvas canvas, double top) {
        DoubleSummaryStatistics range = grid.numbers().stream()
                .flatMap(cell -> Stream.concat(Stream.of(cell.number(), 0.0), cell.interval().stream()))
                .mapToDouble(Double::doubleValue)
                .summaryStatistics();
        Scale scale = Scale.around(range.getMin(), range.getMax(), 7);
        double bottom = top + 4 + HEIGHT;
        DoubleUnaryOperator y = value -> bottom - HEIGHT * scale.share(value);
        double left = drawLevels(canvas, scale, y);
        RowAxis rows = new RowAxis(grid.labels(), left);
        for (int column = 0; column < count(); column++) {
            if (isBars()) {
                drawBars(canvas, rows, y);
            } else {
                drawLine(canvas, rows, y, column);
            }
        }
        return new Drawn(left, rows.draw(canvas, bottom));
    }

    /** Gives where the plot starts, right of the numbers. */
    private double drawLevels(Canvas canvas, Scale scale, DoubleUnaryOperator y) {
        List<BigDecimal> ticks = scale.ticks();
        boolean chances = grid.holdsChances();
        List<String> names =
                ticks.stream().map(tick -> Scale.label(tick, chances)).toList();
        double right = Canvas.MARGIN + TextWidth.widest(names);
        double left = right + 8;
        for (int i = 0; i < ticks.size(); i++) {
            double level = y.applyAsDouble(ticks.get(i).doubleValue());
            canvas.rule(left, level, Canvas.RIGHT, level, ticks.get(i).signum() == 0 ? Palette.AXIS : Palette.GRID);
            canvas.text(right, level, names.get(i), Canvas.Anchor.END, Palette.INK);
        }
        return left;
    }

    private void drawBars(Canvas canvas, RowAxis rows, DoubleUnaryOperator y) {
        double width = Math.max(1, Math.min(WIDEST_BAR, 0.84 * rows.spacing()));
        for (int row = 0; row < grid.labels().size(); row++) {
            double top = y.applyAsDouble(grid.cell(row, 0).number());
            canvas.rect(
                    rows.x(row) - width / 2,
                    top,
                    width,
                    y.applyAsDouble(0) - top,
                    Palette.pen(0, 1).colour());
        }
    }

    private void drawLine(Canvas canvas, RowAxis rows, DoubleUnaryOperator y, int column) {
        List<Cell> cells = grid.column(column);
        Palette.Pen pen = Palette.pen(column, count());
        for (List<Integer> run : runs(cells)) {
            List<Canvas.Point> points = new ArrayList<>();
            run.forEach(row -> points.add(
                    new Canvas.Point(rows.x(row), y.applyAsDouble(cells.get(row).number()))));
            canvas.curve(points, pen);
            if (isDistribution && count() <= MOST_SHADED) {
                points.add(new Canvas.Point(rows.x(run.get(run.size() - 1)), y.applyAsDouble(0)));
                points.add(new Canvas.Point(rows.x(run.get(0)), y.applyAsDouble(0)));
                canvas.wash(points, pen.colour(), 0.1);
            }
            for (int row : run) {
                double x = rows.x(row);
                List<Double> ends = cells.get(row).interval();
                if (!ends.isEmpty()) {
                    canvas.rule(x, y.applyAsDouble(ends.get(0)), x, y.applyAsDouble(ends.get(1)), pen.colour());
                }
                if (run.size() == 1 || (rows.spacing() >= DOT_ROOM && count() <= MOST_DOTTED)) {
                    canvas.dot(x, y.applyAsDouble(cells.get(row).number()), pen.colour());
                }
            }
        }
    }

    /** The stretches of rows to join. Text breaks a line, and a distribution's covers only the totals in its range. */
    private List<List<Integer>> runs(List<Cell> cells) {
        if (isDistribution) {
            IntSummaryStatistics possible = IntStream.range(0, cells.size())
                    .filter(row -> cells.get(row).number() > 0)
                    .summaryStatistics();
            return List.of(IntStream.rangeClosed(possible.getMin(), possible.getMax())
                    .boxed()
                    .toList());
        }
        List<List<Integer>> runs = new ArrayList<>();
        for (int row = 0; row < cells.size(); row++) {
            if (cells.get(row).isNumber()) {
                if (row == 0 || !cells.get(row - 1).isNumber()) {
                    runs.add(new ArrayList<>());
                }
                runs.get(runs.size() - 1).add(row);
            }
        }
        return runs;
    }

    @Override
    public String description() {
        StringJoiner text = new StringJoiner(" ", isBars() ? "A bar chart. " : "A line chart. ", "");
        for (int column = 0; column < count(); column++) {
            List<Cell> cells = grid.column(column);
            List<Integer> rows = runs(cells).stream().flatMap(List::stream).toList();
            if (!rows.isEmpty()) {
                int peak = Collections.max(
                        rows, Comparator.comparingDouble(row -> cells.get(row).number()));
                text.add(grid.headings().get(column).text() + " goes from " + at(rows.get(0), column) + " to "
                        + at(rows.get(rows.size() - 1), column) + ", and its highest is " + at(peak, column) + ".");
            }
        }
        return text.toString();
    }

    private String at(int row, int column) {
        return grid.cell(row, column).text() + " at " + grid.labels().get(row).text();
    }
}
