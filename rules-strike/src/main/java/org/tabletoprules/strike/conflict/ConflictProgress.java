package org.tabletoprules.strike.conflict;

import org.immutables.value.Value;
import org.tabletoprules.core.text.Wording;

/** All that a conflict carries into a round, which a save holds beside the sides as they started.
 * {@link TeamConflict#progress} gives it and {@link TeamConflict#ofCheckpoint} takes it back. To show a side, use {@link ConflictStatus}. */
@Value.Immutable
public abstract sealed class ConflictProgress permits ImmutableConflictProgress {
    ConflictProgress() {}

    /** The round about to open, from 1. Any preparations are done. */
    public abstract int round();

    public abstract ConflictSideProgress players();

    public abstract ConflictSideProgress opposition();

    @Override
    public final String toString() {
        return Wording.fitted("Round " + round() + ": " + players() + "; opposition " + opposition());
    }

    /** For reading a checkpoint from storage. */
    public static final class Builder extends ImmutableConflictProgress.Builder {
        public Builder() {}
    }
}
