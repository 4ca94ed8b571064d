package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.act;
import static org.tabletoprules.strike.combat.ActionEffects.attackOn;
import static org.tabletoprules.strike.combat.ActionEffects.makeAttack;
import static org.tabletoprules.strike.combat.BranchEffects.doneBy;
import static org.tabletoprules.strike.combat.BranchEffects.forEach;
import static org.tabletoprules.strike.combat.BranchEffects.save;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseUpTo;
import static org.tabletoprules.strike.combat.ChooserEffects.may;
import static org.tabletoprules.strike.combat.ChooserEffects.oneOf;
import static org.tabletoprules.strike.combat.ChooserEffects.option;
import static org.tabletoprules.strike.combat.CombatStats.ADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.ATTACKERS_EXTRA_DIE;
import static org.tabletoprules.strike.combat.CombatStats.EXPOSED;
import static org.tabletoprules.strike.combat.CombatStats.EXTRA_DAMAGE;
import static org.tabletoprules.strike.combat.Cues.ATTACK_ENDED;
import static org.tabletoprules.strike.combat.Cues.ATTACK_ROLLED;
import static org.tabletoprules.strike.combat.Cues.HIT;
import static org.tabletoprules.strike.combat.Cues.POWER_RESOLVED;
import static org.tabletoprules.strike.combat.Cues.TURN_STARTS;
import static org.tabletoprules.strike.combat.Cues.WOULD_DROP;
import static org.tabletoprules.strike.combat.FeatureEffects.during;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.FeatureEffects.extraSave;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.HealthEffects.heal;
import static org.tabletoprules.strike.combat.HealthEffects.revive;
import static org.tabletoprules.strike.combat.HealthEffects.takeOut;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.encounter;
import static org.tabletoprules.strike.combat.Lasting.endOfYourNextTurn;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.Lasting.startOfYourNextTurn;
import static org.tabletoprules.strike.combat.Lasting.thisTurn;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.RewriteEffects.changeAmount;
import static org.tabletoprules.strike.combat.RewriteEffects.tagMoment;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.Targeting.meleeOrRanged;
import static org.tabletoprules.strike.combat.Targeting.ranged;
import static org.tabletoprules.strike.combat.Targeting.self;
import static org.tabletoprules.strike.combat.TravelEffects.shift;
import static org.tabletoprules.strike.combat.TravelEffects.slide;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.EARLIER_TARGET;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.GIVER;
import static org.tabletoprules.strike.combat.Who.GIVERS_ALLIES;
import static org.tabletoprules.strike.combat.Who.NOTED;
import static org.tabletoprules.strike.combat.Who.SUBJECT;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.Who.YOU_AND_ALLIES;
import static org.tabletoprules.strike.combat.WorthHints.provided;
import static org.tabletoprules.strike.combat.WorthHints.valued;
import static org.tabletoprules.strike.combat.heroes.Parts.UNBOOSTED;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;
import static org.tabletoprules.strike.combat.heroes.Parts.unrolled;
import static org.tabletoprules.strike.combat.policy.WorthOfEffect.worthOf;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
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

/** The Warlord. Its Class Features are in {@link SupportTokens}. */
final class Warlord {
    private static final When BLOW = When.tagIs("melee-basic-attack");
    private static final When BY_AN_ALLY = TARGET.isAmong(GIVERS_ALLIES);

    private Warlord() {}

    static List<PerkPick> at(int level) {
        return List.of(
                PerkPick.given(1, Perk.of(SupportTokens.rules(level))),
                SupportTokens.classFeatures(level),
                PerkPick.of(
                        1,
                        "At-Will Powers",
                        2,
                        knockHimOffBalance(level),
                        hitThisGuy(level),
                        alleyOop(level),
                        punchingBag(level),
                        enumerateItsWeaknesses(level),
                        comeHelpMe(level)),
                PerkPick.of(
                        1,
                        "Level 1 Encounter Power",
                        1,
                        attack("You Hit Like My Grandmother", melee(), 3, give(TARGET, Statuses.WEAKENED, saveEnds()))
                                .encounter(),
                        thePerfectChance(),
                        defensiveTactics(),
                        dontGiveUp()),
                PerkPick.of(
                        3,
                        "Level 3 Encounter Power",
                        1,
                        leaveHimExposed(),
                        order("Never Surrender", ALLIES.evenIfTakenOut().within(5), revive(TARGET, 5))
                                .encounter(),
                        unrolled("Chance to Recover", ActionKind.FREE, self(), doneBy(YOU_AND_ALLIES, extraSave(YOU)))
                                .encounter()),
                PerkPick.of(
                        7,
                        "Level 7 Encounter Power",
                        1,
                        ultimatum(),
                        biggerPunchingBag(),
                        leadTheCharge(),
                        alwaysInPosition()));
    }

