package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** Two teleports at once: one creature's own, and the one that it forces on another. */
public record Swap(int mover, int other, String cause) implements Frame {
    @Override
    public void run(Arena arena) {
        Fighter moved = arena.get(other);
        List<Square> corners = Space.swapped(arena, arena.get(mover), moved);
        if (corners.isEmpty()) {
            return;
        }
        arena.begin(Incident.of(other, mover, Tags.of(Gait.PLACE)).withSquare(moved.place.corner()));
        if (arena.areEnemies(arena.get(mover), moved)) {
            Walk.offerSafety(arena, moved, moved.place.at(corners.get(1)), Gait.PLACE, cause);
        }
        arena.then(new Exchange(mover, other, corners.get(0), corners.get(1)));
        arena.then(new Durations.Sweep());
    }

    record Exchange(int mover, int other, Square moverTo, Square otherTo) implements Frame {
        @Override
        public void run(Arena arena) {
            boolean isCancelled = arena.top().isCancelled();
            arena.close();
            if (isCancelled || !arena.get(other).isInFight()) {
                return;
            }
            Square start = arena.get(mover).place.corner();
            Square end = arena.get(other).place.corner();
            Incident own = Incident.of(mover, Scope.NOBODY, Tags.of(Gait.TELEPORT))
                    .withSquare(start)
                    .withAmount(arena.map.edges().distance(start, moverTo));
            Incident forced = Incident.of(other, mover, Tags.of(Gait.PLACE))
                    .withSquare(end)
                    .withAmount(arena.map.edges().distance(end, otherTo));
            ImmutableMap<Integer, Square> ahead = ImmutableMap.of(mover, moverTo, other, otherTo);
            arena.then(new StepInterrupts.Approach(own, ahead));
            arena.then(new StepInterrupts.Approach(forced, ahead));
            arena.then(new Land(own, forced, moverTo, otherTo));
        }
    }

    record Land(Incident own, Incident forced, Square moverTo, Square otherTo) implements Frame {
        @Override
        public void run(Arena arena) {
            int mover = own.actor();
            int other = forced.actor();
            if (!arena.get(mover).isInFight() || !arena.get(other).isInFight()) {
                return;
            }
            Square end = arena.get(other).place.corner();
            arena.edit(mover).moved += own.amount();
            Presence presence = arena.get(other).presence;
            arena.edit(other).presence = Presence.AWAY;
            Placing.placeNear(arena, mover, moverTo);
            arena.edit(other).presence = presence;
            Placing.placeNear(arena, other, otherTo);
            arena.then(new Arrive(own));
            arena.then(new Arrive(forced));
            // The mover's comes last, since what answers it may undo both.
            Triggers.announce(arena, Cues.MOVED, forced);
            Triggers.announce(arena, Cues.MOVED, own);
            arena.then(new Dragging.Start(mover, other, end, true));
        }
    }

    record Arrive(Incident move) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.begin(move);
            Features.removeIf(arena, move.actor(), HeldFeature::isGrab);
            Triggers.fire(arena, Cues.ENTERED);
            arena.then(new Frame.Close());
        }
    }
}
