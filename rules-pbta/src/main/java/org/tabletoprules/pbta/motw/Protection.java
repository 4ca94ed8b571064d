package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.forThisMove;

import java.util.List;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaSheet;

/** How a protector comes between another and their harm. */
final class Protection {
    private static final String LUCKY = "lucky";

    /** Luck lessens a wound that has been taken, so it is then too late to step in. */
    static final MoveEffect TOO_LATE = worded("", duringThisMove(state(LUCKY)));

    /** The harm of Lay On Hands passes straight between the healer and the patient. */
    private static final MoveCondition CAN_BE_TAKEN = all(MotwHarm.IS_A_BLOW, not(making("Lay On Hands")));

    /** Even a blow of 0 harm can do something: it brings a harm move, and may entangle, mark or de-identify. */
    static final MoveCondition CAN_STEP_IN = all(
            MotwHarm.SOMEONE_STANDING,
            meaning(
                    "another can still take any harm that they face",
                    any(
                            not(facesHarm(TARGET)),
                            all(
                                    CAN_BE_TAKEN,
                                    not(same(FOE, SELF)),
                                    any(atLeast(theAmount(), 1), not(is(TARGET, LUCKY)))))));

    private static final String IN_THE_WAY = "in the way";

    /** The Keeper may let the protector off some of that one blow, a point at a time. */
    private static final MoveEffect STEP_IN = worded(
            "",
            cue(SELF, YOU_STEP_IN),
            duringThisMove(state(IN_THE_WAY)),
            forThisMove(on(YOU_WERE_HARMED, lift(SELF, IN_THE_WAY))),
            give(
                    GAME_MASTER,
                    offer(option("Only part of the harm", adjustHarm(-1))
                                    .at(ANOTHER_FACES_HARM)
                                    .repeatable()
                                    .when(all(
                                            same(TARGET, BOUND),
                                            is(TARGET, IN_THE_WAY),
                                            atLeast(theAmount(), 2),
                                            MotwHarm.IS_A_BLOW)))
                            .until(END_OF_MOVE)));

    private static final String CLEAR = "clear of the area";

    /** A perfect defence also spares the protector their own share of an area attack. */
    static final MoveEffect GET_CLEAR = when(
            not(is(SELF, CLEAR)),
            duringThisMove(state(CLEAR)),
            forThisMove(on(YOU_FACE_HARM, cancelHarm()).when(tagged("area"))));

    private static final MoveRule DRAWN_OFF = on(YOU_FACE_HARM, as(BOUND, redirectHarm(SELF), STEP_IN))
            .when(all(tagged("area"), not(same(FOE, BOUND))))
            .until(END_OF_MOVE);

    /** The rest of an area attack falls on the protector too. Everyone must be picked, so nobody is asked. */
    static final MoveEffect DRAW_THE_REST = pickSome(
            GAME_MASTER,
            "Who is in danger",
            Integer.MAX_VALUE,
            Integer.MAX_VALUE,
            all(any(isPlayer(PICKED), is(PICKED, "bystander")), not(same(PICKED, SELF))),
            give(PICKED, DRAWN_OFF));

    private Protection() {}

    /** The protector takes the target's harm, with this extra. If the target has no sheet, the Keeper says what it was. */
    static MoveEffect takingTheHarm(MoveEffect... extra) {
        // The extra comes first, since a blow that it provokes would use up what was raised for this one.
        MoveEffect stepIn = worded("", worded("", extra), STEP_IN);
        MoveEffect brace = forThisMove(on(YOU_FACE_HARM, as(SELF, stepIn)));
        return either(
                exists(TARGET),
                atTheBlow(redirectHarm(SELF), stepIn),
                MotwHarm.keeperSaysHowMuch(
                        amount -> worded("", brace, harm(SELF, amount)),
                        option("No harm", extra),
                        MotwHarm.threatsAttack(worded("", brace, make(PICKED, "Attack")))));
    }

    /** For the harm that the target faces, or else for their next in this scene. The latest to declare guards them. */
    static MoveEffect atTheBlow(MoveEffect... effects) {
        MoveRule guard = on(YOU_FACE_HARM, as(BOUND, effects))
                .when(all(
                        MotwHarm.FROM_AN_ATTACK,
                        not(is(SELF, PbtaSheet.OUT_OF_PLAY)),
                        not(same(FOE, BOUND)),
                        not(is(BOUND, PbtaSheet.OUT_OF_PLAY))))
                .once()
                .until(END_OF_SCENE)
                .wordedAs("protected by the other party from the next blow in this scene");
        return either(
                facesHarm(TARGET), List.of(effects), List.of(lift(TARGET, "Protect Someone"), give(TARGET, guard)));
    }
}
