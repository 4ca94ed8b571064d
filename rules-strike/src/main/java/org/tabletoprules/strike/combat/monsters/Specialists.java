package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.PowerChanges.addingTagInMelee;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.When.targetsInclude;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.MissTriggers.charge;

import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;

/** The last eight sample monsters. */
final class Specialists {
    private static final CombatFeature NO_EXIT = feature("No Exit").on(HIT.by(YOU), briefly(Statuses.HARRIED));

    private Specialists() {}

    private static CombatEffect run(Course course) {
        return moveSpeed(TARGET, course.asFarAsPossible());
    }

    static Combatant drainer(int level) {
        StatBlock block = StatBlock.specialist("Drainer", level);
        CombatFeature tasted = feature("Drained")
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .wordedAs("")
                .describedAs("A Drainer has regained HP from you, so its attacks on you have Advantage");
        CombatFeature feeding = marker("Feeding", "If you regain HP from this hit, you find the target's weakness")
                .on(HEALED.on(YOU), give(NOTED, tasted, encounter()))
                .wordedAs("");
        CombatEffect leech = heal(YOU, Amount.EVENT_AMOUNT);
        block.trait(feature("Leech")
                .on(
                        DAMAGED.by(YOU).when(When.ATTACK.and(IS_A_HIT)),
                        block.isFourOrEight() ? during(YOU, feeding, leech) : leech)
                .wordedAs("when your attack hits, you regain as many HP as the damage that it deals"));
        block.trait(
                block.isFourOrEight(),
                feature(
                        "Find Weakness",
                        ADVANTAGE.when(TARGET.hasFrom(tasted, YOU).wordedAs("you have regained HP from the target"))));
        CombatFeature bond = feature("Life Bond")
                .including(Statuses.ongoing(2))
                .with(evenIfOut(DAMAGED.on(YOU).when(tagIs("ongoing")), heal(GIVER, 2)))
                .wordedAs("you take Ongoing {ongoing-damage} Damage, and the Drainer regains {heal} HP each time");
        block.trait(
                block.tier >= 6,
                feature("Life Bond")
                        .on(
                                HIT.by(YOU).when(faceIn(5, 6)),
                                give(TARGET, bond, ofCondition(not(GIVER.isTakenOut())))
                                        .wordedAs(
                                                "the target takes Ongoing {ongoing-damage} Damage until you are Taken Out, and you"
                                                        + " regain {heal} HP each time")));
        CombatEffect drawIn = decidedBy(
                TARGET, oneOf(option("Approach", run(toward(YOU))), option("Be Dazed", briefly(Statuses.DAZED))));
        block.atWill("Draw in", ranged(10), drawIn);
        block.atWill("Enervate", melee(), briefly(Statuses.WEAKENED));
        CombatEffect rise = endThis().then(revive(YOU, 4)).then(give(YOU, Statuses.DOMINATED, encounter()));
        CombatFeature coopted = feature("Co-opted")
                .with(asYouFall(rise))
                .wordedAs("the next time that you are Taken Out, you get up with {revive} HP, Dominated for"
                        + " the encounter");
        // It would replace the Dominated that lasts for the encounter.
        When isFree = not(TARGET.has(Statuses.DOMINATED)).wordedAs("");
        CombatEffect coOpt = saveOr(TARGET, briefly(Statuses.DOMINATED).onlyIf(isFree))
                .then(give(TARGET, coopted, encounter())
                        .wordedAs("if it is Taken Out later, whether or not it saved, it gets up with {revive} HP,"
                                + " Dominated for the encounter"));
        block.encounter("Co-opt", melee(), coOpt);
        return block.withMissTrigger(MissTriggers.MISFORTUNE);
    }

    static Combatant controller(int level) {
        StatBlock block = StatBlock.specialist("Controller", level);
        block.trait(block.isFourOrEight(), NO_EXIT);
        block.atWill("Entangle", ranged(10), untilItSaves(block.tier < 6 ? Statuses.IMMOBILIZED : Statuses.RESTRAINED));
        block.atWill(
                "Reposition",
                ranged(10),
                slide(TARGET, 3).then(briefly(block.tier < 6 ? Statuses.SLOWED : Statuses.IMMOBILIZED)));
        block.encounter("Stupefy", ranged(10), save(TARGET, briefly(Statuses.BLINDED), briefly(Statuses.DAZED)));
        if (block.isFourOrEight()) {
            block.power(CombatPower.reaction(
                            "No Dice", WOULD_SAVE.by(ENEMIES).when(faceIn(4, 6).wordedAs("")), reroll())
                    .encounter());
        }
        return block.onMiss(briefly(Statuses.WEAKENED));
    }

