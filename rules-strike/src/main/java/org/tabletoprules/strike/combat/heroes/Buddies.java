package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.attackOn;
import static org.tabletoprules.strike.combat.ActionEffects.provoke;
import static org.tabletoprules.strike.combat.AreaEffects.chooseSquare;
import static org.tabletoprules.strike.combat.BranchEffects.doneBy;
import static org.tabletoprules.strike.combat.BranchEffects.forEach;
import static org.tabletoprules.strike.combat.BranchEffects.ifElse;
import static org.tabletoprules.strike.combat.BranchEffects.inOrder;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.ChooserEffects.oneOf;
import static org.tabletoprules.strike.combat.ChooserEffects.option;
import static org.tabletoprules.strike.combat.CombatStats.ADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.ELUSIVE;
import static org.tabletoprules.strike.combat.CombatStats.FORBIDDEN;
import static org.tabletoprules.strike.combat.CombatStats.MAX_HIT_POINTS;
import static org.tabletoprules.strike.combat.CombatStats.NO_ACTIONS;
import static org.tabletoprules.strike.combat.CompanionEffects.commandToMove;
import static org.tabletoprules.strike.combat.CounterEffects.recharge;
import static org.tabletoprules.strike.combat.Cues.COUNT_COMES;
import static org.tabletoprules.strike.combat.Cues.ENTERED;
import static org.tabletoprules.strike.combat.Cues.FIGHT_STARTS;
import static org.tabletoprules.strike.combat.FeatureEffects.during;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.grab;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.HealthEffects.heal;
import static org.tabletoprules.strike.combat.HealthEffects.loseHitPoints;
import static org.tabletoprules.strike.combat.HealthEffects.revive;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.ofCondition;
import static org.tabletoprules.strike.combat.PowerChanges.delegating;
import static org.tabletoprules.strike.combat.SummonEffects.summon;
import static org.tabletoprules.strike.combat.Targeting.inSight;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.Targeting.meleeOrRanged;
import static org.tabletoprules.strike.combat.Targeting.self;
import static org.tabletoprules.strike.combat.TravelEffects.shift;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.Who.EARLIER_TARGET;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.GIVER;
import static org.tabletoprules.strike.combat.Who.MASTER;
import static org.tabletoprules.strike.combat.Who.MINIONS;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.WorthHints.favoured;
import static org.tabletoprules.strike.combat.WorthHints.favouredIf;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.ACTING_THROUGH;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.MOURNED;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.WELCOME;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.able;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.companion;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.forReference;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.minions;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.rejoin;
import static org.tabletoprules.strike.combat.heroes.Parts.atWillDamage;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;
import static org.tabletoprules.strike.combat.heroes.Parts.unrolled;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.PowerChange;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Voice;

/** The Buddies. What the Buddy can be and do is in {@link BuddyPassives} and {@link BuddyActives}. */
final class Buddies {
    /** The tag of attacks whose origin is the Buddy. */
    static final String BY_BUDDY = "by-buddy";

    private static final String NAME = "Buddy";
    private static final Who BUDDY = minions(NAME);
    private static final Who ABLE_BUDDY = able(BUDDY);
    private static final Who FALLEN_BUDDY =
            MINIONS.evenIfTakenOut().where(TARGET.has(NAME).and(TARGET.isTakenOut()));
    private static final When IN_REACH = TARGET.isWithin(Amount.reachOf(BUDDY), BUDDY)
            .and(TARGET.isLevelWith(BUDDY))
            .wordedAs("the target is in your Buddy's reach");
    private static final When IN_RANGE = IN_REACH.or(
                    TARGET.isWithin(Amount.statOf(BUDDY, BuddyPassives.EFFECT_RANGE), BUDDY)
                            .and(BUDDY.canSee(TARGET)))
            .wordedAs("the target is in your Buddy's reach or range");

    private Buddies() {}

