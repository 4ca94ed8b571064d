package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Masks;
import org.tabletoprules.strike.combat.state.Scope;

/** The Interrupts on entering a square, which come before the step. */
public final class StepInterrupts {
    private StepInterrupts() {}

    /** Offers the Interrupts on a step that they cannot cancel. */
    public record Approach(Incident move, ImmutableMap<Integer, Square> ahead) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.begin(move);
            offer(arena, ahead);
            arena.then(new Frame.Close());
        }
    }

    static boolean includes(CombatPower power) {
        return power.action() == ActionKind.INTERRUPT
                && power.cue().orElseThrow().moment().equals(Cues.ENTERED.moment());
    }

    static boolean areAwaited(Arena arena) {
        return Preludes.isAwaited(arena, Cues.ENTERED)
                && Iterables.any(arena.creatures, StepInterrupts::hasPowerOnSteps);
    }

    private static boolean hasPowerOnSteps(Fighter holder) {
        return (holder.profile.repertoire.cues & Masks.of(Cues.ENTERED)) != 0 && holder.isOnMap();
    }

    /** Queues the Interrupts that the move at hand is about to set off, by bringing creatures to the squares ahead. */
    static void offer(Arena arena, ImmutableMap<Integer, Square> ahead) {
        Incident move = arena.top();
        for (Fighter holder : Iterables.filter(arena.creatures, StepInterrupts::hasPowerOnSteps)) {
            for (CombatPower power : holder.profile.repertoire.triggered) {
                if (includes(power)) {
                    Scope scope = Scope.of(holder.index, move.otherThan(holder.index), move, power.usesId());
                    TriggerOffers.OfferPower offer = new TriggerOffers.OfferPower(power, scope, ahead);
                    if (offer.isSetOff(arena)) {
                        arena.then(offer);
                    }
                }
            }
        }
    }
}
