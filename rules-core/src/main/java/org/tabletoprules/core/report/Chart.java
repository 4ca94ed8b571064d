package org.tabletoprules.core.report;

import com.google.common.collect.ImmutableMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayMap;
import org.tabletoprules.core.text.Wording;

/**
 * A picture of a {@link Comparison}, a {@link ReportTable} or a game's map, as SVG that needs no script, style sheet or font file. It
 * has a white ground of its own, so it reads the same on light and dark pages.
 */
public final class Chart extends Report {
    private final Plot plot;
    private final String title;
    private final String horizontal;
    private final String vertical;

    Chart(Plot plot, String title, String horizontal, String vertical) {
        this.plot = plot;
        this.title = Wording.shown(title);
        this.horizontal = Wording.shown(horizontal);
        this.vertical = Wording.shown(vertical);
    }

    /** The map of a game as one seat sees it, with a line on each who stands on it. Refused if it has no map. */
    public static Chart ofMap(Display display) {
        DisplayMap map = display.map().orElseThrow(() -> new RulesException("this game has no map to draw"));
        return new Chart(new MapPlot(display, map), display.title(), "", "");
    }

    /** With this over it. An empty title takes no room. */
    public Chart withTitle(String title) {
        return new Chart(plot, title, horizontal, vertical);
    }

    /** With these words along the bottom and at the head of the side. Either may be empty. */
    public Chart withAxisLabels(String horizontal, String vertical) {
        return new Chart(plot, title, horizontal, vertical);
    }

    /** The text of an SVG file, 720 pixels wide. */
    public String toSvg() {
        Svg svg = new Svg();
        return svg.document(draw(svg, 0).y(), title(), plot.description());
    }

    @Override
    String title() {
        return title.isEmpty() ? "Chart" : title;
    }

    @Override
    String body() {
        return toSvg();
    }

    @Override
    ImmutableMap<String, Supplier<String>> texts() {
        return ImmutableMap.of("svg", this::toSvg);
    }

    @Override
    Canvas.Point draw(Canvas canvas, double top) {
        double y = plot.drawKey(canvas, Margins.title(canvas, top, title, Margins.TITLE_SIZE) + 8);
        y = caption(canvas, Canvas.MARGIN, y, vertical, Canvas.Anchor.START);
        Plot.Drawn drawn = plot.draw(canvas, y + 6);
        y = caption(canvas, drawn.left(), drawn.bottom(), horizontal, Canvas.Anchor.MIDDLE);
        y = caption(canvas, Canvas.MARGIN, y, plot.note(), Canvas.Anchor.START);
        return new Canvas.Point(Canvas.WIDTH, y + Canvas.MARGIN - 8);
    }

    private static double caption(Canvas canvas, double left, double top, String text, Canvas.Anchor anchor) {
        if (text.isEmpty()) {
            return top;
        }
        double x = anchor == Canvas.Anchor.MIDDLE ? (left + Canvas.RIGHT) / 2 : left;
        canvas.text(x, top + Canvas.LINE / 2.0, TextWidth.cut(text, Canvas.RIGHT - left), anchor, Palette.MUTED);
        return top + Canvas.LINE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chart that && toSvg().equals(that.toSvg());
    }

    @Override
    public int hashCode() {
        return toSvg().hashCode();
    }

    @Override
    public String toString() {
        return "the chart \"" + Wording.brief(title) + "\"; save(\"name.svg\") writes it";
    }
}
