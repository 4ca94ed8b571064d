package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.*;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofRoll;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.SkillOutcome;

/** The Scholar Kit and its Advances. */
public final class ScholarKit {
    private static final KitListing LIST = new KitListing("Scholar");
    private static final String INSIGHT = "Insight";

    public static final KitAdvance POLYMATH = LIST.of("Polymath", "You half know every subject.")
            .withEdge(
                    skilledTable("Polymath")
                            .on("knowledge")
                            .unless("Unskilled table")
                            .describedAs(
                                    "An Unskilled knowledge roll reads the Skilled table, and has to teach you in place of its Bonus. You may keep to the \"Unskilled table\" instead."));

    public static final KitAdvance BROAD_EXPERTISE = LIST.of(
                    "Broad Expertise",
                    "You are an expert at researching and recalling one wide field. It also lets you take Master in a part of that field.")
            .asking("field")
            .withEdge(extraBonus("Broad Expertise", 4).on("{field}").unless("practical work"));

    public static final KitAdvance HANDS_ON_KNOWLEDGE = LIST.of(
                    "Hands On Knowledge",
                    "Rolling to work out what a thing is, or where it is from, by feel, scent or flavor pays.")
            .withEdge(reward("Hands On Knowledge")
                    .on("identifying by touch", "identifying by smell", "identifying by taste")
                    .on(ROLLED)
                    .on(SUCCESS)
                    .earningActionPoints(1));

    public static final KitAdvance LIBRARY = LIST.of("Library", "When you take three related questions to your books:")
            .rolled(
                    note("The GM answers two").on(SUCCESS),
                    note("The GM answers one").on(TWIST),
                    note("Ask a follow-up to an answer, but not a question that the GM left out")
                            .on(BONUS),
                    flaw("an answer").on(COST));

    public static final KitAdvance BESTIARY = LIST.of("Bestiary", "You have studied monsters of every kind.")
            .withEdge(advantage("Bestiary")
                    .describedAs("You have Advantage to \"recall\" facts about \"monsters\", such as their weaknesses.")
                    .on("recall")
                    .on("monsters"))
            .inCombat(KitFeatures.MONSTER_ASSESS);

    public static final KitAdvance SPECIALIST = LIST.of("Specialist", "A eureka comes cheaper on one topic.")
            .asking("topic")
            .withEdge(six("Specialist Eureka").on("knowledge").on("{topic}").costingTokens(INSIGHT, 2));

    public static final KitAdvance INVENTION = LIST.of("Invention", "Insight helps put theory to work.")
            .withEdge(advantage("Invention").on("invention").costingTokens(INSIGHT, 2))
            .withEdge(automatic("Invention Success", SkillOutcome.SUCCESS)
                    .on("invention")
                    .costingTokens(INSIGHT, 4));

    public static final KitAdvance EXPERIMENT = LIST.of(
                    "Experiment", "A scientific prediction pays if it is right, and teaches if it is wrong.")
            .withEdge(threeDiceAfterLink("Experiment", "prediction"))
            .withEdge(reward("Failed experiment")
                    .describedAs("When it gets a Twist, you gain 1 Insight Token.")
                    .on("prediction")
                    .on(LINKED)
                    .on(TWIST)
                    .earningTokens(INSIGHT, 1));

    public static final KitAdvance TEACHING_IS_LEARNING = LIST.of(
                    "Teaching Is Learning", "A pupil's triumph rewards you, whether or not your help mattered.")
            .withEdge(reward("Teaching Is Learning")
                    .on(HELPING)
                    .on(HELPING_THE_UNSKILLED)
                    .on(SIX)
                    .earningActionPoints(1)
                    .earningTokens(INSIGHT, 1));

    public static final KitAdvance ACADEMIC_COLLEAGUES = LIST.of(
                    "Academic Colleagues", "You have a mentor or peers to turn to.")
            .withMove(ofRoll(
                            "Academic Colleagues",
                            note("They tell you what you were missing").on(SUCCESS),
                            note("They tell you something else of use, and where to look")
                                    .on(TWIST),
                            all(tokens(INSIGHT, 1), usualBonus()).on(BONUS),
                            pick(
                                            1,
                                            note("Owe them", favor("your colleagues")),
                                            note("They hold back", flaw("the information")))
                                    .on(COST))
                    .involving("your colleagues")
                    .when("When you ask them about something that you could not find out:"));

    public static final KitAdvance BASE = LIST.base(
                    "Puzzles give you Insight, which buys a eureka about one of those puzzles. Its 6 can teach you the Skill.")
            .withMove(ofTrigger("Discover something strange", tokens(INSIGHT, 1))
                    .when("When you come upon something that you cannot explain, and note it down:"))
            .withEdge(six("Eureka").on("knowledge").costingTokens(INSIGHT, 3));

    public static final StrikeKit KIT = LIST.gathered(ScholarKit.class);

    private ScholarKit() {}
}
