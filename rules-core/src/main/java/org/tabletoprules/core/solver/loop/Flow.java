package org.tabletoprules.core.solver.loop;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Work;

/**
 * Sends chance through a finite loop, one level of components at a time, until all of it rests at the ends.
 *
 * <p>Each level multiplies the common denominator by a factor. An amount remembers the level that it was last scaled
 * to, so only the amounts that a level touches are scaled.
 */
public final class Flow {
    private final StateGraph<?> graph;
    private final Components components;
    private final boolean keepVisits;
    private final Work work;
    private final BigInteger[] amounts;
    private final int[] scaledTo;
    private final List<BigInteger> factors = new ArrayList<>();
    /** Entry i is the product of the last i factors. */
    private final List<BigInteger> growth = new ArrayList<>(List.of(BigInteger.ONE));

    private BigInteger denominator;
    private int held;

    private Flow(StateGraph<?> graph, BigInteger[] amounts, BigInteger denominator, boolean keepVisits, Work work) {
        this.graph = graph;
        this.amounts = amounts;
        this.denominator = denominator;
        this.keepVisits = keepVisits;
        this.work = work;
        this.scaledTo = new int[graph.size()];
        this.components = new Components(graph, work);
        for (BigInteger amount : amounts) {
            held += amount.signum();
        }
        for (List<int[]> level : components.levels(work)) {
            pass(level);
        }
    }

    /** With {@code keepVisits}, the arrivals at states that are not ends are kept too. */
    public static Flow fromStart(StateGraph<?> graph, boolean keepVisits, Work work) {
        BigInteger[] amounts = new BigInteger[graph.size()];
        Arrays.setAll(amounts, state -> state == 0 ? BigInteger.ONE : BigInteger.ZERO);
        return new Flow(graph, amounts, BigInteger.ONE, keepVisits, work);
    }

    /** The flow that starts afresh from every visit of this one. */
    public Flow again() {
        BigInteger[] visits = new BigInteger[graph.size()];
        Arrays.setAll(visits, state -> graph.isEnd(state) ? BigInteger.ZERO : arrivals(state));
        return new Flow(graph, visits, denominator, true, work);
    }

    /** The expected number of steps taken. */
    public BigFraction steps() {
        BigInteger sum = IntStream.range(0, graph.size())
                .filter(state -> !graph.isEnd(state))
                .mapToObj(this::arrivals)
                .reduce(BigInteger.ZERO, BigInteger::add);
        return Numbers.fraction(sum, denominator, work);
    }

    BigInteger denominator() {
        return denominator;
    }

    /** The expected number of arrivals at the state so far, over the denominator. */
    BigInteger arrivals(int state) {
        int behind = factors.size() - scaledTo[state];
        if (behind > 0 && amounts[state].signum() != 0) {
            while (growth.size() <= behind) {
                BigInteger last = growth.get(growth.size() - 1);
                BigInteger factor = factors.get(factors.size() - growth.size());
                work.multiply(1, last.bitLength(), factor.bitLength());
                work.hold(growth.size(), last.bitLength() / 2.0);
                growth.add(last.multiply(factor));
            }
            work.multiply(1, amounts[state].bitLength(), growth.get(behind).bitLength());
            amounts[state] = amounts[state].multiply(growth.get(behind));
        }
        scaledTo[state] = factors.size();
        return amounts[state];
    }

    private void pass(List<int[]> level) {
        List<LinearSystem.Solution> solutions = new ArrayList<>(level.size());
        BigInteger factor = BigInteger.ONE;
        for (int[] component : level) {
            LinearSystem.Solution solution = solve(component);
            solutions.add(solution);
            factor = Numbers.lcm(factor, solution.determinant(), work);
        }
        factors.add(factor);
        growth.subList(1, growth.size()).clear();
        denominator = denominator.multiply(factor);
        for (int i = 0; i < level.size(); i++) {
            LinearSystem.Solution solution = solutions.get(i);
            send(level.get(i), solution.numerators(), Numbers.quotient(factor, solution.determinant()));
        }
        work.hold(held, denominator.bitLength());
    }

    /** The visits to each state of a component, each divided by the denominator of that state's step. */
    private LinearSystem.Solution solve(int[] component) {
        if (component.length == 1) {
            return new LinearSystem.Solution(List.of(arrivals(component[0])), graph.leaving(component[0]));
        }
        List<BigInteger> arrivals = new ArrayList<>(component.length);
        for (int state : component) {
            arrivals.add(arrivals(state));
        }
        return new Cycles(components, component, arrivals, work).solve(graph);
    }

    private void send(int[] component, List<BigInteger> shares, BigInteger scale) {
        for (int member = 0; member < component.length; member++) {
            StateGraph.Exits exits = graph.exits(component[member]);
            BigInteger share = shares.get(member).multiply(scale);
            work.multiply(
                    exits.targets().length + 2.0,
                    share.bitLength(),
                    exits.denominator().bitLength());
            for (int i = 0; i < exits.targets().length; i++) {
                int target = exits.targets()[i];
                if (Arrays.binarySearch(component, target) < 0) {
                    store(target, arrivals(target).add(share.multiply(exits.weights()[i])));
                }
            }
            store(component[member], keepVisits ? share.multiply(exits.denominator()) : BigInteger.ZERO);
        }
    }

    private void store(int state, BigInteger amount) {
        held += amount.signum() - amounts[state].signum();
        amounts[state] = amount;
        scaledTo[state] = factors.size();
    }
}
