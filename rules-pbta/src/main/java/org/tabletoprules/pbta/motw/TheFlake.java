package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;

/** The hunter who sees the pattern behind everything. */
public final class TheFlake {
    private static final ImmutableList<MoveOption> PATTERNS = ImmutableList.of(
            option("Is this person more involved in these events than they admit?")
                    .identifiedBy("are-they-hiding-a-part-in-this"),
            option("Where and when is the next turning point?").identifiedBy("what-is-the-next-turning-point"),
            option("What does this person have that the monster wants?").identifiedBy("why-does-the-monster-want-them"),
            option("Does this tie in with a mystery that we have worked before?")
                    .identifiedBy("does-an-old-case-tie-in"),
            option("Where does this mystery fit in the larger design?").identifiedBy("what-is-the-larger-design"));

    public static final PbtaMove CONNECT_THE_DOTS = PbtaMove.named("Connect the Dots")
            .triggeredBy("As each mystery starts, if you look for the wider pattern")
            .automatic()
            .granting(on(
                            START_OF_MYSTERY,
                            chooseOne(
                                    "Look for a pattern?",
                                    option("Connect the Dots", make(SELF, "Connect the Dots")),
                                    option("Not this time")))
                    .wordedAs(""))
            .rolling("Sharp")
            .onStrongHit(holdForMystery(SELF, 3, PATTERNS))
            .onWeakHit(holdForMystery(SELF, 1, PATTERNS))
            .onMiss(KEEPERS_MOVE);

    public static final PbtaMove CRAZY_EYES = PbtaMove.named("Crazy Eyes").onTaking(raise("Weird"));

    public static final PbtaMove SEE_IT_ALL_FITS_TOGETHER = PbtaMove.named("See, It All Fits Together")
            .granting(swapStat("Sharp").when(MANIPULATING));

    public static final PbtaMove SUSPICIOUS_MIND =
            narrative("Suspicious Mind", "You know whenever someone lies to you");

    public static final PbtaMove OFTEN_OVERLOOKED = PbtaMove.named("Often Overlooked")
            .triggeredBy("When you play the crank to dodge trouble")
            .rolling("Weird")
            .onStrongHit(story("You seem both harmless and of no account"))
            .onWeakHit(chooseOne(
                    "You seem",
                    option("You seem harmless").identifiedBy("harmless"),
                    option("You seem of no account").identifiedBy("of-no-account")))
            .onMiss(story("Most eyes turn to you"));

    public static final PbtaMove CONTRARY = PbtaMove.named("Contrary")
            .triggeredBy("When you ask for someone's honest advice, and then do something else")
            .doing(
                    MARK_EXPERIENCE,
                    worded(
                            "if you do the very opposite, you also take {+bonus} ongoing while you pursue that course",
                            chooseOne(
                                    "What you do",
                                    option("Something else"),
                                    option(
                                            "The opposite",
                                            take(onlyWhile(
                                                    ongoing(1, "contrary"), "doing the opposite", END_OF_MYSTERY))))));

    public static final PbtaMove NET_FRIENDS = PbtaMove.named("Net Friends")
            .triggeredBy("When you ask an online friend for help with a mystery")
            .rolling("Charm")
            .onStrongHit(story("A friend comes through, with a repair, a hack, a broken code or rare information"))
            .onWeakHit(story("Help is slow, or you must do part of it yourself"))
            .onMiss(story("You lose friends over it"));

    public static final PbtaMove SNEAKY = PbtaMove.named("Sneaky")
            .granting(harmDealt(2)
                    .when(any(fact("ambush"), fact("from behind")))
                    .wordedAs("you deal {+harm-dealt} harm when you attack from ambush or from behind"));

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Flake")
            .describedAs("A conspiracy theorist who is right")
            .plusStatLine(1, 1, 2, -1, 0)
            .plusStatLine(0, 1, 2, -1, 1)
            .plusStatLine(1, -1, 2, 1, 0)
            .plusStatLine(1, -1, 2, 0, 1)
            .plusStatLine(-1, -1, 2, 0, 2)
            .plusMoves(
                    CONNECT_THE_DOTS,
                    CRAZY_EYES,
                    SEE_IT_ALL_FITS_TOGETHER,
                    SUSPICIOUS_MIND,
                    OFTEN_OVERLOOKED,
                    CONTRARY,
                    NET_FRIENDS,
                    SNEAKY)
            .onCreation(
                    pickMoves(3),
                    pickGear("Normal weapon", 1, 1, REVOLVER, NINE_MM, HUNTING_RIFLE, MAGNUM, LOUD_SHOTGUN, BIG_KNIFE),
                    pickGear(
                            "Hidden weapons",
                            2,
                            2,
                            "Throwing knives (1-harm close many)",
                            "Holdout pistol (2-harm close loud reload)",
                            "Garrote (3-harm intimate)",
                            "Watchman's flashlight (1-harm hand)",
                            "Brass knuckles (1-harm hand)",
                            "Folding knife (1-harm hand)"),
                    look("look", "Concealed", "Man", "Transgressive", "Woman"),
                    look("eyes", "Focused", "Guarded", "Moving", "Searching", "Suspicious", "Wide", "Wild"),
                    look("clothes", "Army surplus", "Casual", "Comfortable", "Neat", "Ratty", "Rumpled suit"))
            .plusImprovements(
                    rating("Sharp", 3),
                    rating("Charm", 2),
                    rating("Cool", 2),
                    rating("Weird", 2),
                    MotwHaven.GAIN_A_HAVEN,
                    MotwHaven.ADD_AN_OPTION)
            .plusHistory(
                    "Part of the pattern",
                    "Close kin",
                    "Friends by coincidence",
                    "Bonded by an ordeal",
                    "In your support group",
                    "Another oddball",
                    "The signs led to them",
                    "Met on fringe forums");

    private TheFlake() {}
}
