package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/**
 * Asks which power a creature uses for an action that it was granted.
 *
 * @param decider who chooses, if not the creature
 * @param action null for an action of any sort
 * @param only the targets that it is limited to, if any
 */
public record GrantedAction(
        int actor,
        int decider,
        @Nullable ActionKind action,
        When filter,
        ImmutableList<Integer> only,
        boolean isOptional)
        implements Frame.Question {
    public static final ChoiceOption PASS = ChoiceOption.of("pass", "Pass");

    private static final String SUPPOSED = "supposed";
    private static final int DEEPEST = 3;

    public PowerOrder order(CombatPower power) {
        return new PowerOrder(actor, decider == Scope.NOBODY ? actor : decider, power, only, true);
    }

    /** Lies under an action that another character granted. */
    public record ByAnother(int actor) implements Frame {
        @Override
        public void run(Arena arena) {}
    }

    public List<PowerOrder> orders(Arena arena) {
        List<PowerOrder> orders = allowed(arena);
        orders.removeIf(order -> Usability.whyNot(arena, order) != null);
        return orders;
    }

    /** Whether there would be anything to do with it, before it is granted. */
    public boolean hasAnyUse(Arena arena, boolean isByAnother) {
        List<PowerOrder> orders = allowed(arena);
        orders.removeIf(order -> isByAnother && PowerKeys.of(order.power()).grantsAttack());
        return Iterables.any(orders, order -> order.power().isRolled() && Usability.whyNot(arena, order) == null)
                || Iterables.any(orders, order -> !order.power().isRolled() && isUsableWithin(arena, order));
    }

    /** A power with no roll may grant actions in turn, so it is tried as if under way, and only so deep. */
    private boolean isUsableWithin(Arena arena, PowerOrder order) {
        Arena within = new Arena(arena);
        within.begin(order.scope(actor).incident().tagged(SUPPOSED));
        return within.open.stream().filter(use -> use.tags().contains(SUPPOSED)).count() > DEEPEST
                || Usability.whyNot(within, order) == null;
    }

    /** The powers that it covers, whether or not they can be used now. */
    public List<PowerOrder> allowed(Arena arena) {
        Fighter creature = arena.get(actor);
        List<PowerOrder> orders = new ArrayList<>();
        for (CombatPower power : creature.isInFight() ? creature.profile.powers : List.<CombatPower>of()) {
            PowerOrder order = order(Effect.of(power.effect()).aims().orElse(power));
            if ((action == null || power.action() == action)
                    && (only.isEmpty()
                            || !order.power().targeting().isSelf()
                            || ((filter.isAlways() || power.isTagged(Tags.STAND_IN))
                                    && (PowerKeys.of(power).leadsToAttack || harmsOneNamed(arena, order))))
                    && (offersSituational() || !PowerKeys.has(power, CommonPowers.SITUATIONAL))
                    && admits(arena, filter, order)
                    && !wouldChain(arena, power)) {
                orders.add(order(power));
            }
        }
        return orders;
    }

    private boolean harmsOneNamed(Arena arena, PowerOrder order) {
        return PowerKeys.of(order.power()).isAttack
                && Iterables.any(PowerUse.victims(arena, order, actor), only::contains);
    }

    private boolean offersSituational() {
        return action == ActionKind.MOVE || action == ActionKind.ROLE || action == ActionKind.FREE;
    }

    /** No power is used within itself, and an attack that another granted grants none in turn. */
    private boolean wouldChain(Arena arena, CombatPower power) {
        for (Incident incident : arena.open) {
            CombatPower outer = incident.power();
            if (outer != null
                    && incident.actor() == actor
                    && !outer.isRolled()
                    && outer.id().equals(power.id())) {
                return true;
            }
        }
        return PowerKeys.of(power).grantsAttack() && arena.stack.contains(new ByAnother(actor));
    }

    @Override
    public @Nullable Choice ask(Arena arena) {
        List<PowerOrder> orders = Victory.isDecided(arena) || arena.isLost(actor) ? List.of() : orders(arena);
        if (orders.isEmpty() || (orders.size() == 1 && !isOptional)) {
            orders.forEach(order -> arena.then(new TargetChoice(order)));
            return null;
        }
        List<ChoiceOption> options =
                new ArrayList<>(Lists.transform(orders, order -> PowerKeys.of(order.power()).option));
        if (isOptional) {
            options.add(PASS);
        }
        Fighter chooser = arena.get(orders.get(0).decider());
        String whose = chooser.index == actor ? "" : " for " + arena.get(actor).name();
        return Secrets.choiceAbout(
                arena,
                arena.get(actor),
                "granted",
                chooser,
                "take which " + (action == null ? "last action" : action == ActionKind.NO_ACTION ? "action" : action)
                        + whose + "?",
                options);
    }

    @Override
    public void answer(Arena arena, List<String> picks) {
        if (!picks.get(0).equals(PASS.id())) {
            arena.then(new TargetChoice(order(arena.get(actor).profile.power(picks.get(0)))));
        }
    }

    /** Whether a granted action's filter lets a power through. A stand-in passes where only a Basic Attack would. */
    public static boolean admits(Arena arena, When filter, PowerOrder order) {
        boolean passes = arena.holds(filter, order.scope(order.payer()));
        if (!order.power().isTagged(Tags.STAND_IN)) {
            return passes;
        }
        return !passes
                && Stream.of(CommonPowers.MELEE_BASIC_ATTACK, CommonPowers.RANGED_BASIC_ATTACK)
                        .anyMatch(basic -> arena.holds(
                                filter, PowerOrder.free(order.payer(), basic).scope(order.payer())));
    }
}
