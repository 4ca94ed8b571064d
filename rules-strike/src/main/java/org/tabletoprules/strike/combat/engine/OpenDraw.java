package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.core.Dice;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** A draw among equally likely results, which is an {@link OpenRoll} if a trigger may sway it. */
public record OpenDraw(Frame.DiceRoll draw, int results) implements Frame {
    @Override
    public void run(Arena arena) {
        if (results == 1 || !OpenRoll.isAwaited(arena)) {
            arena.roll(draw);
            return;
        }
        // Two or three results share a d6, as in the book, or a 1 would come up too often.
        int faces = 6 % results == 0 ? 6 : results;
        Incident roll = Incident.of(draw.dice(arena).roller().index, Scope.NOBODY, ImmutableSet.of(Tags.DRAW));
        arena.then(new OpenRoll(roll, new Die(draw, faces)));
        arena.then(new Result(draw, faces / results));
    }

    record Die(Frame.DiceRoll draw, int faces) implements Frame.DiceRoll {
        @Override
        public RollRequest dice(Arena arena) {
            RollRequest plain = draw.dice(arena);
            Dice dice = arena.is(plain.roller(), CombatStats.ROLL_ADVANTAGE, arena.top())
                    ? Dice.of(2, faces).keepHighest(1)
                    : Dice.of(1, faces);
            return new RollRequest(plain.kind(), plain.roller(), plain.reason(), dice);
        }

        @Override
        public void rolled(Arena arena, int face) {
            arena.rewrite(arena.top().withFace(face));
        }
    }

    record Result(Frame.DiceRoll draw, int facesEach) implements Frame {
        @Override
        public void run(Arena arena) {
            int face = arena.top().face();
            arena.close();
            draw.rolled(arena, (face - 1) / facesEach + 1);
        }
    }
}
