package org.tabletoprules.strike.combat.heroes.buddies;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.ActionEffects.gainActions;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CompanionEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.PowerChange;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.roles.DefenderRole;
import org.tabletoprules.strike.combat.text.Voice;

/** The Buddies. What the Buddy can be and do is in {@link BuddyPassives} and {@link BuddyActives}. */
public final class Buddies {
    /** The tag of attacks whose origin is the Buddy. */
    static final String BY_BUDDY = "by-buddy";

    private static final String NAME = "Buddy";
    private static final Who BUDDY = minions(NAME);
    private static final Who ABLE_BUDDY = able(BUDDY);
    private static final Who FALLEN_BUDDY =
            MINIONS.evenIfTakenOut().where(TARGET.has(NAME).and(TARGET.isTakenOut()));
    private static final When IN_REACH = TARGET.isWithin(Amount.reachOf(BUDDY), BUDDY)
            .and(TARGET.isLevelWith(BUDDY))
            .and(TARGET.isWithin(1, BUDDY).or(BUDDY.canSee(TARGET)))
            .wordedAs("the target is in your Buddy's reach");
    private static final When IN_RANGE = IN_REACH.or(
                    TARGET.isWithin(Amount.statOf(BUDDY, BuddyPassives.EFFECT_RANGE), BUDDY)
                            .and(BUDDY.canSee(TARGET)))
            .wordedAs("the target is in your Buddy's reach or range");

    private Buddies() {}

    public static List<PerkPick> at(int level) {
        int damage = atWillDamage(level);
        CombatPower teamAttack = teamAttack(damage);
        CombatEffect team = attackOn(YOU, tagIs(teamAttack.id()), ENEMIES);
        CombatFeature moved = feature("Buddy has moved").wordedAs("");
        CombatEffect noteMove = give(YOU, moved, thisTurn()).wordedAs("");
        CombatEffect move = commandToMove(BUDDY).then(noteMove);
        CombatEffect spendAttack = gainActions(YOU, ActionKind.ATTACK, -1);
        When hasAttack = possible(spendAttack).wordedAs("you have an Attack Action left");
        CombatFeature independent = feature("A mind of its own")
                .on(TURN_STARTS.by(YOU).when(YOU.is(CONTROLLED)), move)
                .on(LOSES_TURN_TO_PANIC.when(not(YOU.has(moved))), move)
                .with(evenIfOut(
                        TAKEN_OUT.on(YOU).when(YOU.isActive()),
                        commandToMove(BUDDY)
                                .onlyIf(not(YOU.has(moved)))
                                .then(fightOn(ABLE_BUDDY).onlyIf(hasAttack))))
                .wordedAs(
                        "in a turn that you lose to panic or to being Dominated, your Buddy takes its Move Action first."
                                + " if you are Taken Out in your turn, it finishes that turn");
        Perk basics = Perk.named("Teamwork")
                .with(ACTING_THROUGH, independent)
                .with(basicAttacks(damage))
                .with(
                        teamAttack,
                        recall(),
                        byBuddy(boosted()).encounter(),
                        rally(),
                        CommonPowers.DELAY.requiring(not(YOU.has(moved)).wordedAs("your Buddy has not moved")),
                        CombatPower.of("Move Buddy", ActionKind.NO_ACTION, commandToMove(BUDDY))
                                .withAfter(noteMove)
                                .oncePerTurn()
                                .requiring(
                                        YOU.isActive().and(not(YOU.has(moved))).wordedAs("it is your turn")),
                        CombatPower.of("Buddy Fights On", ActionKind.NO_ACTION, favoured(10, fightOn(ABLE_BUDDY)))
                                .withBefore(spendAttack)
                                .oncePerTurn()
                                .requiring(YOU.isActive()
                                        .and(YOU.is(NO_ACTIONS))
                                        .wordedAs("it is your turn and you cannot act")
                                        .and(hasAttack)));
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
                .add(atWillPowers(
                        2,
                        coordinatedAttack(team),
                        weAreOne(team),
                        byBuddy(attack("Command Buddy", melee(), damage, BuddyActives.plain()))))
                .add(encounterPower(3, wrestlingCombo(), tripAndStab(), holdStill(), backToBack()))
                .add(PerkPick.given(
                        7,
                        Perk.of(byBuddy(attack("Super Buddy", melee(), 4, BuddyActives.superb()))
                                .encounter())))
                .build();
    }

