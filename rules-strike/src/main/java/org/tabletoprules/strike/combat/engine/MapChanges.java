package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.Collection;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Zone;

/** Puts zones and terrain on squares. */
public final class MapChanges {
    private MapChanges() {}

    public static void addZone(Arena arena, Zone zone) {
        if (zone.squares().isEmpty()) {
            return;
        }
        arena.setZones(ImmutableList.<Zone>builder()
                .addAll(arena.zones)
                .add(Durations.afterDelays(arena, zone))
                .build());
        arena.creatures.forEach(creature -> DelayedTurn.noteIfLate(arena, creature, zone.held()));
        arena.tell(
                FightEvents.ZoneMade.class,
                () -> new FightEvents.ZoneMade(
                        zone.held().feature().name(),
                        zone.squares(),
                        zone.held().cause()));
    }

    public static void changeTerrain(Arena arena, Collection<Square> squares, Terrain to, String cause) {
        if (!squares.isEmpty()) {
            arena.setMap(arena.map.withTerrain(squares, to));
            arena.tell(
                    FightEvents.TerrainChanged.class,
                    () -> new FightEvents.TerrainChanged(ImmutableSet.copyOf(squares), to, cause));
        }
    }
}
