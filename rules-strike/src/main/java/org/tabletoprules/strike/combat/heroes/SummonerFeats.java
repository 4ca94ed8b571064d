package org.tabletoprules.strike.combat.heroes;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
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
        if (!taker.build().heroClass().name().equals(CLASS)
                || !BODILY.contains(feat.group())
                || gifts.size() != 1
                || gifts.get(0).options().size() != 1) {
            return gifts;
        }
        Perk own = gifts.get(0).options().get(0);
        if (!own.powers().isEmpty() || !own.supplies().isEmpty()) {
            return gifts;
        }
        List<Perk> options = new ArrayList<>(List.of(own, passedOn(own, "Elementals or Fey", Summons.LESSER)));
        if (taker.level() >= 3) {
            options.add(passedOn(own, "Angels or Daemons", Summons.ATTENDANT));
        }
        if (taker.level() >= 7) {
            options.add(passedOn(own, "Greater Beings", Summons.GREATER));
        }
        return List.of(PerkPick.of(1, "Who has " + own.name(), 1, ImmutableList.copyOf(options)));
    }

    private static Perk passedOn(Perk own, String label, String category) {
        CombatEffect gift = inOrder(own.features().stream()
                .map(trait -> give(TARGET, trait, encounter()))
                .toArray(CombatEffect[]::new));
        When isEligible = TARGET.has(category).and(not(TARGET.has(FeySummons.FEEGLE)));
        CombatFeature passed = feature(own.name() + " for " + label);
        boolean enlarges =
                own.features().stream().anyMatch(trait -> FeatureRules.of(trait).modifies(CombatStats.SIZE));
        return Perk.of((enlarges ? passed.tagged(Summons.enlarging(category)) : passed)
                .on(JOINS.by(YOU).when(isEligible), gift.then(heal(TARGET, Amount.maxHitPointsOf(TARGET))))
                .wordedAs(() -> "each of your " + label + " but Feegles has this in your place: "
                        + own.features().stream().map(FeatureText::whileThere).collect(joining(". "))));
    }
}
