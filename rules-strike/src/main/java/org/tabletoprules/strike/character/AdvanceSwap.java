package org.tabletoprules.strike.character;

import org.tabletoprules.core.text.Wording;

/** An Advance that was given up for another, and can come back. */
public record AdvanceSwap(KitAdvance given, KitAdvance taken) {
    @Override
    public String toString() {
        return Wording.fitted(given.title() + " for " + taken.title());
    }
}
