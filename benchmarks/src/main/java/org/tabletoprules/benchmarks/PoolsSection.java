package org.tabletoprules.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** Pools, symbols and decks against icepool. Both sides are timed by CPU time, so a busy machine matters less. */
final class PoolsSection {
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
    private static final int MOST_SECONDS = 300;
    private static final int WARMING_ROUNDS = 4;
    private static final int TIMED_ROUNDS = 3;
    private static final long NANOS_PER_ROUND = 100_000_000;

    private PoolsSection() {}

    static String measure() {
        for (int round = 0; round < WARMING_ROUNDS; round++) {
            Arrays.stream(PoolWorkload.values()).forEach(PoolsSection::nanosEach);
        }
        MarkdownTable table = new MarkdownTable("Question", "icepool", "Steady", "icepool / steady");
        for (PoolWorkload workload : PoolWorkload.values()) {
            List<String> peer = Processes.output(OddsSection.icepool(workload.name()), MOST_SECONDS)
                    .orElseThrow();
            checkState(
                    workload.solve().equals(BigFraction.parse(peer.get(1))),
                    "icepool's answer differs: %s",
                    workload.title);
            double theirs = Double.parseDouble(peer.get(0)) * 1e6;
            double[] rounds = new double[TIMED_ROUNDS];
            Arrays.setAll(rounds, round -> nanosEach(workload));
            Arrays.sort(rounds);
            double ours = rounds[TIMED_ROUNDS / 2];
            table.add(workload.title, Figures.time(theirs), Figures.time(ours), Figures.number(theirs / ours));
        }
        return table + "\nThe peer is " + OddsSection.icepoolVersion() + ".\n";
    }

    private static double nanosEach(PoolWorkload workload) {
        long start = CLOCK.getCurrentThreadCpuTime();
        for (int calls = 1; ; calls++) {
            workload.solve();
            long taken = CLOCK.getCurrentThreadCpuTime() - start;
            if (taken >= NANOS_PER_ROUND) {
                return (double) taken / calls;
            }
        }
    }
}
