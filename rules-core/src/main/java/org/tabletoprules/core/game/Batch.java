package org.tabletoprules.core.game;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Range;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.solver.Work;

/** One call of {@link Simulation#run}: threads that take seeds in order, a few at a time. */
final class Batch<T> {
    private static final int MILLIS_BETWEEN_REPORTS = 200;
    private static final int SHARES_PER_THREAD = 100;
    private static final int LARGEST_SHARE = 1_000;

    private final Simulation<T> simulation;

    private final long runs;
    private final long share;
    private final AtomicLong taken = new AtomicLong();
    private final AtomicLong done = new AtomicLong();
    /** By seed, so that the one reported does not depend on the threads. */
    private final SortedMap<Long, RuntimeException> failures = Collections.synchronizedSortedMap(new TreeMap<>());

    /** Of the first run's result, or of a game's ending. */
    private volatile @Nullable Class<?> resultType;

    Batch(Simulation<T> simulation, long runs) {
        this.simulation = simulation;

        this.runs = runs;
        this.share = Math.max(1, Math.min(LARGEST_SHARE, runs / simulation.threads() / SHARES_PER_THREAD));
    }

    SimulationResult run() {
        ExecutorService threads = Executors.newFixedThreadPool(simulation.threads());
        try {
            List<Future<ImmutableList<Tally>>> parts = Stream.generate(() -> threads.submit(this::work))
                    .limit(Math.min(runs, simulation.threads()))
                    .toList();
            threads.shutdown();
            while (!threads.awaitTermination(MILLIS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS)) {
                simulation.progress().report(Math.min(done.get(), runs - 1), runs);
            }
            throwAnyFailure();
            ImmutableList<Tally> tallies = parts.get(0).get();
            for (Future<ImmutableList<Tally>> part : parts.subList(1, parts.size())) {
                tallies = SimulationResult.added(tallies, part.get());
            }
            simulation.progress().report(runs, runs);
            Range<Long> seeds = Range.closedOpen(simulation.firstSeed(), simulation.firstSeed() + runs);
            return new SimulationResult(
                    ImmutableRangeSet.of(seeds), tallies, simulation.endings(), requireNonNull(resultType));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the simulation was interrupted");
        } catch (ExecutionException failed) {
            Throwables.throwIfUnchecked(requireNonNull(failed.getCause()));
            throw new IllegalStateException(failed);
        } finally {
            threads.shutdownNow();
        }
    }

    private ImmutableList<Tally> work() {
        List<Tallier> talliers =
                simulation.measures().stream().map(Tallier::new).toList();
        LongConsumer run = measured(simulation, talliers);
        if (simulation.subtracted().isPresent()) {
            run = run.andThen(measured(
                    simulation.subtracted().get(),
                    talliers.stream().map(Tallier::subtracting).toList()));
        }
        for (long first; failures.isEmpty() && (first = taken.getAndAdd(share)) < runs; ) {
            long count = Math.min(share, runs - first);
            runShare(simulation.firstSeed() + first, count, run, talliers);
            done.addAndGet(count);
        }
        return talliers.stream()
                .map(tallier -> tallier.tally(simulation.subtracted().isPresent()))
                .collect(toImmutableList());
    }

    /** Makes the run with a seed, and adds what each measure reads to its amounts. */
    private LongConsumer measured(Simulation<T> source, List<? extends Measure.Amounts> amounts) {
        List<Measure<T>> measures = source.measures();
        Map<Class<?>, Boolean> isRead = new HashMap<>();
        Function<Class<?>, Boolean> anyReads = type -> measures.stream().anyMatch(measure -> measure.reads(type));
        EventSink events = new EventSink(type -> isRead.computeIfAbsent(type, anyReads), event -> {
            for (int i = 0; i < measures.size(); i++) {
                measures.get(i).ofEvent().accept(event, amounts.get(i));
            }
        });
        return seed -> {
            T result = source.eachRun().from(seed, events, simulation.limits());
            if (seed == simulation.firstSeed()) {
                resultType = result instanceof Game<?>
                        ? String.class
                        : requireNonNull(result).getClass();
            }
            for (int i = 0; i < measures.size(); i++) {
                measures.get(i).ofResult().accept(result, amounts.get(i));
            }
        };
    }

    private void runShare(long firstSeed, long count, LongConsumer run, List<Tallier> talliers) {
        long seed = firstSeed;
        try {
            for (; seed < firstSeed + count; seed++) {
                Work.stopIfInterrupted();
                run.accept(seed);
                talliers.forEach(Tallier::endRun);
            }
        } catch (RuntimeException failure) {
            failures.put(seed, failure);
        }
    }

    private void throwAnyFailure() {
        if (!failures.isEmpty()) {
            long seed = failures.firstKey();
            RuntimeException cause = requireNonNull(failures.get(seed));
            String where = "in the run with seed " + seed + ", ";
            RuntimeException named = cause instanceof LimitException
                    ? new LimitException(where + cause.getMessage())
                    : cause instanceof RulesException
                            ? new RulesException(where + cause.getMessage())
                            : new IllegalStateException(where + cause);
            named.initCause(cause);
            throw named;
        }
    }
}
