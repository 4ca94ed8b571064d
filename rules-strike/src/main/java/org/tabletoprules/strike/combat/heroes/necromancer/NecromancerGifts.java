package org.tabletoprules.strike.combat.heroes.necromancer;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.may;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.NecromancerWords;
import org.tabletoprules.strike.combat.text.Grammar;

/** The Mark of Death, the three Gifts that it pays out, and the undead. */
final class NecromancerGifts {
    static final String GREATER_MARK = "Greater Mark of Death";

    private static final String VITALITY = "vitality";
    private static final CombatFeature MARK = feature("Mark of Death")
            .withStacking(CombatFeature.Stacking.BY_GIVER)
            .wordedAs("if you are Taken Out, the Necromancer who marked you gets the benefit of their Gift");
    private static final CombatCue MARKED_ONE_FALLS =
            TAKEN_OUT.when(SUBJECT.hasFrom(MARK, YOU).wordedAs("it bears your Mark of Death"));

    static final Combatant SPECTER = minion(
                    "Specter", 1, CombatPower.attack("Fright", melee(), 2).withEffect(push(TARGET, 2)))
            .with(Statuses.PHASING, feature("Fleeting").on(TURN_ENDS.by(YOU), takeOut(YOU)));

    private NecromancerGifts() {}

    static PerkPick at(int level) {
        When isFresh = When.ATTACK.and(not(TARGET.is(CombatRank.STOOGE))).and(not(TARGET.hasFrom(MARK, YOU)));
        CombatFeature marking = feature("Marks for death")
                .on(
                        ABOUT_TO_DAMAGE
                                .by(YOU)
                                .on(ENEMIES)
                                .when(isFresh.and(IS_A_HIT).and(Amount.DAMAGE_AFTER_DEFENSES.isAtLeast(1))),
                        changeAmount(Amount.of(-1)).then(give(TARGET, MARK, encounter())))
                .wordedAs("when an attack of yours hits and damages an enemy that is not a Stooge and lacks your"
                        + " Mark of Death, it deals {change-amount} less damage and leaves that Mark for the"
                        + " encounter");
        return PerkPick.of(
                1,
                "Gift",
                1,
                Perk.of(undeath(level)).with(marking),
                Perk.of(terror(level)).with(marking),
                Perk.of(vampirism(level)).with(marking));
    }

    /** Makes those Taken Out stand up as yours when their count next comes. */
    static CombatEffect riseAs(Who who, Combatant form) {
        return stirring(who, doneBy(GIVER, raise(TARGET, form)))
                .wordedAs(() -> who.text() + " rises on its next count as " + Grammar.article(form.name()) + " ("
                        + form.hitPoints() + " HP) on your side, with the size and movement that it had");
    }

    private static CombatEffect stirring(Who who, CombatEffect rise) {
        CombatFeature stirring = feature("Stirring").with(whileOut(rise));
        return give(who, stirring.withStacking(CombatFeature.Stacking.NEVER), encounter());
    }

    private static CombatFeature undeath(int level) {
        Combatant form = level < 5
                ? SPECTER
                : level < 9
                        ? zombie("Crude Zombie", 1, Statuses.GRABBED, 0)
                        : zombie("Advanced Zombie", 4, Statuses.RESTRAINED, 3);
        return feature("Gift of Undeath")
                .on(
                        MARKED_ONE_FALLS.when(not(SUBJECT.has(GREATER_MARK)).wordedAs("not the Greater Mark")),
                        riseAs(SUBJECT, form));
    }

    private static Combatant zombie(String name, int hitPoints, CombatFeature hold, int buffer) {
        CombatFeature infection = feature("Devoured")
                .with(whileOut(doneBy(GIVER, raiseLikeYou(TARGET)).onlyIf(not(YOU.has(GREATER_MARK)))))
                .wordedAs("if you are Taken Out, you rise on your next count as one like the giver");
        CombatEffect devour = give(TARGET, infection, encounter())
                .wordedAs("if the target is Taken Out in this fight, it rises on its next count as one like you")
                .then(damage(TARGET, 3))
                .then(buffer == 0 ? NOTHING : buffer(YOU, buffer));
        return minion(
                name,
                hitPoints,
                CombatPower.attack("Grab", melee(), 2)
                        .withEffect(give(
                                TARGET,
                                hold.withStacking(CombatFeature.Stacking.BY_GIVER),
                                escapeEnds().or(maintained()))),
                CombatPower.of("Devour", ActionKind.ATTACK, melee().where(TARGET.has(hold)), devour));
    }

    private static Combatant minion(String name, int hitPoints, CombatPower... powers) {
        return Combatant.of(name, CombatRank.STANDARD, hitPoints)
                .with(powers)
                .with(UNDEAD)
                .withEachPower(power -> power.withFigures(FigureSource.INFERRED));
    }

