package org.tabletoprules.strike.combat.grid;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/** Reads a map that was typed, or pasted from a spreadsheet, CSV or Markdown, as rows with one symbol to a square. */
public final class MapText {
    private static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B"));
    private static final Pattern RULE_UNDER_HEADER = Pattern.compile("[|:\\s]*-[-|:\\s]*");

    private MapText() {}

    static ImmutableList<String> rowsOf(String text) {
        List<String> lines = trimmed(
                text.replace("\u2026", "...")
                        .lines()
                        .filter(line -> !BLANK.trimFrom(line).startsWith("```"))
                        .toList(),
                line -> isBlank(line) && !line.contains("\t"));
        if (isMarkdown(lines)) {
            return rowsOfCells(markdownCells(lines));
        }
        for (char separator : "\t,;".toCharArray()) {
            if (separates(separator, lines)) {
                return rowsOfCells(Lists.transform(lines, line -> cells(line, separator)));
            }
        }
        return drawnRows(lines);
    }

    /** Every character but a blank is a square. */
    static ImmutableList<String> drawnRows(List<String> lines) {
        return lines.stream()
                .map(BLANK::removeFrom)
                .filter(row -> !row.isEmpty())
                .collect(toImmutableList());
    }

    private static boolean isBlank(String line) {
        return BLANK.matchesAllOf(line);
    }

    /** A tab may also space out a drawing, and a comma may mark a square in one, whose "cells" are then runs of squares. */
    private static boolean separates(char separator, List<String> lines) {
        List<String> cells =
                lines.stream().flatMap(line -> cells(line, separator).stream()).toList();
        boolean liesBetweenSymbols =
                lines.stream().anyMatch(line -> BLANK.trimFrom(line).indexOf(separator) >= 0);
        boolean isInEveryLine = lines.stream().allMatch(line -> isBlank(line) || line.indexOf(separator) >= 0);
        return liesBetweenSymbols
                && cells.stream().noneMatch(BLANK::matchesAnyOf)
                && (separator == '\t' || isInEveryLine)
                && 2 * cells.stream().filter(cell -> cell.length() > 1).count() < cells.size();
    }

    private static List<String> cells(String line, char separator) {
        return Splitter.on(separator)
                .trimResults(BLANK.or(CharMatcher.anyOf("\"`")))
                .splitToList(line);
    }

    private static boolean isMarkdown(List<String> lines) {
        return (lines.size() > 1 && lines.get(1).contains("|") && hasHeader(lines))
                || lines.stream().map(BLANK::trimFrom).allMatch(line -> line.startsWith("|") && line.endsWith("|"));
    }

    private static boolean hasHeader(List<String> lines) {
        return lines.size() > 1 && RULE_UNDER_HEADER.matcher(lines.get(1)).matches();
    }

    /** Markdown demands a header, which is the first row of the map unless it is empty. */
    private static List<List<String>> markdownCells(List<String> lines) {
        List<List<String>> rows = new ArrayList<>();
        for (String line : lines) {
            rows.add(cells(BLANK.trimFrom(line).replaceAll("^\\||\\|$", "").replace("\\", ""), '|'));
        }
        if (hasHeader(lines)) {
            rows.subList(isEmpty(rows.get(0)) ? 0 : 1, 2).clear();
        }
        return rows;
    }

    /** An empty cell is an open square, unless every square is drawn and the empty cells only lie around them. */
    private static ImmutableList<String> rowsOfCells(List<List<String>> rows) {
        for (int row = 0; row < rows.size(); row++) {
            for (String cell : rows.get(row)) {
                if (cell.codePointCount(0, cell.length()) > 1) {
                    throw new RulesException("row " + (row + 1) + " of the map has " + Wording.brief(cell)
                            + " in one cell; a cell holds one symbol, or nothing for an open square");
                }
            }
        }
        List<List<String>> inner = rows.stream()
                .filter(row -> !isEmpty(row))
                .map(row -> trimmed(row, String::isEmpty))
                .toList();
        boolean isDrawnInFull = inner.stream().anyMatch(row -> row.contains("."))
                && inner.stream()
                        .allMatch(row ->
                                !row.contains("") && row.size() == inner.get(0).size())
                && rows.stream()
                                .filter(row -> !isEmpty(row))
                                .map(row -> row.indexOf(
                                        trimmed(row, String::isEmpty).get(0)))
                                .distinct()
                                .count()
                        == 1
                && trimmed(rows, MapText::isEmpty).stream().noneMatch(row -> row.size() > 1 && isEmpty(row));
        ImmutableList<String> drawn = (isDrawnInFull ? inner : rows)
                .stream()
                        .map(row -> row.stream()
                                .map(cell -> cell.isEmpty() ? "." : cell)
                                .collect(joining()))
                        .collect(toImmutableList());
        List<String> printed = Lists.transform(drawn, MapText::spaced);
        if (separates(',', printed) || separates(';', printed)) {
            throw new RulesException(
                    "a comma or a semicolon in a cell would be read as a separator; mark those squares with another symbol");
        }
        return drawn;
    }

    private static boolean isEmpty(List<String> cells) {
        return cells.stream().allMatch(String::isEmpty);
    }

    private static <T> List<T> trimmed(List<T> items, Predicate<T> isPadding) {
        List<T> rest = items.stream().dropWhile(isPadding).toList();
        return Lists.reverse(Lists.reverse(rest).stream().dropWhile(isPadding).toList());
    }

    public static String spaced(CharSequence row) {
        return row.chars().mapToObj(Character::toString).collect(joining(" "));
    }
}
