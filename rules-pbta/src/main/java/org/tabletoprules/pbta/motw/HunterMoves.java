package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveTier.*;
import static org.tabletoprules.pbta.SheetEffects.pickWeapon;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.text.Roles;

/** The eight basic moves, each with its advanced result. */
public final class HunterMoves {

    private static final MoveEffect EXPOSED = story("You are exposed to trouble or danger");

    /** For a helper who rolled with no spell in hand, and so has paid for none. */
    private static final MoveEffect PICK_AND_ADD =
            pickWeapon(addWeaponHarm(SELF), when(CombatSpells.IS_A_SPELL, cue(SELF, CombatSpells.YOU_CAST)));

    public static final PbtaMove ACT_UNDER_PRESSURE = PbtaMove.named("Act Under Pressure")
            .triggeredBy("When you try something risky or stressful that no other move covers")
            .rolling("Cool")
            .on(Set.of(STRONG_HIT), story("You get it done"))
            .onWeakHit(
                    story(
                            "You get it done, but the Keeper attaches a lesser result, a dilemma or a cost. You may back out instead"))
            .onMiss(story("It goes badly wrong"))
            .onAdvancedHit(chooseOne("Rise above it", option("Do it and something extra"), option("Do it perfectly")));

    public static final PbtaMove HELP_OUT = PbtaMove.named("Help Out")
            .triggeredBy("When you aid another hunter's move, before or after their dice")
            .withMostTargets(1)
            .targeting(all(anotherHunter(), ANOTHER_IN_PLAY))
            .granting(offer(option("Help Out", make(SELF, "Help Out"))
                            .at(ANOTHER_ROLLED)
                            .when(all(isPlayer(TARGET), not(making("Help Out")), below(theAmount(), 12))))
                    .wordedAs(""))
            .rolling("Cool")
            .on(
                    Set.of(WEAK_HIT, STRONG_HIT),
                    worded(
                            "their roll gets {+constant}; help from several hunters does not add up",
                            adjustRoll(TARGET, sumOf(number(1), tallied(SELF, EXTRA_HELP)), "help")))
            .on(Set.of(MISS, WEAK_HIT), EXPOSED)
            .onAdvancedHit(setTotal(TARGET, 12))
            .onHit(worded(
                    "if you help with Kick Some Ass, the Keeper may add your weapon's harm",
                    either(
                            CombatSpells.IS_A_SPELL,
                            give(TARGET, helpersWeapon(addWeaponHarm(SELF))),
                            give(TARGET, helpersWeapon(PICK_AND_ADD)))));

    /** What {@link #INVESTIGATE_A_MYSTERY} can ask. */
    public static final ImmutableList<MoveOption> MYSTERY_QUESTIONS = options(
            "What happened?",
            "Which creature is this?",
            "What can it do?",
            "What can hurt it?",
            "Where has it gone?",
            "What did it plan?",
            "What is hidden here?");

    static final MoveOption ANY_MYSTERY_QUESTION = option("Ask anything about the mystery");

    public static final PbtaMove INVESTIGATE_A_MYSTERY = PbtaMove.named("Investigate a Mystery")
            .describedAs(
                    "The Keeper's answers are true, but go only as far as your method could. If you cannot say how you would learn something, ask another question")
            .triggeredBy("When you dig for clues, by any means that could turn them up")
            .rolling("Sharp")
            .on(Set.of(STRONG_HIT), holdForMystery(SELF, 2, MYSTERY_QUESTIONS))
            .onWeakHit(holdForMystery(SELF, 1, MYSTERY_QUESTIONS))
            .onMiss(
                    story(
                            "You give something away to the monster, or to whoever you are dealing with, and must answer what the Keeper asks"))
            .onAdvancedHit(worded(
                    "you hold {qualified}, and may spend it on any question at all about the mystery",
                    hold(SELF, 2, orAnything(MYSTERY_QUESTIONS, ANY_MYSTERY_QUESTION))));

    public static final PbtaMove KICK_SOME_ASS = PbtaMove.named("Kick Some Ass")
            .triggeredBy("When you fight something that fights back")
            .mayTarget(MotwHarm.SOMEONE_STANDING)
            .usingWeapon()
            .requiring(MotwHarm.ONE_TARGET_UNLESS_AREA)
            .doing(MotwHarm.START_A_FIGHT, WeaponRanges.CHECK)
            .rolling("Tough")
            .on(
                    Set.of(STRONG_HIT),
                    chooseOne(
                            "Extra effect",
                            wordedOption("Terrible harm", "{+harm-dealt} harm", forThisMove(harmDealt(1))),
                            wordedOption("Less harm", "the foe deals -1 harm", WeaponRanges.LESS_HARM),
                            option("Gain the advantage", forwardToAHunter(1)),
                            option("Force them where you want them")))
            .onAdvancedHit(chooseOne(
                    "Enhanced effect",
                    wordedOption("Double harm", "", forThisMove(harmDealtTimes(2))),
                    wordedOption("No harm at all", "to you", duringThisMove(state(OUT_OF_REACH))),
                    wordedOption(
                            "Hold the advantage",
                            "each hunter in the fight takes {+bonus} forward",
                            toHunters("Who is in the fight", 1, forward(1))),
                    option("Rout them")))
            .onHit(worded(
                    "you deal your weapon's harm, and the foe deals its harm to you if it can reach",
                    strike(SELF, TARGET),
                    when(not(fact(OUT_OF_REACH)), WeaponRanges.BLOW_IN_RETURN)))
            .onMiss(worded(
                    "you deal no harm, and the Keeper picks: you suffer the foe's harm, you are captured, or another hard move",
                    masterChooses(
                            "How it goes wrong",
                            option("Harm as established", WeaponRanges.BLOW_IN_RETURN)
                                    .when(not(fact(OUT_OF_REACH))),
                            option("Captured", cue(SELF, YOU_WERE_CAPTURED)),
                            option("Another hard move"))));

