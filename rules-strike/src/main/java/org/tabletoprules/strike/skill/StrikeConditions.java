package org.tabletoprules.strike.skill;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.skill.StrikeCondition.Severity;

/** The Conditions that the book names. */
public final class StrikeConditions {
    /** Name the ability with {@link StrikeCondition#about}. It also bars the Tricks of that ability. */
    public static final StrikeCondition LOST_CONFIDENCE =
            StrikeCondition.minor("Lost Confidence").withRemedy(ConditionRemedy.SUCCESS);

    public static final StrikeCondition ANGRY = StrikeCondition.minor("Angry")
            .limitedTo(SkillTask.SOCIAL, SkillTask.MENTAL)
            .withRemedy(ConditionRemedy.CALMING_DOWN);
    public static final StrikeCondition DISTRAUGHT = ANGRY.renamed("Distraught");
    public static final StrikeCondition GRIEVING = ANGRY.renamed("Grieving");
    public static final StrikeCondition JEALOUS = ANGRY.renamed("Jealous");
    public static final StrikeCondition AFRAID = ANGRY.renamed("Afraid");
    public static final StrikeCondition EXHAUSTED =
            StrikeCondition.minor("Exhausted").withRemedy(ConditionRemedy.LONG_REST);
    public static final StrikeCondition WINDED = StrikeCondition.minor("Winded")
            .limitedTo(SkillTask.PHYSICAL)
            .withRemedy(ConditionRemedy.SHORT_REST)
            .worseningTo(EXHAUSTED);

    public static final StrikeCondition INJURED =
            StrikeCondition.major("Injured").withRemedy(ConditionRemedy.TREATMENT);
    public static final StrikeCondition SICK = INJURED.renamed("Sick");
    public static final StrikeCondition CURSED = StrikeCondition.major("Cursed");
    public static final StrikeCondition INFECTED = CURSED.renamed("Infected");
    public static final StrikeCondition SHATTERED = CURSED.renamed("Shattered");
    public static final StrikeCondition ENRAGED =
            StrikeCondition.major("Enraged").withRemedy(ConditionRemedy.RESOLUTION);
    public static final StrikeCondition TERRIFIED = ENRAGED.renamed("Terrified");
    public static final StrikeCondition STRICKEN = ENRAGED.renamed("Stricken");

    /** Unlike other Conditions, each one counts. */
    public static final StrikeCondition BROKE =
            StrikeCondition.of("Broke", Severity.FINANCIAL).withRemedy(ConditionRemedy.FRUGAL_YEAR);

    public static final StrikeCondition SHORT = StrikeCondition.of("Short", Severity.FINANCIAL)
            .withRemedy(ConditionRemedy.FRUGAL_WEEK)
            .worseningTo(BROKE);

    /** An optional rule: 2 more HP at the start of a fight, and a better preparation for a Team Conflict. */
    public static final StrikeCondition FRESH = StrikeCondition.of("Fresh", Severity.POSITIVE);

    private static final Catalogue<StrikeCondition> ALL = Catalogue.of(
            "Condition",
            List.of(
                    LOST_CONFIDENCE,
                    ANGRY,
                    DISTRAUGHT,
                    GRIEVING,
                    JEALOUS,
                    AFRAID,
                    WINDED,
                    EXHAUSTED,
                    INJURED,
                    SICK,
                    CURSED,
                    INFECTED,
                    SHATTERED,
                    ENRAGED,
                    TERRIFIED,
                    STRICKEN,
                    SHORT,
                    BROKE,
                    FRESH),
            StrikeCondition::id,
            StrikeCondition::name);

    private StrikeConditions() {}

    public static Catalogue<StrikeCondition> all() {
        return ALL;
    }

    /** Ignores case and spacing. */
    public static StrikeCondition named(String name) {
        return ALL.get(name);
    }
}
