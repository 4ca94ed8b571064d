package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.atSquareOf;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatPower.missTrigger;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CombatStats.IMMOBILE;
import static org.tabletoprules.strike.combat.CombatStats.IMMOVABLE;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.Cues.LEAVING;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.Who.SPOT;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.Bestiary.*;

import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects.FirstTurn;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;

/** Zohar the Red and his skeletons, the Sand Razor and the Hive Wheel. */
final class Marauders {
    private static final When FIRE = tagIs("fire");

    private Marauders() {}

    static Combatant zohar() {
        CombatFeature firedUp = feature("Fired up")
                .on(TURN_STARTS.by(YOU), gainActions(YOU, ActionKind.ATTACK, 1).then(endThis()))
                .withStacking(CombatFeature.Stacking.NEVER)
                .wordedAs("you have one more Attack Action in your next turn");
        CombatFeature burning = feature("Ongoing 3 Fire Damage")
                .including(Statuses.ongoing(3))
                .wordedAs("you take {ongoing-damage} fire damage at the start of each of your turns");
        // However many the burst sets alight, he shifts once.
        CombatFeature springing =
                marker("Springing", "Your Fiery Burst has set someone alight, so you may shift after it");
        CombatEffect fieryBurst =
                untilItSaves(burning).then(give(YOU, springing, thisTurn()).wordedAs(""));
        return sheet("Zohar the Red", CombatRank.ELITE, 4, 28)
                .with(
                        whenTakenOut(
                                "Mourning Skeletons",
                                appear(skeletons(), YOU, FirstTurn.ON_ITS_OWN_INITIATIVE, NOTHING)
                                        .wordedAs(
                                                "a Mob of Skeletons rises where you fell, to act on its own Initiative")),
                        MonsterTraits.AGGRESSIVE_LEADER.feature(),
                        UNDEAD,
                        feature("Hot Blooded", RESIST.by(2).when(FIRE))
                                .on(WOULD_DAMAGE.on(YOU).when(FIRE), giveForNextTurn(YOU, firedUp))
                                .wordedAs(
                                        "you have Resist {resist} against fire. when fire damage is dealt to you, even if you"
                                                + " resist it all, you have one more Attack Action in your next turn, however often you are"
                                                + " burned"))
                .with(
                        inferred("Flurry of Fiery Fists", melee(), 3, damage(TARGET, Amount.of(3), "fire"))
                                .tagged("fire"),
                        CombatPower.of(
                                "Command",
                                ActionKind.ATTACK,
                                chooseUpTo(2, ALLIES, act(TARGET, ActionKind.ATTACK, When.BASIC))),
                        inferred("Fiery Burst", burstAroundYou(2), 3, fieryBurst)
                                .tagged("fire")
                                .withAfter(end(YOU, springing)
                                        .then(shift(YOU, 2))
                                        .onlyIf(YOU.has(springing))
                                        .wordedAs("you shift up to {travel} squares if the Effect set anyone alight"))
                                .encounter(),
                        missTrigger(chooseOne(ALLIES, attackOn(TARGET, When.BASIC, EARLIER_TARGET))));
    }

    static Combatant skeletons() {
        CombatFeature rattled = marker("Rattled", "This attack Bloodied you, so the rest of it cannot Take you Out");
        When isShrugged = When.ATTACK
                .or(When.ATTACKING)
                .and(not(When.AREA))
                .and(not(YOU.isBloodied()).or(When.ATTACK.and(YOU.has(rattled))));
        CombatEffect shrug =
                cancel().then(give(YOU, rattled, cueEnds(ATTACK_ENDED).or(cueEnds(ATTACK_DECLARED))));
        return goon("Mob of Skeletons", 1)
                .with(
                        MonsterTraits.MOB.feature(),
                        UNDEAD,
                        feature("Skeletal Strength")
                                .on(WOULD_DROP.on(YOU).when(isShrugged), shrug)
                                .wordedAs(
                                        "unless you are Bloodied, an attack that is not an area attack cannot take you below 1 HP"))
                .with(
                        inferred(
                                "Multi-attack",
                                burstAroundYou(1).among(ENEMIES),
                                1,
                                damage(TARGET, 1).then(briefly(Statuses.SLOWED))),
                        inferred(
                                "Chattering Charge",
                                meleeOrRanged(5),
                                2,
                                travel(Gait.SHIFT, YOU, Amount.of(ANY), anyWayNear(1, TARGET))
                                        .wordedAs("you shift to a square beside the target")),
                        missTrigger(damage(TARGET, 2)).requiring(When.MELEE));
    }

