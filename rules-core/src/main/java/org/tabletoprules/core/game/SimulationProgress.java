package org.tabletoprules.core.game;

import java.io.PrintStream;
import java.util.Locale;

/** Hears how far a simulation has come, on the thread that started it: a few times a second, and once at the end. */
@FunctionalInterface
public interface SimulationProgress {
    /** Hears that {@code done} runs have ended, out of {@code runs} in all. */
    void report(long done, long runs);

    /** A bar at the shell's prompt, or with {@code -Dtabletoprules.progress=true}, and otherwise nothing. */
    static SimulationProgress standard() {
        return Boolean.getBoolean("tabletoprules.progress") ? bar(System.out) : (done, runs) -> {};
    }

    /** A bar that redraws itself on one line of a terminal, and is wiped at the end. */
    static SimulationProgress bar(PrintStream out) {
        int width = 30;
        return (done, runs) -> {
            int filled = (int) (width * (double) done / runs);
            String line = String.format(
                    Locale.ROOT, "[%s%s] %,d of %,d runs", "#".repeat(filled), " ".repeat(width - filled), done, runs);
            out.print("\r" + (done < runs ? line : " ".repeat(line.length()) + "\r"));
            out.flush();
        };
    }
}
