package org.tabletoprules.core.solver.loop;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tabletoprules.core.solver.Coefficients;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/**
 * Finds how often each state of a strongly connected component is visited.
 *
 * <p>Every cycle passes through a hub. Visits to the other states follow from those to the hubs, so only the hubs are
 * unknowns. A round of a game is often hundreds of states with one hub, its start.
 */
final class Cycles {
    private final Components components;
    private final int[] members;
    private final List<BigInteger> arrivals;
    private final Work work;
    private final List<List<Entry>> entries = new ArrayList<>();
    private final Form[] visits;
    private int hubs;

    /** A step into a member from another. */
    private record Entry(int from, BigInteger weight) {}

    /** A sum of the unknowns over a denominator. An exponent names a hub, and the one after the last stands for -1. */
    private record Form(Polynomial terms, BigInteger denominator) {}

    Cycles(Components components, int[] members, List<BigInteger> arrivals, Work work) {
        this.components = components;
        this.members = members;
        this.arrivals = arrivals;
        this.work = work;
        this.visits = new Form[members.length];
    }

    /** The visits to each member, each divided by the denominator of that member's step. */
    LinearSystem.Solution solve(StateGraph<?> graph) {
        findEntries(graph);
        for (int member = 0; member < members.length; member++) {
            if (components.isHub(members[member])) {
                visits[member] = new Form(Polynomial.term(hubs++, BigInteger.ONE), BigInteger.ONE);
            }
        }
        double terms = 0;
        for (int member : components.inOrderOfFlow(members)) {
            if (!components.isHub(members[member])) {
                Form inflow = inflow(member);
                visits[member] = new Form(inflow.terms, inflow.denominator.multiply(graph.leaving(members[member])));
                terms += inflow.terms.size();
                work.hold(terms, inflow.denominator.bitLength());
            }
        }
        Polynomial[] equations = new Polynomial[hubs];
        for (int member = 0, hub = 0; member < members.length; member++) {
            if (components.isHub(members[member])) {
                Form inflow = inflow(member);
                BigInteger outflow = inflow.denominator.multiply(graph.leaving(members[member]));
                equations[hub] = Polynomial.term(hub, outflow).minus(inflow.terms);
                terms += equations[hub++].size();
                work.hold(terms, inflow.denominator.bitLength());
            }
        }
        return substitute(LinearSystem.solve(equations, work));
    }

    private void findEntries(StateGraph<?> graph) {
        for (int member = 0; member < members.length; member++) {
            entries.add(new ArrayList<>());
        }
        for (int member = 0; member < members.length; member++) {
            StateGraph.Exits exits = graph.exits(members[member]);
            work.spend(4.0 * Work.LOOKUP + 20.0 * exits.targets().length);
            for (int i = 0; i < exits.targets().length; i++) {
                int target = Arrays.binarySearch(members, exits.targets()[i]);
                if (target >= 0 && target != member) {
                    entries.get(target).add(new Entry(member, exits.weights()[i]));
                }
            }
        }
    }

    /** What reaches a member from outside the component and from the other members. */
    private Form inflow(int member) {
        BigInteger common = BigInteger.ONE;
        double terms = 1;
        for (Entry entry : entries.get(member)) {
            common = Numbers.lcm(common, visits[entry.from].denominator, work);
            terms += visits[entry.from].terms.size();
        }
        Coefficients sums = Coefficients.within(new Span(0, hubs), terms, common.bitLength(), work);
        sums.add(hubs, arrivals.get(member).multiply(common).negate());
        for (Entry entry : entries.get(member)) {
            Form source = visits[entry.from];
            BigInteger factor = Numbers.quotient(common, source.denominator).multiply(entry.weight);
            work.multiply(source.terms.size() + 2.0, source.terms.bits(), factor.bitLength());
            for (int i = 0; i < source.terms.size(); i++) {
                sums.add(source.terms.exponent(i), source.terms.coefficient(i).multiply(factor));
            }
        }
        return new Form(sums.build(), common);
    }

    private LinearSystem.Solution substitute(LinearSystem.Solution ofHubs) {
        BigInteger common = BigInteger.ONE;
        for (Form form : visits) {
            common = Numbers.lcm(common, form.denominator, work);
        }
        BigInteger determinant = ofHubs.determinant();
        List<BigInteger> numerators = new ArrayList<>(members.length);
        for (Form form : visits) {
            BigInteger sum = BigInteger.ZERO;
            for (int i = 0; i < form.terms.size(); i++) {
                int hub = (int) form.terms.exponent(i);
                BigInteger value = hub < hubs ? ofHubs.numerators().get(hub) : determinant.negate();
                work.multiply(1, value.bitLength(), form.terms.coefficient(i).bitLength());
                sum = sum.add(value.multiply(form.terms.coefficient(i)));
            }
            work.multiply(2, sum.bitLength(), common.bitLength());
            work.hold(members.length, sum.bitLength());
            numerators.add(sum.multiply(Numbers.quotient(common, form.denominator)));
        }
        // The factor that is not needed would otherwise stay in every later level's numbers.
        BigInteger spare = Numbers.smallCommonFactor(common, numerators);
        numerators.replaceAll(numerator -> Numbers.quotient(numerator, spare));
        return new LinearSystem.Solution(numerators, determinant.multiply(Numbers.quotient(common, spare)));
    }
}
