package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.*;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofRoll;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;

import com.google.common.collect.Lists;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.StrikeCondition;

/** The Psychic Kit and its Advances. */
public final class PsychicKit {
    private static final KitListing LIST = new KitListing("Psychic");
    private static final String PSYCHIC = "psychic";
    private static final StrikeCondition HEADACHE =
            StrikeCondition.minor("Headache").limitedTo(PSYCHIC, "Telepathy");
    private static final StrikeCondition ACHING =
            StrikeCondition.minor("Aching").limitedTo(OPPOSED.toString());
    private static final StrikeCondition STRAINED =
            StrikeCondition.minor("Holding an Illusion").withRemedy(ConditionRemedy.LETTING_GO);
    private static final StrikeCondition HAUNTED =
            StrikeCondition.minor("Haunted").limitedTo("the haunting");
    private static final StrikeCondition STRUGGLING =
            StrikeCondition.minor("Struggling").limitedTo("obeying").withRemedy(ConditionRemedy.GETTING_IT);
    private static final SkillEffect READING = pick(
            1,
            note("Surface thoughts", note("You read all that they are thinking of now")),
            note("One question", note("They answer it truly")));
    private static final SkillEffect[] DECEPTIONS = {
        note("They think they got in"),
        note("You choose what they read"),
        note("You read them back"),
        note("You are not Exhausted", remember("spared", 1))
    };
    private static final SkillEffect[] HOLDS = {
        note("Only while in sight"),
        note(
                "It takes all you have",
                note("Until you free them"),
                gain(StrikeCondition.minor("Holding a Mind").withRemedy(ConditionRemedy.LETTING_GO))),
        note("They fight every order", note("They obey with Disadvantage"), forAnyOthers(gain(STRUGGLING))),
        note("They hear your thoughts", note("While it lasts"))
    };

    public static final KitAdvance RELIABLE_TELEPATH = LIST.of(
            "Reliable Telepath",
            "You send thoughts, and read those that are offered, without a roll: with anyone in sight, with a mind that you have reached before if you know roughly where it is, and anywhere with an intimate whose mind you have often shared. Anyone else takes a roll.");

    public static final KitAdvance MIND_SCAN = psychic(LIST.of("Mind Scan", "When you read a mind:")
            .rolled(
                    withBonus(note("Ask three questions, which they answer truly")),
                    plain(READING),
                    pick(
                                    1,
                                    note(
                                            "Aggressively: read them, and give up a secret",
                                            note("You answer a question of the GM's truly"),
                                            READING),
                                    note("Defensively: a random impression"))
                            .on(TWIST),
                    pick(1, note("They know", note("They notice you")), note("Flawed reading", flaw("the reading")))
                            .on(COST)));

    public static final KitAdvance FALSE_MIND = psychic(
            LIST.of("False Mind", "You can feed lies to a mind reader.")
                    .withMove(
                            ofRoll(
                                            "False Mind",
                                            refuse("it is an Opposed Roll").unless(OPPOSED),
                                            all(DECEPTIONS).on(margin(OpposedOutcome.TOTAL_WIN)),
                                            pick(3, DECEPTIONS).on(margin(OpposedOutcome.NARROW_WIN)),
                                            pick(2, DECEPTIONS).on(margin(OpposedOutcome.TIE)),
                                            pick(1, DECEPTIONS).on(margin(OpposedOutcome.NARROW_LOSS)),
                                            note("They read everything").on(margin(OpposedOutcome.TOTAL_LOSS)),
                                            gain(EXHAUSTED).unless(having("spared")),
                                            remember("spared", 0))
                                    .when("When one probes you, in place of resisting:")
                                    .describedAs(
                                            "Make an Opposed Roll. A total win gives all four of these, a narrow win three, a tie two and a narrow loss one: they think that they got in; you choose what they read; you read them back; you are not Exhausted. Without the last, you become Exhausted. On a total loss, they also read everything.")));

    public static final KitAdvance HALLUCINATION =
            psychic(LIST.of("Hallucination", "When you make others see what is not there:")
                    .rolled(
                            picks(
                                    3,
                                    2,
                                    1,
                                    note("It drives them to act"),
                                    note("They never forget it"),
                                    note("It can be outlandish"),
                                    note("It lasts", note("It holds for over a minute, or against disproof"))),
                            note("Parts of it leak to everyone around you").on(TWIST),
                            note("Your grip on reality slips for as long as you keep it up", gain(STRAINED))
                                    .on(COST)));

    public static final KitAdvance MIND_REND = assault(LIST.of("Mind Rend", "When you put pain into someone's mind:")
            .rolled(
                    withBonus(note("You cause any pain for as long as you like, and may shake their sanity")),
                    plain(note("They are too distracted for anything intricate")),
                    note("They can work through the pain", forAnyOthers(gain(ACHING)))
                            .on(TWIST),
                    gain(HEADACHE).on(COST)));

