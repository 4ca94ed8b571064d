package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.skill.SkillEdges.access;
import static org.tabletoprules.strike.skill.SkillEdges.advantage;
import static org.tabletoprules.strike.skill.SkillEffects.gain;
import static org.tabletoprules.strike.skill.SkillEffects.lose;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.StrikeCondition;

/** The Air Master Kit and its Advances. */
public final class AirMasterKit {
    private static final String NAME = "Air Master";
    private static final StrikeCondition UNBALANCED =
            StrikeCondition.minor("Unbalanced").limitedTo("Meditation");

    public static final KitAdvance ASCETICISM = KitAdvance.of(NAME, "Asceticism", "Meditating lets you help yourself.")
            .requiring(ElementalAdvances.MEDITATION)
            .withMove(ofTrigger("Indulge in comfort", gain(UNBALANCED)))
            .withMove(ofTrigger("Give up a comfort", lose(UNBALANCED)));

    public static final KitAdvance SPIRIT_PROJECTION = KitAdvance.of(
                    NAME, "Spirit Projection", "Visit the spirit world in a trance.")
            .requiring(ASCETICISM)
            .using("Meditation");

    public static final KitAdvance BECOME_SPIRIT =
            KitAdvance.of(NAME, "Become Spirit", "Live without your body.").requiring(SPIRIT_PROJECTION);

    public static final KitAdvance VACUUM_GENERATION =
            KitAdvance.of(NAME, "Vacuum Generation", "Empty a space of air.").using("Air Control");

    public static final KitAdvance CRUSHING_PRESSURE = KitAdvance.of(
                    NAME, "Crushing Pressure", "Crush things with air.")
            .requiring(VACUUM_GENERATION)
            .using("Air Control");

    public static final KitAdvance UNSTABLE_TELEKINESIS =
            KitAdvance.of(NAME, "Unstable Telekinesis", "Blow objects about.").using("Air Control");

    public static final KitAdvance TOXIC_GASSES = KitAdvance.of(NAME, "Toxic Gasses", "Carry and direct a poison gas.")
            .using("Air Control");

    public static final KitAdvance BROAD_APPLICATION =
            KitAdvance.of(NAME, "Broad Application", "Raise a wide wind.").using("Air Control");

    public static final KitAdvance FLIGHT = KitAdvance.of(NAME, "Flight", "Fly unaided.")
            .withEdge(access("Flight").on("Fly"));

    public static final KitAdvance MINOR_ILLUSIONS = KitAdvance.of(NAME, "Minor Illusions", "Make images of dust.")
            .withEdge(access("Minor Illusions").on("Illusions"));

    public static final KitAdvance CLOAK_OF_WIND = KitAdvance.of(NAME, "Cloak of Wind", "Camouflage yourself.")
            .requiring(MINOR_ILLUSIONS)
            .using("Illusions");

    public static final KitAdvance MOVE_SILENTLY = KitAdvance.of(NAME, "Move Silently", "You make no sound.")
            .withEdge(advantage("Move Silently").on("moving quietly"));

    public static final KitAdvance SILENCE = KitAdvance.of(NAME, "Silence", "Hush everything near you.")
            .requiring(MOVE_SILENTLY)
            .using("Air Control");

    public static final KitAdvance FAR_LISTENING =
            KitAdvance.of(NAME, "Far Listening", "Hear from afar.").using("Air Control");

    public static final KitAdvance THROW_SOUND = KitAdvance.of(NAME, "Throw Sound", "Make sounds elsewhere.")
            .withEdge(access("Throw Sound").on("Throw Sound"));

    public static final KitAdvance GLASS_BREAKS_EARS_BLEED = KitAdvance.of(
                    NAME, "Glass Breaks, Ears Bleed", "Make a sound that hurts.")
            .requiring(THROW_SOUND)
            .using("Throw Sound");

    public static final KitAdvance WEATHER_CONTROL = KitAdvance.of(
                    NAME, "Weather Control", "Make weather, with a Water Master.")
            .partneredWith("Water Master");

    public static final KitAdvance FIRESTORM = KitAdvance.of(NAME, "Firestorm", "Fan an inferno, with a Fire Master.")
            .partneredWith("Fire Master");

    public static final KitAdvance BASE = KitAdvance.ofBase(NAME, "Fly Like the Wind: getting away gives Advantage.")
            .withEdge(advantage("Fly Like the Wind").on("fleeing"));

    public static final StrikeKit KIT = StrikeKit.of(
                    BASE,
                    ASCETICISM,
                    SPIRIT_PROJECTION,
                    BECOME_SPIRIT,
                    VACUUM_GENERATION,
                    CRUSHING_PRESSURE,
                    UNSTABLE_TELEKINESIS,
                    TOXIC_GASSES,
                    BROAD_APPLICATION,
                    FLIGHT,
                    MINOR_ILLUSIONS,
                    CLOAK_OF_WIND,
                    MOVE_SILENTLY,
                    SILENCE,
                    FAR_LISTENING,
                    THROW_SOUND,
                    GLASS_BREAKS_EARS_BLEED,
                    WEATHER_CONTROL,
                    FIRESTORM)
            .withBackground(StrikeBackgrounds.AIR_MASTER);

    private AirMasterKit() {}
}
