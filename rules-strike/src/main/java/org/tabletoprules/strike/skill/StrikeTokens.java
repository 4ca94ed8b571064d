package org.tabletoprules.strike.skill;

import com.google.common.base.Ascii;
import org.tabletoprules.strike.skill.rules.SheetNames;

/** The kinds of token that the rules read, for {@link Standing#tokensOf} and {@link SkillEffects#tokens}. */
public final class StrikeTokens {
    /** Under {@link StrikeHouseRule#NATURAL_ADVANCEMENT}, one for each Action Point spent in a fight. */
    public static final String COMBAT_CHECKS = "combat check";

    public static final int CHECKS_TO_MASTER_A_TRICK = 10;
    public static final int CHECKS_TO_DERIVE_A_TRICK = 6;
    public static final int CHECKS_TO_GAIN_A_COMPLICATION = 10;

    private static final int LONGEST_NAME = 150;

    private StrikeTokens() {}

    /** Under natural advancement, one for each paid use of the Trick. */
    public static String trickChecks(String trick) {
        return shortened(trick) + " trick check";
    }

    /** Under natural advancement, one for each use as a Related Skill, and for each Bonus forgone. */
    public static String skillChecks(String skill) {
        return shortened(skill) + " skill check";
    }

    /** The Teamwork Token that this person gives. */
    public static String teamworkFrom(String giver) {
        return "teamwork from " + shortened(giver);
    }

    /** Marks an Advance as played out, so that it has to be swapped before the next level. */
    public static String outgrown(String advance) {
        return "outgrown " + shortened(advance);
    }

    /** Each is a lasting step up in how this person sees its holder. */
    public static String trustOf(String person) {
        return "trust of " + shortened(person);
    }

    /** Each is a lasting step down. */
    public static String distrustOf(String person) {
        return "distrust of " + shortened(person);
    }

    /** The kind that marks the use of a Tinker's protection of an item. */
    public static String protectionOf(String item) {
        return "protection of " + item;
    }

    private static String shortened(String name) {
        return Ascii.truncate(SheetNames.lower(name), LONGEST_NAME, "");
    }
}
