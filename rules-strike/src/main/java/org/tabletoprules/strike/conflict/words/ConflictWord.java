package org.tabletoprules.strike.conflict.words;

import org.tabletoprules.strike.skill.words.Phrased;

/** What an effect does, apart from whom it falls on and in which rounds. Each word is a record with a {@code Word} and a {@code Reads} on it. */
public interface ConflictWord extends Phrased {
    /** A word whose amount may be 0 or less. */
    interface Signed extends ConflictWord {}

    Meaning meaning();

    default int amount() {
        return 1;
    }

    /** Whether it calls {@link Recipient#margin}. Throws that differ only in their margins merge unless a word does. */
    default boolean readsMargin() {
        return false;
    }
}
