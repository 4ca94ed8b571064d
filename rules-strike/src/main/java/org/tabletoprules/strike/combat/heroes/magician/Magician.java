package org.tabletoprules.strike.combat.heroes.magician;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.heroes.words.MagicianWords.powerIsDrawn;

import java.util.List;
import java.util.function.Function;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.DrawPowers;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.RandomOfSix;

/** The Magician and its three magical sources. A source opens its own picks of {@link Spells} and {@link MajorSpells}. */
public final class Magician {
    private static final String STAR = "Star";
    private static final String CHAOS = "Chaos";
    private static final String BLOOD = "Blood";
    private static final String RESERVE = "reserve-spell";
    private static final String CHAOS_SPELL = "chaos-spell";
    private static final String SPELLS_CAST = "spells-cast";
    private static final String BLOOD_SPILLED = "blood-spilled";
    private static final String CURSE = "Blood Curse";
    private static final int FIGHTS_TO_REST = 3;
    private static final CombatFeature RALLIED =
            feature("Reserve Spell at hand").wordedAs("you can cast your Reserve Spell in this fight");
    private static final CombatFeature BLED =
            feature("Blood drawn").wordedAs("you can cast your Encounter Spells in this fight");

    private Magician() {}

    public static List<PerkPick> at(int level) {
        CombatEffect rally = inOrder(heal(YOU, 4), give(YOU, RALLIED, encounter()), recharge(YOU, RESERVE))
                .wordedAs("you regain {heal} HP, and can cast your Reserve Spell");
        Perk basics = Perk.named("Magician's Basics")
                .with(
                        CommonPowers.RANGED_BASIC_ATTACK
                                .withTargeting(ranged(10))
                                .withDamage(atWillDamage(level)),
                        CommonPowers.RALLY.withEffect(rally));
        int known = level < 3 ? 3 : 6;
        int majors = level < 7 ? 1 : level < 9 ? 2 : 3;
        When hasBled = YOU.has(BLED).or(IS_A_THIEF).wordedAs("you have taken damage in this fight");
        When hasBledEnough = hasBled.and(your(BLOOD_SPILLED)
                .plus(Amount.ROUND)
                .isAtLeast(5)
                .or(IS_A_THIEF)
                .wordedAs("the round number plus the HP that you have spent on Potency is at least {at-least}"));
        List<CombatPower> spells = Spells.ENCOUNTER;
        return List.of(
                PerkPick.given(1, basics),
                PerkPick.of(1, "Magical Source", 1, Perk.named(STAR), chaos(level), blood(level)),
                PerkPick.of(1, "At-Will Spells", 2, Spells.atWill(level)),
                pick(1, STAR, "Encounter Spells", level < 7 ? known : 7, spells, spell -> starSpell(level, spell)),
                pick(5, STAR, "Major Spells", majors, MajorSpells.ALL, spell -> starSpell(level, spell)),
                pick(1, CHAOS, "Encounter Spells", known, spells, Magician::chaosSpell),
                pick(5, CHAOS, "Major Spells", majors, MajorSpells.ALL, Magician::chaosSpell),
                pick(
                        1,
                        BLOOD,
                        "Encounter Spells",
                        level < 3 ? 1 : 2,
                        spells,
                        spell -> Perk.of(spell.requiring(hasBled))),
                pick(5, BLOOD, "Curse", 1, MajorSpells.ALL, Magician::curse),
                pick(7, BLOOD, "Major Spell", 1, MajorSpells.ALL, spell -> Perk.of(spell.requiring(hasBledEnough))),
                pick(1, STAR, "Reserve Spell", 1, level < 9 ? spells : MajorSpells.ALL, Magician::reserve),
                pick(1, CHAOS, "Reserve Spell", 1, spells, Magician::reserve),
                pick(1, BLOOD, "Reserve Spell", 1, spells, Magician::reserve));
    }

    private static PerkPick pick(
            int level,
            String source,
            String label,
            int count,
            List<CombatPower> spells,
            Function<CombatPower, Perk> learn) {
        return PerkPick.of(
                level,
                source + " " + label,
                count,
                spells.stream().map(spell -> learn.apply(spell).needing(source)).collect(toImmutableList()));
    }