    static Combatant brute(int level) {
        StatBlock block = StatBlock.specialist("Brute", level);
        block.trait(TraitRules.draggingGrabbers(feature("Strength", SLOWED_SPEED.by(2), NEVER_IMMOBILE.on()))
                .wordedAs("being Slowed only cuts your speed to 4, and being Immobilized to 2. you can move"
                        + " while Grabbed, dragging the grabber along unless it lets go"));
        block.trait(MonsterTraits.HEAVY);
        block.trait(block.tier >= 4, MonsterTraits.MASSIVE);
        block.trait(block.tier == 4 || block.tier == 6, MonsterTraits.PROTECTIVE_SHELL);
        block.trait(block.tier == 8, MonsterTraits.DAMAGE_RESIST);
        block.atWill("Bodyslam", melee(), hurl(TARGET, 3).then(block.tier == 6 ? knockProne(TARGET) : NOTHING));
        block.atWill("Grab", melee(), grab(TARGET));
        CombatEffect flight = travel(
                Gait.THROW, EARLIER_TARGET, Amount.of(5), anyWayNear(1, TARGET).endingAdjacent());
        CombatEffect fling = endFrom(EARLIER_TARGET, "grabbed", YOU).then(flight);
        When collides = EARLIER_TARGET.isWithin(1, TARGET);
        When canBeThrown = When.possible(hurl(EARLIER_TARGET, 5));
        Who inRange = ENEMIES.except(TARGET)
                .where(When.possible(damage(TARGET, 2)))
                .where(collides.and(canBeThrown).or(When.possible(flight)));
        CombatEffect missile = chooseOne(
                        inRange,
                        fling.then(damage(EARLIER_TARGET.and(TARGET), 2).onlyIf(collides)))
                .wordedAs("throw the target up to {travel} squares, to land beside another enemy. if it does, both take"
                        + " {deal-damage} damage");
        // With no roll, nothing joins the damage line and the Effect's damage into one blow.
        CombatEffect impact = ifElse(
                        collides, damage(EARLIER_TARGET, 5).then(damage(TARGET, 2)), damage(EARLIER_TARGET, 3))
                .wordedAs("if it does, the target takes {deal-damage} damage and that enemy takes {deal-damage 2}."
                        + " otherwise the target takes {deal-damage 3}");
        CombatEffect unrolled = ifElse(inRange.exists(), chooseOne(inRange, fling.then(impact)), damage(TARGET, 3))
                .wordedAs(() ->
                        "throw the target up to {travel} squares, to land beside another enemy. " + impact.text());
        block.encounter("Living Missile", melee(), missile);
        Targeting inHand = melee().among(ALLIES.and(OTHERS.where(TARGET.has(Statuses.GRABBED)))
                .wordedAs("an ally or a Grabbed creature"));
        block.power(CombatPower.of("Living Missile (no roll)", ActionKind.ATTACK, inHand, unrolled)
                .encounter()
                .sharingUsesWith("living-missile")
                .withFigures(FigureSource.INFERRED));
        return block.withMissTrigger(MissTriggers.RECOVER).withSize(2);
    }

    static Combatant sneak(int level) {
        StatBlock block = StatBlock.specialist("Sneak", level);

        block.trait(MonsterTraits.STEALTHY);
        block.trait(
                block.tier == 8,
                feature("Knockout Blow")
                        .on(DROPPED.by(YOU).when(When.ATTACK), takeOut(TARGET))
                        .wordedAs("a creature that your attack brings to 0 HP or below is Taken Out"));
        CombatEffect sneakAttack = damage(TARGET, 3)
                .onlyIf(YOU.has(Statuses.HIDDEN)
                        .or(YOU.has(TraitRules.WAS_HIDDEN))
                        .wordedAs("you have been Hidden this turn"));
        block.atWill("Sneak Attack", meleeOrRanged(5), sneakAttack);
        CombatFeature slippingAway = feature("Slipping away", NEVER_PROVOKES.when(AT_NOTED))
                .wordedAs("your move grants no Opportunity to the one that you slip away from");
        CombatEffect slip = during(YOU, slippingAway, MOVE_FREELY)
                .wordedAs("you move up to your speed, granting the target no Opportunity");
        block.atWill("Slip Away", melee(), slip);
        block.power(CombatPower.reaction("Feint", MISS.by(YOU), TraitRules.advantageOnNextAttack())
                .withUses(block.tier < 6 ? 1 : 0));
        if (block.tier >= 4) {
            block.power(CombatPower.of(
                            "Shadow Walk",
                            ActionKind.MOVE,
                            give(YOU, Statuses.INVISIBLE, endOfYourNextTurn().or(cueEnds(ATTACK_DECLARED.by(YOU)))))
                    .encounter()
                    .withFigures(FigureSource.INFERRED));
        }
        return block.onMiss(slip);
    }

