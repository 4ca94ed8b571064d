package org.tabletoprules.pbta.motw;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveRules.weaponHarm;
import static org.tabletoprules.pbta.MoveTier.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import com.google.common.collect.ImmutableList;
import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.text.Roles;

/** The hunter whose powers have a price. */
public final class TheSpooky {
    private static final String TAGS = "dark side";
    private static final String WITHHELD = "powers withheld";
    private static final String WHAMMY = "Whammy";
    private static final MoveCondition POWERED = meaning("your powers are not withheld", not(is(SELF, WITHHELD)));

    static final ImmutableList<MoveOption> HEXES = ImmutableList.of(
            option("Hex with disease"),
            option("Hex with harm", MotwHarm.START_A_FIGHT, harm(TARGET, 2, "magic", "ignore-armour")),
            option("Hex a treasure to break"));

    private static final MoveEffect ATTUNED = worded(
            "you take {+bonus} ongoing while you act on the answer",
            take(onlyWhile(ongoing(1, "tune in"), "acting on the attunement", END_OF_MYSTERY)));

    private static final ImmutableList<MoveOption> ATTUNED_QUESTIONS = Stream.of(
                    option("Where is it now?", ATTUNED),
                    option("What does it mean to do just now?", ATTUNED).identifiedBy("what-is-its-next-step"),
                    option("Whom will it attack next?", ATTUNED).identifiedBy("who-is-its-next-victim"),
                    option("Whom does it see as its greatest threat?", ATTUNED).identifiedBy("whom-does-it-fear-most"),
                    option("What would get me its attention?", ATTUNED).identifiedBy("what-would-draw-it-to-me"))
            .map(question -> question.when(meaning("", POWERED)))
            .collect(toImmutableList());

    private static final ImmutableList<MoveOption> JINXES = Stream.of(
                    option("Hinder a hunter", forwardToAHunter(-1)),
                    option("Favour a hunter", forwardToAHunter(1)),
                    option("Foil what a threat is trying to do").identifiedBy("foil-a-threat"),
                    wordedOption(
                            "Cause an accident",
                            "the one jinxed suffers {harm} harm",
                            either(exists(BOUND), harm(BOUND, 1), harm(Roles.NO_SHEET, 1))),
                    option("Have them find something that you left").identifiedBy("plant-something"),
                    option("Have them lose something that you will soon find")
                            .identifiedBy("make-them-mislay-something"))
            .map(jinx -> jinx.when(meaning("", POWERED)))
            .collect(toImmutableList());

    /** Make it when the Keeper voices a demand. It is not one of the moves that can be borrowed. */
    public static final PbtaMove THE_DARK_SIDE = PbtaMove.named("The Dark Side")
            .triggeredBy("When your powers demand something nasty, in keeping with your dark side")
            .doing(worded(
                    "if you do it, you mark {mark} experience. If you refuse, your powers are withheld until the mystery ends or you give in",
                    chooseOne(
                            "The demand",
                            option("Give in", lift(SELF, WITHHELD), MARK_EXPERIENCE),
                            option("Refuse", take(state(WITHHELD).until(END_OF_MYSTERY))))));

    public static final PbtaMove TELEPATHY = narrative(
                    "Telepathy",
                    "You hear thoughts and put words in minds, so you can investigate, read a situation or manipulate without speaking. You roll for those as usual, but it will strike people as strange")
            .requiring(POWERED);

    public static final PbtaMove HEX = PbtaMove.named("Hex")
            .granting(
                    moreOptions(MAGIC_EFFECT, HEXES.toArray(MoveOption[]::new))
                            .when(POWERED)
                            .wordedAs(
                                    "when you use magic, your effect may be a hex: the target catches a disease, suffers {harm} magic harm that ignores armour, or breaks something precious"));

    public static final PbtaMove THE_SIGHT = narrative(
                    "The Sight",
                    "You see spirits, magic and other invisible things. You can talk and bargain with the spirits, and they give you more chances of a clue when you investigate")
            .requiring(POWERED);

    public static final PbtaMove PREMONITIONS = atMysteryStart("Premonitions", POWERED)
            .rolling("Weird")
            .onStrongHit(
                    story("You foresee a disaster clearly"),
                    worded(
                            "you take {+bonus} forward to avert it",
                            take(forward(1)
                                    .when(fact("averting the vision"))
                                    .until(END_OF_MYSTERY)
                                    .wordedAs("{+bonus} forward to avert the vision"))))
            .onWeakHit(story("You foresee a disaster dimly"))
            .onHit(worded(
                    "if you stop it, you mark {mark} experience",
                    holdForMystery(SELF, 1, option("Avert the vision", MARK_EXPERIENCE))))
            .onMiss(
                    story("You foresee your own misfortune"),
                    worded(
                            "the Keeper holds {qualified}, each good for {+adjust-roll} on a roll of yours",
                            holdForMystery(GAME_MASTER, 3, keepersPenalty("Ill omen"))));

