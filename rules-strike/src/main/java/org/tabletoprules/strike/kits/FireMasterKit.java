package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.skill.RollFacts.EMOTIONS;
import static org.tabletoprules.strike.skill.RollFacts.SIX;
import static org.tabletoprules.strike.skill.RollFacts.having;
import static org.tabletoprules.strike.skill.SkillEdges.access;
import static org.tabletoprules.strike.skill.SkillEdges.advantage;
import static org.tabletoprules.strike.skill.SkillEdges.reward;
import static org.tabletoprules.strike.skill.SkillEffects.cureEmotion;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;

/** The Fire Master Kit and its Advances. */
public final class FireMasterKit {
    private static final String NAME = "Fire Master";

    public static final KitAdvance GET_MAD = KitAdvance.of(NAME, "Get Mad", "Anger feeds your fire.")
            .using("Fire Control")
            .withEdge(advantage("Get Mad")
                    .on("Fire Control")
                    .unless(having(ANGRY))
                    .costing(ANGRY));

    public static final KitAdvance EMOTIONAL_CONTROL = KitAdvance.of(
                    NAME, "Emotional Control", "A perfect flame calms you.")
            .using("Fire Control")
            .withEdge(reward("Emotional Control")
                    .on("Fire Control")
                    .on(SIX)
                    .on(EMOTIONS)
                    .then(cureEmotion()));

    public static final KitAdvance IGNITE_PASSION = KitAdvance.of(NAME, "Ignite Passion", "What you feel is catching.")
            .withEdge(advantage("Ignite Passion").on("inciting").on(EMOTIONS));

    public static final KitAdvance ELECTRICITY_REDIRECTION = KitAdvance.of(
                    NAME, "Electricity Redirection", "Turn lightning aside.")
            .withEdge(access("Electricity Redirection").on("Electricity Control"));

    public static final KitAdvance ELECTRICITY_GENERATION = KitAdvance.of(
                    NAME, "Electricity Generation", "Throw lightning.")
            .requiring(ELECTRICITY_REDIRECTION)
            .using("Electricity Control");

    public static final KitAdvance MAGNETISM = KitAdvance.of(NAME, "Magnetism", "Pull and push iron.")
            .requiring(ELECTRICITY_GENERATION)
            .using("Electricity Control");

    public static final KitAdvance BROAD_APPLICATION =
            KitAdvance.of(NAME, "Broad Application", "Warm a wide area.").using("Fire Control");

    public static final KitAdvance HEAT_SENSE = KitAdvance.of(NAME, "Heat Sense", "See warmth.");

    public static final KitAdvance EXPLOSION_GENERATION = KitAdvance.of(
                    NAME, "Explosion Generation", "Make small blasts.")
            .withEdge(access("Explosion Generation").on("Explosion Control"));

    public static final KitAdvance ROCKET_FLIGHT =
            KitAdvance.of(NAME, "Rocket-Flight", "Fly on a jet of flame.").using("Fire Control");

    public static final KitAdvance PRECISION_APPLICATION =
            KitAdvance.of(NAME, "Precision Application", "Cut and weld.").using("Fire Control");

    public static final KitAdvance IRON_CONSTITUTION = KitAdvance.of(NAME, "Iron Constitution", "Burn off poison.");

    public static final KitAdvance LIGHTNING_TRANSPORT =
            KitAdvance.of(NAME, "Lightning Transport", "Travel along wires.").requiring(ELECTRICITY_GENERATION);

    public static final KitAdvance FIRESTORM = KitAdvance.of(NAME, "Firestorm", "Raise an inferno, with an Air Master.")
            .partneredWith("Air Master");

    public static final KitAdvance LAVA_CONTROL = KitAdvance.of(
                    NAME, "Lava Control", "Melt the ground, with an Earth Master.")
            .partneredWith("Earth Master");

    public static final KitAdvance UNTOUCHABLE = KitAdvance.of(NAME, "Untouchable", "Heat cannot hurt you.");

    public static final KitAdvance PHOENIX_REBIRTH = KitAdvance.of(
                    NAME, "Phoenix Rebirth", "You rise from your ashes in a day.")
            .requiring(IRON_CONSTITUTION)
            .requiring(UNTOUCHABLE);

    public static final KitAdvance HEAT_SINK =
            KitAdvance.of(NAME, "Heat Sink", "Draw heat out of things.").using("Fire Control");

    public static final KitAdvance SCRYING_THROUGH_FIRE =
            KitAdvance.of(NAME, "Scrying through Fire", "See futures in a sacred fire.");

    public static final KitAdvance FIRES_OF_CREATION = KitAdvance.of(
                    NAME, "Fires of Creation", "Reforge a spirit's nature.")
            .withEdge(access("Fires of Creation").on("Spirit Forge"));

    public static final KitAdvance PURGING_FIRES = KitAdvance.of(NAME, "Purging Fires", "Destroy spirits.")
            .requiring(FIRES_OF_CREATION)
            .using("Spirit Forge");

    public static final KitAdvance TELEPORT_THROUGH_FIRES =
            KitAdvance.of(NAME, "Teleport through fires", "Step from one fire to another.");

    public static final KitAdvance BASE = KitAdvance.ofBase(
                    NAME, "Flash Fire: striking before they are ready gives Advantage.")
            .withEdge(advantage("Flash Fire").on("striking first"));

    public static final StrikeKit KIT = StrikeKit.of(
                    BASE,
                    GET_MAD,
                    EMOTIONAL_CONTROL,
                    IGNITE_PASSION,
                    ELECTRICITY_REDIRECTION,
                    ELECTRICITY_GENERATION,
                    MAGNETISM,
                    BROAD_APPLICATION,
                    HEAT_SENSE,
                    EXPLOSION_GENERATION,
                    ROCKET_FLIGHT,
                    PRECISION_APPLICATION,
                    IRON_CONSTITUTION,
                    LIGHTNING_TRANSPORT,
                    FIRESTORM,
                    LAVA_CONTROL,
                    UNTOUCHABLE,
                    PHOENIX_REBIRTH,
                    HEAT_SINK,
                    SCRYING_THROUGH_FIRE,
                    FIRES_OF_CREATION,
                    PURGING_FIRES,
                    TELEPORT_THROUGH_FIRES)
            .withBackground(StrikeBackgrounds.FIRE_MASTER);

    private FireMasterKit() {}
}
