package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveRules.tally;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.content.Shorthands.duringThisMove;
import static org.tabletoprules.pbta.motw.MotwHarm.stabilise;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import java.util.List;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;

/** The scholar of monsters, who starts with a {@link MotwHaven}. */
public final class TheExpert {
    private static final MoveOption BE_THERE =
            option("Be where you need to be, and ready").identifiedBy("be-in-place-and-ready");

    public static final PbtaMove IVE_READ_ABOUT_THIS_SORT_OF_THING = PbtaMove.named(
                    "I've Read About This Sort Of Thing")
            .granting(replaceStat("Sharp").when(UNDER_PRESSURE));

    public static final PbtaMove OFTEN_RIGHT = PbtaMove.named("Often Right")
            .triggeredBy("When a hunter asks your advice and you give it honestly")
            .withMostTargets(1)
            .targeting(all(anotherHunter(), ANOTHER_IN_PLAY))
            .doing(worded(
                    "if they take it, they get {+bonus} ongoing while following it, and you mark {mark} experience",
                    targetChooses(
                            "The advice",
                            option(
                                    "Take the advice",
                                    give(TARGET, onlyWhile(ongoing(1, "advice"), "following advice", END_OF_MYSTERY)),
                                    MARK_EXPERIENCE),
                            option("Ignore the advice"))));

    public static final PbtaMove PREPAREDNESS = PbtaMove.named("Preparedness")
            .triggeredBy("When you need a rare or unusual item")
            .rolling("Sharp")
            .onStrongHit(story("It is on you"))
            .onWeakHit(story("You own one, but must fetch it"))
            .onMiss(story("You know where one is, and the place is perilous"));

    /** Harm moves go by the amount in hand. Here that is the missed total, so the wounds must outweigh it. */
    private static final MoveEffect BY_THE_WOUNDS = either(
            atLeast(sumOf(marks(SELF, HARM), tallied(SELF, WOUND_SEVERITY)), 1),
            duringThisMove(tally(WOUND_SEVERITY, 7)),
            duringThisMove(tally(WOUND_SEVERITY, -7)));

    public static final PbtaMove IT_WASNT_AS_BAD_AS_IT_LOOKED = PbtaMove.named("It Wasn't As Bad As It Looked")
            .triggeredBy("When you try to keep going despite your wounds")
            .onceUntil(END_OF_MYSTERY)
            .requiring(MotwHarm.IS_HURT)
            .rolling("Cool")
            .onStrongHit(heal(SELF, 2), stabilise(SELF))
            .onWeakHit(chooseOne("Relief", option("Heal", heal(SELF, 1)), option("Stabilise", stabilise(SELF))))
            .onMiss(worded(
                    "the Keeper may make a harm move on you, or make your wounds unstable",
                    masterChooses(
                            "It is worse",
                            option("A harm move", BY_THE_WOUNDS, make(SELF, "Harm Move")),
                            option("Unstable", MotwHarm.destabilise(SELF)),
                            option("Neither"))));

    /** It is offered as you deal harm to a monster. */
    public static final PbtaMove PRECISE_STRIKE = PbtaMove.named("Precise Strike")
            .triggeredBy("When you deal harm to a monster and choose to aim for a weak spot")
            .automatic()
            .granting(offer(option("Precise Strike", make(SELF, "Precise Strike"))
                            .at(YOU_DEAL_HARM)
                            .when(is(TARGET, "monster")))
                    .wordedAs(""))
            .rolling("Tough")
            .onStrongHit(adjustHarm(2))
            .onWeakHit(adjustHarm(1))
            .onMiss(worded(
                    "your guard is down: the monster strikes you, or the Keeper makes another hard move",
                    masterChooses(
                            "Your guard is down",
                            option(
                                    "It strikes",
                                    masterPicks(
                                            "Which monster",
                                            all(same(PICKED, TARGET), is(PICKED, "monster")),
                                            strike(PICKED, SELF))),
                            option("Another hard move"))));

