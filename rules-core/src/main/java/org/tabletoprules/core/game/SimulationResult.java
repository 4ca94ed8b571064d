package org.tabletoprules.core.game;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.report.ReportTable;
import org.tabletoprules.core.report.Sweep;
import org.tabletoprules.core.text.AskedResults;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/** What a {@link Simulation} measured, with 95% confidence intervals. */
public final class SimulationResult {
    private final ImmutableRangeSet<Long> seeds;
    private final ImmutableList<Tally> tallies;
    private final ImmutableSet<String> endings;
    private final Class<?> resultType;

    SimulationResult(
            ImmutableRangeSet<Long> seeds,
            ImmutableList<Tally> tallies,
            ImmutableSet<String> endings,
            Class<?> resultType) {
        this.endings = endings;
        this.resultType = resultType;
        this.seeds = seeds;
        this.tallies = tallies;
    }

    public long runs() {
        return seeds.asRanges().stream()
                .mapToLong(range -> range.upperEndpoint() - range.lowerEndpoint())
                .sum();
    }

    /**
     * The share of runs with this {@link Game#ending} or result. One that never came up has 0, but is refused if the game
     * has no such ending, or if it is of another type than the results or a slip for one of them.
     */
    public Estimate rateOf(Object ending) {
        Tally tally = tally(Simulation.ENDING);
        String asked = ending.toString();
        Set<String> known = Sets.union(tally.byKey().keySet(), endings);
        if (!endings.isEmpty()) {
            return tally.estimate(Names.get("ending", known, asked), runs());
        }
        Optional<String> seen = known.contains(asked)
                ? Optional.of(asked)
                : known.stream()
                        .filter(Wording.oneLine(asked)::equalsIgnoreCase)
                        .findFirst();
        if (seen.isEmpty()) {
            String instead = "measure it with counting(name, test)";
            AskedResults.checkType(ending, Set.of(resultType), instead);
            if (ending instanceof String) {
                AskedResults.checkSpelling(asked, known, instead);
            }
        }
        return tally.estimate(seen.orElse(asked), runs());
    }

    /** The names of the measures, in the order given. */
    public ImmutableList<String> measures() {
        return tallies.stream().map(Tally::name).collect(toImmutableList());
    }

    /** A measure made by {@link Simulation#counting} or {@link Simulation#averaging}. */
    public Estimate estimate(String measure) {
        Tally tally = tally(measure);
        if (!tally.byKey().containsKey(Measure.WHOLE)) {
            throw new RulesException(tally.name() + " has an estimate for each key: ask for its estimates");
        }
        return tally.estimate(Measure.WHOLE, runs());
    }

    /** A measure made by {@link Simulation#countingBy} or {@link Simulation#totalling}, by key, largest first. */
    public ImmutableMap<String, Estimate> estimates(String measure) {
        Tally tally = tally(measure);
        return ImmutableMap.<String, Estimate>builder()
                .putAll(Maps.toMap(tally.byKey().keySet(), key -> tally.estimate(key, runs())))
                .orderEntriesByValue(Comparator.comparingDouble(Estimate::value).reversed())
                .buildOrThrow();
    }

    /** Adds the runs of the same simulation over other seeds. It equals the result of making them all at once. */
    public SimulationResult plus(SimulationResult other) {
        if (!seeds.intersection(other.seeds).isEmpty()) {
            throw new RulesException("both results hold the runs with seeds " + seeds.intersection(other.seeds)
                    + "; start the second later with withFirstSeed");
        }
        Function<Tally, List<?>> shape = tally -> List.of(tally.name(), tally.kind());
        if (!Lists.transform(tallies, shape::apply).equals(Lists.transform(other.tallies, shape::apply))) {
            throw new RulesException(
                    "the results measure different things: " + measures() + " and " + other.measures());
        }
        return new SimulationResult(seeds.union(other.seeds), added(tallies, other.tallies), endings, resultType);
    }

    /** A row for each estimate. */
    public ReportTable<String> table() {
        Map<String, Estimate> rows = rows();
        return Sweep.of("", rows.keySet()).column("estimate", rows::get).withTitle(heading());
    }

    /** As {@link #save(Path)}. */
    public Path save(String file) {
        return table().save(file);
    }

    /** Saves the {@link #table} as .html, .png, .csv, .md or .txt, and gives the full path. */
    public Path save(Path file) {
        return table().save(file);
    }

    private Map<String, Estimate> rows() {
        Map<String, Estimate> rows = new LinkedHashMap<>();
        for (String measure : measures()) {
            estimates(measure).forEach((key, estimate) -> rows.put(label(measure, key), estimate));
        }
        return rows;
    }

    private String heading() {
        return String.format(Locale.ROOT, "%,d runs, with 95%% confidence intervals", runs());
    }

    /** Every estimate on a line of its own, however many there are. */
    public String toTable() {
        Map<String, Estimate> rows = rows();
        int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
        StringBuilder table = new StringBuilder(heading());
        rows.forEach((label, estimate) -> table.append("\n  ")
                .append(Strings.padEnd(label, width + 2, ' '))
                .append(estimate));
        return table.toString();
    }

    /** Prints {@link #toTable} to standard output. */
    public void print() {
        System.out.println(toTable());
    }

    static ImmutableList<Tally> added(List<Tally> these, List<Tally> those) {
        return Streams.zip(these.stream(), those.stream(), Tally::plus).collect(toImmutableList());
    }

    private static String label(String measure, String key) {
        return Wording.oneLine(
                key.equals(Measure.WHOLE) ? measure : measure.equals(Simulation.ENDING) ? key : measure + ": " + key);
    }

    private Tally tally(String measure) {
        return Catalogue.of("measure", tallies, Tally::name, Tally::name).get(measure);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SimulationResult that && seeds.equals(that.seeds) && tallies.equals(that.tallies);
    }

    @Override
    public int hashCode() {
        return Objects.hash(seeds, tallies);
    }

    @Override
    public String toString() {
        return Wording.fitted(toTable());
    }
}
