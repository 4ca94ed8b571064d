package org.tabletoprules.strike.combat.engine;

import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;

/** A roll with dice of its own, which triggers may sway. The dice write the incident's face, and a later frame closes it. */
public record OpenRoll(Incident incident, Frame dice) implements Frame {
    /** Whether anyone could help with a roll, or have it made again and again. */
    public static boolean isAwaited(Arena arena) {
        return Preludes.isAwaited(arena, Cues.WOULD_ROLL) || Preludes.isAwaited(arena, Cues.DIE_REROLLED);
    }

    @Override
    public void run(Arena arena) {
        arena.begin(incident);
        Triggers.fire(arena, Cues.WOULD_ROLL);
        arena.then(dice);
        Triggers.fire(arena, Cues.DIE_ROLLED);
        arena.then(new AgainIfCancelled(dice));
    }

    record AgainIfCancelled(Frame dice) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.top().isCancelled()) {
                arena.rewrite(arena.top().cancelled(false));
                arena.then(dice);
                Triggers.fire(arena, Cues.DIE_REROLLED);
                arena.then(this);
            }
        }
    }
}
