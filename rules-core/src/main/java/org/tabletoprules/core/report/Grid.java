package org.tabletoprules.core.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;

/** The cells of a table, row by row. {@code down} and {@code across} name what the rows and the columns vary. */
record Grid(String down, String across, List<Cell> labels, List<Cell> headings, List<List<Cell>> cells) {
    /** Rows with no columns yet. */
    static Grid of(String down, List<Cell> labels) {
        return new Grid(down, "", labels, List.of(), Collections.nCopies(labels.size(), List.of()));
    }

    Grid plusColumn(Cell heading, List<Cell> column) {
        List<List<Cell>> wider = IntStream.range(0, labels.size())
                .mapToObj(row -> joined(cells.get(row), List.of(column.get(row))))
                .toList();
        return new Grid(down, across, labels, joined(headings, List.of(heading)), wider);
    }

    Grid transposed() {
        List<List<Cell>> columns =
                IntStream.range(0, headings.size()).mapToObj(this::column).toList();
        return new Grid(across, down, headings, labels, columns);
    }

    Cell cell(int row, int column) {
        return cells.get(row).get(column);
    }

    List<Cell> column(int column) {
        return cells.stream().map(row -> row.get(column)).toList();
    }

    /** The headings and then each row, all with their labels. */
    List<List<Cell>> lines() {
        String corner = across.isEmpty() ? down : (down + " \\ " + across).strip();
        List<List<Cell>> lines = new ArrayList<>();
        lines.add(joined(List.of(Cell.label(corner)), headings));
        for (int row = 0; row < labels.size(); row++) {
            lines.add(joined(List.of(labels.get(row)), cells.get(row)));
        }
        return lines;
    }

    /** Whether a column of {@link #lines} is set to the right. */
    boolean isRightAligned(int column) {
        return (column == 0 ? labels : column(column - 1)).stream().anyMatch(Cell::isNumber);
    }

    List<Cell> numbers() {
        return cells.stream().flatMap(List::stream).filter(Cell::isNumber).toList();
    }

    boolean holdsChances() {
        return numbers().stream().anyMatch(Cell::isChance);
    }

    void checkOneScale() {
        if (numbers().isEmpty()) {
            throw new RulesException("a chart needs numbers, but the table holds only text; ask each roll for its"
                    + " chance() or its odds().mean()");
        }
        if (holdsChances() && !numbers().stream().allMatch(Cell::isChance)) {
            throw new RulesException(
                    "the table holds both chances and other numbers, which cannot share a scale; chart them apart");
        }
    }

    /** A title for a chart. */
    String subject() {
        String what = across.isEmpty() ? Labels.listed(headings) : holdsChances() ? "Chance" : "Value";
        String by = Stream.of(down, across).filter(name -> !name.isEmpty()).collect(joining(" and "));
        return by.isEmpty() ? what : what + " by " + by;
    }

    private static List<Cell> joined(List<Cell> first, List<Cell> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
