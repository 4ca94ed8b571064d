package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableSet;
import org.immutables.value.Value;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.RulesException;

/** How a simulation is run. */
@Value.Immutable
abstract class SimulationSettings {
    private static final int MOST_THREADS = 1_024;

    @Value.Default
    long firstSeed() {
        return 0;
    }

    @Value.Default
    int threads() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Value.Default
    Limits limits() {
        return Limits.standard();
    }

    @Value.Default
    SimulationProgress progress() {
        return SimulationProgress.standard();
    }

    /** See {@link Game#endings}. */
    abstract ImmutableSet<String> endings();

    abstract SimulationSettings withEndings(Iterable<String> endings);

    abstract SimulationSettings withFirstSeed(long seed);

    abstract SimulationSettings withThreads(int threads);

    abstract SimulationSettings withLimits(Limits limits);

    abstract SimulationSettings withProgress(SimulationProgress progress);

    @Value.Check
    void check() {
        if (threads() < 1 || threads() > MOST_THREADS) {
            throw new RulesException("a simulation takes 1 to " + MOST_THREADS + " threads, got " + threads());
        }
    }
}