    /** Brings the Buddy onto the map. It goes on fighting at its master's count when the master is Taken Out. */
    private static Perk pair(String name, int level, int yours, int buddys) {
        CombatPower alone = CombatPower.attack("Lone Attack", melee(), 0)
                .tagged(BY_BUDDY, "class")
                .withEffect(oneOf(option("Damage", damage(TARGET, 1)), option("Active Effect", BuddyActives.plain())))
                .requiring(MASTER.is(NO_ACTIONS).or(MASTER.isTakenOut()));
        Combatant sheet = Combatant.of(NAME, CombatRank.STANDARD, buddys)
                .withLevel(level)
                .with(companion(NAME)
                        .with(MOURNED)
                        .on(
                                COUNT_COMES.by(YOU),
                                commandToMove(YOU).then(fightOn(able(YOU))).wordedAs(""))
                        .with(FORBIDDEN.when(RANGED_BASIC)))
                .with(
                        CommonPowers.MELEE_BASIC_ATTACK
                                .withDamage(atWillDamage(level))
                                .tagged(BY_BUDDY),
                        alone,
                        forReference(boosted()));
        CombatEffect join = summon(sheet, SummonEffects.Timing.WITH_MASTER, WELCOME);
        CombatEffect beside = chooseSquare(1, YOU, join.onlyIf(BuddyPassives.hasRoom()));
        CombatEffect enter = ifElse(possible(beside), beside, chooseSquare(99, YOU, join));
        return Perk.of(feature(name, MAX_HIT_POINTS.by(yours - 10))
                .on(FIGHT_STARTS, enter)
                .on(ARRIVES.by(YOU), enter)
                .wordedAs("you have " + yours + " HP, and your Buddy, who starts each fight beside you, has " + buddys
                        + ". if you are Taken Out, it still moves and makes a Lone Attack on your count"));
    }

    private static CombatEffect fightOn(Who buddy) {
        return attackOn(buddy, tagIs("lone-attack"), ENEMIES);
    }

