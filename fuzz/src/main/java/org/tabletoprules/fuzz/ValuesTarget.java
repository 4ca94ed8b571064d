package org.tabletoprules.fuzz;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Fixtures that stay well-formed but hold wrong values, which reach the games where damaged bytes seldom do. Two bytes
 * choose a fixture, and each further four choose one of its values and what replaces it.
 */
public final class ValuesTarget {
    private static final int MOST_CHANGES = 3;
    private static final Pattern SCALAR =
            Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"(?!:)|(?<=[\\s,\\[:])(-?\\d+|true|false)(?=[\\s,\\]}])");
    private static final List<String> SLIPS = List.of(
            "null",
            "-1",
            "0",
            "1",
            "2",
            "7",
            "99",
            "100000",
            "2147483647",
            "-2147483648",
            "\"\"",
            "\" \"",
            "\"x\"",
            "[]",
            "{}",
            "true",
            "false");
    private static final List<String> FIXTURES = Seeds.fixtures();

    private ValuesTarget() {}

    public static void fuzzerInitialize() {
        Documents.warmUp();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        CharBuffer picks = ByteBuffer.wrap(input).asCharBuffer();
        if (!picks.hasRemaining()) {
            return;
        }
        String text = FIXTURES.get(picks.get() % FIXTURES.size());
        for (int change = 0; change < MOST_CHANGES && picks.remaining() >= 2; change++) {
            List<MatchResult> values = SCALAR.matcher(text).results().toList();
            MatchResult value = values.get(picks.get() % values.size());
            int slip = picks.get();
            String other =
                    slip % 4 == 0 ? values.get(slip / 4 % values.size()).group() : SLIPS.get(slip / 4 % SLIPS.size());
            text = text.substring(0, value.start()) + other + text.substring(value.end());
        }
        try {
            Documents.read(text);
        } catch (RuntimeException | Error finding) {
            System.err.println(text);
            throw finding;
        }
    }
}
