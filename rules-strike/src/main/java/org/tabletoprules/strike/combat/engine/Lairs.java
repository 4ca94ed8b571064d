package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.PowerOrder;

/** A fight whose groups of monsters are met one after another, with a free Rally in between. */
public final class Lairs {
    private static final Counter GROUP = new Counter("waiting-in-group");

    private Lairs() {}

    /** Has a creature wait for its group's turn, whichever round that is. */
    public static void assign(Arena arena, int index, int group) {
        arena.edit(index).arrival = arena.terms.roundLimit() + 1;
        CounterChanges.set(arena, index, GROUP, group);
    }

    /** The groups that have yet to be met, lowest first. */
    public static List<Integer> waiting(Arena arena) {
        return arena.creatures.stream()
                .filter(each -> each.presence == Presence.WAITING)
                .map(each -> each.count(GROUP))
                .filter(group -> group > 0)
                .distinct()
                .sorted()
                .toList();
    }

    static void atStartOfRound(Arena arena) {
        if (isQuiet(arena)) {
            waiting(arena).stream().findFirst().ifPresent(group -> meet(arena, group));
        }
    }

    private static boolean isQuiet(Arena arena) {
        return !Iterables.any(
                arena.creatures,
                each -> each.side == CombatSide.MONSTERS
                        && (each.isInFight()
                                || each.presence == Presence.AWAY
                                || (each.presence == Presence.TAKEN_OUT && arena.is(each, CombatStats.RISES_AGAIN)))
                        && !each.isObject());
    }

    /** A group that joins others who are still fighting leaves no time to Rally. */
    static void meet(Arena arena, int group) {
        if (isQuiet(arena)) {
            arena.creatures.stream()
                    .filter(each -> each.side == CombatSide.HEROES && each.isHero() && each.isInFight())
                    .forEach(hero -> rally(arena, hero));
        }
        arena.then(new Enter(group));
        arena.then(new Initiative(false));
    }

    private static void rally(Arena arena, Fighter hero) {
        hero.profile.powers.stream()
                .filter(power -> power.id().equals(CommonPowers.RALLY.id()))
                .map(power -> PowerOrder.free(hero.index, power.withUses(0).withActionPoints(0)))
                .forEach(order -> arena.then(new TargetChoice(order)));
    }

    record Enter(int group) implements Frame {
        @Override
        public void run(Arena arena) {
            for (int index = 0; index < arena.creatures.size(); index++) {
                if (arena.get(index).presence == Presence.WAITING
                        && arena.get(index).count(GROUP) == group) {
                    CounterChanges.set(arena, index, GROUP, 0);
                    arena.edit(index).arrival = 0;
                    Roster.enter(arena, index, "");
                }
            }
        }
    }
}
