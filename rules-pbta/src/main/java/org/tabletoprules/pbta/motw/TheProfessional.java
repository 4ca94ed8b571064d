package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveConditions.any;
import static org.tabletoprules.pbta.MoveConditions.fact;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveEffects.give;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwHarm.NEEDS_FIRST_AID;
import static org.tabletoprules.pbta.motw.MotwHarm.stabilise;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;

/** The hunter employed by an Agency. */
public final class TheProfessional {
    private static final String IN_DISGRACE = "in disgrace";
    private static final String STRENGTHS = "vehicle strengths";

    /** A miss bars any request until the hunter takes "Square things with the Agency". */
    public static final PbtaMove DEAL_WITH_THE_AGENCY = PbtaMove.named("Deal with the Agency")
            .triggeredBy("When you ask your employer for help or gear, or excuse a failure")
            .requiring(meaning(
                    "you are not in disgrace, or are just making excuses",
                    any(not(is(SELF, IN_DISGRACE)), fact("making excuses"))))
            .granting(offer(option("Square things with the Agency", lift(SELF, IN_DISGRACE)))
                    .when(is(SELF, IN_DISGRACE))
                    .wordedAs("disgrace lasts until you square things with the Agency"))
            .rolling("Sharp")
            .onStrongHit(story("You get what you asked for, or your slip is overlooked"))
            .onWeakHit(story("You get what you need, but there will be fallout"))
            .onMiss(
                    story("You are suspended, investigated or just out of favour, and the Agency gives you no help"),
                    worded("you are in disgrace", take(state(IN_DISGRACE))));

    public static final PbtaMove BOTTLE_IT_UP = PbtaMove.named("Bottle It Up")
            .granting(
                    offer(option("Bottle It Up", chooseOne("Bonus", bottling(1), bottling(2), bottling(3)))
                                    .at(YOU_WILL_ROLL))
                            .when(UNDER_PRESSURE)
                            .wordedAs(
                                    "before you roll Act Under Pressure, you may add up to {+adjust-roll 5}. The Keeper holds as many points, each good for {+adjust-roll 2} on a roll of yours for any other move"));

    public static final PbtaMove UNFAZEABLE = PbtaMove.named("Unfazeable").onTaking(raise("Cool"));

    public static final PbtaMove BATTLEFIELD_AWARENESS = PbtaMove.named("Battlefield Awareness")
            .describedAs("You always know what is going on around you, and where the danger lies")
            .granting(extraArmour(1, 2));

    public static final PbtaMove LEAVE_NO_ONE_BEHIND = PbtaMove.named("Leave No One Behind")
            .triggeredBy("When you help someone escape from a fight")
            .doing(MotwHarm.START_A_FIGHT)
            .rolling("Sharp")
            .onStrongHit(story("You get them out, and neither of you is hurt"))
            .onWeakHit(chooseOne(
                    "Them or you",
                    wordedOption(
                            "Get them out",
                            "but the enemy harms you",
                            MotwHarm.keeperSaysHowMuch(
                                    amount -> harm(SELF, amount),
                                    MotwHarm.threatsAttack(
                                            worded("", toward(PICKED, MotwHarm.START_A_FIGHT), strike(PICKED, SELF))))),
                    option("Stay unhurt, but leave them").identifiedBy("stay-unhurt")))
            .onMiss(story("They are still stuck, and now you are a target"));

    public static final PbtaMove TACTICAL_GENIUS =
            PbtaMove.named("Tactical Genius").granting(swapStat("Cool").when(making("Read a Bad Situation")));

    public static final PbtaMove MEDIC = PbtaMove.named("Medic")
            .triggeredBy("When you give first aid")
            .withMostTargets(1)
            .onTaking(worded("you have a first aid kit", gain(SELF, "First aid kit")))
            .granting(forbid("First Aid").wordedAs("this takes the place of ordinary first aid"))
            .targeting(NEEDS_FIRST_AID)
            .doing(worded("", MotwHarm.USE_UP_FIRST_AID))
            .rolling("Cool")
            .onStrongHit(heal(TARGET, 2), stabilise(TARGET))
            .onWeakHit(chooseOne("Treatment", option("Heal", heal(TARGET, 2)), option("Stabilise", stabilise(TARGET))))
            .onMiss(MotwHarm.hurtWithin(TARGET, 1));

    private static final MoveRule GETTING_OUT = offer(option("Get out of the vehicle", lift(SELF, "Mobility")))
            .until(END_OF_SCENE)
            .wordedAs("");

