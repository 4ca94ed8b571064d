package org.tabletoprules.strike.skill;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.primitives.Ints;
import java.util.Collections;
import java.util.Comparator;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.rules.HeldConditions;
import org.tabletoprules.strike.skill.rules.Recovery;

/**
 * The money side of a {@link Standing}. Each change gives back the whole standing:
 * {@code gilly.purse().plusCash(3).purse().invest()}.
 */
public record Purse(Standing owner) {
    public static final int HIGHEST_WEALTH = 3;

    /** The Wealth that rolls use: 1 less for Short and for each Broke, down to 0. */
    public int effectiveWealth() {
        int left = owner.wealth()
                - HeldConditions.tiersOfWealthLost(
                        Multisets.filter(owner.conditions(), held -> !new Recovery(owner).isSuspended(held)));
        return owner.follows(StrikeHouseRule.WEALTH_BELOW_ZERO) ? left : Math.max(0, left);
    }

    /** The roll for an item of this rank, under the Conditions that hinder every Skill Roll. */
    public WealthRoll rollFor(int itemRank) {
        return WealthRoll.of(effectiveWealth(), itemRank)
                .withDice(owner.rollFor(SkillTask.WEALTH).withTier(SkillTier.SKILLED));
    }

    /** With these parcels as well. */
    public Standing plusCash(int... ranks) {
        return owner.changed().addCash(ranks).build();
    }

    /** Pays with the smallest parcel of at least this rank. There is no change. */
    public Standing spendCash(int rank) {
        int parcel = owner.cash().stream()
                .filter(held -> held >= rank)
                .min(Comparator.naturalOrder())
                .orElseThrow(
                        () -> new RulesException(owner.name() + " has no cash parcel of rank " + rank + " or more"));
        Standing spent = minusCash(parcel, 1);
        // Running out can bring a Condition, which ends Fresh as any other does.
        return owner.minorConditions().containsAll(spent.minorConditions())
                ? spent
                : new Recovery(spent).losing(StrikeConditions.FRESH::standsFor);
    }

    /** One tier up, for a parcel one rank above the new tier. The game master says when it takes effect. */
    public Standing invest() {
        Require.that(
                owner.wealth() != HIGHEST_WEALTH, owner.name() + " already has the highest Wealth, " + HIGHEST_WEALTH);
        return spendCash(owner.wealth() + 2).withWealth(owner.wealth() + 1);
    }

    /** No longer Short, for a parcel of the tier that this restores. */
    public Standing payOffShort() {
        return payOff(StrikeConditions.SHORT, 0);
    }

    /** Rid of one Broke, for a parcel one rank above the tier that this restores. */
    public Standing payOffBroke() {
        return payOff(StrikeConditions.BROKE, 1);
    }

    private Standing payOff(StrikeCondition condition, int ranksAbove) {
        Standing recovered = owner.recoverFrom(condition);
        // Being Short as well does not make a way out of Broke cheaper.
        int restored = recovered.without(StrikeConditions.SHORT).purse().effectiveWealth();
        return recovered.purse().spendCash(Math.max(0, restored) + ranksAbove);
    }

    /** Five parcels of this rank become one of the next. */
    public Standing merge(int rank) {
        return minusCash(rank, parcelsToARank()).purse().plusCash(rank + 1);
    }

    /** One parcel of this rank becomes five of the rank below. */
    public Standing split(int rank) {
        return minusCash(rank, 1).purse().plusCash(Ints.toArray(Collections.nCopies(parcelsToARank(), rank - 1)));
    }

    /** Pays back a parcel of this rank with interest, which is one more parcel a rank lower. Rank 0 bears none. */
    public Standing repayWithInterest(int rank) {
        Standing repaid = spendCash(rank);
        return rank == 0 ? repaid : repaid.purse().spendCash(rank - 1);
    }

    private int parcelsToARank() {
        return owner.follows(StrikeHouseRule.TWENTY_PARCELS_TO_A_RANK) ? 20 : 5;
    }

    private Standing minusCash(int rank, int parcels) {
        Require.that(
                owner.cash().count(rank) >= parcels,
                owner.name() + " needs " + Wording.counted(parcels, "cash parcel") + " of rank " + rank + " and has "
                        + owner.cash().count(rank));
        Multiset<Integer> left = LinkedHashMultiset.create(owner.cash());
        left.remove(rank, parcels);
        return owner.changed().cash(left).build();
    }

    @Override
    public String toString() {
        return Wording.fitted(owner.name() + ": Wealth " + owner.wealth()
                + (effectiveWealth() == owner.wealth() ? "" : ", acting as " + effectiveWealth())
                + (owner.cash().isEmpty() ? "" : ", cash " + owner.cash().asList()));
    }
}