    private static CombatFeature defending(int level) {
        // A Feat can lend Mark to another Role.
        When isDefender = YOU.has("Defense Boost");
        Who source = ABLE_BUDDY
                .where(isDefender.and(not(TARGET.has(Statuses.DISTRACTED))))
                .and(YOU.where(not(isDefender)))
                .wordedAs(BUDDY::text);
        return feature("Buddy defends")
                .changing(DefenderRole.at(level).stream()
                        .flatMap(pick -> pick.options().stream())
                        .flatMap(perk -> perk.powers().stream())
                        .filter(power -> power.action() == ActionKind.ROLE)
                        .map(power -> delegating(power.id(), source))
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
                .onlyIf(not(IN_REACH))
                .then(doneBy(ABLE_BUDDY, forEach(EARLIER_TARGET, effect)))
                .wordedAs(() -> Voice.calling(Voice.YOU, "your Buddy").retell(effect.text()));
    }

    private static CombatPower teamAttack(int damage) {
        CombatEffect active = fromBuddy(BuddyActives.plain());
        // The damage is the master's doing, so that it is the attack's own, unless only the Buddy can reach.
        CombatEffect masters = doneBy(MASTER, damage(EARLIER_TARGET, 1));
        CombatEffect jab = ifElse(possible(masters), masters, damage(TARGET, 1));
        CombatEffect either = oneOf(
                option("Damage", ifElse(ABLE_BUDDY.exists(), fromBuddy(jab), damage(TARGET, 1))),
                option("Active Effect", ABLE_BUDDY.exists(), active));
        CombatEffect both = ifElse(ABLE_BUDDY.exists(), fromBuddy(BuddyActives.plainWith(jab)), damage(TARGET, 1));
        CombatEffect effect = chooseOne(
                        ENEMIES.except(BUDDY).where(IN_RANGE.and(not(TARGET.is(UNTARGETABLE)))),
                        ifElse(TARGET.isAmong(EARLIER_TARGET), both, either))
                .wordedAs("your Buddy deals {deal-damage} damage to an enemy in its reach or range, or applies an"
                        + " Active Effect to it. if that enemy is the target, it may do both");
        return attack("Team Attack", meleeOrRanged(10), damage, effect);
    }

    private static CombatEffect restore(int hitPoints) {
        CombatEffect getUp = revive(FALLEN_BUDDY, hitPoints).then(end(BUDDY, Statuses.FLYING));
        return ifElse(FALLEN_BUDDY.exists(), getUp, heal(BUDDY, hitPoints))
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
        CombatEffect effect = oneOf(
                        option("Shift first", shift(BUDDY, 1).then(team)),
                        option("Attack first", team.then(shift(BUDDY, 1))))
                .wordedAs("you make a Team Attack, and your Buddy shifts {travel} square before or after it");
        return unrolled("Coordinated Attack", ActionKind.ATTACK, self(), effect)
                .requiring(BUDDY.exists()
                        .wordedAs("your Buddy is in the fight")
                        .and(possible(team).wordedAs("the Team Attack has a target")));
    }

    /** Neither may give its last Hit Points. */
    private static CombatPower weAreOne(CombatEffect team) {
        CombatEffect effect = oneOf(transfer("To Buddy", YOU, BUDDY), transfer("To you", BUDDY, YOU))
                .wordedAs("move {heal} HP from you to your Buddy, or the other way")
                .then(team);
        return unrolled("We Are One", ActionKind.ATTACK, self(), effect)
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
                .and(OTHERS.where(TARGET.has(NAME).and(YOU.hasFrom(Statuses.GRABBED, TARGET)))
                        .exists());
        CombatEffect pin = inOrder(
                grab(TARGET),
                fromBuddy(BuddyActives.hold(Statuses.GRABBED)),
                give(TARGET, Statuses.RESTRAINED, ofCondition(heldByBoth)));
        CombatEffect effect = pin.onlyIf(IN_RANGE)
                .wordedAs("you and your Buddy both Grab the target, which is Restrained while you both hold it");
        return together(attack("Wrestling Combo", melee().where(IN_RANGE), 3, effect));
    }

    private static CombatPower tripAndStab() {
        CombatEffect effect = fromBuddy(knockProne(TARGET))
                .wordedAs("your Buddy knocks the target Prone")
                .then(attackOn(YOU, MELEE_BASIC, TARGET));
        return together(unrolled("Trip and Stab", ActionKind.ATTACK, melee().where(IN_RANGE), effect));
    }

    private static CombatPower holdStill() {
        CombatEffect shot = during(
                YOU.and(BUDDY).wordedAs(YOU::text),
                feature("Hold Still", ADVANTAGE.when(AT_NOTED)),
                attackOn(YOU, RANGED_BASIC, TARGET));
        CombatEffect effect = fromBuddy(BuddyActives.hold(Statuses.GRABBED))
                .wordedAs("your Buddy Grabs the target")
                .then(shot);
        return together(unrolled("Hold Still", ActionKind.ATTACK, inSight().where(IN_RANGE), effect)
                .tagged("unprovoking"));
    }

    private static CombatPower backToBack() {
        CombatFeature guard = feature("Back to Back", ELUSIVE.on());
        Lasting shared = ofCondition(GIVER.has(guard).and(not(GIVER.isTakenOut())));
        When adjacent = BUDDY.isWithin(1, YOU);
        Lasting firm =
                ofCondition(adjacent).or(cueEnds(ENTERED.by(YOU.and(BUDDY)).when(When.WILLING)));
        CombatEffect effect = give(YOU, guard, firm)
                .then(give(BUDDY, feature("Covered by a friend", ELUSIVE.on()), shared))
                .wordedAs("attacks on you and on your Buddy have Disadvantage, until either of you moves willingly"
                        + " or you are parted");
        return together(unrolled("Fight Back to Back", ActionKind.ATTACK, self(), effect)
                        .requiring(adjacent))
                .withFigures(FigureSource.INFERRED);
    }
}
