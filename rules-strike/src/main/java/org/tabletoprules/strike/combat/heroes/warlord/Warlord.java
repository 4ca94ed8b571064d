package org.tabletoprules.strike.combat.heroes.warlord;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.policy.WorthOfEffect.worthOf;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;

/** The Warlord. Its Class Features are in {@link SupportTokens}. */
public final class Warlord {
    private static final When BY_AN_ALLY = TARGET.isAmong(GIVERS_ALLIES);

    private Warlord() {}

    public static List<PerkPick> at(int level) {
        return List.of(
                PerkPick.given(1, Perk.of(SupportTokens.rules(level))),
                SupportTokens.classFeatures(level),
                atWillPowers(
                        2,
                        knockHimOffBalance(level),
                        hitThisGuy(level),
                        alleyOop(level),
                        punchingBag(level),
                        enumerateItsWeaknesses(level),
                        comeHelpMe(level)),
                encounterPower(
                        1,
                        encounterAttack("You Hit Like My Grandmother", melee(), 3, untilItSaves(Statuses.WEAKENED)),
                        thePerfectChance(),
                        defensiveTactics(),
                        dontGiveUp()),
                encounterPower(
                        3,
                        leaveHimExposed(),
                        order("Never Surrender", ALLIES.evenIfTakenOut().within(5), revive(TARGET, 5))
                                .encounter(),
                        unrolled(
                                        "Chance to Recover",
                                        ActionKind.FREE,
                                        self(),
                                        doneBy(YOU_AND_ALLIES, may("Make a Saving Throw", extraSave(YOU))))
                                .encounter()),
                encounterPower(7, ultimatum(), biggerPunchingBag(), leadTheCharge(), alwaysInPosition()));
    }

    /** An Attack Action on an ally, which is no ranged attack: it needs no line and grants no Opportunity. */
    private static CombatPower order(String name, Who among, CombatEffect effect) {
        return unrolled(name, ActionKind.ATTACK, self(), chooseOne(among, effect));
    }

    /** With the extra damage that the At-Wills gain at levels 5 and 9. */
    private static CombatEffect spurred(int level, Who who, CombatEffect attack) {
        CombatFeature spur = SupportTokens.forOneAttack("Spurred On", EXTRA_DAMAGE.by(level < 9 ? 1 : 2))
                .wordedAs("your hits deal +{extra-damage} damage");
        return level < 5 ? attack : during(who, spur, attack);
    }

    private static CombatPower hitThisGuy(int level) {
        CombatEffect attack = act(TARGET, ActionKind.ATTACK, When.BASIC);
        // The ally's Role Boost is worth about half as much again.
        Amount worth = worthOf(spurred(level, TARGET, attack)).times(4).dividedBy(3);
        return order("Hit This Guy", ALLIES.within(10), valued(worth, spurred(level, TARGET, attack)));
    }

    private static CombatPower alleyOop(int level) {

        CombatFeature plain = SupportTokens.forOneAttack("Without Boosts", NO_ROLE_BOOSTS.on())
                .wordedAs("you get no Role Boosts");
        CombatEffect blow =
                during(TARGET, plain, spurred(level, TARGET, attackOn(TARGET, MELEE_BASIC, EARLIER_TARGET)));
        return SupportTokens.support("Alley-Oop", melee(), slide(TARGET, 1).then(chooseUpTo(1, ALLIES, blow)));
    }

    private static CombatPower punchingBag(int level) {
        CombatEffect reward = level < 5
                ? heal(YOU, 2)
                : level < 9
                        ? oneOf(option("Heal", heal(YOU, 2)), option("Save", extraSave(YOU)))
                        : heal(YOU, 2).then(extraSave(YOU));
        CombatFeature bag = perGiver("Punching Bag")
                .with(evenIfOut(HIT.by(GIVERS_ALLIES).on(YOU), endThis().then(doneBy(ACTOR, reward))));
        When isWanted = ALLIES.where(TARGET.isBloodied()).exists().and(not(TARGET.has(bag)));
        CombatEffect effect = valued(provided(isWanted, 25), give(TARGET, bag, encounter()))
                .wordedAs("the next ally to hit the target regains {heal} HP"
                        + (level < 5 ? "" : (level < 9 ? " or" : " and") + " rolls a Saving Throw or an escape"));
        return SupportTokens.support("Morale-Boosting Punching Bag", meleeOrRanged(5), effect);
    }

