package org.tabletoprules.core.tuning;

import static java.util.Comparator.comparingDouble;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.core.game.SimulationProgress;
import org.tabletoprules.core.game.SimulationResult;
import org.tabletoprules.core.text.Require;

/** Looks for the value whose chance is nearest to a target, and spends its runs near the answer. */
public final class ChanceSearch<P> {
    /** How far from the target a tuned chance may be. */
    private static final double TOLERANCE = 0.03;

    /** A value this near is not worth changing. */
    private static final double NEAR_ENOUGH = 0.0125;

    private static final int SHORTLIST = 3;
    private static final int FEWEST_RUNS = 32;
    private static final int LARGEST_BATCH = 160;

    // Far from 0, so that a user's own simulation is an independent check.
    private static final long SEARCH_SEEDS = 1L << 40;
    private static final long FRESH_SEEDS = 1L << 41;

    /** A value, with its chance as far as the search could tell. */
    public record Found<P>(P value, double chance) {}

    private interface Sampler<P> {
        Sample take(P value, long firstSeed, long runs);
    }

    private final double target;
    private final Sampler<P> sampler;
    private final Map<P, Sample> samples = new LinkedHashMap<>();
    private final SimulationProgress progress;
    private final long budget;
    private long spent;

    private ChanceSearch(double target, Sampler<P> sampler, long budget, SimulationProgress progress) {
        this.target = checked(target);
        this.sampler = sampler;
        this.budget = budget;
        this.progress = progress;
    }

    public static double checked(double target) {
        Require.that(target >= 0 && target <= 1, "a target is a chance from 0 to 1, such as 0.75, got " + target);
        return target;
    }

    /** For chances that are exact, which cost no runs. */
    public static <P> ChanceSearch<P> solving(double target, ToDoubleFunction<P> chance) {
        return new ChanceSearch<>(
                target, (value, seed, runs) -> Sample.exact(chance.applyAsDouble(value)), 1, (done, runs) -> {});
    }

    /** For chances that are read from simulations. The progress counts up to the budget of runs. */
    public static <P> ChanceSearch<P> simulating(
            double target,
            Function<P, Simulation<?>> simulation,
            ToDoubleFunction<SimulationResult> chance,
            long budget,
            SimulationProgress progress) {
        return new ChanceSearch<>(
                target,
                (value, seed, runs) -> {
                    Simulation<?> quiet = simulation.apply(value).withProgress((done, all) -> {});
                    return new Sample(
                            chance.applyAsDouble(quiet.withFirstSeed(seed).run(runs)), runs);
                },
                budget,
                progress);
    }

    /** The runs made so far. */
    public long spent() {
        return spent;
    }

    /**
     * The nearest of values in any order, on common seeds. Whichever might yet be the nearest has its runs doubled, until
     * that one has the most runs allowed.
     */
    public Found<P> among(List<P> values, long mostEach, long runs) {
        long stop = spent + runs;
        Queue<P> hopefuls = new PriorityQueue<>(comparingDouble(value -> miss(value, -2)));
        for (P value : values) {
            if (!samples.containsKey(value)) {
                sample(value, SEARCH_SEEDS, FEWEST_RUNS);
                hopefuls.add(value);
            }
        }
        while (spent < stop && sampleOf(hopefuls.element()).runs() < mostEach) {
            P value = hopefuls.remove();
            long made = sampleOf(value).runs();
            sample(value, SEARCH_SEEDS + made, Math.min(made, mostEach - made));
            hopefuls.add(value);
        }
        return nearest(values);
    }

    /** Whether some value that was tried is surely at or above the target, and some at or below. */
    public boolean surroundsTarget() {
        return samples.values().stream().anyMatch(each -> each.isSurelyAbove(target))
                && samples.values().stream().anyMatch(each -> each.isSurelyBelow(target));
    }

    /**
     * The nearest of values whose chances mostly fall from first to last, or the start if that is near enough. It samples
     * where the trend meets the target. All the samples count toward the trend, so each has seeds of its own.
     */
    public Found<P> along(List<P> ladder, P start, long runs) {
        long before = spent;
        long smallestBatch = Longs.constrainToRange(runs / 12, 4, FEWEST_RUNS);
        int home = ladder.indexOf(start);
        SortedMap<Integer, Sample> tried = new TreeMap<>();
        OptionalInt next = OptionalInt.of(home);
        do {
            P value = ladder.get(next.getAsInt());
            if (!sampleOf(value).isExact()) {
                long batch = Longs.constrainToRange((spent - before) / 6, smallestBatch, LARGEST_BATCH);
                sample(value, SEARCH_SEEDS + spent, Math.max(1, Math.min(batch, before + runs - spent)));
            }
            tried.put(next.getAsInt(), sampleOf(value));
            if (sampleOf(value).isExact() && miss(value, 0) <= NEAR_ENOUGH) {
                return found(value);
            }
            next = miss(start, 0) <= NEAR_ENOUGH ? OptionalInt.of(home) : nextRung(tried, ladder.size());
        } while (next.isPresent() && spent < before + runs);

        Trend trend = Trend.of(tried, target);
        if (next.isEmpty() || !trend.isFalling()) {
            return nearest(tried.keySet().stream().map(ladder::get).toList());
        }
        int rung = Math.abs(trend.chanceAt(home) - target) <= NEAR_ENOUGH
                ? home
                : Ints.constrainToRange(next.getAsInt(), tried.firstKey(), tried.lastKey());
        return new Found<>(ladder.get(rung), trend.chanceAt(rung));
    }

