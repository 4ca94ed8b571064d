package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveConditions.isPlayer;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import java.util.List;
import java.util.function.IntFunction;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.text.Roles;

/** Luck, wounds, healing and death. */
public final class MotwHarm {
    /** The tally that is added to a character's harm capacity. */
    static final String ENDURANCE = "endurance";

    /** The state of one on whom the Keeper may use no harm move. */
    static final String BEYOND_HARM_MOVES = "beyond harm moves";

    /** The state of one whose wounds count as too light for the Keeper to add harm to them. */
    static final String HOLDING_UP = "holding up";

    /** The tag of new harm from within, such as venom's, which brings a harm move though it is no blow. */
    private static final String FRESH = "fresh";

    /** The state of one who has just come back cured, so that the blow that killed them leaves no poison or disease. */
    static final String JUST_CURED = "just cured";

    private static final String WORSENED_TODAY = "worse today";

    /** It may be a fallen threat, since the hunters cannot tell whether that is dead. */
    static final MoveCondition SOMEONE_ELSE = meaning(
            "",
            all(
                    not(same(TARGET, SELF)),
                    not(is(TARGET, "location")),
                    meaning(
                            "any hunter whom it is aimed at is in play",
                            not(all(isPlayer(TARGET), is(TARGET, PbtaSheet.OUT_OF_PLAY))))));

    static final MoveEffect START_A_FIGHT = worded(
            "",
            forTheFight(IN_A_FIGHT),
            when(any(is(SELF, "monster"), is(TARGET, "monster")), forTheFight(FIGHTING_A_MONSTER)));

    private static final MoveCondition OUT_OF_VIEW =
            all(is(SELF, PbtaSheet.UNREVEALED), is(TARGET, PbtaSheet.UNREVEALED), below(headcount(TARGET), 2));

    static final MoveCondition ONE_TARGET_UNLESS_AREA = meaning(
            "there is one target, or the weapon has the area tag", any(below(headcount(TARGET), 2), tagged("area")));

    private static final MoveCondition IN_PLAY = not(is(SELF, PbtaSheet.OUT_OF_PLAY));

    static final MoveCondition STILL_THERE =
            meaning("the target is still in play", not(is(TARGET, PbtaSheet.OUT_OF_PLAY)));

    static final MoveCondition SOMEONE_STANDING = all(STILL_THERE, SOMEONE_ELSE);

    private static final MoveCondition IS_A_PERSON = not(any(isCreature(SELF), is(SELF, "location")));

    /** The counter of the wasting disease, and the tag of its harm. */
    static final String WASTING = "wasting";

    /** The state of one whose disease has stopped growing, since its source is dead. */
    static final String WASTING_HALTED = "wasting halted";

    static final int FATAL_WASTING = 7;

    private static final MoveCondition WASTED_AWAY = atLeast(marks(SELF, WASTING), FATAL_WASTING);

    private static final MoveCondition FATALLY_HURT = any(
            WASTED_AWAY,
            all(
                    atLeast(sizeOf(SELF, HARM), 1),
                    atLeast(marks(SELF, HARM), sumOf(sizeOf(SELF, HARM), tallied(SELF, ENDURANCE)))));

    /** Comes to the source of the wasting disease. Its target is who catches it. */
    static final MoveMoment DISEASE_SPREADS = new MoveMoment("your disease spreads");

    /** If the target's wasting disease is still growing, you catch it from the same source. */
    static final MoveEffect CATCH_THEIR_DISEASE = when(
            all(is(TARGET, WASTING), not(is(TARGET, WASTING_HALTED))),
            masterPicks("Whose disease it is", knows(PICKED, "Wasting Call"), cue(PICKED, DISEASE_SPREADS)));

    /** The harm in hand comes from outside, and not from an old wound or a sickness. */
    static final MoveCondition IS_A_BLOW = not(any(tagged(WORSENING), tagged(WASTING)));

    /** The tag of the harm that a spell or a healing touch costs. */
    static final String PRICE = "price";

    static final MoveCondition FROM_AN_ATTACK = all(IS_A_BLOW, not(tagged(PRICE)));

    /** A creature keeps no count of its injuries, which would multiply the positions of a fight. */
    private static final String PATCHED_UP = "patched up";

    private static final MoveCondition HAS_AN_INJURY = atLeast(marks(TARGET, UNTREATED_INJURIES), 1);

