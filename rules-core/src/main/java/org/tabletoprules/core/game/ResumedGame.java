package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;

/** A save opened again. */
public final class ResumedGame<G extends Game<G>> {
    private final Playthrough<G> playthrough;
    private final ImmutableList<GameInput> dropped;
    private final Optional<Refusal> reason;

    ResumedGame(Playthrough<G> playthrough, ImmutableList<GameInput> dropped, Optional<Refusal> reason) {
        this.playthrough = playthrough;
        this.dropped = dropped;
        this.reason = reason;
    }

    public Playthrough<G> playthrough() {
        return playthrough;
    }

    /** The saved inputs that no longer fit the rules. */
    public ImmutableList<GameInput> dropped() {
        return dropped;
    }

    /** Why the first dropped input does not fit. */
    public Optional<Refusal> reason() {
        return reason;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResumedGame<?> that
                && playthrough.equals(that.playthrough)
                && dropped.equals(that.dropped)
                && reason.equals(that.reason);
    }

    @Override
    public int hashCode() {
        return Objects.hash(playthrough, dropped);
    }

    @Override
    public String toString() {
        return Wording.fitted(reason.map(why -> "Dropped " + dropped.size() + " of the saved inputs: " + why + "\n")
                        .orElse("")
                + playthrough);
    }
}
