package org.tabletoprules.strike.combat.text;

import com.google.common.collect.ImmutableMap;
import org.tabletoprules.strike.combat.state.Tags;

/** What players call the things that tags stand for. Any other tag is the name of a power, a status or a keyword. */
public final class TagNames {
    private static final ImmutableMap<String, String> NOUNS = ImmutableMap.<String, String>builder()
            .put(Tags.ATTACK, "an attack")
            .put("rolled", "a rolled attack")
            .put(Tags.MELEE, "a melee attack")
            .put(Tags.RANGED, "a ranged attack")
            .put(Tags.AREA, "an area attack")
            .put(Tags.BASIC, "a Basic Attack")
            .put("melee-basic-attack", "a Melee Basic Attack")
            .put("ranged-basic-attack", "a Ranged Basic Attack")
            .put(Tags.AT_WILL, "an At-Will Power")
            .put(Tags.ENCOUNTER, "an Encounter Power")
            .put("class", "a Class power")
            .put("move", "a Move Action")
            .put("role", "a Role Action")
            .put(Tags.ATTACKING, "an attack")
            .put("stand", "to stand up")
            .put("charge", "a Charge")
            .put("ends-charge", "a power that can end a Charge")
            .put("action-trigger", "an Action Trigger")
            .put(Tags.MISS_TRIGGER, "a Miss Trigger")
            .put(Tags.OPPORTUNITY, "an Opportunity")
            .put(Tags.ONGOING, "Ongoing Damage")
            .put(Tags.BUFFERED, "damage that Buffer Points took whole")
            .put(Tags.SAVE, "a Saving Throw")
            .put(Tags.SKILL, "a Skill Roll")
            .put(Tags.ESCAPE, "an escape roll")
            .put(Tags.PANIC, "a panic roll")
            .put(Tags.COMEBACK, "a Comeback Roll")
            .put(Tags.FUMBLE, "a natural 1")
            .put(Tags.TWO_DICE_TEN, "a 10 or more on 2d6")
            .put(Tags.AVERTED_FIVE, "a 5 that was made to miss")
            .put(Tags.AVERTED_SIX, "a 6 that was made to miss")
            .put(Tags.LATER_ROLL, "a roll against a further target")
            .put(Tags.LATER_BLAST, "a later blast from an attack")
            .put(Tags.LATER_BLOW, "more damage from the same attack")
            .put(Tags.WILLING, "a willing move")
            .put(Tags.FORCED, "Forced Movement")
            .put(Tags.SHIFT, "a shift")
            .put("teleport", "a teleport")
            .put("throw", "a Throw")
            .put(Tags.STATUS, "a status")
            .buildOrThrow();

    private TagNames() {}

    /** "a melee attack", or "Rally". */
    public static String noun(String tag) {
        return NOUNS.getOrDefault(tag, Grammar.title(tag));
    }

    /** To follow a verb: "in melee". */
    public static String manner(String tag) {
        return switch (tag) {
            case Tags.MELEE -> "in melee";
            case Tags.RANGED -> "at range";
            case Tags.WILLING -> "willingly";
            case Tags.SHIFT -> "by shifting";
            case Tags.ONGOING, Tags.FORCED -> "from " + noun(tag);
            case Tags.OPPORTUNITY, Tags.SAVE, Tags.ESCAPE, Tags.PANIC, Tags.FUMBLE -> "on " + noun(tag);
            default -> "with " + noun(tag);
        };
    }

    /** As a subject that takes a singular verb: "each Basic Attack", or "Rally". */
    public static String each(String tag) {
        return noun(tag).replaceFirst("^an? ", "each ");
    }
}
