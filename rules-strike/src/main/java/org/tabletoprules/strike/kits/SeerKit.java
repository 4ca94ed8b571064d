package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.flaw;
import static org.tabletoprules.strike.kits.SharedRules.plain;
import static org.tabletoprules.strike.kits.SharedRules.withBonus;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillEffects.nextRoll;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.StrikeCondition;

/** The Seer Kit and its Advances. */
public final class SeerKit {
    private static final KitListing LIST = new KitListing("Seer");
    private static final StrikeCondition BAD_OMEN =
            StrikeCondition.minor("Bad Omen").limitedTo("{subject}", "sight").about("{subject}");

    public static final KitAdvance TRUE_DREAMING =
            LIST.of("True Dreaming", "Whenever you sleep, the GM shows you an evil to come, which you might avert.");

    public static final KitAdvance INTUITION = LIST.of("Intuition", "When you ask the GM what to do just now:")
            .declared(
                    "The GM gives you advice, and you have Advantage on one roll when you follow it. It works once a session.",
                    oncePerSession("Intuition"),
                    advantageOn("the advice"));

    public static final KitAdvance FIND_THE_PIVOT = LIST.of(
                    "Find the Pivot", "When you ask where the present order is ready to tip:")
            .declared(oncePerSession("Find the Pivot"), note("The GM names the weak point truly"));

    public static final KitAdvance OMENS = LIST.of(
                    "Omens", "When you say what something that the GM described is a sign of:")
            .rolled(
                    "Roll a fitting Skill. On a Success you read it truly: take Advantage on one later roll about it, or an Omen Token to give that to an ally. On a Twist you misread it, and the GM later shows what it meant. With a Cost you have a Bad Omen, for Disadvantage on Sight and on rolls about your reading, until one of the latter gets a Twist.",
                    all(
                                    note("You read it truly"),
                                    pick(
                                            1,
                                            note("Keep it", advantageOn("{subject}")),
                                            note("Give it to an ally", tokens("omen", 1))))
                            .on(SUCCESS),
                    note("You misread it, and the GM later shows what it meant").on(TWIST),
                    all(
                                    gain(BAD_OMEN),
                                    nextRoll(reward("Omen fulfilled")
                                            .on("{subject}")
                                            .on(TWIST)
                                            .then(lose(BAD_OMEN))))
                            .on(COST))
            .withMove(ofTrigger("Share an omen", tokens("omen", -1), forOneOther(advantageOn("{subject}")))
                    .when("When you pass the omen to one ally:")
                    .describedAs("You spend 1 Omen Token, and they have Advantage on their next roll about it."));

    public static final KitAdvance DANGER_SENSE = LIST.of("Danger Sense", "The GM tells you whenever danger is close.")
            .inCombat(KitFeatures.DANGER_SENSE);

    public static final KitAdvance WHO_CAN_HELP = LIST.of(
            "Who Can Help",
            "Wish for help with a task, and the GM shows you someone who can give it, though perhaps not how. If they are a stranger, you meet them this session or the next.");

    public static final KitAdvance SACRIFICE = LIST.of(
                    "Sacrifice",
                    "An offering, which takes time and may have to be found or bought, sharpens your Sight: the Skill by which you tell the future.")
            .withEdge(advantage("Sacrifice")
                    .describedAs("After a \"sacrifice\", you have Advantage on a \"sight\" roll.")
                    .on("sight")
                    .on("sacrifice"));

    public static final KitAdvance MAJOR_SACRIFICE = LIST.of(
                    "Major Sacrifice", "Taking the time to give up something very dear makes your Sight Skill certain.")
            .requiring(SACRIFICE)
            .withEdge(automatic("Major Sacrifice", SkillOutcome.SUCCESS_WITH_BONUS)
                    .describedAs(
                            "After such a \"major sacrifice\", you may take a Success with a Bonus on a \"sight\" roll, with no dice.")
                    .on("sight")
                    .on("major sacrifice"));

    public static final KitAdvance BAD_NEWS = LIST.of(
                    "Bad News",
                    "When you guess, in or out of character, at hidden trouble that the GM has planned, and are right:")
            .declared(actionPoints(1));

    public static final KitAdvance SAW_THAT_ONE_COMING = LIST.of(
                    "Saw That One Coming", "Tell how you had prepared for just this.")
            .withEdge(cancel("Saw That One Coming").oncePerSession());

    public static final KitAdvance HINDSIGHT = LIST.of("Hindsight", "When you look into a place's past:")
            .rolled(
                    withBonus(note("You see just what you wanted, perfectly")).unless(COST),
                    withBonus(note("It is the very thing that you wanted")).on(COST),
                    plain(pick(
                                    1,
                                    note("Clear sight", note("The sound is garbled")),
                                    note("Clear sound", note("The picture is blurred"))))
                            .unless(COST),
                    note("Only fragments", flaw("the vision")).on(SUCCESS).on(COST),
                    note("You see something useful from another time").on(TWIST));

    public static final KitAdvance BASE = LIST.base(
                    "You can see what will come of a roll, your own or a friend's, Twist and all.")
            .withEdge(foresight("Foresee").oncePerSession());

    public static final StrikeKit KIT = LIST.gathered(SeerKit.class);

    private SeerKit() {}
}
