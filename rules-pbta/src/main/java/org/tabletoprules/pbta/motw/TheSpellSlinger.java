package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveConditions.tagged;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveEffects.adjustRoll;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveRules.weaponHarm;
import static org.tabletoprules.pbta.MoveTier.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.PROTECTING;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.text.Tags;

/** The hunter who fights with magic. */
public final class TheSpellSlinger {
    private static final String TECHNIQUES = "techniques";
    private static final String MISSING = "missing techniques";
    private static final String EXCUSED = "excused a technique";
    private static final String OWN_SPELL = "caused by my spell";
    private static final String PRACTISED = "practised";

    private static final MoveCondition RESPECTS_YOU =
            any(is(TARGET, "{reputation}"), hasTrait(TARGET, "breed", "{reputation}"), fact("they know my reputation"));

    private static final MoveCondition CASTING_UNDER_PRESSURE =
            all(UNDER_PRESSURE, CombatSpells.IS_A_SPELL, not(fact(OWN_SPELL)));

    /** A wall is raised once the roll is open, and before it has a result. */
    private static final MoveCondition RAISING_A_WALL = all(PROTECTING, not(any(scoredHit(), scored(MISS))));

    /** The rules of the spells that are on the sheet as weapons. It is not one of the moves that can be borrowed. */
    public static final PbtaMove COMBAT_MAGIC = CombatSpells.MOVE;

    /** The facts "no consumables", "no foci", "no gestures" and "no incantations" bring its drawbacks. */
    public static final PbtaMove TOOLS_AND_TECHNIQUES = PbtaMove.named("Tools and Techniques")
            .describedAs("Your combat magic relies on consumables, foci, gestures and incantations")
            .onTaking(worded(
                    "cross off {pick-to-erase}; you need the rest",
                    write(SELF, TECHNIQUES, "Consumables", "Foci", "Gestures", "Incantations"),
                    pickToErase(TECHNIQUES, 1, 1)))
            .granting(
                    on(CombatSpells.YOU_CAST, harm(SELF, 1, PbtaGear.IGNORE_ARMOUR, MotwHarm.PRICE))
                            .when(suffersWithout("consumables"))
                            .wordedAs(
                                    "a cast uses up its consumables. With none, it costs you {harm} harm, ignoring armour"),
                    weaponHarm("spell", -1)
                            .when(suffersWithout("foci"))
                            .wordedAs("with no foci, your spells deal {weapon-boost} less harm"),
                    ongoing(-1)
                            .when(all(any(CombatSpells.CASTING, CASTING_UNDER_PRESSURE), suffersWithout("gestures")))
                            .wordedAs("with no gestures, you take {+bonus} ongoing on them"),
                    on(CombatSpells.YOU_CAST, adjustRoll(SELF, -1))
                            .when(all(RAISING_A_WALL, suffersWithout("gestures")))
                            .wordedAs(""),
                    on(
                                    CombatSpells.YOU_CAST,
                                    story("The silent spell threatens to addle you"),
                                    duringThisMove(state(OWN_SPELL)),
                                    ACT_UNDER_PRESSURE)
                            .when(suffersWithout("incantations"))
                            .wordedAs(
                                    "with no incantations, you must act under pressure after each cast to keep your wits"));

    public static final PbtaMove ADVANCED_ARCANE_TRAINING = PbtaMove.named("Advanced Arcane Training")
            .granting(state(EXCUSED)
                    .when(below(tallied(SELF, MISSING), 2))
                    .wordedAs("if you lack only one of your Tools and Techniques, you suffer no drawback for it"))
            .granting(Stream.of("consumables", "foci", "gestures", "incantations")
                    .map(technique -> tally(MISSING, 1).when(lacks(technique)).wordedAs(""))
                    .toArray(MoveRule[]::new));

    public static final PbtaMove ARCANE_REPUTATION = PbtaMove.named("Arcane Reputation")
            .describedAs("Some groups of the supernatural world know and respect you")
            .onTaking(describeFreely("reputation", 3, 3, "Witch", "Vampire", "Faerie"))
            .granting(
                    ongoing(1)
                            .when(all(MANIPULATING, RESPECTS_YOU, not(any(is(TARGET, "monster"), fact("not human")))))
                            .wordedAs("you take {+bonus} on Manipulate Someone with their human members"),
                    state(MAY_MANIPULATE_MONSTERS)
                            .when(RESPECTS_YOU)
                            .wordedAs("you can manipulate their monsters too, with no bonus"));

