package org.tabletoprules.strike.combat.policy;

import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords;
import org.tabletoprules.strike.combat.rules.Defences;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.words.HealthWords;
import org.tabletoprules.strike.combat.words.SummonWords;

/** What Hit Points are worth, and gaining or losing a whole creature. */
final class CreatureWorths {
    private CreatureWorths() {}

    static void addTo(Valuations table) {
        table.each(
                HealthWords.DealDamage.class,
                (damage, arena, scope, victim) -> -Worth.ofHarm(
                        arena,
                        scope.held() == null ? scope.self() : Scope.NOBODY,
                        victim,
                        Defences.against(arena, damage.blow(arena, scope, victim))));
        table.effect(
                MagicianWords.BoostedDamage.class,
                (damage, arena, scope) -> Worth.ofBlow(arena, scope.self(), damage.hit(arena, scope)));
        table.each(HealthWords.Heal.class, CreatureWorths::ofHealing);
        table.each(
                HealthWords.Revive.class, (revive, arena, scope, patient) -> Worth.ofGain(patient, revive.hitPoints()));
        table.each(
                HealthWords.GiveBuffer.class,
                (give, arena, scope, holder) -> 0.7 * Math.max(0, arena.valueOf(give.points(), scope) - holder.buffer));
        table.each(
                HealthWords.TakeOut.class,
                (word, arena, scope, victim) -> -Worth.ofLoss(
                        victim, Math.max(0, victim.hitPoints) + victim.buffer + (victim.isHero() ? 5 : 0)));
        table.effect(SummonWords.Summon.class, CreatureWorths::ofSummoning);
        table.effect(
                SummonWords.Appear.class,
                (appear, arena, scope) -> 1 + 0.3 * appear.sheet().hitPoints());
        table.each(
                SummonWords.Raise.class,
                (raise, arena, scope, body) -> Worth.regard(arena, scope.self(), body)
                        * raise.sheet().map(CreatureWorths::ofServant).orElse(2.0));
        table.each(
                SummonWords.Enthrall.class,
                (word, arena, scope, thrall) ->
                        thrall.isHero() ? 0 : Worth.regard(arena, scope.self(), thrall) * (3.0 + thrall.hitPoints));
        table.each(
                SummonWords.Transform.class,
                (change, arena, scope, creature) -> change.sheet().hitPoints() - creature.hitPoints);
        table.each(
                SummonWords.SetPresence.class,
                (set, arena, scope, creature) -> set.presence() == Presence.IN_FIGHT
                        ? 0
                        : set.presence() == Presence.AWAY ? -3 : -3 - creature.hitPoints);
    }

    private static double ofHealing(HealthWords.Heal heal, Arena arena, Scope scope, Fighter patient) {
        return arena.is(patient, CombatStats.NO_HEALING) || !patient.isInFight()
                ? 0
                : Worth.ofGain(patient, arena.valueOf(heal.amount(), scope));
    }

    private static double ofServant(Combatant sheet) {
        return 2 + 0.3 * sheet.hitPoints();
    }

    private static double ofSummoning(SummonWords.Summon summon, Arena arena, Scope scope) {
        Square square = scope.square();
        Fighter self = arena.get(scope.self());
        int nearest = 20;
        for (Fighter other : arena.creatures) {
            if (square != null && other.isUp() && arena.areEnemies(self, other) && Sight.knows(arena, self, other)) {
                nearest = Math.min(nearest, other.place.distanceTo(square));
            }
        }
        return ofServant(summon.sheet()) - 0.05 * nearest;
    }
}
