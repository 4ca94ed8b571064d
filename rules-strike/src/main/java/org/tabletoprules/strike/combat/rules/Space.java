package org.tabletoprules.strike.combat.rules;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Seclusion;

/** Where a creature can stand. */
public final class Space {
    private Space() {}

    public static boolean fits(Arena arena, Fighter creature, Footprint place) {
        return isOpen(arena.map, place) && blocker(arena, creature, place) == null;
    }

    public static boolean isOpen(Grid map, Footprint place) {
        for (Square square : place.squares()) {
            if (!map.contains(square) || map.at(square) == Terrain.FULL_COVER) {
                return false;
            }
        }
        return true;
    }

    public static @Nullable Fighter blocker(Arena arena, Fighter creature, Footprint place) {
        return blocker(arena, creature, place, other -> true);
    }

    private static @Nullable Fighter blocker(
            Arena arena, Fighter creature, Footprint place, Predicate<Fighter> counts) {
        for (Fighter other : arena.creatures) {
            if (other.isInFight()
                    && other.index != creature.index
                    && other.place.distanceTo(place) == 0
                    && counts.test(other)
                    && !mayShare(arena, creature, other)) {
                return other;
            }
        }
        return null;
    }

    static boolean mayShare(Arena arena, Fighter one, Fighter other) {
        return mayShare(arena, one, other, Incident.NONE);
    }

    static boolean mayShare(Arena arena, Fighter one, Fighter other, Incident move) {
        return shares(arena, one, other, move) || shares(arena, other, one, move);
    }

    /** A creature that shares squares does so with other creatures, not with a wall. */
    private static boolean shares(Arena arena, Fighter sharer, Fighter other, Incident move) {
        return arena.is(sharer, CombatStats.SHARES_SQUARES, move) && (sharer.isObject() || !other.isObject());
    }

    /** Whether a newcomer of this size could stand there, as far as the chooser knows. */
    public static boolean isVacant(Arena arena, Fighter chooser, Footprint place) {
        for (Fighter other : arena.creatures) {
            if (other.isInFight()
                    && other.place.distanceTo(place) == 0
                    && !other.isBodiless()
                    && Sight.knows(arena, chooser, other)) {
                return false;
            }
        }
        return isOpen(arena.map, place);
    }

    /** The places of this size that cover a square, starting with the one that has it at the top left. */
    public static Stream<Footprint> covering(Grid map, Square square, int size) {
        return IntStream.range(0, size * size)
                .mapToObj(index -> map.place(map.edges().step(square, -(index % size), -(index / size)), size));
    }

    public static @Nullable Square nearest(Arena arena, Square wanted, Predicate<Square> suits) {
        for (int distance = 0; distance <= Math.max(arena.map.width(), arena.map.height()); distance++) {
            Square best = null;
            for (Square square : arena.map.around(arena.map.place(wanted, 1), distance)) {
                if (arena.map.edges().distance(square, wanted) == distance
                        && !Seclusion.parts(arena, arena.map.place(wanted, 1), arena.map.place(square, 1))
                        && suits.test(square)
                        && (best == null || steps(arena, square, wanted) < steps(arena, best, wanted))) {
                    best = square;
                }
            }
            if (best != null) {
                return best;
            }
        }
        return null;
    }

    /** The corners that two creatures take if they swap, each on a square of the other's. Empty if the first knows of no room. */
    public static List<Square> swapped(Arena arena, Fighter one, Fighter other) {
        for (Footprint first : placesOver(arena, one, one, other)) {
            for (Footprint second : placesOver(arena, one, other, one)) {
                if (first.distanceTo(second) > 0 || mayShare(arena, one, other)) {
                    return List.of(first.corner(), second.corner());
                }
            }
        }
        return List.of();
    }

    private static List<Footprint> placesOver(Arena arena, Fighter chooser, Fighter mover, Fighter leaver) {
        Predicate<Fighter> counts = other -> other.index != leaver.index && Sight.knows(arena, chooser, other);
        return arena.map.around(leaver.place, mover.size() - 1).stream()
                .sorted(Comparator.comparingInt(corner -> arena.map.edges().distance(leaver.place.corner(), corner)))
                .map(corner -> arena.map.place(corner, mover.size()))
                .filter(place -> place.distanceTo(leaver.place) == 0
                        && isOpen(arena.map, place)
                        && !MoveCosts.isBarred(arena, mover, place)
                        && blocker(arena, mover, place, counts) == null)
                .toList();
    }

    private static int steps(Arena arena, Square from, Square to) {
        return arena.map.contains(to) ? arena.map.walls().steps(from, to) : 0;
    }
}
