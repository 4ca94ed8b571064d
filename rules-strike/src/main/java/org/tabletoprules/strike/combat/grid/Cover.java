package org.tabletoprules.strike.combat.grid;

import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;

/** What terrain does to a shot: Intervening Cover, and the cover that a creature takes by standing beside it. */
public final class Cover {
    private Cover() {}

    /** The best line past the walls between any squares of the two. */
    public static Sightline intervening(Grid map, Footprint from, Footprint to) {
        if (from.size() == 1 && to.size() == 1) {
            return map.walls().line(from.corner(), to.corner());
        }
        Sightline best = Sightline.BLOCKED;
        for (Square eye : from.squares()) {
            for (Square mark : to.squares()) {
                best = map.contains(eye) && map.contains(mark)
                        ? best.orBetter(map.walls().line(eye, mark))
                        : best;
            }
        }
        return best;
    }

    /** Both kinds, for a ranged attack on someone standing. */
    public static Sightline ofTerrain(Grid map, Footprint from, Footprint to) {
        return from.size() > 1 || to.size() > 1
                ? workedOut(map, from, to)
                : map.shot(map.indexOf(from.column(), from.row()), map.indexOf(to.column(), to.row()));
    }

    static Sightline workedOut(Grid map, Footprint from, Footprint to) {
        return intervening(map, from, to).orWorse(taken(map, from, to, Terrain.LOW_COVER));
    }

    /** Taking cover is free, so everyone does. {@code low} is what Low Cover counts as. */
    public static Sightline taken(Grid map, Footprint from, Footprint to, Terrain low) {
        if (from.distanceTo(to) <= 1) {
            return Sightline.CLEAR;
        }
        int across = to.sideAcross(from);
        int down = to.sideDown(from);
        Terrain beside = across == 0 ? Terrain.OPEN : along(map, to, across, 0, low);
        Terrain before = down == 0 ? Terrain.OPEN : along(map, to, 0, down, low);
        Terrain corner = across == 0 || down == 0 || to.size() > 1 ? Terrain.OPEN : along(map, to, across, down, low);
        Square eye = from.nearestTo(to);
        Square mark = map.edges().seenFrom(eye, to.nearestTo(from));
        int columns = Math.abs(eye.column() - mark.column());
        int rows = Math.abs(eye.row() - mark.row());
        boolean isBesideFull = beside == Terrain.FULL_COVER;
        boolean isBeforeFull = before == Terrain.FULL_COVER;
        if ((isBesideFull && rows == 0)
                || (isBeforeFull && columns == 0)
                || (corner == Terrain.FULL_COVER
                        && (columns == rows || (isBesideFull && columns > rows) || (isBeforeFull && rows > columns)))) {
            // A large attacker may have a square that is clear of the sheltered line.
            return from.size() == 1
                    ? Sightline.BLOCKED
                    : from.squares().stream()
                            .map(square -> taken(map, map.place(square, 1), to, low))
                            .reduce(Sightline.BLOCKED, Sightline::orBetter);
        }
        return isCover(beside) || isCover(before) || isCover(corner) ? Sightline.COVER : Sightline.CLEAR;
    }

    public static boolean isBeside(Grid map, Footprint place) {
        for (int way = 0; way < 9; way++) {
            int across = way % 3 - 1;
            int down = way / 3 - 1;
            if (way != 4
                    && (place.size() == 1 || across == 0 || down == 0)
                    && isCover(along(map, place, across, down, Terrain.LOW_COVER))) {
                return true;
            }
        }
        return false;
    }

    /** The least cover along one whole side of a creature, or at a corner. */
    private static Terrain along(Grid map, Footprint place, int across, int down, Terrain low) {
        Terrain least = Terrain.FULL_COVER;
        for (int step = 0; step < place.size(); step++) {
            Terrain terrain = map.at(place.square(
                    across < 0 ? -1 : across > 0 ? place.size() : step,
                    down < 0 ? -1 : down > 0 ? place.size() : step));
            Terrain counted = terrain == Terrain.LOW_COVER ? low : terrain;
            if (!isCover(counted)) {
                return Terrain.OPEN;
            }
            least = counted == Terrain.LOW_COVER ? counted : least;
        }
        return least;
    }

    private static boolean isCover(Terrain terrain) {
        return terrain == Terrain.LOW_COVER || terrain == Terrain.FULL_COVER;
    }
}
