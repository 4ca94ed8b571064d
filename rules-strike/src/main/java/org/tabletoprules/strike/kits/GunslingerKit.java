package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.despiteDisadvantage;
import static org.tabletoprules.strike.kits.SharedRules.threeDiceAfterLink;
import static org.tabletoprules.strike.skill.RollFacts.SUCCESS;
import static org.tabletoprules.strike.skill.RollFacts.using;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.StrikeCondition;

/** The Gunslinger Kit and its Advances. */
public final class GunslingerKit {
    private static final KitListing LIST = new KitListing("Gunslinger");
    private static final int WINNINGS = 2;
    private static final StrikeCondition SHAMED = StrikeCondition.minor("Shamed")
            .limitedTo("social")
            .withRemedy(ConditionRemedy.GETTING_IT)
            .about("{holder}");

    public static final KitAdvance ALWAYS_DRAW = LIST.of(
            "Always Draw",
            "Whenever anyone draws a weapon, yours is out too, even if you did not know that they were there.");

    public static final KitAdvance ALWAYS_CARRY_A_SPARE =
            LIST.of("Always carry a spare", "If you are disarmed you have another gun, and you never run out of shot.");

    public static final KitAdvance TRICK_SHOT = LIST.of(
                    "Trick Shot", "Showy shots, such as a ricochet, pay when they come off.")
            .withEdge(despiteDisadvantage("Trick Shot", 2, "trick shot"));

    public static final KitAdvance LONG_SHOT = LIST.of("Long Shot", "Shots from incredibly far pay when they come off.")
            .withEdge(despiteDisadvantage("Long Shot", 2, "distance"));

    public static final KitAdvance TRASH_TALK = LIST.of(
                    "Trash Talk", "When you taunt an opponent whom you have just embarrassed:")
            .declared(gmPick(
                    note("They leave in disgrace"), note("They let a secret slip"), note("They lash out and blunder")));

    public static final KitAdvance ON_THE_OTHER_FOOT = LIST.of(
                    "On the Other Foot", "When you get the upper hand while held at gunpoint:")
            .declared(actionPoints(2));

    public static final KitAdvance BLURRED_VISION_STEADY_HANDS = LIST.of(
                    "Blurred Vision, Steady Hands",
                    "Your aim survives fatigue, drink and wounds. In Tactical Combat, this takes the Feat Steady Hands.")
            .withEdge(ignoring(
                            "Blurred Vision, Steady Hands",
                            "Winded",
                            "Exhausted",
                            "drunk",
                            "poisoned",
                            "intoxicated",
                            MAJOR_CONDITIONS)
                    .on("shooting"));

    public static final KitAdvance I_DARE_YOU = LIST.of(
                    "I Dare You", "In a duel you may let the other shoot first, and profit if you still win.")
            .withEdge(dare("I Dare You").on("duel"))
            .withEdge(reward("Dare won")
                    .on(using("I Dare You"))
                    .on(SUCCESS)
                    .earningActionPoints(WINNINGS)
                    .describedAs("If you then win the duel, you gain " + WINNINGS + " Action Points."));

    public static final KitAdvance HOLD_IT_RIGHT_THERE = LIST.of(
                    "Hold It Right There", "When you face a villain who is in the act of harming others:")
            .declared(gmPick(
                    note("The bystanders escape", note("The villain turns on you")),
                    note("The villain presses on", advantageOn("{subject}"))));

    public static final KitAdvance USE_THE_SCENERY = LIST.of(
                    "Use the Scenery", "A set-up that makes use of your surroundings works better.")
            .withEdge(
                    threeDiceAfterLink("Use the Scenery", "scenery")
                            .on(RollFacts.forSakeOf("{holder}"))
                            .describedAs(
                                    "When you use the \"scenery\" in a Linked Roll for a roll of your own and succeed, that roll is the best of three dice."));

    public static final KitAdvance BASE = LIST.base(
                    "You are flashy and proud, and you live by the duel, which is an Opposed Roll.")
            .withMove(ofTrigger("Accept a duel", actionPoints(1)).when("When you accept a challenge to a duel:"))
            .withMove(ofTrigger("Duel refused", forOneOther(gain(SHAMED)))
                    .when("When you name someone's crimes in public, and they refuse your challenge:")
                    .describedAs("They are Shamed, for Disadvantage on social rolls."))
            .withMove(ofTrigger("Pardon", forOneOther(lose(SHAMED)))
                    .when("When you pardon them, or they beat you at anything:")
                    .describedAs("They are no longer Shamed by you."));

    public static final StrikeKit KIT = LIST.gathered(GunslingerKit.class);

    private GunslingerKit() {}
}
