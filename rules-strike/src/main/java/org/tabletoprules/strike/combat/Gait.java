package org.tabletoprules.strike.combat;

/** A way of moving or being moved. */
public enum Gait {
    /** Grants Opportunities. */
    WALK,
    /** A walk that cannot cross Difficult Terrain. */
    CHARGE,
    SHIFT,
    /** Ignores what lies between, and breaks Grabs. */
    TELEPORT,
    /** Forced Movement: a slide, or a push or pull if its {@link Course} says so. */
    SLIDE,
    /** Forced Movement over creatures and low terrain. */
    THROW,
    /** A forced teleport. */
    PLACE;

    /** Whether it is Forced Movement. */
    public boolean isForced() {
        return this == SLIDE || this == THROW || this == PLACE;
    }

    /** Whether it grants Opportunities. */
    public boolean provokes() {
        return this == WALK || this == CHARGE;
    }

    /** Whether it skips the squares between. */
    public boolean isJump() {
        return this == TELEPORT || this == THROW || this == PLACE;
    }
}
