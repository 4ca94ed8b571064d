package org.tabletoprules.strike.combat.heroes.martialartist;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.policy.WorthOfEffect.worthOf;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.SaveOnBareDie;
import org.tabletoprules.strike.combat.text.Grammar;

/** The Martial Artist. Its stances are in {@link MartialStyles}. */
public final class MartialArtist {
    private static final String STANCE = "stance";
    private static final String SECONDARY = "secondary-stance";

    private MartialArtist() {}

    public static List<PerkPick> at(int level) {
        int damage = atWillDamage(level);
        CombatEffect takeStance = takeStance(level)
                .wordedAs(() ->
                        "take one of the stances that you know" + (level < 5 ? "" : ", in its Greater form") + ": "
                                + Grammar.either(Lists.transform(MartialStyles.ALL, MartialStyle::name))
                                + (level < 9 ? "" : ". you may hold a second one too, in its basic form"));
        Perk basics = Perk.named("Martial Arts")
                .with(basicAttacks(damage))
                .with(
                        unrolled("Change Stance", ActionKind.FREE, self(), takeStance)
                                .oncePerTurn(),
                        focusedAttack())
                .with(feature("Opening Stance").on(FIGHT_STARTS, takeStance).on(ARRIVES.by(YOU), takeStance));
        Perk decapitation = Perk.of(decapitation());
        Perk falseDeath = theFalseDeath();
        return List.of(
                PerkPick.given(1, basics),
                PerkPick.of(
                        1,
                        "Stances",
                        3,
                        MartialStyles.ALL.stream()
                                .map(style -> Perk.named(style.name()).with(style.learned()))
                                .toArray(Perk[]::new)),
                encounterPower(3, moreFocus("Second Focused Attack"), decapitation, falseDeath),
                encounterPower(
                        7, Perk.of(martialFrenzy()), moreFocus("Extra Focused Attack"), decapitation, falseDeath));
    }

    private static CombatEffect takeStance(int level) {
        int tier = level < 5 ? 0 : 1;
        Amount present = MartialStyles.ALL.stream()
                .map(style -> provided(YOU.has(style.stance(tier, NOTHING)), promise(style, tier)))
                .reduce(Amount::plus)
                .orElseThrow();
        // From level 9 the present stance stays on offer, so that the secondary one can change alone.
        CombatEffect primary = oneOf(MartialStyles.ALL.stream()
                .map(style -> option(
                        style.name(),
                        level < 9 ? isNew(style) : YOU.has(style.learned()),
                        valued(promise(style, tier).minus(present), take(style, tier, level, STANCE))))
                .toArray(ChooserEffects.Alternative[]::new));
        if (level < 9) {
            return primary;
        }
        CombatEffect secondary = oneOf(Stream.concat(
                        MartialStyles.ALL.stream()
                                .map(style -> option(
                                        style.name(),
                                        isNew(style),
                                        valued(promise(style, 0), take(style, 0, level, SECONDARY)))),
                        Stream.of(option("None", NOTHING)))
                .toArray(ChooserEffects.Alternative[]::new));
        return valued(worthOf(primary), inOrder(end(YOU, SECONDARY), primary, secondary));
    }

    private static When isNew(MartialStyle style) {
        return YOU.has(style.learned()).and(not(YOU.has(style.name())));
    }

    private static CombatEffect take(MartialStyle style, int tier, int level, String slot) {
        CombatEffect effect = level < 9 ? style.effect(tier) : inEitherOrder(style, tier);
        return give(YOU, style.stance(tier, effect).inSlot(slot), encounter());
    }

    /** Where the order of two stances' Effects matters, the main stance asks for it and applies both. */
    private static CombatEffect inEitherOrder(MartialStyle style, int tier) {
        CombatEffect own = style.effect(tier);
        CombatEffect effect = own;
        for (MartialStyle other : MartialStyles.ALL) {
            if (MartialStyles.orderMatters(style, other)) {
                CombatEffect both = oneOf(
                        option(style.name() + " first", own.then(other.effect(0))),
                        option(other.name() + " first", other.effect(0).then(own)));
                effect = ifElse(YOU.has(other.name()), tier == 0 ? NOTHING : both, effect);
            }
        }
        return effect.wordedAs(own::text);
    }

    /** To the policy, a stance is worth what its Effect would do to the best enemy in reach. */
    private static Amount promise(MartialStyle style, int tier) {
        return worthOf(chooseOne(ENEMIES_IN_REACH, style.effects().get(tier))).plus(5);
    }

