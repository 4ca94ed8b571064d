package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.provoke;
import static org.tabletoprules.strike.combat.AreaEffects.chooseSquare;
import static org.tabletoprules.strike.combat.AreaEffects.zone;
import static org.tabletoprules.strike.combat.CombatStats.ATTACKS_PROVOKE;
import static org.tabletoprules.strike.combat.CombatStats.CONCEALED;
import static org.tabletoprules.strike.combat.CombatStats.DOES_NOT_PROVOKE;
import static org.tabletoprules.strike.combat.CombatStats.ENTRY_COST;
import static org.tabletoprules.strike.combat.CombatStats.FLYING;
import static org.tabletoprules.strike.combat.CombatStats.IGNORES_CONCEALMENT;
import static org.tabletoprules.strike.combat.CombatStats.SEES_UNSEEN;
import static org.tabletoprules.strike.combat.Cues.ENTERED;
import static org.tabletoprules.strike.combat.Cues.LEAVING;
import static org.tabletoprules.strike.combat.Cues.MOVED;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.FeatureEffects.end;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Lasting.endOfYourNextTurn;
import static org.tabletoprules.strike.combat.Targeting.ranged;
import static org.tabletoprules.strike.combat.TravelEffects.teleport;
import static org.tabletoprules.strike.combat.TravelEffects.travel;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.EVERYONE;
import static org.tabletoprules.strike.combat.Who.SPOT;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.Who.YOU_AND_ALLIES;
import static org.tabletoprules.strike.combat.WorthHints.favoured;
import static org.tabletoprules.strike.combat.heroes.Parts.atWillDamage;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;

import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.PlainFromSpot;

/** The Summoner's conjurations. Each shows on the map as a zone of one square. */
final class AncestralSpirits {
    private static final AreaShape SQUARE = AreaShape.square(1);
    private static final Lasting WHILE_CONJURED = endOfYourNextTurn();

    private AncestralSpirits() {}

    static PerkPick at(int level) {
        return PerkPick.of(
                1,
                "Ancestral Spirit",
                1,
                spirit("Punisher", level, punisher()),
                spirit("Scout", level, scout()),
                spirit("Trooper", level, trooper()),
                spirit("Shadow", level, shadow()));
    }

    private static CombatPower spirit(String name, int level, CombatEffect presence) {
        CombatEffect conjure = zone(
                        SQUARE,
                        SPOT,
                        YOU,
                        CombatFeature.named(name + " Spirit")
                                .wordedAs(() -> "this marks the square of the spirit that the " + name
                                        + " power conjured. to its summoner, the power says: " + presence.text()),
                        WHILE_CONJURED)
                .then(presence);
        return attack(
                name,
                ranged(10),
                atWillDamage(level),
                favoured(
                                10,
                                chooseSquare(
                                        1,
                                        TARGET,
                                        conjure.onlyIf(EVERYONE.within(0, SPOT)
                                                .exists()
                                                .negated())))
                        .wordedAs(() -> "conjure the " + name
                                + " in an empty square beside the target, until the end of your next turn. "
                                + presence.text()));
    }

    /** Last turn's spirit is still there when this turn's is conjured. */
    private static CombatEffect bond(CombatFeature feature) {
        return give(YOU, feature.withStacking(CombatFeature.Stacking.ALWAYS), WHILE_CONJURED);
    }

    private static CombatEffect punisher() {
        When careless = When.SHIFTING
                .negated()
                .or(ACTOR.hasFrom(Statuses.MARKED, YOU)
                        .and(When.tagIs("teleport").negated()));
        When provokes = ACTOR.is(DOES_NOT_PROVOKE).negated();
        When walksOff = When.WILLING.and(careless).and(ACTOR.is(FLYING).negated());
        When isOpen =
                When.RANGED.and(When.tagIs("unprovoking").negated()).or(When.ATTACKING.and(ACTOR.is(ATTACKS_PROVOKE)));
        return bond(CombatFeature.named("Punisher")
                        .on(
                                LEAVING.by(ENEMIES.within(Amount.reachOf(YOU), SPOT))
                                        .when(walksOff.and(provokes)),
                                provoke(ACTOR, YOU))
                        .on(
                                POWER_DECLARED
                                        .by(ENEMIES.within(1, SPOT))
                                        .when(When.ATTACK.and(isOpen).and(provokes)),
                                provoke(ACTOR, YOU))
                        .wordedAs("enemies grant you Opportunities as if you stood in the Punisher's square too"))
                .wordedAs("enemies grant you Opportunities as if you stood in its square too");
    }

    private static CombatEffect scout() {
        When seen = new PlainFromSpot(TARGET).toWhen();
        CombatEffect reveal = end(ENEMIES.where(TARGET.has(Statuses.HIDDEN).and(seen)), Statuses.HIDDEN);
        CombatFeature gate = CombatFeature.named("Scout's Gate")
                .on(ENTERED.by(YOU), teleport(YOU, 4))
                .wordedAs("when you enter the Scout's square, you may teleport up to {travel} squares");
        return bond(CombatFeature.named("Scout")
                        .with(IGNORES_CONCEALMENT.when(seen), SEES_UNSEEN.when(seen), CombatStats.SEES_FROM_SPOT.on())
                        .on(MOVED.by(ENEMIES), reveal)
                        .wordedAs(
                                "you can see and aim ranged attacks from the Scout's square, and nothing in plain view"
                                        + " of it is concealed or Hidden from you"))
                .then(zone(SQUARE, SPOT, ALLIES, gate, WHILE_CONJURED))
                .then(reveal)
                .wordedAs("you can see and aim ranged attacks from its square, and nothing in plain view of it is"
                        + " concealed or Hidden from you. an ally who enters its square may teleport"
                        + " {travel} squares");
    }

    /** The zone answers steps into it and the aura steps within it. They share one limit of once a round. */
    private static CombatEffect trooper() {
        CombatFeature spears = CombatFeature.named("Trooper's Spears")
                .with(CombatTrigger.of(ENTERED.by(YOU), damage(YOU, 3)).withLimit(CombatTrigger.Limit.ONCE_A_ROUND))
                .wordedAs("once a round, when you enter the Trooper's square or one next to it, you take"
                        + " {deal-damage} damage");
        return zone(AreaShape.square(3), SPOT, ENEMIES, spears, WHILE_CONJURED)
                .then(bond(CombatFeature.named("Trooper")
                        .radiating(ENEMIES.within(1, SPOT), spears)
                        .wordedAs(
                                "an enemy that enters the Trooper's square or one next to it takes {deal-damage} damage,"
                                        + " once a round")))
                .wordedAs("an enemy that enters its square or one next to it takes {deal-damage} damage, once a round");
    }

    /** No enemy can walk in, and one that jumps in is put out again. */
    private static CombatEffect shadow() {
        CombatFeature barred = CombatFeature.named("Barred by the Shadow")
                .with(ENTRY_COST.by(999))
                .on(
                        MOVED.by(YOU),
                        travel(Gait.PLACE, YOU, Amount.of(1), Course.anywhere().asFarAsPossible()))
                .wordedAs("enemies cannot enter this square");
        return zone(SQUARE, SPOT, ENEMIES, barred, WHILE_CONJURED)
                .then(zone(
                        SQUARE,
                        SPOT,
                        YOU_AND_ALLIES,
                        CombatFeature.named("In the Shadow")
                                .with(CONCEALED.on())
                                .wordedAs("you have concealment while you share the Shadow's square"),
                        WHILE_CONJURED))
                .wordedAs("enemies cannot enter its square, and you and your allies have concealment there");
    }
}
