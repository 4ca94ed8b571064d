package org.tabletoprules.core.report;

import java.util.List;

/** What stands round a plot: its legend, and the names of its rows and columns. */
final class Margins {
    static final int TITLE_SIZE = 18;
    static final int PAGE_TITLE_SIZE = 24;

    private static final int SWATCH = 22;
    private static final int GAP = 8;
    private static final int WIDEST_ENTRY = 290;
    private static final int WIDEST_ROW_NAME = 230;
    private static final int WIDEST_SLANTED = 120;
    private static final double SLANT = Math.sqrt(0.5);

    /** Draws the sample of one entry of a legend, from {@code left} to {@code right}, with its middle at {@code y}. */
    interface Swatch {
        void draw(int entry, double left, double right, double y);
    }

    private Margins() {}

    /** Starts a margin below {@code top}, and gives where it ended. An empty title takes no room. */
    static double title(Canvas canvas, double top, String title, int size) {
        double y = top + Canvas.MARGIN;
        for (String line : TextWidth.wrapped(title, size, Canvas.RIGHT - Canvas.MARGIN)) {
            canvas.heading(Canvas.MARGIN, y + size * 2 / 3.0, line, size);
            y += size * 4 / 3.0;
        }
        return y;
    }

    /** Entries flow over as many lines as they need, after the name of what they vary. Gives where it ended. */
    static double legend(Canvas canvas, double top, String name, List<Cell> entries, Swatch swatch) {
        double x = Canvas.MARGIN;
        double y = top + Canvas.LINE / 2.0;
        if (!name.isEmpty()) {
            String shown = TextWidth.cut(name, WIDEST_ENTRY);
            canvas.text(x, y, shown, Canvas.Anchor.START, Palette.MUTED);
            x += TextWidth.pixels(shown) + 2 * GAP;
        }
        for (int entry = 0; entry < entries.size(); entry++) {
            String label = TextWidth.cut(entries.get(entry).text(), WIDEST_ENTRY);
            double width = SWATCH + GAP + TextWidth.pixels(label);
            if (x + width > Canvas.RIGHT) {
                x = Canvas.MARGIN;
                y += Canvas.LINE;
            }
            swatch.draw(entry, x, x + SWATCH, y);
            canvas.text(x + SWATCH + GAP, y, label, Canvas.Anchor.START, Palette.INK);
            x += width + 2 * GAP;
        }
        return y + Canvas.LINE / 2.0 + GAP;
    }

    /** Names rows of this height down the left, and gives where the plot can start. */
    static double rowNames(Canvas canvas, double top, double height, List<Cell> labels) {
        List<String> names = cut(labels, WIDEST_ROW_NAME);
        double right = Canvas.MARGIN + TextWidth.widest(names);
        for (int row = 0; row < names.size(); row++) {
            canvas.text(right, top + (row + 0.5) * height, names.get(row), Canvas.Anchor.END, Palette.INK);
        }
        return right + GAP;
    }

    /**
     * Names equal columns from {@code left} to the right margin, and gives where it ended. Crowded numbers are thinned,
     * and crowded words are slanted.
     */
    static double columnNames(Canvas canvas, double left, double top, List<Cell> labels) {
        double width = (Canvas.RIGHT - left) / labels.size();
        List<String> names = cut(labels, Math.max(WIDEST_SLANTED, width - 2 * GAP));
        double needed = TextWidth.widest(names) + GAP;
        boolean level = needed <= width || labels.stream().allMatch(Cell::isNumber);
        int every = (int) Math.ceil((level ? needed : Canvas.FONT_SIZE + 3) / width);
        double depth = 0;
        for (int column = 0; column < labels.size(); column += every) {
            double x = left + (column + 0.5) * width;
            String name = names.get(column);
            if (level) {
                under(canvas, x, top, name);
            } else {
                String shown = TextWidth.cut(name, Math.min(WIDEST_SLANTED, (x - GAP) / SLANT));
                canvas.slantedText(x + 4, top + 14, shown);
                depth = Math.max(depth, SLANT * TextWidth.pixels(shown) - GAP);
            }
        }
        return top + depth + Canvas.LINE + 4;
    }

    /** A tick and its number under a plot that ends at {@code top}. */
    static void tick(Canvas canvas, double x, double top, String label) {
        canvas.rule(x, top, x, top + 4, Palette.AXIS);
        under(canvas, x, top, label);
    }

    /** Left out if it would run off the chart. */
    private static void under(Canvas canvas, double x, double top, String label) {
        if (TextWidth.pixels(label) / 2 < Math.min(x, Canvas.WIDTH - x)) {
            canvas.text(x, top + 15, label, Canvas.Anchor.MIDDLE, Palette.INK);
        }
    }

    private static List<String> cut(List<Cell> labels, double room) {
        return labels.stream().map(label -> TextWidth.cut(label.text(), room)).toList();
    }
}
