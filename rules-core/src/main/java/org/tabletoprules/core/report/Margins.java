package org.tabletoprules.core.report;

import java.util.List;

/** What stands round a plot: its legend, and the names of its rows and columns. */
final class Margins {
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

    /** Entries flow over as many lines as they need, after the name of what they vary. Gives where it ended. */
    static double legend(Svg svg, double top, String name, List<Cell> entries, Swatch swatch) {
        double x = Svg.MARGIN;
        double y = top + Svg.LINE / 2.0;
        if (!name.isEmpty()) {
            String shown = TextWidth.cut(name, WIDEST_ENTRY);
            svg.text(x, y, shown, Svg.Anchor.START, Palette.MUTED);
            x += TextWidth.pixels(shown) + 2 * GAP;
        }
        for (int entry = 0; entry < entries.size(); entry++) {
            String label = TextWidth.cut(entries.get(entry).text(), WIDEST_ENTRY);
            double width = SWATCH + GAP + TextWidth.pixels(label);
            if (x + width > Svg.RIGHT) {
                x = Svg.MARGIN;
                y += Svg.LINE;
            }
            swatch.draw(entry, x, x + SWATCH, y);
            svg.text(x + SWATCH + GAP, y, label, Svg.Anchor.START, Palette.INK);
            x += width + 2 * GAP;
        }
        return y + Svg.LINE / 2.0 + GAP;
    }

    /** Names rows of this height down the left, and gives where the plot can start. */
    static double rowNames(Svg svg, double top, double height, List<Cell> labels) {
        List<String> names = cut(labels, WIDEST_ROW_NAME);
        double right = Svg.MARGIN + TextWidth.widest(names);
        for (int row = 0; row < names.size(); row++) {
            svg.text(right, top + (row + 0.5) * height, names.get(row), Svg.Anchor.END, Palette.INK);
        }
        return right + GAP;
    }

    /**
     * Names equal columns from {@code left} to the right margin, and gives where it ended. Crowded numbers are thinned,
     * and crowded words are slanted.
     */
    static double columnNames(Svg svg, double left, double top, List<Cell> labels) {
        double width = (Svg.RIGHT - left) / labels.size();
        List<String> names = cut(labels, Math.max(WIDEST_SLANTED, width - 2 * GAP));
        double needed = TextWidth.widest(names) + GAP;
        boolean level = needed <= width || labels.stream().allMatch(Cell::isNumber);
        int every = (int) Math.ceil((level ? needed : Svg.FONT_SIZE + 3) / width);
        double depth = 0;
        for (int column = 0; column < labels.size(); column += every) {
            double x = left + (column + 0.5) * width;
            String name = names.get(column);
            if (level) {
                under(svg, x, top, name);
            } else {
                String shown = TextWidth.cut(name, Math.min(WIDEST_SLANTED, (x - GAP) / SLANT));
                svg.slantedText(x + 4, top + 14, shown);
                depth = Math.max(depth, SLANT * TextWidth.pixels(shown) - GAP);
            }
        }
        return top + depth + Svg.LINE + 4;
    }

    /** A tick and its number under a plot that ends at {@code top}. */
    static void tick(Svg svg, double x, double top, String label) {
        svg.rule(x, top, x, top + 4, Palette.AXIS);
        under(svg, x, top, label);
    }

    /** Left out if it would run off the chart. */
    private static void under(Svg svg, double x, double top, String label) {
        if (TextWidth.pixels(label) / 2 < Math.min(x, Svg.WIDTH - x)) {
            svg.text(x, top + 15, label, Svg.Anchor.MIDDLE, Palette.INK);
        }
    }

    private static List<String> cut(List<Cell> labels, double room) {
        return labels.stream().map(label -> TextWidth.cut(label.text(), room)).toList();
    }
}
