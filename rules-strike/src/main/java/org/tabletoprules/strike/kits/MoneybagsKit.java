package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEdges.emotion;

import org.tabletoprules.strike.character.AdvanceQuestion;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;

/** A Mini-Kit for lovers of money. */
public final class MoneybagsKit {
    private static final KitListing LIST = new KitListing("Moneybags");

    public static final KitAdvance BIG_SPENDER = LIST.open("Big Spender", "Living beyond your means pays.")
            .withEdge(reward("Big Spender")
                    .on(ABOVE_WEALTH)
                    .on(ROLLED)
                    .on(SUCCESS)
                    .unless(ADVANTAGE)
                    .earningActionPoints(1));

    public static final KitAdvance MONEY_SENSE = LIST.open(
            "Money Sense", "Ask, and the GM tells you who in the room is richest, and what there is worth most.");

    public static final KitAdvance CASH_IS_CONFIDENCE = LIST.open(
                    "Cash is Confidence", "A full purse steadies you, and an empty one rattles you.")
            .withEdge(ignoring("Cash is Confidence", MINOR_EMOTIONAL_CONDITIONS).on(WEALTH_IN_CASH))
            .withEdge(emotion("No cash")
                    .describedAs(
                            "While you have no cash at all, you have a Minor Condition like Afraid, which only cash ends.")
                    .unless(CASH));

    public static final KitAdvance GREED = LIST.open(
                    "Greed",
                    "An Emotional Power, starting at rating 1. You may reroll a Wealth roll up to the rating and keep the better. To pass up riches, roll above the rating. A better reroll or a failure to resist marks a check, and as many checks as the rating raise it. At 6 you take one last Success, in this session or the next, and then lose either the character, or all Wealth and cash for another Advance.")
            .asking("greed", 2, AdvanceQuestion.Use.EMOTIONAL_POWER)
            .choosing("Greed", "Wealth");

    public static final StrikeKit KIT = LIST.gathered(MoneybagsKit.class);

    private MoneybagsKit() {}
}
