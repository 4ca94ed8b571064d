package org.tabletoprules.strike.skill;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.List;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.rules.SkillDice;

/**
 * What Skill Rolls and Opposed Rolls are read on: the book's tables, or a designer's. They travel with a {@link Standing} or
 * a {@link SkillRoll} into attempts, contests, conflicts and chases.
 *
 * <pre>
 * SkillTables.STANDARD.withRows(SkillTier.SKILLED, TWIST, TWIST, TWIST, SUCCESS, SUCCESS, SUCCESS_WITH_BONUS).withMargins(2, 4)
 * </pre>
 *
 * @param rows for each tier whose table is not the book's, the outcomes of 1 to 6
 * @param winFrom the least lead that wins an Opposed Roll; a smaller one is a tie
 * @param totalWinFrom the least lead that leaves the loser no consolation
 */
public record SkillTables(ImmutableMap<SkillTier, ImmutableList<SkillOutcome>> rows, int winFrom, int totalWinFrom) {
    public static final SkillTables STANDARD = new SkillTables(ImmutableMap.of(), 1, 3);

    public SkillTables {
        rows = Maps.immutableEnumMap(Maps.filterEntries(
                rows, row -> !row.getValue().equals(row.getKey().rows())));
        rows.forEach((tier, outcomes) -> Require.that(
                outcomes.size() == SkillDice.SIDES,
                "the " + tier + " table needs an outcome for each of 1 to 6, got " + outcomes.size()));
        Require.within("the lead that wins an Opposed Roll", winFrom, 1, SkillDice.SIDES - 1);
        Require.within("the lead for a total win", totalWinFrom, winFrom, SkillDice.SIDES);
    }

    /** With these outcomes for the totals 1 to 6 of a tier. */
    public SkillTables withRows(SkillTier tier, SkillOutcome... fromOneToSix) {
        return new SkillTables(
                ImmutableMap.<SkillTier, ImmutableList<SkillOutcome>>builder()
                        .putAll(rows)
                        .put(tier, ImmutableList.copyOf(fromOneToSix))
                        .buildKeepingLast(),
                winFrom,
                totalWinFrom);
    }

    /**
     * With the least lead that wins an Opposed Roll, from 1 to 5, and the least for a total win, from that to 6. The
     * book's are 1 and 3.
     */
    public SkillTables withMargins(int winFrom, int totalWinFrom) {
        return new SkillTables(rows, winFrom, totalWinFrom);
    }

    /** The outcome of each total from 1 to 6. */
    public OutcomeTable<SkillOutcome> table(SkillTier tier) {
        List<SkillOutcome> outcomes = rows.getOrDefault(tier, tier.rows());
        OutcomeTable.Builder<SkillOutcome> table = OutcomeTable.builder();
        for (int total = 1; total <= outcomes.size(); total++) {
            table.exactly(total, outcomes.get(total - 1));
        }
        return table.build()
                .succeedingOn(outcomes.stream().filter(SkillOutcome::isSuccess).toList());
    }

    /** The outcome of each lead over a side with those tables. One side's own margins hold for both, and two that differ are refused. */
    public OutcomeTable<OpposedOutcome> marginsAgainst(SkillTables other) {
        if (hasMarginsOf(STANDARD) && !hasMarginsOf(other)) {
            return other.marginsAgainst(other);
        }
        Require.that(
                hasMarginsOf(other) || other.hasMarginsOf(STANDARD),
                "the two sides of an Opposed Roll have different margins; give both the same tables");
        boolean canBeNarrow = winFrom < totalWinFrom;
        OutcomeTable<OpposedOutcome> table = OutcomeTable.startingWith(OpposedOutcome.TOTAL_LOSS);
        table = canBeNarrow ? table.from(1 - totalWinFrom, OpposedOutcome.NARROW_LOSS) : table;
        table = table.from(1 - winFrom, OpposedOutcome.TIE);
        table = canBeNarrow ? table.from(winFrom, OpposedOutcome.NARROW_WIN) : table;
        table = table.from(totalWinFrom, OpposedOutcome.TOTAL_WIN);
        return table.succeedingOn(Sets.filter(table.outcomes(), OpposedOutcome::isWin));
    }

    private boolean hasMarginsOf(SkillTables other) {
        return winFrom == other.winFrom && totalWinFrom == other.totalWinFrom;
    }

    @Override
    public String toString() {
        return Wording.fitted(
                rows.entrySet().stream()
                                .map(row -> row.getKey() + " " + row.getValue() + "; ")
                                .collect(joining()) + "a win by " + winFrom + ", and a total win by " + totalWinFrom);
    }
}