    public static final PbtaMove COULDVE_BEEN_WORSE = PbtaMove.named("Could've Been Worse")
            .granting(
                    instead(chooseOne(
                                    "The spell fails",
                                    option(
                                            "Fizzle",
                                            story("The materials are ruined. Start again, with twice the preparation")),
                                    option(
                                            "This Is Gonna Suck",
                                            MotwMagic.PICK_AN_EFFECT,
                                            choose("Glitches", 4, 4, MotwMagic.GLITCHES)),
                                    option(
                                            "Lose control",
                                            HunterMoves.USE_MAGIC
                                                    .effectsOn(MISS)
                                                    .toArray(MoveEffect[]::new))))
                            .when(all(USING_MAGIC, scored(MISS)))
                            .wordedAs(
                                    "when you miss at Use Magic, you may pick one of these instead of losing control. Fizzle: your materials are ruined, and you start again with twice the preparation. This Is Gonna Suck: the effect happens, with every glitch but one of your choice"));

    /** It is offered as you face harm, for the table to say whether the garment is in the way. */
    public static final PbtaMove ENCHANTED_CLOTHING = PbtaMove.named("Enchanted Clothing")
            .onTaking(describeFreely("enchanted garment", 1, 1, "Coat"))
            .granting(offer(option("Enchanted Clothing", adjustHarm(-1))
                            .at(YOU_FACE_HARM)
                            .when(all(atLeast(theAmount(), 1), MotwHarm.IS_A_BLOW)))
                    .wordedAs("harm that must pass through that garment is cut by {adjust-harm}"));

    public static final PbtaMove FORENSIC_DIVINATION = PbtaMove.named("Forensic Divination")
            .granting(
                    on(YOU_MADE_A_MOVE, holdForMystery(SELF, 1, option("Which spells were cast here?")))
                            .when(all(INVESTIGATING, scoredHit()))
                            .wordedAs(
                                    "after a hit on Investigate a Mystery, you may also ask which spells were cast here, for free"));

    public static final PbtaMove GO_BIG_OR_GO_HOME = PbtaMove.named("Go Big or Go Home")
            .granting(ongoing(1)
                    .when(all(USING_MAGIC, fact("for big magic")))
                    .wordedAs("you take {+bonus} on Use Magic when big magic requires it"));

    public static final PbtaMove NOT_MY_FAULT = PbtaMove.named("Not My Fault")
            .granting(ongoing(1)
                    .when(all(UNDER_PRESSURE, fact(OWN_SPELL)))
                    .wordedAs("you take {+bonus} on Act Under Pressure when you deal with what your own spell caused"));

    /** Name the effect as a fact of the call. The spell can then have no other. */
    public static final PbtaMove PRACTITIONER = practitioner();

    /** Harm that ignores armour, such as the price of a spell, does not use it up. */
    public static final PbtaMove SHIELD_SPELL = PbtaMove.named("Shield Spell")
            .granting(
                    on(YOU_STEP_IN, forThisMove(armour(2, Tags.UNSTACKABLE).when(not(tagged(PbtaGear.IGNORE_ARMOUR)))))
                            .wordedAs(
                                    "when you protect someone, you have {armour}-armour against the harm that passes to you. It does not add to other armour"),
                    // Someone else may have taken the blow that it was raised for.
                    on(YOU_FACE_HARM, lift(SELF, "Shield Spell"))
                            .when(not(tagged(PbtaGear.IGNORE_ARMOUR)))
                            .wordedAs(""));

    private static final MoveRule SECOND_SIGHT = on(
                    YOU_MADE_A_MOVE,
                    either(
                            scored(ADVANCED_HIT),
                            hold(SELF, 1, HunterMoves.ASK_ANYTHING),
                            holdForMystery(SELF, 1, HunterMoves.SITUATION_QUESTIONS)),
                    either(
                            scoredHit(),
                            story("The invisible is plain to you"),
                            story("What you glimpse puts you in danger")))
            .when(making("Read a Bad Situation"));

    public static final PbtaMove THIRD_EYE = PbtaMove.named("Third Eye")
            .granting(
                    offer(option("Open your third eye", forThisMove(SECOND_SIGHT))
                                    .at(YOU_WILL_ROLL))
                            .when(making("Read a Bad Situation"))
                            .wordedAs(
                                    "before you read a bad situation, you may open your third eye for {qualified 3} more hold, whatever you roll. On a hit you also see the invisible. On a miss, what you glimpse puts you in supernatural danger"));