    public static final PbtaMove HUNCHES = PbtaMove.named("Hunches")
            .triggeredBy("When something bad is happening, or about to, somewhere that you are not")
            .requiring(POWERED)
            .rolling("Sharp")
            .onStrongHit(story("You arrive in time"))
            .onWeakHit(story("You arrive in time to step in, but not to prevent it all"))
            .onMiss(story("You walk straight into it"));

    public static final PbtaMove TUNE_IN = PbtaMove.named("Tune In")
            .triggeredBy("When you touch the mind of a monster or minion")
            .withMostTargets(1)
            .requiring(POWERED)
            .mayTarget(meaning("", all(MotwHarm.isCreature(TARGET), MotwHarm.STILL_THERE)))
            .rolling("Weird")
            .onStrongHit(holdForMystery(SELF, 3, ATTUNED_QUESTIONS))
            .onWeakHit(holdForMystery(SELF, 1, ATTUNED_QUESTIONS))
            .onMiss(story("It notices you"));

    /** It gives a weapon called Whammy. */
    public static final PbtaMove THE_BIG_WHAMMY = PbtaMove.named("The Big Whammy")
            .onTaking(gain(SELF, WHAMMY + " (2-harm close obvious ignore-armour)"))
            .granting(
                    replaceStat("Weird")
                            .when(all(KICKING, tagged(WHAMMY), POWERED))
                            .wordedAs("with it, you roll +Weird, not +Tough, for Kick Some Ass"),
                    on(YOU_MADE_A_MOVE, story("Your power lashes back"))
                            .when(all(KICKING, tagged(WHAMMY), POWERED, scored(MISS)))
                            .wordedAs("on a miss, your power lashes back at you"),
                    weaponHarm(WHAMMY, -2).when(not(POWERED)).wordedAs(""),
                    harmDealtTimes(0)
                            .when(all(tagged(WHAMMY), not(POWERED)))
                            .wordedAs("it does nothing while your powers are withheld"));

    public static final PbtaMove JINX = PbtaMove.named("Jinx")
            .triggeredBy("When you nudge chance around someone")
            .withMostTargets(1)
            .requiring(POWERED)
            .mayTarget(meaning("", MotwHarm.STILL_THERE))
            .rolling("Weird")
            .onStrongHit(holdForMystery(SELF, 2, JINXES))
            .onWeakHit(holdForMystery(SELF, 1, JINXES))
            .onMiss(worded(
                    "the Keeper holds {qualified}, to use on you in the same ways",
                    holdForMystery(GAME_MASTER, 2, JINXES)));

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Spooky")
            .describedAs("A psychic with a dark side")
            .plusStatLine(1, 0, 1, -1, 2)
            .plusStatLine(-1, 1, 0, 1, 2)
            .plusStatLine(2, 0, -1, -1, 2)
            .plusStatLine(0, -1, 1, 1, 2)
            .plusStatLine(-1, -1, 2, 0, 2)
            .plusMoves(TELEPATHY, HEX, THE_SIGHT, PREMONITIONS, HUNCHES, TUNE_IN, THE_BIG_WHAMMY, JINX)
            .plusExtraMoves(THE_DARK_SIDE)
            .granting(on(MoveMoment.ofMarking(LUCK), story("Your dark side will ask for worse")))
            .onCreation(
                    pickMoves(3),
                    learn(SELF, THE_DARK_SIDE.id()),
                    darkSide(3),
                    pickGear("Weapons", 2, 2, REVOLVER, NINE_MM, HUNTING_RIFLE, SHOTGUN, BIG_KNIFE),
                    worded("you also have any charms that you use to call on your powers"),
                    look("look", "Androgynous", "Boy", "Concealed", "Girl", "Man", "Woman"),
                    look("eyes", "Blank", "Burning", "Creepy", "Dark", "Pained", "Piercing", "Shadowed", "Unblinking"),
                    look("clothes", "Casual", "Goth", "Neat", "Nerdy", "Ratty"))
            .plusImprovements(
                    rating("Weird", 3),
                    rating("Charm", 2),
                    rating("Cool", 2),
                    rating("Sharp", 2),
                    wordedOption("Change your dark side", "swap any of its tags", pickToErase(TAGS, 1, 3, darkSide(1))),
                    MotwHaven.adding(MotwHaven.MYSTICAL_LIBRARY))
            .plusAdvancedImprovements(wordedOption("Lose a dark side tag", "", pickToErase(TAGS, 1, 1)))
            .plusHistory(
                    "Trained your powers",
                    "Kin",
                    "Spouse or lover",
                    "A trusted old friend",
                    "Once felt your powers",
                    "Kept at arm's length",
                    "Your hope of control",
                    "Saw you abuse your gift");

    private TheSpooky() {}

    private static MoveEffect darkSide(int count) {
        return describe(
                TAGS,
                count,
                count,
                "Addiction",
                "Dark bargain",
                "Depression",
                "Greed for power",
                "Guilt",
                "Hallucinations",
                "Lust",
                "Mood swings",
                "Pain",
                "Paranoia",
                "Poor impulse control",
                "Rage",
                "Secrets",
                "Self-destruction",
                "Soulless",
                "Violence");
    }
}
