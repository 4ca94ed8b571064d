package org.tabletoprules.strike.skill;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabletoprules.strike.text.Words;

/**
 * What a {@link RollGuard} can ask about, besides the Skill and topics of a task. Those about dice and outcomes hold only
 * once the dice are in.
 */
public final class RollFacts {
    /** In an Opposed Roll, a win. */
    public static final String SUCCESS = "a success";

    public static final String TWIST = "a twist";
    public static final String BONUS = "a bonus";
    public static final String COST = "a cost";

    /** The result is a 6, or 12 and up on two dice. */
    public static final String SIX = "a six";

    /** Dice were rolled, as they are not for a Trick. */
    public static final String ROLLED = "rolling";

    public static final String ADVANTAGE = "rolling with advantage";
    public static final String DISADVANTAGE = "rolling with disadvantage";

    /** The dice were rolled under a Condition that hinders the task. */
    public static final String HINDERED = "rolling under a condition";

    public static final String UNSKILLED = "being unskilled";
    public static final String LINKED = "a linked roll";
    public static final String OPPOSED = "an opposed roll";
    public static final String HELPING = "helping";

    /** For a helper: the roller is Unskilled. */
    public static final String HELPING_THE_UNSKILLED = "helping the unskilled";

    public static final String ABOVE_WEALTH = "a price above one's wealth";
    public static final String CASH = "carrying cash";
    public static final String WEALTH_IN_CASH = "carrying one's wealth in cash";

    /** Angry, Enraged or the like is held. {@link SkillEdges#ignoring} takes it for all such Conditions. */
    public static final String EMOTIONS = "emotional conditions";

    /** For {@link SkillEdges#ignoring}: Angry and the like. */
    public static final String MINOR_EMOTIONS = "minor emotional conditions";

    /** For {@link SkillEdges#ignoring}. */
    public static final String MAJOR_CONDITIONS = "major conditions";

    private static final String HAVING = "having ";
    private static final String DESPITE = "despite ";
    private static final Pattern AT_LEAST = Pattern.compile("at least (\\d{1,5}) (.+)");

    private RollFacts() {}

    /** A token, Condition or liability of this name is held, or an edge from {@link SkillEdges#trait}. */
    public static String having(Object what) {
        return HAVING + Words.key(what.toString());
    }

    /** So many tokens of a kind are held. */
    public static String atLeast(int count, String kind) {
        return "at least " + count + " " + Words.key(kind);
    }

    /** The task has Disadvantage from this source, or is hindered by a Condition of this name. */
    public static String despite(String source) {
        return DESPITE + Words.key(source);
    }

    /** For a helper: the roller uses this Skill. */
    public static String helpingWith(String skill) {
        return "helping with " + Words.key(skill);
    }

    /** The edge of this name was used in the roll. */
    public static String using(String edge) {
        return "using " + Words.key(edge);
    }

    /** An Opposed Roll came to this for the person's side. */
    public static String margin(OpposedOutcome outcome) {
        return "a " + outcome;
    }

    static boolean isEmotional(StrikeCondition condition) {
        return condition.remedy().equals(ConditionRemedy.CALMING_DOWN)
                || condition.remedy().equals(ConditionRemedy.RESOLUTION);
    }

    /** Whether a fact holds of a person at a task before any dice. */
    public static boolean holds(String fact, Standing person, SkillTask task) {
        return holdsAsKeyed(Words.key(fact), person, task);
    }

    static boolean holdsAsKeyed(String fact, Standing person, SkillTask task) {
        if (task.involves(fact)) {
            return true;
        }
        if (fact.startsWith(HAVING)) {
            return has(person, fact.substring(HAVING.length()));
        }
        if (fact.startsWith(DESPITE)) {
            String source = fact.substring(DESPITE.length());
            return task.disadvantages().contains(source)
                    || person.conditions().stream()
                            .anyMatch(held -> Words.same(held.name(), source) && held.hinders(task));
        }
        Matcher count = AT_LEAST.matcher(fact);
        if (count.matches()) {
            return person.tokensOf(count.group(2)) >= Integer.parseInt(count.group(1));
        }
        return switch (fact) {
            case UNSKILLED ->
                !task.skill().equals(SkillTask.WEALTH.skill())
                        && person.tierIn(task.skill()).isUntrained();
            case CASH -> !person.cash().isEmpty();
            case WEALTH_IN_CASH -> person.cash().stream().anyMatch(rank -> rank >= person.wealth());
            case EMOTIONS -> person.conditions().stream().anyMatch(RollFacts::isEmotional);
            default -> false;
        };
    }

    private static boolean has(Standing person, String what) {
        return person.tokensOf(what) > 0
                || person.conditions().stream()
                        .anyMatch(held -> Words.same(held.name(), what) || Words.same(held.toString(), what))
                || person.liabilities().stream()
                        .anyMatch(held -> Words.same(held.withNote("").toString(), what))
                || person.edges().stream()
                        .anyMatch(edge ->
                                edge.is(EdgeKinds.TRAIT) && edge.subjects().contains(what));
    }
}
