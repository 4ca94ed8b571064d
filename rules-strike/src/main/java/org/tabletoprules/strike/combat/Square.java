package org.tabletoprules.strike.combat;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/** A square of the grid, counted from 0 at the top left. It prints as on a map: column 2 of row 3 is {@code c4}. */
public record Square(int column, int row) {
    private static final int LETTERS = 26;
    private static final Pattern NAME = Pattern.compile("([a-z]{1,2}) ?([1-9][0-9]{0,2})");

    private static final int MOST_KEPT = 8_192;

    /** Options name the same squares again and again. */
    private static final Map<String, Square> PARSED = new ConcurrentHashMap<>();

    /** Reads a name such as {@code c4}, in either case. */
    public static Square parse(String name) {
        Square known = PARSED.get(name);
        if (known == null) {
            known = read(name);
            if (PARSED.size() < MOST_KEPT && name.length() <= 4) {
                PARSED.put(name, known);
            }
        }
        return known;
    }

    private static Square read(String name) {
        Matcher parts = NAME.matcher(Wording.oneLine(name).toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new RulesException("a square is a column and a row, such as c4, not " + Wording.quoted(name));
        }
        int column = parts.group(1).chars().reduce(0, (sum, letter) -> sum * LETTERS + letter - 'a' + 1);
        return new Square(column - 1, Integer.parseInt(parts.group(2)) - 1);
    }

    /** Diagonal steps count 1. */
    public int distanceTo(Square other) {
        return Math.max(Math.abs(column - other.column), Math.abs(row - other.row));
    }

    /** So many columns to the right and rows down. It may be off any map. */
    public Square plus(int columns, int rows) {
        return new Square(column + columns, row + rows);
    }

    private static String columnName(int column) {
        return (column < LETTERS ? "" : columnName(column / LETTERS - 1)) + (char) ('a' + column % LETTERS);
    }

    @Override
    public String toString() {
        return column < 0 || row < 0 ? "(" + column + ", " + row + ")" : columnName(column) + (row + 1);
    }
}
