package org.tabletoprules.strike.conflict.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.engine.Acting;
import org.tabletoprules.strike.conflict.engine.Bonuses;
import org.tabletoprules.strike.conflict.engine.Judge;
import org.tabletoprules.strike.conflict.engine.Member;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.engine.Stage;
import org.tabletoprules.strike.conflict.engine.Totals;
import org.tabletoprules.strike.solving.OddsBudget;

/** The plans with distinct effects that a team has. They do not depend on Strikes or dice, so many choices share one. */
final class Plans {
    private static final int PLAN_COST = 1_000;

    /** A round by its number in {@link #rounds}, and the bonuses that go with it. */
    record Way(int round, DiceTable.BonusOdds bonusOdds) {}

    /** A plan. Its early bonuses come in groups of {@code width}: the opposition picks a group, the players one of it. */
    @SuppressWarnings("ArrayRecordComponent")
    record Plan(int[] picks, Way[] ways, int width) {}

    final List<Position> rounds = new ArrayList<>();
    final List<DiceTable> tables = new ArrayList<>();

    /** Grouped so that a group's plans differ only in their round. A plan that the opposition answers is alone. */
    final List<List<Plan>> groups;

    private final Map<Position, Integer> roundNumbers = new HashMap<>();
    private final Map<Object, List<Plan>> grouped = new LinkedHashMap<>();
    private final Set<List<Way>> seen = new HashSet<>();
    private final Set<DiceTable.BonusOdds> oddsByBonus = new LinkedHashSet<>();
    private final BitSet seenDice = new BitSet();
    private final Merging merging;
    private final Map<DiceTable.Key, DiceTable> allTables;
    private final OddsBudget budget;

    Plans(Position choice, Merging merging, Map<DiceTable.Key, DiceTable> allTables, OddsBudget budget) {
        this.merging = merging;
        this.allTables = allTables;
        this.budget = budget;
        addPlans(choice, choice, 0);
        groups = List.copyOf(grouped.values());
        roundNumbers.clear();
        seen.clear();
    }

    private void addPlans(Position choice, Position at, int member) {
        Side team = at.first();
        if (member == team.members().size()) {
            addPlan(at);
        } else if (!team.member(member).isIn()) {
            addPlans(choice, at, member + 1);
        } else {
            // Members who are alike take their actions in order, since swapping them changes nothing.
            int least = member > 0
                            && choice.first()
                                    .member(member)
                                    .equals(choice.first().member(member - 1))
                    ? team.member(member - 1).pick()
                    : 0;
            for (int pick : Acting.legal(at, 0, member)) {
                if (pick >= least && team.roster().offers().get(pick).goal() < 0) {
                    addPlans(choice, Acting.picking(at, 0, member, pick), member + 1);
                }
            }
        }
    }

    private void addPlan(Position planned) {
        int[] picks = planned.first().members().stream().mapToInt(Member::pick).toArray();
        List<List<Position>> early =
                Bonuses.ways(Acting.revealed(planned, EventSink.unread()).at(Stage.EARLY_BONUSES));
        List<Way> ways = early.stream().flatMap(List::stream).map(this::wayOf).toList();
        budget.spend((long) PLAN_COST * ways.size());
        if (early.size() > 1) {
            add(picks, ways, early.get(0).size(), ways);
        } else {
            ways.forEach(way -> add(picks, List.of(way), 1, way.bonusOdds));
        }
    }

    private void add(int[] picks, List<Way> ways, int width, Object group) {
        if (seen.add(ways)) {
            grouped.computeIfAbsent(group, key -> new ArrayList<>())
                    .add(new Plan(picks, ways.toArray(Way[]::new), width));
            ways.forEach(way -> oddsByBonus.add(way.bonusOdds));
        }
    }

    private Way wayOf(Position ready) {
        int number = roundNumbers.computeIfAbsent(merging.merged(ready.changingBoth(Side::withoutTotals)), round -> {
            List<List<Position>> late = UnrolledRound.lateWays(round);
            List<Totals> bonuses =
                    late.stream().flatMap(List::stream).map(Totals::of).toList();
            tables.add(allTables.computeIfAbsent(
                    new DiceTable.Key(Judge.of(round), bonuses, late.get(0).size()), DiceTable::new));
            rounds.add(round);
            return rounds.size() - 1;
        });
        return new Way(number, tables.get(number).bonusOdds(Totals.of(ready)));
    }

    /** Works out the odds of every plan for one state of the dice. */
    void prepare(int seenNumber, Totals dice) {
        if (!seenDice.get(seenNumber)) {
            seenDice.set(seenNumber);
            oddsByBonus.forEach(bonusOdds -> bonusOdds.prepare(seenNumber, dice, budget));
        }
    }
}
