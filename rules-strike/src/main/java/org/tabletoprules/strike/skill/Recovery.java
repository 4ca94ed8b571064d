package org.tabletoprules.strike.skill;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tabletoprules.core.RulesException;

/** How a person gets over Conditions by their remedies. */
record Recovery(Standing patient) {
    Standing by(ConditionRemedy remedy) {
        checkMayUse(remedy);
        Standing recovered = losing(held -> remedy.servesAs(held.remedy()) && !healsAlone(held));
        return patient.conditions().stream()
                .filter(held -> remedy.servesAs(held.remedy()) && healsAlone(held))
                .findFirst()
                .map(recovered::recoverFrom)
                .orElse(recovered);
    }

    Standing from(StrikeCondition condition) {
        if (!patient.has(condition)) {
            throw new RulesException(patient.name() + " is not " + condition);
        }
        checkMayUse(condition.remedy());
        return healsAlone(condition)
                ? patient.changed()
                        .conditions(HeldConditions.healingOne(patient.conditions(), condition))
                        .build()
                : patient.without(condition);
    }

    /** Succeeding at a task ends Lost Confidence in its ability. */
    Standing afterSuccessAt(SkillTask task) {
        return losing(held -> held.remedy().equals(ConditionRemedy.SUCCESS) && held.hinders(task));
    }

    Standing losing(Predicate<StrikeCondition> lost) {
        return patient.changed()
                .conditions(HeldConditions.losing(patient.conditions(), lost))
                .build();
    }

    Standing suspending(Predicate<StrikeCondition> ignored) {
        return patient.changed()
                .conditions(Iterables.filter(patient.conditions(), held -> !ignored.test(held)))
                .addAllSuspendedConditions(Iterables.filter(patient.conditions(), ignored::test))
                .build();
    }

    /** What was ignored comes back, and piles up with whatever has been gained since. */
    Standing resuming() {
        Standing resumed = patient.changed().suspendedConditions(List.of()).build();
        for (StrikeCondition condition : patient.suspendedConditions()) {
            resumed = resumed.gain(condition);
        }
        return resumed;
    }

    private boolean healsAlone(StrikeCondition condition) {
        return patient.follows(StrikeHouseRule.GRITTIER_INJURIES) && StrikeConditions.INJURED.standsFor(condition);
    }

    private void checkMayUse(ConditionRemedy remedy) {
        Optional<StrikeCondition> first = HeldConditions.inTheWayOfCalm(patient.conditions());
        if (remedy.equals(ConditionRemedy.CALMING_DOWN) && first.isPresent()) {
            throw new RulesException(patient.name() + " must recover from " + first.get() + " before calming down");
        }
    }
}
