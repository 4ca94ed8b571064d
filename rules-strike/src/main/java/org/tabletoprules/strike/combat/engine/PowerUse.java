package org.tabletoprules.strike.combat.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Areas;
import org.tabletoprules.strike.combat.rules.Opportunities;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** Paying for a power and carrying it out. Its incident's amount counts hits, and its face is the best roll. */
public final class PowerUse {
    private PowerUse() {}

    static void pay(Arena arena, int index, CombatPower power, boolean withAction, ImmutableList<Integer> targets) {
        Fighter payer = arena.edit(index);
        if (withAction) {
            payer.budget = payer.budget.paying(power.action());
        }
        if (power.uses() > 0) {
            CounterChanges.set(arena, index, PowerKeys.of(power).spent, payer.count(PowerKeys.of(power).spent) + 1);
        }
        if (power.isOncePerTurn() || !Budget.counts(power.action())) {
            arena.notes.add(Usability.usedThisTurn(index, power));
        }
        arena.tell(
                FightEvents.PowerUsed.class,
                () -> new FightEvents.PowerUsed(
                        payer.name(),
                        power.usesId(),
                        power.name(),
                        targets.size() == 1
                                ? ImmutableList.of(arena.get(targets.get(0)).name())
                                : ImmutableList.copyOf(Lists.transform(
                                        targets, target -> arena.get(target).name())),
                        Secrets.isSecret(arena, payer)));
        Sightings.ofPower(arena, index, power);
        if (Usability.usesPool(Counter.keeper(arena, payer, Counter.ACTION_POINTS))) {
            arena.gameMasterPoints -= power.actionPoints();
        } else if (power.actionPoints() > 0) {
            CounterChanges.add(arena, index, Counter.ACTION_POINTS, -power.actionPoints(), power.usesId());
        }
    }

    /** An attack that names no targets, such as one on all whom its user holds, targets those whom it harms. */
    static ImmutableList<Integer> victims(Arena arena, PowerOrder order, int user) {
        return PowerKeys.of(order.power()).victims().stream()
                .flatMap(who -> arena.all(who, order.scope(user)).stream())
                .map(victim -> victim.index)
                .filter(victim -> victim != user)
                .distinct()
                .collect(toImmutableList());
    }

    /** A use that has been aimed. {@code drawn} has the squares of an area that its targeting does not describe, such as a beam. */
    public record Begin(
            PowerOrder order,
            int user,
            ImmutableList<Integer> targets,
            @Nullable Square centre,
            ImmutableSet<Square> drawn)
            implements Frame {
        public Begin(PowerOrder order, int user, ImmutableList<Integer> targets, @Nullable Square centre) {
            this(order, user, targets, centre, ImmutableSet.of());
        }

        public Incident incident(Arena arena) {
            Fighter creature = arena.get(user);
            Fighter first = targets.isEmpty() ? creature : arena.get(targets.get(0));
            return order.incident(
                    user,
                    first.index,
                    isUnaimedAttack() ? victims(arena, order, user) : targets,
                    centre,
                    Targets.at(arena, order, creature, first, centre).tags());
        }

        private boolean isUnaimedAttack() {
            return order.power().targeting().isSelf() && PowerKeys.of(order.power()).isAttack;
        }

        @Override
        public void run(Arena arena) {
            List<Frame> afterwards = InnerAttacks.setAside(arena, this);
            Incident use = arena.begin(incident(arena));
            pay(arena, order.payer(), order.power(), !order.isGranted(), targets);
            Triggers.fire(arena, Cues.POWER_DECLARED);
            List<Fighter> takers = Opportunities.grantedBy(arena, arena.get(user), use);
            takers.forEach(taker -> arena.then(new OpportunityOffers.Offer(taker.index, user)));
            if (!takers.isEmpty()
                    && !targets.isEmpty()
                    && !order.power().targeting().isArea()) {
                arena.then(new CheckAim(this));
            }
            arena.then(new CarryOut(this));
            if (order.power().action() == ActionKind.MOVE) {
                arena.then(Departure.of(arena, use));
            }
            arena.then(new Frame.Close());
            afterwards.forEach(arena::then);
            arena.then(new Durations.Sweep());
        }

        public Scope scope(Incident incident, int target) {
            Scope scope = Scope.of(user, target, incident, order.power().usesId());
            return order.decider() == order.payer() ? scope : scope.decidedBy(order.decider());
        }
    }

