package org.tabletoprules.strike.combat.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;

/** The second start of a turn that was delayed. */
public final class DelayedTurn {
    private DelayedTurn() {}

    /** The note that a turn was delayed once already. */
    public static Arena.Note resumed(int creature) {
        return new Arena.Note("resumed", creature, Scope.NOBODY, false);
    }

    /** A panic roll from before the Delay stands. */
    static void putOff(Arena arena, int owner, List<Integer> party) {
        Durations.delay(arena, owner);
        for (int member : party) {
            arena.notes.remove(panickedEarlier(member));
            if (arena.notes.contains(Upkeep.panicked(member))) {
                arena.notes.add(panickedEarlier(member));
            }
        }
    }

    private static Arena.Note panickedEarlier(int creature) {
        return new Arena.Note("panicked-earlier", creature, Scope.NOBODY, true);
    }

    static void start(Arena arena, int owner, List<Integer> party) {
        arena.notes.add(resumed(owner));
        Durations.resume(arena, owner);
        party.forEach(member -> catchUp(arena, arena.get(member)));
    }

    static void noteIfLate(Arena arena, Fighter holder, HeldFeature held) {
        if (arena.get(TurnOrder.ownerOfTurn(arena, holder)).isDelaying && !Secrets.isSecret(held.feature())) {
            arena.notes.add(late(holder, held));
        }
    }

    private static Arena.Note late(Fighter holder, HeldFeature held) {
        return new Arena.Note("late-" + held.feature().id(), holder.index, held.giver(), true);
    }

    /** Sets off whatever came too late for the first start. */
    private static void catchUp(Arena arena, Fighter creature) {
        if (arena.notes.remove(panickedEarlier(creature.index))) {
            arena.notes.add(Upkeep.panicked(creature.index));
        }
        if (arena.is(creature, CombatStats.CONTROLLED)) {
            Upkeep.offerRally(arena, creature.index);
        }
        List<HeldFeature> late = new ArrayList<>(creature.profile.held);
        arena.zones.forEach(zone -> late.add(zone.held()));
        late.removeIf(held -> !arena.notes.remove(late(creature, held)));
        if (late.isEmpty()) {
            return;
        }
        ImmutableList<HeldFeature> earlier = creature.profile.held.stream()
                .filter(held -> !late.contains(held))
                .collect(toImmutableList());
        if (arena.is(creature, CombatStats.SAVES_EARLY)) {
            arena.then(new Turn.SavingThrows(creature.index, earlier));
        }
        arena.then(new LateStart(creature.index, earlier, ImmutableList.copyOf(late)));
    }

    /** It follows any early saves, so that what was saved against does nothing. */
    record LateStart(int index, ImmutableList<HeldFeature> earlier, ImmutableList<HeldFeature> late) implements Frame {
        @Override
        public void run(Arena arena) {
            Arena before = new Arena(arena);
            before.setHeld(index, earlier);
            List<TriggerOffers.Firing> firings = Stream.of(Cues.TURN_OPENS, Cues.TURN_STARTS)
                    .flatMap(cue -> Triggers.answering(arena, cue, Turn.of(index)).stream())
                    .distinct()
                    .toList();
            for (TriggerOffers.Firing firing : firings) {
                Scope scope = firing.scope();
                if (scope.self() == index
                        && (late.contains(scope.held())
                                || !Triggers.matches(firing.trigger().cue(), before, scope))) {
                    arena.then(firing);
                }
            }
            if (arena.is(arena.get(index), CombatStats.SAVES_EARLY)) {
                arena.then(new Turn.SavingThrows(index, arena.get(index).profile.held));
            }
        }
    }
}
