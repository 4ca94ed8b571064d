package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ChooserEffects.chooseNumber;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseUpTo;
import static org.tabletoprules.strike.combat.CombatStats.ADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.DAMAGE_LINE;
import static org.tabletoprules.strike.combat.CombatStats.EXTRA_DAMAGE;
import static org.tabletoprules.strike.combat.CombatStats.INCAPACITATED;
import static org.tabletoprules.strike.combat.CombatStats.ONE_ACTION;
import static org.tabletoprules.strike.combat.CombatStats.ROLL_ADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.UNFLANKABLE;
import static org.tabletoprules.strike.combat.CounterEffects.EXCUSED_STRIKES;
import static org.tabletoprules.strike.combat.CounterEffects.EXCUSED_TEAM_STRIKES;
import static org.tabletoprules.strike.combat.CounterEffects.STRIKES;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.Cues.ATTACK_REROLLED;
import static org.tabletoprules.strike.combat.Cues.ATTACK_ROLLED;
import static org.tabletoprules.strike.combat.Cues.COUNTED;
import static org.tabletoprules.strike.combat.Cues.DIE_ROLLED;
import static org.tabletoprules.strike.combat.Cues.FIGHT_ENDS;
import static org.tabletoprules.strike.combat.Cues.FIGHT_STARTS;
import static org.tabletoprules.strike.combat.Cues.HIT;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.Cues.POWER_RESOLVED;
import static org.tabletoprules.strike.combat.Cues.SAVE_FAILED;
import static org.tabletoprules.strike.combat.Cues.TURN_OPENS;
import static org.tabletoprules.strike.combat.Cues.TURN_STARTS;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.HealthEffects.buffer;
import static org.tabletoprules.strike.combat.Lasting.thisTurn;
import static org.tabletoprules.strike.combat.RewriteEffects.reroll;
import static org.tabletoprules.strike.combat.RewriteEffects.tagMoment;
import static org.tabletoprules.strike.combat.TravelEffects.gainMovement;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.SUBJECT;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.Who.YOU_AND_ALLIES;
import static org.tabletoprules.strike.combat.WorthHints.provided;
import static org.tabletoprules.strike.combat.WorthHints.valued;
import static org.tabletoprules.strike.combat.heroes.Parts.ONE_ATTACK;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;

import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.PowerChanges;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.words.LeaderWords.FlanksWithYou;

