package org.tabletoprules.strike.conflict.engine;

import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import org.tabletoprules.strike.conflict.ConflictEffect;
import org.tabletoprules.strike.conflict.words.ConflictWord;

/** An effect with the id of what gave it, and the member whose actions it reads or {@link Member#NONE}. */
public record HeldEffect(ConflictEffect effect, String cause, int holder) {
    HeldEffect(ConflictEffect effect, String cause) {
        this(effect, cause, Member.NONE);
    }

    public ConflictWord word() {
        return wordOf(effect);
    }
}
