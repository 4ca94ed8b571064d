package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;
import static org.tabletoprules.pbta.content.Shorthands.*;

import org.tabletoprules.core.text.Require;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Roles;

/** Taking and spending Ties, which are counters on the sheet of whoever holds them. */
final class Ties {
    static final String PREFIX = "Ties on ";

    private static final String TAKE_A_TIE = "Take a Tie";
    private static final String ON_THE_TARGET = PREFIX + "{target}";
    private static final MoveAmount HELD = marks(SELF, ON_THE_TARGET);

    private Ties() {}

    /** They take a Tie on self or, if they are self, on the target. */
    static MoveEffect takenBy(MoveRole who) {
        return worded(Roles.does(who, "take") + " a Tie on you", make(who, TAKE_A_TIE));
    }

    static MoveEffect takenByTheMcsPick(String who, MoveCondition among) {
        return worded(
                who + " whom the MC picks takes a Tie on you", masterPicks("Who takes a Tie", among, takenBy(PICKED)));
    }

    /** The limits are those of the fields on the online character sheet. */
    static PbtaMove taking(boolean isLimited) {
        MoveEffect take = mark(SELF, ON_THE_TARGET, 1);
        MoveCondition hasRoom =
                any(below(HELD, 3), all(below(HELD, 10), any(is(SELF, THE_ALPHA), not(isPlayer(SELF)))));
        return PbtaMove.named(TAKE_A_TIE)
                .triggeredBy("When a move gives you a Tie on someone")
                .automatic()
                .doing(
                        isLimited
                                ? worded(
                                        "you hold {mark} more Tie on them, up to {at-least}, or {at-least 2} for the Alpha and the MC's characters",
                                        when(hasRoom, take))
                                : worded("you hold {mark} more Tie on them", take));
    }

    static PbtaMove spending(int bonus, MoveMoment moment) {
        Require.that(bonus >= 1, "a Tie must add at least 1, got " + bonus);
        String onThePicked = PREFIX + "{picked}";
        MoveEffect spend = pickSomeone(
                "Whose Tie",
                all(same(PICKED, TARGET), isPlayer(PICKED), atLeast(marks(SELF, onThePicked), 1)),
                mark(SELF, onThePicked, -1),
                adjustRoll(SELF, bonus));
        // A state is tested on each of several targets in turn, with the roller as its target.
        String tied = "tied to the roller";
        return PbtaMove.named("Ties")
                .granting(
                        state(tied)
                                .when(all(isPlayer(SELF), atLeast(marks(TARGET, PREFIX + "{self}"), 1)))
                                .wordedAs(""),
                        offer(option("Spend a Tie", spend)
                                        .at(moment)
                                        .repeatable()
                                        .when(is(TARGET, tied)))
                                .wordedAs(
                                        Phrases.when(moment)
                                                + " against a player's character, you may spend your Ties on them, for {+adjust-roll} each"));
    }
}
