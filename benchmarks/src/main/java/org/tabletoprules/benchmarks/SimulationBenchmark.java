package org.tabletoprules.benchmarks;

import com.google.common.base.Stopwatch;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tabletoprules.core.game.SimulationResult;

/** One whole simulation, with the starting of its threads. */
@State(Scope.Thread)
public class SimulationBenchmark {
    private static final int QUIET_RUNS = 3;

    @Param
    public SimulationWorkload workload = SimulationWorkload.DUEL;

    @Param({"1", "2"})
    public int threads = 1;

    /** Two busy threads on two cores starve the JIT compiler, so one thread warms the code until it has little to do. */
    @Setup
    public void warmUp() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        for (int quiet = 0; quiet < QUIET_RUNS; ) {
            long compiling = compiler.getTotalCompilationTime();
            Stopwatch running = Stopwatch.createStarted();
            workload.run(workload.runs, 1);
            boolean isQuiet = 50 * (compiler.getTotalCompilationTime() - compiling)
                    <= running.elapsed().toMillis();
            quiet = isQuiet ? quiet + 1 : 0;
        }
    }

    @Benchmark
    public SimulationResult run() {
        return workload.run(workload.runs, threads);
    }
}
