package org.tabletoprules.core.solver.loop;

import com.google.common.primitives.Ints;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;

/** The states that a loop reaches from its start, which is state 0, and the chance of each step between them. */
public final class StateGraph<S> {
    /** What finding a state costs beyond its edges. */
    private static final int STATE_COST = 600;

    /** What a caller's function takes to build the roll of one step, which often means parsing notation. */
    private static final int CALLER_COST = 1_000;

    /** The share of the remaining work that may go to looking for the last state. */
    private static final double SEARCH_SHARE = 0.3;

    private final List<S> states = new ArrayList<>();
    private final List<Exits> exits = new ArrayList<>();
    private final BitSet ends = new BitSet();
    private boolean leaks;

    /** Where one state leads. An end has no exits. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Exits(int[] targets, BigInteger[] weights, BigInteger denominator) {
        static final Exits NONE = new Exits(new int[0], new BigInteger[0], BigInteger.ONE);

        /** Takes over the arrays. Every factor left in a step's denominator is paid for again at each later step. */
        static Exits inLowestTerms(int[] targets, BigInteger[] weights, BigInteger denominator) {
            BigInteger common = Numbers.smallCommonFactor(denominator, Arrays.asList(weights));
            for (int i = 0; i < weights.length; i++) {
                weights[i] = Numbers.quotient(weights[i], common);
            }
            return new Exits(targets, weights, Numbers.quotient(denominator, common));
        }
    }

    private StateGraph() {}

    /** Finds every state if it can afford to; if not, those nearest to the start, which is enough for bounds. */
    public static <S> StateGraph<S> explore(
            S start, Predicate<? super S> isEnd, Function<S, ? extends Weights<? extends S>> step, Work work) {
        StateGraph<S> graph = new StateGraph<>();
        Function<S, Weights<? extends S>> paidStep = state -> {
            work.spend(CALLER_COST);
            return step.apply(state);
        };
        graph.search(start, isEnd, paidStep, work.remaining() * (1 - SEARCH_SHARE), work);
        if (graph.ends.isEmpty() && !graph.isWhole()) {
            throw work.noEndInSight(graph.size());
        }
        return graph;
    }

    /** For a loop that is known to be finite. */
    public static <S> StateGraph<S> exploreAll(S start, Predicate<S> isEnd, Function<S, Weights<S>> step, Work work) {
        StateGraph<S> graph = new StateGraph<>();
        graph.search(start, isEnd, step, 0, work);
        if (!graph.isWhole()) {
            throw work.tooMuchMemory();
        }
        return graph;
    }

    private void search(
            S start,
            Predicate<? super S> isEnd,
            Function<S, ? extends Weights<? extends S>> step,
            double reserve,
            Work work) {
        Map<S, Integer> numbers = new HashMap<>();
        Function<S, Integer> add = state -> {
            ends.set(states.size(), isEnd.test(state));
            states.add(state);
            return states.size() - 1;
        };
        numbers.computeIfAbsent(start, add);
        double edges = 0;
        while (!isWhole() && work.remaining() >= reserve && work.fits(4.0 * states.size() + edges / 2, 0)) {
            if (ends.get(exits.size())) {
                exits.add(Exits.NONE);
                continue;
            }
            Weights<? extends S> next = step.apply(states.get(exits.size()));
            work.spend(STATE_COST + (double) next.size() * Work.LOOKUP);
            int[] targets = new int[next.size()];
            BigInteger[] weights = new BigInteger[targets.length];
            int exit = 0;
            for (Map.Entry<? extends S, BigInteger> way : next.asMap().entrySet()) {
                targets[exit] = numbers.computeIfAbsent(way.getKey(), add);
                weights[exit++] = way.getValue();
            }
            exits.add(Exits.inLowestTerms(targets, weights, next.denominator()));
            leaks = leaks || next.missing().signum() != 0;
            edges += targets.length;
        }
    }

    /** The chance of each end. */
    public Weights<S> endings(Work work) {
        Map<S, BigInteger> table = new LinkedHashMap<>();
        if (isWhole()) {
            Flow flow = Flow.fromStart(this, false, work);
            ends.stream().forEach(end -> table.put(states.get(end), flow.arrivals(end)));
            return new Weights<>(table, flow.denominator());
        }
        Walk walk = new Walk(this, work);
        for (int steps = Walk.stepsUntilSure(this, work); steps > 0; steps--) {
            walk.step();
        }
        walk.ended().forEach((end, weight) -> table.put(states.get(end), weight));
        return new Weights<>(table, walk.denominator());
    }

    public int size() {
        return states.size();
    }

    S state(int number) {
        return states.get(number);
    }

    public boolean isEnd(int state) {
        return ends.get(state);
    }

    /** A state that was not explored has no exits, so what reaches it goes missing. */
    public Exits exits(int state) {
        return state < exits.size() ? exits.get(state) : Exits.NONE;
    }

    /** The weight of a step from this state that does not stay there. */
    BigInteger leaving(int state) {
        Exits ways = exits(state);
        int stay = Ints.indexOf(ways.targets, state);
        return stay < 0 ? ways.denominator : ways.denominator.subtract(ways.weights[stay]);
    }

    public boolean isWhole() {
        return exits.size() == states.size();
    }

    /** Whether nothing is missing from the graph or from any step. */
    public boolean isExact() {
        return isWhole() && !leaks;
    }
}
