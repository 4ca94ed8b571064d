package org.tabletoprules.core.report;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tabletoprules.core.IntOdds;
import org.tabletoprules.core.Probability;
import org.tabletoprules.core.text.Wording;

/** The chances of some rolls' totals, with a row for each band of totals and a column for each roll. */
record Totals(String name, List<Cell> labels, List<IntOdds> rolls, Bands bands) {
    private int last() {
        return bands.size() - 1;
    }

    List<Integer> starts() {
        return bands.starts();
    }

    Grid atLeast() {
        return grid(bands::start, (odds, band) -> odds.atLeast(bands.start(band)));
    }

    /** The value of each row of {@link #gathered}. */
    List<Integer> rows() {
        return IntStream.rangeClosed(0, last())
                .mapToObj(band -> gathersBelow(band) ? bands.end(band) : bands.start(band))
                .toList();
    }

    /** With the tails in the first and last rows, so that each column adds up to 1. */
    Grid gathered() {
        return grid(this::nameOf, (odds, band) -> {
            if (gathersAbove(band)) {
                return gathersBelow(band) ? odds.probabilityOf(total -> true) : odds.atLeast(bands.start(band));
            }
            return gathersBelow(band) ? odds.atMost(bands.end(band)) : within(odds, band);
        });
    }

    private Object nameOf(int band) {
        if (gathersAbove(band)) {
            return gathersBelow(band) ? "any" : bands.start(band) + "+";
        }
        if (gathersBelow(band)) {
            return "<=" + bands.end(band);
        }
        return bands.width() == 1 ? bands.start(band) : bands.start(band) + ".." + bands.end(band);
    }

    /** Each band at its middle, without the tails. */
    Grid centred() {
        return grid(bands::middle, this::within);
    }

    String caption() {
        return bands.width() == 1 ? "total" : "total, in groups of " + Wording.number(bands.width());
    }

    /** What {@link #centred} leaves out, if anything. */
    String omissions() {
        List<String> tails = new ArrayList<>();
        if (gathersBelow(0)) {
            tails.add("below " + bands.start(0));
        }
        if (gathersAbove(last())) {
            tails.add("above " + bands.end(last()));
        }
        return tails.isEmpty() ? "" : "Totals " + String.join(" or ", tails) + " are not drawn: under 0.1% of rolls.";
    }

    private boolean gathersBelow(int band) {
        return band == 0 && anyFallsShort(odds -> odds.atLeast(bands.start(band)));
    }

    private boolean gathersAbove(int band) {
        return band == last() && anyFallsShort(odds -> odds.atMost(bands.end(band)));
    }

    private boolean anyFallsShort(Function<IntOdds, Probability> chance) {
        return rolls.stream().anyMatch(odds -> chance.apply(odds).complement().doubleValue() > 1e-12);
    }

    private Probability within(IntOdds odds, int band) {
        return odds.between(bands.start(band), bands.end(band));
    }

    private Grid grid(IntFunction<Object> label, BiFunction<IntOdds, Integer, Probability> chance) {
        List<List<Cell>> rows = new ArrayList<>();
        // From the top, so that the first question works out all that the others need.
        for (int band = last(); band >= 0; band--) {
            int asked = band;
            rows.add(rolls.stream()
                    .map(odds -> Cell.of(chance.apply(odds, asked)))
                    .toList());
        }
        List<Cell> totals = IntStream.rangeClosed(0, last())
                .mapToObj(label)
                .map(Cell::label)
                .toList();
        return new Grid("total", name, totals, labels, Lists.reverse(rows));
    }
}
