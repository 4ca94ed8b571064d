package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A fight apart, in an empty room of 10 by 10 squares. The room is drawn beneath the map for as long as it is in use,
 * and nothing selects a creature or moves across its wall.
 */
final class Seclusion {
    private static final int SIDE = 10;
    private static final int ROWS_PER_ROOM = SIDE + 1;

    /** A held {@link #SECLUDED} notes the map's own size as its width times this, plus its height. */
    private static final int PER_COLUMN = 100;

    private static final CombatStat APART = CombatStat.of("apart", "is in a room apart", 0);
    private static final CombatEffect LEAVE = new CombatEffect(new LeaveSeclusion());

    /** It notes the host, and the square to go back to. The room closes between actions, never during one. */
    private static final CombatFeature SECLUDED = CombatFeature.named("Secluded")
            .with(APART.on())
            .with(Stream.of(Cues.POWER_RESOLVED, Cues.COUNT_COMES, Cues.TURN_STARTS, Cues.TURN_ENDS, Cues.FIGHT_ENDS)
                    .map(cue -> CombatTrigger.of(cue, LEAVE).evenWhenTakenOut())
                    .toArray(CombatTrigger[]::new));

    private Seclusion() {}

    /** Whether a room's wall lies between two creatures. */
    static boolean parts(Arena arena, Creature one, Creature other) {
        return isInUse(arena) && roomAt(arena, one.place.row()) != roomAt(arena, other.place.row());
    }

    /** The ends of a move that are on the mover's side of any room's wall. */
    static List<Routes.Way> confine(Arena arena, Creature mover, Routes routes) {
        if (!isInUse(arena)) {
            return routes.ends;
        }
        int room = roomAt(arena, mover.place.row());
        return routes.ends.stream()
                .filter(way -> roomAt(arena, routes.ground.squareAt(way.index()).row()) == room)
                .toList();
    }

    /** Every selection asks this, and the mask alone lets through the stats that share a bit with this one. */
    private static boolean isInUse(Arena arena) {
        return arena.anyoneMayHave(APART)
                && arena.map.height() > ROWS_PER_ROOM
                && Iterables.any(arena.creatures, creature -> creature.profile.modifies(APART));
    }

    private static Optional<Held> stayOf(Creature creature) {
        return creature.profile.held.stream()
                .filter(held -> held.feature().rules().modifies(APART))
                .findFirst();
    }

    private static int ownSize(Arena arena) {
        return arena.creatures.stream()
                .flatMap(creature -> stayOf(creature).stream())
                .findFirst()
                .map(Held::number)
                .orElse(arena.map.width() * PER_COLUMN + arena.map.height());
    }

    /** Rooms count from 1, and 0 is the map itself. */
    private static int roomAt(Arena arena, int row) {
        int below = row - ownSize(arena) % PER_COLUMN;
        return below < 0 ? 0 : 1 + below / ROWS_PER_ROOM;
    }

    private static List<String> rows(BattleMap map) {
        return map.toText().lines().map(row -> row.replace(" ", "")).toList();
    }

    record EnterSeclusion(Who guests) implements CombatEffect.Deed {
        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            Creature host = arena.get(scope.self());
            return host.isInFight()
                    && roomAt(arena, host.place.row()) == 0
                    && arena.map.height() + ROWS_PER_ROOM <= BattleMap.MOST_ROWS_IN_PLAY
                    && guests.all(arena, scope).stream().anyMatch(Creature::isInFight);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            if (!isPossible(arena, scope)) {
                return;
            }
            Creature host = arena.get(scope.self());
            int size = ownSize(arena);
            Square middle = new Square(SIDE / 2 - 1, arena.map.height() + SIDE / 2);
            List<Creature> party = new ArrayList<>(guests.all(arena, scope));
            party.removeIf(guest -> !guest.isInFight() || guest.index == host.index);
            party.add(0, host);
            addRoom(arena);
            for (Creature member : party) {
                Square home = member.place.corner();
                Holding.add(
                        arena,
                        member.index,
                        new Held(
                                SECLUDED,
                                false,
                                Scope.NOBODY,
                                host.index,
                                size,
                                Optional.of(home),
                                scope.cause(),
                                Lasting.encounter(),
                                0));
                int across = Ints.constrainToRange(home.column() - host.place.column(), -3, 3);
                int down = Ints.constrainToRange(home.row() - host.place.row(), -3, 3);
                Holding.removeIf(arena, member.index, Grabs::isGrab);
                Room.placeNear(arena, member.index, middle.plus(across, down));
            }
            arena.then(new Durations.Sweep());
        }

        private static void addRoom(Arena arena) {
            List<String> rows = new ArrayList<>(rows(arena.map));
            rows.add("");
            rows.addAll(Collections.nCopies(SIDE, ".".repeat(SIDE)));
            int width = Math.max(SIDE, arena.map.width());
            arena.setMap(BattleMap.parseInPlay(
                    rows.stream().map(row -> Strings.padEnd(row, width, '#')).collect(joining("\n"))));
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return 0;
        }

        @Override
        public String text() {
            return "you and " + guests.text() + " go to an empty 10x10 room, until you are Taken Out or alone";
        }
    }

    record LeaveSeclusion() implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            Optional<Held> stay = stayOf(arena.get(scope.self()));
            if (stay.isEmpty()) {
                return;
            }
            Creature host = arena.get(stay.get().noted());
            List<Creature> inside = arena.creatures.stream()
                    .filter(each -> !parts(arena, host, each))
                    .toList();
            if (host.isInFight()
                    && inside.stream()
                            .anyMatch(each -> each.index != host.index && each.isInFight() && !each.isObject())) {
                return;
            }
            for (Creature each : inside) {
                Square home = stayOf(each).orElse(stay.get()).square().orElseThrow();
                Holding.removeIf(
                        arena,
                        each.index,
                        held -> Grabs.isGrab(held) || held.feature().equals(SECLUDED));
                if (each.isInFight()) {
                    Room.placeNear(arena, each.index, home);
                } else {
                    arena.edit(each.index).place = Footprint.of(home, each.size());
                }
            }
            if (arena.creatures.stream().allMatch(each -> stayOf(each).isEmpty())) {
                removeRooms(arena, stay.get().number() / PER_COLUMN, stay.get().number() % PER_COLUMN);
            }
        }

        private static void removeRooms(Arena arena, int width, int height) {
            arena.setMap(BattleMap.parseInPlay(rows(arena.map).stream()
                    .limit(height)
                    .map(row -> row.substring(0, width))
                    .collect(joining("\n"))));
            arena.setZones(arena.zones.stream()
                    .map(zone -> new Zone(
                            zone.squares().stream().filter(arena.map::contains).collect(toImmutableSet()),
                            zone.held(),
                            zone.affects()))
                    .filter(zone -> !zone.squares().isEmpty())
                    .toList());
            for (int index = 0; index < arena.creatures.size(); index++) {
                Room.settle(arena, index);
            }
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return 0;
        }

        @Override
        public String text() {
            return "all go back if the host is Taken Out or alone";
        }
    }
}
