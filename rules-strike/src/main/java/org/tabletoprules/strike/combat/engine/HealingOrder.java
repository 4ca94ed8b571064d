package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Seats;

/**
 * Takes the healing and the damage that start a turn in the order that is best for the creature, and asks it only if
 * each order has something to offer.
 *
 * @param waiting how many of the cures are to wait for the first of the hurts
 */
public record HealingOrder(int index, ImmutableList<Cure> cures, ImmutableList<Hurt> hurts, int waiting)
        implements Frame {
    record Cure(String name, Frame work) {}

    interface Hurt extends Frame {
        /** The damage to reckon with now. */
        int damage(Arena arena);
    }

    @Override
    public void run(Arena arena) {
        if (hurts.isEmpty()) {
            cures.forEach(cure -> arena.then(cure.work));
            return;
        }
        Hurt next = nextHurt(arena);
        int damage = next.damage(arena);
        if (damage == 0 || waiting == cures.size()) {
            arena.then(next);
            arena.then(new HealingOrder(index, cures, without(hurts, next), 0));
            return;
        }
        Frame cure = cures.get(waiting).work;
        Fighter hurtFirst = hurt(arena.get(index), damage);
        if (cure instanceof Upkeep.Recover) {
            // Below 0 HP healing starts from 0, so damage that comes first costs nothing.
            settle(arena, arena.get(index).hitPoints <= 0 && !isOut(hurtFirst));
            return;
        }
        Fighter early = hurt(cured(arena, arena.get(index), cure), damage);
        Fighter late = cured(arena, hurtFirst, cure);
        if (isOut(hurtFirst)
                || (arena.get(index).isUp() && hurtFirst.isDown() && !early.isDown())
                || late.hitPoints + late.buffer <= early.hitPoints + early.buffer) {
            settle(arena, false);
        } else if (late.counters.equals(early.counters)
                && late.statuses().equals(early.statuses())
                && hurtFirst.isBloodied() == early.isBloodied()) {
            settle(arena, true);
        } else {
            arena.then(new Offer(this));
            arena.then(new Frame.OwnWill(index));
        }
    }

    /** Only Ongoing Damage allows a last action, so no blow that would drop the creature comes before it. */
    private Hurt nextHurt(Arena arena) {
        Hurt first = hurts.get(0);
        return hurts.size() > 1 && hurt(arena.get(index), first.damage(arena)).isDown()
                ? Iterables.tryFind(hurts, OngoingDamage.class::isInstance).or(first)
                : first;
    }

    private void settle(Arena arena, boolean waits) {
        if (waits) {
            arena.then(new HealingOrder(index, cures, hurts, waiting + 1));
        } else {
            arena.then(cures.get(waiting).work);
            arena.then(new HealingOrder(index, without(cures, cures.get(waiting)), hurts, waiting));
        }
    }

    private static Fighter hurt(Fighter creature, int damage) {
        Fighter after = new Fighter(creature);
        after.buffer = Math.max(0, creature.buffer - damage);
        after.hitPoints -= Math.max(0, damage - creature.buffer);
        return after;
    }

    private static boolean isOut(Fighter creature) {
        return creature.hitPoints <= Harm.takenOutAt(creature);
    }

    /** Tries the cure on a copy of the fight, since it may do more than heal. */
    private Fighter cured(Arena arena, Fighter creature, Frame cure) {
        Arena trial = new Arena(arena);
        trial.creatures.set(index, creature);
        trial.stack.clear();
        trial.then(cure);
        trial.proceed();
        return trial.get(index);
    }

    private static <T> ImmutableList<T> without(List<T> all, T one) {
        List<T> rest = new ArrayList<>(all);
        rest.remove(one);
        return ImmutableList.copyOf(rest);
    }

    public record Offer(HealingOrder order) implements Frame.Question {
        @Override
        public Choice ask(Arena arena) {
            String name = order.cures.get(order.waiting).name;
            return Seats.offer(
                    arena, "heal-later", arena.get(order.index), "put off " + name + " until after the damage?");
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            order.settle(arena, Triggers.isYes(picks.get(0)));
        }
    }
}
