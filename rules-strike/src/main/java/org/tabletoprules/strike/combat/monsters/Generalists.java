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
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.text.Voice;
import org.tabletoprules.strike.combat.words.AreaWords;
import org.tabletoprules.strike.combat.words.CreatureWords;

/** The first eight sample monsters. */
final class Generalists {

    private Generalists() {}

    private static CombatEffect patch(String name, Who affects, CombatEffect effect) {
        CombatFeature feature = feature(name)
                .on(ENTERED.by(YOU), effect)
                .on(TURN_ENDS.by(YOU), effect)
                .wordedAs(() -> "once a round, when you enter this zone or end a turn in it, " + effect.text());
        CombatEffect make = zone(AreaShape.square(3), SPOT, affects, feature, endOfYourNextTurn());
        return new AreaWords.PickSquare(1, TARGET, make, true)
                .toEffect()
                .wordedAs(() -> "make a {area} zone that includes the attacker, until the end of your next turn."
                        + " once a round, when " + (affects.equals(OTHERS) ? "another" : "any")
                        + " creature enters it or ends a turn in it, "
                        + Voice.ofGiver().retell(effect.text()));
    }

    static Combatant blaster(int level) {
        StatBlock block = StatBlock.generalist("Blaster", level);
        block.trait(MonsterTraits.FRIENDLY_BLASTER);
        block.trait(MonsterTraits.DAMAGE_ON_A_MISS);
        block.trait(block.isFourOrEight(), MonsterTraits.DEADLY_BLASTER);
        CombatEffect burn = untilItSaves(Statuses.ongoing(2));
        block.atWill("Blast", burstWithin(10, 1), burn);
        block.atWill("Make Space", burstAroundYou(2), push(TARGET, 3));
        block.encounter("Big Blast", burstWithin(10, 3), knockProne(TARGET).then(burn));
        block.restored("Make Space", "Big Blast");
        return block.onMiss(patch("Scorched ground", OTHERS, damage(YOU, 1)));
    }

    static Combatant striker(int level) {
        StatBlock block = StatBlock.generalist("Striker", level);
        block.trait(MonsterTraits.SLIPPERY);
        block.trait(block.isFourOrEight(), MonsterTraits.DODGE);
        block.atWill("Striking Strike", melee(), damage(TARGET, 2));
        block.power(StatBlock.attack("Mobile Strike", melee(), 2, NOTHING)
                .withAfter(shift(YOU, 1)
                        .onlyIf(not(YOU.has("shifted-first")))
                        .wordedAs("you may shift {travel} square, unless you shifted first")));
        CombatFeature shiftedFirst =
                marker("Shifted first", "You shifted before this Mobile Strike, so you cannot shift after it");
        CombatEffect stepIn =
                travel(Gait.SHIFT, YOU, Amount.of(1), anyWayNear(1, TARGET).endingAdjacent());
        // An attack that it is granted may name its target.
        Who named = OTHERS.where(When.targetsInclude(TARGET));
        Who inRange = ENEMIES.where(new CreatureWords.OpenTo(TARGET, tagIs("mobile-strike"))
                .toWhen()
                .and(TARGET.isAmong(named).or(none(named)))
                .and(not(TARGET.is(UNSEEN).or(TARGET.is(TOTALLY_OBSCURED))).or(YOU.canSee(TARGET)))
                .and(When.possible(stepIn)));
        // One who is stopped on the way still has its attack.
        CombatEffect strike = ifElse(
                TARGET.isWithin(1, YOU),
                attackOn(YOU, tagIs("mobile-strike"), TARGET),
                attackOn(YOU, tagIs("mobile-strike"), ENEMIES));
        CombatEffect shiftFirst = during(YOU, shiftedFirst, stepIn.then(strike));
        block.power(
                CombatPower.of(
                        "Mobile Strike (shift first)",
                        ActionKind.ATTACK,
                        chooseOne(inRange, shiftFirst)
                                .wordedAs(
                                        "you shift {travel} square to end beside an enemy, and make a Mobile Strike against it")));
        CombatFeature watched = feature("Knocked down")
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .on(LOST.on(YOU).when(tagIs("prone")), provoke(YOU, GIVER))
                .wordedAs("if you stand up, you grant the giver an Opportunity");
        CombatEffect knockdown = knockProne(TARGET)
                .then(briefly(watched)
                        .onlyIf(TARGET.has(Statuses.PRONE))
                        .wordedAs("if it stands up before its next turn ends, it grants you an Opportunity"));
        block.encounter("Knockdown", melee(), knockdown);
        return block.withMissTrigger(MissTriggers.SLIPPERY);
    }

