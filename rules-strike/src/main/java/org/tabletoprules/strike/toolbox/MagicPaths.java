package org.tabletoprules.strike.toolbox;

import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;
import static org.tabletoprules.strike.skill.StrikeConditions.AFRAID;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.DISTRAUGHT;
import static org.tabletoprules.strike.skill.StrikeConditions.ENRAGED;
import static org.tabletoprules.strike.skill.StrikeConditions.GRIEVING;
import static org.tabletoprules.strike.skill.StrikeConditions.JEALOUS;
import static org.tabletoprules.strike.skill.StrikeConditions.STRICKEN;
import static org.tabletoprules.strike.skill.StrikeConditions.TERRIFIED;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.StrikeCondition;

/**
 * The three ways of magic in Star Strike! Give one with {@code Advancement.bestow}. They apply to the Skill Magic, and to any
 * task that involves "magic".
 */
public final class MagicPaths {
    /** The kind of token that holds a white magician's rating. */
    public static final String CORRUPTION = "Corruption";

    private static final String GROUP = "Magic";
    private static final String MAGIC = "magic";
    private static final String BLOCKED = forThisAdventure("blocked magic");
    private static final int HIGHEST = 6;

    private static final SkillEffect CORRUPTION_ROLL =
            eachFace(face -> tokens(CORRUPTION, 1).unless(atLeast(face, CORRUPTION)));
    private static final SkillEffect BLOCK = note("Block your magic", limit(BLOCKED, 1), tokens(CORRUPTION, -1));

    /** A Corruption Roll follows any use out of an emotion, or that involves one of the wrongs that its edge lists. */
    public static final KitAdvance WHITE = white();

    public static final KitAdvance BLACK = black();
    public static final KitAdvance GRAY = KitAdvance.ofOpen(
            GROUP, "Gray Magic", "You use magic with no Corruption, no temptation and no passion to tap.");

    private MagicPaths() {}

    /** At Corruption 6, a character retires when the adventure ends, unless they block their magic or change path. */
    public static boolean hasFallen(StrikeCharacter magician) {
        return magician.has(WHITE) && magician.baseStanding().tokensOf(CORRUPTION) >= HIGHEST;
    }

    private static SkillEffect eachFace(IntFunction<SkillEffect> row) {
        return die(IntStream.rangeClosed(1, HIGHEST).mapToObj(row).toArray(SkillEffect[]::new));
    }

    private static KitAdvance white() {
        SkillEffect fall = pick(1, note("Give in", CORRUPTION_ROLL), BLOCK);
        KitAdvance white = KitAdvance.ofOpen(
                        GROUP,
                        "White Magic",
                        "Magic that is used for anything but protection corrupts you. Your Corruption starts at 0, and at "
                                + HIGHEST
                                + " you retire when the adventure ends, unless you block your magic or turn to Black Magic.")
                .withEdge(
                        reward("Misuse")
                                .on(MAGIC)
                                .on(
                                        RollFacts.of("selfishness"),
                                        RollFacts.of("anger"),
                                        RollFacts.of("revenge"),
                                        RollFacts.of("fear"),
                                        RollFacts.of("harming the harmless"),
                                        RollFacts.of("needless violence"),
                                        RollFacts.of("convenience"),
                                        EMOTIONS)
                                .then(CORRUPTION_ROLL)
                                .describedAs(
                                        "Make a Corruption Roll after magic under an emotional Condition, or out of selfishness, anger, revenge, fear, harming the harmless, needless violence or convenience."))
                .withEdge(bar("blocked magic")
                        .on(MAGIC)
                        .on(having(BLOCKED))
                        .describedAs("Blocked magic cannot be used until the next adventure."))
                .withMove(ofTrigger("Corruption Roll", CORRUPTION_ROLL)
                        .when("When you misuse magic:")
                        .describedAs("Roll a die. If it is above your Corruption, that rises by 1."))
                .withMove(
                        ofTrigger(
                                        "Temptation",
                                        eachFace(face -> all(
                                                note("Resisted").unless(atLeast(face, CORRUPTION)),
                                                fall.on(atLeast(face, CORRUPTION)))))
                                .when("When the GM tempts you to repeat a mistake, and you resist:")
                                .describedAs(
                                        "Roll a die. Unless it is above your Corruption, either give in and make a Corruption Roll, or block your magic."))
                .withMove(
                        ofTrigger(
                                        "Block your magic",
                                        refuse("it is a last resort, at Corruption 6")
                                                .unless(atLeast(HIGHEST, CORRUPTION)),
                                        BLOCK)
                                .when("When you fail against Temptation, or your Corruption is " + HIGHEST + ":")
                                .describedAs(
                                        "Your Corruption falls by 1, and you have no magic until this adventure is over. Re-centering then costs you downtime."));
        // Of the edges with one name, the first that applies is offered.
        for (int rating = HIGHEST; rating >= 1; rating--) {
            white = white.withEdge(
                    lowReroll("Tap Corruption", rating)
                            .on(MAGIC)
                            .on(atLeast(rating, CORRUPTION))
                            .then(CORRUPTION_ROLL)
                            .describedAs(
                                    "If a magic roll is no higher than your Corruption, you may reroll it and keep the better, and then make a Corruption Roll."));
        }
        return white;
    }

    private static KitAdvance black() {
        KitAdvance black = KitAdvance.ofOpen(
                        GROUP, "Black Magic", "Your magic feeds on passion. People distrust it, so keep it hidden.")
                .withEdge(
                        ignoring("Black Magic", SkillEdges.EMOTIONAL_CONDITIONS).on(MAGIC))
                .withEdge(
                        passion("Get Angry")
                                .from(2)
                                .unless(having(ANGRY), having(ENRAGED))
                                .costing(ANGRY.about("tapped"))
                                .describedAs(
                                        "If you are not Angry, you may become so to reroll a magic result other than a 1, and keep the better. That counts as tapping it."));
        Map<StrikeCondition, StrikeCondition> inflamed = ImmutableMap.of(
                ANGRY, ENRAGED, JEALOUS, ENRAGED, AFRAID, TERRIFIED, DISTRAUGHT, STRICKEN, GRIEVING, STRICKEN);
        for (Map.Entry<StrikeCondition, StrikeCondition> entry : inflamed.entrySet()) {
            StrikeCondition emotion = entry.getKey();
            StrikeCondition tapped = emotion.about("tapped");
            black = black.withEdge(
                            passion("Tap " + emotion)
                                    .on(having(emotion))
                                    .unless(having(tapped))
                                    .then(lose(emotion), gain(tapped))
                                    .describedAs(
                                            "You may tap each Minor emotional Condition that you have once, to reroll a magic result and keep the better."))
                    .withEdge(passion("Inflame " + emotion)
                            .on(having(tapped))
                            .then(lose(emotion), gain(entry.getValue()))
                            .describedAs("You may tap " + emotion + " for a second reroll, and it becomes "
                                    + entry.getValue() + "."));
        }
        return black;
    }

    private static SkillEdge passion(String name) {
        return lowReroll(name, HIGHEST - 1).on(MAGIC);
    }
}
