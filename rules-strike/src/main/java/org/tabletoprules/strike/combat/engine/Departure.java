package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Tags;

/** Lies under a Move Action or a Miss Trigger, with what its user held as it began, in case its move is undone. */
public record Departure(int depth, ImmutableList<HeldFeature> held) implements Frame {
    static Departure of(Arena arena, Incident use) {
        return new Departure(use.depth(), arena.get(use.actor()).profile.held);
    }

    @Override
    public void run(Arena arena) {}

    /** If a move is its mover's own action, that is lost, and the mover is back on, above or under the ground. */
    public static void undo(Arena arena, Incident move) {
        for (Frame frame : Lists.reverse(arena.stack)) {
            if (frame instanceof Departure start
                    && start.depth == move.depth() - 1
                    && arena.open.get(start.depth).actor() == move.actor()) {
                arena.rewrite(arena.open.get(start.depth).tagged(Tags.LOST));
                start.restore(arena, move.actor());
                return;
            }
        }
    }

    private void restore(Arena arena, int mover) {
        // What was lent for the move, such as a leap's way over terrain, must not serve a slide that follows.
        for (Frame frame : arena.stack.subList(arena.stack.lastIndexOf(this), arena.stack.size())) {
            if (frame instanceof Features.Lift lift && lift.holder() == mover) {
                lift.run(arena);
            }
        }
        ImmutableList<HeldFeature> now = arena.get(mover).profile.held;
        Features.removeIf(arena, mover, each -> isOffTheGround(each, mover) && !held.contains(each));
        held.stream()
                .filter(each -> isOffTheGround(each, mover) && !now.contains(each))
                .forEach(each -> arena.then(
                        new Preludes.Prelude(Cues.WOULD_GAIN, Features.about(mover, each), new Regain(mover, each))));
    }

    /** A trait may refuse it, but it is no new gain, so it grants no Opportunity for taking off. */
    record Regain(int mover, HeldFeature held) implements Frame {
        @Override
        public void run(Arena arena) {
            Features.add(arena, mover, held);
        }
    }

    private static boolean isOffTheGround(HeldFeature held, int mover) {
        return held.giver() == mover
                && (held.rules().modifies(CombatStats.FLYING) || held.rules().modifies(CombatStats.UNTARGETABLE));
    }
}
