package org.tabletoprules.strike.combat.engine;

import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;

/** The second start of a turn that was delayed. */
public final class DelayedTurn {
    private DelayedTurn() {}

    /** The note that a turn was delayed once already. */
    public static Arena.Note resumed(int creature) {
        return new Arena.Note("resumed", creature, Scope.NOBODY, false);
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

    /** Sets off whatever came too late for the first start. A panic roll from before the Delay stands. */
    private static void catchUp(Arena arena, Fighter creature) {
        if (creature.profile.holds("basic-attacks-only", Scope.NOBODY)) {
            arena.notes.add(Upkeep.panicked(creature.index));
        }
        if (arena.is(creature, CombatStats.CONTROLLED)) {
            Upkeep.offerRally(arena, creature.index);
        }
        List<HeldFeature> older = new ArrayList<>(creature.profile.held);
        older.removeIf(held -> arena.notes.remove(late(creature, held)));
        Arena before = new Arena(arena);
        before.setHeld(creature.index, older);
        for (HeldFeature held : creature.profile.held) {
            Scope scope = held.scope(creature.index, Turn.of(creature.index));
            for (CombatTrigger trigger : held.rules().triggers) {
                if (trigger.cue().moment().equals(Cues.TURN_STARTS.moment())
                        && !(older.contains(held) && Triggers.matches(trigger.cue(), before, scope))) {
                    arena.then(new TriggerOffers.Firing(trigger, scope, false));
                }
            }
        }
    }
}
