package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveTier.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;

/** What the distance that a call states does to an attack, and to the blow in return. */
final class WeaponRanges {
    private static final MoveEffect NO_HARM = forThisMove(on(YOU_DEAL_HARM, cancelHarm()));

    /** Whatever is within arm's reach is in range of a hand weapon. */
    private static final MoveCondition OUT_OF_RANGE = any(
            all(fact(AT_INTIMATE_RANGE), not(tagged("intimate")), not(tagged("hand"))),
            all(fact(AT_HAND_RANGE), not(tagged("hand"))),
            all(fact(AT_CLOSE_RANGE), not(tagged("close"))),
            all(fact(AT_FAR_RANGE), not(tagged("far"))));

    /** The Keeper says what it costs to use a weapon at a range that it lacks. */
    static final MoveEffect CHECK = worded(
            "",
            when(
                    OUT_OF_RANGE,
                    masterChooses(
                            "The weapon is out of its range",
                            option("It does no harm", NO_HARM),
                            option("It does less harm", forThisMove(harmDealt(-1))),
                            option(
                                            "Act under pressure first",
                                            forThisMove(on(YOU_MADE_A_MOVE, when(scored(MISS), NO_HARM))),
                                            ACT_UNDER_PRESSURE)
                                    .when(isPlayer(SELF)),
                            option("It works as usual"))));

    /** What comes off the blow in return, and off no other blow of the same move. */
    private static final String FENDED_OFF = "fended off";

    static final MoveEffect LESS_HARM = duringThisMove(tally(FENDED_OFF, -1));

    /** It lessens the blow itself, so a protector gains by it too. */
    private static final MoveEffect LESSEN = when(
            not(atLeast(tallied(SELF, FENDED_OFF), 0)),
            give(TARGET, harmDealt(-1).once().until(END_OF_MOVE)));

    /** It is asked last, since a saved game may leave it unanswered. */
    private static final MoveEffect AS_THE_KEEPER_SAYS = forThisMove(on(
            YOU_MADE_A_MOVE,
            MotwHarm.keeperSaysHowMuch(
                    amount -> harm(SELF, sumOf(number(amount), tallied(SELF, FENDED_OFF))), option("No harm"))));

    /** The foe uses any attack that carries as far as the hunter. */
    private static final MoveEffect WITHIN_RANGE = either(
            fact(AT_FAR_RANGE),
            strikeWith(TARGET, SELF, "far"),
            either(
                    fact(AT_CLOSE_RANGE),
                    strikeWith(TARGET, SELF, "close", "far"),
                    either(
                            fact(AT_HAND_RANGE),
                            strikeWith(TARGET, SELF, "hand", "close", "far"),
                            strike(TARGET, SELF))));

    static final MoveEffect BLOW_IN_RETURN =
            either(exists(TARGET), worded("", LESSEN, WITHIN_RANGE), AS_THE_KEEPER_SAYS);

    private WeaponRanges() {}
}
