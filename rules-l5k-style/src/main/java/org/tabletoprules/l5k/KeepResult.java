package org.tabletoprules.l5k;

import org.immutables.value.Value;
import org.tabletoprules.core.CheckResult;

/** The result of a {@link KeepRoll}. */
@Value.Immutable
public abstract sealed class KeepResult implements CheckResult<KeepOutcome> permits ImmutableKeepResult {
    KeepResult() {}

    /** For reading a result from storage. */
    public static KeepResult of(int total, KeepOutcome outcome, boolean isFumble) {
        return ImmutableKeepResult.of(total, outcome, isFumble);
    }

    @Override
    @Value.Parameter
    public abstract int total();

    @Override
    @Value.Parameter
    public abstract KeepOutcome outcome();

    /** Whether the dice fumbled, even if the {@link FumbleRule} lets the total stand. */
    @Value.Parameter
    public abstract boolean isFumble();

    @Override
    public final boolean isSuccess() {
        return outcome() == KeepOutcome.SUCCESS;
    }

    @Override
    public final String toString() {
        return outcome() + " (" + total() + (isFumble() && outcome() != KeepOutcome.FUMBLE ? ", fumbled)" : ")");
    }
}
