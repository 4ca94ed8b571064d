package org.tabletoprules.pbta;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Wording;

/** How a move's roll went, worst first. */
public enum MoveTier {
    /** 6 or less. */
    MISS,
    /** 7 to 9. */
    WEAK_HIT,
    /** 10 or more. */
    STRONG_HIT,
    /** 12 or more, only for a roll {@link MoveRoll#withAdvancedTier}. */
    ADVANCED_HIT;

    /** By its name as people type it, such as "weak hit". */
    public static MoveTier named(String name) {
        return Catalogue.of("tier", List.of(values()), MoveTier::toString, MoveTier::toString)
                .get(name);
    }

    /** Whether it is anything but a miss. */
    public boolean isHit() {
        return this != MISS;
    }

    @Override
    public String toString() {
        return Wording.words(this);
    }
}
