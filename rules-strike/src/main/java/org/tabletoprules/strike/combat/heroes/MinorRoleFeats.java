package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.Cues.ABOUT_TO_HIT;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.CombatFeat.Group.MINOR_ROLE;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.PowerChange;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.roles.BlasterRole;
import org.tabletoprules.strike.combat.heroes.roles.ControllerRole;
import org.tabletoprules.strike.combat.heroes.roles.DefenderRole;
import org.tabletoprules.strike.combat.heroes.roles.StrikerRole;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.OfferBurst;
import org.tabletoprules.strike.combat.text.Grammar;

/** The Feats that borrow from other Roles. */
final class MinorRoleFeats {
    private static final CombatPower NUDGE =
            CombatPower.of("Slide an Ally", ActionKind.FREE, chooseOne(ALLIES, slide(TARGET, 3)));

    /** In an attack through a companion, both of you have Boosts to give up. */
    private static final CombatEffect GO_UNBOOSTED = give(
                    YOU.and(ACTOR).and(MASTER).evenIfTakenOut(), UNBOOSTED, ONE_ATTACK)
            .wordedAs("you get no Role Boosts on this attack");

    private MinorRoleFeats() {}

    private static CombatFeat minor(String role, String summary, BiFunction<Perk, Integer, Perk> fill) {
        String name = "Minor " + role;
        return CombatFeat.giving(name, MINOR_ROLE, summary, taker -> fill.apply(Perk.named(name), taker.level()))
                .notFor(role);
    }

    /** It is chosen just before the hit lands, so that the hero's own Boosts have not yet had their turn. */
    private static CombatFeature inPlaceOfBoosts(String name, CombatFeature boost) {
        return feature(name)
                .with(onceIfWanted(
                        ofYourAttack(ABOUT_TO_HIT)
                                .on(ENEMIES)
                                .when(not(tagIs("boosted-area").or(ACTOR.is(NO_ROLE_BOOSTS)))),
                        give(ACTOR, boost, cueEnds(ATTACK_ENDED.by(YOU))).then(GO_UNBOOSTED)))
                .wordedAs(() -> "once a fight, as you hit an enemy, you may give up your Role Boosts on that attack for"
                        + " this: " + boost.rules());
    }

    static CombatFeat striker() {
        return minor(
                "Striker",
                "Once a fight, a hit may deal 2 more damage (3 from level 4, 4 from level 8) in place of"
                        + " your Role Boosts. You can use Quick Shift once a fight.",
                (perk, level) -> {
                    CombatFeature boost = feature("Borrowed Damage Boost", EXTRA_DAMAGE.by(byRoleTier(level, 2, 3, 4)));
                    return perk.with(inPlaceOfBoosts(perk.name(), boost))
                            .with(StrikerRole.quickShift(level).encounter());
                });
    }

    static CombatFeat leader() {
        return minor(
                "Leader",
                "Once a fight, slide an ally 3 squares as a Free Action. Once a fight, heal yourself or an"
                        + " ally 2 HP (3 from level 4, 4 from level 8) as a Role Action.",
                (perk, level) -> {
                    CombatEffect heal = chooseOne(YOU_AND_ALLIES, heal(TARGET, byRoleTier(level, 2, 3, 4)));
                    return perk.with(
                            NUDGE.encounter(),
                            CombatPower.of("Minor Heal", ActionKind.ROLE, heal).encounter());
                });
    }

    static CombatFeat defender() {
        return minor(
                "Defender",
                "Your Opportunities deal +1 damage, and you can use Mark once a fight.",
                (perk, level) -> perk.with(feature(perk.name(), OPPORTUNITY_DAMAGE.on()))
                        .with(DefenderRole.mark(level).encounter()));
    }

    static CombatFeat blaster() {
        String used = "minor bursts";
        // A companion carries the attack out, but its master has only the one use.
        Who hero = MASTER.and(YOU.where(none(MASTER))).wordedAs("you");
        PowerChange burst = new OfferBurst(
                        "attack",
                        your(used).isAtMost(0).and(not(YOU.is(CONTROLLED)).wordedAs("")),
                        count(hero, used, 1).then(GO_UNBOOSTED))
                .toChange()
                .wordedAs("once a fight, an attack may be a Burst 1, without your Role Boosts");
        return minor(
                "Blaster",
                Grammar.sentence(burst.text()) + " You can use Terrain once a fight.",
                (perk, level) -> perk.with(feature(perk.name()).changing(burst))
                        .with(BlasterRole.terrainPower(level).encounter()));
    }

    static CombatFeat controller() {
        CombatFeature boost = feature("Borrowed Control Boost")
                .on(HIT.by(YOU), slide(TARGET, 3).then(briefly(Statuses.SLOWED)));
        return minor(
                "Controller",
                "Once a fight, a hit may slide its target 3 squares and Slow it until the end of its next"
                        + " turn, in place of your Role Boosts. You can use Sap Strength once a fight.",
                (perk, level) -> perk.with(inPlaceOfBoosts(perk.name(), boost))
                        .with(ControllerRole.sapStrength(level).encounter()));
    }

    static CombatFeat versatile() {
        String name = "Versatile Minor";
        return CombatFeat.giving(
                name, MINOR_ROLE, "Once a fight for each other Role, you can use one of its At-Will powers.", taker -> {
                    Perk perk = Perk.named(name);
                    for (Progression role : CombatRoles.all()) {
                        if (!role.name().equals(taker.build().role().name())) {
                            perk = perk.with(atWills(role, taker.level())
                                    .map(power -> power.withId("versatile-" + power.id())
                                            .withName(power.name() + " (Versatile)")
                                            .tagged(power.id())
                                            .encounter()
                                            .sharingUsesWith("versatile-" + role.id()))
                                    .toArray(CombatPower[]::new));
                        }
                    }
                    return perk;
                });
    }

    private static Stream<CombatPower> atWills(Progression role, int level) {
        return role.name().equals("Leader")
                ? Stream.of(NUDGE)
                : role.at(level).stream()
                        .flatMap(pick -> pick.options().stream())
                        .flatMap(perk -> perk.powers().stream())
                        .filter(power -> power.uses() == 0);
    }
}
