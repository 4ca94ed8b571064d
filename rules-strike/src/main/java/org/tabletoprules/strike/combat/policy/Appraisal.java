package org.tabletoprules.strike.combat.policy;

import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Derived;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;

/** A rolled power weighed once and for all, on dummies. It is quick to scale to a target, and says which powers to weigh in full. */
record Appraisal(CombatPower power, int damage, double effect) {
    static Appraisal of(CombatPower power) {
        return Derived.from(PowerKeys.of(power), Appraisal.class, keys -> weigh(power));
    }

    private static Appraisal weigh(CombatPower power) {
        Arena arena = FeatureWorth.dummies();
        PowerOrder order = PowerOrder.free(0, power);
        Scope scope = Scope.of(
                0, 1, Targets.at(arena, order, arena.get(0), arena.get(1), null).asAttack(), power.usesId());
        return new Appraisal(power, power.damage().orElse(0), Math.max(0, Worth.of(power.effect(), arena, scope)));
    }

    /** As {@link Worth#ofUse}, as if nothing changed the roll or the damage. */
    double on(Arena arena, Fighter user, Fighter target) {
        double hit = Worth.ofHarm(arena, user.index, target, damage);
        double critical = Worth.ofHarm(arena, user.index, target, 2 * damage);
        double extra = !target.isUp() || target.isObject() ? 0 : effect;
        double worth = Math.max(hit, extra)
                + 2 * hit
                + critical
                + (damage >= target.hitPoints ? 0 : 2 * damage >= target.hitPoints ? 2 * extra : 3 * extra);
        return -Worth.regard(arena, user.index, target) * worth / 6;
    }

    /** On an enemy who is neither fresh nor about to fall. */
    double typical() {
        return (Math.max(damage, effect) + 4 * damage + 3 * effect) / 6;
    }
}
