package org.tabletoprules.benchmarks;

import static com.google.common.base.Preconditions.checkState;

/** Simulation on one thread and on two, and its memory. */
final class SimulationSection {
    private SimulationSection() {}

    static String measure() {
        MarkdownTable table = new MarkdownTable(
                "Workload", "Runs", "One thread", "Two threads", "Gain", "Memory", "With 10 times the runs");
        for (SimulationWorkload workload : SimulationWorkload.values()) {
            checkState(
                    workload.run(workload.runs, 1).equals(workload.run(workload.runs, 2)),
                    "the threads change the result: %s",
                    workload.title);
            Timings timings = Timings.of(SimulationBenchmark.class, workload, 4);
            double one = timings.nanos("run", workload, 1);
            double two = timings.nanos("run", workload, 2);
            table.add(
                    workload.title,
                    Figures.number(workload.runs),
                    Figures.time(one),
                    Figures.time(two),
                    Figures.number(one / two),
                    Figures.memory(LiveMemory.peak(() -> workload.run(workload.runs, 2))),
                    Figures.memory(LiveMemory.peak(() -> workload.run(10L * workload.runs, 2))));
        }
        return table.toString();
    }
}
