package org.tabletoprules.strike.combat.heroes.summoner;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.Perk;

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

    private static Perk fire(int level, int radius) {
        CombatFeature heat = feature("Searing Heat")
                .with(onceARound(ENTERED.by(YOU), damage(YOU, 1)), onceARound(TURN_ENDS.by(YOU), damage(YOU, 1)))
                .describedAs("This applies within the Fire Elemental's aura");
        CombatFeature nature = elemental("Fire")
                .radiating(ENEMIES.within(radius), heat)
                .with(evenIfOut(DAMAGED.on(YOU).by(OTHERS.within(5)).when(Summons.FIRST_BLOW), damage(ACTOR, 1)));
        return Summons.lesser(
                level,
                nature,
                melee(),
                damage(OTHERS.within(1), 2).wordedAs("each creature beside you takes {deal-damage} damage"),
                attack("Flare", melee(), atWillDamage(level), untilItSaves(Statuses.ongoing(1))));
    }

    /** The mist is a zone, made afresh wherever it stops. */
    private static Perk water(int level, int radius) {
        CombatEffect mist = zoneAroundYou(
                radius,
                OTHERS,
                feature("Mist", OBSCURED.on())
                        .describedAs(
                                "This applies in the mist around the Water Elemental, whose own attacks ignore it"),
                Summons.movesOf(YOU).stream().map(Lasting::cueEnds).reduce(maintained(), Lasting::or));
        CombatFeature nature = elemental("Water")
                .on(JOINS.on(YOU), mist)
                .with(Summons.whenMoved(YOU, mist))
                .on(LOST.on(YOU).when(tagIs("incapacitated")), mist)
                // Only one that has been revived has no more HP than it just regained.
                .on(HEALED.on(YOU).when(Amount.EVENT_AMOUNT.isAtLeast(Amount.hitPointsOf(YOU))), mist)
                .on(ATTACK_ENDED.on(YOU).when(IS_A_MISS), shift(YOU, 1))
                .wordedAs("mist obscures a {area} area around you, but not to your own attacks."
                        + " when an attack misses you, you"
                        + " may shift {travel} square. when you are Taken Out, your master gains a Strike");
        return Summons.lesser(
                level,
                nature,
                melee(),
                saveOr(TARGET, briefly(Statuses.INCAPACITATED)),
                attack("Drowning", melee(), atWillDamage(level), saveOr(TARGET, untilItSaves(Statuses.DAZED))));
    }

    private static Perk air(int level, int radius) {
        CombatFeature nature = elemental("Air")
                .including(Statuses.INVISIBLE)
                .radiating(
                        OTHERS.within(radius),
                        feature("High Winds", ENTRY_COST.on())
                                .describedAs("This applies within the Air Elemental's aura, even to fliers"));
        CombatEffect whirlwind = travel(
                        Gait.SLIDE, OTHERS.within(2).except(OTHERS.within(1)), Amount.of(20), Course.toward(YOU))
                .wordedAs("you may pull each creature {nearby} squares away adjacent to you");
        return Summons.lesser(
                level,
                nature,
                melee(),
                slide(TARGET, 6),
                attack("Whirlwind", melee(), atWillDamage(level), whirlwind).withFigures(FigureSource.INFERRED));
    }

    private static Perk earth(int level, int radius) {
        When steps = When.WILLING
                .and(not(tagIs("teleport")))
                .and(not(YOU.is(PRONE).or(YOU.is(FLYING))))
                .wordedAs("you are moving willingly, without teleporting, crawling or Flying");
        CombatFeature tremors = feature("Tremors")
                .with(onceARound(
                        LEAVING.by(YOU).when(steps),
                        saveOr(
                                YOU,
                                knockProne(YOU)
                                        .then(cancel().onlyIf(YOU.is(PRONE)))
                                        .wordedAs("you fall Prone and you stop"))))
                .describedAs("This applies within the Earth Elemental's aura");
        return Summons.lesser(
                level,
                elemental("Earth").with(RESIST.by(1)).radiating(OTHERS.within(radius), tremors),
                melee(),
                knockProne(TARGET),
                attack("Quake", melee(), atWillDamage(level), untilItSaves(Statuses.SLOWED))
                        .withFigures(FigureSource.INFERRED));
    }
}
