package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.marks;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;

/** The hunter from an ancient Sect. */
public final class TheInitiate {
    private static final String IN_TROUBLE = "in trouble with the sect";
    private static final String OATH = "oath";
    private static final String OATHBREAKER = "oathbreaker";
    private static final String GOOD = "good traditions";
    private static final String BAD = "bad traditions";
    private static final MoveCondition SWORN = hasTrait(SELF, OATH);
    private static final MoveCondition OLD_WEAPON = fact("old-fashioned hand weapon");

    static final MoveOption DIVINE_AN_ANSWER =
            wordedOption("Divine an answer", "", chooseOne("Ask the magic", HunterMoves.MYSTERY_QUESTIONS));

    /** A sheet holds the sum of its harm, and not what each attack did. */
    private static final MoveEffect UNHURT = chooseOne(
            "Harm from that attack",
            Streams.concat(
                            Stream.of(option("No harm")),
                            undoing(HARM, 12, " harm"),
                            undoing(MotwHarm.WASTING, 2, " wasting harm"))
                    .toList());

    private static final ImmutableList<MoveOption> FORESIGHT = ImmutableList.of(
            option("Have the right thing"),
            option("Arrive in time"),
            option("Give +1 forward", forwardToAHunter(1)),
            wordedOption(
                    "Undo an attack",
                    "your warning came first, so it never happened, and its harm is erased",
                    story("Your warning came first, so the attack never happened"),
                    either(
                            exists(TARGET),
                            as(TARGET, UNHURT),
                            pickSome(
                                    GAME_MASTER,
                                    "Whom the attack hurt",
                                    0,
                                    Integer.MAX_VALUE,
                                    any(atLeast(marks(PICKED, HARM), 1), atLeast(marks(PICKED, MotwHarm.WASTING), 1)),
                                    as(PICKED, UNHURT)))),
            wordedOption("Warn them", "if it comes from an attack, the harm does not happen", cancelHarm())
                    .at(ANOTHER_FACES_HARM)
                    .when(meaning("", MotwHarm.FROM_AN_ATTACK)));

    /** The book gives this move no name. */
    public static final PbtaMove SECT_STANDING = atMysteryStart(
                    "Sect Standing", meaning("you are in good standing with your Sect", not(is(SELF, IN_TROUBLE))))
            .granting(toggle(IN_TROUBLE, "Fail the Sect", "Atone to the Sect")
                    .wordedAs("if you fail a mission or refuse an order, you are out of good standing until you atone"))
            .rolling("Charm")
            .onStrongHit(story("The Sect sends word or aid"))
            .onWeakHit(story("The Sect will aid you in return for an errand"))
            .onMiss(story("The Sect orders something ugly"));

    public static final PbtaMove ANCIENT_FIGHTING_ARTS = PbtaMove.named("Ancient Fighting Arts")
            .granting(
                    harmDealt(1)
                            .when(any(all(tagged("old-fashioned"), tagged("hand")), OLD_WEAPON))
                            .wordedAs("you deal {+harm-dealt} harm with an old-fashioned hand weapon"),
                    ongoing(1)
                            .when(all(PROTECTING, any(carries(SELF, "old-fashioned"), OLD_WEAPON)))
                            .wordedAs("with one, you take {+bonus} on Protect Someone"));

    public static final PbtaMove MYSTIC = PbtaMove.named("Mystic")
            .granting(on(YOU_MADE_A_MOVE, take(forward(1)))
                    .when(all(USING_MAGIC, scoredHit()))
                    .wordedAs("after each hit on Use Magic, you take {+bonus} forward"));

    public static final PbtaMove FORTUNES = PbtaMove.named("Fortunes")
            .triggeredBy("When you consult the Sect's oracles about the future")
            .onceUntil(END_OF_MYSTERY)
            .rolling("Weird")
            .onStrongHit(holdForMystery(SELF, 3, FORESIGHT))
            .onWeakHit(holdForMystery(SELF, 1, FORESIGHT))
            .onMiss(story("The omens mislead you, and the Keeper says what comes of that"));

