package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;

/** The class that has only Basic Attacks. */
final class SimplifiedClass {
    private SimplifiedClass() {}

    static List<PerkPick> at(int level) {
        CombatPower melee = improved(CommonPowers.MELEE_BASIC_ATTACK, level);
        CombatPower ranged = improved(CommonPowers.RANGED_BASIC_ATTACK, level);
        CombatFeature twos = feature("Melee Specialist")
                .with(DIE_COUNTS_AS.by(5).when(tagIs(melee.id()).and(faceIn(2, 2))))
                .wordedAs("a roll of {rolled} on your Melee Basic Attack counts as a {die-counts-as}");
        return List.of(PerkPick.of(
                1,
                "Specialty",
                1,
                Perk.named("All-Rounder").with(melee, ranged.withTargeting(ranged(10))),
                Perk.of(twos).with(melee),
                Perk.named("Ranged Specialist").with(ranged.withTargeting(ranged(20)))));
    }

    private static CombatPower improved(CombatPower basic, int level) {
        return basic.withDamage(byClassTier(level, 2, 3, 4))
                .withEffect(damage(TARGET, level < 3 ? 1 : level < 7 ? 2 : 3));
    }
}
