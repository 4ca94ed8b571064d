package org.tabletoprules.core.report;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** Where the rows of a table fall along the bottom of a plot: numbers to scale, and anything else evenly. */
final class RowAxis {
    private static final int MOST_NAMED = 20;
    private static final int MOST_STEPS = 14;

    private final List<Cell> labels;
    private final double left;
    private final boolean toScale;
    private final double[] values;
    private final double gap;
    private final double low;
    private final double high;

    RowAxis(List<Cell> labels, double left) {
        this.labels = labels;
        this.left = left;
        this.toScale = labels.stream().allMatch(Cell::isNumber)
                && IntStream.range(1, labels.size())
                        .allMatch(row ->
                                labels.get(row).number() > labels.get(row - 1).number());
        this.values = IntStream.range(0, labels.size())
                .mapToDouble(row -> toScale ? labels.get(row).number() : row)
                .toArray();
        this.gap = IntStream.range(1, values.length)
                .mapToDouble(row -> values[row] - values[row - 1])
                .min()
                .orElse(Math.max(1, Math.abs(values[0])));
        this.low = values[0] - gap / 2;
        this.high = values[values.length - 1] + gap / 2;
    }

    double x(int row) {
        return place(values[row]);
    }

    private double place(double value) {
        return left + (Canvas.RIGHT - left) * ((value - low) / (high - low));
    }

    /** The pixels between the closest rows. */
    double spacing() {
        return place(low + gap) - left;
    }

    /** Gives where it ended. */
    double draw(Canvas canvas, double top) {
        if (!toScale) {
            return Margins.columnNames(canvas, left, top, labels);
        }
        double room = TextWidth.widest(Labels.texts(labels)) + 16;
        if (spacing() >= room && labels.size() <= MOST_NAMED) {
            for (int row = 0; row < values.length; row++) {
                Margins.tick(canvas, x(row), top, labels.get(row).text());
            }
        } else {
            double steps = Math.min(MOST_STEPS, (Canvas.RIGHT - left) / room);
            for (BigDecimal tick : new Scale(low, high, Scale.roundStep((high - low) / steps)).ticks()) {
                Margins.tick(canvas, place(tick.doubleValue()), top, Scale.label(tick, false));
            }
        }
        return top + Canvas.LINE + 4;
    }
}
