package org.tabletoprules.strike.combat.content;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;

import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;

/** What the book's heroes and monsters say again and again. */
public final class Shorthand {
    public static final When ROLLED = tagIs("rolled");

    /** Whether a power uses up what is for a next attack. Aim does not, since it is taken instead of attacking. */
    public static final When COUNTS_AS_ATTACK =
            When.ATTACKING.and(not(tagIs("aims")).wordedAs(""));

    public static final CombatCue UNROLLED_ATTACK =
            ATTACK_DECLARED.when(COUNTS_AS_ATTACK.and(not(ROLLED)).wordedAs(""));
    public static final When MELEE_BASIC = tagIs("melee-basic-attack");
    public static final When RANGED_BASIC = tagIs("ranged-basic-attack");
    public static final When IS_A_HIT = faceIn(3, 6);
    public static final When IS_A_MISS = faceIn(1, 2);
    public static final When AT_GIVER = TARGET.isAmong(GIVER);
    public static final When AT_NOTED = TARGET.isAmong(NOTED);

    /** Whether you have the target Grabbed. */
    public static final When IS_HELD = TARGET.hasFrom(Statuses.GRABBED, YOU);

    public static final Who HELD = OTHERS.where(IS_HELD).wordedAs("each creature that you have Grabbed");
    public static final Who ENEMIES_IN_REACH = ENEMIES.within(Amount.reachOf(YOU), YOU);

    /** You move up to your speed. */
    public static final CombatEffect MOVE_FREELY = moveSpeed(YOU, anywhere());

    /** Grabbed and Restrained as one, of which each grabber gives its own. */
    public static final CombatFeature FIRM_HOLD =
            CombatFeature.allOf(Statuses.GRABBED, Statuses.RESTRAINED).withStacking(CombatFeature.Stacking.BY_GIVER);

    /** An enemy willingly steps beside you, at your height, while you are up. */
    public static final CombatCue CLOSED_IN_ON = ENTERED.by(ENEMIES.within(1))
            .when(When.WILLING.and(not(YOU.isDown())).and(TARGET.isLevelWith(YOU)));

    /** What Command Undead looks for. */
    public static final CombatFeature UNDEAD = feature("Undead").wordedAs("you can be taken over by Command Undead");

    private Shorthand() {}

    public static CombatFeature feature(String name, CombatModifier... modifiers) {
        return CombatFeature.named(name).with(modifiers);
    }

    /** A feature whose rules name its giver, so that one giver's does not replace another's. */
    public static CombatFeature perGiver(String name, CombatModifier... modifiers) {
        return feature(name, modifiers).withStacking(CombatFeature.Stacking.BY_GIVER);
    }

    /** A feature with no rules of its own, which another rule looks for. */
    public static CombatFeature marker(String name, String summary) {
        return feature(name).wordedAs("").describedAs(summary);
    }

    public static When not(When test) {
        return test.negated();
    }

    /** Whether there are none of them. */
    public static When none(Who who) {
        return not(who.exists());
    }

    /** A counter of yours. */
    public static Amount your(String counter) {
        return Amount.counterOf(YOU, counter);
    }

    /** Sets a counter to 0. */
    public static CombatEffect clear(Who who, String counter) {
        return count(who, counter, Amount.counterOf(who, counter).times(-1));
    }

    /** The target has it until the end of its next turn. */
    public static CombatEffect briefly(CombatFeature status) {
        return give(TARGET, status, endOfItsNextTurn());
    }

    /** The target has it, and a save ends it. */
    public static CombatEffect untilItSaves(CombatFeature status) {
        return give(TARGET, status, saveEnds());
    }

    /** You make a Saving Throw, and this happens if you pass. */
    public static CombatEffect saveTo(CombatEffect ifPassed) {
        return save(YOU, NOTHING, ifPassed);
    }

    /** Until the next such attack, with a roll or without. A rolled one keeps the status for its die. */
    public static Lasting nextAttack(Who attacker, Who target) {
        return cueEnds(ATTACK_ROLLED.by(attacker).on(target))
                .or(cueEnds(UNROLLED_ATTACK.by(attacker).on(target)));
    }

    /** The next attack on the target has Advantage, by a status of this name. */
    public static CombatEffect exposing(String name) {
        CombatFeature exposed = feature(name, EXPOSED.on()).wordedAs("the next attack on you has Advantage");
        return give(TARGET, exposed, cueEnds(ATTACK_ROLLED.on(YOU)).or(cueEnds(UNROLLED_ATTACK.on(YOU))))
                .wordedAs("the next attack on the target has Advantage");
    }

    /** A trigger that fires even when its holder is Taken Out. */
    public static CombatTrigger evenIfOut(CombatCue cue, CombatEffect effect) {
        return CombatTrigger.of(cue, effect).evenWhenTakenOut();
    }

    /** A trigger for when its holder is Taken Out. */
    public static CombatTrigger asYouFall(CombatEffect effect) {
        return evenIfOut(TAKEN_OUT.on(YOU), effect);
    }

    /** A trigger for the count of a holder who has been Taken Out. */
    public static CombatTrigger whileOut(CombatEffect effect) {
        return evenIfOut(COUNT_COMES.by(YOU).when(YOU.isTakenOut()), effect);
    }

    public static CombatTrigger onceARound(CombatCue cue, CombatEffect effect) {
        return CombatTrigger.of(cue, effect).withLimit(CombatTrigger.Limit.ONCE_A_ROUND);
    }

    public static CombatTrigger ifWanted(CombatCue cue, CombatEffect effect) {
        return CombatTrigger.of(cue, effect).optional();
    }

    public static CombatTrigger onceIfWanted(CombatCue cue, CombatEffect effect) {
        return ifWanted(cue, effect).withLimit(CombatTrigger.Limit.ONCE_A_FIGHT);
    }

    /** The Melee and the Ranged Basic Attack, with this damage line. */
    public static CombatPower[] basicAttacks(int damage) {
        return new CombatPower[] {
            CommonPowers.MELEE_BASIC_ATTACK.withDamage(damage), CommonPowers.RANGED_BASIC_ATTACK.withDamage(damage)
        };
    }
}
