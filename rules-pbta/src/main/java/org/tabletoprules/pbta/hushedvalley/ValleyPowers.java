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

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.pbta.MoveConditions;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaSheet;

/** The book's six Powers. */
public final class ValleyPowers {
    public static final ValleyPower SEAL_OF_MAHALAT = ValleyPower.of(
                    "The Seal of Mahalat", "A silver emblem with a woman's face", "people to call humanity evil")
            .withAbility(story("It makes fires flare, and sets light to what can burn"))
            .withPrice(resize(SELF, MENTAL, -1), worded("", cue(SELF, MoveMoment.ofMarking(MENTAL))));

    public static final ValleyPower BOOK_OF_AGONY = ValleyPower.of(
                    "Book of Agony", "An old tome of bronze and leather", "strength through suffering")
            .withAbility(worded(
                    "it serves from then on as a weapon (5-harm near)",
                    gain(SELF, "Book of Agony (5-harm near " + ValleyPower.TAG + " " + KEPT + ")")))
            .withPrice(worded(
                    "your physical harm can never be healed or passed on",
                    take(forbid("healing " + PHYSICAL)),
                    take(forbid("Pass " + PHYSICAL))));

    public static final ValleyPower CHERUBS = ValleyPower.of(
                    "The Cherubs in the Garden of Humbleness",
                    "A little painting of angels",
                    "beauty hoarded and ugliness destroyed")
            .withAbility(
                    worded("", lift(SELF, "cherubic")),
                    take(ongoing(2, "cherubic").when(making("Manipulate Someone"))))
            .withPrice(take(forbid("Avoid Temptation")));

    public static final ValleyPower SKELETON_KEY = ValleyPower.of(
                    "Skeleton Key", "Any key at all", "the run of every Level")
            .withAbility(story("It opens any door, keyhole or none"))
            .withPrice(
                    worded(
                            "your lowest other stat drops by {adjust-stat}",
                            chooseOne(
                                    "Stat to lower",
                                    lowering(FOCUS, FIGHT, FLIGHT),
                                    lowering(FIGHT, FOCUS, FLIGHT),
                                    lowering(FLIGHT, FOCUS, FIGHT))),
                    adjustStat(SELF, FREAKISHNESS, 1));

    public static final ValleyPower RING_OF_ALIZER = ValleyPower.of(
                    "The Ring of Alizer", "A warm, marked band of iron", "its mark spread")
            .withAbility(branding())
            .withPrice(take(forbid("Ignore Horror")));

    public static final ValleyPower LITTLE_BONES = ValleyPower.of(
                    "Little Bones", "A sparrow's bones with a small human skull", "kind parents and an ordinary life")
            .withAbility(story("It makes electronics fail, or dead bulbs glow"))
            .withPrice(worded(
                    "whenever she is upset, the MC may have her deal you {harm} harm",
                    give(
                            GAME_MASTER,
                            offer(option("Little Bones lashes out", harm(BOUND, 1)))
                                    .wordedAs("she may hurt the other party for {harm} harm"))));

    private static final Catalogue<ValleyPower> ALL = Catalogue.of(
            "Power",
            ImmutableList.of(SEAL_OF_MAHALAT, BOOK_OF_AGONY, CHERUBS, SKELETON_KEY, RING_OF_ALIZER, LITTLE_BONES),
            ValleyPower::id,
            ValleyPower::name);

    private ValleyPowers() {}

    /** The book's six. */
    public static Catalogue<ValleyPower> all() {
        return ALL;
    }

    /** By id or name, as people type it. */
    public static ValleyPower named(String name) {
        return ALL.get(name);
    }

    private static MoveOption lowering(String name, String second, String third) {
        return option(name, adjustStat(SELF, name, -1))
                .when(MoveConditions.all(atLeast(stat(second), stat(name)), atLeast(stat(third), stat(name))));
    }

    private static MoveEffect branding() {
        String marked = "marked by Alizer";
        String days = "Days marked";
        int week = 7;
        MoveRule turning = on(
                END_OF_DAY,
                mark(SELF, days, 1),
                when(atLeast(marks(SELF, days), week), write(SELF, PbtaSheet.KIND, MONSTER)));
        return worded(
                "those whom you touch are marked, and become monsters in {at-least} days",
                pickSome(
                        SELF,
                        "Who is touched",
                        0,
                        ANY_NUMBER,
                        MoveConditions.all(not(same(PICKED, SELF)), not(is(PICKED, marked)), not(is(PICKED, MONSTER))),
                        give(PICKED, state(marked)),
                        give(PICKED, turning.times(week).wordedAs(""))));
    }
}
