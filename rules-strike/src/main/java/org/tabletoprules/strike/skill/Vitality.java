package org.tabletoprules.strike.skill;

import org.tabletoprules.core.text.Wording;

/** Whether someone can still act, under {@link StrikeHouseRule#LETHALITY}. */
public enum Vitality {
    ACTIVE,
    /** Overcome by sickness, and dying without prompt care. */
    INCAPACITATED,
    DEAD;

    @Override
    public String toString() {
        return Wording.words(this);
    }
}