    static Combatant charger(int level) {
        StatBlock block = StatBlock.specialist("Charger", level);
        When charging = YOU.has(CommonPowers.CHARGING).and(not(YOU.has(MissTriggers.STANDING_START)));
        Amount distance = Amount.lastMoveOf(YOU);
        block.trait(feature("Always Charging")
                .changing(addingTagInMelee("attack", "ends-charge"))
                .wordedAs("you can end a Charge with any melee attack"));
        block.trait(feature("Defensive Movement", RESIST.when(When.OPPORTUNITY)));
        CombatEffect giveWay = decidedBy(
                TARGET,
                oneOf(
                        option(
                                "Shift",
                                travel(
                                        Gait.SHIFT,
                                        TARGET,
                                        Amount.of(1),
                                        anywhere().asFarAsPossible())),
                        option("Fall Prone", knockProne(TARGET))));
        block.trait(
                block.isFourOrEight(),
                feature("Unstoppable Charge", PASSES_ENEMIES.when(tagIs("charge")))
                        .on(
                                ENTERED.by(YOU).when(charging),
                                forEach(ENEMIES.within(0).where(TARGET.isLevelWith(YOU)), giveWay))
                        .wordedAs("you can Charge through enemies, and each must shift {travel} square or fall Prone"));
        When isUnhindered = not(YOU.is(SLOWED).or(YOU.is(PRONE))).wordedAs("you are neither Slowed nor Prone");
        block.trait(
                block.isFourOrEight(),
                feature("Swift Charge", CommonPowers.CHARGE_SPEED.by(4).when(isUnhindered))
                        // It is speed, so what halves speed halves it too.
                        .with(CommonPowers.CHARGE_SPEED.by(-2).when(isUnhindered.and(YOU.is(SPEED_HALVED))))
                        .wordedAs("you have +{charge-speed} speed when Charging, if you are neither Slowed nor Prone"));
        block.trait(block.tier >= 6, enPassant());
        CombatEffect rush = damage(TARGET, distance.plus(2).dividedBy(3))
                .onlyIf(charging)
                .wordedAs("if you are Charging, the target takes 1 damage for every {arithmetic} squares that you"
                        + " moved, rounding up");
        block.atWill("Rush", melee(), rush);
        CombatEffect plow = travel(Gait.SLIDE, TARGET, distance.cappedAt(5), awayFrom(YOU))
                .then(knockProne(TARGET).onlyIf(distance.isAtLeast(6)))
                .onlyIf(charging)
                .wordedAs("if you are Charging, push the target as far as you moved, up to {arithmetic} squares."
                        + " if you moved {at-least} or more, it falls Prone too");
        block.atWill("Plow", melee(), plow);
        When isOpen = YOU.canSee(TARGET).and(not(YOU.is(PRONE))).wordedAs("");
        CombatEffect bounce = charge(tagIs("plow"))
                .then(chooseOne(ENEMIES.except(TARGET).where(isOpen), charge(tagIs("rush"))))
                .wordedAs("you Charge the target, ending with Plow, then Charge another enemy, ending with Rush");
        block.power(CommonPowers.CHARGE
                .withId("bouncing-charge")
                .withName("Bouncing Charge")
                .withTargeting(inSight()
                        .among(ENEMIES)
                        .where(isOpen.and(When.possible(charge(tagIs("plow")))).wordedAs("the target can be reached")))
                .withEffect(bounce)
                .encounter());
        return block.withMissTrigger(
                MissTriggers.chargeIf(TARGET.isWithin(Amount.speedOf(YOU), YOU).and(isOpen)));
    }

