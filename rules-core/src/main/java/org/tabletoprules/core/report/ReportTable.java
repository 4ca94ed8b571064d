package org.tabletoprules.core.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/**
 * A table from a {@link Sweep} or a {@link Comparison}, with a row for each value of type {@code R}.
 *
 * <p>A cell is a {@link org.tabletoprules.core.Probability}, a mean or other {@link org.tabletoprules.core.Quantity},
 * an {@link org.tabletoprules.core.game.Estimate} or a {@link Number}. Anything else is kept as its text, which stays
 * text in every format.
 */
public final class ReportTable<R> extends Report {
    private final ImmutableList<R> rows;
    private final Grid grid;
    private final String title;

    ReportTable(List<R> rows, Grid grid) {
        this(rows, grid, "");
    }

    private ReportTable(List<R> rows, Grid grid, String title) {
        this.title = title;
        this.rows = ImmutableList.copyOf(rows);
        this.grid = grid;
    }

    /** With one more column, worked out from the value of each row. */
    public ReportTable<R> column(String heading, Function<? super R, ?> cell) {
        List<Cell> cells = rows.stream().map(row -> Cell.of(cell.apply(row))).toList();
        return new ReportTable<>(rows, grid.plusColumn(Cell.label(heading), cells), title);
    }

    /** With rows as columns. Each new row's value is the text of an old heading. */
    public ReportTable<String> transposed() {
        return new ReportTable<>(Labels.texts(grid.headings()), grid.transposed(), title);
    }

    /** With this over it on a page and in a picture. */
    public ReportTable<R> withTitle(String title) {
        return new ReportTable<>(rows, grid, Wording.shown(title));
    }

    /** The value of each row. */
    public ImmutableList<R> rows() {
        return rows;
    }

    /**
     * What a cell holds, unrounded.
     *
     * @param row one of the {@link #rows}
     * @param column its heading, or the value swept across the top
     * @throws RulesException if the table has no such row or column
     */
    public Object cell(R row, Object column) {
        int down = rows.indexOf(row);
        int across = Labels.texts(grid.headings()).indexOf(Cell.label(column).text());
        if (down < 0) {
            throw missing("row", row, grid.labels());
        }
        if (across < 0) {
            throw missing("column", column, grid.headings());
        }
        return grid.cell(down, across).value();
    }

    private static RulesException missing(String kind, Object wanted, List<Cell> known) {
        return new RulesException("the table has no " + kind + " " + Wording.brief(wanted) + ", only "
                + Wording.brief(Labels.listed(known)));
    }

    /** Each cell coloured by its number. Refused if there are no numbers, or both chances and other numbers. */
    public Chart heatMap() {
        return new Chart(new HeatPlot(grid), title(), grid.across(), grid.down());
    }

    /** A line for each column, with the rows along the bottom. Refused as {@link #heatMap} is. */
    public Chart lineChart() {
        return new Chart(LinePlot.ofLines(grid), title(), grid.down(), grid.holdsChances() ? "chance" : "");
    }

    /** The whole table in aligned columns. */
    public String toText() {
        return AlignedText.whole(grid);
    }

    /** A table in GitHub's Markdown. */
    public String toMarkdown() {
        return MarkdownText.of(grid);
    }

    /**
     * Numbers have up to 15 digits, and chances go from 0 to 1. A column of estimates is followed by two for their
     * intervals. Text that a spreadsheet would take for a formula comes after an apostrophe.
     */
    public String toCsv() {
        return CsvText.of(grid);
    }

    @Override
    String title() {
        return title.isEmpty() ? grid.subject() : title;
    }

    @Override
    String body() {
        return Html.heading("h3", title) + Html.table(grid);
    }

    @Override
    Canvas.Point draw(Canvas canvas, double top) {
        Canvas.Point corner = TextPictures.table(canvas, Margins.title(canvas, top, title, Margins.TITLE_SIZE), grid);
        double titleEnd = Math.min(Canvas.WIDTH, TextWidth.boldPixels(title, Margins.TITLE_SIZE) + 2 * Canvas.MARGIN);
        return new Canvas.Point(Math.max(corner.x(), titleEnd), corner.y());
    }

    @Override
    ImmutableMap<String, Supplier<String>> texts() {
        return ImmutableMap.of("csv", this::toCsv, "md", this::toMarkdown, "txt", () -> toText() + "\n");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReportTable<?> that
                && rows.equals(that.rows)
                && grid.equals(that.grid)
                && title.equals(that.title);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rows, grid, title);
    }

    /** As much of the table as JShell shows, from a new line so that the headings stay over their columns. */
    @Override
    public String toString() {
        return AlignedText.fitted(grid);
    }
}