    public static final PbtaMove SACRED_OATH = PbtaMove.named("Sacred Oath")
            .triggeredBy(
                    "When you swear to one goal and give up something that the Keeper agrees is as weighty and as hard")
            .requiring(meaning("you have no oath in force or broken", all(not(SWORN), not(is(SELF, OATHBREAKER)))))
            .doing(worded(
                    "write down the goal, and what you forsake",
                    describeFreely(OATH, 1, 1, "End this threat"),
                    describeFreely("forsaken", 1, 1, "Speech", "Alcohol", "Lying", "Rich food", "Sex")))
            .granting(
                    ongoing(1)
                            .when(all(SWORN, fact("serving the oath")))
                            .wordedAs("while you keep it, you take {+bonus} on rolls that directly serve the goal"),
                    on(
                                    END_OF_SESSION,
                                    chooseOne(
                                            "Did you work towards your goal?",
                                            option("Worked towards it", MARK_EXPERIENCE),
                                            option("Left it aside")))
                            .when(SWORN)
                            .wordedAs(
                                    "while it is in force, you also mark {mark} experience at the end of each session in which you worked towards the goal"),
                    ongoing(-1)
                            .when(is(SELF, OATHBREAKER))
                            .wordedAs("if you break it, you take {+bonus} ongoing until you atone"),
                    offer(
                                    option("Fulfil the oath", erase(SELF, OATH), erase(SELF, "forsaken")),
                                    option(
                                            "Break the oath",
                                            erase(SELF, OATH),
                                            erase(SELF, "forsaken"),
                                            take(state(OATHBREAKER))))
                            .when(SWORN)
                            .wordedAs(""),
                    offer(option("Atone for the oath", lift(SELF, OATHBREAKER)))
                            .when(is(SELF, OATHBREAKER))
                            .wordedAs(""));

    public static final PbtaMove MENTOR = PbtaMove.named("Mentor")
            .triggeredBy("When you put a question to your teacher in the Sect")
            .onTaking(askName("mentor"))
            .rolling("Sharp")
            .onStrongHit(story("They tell you"))
            .onWeakHit(chooseOne(
                    "Your mentor",
                    option("They have no time to help").identifiedBy("has-no-time"),
                    option("They answer, but you owe a favour").identifiedBy("answers-for-a-favour")))
            .onMiss(story("Asking stirs something up"));

    public static final PbtaMove APPRENTICE = PbtaMove.named("Apprentice")
            .describedAs(
                    "You teach the Sect's ways to an apprentice, who is a subordinate ally and obeys you to the letter")
            .onTaking(MotwAllies.ally("Subordinate"));

    public static final PbtaMove HELPING_HAND = PbtaMove.named("Helping Hand")
            .granting(
                    tally(EXTRA_HELP, 1).wordedAs("when you help out, the other hunter gets {tally} more than usual"));

