package org.tabletoprules.strike.conflict.words;

import java.util.function.Consumer;

/** When a word works, and what it does. */
public record Meaning(Timing timing, Consumer<Recipient> action) {}