    private static CombatPower renamed(String prefix, CombatPower spell) {
        return spell.withName(prefix + ": " + spell.name()).withId(Catalogue.idFor(prefix) + "-" + spell.id());
    }

    private static Perk reserve(CombatPower spell) {
        return Perk.of(renamed("Reserve", spell)
                .tagged(RESERVE)
                .requiring(YOU.has(RALLIED).or(IS_A_THIEF).wordedAs("you have Rallied in this fight")));
    }

    /** Its counter is a supply, so it follows the hero from fight to fight, and drops by 1 as each starts. */
    private static Perk starSpell(int level, CombatPower spell) {
        String counter = "resting-" + spell.id();
        Amount resting = your(counter);
        CombatPower limited = spell.requiring(resting.isAtMost(0)
                        .or(resting.isAtLeast(FIGHTS_TO_REST))
                        .wordedAs("you did not cast it in your last " + (FIGHTS_TO_REST - 1) + " fights"))
                .requiring(your(SPELLS_CAST)
                        .isAtMost(level < 7 ? 1 : 2)
                        .or(IS_A_THIEF)
                        .wordedAs("have cast no more than {at-least} of your Encounter and Major Spells in this one"));
        CombatEffect cast = valued(
                        0,
                        count(YOU, counter, Amount.of(FIGHTS_TO_REST).minus(resting))
                                .then(count(YOU, SPELLS_CAST, 1)))
                .wordedAs("");
        CombatCue kept =
                POWER_RESOLVED.by(YOU).when(tagIs(spell.id()).and(IS_A_MISS).and(YOU.has("Reliable")));
        // A spell counts once declared, even if it is then lost. A Reaction is never declared.
        return Perk.of(spell.cue().isPresent() ? limited.withBefore(cast) : limited)
                .withSupply(counter, 0)
                .with(eachFight("Stars of " + spell.name(), count(YOU, counter, -1))
                        .on(POWER_DECLARED.by(YOU).when(tagIs(spell.id())), cast)
                        .on(kept, count(YOU, counter, -FIGHTS_TO_REST).then(count(YOU, SPELLS_CAST, -1)))
                        .wordedAs(
                                "this counts the fights until the stars are right again. once you cast " + spell.name()
                                        + ", you cannot cast it in your next " + (FIGHTS_TO_REST - 1) + " fights"));
    }

    private static Perk chaosSpell(CombatPower spell) {
        return Perk.of(spell.tagged(CHAOS_SPELL)
                .requiring(powerIsDrawn(spell.id())
                        .or(IS_A_THIEF)
                        .wordedAs("the Flows of Chaos gave it to you in this fight")));
    }

    private static Perk chaos(int level) {
        CombatEffect line = new RandomOfSix((level < 9 ? Spells.ENCOUNTER : MajorSpells.ALL)
                        .stream()
                                .filter(CombatPower::isRolled)
                                .map(spell ->
                                        option(spell.name(), not(YOU.knowsPower(spell.id())), Spells.effectLine(spell)))
                                .collect(toImmutableList()))
                .toEffect();
        CombatEffect borrowed = ifElse(TARGET.is(CombatStats.SAVES_AGAINST_EFFECTS), saveOr(TARGET, line), line)
                .wordedAs("the target also suffers the Effect of a random " + (level < 9 ? "Encounter" : "Major")
                        + " Spell that you do not know" + (level < 3 ? ", out of six that you choose" : ""));
        CombatCue six = HIT.by(YOU).when(faceIn(6, 6).or(tagIs("two-dice-ten")).wordedAs("you rolled a 6"));
        CombatEffect lineLess = changeAmount(Amount.DAMAGE_LINE.times(-1));
        CombatEffect instead = inOrder(
                        lineLess,
                        lineLess.onlyIf(TARGET.is(CombatStats.TAKES_DOUBLE)),
                        changeAmount(Amount.of(-3)).onlyIf(tagIs("amalgam")))
                .onlyIf(faceIn(6, 6))
                .then(borrowed)
                .wordedAs(() -> "you give up the extra damage of the Critical Hit, and " + borrowed.text());
        CombatEffect draw = new DrawPowers(CHAOS_SPELL, level < 3 ? 1 : level < 7 ? 2 : 3).toEffect();
        return Perk.named(CHAOS)
                .with(
                        eachFight("Flows of Chaos", draw)
                                .wordedAs(
                                        "when the fight starts, roll to draw {draw-powers} of your Encounter and Major Spells, choosing on a repeat."
                                                + " you can cast only what you draw"),
                        feature("Chaos Surge")
                                .with(level < 5 ? ifWanted(six, instead) : CombatTrigger.of(six, borrowed)));
    }

