package org.tabletoprules.strike.combat.heroes.roles;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;

/** The Striker. */
public final class StrikerRole {
    private static final Who BESIDE = ENEMIES.within(1).where(TARGET.isLevelWith(YOU));

    private StrikerRole() {}

    public static List<PerkPick> at(int level) {
        CombatEffect riposte = attackOn(YOU, When.ALWAYS, TARGET);
        CombatPower trigger = level < 6
                ? CombatPower.reaction(
                        "Strike back", ATTACK_ENDED.by(ENEMIES).on(YOU).when(IS_A_HIT), riposte)
                : CombatPower.interrupt(
                        "Dodge and strike back", WOULD_HIT.by(ENEMIES).on(YOU), cancel().then(riposte));
        Perk mobility = Perk.of(quickShift(level));
        Perk boostedMobility = level < 4 ? mobility : mobility.with(feature("Mobility Boost", SPEED.by(4)));
        CombatEffect again = during(YOU, UNBOOSTED, makeAttack(YOU));
        CombatFeature weakness =
                feature("Weakness found", ADVANTAGE.when(AT_NOTED)).withStacking(CombatFeature.Stacking.BY_GIVER);
        CombatEffect momentaryWeakness = chooseUpTo(
                2,
                ENEMIES,
                give(
                                YOU,
                                weakness.wordedAs("your next attack on the chosen creature has Advantage"),
                                nextAttack(YOU, NOTED))
                        .wordedAs("your next attack on the target has Advantage"));
        CombatEffect persistentWeakness = chooseUpTo(
                2,
                ENEMIES,
                give(YOU, weakness.with(ATTACK_DAMAGE.by(2).when(AT_NOTED)), encounter())
                        .wordedAs(
                                "for the encounter, your attacks on the target have Advantage and deal +{attack-damage}"
                                        + " damage"));
        return rolePicks(
                level,
                List.of(
                        PerkPick.given(1, Perk.of(damageBoost(level))),
                        PerkPick.of(1, "Striker Boost", 1, boostedMobility, Perk.of(drawABead(level)))),
                trigger,
                role("Lightning strikes", again),
                role("Lightning strikes twice", again.then(again)),
                role(
                        "Strike and dodge",
                        damage(BESIDE, level < 6 ? 2 : level < 10 ? 3 : 4).then(shift(YOU, 1))),
                role(
                        "Strike and run",
                        damage(BESIDE, 6).then(travel(Gait.SHIFT, YOU, Amount.speedOf(YOU), anywhere()))),
                windUp("Wind up strike", level / 2 + 3),
                windUp("Power up strike", 15),
                role("Momentary Weakness", momentaryWeakness),
                role("Persistent Weakness", persistentWeakness));
    }

    /** A 2 is still a miss, but deals the extra damage. */
    private static CombatFeature damageBoost(int level) {
        int extra = byRoleTier(level, 1, 2, 3);
        return feature("Damage Boost")
                .with(
                        EXTRA_DAMAGE.by(extra).when(BOOSTED),
                        EXTRA_DAMAGE.by(extra).when(faceIn(6, 6).and(BOOSTED)))
                .on(MISS.by(YOU).when(faceIn(2, 2).and(BOOSTED)), damage(TARGET, extra))
                .wordedAs("your hits deal +{extra-damage} damage, and {extra-damage 2} more again on a 6. a miss"
                        + " with a 2 still deals {deal-damage} damage");
    }

    public static CombatPower quickShift(int level) {
        return role("Quick Shift", shift(YOU, level < 8 ? 1 : 2));
    }

    private static CombatPower drawABead(int level) {
        // A companion must pick its target before the bead passes to it.
        CombatFeature bead = bead("Bead drawn", level, AT_NOTED)
                .radiating(MINIONS, bead("Bead shared", level, AT_NOTED.and(When.tagIs("class"))));
        CombatEffect draw = give(
                        YOU,
                        bead,
                        thisTurn().or(cueEnds(ATTACK_ENDED.by(YOU).on(NOTED).when(COUNTS_AS_ATTACK))))
                .wordedAs("your next attack on the target this turn ignores concealment"
                        + byRoleTier(level, " and Low Cover", " and cover", ", cover and invisibility"));
        When isOpen = YOU.and(MINIONS)
                .where(TARGET.canSee(Who.EARLIER_TARGET))
                .exists()
                .and(not(TARGET.is(UNTARGETABLE)))
                .wordedAs("the target is open to your attacks");
        CombatEffect pick = chooseOne(ENEMIES.within(5).where(isOpen), draw);
        return role(
                "Draw a Bead",
                level < 8
                        ? pick
                        : during(YOU, feature("Searching", SEES_UNSEEN.on()).wordedAs(""), pick));
    }

    private static CombatFeature bead(String name, int level, When isAimed) {
        CombatFeature bead = feature(
                name,
                IGNORES_CONCEALMENT.when(isAimed),
                // For the Prone, Low Cover is Full Cover.
                level < 4 ? IGNORES_LOW_COVER.when(isAimed.and(not(TARGET.is(PRONE)))) : IGNORES_COVER.when(isAimed));
        return level < 8 ? bead : bead.with(SEES_UNSEEN.when(isAimed));
    }

    private static CombatPower windUp(String name, int extra) {
        String rule = "your next attack deals {deal-damage} more damage to the first target that it"
                + " hits. if it hits nobody, the bonus is lost";
        CombatFeature wound = feature(name)
                .on(HIT.by(YOU), endThis().then(damage(TARGET, extra)))
                .wordedAs(rule);
        return role(name, give(YOU, wound, ONE_ATTACK).wordedAs(rule));
    }
}
