package org.tabletoprules.strike.chase;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.text.Words;

/** All that a chase carries into a round, which a save holds beside its vehicles and rules.
 * {@link Chase#progress} gives it and {@link Chase#ofCheckpoint} takes it back. */
@Value.Immutable
public abstract sealed class ChaseProgress permits ImmutableChaseProgress {
    ChaseProgress() {}

    public abstract ChaseRange range();

    /** See {@link Chase#countedRound}. */
    @Value.Default
    public int countedRound() {
        return 1;
    }

    /** As the sides have set it, whatever an obstacle makes it for now. */
    @Value.Default
    public int dangerLevel() {
        return 0;
    }

    /** The Flees made towards a haven. */
    @Value.Default
    public int flees() {
        return 0;
    }

    /** What is left of {@link ChaseObstacle#dangerousRounds}. */
    @Value.Default
    public int dangerousRounds() {
        return 0;
    }

    /** What is left of {@link ChaseObstacle#narrowRounds}. */
    @Value.Default
    public int narrowRounds() {
        return 0;
    }

    @Value.Default
    public boolean runnersHaveAdvantage() {
        return false;
    }

    @Value.Default
    public boolean chasersHaveAdvantage() {
        return false;
    }

    /** The names of the riders who were shot, and of the drivers whom a split left behind. */
    public abstract ImmutableList<String> ridersOut();

    /** At high speed, what the Runners chose for this round during the last. It is a secret. */
    public abstract Optional<ChaseAction> plannedAction();

    /** At high speed, by driver, what the Chasers chose for this round: an action's id, or {@code peek}. They are secrets. */
    public abstract ImmutableMap<String, String> plannedPredictions();

    @Override
    public final String toString() {
        return Wording.fitted(range() + ", round " + countedRound() + ", Danger Level " + dangerLevel()
                + (ridersOut().isEmpty() ? "" : ", without " + Words.list(ridersOut())));
    }

    /** For reading a checkpoint from storage. */
    public static final class Builder extends ImmutableChaseProgress.Builder {
        public Builder() {}
    }
}
