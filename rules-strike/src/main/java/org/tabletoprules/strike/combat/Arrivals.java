package org.tabletoprules.strike.combat;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Creatures who join a fight near another, wherever there is room. */
final class Arrivals {

    private Arrivals() {}

    record Appear(Combatant sheet, Who near, SummonEffects.FirstTurn first, CombatEffect then)
            implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            Footprint anchor = near.place(arena, scope);
            if (anchor == null || Roster.isFull(arena)) {
                return;
            }
            Creature master = arena.get(scope.self());
            Creature host = near.first(arena, scope);
            Creature newcomer = Roster.add(arena, sheet, master.side, Roster.symbolFor(sheet), anchor.corner());
            newcomer.master = master.index;
            newcomer.seat = master.seat;
            Optional<Footprint> place = placeFor(arena, newcomer, anchor, host != null && host.isInFight() ? 1 : 0);
            if (place.isEmpty()) {
                Roster.leave(arena, newcomer.index, Presence.GONE, "no-room");
                return;
            }
            arena.edit(newcomer.index).place = place.get();
            Roster.enter(arena, newcomer.index, scope.cause());
            schedule(arena, newcomer.index, master.index);
            arena.then(then, scope.aimedAt(newcomer.index));
        }

        /** Of the nearest free places, the one nearest to an enemy. */
        private static Optional<Footprint> placeFor(Arena arena, Creature newcomer, Footprint anchor, int least) {
            return IntStream.rangeClosed(least, Math.max(arena.map.width(), arena.map.height()))
                    .mapToObj(distance -> arena.map.around(anchor, distance + newcomer.size() - 1).stream()
                            .map(corner -> Footprint.of(corner, newcomer.size()))
                            .filter(place -> place.distanceTo(anchor) == distance && Room.fits(arena, newcomer, place))
                            .min(Comparator.comparingInt(place -> toEnemy(arena, newcomer, place))))
                    .flatMap(Optional::stream)
                    .findFirst();
        }

        private static int toEnemy(Arena arena, Creature newcomer, Footprint place) {
            return arena.creatures.stream()
                    .filter(other -> other.isUp() && other.side != newcomer.side && Sight.knows(arena, newcomer, other))
                    .mapToInt(other -> other.place.distanceTo(place))
                    .min()
                    .orElse(0);
        }

        private void schedule(Arena arena, int newcomer, int master) {
            int after =
                    first == SummonEffects.FirstTurn.AFTER_YOUR_NEXT_TURN ? nextSlotOf(arena, master) : arena.cursor;
            if (first == SummonEffects.FirstTurn.ON_ITS_OWN_INITIATIVE || after < 0 || after >= arena.order.size()) {
                arena.then(new Turns.Initiative(false));
                return;
            }
            if (after == arena.cursor && first != SummonEffects.FirstTurn.AFTER_THIS_TURN) {
                arena.edit(newcomer).arrival = arena.round + 1;
            }
            Turns.insert(
                    arena,
                    after + 1,
                    new Arena.Slot(newcomer, arena.order.get(after).count()));
        }

        private static int nextSlotOf(Arena arena, int creature) {
            for (int position = arena.cursor + 1; position < arena.order.size(); position++) {
                if (arena.order.get(position).creature() == creature) {
                    return position;
                }
            }
            return Turns.positionOf(arena, creature);
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return 1 + 0.3 * sheet.hitPoints();
        }

        @Override
        public String text() {
            return sheet.name() + " appears by " + near.one() + ", acting " + Prose.lower(first)
                    + (then.isNothing() ? "" : ", and with it as the target " + then.text());
        }
    }
}
