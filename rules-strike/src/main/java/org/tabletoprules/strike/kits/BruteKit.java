package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.*;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.StrikeCondition;

/** The Brute Kit and its Advances. */
public final class BruteKit {
    private static final KitListing LIST = new KitListing("Brute");
    private static final String TOUGHNESS = "Toughness";

    public static final KitAdvance THE_ALEXANDRIAN_SOLUTION = LIST.of(
                    "The Alexandrian Solution", "When you solve a problem of wits or delicacy by force:")
            .declared(actionPoints(1));

    public static final KitAdvance BRUSH_IT_OFF = LIST.of(
                    "Brush It Off", "When you shrug off your pain for one fight, conflict, chase or scene:")
            .declared(actionPoints(-1), suspendOne());

    public static final KitAdvance UNSTOPPABLE = LIST.of(
                    "Unstoppable", "When you shrug off everything for one fight, conflict, chase or scene:")
            .requiring(BRUSH_IT_OFF)
            .declared(actionPoints(-1), suspendAll());

    public static final KitAdvance IRON_STOMACH =
            LIST.of("Iron Stomach", "Nothing that you eat harms you, not even poison.");

    public static final KitAdvance ENDURE_ELEMENTS = LIST.of(
                    "Endure Elements", "When a Pacing Roll brings cold, heat, wet or wind, you take no Condition.")
            .withEdge(noCost("Endure Elements")
                    .describedAs("You pay no Cost on a roll to endure such \"weather\".")
                    .on("weather"));

    public static final KitAdvance BREAK_STUFF = LIST.of(
                    "Break Stuff",
                    "A plain breakage scares nobody much, and may be mended later. When you smash a thing:")
            .rolled(
                    picks(
                            2,
                            1,
                            0,
                            note("Mendable", note("You can fix it later")),
                            note("Silently"),
                            note("Terrifyingly", note("Onlookers are scared")),
                            note("Beyond repair")),
                    note("It just breaks, noisily, and you cannot mend it now").on(TWIST),
                    pick(
                                    1,
                                    gain(WINDED),
                                    note("Something else breaks", note("The GM says what"), flaw("something nearby")))
                            .on(COST));

    public static final KitAdvance MY_BODY_MY_WEAPON_MY_TOOL = LIST.of(
                    "My Body, My Weapon, My Tool",
                    "It pays to win with a lesser weapon or none, or to force a thing without the right tool.")
            .withEdge(despiteDisadvantage("My Body, My Weapon, My Tool", 2, "unarmed", "outgunned", "no tool"))
            .withEdge(despiteDisadvantage("My Body, My Weapon, My Tool", 2, SkillTask.MAKESHIFT_TOOLS)
                    .on(SkillTask.PHYSICAL));

    public static final KitAdvance AND_LOOK_GOOD_DOING_IT = LIST.of(
                    "And Look Good Doing It",
                    "The sight of your body may sway those whom you impress, seduce or intimidate.")
            .withEdge(coin("And Look Good Doing It")
                    .describedAs("When they can see your \"physique\", flip a coin: heads gives you Advantage.")
                    .on("physique"));

    public static final KitAdvance NO_HUNGER =
            LIST.of("No Hunger", "You can do without food, water and air for as long as you please.");

    public static final KitAdvance FEATS_OF_STRENGTH = LIST.of(
                    "Feats of Strength", "When you prove yourself the best, or the first, at a feat of the body:")
            .declared(actionPoints(1));

    public static final KitAdvance THE_OTHER_PART_OF_VALOR = LIST.of(
                    "The Other Part of Valor", "When standing up to plain danger gives you a Condition:")
            .declared(actionPoints(1));

    public static final KitAdvance NO_PRISON_CAN_HOLD_ME = LIST.of(
                    "No Prison Can Hold Me",
                    "Being Entangled lasts until you fight free. When you strain against your bonds:")
            .rolled(
                    note("You break free").on(SUCCESS),
                    pick(1, note("Silently"), note("Swiftly")).on(SUCCESS),
                    note("You break free loudly, and your foes have time to get ready")
                            .on(TWIST),
                    pick(
                                    1,
                                    gain(WINDED),
                                    gain(StrikeCondition.minor("Entangled").withRemedy(ConditionRemedy.GETTING_IT)),
                                    note(
                                            "Something breaks",
                                            note("You pick the item and its Flaw"),
                                            flaw("your equipment")))
                            .on(COST));

    public static final KitAdvance RUB_SOME_SALT_ON_IT = LIST.of(
                    "Rub Some Salt On It", "When you tough out a Condition:")
            .withEdge(reward("Rub Some Salt On It").on(HINDERED).on(SUCCESS).earningTokens(TOUGHNESS, 1))
            .declared(pick(
                    1,
                    note("Minor", tokens(TOUGHNESS, -2), cureMinor()),
                    note("Major", tokens(TOUGHNESS, -3), cureMajor())));

    public static final KitAdvance DAVID_AND_GOLIATH = LIST.of(
                    "David and Goliath", "Succeeding although you are outmatched in body pays.")
            .withEdge(despiteDisadvantage("David and Goliath", 2, "too small", "too weak", "too slow"));

    public static final KitAdvance BASE = LIST.base(
                    "You are a marvel of strength, speed and appetite, and can push your body for a second try.")
            .withEdge(twistReroll("Push").on("physical", "appetite").costing(WINDED));

    public static final StrikeKit KIT = LIST.gathered(BruteKit.class);

    private BruteKit() {}
}