    /** Whom first aid, or a move that stands in for it, can treat. */
    static final MoveCondition NEEDS_FIRST_AID = meaning(
            "the patient is alive and has an injury that has had no first aid, and any monster or minion heals like a person",
            all(
                    any(
                            HAS_AN_INJURY,
                            all(
                                    fact("heals like a person"),
                                    isCreature(TARGET),
                                    atLeast(marks(TARGET, HARM), 1),
                                    not(is(TARGET, PATCHED_UP)))),
                    STILL_THERE));

    /** One of the target's injuries has now had its first aid. */
    static final MoveEffect USE_UP_FIRST_AID =
            either(HAS_AN_INJURY, mark(TARGET, UNTREATED_INJURIES, -1), give(TARGET, state(PATCHED_UP)));

    static final MoveCondition IS_HURT = meaning("you are hurt", atLeast(marks(SELF, HARM), 1));

    /** A hunter has Luck left to spend. */
    public static final MoveCondition HAS_LUCK = not(isFull(SELF, LUCK));

    public static final PbtaMove SPEND_LUCK = PbtaMove.named("Luck")
            .granting(
                    asLuck("Luck", mark(SELF, LUCK, 1))
                            .when(HAS_LUCK)
                            .wordedAs(
                                    "while you have Luck left, you may mark {mark} to turn a roll that you have just made into a {set-total}, or to cut any harm that you are about to suffer to nothing"),
                    on(MoveMoment.ofMarking(LUCK), story("Doomed: the Keeper may now make hard moves at will"))
                            .when(isFull(SELF, LUCK))
                            .wordedAs(
                                    "once it is all spent you are doomed, and the Keeper may make hard moves against you at will. Any fate or dark side of yours starts to come true"));

    /** It checks whether a character's harm has killed them. Forbidding it puts death off. */
    public static final PbtaMove DEATH = PbtaMove.named("Death")
            .triggeredBy("When your harm goes past your last box, or a monster or minion reaches its harm capacity")
            .automatic()
            .doing(worded(
                    "you are out of play, and dead. A creature with a weakness that has not been used against it is only beaten, and can come back. The Keeper may judge that a wound puts a minion or bystander out sooner",
                    when(
                            all(not(is(SELF, DEAD)), FATALLY_HURT),
                            take(state(PbtaSheet.OUT_OF_PLAY)),
                            either(
                                    all(hasTrait(SELF, WEAKNESS), not(is(SELF, WEAKNESS_USED))),
                                    List.of(take(state(BEATEN))),
                                    List.of(
                                            lift(SELF, BEATEN),
                                            take(state(DEAD)),
                                            cue(SELF, YOU_DIED),
                                            when(WASTED_AWAY, story("A new vrykolakas will rise")))))));

    private static final MoveCondition REAL_HARM = atLeast(sumOf(theAmount(), tallied(SELF, WOUND_SEVERITY)), 1);

    public static final PbtaMove HARM_MOVE = PbtaMove.named("Harm Move")
            .triggeredBy("After any wound")
            .automatic()
            .doing(worded(
                    "the Keeper adds one effect, either by picking it or just by telling it. For any wound: a moment's hindrance, a dropped item or {+bonus} forward. For real harm, also: a fall, {+bonus 2} ongoing for the scene, passing out or intense pain. If you are unstable, also: {harm} more harm",
                    chooseBy(
                            GAME_MASTER,
                            "Harm move",
                            0,
                            1,
                            List.of(
                                    option("Momentarily inhibited"),
                                    option("Drop something"),
                                    option("-1 forward", take(forward(-1))),
                                    option("Fall down").when(REAL_HARM),
                                    option("-1 ongoing", take(ongoing(-1).until(END_OF_SCENE)))
                                            .when(REAL_HARM),
                                    option("Pass out").when(REAL_HARM),
                                    option("Intense pain").when(REAL_HARM),
                                    option("+1 harm", worsen(SELF, 1))
                                            .when(all(is(SELF, UNSTABLE), not(is(SELF, HOLDING_UP))))))));

    private static final MoveCondition HITS_A_WEAKNESS =
            all(IS_A_BLOW, hasTrait(SELF, WEAKNESS), any(tagged("{weakness}"), is(FOE, ANY_WEAKNESS)));

