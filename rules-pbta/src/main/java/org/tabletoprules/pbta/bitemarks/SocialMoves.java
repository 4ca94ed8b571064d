package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;
import static org.tabletoprules.pbta.bitemarks.PackWords.*;
import static org.tabletoprules.pbta.content.Shorthands.*;

import java.util.List;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.PbtaMove;

/** The basic moves of orders and feelings. */
final class SocialMoves {
    private static final String DISOBEY = "Disobey";
    private static final String SPILL = "Spill";
    private static final String MUST_OBEY = "must obey {target}";
    private static final String UNDER_ORDERS = "under orders from {target}";
    private static final String HOLDING_BACK = "holding back";

    private SocialMoves() {}

    static PbtaMove dominate() {
        String defied = "defied by an outsider";
        MoveEffect mustObey = take(state(MUST_OBEY).until(END_OF_SCENE));
        MoveEffect obeyOrNot = chooseOne(
                "The order",
                option("Obey", MARK_YOUR_PATH, mustObey),
                option("Resist", make(SELF, DISOBEY)),
                option("Comply with no mark"));
        return PbtaMove.named("Dominate")
                .describedAs("To take control of the Pack, anyone but the Alpha must Make a Challenge instead")
                .triggeredBy("When you give one or more people an order that they object to")
                .mayTarget(meaning(
                        "the target is neither the Alpha nor immune",
                        all(ANOTHER_IN_PLAY, not(is(TARGET, THE_ALPHA)), not(is(TARGET, CANNOT_BE_DOMINATED)))))
                .requiring(
                        meaning("it is no matter of suicide or sexual consent", not(fact(SUICIDE_OR_SEXUAL_CONSENT))),
                        meaning("it does not defy the Alpha", any(is(SELF, THE_ALPHA), not(fact(DEFYING_THE_ALPHA)))))
                .rolling(TEETH)
                .onAnyResult(worded("", as(TARGET, lift(SELF, MUST_OBEY), lift(SELF, UNDER_ORDERS))))
                .onStrongHit(
                        story("The MC's characters obey, even in danger or when long away from you"),
                        worded(
                                "a player's character cannot Disobey, but takes a Tie on you",
                                as(TARGET, when(isPlayer(SELF), mustObey, Ties.takenBy(SELF)))))
                .onWeakHit(
                        story(
                                "The MC's characters obey half-heartedly, and may give up in danger or when long away from you"),
                        worded(
                                "a player's character either obeys and may mark their path, or rolls Disobey",
                                as(
                                        TARGET,
                                        when(
                                                isPlayer(SELF),
                                                take(state(UNDER_ORDERS).until(END_OF_SCENE)),
                                                obeyOrNot))))
                .onMiss(worded(
                        "a Packmate says what comes of it, and takes a Tie on you. Against anyone else, the MC makes a hard move",
                        as(
                                TARGET,
                                either(
                                        is(SELF, PACKMATE),
                                        List.of(story("Say what comes of the failed order"), Ties.takenBy(SELF)),
                                        List.of(give(TARGET, state(defied).until(END_OF_MOVE))))),
                        when(any(not(exists(TARGET)), is(SELF, defied)), HARD_MOVE)))
                .granting(ongoing(-1)
                        .when(all(making(DISOBEY), is(SELF, UNDER_ORDERS)))
                        .wordedAs("after a weak hit, they take {+bonus} forward to Disobey that order"));
    }

    static PbtaMove disobey() {
        return PbtaMove.named(DISOBEY)
                .triggeredBy("When you resist the Alpha's order, an attempt to Dominate you, or a Tradition")
                .withMostTargets(1)
                .mayTarget(meaning(
                        "the order was no strong hit at Dominate, and you marked no path for obeying it",
                        all(ANOTHER_IN_PLAY, not(is(SELF, MUST_OBEY)))))
                .rolling(GUTS)
                .onAnyResult(worded("", lift(SELF, UNDER_ORDERS)))
                .onStrongHit(story("You refuse, and feel stronger"), take(forward(1)))
                .onWeakHit(story("You refuse, and it hurts"), pool(-1))
                .onMiss(story("You submit"), Ties.takenByTheMcsPick("a Packmate", PICKED_A_PACKMATE));
    }

    static PbtaMove provokeSpill() {
        MoveEffect theySpill = make(TARGET, SPILL);
        return PbtaMove.named("Provoke Spill")
                .triggeredBy("When you needle a Packmate into showing how they feel")
                .targeting(ANOTHER_PACKMATE)
                .withMostTargets(1)
                .rolling(HEART)
                .onStrongHit(theySpill)
                .onWeakHit(chooseOne(
                        "The catch",
                        wordedOption("You Spill too", "they Spill, and so do you", theySpill, make(SELF, SPILL)),
                        wordedOption(
                                "They may hold back",
                                "they Spill but may leave part out, and the Pack Pool gains nothing",
                                give(TARGET, state(HOLDING_BACK).until(END_OF_MOVE)),
                                theySpill)))
                .onMiss(HARD_MOVE);
    }

    static PbtaMove spill() {
        return PbtaMove.named(SPILL)
                .triggeredBy(
                        "When you tell a Packmate the plain truth of your hurt, anger, fear, or desire for one of the Pack")
                .targeting(ANOTHER_PACKMATE)
                .withMostTargets(1)
                .doing(
                        worded("", chooseOne("What you Spill", options("Desire", "Hurt", "Anger", "Fear"))),
                        worded("the Pack Pool gains {mark}", when(not(is(SELF, HOLDING_BACK)), pool(1))),
                        worded(
                                "if they are a player's character, they take a Tie on you",
                                when(isPlayer(TARGET), Ties.takenBy(TARGET))));
    }
}