    static Combatant sandRazor() {
        CombatFeature burrower = MonsterTraits.BURROWER.feature();
        When isBelow = YOU.has("underground");
        // It outlasts a Delay.
        CombatEffect ambush = give(
                YOU,
                feature("Bursting out", ADVANTAGE.when(YOU.isActive()))
                        .wordedAs("your first attack this turn has Advantage"),
                cueEnds(TURN_ENDS.by(YOU)).or(cueEnds(POWER_RESOLVED.by(YOU).when(COUNTS_AS_ATTACK))));
        CombatFeature away = feature("Burrowing away", NEVER_PROVOKES.when(AT_NOTED))
                .wordedAs("your Burrow grants the attacker no Opportunity");
        return sheet("Sand Razor", CombatRank.CHAMPION, 8, 88)
                .with(
                        feature("Strong Defense")
                                .with(
                                        UNFLANKABLE.on(),
                                        STEADINESS.on(),
                                        STEADINESS.by(IMMOVABLE).when(tagIs("throw")))
                                .wordedAs(
                                        "flanking you gives no Advantage. Forced Movement on you is {steadiness} square shorter,"
                                                + " and you cannot be thrown"),
                        burrower,
                        feature("Burrowed Advantage")
                                .on(TURN_OPENS.by(YOU).when(isBelow), ambush)
                                .wordedAs("if you start your turn underground, your first attack in it has Advantage"),
                        TraitRules.hydra().withId("bloodied-rage").withName("Bloodied Rage"),
                        reach(2))
                .with(
                        restored("Bleeding Strike", melee(), 3, BLEED),
                        restored("Bloody Dervish", burstAroundYou(2), 2, BLEED),
                        inferred("Sandstorm", burstAroundYou(2), 3, untilItSaves(Statuses.BLINDED))
                                .encounter(),
                        missTrigger(during(YOU, away, burrower.powers().get(0).effect())
                                        .wordedAs("you Burrow, granting the attacker no Opportunity"))
                                .requiring(not(isBelow.or(YOU.is(IMMOBILE)))
                                        .wordedAs("you are not underground or Immobilized")));
    }

