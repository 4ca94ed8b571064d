package org.tabletoprules.strike.combat;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.util.List;

/** Words for fighting hand to hand. */
final class CloseCombat {
    private CloseCombat() {}

    record AddMeleeEffect(CombatEffect effect) implements PowerChange.Alteration {
        @Override
        public String tag() {
            return "rolled";
        }

        @Override
        public List<CombatPower> apply(CombatPower power) {
            Targeting targeting = power.targeting();
            if (!targeting.isMelee() && targeting.burst() == 0) {
                return List.of(power);
            }
            CombatEffect added = targeting.range() == 0 ? effect : effect.onlyIf(When.RANGED.negated());
            return List.of(power.withEffect(power.effect().then(added)));
        }

        @Override
        public String text() {
            return "melee attacks also " + effect.text();
        }
    }

    record DeflectOnto(Who who, int face) implements OnEach {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Creature victim) {
            CombatPower power = arena.live(scope).power();
            return power != null && power.isRolled() && victim.isInFight();
        }

        @Override
        public void affect(Arena arena, Scope scope, Creature victim) {
            Incident attack = arena.live(scope).withTarget(victim.index);
            arena.then(new Deflected(
                    attack.withFace(face).withAmount(0).pooling(false).cancelled(false)));
        }

        @Override
        public double benefit(Arena arena, Scope scope, Creature victim) {
            return -Appraisal.ofLoss(victim, AttackDice.damageLine(arena, arena.live(scope)));
        }

        @Override
        public String text() {
            return "the attack hits " + who.text() + " as though it were a " + face;
        }
    }

    record Deflected(Incident attack) implements Frame {
        @Override
        public void run(Arena arena) {
            // A hit is tallied on the incident beneath it, which must not be the attack that missed.
            arena.begin(attack);
            arena.begin(attack);
            Order order = Order.free(attack.actor(), requireNonNull(attack.power()));
            arena.then(new Attack.Outcome(
                    new PowerUse.Begin(order, attack.actor(), ImmutableList.of(attack.target()), attack.square())));
            arena.then(new Frame.Close());
            arena.then(new Frame.Close());
        }
    }

    record AttackCovers(Who who) implements Conditions.About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            Incident use = arena.live(scope);
            CombatPower power = use.power();
            if (power == null || !creature.isInFight()) {
                return false;
            }
            Targeting targeting = power.targeting();
            Creature user = arena.get(use.actor());
            Square centre = use.square();
            if (targeting.area().isPresent() && centre != null) {
                return targeting.area().get().covers(centre, creature.place);
            }
            int reach = targeting.most() > 1 ? Aims.range(arena, user, targeting, use) : targeting.burst();
            return use.target() == creature.index || (reach > 0 && user.distanceTo(creature) <= reach);
        }

        @Override
        public String quality() {
            return "covered by the attack";
        }
    }

    record InTheOpen(Who who) implements Conditions.About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            return Sight.isInTheOpen(arena, creature);
        }

        @Override
        public String quality() {
            return "in the open";
        }
    }

    record FlanksWithYou(Who who, Who victim) implements Conditions.About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            Creature self = arena.get(scope.self());
            Footprint between = victim.place(arena, scope);
            return between != null
                    && between.distanceTo(self.place) == 1
                    && between.distanceTo(creature.place) == 1
                    && between.sideAcross(self.place) == -between.sideAcross(creature.place)
                    && between.sideDown(self.place) == -between.sideDown(creature.place)
                    && Abilities.canAct(arena, self);
        }

        @Override
        public String quality() {
            return "flanking " + victim.one() + " with you";
        }
    }
}
