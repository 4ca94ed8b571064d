package org.tabletoprules.core.report;

import java.util.ArrayList;
import java.util.List;

/** Tables and handouts as pictures. Long text runs over more lines, so that none is lost. */
final class TextPictures {
    private static final int GAP = 20;
    private static final int WIDEST_COLUMN = 420;
    private static final int CLOSE_LINE = 18;

    /** Roughly what one column holds before a second is better than a taller picture. */
    private static final int LINES_OF_A_PAGE = 80;

    /** A line of a handout. A heading has the size of its bold type, and other text has 0. */
    record Paragraph(String text, int headingSize) {}

    private TextPictures() {}

    /** Gives its lower right corner. */
    static Canvas.Point table(Canvas canvas, double top, Grid grid) {
        List<List<Cell>> rows = grid.lines();
        List<Double> edges = new ArrayList<>(List.of((double) Canvas.MARGIN));
        List<Boolean> isRight = new ArrayList<>();
        for (int column = 0; column < rows.get(0).size(); column++) {
            double widest = 0;
            for (List<Cell> row : rows) {
                widest = Math.max(widest, TextWidth.boldPixels(row.get(column).text(), Canvas.FONT_SIZE));
            }
            edges.add(edges.get(column) + Math.min(WIDEST_COLUMN, widest + 1) + GAP);
            isRight.add(grid.isRightAligned(column));
        }
        double right = edges.get(edges.size() - 1) - GAP;
        double y = top;
        for (int row = 0; row < rows.size(); row++) {
            double bottom = y + CLOSE_LINE;
            for (int column = 0; column < isRight.size(); column++) {
                double x = isRight.get(column) ? edges.get(column + 1) - GAP : edges.get(column);
                Canvas.Anchor anchor = isRight.get(column) ? Canvas.Anchor.END : Canvas.Anchor.START;
                double end = y;
                for (String line : TextWidth.lines(rows.get(row).get(column).text(), Canvas.FONT_SIZE, WIDEST_COLUMN)) {
                    end += CLOSE_LINE;
                    write(canvas, x, end - 5, line, anchor, row == 0 ? Canvas.FONT_SIZE : 0);
                }
                bottom = Math.max(bottom, end);
            }
            y = bottom + 8;
            canvas.rule(Canvas.MARGIN, y, right, y, row == 0 ? Palette.AXIS : Palette.GRID);
        }
        return new Canvas.Point(right + Canvas.MARGIN, y + Canvas.MARGIN);
    }

    /** In as many columns as keep the picture near a square. A column starts at a heading. Gives its lower right corner. */
    static Canvas.Point paragraphs(Canvas canvas, double top, List<Paragraph> paragraphs) {
        double room = Canvas.RIGHT - Canvas.MARGIN;
        List<List<String>> lines = paragraphs.stream()
                .map(each -> TextWidth.lines(each.text, Math.max(Canvas.FONT_SIZE, each.headingSize), room))
                .toList();
        double count = lines.stream().mapToInt(List::size).sum();
        double perColumn = count / Math.ceil(Math.sqrt(count / LINES_OF_A_PAGE));
        double left = 0;
        double y = top;
        double bottom = top;
        int inColumn = 0;
        for (int i = 0; i < paragraphs.size(); i++) {
            int size = paragraphs.get(i).headingSize;
            if (size > 0 && inColumn >= perColumn && paragraphs.get(i - 1).headingSize == 0) {
                left += Canvas.WIDTH;
                y = top;
                inColumn = 0;
            }
            y += size;
            for (String line : lines.get(i)) {
                write(canvas, left + Canvas.MARGIN, y + CLOSE_LINE / 2.0, line, Canvas.Anchor.START, size);
                y += CLOSE_LINE;
                inColumn++;
            }
            y += 2;
            bottom = Math.max(bottom, y);
        }
        return new Canvas.Point(left + Canvas.WIDTH, bottom + Canvas.MARGIN);
    }

    private static void write(Canvas canvas, double x, double y, String line, Canvas.Anchor anchor, int boldSize) {
        if (boldSize == 0) {
            canvas.text(x, y, line, anchor, Palette.INK);
        } else {
            canvas.boldText(x, y, line, anchor, Palette.INK, boldSize);
        }
    }
}
