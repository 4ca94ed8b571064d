package org.tabletoprules.core;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.text.Wording;

/**
 * Maps ranges of totals to outcomes, with no gap and no overlap, and says which outcomes are successes.
 *
 * <pre>
 * OutcomeTable.startingWith("miss").from(7, "weak hit").from(10, "strong hit").succeedingOn("weak hit", "strong hit")
 * </pre>
 */
public final class OutcomeTable<O> {
    private final ImmutableList<Row<O>> rows;
    private final ImmutableSet<O> successes;

    private record Row<O>(Span totals, O outcome) {
        Row {
            requireNonNull(outcome);
        }

        @Override
        public String toString() {
            return OddsText.name(totals) + " " + Wording.brief(outcome);
        }
    }

    private OutcomeTable(List<Row<O>> rows, ImmutableSet<O> successes) {
        List<Row<O>> ascending = new ArrayList<>(rows);
        ascending.sort((a, b) -> Long.compare(a.totals.min(), b.totals.min()));
        this.rows = ImmutableList.copyOf(ascending);
        this.successes = successes;
        if (rows.isEmpty()) {
            throw new RulesException("an outcome table needs at least one row");
        }
        for (int i = 1; i < rows.size(); i++) {
            checkNeighbours(this.rows.get(i - 1), this.rows.get(i));
        }
        Set<O> unknown = new LinkedHashSet<>(successes);
        for (Row<O> row : rows) {
            unknown.remove(row.outcome);
        }
        if (!unknown.isEmpty()) {
            throw new RulesException(Wording.brief(unknown) + " cannot be a success: the table has no such outcome");
        }
    }

    private static void checkNeighbours(Row<?> lower, Row<?> higher) {
        if (lower.totals.overlaps(higher.totals)) {
            throw new RulesException("the rows " + lower + " and " + higher + " overlap");
        }
        if (lower.totals.max() + 1 < higher.totals.min()) {
            throw new RulesException("the table has a gap: no row holds "
                    + OddsText.name(new Span(lower.totals.max() + 1, higher.totals.min() - 1)));
        }
    }

    /** The table that gives this for every total, until {@link #from} adds higher rows. */
    public static <O> OutcomeTable<O> startingWith(O lowest) {
        return new OutcomeTable<>(List.of(new Row<>(Span.ALL, lowest)), ImmutableSet.of());
    }

    /**
     * The table on which this roll gives each outcome, from the lowest up, most nearly its share of the time.
     *
     * @param shares one for each outcome, adding up to 1
     */
    public static <O> OutcomeTable<O> fit(IntRoll roll, List<O> outcomes, List<Double> shares) {
        return TableFit.of(roll, outcomes, shares);
    }

    /** For rows with both their ends, in any order. Such a table may leave the totals beyond its ends out. */
    public static <O> Builder<O> builder() {
        return new Builder<>();
    }

    /** With a new highest row, from this total up. */
    public OutcomeTable<O> from(int total, O outcome) {
        Row<O> last = highest();
        Row<O> added = new Row<>(Span.from(total), outcome);
        List<Row<O>> longer = new ArrayList<>(rows);
        if (last.totals.isOpenAbove() && last.totals.min() < total) {
            longer.set(rows.size() - 1, new Row<>(new Span(last.totals.min(), total - 1L), last.outcome));
        }
        longer.add(added);
        return new OutcomeTable<>(longer, successes);
    }

    /** With these outcomes, and no others, as the successes. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final OutcomeTable<O> succeedingOn(O... outcomes) {
        return succeedingOn(Arrays.asList(outcomes));
    }

    /** With these outcomes, and no others, as the successes. Refused for one that the table lacks. */
    public OutcomeTable<O> succeedingOn(Collection<? extends O> outcomes) {
        return new OutcomeTable<>(rows, ImmutableSet.copyOf(outcomes));
    }

    /** Refused for a total that has no row. */
    public O outcomeOf(int total) {
        for (Row<O> row : rows) {
            if (row.totals.contains(total)) {
                return row.outcome;
            }
        }
        throw uncovered(total);
    }

    /** The outcomes, from that of the lowest totals up. */
    public ImmutableSet<O> outcomes() {
        return rows.stream().map(Row::outcome).collect(toImmutableSet());
    }

    /** The outcomes that count as success; none until {@code succeedingOn} names them. */
    public ImmutableSet<O> successes() {
        return successes;
    }

    /** The rows in ascending order. */
    public ImmutableMap<Range<Integer>, O> rows() {
        return rows.stream().collect(toImmutableMap(row -> range(row.totals), Row::outcome));
    }

    private static Range<Integer> range(Span totals) {
        Range<Integer> below = totals.isOpenAbove() ? Range.all() : Range.atMost((int) totals.max());
        return totals.isOpenBelow() ? below : below.intersection(Range.atLeast((int) totals.min()));
    }

    /** The totals to tell apart: a total beyond this window has the same row as the window's end, or has none. */
    Span window() {
        Span first = rows.get(0).totals;
        Span last = highest().totals;
        return first.equals(Span.ALL)
                ? Span.point(0)
                : new Span(Integer.MIN_VALUE, Integer.MAX_VALUE)
                        .clamp(new Span(
                                first.isOpenBelow() ? first.max() : first.min() - 1,
                                last.isOpenAbove() ? last.min() : last.max() + 1));
    }

    void checkCovers(Span totals) {
        Span covered = covered();
        if (!covered.union(totals).equals(covered)) {
            throw new RulesException("the roll can give " + OddsText.name(totals) + ", but the table only has rows for "
                    + OddsText.name(covered));
        }
    }

    private RulesException uncovered(int total) {
        return new RulesException("the table has no row for " + total + ", only for " + OddsText.name(covered()));
    }

    private Row<O> highest() {
        return rows.get(rows.size() - 1);
    }

    private Span covered() {
        return rows.get(0).totals.union(highest().totals);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OutcomeTable<?> that && rows.equals(that.rows) && successes.equals(that.successes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rows, successes);
    }

    @Override
    public String toString() {
        return Wording.fitted(rows.stream().map(Row::toString).collect(joining(", ")));
    }

    /** Collects rows; {@link #build} refuses gaps and overlaps. */
    public static final class Builder<O> {
        private final List<Row<O>> rows = new ArrayList<>();

        private Builder() {}

        /** A row for this total and all below it. */
        public Builder<O> atMost(int total, O outcome) {
            return add(Span.upTo(total), outcome);
        }

        /** A row for one total. */
        public Builder<O> exactly(int total, O outcome) {
            return add(Span.point(total), outcome);
        }

        /** Both ends count. */
        public Builder<O> between(int least, int most, O outcome) {
            return add(IntOdds.range(least, most), outcome);
        }

        /** A row for this total and all above it. */
        public Builder<O> atLeast(int total, O outcome) {
            return add(Span.from(total), outcome);
        }

        /** Refused with no rows, a gap or an overlap. */
        public OutcomeTable<O> build() {
            return new OutcomeTable<>(rows, ImmutableSet.of());
        }

        private Builder<O> add(Span totals, O outcome) {
            rows.add(new Row<>(totals, outcome));
            return this;
        }

        @Override
        public String toString() {
            return Wording.fitted("a table that needs its build(): " + rows);
        }
    }
}
