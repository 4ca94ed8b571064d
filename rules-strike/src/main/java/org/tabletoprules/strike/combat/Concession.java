package org.tabletoprules.strike.combat;

import com.google.common.primitives.Ints;

/** What the heroes' Strikes cost them in a fight that they won. */
public enum Concession {
    /** Fewer Strikes than heroes: a total victory. */
    NONE("total victory"),
    MINOR("Minor Concession"),
    MAJOR("Major Concession"),
    /** Three Strikes a hero or more: the enemy is beaten, but the goal is lost. */
    PYRRHIC("Pyrrhic victory");

    private final String label;

    Concession(String label) {
        this.label = label;
    }

    /** What the team's Strikes cost a party of so many heroes. */
    public static Concession of(int strikes, int heroes) {
        return values()[Ints.constrainToRange(strikes / Math.max(1, heroes), 0, values().length - 1)];
    }

    @Override
    public String toString() {
        return label;
    }
}
