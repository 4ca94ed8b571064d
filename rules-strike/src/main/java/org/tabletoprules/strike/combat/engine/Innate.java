package org.tabletoprules.strike.combat.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.strike.combat.CombatStats.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Derived;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Profile;
import org.tabletoprules.strike.combat.state.Repertoire;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.rules.Recovery;

/** What a combatant starts a fight with: its own powers and features, and those of its rank and its Conditions. */
public final class Innate {
    /** A Skill Roll reads the Conditions from the sheet, and must not count them twice. */
    private static final When NO_SKILL_ROLL = When.tagIs(Tags.SKILL).negated().wordedAs("");

    private static final CombatFeature OBJECT = CombatFeature.named("Object")
            .with(NO_ACTIONS.on(), NO_OPPORTUNITIES.on(), FAILS_SAVES.on(), ATTACKED_AS.by(5));
    private static final CombatFeature STOOGE = CombatFeature.named("Stooge").with(FAILS_SAVES.on());
    private static final CombatFeature ELITE = CombatFeature.named("Elite")
            .with(PASSES_SAVES.when(Who.YOU.isBloodied().negated()), EXTRA_TURNS.when(Who.YOU.isBloodied()));
    private static final CombatFeature CHAMPION =
            CombatFeature.named("Champion").with(PASSES_SAVES.on());
    private static final CombatFeature WINDED =
            CombatFeature.named("Winded").with(DISADVANTAGE.when(Amount.ROUND.isAtMost(1)));
    private static final CombatFeature EXHAUSTED = CombatFeature.named("Exhausted")
            .with(DISADVANTAGE.when(Amount.ROUND.isAtMost(1)), ROLL_DISADVANTAGE.when(NO_SKILL_ROLL));
    private static final CombatFeature FRESH = CombatFeature.named("Fresh").with(MAX_HIT_POINTS.by(2));

    private Innate() {}

    public static Profile profileOf(Combatant sheet) {
        return Derived.from(sheet, Profile.class, Innate::newProfile);
    }

    private static Profile newProfile(Combatant sheet) {
        Map<String, CombatPower> powers = new LinkedHashMap<>();
        sheet.powers().forEach(power -> powers.put(power.id(), power));
        CommonPowers.of(sheet.rank()).forEach(power -> powers.putIfAbsent(power.id(), power));
        if (sheet.rank() != CombatRank.HERO
                && !Iterables.any(sheet.powers(), power -> power.id().equals(CommonPowers.RANGED_BASIC_ATTACK.id()))) {
            powers.computeIfPresent(
                    CommonPowers.RANGED_BASIC_ATTACK.id(), (id, basic) -> asFarAsOtherAttacks(basic, sheet));
        }
        Profile.Base base = new Profile.Base(
                sheet.size(),
                sheet.hitPoints(),
                new Repertoire.Maker(ImmutableList.copyOf(powers.values()), Innate::ending));
        return new Profile(
                base, featuresOf(sheet).stream().map(HeldFeature::innate).collect(toImmutableList()), null);
    }

    /** A monster's Ranged Basic Attack has the range of its other ranged attacks, if it has any. */
    private static CombatPower asFarAsOtherAttacks(CombatPower basic, Combatant monster) {
        int range = monster.powers().stream()
                .filter(CombatPower::isRolled)
                .mapToInt(power -> power.targeting().range())
                .max()
                .orElse(0);
        return range == 0 ? basic : basic.withTargeting(Targeting.ranged(range));
    }

    private static CombatPower ending(CombatFeature feature, ActionKind action) {
        return CombatPower.of("End " + feature.name(), action, FeatureEffects.end(Who.YOU, feature))
                .tagged(Tags.NO_ATTACK);
    }

    private static List<CombatFeature> featuresOf(Combatant sheet) {
        List<CombatFeature> features = new ArrayList<>(sheet.features());
        features.addAll(
                switch (sheet.rank()) {
                    case OBJECT -> List.of(OBJECT);
                    case STOOGE -> List.of(STOOGE);
                    case ELITE -> List.of(ELITE);
                    case CHAMPION, TITAN -> List.of(CHAMPION);
                    case GOON, STANDARD, HERO -> List.of();
                });
        sheet.standing().ifPresent(standing -> addConditions(standing, features));
        return features;
    }

    private static void addConditions(Standing standing, List<CombatFeature> features) {
        boolean isSteady = features.stream()
                .flatMap(feature -> feature.modifiers().stream())
                .anyMatch(modifier -> modifier.stat().equals(STEADY_HANDS));
        Standing felt = new Recovery(standing).withoutIgnored();
        if (!isSteady && felt.has(StrikeConditions.EXHAUSTED)) {
            features.add(EXHAUSTED);
        } else if (!isSteady && felt.has(StrikeConditions.WINDED)) {
            features.add(WINDED);
        }
        felt.conditions().elementSet().stream()
                .filter(held -> held.remedy().equals(ConditionRemedy.LETTING_GO))
                .forEach(held -> features.add(CombatFeature.named(held.name())
                        .tagged("letting-go")
                        .with(DISADVANTAGE.on(), ROLL_DISADVANTAGE.when(NO_SKILL_ROLL))));
        if (standing.has(StrikeConditions.FRESH)) {
            features.add(FRESH);
        }
        StandingRules.addFeatures(standing, features);
        int major = standing.majorConditions();
        if (major > 0) {
            CombatFeature hurt = CombatFeature.named("Major Conditions");
            features.add((isSteady ? hurt : hurt.with(ATTACK_BONUS.by(-major))).with(ROLL_BONUS.by(-major)));
        }
    }
}