    static List<PerkPick> at(int level) {
        int damage = atWillDamage(level);
        CombatPower teamAttack = teamAttack(damage);
        CombatEffect team = attackOn(YOU, When.tagIs(teamAttack.id()), ENEMIES);
        Perk basics = Perk.named("Teamwork")
                .with(ACTING_THROUGH)
                .with(
                        CommonPowers.MELEE_BASIC_ATTACK.withDamage(damage),
                        CommonPowers.RANGED_BASIC_ATTACK.withDamage(damage),
                        teamAttack,
                        recall(),
                        byBuddy(boosted()).encounter(),
                        rally(),
                        CombatPower.of("Move Buddy", ActionKind.NO_ACTION, commandToMove(BUDDY))
                                .oncePerTurn()
                                .requiring(YOU.isActive().wordedAs("it is your turn")),
                        CombatPower.of("Buddy Fights On", ActionKind.NO_ACTION, favoured(10, fightOn(ABLE_BUDDY)))
                                .oncePerTurn()
                                .requiring(YOU.isActive()
                                        .and(YOU.is(NO_ACTIONS))
                                        .wordedAs("it is your turn and you cannot act")));
        return ImmutableList.<PerkPick>builder()
                .add(PerkPick.given(1, basics))
                .add(PerkPick.of(
                        1,
                        "Kind of Buddy",
                        1,
                        pair("Sidekick", level, 8, 5),
                        pair("Super-Buddy Option", level, 5, 8),
                        pair("Defender Buddy", level, 5, 8).with(defending(level))))
                .addAll(BuddyPassives.at(level))
                .add(BuddyActives.pick())
                .add(PerkPick.of(
                        1,
                        "At-Will Powers",
                        2,
                        coordinatedAttack(team),
                        weAreOne(team),
                        byBuddy(attack("Command Buddy", melee(), damage, BuddyActives.plain()))))
                .add(PerkPick.of(
                        3, "Level 3 Encounter Power", 1, wrestlingCombo(), tripAndStab(), holdStill(), backToBack()))
                .add(PerkPick.given(
                        7,
                        Perk.of(byBuddy(attack("Super Buddy", melee(), 4, BuddyActives.superb()))
                                .encounter())))
                .build();
    }

    /** Brings the Buddy onto the map. It goes on fighting at its master's count when the master is Taken Out. */
    private static Perk pair(String name, int level, int yours, int buddys) {
        CombatPower alone = CombatPower.attack("Lone Attack", melee(), 0)
                .tagged(BY_BUDDY)
                .withEffect(oneOf(option("Damage", damage(TARGET, 1)), option("Active Effect", BuddyActives.plain())))
                .requiring(MASTER.is(NO_ACTIONS).or(MASTER.isTakenOut()));
        Combatant sheet = Combatant.of(NAME, CombatRank.STANDARD, buddys)
                .withLevel(level)
                .with(companion(NAME).with(MOURNED).with(FORBIDDEN.when(When.tagIs("ranged-basic-attack"))))
                .with(
                        CommonPowers.MELEE_BASIC_ATTACK
                                .withDamage(atWillDamage(level))
                                .tagged(BY_BUDDY),
                        alone,
                        forReference(boosted()));
        CombatEffect join = summon(sheet, SummonEffects.Timing.WITH_MASTER, WELCOME);
        return Perk.of(CombatFeature.named(name)
                .with(MAX_HIT_POINTS.by(yours - 10))
                .on(
                        FIGHT_STARTS,
                        ifElse(
                                possible(chooseSquare(1, YOU, join)),
                                chooseSquare(1, YOU, join),
                                chooseSquare(99, YOU, join)))
                .with(CombatTrigger.of(
                                COUNT_COMES.by(YOU).when(YOU.isTakenOut()),
                                commandToMove(BUDDY).then(fightOn(ABLE_BUDDY)))
                        .evenWhenTakenOut())
                .wordedAs("you have " + yours + " HP, and your Buddy, who starts each fight beside you, has " + buddys
                        + ". if you are Taken Out, it still moves and makes a Lone Attack on your count"));
    }

