package org.tabletoprules.strike.skill;

import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.Catalogue;

/**
 * A variant from the book, or the other reading of a rule that the book leaves open. Any of them combine: give them to
 * {@link Standing#withHouseRules}. Hindering, Emotional Powers, Aptitudes and Fresh need no switch, since nothing
 * happens until they are used.
 */
public final class StrikeHouseRule {
    private static final List<StrikeHouseRule> ALL = new ArrayList<>();

    /** A Skill that is not on the sheet is No Skill, and learning goes up one tier at a time. */
    public static final StrikeHouseRule SKILL_TIERS = add("Skill Tiers");

    /** A Skilled 5 may add a Bonus and a Cost. */
    public static final StrikeHouseRule OPENINGS = add("Openings");

    /** Each wound heals by itself, and one that heals badly leaves a {@link LastingWound}. */
    public static final StrikeHouseRule GRITTIER_INJURIES = add("Grittier Injuries");

    /** When life is on the line, a 1 kills the Injured and fells the Sick. */
    public static final StrikeHouseRule LETHALITY = add("Lethality");

    /** Skill Rolls are {@link TwoDiceRoll}s. Opposed Rolls and Wealth keep their one die. */
    public static final StrikeHouseRule TWO_DICE = add("Two Dice");

    /** Dice teach nothing; once a session, {@link Standing#learnPractised} does. */
    public static final StrikeHouseRule SIMPLER_LEARNING = add("Simpler Learning");

    /** No Action Point at the start of a session, and none to award. */
    public static final StrikeHouseRule NO_FREE_ACTION_POINTS = add("No Free Action Points");

    /** Helping earns a token, which makes later help between the two add 2. */
    public static final StrikeHouseRule TEAMWORK_TOKENS = add("Teamwork Tokens");

    /** Two dice give the two kinds of Twist to choose from. */
    public static final StrikeHouseRule NO_GAME_MASTER = add("No Game Master");

    /** Learning needs the final result to be a 6, so help can bring it and a Major Condition can prevent it. */
    public static final StrikeHouseRule LEARNING_READS_THE_TOTAL = add("Learning Reads the Total");

    /** Against a Skilled opponent, any 6 teaches, given a win or a tie. */
    public static final StrikeHouseRule OPPOSED_LEARNING_ON_ANY_SIX = add("Opposed Learning on Any Six");

    public static final StrikeHouseRule HELPERS_NEVER_LEARN = add("Helpers Never Learn");

    /** With two dice, only a 10 or 11 teaches. */
    public static final StrikeHouseRule NO_LEARNING_ON_TWELVE = add("No Learning on Twelve");

    /** Being Injured twice takes 2 off. */
    public static final StrikeHouseRule REPEATED_MAJORS_STACK = add("Repeated Majors Stack");

    /** With {@link #LETHALITY}, only a natural 1 counts. */
    public static final StrikeHouseRule LETHAL_ON_A_NATURAL_ONE = add("Lethal on a Natural One");

    /** Cash parcels merge and split at 20 to 1, as prices do, and not at 5 to 1. */
    public static final StrikeHouseRule TWENTY_PARCELS_TO_A_RANK = add("Twenty Parcels to a Rank");

    /** Short and Broke can take Wealth below 0. */
    public static final StrikeHouseRule WEALTH_BELOW_ZERO = add("Wealth Below Zero");

    /** With {@link #SIMPLER_LEARNING}, the Skill comes with each level and not with each session. */
    public static final StrikeHouseRule LEARNING_BY_LEVEL = add("Learning by Level");

    /** Paid Tricks, Related Skills and forgone Bonuses mark checks, which are {@link StrikeTokens}. */
    public static final StrikeHouseRule NATURAL_ADVANCEMENT = add("Natural Advancement");

    /** Every Reputation that applies is tried on the result of the last, so that Feared and Famous add up. */
    public static final StrikeHouseRule REPUTATIONS_CHAIN = add("Reputations Chain");

    /** Whoever calls on a Relationship picks who comes, with no die. */
    public static final StrikeHouseRule PLAYER_PICKS_RELATIONSHIP = add("Player Picks Relationship");

    /** The game master picks which Relationship comes, with no die. */
    public static final StrikeHouseRule GM_PICKS_RELATIONSHIP = add("GM Picks Relationship");

    /** Any three Minor Conditions but Lost Confidence make Exhausted, and a roll has one helper at most. */
    public static final StrikeHouseRule DANGEROUS_DELVES = add("Dangerous Delves");

    private final String name;

    private StrikeHouseRule(String name) {
        this.name = name;
    }

    private static StrikeHouseRule add(String name) {
        StrikeHouseRule rule = new StrikeHouseRule(name);
        ALL.add(rule);
        return rule;
    }

    public static Catalogue<StrikeHouseRule> all() {
        return Catalogue.of("house rule", ALL, StrikeHouseRule::id, StrikeHouseRule::name);
    }

    /** Ignores case and spacing. */
    public static StrikeHouseRule named(String name) {
        return all().get(name);
    }

    /** The same in every release: {@code two-dice}. */
    public String id() {
        return Catalogue.idFor(name);
    }

    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }
}
