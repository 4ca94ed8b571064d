package org.tabletoprules.strike.conflict.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.solving.OddsBudget;

/** The positions that wait for a plan and differ only in the dice seen and the bonuses carried over. */
final class PlanChoice {
    /** A plan replaces the one in hand only if it is better, so that play never stalls among equals. */
    private static final double BETTER = 1e-12;

    /** One such position, with the best plan so far. */
    static final class Entry {
        final Node node;
        final int seenNumber;
        Plans.@Nullable Plan best;

        Entry(Node node, int seenNumber) {
            this.node = node;
            this.seenNumber = seenNumber;
        }
    }

    final Plans available;
    final List<Entry> entries = new ArrayList<>();
    private final UnrolledRound[] rounds;

    PlanChoice(Plans available, UnrolledRound[] rounds) {
        this.available = available;
        this.rounds = rounds;
    }

    /** Values the plans in hand afresh, and gives the largest change. */
    double follow(int now) {
        double change = 0;
        for (Entry entry : entries) {
            if (entry.best != null) {
                double value = valueOf(entry.best, entry.seenNumber, now);
                change = Math.max(change, value - entry.node.value);
                entry.node.value = value;
            }
        }
        return change;
    }

    /** Looks for better plans, and gives the largest change. */
    double improve(int now, OddsBudget budget) {
        double change = follow(now);
        int[] seenDice = entries.stream().mapToInt(entry -> entry.seenNumber).toArray();
        double[] best = entries.stream().mapToDouble(entry -> entry.node.value).toArray();
        double[] values = new double[seenDice.length];
        long work = 0;
        for (Plans.Plan plan : worthTrying(now)) {
            work += plan.ways().length;
            if (plan.ways().length == 1) {
                plan.ways()[0].bonusOdds().expect(seenDice, rounds[plan.ways()[0].round()].values(now), values);
            } else {
                Arrays.setAll(values, i -> valueOf(plan, seenDice[i], now));
            }
            for (int i = 0; i < best.length; i++) {
                if (values[i] > best[i] + BETTER) {
                    best[i] = values[i];
                    entries.get(i).best = plan;
                }
            }
        }
        for (int i = 0; i < best.length; i++) {
            Node node = entries.get(i).node;
            change = Math.max(change, best[i] - node.value);
            node.value = best[i];
        }
        budget.spend(10L * rounds.length + work * seenDice.length / 2);
        return change;
    }

    /** Of plans with the same odds, one that is worth no more than another in every case is left out. */
    private List<Plans.Plan> worthTrying(int now) {
        List<Plans.Plan> plans = new ArrayList<>();
        List<Plans.Plan> kept = new ArrayList<>();
        for (List<Plans.Plan> group : available.groups) {
            kept.clear();
            for (Plans.Plan plan : group) {
                if (!isCovered(plan, kept, now)) {
                    kept.removeIf(other -> covers(plan, other, now));
                    kept.add(plan);
                }
            }
            plans.addAll(kept);
        }
        return plans;
    }

    private boolean isCovered(Plans.Plan plan, List<Plans.Plan> others, int now) {
        for (Plans.Plan other : others) {
            if (covers(other, plan, now)) {
                return true;
            }
        }
        return false;
    }

    private boolean covers(Plans.Plan stronger, Plans.Plan weaker, int now) {
        double[] values = rounds[stronger.ways()[0].round()].values(now);
        double[] others = rounds[weaker.ways()[0].round()].values(now);
        for (int i = 0; i < values.length; i++) {
            if (values[i] < others[i]) {
                return false;
            }
        }
        return true;
    }

    private double valueOf(Plans.Plan plan, int seenNumber, int now) {
        if (plan.ways().length == 1) {
            return valueOf(plan.ways()[0], seenNumber, now);
        }
        double worst = 1;
        for (int group = 0; group < plan.ways().length; group += plan.width()) {
            double best = 0;
            for (int way = group; way < group + plan.width(); way++) {
                best = Math.max(best, valueOf(plan.ways()[way], seenNumber, now));
            }
            worst = Math.min(worst, best);
        }
        return worst;
    }

    private double valueOf(Plans.Way way, int seenNumber, int now) {
        return rounds[way.round()].expected(way.bonusOdds().chances(seenNumber), now);
    }
}
