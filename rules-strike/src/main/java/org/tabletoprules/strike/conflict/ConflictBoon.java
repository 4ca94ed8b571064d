package org.tabletoprules.strike.conflict;

import org.tabletoprules.core.text.Wording;

/**
 * An effect that a side keeps for later rounds.
 *
 * @param cause the id of the preparation, secondary goal or command that gave it
 */
public record ConflictBoon(ConflictEffect effect, String cause) {
    @Override
    public String toString() {
        return Wording.fitted(effect + " (" + cause + ")");
    }
}
