package org.tabletoprules.strike.skill;

import org.tabletoprules.core.text.Wording;

/** Whether a roll with no choices in it succeeded, and how it left the one who made it. */
public record StandingResult(boolean isSuccess, Standing standing) {
    @Override
    public String toString() {
        return Wording.fitted((isSuccess ? "succeeded; " : "failed; ") + standing);
    }
}
