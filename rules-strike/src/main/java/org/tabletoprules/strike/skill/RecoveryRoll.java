package org.tabletoprules.strike.skill;

import com.google.common.collect.Multisets;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.rules.HeldCosts;

/**
 * Getting over a Major Condition without treatment, or by backing down. The Condition goes either way, and takes
 * nothing off this roll. There is no Cost or Bonus, and a Twist leaves a Complication.
 *
 * <pre>
 * RecoveryRoll.of(zenobia, StrikeConditions.TERRIFIED, "Paranoia").played().roll()
 * </pre>
 */
@Value.Immutable
public abstract sealed class RecoveryRoll permits ImmutableRecoveryRoll {
    RecoveryRoll() {}

    /** Refused unless the patient has this Major Condition. */
    public static RecoveryRoll of(Standing patient, StrikeCondition condition, String complicationOnTwist) {
        Require.that(
                condition.isMajor()
                        && new HeldCosts(patient).conditions().stream().anyMatch(condition::standsFor),
                patient.name() + " has no Major Condition " + condition + " to recover from");
        return ImmutableRecoveryRoll.builder()
                .patient(patient)
                .condition(condition)
                .complication(Names.checked("a Complication", complicationOnTwist))
                .task(SkillTask.of(condition.remedy().equals(ConditionRemedy.RESOLUTION) ? "Steel" : "Health"))
                .build();
    }

    /** As they stand before the roll. */
    public abstract Standing patient();

    /** The one that goes. */
    public abstract StrikeCondition condition();

    /** What a Twist leaves. */
    public abstract String complication();

    /** Steel for a Condition of the mind and Health for any other, unless it is changed. */
    public abstract SkillTask task();

    /** What a Twist on a wound also leaves under {@link StrikeHouseRule#GRITTIER_INJURIES}. */
    @Value.Default
    public LastingWound lastingWound() {
        return LastingWound.SLOWED;
    }

    /** Rolled for this task. */
    public abstract RecoveryRoll withTask(SkillTask task);

    /** With this {@link #lastingWound}. */
    public abstract RecoveryRoll withLastingWound(LastingWound wound);

    /** With nothing spent. With two dice, 7 to 9 is a Success here, since its Cost is dropped. */
    public final Roll<StandingResult> played() {
        return attempt().played().map(this::after);
    }

    /** The Skill Roll, for making its choices. Give the finished play to {@link #after}. */
    public final SkillAttempt attempt() {
        return SkillAttempt.of(patient().recoverFrom(condition()), task()).withLowStakes();
    }

    /** How a finished {@link #attempt} leaves the patient. One who foresaw and abandoned it keeps the Condition. */
    public final StandingResult after(SkillPlay play) {
        Require.that(play.isOver(), "the roll to recover is not over");
        Standing healed = play.standingOf(patient().name());
        if (play.ending().equals(Optional.of("abandoned"))) {
            Standing rid = patient().recoverFrom(condition());
            return new StandingResult(
                    false,
                    healed.changed()
                            .addAllConditions(Multisets.difference(patient().conditions(), rid.conditions()))
                            .addAllSuspendedConditions(
                                    Multisets.difference(patient().suspendedConditions(), rid.suspendedConditions()))
                            .build());
        }
        return new StandingResult(play.isSuccess(), play.isSuccess() ? healed : scarred(healed));
    }

    private Standing scarred(Standing healed) {
        return healed.follows(StrikeHouseRule.GRITTIER_INJURIES) && StrikeConditions.INJURED.standsFor(condition())
                ? healed.changed().addLastingWounds(lastingWound()).build().withComplication(complication())
                : healed.withComplication(complication());
    }

    @Override
    public final String toString() {
        return Wording.fitted(patient().name() + " rolls " + task() + " to recover from " + condition());
    }
}
