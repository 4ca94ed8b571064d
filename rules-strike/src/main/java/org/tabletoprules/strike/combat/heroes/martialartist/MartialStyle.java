package org.tabletoprules.strike.combat.heroes.martialartist;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.AddMeleeEffect;
import org.tabletoprules.strike.combat.text.FeatureText;

/**
 * One of the Martial Artist's styles, in its basic, Greater and Supreme tiers, which are numbered from 0.
 *
 * @param effects what each tier adds to melee attacks
 * @param passives what each tier does otherwise
 * @param power a power of the stance, given the passive's tier
 */
public record MartialStyle(
        String name,
        List<CombatEffect> effects,
        List<CombatFeature> passives,
        Function<Amount, List<CombatPower>> power) {
    static final CombatStat EFFECT_TIER =
            CombatStat.of("stance-effect-tier", "your stance's Effect is # tier/tiers higher", 5);
    static final CombatStat PASSIVE_TIER =
            CombatStat.of("stance-passive-tier", "your stance's other benefits are # tier/tiers higher", 3);
    static final int SUPREME = 2;

    private static final ImmutableList<String> PREFIXES = ImmutableList.of("", "Greater ", "Supreme ");

    MartialStyle(String name, List<CombatEffect> effects, List<CombatFeature> passives) {
        this(name, effects, passives, tier -> List.of());
    }

    /** The one of three effects that a tier calls for. */
    static CombatEffect byTier(Amount tier, List<CombatEffect> effects) {
        return from(0, tier, effects);
    }

    private static CombatEffect from(int lowest, Amount tier, List<CombatEffect> effects) {
        return lowest == SUPREME
                ? effects.get(SUPREME)
                : ifElse(tier.isAtMost(lowest), effects.get(lowest), from(lowest + 1, tier, effects));
    }

    /** The mark of a hero who has learned it. */
    CombatFeature learned() {
        return feature("Knows " + name)
                .wordedAs(() -> "you can take this stance. (Basic) " + told(0) + ". (Greater) " + told(1)
                        + ". (Supreme) " + told(SUPREME));
    }

    /** What it adds to melee attacks, with the higher tiers for Focused Attack to switch on. */
    CombatEffect effect(int tier) {
        return from(tier, raised(tier, EFFECT_TIER), effects);
    }

    /** The stance that adds an Effect, with the passives of this tier and those above. It is tagged with its name. */
    CombatFeature stance(int tier, CombatEffect effect) {
        Amount passiveTier = raised(tier, PASSIVE_TIER);
        CombatFeature stance = feature(PREFIXES.get(tier) + name)
                .tagged(name)
                .changing(new AddMeleeEffect(effect).toChange())
                .granting(power.apply(passiveTier).toArray(CombatPower[]::new));
        for (int each = tier; each <= SUPREME; each++) {
            When test = each == tier ? When.ALWAYS : passiveTier.isAtLeast(each);
            test = each == SUPREME ? test : test.and(passiveTier.isAtMost(each));
            stance = adding(stance, passives.get(each), test.and(not(YOU.is(INCAPACITATED))));
        }
        return stance.wordedAs(() -> told(tier));
    }

    private String told(int tier) {
        return Stream.concat(
                        Stream.of(
                                "Effect of your melee attacks: "
                                        + FeatureText.clauses(effects.get(tier).text()),
                                passives.get(tier).rules()),
                        power.apply(Amount.of(tier)).stream().map(granted -> "you can use " + granted.name()))
                .filter(rule -> !rule.isEmpty())
                .collect(joining(". "));
    }

    private static Amount raised(int tier, CombatStat stat) {
        return tier == 0 ? Amount.statOf(YOU, stat) : Amount.statOf(YOU, stat).plus(tier);
    }

    private static CombatFeature adding(CombatFeature before, CombatFeature passive, When test) {
        CombatFeature stance = before;
        for (CombatModifier modifier : passive.modifiers()) {
            stance = stance.with(modifier.when(test));
        }
        for (CombatTrigger trigger : passive.triggers()) {
            stance = stance.on(trigger.cue().when(test), trigger.effect());
        }
        for (CombatFeature.Aura aura : passive.auras()) {
            stance = stance.radiating(aura.on().where(test), aura.feature());
        }
        return stance;
    }
}
