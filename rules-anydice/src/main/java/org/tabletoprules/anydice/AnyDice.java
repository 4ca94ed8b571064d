package org.tabletoprules.anydice;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;

/**
 * Runs programs in the AnyDice language, with exact fractions.
 *
 * <pre>
 * AnyDice.run("output [highest 3 of 4d6] named \"stat\"").outputs().get(0).odds().atLeast(15)
 * </pre>
 *
 * <p>A mistake in the program throws an {@link AnyDiceException}. A whole run has one budget of work and memory, past
 * which it throws a {@link LimitException}, so the standard limits are safe for programs from strangers.
 */
public final class AnyDice {
    private static final int MOST_BYTES_PER_CHARACTER = 3;

    private AnyDice() {}

    /** Runs the text of a program, within the standard limits. */
    public static AnyDiceResult run(String program) {
        return run(program, Limits.standard());
    }

    /** As {@link #run(String)}, within other limits. */
    public static AnyDiceResult run(String program, Limits limits) {
        int longest = Budget.longestProgram(limits);
        if (program.length() > longest) {
            throw new LimitException(
                    "a program can have " + longest + " characters; raise the limit with Limits.withOddsMemory");
        }
        return new AnyDiceResult(Interpreter.outputsOf(ProgramParser.parse(program, limits), limits), limits);
    }

    /** Runs the program in a UTF-8 file. */
    public static AnyDiceResult run(Path file) throws IOException {
        return run(file, Limits.standard());
    }

    /** As {@link #run(Path)}, within other limits. */
    public static AnyDiceResult run(Path file, Limits limits) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            // Enough to be refused as too long, without reading the rest.
            int most = MOST_BYTES_PER_CHARACTER * (Budget.longestProgram(limits) + 1);
            return run(new String(bytes.readNBytes(most), StandardCharsets.UTF_8), limits);
        }
    }
}
