package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CombatStats.IMMOVABLE;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;

/** What the named monsters have in common. */
final class Bestiary {
    static final When BELOW_ZERO = Amount.hitPointsOf(TARGET).isAtMost(-1).wordedAs("the target is below 0 HP");
    static final CombatEffect BLEED = untilItSaves(Statuses.ongoing(2));

    /** More than any distance or number of creatures in a fight. */
    static final int ANY = 99;

    // Both add to the speed 2 that the status leaves.
    private static final int WHEN_SLOWED = 5;
    private static final int WHEN_IMMOBILIZED = 3;

    static final CombatFeature ENORMOUS = feature("Enormous")
            .with(
                    STEADINESS.by(IMMOVABLE),
                    SLOWED_SPEED.by(WHEN_SLOWED - 2),
                    NEVER_IMMOBILE.on(),
                    CombatStats.IMMOBILE_SPEED.by(WHEN_IMMOBILIZED - 2))
            .wordedAs("you cannot be forced to move. being Slowed only cuts your speed to " + WHEN_SLOWED
                    + ", and being Immobilized to " + WHEN_IMMOBILIZED);

    /** An Attack Action may still go on what is no attack, such as preparing. */
    static final CombatModifier NO_ATTACKS = CombatStats.FORBIDDEN.when(When.ATTACK.and(not(When.tagIs("no-attack"))));

    /** Landing is free, so a flier may as well land as part of the attack. */
    static final CombatFeature SWOOP = swoop(When.ALWAYS);

    private Bestiary() {}

    static CombatFeature swoop(When mustLand) {
        When isBelow = When.MELEE.and(not(TARGET.is(CombatStats.FLYING)));
        return feature("Swoop", CombatStats.STRIKES_FROM_ABOVE.on())
                .on(POWER_DECLARED.by(YOU).when(isBelow.and(mustLand)), end(YOU, Statuses.FLYING))
                .wordedAs(() -> "while Flying you can attack those on the ground in melee, landing as you do"
                        + (mustLand.isAlways() ? "" : ", if " + mustLand.text()));
    }

    /** With the Basic Attacks of its rank. No stat block kept all its figures. */
    static Combatant sheet(String name, CombatRank rank, int level, int hitPoints) {
        int damage = rank == CombatRank.STOOGE ? 1 : rank.compareTo(CombatRank.ELITE) >= 0 ? 3 : 2;
        Combatant sheet = Combatant.of(name, rank, hitPoints)
                .withLevel(level)
                .withFigures(FigureSource.INFERRED)
                .with(basicAttacks(damage));
        return rank.compareTo(CombatRank.CHAMPION) >= 0 ? sheet.actingOn(7, 5, 3) : sheet;
    }

    /** For a finished stat block that has ranged attacks. */
    static Combatant withBasicRange(Combatant monster) {
        String basic = CommonPowers.RANGED_BASIC_ATTACK.id();
        return monster.with(monster.power(basic)
                .withTargeting(monster.without(basic).power(basic).targeting()));
    }

    static Catalogue<Combatant> catalogue(String kind, Combatant... monsters) {
        return Catalogue.of(kind, List.of(monsters), monster -> Catalogue.idFor(monster.name()), Combatant::name);
    }

    static Combatant goon(String name, int level) {
        return MonsterRanks.goon(sheet(name, CombatRank.STANDARD, level, 1));
    }

    static CombatPower inferred(String name, Targeting targeting, int damage, CombatEffect effect) {
        return CombatPower.attack(name, targeting, damage).withEffect(effect).withFigures(FigureSource.INFERRED);
    }

    static CombatPower restored(String name, Targeting targeting, int damage, CombatEffect effect) {
        return inferred(name, targeting, damage, effect).withFigures(FigureSource.RESTORED);
    }

    static CombatFeature reach(int squares) {
        return feature("Reach " + squares, CombatStats.NATURAL_REACH.by(squares - 1));
    }

    /** Pays for an action that was taken for you. It was the only one, if you are Dazed. */
    static CombatEffect spend(ActionKind action) {
        return gainActions(YOU, action, -1).then(endTurn(YOU).onlyIf(YOU.is(ONE_ACTION)));
    }

    static CombatFeature whenTakenOut(String name, CombatEffect effect) {
        return feature(name).with(asYouFall(effect).withLimit(CombatTrigger.Limit.ONCE_A_FIGHT));
    }
}