    static Combatant hiveWheel() {
        When isProne = TARGET.has(Statuses.PRONE);
        Who inTheWay = OTHERS.within(0).where(TARGET.isLevelWith(YOU).and(not(TARGET.is(UNTARGETABLE))));
        CombatFeature rolledOver = feature("Rolled over")
                .wordedAs("")
                .describedAs("The Hive Wheel has rolled over you this turn, and cannot again");
        CombatEffect crush = give(TARGET, rolledOver, thisTurn()).then(saveOr(TARGET, damage(TARGET, 3)));
        CombatEffect rollOver = forEach(
                inTheWay.where(isProne.and(not(TARGET.has(rolledOver)))),
                ifElse(TARGET.isAmong(ALLIES), may("Roll over the ally", crush), crush));
        CombatCue rolling = ENTERED.by(YOU).when(When.WILLING);
        CombatEffect bowlOver = push(TARGET, 1).then(knockProne(TARGET));
        // The push comes before the step, so it leads away from the square that the Wheel has just left.
        CombatEffect barge =
                travel(Gait.SLIDE, TARGET, Amount.of(1), awayFrom(SPOT)).then(knockProne(TARGET));
        When isSolid = not(TARGET.is(SHARES_SQUARES));
        When isBlocked = inTheWay.where(TARGET.isAmong(ENEMIES).and(isSolid).and(not(isProne)))
                .exists();
        CombatFeature barging = feature("Barging")
                .on(rolling, forEach(inTheWay, barge).then(ifElse(isBlocked, undoStep(), rollOver)))
                .on(MOVED.by(YOU).when(OTHERS.within(0).where(isSolid).exists()), putBack(YOU))
                .wordedAs("")
                .describedAs("This step of your Wheel Rampage pushes whoever is in the way");
        CombatFeature rampaging = feature("Rampaging", PASSES_ENEMIES.on(), SHARES_SQUARES.when(not(tagIs("forced"))))
                .on(LEAVING.by(YOU).when(When.WILLING), atSquareOf(YOU, give(YOU, barging, thisTurn())))
                .wordedAs("you can move through creatures. each is pushed {travel} square and falls Prone."
                        + " one that is still in your way makes a Saving Throw or takes {deal-damage} damage");
        CombatEffect rampage = give(YOU, rampaging, thisTurn())
                .then(MOVE_FREELY)
                .then(end(YOU, rampaging))
                .then(end(YOU, barging))
                .wordedAs(
                        "you move up to your speed, through any creatures. each is pushed {travel} square"
                                + " and falls Prone, and Roll Over applies to any still in your way. an enemy left standing there stops you");
        CombatEffect sting = give(YOU, Statuses.ongoing(2), saveEnds());
        CombatFeature swarm = feature("Swarm")
                .on(ENTERED.by(YOU), sting)
                .on(TURN_STARTS.by(YOU), sting)
                .wordedAs("once a round, when you enter a square of this zone or start a turn in it, you take"
                        + " Ongoing {ongoing-damage} Damage (save ends)");
        // One whom a rampage pushes is out of the way before the Wheel comes beside it.
        CombatCue comingBeside = ENTERED.by(YOU).when(When.WILLING.or(not(GIVER.has(barging))));
        CombatFeature angry = feature("In the Angry Swarm")
                .with(onceARound(comingBeside, sting), onceARound(TURN_STARTS.by(YOU), sting))
                .wordedAs("once a round, when you move beside the Hive Wheel or start a turn there, you take"
                        + " Ongoing {ongoing-damage} Damage (save ends)");
        CombatEffect lastRide = during(
                        YOU,
                        feature("Out of control", IMMUNE.on()),
                        rampage.then(act(YOU, ActionKind.ATTACK, tagIs("swarm-attack"))))
                .wordedAs("before you fall, you make a Wheel Rampage and then a Swarm Attack, taking no damage"
                        + " meanwhile");
        CombatEffect swarmAttack = zone(AreaShape.square(3), TARGET, EVERYONE, swarm, encounter())
                .wordedAs("make a {area} zone on the target for the encounter. once a round, a creature that"
                        + " enters it or starts a turn in it takes Ongoing {ongoing-damage} Damage (save ends)");
        return sheet("Hive Wheel", CombatRank.ELITE, 2, 20)
                .with(
                        feature("Roll Over", PASSES_ENEMIES.when(isProne))
                                .on(rolling.when(not(YOU.has(rampaging))), rollOver)
                                .wordedAs(
                                        "you can move through Prone creatures. once a turn, each makes a Saving Throw or takes {deal-damage}"
                                                + " damage, unless it is an ally whom you spare"),
                        feature("Angry Swarm")
                                .radiating(OTHERS.within(1).where(YOU.isBloodied()), angry)
                                .wordedAs(
                                        "while you are Bloodied, once a round, any creature that moves beside you or starts its"
                                                + " turn there takes Ongoing {ongoing-damage} Damage (save ends)"))
                .with(
                        inferred("Swarm Attack", ranged(5), 3, swarmAttack),
                        inferred("Push Over", melee(), 3, bowlOver),
                        CombatPower.of("Wheel Rampage", ActionKind.ATTACK, rampage)
                                .requiring(When.possible(during(YOU, rampaging, MOVE_FREELY))
                                        .wordedAs("you can move"))
                                .encounter(),
                        CombatPower.interrupt("Lost Control", WOULD_DROP.on(YOU), lastRide)
                                .encounter(),
                        missTrigger(bowlOver).requiring(TARGET.isWithin(1, YOU)));
    }
}
