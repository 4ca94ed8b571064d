package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveTier.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyWords.*;

import java.util.List;
import java.util.Set;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;

/** The moves that roll Fight. */
final class FightMoves {
    /** A full gauge of fatigue lasts until the character sleeps. */
    static final MoveEffect REST = worded(
            "you are no longer exhausted, and clear your fatigue unless the gauge is full",
            as(SELF, lift(SELF, EXHAUSTED), when(not(isFull(SELF, FATIGUE)), clear(SELF, FATIGUE))));

    static final MoveOption SLEEP =
            wordedOption("Sleep", "clear all fatigue and exhaustion", lift(SELF, EXHAUSTED), clear(SELF, FATIGUE));

    private static final String OFF_BALANCE = "off balance";

    /** What a tackle does to anyone's next move. Only the MC knows of one that is no attack. */
    static final MoveRule[] TACKLED = {
        on(YOU_DEAL_HARM, cancelHarm(), story("Off balance, it loses its attack"), lift(SELF, OFF_BALANCE))
                .when(is(SELF, OFF_BALANCE))
                .wordedAs("a tackle leaves you off balance, so that your next attack in the fight is lost"),
        offer(option("Lose a move to the tackle", lift(SELF, OFF_BALANCE)))
                .when(is(SELF, OFF_BALANCE))
                .wordedAs("if you try anything else first, you lose that instead")
    };

    private static final String INTIMIDATE = "Intimidate Someone";

    /** The MC's harm may come from an attacker with no sheet, but not what someone's own roll brings on them. */
    private static final MoveCondition IS_ATTACK = meaning("", any(exists(FOE), not(scored(MISS, WEAK_HIT))));

    private FightMoves() {}

    static PbtaMove pushYourself() {
        return PbtaMove.named("Push Yourself")
                .triggeredBy("When your fatigue gauge fills, or you must carry on while it is full")
                .requiring(meaning("your fatigue is full", isFull(SELF, FATIGUE)))
                .rolling(FIGHT)
                .onStrongHit(story("You keep going"))
                .on(
                        Set.of(WEAK_HIT, MISS),
                        chooseOne(
                                "Worn out",
                                wordedOption(
                                        "Suffer -1 ongoing",
                                        "you are exhausted until you slow down or rest",
                                        take(state(EXHAUSTED))),
                                wordedOption("Slow down", "", lift(SELF, EXHAUSTED)),
                                wordedOption("Rest", "", REST),
                                SLEEP))
                .granting(
                        ongoing(-1).when(is(SELF, EXHAUSTED)).wordedAs("while exhausted, you take {+bonus} ongoing"),
                        // The roll is against nobody, whoever caused the fatigue.
                        on(MoveMoment.ofMarking(FATIGUE), toward(GAME_MASTER, make(SELF, "Push Yourself")))
                                .when(isFull(SELF, FATIGUE))
                                .wordedAs(""));
    }

    static PbtaMove intimidate() {
        MoveRule feared = ongoing(1, "feared")
                .when(all(making(INTIMIDATE), same(TARGET, BOUND)))
                .wordedAs("{+bonus} to intimidate the other party");
        List<MoveOption> results = List.of(
                wordedOption("They obey exactly", "but in their own time"),
                wordedOption("They obey quickly", "or try to"),
                wordedOption("They obey quietly", "or try to, with no complaint"),
                wordedOption("They are at your mercy", "even if you would kill them"),
                wordedOption("They fear you", "{+bonus} to intimidate them again", when(exists(TARGET), take(feared))),
                option("They bear no grudge"));
        return PbtaMove.named(INTIMIDATE)
                .triggeredBy("When you frighten one of the MC's people into something")
                .mayTarget(
                        all(ANOTHER_IN_PLAY, meaning("the target is not a player's character", not(isPlayer(TARGET)))))
                .withMostTargets(1)
                .rolling(FIGHT)
                .onStrongHit(choose("Result", 2, 2, results))
                .onWeakHit(chooseOne("Result", results))
                .onMiss(
                        story("You back down"),
                        worded("they hold it against you from now on", give(TARGET, state("grudge against {self}"))))
                .granting(instead(story("It is unmoved, whatever it pretends"))
                        .when(all(making(INTIMIDATE), is(TARGET, MONSTER)))
                        .wordedAs("what only looks human is unmoved, whatever it pretends"));
    }

    static PbtaMove actViolently(int mostExtras) {
        String spreading = "spreading the harm";
        String exposed = "exposed";
        MoveEffect extraHarm = duringThisMove(harmDealt(1));
        List<MoveOption> extras = List.of(
                wordedOption(
                        "Give your all",
                        "{+harm-dealt} harm, and you mark {mark} fatigue",
                        extraHarm,
                        mark(SELF, FATIGUE, 1)),
                wordedOption(
                        "Drop your guard",
                        "{+harm-dealt} harm, but you are open to attack",
                        extraHarm,
                        duringThisMove(state(exposed))),
                wordedOption(
                        "Tackle",
                        "it loses its next move, but the next attack on you does {+harm-suffered} harm",
                        give(TARGET, state(OFF_BALANCE).until(END_OF_FIGHT)),
                        either(exists(TARGET), inHarmsWay(exists(FOE)), inHarmsWay(IS_ATTACK))),
                wordedOption("Spread the harm", "among several opponents", duringThisMove(state(spreading)))
                        .when(meaning("", all(exists(TARGET), not(isPlayer(TARGET))))),
                wordedOption("Shed all fatigue", "", clear(SELF, FATIGUE)));
        MoveEffect blow = strike(SELF, TARGET);
        MoveEffect spread = pickSome(SELF, "Opponents", 2, ANY_NUMBER, not(isPlayer(PICKED)), toward(PICKED, blow));
        MoveEffect opening = worded(
                "you are open to attack, and the MC says whether the foe strikes",
                either(
                        exists(TARGET),
                        masterChooses(
                                "You are exposed",
                                option("The foe attacks", strike(TARGET, SELF)).when(ANOTHER_IN_PLAY),
                                option("No blow lands")),
                        story("You are open to attack")));
        return PbtaMove.named("Act Violently")
                .describedAs("After a long battle, the MC may give those who fought 1 fatigue")
                .triggeredBy("When you attack, with noise that may draw more foes")
                .mayTarget(ANOTHER_IN_PLAY)
                .withMostTargets(1)
                .usingWeapon()
                .rolling(FIGHT)
                .onStrongHit(
                        choose("Extras", 0, mostExtras, extras),
                        worded(
                                "you deal your weapon's harm, and avoid any attack",
                                either(is(SELF, spreading), spread, blow)),
                        worded("", when(is(SELF, exposed), opening)))
                .onWeakHit(blow, opening)
                .onMiss(story("You are wide open"), strike(TARGET, SELF));
    }

