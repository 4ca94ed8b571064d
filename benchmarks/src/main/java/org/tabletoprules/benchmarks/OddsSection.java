package org.tabletoprules.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;

/** Exact odds against icepool. */
final class OddsSection {
    private static final String ICEPOOL = "benchmarks/src/main/python/icepool_odds.py";
    private static final int MOST_PROCESSES = 5;
    private static final double MILLIS_FOR_REPEATS = 4_000;

    private static final int MOST_SECONDS = 180;
    /** icepool needs over a minute for the longer duel, which is not worth the wait. */
    private static final int SECONDS_FOR_LONG_DUEL = 20;

    private record Timed(double millis, List<BigFraction> answers) {}

    private OddsSection() {}

    static String icepoolVersion() {
        return Processes.output(icepool("--version"), MOST_SECONDS)
                .orElseThrow()
                .get(0);
    }

    static String measure() {
        Timings steady = Timings.of(OddsBenchmark.class, 5);
        MarkdownTable table =
                new MarkdownTable("Workload", "icepool", "First call", "Steady", "icepool / first", "icepool / steady");
        for (OddsWorkload workload : OddsWorkload.values()) {
            System.err.println("First calls and icepool: " + workload.title);
            Timed first = median(Processes.java(FirstCall.class, workload.name()), MOST_SECONDS)
                    .orElseThrow();
            int seconds = workload == OddsWorkload.DUEL_30 ? SECONDS_FOR_LONG_DUEL : MOST_SECONDS;
            Optional<Timed> peer = median(icepool(workload.name()), seconds);
            check(workload, first, peer);
            double peerMillis = peer.map(Timed::millis).orElse(1_000.0 * seconds);
            double steadyMillis = steady.nanos("solve", workload) / 1e6;
            String over = peer.isPresent() ? "" : "over ";
            table.add(
                    workload.title,
                    over + Figures.time(peerMillis * 1e6),
                    Figures.time(first.millis * 1e6),
                    Figures.time(steadyMillis * 1e6),
                    over + Figures.number(peerMillis / first.millis),
                    over + Figures.number(peerMillis / steadyMillis));
        }
        return table + "\nThe peer is " + icepoolVersion() + ".\n";
    }

    private static void check(OddsWorkload workload, Timed ours, Optional<Timed> peer) {
        if (peer.isPresent()) {
            checkState(ours.answers.equals(peer.get().answers), "icepool's answers differ: %s", workload.title);
        } else {
            checkState(workload == OddsWorkload.DUEL_30, "icepool did not finish: %s", workload.title);
            double error = ours.answers.get(0).doubleValue() - Duel.firstWinsByHand(30);
            checkState(Math.abs(error) < 1e-12, "the duel is off by %s", error);
        }
    }

    /** Of several fresh processes, as many as take a few seconds. Empty if one does not finish. */
    private static Optional<Timed> median(List<String> command, int seconds) {
        List<Timed> runs = new ArrayList<>();
        for (double millis = 0; runs.size() < MOST_PROCESSES && millis < MILLIS_FOR_REPEATS; ) {
            Optional<Timed> run = Processes.output(command, seconds).map(OddsSection::read);
            if (run.isEmpty()) {
                return run;
            }
            runs.add(run.get());
            millis += run.get().millis;
        }
        runs.sort(Comparator.comparingDouble(Timed::millis));
        return Optional.of(runs.get((runs.size() - 1) / 2));
    }

    private static Timed read(List<String> lines) {
        return new Timed(
                Double.parseDouble(lines.get(0)),
                lines.stream().skip(1).map(BigFraction::parse).toList());
    }

    static List<String> icepool(String argument) {
        return List.of(System.getenv().getOrDefault("PYTHON", "python3"), "-B", ICEPOOL, argument);
    }
}
