package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveConditions.all;
import static org.tabletoprules.pbta.MoveConditions.same;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveEffects.when;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwHarm.stabilise;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;

/** The hunter sent by a higher power. */
public final class TheDivine {
    private static final String OUT_OF_FAVOUR = "out of favour";
    private static final String[] MISSIONS = {
        "Thwart an Adversary", "Avert the End of Days", "Bring the End of Days", "Do good in exile", "Guard a hunter"
    };
    private static final String[] WEAPONS = {
        "Flaming sword (3-harm hand fire holy)",
        "Thunder hammer (3-harm hand stun holy)",
        "Razor whip (3-harm hand area messy holy)",
        "Five demon bag (3-harm close magic holy)",
        "Silver trident (3-harm hand silver holy)"
    };

    public static final PbtaMove BOSS_FROM_BEYOND = atMysteryStart(
                    "Boss from Beyond", meaning("you are in favour with your Superiors", not(is(SELF, OUT_OF_FAVOUR))))
            .granting(toggle(OUT_OF_FAVOUR, "Fail your Superiors", "Make amends to your Superiors")
                    .wordedAs("if you fail their orders, you lose this move until you make amends"))
            .rolling("Weird")
            .onStrongHit(story("Their orders are easy"))
            .onWeakHit(story("Their orders are hard"))
            .onHit(worded(
                    "you ask them {choose} of the questions of Investigate a Mystery, at once",
                    chooseOne("Ask your Superiors", HunterMoves.MYSTERY_QUESTIONS)))
            .onMiss(story("They order something dreadful"));

    /** The roll is for taking passengers. "Travel alone" needs none. */
    public static final PbtaMove ANGEL_WINGS = PbtaMove.named("Angel Wings")
            .describedAs("You can go in an instant to any place that you have visited, or to anyone whom you know well")
            .triggeredBy("When you take one or two people with you")
            .withMostTargets(2)
            .granting(offer(option("Travel alone", story("You are there at once")))
                    .wordedAs("alone, you need no roll"))
            .rolling("Weird")
            .onStrongHit(story("Everyone arrives"))
            .onWeakHit(chooseOne(
                    "What goes wrong",
                    option("You arrive apart").identifiedBy("scattered"),
                    option("You all arrive in the wrong place").identifiedBy("off-course")))
            .onMiss(KEEPERS_MOVE);

    public static final PbtaMove WHAT_I_NEED_WHEN_I_NEED_IT = narrative(
            "What I Need, When I Need It",
            "You put a small belonging into a magical space that nobody else can reach, or call it back to your hand");

    public static final PbtaMove SOOTHE = narrative(
                    "Soothe", "They are calm, and no bad feeling returns while they can hear you, whatever happens")
            .triggeredBy("When you speak softly to someone for a few seconds");

    /** The wasting disease comes to you as far gone as it is, unless yours is worse. */
    private static final MoveEffect TAKE_THEIR_COUNT = when(
            all(not(knows(SELF, "Immortal")), atLeast(marks(TARGET, MotwHarm.WASTING), marks(SELF, MotwHarm.WASTING))),
            mark(
                    SELF,
                    MotwHarm.WASTING,
                    sumOf(marks(TARGET, MotwHarm.WASTING), multiple(-1, marks(SELF, MotwHarm.WASTING)))));

    public static final PbtaMove LAY_ON_HANDS = PbtaMove.named("Lay On Hands")
            .triggeredBy("When you touch someone who is hurt or ill")
            .withMostTargets(1)
            .targeting(all(MotwHarm.STILL_THERE, meaning("", not(is(TARGET, "location")))))
            .rolling("Cool")
            .onStrongHit(worded(
                    "they are stabilised, and heal {heal} harm or an illness",
                    chooseOne(
                            "Cure",
                            wounds(heal(TARGET, 2), stabilise(TARGET)),
                            illness(MotwHarm.cureDisease(TARGET), story("The illness is gone")))))
            .onWeakHit(worded(
                    "you may stabilise them and heal up to {heal} harm or an illness, but you take it on yourself",
                    chooseOne(
                            "Cure",
                            wounds(either(atLeast(marks(TARGET, HARM), 2), takeOn(2), takeOn(1))),
                            illness(
                                    when(
                                            not(same(TARGET, SELF)),
                                            MotwHarm.CATCH_THEIR_DISEASE,
                                            TAKE_THEIR_COUNT,
                                            MotwHarm.cureDisease(TARGET)),
                                    story("The illness passes to you")),
                            option("Hold back"))))
            .onMiss(worded(
                    "they suffer {harm} more harm, which no armour stops",
                    mishap(TARGET, 1, "ignore-armour", "magic", MotwHarm.PRICE)));

