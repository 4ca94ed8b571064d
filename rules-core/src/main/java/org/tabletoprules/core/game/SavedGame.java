package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.ImmutableTable;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/** A game in progress, as data: a state in which nothing was half resolved, and the inputs since. */
@Value.Immutable
public abstract sealed class SavedGame<G extends Game<G>> permits ImmutableSavedGame {
    SavedGame() {}

    public abstract G checkpoint();

    /** The number of inputs that the playthrough had before {@link #inputs}. */
    @Value.Default
    public int checkpointStep() {
        return 0;
    }

    /** If the playthrough began with something half resolved, what led there from the checkpoint. */
    public abstract ImmutableList<GameInput> inputsBeforeStart();

    public abstract ImmutableList<GameInput> inputs();

    /** The {@linkplain Playthrough#step steps} that were undone, whose buttons are stale. */
    @Value.NaturalOrder
    public abstract ImmutableSortedSet<Integer> undoneSteps();

    /** The step at which a choice opened, by its id, if that was before the checkpoint. */
    public abstract ImmutableMap<String, Integer> openSince();

    /** Where the dice stand after the last input, if the playthrough rolls its own. */
    public abstract Optional<RollerPosition> roller();

    /** By seat and trigger. */
    @Value.Default
    public ImmutableTable<Seat, String, TriggerHabit> habits() {
        return ImmutableTable.of();
    }

    /** What gives back the recent log and undo. */
    public abstract Optional<SavedHistory<G>> history();

    /** Opens the checkpoint and replays the inputs. If corrected rules refuse one, it and the rest are dropped. */
    public final ResumedGame<G> resume() {
        ResumedGame<G> resumed = resumeFrom(checkpoint());
        return resumed.dropped().isEmpty()
                ? resumed
                : checkpoint()
                        .underEarlierRules()
                        .map(this::resumeFrom)
                        .filter(whole -> whole.dropped().isEmpty())
                        .orElse(resumed);
    }

    private ResumedGame<G> resumeFrom(G checkpoint) {
        UndoneSteps undone = new UndoneSteps(undoneSteps());
        Moment<G> moment = startAt(checkpoint, undone);
        Playthrough<G> replay = new Playthrough<>(moment, undone, habits());
        ImmutableList<GameInput> all = ImmutableList.copyOf(Iterables.concat(inputsBeforeStart(), inputs()));
        Optional<Refusal> refusal = Optional.empty();
        int replayed = 0;
        for (GameInput saved : all) {
            Optional<Refusal> asSaved = moment.game.whyNot(saved);
            List<GameInput> inputs = asSaved.isEmpty() ? List.of(saved) : moment.game.migrated(saved);
            Moment<G> next = moment;
            for (GameInput input : inputs) {
                if (asSaved.isPresent() && next.game.whyNot(input).isPresent()) {
                    refusal = asSaved;
                    break;
                }
                next = replayed < inputsBeforeStart().size()
                        ? startAt(next.game.after(input), undone)
                        : replay.after(next, input, input instanceof RolledFaces && roller().isPresent());
            }
            if (refusal.isPresent()) {
                break;
            }
            moment = next;
            replayed++;
        }
        if (refusal.isEmpty() && history().isPresent()) {
            moment = history().get().leadingTo(moment, undone).orElse(moment);
        }
        // Buttons that were shown after a dropped input must not answer what happens in its place.
        UndoneSteps stale = undone.after(moment.step, undone.stepAt(checkpointStep() + inputs().size()));
        return new ResumedGame<>(
                new Playthrough<>(moment, stale, habits()).at(moment), all.subList(replayed, all.size()), refusal);
    }

    final Moment<G> startAt(G game, UndoneSteps undone) {
        return Moment.first(game, undone.stepAt(checkpointStep()), checkpointStep(), roller(), openSince());
    }

    @Value.Check
    void check() {
        if (!checkpoint().isCheckpoint()) {
            throw new RulesException("a save must start from a state in which nothing is half resolved");
        }
        if (checkpointStep() < 0) {
            throw new RulesException("a checkpoint's step cannot be negative, got " + checkpointStep());
        }
        undoneSteps().forEach(step -> Require.within("an undone step", step, 1, Integer.MAX_VALUE));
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
