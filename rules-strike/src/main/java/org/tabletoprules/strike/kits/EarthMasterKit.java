package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.*;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.SkillOutcome;

/** The Earth Master Kit and its Advances. */
public final class EarthMasterKit {
    private static final KitListing LIST = new KitListing("Earth Master");

    public static final KitAdvance BURROWING = LIST.of(
                    "Burrowing", "Your Earth Control digs tunnels that others can use.")
            .using("Earth Control");

    public static final KitAdvance PASS_THROUGH =
            LIST.of("Pass Through", "You walk through walls, or merge with them, and leave them whole.");

    public static final KitAdvance METAL_CONTROL =
            LIST.of("Metal Control", "You bend metal.").withEdge(unlocking("Metal Control", "Metal Control"));

    public static final KitAdvance WIRE_FU = LIST.of(
                    "Wire Fu",
                    "You always carry wires, which your Metal Control launches to swing on or to snare with.")
            .requiring(METAL_CONTROL)
            .using("Metal Control");

    public static final KitAdvance SAND_CONTROL = LIST.of(
                    "Sand Control", "Your Earth Control works on grains as fine as sand, and crumbles earth into them.")
            .using("Earth Control");

    public static final KitAdvance LAUNCHPAD = LIST.of(
                    "Launchpad", "Your Earth Control hurls you upwards, and softens your falls.")
            .using("Earth Control");

    public static final KitAdvance BROAD_APPLICATION = LIST.of(
                    "Broad Application",
                    "Your Earth Control works over a wide area, with less force than on a small one: enough for a quake, or to open a chasm slowly.")
            .using("Earth Control");

    public static final KitAdvance ROLLING_ROAD = LIST.of(
                    "Rolling Road", "Your Earth Control moves the ground along like a barge, with all that is on it.")
            .requiring(BROAD_APPLICATION)
            .using("Earth Control");

    public static final KitAdvance ARMOR = LIST.of(
                    "Armor",
                    "Your Earth Control, or Metal Control if you have it, quickly makes a suit of armor out of what is nearby.")
            .using("Earth Control");

    public static final KitAdvance STRENGTH_OF_STONE = LIST.of(
                    "Strength of Stone", "The armor that you make lifts and pushes for you.")
            .requiring(ARMOR)
            .withEdge(advantage("Strength of Stone")
                    .describedAs("While \"armored\" in it, you have Advantage on feats of \"strength\".")
                    .on("armored")
                    .on("strength"));

    public static final KitAdvance STRUCTURE_SENSE = LIST.of(
                    "Structure Sense",
                    "When you ask the GM how to bring a structure down or keep it up, and follow the advice:")
            .declared(advantageOn("the structure"));

    public static final KitAdvance TREMOR_DETECTION = LIST.of(
                    "Tremor Detection",
                    "You feel what goes on nearby, even through walls. Far things are blurred, unless they are very heavy.")
            .withEdge(unlocking("Tremor Detection", "Tremor Detection"));

    public static final KitAdvance EMOTIONAL_TREMORS = LIST.of(
                    "Emotional Tremors",
                    "Your Tremor Detection feels moods and lies, though not always what they are about.")
            .using("Tremor Detection");

    public static final KitAdvance CRYSTALLINE_MESMERISM = LIST.of(
                    "Crystalline Mesmerism",
                    "You hypnotize people with crystals. Society accepts it as a cure for trauma, but not as a way to bend wills.")
            .withEdge(unlocking("Crystalline Mesmerism", "Crystal Master"));

    public static final KitAdvance CRYSTAL_PRISON = LIST.of(
                    "Crystal Prison",
                    "You can lure spirits into crystals, which is generally forbidden. Finding a given kind takes a Spiritual Knowledge roll. Trapping seldom takes a roll, unless it is mighty or fights you. When you let one out to serve you, roll Crystal Master.")
            .requiring(CRYSTALLINE_MESMERISM)
            .using("Crystal Master", "Spiritual Knowledge")
            .rolled(
                    note("It does your bidding").on(SUCCESS),
                    plain(note("It goes")),
                    withBonus(note("It returns to the crystal gladly")),
                    favor("the spirit").on(SUCCESS).on(COST),
                    note("It disobeys, makes a little mischief and goes")
                            .on(TWIST)
                            .unless(COST),
                    note("It turns on you, and the crystal breaks").on(TWIST).on(COST),
                    refuse("a re-trapped spirit turns on you without a contest")
                            .on(OPPOSED)
                            .on("re-trapped"))
            .withEdge(
                    automatic("Re-trapped spirit", SkillOutcome.TWIST_WITH_COST)
                            .on("Crystal Prison")
                            .on("re-trapped")
                            .describedAs(
                                    "A spirit that was \"re-trapped\" against its will after serving always gives a Twist with a Cost."));

    public static final KitAdvance SPIRIT_PORTAL = LIST.of(
                    "Spirit Portal", "When your trapped spirits open a door to their world, roll Crystal Master.")
            .requiring(CRYSTAL_PRISON)
            .using("Crystal Master")
            .rolled(
                    withBonus(note("It stays open while the crystals stay in place")),
                    plain(pick(
                            1,
                            note("One short trip", note("It opens, but only for that long")),
                            note("A cold welcome", note("It opens on angry spirits")))),
                    favor("the mightiest spirit that you used").on(SUCCESS).on(COST),
                    gmPick(
                                    note("It is unstable", note("It opens, and may shut at any time")),
                                    note("It leads astray", note("It opens on the wrong part of their world")),
                                    note(
                                            "A spirit will escape",
                                            note("It opens, and one of yours slips out for revenge")))
                            .on(TWIST)
                            .unless(COST),
                    note("The GM may keep that pick from you").on(TWIST).unless(COST),
                    note("The crystals all break, the spirits escape, and the door roams for ever: it may lead anywhere in their world, and the way back is hard to find")
                            .on(TWIST)
                            .on(COST))
            .withEdge(disadvantage("Imperfect crystals")
                    .describedAs("With \"imperfect crystals\", you make this roll with Disadvantage.")
                    .on("Spirit Portal")
                    .on("imperfect crystals"));

    public static final KitAdvance LAVA_CONTROL =
            LIST.of("Lava Control", "Together, you melt the ground nearby.").partneredWith("Fire Master");

    public static final KitAdvance SINKHOLE = LIST.of(
                    "Sinkhole", "Together, you liquefy a wide stretch of ground, and set it again.")
            .partneredWith("Water Master");

    public static final KitAdvance BASE = LIST.base("Neutral Jing: you wait for your moment.")
            .withEdge(advantage("Neutral Jing")
                    .describedAs(
                            "You have Advantage on \"countering\": letting an opponent move first, and turning that against them, bodily or not.")
                    .on("countering"));

    public static final StrikeKit KIT =
            LIST.gathered(EarthMasterKit.class).withBackground(StrikeBackgrounds.EARTH_MASTER);

    private EarthMasterKit() {}
}
