package org.tabletoprules.strike.skill;

import org.immutables.value.Value;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Score;

/**
 * An Opposed Roll, seen from its first side, whose dice are drawn first. The side with the lower tier has Disadvantage;
 * give a generalist who faces a specialist as Unskilled.
 */
@Value.Immutable
public abstract sealed class OpposedRoll extends Check<OpposedOutcome, OpposedResult> permits ImmutableOpposedRoll {
    private record Sides(SkillScore first, SkillScore second) {}

    OpposedRoll() {}

    /** Its outcomes and its chance are the first side's. The side with the lower tier has Disadvantage. */
    public static OpposedRoll between(SkillRoll first, SkillRoll second) {
        return ImmutableOpposedRoll.of(first, second);
    }

    @Value.Parameter
    public abstract SkillRoll first();

    @Value.Parameter
    public abstract SkillRoll second();

    @Override
    @Value.Lazy
    protected Check<OpposedOutcome, OpposedResult> definition() {
        Roll<Score<Sides>> margin = first().facing(second())
                .score()
                .labelled("first")
                .combine(
                        second().facing(first()).score().labelled("second"),
                        (first, second) -> new Score<>(first.total() - second.total(), new Sides(first, second)));
        return Check.of(
                margin,
                first().tables().marginsAgainst(second().tables()),
                (score, outcome) -> ImmutableOpposedResult.of(outcome, score.detail().first, score.detail().second));
    }

    @Override
    public final String toString() {
        return first() + " against " + second();
    }
}
