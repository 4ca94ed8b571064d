package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.immutables.value.Value;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/**
 * A game or a roll, to be run many times on all cores. Each run has a seed of its own, so the result does not depend on
 * the number of threads, and {@link Playthrough#seeded} can show any one run of a game.
 *
 * <p>Only what is measured is kept, so memory does not grow with the runs. Functions are called from many threads.
 *
 * @param <T> what a run gives: a game's last state, or a roll's result
 */
@Value.Immutable
public abstract sealed class Simulation<T> permits ImmutableSimulation {
    /** The name of the measure that counts how games ended, or a roll's results if nothing else is measured. */
    static final String ENDING = "ending";

    private static final int MOST_THREADS = 1_024;

    interface Run<T> {
        T from(long seed, EventSink events, Limits limits);
    }

    Simulation() {}

    abstract Run<T> eachRun();

    abstract ImmutableList<Measure<T>> measures();

    abstract Optional<Simulation<T>> subtracted();

    /** See {@link Game#endings}. */
    abstract ImmutableSet<String> endings();

    abstract long firstSeed();

    abstract int threads();

    abstract Limits limits();

    abstract SimulationProgress progress();

    /**
     * Plays the game to its end in each run, and counts each {@link Game#ending}: see {@link SimulationResult#rateOf}.
     *
     * @param policy makes every seat's choices, such as {@code game.defaultPolicy()}
     */
    public static <G extends Game<G>> Simulation<G> of(G game, Policy<? super G> policy) {
        return Simulation.<G>running(
                        (seed, events, limits) -> Playout.of(game, policy, seed, events, limits), game.endings())
                .countingBy(ENDING, last -> last.ending().orElseThrow());
    }

    /** For a roll too large to solve. If you measure nothing, it counts each result as an ending. */
    public static <T> Simulation<T> of(Roll<T> roll) {
        return running((seed, events, limits) -> roll.roll(Roller.seeded(seed), limits), Set.of());
    }

    private static <T> Simulation<T> running(Run<T> run, Set<String> endings) {
        return ImmutableSimulation.<T>builder()
                .eachRun(run)
                .endings(endings)
                .firstSeed(0)
                .threads(Runtime.getRuntime().availableProcessors())
                .limits(Limits.standard())
                .progress(SimulationProgress.standard())
                .build();
    }

    /**
     * Also measures the share of runs that pass.
     *
     * @param name what the result calls the measure
     * @throws RulesException if another measure has that name
     */
    public final Simulation<T> counting(String name, Predicate<? super T> test) {
        return measuring(
                Measure.ofResult(name, true, (result, to) -> to.add(Measure.WHOLE, test.test(result) ? 1 : 0)));
    }

    /** Also measures the share of runs in each group, which goes by its text. Named as for {@link #counting}. */
    public final Simulation<T> countingBy(String name, Function<? super T, ?> group) {
        return measuring(Measure.ofResult(name, true, (result, to) -> to.add(String.valueOf(group.apply(result)), 1)));
    }

    /** Also measures the mean of a number. Named as for {@link #counting}. */
    public final Simulation<T> averaging(String name, ToIntFunction<? super T> amount) {
        return measuring(
                Measure.ofResult(name, false, (result, to) -> to.add(Measure.WHOLE, amount.applyAsInt(result))));
    }

    /** Also measures, for each key, the mean total per run of some events: damage by power, for example. */
    public final <E extends GameEvent> Simulation<T> totalling(
            String name, Class<E> type, Function<? super E, String> key, ToIntFunction<? super E> amount) {
        return measuring(
                Measure.ofEvents(name, type, (event, to) -> to.add(key.apply(event), amount.applyAsInt(event))));
    }

    /** As the other {@code totalling}, of the part that some events of a type have. */
    public final <E extends GameEvent, P> Simulation<T> totalling(
            String name,
            Class<E> type,
            Function<? super E, Optional<P>> part,
            Function<? super P, String> key,
            ToIntFunction<? super P> amount) {
        return measuring(Measure.ofEvents(
                name,
                type,
                (event, to) ->
                        part.apply(event).ifPresent(found -> to.add(key.apply(found), amount.applyAsInt(found)))));
    }

    /**
     * Measures this simulation less another with the same measures, run for run on this one's seeds and limits. Luck
     * that the two share cancels, so the intervals are tighter than those from two separate results.
     *
     * @throws RulesException if their measures differ, or either is a difference already
     */
    public final Simulation<T> minus(Simulation<T> other) {
        Require.that(
                subtracted().isEmpty() && other.subtracted().isEmpty(),
                "a difference is between two simulations, and one of these is a difference already");
        Require.that(
                measureNames().equals(other.measureNames())
                        && Lists.transform(measures(), Measure::isRate)
                                .equals(Lists.transform(other.measures(), Measure::isRate)),
                "the simulations measure different things: " + measureNames() + " and " + other.measureNames());
        return copy().addAllEndings(other.endings()).subtracted(other).build();
    }

    /** The runs use this seed and the ones after it. The default is 0. */
    public abstract Simulation<T> withFirstSeed(long seed);

    /** The default is one for each core, and fewer than 1 is refused. The result is the same with any number. */
    public abstract Simulation<T> withThreads(int threads);

    /** {@link Limits#loopSteps} bounds the steps of one game. */
    public abstract Simulation<T> withLimits(Limits limits);

    /** The default reports nothing, except that the shell's prompt shows a bar. */
    public abstract Simulation<T> withProgress(SimulationProgress progress);

    /**
     * Blocks until the runs are done.
     *
     * @throws RulesException for fewer than 1 run
     * @throws CancellationException if the thread is interrupted
     */
    public final SimulationResult run(long runs) {
        if (runs < 1 || firstSeed() > Long.MAX_VALUE - runs) {
            throw new RulesException("a simulation needs at least 1 run and a seed for each, got " + runs
                    + " runs from seed " + firstSeed());
        }
        return new Batch<>(measures().isEmpty() ? countingBy(ENDING, result -> result) : this, runs).run();
    }

    private Simulation<T> measuring(Measure<T> measure) {
        if (measures().stream().anyMatch(other -> other.name().equals(measure.name()))) {
            throw new RulesException("this simulation already measures " + Wording.brief(measure.name()));
        }
        return copy().addMeasures(measure)
                .subtracted(subtracted().map(other -> other.measuring(measure)))
                .build();
    }

    private ImmutableSimulation.Builder<T> copy() {
        return ImmutableSimulation.<T>builder().from(this);
    }

    @Value.Check
    void check() {
        if (threads() < 1 || threads() > MOST_THREADS) {
            throw new RulesException("a simulation takes 1 to " + MOST_THREADS + " threads, got " + threads());
        }
    }

    private List<String> measureNames() {
        return Lists.transform(measures(), Measure::name);
    }

    @Override
    public final String toString() {
        return Wording.fitted("a simulation that waits for run(n), measuring " + measureNames());
    }
}