    public static final PbtaMove CAST_OUT_EVIL = PbtaMove.named("Cast Out Evil")
            .triggeredBy("When you banish an unnatural creature from your presence, even one who is a hunter")
            .withMostTargets(1)
            .mayTarget(MotwHarm.SOMEONE_ELSE)
            .rolling("Tough")
            .onStrongHit(story("It is gone, unhurt, to no place of your choosing"))
            .onWeakHit(story("It acts once or twice, and then is gone in the same way"))
            .onMiss(story("Something anchors it here, which is bad news"));

    public static final PbtaMove SMITE = PbtaMove.named("Smite")
            .onTaking(gain(SELF, "Unarmed (2-harm intimate hand messy)"))
            .granting(state(ANY_WEAKNESS)
                    .when(any(
                            tagged("Unarmed"),
                            all(tagged("natural"), any(tagged("Teeth"), tagged("Claws"))),
                            any(Stream.of(WEAPONS)
                                    .map(weapon -> tagged(PbtaGear.parse(weapon).name()))
                                    .toArray(MoveCondition[]::new))))
                    .wordedAs("your body and your divine weapon count as a weakness of every monster"));

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Divine")
            .describedAs("A higher power's agent on Earth")
            .plusStatLine(1, 1, -1, 2, 0)
            .plusStatLine(-1, 2, -1, 2, 0)
            .plusStatLine(-1, 0, 1, 2, 1)
            .plusStatLine(1, 1, 0, 2, -1)
            .plusStatLine(-1, 1, 0, 2, 1)
            .plusMoves(
                    BOSS_FROM_BEYOND,
                    ANGEL_WINGS,
                    WHAT_I_NEED_WHEN_I_NEED_IT,
                    SOOTHE,
                    LAY_ON_HANDS,
                    CAST_OUT_EVIL,
                    SMITE)
            .onCreation(
                    describe("mission", 1, 1, MISSIONS),
                    pickMoves(3),
                    pickGear("Divine weapon", 1, 1, WEAPONS),
                    gain(SELF, "Divine armour (1-armour holy)"),
                    look("look", "Androgynous", "Asexual", "Man", "Woman"),
                    look("eyes", "Blazing", "Glowing", "Perceptive", "Placid", "Sparkling", "Starry", "Terrifying"),
                    look("clothes", "Casual", "Dirty", "Perfect suit", "Practical", "Rumpled suit"))
            .plusImprovements(
                    rating("Tough", 3),
                    rating("Cool", 2),
                    rating("Charm", 2),
                    rating("Sharp", 2),
                    rating("Weird", 2),
                    wordedOption(
                            "An ally",
                            "a lesser divine being who serves your mission: pick a type and a name",
                            MotwAllies.GAIN_AN_ALLY))
            .plusAdvancedImprovements(
                    MotwImprovements.REGAIN_LUCK,
                    wordedOption(
                            "A new mission",
                            "replace your mission",
                            erase(SELF, "mission"),
                            describeFreely("mission", 1, 1, MISSIONS)))
            .plusHistory(
                    "Your charge",
                    "Missing from prophecy",
                    "A good soul",
                    "A horror you must spare",
                    "Prayed you here",
                    "An infatuation",
                    "You owe them your life",
                    "Your guide to mortals");

    private TheDivine() {}

    private static MoveOption wounds(MoveEffect... cure) {
        return option("Wounds", cure).when(atLeast(marks(TARGET, HARM), 1));
    }

    private static MoveOption illness(MoveEffect cure, MoveEffect line) {
        return option("An illness", cure, line, stabilise(TARGET));
    }

    private static List<MoveEffect> takeOn(int harm) {
        return List.of(
                heal(TARGET, harm), stabilise(TARGET), harm(SELF, harm, "ignore-armour", "magic", MotwHarm.PRICE));
    }
}
