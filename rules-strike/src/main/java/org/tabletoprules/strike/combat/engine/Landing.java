package org.tabletoprules.strike.combat.engine;

import static org.tabletoprules.strike.combat.BranchEffects.save;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.Who.TARGET;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.rules.Defences;
import org.tabletoprules.strike.combat.rules.Falls;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;

/** What a fall does. */
public final class Landing {
    private Landing() {}

    private static final String CAUSE = "fall";

    static void land(Arena arena, int index, int forcer, int metres) {
        Fighter faller = arena.edit(index);
        faller.budget = faller.budget.withMovement(0);
        arena.tell(
                FightEvents.Noted.class,
                () -> new FightEvents.Noted(faller.name(), "falls " + metres + " metres", CAUSE));
        int damage = Falls.damage(arena, faller, metres);
        CombatEffect landing = arena.is(faller, Falls.HARD)
                ? save(TARGET, impact(arena, faller, 2 * damage), impact(arena, faller, damage))
                : impact(arena, faller, damage);
        arena.then(landing, Scope.of(forcer == Scope.NOBODY ? index : forcer, index, Incident.NONE, CAUSE));
    }

    private static CombatEffect impact(Arena arena, Fighter faller, int damage) {
        Incident blow =
                Incident.of(Scope.NOBODY, faller.index, ImmutableSet.of(CAUSE)).withAmount(damage);
        return HealthEffects.damage(TARGET, Amount.of(damage), CAUSE)
                .then(Defences.against(arena, blow) > 0 ? knockProne(TARGET) : CombatEffect.NOTHING);
    }
}