    private static CombatPower enumerateItsWeaknesses(int level) {
        CombatFeature known = perGiver("Weaknesses Enumerated", ATTACKERS_EXTRA_DIE.when(BY_AN_ALLY));
        Lasting lasting = level < 9
                ? cueEnds(ATTACK_ROLLED.by(GIVERS_ALLIES).on(YOU).when(When.WITH_ADVANTAGE))
                : startOfYourNextTurn();
        CombatEffect effect = give(TARGET, known, lasting)
                .wordedAs((level < 9 ? "the next attack" : "until your next turn starts, each attack")
                        + " with Advantage that an ally makes on the target rolls {attackers-extra-die} more die");
        return attack("Enumerate its Weaknesses", meleeOrRanged(5), 2, effect);
    }

    private static CombatPower knockHimOffBalance(int level) {
        String bonus = level < 9 ? "" : " and deals +{change-amount} damage";
        CombatCue next = ATTACK_ROLLED.by(GIVERS_ALLIES).on(YOU);
        CombatFeature reeling = perGiver("Knocked Off Balance", EXPOSED.when(BY_AN_ALLY));
        CombatFeature status = level < 9 ? reeling : reeling.on(next, addingOnAHit("Caught Off Balance", 1));
        CombatEffect effect = give(
                        TARGET,
                        status.wordedAs("the next attack on you by an ally of the giver has Advantage" + bonus),
                        nextAttack(GIVERS_ALLIES, YOU))
                .wordedAs("your allies' next attack on the target has Advantage" + bonus);
        return attack("Knock Him Off Balance", meleeOrRanged(5), 2, effect);
    }

    /** For the attack being rolled against you. The tag keeps the damage from an attack that its Effect grants. */
    private static CombatEffect addingOnAHit(String name, int damage) {
        CombatFeature bonus = perGiver(name)
                .on(HIT.on(YOU).when(tagIs(name)), changeAmount(Amount.of(damage)))
                .wordedAs("");
        return tagMoment(name)
                .then(give(YOU, bonus, cueEnds(ATTACK_ENDED.on(YOU).when(tagIs(name)))));
    }

    private static CombatPower comeHelpMe(int level) {
        CombatEffect attack = attackOn(YOU, MELEE_BASIC, TARGET);
        CombatEffect effect = chooseUpTo(1, ALLIES.within(5), shift(TARGET, 1))
                .then(spurred(level, YOU, attack))
                .onlyIf(When.possible(attack).wordedAs(""));
        return unrolled("Come Help Me With This Guy", ActionKind.ATTACK, melee(), effect)
                .withFigures(FigureSource.INFERRED);
    }

    private static CombatPower thePerfectChance() {
        CombatFeature chance = SupportTokens.forOneAttack("The Perfect Chance", ADVANTAGE.on())
                .wordedAs("you have Advantage on attacks");
        return order("The Perfect Chance", ALLIES.within(10), during(TARGET, chance, makeAttack(TARGET)))
                .encounter();
    }

    private static CombatPower defensiveTactics() {
        Amount worth = Amount.numberOf(ENEMIES.within(1, TARGET)).times(20).plus(provided(TARGET.isBloodied(), 15));
        CombatEffect effect =
                valued(provided(not(TARGET.isDown()), worth), give(TARGET, Statuses.resist(2), endOfYourNextTurn()));
        return order("Defensive Tactics", ALLIES.within(10), effect).encounter();
    }

    private static CombatPower dontGiveUp() {
        CombatEffect effect =
                valued(provided(SUBJECT.is(CombatRank.HERO), 50), cancel()).wordedAs("that ally stays up with 1 HP");
        return CombatPower.interrupt(
                        "Don't Give Up",
                        WOULD_DROP
                                .on(ALLIES.within(5))
                                .when(not(tagIs("outright")).wordedAs("")),
                        effect)
                .encounter()
                .tagged("class");
    }

    private static CombatPower leaveHimExposed() {
        CombatCue next = ATTACK_ROLLED.on(YOU);
        CombatFeature exposed = feature("Left Exposed")
                .on(next, addingOnAHit("Caught Exposed", 5))
                .wordedAs("the next attack on you deals +{change-amount} damage if it hits");
        CombatEffect expose = give(TARGET, exposed, cueEnds(next).or(cueEnds(UNROLLED_ATTACK.on(YOU))))
                .wordedAs("the next attack on the target deals +{change-amount} damage if it hits");
        return encounterAttack(
                "Leave Him Exposed",
                meleeOrRanged(5),
                3,
                valued(provided(Amount.hitPointsOf(TARGET).isAtLeast(7), 35), expose));
    }

