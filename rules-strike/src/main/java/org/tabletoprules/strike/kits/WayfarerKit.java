package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.*;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofRoll;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.SkillEffect;

/** The Wayfarer Kit and its Advances. */
public final class WayfarerKit {
    private static final KitListing LIST = new KitListing("Wayfarer");
    private static final SkillEffect APPROACH = advantageOn("the best approach");

    public static final KitAdvance RETURN_VISIT = LIST.of(
            "Return Visit",
            "On coming back to a place, the GM says what has changed there, and you may add one more change.");

    public static final KitAdvance SOUVENIRS = LIST.of(
                    "Souvenirs", "When a keepsake from one place proves useful in another, and has not done so before:")
            .declared("You gain 1 Action Point.", limit("souvenir {subject}", 1), actionPoints(1));

    public static final KitAdvance GO_LOCAL = LIST.of(
                    "Go Local", "Fooling a native into taking you for one of their own pays.")
            .withEdge(despiteDisadvantage("Go Local", 2, "posing as a local"));

    public static final KitAdvance TRADER = LIST.of(
                    "Trader", "When you look for goods that will sell a rank higher elsewhere:")
            .rolled(
                    withBonus(note("You name the goods, their rank and the market")),
                    plain(pick(
                            1,
                            note("You name the goods", note("The GM names the market")),
                            note("You name the market", note("The GM names the goods")))),
                    note("The GM names both").on(TWIST),
                    favor("the tipster").on(COST));

    public static final KitAdvance LOGISTICS = LIST.of(
                    "Logistics", "You are good at finding passage and provisions for a journey.")
            .withEdge(advantage("Logistics")
                    .describedAs("You have Advantage on \"arranging travel\" and \"arranging supplies\" for one.")
                    .on("arranging travel", "arranging supplies"));

    public static final KitAdvance POLYGLOT =
            LIST.of("Polyglot", "You speak every ordinary language, though no codes or secret ones.");

    public static final KitAdvance BACKTRACK = LIST.of(
            "Backtrack",
            "You can skip a journey back the way you came, if it is still open. The GM may stop you where something big has changed.");

    public static final KitAdvance HARDY = LIST.of(
                    "Hardy", "When a Pacing Roll wearies the party from travel, you take no Condition.")
            .withEdge(noCost("Hardy")
                    .describedAs("You pay no Cost on a roll to endure a \"long journey\".")
                    .on("long journey"));

    public static final KitAdvance PIT_STOP = LIST.of(
                    "Pit Stop", "When you lead the party to a safe stop on the road, which needs no Pacing Roll:")
            .declared(
                    "Once a session, you and those with you are rid of Winded and Exhausted.",
                    oncePerSession("Pit Stop"),
                    lose(WINDED),
                    lose(EXHAUSTED),
                    forAnyOthers(lose(WINDED), lose(EXHAUSTED)));

    public static final KitAdvance PERFECT_SENSE_OF_DIRECTION = LIST.of(
                    "Perfect Sense of Direction", "You find your way with neither map nor compass.")
            .withEdge(ignoring("Perfect Sense of Direction", "no map", "no compass")
                    .describedAs("On such a roll, you are not hindered by \"no map\" or \"no compass\"."));

    public static final KitAdvance CARTOGRAPHER = LIST.of(
                    "Cartographer", "When you draw a real map for the table, as your character does in the story:")
            .declared(actionPoints(1));

    public static final KitAdvance MORE_STUFF_TO_DO = LIST.of(
                    "More Stuff To Do",
                    "When you enter a town, and find an errand whose details are yours, and whose reward and opposition are the GM's:")
            .declared(die(
                    note("Steal or recover something"),
                    note("Protect someone"),
                    note("Get revenge"),
                    note("Rescue someone"),
                    note("Solve a mystery"),
                    note("Make a delivery")));

    public static final KitAdvance SCOUT = LIST.of("Scout", "When you go ahead alone, and find out what is there:")
            .rolled(
                    "Roll a fitting Skill. On a Success pick one, or two with a Bonus: you go unnoticed; you avoid any traps and dangers; the GM tells you \"the best approach\", and each of your group has Advantage on their next roll that involves it. On a Twist pick one: your way back is blocked; the GM leaves out a crucial fact. With a Cost pick one: you become Winded; you get a Flaw in the information.",
                    picks(
                            2,
                            1,
                            0,
                            note("Unnoticed"),
                            note("The best approach", APPROACH, forHelpers(APPROACH), forAnyOthers(APPROACH)),
                            note("Unharmed", note("You avoid any traps and dangers"))),
                    pick(
                                    1,
                                    note("Cut off", note("Your way back is blocked")),
                                    note("You missed something", note("The GM leaves out a crucial fact")))
                            .on(TWIST),
                    pick(1, note("Out too long", gain(WINDED)), note("Back too soon", flaw("the information")))
                            .on(COST));

    public static final KitAdvance LOCAL_COLOR = LIST.of(
                    "Local Color",
                    "When you tell the party the one legend that you know of a new place, of which the GM makes some part true:")
            .declared(actionPoints(1));

    public static final KitAdvance ITINERANT_ARTIST = LIST.of(
                    "Itinerant Artist",
                    "When you make a real drawing, song or poem about the game, as your character does in the story:")
            .declared(actionPoints(1));

    public static final KitAdvance BASE = LIST.base(
                    "You know something about every place that you enter, even on a first visit.")
            .withMove(ofRoll(
                            "Civilized place",
                            picks(
                                    3,
                                    2,
                                    1,
                                    note("Cheap lodging"),
                                    note("A hiding place"),
                                    note("A friend in your debt"),
                                    note("Supplies and passage"),
                                    note("A specialist"),
                                    note("Rumors")),
                            note("You are in trouble here: say who bears you a grudge, and why")
                                    .on(TWIST),
                            favor("an old acquaintance").on(COST))
                    .when("When you enter a civilized place, and recall what it has for you:"))
            .withMove(ofRoll(
                            "Dangerous place",
                            picks(
                                    3,
                                    2,
                                    1,
                                    note("A secret way"),
                                    note("A hiding place"),
                                    note("Where enemies lurk"),
                                    note("A resource"),
                                    note("Someone friendly"),
                                    note("A way out")),
                            note("Say what hidden danger you have heard of").on(TWIST),
                            flaw("the information").on(COST),
                            note("Say what the Flaw is").on(COST))
                    .when("When you enter a dangerous place, and recall what it has for you:"));

    public static final StrikeKit KIT = LIST.gathered(WayfarerKit.class);

    private WayfarerKit() {}
}