/** How the Warlord gains and spends Support Tokens. */
final class SupportTokens {
    private static final String TOKENS = "support-tokens";
    private static final String SUPPORT = "support";
    private static final String EFFECT_TAKEN = "effect-taken";
    private static final Amount HELD = Amount.counterOf(YOU, TOKENS);
    private static final CombatEffect GAIN = count(YOU, TOKENS, 1);
    private static final CombatCue ALLY_STARTS = TURN_STARTS.by(ALLIES);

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
                .withAfter(valued(5, CombatEffect.NOTHING).wordedAs(""))
                .tagged(SUPPORT);
    }

    static CombatFeature rules(int level) {
        When isSupport = When.tagIs(SUPPORT);
        CombatCue done = POWER_RESOLVED.by(YOU);
        CombatFeature owed = CombatFeature.named("Token chosen")
                .on(done, endThis().then(GAIN.onlyIf(When.faceIn(3, 3))))
                .wordedAs("if this attack is a Glancing Hit, you gain a Support Token in place of its Effect");
        CombatFeature rules = CombatFeature.named("Support Tokens")
                .with(DAMAGE_LINE.by(-99).when(isSupport))
                .on(done.when(When.faceIn(1, 2)), GAIN)
                .on(done.when(isSupport.and(When.faceIn(4, 5))), GAIN)
                .on(done.when(isSupport.and(When.faceIn(6, 6))), count(YOU, TOKENS, 2))
                .on(HIT.by(YOU).when(isSupport.and(When.tagIs(EFFECT_TAKEN).negated())), give(YOU, owed, thisTurn()))
                .with(CombatTrigger.of(
                                FIGHT_ENDS,
                                level < 9 ? excuseAllies() : excuseTeam().then(excuseAllies()))
                        .evenWhenTakenOut());
        int atStart = level < 9 ? 1 : 3;
        return (level < 5 ? rules : rules.on(FIGHT_STARTS, count(YOU, TOKENS, atStart)))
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
                HELD,
                ALLIES.evenIfTakenOut().where(strikes.isAtLeast(1)),
                valued(provided(helps, strikes), count(YOU, TOKENS, -1).then(count(TARGET, EXCUSED_STRIKES, 1))));
    }

    private static CombatEffect excuseTeam() {
        CombatEffect spend =
                count(YOU, TOKENS, Amount.NUMBER.times(-1)).then(count(YOU, EXCUSED_TEAM_STRIKES, Amount.NUMBER));
        return chooseNumber("Support Tokens for Team Strikes", HELD.cappedAt(2), valued(Amount.NUMBER, spend))
                .onlyIf(YOU_AND_ALLIES
                        .evenIfTakenOut()
                        .where(Amount.counterOf(TARGET, STRIKES).isAtLeast(1))
                        .exists());
    }

    static PerkPick classFeatures(int level) {
        return PerkPick.of(
                1,
                "Class Feature",
                1,
                withBattlecry(level, rousing(), rousingBattlecry()),
                withBattlecry(level, enabling(), enablingBattlecry()),
                withBattlecry(level, incisive(), incisiveBattlecry()).with(assess()));
    }

    private static Perk withBattlecry(int level, CombatFeature feature, CombatFeature battlecry) {
        return level < 5 ? Perk.of(feature) : Perk.of(feature).with(battlecry);
    }

    private static CombatTrigger spending(int tokens, CombatCue cue, CombatEffect effect) {
        return CombatTrigger.of(
                        cue.when(HELD.isAtLeast(tokens)
                                .and(YOU.is(INCAPACITATED).negated())
                                .wordedAs("")),
                        count(YOU, TOKENS, -tokens)
                                .wordedAs("spend " + Wording.counted(tokens, "Support Token"))
                                .then(effect))
                .optional();
    }

    /** One token a turn, however many companions share that turn. */
    private static CombatTrigger asAllyStarts(CombatCue cue, CombatEffect effect) {
        return spending(1, cue, effect).withLimit(CombatTrigger.Limit.ONCE_A_TURN);
    }

    private static CombatFeature rousing() {
        return CombatFeature.named("Rousing")
                .with(asAllyStarts(TURN_OPENS.by(ALLIES), buffer(ACTOR, 2)))
                .on(
                        COUNTED.on(ALLIES.within(5))
                                .when(When.tagIs(STRIKES)
                                        .and(Amount.EVENT_AMOUNT.isAtLeast(1).wordedAs(""))),
                        count(YOU, TOKENS, Amount.EVENT_AMOUNT)
                                .wordedAs("you gain a Support Token for each one gained"))
                .on(SAVE_FAILED.by(ALLIES.within(5)), GAIN)
                .wordedAs("once a turn, as an ally starts its turn, if you are not Incapacitated, you may spend a"
                        + " Support Token to give it"
                        + " {give-buffer} Buffer Points. you gain a Support Token for each Strike that an ally within"
                        + " {nearby} squares of you takes, and for each Saving Throw that such an ally fails");
    }

    private static CombatFeature rousingBattlecry() {
        When one = When.faceIn(1, 1);
        return CombatFeature.named("Rousing Battlecry")
                .with(
                        spending(1, ATTACK_ROLLED.by(ALLIES).when(one), reroll()),
                        spending(1, ATTACK_REROLLED.by(ALLIES).when(one), reroll()),
                        spending(1, DIE_ROLLED.by(ALLIES).when(one), reroll()))
                .wordedAs(
                        "when an ally rolls a {rolled} on any die, you may spend {change-counter} Support Token to have it rerolled, unless you are Incapacitated");
    }

    private static CombatFeature enabling() {
        When needsLegs = ENEMIES.within(1, ACTOR)
                .exists()
                .negated()
                .and(ACTOR.isDown().negated())
                .and(ACTOR.is(ONE_ACTION)
                        .or(ENEMIES.within(Amount.speedOf(ACTOR), ACTOR)
                                .exists()
                                .negated())
                        .or(HELD.isAtLeast(3)));
        When flanked = When.MELEE
                .and(new FlanksWithYou(ACTOR, SUBJECT).toWhen())
                .and(SUBJECT.is(UNFLANKABLE).negated())
                .wordedAs("it is flanking with you in melee");
        return CombatFeature.named("Enabling")
                .with(asAllyStarts(ALLY_STARTS, valued(provided(needsLegs, 10), gainMovement(ACTOR, Amount.of(3)))))
                .on(ATTACK_ROLLED.by(ALLIES).when(flanked), GAIN);
    }

    private static CombatFeature enablingBattlecry() {
        CombatEffect urge = give(
                        ACTOR,
                        CombatFeature.named("Urged On")
                                .with(ADVANTAGE.on())
                                .wordedAs("the attack that you are making has Advantage"),
                        ONE_ATTACK.or(thisTurn()))
                .wordedAs("that attack has Advantage");
        return CombatFeature.named("Enabling Battlecry")
                .with(spending(
                        2,
                        POWER_DECLARED.by(ALLIES).when(When.tagIs("rolled")),
                        valued(provided(ACTOR.flanks(SUBJECT).negated(), 15), urge)));
    }

    private static CombatFeature incisive() {
        CombatFeature advised = CombatFeature.named("Incisive Advice")
                .with(EXTRA_DAMAGE.by(Amount.DAMAGE_LINE))
                .wordedAs("your next attack deals its damage line once more on a hit");
        return CombatFeature.named("Incisive")
                .with(asAllyStarts(
                        ALLY_STARTS.when(ACTOR.hasFrom(advised, YOU).negated().wordedAs("")),
                        valued(
                                provided(ACTOR.isDown().negated(), 18),
                                give(ACTOR, advised, ONE_ATTACK)
                                        .wordedAs("that ally's next attack deals its damage line once more on a hit"))))
                .on(POWER_RESOLVED.by(YOU).when(When.tagIs(CommonPowers.ASSESS.id())), GAIN)
                .changing(PowerChanges.offeringAction(CommonPowers.ASSESS.id(), ActionKind.MOVE));
    }

    /** The common power, but one that the policy has a reason to use. */
    private static CombatPower assess() {
        CombatPower common = CommonPowers.ASSESS;
        return CombatPower.of(common.name(), common.action(), valued(provided(HELD.isAtMost(3), 8), common.effect()));
    }

    private static CombatFeature incisiveBattlecry() {
        When matters = When.SAVE.or(When.tagIs("comeback"));
        return CombatFeature.named("Incisive Battlecry")
                .with(spending(1, Cues.WOULD_ROLL.by(ALLIES), valued(provided(matters, 8), tagMoment("coached"))))
                .radiating(
                        ALLIES,
                        CombatFeature.named("Coached")
                                .with(ROLL_ADVANTAGE.when(When.tagIs("coached")))
                                .wordedAs(
                                        "you have Advantage on a roll other than an attack if the giver spends a Support Token"
                                                + " on it"))
                .wordedAs("before an ally makes a roll that is not an attack, you may spend {change-counter}"
                        + " Support Token to give that roll Advantage, unless you are Incapacitated");
    }
}
