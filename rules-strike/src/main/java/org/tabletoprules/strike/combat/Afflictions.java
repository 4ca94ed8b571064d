package org.tabletoprules.strike.combat;

import org.tabletoprules.strike.combat.state.Tags;

/** Features that a hero takes out of a fight as Conditions of the same name. */
public final class Afflictions {

    private Afflictions() {}

    /** A feature with no rules of its own, whose holder leaves the fight with this Minor Condition. */
    public static CombatFeature ofMinor(String condition) {
        return marker(condition, Tags.MINOR_CONDITION).wordedAs("you leave the fight with this Minor Condition");
    }

    /** As {@link #ofMinor}, for a Major Condition. */
    public static CombatFeature ofMajor(String condition) {
        return marker(condition, Tags.MAJOR_CONDITION).wordedAs("you leave the fight with this Major Condition");
    }

    /** A Major Condition that comes only to a hero whose Strikes would leave it Injured, and in place of that. */
    public static CombatFeature inPlaceOfInjury(String condition) {
        return marker(condition, Tags.IN_PLACE_OF_INJURED)
                .wordedAs("if you would be Injured after the fight, you have this Major Condition instead");
    }

    private static CombatFeature marker(String condition, String tag) {
        return CombatFeature.named(condition).tagged(tag).withStacking(CombatFeature.Stacking.NEVER);
    }
}
