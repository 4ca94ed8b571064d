package org.tabletoprules.strike.combat;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;

/** Effects that are left on a square and set off later. A mine shows as a zone of one square. */
final class MineEffects {
    /** Counting its maker's turns is what arms a mine. */
    private static final Lasting UNTIL_SET_OFF = Lasting.ofTurns(1_000, Lasting.Clock.START_OF_YOUR_TURN);

    private MineEffects() {}

    private static boolean isMineOf(Scope scope, Held held) {
        return held.giver() == scope.self() && held.lasting().equals(UNTIL_SET_OFF);
    }

    record NearMine(Who who, int squares) implements Conditions.About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            return isNear(arena, scope, creature.place, squares);
        }

        @Override
        public String quality() {
            return "within " + squares + " of a mine of yours";
        }
    }

    private static boolean isNear(Arena arena, Scope scope, Footprint place, int squares) {
        return Iterables.any(
                arena.zones,
                zone -> isMineOf(scope, zone.held())
                        && place.distanceTo(zone.held().square().orElseThrow()) <= squares);
    }

    record PlantMine(CombatFeature mine) implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            Square square = scope.square();
            if (square != null) {
                Held held = Held.given(mine, UNTIL_SET_OFF, scope);
                AreaEffects.add(arena, new Zone(ImmutableSet.of(square), held, Who.EVERYONE));
            }
        }

        /** Its victims may have moved on, and mines side by side catch the same ones. */
        @Override
        public double worth(Arena arena, Scope scope) {
            Square square = scope.square();
            return square == null
                    ? 0
                    : mine.expiry().worth(arena, scope)
                            * (isNear(arena, scope, Footprint.of(square, 1), 2) ? 0.2 : 0.6);
        }

        @Override
        public String text() {
            return "leave a " + mine.name() + " there [when set off: "
                    + mine.expiry().text() + "]";
        }
    }

    record SetOffMines(String mine, boolean isAll) implements Asker {
        private Map<String, Held> ready(Arena arena, Scope scope) {
            Map<String, Held> ready = new LinkedHashMap<>();
            for (Zone zone : arena.zones) {
                Held held = zone.held();
                if (isMineOf(scope, held)
                        && held.feature().labels().contains(mine)
                        && (isAll || held.turnsLeft() < UNTIL_SET_OFF.turns())) {
                    String id = held.square().orElseThrow().toString();
                    ready.put(ready.containsKey(id) ? id + "-" + (ready.size() + 1) : id, held);
                }
            }
            return ready;
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            Map<String, Held> ready = ready(arena, scope);
            if (isAll || ready.size() <= 1) {
                answer(arena, scope, List.copyOf(ready.keySet()));
                return null;
            }
            List<ChoiceOption> options = new ArrayList<>();
            ready.forEach((id, held) -> options.add(ChoiceOption.of(
                    id, held.feature().name() + " at " + held.square().orElseThrow())));
            return arena.choice("mine", scope.chooser(arena), "set off which?", options)
                    .picking(1, options.size());
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Map<String, Held> ready = ready(arena, scope);
            List<Held> picked = Lists.transform(picks, pick -> requireNonNull(ready.get(pick)));
            picked.forEach(held -> arena.then(new Durations.EndZone(held)));
            picked.forEach(held -> arena.then(held.feature().expiry(), held.scope(scope.self(), Incident.NONE)));
        }

        @Override
        public double worth(Arena arena, Scope scope, String option) {
            return worthOf(arena, scope, requireNonNull(ready(arena, scope).get(option)));
        }

        private static double worthOf(Arena arena, Scope scope, Held held) {
            return held.feature().expiry().worth(arena, held.scope(scope.self(), Incident.NONE)) - 0.3;
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return ready(arena, scope).values().stream()
                    .mapToDouble(held -> worthOf(arena, scope, held))
                    .max()
                    .orElse(0);
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !arena.zones.isEmpty() && !ready(arena, scope).isEmpty();
        }

        @Override
        public String text() {
            return "set off " + (isAll ? "each " : "any armed ") + mine.replace('-', ' ') + " of yours";
        }
    }
}
