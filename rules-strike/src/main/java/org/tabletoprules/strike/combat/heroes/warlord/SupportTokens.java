package org.tabletoprules.strike.combat.heroes.warlord;

import static org.tabletoprules.strike.combat.BranchEffects.inOrder;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.Cues.ARRIVES;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Lasting.ofCondition;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.LeaderWords.FlanksWithYou;

/** How the Warlord gains and spends Support Tokens. */
final class SupportTokens {
    private static final String TOKENS = "support-tokens";
    private static final String SUPPORT = "support";
    private static final String EFFECT_TAKEN = "effect-taken";
    private static final Amount IN_HAND = your(TOKENS);
    private static final CombatEffect GAIN = count(YOU, TOKENS, 1);
    private static final CombatCue ALLY_OPENS = TURN_OPENS.by(ALLIES);

    private SupportTokens() {}

    /** A power whose damage line is a Support Token. */
    static CombatPower support(String name, Targeting targeting, CombatEffect effect) {
        return attack(
                        name,
                        targeting,
                        0,
                        tagMoment(EFFECT_TAKEN)
                                .then(effect)
                                .wordedAs(() -> effect.text()
                                        + ". in place of damage, it gives you a Support Token, or two on a 6"))
                .withAfter(valued(5, NOTHING).wordedAs(""))
                .tagged(SUPPORT);
    }

    /** It counts for an attack through a summons or a Buddy. */
    static CombatFeature forOneAttack(String name, CombatModifier bonus) {
        return perGiver(name, bonus).radiating(MINIONS, feature(name + " shared", bonus.when(tagIs("class"))));
    }

    static CombatFeature rules(int level) {
        When isSupport = tagIs(SUPPORT);
        CombatCue done = POWER_RESOLVED.by(YOU);
        CombatFeature owed = feature("Token chosen")
                .on(done, endThis().then(GAIN.onlyIf(faceIn(3, 3))))
                .wordedAs("if this attack is a Glancing Hit, you gain a Support Token in place of its Effect");
        CombatFeature rules = feature("Support Tokens", DAMAGE_LINE.by(-99).when(isSupport))
                .with(evenIfOut(done.when(IS_A_MISS), GAIN))
                .on(done.when(isSupport.and(faceIn(4, 5))), GAIN)
                .on(done.when(isSupport.and(faceIn(6, 6))), count(YOU, TOKENS, 2))
                .on(
                        ATTACK_ENDED.by(YOU).when(isSupport.and(IS_A_HIT).and(not(tagIs(EFFECT_TAKEN)))),
                        give(YOU, owed, thisTurn()))
                .with(evenIfOut(FIGHT_ENDS, inOrder(level < 9 ? NOTHING : excuseTeam(), excuseAllies())));
        int atStart = level < 9 ? 1 : 3;
        return (level < 5
                        ? rules
                        : rules.with(Stream.of(BEFORE_INITIATIVE, ARRIVES.by(YOU))
                                .map(cue -> CombatTrigger.of(cue, count(YOU, TOKENS, atStart))
                                        .withLimit(CombatTrigger.Limit.ONCE_A_FIGHT))
                                .toArray(CombatTrigger[]::new)))
                .wordedAs((level < 5
                                ? ""
                                : "you start each fight with " + Wording.counted(atStart, "Support Token") + ". ")
                        + "you gain a Support Token whenever an attack of yours hits nobody, and from powers that"
                        + " give one in place of damage. when the fight ends, you may spend one on each ally to"
                        + " take a Strike off its count for Conditions"
                        + (level < 9 ? "" : ", and up to 2 to take as many off the team's count for Concessions"));
    }

    private static CombatEffect excuseAllies() {
        Amount strikes = Amount.counterOf(TARGET, STRIKES).minus(Amount.counterOf(TARGET, EXCUSED_STRIKES));
        // One Strike fewer means a lighter Condition at 2, 4 and 5.
        When helps = strikes.isAtLeast(2)
                .and(strikes.isAtMost(2))
                .or(strikes.isAtLeast(4).and(strikes.isAtMost(5)));
        return chooseUpTo(
                IN_HAND,
                ALLIES.evenIfTakenOut().where(TARGET.is(CombatRank.HERO).and(strikes.isAtLeast(1))),
                valued(provided(helps, strikes), count(YOU, TOKENS, -1).then(count(TARGET, EXCUSED_STRIKES, 1))));
    }

    private static CombatEffect excuseTeam() {
        CombatEffect spend =
                count(YOU, TOKENS, Amount.NUMBER.times(-1)).then(count(YOU, EXCUSED_TEAM_STRIKES, Amount.NUMBER));
        return chooseNumber("Support Tokens for Team Strikes", IN_HAND.cappedAt(2), valued(Amount.NUMBER, spend))
                .onlyIf(YOU_AND_ALLIES
                        .evenIfTakenOut()
                        .where(Amount.counterOf(TARGET, STRIKES).isAtLeast(1))
                        .exists());
    }

    static PerkPick classFeatures(int level) {
        return classFeature(
                withBattlecry(level, rousing(), rousingBattlecry()),
                withBattlecry(level, enabling(), enablingBattlecry()),
                withBattlecry(level, incisive(), incisiveBattlecry()).with(assess()));
    }

    private static Perk withBattlecry(int level, CombatFeature feature, CombatFeature battlecry) {
        return level < 5 ? Perk.of(feature) : Perk.of(feature).with(battlecry);
    }

    private static CombatTrigger spending(int tokens, CombatCue cue, CombatEffect effect) {
        return ifWanted(
                cue.when(IN_HAND.isAtLeast(tokens)
                        .and(not(YOU.is(INCAPACITATED)))
                        .wordedAs("")),
                count(YOU, TOKENS, -tokens)
                        .wordedAs("spend " + Wording.counted(tokens, "Support Token"))
                        .then(effect));
    }

