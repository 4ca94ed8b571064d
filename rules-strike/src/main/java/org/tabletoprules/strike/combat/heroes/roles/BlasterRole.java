package org.tabletoprules.strike.combat.heroes.roles;

import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.policy.WorthOfEffect.worthOf;

import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.Beam;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.AsOneBlow;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.InRangeOfPower;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.MoveOn;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.PickOnTheMove;

/** The Blaster. */
public final class BlasterRole {
    private static final Who ANOTHER = ENEMIES.except(SUBJECT)
            .where(new InRangeOfPower(TARGET).toWhen())
            .wordedAs("another enemy in the power's range");

    private BlasterRole() {}

    public static List<PerkPick> at(int level) {
        CombatCue missed = ofYourAttack(MISS).on(ENEMIES);
        CombatEffect dependable = chooseOne(
                ANOTHER.and(SUBJECT).wordedAs("that enemy or another in the power's range"), damageAndEffect(3));
        CombatPower trigger = level < 6
                ? CombatPower.interrupt(
                        "Consistent Attack", missed, fromTheOrigin(chooseOne(ANOTHER, damageAndEffect(2))))
                : CombatPower.interrupt("Dependable", missed, fromTheOrigin(dependable));
        CombatFeature weakPoint = feature("The Friend Zone", VULNERABLE.on()).describedAs(IN_ZONE);
        CombatFeature benefits =
                feature("The Friends With Benefits Zone", VULNERABLE.on()).describedAs(IN_ZONE);
        CombatFeature boon = feature("Among friends", DAMAGE_LINE.on()).describedAs(IN_ZONE);
        CombatEffect both = zone(AreaShape.square(5), SPOT, ENEMIES, benefits, encounter())
                .then(zone(AreaShape.square(5), SPOT, ALLIES, boon, encounter()));
        return rolePicks(
                level,
                List.of(
                        PerkPick.given(1, Perk.of(multitarget(level))),
                        PerkPick.of(1, "Blaster Boost", 1, precision(level), terrainPower(level))),
                trigger,
                unfriendly("The Not-So-Friendly Zone", 5, level < 6 ? 1 : 2),
                unfriendly("The Downright Unfriendly Zone", 7, 4),
                role("That wasn't there before", wall(block(3, OTHERS, BLOCKS_SIGHT.on(), BLOCKS_ALLIES.on()), 8, 10)),
                role(
                        "Where did he come from?",
                        wall(block(5, ALLIES, BLOCKS_SIGHT.when(TARGET.isAmong(ENEMIES))), 8, 10)),
                role("Like moving through maple syrup", burstAroundYou(10).among(ENEMIES), briefly(Statuses.SLOWED)),
                role("Like moving through concrete", burstAroundYou(10).among(ENEMIES), briefly(Statuses.IMMOBILIZED)),
                role(weakPoint.name(), lasting(3, ENEMIES, weakPoint)),
                role(benefits.name(), chooseSquare(10, YOU, both)));
    }

    private static CombatEffect fromTheOrigin(CombatEffect effect) {
        return doneBy(ACTOR, effect).wordedAs(effect::text);
    }

    private static CombatEffect damageAndEffect(int damage) {
        return new AsOneBlow(damage(TARGET, damage).then(applyEffectLine(TARGET))).toEffect();
    }

    private static CombatPower unfriendly(String name, int side, int damage) {
        return role(name, lasting(side, EVERYONE, Hazards.damaging(name, damage).describedAs(IN_ZONE_ONCE)));
    }

    private static CombatEffect lasting(int side, Who affects, CombatFeature feature) {
        return chooseSquare(10, YOU, zone(AreaShape.square(side), SPOT, affects, feature, encounter()));
    }

    private static Combatant block(int hitPoints, Who shelters, CombatModifier... modifiers) {
        CombatFeature solid = feature("Solid", modifiers);
        return Combatant.of("Wall", CombatRank.OBJECT, hitPoints)
                .with(solid.radiating(shelters.within(1), SHELTERED).wordedAs(solid::rules));
    }

    private static CombatFeature multitarget(int level) {
        CombatEffect splash = splash(byRoleTier(level, 1, 2, 3), damage(TARGET, 2));
        CombatEffect echo = chooseUpTo(1, ANOTHER, applyEffectLine(TARGET));
        CombatEffect spread = ifElse(
                faceIn(3, 4),
                splash,
                level < 8 ? oneOf(option("Damage", splash), option("Effect", echo)) : echoAndSplash());
        CombatEffect approach =
                MoveOn.offer(NOTHING).onlyIf(ENEMIES.except(SUBJECT).exists());
        When single = not(When.AREA).and(BOOSTED);
        CombatFeature boost = feature("Multitarget Boost")
                .changing(offeringArea("attack", AreaShape.square(3)))
                .on(HIT.by(YOU).when(single.and(not(When.MELEE))), spread)
                // The first target takes its damage before it can answer the move.
                .on(
                        ATTACK_ENDED.by(YOU).when(single.and(When.MELEE).and(IS_A_HIT)),
                        approach.then(spread.onlyIf(not(YOU.isDown()))));
        AreaShape largest = AreaShape.square(byRoleTier(level, 3, 4, 5));
        return (level < 4 ? boost : boost.changing(offeringArea("attack", largest)))
                .wordedAs("an attack on one target may cover a {area} area instead"
                        + (level < 4 ? "" : ", or a {area 2} one")
                        + ". when it does not, and you hit with a 3 or 4, deal {deal-damage} damage to other"
                        + " enemies in its range, {pick-on-the-move} at most. with a 5 or 6, "
                        + (level < 8 ? "do that or else" : "do that and also")
                        + " apply its Effect to one more enemy in range. in melee you may spend movement"
                        + " that you have left to reach them");
    }

