package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.unlocking;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.advantage;
import static org.tabletoprules.strike.skill.SkillEdges.reward;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.LOST_CONFIDENCE;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.SkillMove;

/** The Fire Master Kit and its Advances. */
public final class FireMasterKit {
    private static final KitListing LIST = new KitListing("Fire Master");

    public static final KitAdvance GET_MAD = LIST.of("Get Mad", "Anger feeds your fire.")
            .using("Fire Control")
            .withEdge(advantage("Get Mad")
                    .describedAs("If you are not Angry, you may become so for Advantage on a Fire Control roll.")
                    .on("Fire Control")
                    .unless(having(ANGRY))
                    .costing(ANGRY))
            .withMove(SkillMove.ofTrigger(
                            "Get Mad",
                            refuse("you are already Angry").on(having(ANGRY)),
                            gain(ANGRY),
                            advantageOn("Fire Control"))
                    .when("When you help, hinder or prepare for a Team Conflict with Fire Control:")
                    .describedAs("You may do the same, by making this move just before the roll."));

    public static final KitAdvance EMOTIONAL_CONTROL = LIST.of("Emotional Control", "A perfect flame calms you.")
            .using("Fire Control")
            .withEdge(reward("Emotional Control")
                    .describedAs(
                            "A 6 on Fire Control lets you end one of your emotional Conditions, besides its Bonus.")
                    .on(rolling("Fire Control"))
                    .on(SIX)
                    .on(EMOTIONS)
                    .then(pick(1, note("Calm down", cureEmotion()), note("Stay as you are"))));

    public static final KitAdvance IGNITE_PASSION = LIST.of(
                    "Ignite Passion", "You can stir in others the emotion that your own Condition stands for.")
            .withEdge(advantage("Ignite Passion")
                    .describedAs(
                            "While you have a Condition that fits an emotion, you have Advantage on \"inciting\" that emotion.")
                    .on("inciting")
                    .on(EMOTIONS, having(LOST_CONFIDENCE), having("Shamed"), having("Obsessed"), having("Haunted")));

    public static final KitAdvance ELECTRICITY_REDIRECTION = LIST.of(
                    "Electricity Redirection", "You turn electricity from any source in the direction that you choose.")
            .withEdge(unlocking("Electricity Redirection", "Electricity Control"));

    public static final KitAdvance ELECTRICITY_GENERATION = LIST.of(
                    "Electricity Generation", "Your Electricity Control throws lightning of your own.")
            .requiring(ELECTRICITY_REDIRECTION)
            .using("Electricity Control");

    public static final KitAdvance MAGNETISM = LIST.of(
                    "Magnetism",
                    "Your Electricity Control makes your body a magnet, to pull or push whatever is magnetic.")
            .requiring(ELECTRICITY_GENERATION)
            .using("Electricity Control");

    public static final KitAdvance BROAD_APPLICATION = LIST.of(
                    "Broad Application",
                    "Your Fire Control heats a wide area, more weakly than up close: enough to warm a building or thaw an iceberg slowly.")
            .using("Fire Control");

    public static final KitAdvance HEAT_SENSE =
            LIST.of("Heat Sense", "You see any source of warmth, even a hidden one.");

    public static final KitAdvance EXPLOSION_GENERATION = LIST.of(
                    "Explosion Generation", "You make and aim small blasts.")
            .withEdge(unlocking("Explosion Generation", "Explosion Control"));

    public static final KitAdvance ROCKET_FLIGHT = LIST.of(
                    "Rocket-Flight", "Your Fire Control blasts you through the air, with more thrust than precision.")
            .using("Fire Control");

    public static final KitAdvance PRECISION_APPLICATION = LIST.of(
                    "Precision Application", "Your Fire Control is fine enough to cut and weld.")
            .using("Fire Control");

    public static final KitAdvance IRON_CONSTITUTION =
            LIST.of("Iron Constitution", "You can burn poison and drink out of your body.");

    public static final KitAdvance LIGHTNING_TRANSPORT = LIST.of(
                    "Lightning Transport", "You travel as lightning along conductors, and jump gaps of under ten feet.")
            .requiring(ELECTRICITY_GENERATION);

    public static final KitAdvance FIRESTORM = LIST.of(
                    "Firestorm", "Together, you raise a deadly inferno all around you.")
            .partneredWith("Air Master");

    public static final KitAdvance LAVA_CONTROL =
            LIST.of("Lava Control", "Together, you melt the ground nearby.").partneredWith("Earth Master");

    public static final KitAdvance UNTOUCHABLE = LIST.of("Untouchable", "Fire and heat have no effect on you.");

    public static final KitAdvance PHOENIX_REBIRTH = LIST.of(
                    "Phoenix Rebirth", "If you are killed, you burst into flame, and rise from the ashes a day later.")
            .requiring(IRON_CONSTITUTION)
            .requiring(UNTOUCHABLE);

    public static final KitAdvance HEAT_SINK = LIST.of(
                    "Heat Sink", "Your Fire Control draws the heat out of things, large ones slowly.")
            .using("Fire Control");

    public static final KitAdvance SCRYING_THROUGH_FIRE = LIST.of(
            "Scrying through Fire",
            "Take the time to build a sacred fire, name a person, place or thing, and the GM shows you some of its possible futures, though not always what leads to each.");

    public static final KitAdvance FIRES_OF_CREATION = LIST.of(
                    "Fires of Creation",
                    "With the right fire, you reforge a spirit's nature. On a Twist you usually make the change, but it does not do what you expected.")
            .withEdge(unlocking("Fires of Creation", "Spirit Forge"));

    public static final KitAdvance PURGING_FIRES = LIST.of(
                    "Purging Fires",
                    "Your Spirit Forge can destroy spirits for good, which is generally forbidden. What loses its spirit changes in ways that nobody can foresee.")
            .requiring(FIRES_OF_CREATION)
            .using("Spirit Forge");

    public static final KitAdvance TELEPORT_THROUGH_FIRES = LIST.of(
                    "Teleport through fires",
                    "You step into one fire and out of another. Unless that one is lit and you know exactly where it is, you fail.")
            .withMove(SkillMove.ofTrigger("Miss the fire", gmPick(note("You are unconscious"), gain(INJURED)))
                    .when("When that teleport fails:"));

    public static final KitAdvance BASE = LIST.base("Flash Fire: you flare up without warning.")
            .withEdge(advantage("Flash Fire")
                    .describedAs("You have Advantage on \"striking first\", before the enemy is ready.")
                    .on("striking first"));

    public static final StrikeKit KIT =
            LIST.gathered(FireMasterKit.class).withBackground(StrikeBackgrounds.FIRE_MASTER);

    private FireMasterKit() {}
}
