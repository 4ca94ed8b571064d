package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.act;
import static org.tabletoprules.strike.combat.ActionEffects.attackOn;
import static org.tabletoprules.strike.combat.AreaEffects.zone;
import static org.tabletoprules.strike.combat.BranchEffects.forEach;
import static org.tabletoprules.strike.combat.BranchEffects.saveOr;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseUpTo;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatPower.missTrigger;
import static org.tabletoprules.strike.combat.CombatStats.ADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.EXTRA_ATTACKS;
import static org.tabletoprules.strike.combat.CombatStats.IMMUNE;
import static org.tabletoprules.strike.combat.CombatStats.NO_OPPORTUNITIES;
import static org.tabletoprules.strike.combat.CombatStats.PASSES_ENEMIES;
import static org.tabletoprules.strike.combat.CombatStats.RESIST;
import static org.tabletoprules.strike.combat.CombatStats.STEADINESS;
import static org.tabletoprules.strike.combat.CombatStats.UNFLANKABLE;
import static org.tabletoprules.strike.combat.Cues.ENTERED;
import static org.tabletoprules.strike.combat.Cues.POWER_RESOLVED;
import static org.tabletoprules.strike.combat.Cues.TURN_STARTS;
import static org.tabletoprules.strike.combat.Cues.WOULD_DAMAGE;
import static org.tabletoprules.strike.combat.Cues.WOULD_DROP;
import static org.tabletoprules.strike.combat.FeatureEffects.during;
import static org.tabletoprules.strike.combat.FeatureEffects.end;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.encounter;
import static org.tabletoprules.strike.combat.Lasting.endOfItsNextTurn;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.Lasting.thisTurn;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.RewriteEffects.tagMoment;
import static org.tabletoprules.strike.combat.SummonEffects.appear;
import static org.tabletoprules.strike.combat.Targeting.burstAroundYou;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.Targeting.meleeOrRanged;
import static org.tabletoprules.strike.combat.Targeting.ranged;
import static org.tabletoprules.strike.combat.TravelEffects.moveSpeed;
import static org.tabletoprules.strike.combat.TravelEffects.push;
import static org.tabletoprules.strike.combat.TravelEffects.shift;
import static org.tabletoprules.strike.combat.TravelEffects.travel;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.EARLIER_TARGET;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.OTHERS;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.monsters.Bestiary.ANY;
import static org.tabletoprules.strike.combat.monsters.Bestiary.BLEED;
import static org.tabletoprules.strike.combat.monsters.Bestiary.UNDEAD;
import static org.tabletoprules.strike.combat.monsters.Bestiary.goon;
import static org.tabletoprules.strike.combat.monsters.Bestiary.inferred;
import static org.tabletoprules.strike.combat.monsters.Bestiary.reach;
import static org.tabletoprules.strike.combat.monsters.Bestiary.restored;
import static org.tabletoprules.strike.combat.monsters.Bestiary.sheet;
import static org.tabletoprules.strike.combat.monsters.Bestiary.whenTakenOut;
import static org.tabletoprules.strike.combat.monsters.StatBlock.named;

import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects.FirstTurn;
import org.tabletoprules.strike.combat.When;

/** Zohar the Red and his skeletons, the Sand Razor and the Hive Wheel. */
final class Marauders {
    private static final When FIRE = When.tagIs("fire");

    private Marauders() {}

