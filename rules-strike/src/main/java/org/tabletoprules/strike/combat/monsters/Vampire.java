package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatPower.missTrigger;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.during;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Lasting.ofCondition;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.valued;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.Bestiary.*;

import java.util.Optional;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Afflictions;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects.FirstTurn;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.words.ActionWords.Act;

/** The Vampire and his bats. */
final class Vampire {
    static final CombatStat SUNLIT = CombatStat.of("sunlit", "you are in sunlight", 0);

    private static final String CHARM = "vampire-charm";

    private Vampire() {}

    static Combatant of(Combatant champion) {
        CombatFeature drinking = feature("Drinking")
                .on(DAMAGED.by(YOU).when(tagIs("drink-blood")), heal(YOU, Amount.EVENT_AMOUNT.times(2)))
                .wordedAs("")
                .describedAs("You regain twice the damage that this Drink Blood deals");
        CombatEffect drink = damage(TARGET, 2)
                .then(give(YOU, drinking, cueEnds(ATTACK_ENDED.by(YOU))))
                .then(count(TARGET, STRIKES, 1))
                .then(give(TARGET, Afflictions.inPlaceOfInjury("Infected").withId("vampire-bite"), encounter()))
                .wordedAs("the target takes {deal-damage} damage and gains a Strike, and you regain twice the"
                        + " damage that the attack deals. if it would be Injured after the fight, it is Infected"
                        + " instead");
        CombatFeature mist = feature(
                "Mist", UNTARGETABLE.when(When.ATTACK), NO_ATTACKS, NO_OPPORTUNITIES.on(), DOES_NOT_PROVOKE.on());
        CombatEffect charmSpell = untilItSaves(charmed())
                .wordedAs("you choose the target's Move Action each turn (save ends). if it fails that save it is"
                        + " Dominated (save ends), and if it fails again it serves you until you are Taken Out");
        CombatEffect mistForm = give(YOU, mist, actionEnds(ActionKind.MOVE))
                .wordedAs("you turn to mist until you spend a Move Action to turn back. as mist you cannot"
                        + " attack or be attacked, and neither take nor grant Opportunities");
        return champion.with(
                        feature("Unnatural Reflexes", COVER.when(not(When.AREA))),
                        feature("Unnatural Stealth", ROLL_ADVANTAGE.when(TraitRules.HIDING))
                                .wordedAs("you have Advantage on rolls to hide, and can always move without a sound"),
                        MonsterTraits.TIRELESS_FLYER.feature(),
                        SWOOP,
                        weaknesses(),
                        UNDEAD,
                        feature("Undying")
                                .on(
                                        WOULD_DROP.on(YOU),
                                        askGameMaster(
                                                "Is this a stake through the heart?",
                                                NOTHING,
                                                cancel().then(tagMoment(TraitRules.RISEN))))
                                .wordedAs(
                                        "only a stake through the heart, as the GM rules, can take you below 1 HP or Take you Out"))
                .with(
                        inferred("Unnatural Strength", melee(), 3, fling()),
                        inferred("Dazzling Spell", ranged(10), 3, untilItSaves(Statuses.BLINDED))
                                .tagged("spell"),
                        inferred("Drink Blood", melee(), 3, drink),
                        CombatPower.of(
                                        "Charm Spell",
                                        ActionKind.ROLE,
                                        ranged(10)
                                                .where(not(TARGET.has(CHARM))
                                                        .wordedAs("the target is not already charmed")),
                                        charmSpell)
                                .tagged("spell"),
                        CombatPower.of("Mist Form", ActionKind.MOVE, mistForm)
                                .requiring(not(YOU.has(mist)).wordedAs(""))
                                .tagged("situational"),
                        missTrigger(appear(bats(), YOU, FirstTurn.ON_ITS_OWN_INITIATIVE, NOTHING)));
    }

    private static CombatEffect fling() {

        CombatFeature unmoved = feature("Not yet thrown")
                .on(ENTERED.by(YOU), endThis())
                .wordedAs("")
                .describedAs("The Vampire's throw has not moved you");
        CombatEffect landing = ifElse(TARGET.has(unmoved), crash(Amount.of(0)), crash(Amount.lastMoveOf(TARGET)));
        return during(TARGET, unmoved, hurl(TARGET, 5).then(landing))
                .wordedAs("throw the target {travel} squares. if it hits a wall, it takes 1 damage for each square"
                        + " that it had left to fly");
    }

    private static CombatEffect crash(Amount flown) {
        Amount unused = Amount.of(5)
                .minus(Amount.statOf(TARGET, CombatStats.STEADINESS))
                .minus(flown);
        When isBesideBuiltWall = OTHERS.within(1, TARGET)
                .where(TARGET.is(CombatRank.OBJECT))
                .where(TARGET.is(BLOCKS_SIGHT))
                .exists();
        return askGameMaster("Did it hit a wall?", damage(TARGET, unused), NOTHING)
                .onlyIf(unused.isAtLeast(1).and(TARGET.isBesideCover().or(isBesideBuiltWall)));
    }

