package org.tabletoprules.strike.combat;

import java.util.List;
import java.util.stream.Stream;

/** Words about when and how a power is used, and what it costs. */
final class PowerHandling {

    private static final String STAND_IN = "stand-in";

    private PowerHandling() {}

    /** Whether a granted action's filter lets a power through. A stand-in passes where only a Basic Attack would. */
    static boolean admits(Arena arena, When filter, Order order) {
        boolean passes = filter.holds(arena, order.scope(order.payer()));
        if (!order.power().isTagged(STAND_IN)) {
            return passes;
        }
        return !passes
                && Stream.of(CommonPowers.MELEE_BASIC_ATTACK, CommonPowers.RANGED_BASIC_ATTACK)
                        .anyMatch(basic -> filter.holds(
                                arena, Order.free(order.payer(), basic).scope(order.payer())));
    }

    /** Whether a power is only ever granted, and so is on no turn's menu. */
    static boolean isStandIn(CombatPower power) {
        return power.tags().contains(STAND_IN);
    }

    record OnItsOwn() implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return scope.incident().depth() == 0
                    && arena.active == scope.incident().actor();
        }

        @Override
        public String text() {
            return "it is an action of its own";
        }
    }

    record RefundPower() implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            CombatPower power = scope.incident().power();
            Creature payer = arena.get(scope.self());
            if (power != null && payer.count(power.spentCounter()) > 0) {
                Counting.set(arena, payer.index, power.spentCounter(), payer.count(power.spentCounter()) - 1);
                arena.tell(
                        FightEvents.Noted.class,
                        () -> new FightEvents.Noted(payer.name(), "keeps " + power.name(), scope.cause()));
            }
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return 1;
        }

        @Override
        public String text() {
            return "the power is not spent";
        }
    }

    record StandIn(String tag, boolean isOncePerTurn) implements PowerChange.Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            CombatPower copy = PowerChange.variant(power, "as Basic").tagged(STAND_IN);
            return List.of(power, isOncePerTurn ? copy.oncePerTurn() : copy);
        }

        @Override
        public String text() {
            return tag + " may replace a granted Basic Attack" + (isOncePerTurn ? " once a turn" : "");
        }
    }

    record TagMelee(String tag, String added) implements PowerChange.Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power.targeting().isMelee() && power.origin().isEmpty() ? power.tagged(added) : power);
        }

        @Override
        public String text() {
            return "melee " + tag + " powers count as " + added;
        }
    }
}
