package org.tabletoprules.strike.combat.monsters;

import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Targeting;

/** Puts a sample monster together at one level. Levels 10 and 12 have the traits of 6 and 8. */
final class StatBlock {

    /** The level whose traits it has. */
    final int tier;

    private Combatant sheet;

    private StatBlock(String name, int level, int extraDamage) {
        tier = level > 8 ? level - 4 : level;
        sheet = Combatant.of(name, CombatRank.STANDARD, MonsterRanks.standardHitPoints(level))
                .withLevel(level)
                .withFigures(FigureSource.INFERRED);
        trait(extraDamage == 1, MonsterTraits.EXTRA_DAMAGE);
        trait(extraDamage == 2, MonsterTraits.SUPER_DAMAGE);
        trait(extraDamage > 0, MonsterTraits.RECHARGE);
    }

    static StatBlock generalist(String name, int level) {
        return new StatBlock(name, level, level < 6 ? 0 : level < 10 ? 1 : 2);
    }

    static StatBlock specialist(String name, int level) {
        return new StatBlock(name, level, level < 10 ? 0 : 1);
    }

    boolean isFourOrEight() {
        return tier % 4 == 0;
    }

    void trait(CombatFeature trait) {
        sheet = sheet.with(trait);
    }

    void trait(boolean has, CombatFeature trait) {
        sheet = has ? sheet.with(trait) : sheet;
    }

    void trait(MonsterTrait trait) {
        trait(trait.feature());
    }

    void trait(boolean has, MonsterTrait trait) {
        trait(has, trait.feature());
    }

    void power(CombatPower power) {
        sheet = sheet.with(power);
    }

    void atWill(String name, Targeting targeting, CombatEffect effect) {
        power(attack(name, targeting, 2, effect));
    }

    void encounter(String name, Targeting targeting, CombatEffect effect) {
        power(attack(name, targeting, 3, effect).encounter());
    }

    /** Marks the shapes of these powers as restored. */
    void restored(String... names) {
        for (String name : names) {
            power(sheet.power(name).withFigures(FigureSource.RESTORED));
        }
    }

    /** An area attack does 1 less. */
    static CombatPower attack(String name, Targeting targeting, int damage, CombatEffect effect) {
        boolean isArea = targeting.burst() > 0 || targeting.area().isPresent();
        return CombatPower.attack(name, targeting, isArea ? damage - 1 : damage)
                .withEffect(effect)
                .withFigures(FigureSource.INFERRED);
    }

    /** Ends the block. Its Ranged Basic Attack goes as far as its other ranged attacks. */
    Combatant onMiss(CombatEffect effect) {
        return withMissTrigger(CombatPower.missTrigger(effect));
    }

    Combatant withMissTrigger(CombatPower trigger) {
        return sheet.with(trigger.withName("Miss Trigger"), sheet.power("ranged-basic-attack"));
    }
}
