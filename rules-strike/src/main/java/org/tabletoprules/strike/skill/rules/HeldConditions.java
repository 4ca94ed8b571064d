package org.tabletoprules.strike.skill.rules;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCondition.Severity;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.Vitality;

/** How one person's Conditions pile up and go. */
public final class HeldConditions {
    private static final int TIMES_TO_WORSEN = 3;

    /** Of a Condition that an edge imposes. It is never noted among the sheet's own. */
    private static final ConditionRemedy ENDING_ITS_CAUSE = ConditionRemedy.of("ending its cause");

    private HeldConditions() {}

    static StrikeCondition imposedEmotion(String name) {
        return StrikeConditions.ANGRY.renamed(name).withRemedy(ENDING_ITS_CAUSE);
    }

    public static boolean isImposed(StrikeCondition condition) {
        return condition.remedy().equals(ENDING_ITS_CAUSE);
    }

    static ImmutableMultiset<StrikeCondition> gaining(Multiset<StrikeCondition> before, StrikeCondition gained) {
        if (gained.severity() == Severity.POSITIVE) {
            return before.stream().anyMatch(other -> areSame(gained, other))
                    ? ImmutableMultiset.copyOf(before)
                    : ImmutableMultiset.<StrikeCondition>builder()
                            .addAll(before)
                            .add(gained)
                            .build();
        }
        Multiset<StrikeCondition> held = LinkedHashMultiset.create(before);
        held.removeIf(other -> other.severity() == Severity.POSITIVE);
        StrikeCondition same = held.stream()
                .filter(other -> areSame(gained, other))
                .findFirst()
                .orElse(gained);
        if (!held.contains(same) || !same.isMinor() || same.worsensTo().isPresent()) {
            held.add(same);
        }
        if (same.worsensTo().isPresent() && held.count(same) >= TIMES_TO_WORSEN) {
            held.setCount(same, 0);
            return gaining(held, same.worsensTo().get());
        }
        return ImmutableMultiset.copyOf(held);
    }

    /** Any three Minor Conditions make Exhausted, so each is counted. Lost Confidence stands apart. */
    static ImmutableMultiset<StrikeCondition> gainingInDelves(
            Multiset<StrikeCondition> before, StrikeCondition gained) {
        if (!tires(gained)) {
            return gaining(before, gained);
        }
        Multiset<StrikeCondition> held = LinkedHashMultiset.create(before);
        held.removeIf(other -> other.severity() == Severity.POSITIVE);
        held.add(gained);
        if (held.stream().filter(HeldConditions::tires).count() < TIMES_TO_WORSEN) {
            return ImmutableMultiset.copyOf(held);
        }
        held.removeIf(HeldConditions::tires);
        return gaining(held, StrikeConditions.EXHAUSTED);
    }

    private static boolean tires(StrikeCondition condition) {
        return isCurableMinor(condition)
                && !condition.remedy().equals(ConditionRemedy.SUCCESS)
                && !StrikeConditions.EXHAUSTED.standsFor(condition);
    }

    /** Not one that only its own remedy ends. */
    public static boolean isCurableMinor(StrikeCondition condition) {
        return condition.isMinor()
                && !isImposed(condition)
                && !condition.remedy().equals(ConditionRemedy.GETTING_IT)
                && !condition.remedy().equals(ConditionRemedy.POSSESSION)
                && !condition.remedy().equals(ConditionRemedy.LETTING_GO);
    }

    public static int majors(Standing person, Predicate<StrikeCondition> counts) {
        Stream<String> names = person.conditions().stream()
                .filter(condition -> condition.isMajor() && counts.test(condition))
                .map(condition -> Names.key(condition.name()));
        return (int) (person.follows(StrikeHouseRule.REPEATED_MAJORS_STACK) ? names : names.distinct()).count();
    }

    /** One wound of one kind, and no more. */
    static ImmutableMultiset<StrikeCondition> healingOne(Multiset<StrikeCondition> before, StrikeCondition wound) {
        Multiset<StrikeCondition> held = LinkedHashMultiset.create(before);
        before.stream().filter(wound::standsFor).findFirst().ifPresent(held::remove);
        return ImmutableMultiset.copyOf(held);
    }

    /** Each goes wholly, but for one that compounds, which goes one at a time. */
    static ImmutableMultiset<StrikeCondition> losing(
            Multiset<StrikeCondition> before, Predicate<StrikeCondition> lost) {
        Multiset<StrikeCondition> held = LinkedHashMultiset.create(before);
        before.elementSet().stream()
                .filter(lost)
                .forEach(condition -> held.remove(condition, compounds(condition) ? 1 : held.count(condition)));
        return ImmutableMultiset.copyOf(held);
    }

    /** Leaves out one that has already worsened: Winded adds nothing to Exhausted. */
    public static ImmutableList<StrikeCondition> minor(Multiset<StrikeCondition> held) {
        return held.elementSet().stream()
                .filter(StrikeCondition::isMinor)
                .filter(condition -> condition
                        .worsensTo()
                        .filter(StrikeCondition::isMinor)
                        .filter(held::contains)
                        .isEmpty())
                .collect(toImmutableList());
    }

    /** The Minor Condition that has to go before this one can. Only Angry waits, and for any other that the book calls a Condition. */
    static Optional<StrikeCondition> inTheWayOf(StrikeCondition ending, Multiset<StrikeCondition> held) {
        return held.stream()
                .filter(other -> StrikeConditions.ANGRY.standsFor(ending)
                        && other.isMinor()
                        && !other.remedy().equals(ConditionRemedy.GETTING_IT)
                        && !StrikeConditions.ANGRY.standsFor(other))
                .findFirst();
    }

    public static int tiersOfWealthLost(Multiset<StrikeCondition> held) {
        return held.elementSet().stream()
                .filter(condition -> condition.severity() == Severity.FINANCIAL)
                .mapToInt(condition -> compounds(condition) ? held.count(condition) : 1)
                .sum();
    }

    private static boolean compounds(StrikeCondition condition) {
        return condition.severity() == Severity.FINANCIAL
                && condition.worsensTo().isEmpty();
    }

    public static boolean isEmotional(StrikeCondition condition) {
        return condition.remedy().equals(ConditionRemedy.CALMING_DOWN)
                || condition.remedy().equals(ConditionRemedy.RESOLUTION)
                || isImposed(condition);
    }

    static boolean areSame(StrikeCondition one, StrikeCondition other) {
        return Names.same(one.name(), other.name())
                && Names.same(one.detail().orElse(""), other.detail().orElse(""));
    }

    /** Under Dangerous Delves, someone who went into a fight Injured and comes out Injured again is dead. */
    public static Standing afterFightInDelves(Standing before, Standing after) {
        return injuries(before) > 0 && injuries(after) > injuries(before) ? after.withVitality(Vitality.DEAD) : after;
    }

    private static long injuries(Standing person) {
        return person.conditions().stream()
                .filter(StrikeConditions.INJURED::standsFor)
                .count();
    }
}