    /** An Attack Action on an ally, which is no ranged attack: it needs no line and grants no Opportunity. */
    private static CombatPower order(String name, Who among, CombatEffect effect) {
        return unrolled(name, ActionKind.ATTACK, self(), chooseOne(among, effect));
    }

    /** With the extra damage that the At-Wills gain at levels 5 and 9. */
    private static CombatEffect spurred(int level, Who who, CombatEffect attack) {
        return level < 5
                ? attack
                : during(who, CombatFeature.named("Spurred On").with(EXTRA_DAMAGE.by(level < 9 ? 1 : 2)), attack);
    }

    private static CombatPower hitThisGuy(int level) {
        CombatEffect attack = act(TARGET, ActionKind.ATTACK, When.BASIC);
        // The ally's Role Boost is worth about half as much again.
        Amount worth = worthOf(spurred(level, TARGET, attack)).times(4).dividedBy(3);
        return order("Hit This Guy", ALLIES.within(10), valued(worth, spurred(level, TARGET, attack)));
    }

    private static CombatPower alleyOop(int level) {
        Who inReach = ALLIES.where(EARLIER_TARGET.isWithin(Amount.reachOf(TARGET), TARGET))
                .wordedAs("each ally who has the target in reach");
        CombatEffect blow = during(TARGET, UNBOOSTED, spurred(level, TARGET, attackOn(TARGET, BLOW, EARLIER_TARGET)));
        return SupportTokens.support("Alley-Oop", melee(), slide(TARGET, 1).then(chooseUpTo(1, inReach, blow)));
    }

    private static CombatPower punchingBag(int level) {
        CombatEffect reward = level < 5
                ? heal(YOU, 2)
                : level < 9
                        ? oneOf(option("Heal", heal(YOU, 2)), option("Save", extraSave(YOU)))
                        : heal(YOU, 2).then(extraSave(YOU));
        CombatFeature bag = CombatFeature.named("Punching Bag")
                .on(HIT.by(GIVERS_ALLIES).on(YOU), endThis().then(doneBy(ACTOR, reward)));
        When isWanted =
                ALLIES.where(TARGET.isBloodied()).exists().and(TARGET.has(bag).negated());
        return SupportTokens.support(
                "Morale-Boosting Punching Bag",
                meleeOrRanged(5),
                valued(provided(isWanted, 25), give(TARGET, bag, encounter()))
                        .wordedAs("the next ally to hit the target regains {heal} HP"
                                + (level < 5
                                        ? ""
                                        : (level < 9 ? " or" : " and") + " rolls a Saving Throw or an escape")));
    }

    private static CombatPower enumerateItsWeaknesses(int level) {
        CombatFeature known = CombatFeature.named("Weaknesses Enumerated")
                .with(ATTACKERS_EXTRA_DIE.when(BY_AN_ALLY))
                .withStacking(CombatFeature.Stacking.NEVER);
        Lasting lasting = level < 9
                ? cueEnds(ATTACK_ROLLED.by(GIVERS_ALLIES).on(YOU).when(When.WITH_ADVANTAGE))
                : startOfYourNextTurn();
        return attack(
                "Enumerate its Weaknesses",
                meleeOrRanged(5),
                2,
                give(TARGET, known, lasting)
                        .wordedAs(
                                (level < 9 ? "the next attack" : "until your next turn starts, each attack")
                                        + " with Advantage that an ally makes on the target rolls {attackers-extra-die} more die"));
    }

    private static CombatPower knockHimOffBalance(int level) {
        String bonus = level < 9 ? "" : " and deals +{change-amount} damage";
        CombatFeature reeling = CombatFeature.named("Knocked Off Balance").with(EXPOSED.when(BY_AN_ALLY));
        CombatFeature status =
                level < 9 ? reeling : reeling.on(HIT.by(GIVERS_ALLIES).on(YOU), changeAmount(Amount.of(1)));
        return attack(
                "Knock Him Off Balance",
                meleeOrRanged(5),
                2,
                give(
                                TARGET,
                                status.wordedAs("the next attack on you by an ally of the giver has Advantage" + bonus),
                                cueEnds(ATTACK_ENDED.by(GIVERS_ALLIES).on(YOU).when(When.tagIs("rolled"))))
                        .wordedAs("your allies' next attack on the target has Advantage" + bonus));
    }

    private static CombatPower comeHelpMe(int level) {
        return unrolled(
                        "Come Help Me With This Guy",
                        ActionKind.ATTACK,
                        melee(),
                        chooseUpTo(1, ALLIES.within(5), shift(TARGET, 1))
                                .then(spurred(level, YOU, attackOn(YOU, BLOW, TARGET))))
                .withFigures(FigureSource.INFERRED);
    }

    private static CombatPower thePerfectChance() {
        CombatFeature chance = CombatFeature.named("The Perfect Chance").with(ADVANTAGE.on());
        return order("The Perfect Chance", ALLIES.within(10), during(TARGET, chance, makeAttack(TARGET)))
                .encounter();
    }