    /** An enemy is granted its Opportunity whether or not it takes it, and one that it takes may prevent the step. */
    private static CombatFeature enPassant() {
        CombatFeature passed =
                marker("Passed", "You have taken En Passant's damage, and do not take it again from this Charge");
        CombatEffect graze = give(TARGET, passed, thisTurn().or(cueEnds(POWER_RESOLVED.by(GIVER))))
                .then(damage(TARGET, 2))
                .onlyIf(not(TARGET.has(passed)));
        return feature("En Passant")
                .on(OPPORTUNITY_GRANTED.by(YOU).on(ENEMIES.within(1)).when(YOU.has(CommonPowers.CHARGING)), graze)
                .wordedAs("once in each Charge, each adjacent enemy to whom you grant an Opportunity takes"
                        + " {deal-damage} damage");
    }

    static Combatant heckler(int level) {
        StatBlock block = StatBlock.specialist("Heckler", level);
        block.trait(TraitRules.opportunist(block.tier < 6 ? 1 : 2));
        block.trait(aura("Aura of Rage", "leave", When.stepBeganWithin(1, GIVER).and(not(tagIs("teleport")))));
        When isLed = TARGET.has(Statuses.SLOWED).or(TARGET.hasFrom(Statuses.MARKED, YOU));
        block.trait(
                block.isFourOrEight(),
                preying("Heckler", "Lead Foe", isLed, "is Slowed, is Marked by you", Statuses.FRENZIED));
        block.trait(block.tier >= 6, feature("Can't Let It Go").on(HIT.by(YOU), briefly(Statuses.SLOWED)));
        block.atWill("Enrage", ranged(5), drive(block, toward(YOU)));
        block.atWill("Shaky Legs", meleeOrRanged(5), untilItSaves(Statuses.SLOWED));
        block.encounter("Inspire Frenzy", ranged(5), briefly(Statuses.FRENZIED));
        return block.onMiss(TraitRules.falter(
                "Heckled",
                OTHERS.evenIfTakenOut()
                        .except(GIVER)
                        .where(targetsInclude(TARGET))
                        .exists()));
    }

    static Combatant horror(int level) {
        StatBlock block = StatBlock.specialist("Horror", level);
        block.trait(TraitRules.opportunist(block.tier < 6 ? 1 : 2));
        block.trait(aura("Aura of Fear", "enter", YOU.isWithin(1, GIVER)));
        When isShaken = TARGET.has(Statuses.DISTRACTED).or(TARGET.has(Statuses.HARRIED));
        block.trait(
                block.isFourOrEight(),
                preying("Horror", "Sense Fear", isShaken, "is Distracted, is Harried", Statuses.PANICKED));
        block.trait(block.tier >= 6, NO_EXIT);
        block.atWill("Strike Fear", melee(), drive(block, awayFrom(YOU)));
        block.atWill("Gnawing Doubt", ranged(5), untilItSaves(Statuses.DISTRACTED));
        block.encounter("Inspire Panic", burstAroundYou(5), briefly(Statuses.PANICKED));
        block.restored("Inspire Panic");
        return block.withMissTrigger(MissTriggers.TERROR);
    }

    /** Advantage against a target that is weak now, or that had a status in its last turn. */
    private static CombatFeature preying(String monster, String trait, When isWeak, String weak, CombatFeature status) {
        String was = status.name() + " in ";
        CombatFeature lately = marker(
                status.name() + " lately",
                "You were " + was + "your last turn, so a " + monster + " with " + trait
                        + " has Advantage against you");
        return feature(trait, ADVANTAGE.when(isWeak.or(TARGET.has(lately))))
                // It goes by the panic roll, since a status may come after that, or be saved against before the turn
                // ends.
                .on(
                        DIE_ROLLED.by(ENEMIES).when(When.PANIC.and(ACTOR.has(status))),
                        give(ACTOR, lately, endOfItsNextTurn()))
                .wordedAs("you have Advantage against a target that " + weak + ", or was " + was + "its last turn");
    }

