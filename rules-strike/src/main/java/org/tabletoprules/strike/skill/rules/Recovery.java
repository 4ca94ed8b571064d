package org.tabletoprules.strike.skill.rules;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multisets;
import java.util.List;
import java.util.function.Predicate;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;

/** How a person gets over Conditions by their remedies. */
public record Recovery(Standing patient) {
    /** Kept among the tokens of one who ignores every Condition until the scene ends. */
    static final String IGNORING_ALL = "ignoring conditions";

    public Standing by(ConditionRemedy remedy) {
        Standing recovered = asFarAsPossibleBy(remedy);
        if (recovered.equals(patient)) {
            costs().conditions().stream()
                    .filter(held -> remedy.servesAs(held.remedy()))
                    .forEach(this::checkMayEnd);
        }
        return recovered;
    }

    /** Angry goes last, and stays if another Minor Condition does. */
    public Standing asFarAsPossibleBy(ConditionRemedy remedy) {
        Predicate<StrikeCondition> ends = held -> remedy.servesAs(held.remedy()) && !healsAlone(held);
        Standing recovered = new Recovery(losingUnlessWaiting(ends))
                .losingUnlessWaiting(ends.and(StrikeConditions.ANGRY::standsFor));
        return costs().conditions().stream()
                .filter(held -> remedy.servesAs(held.remedy()) && healsAlone(held))
                .findFirst()
                .map(recovered::recoverFrom)
                .orElse(recovered);
    }

    private Standing losingUnlessWaiting(Predicate<StrikeCondition> lost) {
        return losing(lost.and(
                held -> HeldConditions.inTheWayOf(held, costs().inForce()).isEmpty()));
    }

    public Standing from(StrikeCondition condition) {
        Require.that(
                costs().inForce().stream().filter(HeldConditions::isImposed).noneMatch(condition::standsFor),
                condition + " lasts as long as its cause");
        Require.that(
                costs().conditions().stream().anyMatch(condition::standsFor), patient.name() + " is not " + condition);
        checkMayEnd(condition);
        return healsAlone(condition)
                ? costs().withConditions(HeldConditions.healingOne(costs().conditions(), condition))
                : costs().minus(condition);
    }

    /** Succeeding at a task ends Lost Confidence in its ability, unless that was ignored. */
    public Standing afterSuccessAt(SkillTask task) {
        return losing(
                held -> held.remedy().equals(ConditionRemedy.SUCCESS) && held.hinders(task) && !isSuspended(held));
    }

    public Standing losing(Predicate<StrikeCondition> lost) {
        return costs().withConditions(HeldConditions.losing(costs().conditions(), lost));
    }

    /** Rid of exactly this one, or of one copy where each heals or counts alone. */
    public Standing curing(StrikeCondition held) {
        return healsAlone(held) || (held.isMajor() && patient.follows(StrikeHouseRule.REPEATED_MAJORS_STACK))
                ? costs().withConditions(Multisets.difference(costs().conditions(), ImmutableMultiset.of(held)))
                : losing(held::equals);
    }

    public Standing suspending(Predicate<StrikeCondition> ignored) {
        return new Standing.Builder()
                .from(patient)
                .conditions(Iterables.filter(patient.conditions(), held -> !ignored.test(held)))
                .addAllSuspendedConditions(Iterables.filter(costs().inForce(), ignored::test))
                .build();
    }

    public Standing suspendingAll() {
        return Tokens.set(suspending(held -> held.severity() != StrikeCondition.Severity.POSITIVE), IGNORING_ALL, 1);
    }

    /** For one that was gained since the suspension began, and so is among those held. */
    public boolean isSuspended(StrikeCondition held) {
        return patient.suspendedConditions().contains(held) || ignoresAll();
    }

    public Standing withoutIgnored() {
        return losing(held -> isSuspended(held) && !HeldConditions.isImposed(held));
    }

    public boolean ignoresAll() {
        return Tokens.count(patient, IGNORING_ALL) > 0;
    }

    /** What was ignored comes back, and piles up with whatever has been gained since. */
    public Standing resuming() {
        Standing resumed = new Standing.Builder()
                .from(Tokens.set(patient, IGNORING_ALL, 0))
                .suspendedConditions(List.of())
                .build();
        for (StrikeCondition condition : patient.suspendedConditions()) {
            resumed = HeldConditions.isImposed(condition) ? resumed : new HeldCosts(resumed).plus(condition);
        }
        return resumed;
    }

    private HeldCosts costs() {
        return new HeldCosts(patient);
    }

    private boolean healsAlone(StrikeCondition condition) {
        return patient.follows(StrikeHouseRule.GRITTIER_INJURIES) && StrikeConditions.INJURED.standsFor(condition);
    }

    private void checkMayEnd(StrikeCondition condition) {
        HeldConditions.inTheWayOf(condition, costs().inForce()).ifPresent(first -> {
            throw new RulesException(patient.name() + " must recover from " + first + " before calming down");
        });
    }
}
