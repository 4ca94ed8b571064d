package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.rules.MoveCosts;
import org.tabletoprules.strike.combat.rules.Routes;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;

/**
 * What the rest of a move was to cost. A zone that appears on the way can make its steps cost more.
 *
 * @param steps the cost of each, as it was when the route was picked
 * @param spare the squares that the whole route leaves over
 */
public record Fare(ImmutableList<Integer> steps, int spare, boolean isPaidFor) {
    public static final Fare NONE = new Fare(ImmutableList.of(), 0, false);

    static Fare of(Routes.Way end, int budget, boolean isPaidFor) {
        ImmutableList.Builder<Integer> steps = ImmutableList.builder();
        for (Routes.Way way = end; way.before() != null; way = way.before()) {
            steps.add(way.cost() - way.before().cost());
        }
        return new Fare(steps.build().reverse(), budget - end.cost(), isPaidFor);
    }

    /** How much more than planned the next step costs. */
    int surcharge(Arena arena, Fighter mover, Gait gait, Square to) {
        boolean mayRise = arena.anyoneMayHave(CombatStats.EXIT_COST) || arena.anyoneMayHave(CombatStats.BORDER_COST);
        return mayRise && !steps.isEmpty() && !gait.isJump()
                ? Math.max(0, MoveCosts.ofStep(arena, mover, gait, to) - steps.get(0))
                : 0;
    }

    /** The later steps may be given up to pay for the next. */
    boolean affords(int surcharge) {
        return surcharge <= spare
                || surcharge
                        <= spare + steps.stream().skip(1).mapToInt(cost -> cost).sum();
    }

    /** Takes the next step. */
    Fare paying(Arena arena, int mover, int surcharge) {
        if (surcharge > 0 && isPaidFor) {
            Fighter creature = arena.edit(mover);
            creature.budget = creature.budget.withMovement(creature.budget.movement() - surcharge);
        }
        return steps.isEmpty() ? this : new Fare(steps.subList(1, steps.size()), spare - surcharge, isPaidFor);
    }
}