    private static CombatPower focusedAttack() {
        CombatFeature blow = feature("Focused Attack", DAMAGE_LINE.on(), MartialStyle.EFFECT_TIER.on())
                .withStacking(CombatFeature.Stacking.ALWAYS);
        CombatFeature poise =
                feature("Focused Stance", MartialStyle.PASSIVE_TIER.on()).withStacking(CombatFeature.Stacking.ALWAYS);
        CombatEffect focus = give(YOU, blow, cueEnds(POWER_RESOLVED.by(YOU).when(When.ATTACKING)))
                .then(give(YOU, poise, startOfYourNextTurn()));
        CombatEffect effect = valued(provided(worthyFoe(), 9), focus)
                .wordedAs("your next attack has +{damage-line} to the damage line and your stance's Effect one"
                        + " tier higher. its other benefits are one tier higher until your next turn starts");
        return unrolled("Focused Attack", ActionKind.FREE, self(), effect).encounter();
    }

    private static When worthyFoe() {
        return ENEMIES_IN_REACH.where(Amount.hitPointsOf(TARGET).isAtLeast(4)).exists();
    }

    private static Perk moreFocus(String name) {
        return Perk.of(feature(name).changing(addingUses("focused-attack", 1)));
    }

    private static CombatPower decapitation() {
        CombatFeature swung = feature("Decapitation made")
                .wordedAs("you have tried to behead one target, so each other target of this attack takes damage"
                        + " instead");
        CombatFeature cut = feature("Passed over").wordedAs("");
        When isAnotherLeft = OTHERS.evenIfTakenOut()
                .except(TARGET)
                .where(When.targetsInclude(TARGET).and(not(TARGET.has(cut))))
                .exists();
        CombatEffect effect = oneOf(
                        option(
                                "Decapitate",
                                not(YOU.has(swung)),
                                give(YOU, swung, thisTurn()).then(saveOr(TARGET, takeOut(TARGET)))),
                        option(
                                "Damage",
                                YOU.has(swung).or(isAnotherLeft),
                                give(TARGET, cut, thisTurn()).then(damage(TARGET, 3))))
                .wordedAs("the target makes a Saving Throw or is Taken Out. if the attack has several targets,"
                        + " this is for one only, and the others take {deal-damage} damage");
        return attack("Decapitation", melee(), 3, effect)
                .withAfter(
                        end(YOU, swung).then(end(OTHERS.evenIfTakenOut(), cut)).wordedAs(""))
                .encounter();
    }

    private static Perk theFalseDeath() {
        CombatFeature feigning = feature("Seemingly dead", RISES_AGAIN.on());
        CombatEffect feign = give(YOU, feigning, cueEnds(COUNT_COMES.by(YOU)))
                .onlyIf(your("spent-the-false-death").isAtMost(0));
        return Perk.of(unrolled("The False Death", ActionKind.NO_ACTION, self(), revive(YOU, 1))
                        .triggeredBy(COUNT_COMES.by(YOU).when(YOU.isDown()))
                        .encounter())
                .with(
                        feature("Feigns Death")
                                .withStacking(CombatFeature.Stacking.NEVER)
                                .with(asYouFall(feign))
                                .wordedAs(
                                        "if you are Taken Out with The False Death unspent, the fight is not lost before your next count"));
    }

    private static CombatPower martialFrenzy() {
        CombatFeature frenzy = feature("Martial Frenzy")
                .with(EXTRA_ATTACKS.on(), FORBIDDEN.when(tagIs("change-stance").or(tagIs("focused-attack"))))
                .on(TURN_ENDS.by(YOU), new SaveOnBareDie(endThis()).toEffect());
        CombatEffect effect = inOrder(
                end(YOU, STANCE),
                end(YOU, SECONDARY),
                give(YOU, frenzy, encounter()),
                gainActions(YOU, ActionKind.ATTACK, 1));
        // Best begun once this turn's first attack has had the good of the stance.
        When isTime = ENEMIES_IN_REACH
                .exists()
                .and(Amount.actionsTakenBy(YOU).isAtLeast(2))
                .and(not(YOU.has("focused-attack")));
        return unrolled(
                        "Martial Frenzy",
                        ActionKind.FREE,
                        self(),
                        valued(provided(isTime, 8), effect)
                                .wordedAs(
                                        "you leave your stance and gain an extra Attack Action each turn, starting with this"
                                                + " one, but cannot Change Stance or use Focused Attack. as each of your turns ends, make"
                                                + " a Saving Throw that nothing can alter: a success ends the frenzy"))
                .requiring(not(YOU.has(frenzy)).wordedAs(""))
                .encounter();
    }
}