    /** Once only, since the sections of a town assault are one fight. */
    private static CombatFeature eachFight(String name, CombatEffect effect) {
        return feature(name)
                .with(CombatTrigger.of(FIGHT_STARTS, effect).withLimit(CombatTrigger.Limit.ONCE_A_FIGHT))
                .on(ARRIVES.by(YOU), effect);
    }

    private static Perk blood(int level) {
        int extra = byClassTier(level, 2, 4, 6);
        CombatFeature potent = feature("Potent")
                .on(HIT.by(YOU).when(ROLLED), onOneTarget(extra))
                // The Spray counts as a hit, and a Blaster's splash from it does not.
                .on(HIT.by(YOU).when(not(ROLLED.or(When.AREA))), onOneTarget(extra / 2))
                .on(WOULD_DAMAGE.by(YOU).when(When.ATTACK.and(When.AREA).and(not(ROLLED))), onOneTarget(extra / 2))
                .wordedAs("this attack deals {change-amount} more damage to one target, or " + (extra / 2)
                        + " more if it has no roll");
        CombatEffect bleed = inOrder(
                loseHitPoints(YOU, Amount.of(2).plus(Amount.statOf(YOU, CombatStats.VULNERABLE))),
                count(YOU, BLOOD_SPILLED, 2),
                give(
                        YOU,
                        potent,
                        ofCondition(When.actionIsUnderWay("attack"))
                                .or(cueEnds(POWER_RESOLVED.by(YOU).when(When.ATTACK)))));
        When staysUnbloodied = Amount.hitPointsOf(YOU).isAtLeast(8);
        When pays = level < 5 ? staysUnbloodied.and(not(YOU.has(BLED))) : staysUnbloodied;
        CombatCue attacking = POWER_DECLARED
                .by(YOU)
                .when(When.ATTACK.and(ROLLED.or(tagIs(Spells.TAG))).and(not(YOU.isTakenOut())));
        return Perk.named(BLOOD)
                .with(
                        feature("Power of Blood")
                                .on(DAMAGED.on(YOU).when(not(YOU.has(BLED))), give(YOU, BLED, encounter()))
                                .wordedAs(
                                        "you can cast your Encounter Spells only once you have taken damage in the fight"),
                        feature("Potency")
                                .with(ifWanted(attacking, advisedIf(pays, bleed)))
                                .wordedAs(
                                        "as you attack, you may take {change-counter} damage, which nothing reduces, to deal "
                                                + extra
                                                + " more damage to one target that you hit, or " + (extra / 2)
                                                + " more with a spell that has no roll"));
    }

    /** In an area, each victim is offered in turn until one is taken. */
    private static CombatEffect onOneTarget(int extra) {
        CombatEffect add = endThis().then(changeAmount(Amount.of(extra)));
        return ifElse(When.AREA, may("Add Potency", add), add);
    }

    /** It takes no action, so it needs the tag for what changes attacks, such as a Blaster's bursts. */
    private static Perk curse(CombatPower spell) {
        CombatPower curse = renamed("Blood Curse", spell)
                .withAction(ActionKind.NO_ACTION)
                .tagged("attack")
                .triggeredBy(CombatCue.of(Catalogue.idFor(CURSE), "{} are/is Taken Out")
                        .by(YOU));
        CombatTrigger dying = asYouFall(shedStatuses(YOU)
                .then(announce(CURSE))
                .wordedAs("you lose every harmful status and set off your Blood Curse, casting that spell at once"));
        return Perk.of(curse).with(feature("Blood Curse").with(dying));
    }
}
