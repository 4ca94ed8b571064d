package org.tabletoprules.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import java.util.List;
import java.util.function.IntSupplier;

/** Rolls against hand-written loops, and explained rolls against dice-parser. */
final class RollSections {
    private static final int ROLLS_COMPARED = 100_000;

    private RollSections() {}

    static String totals() {
        Timings timings = Timings.of(RollBenchmark.class, 2);
        MarkdownTable table = new MarkdownTable("Roll", "By hand", "Library", "Library / by hand");
        for (String notation : List.of("2d6+1", "4d6kh3", "10k5")) {
            checkEqual(notation, rolling(notation)::library, rolling(notation)::byHand);
            double byHand = timings.nanos("byHand", notation);
            double library = timings.nanos("library", notation);
            table.add(notation, Figures.time(byHand), Figures.time(library), Figures.number(library / byHand));
        }
        return table.toString();
    }

    static String explained() {
        Timings timings = Timings.of(ExplainedBenchmark.class, 3);
        MarkdownTable table = new MarkdownTable("Roll", "dice-parser", "Library", "dice-parser / library");
        for (String notation : List.of("2d6+1", "4d6kh3")) {
            ExplainedBenchmark ours = explaining(notation);
            ExplainedBenchmark theirs = explaining(notation);
            checkEqual(
                    notation, () -> ours.library().value(), () -> theirs.peer().getValue());
            for (String start : List.of("", "FromText")) {
                double peer = timings.nanos("peer" + start, notation);
                double library = timings.nanos("library" + start, notation);
                table.add(
                        notation + (start.isEmpty() ? ", parsed before" : ", from text to text"),
                        Figures.time(peer),
                        Figures.time(library),
                        Figures.number(peer / library));
            }
        }
        return table.toString();
    }

    private static RollBenchmark rolling(String notation) {
        RollBenchmark benchmark = new RollBenchmark();
        benchmark.notation = notation;
        benchmark.prepare();
        return benchmark;
    }

    private static ExplainedBenchmark explaining(String notation) {
        ExplainedBenchmark benchmark = new ExplainedBenchmark();
        benchmark.notation = notation;
        benchmark.prepare();
        return benchmark;
    }

    private static void checkEqual(String notation, IntSupplier ours, IntSupplier theirs) {
        for (int roll = 0; roll < ROLLS_COMPARED; roll++) {
            checkState(ours.getAsInt() == theirs.getAsInt(), "roll %s of %s differs", roll, notation);
        }
    }
}
