package org.tabletoprules.strike.skill.engine;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.WealthOutcome;
import org.tabletoprules.strike.skill.WealthRoll;
import org.tabletoprules.strike.skill.rules.Verdict;
import org.tabletoprules.strike.skill.words.Fact;

/** A purchase, up to its verdict. {@link PurchaseSteps} takes it on from there. */
public record PurchaseScene(
        Side side, List<Standing> partners, String item, int rank, String seller, boolean isCash, boolean allowsBarter)
        implements Scene {
    private static final int POOL = 5;
    private static final int MOST_PARCELS_IN_POOL = 2;

    List<Standing> payers() {
        return people().subList(0, 1 + partners.size());
    }

    int parcelsPooled() {
        return partners.isEmpty() ? 0 : POOL - payers().size();
    }

    /** As the purchase was set up, so that its own Costs cannot move its table. */
    int buyersWealth() {
        return side.roller().purse().effectiveWealth();
    }

    private int wealth() {
        return buyersWealth() + (partners.isEmpty() ? 0 : 1);
    }

    private WealthRoll wealthRoll() {
        return WealthRoll.of(wealth(), rank);
    }

    private boolean canPayCash(WorkingPlay play) {
        return !isCash && play.roller(0).cash().stream().anyMatch(parcel -> parcel >= rank);
    }

    @Override
    public List<Side> sides() {
        return List.of(side);
    }

    @Override
    public ImmutableSet<String> endings() {
        return Stream.concat(Verdict.all().map(PurchaseSteps::title), Stream.of(OutcomeSteps.ABANDONED))
                .collect(toImmutableSet());
    }

    @Override
    public void begin(WorkingPlay play) {
        if (rank > wealth() + 1 && canPayCash(play)) {
            PurchaseSteps.payCash(play);
        } else if (wealthRoll().isAutomatic()) {
            play.then(new OutcomeSteps.Settle(Verdict.of(WealthOutcome.SUCCESS)));
        } else {
            ApproachSteps.begin(play);
        }
    }

    @Override
    public void checkCanGoOn(WorkingPlay play) {
        int tier = buyersWealth();
        Require.that(
                partners.stream().allMatch(partner -> partner.purse().effectiveWealth() >= tier),
                "everyone in a pool needs the buyer's Wealth, " + tier);
        int parcels = payers().stream()
                .mapToInt(payer -> play.now(payer).cash().count(tier))
                .sum();
        Require.that(
                parcelsPooled() >= 0 && parcelsPooled() <= Math.min(parcels, MOST_PARCELS_IN_POOL),
                "a pool is five people, of whom two may be cash parcels of rank " + tier + "; this has "
                        + payers().size() + " people and " + Wording.counted(parcels, "such parcel"));
        Require.that(
                play.roller(0).purse().effectiveWealth() == tier
                        || play.score(0).isPresent(),
                "the buyer's Wealth cannot change before the dice; set the purchase up again");
        Scene.super.checkCanGoOn(play);
    }

    @Override
    public void offerOtherWays(Menu menu, WorkingPlay play) {
        if (canPayCash(play)) {
            menu.add("cash", "Pay with a cash parcel", () -> PurchaseSteps.payCash(play));
        }
    }

    @Override
    public SkillRoll dice(WorkingPlay play, int first) {
        return side.withOthers(
                play,
                play.situation(0).roll().withTier(SkillTier.SKILLED),
                helper -> wealthRoll()
                        .helping(
                                helper.roll().withTier(SkillTier.SKILLED),
                                helper.person().purse().effectiveWealth()));
    }

    @Override
    public List<Fact> facts() {
        return rank > buyersWealth() ? List.of(Fact.OfTheRoll.ABOVE_WEALTH) : List.of();
    }

    @Override
    public boolean isTwist(WorkingPlay play, int total) {
        return !wealthRoll().table().outcomeOf(total).isSuccess();
    }

    @Override
    public void read(WorkingPlay play, int first, SkillScore score) {
        play.then(new OutcomeSteps.Improve(Verdict.of(wealthRoll().table().outcomeOf(score.total())), score.total()));
    }

    @Override
    public void settle(WorkingPlay play, Verdict verdict) {
        PurchaseSteps.settle(play, verdict);
    }
}
