package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyWords.*;

import java.util.List;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;

/** The moves that take characters from one place to another. */
final class FogAndLevels {
    private static final String GO_INTO_THE_FOG = "Go into the Fog";
    private static final String BANE = "Bane";

    private FogAndLevels() {}

    static PbtaMove goIntoTheFog() {
        List<MoveOption> boons = List.of(
                wordedOption(
                        "Heal 1",
                        "physical or mental",
                        chooseOne(
                                "Gauge to heal",
                                option(PHYSICAL, heal(SELF, 1)).when(atLeast(marks(SELF, PHYSICAL), 1)),
                                option(MENTAL, healOn(SELF, MENTAL, 1)).when(atLeast(marks(SELF, MENTAL), 1)))),
                option("See landmarks"),
                fogForward(1, "Run for Your Life"),
                fogForward(1, "Push Yourself"),
                fogForward(1, "Look for Signs"),
                fogForward(1, "Search the Area"),
                option("Sense nearby monsters"),
                wordedOption("Shake off your demon", "for now", lift(SELF, DEMON_PRESENT)),
                option("Keep the group in sight"),
                option("Find the thinner mist"),
                option("Locate useful gear"));
        List<MoveOption> banes = List.of(
                option("A shape ahead"),
                wordedOption("A lump distracts you", "the next thing that you do must concern it"),
                option("Lose an item", LOSE_AN_ITEM),
                fogForward(-1, "Run for Your Life"),
                fogForward(-1, "Push Yourself"),
                fogForward(-1, "Hide and Hope"),
                fogForward(-1, "Follow the Rules"),
                wordedOption(
                        "Come out far from the group",
                        "when you leave the Fog",
                        take(on(YOU_LEAVE_THE_FOG, take(state(SEPARATED)))
                                .once()
                                .wordedAs("will leave the Fog far from the group"))),
                wordedOption(
                                "Lose sight of someone",
                                "they are parted from the group",
                                pickSomeone("Who is lost", PICKED_AN_ALLY, give(PICKED, state(SEPARATED))))
                        .when(meaning("", exists(OTHER_PLAYERS))),
                wordedOption("Make sense of it", "you must make that move", make(SELF, "Make Sense of the Situation")));
        return PbtaMove.named(GO_INTO_THE_FOG)
                .triggeredBy("When you walk into the Fog")
                .rolling(FOCUS)
                .onAnyResult(worded("", take(state(IN_THE_FOG).until(YOU_LEAVE_THE_FOG))))
                .onStrongHit(chooseOne("Boon", boons))
                .onWeakHit(chooseOne(BANE, banes))
                .onMiss(
                        story("You can see next to nothing"),
                        worded(
                                "you take {+bonus} on Act Violently in the Fog",
                                take(ongoing(-1, "blinded by the Fog")
                                        .when(making("Act Violently"))
                                        .until(YOU_LEAVE_THE_FOG))),
                        twoOrAnMcMove(BANE, banes));
    }

    private static MoveOption fogForward(int bonus, String move) {
        return wordedOption(
                (bonus > 0 ? "Better at " : "Worse at ") + move,
                "{+bonus} forward in the Fog",
                take(forward(bonus).when(making(move)).until(YOU_LEAVE_THE_FOG)));
    }

    static PbtaMove effectTheLevel() {
        return PbtaMove.named("Effect the Level of Existence")
                .triggeredBy("When you try to shift the town to another Level, or back to reality")
                .rolling(FREAKISHNESS)
                .onStrongHit(worded(
                        "the whole group reaches the Level that you want, and every monster there knows of you. In reality you arrive in the Fog, and each must roll for it",
                        give(GROUP, state(MONSTERS_ALERTED).until(END_OF_SCENE)),
                        shift(as(GROUP, make(PLAYERS, GO_INTO_THE_FOG)))))
                .onWeakHit(
                        story("Monsters may turn on each other, but still hunt you"),
                        worded("the Levels are melded", give(GROUP, state(LEVELS_MELDED))))
                .onMiss(worded("you stay where you are, and suffer {harm} physical harm", harm(SELF, 1)));
    }

    /** Everyone leaves the Fog and the old Level for a destination that self picks. */
    static MoveEffect shift(MoveEffect inReality) {
        MoveEffect leave = as(
                GROUP,
                cue(PLAYERS, YOU_LEAVE_THE_FOG),
                lift(PLAYERS, IN_THE_FOG),
                lift(SELF, LEVELS_MELDED),
                lift(SELF, ON_ANOTHER_LEVEL),
                erase(SELF, LEVEL));
        MoveOption reality = option("Reality", leave, inReality);
        MoveOption level = option(
                "Another Level",
                leave,
                give(GROUP, state(ON_ANOTHER_LEVEL)),
                as(GROUP, describeFreely(LEVEL, 1, 1, "Unnamed")));
        // The first is the default.
        return either(
                any(is(GROUP, ON_ANOTHER_LEVEL), is(GROUP, LEVELS_MELDED)),
                chooseOne("Destination", reality, level),
                chooseOne("Destination", level, reality.when(is(PLAYERS, IN_THE_FOG))));
    }
}
