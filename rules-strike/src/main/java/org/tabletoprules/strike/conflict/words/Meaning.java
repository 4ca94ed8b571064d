package org.tabletoprules.strike.conflict.words;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * When a word works, and what it does.
 *
 * @param change present for a word that is {@link Timing#STANDING}
 */
public record Meaning(Timing timing, Consumer<Recipient> action, Optional<RuleChange> change) {
    public static Meaning of(Timing timing, Consumer<Recipient> action) {
        return new Meaning(timing, action, Optional.empty());
    }

    public static Meaning changing(RuleChange rule) {
        return new Meaning(Timing.STANDING, side -> {}, Optional.of(rule));
    }

    public boolean changes(RuleChange rule) {
        return change.orElse(null) == rule;
    }
}