    static Combatant zohar() {
        CombatFeature firedUp = named("Fired up", EXTRA_ATTACKS.on())
                .withStacking(CombatFeature.Stacking.NEVER)
                .wordedAs("you have one more Attack Action in your next turn");
        CombatFeature burning = named("Ongoing 3 Fire Damage")
                .including(Statuses.ongoing(3))
                .on(WOULD_DAMAGE.on(YOU).when(When.tagIs("ongoing")), tagMoment("fire"))
                .wordedAs("you take {ongoing-damage} fire damage at the start of each of your turns");
        // However many the burst sets alight, he shifts once.
        CombatFeature springing = named("Springing")
                .wordedAs("")
                .describedAs("Your Fiery Burst has set someone alight, so you may shift after it");
        return sheet("Zohar the Red", CombatRank.ELITE, 4, 28)
                .with(
                        whenTakenOut(
                                "Mourning Skeletons",
                                appear(skeletons(), YOU, FirstTurn.ON_ITS_OWN_INITIATIVE, NOTHING)),
                        MonsterTraits.AGGRESSIVE_LEADER.feature(),
                        UNDEAD,
                        named("Hot Blooded", RESIST.by(2).when(FIRE))
                                .on(WOULD_DAMAGE.on(YOU).when(FIRE), give(YOU, firedUp, endOfItsNextTurn()))
                                .wordedAs(
                                        "you have Resist {resist} against fire. when fire damage is dealt to you, even if"
                                                + " you resist it all, you have one more Attack Action in your next turn, however often you are burned"))
                .with(
                        inferred("Flurry of Fiery Fists", melee(), 3, damage(TARGET, Amount.of(3), "fire")),
                        CombatPower.of(
                                "Command",
                                ActionKind.ATTACK,
                                chooseUpTo(2, ALLIES, act(TARGET, ActionKind.ATTACK, When.BASIC))),
                        inferred(
                                        "Fiery Burst",
                                        burstAroundYou(2),
                                        3,
                                        give(TARGET, burning, saveEnds())
                                                .then(give(YOU, springing, thisTurn())
                                                        .wordedAs("")))
                                .withAfter(end(YOU, springing)
                                        .then(shift(YOU, 2))
                                        .onlyIf(YOU.has(springing))
                                        .wordedAs("you shift up to {travel} squares if the Effect set anyone alight"))
                                .encounter(),
                        missTrigger(chooseOne(ALLIES, attackOn(TARGET, When.BASIC, EARLIER_TARGET))));
    }

    static Combatant skeletons() {
        When isShrugged =
                When.ATTACK.and(When.AREA.negated()).and(YOU.isBloodied().negated());
        return goon("Mob of Skeletons", 1)
                .with(
                        MonsterTraits.MOB.feature(),
                        UNDEAD,
                        named("Skeletal Strength")
                                .on(WOULD_DROP.on(YOU).when(isShrugged), cancel())
                                .wordedAs(
                                        "unless you are Bloodied, an attack that is not an area attack cannot take you below 1 HP"))
                .with(
                        inferred(
                                "Multi-attack",
                                burstAroundYou(1).among(ENEMIES),
                                1,
                                damage(TARGET, 1).then(give(TARGET, Statuses.SLOWED, endOfItsNextTurn()))),
                        inferred(
                                "Chattering Charge",
                                meleeOrRanged(5),
                                2,
                                travel(Gait.SHIFT, YOU, Amount.of(5), Course.anyWayNear(1, TARGET))),
                        missTrigger(damage(TARGET, 2)).requiring(When.MELEE));
    }

    static Combatant sandRazor() {
        CombatFeature burrower = MonsterTraits.BURROWER.feature();
        When isBelow = YOU.has("underground");
        CombatEffect ambush = give(
                YOU,
                named("Bursting out", ADVANTAGE.on()).wordedAs("your first attack this turn has Advantage"),
                thisTurn().or(cueEnds(POWER_RESOLVED.by(YOU).when(When.tagIs("rolled")))));
        return sheet("Sand Razor", CombatRank.CHAMPION, 8, 88)
                .with(
                        named(
                                        "Strong Defense",
                                        UNFLANKABLE.on(),
                                        STEADINESS.on(),
                                        STEADINESS.by(ANY).when(When.tagIs("throw")))
                                .wordedAs(
                                        "flanking you gives no Advantage. Forced Movement on you is {steadiness} square shorter,"
                                                + " and you cannot be thrown"),
                        burrower,
                        named("Burrowed Advantage")
                                .on(TURN_STARTS.by(YOU).when(isBelow), ambush)
                                .wordedAs("if you start your turn underground, your first attack in it has Advantage"),
                        named("Bloodied Rage", EXTRA_ATTACKS.when(YOU.isBloodied())),
                        reach(2))
                .with(
                        restored("Bleeding Strike", melee(), 3, BLEED),
                        restored("Bloody Dervish", burstAroundYou(2), 2, BLEED),
                        inferred("Sandstorm", burstAroundYou(2), 3, give(TARGET, Statuses.BLINDED, saveEnds()))
                                .encounter(),
                        missTrigger(during(
                                                TARGET,
                                                named("Off balance", NO_OPPORTUNITIES.on())
                                                        .wordedAs(
                                                                "you get no Opportunity as the Sand Razor burrows away"),
                                                burrower.powers().get(0).effect())
                                        .wordedAs("you Burrow, granting the attacker no Opportunity"))
                                .requiring(isBelow.negated().wordedAs("you are not underground")));
    }

