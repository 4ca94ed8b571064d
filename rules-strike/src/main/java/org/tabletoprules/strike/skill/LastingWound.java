package org.tabletoprules.strike.skill;

/** What a badly healed wound costs in every later fight, under {@link StrikeHouseRule#GRITTIER_INJURIES}.
 * Later releases may add constants; give a switch a default. */
public enum LastingWound {
    SLOWED("-1 speed"),
    WEAKENED("-1 HP"),
    FRAIL("starts fights with a Strike");

    private final String effect;

    LastingWound(String effect) {
        this.effect = effect;
    }

    @Override
    public String toString() {
        return effect;
    }
}
