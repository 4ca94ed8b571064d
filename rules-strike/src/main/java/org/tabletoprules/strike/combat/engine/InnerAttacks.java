package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;

/** An attack made in the midst of another, as in answer to its Miss Trigger, neither gets nor uses up what is for that one. */
final class InnerAttacks {
    private InnerAttacks() {}

    /** Takes away what is for the attack that a power interrupts, and gives the work that puts it back. */
    static List<Frame> setAside(Arena arena, PowerUse.Begin inner) {
        if (arena.open.isEmpty() || !PowerKeys.of(inner.order().power()).isAttack) {
            return List.of();
        }
        for (int place = arena.stack.size() - 1; place >= 0; place--) {
            if (arena.stack.get(place) instanceof PowerUse.Conclude outer
                    && outer.use().order().payer() == inner.order().payer()
                    && outer.use().order().power().isRolled()) {
                return setAside(arena, outer.use(), arena.stack.subList(0, place));
            }
        }
        return List.of();
    }

    private static List<Frame> setAside(Arena arena, PowerUse.Begin outer, List<Frame> beneath) {
        List<Frame> work = new ArrayList<>();
        for (int holder : ImmutableSet.of(outer.user(), outer.order().payer())) {
            List<HeldFeature> kept = new ArrayList<>();
            for (HeldFeature held : arena.get(holder).profile.held) {
                if (beneath.contains(new Features.Lift(holder, held)) || endsWith(arena, outer, holder, held)) {
                    work.add(new PutBack(holder, held));
                } else {
                    kept.add(held);
                }
            }
            arena.setHeld(holder, kept);
        }
        return work;
    }

    private static boolean endsWith(Arena arena, PowerUse.Begin outer, int holder, HeldFeature held) {
        for (CombatCue ending : held.lasting().endingCues()) {
            for (Incident open : arena.open) {
                if ((ending.moment().equals(Cues.POWER_RESOLVED.moment())
                                || ending.moment().equals(Cues.ATTACK_ENDED.moment()))
                        && open.actor() == outer.user()
                        && outer.order().power().equals(open.power())
                        && Triggers.matches(ending, arena, held.scope(holder, open))) {
                    return true;
                }
            }
        }
        return false;
    }

    record PutBack(int holder, HeldFeature held) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.setHeld(
                    holder, ImmutableList.copyOf(Iterables.concat(arena.get(holder).profile.held, List.of(held))));
        }
    }
}
