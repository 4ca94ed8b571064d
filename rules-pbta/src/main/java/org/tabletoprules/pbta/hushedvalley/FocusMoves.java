package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyWords.*;

import java.util.List;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;

/** The moves that roll Focus, but for the Fog's. */
final class FocusMoves {
    private static final String LAPSE = "Lapse";

    private FocusMoves() {}

    static PbtaMove keepAClearHead() {
        List<MoveOption> lapses = List.of(
                option("Stare until an ally speaks"),
                option("Drop to your knees"),
                option("Doubt the next thing you see"),
                option("Hear from a familiar ghost"),
                option("Drop an item", LOSE_AN_ITEM),
                option("Endanger someone else"),
                option("Stand in harm's way"),
                option("Draw a nearby monster"),
                wordedOption("Draw your demon", "", take(state(DEMON_PRESENT))),
                wordedOption("Take 1 mental harm", "", MENTAL_HARM),
                wordedOption("Stray from the group", "", take(state(SEPARATED))));
        return PbtaMove.named("Keep a Clear Head")
                .triggeredBy("When you must hold your nerve")
                .rolling(FOCUS)
                .onStrongHit(take(forward(1)))
                .onWeakHit(story("You falter, and then go on"), chooseOne(LAPSE, lapses))
                .onMiss(story("You give up what you were doing"), twoOrAnMcMove(LAPSE, lapses));
    }

    static PbtaMove makeSense(boolean isForwardPerAnswer) {
        return asking(
                        PbtaMove.named("Make Sense of the Situation")
                                .triggeredBy(
                                        "When you study what is before you, to ask the MC what such a look could tell")
                                .rolling(FOCUS),
                        isForwardPerAnswer,
                        "What it wants",
                        "How it could hurt me",
                        "The best route",
                        "What to watch for",
                        "The worst threat",
                        "Whether it came by earlier",
                        "Whether I can pass unhurt",
                        "Whether I can pass unshaken",
                        "Whether it can be crossed safely",
                        "Whether it is natural")
                .onMiss(story("The sight shakes you"), when(OUT_OF_REALITY, MENTAL_HARM));
    }

    static PbtaMove juryRig() {
        return PbtaMove.named("Attempt to Jury-rig")
                .triggeredBy("When you force a mechanism or a puzzle")
                .rolling(FOCUS)
                .onStrongHit(story("It works"))
                .onWeakHit(story("It works, with complications"))
                .onMiss(story("You wreck it"), worded("you suffer {harm} physical harm", harm(SELF, 1)));
    }

    static PbtaMove openTheirHeart(boolean isForwardPerAnswer) {
        String barred = "shut out by {target}";
        return asking(
                        PbtaMove.named("Open Their Heart")
                                .triggeredBy(
                                        "When you size someone up face to face, to ask the MC what you could sense of them (a player answers for their own character, and may lie)")
                                .withMostTargets(1)
                                .mayTarget(all(
                                        ANOTHER_IN_PLAY,
                                        meaning("they have not shut you out today", not(is(SELF, barred)))))
                                .rolling(FOCUS),
                        isForwardPerAnswer,
                        "Whether they are lying",
                        "Whether they are afraid",
                        "Whether they are angry",
                        "What they want of me",
                        "How to get them to act",
                        "Whether they came long ago",
                        "Whether they hope to escape",
                        "Whether they have seen monsters",
                        "Whether they would fight monsters",
                        "Whether they are sane",
                        "Whether they lately saw a death",
                        "Whether they look their age")
                .onMiss(
                        story("From now on the MC may shade the truth about them"),
                        worded("you distrust them", take(state("distrusts {target}"))),
                        worded(
                                "you cannot try them again today",
                                take(state(barred).until(END_OF_DAY))));
    }
}
