package org.tabletoprules.core.report;

/**
 * Each row of a table of chances as one bar, divided among the columns.
 *
 * @param isRanked whether the columns run from worst to best, as the colours then do
 */
record StackedPlot(Grid grid, boolean isRanked) implements Plot {
    private static final int MOST_ROOMY_ROWS = 12;

    @Override
    public double drawKey(Canvas canvas, double top) {
        return Margins.legend(
                canvas,
                top,
                grid.across(),
                grid.headings(),
                (outcome, left, right, y) -> canvas.rect(left, y - 6, right - left, 12, colour(outcome)));
    }

    @Override
    public Drawn draw(Canvas canvas, double top) {
        int rows = grid.labels().size();
        double height = rows <= MOST_ROOMY_ROWS ? 36 : 24;
        double left = Margins.rowNames(canvas, top, height, grid.labels());
        double width = Canvas.RIGHT - 8 - left;
        for (int row = 0; row < rows; row++) {
            double x = left;
            for (int column = 0; column < grid.headings().size(); column++) {
                Cell cell = grid.cell(row, column);
                if (cell.isNumber() && cell.number() > 0) {
                    double length = width * cell.number();
                    canvas.rect(x, top + (row + 0.1) * height, length, 0.8 * height, colour(column));
                    if (TextWidth.pixels(cell.brief()) + 4 <= length) {
                        String ink = Palette.inkOn(colour(column));
                        canvas.text(
                                x + length / 2, top + (row + 0.5) * height, cell.brief(), Canvas.Anchor.MIDDLE, ink);
                    }
                    if (x > left) {
                        canvas.rule(x, top + row * height, x, top + (row + 1) * height, "#ffffff");
                    }
                    x += length;
                }
            }
        }
        double bottom = top + rows * height + 2;
        canvas.rule(left, bottom, left + width, bottom, Palette.AXIS);
        for (int percent = 0; percent <= 100; percent += 25) {
            Margins.tick(canvas, left + width * percent / 100, bottom, percent + "%");
        }
        return new Drawn(left, bottom + Canvas.LINE + 4);
    }

    private String colour(int outcome) {
        int count = grid.headings().size();
        return isRanked
                ? Palette.outcome(outcome, count)
                : Palette.pen(outcome, count).colour();
    }

    @Override
    public String description() {
        return "Stacked bars. " + Plot.recite(grid);
    }
}
