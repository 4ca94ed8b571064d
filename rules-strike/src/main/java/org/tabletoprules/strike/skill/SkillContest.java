package org.tabletoprules.strike.skill;

import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.engine.ContestScene;
import org.tabletoprules.strike.skill.engine.Scene;

/**
 * An Opposed Roll in full: Action Points, the loser's pick, yielding a tie, and learning. Its ending is the {@link
 * OpposedOutcome} of the first side, unless it is foreseen and abandoned.
 *
 * <pre>
 * SkillContest.between(SkillAttempt.of(naz, "Chess"), SkillAttempt.of(lila, "Chess")).roll()
 * </pre>
 */
@Value.Immutable
public abstract sealed class SkillContest extends SkillScene permits ImmutableSkillContest {
    SkillContest() {}

    /** The ending is told from the first side. Refused for a Linked Roll, or one with low stakes. */
    public static SkillContest between(SkillAttempt first, SkillAttempt second) {
        return ImmutableSkillContest.builder().first(first).second(second).build();
    }

    /** The side whose dice are drawn first. */
    public abstract SkillAttempt first();

    /** Its opponent. */
    public abstract SkillAttempt second();

    /** What the loser pays, unless they pick to pay less. */
    public abstract Optional<StrikeCost> stake();

    /** With this {@link #stake}. */
    public final SkillContest forStake(StrikeCost stake) {
        return ImmutableSkillContest.builder().from(this).stake(stake).build();
    }

    @Override
    @Value.Lazy
    Scene rules() {
        return new ContestScene(List.of(first().side(), second().side()), stake());
    }

    @Value.Check
    void check() {
        first().roller().tables().marginsAgainst(second().roller().tables());
        Require.that(first().link().isEmpty() && second().link().isEmpty(), "a Linked Roll is never an Opposed Roll");
        Require.that(!first().isLowStakes() && !second().isLowStakes(), "low stakes are for a roll with no opponent");
    }

    @Override
    public final String toString() {
        return Wording.fitted(first() + "; opposed: " + second()
                + stake().map(stake -> "; at stake: " + stake).orElse(""));
    }
}
