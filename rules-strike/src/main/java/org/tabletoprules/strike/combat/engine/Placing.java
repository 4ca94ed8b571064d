package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.MoveCosts;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;

/** Puts a creature on a square, or as near as there is room. */
public final class Placing {
    private Placing() {}

    /** Finds room for a creature that has grown, over the square where it stood if it can. */
    static void spread(Arena arena, int index) {
        Fighter creature = arena.get(index);
        Space.covering(arena.map, creature.place.corner(), creature.size())
                .filter(place -> creature.isInFight() && Space.fits(arena, creature, place))
                .findFirst()
                .ifPresentOrElse(place -> put(arena, creature, place.corner()), () -> settle(arena, index));
    }

    /** Moves a creature that stands where it may not to the nearest square where it may. With none, it is gone. */
    public static void settle(Arena arena, int index) {
        Fighter creature = arena.get(index);
        if (creature.isInFight() && !Space.fits(arena, creature, creature.place)) {
            placeNear(arena, index, creature.place.corner());
        }
    }

    /** As {@link #settle}, and clear of zones that bar it. A master has picked the square of one that serves it. */
    static void arrive(Arena arena, int index) {
        if (arena.get(index).master == Scope.NOBODY) {
            placeNear(arena, index, arena.get(index).place.corner());
        } else {
            settle(arena, index);
        }
    }

    /** Clear of zones that bar it, unless there is no other room. */
    public static void placeNear(Arena arena, int index, Square wanted) {
        Fighter creature = arena.get(index);
        // A zone of the map does not know one who is still in a room apart.
        Fighter ghost = new Fighter(creature);
        Square clear = Space.nearest(arena, wanted, square -> {
            ghost.place = arena.map.place(square, creature.size());
            return Space.fits(arena, creature, ghost.place) && !MoveCosts.isBarred(arena, ghost, ghost.place);
        });
        placeDespiteZones(arena, index, clear == null ? wanted : clear);
    }

    static void placeDespiteZones(Arena arena, int index, Square wanted) {
        Fighter creature = arena.get(index);
        Square free = Space.nearest(
                arena, wanted, square -> Space.fits(arena, creature, arena.map.place(square, creature.size())));
        if (free != null) {
            put(arena, creature, free);
        } else if (!shoveAside(arena, creature, wanted)) {
            Roster.leave(arena, index, Presence.GONE, "no-room");
        }
    }

    /** A Titan makes room among smaller creatures, or else a crowd would win the fight by standing about. */
    private static boolean shoveAside(Arena arena, Fighter titan, Square wanted) {
        Square open = titan.sheet.rank() != CombatRank.TITAN
                ? null
                : Space.nearest(
                        arena, wanted, square -> isOpenToShoving(arena, titan, arena.map.place(square, titan.size())));
        if (open == null) {
            return false;
        }
        put(arena, titan, open);
        for (Fighter other : List.copyOf(arena.creatures)) {
            if (other.place.distanceTo(arena.map.place(open, titan.size())) == 0 && other.index != titan.index) {
                settle(arena, other.index);
            }
        }
        return true;
    }

    private static boolean isOpenToShoving(Arena arena, Fighter titan, Footprint place) {
        return Space.isOpen(arena.map, place)
                && arena.creatures.stream()
                        .filter(other -> other.isInFight() && other.index != titan.index)
                        .noneMatch(other -> other.size() >= titan.size() && other.place.distanceTo(place) == 0);
    }

    private static void put(Arena arena, Fighter creature, Square square) {
        if (!square.equals(creature.place.corner())) {
            arena.edit(creature.index).place = arena.map.place(square, creature.size());
            arena.tell(
                    FightEvents.Moved.class,
                    () -> new FightEvents.Moved(
                            creature.name(),
                            Gait.PLACE,
                            ImmutableList.of(creature.place.corner(), square),
                            "",
                            Secrets.isSecret(arena, creature)));
        }
    }
}
