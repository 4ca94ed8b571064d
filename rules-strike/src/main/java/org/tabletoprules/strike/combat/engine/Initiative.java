package org.tabletoprules.strike.combat.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** Gives a place in the order to everyone who lacks one, and at the outset goes on to the first round. */
public record Initiative(boolean isOutset) implements Frame.DiceRoll {
    @Override
    public void run(Arena arena) {
        for (Fighter next = next(arena); next != null; next = next(arena)) {
            int fixed = arena.highest(next, CombatStats.FIXED_INITIATIVE, Incident.NONE);
            List<Integer> own = fixed > 0
                    ? List.of(fixed)
                    : arena.is(next, CombatStats.LOSES_INITIATIVE)
                            ? Collections.nCopies(
                                    Math.max(1, next.sheet.initiative().size()), 0)
                            : next.sheet.initiative();
            List<Integer> counts = TeamTurns.counts(arena, next, own);
            if (counts.isEmpty() && OpenRoll.isAwaited(arena)) {
                arena.then(new OpenRoll(rollOf(next), new Die()));
                arena.then(new TakePlace(this));
                return;
            } else if (counts.isEmpty()) {
                arena.roll(this);
                return;
            }
            for (int count : counts) {
                TurnOrder.enrol(arena, next, count);
            }
        }
        if (isOutset) {
            Durations.endOutset(arena);
            Triggers.announce(arena, Cues.FIGHT_STARTS, Incident.NONE);
            arena.then(new TurnOrder.NewRound());
        }
    }

    private static @Nullable Fighter next(Arena arena) {
        BitSet enrolled = new BitSet();
        arena.order.forEach(slot -> enrolled.set(slot.creature()));
        for (Fighter creature : arena.creatures) {
            if (!enrolled.get(creature.index)
                    && creature.isInFight()
                    && (!creature.isObject() || arena.is(creature, CombatStats.HAS_INITIATIVE))
                    && !creature.sharesTurn) {
                return creature;
            }
        }
        return null;
    }

    @Override
    public RollRequest dice(Arena arena) {
        return request(arena, rollOf(requireNonNull(next(arena))));
    }

    @Override
    public void rolled(Arena arena, int face) {
        Fighter roller = requireNonNull(next(arena));
        TurnOrder.enrol(arena, roller, count(arena, rollOf(roller), face));
        arena.then(this);
    }

    private static Incident rollOf(Fighter roller) {
        return Incident.of(roller.index, Scope.NOBODY, ImmutableSet.of(Tags.INITIATIVE));
    }

    private static RollRequest request(Arena arena, Incident roll) {
        Fighter roller = arena.get(roll.actor());
        int edge = (arena.is(roller, CombatStats.ROLL_ADVANTAGE, roll) ? 1 : 0)
                - (arena.is(roller, CombatStats.ROLL_DISADVANTAGE, roll) ? 1 : 0);
        return new RollRequest(Tags.INITIATIVE, roller, "Initiative", AttackDice.d6(edge));
    }

    private static int count(Arena arena, Incident roll, int face) {
        return Ints.constrainToRange(face + arena.stat(arena.get(roll.actor()), CombatStats.ROLL_BONUS, roll), 1, 6);
    }

    record Die() implements Frame.DiceRoll {
        @Override
        public RollRequest dice(Arena arena) {
            return request(arena, arena.top());
        }

        @Override
        public void rolled(Arena arena, int face) {
            arena.rewrite(arena.top().withFace(count(arena, arena.top(), face)));
        }
    }

    record TakePlace(Initiative initiative) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident roll = arena.top();
            arena.close();
            // The game master may have changed the fight in the meantime.
            Fighter roller = arena.get(roll.actor());
            if (roller.isInFight() && TurnOrder.positionOf(arena, roller.index) < 0) {
                TurnOrder.enrol(arena, roller, roll.face());
            }
            arena.then(initiative);
        }
    }

    record Before() implements Frame {
        @Override
        public void run(Arena arena) {
            Triggers.announce(arena, Cues.BEFORE_INITIATIVE, Incident.NONE);
        }
    }
}
