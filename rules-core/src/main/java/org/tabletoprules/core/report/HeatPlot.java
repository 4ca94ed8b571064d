package org.tabletoprules.core.report;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.Comparator;

/** The cells of a table, each coloured by where its number lies between the lowest and the highest. */
record HeatPlot(Grid grid) implements Plot {
    private static final int MOST_ROOMY_ROWS = 12;
    private static final int KEY_STEPS = 20;
    private static final int KEY_STEP = 8;
    private static final Comparator<Cell> BY_NUMBER = Comparator.comparingDouble(Cell::number);

    HeatPlot {
        grid.checkOneScale();
    }

    @Override
    public double drawKey(Canvas canvas, double top) {
        String lowest = Collections.min(grid.numbers(), BY_NUMBER).brief();
        String highest = Collections.max(grid.numbers(), BY_NUMBER).brief();
        double y = top + Canvas.LINE / 2.0;
        double left = Canvas.MARGIN + TextWidth.pixels(lowest) + 8;
        canvas.text(Canvas.MARGIN, y, lowest, Canvas.Anchor.START, Palette.INK);
        for (int step = 0; step < KEY_STEPS; step++) {
            // Each runs to the end, under those that follow, so that no seams show.
            canvas.rect(
                    left + step * KEY_STEP,
                    y - 6,
                    (KEY_STEPS - step) * KEY_STEP,
                    12,
                    Palette.heat(step / (KEY_STEPS - 1.0)));
        }
        canvas.text(left + KEY_STEPS * KEY_STEP + 8, y, highest, Canvas.Anchor.START, Palette.INK);
        return top + Canvas.LINE + 8;
    }

    @Override
    public Drawn draw(Canvas canvas, double top) {
        int rows = grid.labels().size();
        double height = rows <= MOST_ROOMY_ROWS ? 36 : 20;
        double left = Margins.rowNames(canvas, top, height, grid.labels());
        double width = (Canvas.RIGHT - left) / grid.headings().size();
        double gap = Math.min(2, width / 10);
        double low = Collections.min(grid.numbers(), BY_NUMBER).number();
        double span = Collections.max(grid.numbers(), BY_NUMBER).number() - low;
        boolean numbersFit = TextWidth.widest(Lists.transform(grid.numbers(), Cell::brief)) + gap <= width;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < grid.headings().size(); column++) {
                Cell cell = grid.cell(row, column);
                String fill =
                        cell.isNumber() ? Palette.heat(span == 0 ? 0.5 : (cell.number() - low) / span) : Palette.EMPTY;
                double x = left + (column + 0.5) * width;
                double y = top + (row + 0.5) * height;
                canvas.rect(x - (width - gap) / 2, y - (height - gap) / 2, width - gap, height - gap, fill);
                if (numbersFit) {
                    canvas.text(
                            x, y, TextWidth.cut(cell.brief(), width - gap), Canvas.Anchor.MIDDLE, Palette.inkOn(fill));
                }
            }
        }
        return new Drawn(left, Margins.columnNames(canvas, left, top + rows * height, grid.headings()));
    }

    @Override
    public String description() {
        return "A heat map. " + Plot.recite(grid);
    }
}
