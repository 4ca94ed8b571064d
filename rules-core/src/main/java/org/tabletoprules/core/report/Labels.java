package org.tabletoprules.core.report;

import com.google.common.collect.Range;
import java.util.List;
import java.util.regex.Pattern;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.CheckOutcome;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.text.Wording;

/** Users' words, made fit to show. */
final class Labels {
    /** What XML forbids besides control characters, and the marks that would reverse the text that follows. */
    private static final Pattern UNFIT = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF\\u202A-\\u202E\\u2066-\\u2069]");

    private Labels() {}

    /** On one line, with no control characters. */
    static String clean(String text) {
        return Wording.oneLine(UNFIT.matcher(text).replaceAll(" "));
    }

    /** Without its table, which the checks of a comparison mostly share, but with a plain target. */
    static String of(Check<?, ?> check) {
        OutcomeTable<?> table = check.table();
        Range<Integer> top = table.rows().keySet().asList().reverse().get(0);
        boolean isTarget = table.rows().values().asList().equals(List.of(CheckOutcome.FAILURE, CheckOutcome.SUCCESS));
        return check.toString().replace(": " + table, isTarget ? " against " + top.lowerEndpoint() : "");
    }

    static List<String> texts(List<Cell> cells) {
        return cells.stream().map(Cell::text).toList();
    }

    static String listed(List<Cell> cells) {
        return String.join(", ", texts(cells));
    }
}
