package org.tabletoprules.strike.skill;

import org.immutables.value.Value;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.CheckResult;
import org.tabletoprules.strike.skill.rules.SkillDice;

/**
 * A Skill Roll by the 2d6 variant: two dice, and 2 more for each tier above Unskilled. Only a sure Success, 10 or more,
 * counts for {@link #chance}. Helpers roll in the same way.
 */
@Value.Immutable
public abstract sealed class TwoDiceRoll extends Check<TwoDiceOutcome, CheckResult<TwoDiceOutcome>>
        permits ImmutableTwoDiceRoll {
    TwoDiceRoll() {}

    /** With the tier, edges, Conditions and helpers of this roll. */
    public static TwoDiceRoll of(SkillRoll roll) {
        return ImmutableTwoDiceRoll.of(roll);
    }

    /** The tier, edges, Conditions and helpers. */
    @Value.Parameter
    public abstract SkillRoll dice();

    @Override
    @Value.Lazy
    protected Check<TwoDiceOutcome, CheckResult<TwoDiceOutcome>> definition() {
        return Check.of(SkillDice.TWO.score(dice()).mapToInt(SkillScore::total), SkillDice.TABLE_FOR_TWO);
    }

    @Override
    public final String toString() {
        return "2d6, " + dice();
    }
}
