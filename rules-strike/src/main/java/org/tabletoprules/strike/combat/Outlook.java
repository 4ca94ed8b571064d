package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.AreaTargets;
import org.tabletoprules.strike.combat.rules.Routes;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Refusals;

/** What one creature could do as things stand. Outside its turn, it is as if it had all its actions. */
public final class Outlook {
    private final Arena arena;
    private final Fighter self;

    Outlook(Arena arena, Fighter self) {
        this.arena = arena;
        this.self = self;
    }

    private PowerOrder order(String power) {
        CombatPower found = self.profile.power(power);
        return arena.active == self.index ? PowerOrder.paid(self.index, found) : PowerOrder.free(self.index, found);
    }

    /** Those for which {@link #whyNot(String)} gives no reason. */
    public ImmutableList<CombatPower> usablePowers() {
        return self.profile.powers.stream()
                .filter(power -> whyNot(power.id()).isEmpty())
                .collect(toImmutableList());
    }

    /** Why it cannot use a power, with a code from {@link CombatRefusals}. */
    public Optional<Refusal> whyNot(String power) {
        PowerOrder order = order(power);
        Refusal refusal = self.isInFight()
                ? Usability.whyNot(arena, order)
                : new Refusal(CombatRefusals.FORBIDDEN, "it is not in the fight");
        if (refusal == null) {
            return Optional.empty();
        }
        String detail = !refusal.code().equals(CombatRefusals.NOT_NOW)
                        || arena.holds(order.power().requirement(), order.scope(self.index))
                ? ""
                : " (" + order.power().requirement() + ")";
        return Optional.of(new Refusal(
                refusal.code(),
                Wording.fitted(self.name() + " cannot use " + order.power().name() + ": " + refusal + detail)));
    }

    /** Why it cannot use a power on this creature. */
    public Optional<Refusal> whyNot(String power, String target) {
        PowerOrder order = order(power);
        Fighter victim = arena.find(target);
        Fighter user = order.user(arena);
        Optional<Refusal> general =
                whyNot(power).filter(refusal -> !refusal.code().equals(CombatRefusals.NO_TARGET));
        if (general.isPresent() || user == null || targets(power).contains(new Creature(victim))) {
            return general;
        }
        Targeting targeting = order.power().targeting();
        Refusal refusal = targeting.isArea() || targeting.isSelf() ? null : Targets.whyNot(arena, order, user, victim);
        Refusal found =
                refusal == null ? new Refusal(CombatRefusals.OUT_OF_RANGE, "the power cannot cover it") : refusal;
        return Optional.of(new Refusal(
                found.code(), Wording.fitted(order.power().name() + " cannot target " + victim.name() + ": " + found)));
    }

    /** Those in range of a power, or whom some placing of its area would catch. */
    public ImmutableList<Creature> targets(String power) {
        PowerOrder order = order(power);
        Fighter user = order.user(arena);
        Targeting targeting = order.power().targeting();
        if (user == null || targeting.isSelf() || !self.isInFight()) {
            return ImmutableList.of();
        }
        Stream<Fighter> found = !targeting.isArea()
                ? Targets.targets(arena, order, user).stream()
                : targeting.burst() > 0
                        ? AreaTargets.caught(arena, order, user, null).stream()
                        : AreaTargets.centres(arena, order, user).stream()
                                .flatMap(centre -> AreaTargets.caught(arena, order, user, centre).stream());
        return found.filter(each -> Sight.knows(arena, user, each))
                .distinct()
                .map(Creature::new)
                .collect(toImmutableList());
    }

    /** The odds of a rolled power on a creature. An area is taken to be aimed at that creature. */
    public AttackPreview attack(String power, String target) {
        PowerOrder order = order(power);
        if (!order.power().isRolled()) {
            throw new RulesException(order.power().name() + " makes no attack roll");
        }
        Fighter victim = arena.find(target);
        Fighter user = order.user(arena);
        if (user == null || !victim.isInFight()) {
            throw new RulesException("both creatures must be in the fight");
        }
        Square centre = order.power().targeting().area().isPresent() ? victim.place.nearestTo(user.place) : null;
        return AttackPreview.of(arena, order, user, victim, centre);
    }

    /** The move that the fight is asking it for, or else a walk with the squares that it has or one Move Action buys. */
    private Destination move() {
        if (!arena.stack.isEmpty() && arena.pending() instanceof Destination asked && asked.mover() == self.index) {
            return asked;
        }
        boolean canBuy = arena.active != self.index
                || Usability.whyNotAtAll(arena, PowerOrder.paid(self.index, CommonPowers.MOVE)) == null;
        return Destination.walk(
                self.index, self.budget.movement() + (canBuy ? Abilities.speed(arena, self) : 0), false, "");
    }

    /** Where that move can end, nearest first. */
    public ImmutableList<Square> reachable() {
        return endsOf(move());
    }

    ImmutableList<Square> endsOf(Destination move) {
        return move.ends(arena).stream().map(way -> way.square()).collect(toImmutableList());
    }

    /** The safest way to one square, or the way along several. One that it cannot take throws a refusal that says why. */
    public RoutePreview route(String... squares) {
        Destination move = move();
        if (move.budget(arena) == 0) {
            throw Refusals.of(CombatRefusals.FORBIDDEN, self.name() + " cannot move");
        }
        Routes.Way way = move.way(arena, Destination.parse(List.of(squares)));
        Routes routes = move.routes(arena);
        List<Fighter> takers = routes.ground.threatsIn(way.dangers());
        return ImmutableRoutePreview.builder()
                .path(routes.path(way))
                .cost(way.cost())
                .opportunities(takers.stream().map(Fighter::name).distinct().toList())
                .entersHazard(way.danger() > takers.size())
                .build();
    }

    @Override
    public String toString() {
        return Wording.fitted(self.name() + " can use "
                + usablePowers().stream().map(CombatPower::name).collect(joining(", ")));
    }
}
