package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.gainActions;
import static org.tabletoprules.strike.combat.BranchEffects.inOrder;
import static org.tabletoprules.strike.combat.BranchEffects.saveOr;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.ChooserEffects.oneOf;
import static org.tabletoprules.strike.combat.ChooserEffects.option;
import static org.tabletoprules.strike.combat.CombatStats.DAMAGE_LINE;
import static org.tabletoprules.strike.combat.CombatStats.EXTRA_ATTACKS;
import static org.tabletoprules.strike.combat.CombatStats.FORBIDDEN;
import static org.tabletoprules.strike.combat.Cues.COUNT_COMES;
import static org.tabletoprules.strike.combat.Cues.FIGHT_STARTS;
import static org.tabletoprules.strike.combat.Cues.POWER_RESOLVED;
import static org.tabletoprules.strike.combat.Cues.TURN_ENDS;
import static org.tabletoprules.strike.combat.FeatureEffects.end;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.HealthEffects.revive;
import static org.tabletoprules.strike.combat.HealthEffects.takeOut;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.encounter;
import static org.tabletoprules.strike.combat.Lasting.startOfYourNextTurn;
import static org.tabletoprules.strike.combat.Lasting.thisTurn;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.Targeting.self;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.WorthHints.provided;
import static org.tabletoprules.strike.combat.WorthHints.valued;
import static org.tabletoprules.strike.combat.heroes.Parts.atWillDamage;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;
import static org.tabletoprules.strike.combat.heroes.Parts.unrolled;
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
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.PowerChanges;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Grammar;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.SaveOnBareDie;

/** The Martial Artist. Its stances are in {@link MartialStyles}. */
final class MartialArtist {
    private static final String STANCE = "stance";
    private static final String SECONDARY = "secondary-stance";
    private static final Who IN_REACH = ENEMIES.within(Amount.reachOf(YOU), YOU);

    private MartialArtist() {}

    static List<PerkPick> at(int level) {
        int damage = atWillDamage(level);
        CombatEffect takeStance = takeStance(level)
                .wordedAs(() ->
                        "take one of the stances that you know" + (level < 5 ? "" : ", in its Greater form") + ": "
                                + Grammar.either(Lists.transform(MartialStyles.ALL, MartialStyle::name))
                                + (level < 9 ? "" : ". you may hold a second one too, in its basic form"));
        Perk basics = Perk.named("Martial Arts")
                .with(
                        CommonPowers.MELEE_BASIC_ATTACK.withDamage(damage),
                        CommonPowers.RANGED_BASIC_ATTACK.withDamage(damage),
                        unrolled("Change Stance", ActionKind.FREE, self(), takeStance)
                                .oncePerTurn(),
                        focusedAttack())
                .with(CombatFeature.named("Opening Stance").on(FIGHT_STARTS, takeStance));
        Perk decapitation = Perk.of(decapitation());
        Perk falseDeath = Perk.of(theFalseDeath());
        return List.of(
                PerkPick.given(1, basics),
                PerkPick.of(
                        1,
                        "Stances",
                        3,
                        MartialStyles.ALL.stream()
                                .map(style -> Perk.named(style.name()).with(style.learned()))
                                .toArray(Perk[]::new)),
                PerkPick.of(
                        3, "Level 3 Encounter Power", 1, moreFocus("Second Focused Attack"), decapitation, falseDeath),
                PerkPick.of(
                        7,
                        "Level 7 Encounter Power",
                        1,
                        Perk.of(martialFrenzy()),
                        moreFocus("Extra Focused Attack"),
                        decapitation,
                        falseDeath));
    }

    private static CombatEffect takeStance(int level) {
        int tier = level < 5 ? 0 : 1;
        Amount present = MartialStyles.ALL.stream()
                .map(style -> provided(YOU.has(style.stance(tier)), promise(style, tier)))
                .reduce(Amount::plus)
                .orElseThrow();
        // From level 9 the present stance stays on offer, so that the secondary one can change alone.
        CombatEffect primary = oneOf(MartialStyles.ALL.stream()
                .map(style -> option(
                        style.name(),
                        level < 9 ? isNew(style) : YOU.has(style.learned()),
                        valued(promise(style, tier).minus(present), take(style, tier, STANCE))))
                .toArray(ChooserEffects.Alternative[]::new));
        if (level < 9) {
            return primary;
        }
        CombatEffect secondary = oneOf(Stream.concat(
                        MartialStyles.ALL.stream()
                                .map(style -> option(
                                        style.name(),
                                        isNew(style),
                                        valued(promise(style, 0), take(style, 0, SECONDARY)))),
                        Stream.of(option("None", CombatEffect.NOTHING)))
                .toArray(ChooserEffects.Alternative[]::new));
        return valued(worthOf(primary), inOrder(end(YOU, SECONDARY), primary, secondary));
    }

