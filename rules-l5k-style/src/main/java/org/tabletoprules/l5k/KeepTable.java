package org.tabletoprules.l5k;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableTable;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Probability;
import org.tabletoprules.core.RulesException;

/** The exact chance of success of some rolls, one a row, against some target numbers, one a column. */
@Value.Immutable
public abstract sealed class KeepTable permits ImmutableKeepTable {
    private static final ImmutableList<Integer> USUAL_TARGETS = ImmutableList.of(10, 15, 20, 25, 30, 40);
    private static final int CELL_WIDTH = 7;
    private static final int LONGEST_VALUE = 930;

    KeepTable() {}

    /** Against the target numbers of the Hunters, Inc. chart. They replace any that a roll has. */
    public static KeepTable of(KeepRoll... rolls) {
        return of(List.of(rolls));
    }

    public static KeepTable of(List<KeepRoll> rolls) {
        return ImmutableKeepTable.of(rolls, USUAL_TARGETS);
    }

    /** Every pool from 1k1 that rolls and keeps no more than this. */
    public static KeepTable upTo(int rolled, int kept) {
        KeepRoll largest = KeepRoll.of(rolled, kept);
        return of(IntStream.rangeClosed(1, largest.kept())
                .boxed()
                .flatMap(
                        keep -> IntStream.rangeClosed(keep, largest.rolled()).mapToObj(roll -> KeepRoll.of(roll, keep)))
                .toList());
    }

    @Value.Parameter
    public abstract ImmutableList<KeepRoll> rolls();

    @Value.Parameter
    public abstract ImmutableList<Integer> targetNumbers();

    /** With these columns in place of the old. */
    public final KeepTable against(int... targetNumbers) {
        return ImmutableKeepTable.of(rolls(), Ints.asList(targetNumbers));
    }

    /** With each roll changed, as by {@code KeepRoll::withEmphasis}. */
    public final KeepTable map(UnaryOperator<KeepRoll> change) {
        return ImmutableKeepTable.of(rolls().stream().map(change).toList(), targetNumbers());
    }

    /** Each chance, by roll and target number. */
    @Value.Lazy
    public ImmutableTable<KeepRoll, Integer, Probability> chances() {
        ImmutableTable.Builder<KeepRoll, Integer, Probability> cells = ImmutableTable.builder();
        for (KeepRoll roll : ImmutableSet.copyOf(rolls())) {
            for (int target : ImmutableSet.copyOf(targetNumbers())) {
                cells.put(roll, target, roll.against(target).chance());
            }
        }
        return cells.buildOrThrow();
    }

    /** Every row, however many there are. */
    public final String toTable() {
        int width = rolls().stream().mapToInt(roll -> roll.toString().length()).reduce(2, Math::max);
        StringBuilder text =
                new StringBuilder(line("TN", width, targetNumbers().stream().map(String::valueOf)));
        chances()
                .rowMap()
                .forEach((roll, row) -> text.append('\n')
                        .append(line(
                                roll.toString(),
                                width,
                                targetNumbers().stream().map(row::get).map(KeepTable::percent))));
        return text.toString();
    }

    /** Prints {@link #toTable} to standard output. */
    public final void print() {
        System.out.println(toTable());
    }

    private static String line(String heading, int width, Stream<String> cells) {
        return Strings.padEnd(heading, width, ' ')
                + cells.map(cell -> " " + Strings.padStart(cell, CELL_WIDTH, ' '))
                        .collect(joining());
    }

    /** Shows 0% and 100% only for what is impossible or sure. */
    private static String percent(Probability chance) {
        if (chance.fraction().signum() == 0 || chance.complement().fraction().signum() == 0) {
            return chance.fraction().signum() == 0 ? "0%" : "100%";
        }
        double percent = 100 * chance.doubleValue();
        return percent < 0.05 ? "<0.1%" : percent >= 99.95 ? ">99.9%" : String.format(Locale.ROOT, "%.1f%%", percent);
    }

    @Value.Check
    void check() {
        if (rolls().isEmpty() || targetNumbers().isEmpty()) {
            throw new RulesException("a table needs at least one roll and one target number");
        }
    }

    @Override
    public final String toString() {
        String table = toTable();
        int lastBreak = table.lastIndexOf('\n', LONGEST_VALUE);
        return table.length() <= LONGEST_VALUE
                ? table
                : table.substring(0, lastBreak < 0 ? LONGEST_VALUE : lastBreak) + "\n... print() shows every row";
    }
}
