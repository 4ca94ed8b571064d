package org.tabletoprules.strike.skill;

import org.immutables.value.Value;
import org.tabletoprules.core.CheckResult;

/** The result of a {@link SkillRoll}. */
@Value.Immutable
public abstract sealed class SkillResult implements CheckResult<SkillOutcome> permits ImmutableSkillResult {
    SkillResult() {}

    public static SkillResult of(SkillOutcome outcome, SkillScore score) {
        return ImmutableSkillResult.of(outcome, score);
    }

    @Override
    @Value.Parameter
    public abstract SkillOutcome outcome();

    @Value.Parameter
    public abstract SkillScore score();

    @Override
    public final int total() {
        return score().total();
    }

    @Override
    public final boolean isSuccess() {
        return outcome().isSuccess();
    }

    /** Whether the roller may learn the Skill. If the outcome has a Bonus, learning takes its place. */
    public final boolean mayLearn() {
        return score().mayLearn();
    }

    @Override
    public final String toString() {
        return outcome() + " (" + score() + ")";
    }
}