    /** Like any zone, it tests each creature once a round. It radiates to all, since a jump out of it may end anywhere. */
    private static CombatFeature aura(String name, String verb, When step) {
        // Rally takes no action, so it is not lost with the turn.
        CombatEffect rally = act(YOU, ActionKind.NO_ACTION, tagIs("rally").and(YOU.isHurt()));
        CombatFeature halted = feature("Halted", NO_ACTIONS.on());
        CombatEffect halt = ifElse(YOU.isActive(), rally.then(endTurn(YOU)), give(YOU, halted, thisTurn()));
        // A Buddy or a summons acts in its master's turn, or at the count of a master who has fallen.
        When isItsTurn = YOU.isActive()
                .or(MASTER.isActive())
                .or(MASTER.isTakenOut().and(none(EVERYONE.where(TARGET.isActive()))));
        CombatTrigger test = CombatTrigger.of(
                ENTERED.by(YOU).when(step.and(When.WILLING).and(isItsTurn)), saveOr(YOU, cancel().then(halt)));
        CombatFeature inside = feature("In the " + name)
                .with(test.withLimit(CombatTrigger.Limit.ONCE_A_ROUND))
                .wordedAs("once a round, when you willingly " + verb
                        + " a square beside the monster in your turn, you make a Saving Throw, or stop"
                        + " after that step and lose the rest of your turn");
        return feature(name)
                .radiating(ENEMIES, inside)
                .wordedAs("once a round, an enemy that willingly " + verb
                        + "s a square beside you in its turn makes a Saving Throw, or stops after that step and"
                        + " loses the rest of its turn");
    }

    private static CombatEffect drive(StatBlock block, Course course) {
        // A Buddy or a summons has no actions of its own to take one from.
        CombatFeature spent = feature("No Move Action", FORBIDDEN.when(tagIs("move")))
                .wordedAs("you have lost this turn's Move Action");
        CombatEffect loss = ifElse(YOU.isActive(), gainActions(YOU, ActionKind.MOVE, -1), give(YOU, spent, thisTurn()));
        CombatFeature winded = feature("Out of breath")
                .withExpiry(loss.wordedAs(""))
                .wordedAs("you lose the Move Action of your next turn");
        return run(course)
                .then(
                        block.tier < 6
                                ? NOTHING
                                : give(TARGET, winded, startOfItsNextTurn())
                                        .wordedAs("the target loses the Move Action of its next turn"));
    }

    static Combatant packmaster(int level) {
        StatBlock block = StatBlock.specialist("Packmaster", level);
        When isStooge = TARGET.is(CombatRank.STOOGE);
        Who stooges = ALLIES.where(isStooge);
        Combatant pack = TraitRules.STOOGE.renamed("Pack Stooge");
        CombatEffect call = TraitRules.call(pack, block.tier < 6 ? Timing.AFTER_NEXT_TURN : Timing.AFTER_THIS_TURN);
        block.trait(feature("Summoner").on(TURN_OPENS.by(YOU), call.then(call)));
        block.trait(
                block.tier >= 4,
                feature("Pack Tactics")
                        .on(
                                TURN_OPENS.by(YOU),
                                chooseUpTo(2, stooges, moveSpeed(TARGET, anywhere()))
                                        .wordedAs("up to two allied Stooges may move their speed")));
        block.trait(block.tier == 8, MonsterTraits.PACK_LORD);
        block.atWill(
                "Inspiring Strike",
                meleeOrRanged(5),
                chooseUpTo(2, ALLIES.evenIfTakenOut().where(isStooge), revive(TARGET, 1))
                        .wordedAs("up to two allied Stooges that were Taken Out get up with {revive} HP"));
        // It is the Stooge's own doing, since a melee attack would spare one that is Flying or underground.
        CombatEffect sacrifice = doneBy(TARGET, takeOut(YOU));
        CombatEffect cannonFodder = chooseUpTo(99, stooges.within(5, TARGET), sacrifice.then(damage(EARLIER_TARGET, 2)))
                .wordedAs("Take Out any number of allied Stooges within {nearby} squares of the target, which"
                        + " takes {deal-damage} damage for each");
        block.atWill("Cannon Fodder", meleeOrRanged(5), cannonFodder);
        block.power(CombatPower.interrupt(
                        "Loyalty",
                        WOULD_HIT.by(ENEMIES).on(YOU),
                        chooseOne(stooges.within(1), redirect(TARGET))
                                .wordedAs("an allied Stooge beside you is hit instead"))
                .encounter());
        return block.withMissTrigger(MissTriggers.command(moveSpeed(TARGET, toward(Who.ACTOR)), "its speed toward it"));
    }
}
