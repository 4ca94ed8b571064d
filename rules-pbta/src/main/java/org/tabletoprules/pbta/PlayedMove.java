package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.text.Wording;

/** A command seen through to its end by {@link PbtaTable#play}. */
@Value.Immutable
public abstract sealed class PlayedMove permits ImmutablePlayedMove {
    PlayedMove() {}

    /** The table after it. */
    public abstract PbtaTable table();

    /** All that happened, in order, the game master's secrets too. */
    public abstract ImmutableList<GameEvent> events();

    /** The picks that no question offered. */
    public abstract ImmutableList<String> unusedPicks();

    /** The settled roll of the first rolled move that was started, if there was one. */
    public final Optional<PbtaEvents.MoveSettled> result() {
        List<PbtaEvents.MoveSettled> results = events(PbtaEvents.MoveSettled.class);
        return events(PbtaEvents.MoveStarted.class).stream()
                .flatMap(start -> results.stream()
                        .filter(end ->
                                end.actor().equals(start.actor()) && end.cause().equals(start.cause())))
                .findFirst();
    }

    /** Those of this type, in order. */
    public final <E extends GameEvent> ImmutableList<E> events(Class<E> type) {
        return events().stream().filter(type::isInstance).map(type::cast).collect(toImmutableList());
    }

    /** The text of every event, a line each. */
    public final String narration() {
        return events().stream().map(GameEvent::text).collect(joining("\n"));
    }

    @Override
    public final String toString() {
        String unused = unusedPicks().isEmpty() ? "" : "Never offered: " + String.join(", ", unusedPicks()) + "\n";
        return Wording.fitted(unused + narration());
    }
}