    private static CombatEffect splash(int most, CombatEffect effect) {
        return new PickOnTheMove(ANOTHER, most, effect).toEffect();
    }

    /** Both are picked before either lands, so that an enemy who gets both takes one blow. */
    private static CombatEffect echoAndSplash() {
        CombatFeature picked = feature("Picked for the Effect").wordedAs("");
        CombatEffect echo = applyEffectLine(TARGET);
        CombatEffect pick = valued(worthOf(echo), give(TARGET, picked, thisTurn()))
                .onlyIf(When.possible(echo))
                .wordedAs(echo::text);
        CombatEffect splash = ifElse(
                        TARGET.has(picked), end(TARGET, picked).then(damageAndEffect(2)), damage(TARGET, 2))
                .wordedAs("that creature takes {deal-damage} damage");
        return inOrder(
                chooseUpTo(1, ANOTHER, pick),
                splash(3, splash),
                forEach(ENEMIES.where(TARGET.has(picked)), end(TARGET, picked).then(echo)));
    }

    public static CombatPower precision(int level) {
        When isBurst = ROLLED.or(tagIs("boosted-area")).wordedAs(ROLLED::text);
        Lasting next =
                cueEnds(ofYourAttack(POWER_DECLARED).when(When.AREA.and(isBurst).and(not(tagIs(Beam.TAG)))));
        CombatFeature precise = feature("Precision", ADDS_OR_SPARES_ANYONE.on());
        CombatFeature wider = precise.with(ADDED_TO_AREAS.when(isBurst.and(SUBJECT.isWithin(5, ACTOR))));
        CombatModifier spare = SPARED_IN_AREAS.when(isBurst);
        CombatEffect narrower = give(YOU, precise.with(spare), next);
        CombatEffect effect = (level < 4
                        ? give(YOU, wider, next)
                        : level < 8
                                ? oneOf(option("Add one", give(YOU, wider, next)), option("Spare one", narrower))
                                : give(YOU, wider.with(spare), next))
                .wordedAs(
                        "your next rolled area attack may also target one creature just outside the area, within {in-range}"
                                + " squares of you"
                                + byRoleTier(level, "", ", or else spare one inside it", ", and spare one inside it"));
        return role("Precision", effect);
    }

    public static CombatPower terrainPower(int level) {
        AreaShape area = AreaShape.square(level < 4 ? 3 : 5);
        Who affected = level < 8 ? EVERYONE : EVERYONE.except(ALLIES);
        CombatEffect rough = zone(
                        area,
                        SPOT,
                        affected,
                        feature(
                                        "Difficult Terrain",
                                        ENTRY_COST.when(not(YOU.is(FLYING)).wordedAs("you are not Flying")))
                                .describedAs(IN_ZONE),
                        encounter())
                .then(may("Remove the Low Cover", terrain(area, SPOT, Terrain.LOW_COVER, Terrain.OPEN)));
        Terrain raised = level < 4 ? Terrain.LOW_COVER : Terrain.FULL_COVER;
        CombatEffect cover = chooseSquare(
                5,
                YOU,
                inOrder(Stream.of(Terrain.OPEN, Terrain.DIFFICULT, Terrain.LOW_COVER)
                        .filter(ground -> ground != raised)
                        .map(ground -> terrain(AreaShape.square(1), SPOT, ground, raised))
                        .toArray(CombatEffect[]::new)));
        CombatEffect effect = oneOf(
                        option("Difficult", chooseSquare(5, YOU, rough)),
                        option(
                                "Obscured",
                                chooseSquare(
                                        5, YOU, zone(area, SPOT, affected, Hazards.OBSCURED, endOfYourNextTurn()))),
                        option("Cover", level < 8 ? cover : cover.then(cover)))
                .wordedAs("within {pick-square} squares of you, do one of these: make a {area} area Difficult"
                        + " Terrain for the encounter, clearing its Low Cover if you wish; make such an area"
                        + " obscured until the end of your next turn; or raise "
                        + byRoleTier(
                                level,
                                "one square of Low Cover",
                                "one square of Full Cover",
                                "two squares of Full Cover")
                        + (level < 8 ? "" : ". the areas do not hinder your allies"));
        return role("Terrain", effect);
    }
}
