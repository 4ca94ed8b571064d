package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableTable;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/** A game in progress, as data: a state in which nothing was half resolved, and the inputs since. */
@Value.Immutable
public abstract sealed class SavedGame<G extends Game<G>> permits ImmutableSavedGame {
    SavedGame() {}

    public abstract G checkpoint();

    /** The {@link Playthrough#step} of the checkpoint. */
    @Value.Default
    public int checkpointStep() {
        return 0;
    }

    public abstract ImmutableList<GameInput> inputs();

    /** Where the dice stand after the last input, if the playthrough rolls its own. */
    public abstract Optional<RollerPosition> roller();

    /** By seat and trigger. */
    @Value.Default
    public ImmutableTable<Seat, String, TriggerHabit> habits() {
        return ImmutableTable.of();
    }

    /** Opens the checkpoint and replays the inputs. If corrected rules refuse one, it and the rest are dropped. */
    public final ResumedGame<G> resume() {
        Moment<G> moment = new Moment<>(checkpoint(), checkpointStep(), roller(), null);
        Optional<Refusal> refusal = Optional.empty();
        int replayed = 0;
        for (GameInput input : inputs()) {
            refusal = moment.game.whyNot(input);
            if (refusal.isPresent()) {
                break;
            }
            moment = moment.after(input, input instanceof RolledFaces && roller().isPresent());
            replayed++;
        }
        return new ResumedGame<>(
                new Playthrough<>(moment, habits()).at(moment), inputs().subList(replayed, inputs().size()), refusal);
    }

    @Value.Check
    void check() {
        if (!checkpoint().isCheckpoint()) {
            throw new RulesException("a save must start from a state in which nothing is half resolved");
        }
        if (checkpointStep() < 0) {
            throw new RulesException("a checkpoint's step cannot be negative, got " + checkpointStep());
        }
    }

    @Override
    public final String toString() {
        return Wording.fitted(
                "A save of step " + checkpointStep() + " and " + inputs().size() + " inputs since:\n" + checkpoint());
    }

    /** For reading a save from storage. {@link Playthrough#save} makes one from play. */
    public static final class Builder<G extends Game<G>> extends ImmutableSavedGame.Builder<G> {
        public Builder() {}
    }
}