    private static MoveEffect inHarmsWay(MoveCondition isAttack) {
        return take(
                harmSuffered(1).once().when(isAttack).wordedAs("the next attack on you does {+harm-suffered} harm"));
    }

    static PbtaMove defend(boolean roundsUp) {
        MoveRule guard = offer(defences(roundsUp)).until(END_OF_FIGHT);
        return PbtaMove.named("Defend Someone")
                .triggeredBy("When you stand guard over another, in a fight or other danger")
                .targeting(ANOTHER_IN_PLAY)
                .withMostTargets(1)
                .rolling(FIGHT)
                .onStrongHit(worded("you hold {qualified} for the fight", hold(SELF, 3, guard)))
                .onWeakHit(worded("you hold {qualified} for the fight", hold(SELF, 1, guard)))
                .onMiss(story("The MC makes a move"))
                .granting(
                        on(YOU_DEALT_HARM, give(TARGET, state("hurt by {self}").wordedAs("")))
                                .when(atLeast(theAmount(), 1))
                                .wordedAs(
                                        "while you still guard them, spend a hold when they are attacked: to take the attack yourself, to halve its harm or other effect, to give an ally +1 forward against the attacker, or to draw an attacker whom you have hurt onto you for the rest of the fight"));
    }

    private static List<MoveOption> defences(boolean roundsUp) {
        String halved = "harm halved";
        String shielding = "shielding {bound}";
        MoveEffect half = roundsUp ? as(SELF, adjustHarm(1), scaleHarm(1, 2)) : scaleHarm(1, 2);
        MoveCondition isWhole = not(is(TARGET, halved));
        MoveEffect stepIn = worded("you take the harm instead", as(SELF, redirectHarm(SELF), forThisBlow(shielding)));
        MoveRule drawnAway = on(YOU_FACE_HARM, redirectHarm(BOUND))
                .when(is(FOE, "drawn to {bound}"))
                .until(END_OF_FIGHT)
                .wordedAs("an attacker is drawn away to the other party");
        MoveRule opening = forward(1).when(same(TARGET, BOUND)).wordedAs("{+bonus} forward against the other party");
        MoveRule unnamedOpening = forward(1).when(fact("against the attacker"));
        // Redirected harm starts afresh, so it is halved after it is taken and never before.
        return List.of(
                forTheWard(option("Take the attack", stepIn).when(isWhole)),
                forTheWard(wordedOption("Halve the harm", "", half, as(TARGET, forThisBlow(halved)))
                        .when(isWhole)),
                wordedOption("Halve the harm", "", half, forThisBlow(halved))
                        .at(YOU_FACE_HARM)
                        .when(all(is(SELF, shielding), not(is(SELF, halved)))),
                forTheWard(wordedOption(
                                "Make an opening",
                                "an ally takes {+bonus} forward against the attacker",
                                pickSomeone(
                                        "Ally",
                                        PICKED_AN_ALLY,
                                        either(
                                                exists(FOE),
                                                as(PICKED, toward(FOE, take(opening))),
                                                give(PICKED, unnamedOpening))))
                        .when(meaning("", exists(OTHER_PLAYERS)))),
                forTheWard(wordedOption(
                                "Draw the attacker",
                                "you take this attack, and its others on your ward in this fight",
                                stepIn,
                                give(FOE, state("drawn to {self}").until(END_OF_FIGHT)),
                                give(TARGET, drawnAway))
                        .when(all(any(is(FOE, "hurt by {self}"), meaning("", not(exists(FOE)))), isWhole))),
                option(
                        "Meet another attack",
                        story("You take or halve an attack that does something other than harm")));
    }

    /** A state of whoever faces the harm, until it lands: one move may deal several blows. */
    private static MoveEffect forThisBlow(String name) {
        return as(SELF, duringThisMove(state(name)), duringThisMove(on(YOU_WERE_HARMED, lift(SELF, name))));
    }

    private static MoveOption forTheWard(MoveOption option) {
        return option.at(ANOTHER_FACES_HARM).when(all(same(TARGET, BOUND), IS_ATTACK));
    }

    static PbtaMove avoidTemptation() {
        return PbtaMove.named("Avoid Temptation")
                .triggeredBy("When you must resist a sin or an old mistake")
                .rolling(FIGHT)
                .onStrongHit(healOn(SELF, MENTAL, 1))
                .onWeakHit(story("A near thing, but you look composed"))
                .onMiss(story("You give in, against all sense"));
    }
}
