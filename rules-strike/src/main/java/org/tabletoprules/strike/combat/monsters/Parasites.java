package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatPower.missTrigger;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.Bestiary.*;

import java.util.function.Function;
import org.tabletoprules.strike.combat.Afflictions;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects.FirstTurn;
import org.tabletoprules.strike.combat.When;

/** The Necrotic Wasps and the Brain Parasite, which live in other monsters. */
final class Parasites {
    private static final String INFECTION = "brain-infection";

    private Parasites() {}

    static Combatant infested(Combatant host) {
        CombatEffect emerge = appear(waspSwarm(), YOU, FirstTurn.ON_THIS_COUNT_NEXT_ROUND, NOTHING)
                .wordedAs("a Necrotic Wasp Swarm (10 HP) emerges where you fell, to act on this count next round");
        return host.withLevel(Math.max(3, host.level() + 1))
                .with(whenTakenOut("Infested", emerge)
                        .on(BLOODIED.on(YOU), takeOut(YOU))
                        .on(DAMAGED.on(YOU).when(tagIs("fire")), saveOr(YOU, takeOut(YOU))));
    }

    static Combatant waspSwarm() {
        When isOutside = not(TARGET.isWithin(0, YOU));
        When inSwarm = YOU.isWithin(0, GIVER).and(not(GIVER.isDown())).wordedAs("you are in the giver's space");
        // A route may lead out and back in, or the swarm off and back on.
        Lasting untilOut = ofCondition(inSwarm).or(cueEnds(ENTERED.when(not(inSwarm))));
        Function<CombatFeature, CombatEffect> whileInside =
                status -> give(TARGET, status.withStacking(CombatFeature.Stacking.BY_GIVER), untilOut)
                        .wordedAs("the target is " + status.name() + " until it is out of your space");
        // Stings do not add up, so the one that is kept may be another swarm's.
        When inAnySwarm = OTHERS.within(0).where(TARGET.has("short-reach")).exists();
        CombatFeature stung = feature(
                        "Stung", CombatStats.NO_SAVES.when(tagIs("stung").and(inAnySwarm)))
                .including(Statuses.ongoing(2))
                .wordedAs("you take Ongoing {ongoing-damage} Damage, and cannot save against it while in a swarm");
        return sheet("Necrotic Wasp Swarm", CombatRank.STANDARD, 2, 10)
                .withSize(3)
                .with(
                        MonsterTraits.MOB.feature(),
                        MonsterTraits.TIRELESS_FLYER.feature(),
                        SWOOP,
                        feature("Short Reach")
                                .with(
                                        CombatStats.ENGULFS.on(),
                                        CANNOT_TARGET.when(isOutside),
                                        NO_OPPORTUNITIES.when(isOutside))
                                .wordedAs("you can attack and take Opportunities only on creatures in your own space"))
                .with(
                        inferred("Sting", melee(), 2, untilItSaves(stung)),
                        inferred("Distraction", melee(), 2, whileInside.apply(Statuses.DISTRACTED)),
                        inferred("Swarm the face", melee(), 3, whileInside.apply(Statuses.BLINDED))
                                .encounter(),
                        missTrigger(count(TARGET, STRIKES, 1)
                                        .then(give(TARGET, Afflictions.ofMinor("Parasitized"), encounter()))
                                        .wordedAs(
                                                "the attacker gains a Strike and takes the Minor Condition Parasitized, which"
                                                        + " kills in a week unless it is treated"))
                                .requiring(When.MELEE));
    }

    static Combatant hosting(Combatant host) {
        When isBloodied = YOU.isBloodied();
        int damage = host.power("melee-basic-attack").damage().orElse(0);
        return host.withLevel(host.level() + 3)
                .with(
                        feature("Transfer Attempt").on(ABOUT_TO_HIT.by(YOU).when(When.MELEE), grab(TARGET)),
                        feature("Disregard for Life", ADVANTAGE.when(isBloodied), EXPOSED.when(isBloodied)),
                        whenTakenOut(
                                "Dead Host",
                                appear(hostless(), YOU, FirstTurn.AFTER_YOUR_NEXT_TURN, NOTHING)
                                        .wordedAs(
                                                "a Hostless Parasite (1 HP) appears where you fell, to act on your Initiative count")))
                .with(
                        inferred("Transfer Parasite", melee().among(HELD), damage, infect(NOTHING)),
                        missTrigger(untilItSaves(Statuses.HARRIED))
                                .withId("parasite-miss-trigger")
                                .withName("Parasite's Miss Trigger"));
    }

    static Combatant hostless() {
        CombatFeature eager = feature("Scenting a host", ADVANTAGE.when(AT_NOTED))
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .wordedAs("you have Advantage against the enemy that missed you");
        return sheet("Hostless Parasite", CombatRank.STOOGE, 1, 1)
                .withSpeed(8)
                .with(
                        restored("New Host", melee(), 3, infect(dismiss(YOU))),
                        missTrigger(give(YOU, eager, encounter())
                                .wordedAs("you have Advantage against the attacker for the encounter")));
    }

    private static CombatEffect infect(CombatEffect after) {
        CombatEffect commanded = infection(
                "Infected (commanded)",
                Statuses.DOMINATED,
                give(YOU, Statuses.DOMINATED, ofCondition(YOU.has(INFECTION))).wordedAs("you are Dominated for good"));
        CombatEffect comatose = infection("Infected (comatose)", Statuses.STUNNED, takeOut(YOU));
        CombatEffect takeHold = askGameMaster(
                        "Does the parasite command its victim, rather than leave it comatose?", commanded, comatose)
                .then(give(TARGET, Afflictions.ofMinor("Brain Parasite"), encounter()));
        return saveOr(TARGET, takeHold.then(after))
                .onlyIf(not(TARGET.has(INFECTION)))
                .wordedAs(() -> "the target makes a Saving Throw or takes the Minor Condition Brain Parasite"
                        + (after.isNothing() ? "" : ", and " + after.text())
                        + ". next round it must save or be Panicked for its turn. the round after, it must save or"
                        + " be Dominated or Stunned for its turn, as the GM chose. from then on it is Dominated"
                        + " for good, or Taken Out");
    }

    private static CombatEffect infection(String name, CombatFeature thirdRound, CombatEffect fromFourthRound) {
        Amount age = Amount.ROUND.minus(Amount.NUMBER);
        CombatEffect panic = give(YOU, Statuses.PANICKED, thisTurn())
                .then(Statuses.panicRoll().onlyIf(YOU.has(Statuses.PANICKED)));
        CombatEffect worsen = ifElse(
                age.isAtMost(1),
                saveOr(YOU, panic),
                ifElse(age.isAtMost(2), saveOr(YOU, give(YOU, thirdRound, thisTurn())), fromFourthRound));
        return noting(
                Amount.ROUND,
                give(
                        TARGET,
                        feature(name)
                                .tagged(INFECTION)
                                .on(TURN_STARTS.by(YOU).when(age.isAtLeast(1)), worsen)
                                .wordedAs(() ->
                                        "in the round after you are infected, you must save or be Panicked for your turn. in the"
                                                + " next, you must save or be " + thirdRound.name()
                                                + " for it. after that, " + fromFourthRound.text()),
                        encounter()));
    }
}
