package org.tabletoprules.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Supplier;
import org.tabletoprules.core.RulesException;

/** What the targets demand. */
final class Law {
    private Law() {}

    /** Empty if the library refuses. Any other exception is a finding. */
    static <T> Optional<T> unlessRefused(Supplier<T> call) {
        try {
            return Optional.of(call.get());
        } catch (RulesException refused) {
            return Optional.empty();
        }
    }

    static void require(boolean holds, String law, Object value) {
        if (!holds) {
            throw new AssertionError(law + ": " + value);
        }
    }

    static String text(byte[] input) {
        return new String(input, StandardCharsets.UTF_8);
    }
}