    private static final MoveOption ANOTHER_SPELL = wordedOption(
            "A combat magic pick", "another base or effect", CombatSpells.pick(1), CombatSpells.WRITE_SPELLS);

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Spell-slinger")
            .describedAs("A wizard trained for battle")
            .plusStatLine(-1, 1, 1, 0, 2)
            .plusStatLine(0, -1, 1, 1, 2)
            .plusStatLine(-1, 0, 2, -1, 2)
            .plusStatLine(1, 0, 1, -1, 2)
            .plusStatLine(0, 0, 1, 0, 2)
            .plusStartingMoves(TOOLS_AND_TECHNIQUES)
            .plusMoves(
                    ADVANCED_ARCANE_TRAINING,
                    ARCANE_REPUTATION,
                    COULDVE_BEEN_WORSE,
                    ENCHANTED_CLOTHING,
                    FORENSIC_DIVINATION,
                    GO_BIG_OR_GO_HOME,
                    NOT_MY_FAULT,
                    PRACTITIONER,
                    SHIELD_SPELL,
                    THIRD_EYE)
            .plusExtraMoves(COMBAT_MAGIC)
            .onCreation(
                    learn(SELF, COMBAT_MAGIC.id()),
                    CombatSpells.PICK_A_BASE,
                    CombatSpells.pick(2),
                    CombatSpells.WRITE_SPELLS,
                    pickMoves(3),
                    pickGear(
                            "Backup weapon",
                            1,
                            1,
                            "Old revolver (2-harm close reload loud)",
                            "Ritual knife (1-harm hand)",
                            "Heirloom sword (2-harm hand messy)"),
                    worded("you also have the foci and consumables that your spells need"),
                    look("look", "Androgynous", "Man", "Woman"),
                    look("eyes", "Fierce", "Shadowed", "Sparkling", "Weary"),
                    look("clothes", "Goth", "Old-fashioned", "Rumpled", "Stylish"))
            .plusImprovements(
                    rating("Weird", 3), rating("Cool", 2), rating("Sharp", 2), rating("Tough", 2), ANOTHER_SPELL)
            .plusAdvancedImprovements(
                    MotwImprovements.REGAIN_LUCK,
                    ANOTHER_SPELL,
                    wordedOption(
                            "Drop a technique",
                            "cross off {pick-to-erase} more of your Tools and Techniques",
                            pickToErase(TECHNIQUES, 1, 1)))
            .plusHistory(
                    "Keeps you humble",
                    "Long-lost kin",
                    "A former teacher",
                    "Rescued by your magic",
                    "Once a rival",
                    "Back from the dead",
                    "An unsteady romance",
                    "A fellow veteran");

    private TheSpellSlinger() {}

    private static MoveCondition lacks(String technique) {
        return all(hasTrait(SELF, TECHNIQUES, technique), fact("no " + technique));
    }

    private static MoveCondition suffersWithout(String technique) {
        return all(lacks(technique), not(is(SELF, EXCUSED)));
    }

    private static PbtaMove practitioner() {
        List<MoveOption> effects = new ArrayList<>(Lists.transform(MotwMagic.EFFECTS, TheSpellSlinger::practising));
        TheSpooky.HEXES.forEach(hex -> effects.add(practising(hex).when(knows(SELF, "Hex"))));
        effects.add(practising(TheInitiate.DIVINE_AN_ANSWER).when(knows(SELF, "That Old Black Magic")));
        effects.add(practising(TheCrooked.SUMMON_THE_IMP).when(carries(SELF, "Imp stone")));
        MoveCondition declared = all(USING_MAGIC, fact("{" + PRACTISED + "}"));
        return PbtaMove.named("Practitioner")
                .granting(
                        ongoing(1)
                                .when(declared)
                                .wordedAs("you take {+bonus} on Use Magic if you name either of them as you cast"),
                        forbid("Open a path to Faerie").when(declared).wordedAs(""))
                .granting(effects.stream()
                        .map(effect -> forbid(effect.label())
                                .when(all(
                                        declared,
                                        not(all(fact(effect.label()), hasTrait(SELF, PRACTISED, effect.label())))))
                                .wordedAs(""))
                        .toArray(MoveRule[]::new))
                .onTaking(worded("pick {choose} effects of Use Magic", choose("Practised effects", 2, 2, effects)));
    }

    private static MoveOption practising(MoveOption effect) {
        return option(effect.label(), write(SELF, PRACTISED, effect.label()));
    }
}
