package org.tabletoprules.strike.character;

import com.google.common.base.CaseFormat;

/** Something that a character can be owed.
 * Later releases may add constants; give a switch a default. */
public enum AdvancementPick {
    FALLBACK,
    TRICK,
    COMPLICATION,
    ADVANCE,
    /** The base of another Kit, and no other Advance. */
    KIT,
    REPUTATION,
    SKILL;

    @Override
    public String toString() {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());
    }
}