    /** An Opportunity that moves someone may leave a power with no target in range or in line. */
    record CheckAim(Begin use) implements Frame {
        @Override
        public void run(Arena arena) {
            if (use.targets.stream()
                    .allMatch(target -> Targets.isCutOff(arena, use.order, arena.get(use.user), arena.get(target)))) {
                arena.rewrite(arena.top().cancelled(true));
            }
        }
    }

    record CarryOut(Begin use) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident incident = arena.top();
            CombatPower power = use.order.power();
            if (incident.isCancelled()
                    || incident.isTagged(Tags.LOST)
                    || (power.action() != ActionKind.NO_ACTION && !Abilities.canAct(arena, arena.get(use.user)))) {
                return;
            }
            Scope scope = use.scope(incident, incident.target());
            arena.then(power.before(), scope);
            if (use.isUnaimedAttack()) {
                Attack.unaimed(arena, scope);
            } else if (power.targeting().isSelf()) {
                arena.then(power.effect(), scope);
            }
            for (int index = 0; index < use.targets.size(); index++) {
                int target = use.targets.get(index);
                if (power.isRolled()) {
                    arena.then(new Attack.Declare(use, target, index == 0));
                } else if (PowerKeys.of(power).isAttack) {
                    arena.then(new Attack.Unrolled(use, target));
                } else {
                    arena.then(power.effect(), use.scope(incident, target));
                }
            }
            if (power.isRolled() && !power.effect().isNothing()) {
                arena.then(EffectLines.Ledger.EMPTY);
            }
            if (PowerKeys.of(power).isAttack) {
                arena.then(DamageSoFar.NONE);
            }
            arena.then(new Conclude(use));
            arena.then(power.after(), scope);
            Triggers.fire(arena, Cues.POWER_RESOLVED);
        }
    }

    record Conclude(Begin use) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident incident = arena.top();
            if (incident.face() > 0 && incident.amount() == 0) {
                CounterChanges.add(
                        arena,
                        use.user,
                        Counter.MISS_TOKENS,
                        1,
                        use.order.power().usesId());
            }
        }
    }

    /** Tags a creature's actions that are not yet over, unless this comes as an Interrupt to them. */
    public static void tagActionsTaken(Arena arena, int creature, String tag) {
        if (Iterables.any(
                arena.stack,
                frame -> (frame instanceof CarryOut next && next.use.user == creature)
                        || (frame instanceof Attack.Outcome hit && hit.use().user == creature)
                        || (frame instanceof Walk.End end && end.move().mover() == creature))) {
            return;
        }
        for (Incident open : List.copyOf(arena.open)) {
            if (open.actor() == creature) {
                arena.rewrite(open.tagged(tag));
            }
        }
        arena.stack.replaceAll(frame -> frame instanceof Triggers.Announce due
                        && due.cue().equals(Cues.REACTED)
                        && due.incident().actor() == creature
                ? new Triggers.Announce(Cues.REACTED, due.incident().tagged(tag))
                : frame);
    }

    /** The squares that an attack covers, whether it is under way or only supposed. Empty if it has no area. */
    public static Collection<Square> areaOf(Arena arena, Incident attack) {
        for (Frame frame : Lists.reverse(arena.stack)) {
            if (frame instanceof Conclude end
                    && end.use.user == attack.actor()
                    && end.use.order.power().equals(attack.power())) {
                return end.use.drawn.isEmpty() ? areaOf(arena, attack, end.use.centre) : end.use.drawn;
            }
        }
        return areaOf(arena, attack, attack.square());
    }

    private static Collection<Square> areaOf(Arena arena, Incident attack, @Nullable Square centre) {
        Targeting targeting = requireNonNull(attack.power()).targeting();
        if (targeting.burst() > 0) {
            return arena.map.around(arena.get(attack.actor()).place, targeting.burst());
        }
        return centre == null || targeting.area().isEmpty()
                ? List.of()
                : Areas.squaresOf(targeting.area().get(), arena.map, centre);
    }

    /** The open use of the power that a scope is part of. */
    public static @Nullable Incident around(Arena arena, Scope scope) {
        for (int depth = scope.incident().depth(); depth >= 0; depth--) {
            Incident incident = arena.open.get(depth);
            if (incident.power() != null && !incident.tags().contains(Tags.ATTACK)) {
                return incident;
            }
        }
        return null;
    }
}