    private static final MoveEffect DO_AS_ASKED = as(
            SELF, mark(SELF, EXPERIENCE, 1), take(onlyWhile(ongoing(1, "request"), "doing as asked", END_OF_MYSTERY)));

    private static final MoveEffect TRY_TO_REFUSE = as(
            TARGET,
            forThisMove(on(YOU_MADE_A_MOVE, when(scored(MISS), DO_AS_ASKED))),
            make(SELF, "Act Under Pressure"));

    public static final PbtaMove MANIPULATE_SOMEONE = PbtaMove.named("Manipulate Someone")
            .describedAs("The Keeper judges whether a minion can be reasoned with")
            .triggeredBy("When you give someone a reason to do what you ask")
            .withMostTargets(1)
            .mayTarget(meaning(
                    "the target is another person in play, and not a monster",
                    all(MotwHarm.SOMEONE_STANDING, any(not(is(TARGET, "monster")), fact(MAY_MANIPULATE_MONSTERS)))))
            .rolling("Charm")
            .on(
                    Set.of(STRONG_HIT),
                    worded(
                            "they do it, or say what it would take, if anything would. A hunter may refuse; one who agrees marks {mark} experience and takes {+bonus} forward",
                            reply(
                                    option("Do it", mark(TARGET, EXPERIENCE, 1), give(TARGET, forward(1))),
                                    option("Refuse"),
                                    "They do it for your reason, or say what it would take")))
            .onWeakHit(worded(
                    "they do it once you do something for them on the spot, or say what it would take, if anything would. A hunter may refuse; one who agrees marks {mark} experience",
                    reply(
                            option("Do it", mark(TARGET, EXPERIENCE, 1)),
                            option("Refuse"),
                            "They do it once you have shown that you mean it")))
            .onMiss(worded(
                    "they are offended or angry. A hunter decides how badly, and by refusing marks {mark} experience",
                    reply(
                            option("Do it"),
                            option("Refuse", mark(TARGET, EXPERIENCE, 1)),
                            "They are offended or angry")))
            .onAdvancedHit(
                    worded(
                            "they do it at once. A hunter must act under pressure to refuse; one who agrees, or misses that roll, marks {mark} experience and takes {+bonus} ongoing while at it",
                            reply(
                                    option("Do it", as(TARGET, DO_AS_ASKED)),
                                    option("Refuse", TRY_TO_REFUSE),
                                    "They do it at once")),
                    MotwAllies.TALK_A_BYSTANDER_ROUND);

    /** Harm that the Keeper inflicts has no attacker, so the protector names one. */
    private static final MoveEffect HIT_BACK = either(
            exists(FOE),
            hitBackAt(FOE),
            masterChooses(
                    "The enemy",
                    option(
                            "An enemy with a sheet",
                            pickSomeone(
                                    "Which enemy",
                                    not(any(
                                            isPlayer(PICKED),
                                            same(PICKED, TARGET),
                                            is(PICKED, "bystander"),
                                            is(PICKED, "location"))),
                                    hitBackAt(PICKED))),
                    option("An enemy with no sheet", MotwHarm.START_A_FIGHT, strike(SELF, Roles.NO_SHEET))));

