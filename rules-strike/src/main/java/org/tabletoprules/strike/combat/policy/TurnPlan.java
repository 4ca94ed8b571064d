package org.tabletoprules.strike.combat.policy;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.function.Predicate;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.engine.Menu;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.words.Assessing;

/** What the default policy does next in a turn: first get into position, then prepare, then attack, then withdraw. */
final class TurnPlan {
    static final double WORTH_DOING = 0.25;

    /** Rolled powers come strongest first, and so many that have a target are weighed in full. */
    private static final int ATTACKS_WEIGHED = 4;

    /** A Basic Attack must be clearly better, since the dummies miss much of what other powers do. */
    private static final double FOR_A_BASIC_ATTACK = 0.3;

    /** With an attack of this worth at hand, it does not look for a Charge. */
    private static final double GOOD_ATTACK = 1.2;

    private final Arena arena;
    private final Menu menu;
    private final Fighter self;
    private final Arsenal arsenal;
    private final Predicate<String> isOffered;

    private record Step(String option, double worth) {
        static final Step NONE = new Step(Menu.END.id(), WORTH_DOING);

        boolean isSomething() {
            return worth > WORTH_DOING;
        }
    }

    private TurnPlan(Arena arena, Menu menu, Predicate<String> isOffered) {
        this.arena = arena;
        this.menu = menu;
        this.isOffered = isOffered;
        this.self = arena.get(menu.owner());
        this.arsenal = Arsenal.of(self);
    }

    static String next(Arena arena, Menu menu, Predicate<String> isOffered) {
        return new TurnPlan(arena, menu, isOffered).next().option;
    }

    private Step next() {
        boolean isOneAction = arena.is(self, CombatStats.ONE_ACTION);
        Step step = self.moved > 0 || isOneAction ? Step.NONE : approach();
        step = step.isSomething() ? step : best(ActionKind.NO_ACTION);
        step = step.isSomething() ? step : best(ActionKind.FREE);
        step = step.isSomething() ? step : best(isOneAction ? ActionKind.ATTACK : ActionKind.ROLE);
        step = step.isSomething() || isOneAction ? step : sizeUp();
        step = step.isSomething() ? step : best(isOneAction ? ActionKind.ROLE : ActionKind.ATTACK);
        step = step.isSomething() ? step : moveOn();
        return step.isSomething() ? step : move();
    }

    private Step approach() {
        if (self.budget.moves() == 0) {
            return moveOn();
        }
        Step step = Stealth.canHideHere(arena, self) ? orBetter(Step.NONE, CommonPowers.MOVE.id(), 1) : Step.NONE;
        return step.isSomething() ? step : move();
    }

    /** The plain Move is the costliest to weigh, so it is only asked whether it beats the best other Move Action. */
    private Step move() {
        Step other = best(ActionKind.MOVE);
        boolean walks = arsenal.walks()
                && self.budget.affords(ActionKind.MOVE)
                && Abilities.canMove(arena, self)
                && Positioning.promises(
                        arena, self, Abilities.speed(arena, self) + self.budget.movement(), other.worth);
        return walks ? orBetter(other, CommonPowers.MOVE.id(), other.worth + 1) : other;
    }

    private Step moveOn() {
        return self.budget.movement() == 0 || !Abilities.canMove(arena, self)
                ? Step.NONE
                : orBetter(Step.NONE, Menu.MOVE_ON.id(), Positioning.ofMove(arena, menu.movingOn(arena)));
    }

    /** With a Role Action to spare it Assesses foes whose Hit Points it can only guess, and then asks while there is something to learn. */
    private Step sizeUp() {
        if (!arena.keepsStatBlocks || !self.isHero()) {
            return Step.NONE;
        }
        if (isOffered.test(Assessing.ASK.id())) {
            return orBetter(
                    Step.NONE, Assessing.ASK.id(), Worth.ofBestUse(arena, PowerOrder.paid(self.index, Assessing.ASK)));
        }
        boolean isInDoubt = arena.creatures.stream()
                .anyMatch(foe -> foe.isInFight() && !foe.isObject() && Secrets.hasGuessedHitPoints(foe));
        return isInDoubt ? orBetter(Step.NONE, CommonPowers.ASSESS.id(), 1) : Step.NONE;
    }

    private Step best(ActionKind action) {
        if (!self.budget.affords(action)) {
            return Step.NONE;
        }
        Step best = Step.NONE;
        int attacks = 0;
        List<CombatPower> powers = arsenal.byAction().get(action);
        for (int index = 0; index < powers.size(); index++) {
            CombatPower power = powers.get(index);
            PowerOrder order = PowerOrder.paid(self.index, power);
            if ((power.isRolled() && attacks >= ATTACKS_WEIGHED && best.isSomething())
                    || isNeedless(power, best)
                    || Usability.whyNotAtAll(arena, order) != null) {
                continue;
            }
            double worth = Worth.ofBestUse(arena, order);
            attacks += power.isRolled() && worth != 0 ? 1 : 0;
            double price = Worth.price(arena, self, power)
                    + (power.effect().isNothing() && PowerKeys.has(power, Tags.BASIC) ? FOR_A_BASIC_ATTACK : 0);
            best = orBetter(best, power.id(), worth - price);
        }
        return best;
    }

    /** Spares the common powers a costly weighing. An Extra Action waits until the turn's own attack is made, and is bought only with an enemy in range. */
    private boolean isNeedless(CombatPower power, Step best) {
        if (power.id().equals(CommonPowers.RALLY.id()) && !self.isBloodied() && power.actionPoints() > 0) {
            return true;
        }
        if (power.equals(CommonPowers.SHIFT)) {
            return arsenal.walks() && SquareWorth.of(arena, self).watchers() == 0;
        }
        if (power.id().equals(CommonPowers.CHARGE.id())) {
            return best.worth >= GOOD_ATTACK;
        }
        if (power.id().equals(CommonPowers.EXTRA_ACTION.id())) {
            return arena.gameMasterPoints + self.actionPoints() == 0
                    || self.budget.attacks() > 0
                    || !Iterables.any(
                            arsenal.attacks(),
                            attack -> Usability.whyNot(arena, PowerOrder.free(self.index, attack.power())) == null);
        }
        return isRepeat(arena, self.index, power);
    }

    /** Whether it costs no action, and was used in this turn already. */
    static boolean isRepeat(Arena arena, int user, CombatPower power) {
        return !Budget.counts(power.action()) && arena.notes.contains(Usability.usedThisTurn(user, power));
    }

    /** Whether an option is on the menu is asked last, since it can take a search. */
    private Step orBetter(Step step, String option, double worth) {
        return worth > step.worth && isOffered.test(option) ? new Step(option, worth) : step;
    }
}
