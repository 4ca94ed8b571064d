package org.tabletoprules.strike.combat.grid;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.Square;

/** How many metres above the lowest ground each square of a map is. A square that it leaves out is at 0. */
public record Heights(ImmutableList<ImmutableList<Integer>> metres) {
    public static final Heights FLAT = new Heights(ImmutableList.of());

    /** Neighbours that differ by more than this have a cliff between them. */
    public static final int STEEPEST_SLOPE = 3;

    private static final Splitter CELLS =
            Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;|"))).omitEmptyStrings();

    /** A number for each square of a map. Single digits need no spaces between them. */
    public static Heights parse(String text, int width, int height) {
        List<List<String>> rows = text.lines()
                .map(CELLS::splitToList)
                .filter(cells -> !cells.isEmpty())
                .map(cells ->
                        cells.size() == 1 && width > 1 ? List.of(cells.get(0).split("")) : cells)
                .toList();
        if (rows.size() != height) {
            throw new RulesException(
                    "the heights have " + Wording.counted(rows.size(), "row") + ", but the map has " + height);
        }
        for (int row = 0; row < height; row++) {
            if (rows.get(row).size() != width) {
                throw new RulesException("row " + (row + 1) + " of the heights has "
                        + Wording.counted(rows.get(row).size(), "square") + ", but the map's rows have " + width);
            }
        }
        return ofCells(rows);
    }

    /** From {@link #rows}. */
    public static Heights ofRows(List<String> rows) {
        return ofCells(Lists.transform(rows, CELLS::splitToList));
    }

    private static Heights ofCells(List<List<String>> rows) {
        ImmutableList<ImmutableList<Integer>> metres = rows.stream()
                .map(row -> row.stream().map(Heights::metresOf).collect(toImmutableList()))
                .collect(toImmutableList());
        return metres.stream().flatMap(List::stream).allMatch(each -> each == 0) ? FLAT : new Heights(metres);
    }

    private static int metresOf(String cell) {
        if (!cell.matches("[0-9]{1,2}|[.#]")) {
            throw new RulesException("a height is 0 to 99 metres, or . or # for 0, not " + Wording.brief(cell));
        }
        return Character.isDigit(cell.charAt(0)) ? Integer.parseInt(cell) : 0;
    }

    public boolean isFlat() {
        return metres.isEmpty();
    }

    public int at(Square square) {
        int row = square.row();
        return row < metres.size() && square.column() < metres.get(row).size()
                ? metres.get(row).get(square.column())
                : 0;
    }

    /** A large creature stands on its highest square. */
    public int of(Footprint place) {
        int highest = 0;
        for (int part = 0; !isFlat() && part < place.size() * place.size(); part++) {
            highest = Math.max(highest, at(place.square(part % place.size(), part / place.size())));
        }
        return highest;
    }

    public boolean hasCliffBetween(Footprint one, Footprint other) {
        return !isFlat() && Math.abs(of(one) - of(other)) > STEEPEST_SLOPE;
    }

    /** None for flat ground. */
    public ImmutableList<String> rows() {
        return metres.stream()
                .map(row -> row.stream().map(String::valueOf).collect(joining(" ")))
                .collect(toImmutableList());
    }
}
