package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveConditions.all;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyWords.*;

import com.google.common.collect.Lists;
import org.tabletoprules.pbta.PbtaMove;

/** What the book takes for granted between its moves: things that characters and the MC just do, with no roll. */
public final class ValleyTown {
    public static final PbtaMove REST = PbtaMove.named("Rest")
            .triggeredBy("When you stop to rest")
            .requiring(meaning("you are tired", any(atLeast(marks(SELF, FATIGUE), 1), is(SELF, EXHAUSTED))))
            .doing(FightMoves.REST)
            .granting(offer(FightMoves.SLEEP.when(atLeast(marks(SELF, FATIGUE), 1)))
                    .wordedAs("sleep clears all fatigue, even a full gauge"));
    public static final PbtaMove SLOW_DOWN = ending("Slow Down", EXHAUSTED).triggeredBy("When you ease your pace");
    public static final PbtaMove REJOIN_THE_GROUP =
            ending("Rejoin the Group", SEPARATED).triggeredBy("When you find the others again");
    public static final PbtaMove LEAVE_THE_FOG = PbtaMove.named("Leave the Fog")
            .triggeredBy("When you walk out of the Fog")
            .requiring(meaning("you are in the Fog", is(SELF, IN_THE_FOG)))
            .doing(worded(
                    "you are out of it, and whatever lasted while you were in it ends",
                    cue(SELF, YOU_LEAVE_THE_FOG),
                    lift(SELF, IN_THE_FOG)));

    /** For monsters and townsfolk, who never roll. */
    public static final PbtaMove ATTACK = PbtaMove.named("Attack")
            .triggeredBy("When a monster or one of the townsfolk attacks")
            .withMostTargets(1)
            .requiring(meaning("the attacker is one of the MC's characters", not(isPlayer(SELF))))
            .targeting(ANOTHER_IN_PLAY)
            .usingWeapon()
            .doing(strike(SELF, TARGET))
            .granting(FightMoves.TACKLED);

    /** The MC's, like those that follow. */
    public static final PbtaMove BRING_THE_FOG = PbtaMove.named("Bring the Fog")
            .triggeredBy("When the Fog rolls in")
            .doing(worded(
                    "each player's character who is not yet in it must Go into the Fog",
                    as(PLAYERS, when(not(is(SELF, IN_THE_FOG)), make(SELF, "Go into the Fog")))));

    public static final PbtaMove CHANGE_THE_LEVEL = PbtaMove.named("Change the Level")
            .triggeredBy("When the town shifts by itself")
            .doing(worded(
                    "everyone leaves the Fog, for another Level or the real world",
                    FogAndLevels.shift(story("The real world returns"))));
    public static final PbtaMove END_A_LONG_BATTLE = PbtaMove.named("End a Long Battle")
            .triggeredBy("When a long battle ends")
            .doing(worded(
                    "those whom the MC picks mark {mark} fatigue",
                    pickSome(
                            SELF,
                            "Who tires",
                            1,
                            ANY_NUMBER,
                            atLeast(sizeOf(PICKED, FATIGUE), 1),
                            mark(PICKED, FATIGUE, 1)),
                    announce(END_OF_FIGHT)));
    public static final PbtaMove DISMISS_A_DEMON = PbtaMove.named("Dismiss a Demon")
            .triggeredBy("When someone's demon leaves them")
            .targeting(meaning("their demon is present", is(TARGET, DEMON_PRESENT)))
            .doing(worded("it is no longer present", lift(TARGET, DEMON_PRESENT)));
    public static final PbtaMove REVEAL_A_POWER = PbtaMove.named("Reveal a Power")
            .triggeredBy("When a player's character finds an object of power")
            .targeting(all(ANOTHER_IN_PLAY, meaning("", isPlayer(TARGET))))
            .withMostTargets(1)
            .doing(worded(
                    "they gain one that no other player carries",
                    chooseOne(
                            ValleyPower.LIST, Lists.transform(ValleyPowers.all().toList(), ValleyPower::finding))));

    private ValleyTown() {}

    private static PbtaMove ending(String name, String state) {
        return PbtaMove.named(name)
                .requiring(is(SELF, state))
                .doing(worded("you are no longer " + state, lift(SELF, state)));
    }
}
