package org.tabletoprules.strike.combat.heroes.archer;

import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.SEES_UNSEEN;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.Cues.ATTACK_ENDED;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.content.Shorthand.perGiver;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.lentToAThief;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;

/** The Archer's Trick Arrows. Each kind is a supply, which a roll of 2 uses up until the hero is given it again. */
final class TrickArrows {
    private static final String RUNNING_OUT = "running-out";
    private static final String KIND_PICKED = "kind-picked";

    private TrickArrows() {}

    static Perk plain() {
        // Rally gives a use back, so this counts up through all three that a fight allows.
        Amount use = your("spent-trick-arrow").plus(your("spent-rally"));
        CombatEffect explosive =
                ifElse(use.isAtMost(1), explosive(1), ifElse(use.isAtMost(2), explosive(2), explosive(3)));
        CombatFeature fire = feature("Alchemist's Fire")
                .including(Statuses.ongoing(2))
                .on(TURN_STARTS.by(OTHERS.within(1)), spread(ACTOR))
                .on(ENTERED.by(OTHERS.within(1)), spread(ACTOR));
        CombatFeature tethered = perGiver("Tethered").including(Statuses.IMMOBILIZED);
        CombatPower reel = unrolled(
                "Pull Tether", ActionKind.MOVE, inSight().where(TARGET.hasFrom(tethered, YOU)), pull(TARGET, 5));
        CombatFeature line = feature("Tether", SEES_UNSEEN.when(tagIs(reel.id())))
                .wordedAs("you can use Pull Tether on a target that you cannot see");
        return arrows(
                        "Trick Arrow",
                        3,
                        ImmutableMap.of(
                                "Explosive Arrow",
                                        explosive.wordedAs(
                                                "as the target's next turn starts, it and each creature beside it take {deal-damage}"
                                                        + " damage"),
                                "Alchemist's Fire",
                                        untilItSaves(fire)
                                                .wordedAs(
                                                        "the target takes Ongoing {ongoing-damage} Damage (save ends), which spreads to any"
                                                                + " creature that moves beside it or starts a turn there"),
                                "Smokescreen",
                                        zone(
                                                        AreaShape.square(3),
                                                        TARGET,
                                                        EVERYONE,
                                                        Hazards.TOTALLY_OBSCURED,
                                                        encounter())
                                                .wordedAs(
                                                        "a {area} area on the target is totally obscured for the encounter"),
                                "Entangling Bolt",
                                        give(
                                                TARGET,
                                                feature("Entangled").including(Statuses.IMMOBILIZED),
                                                actionEnds(ActionKind.ATTACK)),
                                "Tether Shot",
                                        give(TARGET, tethered, escapeEnds().or(maintained()))
                                                .wordedAs(
                                                        "the target is Immobilized until it escapes or you fall, and you can use Pull Tether on it")))
                .with(reel)
                .with(line);
    }

    /** The arrows of one use go off in different turns, and each creature suffers them once. */
    private static CombatEffect explosive(int use) {
        CombatFeature blasted = perGiver("Caught in the blast")
                .withId("caught-in-blast-" + use)
                .wordedAs("the other Explosive Arrows of the same attack cannot hurt you");
        CombatFeature unexploded = feature("Explosive Arrow").withStacking(CombatFeature.Stacking.ALWAYS);
        When anyLeft =
                EVERYONE.where(TARGET.hasFrom(unexploded, GIVER)).exists().wordedAs("an arrow has yet to go off");
        CombatEffect blast = give(TARGET, blasted, ofCondition(anyLeft)).then(damage(TARGET, 2));
        CombatFeature arrow = unexploded
                .withExpiry(forEach(EVERYONE.within(1).where(not(TARGET.hasFrom(blasted, GIVER))), blast)
                        .wordedAs(""))
                .wordedAs("as your next turn starts, you and each creature beside you take {deal-damage} damage");
        return give(TARGET, arrow, startOfItsNextTurn());
    }

    static Perk second() {
        return Perk.of(feature("Second Trick Arrow").changing(addingUses("trick-arrow", 1)))
                .needing("Trick Arrow");
    }

