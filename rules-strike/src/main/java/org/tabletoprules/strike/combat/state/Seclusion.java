package org.tabletoprules.strike.combat.state;

import com.google.common.collect.Iterables;
import java.util.Optional;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Footprint;

/**
 * A fight apart, in an empty room of 10 by 10 squares. The room is drawn beneath the map for as long as it is in use,
 * and nothing selects a creature or moves across its wall.
 */
public final class Seclusion {
    public static final int SIDE = 10;
    public static final int ROWS_PER_ROOM = SIDE + 1;

    /** The feature of one who is apart notes the map's own size as its width times this, plus its height. */
    public static final int PER_COLUMN = 100;

    public static final CombatStat APART = CombatStat.of("apart", "is in a room apart", 0);

    private Seclusion() {}

    /** Whether a room's wall lies between two creatures. */
    public static boolean parts(Arena arena, Fighter one, Fighter other) {
        return parts(arena, one.place, other.place);
    }

    /** Whether a creature is beyond the wall for an effect. A zone works in its own room, wherever its maker has gone. */
    public static boolean parts(Arena arena, Scope scope, Fighter creature) {
        if (!isInUse(arena)) {
            return false;
        }
        int row = arena.zones.stream()
                .filter(zone -> zone.held().equals(scope.held()))
                .flatMap(zone -> zone.held().square().stream())
                .findFirst()
                .map(Square::row)
                .orElse(arena.get(scope.self()).place.row());
        return roomAt(arena, row) != roomAt(arena, creature.place.row());
    }

    public static boolean parts(Arena arena, Footprint one, Footprint other) {
        return isInUse(arena) && roomAt(arena, one.row()) != roomAt(arena, other.row());
    }

    /** Every selection asks this, and the mask alone lets through the stats that share a bit with this one. */
    public static boolean isInUse(Arena arena) {
        return arena.anyoneMayHave(APART)
                && arena.map.height() > ROWS_PER_ROOM
                && Iterables.any(arena.creatures, creature -> creature.profile.modifies(APART));
    }

    public static Optional<HeldFeature> stayOf(Fighter creature) {
        return creature.profile.held.stream()
                .filter(held -> held.rules().modifies(APART))
                .findFirst();
    }

    public static int ownSize(Arena arena) {
        return arena.creatures.stream()
                .flatMap(creature -> stayOf(creature).stream())
                .findFirst()
                .map(HeldFeature::number)
                .orElse(arena.map.width() * PER_COLUMN + arena.map.height());
    }

    /** Rooms count from 1, and 0 is the map itself. */
    public static int roomAt(Arena arena, int row) {
        int below = row - ownSize(arena) % PER_COLUMN;
        return below < 0 ? 0 : 1 + below / ROWS_PER_ROOM;
    }
}
