package org.tabletoprules.core.report;

import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tabletoprules.core.text.Wording;

/** The page that reports stand in. All text goes in through {@link #tagged}, where it is escaped. */
final class Html {
    /** A notebook puts this inside its own page, so the styles keep to one class, and dollar signs start no formula. */
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            %s<style>
            .report { font: 11pt/1.4 Helvetica, Arial, sans-serif; max-width: 60rem; margin: auto; padding: 0 1rem; }
            .report h2 { border-bottom: 2px solid; break-after: avoid; }
            .report section { columns: 20rem; font-family: Georgia, serif; }
            .report article { break-inside: avoid; padding-bottom: 0.8rem; }
            .report h3, .report p { margin: 0 0 0.2rem; }
            .report svg { display: block; max-width: 100%%; height: auto; margin: 1rem 0; }
            .report table { border-collapse: collapse; margin: 1rem 0; }
            .report th, .report td { padding: 0.2rem 0.7rem; text-align: left; border-bottom: 1px solid #8c959f66; }
            .report .number { text-align: right; white-space: nowrap; }
            </style>
            <div class="report tex2jax_ignore mathjax_ignore">
            %s</div>
            </html>
            """;

    private Html() {}

    static String page(String title, String body) {
        return PAGE.formatted(tagged("title", title), body);
    }

    static String table(Grid grid) {
        List<List<Cell>> lines = grid.lines();
        List<String> classes = IntStream.range(0, lines.get(0).size())
                .mapToObj(column -> grid.isRightAligned(column) ? " class=\"number\"" : "")
                .toList();
        StringBuilder table = new StringBuilder("<table>\n");
        for (int row = 0; row < lines.size(); row++) {
            table.append("<tr>\n");
            for (int column = 0; column < classes.size(); column++) {
                String text = lines.get(row).get(column).text();
                table.append(tagged(row == 0 || column == 0 ? "th" : "td", classes.get(column), text));
            }
            table.append("</tr>\n");
        }
        return table + "</table>\n";
    }

    /** Nothing if the text is empty. */
    static String heading(String tag, String text) {
        return text.isEmpty() ? "" : tagged(tag, text);
    }

    static String tagged(String tag, String text) {
        return tagged(tag, "", text);
    }

    private static String tagged(String tag, String attributes, String text) {
        return "<" + tag + attributes + ">" + HtmlEscapers.htmlEscaper().escape(Wording.shown(text)) + "</" + tag
                + ">\n";
    }

    static <T> String each(List<T> items, Function<T, String> text) {
        return items.stream().map(text).collect(joining());
    }
}
