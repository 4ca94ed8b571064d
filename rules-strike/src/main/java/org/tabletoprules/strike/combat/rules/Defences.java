package org.tabletoprules.strike.combat.rules;

import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** What a creature's defences leave of a blow. */
public final class Defences {
    private Defences() {}

    /** What is left of a blow after Weakened, Vulnerable and Resist. */
    public static int against(Arena arena, Incident blow) {
        Fighter victim = arena.get(blow.target());
        int amount = blow.amount();
        if (amount <= 0 || blow.tags().contains(Tags.UNRESISTABLE)) {
            return Math.max(0, amount);
        }
        if (blow.tags().contains(Tags.ATTACK)
                && blow.actor() != Scope.NOBODY
                && arena.is(arena.get(blow.actor()), CombatStats.DAMAGE_HALVED, blow)) {
            amount /= 2;
        }
        Incident halved = blow.withAmount(amount).atDepth(-1);
        if (amount == 0 || arena.is(victim, CombatStats.IMMUNE, halved)) {
            return 0;
        }
        amount += arena.stat(victim, CombatStats.VULNERABLE, halved);
        return Math.max(0, amount - Math.max(0, arena.stat(victim, CombatStats.RESIST, halved.withAmount(amount))));
    }
}