    private static CombatFeature weaknesses() {
        CombatFeature repelled = feature("Repelled", BORDER_COST.by(ANY).when(When.WILLING))
                .wordedAs("you cannot step beside a raised holy symbol");
        CombatFeature warded = feature("Holy symbol raised")
                .radiating(OTHERS.within(1).where(TARGET.has("weaknesses")), repelled)
                .wordedAs("the Vampire cannot attack you in melee or step beside you");
        CombatEffect raiseHolySymbol = valued(10, give(YOU, warded, endOfItsNextTurn()))
                .wordedAs("until the end of your next turn, the Vampire cannot attack you in melee or step beside"
                        + " you");
        CombatFeature faithful = feature("Can raise a holy symbol")
                .granting(CombatPower.of("Raise Holy Symbol", ActionKind.ATTACK, raiseHolySymbol)
                        .tagged("no-attack"));
        return feature("Weaknesses")
                .with(
                        DAMAGE_HALVED.when(YOU.is(SUNLIT)),
                        ONGOING_DAMAGE.by(3).when(YOU.is(SUNLIT)),
                        CANNOT_TARGET.when(When.MELEE.and(TARGET.has(warded))))
                .on(TURN_STARTS.by(ENEMIES).when(not(ACTOR.has(faithful))), give(ACTOR, faithful, maintained()))
                .wordedAs("in sunlight, your attacks deal half damage and you take Ongoing {ongoing-damage}"
                        + " Damage. any enemy can spend an Attack Action to raise a holy symbol: until the"
                        + " end of its next turn, you cannot attack it in melee or step beside it");
    }

    private static CombatFeature charmed() {
        CombatFeature enthralled = feature("Enthralled", CONTROLLED.on(), CHANGES_SIDES.on())
                .inSlot(CHARM)
                .wordedAs("you fight for the Vampire, who makes your choices");
        CombatFeature mesmerized = feature("Mesmerized")
                .including(Statuses.DOMINATED)
                .inSlot(CHARM)
                .on(
                        SAVE_FAILED.by(YOU).when(tagIs("mesmerized")),
                        give(YOU, enthralled, ofCondition(not(GIVER.isTakenOut()))))
                .wordedAs("you are Dominated. if you fail a save against this, you serve the Vampire until"
                        + " he is Taken Out");
        // Unlike the usual Move, it leaves no squares over for the victim.
        CombatFeature led = feature("Led")
                .granting(CombatPower.of("Move", ActionKind.MOVE, MOVE_FREELY).tagged("led"))
                .wordedAs("the Vampire chooses where this move goes");
        CombatEffect move = new Act(YOU, ActionKind.MOVE, tagIs("led"), Optional.empty(), false).toEffect();
        CombatEffect steer = during(YOU, led, move).then(spend(ActionKind.MOVE));
        When canBeSteered = not(YOU.is(NO_ACTIONS).or(GIVER.isTakenOut()));
        return feature("Charmed")
                .inSlot(CHARM)
                .on(TURN_STARTS.by(YOU).when(canBeSteered), decidedBy(GIVER, may("Choose its Move Action", steer)))
                .on(SAVE_FAILED.by(YOU).when(tagIs("charmed")), give(YOU, mesmerized, saveEnds()))
                .wordedAs("the Vampire may choose your Move Action as your turn starts. if you fail a save"
                        + " against this, you are Dominated (save ends)");
    }

    static Combatant bats() {
        CombatFeature dispersed = feature(
                        "Dispersed",
                        UNTARGETABLE.on(),
                        IMMUNE.on(),
                        IMMOBILE.on(),
                        NO_ACTIONS.on(),
                        NO_OPPORTUNITIES.on())
                .withExpiry(teleport(YOU, 10).wordedAs(""))
                .wordedAs("you cannot act, take Opportunities, or be targeted or damaged. as your next turn"
                        + " starts, you gather up to {travel} squares away");
        CombatEffect disperse = give(YOU, dispersed, startOfItsNextTurn())
                .wordedAs("you scatter until your next turn starts, unable to act, take Opportunities, or be"
                        + " targeted or damaged, then gather up to {travel} squares away");
        return goon("Swarm of Bats", 5)
                .withSize(3)
                .with(
                        MonsterTraits.MOB.feature(),
                        MonsterTraits.FLYER.feature(),
                        SWOOP,
                        feature("Distraction")
                                .radiating(
                                        ENEMIES.within(0),
                                        feature("Among bats", EXPOSED.when(not(GIVER.has(dispersed))))
                                                .wordedAs(
                                                        "attacks on you have Advantage while the bats are in your space, unless they are"
                                                                + " scattered"))
                                .wordedAs("attacks on enemies in your space have Advantage, unless you are scattered"),
                        feature("Disperse").on(DAMAGED.on(YOU), disperse))
                .with(
                        inferred("Bite", melee(), 2, damage(TARGET, 1).then(heal(YOU, Amount.maxHitPointsOf(YOU)))),
                        missTrigger(disperse));
    }
}
