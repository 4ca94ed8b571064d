package org.tabletoprules.strike.combat.heroes.summoner;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.PerkPick;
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
                        feature(name + " Spirit")
                                .wordedAs(() -> "this marks the square of the spirit that the " + name
                                        + " power conjured. to its summoner, the power says: " + presence.text()),
                        WHILE_CONJURED)
                .then(presence);
        Who there = EVERYONE.within(0, SPOT);
        When isEmpty = none(there.except(ENEMIES.where(TARGET.is(HIDDEN))))
                .and(none(there.where(TARGET.is(CombatRank.OBJECT))));
        CombatEffect effect = favoured(10, chooseSquare(1, TARGET, conjure.onlyIf(isEmpty)))
                .wordedAs(() -> "conjure the " + name
                        + " in an empty square beside the target, until the end of your next turn. "
                        + presence.text());
        return attack(name, ranged(10), atWillDamage(level), effect);
    }

    /** Last turn's spirit is still there when this turn's is conjured. */
    private static CombatEffect bond(CombatFeature feature) {
        return give(YOU, feature.withStacking(CombatFeature.Stacking.ALWAYS), WHILE_CONJURED);
    }

    private static CombatEffect punisher() {
        return bond(feature("Punisher", THREATENS_FROM_SPOT.on())
                        .wordedAs("enemies grant you Opportunities as if you stood in the Punisher's square too"))
                .wordedAs("enemies grant you Opportunities as if you stood in its square too");
    }

    private static CombatEffect scout() {
        When seen = new PlainFromSpot(TARGET).toWhen();
        CombatEffect reveal = end(ENEMIES.where(TARGET.has(Statuses.HIDDEN).and(seen)), Statuses.HIDDEN);
        CombatFeature gate = feature("Scout's Gate")
                .on(ENTERED.by(YOU), teleport(YOU, 4))
                .wordedAs("when you enter the Scout's square, you may teleport up to {travel} squares");
        return bond(feature("Scout")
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

    private static CombatEffect trooper() {
        CombatFeature spears = feature("Trooper's Spears")
                .tagged("each-square")
                .on(ENTERED.by(YOU), damage(YOU, 3))
                .wordedAs("once a round, when you enter the Trooper's square or one next to it, you take"
                        + " {deal-damage} damage");
        return zone(AreaShape.square(3), SPOT, ENEMIES, spears, WHILE_CONJURED)
                .wordedAs("an enemy that enters its square or one next to it takes {deal-damage} damage, once a round");
    }

    /** No enemy can walk in, and one that jumps in is put out again. */
    private static CombatEffect shadow() {
        CombatFeature barred = feature("Barred by the Shadow", ENTRY_COST.by(999))
                .on(
                        MOVED.by(YOU),
                        travel(Gait.PLACE, YOU, Amount.of(1), anywhere().asFarAsPossible()))
                .wordedAs("enemies cannot enter this square");
        return zone(SQUARE, SPOT, ENEMIES, barred, WHILE_CONJURED)
                .then(zone(
                        SQUARE,
                        SPOT,
                        ALLIES,
                        feature("In the Shadow", CONCEALED.on())
                                .wordedAs("you have concealment while you share the Shadow's square"),
                        WHILE_CONJURED))
                .wordedAs("enemies cannot enter its square, and your allies have concealment there");
    }
}
