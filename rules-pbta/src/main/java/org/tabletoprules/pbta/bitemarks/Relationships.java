package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;
import static org.tabletoprules.pbta.bitemarks.PackWords.*;
import static org.tabletoprules.pbta.content.Shorthands.*;

import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;

/** A character's question, the tension in it, and sex. */
final class Relationships {
    static final MoveMoment NEW_SKIN = new MoveMoment("you take this skin");
    static final String HEARTS_AND_MINDS = "Hearts and Minds";

    private static final String ANSWER = "Answer Your Question";
    private static final String UNANSWERED = "question unanswered";

    /** For one who changes skin in play. */
    static final MoveEffect ASK_AFRESH = as(
            SELF,
            lift(SELF, UNANSWERED),
            cue(SELF, NEW_SKIN),
            when(
                    is(SELF, UNANSWERED),
                    pickSomeone("Who your question is about", PICKED_A_PACKMATE, toward(PICKED, make(SELF, ANSWER)))));

    private Relationships() {}

    static MoveRule asking(String question) {
        return on(NEW_SKIN, erase(SELF, QUESTION), write(SELF, QUESTION, question), take(state(UNANSWERED)))
                .wordedAs("your question: " + question + " The Packmate whom you name takes a Tie on you");
    }

    static PbtaMove answerYourQuestion() {
        return PbtaMove.named(ANSWER)
                .triggeredBy("When you name the Packmate whom your skin asks about")
                .requiring(meaning("your question is unanswered", is(SELF, UNANSWERED)))
                .withMostTargets(1)
                .targeting(ANOTHER_PACKMATE)
                .doing(worded("", lift(SELF, UNANSWERED)), Ties.takenBy(TARGET));
    }

    static PbtaMove resolveATension() {
        return PbtaMove.named("Resolve a Tension")
                .triggeredBy("When you finish a scene that settles your question")
                .requiring(meaning("your question is not still unanswered", not(is(SELF, UNANSWERED))))
                .doing(
                        pool(1),
                        worded(
                                "you write a new question",
                                erase(SELF, QUESTION),
                                describeFreely(QUESTION, 1, 1, "To be written")));
    }

    /** It also confines a borrowed Hearts and Minds, whatever effects that move has been given. */
    static PbtaMove haveSex() {
        return PbtaMove.named("Have Sex")
                .triggeredBy("When you and another Packmate would have sex")
                .targeting(ANOTHER_PACKMATE)
                .withMostTargets(1)
                .doing(worded(
                        "they decline or agree. If they agree, both skins' sex moves happen",
                        targetChooses(
                                "Consent",
                                option("Decline"),
                                option("Agree", cue(SELF, YOU_HAD_SEX), cue(TARGET, YOU_HAD_SEX)))))
                .granting(SexMoves.afterAnySkin())
                .granting(forbid(HEARTS_AND_MINDS)
                        .when(all(
                                is(SELF, SexMoves.BORROWER),
                                not(is(SELF, THE_ALPHA)),
                                any(not(is(SELF, SexMoves.UNDER_THEIR_SKIN)), atLeast(headcount(TARGET), 2))))
                        .wordedAs(""));
    }
}
