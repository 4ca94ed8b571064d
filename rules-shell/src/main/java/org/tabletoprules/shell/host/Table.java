package org.tabletoprules.shell.host;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;

/**
 * All that a host keeps. Each change gives a new one, so a change that is refused or cannot be saved leaves no trace.
 *
 * @param drafts the characters being made, by the seats that will play them
 * @param automatic the seats that the game's policy plays
 */
record Table(Playthrough<?> playing, ImmutableMap<Seat, Playthrough<?>> drafts, ImmutableSet<Seat> automatic) {
    private static final int MOST_DRAFTS = 20;

    List<Seat> seats() {
        return ImmutableSet.<Seat>builder()
                .addAll(playing.game().seats())
                .addAll(drafts.keySet())
                .build()
                .asList();
    }

    /** A seat that is making a character sees only that. */
    Playthrough<?> seenBy(Seat seat) {
        return drafts.getOrDefault(seat, playing);
    }

    Table changing(Seat seat, UnaryOperator<Playthrough<?>> change) {
        Playthrough<?> changed = change.apply(seenBy(seat));
        if (!drafts.containsKey(seat)) {
            if (seat.isGameMaster()) {
                keepInvitedNames(changed);
            }
            return playing(changed);
        }
        return changed.game().isOver()
                ? withoutDraft(seat).playing(Newcomers.joined(playing, seat, changed.game()))
                : withDraft(seat, changed);
    }

    /** A clash must come to light now, to the game master. When its player joins, it could give a secret away. */
    private void keepInvitedNames(Playthrough<?> changed) {
        for (Seat invited : drafts.keySet()) {
            if (Newcomers.isTaken(changed.game(), invited.name())
                    && !Newcomers.isTaken(playing.game(), invited.name())) {
                throw new RulesException("a character called " + invited
                        + " is being made; use another name, or withdraw that invitation");
            }
        }
    }

    /** What the policy did in reply goes too, or it would at once be done again. */
    Table undoing(Seat seat) {
        return changing(seat, game -> {
            Playthrough<?> earlier = game.undo(seat);
            while (!drafts.containsKey(seat) && earlier.canUndo() && Autopilot.isDue(earlier, automatic)) {
                earlier = earlier.undo();
            }
            return earlier;
        });
    }

    Table inviting(String name) {
        Seat seat = Seat.of(name);
        if (Newcomers.isTaken(playing.game(), name)
                || drafts.keySet().stream().anyMatch(other -> Names.same(other.name(), name))) {
            throw new RulesException("the name " + seat + " is taken");
        }
        if (drafts.size() == MOST_DRAFTS) {
            throw new RulesException("at most " + MOST_DRAFTS + " characters can be made at once");
        }
        return withDraft(seat, Newcomers.draft(playing.game(), seat));
    }

    Table automating(Seat seat, boolean isAutomatic) {
        Set<Seat> seats = isAutomatic ? Sets.union(automatic, Set.of(seat)) : Sets.difference(automatic, Set.of(seat));
        return new Table(playing, drafts, ImmutableSet.copyOf(seats)).playing(playing);
    }

    private Table playing(Playthrough<?> next) {
        return new Table(Autopilot.playedOn(next, automatic), drafts, automatic);
    }

    private Table withDraft(Seat seat, Playthrough<?> draft) {
        return new Table(
                playing,
                ImmutableMap.<Seat, Playthrough<?>>builder()
                        .putAll(drafts)
                        .put(seat, draft)
                        .buildKeepingLast(),
                automatic);
    }

    Table withoutDraft(Seat seat) {
        Map<Seat, Playthrough<?>> others = Maps.filterKeys(drafts, other -> !other.equals(seat));
        return new Table(playing, ImmutableMap.copyOf(others), automatic);
    }
}
