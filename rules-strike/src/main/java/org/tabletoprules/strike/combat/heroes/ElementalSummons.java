package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.BranchEffects.saveOr;
import static org.tabletoprules.strike.combat.CombatStats.ENTRY_COST;
import static org.tabletoprules.strike.combat.CombatStats.OBSCURED;
import static org.tabletoprules.strike.combat.CombatStats.PRONE;
import static org.tabletoprules.strike.combat.CombatStats.RESIST;
import static org.tabletoprules.strike.combat.Cues.ATTACK_ENDED;
import static org.tabletoprules.strike.combat.Cues.DAMAGED;
import static org.tabletoprules.strike.combat.Cues.ENTERED;
import static org.tabletoprules.strike.combat.Cues.LEAVING;
import static org.tabletoprules.strike.combat.Cues.MOVED;
import static org.tabletoprules.strike.combat.Cues.TURN_ENDS;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.maintained;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.TravelEffects.pullAdjacent;
import static org.tabletoprules.strike.combat.TravelEffects.shift;
import static org.tabletoprules.strike.combat.TravelEffects.slide;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.OTHERS;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.JOINS;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.briefly;
import static org.tabletoprules.strike.combat.heroes.Parts.atWillDamage;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;
import static org.tabletoprules.strike.combat.heroes.Parts.byClassTier;

import java.util.List;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;

/** The Summoner's four Elementals. */
final class ElementalSummons {
    private ElementalSummons() {}

    static List<Perk> at(int level) {
        int radius = byClassTier(level, 1, 2, 3);
        return List.of(fire(level, radius), water(level, radius), air(level, radius + 1), earth(level, radius));
    }

    private static CombatFeature elemental(String element) {
        return Summons.nature(element + " Elemental", Summons.LESSER).tagged("elemental");
    }

    private static CombatTrigger onceARound(CombatCue cue, CombatEffect effect) {
        return CombatTrigger.of(cue, effect).withLimit(CombatTrigger.Limit.ONCE_A_ROUND);
    }

    private static Perk fire(int level, int radius) {
        CombatFeature heat = CombatFeature.named("Searing Heat")
                .with(onceARound(ENTERED.by(YOU), damage(YOU, 1)), onceARound(TURN_ENDS.by(YOU), damage(YOU, 1)))
                .describedAs("This applies within the Fire Elemental's aura");
        CombatFeature nature = elemental("Fire")
                .radiating(ENEMIES.within(radius), heat)
                .with(CombatTrigger.of(DAMAGED.on(YOU).by(OTHERS.within(5)), damage(ACTOR, 1))
                        .evenWhenTakenOut());
        return Summons.lesser(
                level,
                nature,
                melee(),
                damage(OTHERS.within(1), 2),
                attack("Flare", melee(), atWillDamage(level), give(TARGET, Statuses.ongoing(1), saveEnds())));
    }

    /** The mist is a zone, made afresh wherever it stops. */
    private static Perk water(int level, int radius) {
        CombatEffect mist = Parts.zoneAroundYou(
                radius,
                OTHERS,
                CombatFeature.named("Mist")
                        .with(OBSCURED.on())
                        .describedAs(
                                "This applies in the mist around the Water Elemental, whose own attacks ignore it"),
                maintained().or(cueEnds(MOVED.by(YOU))));
        CombatFeature nature = elemental("Water")
                .on(JOINS.on(YOU), mist)
                .on(MOVED.by(YOU), mist)
                .on(ATTACK_ENDED.on(YOU).when(When.faceIn(1, 2)), shift(YOU, 1))
                .wordedAs("mist obscures a {area} area around you, but not to your own attacks."
                        + " when an attack misses you, you"
                        + " may shift {travel} square. when you are Taken Out, your master gains a Strike");
        return Summons.lesser(
                level,
                nature,
                melee(),
                saveOr(TARGET, briefly(Statuses.INCAPACITATED)),
                attack(
                        "Drowning",
                        melee(),
                        atWillDamage(level),
                        saveOr(TARGET, give(TARGET, Statuses.DAZED, saveEnds()))));
    }

    private static Perk air(int level, int radius) {
        CombatFeature nature = elemental("Air")
                .including(Statuses.INVISIBLE)
                .radiating(
                        OTHERS.within(radius),
                        CombatFeature.named("High Winds")
                                .with(ENTRY_COST.on())
                                .describedAs("This applies within the Air Elemental's aura, even to fliers"));
        return Summons.lesser(
                level,
                nature,
                melee(),
                slide(TARGET, 6),
                attack(
                                "Whirlwind",
                                melee(),
                                atWillDamage(level),
                                pullAdjacent(OTHERS.within(2).except(OTHERS.within(1)))
                                        .wordedAs("each creature {nearby} squares away is pulled adjacent to you"))
                        .withFigures(FigureSource.INFERRED));
    }

    private static Perk earth(int level, int radius) {
        When steps = When.WILLING
                .and(When.tagIs("teleport").negated())
                .and(YOU.is(PRONE).negated())
                .wordedAs("you are moving willingly, without teleporting or crawling");
        CombatFeature tremors = CombatFeature.named("Tremors")
                .with(onceARound(
                        LEAVING.by(YOU).when(steps),
                        saveOr(YOU, knockProne(YOU).then(cancel()).wordedAs("you fall Prone and you stop"))))
                .describedAs("This applies within the Earth Elemental's aura");
        return Summons.lesser(
                level,
                elemental("Earth").with(RESIST.by(1)).radiating(OTHERS.within(radius), tremors),
                melee(),
                knockProne(TARGET),
                attack("Quake", melee(), atWillDamage(level), give(TARGET, Statuses.SLOWED, saveEnds()))
                        .withFigures(FigureSource.INFERRED));
    }
}