    private static CombatEffect fightOn(Who buddy) {
        return attackOn(buddy, When.tagIs("lone-attack"), ENEMIES);
    }

    private static CombatFeature defending(int level) {
        return CombatFeature.named("Buddy defends")
                .changing(DefenderRole.at(level).stream()
                        .flatMap(pick -> pick.options().stream())
                        .flatMap(perk -> perk.powers().stream())
                        .filter(power -> power.action() == ActionKind.ROLE)
                        .map(power -> delegating(power.id(), BUDDY))
                        .toArray(PowerChange[]::new))
                .wordedAs("if you are a Defender, your Role Actions come from your Buddy");
    }

    private static CombatPower boosted() {
        return attack("Boosted Buddy", melee(), 3, BuddyActives.boosted()).tagged(BY_BUDDY);
    }

    private static CombatPower byBuddy(CombatPower power) {
        return power.tagged(BY_BUDDY).carriedOutBy(ABLE_BUDDY);
    }

    /** The Buddy does something to the target. From beyond its reach, that grants Opportunities as a ranged attack does. */
    private static CombatEffect fromBuddy(CombatEffect effect) {
        return provoke(BUDDY, ENEMIES.within(1, BUDDY))
                .onlyIf(IN_REACH.negated())
                .then(doneBy(ABLE_BUDDY, forEach(EARLIER_TARGET, effect)))
                .wordedAs(() -> Voice.calling(Voice.YOU, "your Buddy").retell(effect.text()));
    }

    private static CombatPower teamAttack(int damage) {
        CombatEffect active = fromBuddy(BuddyActives.plain());
        CombatEffect either = oneOf(
                option("Damage", ifElse(ABLE_BUDDY.exists(), fromBuddy(damage(TARGET, 1)), damage(TARGET, 1))),
                option("Active Effect", ABLE_BUDDY.exists(), active));
        CombatEffect help = ifElse(
                TARGET.isAmong(EARLIER_TARGET), damage(TARGET, 1).then(active.onlyIf(ABLE_BUDDY.exists())), either);
        return attack(
                "Team Attack",
                meleeOrRanged(10),
                damage,
                chooseOne(ENEMIES.where(IN_RANGE), help)
                        .wordedAs(
                                "your Buddy deals {deal-damage} damage to an enemy in its reach or range, or applies an"
                                        + " Active Effect to it. if that enemy is the target, it does both"));
    }

    private static CombatEffect restore(int hitPoints) {
        return ifElse(FALLEN_BUDDY.exists(), revive(FALLEN_BUDDY, hitPoints), heal(BUDDY, hitPoints))
                .wordedAs("your Buddy regains {heal} HP, getting up if it is Taken Out");
    }

    /** A Buddy on 2 HP beside an enemy would only cost another Strike, so the default policy waits for a lull. */
    private static CombatPower recall() {
        return unrolled(
                "Recall Buddy",
                ActionKind.ATTACK,
                self(),
                favouredIf(ENEMIES.within(2).exists(), -40, restore(2).then(rejoin(BUDDY, YOU))));
    }

    private static CombatPower rally() {
        return CommonPowers.RALLY.withEffect(oneOf(option("You", heal(YOU, 4)), option("Buddy", restore(4)))
                .wordedAs("you or your Buddy, even if Taken Out, regains {heal} HP")
                .then(recharge(YOU, "class")));
    }

    private static CombatPower coordinatedAttack(CombatEffect team) {
        return unrolled(
                        "Coordinated Attack",
                        ActionKind.ATTACK,
                        self(),
                        oneOf(
                                        option("Shift first", shift(BUDDY, 1).then(team)),
                                        option("Attack first", team.then(shift(BUDDY, 1))))
                                .wordedAs(
                                        "you make a Team Attack, and your Buddy shifts {travel} square before or after it"))
                .requiring(BUDDY.exists().wordedAs("your Buddy is in the fight"));
    }

