package org.tabletoprules.core.solver.loop;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.tabletoprules.core.solver.Bounds;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;

/** Follows a loop one step at a time, which works however many states it has. */
public final class Walk {
    /** The share of the remaining work that may go to learning whether a walk is worth starting. */
    private static final double TRIAL_SHARE = 0.1;

    private final StateGraph<?> graph;
    private final Work work;
    private final Map<Integer, BigInteger> ended = new TreeMap<>();
    private Weights<Integer> live;
    private BigInteger justEnded = BigInteger.ZERO;

    public Walk(StateGraph<?> graph, Work work) {
        this.graph = graph;
        this.work = work;
        this.live = Weights.certain(0);
        retire();
    }

    /** How many steps make a partly explored loop all but sure to end, by a quick trial in doubles. */
    public static int stepsUntilSure(StateGraph<?> graph, Work work) {
        new Components(graph, work).levels(work);
        double tolerance = Math.scalb(1.0, -work.precision());
        double reserve = work.remaining() * (1 - TRIAL_SHARE);
        double unexplored = 0;
        Map<Integer, Double> chances = Map.of(0, 1.0);
        for (int steps = 1; work.remaining() > reserve && unexplored <= tolerance; steps++) {
            Map<Integer, Double> next = new HashMap<>();
            for (Map.Entry<Integer, Double> entry : chances.entrySet()) {
                StateGraph.Exits exits = graph.exits(entry.getKey());
                unexplored += exits.targets().length == 0 ? entry.getValue() : 0;
                work.spend((1.0 + exits.targets().length) * 3 * Work.LOOKUP);
                for (int i = 0; i < exits.targets().length; i++) {
                    if (!graph.isEnd(exits.targets()[i])) {
                        double share = Bounds.of(exits.weights()[i], BigInteger.ZERO, exits.denominator())
                                .middle();
                        next.merge(exits.targets()[i], entry.getValue() * share, Double::sum);
                    }
                }
            }
            chances = next;
            if (unexplored
                            + chances.values().stream()
                                    .mapToDouble(Double::doubleValue)
                                    .sum()
                    <= tolerance) {
                return steps;
            }
        }
        throw work.noEndInSight(graph.size());
    }

    public void step() {
        BigInteger before = live.denominator();
        live = live.flatMap(this::exits, work);
        BigInteger growth = live.denominator().divide(before);
        work.multiply(ended.size() + 4.0, before.bitLength(), growth.bitLength());
        work.hold(ended.size(), before.bitLength());
        ended.replaceAll((state, weight) -> weight.multiply(growth));
        retire();
    }

    public BigInteger denominator() {
        return live.denominator();
    }

    /** The weight of each end reached so far. */
    Map<Integer, BigInteger> ended() {
        return ended;
    }

    /** The weight of ending on the last step. */
    public BigInteger justEnded() {
        return justEnded;
    }

    public BigInteger stillGoing() {
        return live.weightOf(state -> true);
    }

    private Weights<Integer> exits(int state) {
        StateGraph.Exits exits = graph.exits(state);
        Map<Integer, BigInteger> table = new LinkedHashMap<>();
        for (int i = 0; i < exits.targets().length; i++) {
            table.put(exits.targets()[i], exits.weights()[i]);
        }
        return new Weights<>(table, exits.denominator());
    }

    private void retire() {
        Map<Integer, BigInteger> going = new LinkedHashMap<>();
        justEnded = live.weightOf(graph::isEnd);
        live.asMap()
                .forEach((state, weight) -> (graph.isEnd(state) ? ended : going).merge(state, weight, BigInteger::add));
        live = new Weights<>(going, live.denominator());
    }
}