    private static CombatPower defensiveTactics() {
        Amount worth = Amount.numberOf(ENEMIES.within(1, TARGET)).times(20).plus(provided(TARGET.isBloodied(), 15));
        return order(
                        "Defensive Tactics",
                        ALLIES.within(10),
                        valued(
                                provided(TARGET.isDown().negated(), worth),
                                give(TARGET, Statuses.resist(2), endOfYourNextTurn())))
                .encounter();
    }

    private static CombatPower dontGiveUp() {
        return CombatPower.interrupt(
                        "Don't Give Up",
                        WOULD_DROP
                                .on(ALLIES.within(5))
                                .when(When.tagIs("outright").negated().wordedAs("")),
                        valued(provided(SUBJECT.is(CombatRank.HERO), 50), cancel())
                                .wordedAs("that ally stays up with 1 HP"))
                .encounter()
                .tagged("class");
    }

    /** The tag keeps the attack that exposes the target from counting as the next one. */
    private static CombatPower leaveHimExposed() {
        When isLater = When.tagIs("exposing").negated();
        CombatFeature exposed = CombatFeature.named("Left Exposed")
                .on(HIT.on(YOU).when(isLater), changeAmount(Amount.of(5)))
                .wordedAs("the next attack on you deals +{change-amount} damage if it hits");
        CombatEffect expose = tagMoment("exposing")
                .then(give(TARGET, exposed, cueEnds(ATTACK_ENDED.on(YOU).when(isLater.and(When.tagIs("rolled"))))))
                .wordedAs("the next attack on the target deals +{change-amount} damage if it hits");
        return attack(
                        "Leave Him Exposed",
                        meleeOrRanged(5),
                        3,
                        valued(provided(Amount.hitPointsOf(TARGET).isAtLeast(7), 35), expose))
                .encounter();
    }

    private static CombatPower biggerPunchingBag() {
        CombatFeature eager = CombatFeature.named("Bigger Punching Bag")
                .with(ADVANTAGE.when(TARGET.isAmong(NOTED)))
                .on(ATTACK_ROLLED.by(YOU).on(NOTED), endThis().then(heal(YOU, 2)))
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .wordedAs("your next attack on the chosen creature has Advantage, and you regain {heal} HP as you"
                        + " make it");
        // It passes through each target, since an Effect would give an ally the same thing only once.
        CombatFeature bag = CombatFeature.named("Set Up")
                .on(POWER_RESOLVED.by(GIVER), endThis().then(forEach(YOU, give(GIVERS_ALLIES, eager, encounter()))))
                .wordedAs("once this attack is over, each ally of the giver gains Bigger Punching Bag against you");
        return SupportTokens.support(
                        "Bigger Punching Bag",
                        meleeOrRanged(5),
                        valued(worthOf(give(ALLIES, eager, encounter())), give(TARGET, bag, thisTurn()))
                                .wordedAs(
                                        "each ally has Advantage on its next attack against the target, and regains {heal} HP as"
                                                + " it makes it"))
                .encounter();
    }

    private static CombatPower leadTheCharge() {
        When charge = When.tagIs(CommonPowers.CHARGE.id());
        When hasARun = ENEMIES.within(1, TARGET)
                .exists()
                .negated()
                .and(ENEMIES.within(Amount.speedOf(TARGET), TARGET).exists())
                .and(TARGET.isDown().negated());
        Amount worth = provided(hasARun, 25);
        return unrolled(
                        "Lead the Charge",
                        ActionKind.ATTACK,
                        self(),
                        forEach(YOU, valued(worth, act(YOU, ActionKind.ATTACK, charge)))
                                .then(chooseUpTo(2, ALLIES, valued(worth, act(TARGET, ActionKind.ATTACK, charge))))
                                .wordedAs("you and up to {pick-creatures 2} allies may each make a Charge at once"))
                .encounter();
    }

    private static CombatPower alwaysInPosition() {
        CombatFeature watched = CombatFeature.named("Always in Position")
                .on(TURN_STARTS.by(YOU), shift(GIVERS_ALLIES, 1))
                .wordedAs("whenever you start a turn, each ally of the giver may shift {travel} square");
        return attack(
                        "Always in Position",
                        melee(),
                        4,
                        give(TARGET, watched, encounter())
                                .wordedAs(
                                        "for the encounter, each of your allies may shift {travel} square whenever the target"
                                                + " starts its turn"))
                .encounter();
    }

    private static CombatPower ultimatum() {
        CombatEffect attack = may("Attack", attackOn(YOU, When.ALWAYS, TARGET));
        return unrolled("Ultimatum", ActionKind.ATTACK, ranged(5), save(TARGET, takeOut(TARGET), attack))
                .tagged("unprovoking", "attack")
                .encounter();
    }
}
