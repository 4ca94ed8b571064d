package org.tabletoprules.strike.character;

import java.util.Locale;

/** Where new Tricks, Complications, Advances and Reputations come from. The first level-up always gives a Fallback. */
public enum AdvancementScheme {
    /** Tricks and Complications come from checks, and there are no Kits or Reputations. */
    NATURAL,
    /** Everything comes with levels. */
    LEVEL_BASED,
    /** Tricks and Complications come from checks, and Advances and Reputations with levels. */
    MIXED;

    boolean givesByLevel(AdvancementPick pick) {
        return switch (pick) {
            case TRICK, COMPLICATION -> this == LEVEL_BASED;
            case ADVANCE, REPUTATION -> this != NATURAL;
            default -> true;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
