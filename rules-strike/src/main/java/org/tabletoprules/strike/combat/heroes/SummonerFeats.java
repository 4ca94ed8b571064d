package org.tabletoprules.strike.combat.heroes;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.doneBy;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.end;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.*;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.minions;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.summoner.FeySummons;
import org.tabletoprules.strike.combat.heroes.summoner.GreaterSummons;
import org.tabletoprules.strike.combat.heroes.summoner.Summons;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.text.FeatureText;

/** The Summoner's own Feat, and its way of passing others on. */
final class SummonerFeats {
    private static final String CLASS = "Summoner";
    private static final ImmutableSet<CombatFeat.Group> BODILY =
            ImmutableSet.of(CombatFeat.Group.QUICKNESS, CombatFeat.Group.DEFENSES, CombatFeat.Group.SPECIAL);

    private record Category(int level, String label, String tag) {
        String having(Perk perk) {
            return perk.name() + " for " + label;
        }
    }

    private static final ImmutableList<Category> CATEGORIES = ImmutableList.of(
            new Category(1, "Elementals or Fey", Summons.LESSER),
            new Category(3, "Angels or Daemons", Summons.ATTENDANT),
            new Category(7, "Greater Beings", Summons.GREATER));

    private SummonerFeats() {}

    static CombatFeat reliable() {
        When isArrival = tagIs(Summons.ARRIVAL);
        When missed = IS_A_MISS;
        CombatFeature reliable = feature("Reliable Summoner")
                .on(
                        POWER_RESOLVED.by(MINIONS).when(isArrival.and(missed)),
                        give(
                                ACTOR,
                                Summons.ARRIVING,
                                cueEnds(POWER_RESOLVED.by(YOU).when(isArrival.and(IS_A_HIT)))))
                .on(
                        POWER_RESOLVED
                                .by(YOU)
                                .when(tagIs(GreaterSummons.SUMMON_THE_VOICE).and(missed)),
                        refund())
                .wordedAs("a summoned creature whose Arrival attack hits nobody can make it again until it hits."
                        + " Summon The Voice is not spent if it hits nobody");
        return CombatFeat.of(CombatFeat.Group.CLASS, reliable).onlyFor(CLASS);
    }

    /** What a Feat gives, with the option for a Summoner to give a bodily trait to one category of summons instead. */
    static List<PerkPick> orForSummons(FeatTaker taker, CombatFeat feat, List<PerkPick> gifts) {
        if (!taker.build().heroClass().name().equals(CLASS) || !BODILY.contains(feat.group())) {
            return gifts;
        }
        List<Category> open = CATEGORIES.stream()
                .filter(category -> category.level <= taker.level())
                .toList();
        boolean hasPicks = gifts.size() > 1;
        Perk own = hasPicks ? Perk.named(feat.name()) : gifts.get(0).options().get(0);
        Perk[] holders = Stream.concat(
                        Stream.of(own),
                        open.stream()
                                .map(category -> hasPicks ? Perk.named(category.having(own)) : passedOn(own, category)))
                .toArray(Perk[]::new);
        List<PerkPick> picks = new ArrayList<>(List.of(PerkPick.of(1, "Who has " + own.name(), 1, holders)));
        for (PerkPick pick : hasPicks ? gifts : List.<PerkPick>of()) {
            Stream<Perk> kept = pick.options().stream().map(option -> option.needing(own.name()));
            Stream<Perk> passed = open.stream()
                    .flatMap(category -> pick.options().stream()
                            .map(option -> passedOn(option, category).needing(category.having(own))));
            picks.add(
                    PerkPick.of(1, pick.label(), 1, Stream.concat(kept, passed).toArray(Perk[]::new)));
        }
        return picks;
    }

    private static Perk passedOn(Perk own, Category category) {
        List<CombatFeature> traits = new ArrayList<>(own.features());
        if (!own.powers().isEmpty()) {
            traits.add(feature(own.name()).granting(own.powers().toArray(CombatPower[]::new)));
        }
        // What a trait does counts as its giver's doing, so each creature gives it to itself.
        CombatEffect gift = doneBy(
                TARGET,
                inOrder(traits.stream()
                        .map(trait -> give(YOU, trait, encounter()))
                        .toArray(CombatEffect[]::new)));
        When isEligible = TARGET.has(category.tag).and(not(TARGET.has(FeySummons.FEEGLE)));
        CombatFeature passed = feature(category.having(own));
        boolean enlarges =
                traits.stream().anyMatch(trait -> FeatureRules.of(trait).modifies(CombatStats.SIZE));
        Perk perk = Perk.of((enlarges ? passed.tagged(Summons.enlarging(category.tag)) : passed)
                .on(JOINS.by(YOU).when(isEligible), gift.then(heal(TARGET, Amount.maxHitPointsOf(TARGET))))
                .wordedAs(() -> "each of your " + category.label + " but Feegles has this in your place: "
                        + traits.stream().map(FeatureText::whileThere).collect(joining(". "))));
        // A summons has no menu of its own to land from.
        CombatPower land = CombatPower.of(
                        "Land a Summons",
                        ActionKind.FREE,
                        chooseOne(minions(category.tag), end(TARGET, Statuses.FLYING)))
                .tagged(CommonPowers.SITUATIONAL);
        return own.name().equals(CombatFeats.FLYER.name()) ? perk.with(land) : perk;
    }
}