    /** Neither may give its last Hit Points. */
    private static CombatPower weAreOne(CombatEffect team) {
        return unrolled(
                        "We Are One",
                        ActionKind.ATTACK,
                        self(),
                        oneOf(transfer("To Buddy", YOU, BUDDY), transfer("To you", BUDDY, YOU))
                                .wordedAs("move {heal} HP from you to your Buddy, or the other way")
                                .then(team))
                .requiring(BUDDY.exists()
                        .wordedAs("your Buddy is in the fight")
                        .and(canSpare(YOU).or(canSpare(BUDDY)).wordedAs("one of you has at least {at-least} HP")));
    }

    private static ChooserEffects.Alternative transfer(String label, Who from, Who to) {
        return option(label, canSpare(from), loseHitPoints(from, Amount.of(2)).then(heal(to, 2)));
    }

    private static When canSpare(Who who) {
        return Amount.hitPointsOf(who).isAtLeast(3);
    }

    private static CombatPower together(CombatPower power) {
        return power.encounter()
                .requiring(ABLE_BUDDY.exists().wordedAs("your Buddy can act"))
                .withFigures(FigureSource.RESTORED);
    }

    private static CombatPower wrestlingCombo() {
        When heldByBoth = YOU.hasFrom(Statuses.GRABBED, GIVER)
                .and(ENEMIES.where(TARGET.has(NAME).and(YOU.hasFrom(Statuses.GRABBED, TARGET)))
                        .exists());
        CombatEffect pin = inOrder(
                grab(TARGET),
                fromBuddy(BuddyActives.hold(Statuses.GRABBED)),
                give(TARGET, Statuses.RESTRAINED, ofCondition(heldByBoth)));
        return together(
                attack(
                        "Wrestling Combo",
                        melee().where(IN_RANGE),
                        3,
                        pin.onlyIf(IN_RANGE)
                                .wordedAs(
                                        "you and your Buddy both Grab the target, which is Restrained while you both hold it")));
    }

    private static CombatPower tripAndStab() {
        return together(unrolled(
                "Trip and Stab",
                ActionKind.ATTACK,
                melee().where(IN_RANGE),
                fromBuddy(knockProne(TARGET))
                        .wordedAs("your Buddy knocks the target Prone")
                        .then(attackOn(YOU, When.tagIs("melee-basic-attack"), TARGET))));
    }

    private static CombatPower holdStill() {
        CombatEffect shot = during(
                YOU,
                CombatFeature.named("Hold Still").with(ADVANTAGE.on()),
                attackOn(YOU, When.tagIs("ranged-basic-attack"), TARGET));
        return together(unrolled(
                        "Hold Still",
                        ActionKind.ATTACK,
                        inSight().where(IN_RANGE),
                        fromBuddy(BuddyActives.hold(Statuses.GRABBED))
                                .wordedAs("your Buddy Grabs the target")
                                .then(shot))
                .tagged("unprovoking"));
    }

    private static CombatPower backToBack() {
        CombatFeature guard = CombatFeature.named("Back to Back")
                .with(ELUSIVE.on())
                .radiating(BUDDY, CombatFeature.named("Covered by a friend").with(ELUSIVE.on()));
        When adjacent = BUDDY.isWithin(1, YOU);
        Lasting firm =
                ofCondition(adjacent).or(cueEnds(ENTERED.by(YOU.and(BUDDY)).when(When.WILLING)));
        return together(unrolled(
                                "Fight Back to Back",
                                ActionKind.ATTACK,
                                self(),
                                give(YOU, guard, firm)
                                        .wordedAs(
                                                "attacks on you and on your Buddy have Disadvantage, until either of you moves willingly"
                                                        + " or you are parted"))
                        .requiring(adjacent))
                .withFigures(FigureSource.INFERRED);
    }
}
