package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableMap;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.rules.Defences;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** Lies under one use of an attack. Defences meet the total that it deals to a creature, in however many blows. */
public record DamageSoFar(ImmutableMap<Integer, Total> byVictim) implements Frame {
    static final DamageSoFar NONE = new DamageSoFar(ImmutableMap.of());

    /** The damage before defences, and the least that would have dropped the victim as the first of it came. */
    public record Total(int damage, int toDrop) {}

    @Override
    public void run(Arena arena) {}

    /** For a view, which has only a guess at a victim's Hit Points. */
    public DamageSoFar guessing(Fighter victim) {
        Total total = byVictim.get(victim.index);
        return total == null || total.toDrop <= 1
                ? this
                : with(victim.index, new Total(total.damage, victim.maxHitPoints()));
    }

    private DamageSoFar with(int victim, Total total) {
        return new DamageSoFar(ImmutableMap.<Integer, Total>builder()
                .putAll(byVictim)
                .put(victim, total)
                .buildKeepingLast());
    }

    /** The blow, tagged as a later one if its attack has already struck the victim. */
    static Incident marked(Arena arena, Incident blow) {
        int place = place(arena, blow);
        return asLater(blow, place >= 0 && ((DamageSoFar) arena.stack.get(place)).byVictim.containsKey(blow.target()));
    }

    private static Incident asLater(Incident blow, boolean isLater) {
        return isLater == blow.tags().contains(Tags.LATER_BLOW)
                ? blow
                : isLater ? blow.tagged(Tags.LATER_BLOW) : blow.untagged(Tags.LATER_BLOW);
    }

    /** The blow after defences, a later one only if an earlier got through. It is cancelled if its victim is a Goon that the total only Bloodies. */
    public static Incident add(Arena arena, Incident blow) {
        int place = place(arena, blow);
        if (place < 0) {
            return blow.withAmount(Defences.against(arena, blow));
        }
        Fighter victim = arena.get(blow.target());
        DamageSoFar soFar = (DamageSoFar) arena.stack.get(place);
        Total earlier = soFar.byVictim.getOrDefault(victim.index, new Total(0, victim.hitPoints + victim.buffer));
        Total now = new Total(earlier.damage + blow.amount(), earlier.toDrop);
        arena.stack.set(place, soFar.with(victim.index, now));
        int before = Defences.against(arena, blow.withAmount(earlier.damage));
        int after = Defences.against(arena, blow.withAmount(now.damage));
        boolean isGoonSpared = victim.sheet.rank() == CombatRank.GOON && victim.hitPoints == 1 && after < now.toDrop;
        return asLater(blow, before > 0).withAmount(Math.max(0, after - before)).cancelled(isGoonSpared);
    }

    /** What comes before a roll, or is set off by a creature's fall, is a blow of its own. */
    private static int place(Arena arena, Incident blow) {
        if (!blow.tags().contains(Tags.ATTACK) || blow.tags().contains(Tags.UNRESISTABLE)) {
            return -1;
        }
        for (int place = arena.stack.size() - 1; place >= 0; place--) {
            Frame frame = arena.stack.get(place);
            if (frame instanceof DamageSoFar) {
                return place;
            } else if (frame instanceof Attack.PrepareRoll
                    || (frame instanceof TriggerOffers.InProgress trigger && trigger.fallen() != Scope.NOBODY)) {
                break;
            }
        }
        return -1;
    }
}