    /** One between those that are surely too high and surely too low, and not far beyond those tried. */
    private OptionalInt nextRung(SortedMap<Integer, Sample> tried, int rungs) {
        int stride = Ints.max(1, rungs / 16, tried.lastKey() - tried.firstKey());
        int first = Math.max(0, tried.firstKey() - stride);
        int last = Math.min(rungs - 1, tried.lastKey() + stride);
        long wanted =
                Math.round(Doubles.constrainToRange(Trend.of(tried, target).crossing(target), first, last));
        for (var each : tried.entrySet()) {
            if (each.getValue().isSurelyBelow(target)) {
                last = each.getKey() - 1;
                break;
            } else if (each.getValue().isSurelyAbove(target)) {
                first = each.getKey() + 1;
            }
        }
        return first > last
                ? OptionalInt.empty()
                : OptionalInt.of(first <= wanted && wanted <= last ? (int) wanted : (first + last) / 2);
    }

    /** Runs on seeds that had no part in the search. */
    public SimulationResult afresh(Simulation<?> simulation, long runs) {
        SimulationResult result = simulation
                .withFirstSeed(FRESH_SEEDS)
                .withProgress((done, all) -> report(spent + done))
                .run(runs);
        spent += runs;
        return result;
    }

    /** Whether the search and the fresh runs both put the chance within the tolerance. */
    public boolean isConfirmed(Found<P> found, double freshChance, long freshRuns) {
        return isNear(found)
                && Math.abs(freshChance - target) <= TOLERANCE + new Sample(freshChance, freshRuns).error(target);
    }

    public boolean isNear(Found<P> found) {
        return miss(found) <= TOLERANCE;
    }

    /** The values tried so far, nearest first. */
    public List<Found<P>> nearestTried(int count) {
        return samples.keySet().stream()
                .map(this::found)
                .sorted(comparingDouble(this::miss))
                .limit(count)
                .toList();
    }

    /** Whether there is a full shortlist, whose best could not be much better. */
    public boolean hasEnough(List<Found<P>> found) {
        return found.stream().filter(this::isNear).distinct().count() >= SHORTLIST
                && found.stream().anyMatch(each -> miss(each) <= NEAR_ENOUGH);
    }

    /** Up to three that are near the target, nearest first, or else only the nearest. */
    public List<Found<P>> shortlist(List<Found<P>> found) {
        Map<P, Found<P>> near = new LinkedHashMap<>();
        found.stream().filter(this::isNear).forEach(each -> near.putIfAbsent(each.value, each));
        return near.isEmpty()
                ? List.of(Collections.min(found, comparingDouble(this::miss)))
                : near.values().stream()
                        .sorted(comparingDouble(each -> Math.max(NEAR_ENOUGH, miss(each))))
                        .limit(SHORTLIST)
                        .toList();
    }

    /** Tells the progress that the search is over. */
    public void finish() {
        progress.report(budget, budget);
    }

    /** One with few runs has to look nearer to be believed. */
    private Found<P> nearest(List<P> values) {
        return found(Collections.min(values, comparingDouble(value -> miss(value, 1))));
    }

    private Found<P> found(P value) {
        return new Found<>(value, sampleOf(value).chance());
    }

    private double miss(Found<P> found) {
        return Math.abs(found.chance - target);
    }

    /** How far a value is from the target, with so many standard errors added. */
    private double miss(P value, double errors) {
        Sample sample = sampleOf(value);
        return Math.abs(sample.chance() - target) + errors * sample.error(target);
    }

    private Sample sampleOf(P value) {
        return samples.getOrDefault(value, Sample.NONE);
    }

    private void sample(P value, long firstSeed, long runs) {
        Sample more = sampler.take(value, firstSeed, runs);
        samples.merge(value, more, Sample::plus);
        spent += more.isExact() ? 0 : runs;
        report(spent);
    }

    private void report(long done) {
        progress.report(Math.min(done, budget - 1), budget);
    }
}
