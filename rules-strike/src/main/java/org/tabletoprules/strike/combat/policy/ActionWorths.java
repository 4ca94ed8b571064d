package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.engine.StandingRules;
import org.tabletoprules.strike.combat.engine.TeamTurns;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Opportunities;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Sides;
import org.tabletoprules.strike.combat.words.ActionWords;
import org.tabletoprules.strike.combat.words.CounterWords;

/** What actions, counters and the uses of powers are worth. */
final class ActionWorths {
    private ActionWorths() {}

    static void addTo(Valuations table) {
        table.each(ActionWords.Act.class, ActionWorths::ofGranted);
        table.each(
                ActionWords.GainActions.class,
                (gain, arena, scope, any) -> gain.count() * (gain.action() == ActionKind.ATTACK ? 3.2 : 0.8));
        table.each(ActionWords.EndTurn.class, (end, arena, scope, loser) -> -1 - 2 * loser.budget.attacks());
        table.each(ActionWords.Provoke.class, ActionWorths::ofProvoking);
        table.fixedEach(ActionWords.ExtraTurn.class, 4);
        table.fixed(ActionWords.AnnounceMoment.class, 0.5);
        table.fixed(ActionWords.Remark.class, 0);
        table.fixed(ActionWords.Delay.class, 0);
        table.fixed(ActionWords.Prepare.class, 0);
        table.option(
                ActionWords.Prepare.class, (word, arena, scope, power) -> damageOf(arena.get(scope.self()), power, 0));
        table.fixed(ActionWords.EndFight.class, 0);
        table.fixed(TeamTurns.HandOver.class, 0);
        table.fixed(StandingRules.GoNext.class, -Worth.TOKEN);
        table.effect(ActionWords.MopUp.class, (mop, arena, scope) -> -ActionWords.MopUp.strikes(arena, scope));
        table.each(CounterWords.ChangeCounter.class, ActionWorths::ofCounting);
        table.effect(CounterWords.Recharge.class, (word, arena, scope) -> word.isPossible(arena, scope) ? 1.2 : 0);
        table.option(
                CounterWords.Recharge.class,
                (word, arena, scope, power) -> word.isRefill(arena, scope, power)
                        ? 1
                        : damageOf(requireNonNull(arena.first(word.who(), scope)), power, 2));
        table.fixed(CounterWords.RefundPower.class, 1);
        table.fixed(MagicianWords.DrawPowers.class, 0);
        table.option(
                MagicianWords.DrawPowers.class,
                (draw, arena, scope, power) -> damageOf(arena.get(scope.self()), power, 3));
        table.answer(
                MagicianWords.FreeChoices.class,
                (free, arena, power) -> damageOf(arena.get(free.scope().self()), power, 3));
        table.fixed(SummonerWords.TakeCredit.class, 0);
        table.effect(
                SummonerWords.TurnPowerOnTarget.class,
                (word, arena, scope) -> Worth.of(word.effect(arena, scope), arena, word.turned(scope)));
    }

    /** Only rolled powers are weighed, and only roughly, since others could grant actions without end. */
    private static double ofGranted(ActionWords.Act act, Arena arena, Scope scope, Fighter actor) {
        if (act.action() != ActionKind.ATTACK) {
            return act.action() == ActionKind.MOVE && Abilities.canMove(arena, actor)
                    ? Positioning.urgeToMove(arena, actor)
                    : 0.3;
        }
        boolean isAfterMoving = actor.index == scope.self()
                && act.victims().isPresent()
                && scope.incident().depth() < 0;
        double best = 0;
        for (CombatPower power : actor.profile.powers) {
            PowerOrder order = new PowerOrder(actor.index, actor.index, power, act.only(arena, scope), true);
            double worth = power.damage().orElse(0) + (power.effect().isNothing() ? 0 : 1);
            if (power.isRolled()
                    && worth > best
                    && arena.holds(act.filter(), order.scope(actor.index))
                    && Usability.whyNotAtAll(arena, order) == null
                    && (isAfterMoving || Usability.hasTargets(arena, order, actor))) {
                best = worth;
            }
        }
        return 0.6 * best * (Sides.actsFor(arena, actor) == actor.side ? 1 : -1);
    }

    private static double ofProvoking(ActionWords.Provoke word, Arena arena, Scope scope, Fighter provoker) {
        long count = Opportunities.forEffect(arena, word.takers(), scope).stream()
                .filter(taker -> Opportunities.canTake(arena, taker, provoker))
                .count();
        return -Worth.ofLoss(provoker, Opportunities.DAMAGE * (int) count);
    }

    private static double ofCounting(CounterWords.ChangeCounter word, Arena arena, Scope scope, Fighter holder) {
        Counter counter = new Counter(word.counter());
        int amount = Math.max(-holder.count(counter), arena.valueOf(word.change(), scope));
        return amount * (counter.equals(Counter.STRIKES) ? -1 : Worth.TOKEN);
    }

    private static int damageOf(Fighter owner, String power, int ifUnrolled) {
        return owner.profile.power(power).damage().orElse(ifUnrolled);
    }
}