    private static CombatPower biggerPunchingBag() {
        CombatEffect reward = endThis().then(heal(YOU, 2));
        CombatFeature eager = feature("Bigger Punching Bag", ADVANTAGE.when(AT_NOTED))
                .on(ATTACK_ROLLED.by(YOU).on(NOTED), reward)
                .on(UNROLLED_ATTACK.by(YOU).on(NOTED), reward)
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .wordedAs("your next attack on the chosen creature has Advantage, and you regain {heal} HP as you"
                        + " make it");
        // The target gives this, to know whom it has served: one who is raised or changes sides never arrives.
        CombatFeature served = perGiver("Served").wordedAs("");
        CombatEffect serve = forEach(YOU, give(EARLIER_TARGET, eager, encounter()))
                .then(doneBy(YOU, give(EARLIER_TARGET, served, encounter())));
        CombatFeature forLatecomers = perGiver("Open to newcomers")
                .on(ARRIVES.by(GIVERS_ALLIES), serve)
                .on(
                        POWER_DECLARED
                                .by(GIVERS_ALLIES)
                                .when(When.targetsInclude(YOU).and(not(ACTOR.hasFrom(served, YOU)))),
                        serve)
                .wordedAs("");
        // It passes through each target, since an Effect would give an ally the same thing only once.
        CombatFeature bag = feature("Set Up")
                .on(
                        POWER_RESOLVED.by(GIVER),
                        inOrder(
                                endThis(),
                                forEach(GIVERS_ALLIES.evenIfTakenOut(), serve),
                                give(YOU, forLatecomers, encounter())))
                .wordedAs("once this attack is over, each ally of the giver gains Bigger Punching Bag against you");
        CombatEffect effect = valued(worthOf(give(ALLIES, eager, encounter())), give(TARGET, bag, thisTurn()))
                .wordedAs("each ally has Advantage on its next attack against the target, and regains {heal} HP as"
                        + " it makes it");
        return SupportTokens.support("Bigger Punching Bag", meleeOrRanged(5), effect)
                .encounter();
    }

    private static CombatPower leadTheCharge() {
        When charge = tagIs(CommonPowers.CHARGE.id());
        When hasARun = none(ENEMIES.within(1, TARGET))
                .and(ENEMIES.within(Amount.speedOf(TARGET), TARGET).exists())
                .and(not(TARGET.isDown()));
        Amount worth = provided(hasARun, 25);
        CombatEffect own = forEach(YOU, valued(worth, act(YOU, ActionKind.ATTACK, charge)));
        CombatEffect allies = chooseUpTo(2, ALLIES, valued(worth, act(TARGET, ActionKind.ATTACK, charge)));
        // Until you have made your own Charge, it is offered again after each ally's.
        CombatFeature waiting = feature("Yet to Charge")
                .on(POWER_DECLARED.by(YOU).when(charge), endThis())
                .on(POWER_RESOLVED.by(ALLIES).when(charge), own)
                .wordedAs("");
        CombatEffect effect = during(YOU, waiting, own.then(allies))
                .wordedAs("you and up to {pick-creatures 2} allies may each make a Charge, in any order");
        return unrolled("Lead the Charge", ActionKind.ATTACK, self(), effect).encounter();
    }

    private static CombatPower alwaysInPosition() {
        CombatFeature watched = perGiver("Always in Position")
                .on(TURN_STARTS.by(YOU), shift(GIVERS_ALLIES, 1))
                .wordedAs("whenever you start a turn, each ally of the giver may shift {travel} square");
        CombatEffect effect = give(TARGET, watched, encounter())
                .wordedAs("for the encounter, each of your allies may shift {travel} square whenever the target"
                        + " starts its turn");
        return encounterAttack("Always in Position", melee(), 4, effect);
    }

    private static CombatPower ultimatum() {
        CombatEffect attack = may("Attack", attackOn(YOU, When.ALWAYS, TARGET));
        Who creatures = ENEMIES.where(not(TARGET.is(CombatRank.OBJECT)).wordedAs(""));
        return unrolled(
                        "Ultimatum",
                        ActionKind.ATTACK,
                        ranged(5).among(creatures),
                        save(TARGET, takeOut(TARGET), attack))
                .tagged("unprovoking", "attack")
                .encounter();
    }
}
