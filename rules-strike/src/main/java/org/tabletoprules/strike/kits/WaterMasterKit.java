package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.unlocking;
import static org.tabletoprules.strike.skill.RollFacts.SUCCESS;
import static org.tabletoprules.strike.skill.RollFacts.having;
import static org.tabletoprules.strike.skill.RollFacts.rolling;
import static org.tabletoprules.strike.skill.SkillEdges.advantage;
import static org.tabletoprules.strike.skill.SkillEdges.reward;
import static org.tabletoprules.strike.skill.SkillEffects.remember;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;

/** The Water Master Kit and its Advances. */
public final class WaterMasterKit {
    private static final String TREND_FOUND = "trend advice";
    private static final KitListing LIST = new KitListing("Water Master");

    public static final KitAdvance PRESERVE_IN_ICE = LIST.of(
            "Preserve in Ice",
            "You can safely freeze a patient, human or animal, or anything perishable, and thaw it later as if no time had passed.");

    public static final KitAdvance SNOW_CONTROL = LIST.of(
                    "Snow Control", "Your Ice Control works on grains as fine as snow, and crumbles ice into them.")
            .using("Ice Control");

    public static final KitAdvance WAVES_AND_RESONANCE = LIST.of(
                    "Waves and Resonance", "Given extra time, your Water Control builds up to a far greater effect.")
            .using("Water Control");

    public static final KitAdvance FOG_MACHINE = LIST.of(
                    "Fog Machine", "Your Water Control turns water to steam, fog or mist.")
            .using("Water Control");

    public static final KitAdvance WATER_BREATHING = LIST.of("Water Breathing", "You breathe under water.");

    public static final KitAdvance RIDE_THE_CURRENT = LIST.of(
                    "Ride the Current", "Trend Reading tells you how a people feel and will soon feel.")
            .withEdge(unlocking("Ride the Current", "Trend Reading"))
            .withEdge(reward("Trend found")
                    .on(rolling("Trend Reading"))
                    .on(SUCCESS)
                    .then(remember(TREND_FOUND, 1))
                    .describedAs("When it succeeds, ask the GM how to profit by the trend."))
            .withEdge(advantage("Trend followed")
                    .on("the trend")
                    .on(having(TREND_FOUND))
                    .describedAs("You then have Advantage for as long as you follow that advice on \"the trend\"."));

    public static final KitAdvance GUIDE_THE_CURRENT = LIST.of(
                    "Guide the Current", "Your Trend Reading can steer opinion, by activism or rumor.")
            .requiring(RIDE_THE_CURRENT)
            .using("Trend Reading");

    public static final KitAdvance POOL_OF_DREAMS = LIST.of(
            "Pool of Dreams",
            "Name a time, place, person or thing at your sacred pool, and the GM gives you a useful vision of it, never of the future, and not always just what you sought. You must wait a while between visions.");

    public static final KitAdvance WATER_HEALING = LIST.of(
                    "Water Healing",
                    "Water Healing treats wounds, toxins and mental trauma. A hard case takes very pure water.")
            .withEdge(unlocking("Water Healing", "Water Healing"));

    public static final KitAdvance SPIRIT_CALMING = LIST.of(
                    "Spirit Calming", "By way of your Water Control, your Soothing calms angry spirits.")
            .requiring(WATER_HEALING)
            .using("Water Control", "Soothing");

    public static final KitAdvance SPIRIT_DOMINATION = LIST.of(
                    "Spirit Domination", "Your Soothing can force spirits to your side, which is generally forbidden.")
            .requiring(SPIRIT_CALMING)
            .using("Soothing");

    public static final KitAdvance SUDDEN_EROSION = LIST.of(
                    "Sudden Erosion", "Your Water Control drills quickly through earth and stone.")
            .using("Water Control");

    public static final KitAdvance PLANT_CONTROL = LIST.of(
                    "Plant Control", "Plant Control moves plants by their sap, supple ones best.")
            .withEdge(unlocking("Plant Control", "Plant Control"));

    public static final KitAdvance ANIMAL_HUMAN_CONTROL = LIST.of(
                    "Animal/Human Control",
                    "Animal Control moves bodies against their will. Every society forbids its use on people.")
            .requiring(PLANT_CONTROL)
            .withEdge(unlocking("Animal/Human Control", "Animal Control"));

    public static final KitAdvance WEATHER_CONTROL =
            LIST.of("Weather Control", "Together, you control the weather.").partneredWith("Air Master");

    public static final KitAdvance SINKHOLE = LIST.of(
                    "Sinkhole", "Together, you liquefy a wide stretch of ground, and set it again.")
            .partneredWith("Earth Master");

    public static final KitAdvance BASE = LIST.base("Push and Pull: you flow one way, and then the other.")
            .withEdge(advantage("Push and Pull")
                    .describedAs(
                            "You have Advantage on a \"reversal\" of your plans, by a feint or on the spur of the moment.")
                    .on("reversal"));

    public static final StrikeKit KIT =
            LIST.gathered(WaterMasterKit.class).withBackground(StrikeBackgrounds.WATER_MASTER);

    private WaterMasterKit() {}
}
