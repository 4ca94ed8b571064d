package org.tabletoprules.strike.skill;

import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.rules.SheetNames;
import org.tabletoprules.strike.skill.words.Fact;

/**
 * What a {@link RollGuard} can ask about, besides the Skill and topics of a task. Those about dice and outcomes hold only
 * once the dice are in.
 */
public final class RollFacts {
    /** In an Opposed Roll, a win. */
    public static final RollFact SUCCESS = Fact.OfTheRoll.SUCCESS;

    public static final RollFact TWIST = Fact.OfTheRoll.TWIST;
    public static final RollFact BONUS = Fact.OfTheRoll.BONUS;
    public static final RollFact COST = Fact.OfTheRoll.COST;

    /** The result is a 6, or 12 and up on two dice. */
    public static final RollFact SIX = Fact.OfTheRoll.SIX;

    /** Dice were rolled, or a 6 was taken in their place. A Trick is neither. */
    public static final RollFact ROLLED = Fact.OfTheRoll.ROLLED;

    public static final RollFact ADVANTAGE = Fact.OfTheRoll.ADVANTAGE;
    public static final RollFact DISADVANTAGE = Fact.OfTheRoll.DISADVANTAGE;

    /** The dice were rolled under a Condition that hinders the task. */
    public static final RollFact HINDERED = Fact.OfTheRoll.HINDERED;

    public static final RollFact UNSKILLED = Fact.OfTheSheet.UNSKILLED;
    public static final RollFact LINKED = Fact.OfTheRoll.LINKED;
    public static final RollFact OPPOSED = Fact.OfTheRoll.OPPOSED;
    public static final RollFact HELPING = Fact.OfTheRoll.HELPING;

    /** For a helper: the roller is Unskilled. */
    public static final RollFact HELPING_THE_UNSKILLED = Fact.OfTheRoll.HELPING_THE_UNSKILLED;

    public static final RollFact ABOVE_WEALTH = Fact.OfTheRoll.ABOVE_WEALTH;
    public static final RollFact CASH = Fact.OfTheSheet.CASH;
    public static final RollFact WEALTH_IN_CASH = Fact.OfTheSheet.WEALTH_IN_CASH;

    /** Angry, Enraged or the like is held, even if it is being ignored. */
    public static final RollFact EMOTIONS = Fact.OfTheSheet.EMOTIONS;

    private RollFacts() {}

    /** The task involves this Skill or topic. Text that another fact prints as is that fact. */
    public static RollFact of(String text) {
        return Fact.parse(Names.checked("a topic", text));
    }

    /** A token, Condition or liability of this name is held, or an edge from {@link SkillEdges#trait}. */
    public static RollFact having(Object what) {
        return new Fact.Having(SheetNames.lower(what.toString()));
    }

    /** So many tokens of a kind are held. */
    public static RollFact atLeast(int count, String kind) {
        return new Fact.AtLeast(
                Require.within("a number of tokens", count, 0, Standing.MOST_TOKENS), SheetNames.lower(kind));
    }

    /** The task has Disadvantage from this source, or is hindered by a Condition of this name. */
    public static RollFact despite(String source) {
        return new Fact.Despite(SheetNames.lower(source));
    }

    /** The task's Skill is this one. A topic of that name is not enough. */
    public static RollFact rolling(String skill) {
        return new Fact.Rolling(SheetNames.lower(skill));
    }

    /** For a helper, or one who makes a Linked Roll: it is this person's task. */
    public static RollFact forSakeOf(String person) {
        return Fact.forSakeOf(person);
    }

    /** For a helper: the roller uses this Skill. */
    public static RollFact helpingWith(String skill) {
        return new Fact.HelpingWith(SheetNames.lower(skill));
    }

    /** The edge of this name was used in the roll. */
    public static RollFact using(String edge) {
        return new Fact.Using(SheetNames.lower(edge));
    }

    /** An Opposed Roll came to this for the person's side. */
    public static RollFact margin(OpposedOutcome outcome) {
        return Fact.OfTheRoll.margin(outcome);
    }
}