    public static final PbtaMove PROTECT_SOMEONE = PbtaMove.named("Protect Someone")
            .triggeredBy("When you step in as another is about to be hurt, or stand ready for the next blow at them")
            .withMostTargets(1)
            .mayTarget(Protection.CAN_STEP_IN)
            .granting(offer(option("Protect Someone", make(SELF, "Protect Someone"))
                            .at(ANOTHER_FACES_HARM)
                            .when(all(Protection.CAN_STEP_IN, not(MotwHarm.isCreature(TARGET)))))
                    .wordedAs(""))
            .rolling("Tough")
            .onWeakHit(worded(
                    "they are unhurt, and you suffer some or all of the harm, as the Keeper says",
                    Protection.takingTheHarm()))
            .on(
                    Set.of(STRONG_HIT),
                    worded("they are unhurt, and you suffer some or all of the harm"),
                    chooseOne(
                            "Extra",
                            wordedOption(
                                    "Suffer little harm",
                                    "{+adjust-harm} harm",
                                    Protection.takingTheHarm(adjustHarm(-1))),
                            wordedOption("Draw all the danger", "", Protection.takingTheHarm(Protection.DRAW_THE_REST)),
                            wordedOption(
                                    "Harm the enemy",
                                    "with your weapon",
                                    either(
                                            CombatSpells.IS_A_SPELL,
                                            Protection.takingTheHarm(CombatSpells.alreadyCast(HIT_BACK)),
                                            Protection.takingTheHarm(HIT_BACK))),
                            wordedOption("Hold the enemy back", "", Protection.takingTheHarm())))
            .onMiss(story("You make it worse"))
            .onAdvancedHit(
                    worded("", Protection.atTheBlow(cancelHarm(), Protection.GET_CLEAR)),
                    story("You are both unhurt and safe"),
                    MotwAllies.WIN_OVER_A_BYSTANDER);

    private static final MoveEffect FOREWARNED = worded(
            "you take {+bonus} ongoing while you act on the answer and it still matters, once for each roll",
            take(onlyWhile(ongoing(1, "answers"), ACTING_ON_THE_ANSWERS, END_OF_MYSTERY)));

    /** What {@link #READ_A_BAD_SITUATION} can ask, each with its bonus. */
    public static final ImmutableList<MoveOption> SITUATION_QUESTIONS = optionsFor(
            question -> FOREWARNED,
            "Which way in is best?",
            "Which way out is best?",
            "What danger have we missed?",
            "What is the greatest threat?",
            "What is weakest against me?",
            "How are the victims best protected?");

    static final MoveRule ASK_ANYTHING =
            orAnything(SITUATION_QUESTIONS, option("Ask anything about the situation", FOREWARNED));

    public static final PbtaMove READ_A_BAD_SITUATION = PbtaMove.named("Read a Bad Situation")
            .triggeredBy("When you size up the danger around you")
            .rolling("Sharp")
            .on(Set.of(STRONG_HIT), holdForMystery(SELF, 3, SITUATION_QUESTIONS))
            .onWeakHit(holdForMystery(SELF, 1, SITUATION_QUESTIONS))
            .onMiss(story("You misread it, or your enemies read you through questions that the Keeper puts to you"))
            .onAdvancedHit(worded(
                    "you hold {qualified}, and may spend it on any question at all about the situation",
                    hold(SELF, 3, ASK_ANYTHING)));

    public static final PbtaMove USE_MAGIC = PbtaMove.named("Use Magic")
            .describedAs("Say what you want and how you cast it. The Keeper may first Set a Spell's Requirements")
            .triggeredBy("When you cast an everyday spell")
            .withMostTargets(1)
            .mayTarget(all())
            .rolling("Weird")
            .onHit(MotwMagic.PICK_AN_EFFECT, worded("what lasts does so for about half an hour"))
            .onWeakHit(
                    worded("there is also a glitch, and the Keeper says how it plays out"),
                    chooseOne("Glitch", MotwMagic.GLITCHES))
            .onMiss(story("The magic gets away from you"))
            .onAdvancedHit(story("The Keeper offers an extra benefit"));

    /** The eight basic moves. */
    public static final ImmutableList<PbtaMove> BASIC = ImmutableList.of(
            ACT_UNDER_PRESSURE,
            HELP_OUT,
            INVESTIGATE_A_MYSTERY,
            KICK_SOME_ASS,
            MANIPULATE_SOMEONE,
            PROTECT_SOMEONE,
            READ_A_BAD_SITUATION,
            USE_MAGIC);

    private HunterMoves() {}

    private static MoveRule helpersWeapon(MoveEffect adding) {
        return on(
                        YOU_DEAL_HARM,
                        as(
                                BOUND,
                                masterChooses(
                                        "The helper's weapon",
                                        option("It adds nothing"),
                                        option("Add the helper's weapon", adding))))
                .when(all(KICKING, exists(BOUND), not(is(BOUND, PbtaSheet.OUT_OF_PLAY))))
                .once()
                .until(YOU_MADE_A_MOVE)
                .wordedAs("");
    }

    private static MoveEffect hitBackAt(MoveRole enemy) {
        return toward(enemy, MotwHarm.START_A_FIGHT, strike(SELF, TARGET));
    }

    /** A hunter picks one of the two options. Anyone else does as the line says. */
    private static MoveEffect reply(MoveOption comply, MoveOption refuse, String ofOthers) {
        return either(isPlayer(TARGET), targetChooses("Do you do it?", comply, refuse), story(ofOthers));
    }

    private static MoveRule orAnything(List<MoveOption> questions, MoveOption anything) {
        return offer(Stream.concat(questions.stream(), Stream.of(anything)).toList())
                .until(END_OF_MYSTERY);
    }
}
