package org.tabletoprules.core.report;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;

/** Reports one under another. */
final class ReportParts extends Report {
    private final String title;
    private final List<Report> parts;

    ReportParts(String title, List<Report> parts) {
        this.title = title;
        this.parts = parts;
    }

    @Override
    String title() {
        return title.isEmpty() ? parts.get(0).title() : title;
    }

    @Override
    String body() {
        return Html.heading("h1", title) + Html.each(parts, Report::body);
    }

    @Override
    Canvas.Point draw(Canvas canvas, double top) {
        Canvas.Point corner = new Canvas.Point(
                Canvas.WIDTH, title.isEmpty() ? top : Margins.title(canvas, top, title, Margins.PAGE_TITLE_SIZE));
        for (Report part : parts) {
            Canvas.Point next = part.draw(canvas, corner.y());
            corner = new Canvas.Point(Math.max(corner.x(), next.x()), next.y());
        }
        return corner;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReportParts that && title.equals(that.title) && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(title, parts);
    }

    @Override
    public String toString() {
        return "the report " + Wording.quoted(title()) + "; save(\"name.html\") or save(\"name.png\") writes it";
    }
}