    public static final PbtaMove THE_WOMAN_OR_MAN_WITH_THE_PLAN = atMysteryStart("The Woman (or Man) With The Plan")
            .rolling("Sharp")
            .onStrongHit(holdForMystery(SELF, 2, BE_THERE))
            .onWeakHit(holdForMystery(SELF, 1, BE_THERE))
            .onMiss(worded(
                    "the Keeper holds {qualified} for the mystery, to put you in the worst place, unready",
                    holdForMystery(
                            GAME_MASTER,
                            1,
                            option("Put the planner in the worst place, unready")
                                    .identifiedBy("catch-the-planner-unready"))));

    public static final PbtaMove DARK_PAST = PbtaMove.named("Dark Past")
            .triggeredBy("When you search your memories of black magic for something that bears on the case")
            .rolling("Weird")
            .onStrongHit(recall(2, 2))
            .onWeakHit(recall(1, 1))
            .onMiss(worded(
                    "you may still ask {choose.most}, but then you had a hand in causing this trouble",
                    recall(0, 1, story("This trouble is partly your doing"))));

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Expert")
            .describedAs("A scholar of monsters, with a haven")
            .plusStatLine(-1, 1, 2, 1, 0)
            .plusStatLine(0, 1, 2, -1, 1)
            .plusStatLine(1, -1, 2, 1, 0)
            .plusStatLine(-1, 1, 2, 0, 1)
            .plusStatLine(-1, 0, 2, -1, 2)
            .plusMoves(
                    IVE_READ_ABOUT_THIS_SORT_OF_THING,
                    OFTEN_RIGHT,
                    PREPAREDNESS,
                    IT_WASNT_AS_BAD_AS_IT_LOOKED,
                    PRECISE_STRIKE,
                    THE_WOMAN_OR_MAN_WITH_THE_PLAN,
                    DARK_PAST)
            .plusExtraMoves(MotwHaven.OPTIONS.toArray(PbtaMove[]::new))
            .onCreation(
                    pickMoves(2),
                    MotwHaven.pick(3),
                    pickGear(
                            "Weapons",
                            3,
                            3,
                            "Mallet and stakes (3-harm intimate slow wooden)",
                            "Silver sword (2-harm hand messy silver)",
                            "Cold iron sword (2-harm hand messy iron)",
                            "Blessed knife (2-harm hand holy)",
                            "Magical dagger (2-harm hand magic)",
                            "Juju bag (1-harm far magic)",
                            "Flamethrower (3-harm close fire heavy volatile)",
                            MAGNUM,
                            LOUD_SHOTGUN),
                    look("look", "Indeterminate", "Man", "Woman"),
                    look(
                            "face",
                            "Ancient",
                            "Avuncular",
                            "Contemplative",
                            "Experienced",
                            "Lined",
                            "Scarred",
                            "Stern",
                            "Thoughtful"),
                    look("clothes", "Casual", "Old-fashioned", "Outdoor", "Tailored", "Utility"))
            .plusImprovements(
                    rating("Sharp", 3),
                    rating("Charm", 2),
                    rating("Cool", 2),
                    rating("Weird", 2),
                    MotwHaven.ADD_AN_OPTION,
                    MotwHaven.ADD_AN_OPTION)
            .plusHistory(
                    "Your pupil or ward",
                    "Saved by your advice",
                    "Keeps your secrets",
                    "Distant kin",
                    "Once in your occult circle",
                    "Helped stock your haven",
                    "Shared your teacher",
                    "You saved their life");

    private TheExpert() {}

    private static MoveEffect recall(int fewest, int most, MoveEffect... price) {
        return choose(
                "Ask your memory",
                fewest,
                most,
                List.of(
                        option("What did I learn from meeting this creature or its kind?", price)
                                .identifiedBy("what-did-its-kind-teach-me"),
                        option("Which dark spell that I know would help?", price)
                                .identifiedBy("which-dark-spell-would-help"),
                        option("Who of my acquaintance might be behind this?", price)
                                .identifiedBy("whom-do-i-suspect"),
                        option("Whom can I call on for help just now?", price).identifiedBy("whom-can-i-call-on")));
    }
}