    public static final PbtaMove WOUNDS = PbtaMove.named("Wounds")
            .describedAs("What harm does to hunters and threats alike")
            .granting(
                    tally(ENDURANCE, 1).when(not(isCreature(SELF))).wordedAs(""),
                    forbid(HARM_MOVE.id())
                            .when(any(is(SELF, BEYOND_HARM_MOVES), is(SELF, "location")))
                            .wordedAs(""),
                    on(
                                    YOU_WERE_HARMED,
                                    when(
                                            all(atLeast(theAmount(), 1), IS_A_PERSON, not(tagged(WASTING))),
                                            when(IS_A_BLOW, mark(SELF, UNTREATED_INJURIES, 1)),
                                            when(atLeast(marks(SELF, HARM), 4), destabilise(SELF))),
                                    when(
                                            all(is(SELF, PATCHED_UP), atLeast(theAmount(), 1), IS_A_BLOW),
                                            lift(SELF, PATCHED_UP)),
                                    when(HITS_A_WEAKNESS, take(state(WEAKNESS_USED))),
                                    make(SELF, "Death"),
                                    when(all(IN_PLAY, any(IS_A_BLOW, tagged(FRESH))), make(SELF, "Harm Move")))
                            .wordedAs(
                                    "from {at-least 2} harm a person is unstable, and gets worse until treated. Harm that carries a weakness lets a creature die. Each wound brings a harm move"),
                    on(YOU_DEALT_HARM, heal(SELF, theAmount()))
                            .when(all(tagged("life-drain"), IN_PLAY))
                            .wordedAs("a life-drain attack heals you by the harm that it does"),
                    on(YOU_DEALT_HARM, story("You may force them where you want them"))
                            .when(tagged("forceful"))
                            .wordedAs("a forceful attack lets you push the victim where you want"),
                    on(YOU_DEALT_HARM, story("They are entangled"))
                            .when(tagged("restraining"))
                            .wordedAs("a restraining attack entangles the victim"),
                    on(YOU_WERE_HEALED, stabilise(SELF), clear(SELF, UNTREATED_INJURIES))
                            .when(below(marks(SELF, HARM), 1))
                            .wordedAs("healing your last harm stabilises you"),
                    on(
                                    END_OF_DAY,
                                    either(
                                            is(SELF, UNSTABLE),
                                            when(not(is(SELF, WORSENED_TODAY)), woundGrows(1)),
                                            when(not(fact("no rest")), heal(SELF, 1))))
                            .when(IS_A_PERSON)
                            .wordedAs(
                                    "a day's rest heals a stable person {heal} harm. An unstable one who has not worsened that day suffers {harm} more"));

    public static final PbtaMove ATTACK = PbtaMove.named("Attack")
            .triggeredBy("When you hurt someone who cannot or will not fight back, or a threat strikes")
            .requiring(meaning("", not(is(SELF, "location"))), ONE_TARGET_UNLESS_AREA)
            .targeting(SOMEONE_ELSE)
            .usingWeapon()
            .doing(
                    worded("", when(not(OUT_OF_VIEW), START_A_FIGHT)),
                    WeaponRanges.CHECK,
                    worded(
                            "deal your weapon's harm, with no roll and no blow in return. Outside the weapon's range, the Keeper may weaken or deny it",
                            strike(SELF, TARGET)));

    public static final PbtaMove FIRST_AID = PbtaMove.named("First Aid")
            .triggeredBy("When you patch someone up")
            .withMostTargets(1)
            .targeting(NEEDS_FIRST_AID)
            .doing(worded("they heal {heal} harm, but are not stabilised", USE_UP_FIRST_AID, heal(TARGET, 1)));

    /** The Keeper's move for a doctor, a hospital or an infirmary. */
    public static final PbtaMove TREATMENT = PbtaMove.named("Proper Treatment")
            .triggeredBy("When someone is seen by a doctor or a hospital")
            .targeting(meaning("the patient is hurt and alive", all(atLeast(marks(TARGET, HARM), 1), STILL_THERE)))
            .doing(treat(TARGET));

    /** The Keeper's move for an unstable wound. */
    public static final PbtaMove WORSEN_A_WOUND = PbtaMove.named("Worsen a Wound")
            .triggeredBy("When an unstable wound has had time to get worse")
            .targeting(meaning(
                    "the target is unstable, alive and open to harm moves",
                    all(
                            is(TARGET, UNSTABLE),
                            STILL_THERE,
                            not(any(is(TARGET, BEYOND_HARM_MOVES), is(TARGET, HOLDING_UP))))))
            .doing(worded("they suffer {harm} more harm, which no armour stops", worsen(TARGET, 1)));