    static Combatant sniper(int level) {
        StatBlock block = StatBlock.generalist("Sniper", level);
        block.trait(MonsterTraits.SLIPPERY);
        block.atWill("Shoot", ranged(10), damage(TARGET, 2));
        CombatFeature pinned = perGiver("Pinned Down")
                .on(ENTERED.by(YOU).when(When.WILLING), endThis().then(damage(YOU, 3)))
                .wordedAs("the first time that you willingly move, you take {deal-damage} damage");
        CombatEffect pinDown = briefly(pinned)
                .wordedAs("the first time that the target willingly moves before the end of its next turn,"
                        + " it takes {deal-damage} damage");
        block.atWill("Pin Down", ranged(10), pinDown);
        block.power(CombatPower.of(
                        "Crack Shot",
                        ActionKind.ATTACK,
                        during(
                                        YOU,
                                        feature("Unerring", IGNORES_COVER.on()),
                                        act(YOU, ActionKind.ATTACK, ROLLED.or(tagIs("charge"))))
                                .wordedAs("make one of your attacks, ignoring cover"))
                .encounter());
        if (block.isFourOrEight()) {
            CombatCue breaksCover = ENTERED.by(ENEMIES.within(10))
                    .when(ACTOR.leftCoverFrom(YOU).wordedAs("the step takes it out of cover from you"));
            block.power(CombatPower.reaction("Reflex Shot", breaksCover, attackOn(YOU, tagIs("shoot"), ACTOR))
                    .encounter());
        }
        return block.onMiss(TraitRules.advantageOnNextAttack());
    }

    static Combatant crowdControl(int level) {
        StatBlock block = StatBlock.generalist("Crowd Control", level);
        Lasting lasting = block.tier < 6 ? endOfItsNextTurn() : saveEnds();
        block.trait(MonsterTraits.PRECISION_BLASTER);
        block.trait(block.tier >= 4, feature("Effect on a Miss").on(MISS.by(YOU), applyEffectLine(TARGET)));
        block.trait(block.tier == 8, MonsterTraits.DEADLY_BLASTER);
        block.atWill("Slowdown", burstWithin(10, 2), give(TARGET, Statuses.IMMOBILIZED, lasting));
        block.atWill("Self-Preservation", burstAroundYou(2), give(TARGET, Statuses.WEAKENED, lasting));
        block.encounter("Flash", burstWithin(10, 3), briefly(Statuses.BLINDED));
        block.restored("Slowdown", "Self-Preservation", "Flash");
        return block.onMiss(patch("Clinging ground", EVERYONE, give(YOU, Statuses.SLOWED, saveEnds())));
    }

    static Combatant defender(int level) {
        StatBlock block = StatBlock.generalist("Defender", level);
        block.trait(MonsterTraits.DEFENDER);
        block.trait(TraitRules.opportunist(block.isFourOrEight() ? 2 : 1));
        block.trait(block.isFourOrEight(), MonsterTraits.REACH);
        CombatFeature shielded = feature("Shielded", COVER.when(ACTOR.isAmong(NOTED)))
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .wordedAs("you have cover from the enemy that Interposition hit");
        Lasting beside = startOfYourNextTurn().or(cueEnds(ENTERED.by(YOU).when(YOU.steppedAwayFrom(GIVER))));
        CombatEffect interposition = chooseOne(
                        ALLIES.within(1), forEach(EARLIER_TARGET, give(EARLIER_TARGET, shielded, beside)))
                .wordedAs("an adjacent ally has cover from the target's attacks, until your next turn starts or"
                        + " that ally moves away from you");
        block.atWill("Interposition", melee(), interposition);
        block.atWill("Watcher", meleeOrRanged(5), briefly(Statuses.MARKED));
        When isItsOwn = When.actionIsUnderWay("attack").or(When.actionIsUnderWay("move"));
        CombatEffect stop = cancel().then(doneBy(ACTOR, cancelAction().onlyIf(isItsOwn)));
        block.power(CombatPower.interrupt(
                        "Stop Sign",
                        LEAVING.by(ENEMIES.within(1)).when(When.WILLING.and(not(tagIs("teleport")))),
                        stop.onlyIf(When.possible(cancel()))
                                .wordedAs("it stays where it is, and the action that it spent is lost"))
                .encounter());
        return block.onMiss(give(YOU, feature("Behind a shield", COVER.on()), startOfYourNextTurn())
                .wordedAs("until your next turn starts, you have cover"));
    }

