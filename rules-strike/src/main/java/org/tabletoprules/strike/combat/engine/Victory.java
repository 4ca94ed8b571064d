package org.tabletoprules.strike.combat.engine;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import java.util.Optional;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Sides;

/** When a fight is over, and who won. */
public final class Victory {
    public static final String HEROES_WIN = "heroes win";
    public static final String MONSTERS_WIN = "monsters win";
    public static final String UNDECIDED = "undecided";

    private Victory() {}

    public static boolean isDecided(Arena arena) {
        return !stands(arena, CombatSide.HEROES) || !stands(arena, CombatSide.MONSTERS);
    }

    /** A hero's minions do not keep a fight going, but reinforcements on their way do. */
    private static boolean stands(Arena arena, CombatSide side) {
        for (Fighter creature : arena.creatures) {
            if (creature.side == side
                    && Sides.countedOn(arena, creature) == side
                    && (creature.presence != Presence.TAKEN_OUT || arena.is(creature, CombatStats.RISES_AGAIN))
                    && creature.presence != Presence.GONE
                    && !creature.isObject()
                    && !(creature.profile.modifies(CombatStats.BYSTANDER) && arena.is(creature, CombatStats.BYSTANDER))
                    && !servesAHero(arena, creature)) {
                return true;
            }
        }
        return false;
    }

    /** What a monster calls up after a hero has taken it over serves that hero too. */
    private static boolean servesAHero(Arena arena, Fighter creature) {
        Fighter master = creature.master == Scope.NOBODY ? null : arena.get(creature.master);
        return master != null && (master.isHero() || (master.side == creature.side && servesAHero(arena, master)));
    }

    public record Finish() implements Frame {
        @Override
        public void run(Arena arena) {
            String ending = !stands(arena, CombatSide.HEROES)
                    ? MONSTERS_WIN
                    : stands(arena, CombatSide.MONSTERS) ? UNDECIDED : HEROES_WIN;
            // Heroes who left give and get care after the fight, as the fallen do.
            ImmutableMap<Integer, Presence> absent = arena.creatures.stream()
                    .filter(each -> each.isHero() && (each.presence == Presence.GONE || each.presence == Presence.AWAY))
                    .collect(toImmutableMap(each -> each.index, each -> each.presence));
            absent.keySet().forEach(hero -> arena.edit(hero).presence = Presence.TAKEN_OUT);
            // So do those whom another controlled, who would have its allies.
            for (Fighter hero : arena.creatures.stream().filter(Fighter::isHero).toList()) {
                Features.removeIf(arena, hero.index, held -> held.rules().modifies(CombatStats.CONTROLLED));
            }
            Triggers.announce(arena, Cues.FIGHT_ENDS, Incident.NONE);
            arena.then(new Declare(ending, absent));
        }
    }

    record Declare(String ending, ImmutableMap<Integer, Presence> absent) implements Frame {
        @Override
        public void run(Arena arena) {
            absent.forEach((hero, presence) -> arena.edit(hero).presence = presence);
            arena.ending = Optional.of(ending);
            arena.active = Scope.NOBODY;
            arena.stack.clear();
            arena.tell(FightEvents.FightEnded.class, () -> new FightEvents.FightEnded(ending, Consequences.of(arena)));
        }
    }
}