    private static CombatFeature terror(int level) {
        CombatFeature fear = byClassTier(level, Statuses.DISTRACTED, Statuses.DAZED, Statuses.PANICKED);
        Who shaken = ENEMIES.within(3, SUBJECT)
                .and(OTHERS.where(TARGET.hasFrom(MARK, YOU)))
                .wordedAs("each enemy that is within {nearby} squares of it or bears your Mark");
        return feature("Gift of Terror")
                .on(
                        MARKED_ONE_FALLS,
                        forEach(
                                shaken,
                                damage(TARGET, byClassTier(level, 1, 2, 3)).then(saveOr(TARGET, briefly(fear)))));
    }

    /** Regenerating is a trigger here, so that it can tell when some of it is wasted. */
    private static CombatFeature vampirism(int level) {
        Amount feasts = your("feasts");
        When isWasted = feasts.isAtLeast(
                Amount.maxHitPointsOf(YOU).minus(Amount.hitPointsOf(YOU)).plus(1));
        CombatFeature saved = feature("Vital").wordedAs("your Saving Throws give you no more Vitality this turn");
        CombatEffect token =
                give(YOU, saved, thisTurn()).then(count(YOU, VITALITY, 1)).onlyIf(not(YOU.has(saved)));
        CombatEffect shakeOff = ifElse(
                NecromancerWords.HAS_SAVE_ENDS_STATUS, may("Make a Saving Throw", extraSave(YOU)), saveTo(token));
        CombatFeature owed = feature("Vampiric save")
                .withStacking(CombatFeature.Stacking.ALWAYS)
                .on(TURN_OPENS.by(YOU), level < 9 ? endThis().then(shakeOff) : shakeOff)
                .wordedAs("as your turn starts, you get an extra Saving Throw. with nothing to shake off, a"
                        + " success gives you {change-counter} Vitality, once a turn");
        CombatFeature vitality = vitality();
        return feature("Gift of Vampirism")
                .including(vitality)
                .on(MARKED_ONE_FALLS, count(YOU, "feasts", 1).then(level < 5 ? NOTHING : give(YOU, owed, encounter())))
                .on(
                        TURN_OPENS.by(YOU).when(feasts.isAtLeast(1)),
                        count(YOU, VITALITY, 1).onlyIf(isWasted).then(heal(YOU, feasts)))
                .wordedAs("for each creature that is Taken Out bearing your Mark of Death, you regain 1 HP as each"
                        + " of your turns in this fight starts"
                        + byClassTier(
                                level,
                                "",
                                ", and get an extra Saving Throw as your next turn starts",
                                ", and get an extra Saving Throw then too")
                        + ". in a turn when any of that healing is wasted"
                        + (level < 5 ? "" : ", or you pass such a save with nothing to shake off")
                        + ", you gain 1 Vitality. " + vitality.rules());
    }

    /** A move with a set course, such as a run in panic, keeps to it. */
    private static CombatEffect onward(Amount squares, CombatEffect freely) {
        CombatEffect bound = new NecromancerWords.KeepToCourse(squares).toEffect();
        return ifElse(When.possible(bound), bound, freely);
    }

    private static CombatFeature vitality() {
        When hasTokens = your(VITALITY).isAtLeast(1);
        When isCharge = When.tagIs("charge");
        When canGoOn = When.WILLING.and(not(isCharge.or(When.tagIs(HALTED.moment()))));
        // What lengthens every shift has counted already, in the first part of this one.
        Amount rest = Amount.NUMBER.minus(Amount.statOf(YOU, CombatStats.SHIFT_LENGTH));
        Amount twice = Amount.NUMBER.times(2);
        CombatEffect farther = ifElse(
                When.SHIFTING,
                onward(rest, travel(Gait.SHIFT, YOU, rest, anywhere())),
                onward(twice, gainMovement(YOU, twice)));
        CombatFeature swift = feature(
                        "Vital Speed", CombatStats.SHIFT_LENGTH.by(Amount.NUMBER), CommonPowers.CHARGE_SPEED.by(twice))
                .withStacking(CombatFeature.Stacking.ALWAYS)
                .wordedAs("your next shift or Charge is longer for the Vitality that you spent");
        CombatEffect hasten = spendAny(
                        YOU,
                        VITALITY,
                        give(YOU, swift, thisTurn().or(cueEnds(MOVED.by(YOU).when(When.SHIFTING.or(isCharge))))))
                .wordedAs("spend any Vitality. your next shift or Charge this turn goes 1 square farther for each"
                        + " if it is a shift, and 2 if it is a Charge");
        return feature("Spends Vitality")
                .granting(CombatPower.of("Vital Speed", ActionKind.FREE, hasten).tagged(CommonPowers.SITUATIONAL))
                .on(HIT.by(YOU).when(hasTokens), spendAny(YOU, VITALITY, damage(TARGET, Amount.NUMBER)))
                .on(MOVED.by(YOU).when(hasTokens.and(canGoOn)), spendAny(YOU, VITALITY, farther))
                .wordedAs(
                        "spend Vitality on a hit for +1 damage each, or after a willing move for 2 more squares"
                                + " each (1 if shifting). to lengthen a Charge, or a shift from its start, use Vital Speed first");
    }
}