    /** One token a turn, however many companions share that turn. */
    private static CombatTrigger asAllyStarts(CombatCue cue, CombatEffect effect) {
        return spending(1, cue, effect).withLimit(CombatTrigger.Limit.ONCE_A_TURN);
    }

    private static CombatFeature rousing() {
        // Your teammates stay the same while a dominator makes them your enemies.
        When isTurned = YOU.has(Statuses.DOMINATED)
                .and(ENEMIES.evenIfTakenOut().where(TARGET.is(CombatRank.HERO)).exists());
        Who teammates = ALLIES.where(not(isTurned)).and(ENEMIES.where(isTurned)).within(5);
        return feature("Rousing")
                .with(asAllyStarts(ALLY_OPENS, buffer(ACTOR, 2)))
                .on(
                        COUNTED.on(teammates)
                                .when(tagIs(STRIKES)
                                        .and(Amount.EVENT_AMOUNT.isAtLeast(1).wordedAs(""))),
                        count(YOU, TOKENS, Amount.EVENT_AMOUNT)
                                .wordedAs("you gain a Support Token for each one gained"))
                .on(SAVE_FAILED.by(teammates), GAIN)
                .wordedAs("once a turn, as an ally starts its turn, if you are not Incapacitated, you may spend a"
                        + " Support Token to give it"
                        + " {give-buffer} Buffer Points. you gain a Support Token for each Strike that a teammate within"
                        + " {nearby} squares of you takes, and for each Saving Throw that such a teammate fails");
    }

    private static CombatFeature rousingBattlecry() {
        return feature("Rousing Battlecry")
                .with(Stream.of(ATTACK_ROLLED, ATTACK_REROLLED, DIE_ROLLED, DIE_REROLLED)
                        .map(cue -> spending(1, cue.by(ALLIES).when(faceIn(1, 1)), reroll()))
                        .toArray(CombatTrigger[]::new))
                .wordedAs("when an ally rolls a {rolled} on any die, you may spend {change-counter} Support Token"
                        + " to have it rerolled, unless you are Incapacitated");
    }

    private static CombatFeature enabling() {
        When needsLegs = none(ENEMIES.within(1, ACTOR))
                .and(not(ACTOR.isDown()))
                .and(ACTOR.is(ONE_ACTION)
                        .or(none(ENEMIES.within(Amount.speedOf(ACTOR), ACTOR)))
                        .or(IN_HAND.isAtLeast(3)));
        When flanked = When.MELEE
                .and(new FlanksWithYou(ACTOR, SUBJECT).toWhen())
                .and(ACTOR.flanks(SUBJECT))
                .and(not(SUBJECT.is(UNFLANKABLE)))
                .wordedAs("it is flanking with you in melee");
        return feature("Enabling")
                .with(asAllyStarts(
                        TURN_STARTS.by(ALLIES), valued(provided(needsLegs, 10), gainMovement(ACTOR, Amount.of(3)))))
                .on(ATTACK_ROLLED.by(ALLIES).when(flanked), GAIN);
    }

    private static CombatFeature enablingBattlecry() {
        CombatEffect urge = give(
                        ACTOR,
                        forOneAttack("Urged On", ADVANTAGE.on())
                                .wordedAs("the attack that you are making has Advantage"),
                        ONE_ATTACK.or(ofCondition(When.actionIsUnderWay("rolled"))))
                .wordedAs("that attack has Advantage");
        return feature("Enabling Battlecry")
                .with(spending(
                        2,
                        POWER_DECLARED.by(ALLIES).when(ROLLED),
                        valued(provided(not(ACTOR.flanks(SUBJECT)), 15), urge)));
    }

    private static CombatFeature incisive() {
        CombatFeature advised = forOneAttack("Incisive Advice", EXTRA_DAMAGE.by(Amount.DAMAGE_LINE))
                .wordedAs("your next attack deals its damage line once more on a hit");
        return feature("Incisive")
                .with(asAllyStarts(
                        ALLY_OPENS.when(not(ACTOR.hasFrom(advised, YOU)).wordedAs("")),
                        valued(
                                provided(not(ACTOR.isDown()), 18),
                                give(
                                                ACTOR,
                                                advised,
                                                cueEnds(ofYourAttack(POWER_RESOLVED)
                                                        .when(COUNTS_AS_ATTACK)))
                                        .wordedAs("that ally's next attack deals its damage line once more on a hit"))))
                // By its die, so that a free Assess from the game master counts too.
                .on(DIE_ROLLED.by(YOU).when(tagIs(CommonPowers.ASSESS.id())), GAIN)
                .changing(offeringAction(CommonPowers.ASSESS.id(), ActionKind.MOVE));
    }

    /** The common power, but one that the policy has a reason to use. */
    private static CombatPower assess() {
        CombatPower common = CommonPowers.ASSESS;
        return CombatPower.of(
                common.name(), common.action(), valued(provided(IN_HAND.isAtMost(3), 8), common.effect()));
    }

    private static CombatFeature incisiveBattlecry() {
        When matters = When.SAVE.or(tagIs("comeback"));
        return feature("Incisive Battlecry")
                .with(spending(1, WOULD_ROLL.by(ALLIES), valued(provided(matters, 8), tagMoment("coached"))))
                .radiating(
                        ALLIES,
                        feature("Coached", ROLL_ADVANTAGE.when(tagIs("coached")))
                                .wordedAs(
                                        "you have Advantage on a roll other than an attack if the giver spends a Support Token"
                                                + " on it"))
                .wordedAs("before an ally makes a roll that is not an attack, you may spend {change-counter}"
                        + " Support Token to give that roll Advantage, unless you are Incapacitated");
    }
}