    /** The Keeper's question at the end of a mystery. */
    public static final PbtaMove RECOVERY = PbtaMove.named("Between Mysteries")
            .granting(
                    on(
                                    END_OF_MYSTERY,
                                    chooseOne(
                                            "Is there time to rest?",
                                            option("Time to rest", healFully(PLAYERS)),
                                            option("No time to rest", heal(PLAYERS, 1))))
                            .wordedAs(
                                    "when a mystery ends, the hunters heal all their harm if there is time to rest, and {heal} harm if there is not"));

    private MotwHarm() {}

    static MoveCondition isCreature(MoveRole who) {
        return any(is(who, "monster"), is(who, "minion"));
    }

    private static MoveEffect forTheFight(String state) {
        return when(
                not(is(GROUP, state)),
                give(GROUP, state(state).until(END_OF_FIGHT).wordedAs(state)));
    }

    /** The Keeper picks one of these options, or else how much harm comes from someone with no sheet. */
    static MoveEffect keeperSaysHowMuch(IntFunction<MoveEffect> harm, MoveOption... others) {
        return masterSaysHowMuch(8, harm, others);
    }

    /** The Keeper names an attacker who has a sheet, and who is then {@link MoveRole#PICKED}. */
    static MoveOption threatsAttack(MoveEffect attack) {
        return option(
                "A threat's attack",
                masterPicks(
                        "Who hurts you",
                        all(not(any(isPlayer(PICKED), is(PICKED, BEATEN))), MotwWeapons.isArmed(PICKED)),
                        attack));
    }

    static MoveEffect destabilise(MoveRole who) {
        return when(not(is(who, UNSTABLE)), give(who, state(UNSTABLE)));
    }

    static MoveEffect healFully(MoveRole who) {
        return as(
                who,
                clear(SELF, HARM),
                cue(SELF, YOU_WERE_HEALED),
                cue(SELF, YOU_WERE_STABILISED),
                cue(SELF, YOU_WERE_TREATED));
    }

    static MoveEffect stabilise(MoveRole who) {
        return worded(Roles.is(who) + " stabilised", as(who, lift(SELF, UNSTABLE), cue(SELF, YOU_WERE_STABILISED)));
    }

    /** You never took this much harm on that track. It is not healing, so nothing adds to it or bars it. */
    static MoveEffect undoHarm(String track, int harm) {
        return as(
                SELF,
                clear(SELF, track, harm),
                track.equals(HARM) ? clear(SELF, UNTREATED_INJURIES, 1) : worded(""),
                when(below(marks(SELF, HARM), 4), lift(SELF, UNSTABLE)),
                when(
                        all(any(is(SELF, DEAD), is(SELF, BEATEN)), not(FATALLY_HURT)),
                        lift(SELF, DEAD),
                        lift(SELF, BEATEN),
                        lift(SELF, PbtaSheet.OUT_OF_PLAY)));
    }

    /** What a doctor, an infirmary or a healing spell does. */
    static MoveEffect treat(MoveRole who) {
        return worded(
                "the patient is stabilised and heals {heal} harm",
                as(who, stabilise(SELF), heal(SELF, 1), cue(SELF, YOU_WERE_TREATED)));
    }

    /** It ends the wasting disease. */
    static MoveEffect cureDisease(MoveRole who) {
        return worded("", as(who, lift(SELF, "Wasting Call"), clear(SELF, WASTING)));
    }

    /** An old wound grows. No armour stops that, but Luck can. */
    static MoveEffect worsen(MoveRole who, int amount) {
        return worded(
                Roles.does(who, "suffer") + " {harm} more harm, which no armour stops",
                as(who, take(state(WORSENED_TODAY).until(END_OF_DAY).wordedAs("")), woundGrows(amount)));
    }

    private static MoveEffect woundGrows(int amount) {
        return harm(SELF, amount, PbtaGear.IGNORE_ARMOUR, PbtaGear.MAGIC, WORSENING);
    }

    /** As {@link #worsen}, but from a new cause, so that it brings a harm move. */
    static MoveEffect hurtWithin(MoveRole who, int amount) {
        return worded(
                worsen(who, amount).text(),
                as(who, harm(SELF, amount, PbtaGear.IGNORE_ARMOUR, PbtaGear.MAGIC, WORSENING, FRESH)));
    }
}
