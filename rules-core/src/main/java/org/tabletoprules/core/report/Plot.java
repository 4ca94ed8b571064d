package org.tabletoprules.core.report;

import java.util.StringJoiner;
import org.tabletoprules.core.text.Wording;

/** What a chart draws under its title. Each drawing method starts at {@code top}, and gives where it ended. */
interface Plot {
    /** The plot itself runs from {@code left} to the right margin. */
    record Drawn(double left, double bottom) {}

    /** What the colours mean. */
    double drawKey(Canvas canvas, double top);

    Drawn draw(Canvas canvas, double top);

    /** The picture in words, for those who cannot see it. */
    String description();

    /** A line under the picture, or nothing. */
    default String note() {
        return "";
    }

    /** The cells, row by row, as far as they fit a description. */
    static String recite(Grid grid) {
        StringJoiner rows = new StringJoiner(" ");
        for (int row = 0; row < grid.labels().size(); row++) {
            StringJoiner cells = new StringJoiner(", ", grid.labels().get(row).text() + ": ", ".");
            for (int column = 0; column < grid.headings().size(); column++) {
                Cell cell = grid.cell(row, column);
                if (!cell.equals(Cell.BLANK)) {
                    cells.add(grid.headings().get(column).text() + " " + cell.text());
                }
            }
            rows.add(cells.toString());
        }
        return Wording.cut(rows.toString(), 2_000);
    }
}