    static Perk superior() {
        Who near = EVERYONE.within(2, TARGET);
        int least = 2;
        int elite = 3;
        int champion = 5;
        CombatEffect poison = ifElse(
                        TARGET.is(CombatRank.CHAMPION).or(TARGET.is(CombatRank.TITAN)),
                        slowPoison(champion),
                        ifElse(TARGET.is(CombatRank.ELITE), slowPoison(elite), slowPoison(least)))
                .onlyIf(not(TARGET.has("slow-poison")))
                .wordedAs("the target is Taken Out after " + least + " more of your turns, or " + elite
                        + " for an Elite, or " + champion + " for a Champion or Titan");
        return arrows(
                "Super Trick Arrow",
                4,
                ImmutableMap.of(
                        "Flash Arrow", untilItSaves(Statuses.BLINDED),
                        "Gas Arrow", give(near, Statuses.ongoing(2), saveEnds()),
                        "Glue Arrow", give(near, Statuses.IMMOBILIZED, escapeEnds()),
                        "Boxing Glove Arrow", briefly(Statuses.STUNNED),
                        "Slow Poison Arrow", poison));
    }

    private static CombatEffect slowPoison(int turns) {
        return give(
                TARGET,
                feature("Slow Poison")
                        .withExpiry(takeOut(YOU).wordedAs(""))
                        .wordedAs("you are Taken Out once the giver has ended " + turns + " more turns"),
                ofTurns(turns, Clock.END_OF_YOUR_TURN));
    }

    /** A kind that runs out is struck off only when the power is resolved, so that an area can use it on everyone. */
    private static Perk arrows(String name, int damage, Map<String, CombatEffect> kinds) {
        Perk perk = Perk.named(name);
        List<Alternative> options = new ArrayList<>();
        List<Alternative> wasted = new ArrayList<>();
        for (Map.Entry<String, CombatEffect> kind : kinds.entrySet()) {
            CombatFeature last = feature("Last " + kind.getKey())
                    .on(POWER_RESOLVED.by(YOU).when(tagIs(name)), endThis().then(count(YOU, kind.getKey(), -1)))
                    .wordedAs("once this " + name + " attack is over, you have no " + kind.getKey()
                            + " until you restock");
            CombatEffect useUp = give(YOU, last, encounter())
                    .then(tagMoment(KIND_PICKED))
                    .onlyIf(tagIs(RUNNING_OUT).and(not(tagIs(KIND_PICKED))))
                    .wordedAs("");
            When inStock = your(kind.getKey()).isAtLeast(1).or(IS_A_THIEF).wordedAs("");
            options.add(option(kind.getKey(), inStock, useUp.then(kind.getValue())));
            wasted.add(option(kind.getKey(), inStock, useUp));
            perk = perk.withSupply(kind.getKey(), 1);
        }
        When isTwo = tagIs(name).and(faceIn(2, 2));
        CombatEffect lastShot = setFace(5).then(tagMoment(RUNNING_OUT));
        CombatFeature ammo = feature(name + " ammunition")
                .on(ATTACK_ROLLED.by(YOU).when(isTwo), lastShot)
                .on(ATTACK_REROLLED.by(YOU).when(isTwo), lastShot)
                .on(
                        ATTACK_ENDED.by(YOU).when(tagIs(name).and(not(tagIs(KIND_PICKED)))),
                        oneOf(wasted.toArray(Alternative[]::new)))
                .wordedAs("a roll of {rolled} with " + name
                        + " counts as a {set-face}, but you run out of the kind of arrow that you shot until you"
                        + " restock");
        When hasAny =
                options.stream().map(Alternative::condition).reduce(When::or).orElseThrow();
        return perk.with(ammo)
                .with(encounterAttack(name, ranged(10), damage, oneOf(options.toArray(Alternative[]::new)))
                        .withBefore(lentToAThief(ammo))
                        .requiring(hasAny.wordedAs("you have an arrow left")));
    }
}