    public static final KitAdvance EMOTIONAL_MANIPULATION = psychic(LIST.of(
                    "Emotional Manipulation", "When you change the feelings of someone whose mind you are reading:")
            .rolled(
                    withBonus(note("You pick their new emotion")),
                    plain(note("You pick a new emotion that is close to their old one")),
                    note("They react to it in a way that you did not expect, which the GM picks")
                            .on(TWIST),
                    pick(1, note("Work hard", gain(EXHAUSTED)), note("They sense meddling"))
                            .on(COST)));

    public static final KitAdvance SUGGESTION =
            psychic(LIST.of("Suggestion", "When you plant an idea in someone who suspects nothing:")
                    .rolled(
                            withBonus(note("It takes root, and they defend it as their own")),
                            plain(note("They take up the idea")),
                            plain(pick(
                                            1,
                                            note("It soon wears off", note("They think better of it in a minute")),
                                            note("They grow suspicious", note("They resist your later attempts"))))
                                    .unless(COST),
                            all(
                                            note("It soon wears off", note("They think better of it in a minute")),
                                            note("They grow suspicious", note("They resist your later attempts")))
                                    .on(SUCCESS)
                                    .on(COST),
                            gmPick(
                                            note("They dither and shake it off", note("That takes a minute")),
                                            note("They do it all wrong"))
                                    .on(TWIST)));

    public static final KitAdvance ASTRAL_PROJECTION = LIST.of(
            "Astral Projection",
            "In a trance, your mind can visit another plane. The setting says what is there, and you and the GM may write a Custom Roll for it.");

    public static final KitAdvance SPEAK_WITH_ANIMALS = LIST.of(
            "Speak With Animals",
            "You converse, without a roll, with any animal that is at least as clever as a raven.");

    public static final KitAdvance SPEAK_WITH_GHOSTS = psychic(
            LIST.of("Speak With Ghosts", "When you question the traces that the dead leave behind:")
                    .rolled(
                            withBonus(note("Ask whatever you like")),
                            plain(pick(
                                    1, note("One question"), note("Only their last moments"), note("Cryptic answers"))),
                            favor("the dead").on(SUCCESS).on(COST),
                            note("They answer only after a service, which the GM names")
                                    .on(TWIST)
                                    .unless(COST),
                            note("They attack, drop a hint, and haunt you until you leave the area", gain(HAUNTED))
                                    .on(TWIST)
                                    .on(COST))
                    .withMove(
                            ofTrigger(
                                            "Fail the dead",
                                            refuse("no Favor is owed to the dead")
                                                    .unless(having(Liability.favor("the dead"))),
                                            lose(Liability.favor("the dead")),
                                            gain(HAUNTED))
                                    .when("When you leave that Favor unpaid:")
                                    .describedAs(
                                            "It lapses, and you are Haunted in place of a Bad Reputation. The GM says which rolls involve \"the haunting\", and what ends it.")));

    public static final KitAdvance DETECT_MINDS = LIST.of(
            "Detect Minds",
            "You always know how many minds are in a room. The GM tells you if that differs from what you see.");

    public static final KitAdvance MEMORY_WIPE = psychic(LIST.of("Memory Wipe", "When you erase someone's memory:")
            .rolled(
                    withBonus(note("It is gone for good, and you say what replaces it")),
                    plain(pick(
                            1,
                            note("Replaced for a while", note("You say with what, but the truth will resurface")),
                            note("Blocked for good", note("They know that something is missing")))),
                    note("It is gone, but they will soon piece it together").on(TWIST),
                    note("You give up a memory that matters to you").on(COST)));

    public static final KitAdvance MIND_CONTROL = assault(LIST.of("Mind Control", "When you take over someone's will:")
            .requiring(MIND_SCAN)
            .requiring(SUGGESTION)
            .rolled(
                    withBonus(note("They are wholly yours while you attend to it")),
                    plain(note("They obey you for a few minutes")),
                    plain(pick(1, HOLDS)).unless(COST),
                    pick(2, HOLDS).on(SUCCESS).on(COST),
                    gmPick(
                                    note("You pass out", note("They obey, but your own fate is open")),
                                    note("They are faking", note("They play along, then betray you")),
                                    note(
                                            "They get into your head",
                                            note("They obey, but hear and may sway your thoughts, even after death")))
                            .on(TWIST)
                            .unless(COST),
                    note("They resist", gain(EXHAUSTED), forAnyOthers(gain(EXHAUSTED)))
                            .on(TWIST)
                            .on(COST)));

    public static final KitAdvance BASE = LIST.base(
            "You feel the surface moods of those nearby, and know when one is lying or holding back, though not always which. You notice a mind reader, and may roll to resist.");

    public static final StrikeKit KIT = LIST.gathered(PsychicKit.class);

    private PsychicKit() {}

    private static KitAdvance assault(KitAdvance advance) {
        return psychic(advance, SkillTask.HOSTILE);
    }

    /** Each of its rolls is a use of psychic powers, whatever the Skill. */
    private static KitAdvance psychic(KitAdvance advance, String... topics) {
        return new KitAdvance.Builder()
                .from(advance)
                .moves(Lists.transform(
                        advance.moves(), move -> move.isRolled() ? move.involving(PSYCHIC, topics) : move))
                .build();
    }
}
