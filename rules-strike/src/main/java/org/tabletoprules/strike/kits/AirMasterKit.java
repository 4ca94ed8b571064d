package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.unlocking;
import static org.tabletoprules.strike.skill.RollFacts.rolling;
import static org.tabletoprules.strike.skill.SkillEdges.access;
import static org.tabletoprules.strike.skill.SkillEdges.advantage;
import static org.tabletoprules.strike.skill.SkillEffects.advantageOn;
import static org.tabletoprules.strike.skill.SkillEffects.forOthers;
import static org.tabletoprules.strike.skill.SkillEffects.gain;
import static org.tabletoprules.strike.skill.SkillEffects.lose;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.StrikeCondition;

/** The Air Master Kit and its Advances. */
public final class AirMasterKit {
    private static final KitListing LIST = new KitListing("Air Master");
    private static final StrikeCondition UNBALANCED =
            StrikeCondition.minor("Unbalanced").limitedTo("Meditation");

    public static final KitAdvance ASCETICISM = LIST.of(
                    "Asceticism",
                    "You spurn comfort. Whatever your Meditation comes to, you get a helping die in that Skill on the task, unless you are Unbalanced.")
            .requiring(ElementalAdvances.MEDITATION)
            .withEdge(access("Asceticism").on(rolling("Meditation")).describedAs("That die can teach you Meditation."))
            .withMove(ofTrigger("Indulge in comfort", gain(UNBALANCED)).when("When you put comfort before discipline:"))
            .withMove(ofTrigger("Give up a comfort", lose(UNBALANCED)).when("When you give up what the GM names:"));

    public static final KitAdvance SPIRIT_PROJECTION = LIST.of(
                    "Spirit Projection",
                    "In a trance, by Meditation, your mind can enter the world of spirits, dreams and at times the dead, and act there.")
            .requiring(ASCETICISM)
            .using("Meditation");

    public static final KitAdvance BECOME_SPIRIT = LIST.of(
                    "Become Spirit",
                    "While your body is kept safe, it has no needs, and you can live wholly as a spirit.")
            .requiring(SPIRIT_PROJECTION);

    public static final KitAdvance VACUUM_GENERATION = LIST.of(
                    "Vacuum Generation", "Your Air Control can empty a space of air, to suck and choke.")
            .using("Air Control");

    public static final KitAdvance CRUSHING_PRESSURE = LIST.of(
                    "Crushing Pressure", "Your Air Control can crush even the strongest things.")
            .requiring(VACUUM_GENERATION)
            .using("Air Control");

    public static final KitAdvance UNSTABLE_TELEKINESIS = LIST.of(
                    "Unstable Telekinesis",
                    "Your Air Control can fly objects about, though not very heavy ones. Delicate ones are at risk.")
            .using("Air Control");

    public static final KitAdvance TOXIC_GASSES = LIST.of(
                    "Toxic Gasses", "You always carry a vial of poison gas, which your Air Control spreads or aims.")
            .using("Air Control");

    public static final KitAdvance BROAD_APPLICATION = LIST.of(
                    "Broad Application",
                    "Your Air Control can raise a wind over a wide area. It is weaker than up close, but can stall a fleet.")
            .using("Air Control");

    public static final KitAdvance FLIGHT =
            LIST.of("Flight", "You fly unaided, with no glider.").withEdge(unlocking("Flight", "Fly"));

    public static final KitAdvance MINOR_ILLUSIONS = LIST.of(
                    "Minor Illusions", "You shape dust and air into small illusions for the eye.")
            .withEdge(unlocking("Minor Illusions", "Illusions"));

    public static final KitAdvance CLOAK_OF_WIND = LIST.of("Cloak of Wind", "Your Illusions camouflage you.")
            .requiring(MINOR_ILLUSIONS)
            .using("Illusions");

    public static final KitAdvance MOVE_SILENTLY = LIST.of("Move Silently", "You move without a sound.")
            .withEdge(advantage("Move Silently")
                    .describedAs("You have Advantage where stealth depends on \"moving quietly\".")
                    .on("moving quietly"));

    public static final KitAdvance SILENCE = LIST.of(
                    "Silence",
                    "Your Air Control hushes all within about ten feet. You roll only if you use Air Control for something else at the same time.")
            .withMove(ofTrigger("Silence", forOthers(advantageOn("moving quietly")))
                    .when("When you keep others within the hush:"))
            .requiring(MOVE_SILENTLY)
            .using("Air Control");

    public static final KitAdvance FAR_LISTENING = LIST.of(
                    "Far Listening", "Your Air Control lets you eavesdrop, or listen for danger, from afar.")
            .using("Air Control");

    public static final KitAdvance THROW_SOUND = LIST.of(
                    "Throw Sound", "You make sounds out of thin air, to fool the ear.")
            .withEdge(unlocking("Throw Sound", "Throw Sound"));

    public static final KitAdvance GLASS_BREAKS_EARS_BLEED = LIST.of(
                    "Glass Breaks, Ears Bleed",
                    "Your Throw Sound can be piercing enough to hurt, and to shatter glass.")
            .requiring(THROW_SOUND)
            .using("Throw Sound");

    public static final KitAdvance WEATHER_CONTROL =
            LIST.of("Weather Control", "Together, you control the weather.").partneredWith("Water Master");

    public static final KitAdvance FIRESTORM = LIST.of(
                    "Firestorm", "Together, you fan a deadly inferno all around you.")
            .partneredWith("Fire Master");

    public static final KitAdvance BASE = LIST.base("Fly Like the Wind: you are hard to catch.")
            .withEdge(advantage("Fly Like the Wind")
                    .describedAs("You have Advantage on \"fleeing\" or \"escaping\".")
                    .on("fleeing", "escaping"));

    public static final StrikeKit KIT = LIST.gathered(AirMasterKit.class).withBackground(StrikeBackgrounds.AIR_MASTER);

    private AirMasterKit() {}
}
