package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveEffects.give;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyWords.*;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;

/** The moves that roll Flight. */
final class FlightMoves {
    private FlightMoves() {}

    static PbtaMove runForYourLife() {
        return PbtaMove.named("Run for Your Life")
                .triggeredBy("When something is chasing you")
                .rolling(FLIGHT)
                .onStrongHit(story("You get far enough ahead to think"))
                .onWeakHit(chooseOne(
                        "The chase",
                        option("Keep your pace"),
                        option("Get ahead, but leave an item", LOSE_AN_ITEM),
                        option("Get ahead, but be noticed"),
                        option("Get ahead, but push yourself", make(SELF, "Push Yourself"))))
                .onMiss(story("You are caught"));
    }

    static PbtaMove hideAndHope() {
        return PbtaMove.named("Hide and Hope")
                .triggeredBy("When you try to get out of sight")
                .rolling(FLIGHT)
                .onStrongHit(story("You cannot be seen, though monsters have other senses, some of them uncanny"))
                .onWeakHit(
                        story("You are hidden"),
                        chooseOne(
                                "Complication",
                                option("Knock something over"),
                                option("Leave footprints"),
                                option("Leave an item outside", LOSE_AN_ITEM),
                                option("Be terrified", make(SELF, "Ignore Horror"))))
                .onMiss(story("You are seen"));
    }

    static PbtaMove searchTheArea() {
        return PbtaMove.named("Search the Area")
                .triggeredBy("When you hunt for clues, gear or threats")
                .rolling(FLIGHT)
                .onStrongHit(story("It turns up fast"))
                .onWeakHit(story("If it is there, it turns up slowly"))
                .onMiss(story("Nothing turns up"));
    }

    static PbtaMove ignoreHorror() {
        return PbtaMove.named("Ignore Horror")
                .triggeredBy("When you try to explain away what you saw")
                .rolling(FLIGHT)
                .onStrongHit(healOn(SELF, MENTAL, 1))
                .onWeakHit(story("It weighs on you, but you cope"))
                .onMiss(worded(
                        "you summon your demon, or suffer {harm} mental harm if it is already here",
                        either(fact(DEMON_PRESENT), MENTAL_HARM, take(state(DEMON_PRESENT)))));
    }

    static PbtaMove passTorment() {
        return PbtaMove.named("Pass Torment onto Another")
                .triggeredBy("When you talk with an ally and goad them with their own troubles")
                .onceUntil(END_OF_SESSION)
                .targeting(all(ANOTHER_IN_PLAY, meaning("", not(is(TARGET, MONSTER)))))
                .withMostTargets(1)
                .requiring(meaning(
                        "you have a mark on some gauge",
                        atLeast(sumOf(marks(SELF, PHYSICAL), marks(SELF, MENTAL), marks(SELF, FATIGUE)), 1)))
                .rolling(FLIGHT)
                .onStrongHit(worded(
                        "you may move {mark} mark of physical, mental or fatigue from your gauge to theirs",
                        passing(1, false)))
                .onWeakHit(worded("you may move {mark} such mark, but it comes back in the morning", passing(1, true)))
                .onMiss(worded(
                        "they may move {mark} such mark of theirs to you, for good", as(TARGET, passing(0, false))));
    }

    private static MoveEffect passing(int fewest, boolean isUntilMorning) {
        Stream<MoveOption> gauges = Stream.of(PHYSICAL, MENTAL, FATIGUE).map(gauge -> passing(gauge, isUntilMorning));
        Stream<MoveOption> refusal = fewest == 0 ? Stream.empty() : Stream.of(option("Hold back"));
        return choose("Torment", fewest, 1, Stream.concat(gauges, refusal).toList());
    }

    private static MoveOption passing(String gauge, boolean isUntilMorning) {
        List<MoveEffect> effects = new ArrayList<>(List.of(mark(SELF, gauge, -1), mark(TARGET, gauge, 1)));
        if (isUntilMorning) {
            // A rule on each, since either may be dead by then.
            effects.add(
                    give(TARGET, on(END_OF_DAY, mark(SELF, gauge, -1)).once().wordedAs("")));
            effects.add(take(on(END_OF_DAY, mark(SELF, gauge, 1))
                    .once()
                    .wordedAs("a mark comes back from the other party in the morning")));
        }
        return option("Pass " + gauge, effects.toArray(MoveEffect[]::new))
                .when(all(atLeast(marks(SELF, gauge), 1), not(isFull(TARGET, gauge))));
    }
}