    /** With an armoured vehicle, "Say who is aboard" gives them +1 armour for the scene, or until they get out. */
    public static final PbtaMove MOBILITY = PbtaMove.named("Mobility")
            .describedAs("You have a vehicle built for hunting monsters")
            .onTaking(
                    pickGear("Vehicle", 1, 1, "Car", "Truck", "Van"),
                    describe(
                            STRENGTHS,
                            2,
                            2,
                            "Anonymous",
                            "Armoured",
                            "Classic",
                            "Concealed weapons",
                            "Fast",
                            "Intimidating",
                            "Medical kit",
                            "Monster cage",
                            "Roomy",
                            "Sleeping space",
                            "Stealthy",
                            "Surveillance gear",
                            "Toolkit",
                            "Tough"),
                    describe(
                            "vehicle flaw",
                            1,
                            1,
                            "Beaten-up",
                            "Gas-guzzler",
                            "Loud",
                            "Obvious",
                            "Old",
                            "Slow",
                            "Temperamental",
                            "Uncomfortable"))
            .granting(offer(option(
                            "Say who is aboard",
                            toward(SELF, as(PLAYERS, when(is(SELF, "riding with {target}"), lift(SELF, "Mobility")))),
                            pickSome(
                                    SELF,
                                    "Aboard",
                                    0,
                                    Integer.MAX_VALUE,
                                    not(is(PICKED, "location")),
                                    lift(PICKED, "Mobility"),
                                    give(PICKED, extraArmour(1).until(END_OF_SCENE)),
                                    give(
                                            PICKED,
                                            state("riding with {self}")
                                                    .until(END_OF_SCENE)
                                                    .wordedAs("")),
                                    give(PICKED, GETTING_OUT))))
                    .when(hasTrait(SELF, STRENGTHS, "Armoured"))
                    .wordedAs("if it is armoured, those aboard have {+extra-armour} armour"));

    private static final MoveCondition UNHIRED_HUNTER =
            all(isPlayer(PICKED), not(knows(PICKED, DEAL_WITH_THE_AGENCY.id())));

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Professional")
            .describedAs("Hunts monsters for a salary")
            .plusStatLine(0, 2, -1, 2, -1)
            .plusStatLine(-1, 2, 1, 1, 0)
            .plusStatLine(1, 2, 1, -1, 0)
            .plusStatLine(-1, 2, 1, 0, 1)
            .plusStatLine(0, 2, 2, -1, -1)
            .plusStartingMoves(DEAL_WITH_THE_AGENCY)
            .plusMoves(
                    BOTTLE_IT_UP,
                    UNFAZEABLE,
                    BATTLEFIELD_AWARENESS,
                    LEAVE_NO_ONE_BEHIND,
                    TACTICAL_GENIUS,
                    MEDIC,
                    MOBILITY)
            .onCreation(
                    resources(2),
                    redTape(2),
                    pickMoves(3),
                    pickGear(
                            "Serious weapon",
                            1,
                            1,
                            "Assault rifle (3-harm far area loud reload)",
                            "Grenade launcher (4-harm far area messy loud reload)",
                            "Sniper rifle (4-harm far)",
                            "Grenades (4-harm close area messy loud)",
                            "Submachine gun (3-harm close area loud reload)"),
                    pickGear("Normal weapons", 2, 2, REVOLVER, NINE_MM, HUNTING_RIFLE, SHOTGUN, BIG_KNIFE),
                    pickGear("Armour", 1, 1, "Flak vest (1-armour hidden)", "Combat armour (2-armour heavy)"),
                    look("look", "Concealed", "Man", "Woman"),
                    look("face", "Chiseled", "Determined", "Old", "Scarred", "Soft", "Unshaven", "Young"),
                    look(
                            "clothes",
                            "Battledress",
                            "Coveralls",
                            "Lab coat",
                            "Paramilitary",
                            "Perfect suit",
                            "Shabby suit",
                            "Tailored suit"),
                    describeFreely(
                            "agency goal",
                            0,
                            1,
                            "Destroy monsters",
                            "Gain power",
                            "Protect people",
                            "Study the supernatural"))
            .plusImprovements(
                    rating("Cool", 3),
                    rating("Charm", 2),
                    rating("Sharp", 2),
                    rating("Tough", 2),
                    wordedOption(
                            "Change the Agency",
                            "add a resource, or swap one piece of red tape for another",
                            chooseOne(
                                    "The change",
                                    option("A new resource", resources(1)),
                                    option("Other red tape", pickToErase("red tape", 1, 1, redTape(1))))),
                    MotwImprovements.TEAM)
            .plusAdvancedImprovements(wordedOption(
                            "Get hunters hired",
                            "those whom you pick gain Deal with the Agency, with pay and benefits",
                            pickSome(
                                    SELF,
                                    "Who is hired",
                                    1,
                                    Integer.MAX_VALUE,
                                    UNHIRED_HUNTER,
                                    learn(PICKED, DEAL_WITH_THE_AGENCY.id())))
                    .when(meaning("", exists(OTHER_PLAYERS))))
            .plusHistory(
                    "A possible romance",
                    "Under your surveillance",
                    "Kin",
                    "An off-the-books partner",
                    "Trusted by the Agency",
                    "Trained with you",
                    "Rescued your mission",
                    "Once your assignment");

    private TheProfessional() {}

    private static MoveOption bottling(int bonus) {
        return option(
                "+" + bonus,
                adjustRoll(SELF, bonus),
                holdForMystery(
                        GAME_MASTER, bonus, keepersPenalty("Stress shows").when(not(UNDER_PRESSURE))));
    }

    private static MoveEffect resources(int count) {
        return describe(
                "resources",
                count,
                count,
                "Cover identities",
                "Good intel",
                "Offices everywhere",
                "Official pull",
                "Recognised authority",
                "Rigorous training",
                "Support teams",
                "Weird tech",
                "Well-armed",
                "Well-financed");
    }

    private static MoveEffect redTape(int count) {
        return describe(
                "red tape",
                count,
                count,
                "Budget cuts",
                "Bureaucratic",
                "Cryptic missions",
                "Departmental rivalry",
                "Dubious motives",
                "Hostile superiors",
                "Live capture",
                "Secretive hierarchy",
                "Take no prisoners");
    }
}