    private static When isNew(MartialStyle style) {
        return YOU.has(style.learned()).and(YOU.has(style.name()).negated());
    }

    private static CombatEffect take(MartialStyle style, int tier, String slot) {
        return give(YOU, style.stance(tier).inSlot(slot), encounter());
    }

    /** To the policy, a stance is worth what its Effect would do to the best enemy in reach. */
    private static Amount promise(MartialStyle style, int tier) {
        return worthOf(chooseOne(IN_REACH, style.effects().get(tier))).plus(5);
    }

    private static CombatPower focusedAttack() {
        CombatFeature blow = CombatFeature.named("Focused Attack")
                .with(DAMAGE_LINE.on(), MartialStyle.EFFECT_TIER.on())
                .withStacking(CombatFeature.Stacking.ALWAYS);
        CombatFeature poise = CombatFeature.named("Focused Stance")
                .with(MartialStyle.PASSIVE_TIER.on())
                .withStacking(CombatFeature.Stacking.ALWAYS);
        CombatEffect focus = give(YOU, blow, cueEnds(POWER_RESOLVED.by(YOU).when(When.ATTACKING)))
                .then(give(YOU, poise, startOfYourNextTurn()));
        return unrolled(
                        "Focused Attack",
                        ActionKind.FREE,
                        self(),
                        valued(provided(worthyFoe(), 9), focus)
                                .wordedAs(
                                        "your next attack has +{damage-line} to the damage line and your stance's Effect one"
                                                + " tier higher. its other benefits are one tier higher until your next turn starts"))
                .encounter();
    }

    private static When worthyFoe() {
        return IN_REACH.where(Amount.hitPointsOf(TARGET).isAtLeast(4)).exists();
    }

    private static Perk moreFocus(String name) {
        return Perk.of(CombatFeature.named(name).changing(PowerChanges.addingUses("focused-attack", 1)));
    }

    private static CombatPower decapitation() {
        CombatFeature swung = CombatFeature.named("Decapitation made")
                .wordedAs("you have tried to behead one target, so each other target of this attack takes damage"
                        + " instead");
        CombatEffect effect = oneOf(
                        option(
                                "Decapitate",
                                YOU.has(swung).negated(),
                                give(YOU, swung, thisTurn()).then(saveOr(TARGET, takeOut(TARGET)))),
                        option("Damage", YOU.has(swung).or(When.AREA), damage(TARGET, 3)))
                .wordedAs("the target makes a Saving Throw or is Taken Out. if the attack has several targets,"
                        + " this is for one only, and the others take {deal-damage} damage");
        return attack("Decapitation", melee(), 3, effect)
                .withAfter(end(YOU, swung).wordedAs(""))
                .encounter();
    }

    private static CombatPower theFalseDeath() {
        return unrolled("The False Death", ActionKind.NO_ACTION, self(), revive(YOU, 1))
                .triggeredBy(COUNT_COMES.by(YOU).when(YOU.isDown()))
                .encounter();
    }

    private static CombatPower martialFrenzy() {
        CombatFeature frenzy = CombatFeature.named("Martial Frenzy")
                .with(
                        EXTRA_ATTACKS.on(),
                        FORBIDDEN.when(When.tagIs("change-stance").or(When.tagIs("focused-attack"))))
                .on(TURN_ENDS.by(YOU), new SaveOnBareDie(endThis()).toEffect());
        CombatEffect effect = inOrder(
                end(YOU, STANCE),
                end(YOU, SECONDARY),
                give(YOU, frenzy, encounter()),
                gainActions(YOU, ActionKind.ATTACK, 1));
        // Best begun once this turn's first attack has had the good of the stance.
        When isTime = IN_REACH.exists()
                .and(Amount.actionsTakenBy(YOU).isAtLeast(2))
                .and(YOU.has("focused-attack").negated());
        return unrolled(
                        "Martial Frenzy",
                        ActionKind.FREE,
                        self(),
                        valued(provided(isTime, 8), effect)
                                .wordedAs(
                                        "you leave your stance and gain an extra Attack Action each turn, starting with this"
                                                + " one, but cannot Change Stance or use Focused Attack. as each of your turns ends, make"
                                                + " a Saving Throw that nothing can alter: a success ends the frenzy"))
                .requiring(YOU.has(frenzy).negated().wordedAs(""))
                .encounter();
    }
}
