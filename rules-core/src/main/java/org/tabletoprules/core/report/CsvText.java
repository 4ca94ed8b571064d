package org.tabletoprules.core.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A table for a spreadsheet. */
final class CsvText {
    /** Spreadsheets skip blanks before a formula, and some take the full-width signs too. */
    private static final Pattern FORMULA =
            Pattern.compile("[\\t\\r\\n]|[\\p{Z}\\p{C}]*+[-=+@\\uFF0D\\uFF1D\\uFF0B\\uFF20]");

    private static final CharMatcher NEEDS_QUOTES = CharMatcher.anyOf(",;\"\t\r\n");

    private CsvText() {}

    static String of(Grid grid) {
        List<List<Cell>> lines = grid.lines();
        List<StringJoiner> records =
                lines.stream().map(line -> new StringJoiner(",", "", "\n")).toList();
        for (int column = 0; column <= grid.headings().size(); column++) {
            boolean estimated = column > 0
                    && grid.column(column - 1).stream()
                            .anyMatch(cell -> !cell.interval().isEmpty());
            for (int line = 0; line < lines.size(); line++) {
                Cell cell = lines.get(line).get(column);
                StringJoiner record = records.get(line).add(field(cell));
                if (estimated) {
                    ends(cell, line == 0).forEach(end -> record.add(field(Cell.of(end))));
                }
            }
        }
        return records.stream().map(StringJoiner::toString).collect(joining());
    }

    private static List<?> ends(Cell cell, boolean isHeading) {
        if (isHeading) {
            return List.of(cell.text() + " low", cell.text() + " high");
        }
        return cell.interval().isEmpty() ? List.of("", "") : cell.interval();
    }

    private static String field(Cell cell) {
        if (cell.isNumber()) {
            return cell.unrounded();
        }
        String text = FORMULA.matcher(cell.text()).lookingAt() ? "'" + cell.text() : cell.text();
        return NEEDS_QUOTES.matchesAnyOf(text) ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
