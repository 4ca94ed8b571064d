package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveTier.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;

/** Earning experience and spending it. */
public final class MotwExperience {
    private static final String YES_ANSWERS = "yes answers";

    private static final ImmutableList<MoveOption> SESSION_QUESTIONS = optionsFor(
            answer -> duringThisMove(tally(YES_ANSWERS, 1)),
            "We closed the mystery",
            "We saved a life",
            "We learnt about the world",
            "We learnt about a hunter");

    public static final PbtaMove LEARN_FROM_FAILURE = PbtaMove.named("Learn from Failure")
            .granting(on(YOU_MADE_A_MOVE, mark(SELF, EXPERIENCE, 1))
                    .when(scored(MISS))
                    .wordedAs("whenever a roll of yours ends as a miss, mark {mark} experience"));

    public static final PbtaMove LEVEL_UP = PbtaMove.named("Level Up")
            .triggeredBy("When you spend an improvement that you have earned")
            .granting(on(
                            MoveMoment.ofMarking(EXPERIENCE),
                            mark(SELF, EXPERIENCE, -5),
                            mark(SELF, IMPROVEMENTS_DUE, 1),
                            cue(SELF, MoveMoment.ofMarking(EXPERIENCE)))
                    .when(isFull(SELF, EXPERIENCE))
                    .wordedAs("each {mark} marks of experience are erased, and earn one improvement"))
            .requiring(meaning("you have an improvement due", atLeast(marks(SELF, IMPROVEMENTS_DUE), 1)))
            .doing(worded(
                    "tick an improvement in your playbook. After {at-least} level-ups, the advanced ones are open too",
                    mark(SELF, IMPROVEMENTS_DUE, -1),
                    improve(meaning("you have levelled up {at-least} times", atLeast(marks(SELF, LEVEL_UPS), 5))),
                    mark(SELF, LEVEL_UPS, 1)));

    public static final PbtaMove END_OF_SESSION_QUESTIONS = PbtaMove.named("End of Session")
            .granting(
                    on(
                                    END_OF_SESSION,
                                    choose("Which are true?", 0, 4, SESSION_QUESTIONS),
                                    either(
                                            atLeast(tallied(SELF, YES_ANSWERS), 3),
                                            mark(PLAYERS, EXPERIENCE, 2),
                                            when(atLeast(tallied(SELF, YES_ANSWERS), 1), mark(PLAYERS, EXPERIENCE, 1))))
                            .wordedAs(
                                    "as a session ends, ask whether the hunters closed the mystery, saved someone from death or worse, learnt something important about the world, and learnt something important about a hunter. With {at-least 2} or more yeses, each hunter marks {mark 2} experience; with {at-least} or more yeses, {mark} instead"));

    public static final PbtaMove HISTORY = PbtaMove.named("History")
            .triggeredBy("When the hunters are introduced")
            .requiring(meaning("there is another hunter", exists(OTHER_PLAYERS)))
            .doing(pickHistory());

    private MotwExperience() {}
}
