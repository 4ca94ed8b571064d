package org.tabletoprules.core.report;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Estimate;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.core.game.SimulationProgress;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.tuning.ChanceSearch;

/**
 * A named parameter and the values to try, one for each row of a table.
 *
 * <pre>
 * Sweep.ofRange("modifier", -1, 3).column("10 or more", n -&gt; dice("2d6").plus(n).odds().atLeast(10))
 * </pre>
 */
public final class Sweep<P> {
    private static final int MOST_VALUES = 10_000;
    private static final int RUNS_OF_BEST = 3_200;

    private final String name;
    private final ImmutableList<P> values;

    private Sweep(String name, Iterable<? extends P> values) {
        this.name = requireNonNull(name);
        this.values = ImmutableList.copyOf(Iterables.limit(values, MOST_VALUES + 1));
        if (this.values.isEmpty() || this.values.size() > MOST_VALUES) {
            throw new RulesException("a sweep takes 1 to " + Wording.number(MOST_VALUES) + " values, but "
                    + Wording.brief(name) + " has " + (this.values.isEmpty() ? "none" : "more"));
        }
    }

    /**
     * The whole numbers from {@code first} to {@code last}. Both ends count.
     *
     * @param name the heading over the values
     * @throws RulesException if {@code first} is above {@code last}, or past 10,000 values
     */
    public static Sweep<Integer> ofRange(String name, int first, int last) {
        if (first > last) {
            throw new RulesException("a range goes from low to high, got " + first + " to " + last);
        }
        return new Sweep<>(name, ContiguousSet.closed(first, last));
    }

    /** These values, of any type. Each is labelled by its text. Refused unless there are 1 to 10,000. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static <P> Sweep<P> of(String name, P... values) {
        return new Sweep<>(name, Arrays.asList(values));
    }

    /** As {@link #of(String, Object...)}. */
    public static <P> Sweep<P> of(String name, Iterable<? extends P> values) {
        return new Sweep<>(name, values);
    }

    /**
     * A table of one column, to which {@link ReportTable#column} adds more.
     *
     * @param cell gives a chance, a mean, an estimate or a number for a value; anything else is kept as its text
     */
    public ReportTable<P> column(String heading, Function<? super P, ?> cell) {
        return new ReportTable<>(values, Grid.of(name, labels())).column(heading, cell);
    }

    /**
     * A table with this parameter down the side and the other across the top.
     *
     * @param cell is given the row's value, and then the column's
     */
    public <Q> ReportTable<P> by(Sweep<Q> across, BiFunction<? super P, ? super Q, ?> cell) {
        List<List<Cell>> cells = values.stream()
                .map(row -> across.values.stream()
                        .map(column -> Cell.of(cell.apply(row, column)))
                        .toList())
                .toList();
        return new ReportTable<>(values, new Grid(name, across.name, labels(), across.labels(), cells));
    }

    /** The roll or check for each value, side by side. */
    public Comparison compare(Function<? super P, ? extends Roll<?>> roll) {
        return comparison(value -> Contender.of(Cell.label(value), roll.apply(value)));
    }

    /** As {@link #compare}, for odds already solved. */
    public Comparison compareOdds(Function<? super P, ? extends Odds<?>> odds) {
        return comparison(value -> Contender.of(Cell.label(value), odds.apply(value)));
    }

    /**
     * The value whose roll is true most nearly as often as the target, a chance from 0 to 1. It is exact if every roll
     * can be solved, and otherwise simulates, spending its runs near the answer.
     */
    public ClosestValue<P> closestTo(double target, Function<? super P, ? extends Roll<Boolean>> roll) {
        try {
            ChanceSearch<P> search = ChanceSearch.solving(
                    target, value -> roll.apply(value).odds().exactly(true).doubleValue());
            ChanceSearch.Found<P> found = search.among(values, 0, 0);
            return new ClosestValue<>(found.value(), found.chance(), Optional.empty(), search.surroundsTarget());
        } catch (LimitException tooLarge) {
            return closestSimulated(target, value -> Simulation.of(roll.apply(value)));
        }
    }

    private ClosestValue<P> closestSimulated(double target, Function<P, Simulation<?>> simulation) {
        long runs = 5L * RUNS_OF_BEST + 100L * values.size();
        ChanceSearch<P> search = ChanceSearch.simulating(
                target,
                simulation,
                result -> result.rateOf(true).value(),
                runs + RUNS_OF_BEST,
                SimulationProgress.standard());
        P best = search.among(values, RUNS_OF_BEST, runs).value();
        Estimate fresh = search.afresh(simulation.apply(best), RUNS_OF_BEST).rateOf(true);
        search.finish();
        return new ClosestValue<>(
                best, fresh.value(), Optional.of(fresh), search.surroundsTarget() || fresh.contains(target));
    }

    private Comparison comparison(Function<P, Contender> contender) {
        return new Comparison(name, values.stream().map(contender).toList());
    }

    private List<Cell> labels() {
        return values.stream().map(Cell::label).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sweep<?> that && name.equals(that.name) && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, values);
    }

    @Override
    public String toString() {
        return Wording.fitted(Wording.oneLine(name + ": " + Labels.listed(labels())));
    }
}