    public static final PbtaMove THAT_OLD_BLACK_MAGIC = PbtaMove.named("That Old Black Magic")
            .granting(
                    moreOptions(MAGIC_EFFECT, DIVINE_AN_ANSWER)
                            .wordedAs(
                                    "when you use magic, your effect may be to ask one of the questions of Investigate a Mystery"));

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Initiate")
            .describedAs("Sworn to an old order of slayers")
            .plusStatLine(-1, 1, 0, 1, 2)
            .plusStatLine(0, 1, 1, -1, 2)
            .plusStatLine(-1, 0, -1, 2, 2)
            .plusStatLine(1, -1, 1, 0, 2)
            .plusStatLine(0, 0, 0, 1, 2)
            .plusStartingMoves(SECT_STANDING)
            .plusMoves(
                    ANCIENT_FIGHTING_ARTS,
                    MYSTIC,
                    FORTUNES,
                    SACRED_OATH,
                    MENTOR,
                    APPRENTICE,
                    HELPING_HAND,
                    THAT_OLD_BLACK_MAGIC)
            .onCreation(
                    pickMoves(3),
                    describe(
                            GOOD,
                            2,
                            2,
                            "Ancient lore",
                            "Chapters everywhere",
                            "Fighting arts",
                            "Flexible tactics",
                            "Integrated in society",
                            "Knowledgeable",
                            "Magical items",
                            "Magical lore",
                            "Modernised",
                            "Nifty gadgets",
                            "Open hierarchy",
                            "Rich",
                            "Secular power"),
                    describe(
                            BAD,
                            1,
                            1,
                            "Closed hierarchy",
                            "Dubious motives",
                            "Factionalised",
                            "Mystical oaths",
                            "Obsolete gear",
                            "Paranoid and secretive",
                            "Poor",
                            "Short-sighted",
                            "Strict laws",
                            "Total obedience",
                            "Tradition-bound",
                            "Tyrannical leaders"),
                    either(
                            meaning(
                                    "the Sect has fighting arts or obsolete gear",
                                    any(hasTrait(SELF, GOOD, "Fighting arts"), hasTrait(SELF, BAD, "Obsolete gear"))),
                            oldWeapons(3),
                            worded("pick {choose} of them", oldWeapons(2))),
                    either(
                            meaning(
                                    "the Sect is modernised or has nifty gadgets",
                                    any(hasTrait(SELF, GOOD, "Modernised"), hasTrait(SELF, GOOD, "Nifty gadgets"))),
                            modernWeapons(2),
                            worded("pick {choose} of them", modernWeapons(1))),
                    gain(SELF, "Old-fashioned armour (1-armour heavy)"),
                    look("look", "Concealed", "Man", "Masked", "Woman"),
                    look("body", "Agile", "Angular", "Hardened", "Hunched", "Strong", "Tattooed", "Thin"),
                    look("clothes", "Archaic", "Ceremonial", "Formal", "Mismatched", "Unfashionable"))
            .plusImprovements(
                    rating("Weird", 3),
                    rating("Cool", 2),
                    rating("Sharp", 2),
                    rating("Tough", 2),
                    wordedOption(
                            "Command your chapter",
                            "you run its members and facilities, and may ask more of the Sect, which expects more of you",
                            write(SELF, "sect rank", "Head of a chapter")),
                    MotwImprovements.TEAM)
            .plusAdvancedImprovements(wordedOption(
                    "Lead the Sect",
                    "you run all of it, but must manage its factions",
                    write(SELF, "sect rank", "Leader")))
            .plusHistory(
                    "In the Sect's laity",
                    "Shared a desperate fight",
                    "Met your cover first",
                    "Kin or partner",
                    "A sparring partner",
                    "Named in prophecy",
                    "Left the Sect",
                    "A fellow occultist");

    private TheInitiate() {}

    private static Stream<MoveOption> undoing(String track, int most, String unit) {
        return IntStream.rangeClosed(1, most)
                .mapToObj(harm ->
                        option(harm + unit, MotwHarm.undoHarm(track, harm)).when(atLeast(marks(SELF, track), harm)));
    }

    private static MoveEffect oldWeapons(int count) {
        return pickGear(
                "Old-fashioned weapons",
                count,
                count,
                "Sword (2-harm hand messy old-fashioned)",
                "Axe (2-harm hand messy old-fashioned)",
                "Big sword (3-harm hand messy heavy old-fashioned)",
                "Big axe (3-harm hand messy slow heavy old-fashioned)",
                "Silver knife (1-harm hand silver old-fashioned)",
                "Fighting sticks (1-harm hand quick old-fashioned)",
                "Spear (2-harm hand close old-fashioned)",
                "Mace (2-harm hand messy old-fashioned)",
                "Crossbow (2-harm close slow)");
    }

    private static MoveEffect modernWeapons(int most) {
        return pickGear("Modern weapons", 1, most, REVOLVER, NINE_MM, "Sniper rifle (3-harm far)", MAGNUM, SHOTGUN);
    }
}
