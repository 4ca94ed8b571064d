package org.tabletoprules.strike.combat.state;

import org.tabletoprules.core.game.RefusalException;
import org.tabletoprules.core.text.Wording;

/** Makes the exception for something that a fight does not allow. */
public final class Refusals {
    private Refusals() {}

    public static RefusalException of(String code, String text) {
        return new RefusalException(code, Wording.fitted(text));
    }
}
