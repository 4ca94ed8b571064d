package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.*;

import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;

/** The moves that belong to no one stat, and what full gauges do. */
final class SurvivalMoves {
    private static final String DEFY_DANGER = "Defy Danger";
    private static final String RISE_AGAIN = "Rise Again";
    private static final MoveEffect DIE = worded("you are out of play", take(state(PbtaSheet.OUT_OF_PLAY)));

    private SurvivalMoves() {}

    static PbtaMove defyDanger() {
        return PbtaMove.named(DEFY_DANGER)
                .triggeredBy("When you dodge out of the way of danger")
                .doing(worded(
                        "say how. Timing or calm uses Focus; instinct or strength, Fight; speed or cowardice, Flight; fate or warped space, Freakishness",
                        chooseOne(
                                "Approach",
                                approach("Timing", FOCUS),
                                approach("Calm", FOCUS),
                                approach("Instinct", FIGHT),
                                approach("Strength", FIGHT),
                                approach("Speed", FLIGHT),
                                approach("Cowardice", FLIGHT),
                                approach("Fate", FREAKISHNESS),
                                approach("Warped space", FREAKISHNESS))))
                .rolling(FOCUS)
                .onStrongHit(story("The danger misses you"))
                .onWeakHit(story("The MC offers a lesser result, a cost or a dilemma"))
                .onMiss(story("The worst happens"))
                .withRules(Stream.of(FIGHT, FLIGHT, FREAKISHNESS)
                        .map(stat -> swapStat(stat).when(making(DEFY_DANGER)).wordedAs(""))
                        .toList());
    }

    /** A call that names its stat is offered only that stat's approaches. */
    private static MoveOption approach(String label, String stat) {
        MoveCondition isNamed = any(rolledWith(FOCUS), rolledWith(FIGHT), rolledWith(FLIGHT), rolledWith(FREAKISHNESS));
        return option(label, useStat(stat)).when(any(rolledWith(stat), not(isNamed)));
    }

    static PbtaMove tendWounds() {
        MoveEffect reopening = hold(GAME_MASTER, 1, offer(option("Reopen the wound", mark(BOUND, PHYSICAL, 1))));
        MoveRule ifHealed = on(YOU_WERE_HEALED, reopening).once().until(END_OF_MOVE);
        return PbtaMove.named("Tend Wounds")
                .triggeredBy("When you treat someone's wounds")
                .targeting(meaning(
                        "the patient is in play and hurt, with a physical gauge at most half full",
                        all(
                                not(is(TARGET, PbtaSheet.OUT_OF_PLAY)),
                                atLeast(marks(TARGET, PHYSICAL), 1),
                                atLeast(sizeOf(TARGET, PHYSICAL), multiple(2, marks(TARGET, PHYSICAL))))))
                .withMostTargets(1)
                .rolling(number(0))
                .onStrongHit(worded("the target heals {heal} physical harm", heal(TARGET, 1)))
                .onWeakHit(worded(
                        "the target heals {heal} physical harm, until the MC reopens the wound",
                        as(TARGET, take(ifHealed), heal(SELF, 1))))
                .onMiss(story("It does no good, and may do harm later"));
    }

    static PbtaMove riseAgain() {
        return PbtaMove.named(RISE_AGAIN)
                .triggeredBy("When you die")
                .automatic()
                .doing(worded(
                        "the town offers a deal, at a price that the MC names. Take it, and you return with no physical harm, unable ever to leave and no longer human, as mirrors and recordings may show. Refuse, and you stay dead",
                        chooseOne(
                                "The town's deal",
                                option(
                                        "Take the deal",
                                        clear(SELF, PHYSICAL),
                                        take(state(NO_LONGER_HUMAN)),
                                        take(state(BOUND_TO_THE_TOWN))),
                                option("Stay dead", DIE))));
    }

    static PbtaMove gauges() {
        return PbtaMove.named("Gauges")
                .granting(
                        whenFull(PHYSICAL, either(isPlayer(SELF), make(SELF, RISE_AGAIN), DIE))
                                .wordedAs("a full physical gauge is death, though a player's character may Rise Again"),
                        whenFull(MENTAL, story("The mental gauge is full, and the character is lost"), DIE)
                                .wordedAs("a full mental gauge loses the character"));
    }

    private static MoveRule whenFull(String gauge, MoveEffect... effects) {
        return on(MoveMoment.ofMarking(gauge), effects)
                .when(all(atLeast(sizeOf(SELF, gauge), 1), isFull(SELF, gauge), not(is(SELF, PbtaSheet.OUT_OF_PLAY))));
    }
}
