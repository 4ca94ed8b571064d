package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.engine.AreaTrim;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.Attack;
import org.tabletoprules.strike.combat.engine.GrantedAction;
import org.tabletoprules.strike.combat.engine.HealingOrder;
import org.tabletoprules.strike.combat.engine.HitOrder;
import org.tabletoprules.strike.combat.engine.Menu;
import org.tabletoprules.strike.combat.engine.OpportunityOffers;
import org.tabletoprules.strike.combat.engine.SkillRolls;
import org.tabletoprules.strike.combat.engine.TargetChoice;
import org.tabletoprules.strike.combat.engine.TeamTurns;
import org.tabletoprules.strike.combat.engine.TriggerOffers;
import org.tabletoprules.strike.combat.engine.Triggers;
import org.tabletoprules.strike.combat.engine.TurnOrder;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.rules.Opportunities;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;

/** What the answers to the questions of a turn and an attack are worth. */
final class QuestionWorths {
    private QuestionWorths() {}

    static void addTo(Valuations table) {
        table.answer(
                AskingEffect.Asking.class,
                (asked, arena, option) -> Worth.sign(
                                arena,
                                asked.scope().chooser(arena),
                                arena.get(asked.scope().self()))
                        * table.of(asked.effect(), arena, asked.scope(), option));
        table.answer(Menu.class, QuestionWorths::ofMenu);
        table.answer(GrantedAction.class, QuestionWorths::ofGranted);
        table.answer(TargetChoice.class, QuestionWorths::ofAim);
        table.answer(
                AreaTrim.class,
                (trim, arena, creature) ->
                        arena.areEnemies(arena.get(trim.use().user()), arena.byId(creature)) == trim.isSparing()
                                ? -1
                                : 1);
        table.answer(Attack.Tokens.class, (asked, arena, tokens) -> ofTokens(arena, Integer.parseInt(tokens)));
        table.answer(Attack.Outcome.class, QuestionWorths::ofGlancingHit);
        table.answer(
                OpportunityOffers.Offer.class,
                (offer, arena, answer) -> Triggers.isYes(answer) ? Opportunities.DAMAGE : 0);
        table.answer(
                TriggerOffers.Firing.class,
                (offer, arena, answer) ->
                        Triggers.isYes(answer) ? Worth.of(offer.trigger().effect(), arena, offer.scope()) : 0);
        table.answer(
                TriggerOffers.OfferPower.class,
                (offer, arena, answer) -> Triggers.isYes(answer) ? ofReaction(offer.power(), arena, offer.scope()) : 0);
        table.answer(TurnOrder.Resume.class, (offer, arena, answer) -> Triggers.isYes(answer) ? 1 : 0);
        table.answer(HealingOrder.Offer.class, (offer, arena, answer) -> Triggers.isYes(answer) ? -1 : 0);
        table.answer(HitOrder.class, (asked, arena, option) -> 0);
        table.answer(SkillRolls.Asking.class, (asked, arena, option) -> 0);
        table.answer(TeamTurns.WhoActs.class, (asked, arena, member) -> 0);
    }

    private static double ofMenu(Menu menu, Arena arena, String option) {
        if (option.equals(Menu.END.id())) {
            return 0;
        }
        if (option.equals(Menu.PICK_ORDER.id())) {
            return -1;
        }
        return option.equals(Menu.MOVE_ON.id())
                ? Positioning.best(arena, menu.movingOn(arena)).worth()
                : Worth.ofBestUse(
                        arena,
                        PowerOrder.paid(
                                menu.owner(), arena.get(menu.owner()).profile.power(option)));
    }

    private static double ofGranted(GrantedAction granted, Arena arena, String option) {
        if (option.equals(GrantedAction.PASS.id())) {
            return 0;
        }
        Fighter actor = arena.get(granted.actor());
        PowerOrder order = granted.order(actor.profile.power(option));
        if (order.power().isTagged(CommonPowers.SITUATIONAL)) {
            return -1;
        }
        return Worth.sign(arena, arena.get(order.decider()), actor)
                * (Worth.ofBestUse(arena, order) - Worth.price(arena, actor, order.power()));
    }

    private static double ofAim(TargetChoice aim, Arena arena, String option) {
        PowerOrder order = aim.order();
        Fighter user = requireNonNull(order.user(arena));
        double worth = order.power().targeting().isArea()
                ? Worth.ofArea(arena, order, user, Square.parse(option))
                : Worth.onTarget(arena, order, user, arena.byId(option));
        return Worth.sign(arena, arena.get(order.decider()), user) * worth;
    }

    private static double ofTokens(Arena arena, int tokens) {
        Incident attack = arena.top();
        int face = AttackDice.finalFace(arena, attack, AttackDice.withTokens(attack.face(), tokens));
        return Worth.ofFace(arena, attack, face) - Worth.TOKEN * tokens;
    }

    private static double ofGlancingHit(Attack.Outcome hit, Arena arena, String option) {
        Incident attack = arena.top();
        Scope scope = hit.use().scope(attack, attack.target());
        double worth = option.equals(Attack.DAMAGE.id())
                ? Worth.ofBlow(arena, attack.actor(), attack.withAmount(AttackDice.damageLine(arena, attack)))
                : Worth.of(hit.use().order().power().effect(), arena, scope);
        return Worth.sign(arena, scope.chooser(arena), arena.get(hit.use().user())) * worth;
    }

    private static double ofReaction(CombatPower power, Arena arena, Scope scope) {
        double gain = power.targeting().isSelf()
                ? Worth.of(power.effect(), arena, scope)
                : Worth.ofBestUse(arena, PowerOrder.free(scope.self(), power));
        return gain - Worth.price(arena, arena.get(scope.self()), power);
    }
}