    static Combatant hiveWheel() {
        When isProne = TARGET.has(Statuses.PRONE);
        CombatEffect rollOver = saveOr(OTHERS.within(0).where(isProne), damage(TARGET, 3));
        CombatCue rolling = ENTERED.by(YOU).when(When.WILLING);
        CombatEffect bowlOver = push(TARGET, 1).then(knockProne(TARGET));
        CombatEffect barge = travel(
                        Gait.SLIDE, TARGET, Amount.of(1), Course.awayFrom(YOU).asFarAsPossible())
                .then(knockProne(TARGET));
        CombatFeature rampaging = named("Rampaging", PASSES_ENEMIES.on())
                .on(rolling, forEach(OTHERS.within(0), barge).then(rollOver))
                .wordedAs("you can move through creatures. each is pushed {travel} square aside and falls"
                        + " Prone. one that is still in your way makes a Saving Throw or takes"
                        + " {deal-damage} damage");
        CombatEffect rampage = during(YOU, rampaging, moveSpeed(YOU, Course.anywhere()))
                .wordedAs("you move up to your speed, through any creatures. each is pushed {travel} square"
                        + " aside and falls Prone, and Roll Over applies to any still in your way");
        CombatEffect sting = give(YOU, Statuses.ongoing(2), saveEnds());
        CombatFeature swarm = named("Swarm")
                .on(ENTERED.by(YOU), sting)
                .on(TURN_STARTS.by(YOU), sting)
                .wordedAs(
                        "once a round, when you enter a square of this zone or start a turn in it, you take Ongoing {ongoing-damage} Damage (save ends)");
        CombatFeature angry = named("In the Angry Swarm")
                .with(
                        CombatTrigger.of(ENTERED.by(YOU), sting).withLimit(CombatTrigger.Limit.ONCE_A_ROUND),
                        CombatTrigger.of(TURN_STARTS.by(YOU), sting).withLimit(CombatTrigger.Limit.ONCE_A_ROUND))
                .wordedAs(
                        "once a round, when you move beside the Hive Wheel or start a turn there, you take Ongoing {ongoing-damage} Damage (save ends)");
        CombatEffect lastRide = during(
                        YOU,
                        named("Out of control", IMMUNE.on()),
                        rampage.then(act(YOU, ActionKind.ATTACK, When.tagIs("swarm-attack"))))
                .wordedAs("before you fall, you make a Wheel Rampage and then a Swarm Attack, taking no damage"
                        + " meanwhile");
        return sheet("Hive Wheel", CombatRank.ELITE, 2, 20)
                .with(
                        named("Roll Over", PASSES_ENEMIES.when(isProne))
                                .on(rolling.when(YOU.has(rampaging).negated()), rollOver)
                                .wordedAs(
                                        "you can move through Prone creatures. each makes a Saving Throw or takes {deal-damage}"
                                                + " damage"),
                        named("Angry Swarm")
                                .radiating(OTHERS.within(1).where(YOU.isBloodied()), angry)
                                .wordedAs(
                                        "while you are Bloodied, once a round, any creature that moves beside you or starts its turn there"
                                                + " takes Ongoing {ongoing-damage} Damage (save ends)"))
                .with(
                        inferred(
                                "Swarm Attack",
                                ranged(5),
                                3,
                                zone(AreaShape.square(3), TARGET, OTHERS, swarm, encounter())
                                        .wordedAs(
                                                "make a {area} zone on the target for the encounter. once a round, another creature that enters it or starts a turn in it takes Ongoing {ongoing-damage} Damage (save ends)")),
                        inferred("Push Over", melee(), 3, bowlOver),
                        CombatPower.of("Wheel Rampage", ActionKind.ATTACK, rampage)
                                .encounter(),
                        CombatPower.interrupt("Lost Control", WOULD_DROP.on(YOU), lastRide)
                                .encounter(),
                        missTrigger(bowlOver).requiring(TARGET.isWithin(1, YOU)));
    }
}
