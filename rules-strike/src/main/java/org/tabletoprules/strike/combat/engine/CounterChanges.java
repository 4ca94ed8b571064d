package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;

/** Changes the counters that creatures keep. */
public final class CounterChanges {

    private static final int LARGEST = 1_000_000;

    private CounterChanges() {}

    /** Without events or triggers. */
    public static void set(Arena arena, int holder, Counter counter, int value) {
        Fighter creature = arena.edit(holder);
        creature.counters = creature.counters.with(counter.id(), value);
    }

    /** Only heroes take Strikes and Miss Tokens. */
    public static void add(Arena arena, int holder, Counter counter, int change, String cause) {
        Fighter keeper = Counter.keeper(arena, arena.get(holder), counter);
        int before = keeper.count(counter);
        int after = (int) Math.max(0, Math.min(Math.max(LARGEST, before), (long) before + change));
        if (after == before
                || (!keeper.isHero() && (counter.equals(Counter.STRIKES) || counter.equals(Counter.MISS_TOKENS)))) {
            return;
        }
        set(arena, keeper.index, counter, after);
        if (counter.isTold()) {
            arena.tell(
                    FightEvents.CounterChanged.class,
                    () -> new FightEvents.CounterChanged(keeper.name(), counter.id(), after - before, after, cause));
        }
        Triggers.announce(
                arena,
                Cues.COUNTED,
                Incident.of(Scope.NOBODY, keeper.index, ImmutableSet.of(counter.id()))
                        .withAmount(after - before));
    }
}