    static Combatant brawler(int level) {
        StatBlock block = StatBlock.generalist("Brawler", level);
        block.trait(MonsterTraits.OPPORTUNIST);
        block.trait(MonsterTraits.STICKY);
        block.trait(block.isFourOrEight(), TraitRules.aura("Damaging aura", damage(YOU, 1)));
        block.atWill("Multi-attack", burstAroundYou(1), damage(TARGET, 1).then(briefly(Statuses.SLOWED)));
        block.atWill("Come Here", ranged(5), pullAdjacent(TARGET));
        block.encounter("Sweep-Kick", burstAroundYou(1), knockProne(TARGET));
        return block.withMissTrigger(MissTriggers.RIPOSTE);
    }

    static Combatant leader(int level) {
        StatBlock block = StatBlock.generalist("Leader", level);
        block.trait(MonsterTraits.inspirationalLeader(1));
        block.trait(block.isFourOrEight(), MonsterTraits.HELPFUL_LEADER);
        block.atWill(
                "Inspiring Attack",
                meleeOrRanged(5),
                chooseOne(ALLIES, heal(TARGET, 2))
                        .wordedAs("one ally regains {heal} HP, or recovers if it is a hurt Goon"));
        block.power(CombatPower.of("Command", ActionKind.ATTACK, chooseOne(ALLIES, makeAttack(TARGET))));
        block.power(CombatPower.of(
                        "Revive",
                        ActionKind.FREE,
                        chooseOne(ALLIES.evenIfTakenOut().where(TARGET.isTakenOut()), revive(TARGET, 1))
                                .wordedAs("one ally that was Taken Out gets up with {revive} HP"))
                .encounter());
        return block.onMiss(chooseOne(
                YOU_AND_ALLIES,
                oneOf(option("Move", moveSpeed(TARGET, anywhere())), option("Save", extraSave(TARGET)))));
    }

    static Combatant grappler(int level) {
        StatBlock block = StatBlock.generalist("Grappler", level);
        block.trait(MonsterTraits.STABLE_FOOTING);
        block.trait(MonsterTraits.ABDUCTOR);
        block.trait(block.isFourOrEight(), MonsterTraits.WRESTLER);
        // It has one hold on a creature, which one escape ends.
        CombatEffect tighten = endFrom(TARGET, "grabbed", YOU).wordedAs("").then(give(TARGET, FIRM_HOLD, escapeEnds()));
        CombatEffect snatch =
                grab(TARGET).onlyIf(not(TARGET.hasFrom(Statuses.GRABBED, YOU)).wordedAs(""));
        block.atWill("Grab", melee(), block.tier < 6 ? grab(TARGET) : tighten);
        Who victims = ENEMIES.where(IS_HELD).wordedAs("each enemy that you have Grabbed");
        block.power(CombatPower.of("Crush", ActionKind.ATTACK, damage(victims, 3)));
        block.power(CombatPower.interrupt("Human Shield", WOULD_HIT.on(YOU), chooseOne(HELD, redirect(TARGET)))
                .encounter());
        return block.onMiss(ifElse(TARGET.isWithin(1, YOU), snatch, moveSpeed(YOU, toward(TARGET))));
    }
}
