package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.character.AdvanceQuestion.Use.AS_BEFORE;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.RollFacts.rolling;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.forLinked;
import static org.tabletoprules.strike.skill.SkillEffects.nextRoll;

import org.tabletoprules.strike.character.AdvanceQuestion;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;

/** The Advances that belong to no Kit. */
public final class GeneralAdvances {
    private static final KitListing LIST = new KitListing("General");

    public static final KitAdvance EXPERT = LIST.open("Expert", "You excel at one task with one Skill.")
            .repeatable()
            .asking("skill")
            .asking("task")
            .withEdge(extraBonus("Expert", 4).on(rolling("{skill}")).on("{task}"));

    public static final KitAdvance MASTER = LIST.open(
                    "Master",
                    "You never do that task without something extra, though a Bonus cannot undo a Twist. Through Broad Expertise, name any Skill and a narrow task within that field.")
            .repeatable()
            .requiring(EXPERT, ScholarKit.BROAD_EXPERTISE)
            .asking("skill", 1, AS_BEFORE)
            .asking("task", 1, AS_BEFORE)
            .withEdge(extraBonus("Master", 1).on(rolling("{skill}")).on("{task}"));

    public static final KitAdvance SPECIAL_COMMUNICATION = LIST.open(
                    "Special Communication",
                    "You can talk with something that others cannot, such as beasts or doors, by a Restricted Skill.")
            .asking("speech")
            .withEdge(access("Special Communication")
                    .describedAs("You may roll that Skill, Unskilled until you learn it.")
                    .on(rolling("{speech}")))
            .withEdge(advantage("Special Communication")
                    .describedAs("You have Advantage when you help someone with it.")
                    .on(rolling("{speech}"))
                    .on(HELPING));

    public static final KitAdvance SPECIAL_HELPERS = LIST.open(
                    "Special Helpers", "Those with whom only you can talk lend a hand as well.")
            .requiring(SPECIAL_COMMUNICATION)
            .withEdge(reward("Special Helpers")
                    .describedAs(
                            "When a Linked Roll of your special speech succeeds, the roll that it sets up also gets a helping die in that Skill.")
                    .on(rolling("{speech}"))
                    .on(LINKED)
                    .on(SUCCESS)
                    .then(forLinked(nextRoll(
                            helpDie("Special Helpers of {holder}", "{speech}").on("{link}")))));

    public static final KitAdvance EMOTIONAL_POWER = LIST.open(
                    "Emotional Power",
                    "A feeling drives you, starting at rating 1. Agree with the GM what it demands, and which Skills it lets work wonders that grow with the rating. On its topic you may reroll a result up to the rating and keep the better. To resist it, roll above the rating. A better reroll or a failure to resist marks a check, and as many checks as the rating raise it. A Twist may cut you off from it until you win it back. At 6, by the end of the next session, you take one last Success, and then lose the character or, if you prefer and the story allows, only the power.")
            .asking("emotion and topic", 2, AdvanceQuestion.Use.EMOTIONAL_POWER);

    public static final KitAdvance FAVORED_ENEMY = LIST.open(
                    "Favored Enemy",
                    "You have studied one kind of foe: it helps you to recall their ways and weaknesses, and to Assess them.")
            .asking("foe")
            .withEdge(advantage("Favored Enemy").on("recall").on("{foe}"))
            .inCombat(KitFeatures.FREE_ASSESS);

    public static final StrikeKit KIT = LIST.gathered(GeneralAdvances.class);

    private GeneralAdvances() {}
}
