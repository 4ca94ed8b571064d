package org.tabletoprules.strike.combat.words;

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
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.Durations;
import org.tabletoprules.strike.combat.engine.MapChanges;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Zone;

/** Effects that are left on a square and set off later. A mine shows as a zone of one square. */
public final class MineWords {
    /** Counting its maker's turns is what arms a mine. */
    private static final Lasting UNTIL_SET_OFF = Lasting.ofTurns(1_000, Lasting.Clock.START_OF_YOUR_TURN);

    private MineWords() {}

    private static boolean isMineOf(Scope scope, HeldFeature held) {
        return held.giver() == scope.self() && held.lasting().equals(UNTIL_SET_OFF);
    }

    public static boolean isNear(Arena arena, Scope scope, Footprint place, int squares) {
        return Iterables.any(
                arena.zones,
                zone -> isMineOf(scope, zone.held())
                        && place.distanceTo(zone.held().square().orElseThrow()) <= squares);
    }

    @Word(id = "plant-mine", doc = "Leaves a mine on the spot.")
    public record PlantMine(@Key("mine") CombatFeature mine) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Square square = scope.square();
            if (square != null) {
                HeldFeature held = HeldFeature.given(mine, UNTIL_SET_OFF, scope);
                MapChanges.addZone(arena, new Zone(ImmutableSet.of(square), held, Who.EVERYONE));
            }
        }

        @Override
        public String text() {
            return "leave a bomb there. when it is set off, " + mine.expiry().text();
        }
    }

    @Word(id = "set-off-mines", doc = "Sets off mines of yours.")
    public record SetOffMines(
            @Key(value = "mine", names = "label") String mine,
            @Key("all") boolean isAll) implements AskingEffect {
        public Map<String, HeldFeature> ready(Arena arena, Scope scope) {
            Map<String, HeldFeature> ready = new LinkedHashMap<>();
            for (Zone zone : arena.zones) {
                HeldFeature held = zone.held();
                if (isMineOf(scope, held)
                        && held.rules().labels.contains(mine)
                        && (isAll || held.turnsLeft() < UNTIL_SET_OFF.turns())) {
                    String id = held.square().orElseThrow().toString();
                    ready.put(ready.containsKey(id) ? id + "-" + (ready.size() + 1) : id, held);
                }
            }
            return ready;
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            Map<String, HeldFeature> ready = ready(arena, scope);
            if (isAll || ready.size() <= 1) {
                answer(arena, scope, List.copyOf(ready.keySet()));
                return null;
            }
            List<ChoiceOption> options = new ArrayList<>();
            ready.forEach((id, held) -> options.add(ChoiceOption.of(
                    id, held.feature().name() + " at " + held.square().orElseThrow())));
            return Seats.choice(arena, "mine", scope.chooser(arena), "set off which?", options)
                    .picking(1, options.size());
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Map<String, HeldFeature> ready = ready(arena, scope);
            List<HeldFeature> picked = Lists.transform(picks, pick -> requireNonNull(ready.get(pick)));
            picked.forEach(held -> arena.then(new Durations.EndZone(held)));
            picked.forEach(held -> arena.then(held.feature().expiry(), held.scope(scope.self(), Incident.NONE)));
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !arena.zones.isEmpty() && !ready(arena, scope).isEmpty();
        }

        @Override
        public String text() {
            return "set off " + (isAll ? "every " : "any armed ") + mine.replace('-', ' ') + " that you have placed";
        }
    }
}
