package org.tabletoprules.strike.combat.rules;

import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRefusals;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Tags;

/** Whether a power can be used. The menus and the answers to "why not" both come from here. */
public final class Usability {
    private static final Refusal NO_ACTION_LEFT =
            new Refusal(CombatRefusals.NO_ACTION_LEFT, "no action is left for it");
    private static final Refusal ONE_ACTION =
            new Refusal(CombatRefusals.NO_ACTION_LEFT, "only one action a turn is allowed");
    private static final Refusal SPENT = new Refusal(CombatRefusals.SPENT, "it has been used");
    private static final Refusal NO_POINT = new Refusal(CombatRefusals.NO_ACTION_POINT, "it needs an Action Point");
    private static final Refusal CANNOT_ACT = new Refusal(CombatRefusals.FORBIDDEN, "no actions are allowed");
    private static final Refusal FORBIDDEN = new Refusal(CombatRefusals.FORBIDDEN, "a status forbids it");
    private static final Refusal TRIGGERED = new Refusal(CombatRefusals.NOT_NOW, "it waits for its trigger");
    private static final Refusal UNMET = new Refusal(CombatRefusals.NOT_NOW, "its requirement is not met");
    private static final Refusal POINTLESS = new Refusal(CombatRefusals.NOT_NOW, "it would do nothing");
    private static final Refusal NO_TARGET = new Refusal(CombatRefusals.NO_TARGET, "it has no legal target");

    private Usability() {}

    public static Arena.Note usedThisTurn(int payer, CombatPower power) {
        // All that stand in for a Basic Attack share one use a turn.
        String limit = power.tags().contains(Tags.STAND_IN)
                ? Tags.STAND_IN
                : PowerKeys.of(power).spent.id();
        return new Arena.Note(limit, payer, Scope.NOBODY, false);
    }

    public static @Nullable Refusal whyNot(Arena arena, PowerOrder order) {
        Refusal refusal = whyNotAtAll(arena, order);
        if (refusal != null) {
            return refusal;
        }
        CombatPower power = order.power();
        Fighter user = order.user(arena);
        if (user == null) {
            return POINTLESS;
        }
        if (power.targeting().isSelf()) {
            return arena.isPossible(power.effect(), order.scope(user.index)) ? null : POINTLESS;
        }
        return hasTargets(arena, order, user) ? null : NO_TARGET;
    }

    public static boolean hasTargets(Arena arena, PowerOrder order, Fighter user) {
        return order.power().targeting().isArea()
                ? AreaTargets.exist(arena, order, user)
                : Targets.exist(arena, order, user);
    }

    /** As {@link #whyNot}, wherever the user may stand. */
    public static @Nullable Refusal whyNotAtAll(Arena arena, PowerOrder order) {
        CombatPower power = order.power();
        Fighter payer = arena.get(order.payer());
        if (power.cue().isPresent() || (!order.isGranted() && power.tags().contains(Tags.STAND_IN))) {
            return TRIGGERED;
        }
        if (power.action() == ActionKind.NO_ACTION
                && Seats.of(arena, payer).isGameMaster() != payer.seat.isGameMaster()) {
            return FORBIDDEN;
        }
        if (!order.isGranted() && !payer.budget.affords(power.action())) {
            return NO_ACTION_LEFT;
        }
        if (!order.isGranted()
                && Budget.counts(power.action())
                && payer.budget.taken() > 0
                && arena.is(payer, CombatStats.ONE_ACTION)) {
            return ONE_ACTION;
        }
        return whyNotAffordable(arena, payer, power, order.scope(payer.index));
    }

    public static @Nullable Refusal whyNotTriggered(Arena arena, Fighter holder, CombatPower power, Scope scope) {
        if (PowerKeys.has(power, Tags.MISS_TRIGGER)
                && (arena.live(scope).isTagged(Tags.LATER_ROLL)
                        || arena.live(scope).isTagged(Tags.MISS_TRIGGER)
                        || arena.is(holder, CombatStats.NO_MISS_TRIGGERS))) {
            return FORBIDDEN;
        }
        Refusal refusal = whyNotAffordable(arena, holder, power, scope);
        if (refusal != null) {
            return refusal;
        }
        boolean isPossible = power.targeting().isSelf()
                ? arena.isPossible(power.effect(), scope)
                : hasTargets(arena, PowerOrder.free(holder.index, power), holder);
        return isPossible ? null : POINTLESS;
    }

    static @Nullable Refusal whyNotAffordable(Arena arena, Fighter payer, CombatPower power, Scope scope) {
        if ((power.uses() > 0 && payer.count(PowerKeys.of(power).spent) >= power.uses())
                || (power.isOncePerTurn() && arena.notes.contains(usedThisTurn(payer.index, power)))) {
            return SPENT;
        }
        if (power.actionPoints() > 0 && power.actionPoints() > actionPoints(arena, payer)) {
            return NO_POINT;
        }
        if (power.action() != ActionKind.NO_ACTION) {
            if (!Abilities.canAct(arena, payer)) {
                return CANNOT_ACT;
            }
            if (arena.anyoneMayHave(CombatStats.FORBIDDEN)
                    && arena.is(
                            payer,
                            CombatStats.FORBIDDEN,
                            PowerOrder.free(payer.index, power)
                                    .scope(payer.index)
                                    .incident())) {
                return FORBIDDEN;
            }
        }
        return arena.holds(power.requirement(), scope) ? null : UNMET;
    }

    /** How far the longest attack that it could make goes, which is how far its Marks bite. */
    public static int longestRange(Arena arena, Fighter creature) {
        int longest = Abilities.reach(arena, creature);
        for (CombatPower power : creature.profile.powers) {
            int range = power.targeting().range();
            boolean strikes = power.isRolled()
                    || (PowerKeys.of(power).isAttack
                            && range < Targeting.ANY_DISTANCE
                            && power.targeting().who().equals(Who.ENEMIES));
            if (range > longest
                    && strikes
                    && power.action() == ActionKind.ATTACK
                    && power.origin().isEmpty()
                    && whyNotAffordable(
                                    arena,
                                    creature,
                                    power,
                                    PowerOrder.free(creature.index, power).scope(creature.index))
                            == null) {
                longest = range;
            }
        }
        return longest;
    }

    /** Monsters draw on the game master's points. */
    public static int actionPoints(Arena arena, Fighter creature) {
        Fighter keeper = Counter.keeper(arena, creature, Counter.ACTION_POINTS);
        return usesPool(keeper) ? arena.gameMasterPoints : keeper.actionPoints();
    }

    public static boolean usesPool(Fighter creature) {
        return creature.side == CombatSide.MONSTERS && creature.sheet.standing().isEmpty();
    }
}
