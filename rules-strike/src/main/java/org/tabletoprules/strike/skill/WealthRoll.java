package org.tabletoprules.strike.skill;

import static org.tabletoprules.strike.skill.WealthOutcome.SUCCESS;
import static org.tabletoprules.strike.skill.WealthOutcome.SUCCESS_WITH_BONUS;
import static org.tabletoprules.strike.skill.WealthOutcome.SUCCESS_WITH_COST;
import static org.tabletoprules.strike.skill.WealthOutcome.SUCCESS_WITH_TWO_COSTS;
import static org.tabletoprules.strike.skill.WealthOutcome.TWIST;
import static org.tabletoprules.strike.skill.WealthOutcome.TWIST_WITH_FLAW;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.OptionalInt;
import org.immutables.value.Value;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.CheckResult;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.rules.RollText;

/**
 * A roll of Wealth, 0 to 3, for an item of rank 0 to 4. An item two ranks below succeeds without dice, with a total of
 * 0, and one two ranks above is refused. {@link Purchase} also plays out the Costs.
 */
@Value.Immutable
public abstract sealed class WealthRoll extends Check<WealthOutcome, CheckResult<WealthOutcome>>
        permits ImmutableWealthRoll {
    public static final int HIGHEST_RANK = 4;

    private static final int FREE_BELOW_DOLLARS = 5;
    private static final int PRICE_STEP = 20;
    private static final OutcomeTable<WealthOutcome> CHEAP = OutcomeTable.startingWith(SUCCESS_WITH_TWO_COSTS)
            .from(2, SUCCESS_WITH_COST)
            .from(3, SUCCESS)
            .from(5, SUCCESS_WITH_BONUS);
    private static final OutcomeTable<WealthOutcome> SAME = OutcomeTable.startingWith(TWIST_WITH_FLAW)
            .from(2, TWIST)
            .from(3, SUCCESS_WITH_TWO_COSTS)
            .from(4, SUCCESS_WITH_COST)
            .from(5, SUCCESS)
            .from(6, SUCCESS_WITH_BONUS);
    private static final OutcomeTable<WealthOutcome> EXPENSIVE = OutcomeTable.startingWith(TWIST_WITH_FLAW)
            .from(3, TWIST)
            .from(4, SUCCESS_WITH_TWO_COSTS)
            .from(5, SUCCESS_WITH_COST)
            .from(6, SUCCESS);

    WealthRoll() {}

    /**
     * Wealth is 0 to 3, or -1 to 4 after Conditions and pooling, and an item's rank is 0 to 4. An item two or more
     * ranks above the Wealth is refused.
     */
    public static WealthRoll of(int wealth, int itemRank) {
        return ImmutableWealthRoll.of(wealth, itemRank, SkillRoll.skilled());
    }

    /** The rank of a price in today's dollars. Under 5 there is none, and nobody rolls. */
    public static OptionalInt rankOfPrice(long dollars) {
        Require.that(dollars >= 0, "a price cannot be negative, got " + dollars);
        int rank = 0;
        for (long top = FREE_BELOW_DOLLARS * PRICE_STEP; dollars > top && rank < HIGHEST_RANK; top *= PRICE_STEP) {
            rank++;
        }
        return dollars < FREE_BELOW_DOLLARS ? OptionalInt.empty() : OptionalInt.of(rank);
    }

    /** After Short and Broke, or pooling. */
    @Value.Parameter
    public abstract int wealth();

    @Value.Parameter
    public abstract int itemRank();

    /** The edges, Conditions and helpers. */
    @Value.Parameter
    public abstract SkillRoll dice();

    /** Rolled with the edges, Conditions and helpers of this roll, in place of any that it had. */
    public abstract WealthRoll withDice(SkillRoll dice);

    public final WealthRoll withAdvantage() {
        return withDice(dice().withAdvantage());
    }

    public final WealthRoll withDisadvantage() {
        return withDice(dice().withDisadvantage());
    }

    /** With a helper of this Wealth: a richer one has Advantage, one a tier poorer Disadvantage, and none is poorer. */
    public final WealthRoll helpedBy(int helperWealth) {
        return withDice(dice().helpedBy(helping(SkillRoll.skilled(), helperWealth)));
    }

    /** The dice of a helper of this Wealth, who would otherwise roll these. */
    public final SkillRoll helping(SkillRoll helper, int helperWealth) {
        Require.that(
                helperWealth >= wealth() - 1,
                "Wealth " + helperWealth + " cannot help Wealth " + wealth() + ", two or more tiers above");
        return helperWealth == wealth()
                ? helper
                : helperWealth > wealth() ? helper.withAdvantage() : helper.withDisadvantage();
    }

    /** Whether the item is so cheap that no dice are rolled. */
    public final boolean isAutomatic() {
        return itemRank() < wealth() - 1;
    }

    @Override
    @Value.Lazy
    protected Check<WealthOutcome, CheckResult<WealthOutcome>> definition() {
        OutcomeTable<WealthOutcome> table = isAutomatic()
                ? OutcomeTable.startingWith(SUCCESS)
                : List.of(CHEAP, SAME, EXPENSIVE).get(itemRank() - wealth() + 1);
        return Check.of(
                isAutomatic() ? Roll.constant(0).mapToInt(none -> none) : dice().total(),
                table.succeedingOn(Sets.filter(table.outcomes(), WealthOutcome::isSuccess)));
    }

    @Value.Check
    void check() {
        Require.within("an item's rank", itemRank(), 0, HIGHEST_RANK);
        Require.that(
                itemRank() <= wealth() + 1L,
                "Wealth " + wealth() + " cannot buy an item of rank " + itemRank()
                        + ", two or more above it; it takes cash, pooling or a patron");
        Require.within("Wealth, even pooled,", wealth(), -1, HIGHEST_RANK);
    }

    @Override
    public final String toString() {
        return "Wealth " + wealth() + " for an item of rank " + itemRank() + RollText.circumstances(dice());
    }
}
