package org.tabletoprules.strike.combat;

import java.util.stream.Stream;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** Features that a hero takes out of a fight as Conditions of the same name. */
public final class Afflictions {
    private static final String MINOR = "minor-condition";
    private static final String MAJOR = "major-condition";
    private static final String FOR_INJURY = "in-place-of-injured";

    private Afflictions() {}

    /** A feature with no rules of its own, whose holder leaves the fight with this Minor Condition. */
    public static CombatFeature ofMinor(String condition) {
        return marker(condition, MINOR);
    }

    /** As {@link #ofMinor}, for a Major Condition. */
    public static CombatFeature ofMajor(String condition) {
        return marker(condition, MAJOR);
    }

    /** A Major Condition that comes only to a hero whose Strikes would leave it Injured, and in place of that. */
    public static CombatFeature inPlaceOfInjury(String condition) {
        return marker(condition, FOR_INJURY);
    }

    private static CombatFeature marker(String condition, String tag) {
        return CombatFeature.named(condition).tagged(tag).withStacking(CombatFeature.Stacking.NEVER);
    }

    static StrikeCondition replacing(Creature hero, StrikeCondition earned) {
        return earned.equals(StrikeConditions.INJURED)
                ? named(hero, FOR_INJURY)
                        .findFirst()
                        .map(StrikeCondition::major)
                        .orElse(earned)
                : earned;
    }

    static Standing added(Creature hero, Standing standing) {
        Standing after = standing;
        for (StrikeCondition condition : Stream.concat(
                        named(hero, MINOR).map(StrikeCondition::minor),
                        named(hero, MAJOR).map(StrikeCondition::major))
                .toList()) {
            after = after.has(condition) ? after : after.gain(condition);
        }
        return after;
    }

    private static Stream<String> named(Creature hero, String tag) {
        return hero.profile.held.stream()
                .map(Held::feature)
                .filter(feature -> feature.tags().contains(tag))
                .map(CombatFeature::name);
    }
}
