package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;
import static org.tabletoprules.pbta.bitemarks.PackWords.*;
import static org.tabletoprules.pbta.content.Shorthands.*;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.PbtaMove;

/** The Master of Ceremonies' principles and moves. The shared sheet makes the moves. */
public final class BiteMarksMc {
    public static final ImmutableList<String> PRINCIPLES = ImmutableList.of(
            "Set Packmates at odds",
            "Unite the Pack through danger",
            "Give the world a scent",
            "Leave room for feelings",
            "Let the characters shine",
            "Keep culture and Traditions in view",
            "Bring situations, never a plot",
            "Let it sting");

    public static final ImmutableList<PbtaMove> SOFT_MOVES = ImmutableList.of(
            PbtaMove.named("Sow Discord").describedAs("A soft move: set Packmates against each other"),
            PbtaMove.named("Offer an Opportunity")
                    .describedAs("A soft move: hold out a chance, with or without a cost"),
            PbtaMove.named("Foreshadow a Threat").describedAs("A soft move: show a sign of danger to come"),
            PbtaMove.named("Tempt a Packmate")
                    .describedAs("A soft move: give them cause to break a Tradition or an order"),
            PbtaMove.named("Highlight Trouble")
                    .describedAs("A soft move: point up a Threat, or a situation that cannot last"));

    public static final PbtaMove INFLICT_HARM = PbtaMove.named("Inflict Harm")
            .describedAs("A hard move")
            .targeting(ANOTHER_IN_PLAY)
            .doing(worded("the target suffers as much harm as you say", chosenHarm(TARGET, 1, 9)));

    private static final MoveEffect THREATEN =
            worded("those whom you name count as threatened", cue(TARGET, YOU_ARE_THREATENED));

    /** Its targets are {@link BiteMarksNames#YOU_ARE_THREATENED}. */
    public static final PbtaMove CONFRONT_THEM = PbtaMove.named("Confront Them with a Threat")
            .describedAs("A hard move: put a danger right before them")
            .targeting(ANOTHER_PACKMATE)
            .doing(THREATEN);

    public static final ImmutableList<PbtaMove> HARD_MOVES = ImmutableList.of(
            PbtaMove.named("The Alpha Does Something Terrible")
                    .describedAs("A hard move")
                    .requiring(meaning("the MC plays the Alpha", not(is(PLAYERS, THE_ALPHA)))),
            PbtaMove.named("Give the Alpha a Horrible Choice")
                    .describedAs("A hard move")
                    .requiring(meaning("a player is the Alpha", is(PLAYERS, THE_ALPHA))),
            PbtaMove.named("Separate the Pack")
                    .describedAs("A hard move")
                    .doing(worded("they no longer act as a Pack", lift(GROUP, ACTING_AS_A_PACK))),
            INFLICT_HARM,
            PbtaMove.named("Threaten Discovery")
                    .describedAs("A hard move: outsiders come close to the secret")
                    .doing(THREATEN),
            PbtaMove.named("Turn Their Nature on Them")
                    .describedAs("A hard move: make being a werewolf the danger")
                    .doing(THREATEN),
            PbtaMove.named("Explode a Situation").describedAs("A hard move: what could not last gives way"),
            CONFRONT_THEM);

    /** Not one of the sheet's moves: it makes {@link BiteMarksNames#ACTING_AS_A_PACK} true for the scene. */
    public static final PbtaMove UNITE_THE_PACK = PbtaMove.named("Unite the Pack")
            .triggeredBy("When the Pack follows the Alpha's order and the Traditions")
            .doing(worded(
                    "its Pack moves are open for the scene",
                    give(GROUP, state(ACTING_AS_A_PACK).until(END_OF_SCENE))));

    private BiteMarksMc() {}
}
