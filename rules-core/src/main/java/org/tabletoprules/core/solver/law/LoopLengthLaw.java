package org.tabletoprules.core.solver.law;

import com.google.common.primitives.Ints;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;
import org.tabletoprules.core.solver.loop.Components;
import org.tabletoprules.core.solver.loop.Flow;
import org.tabletoprules.core.solver.loop.StateGraph;
import org.tabletoprules.core.solver.loop.Walk;

/** How many steps a loop takes. */
final class LoopLengthLaw extends Law {
    private final StateGraph<?> graph;

    private LoopLengthLaw(StateGraph<?> graph, Span span) {
        super(span);
        this.graph = graph;
    }

    static Law of(StateGraph<?> graph, Work work) {
        if (!graph.isWhole()) {
            Walk.stepsUntilSure(graph, work);
        }
        List<List<int[]>> levels = new Components(graph, work).levels(work);
        boolean cyclic = levels.stream()
                .flatMap(List::stream)
                .anyMatch(states -> states.length > 1
                        || Ints.contains(graph.exits(states[0]).targets(), states[0]));
        return new LoopLengthLaw(
                graph, new Span(graph.isEnd(0) ? 0 : 1, cyclic || !graph.isExact() ? Span.ENDLESS : levels.size()));
    }

    @Override
    Masses within(Span window, Work work) {
        Walk walk = new Walk(graph, work);
        List<BigInteger> weights = new ArrayList<>();
        List<BigInteger> denominators = new ArrayList<>();
        while (weights.size() + 1 < window.max() && walk.stillGoing().signum() != 0) {
            walk.step();
            weights.add(walk.justEnded());
            denominators.add(walk.denominator());
            work.hold(weights.size(), walk.denominator().bitLength());
        }
        BigInteger[] byLength = new BigInteger[weights.size()];
        int bits = walk.denominator().bitLength();
        work.multiply(2.0 * byLength.length, bits / 2.0, bits / 2.0);
        Arrays.setAll(byLength, i -> weights.get(i).multiply(walk.denominator().divide(denominators.get(i))));
        Polynomial lengths = Polynomial.ofDense(1, 1, byLength).plus(Polynomial.term(window.max(), walk.stillGoing()));
        return new Masses(lengths, walk.denominator()).clamped(window);
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        return visits(work).map(Flow::steps);
    }

    /** Starting afresh from every visit counts T (T + 1) / 2 steps for a loop of length T. */
    @Override
    Optional<BigFraction> variance(Work work) {
        return visits(work).map(flow -> {
            BigFraction mean = flow.steps();
            return flow.again().steps().multiply(2).subtract(mean).subtract(mean.pow(2));
        });
    }

    /** Doing so three times counts C(T + 3, 4) steps, which is more than T^4 / 24. */
    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        if (!graph.isWhole()) {
            throw work.noEndInSight(graph.size());
        }
        return visits(work).map(flow -> {
            BigFraction fourth = flow.again().again().again().steps().multiply(24);
            return fourth.getNumerator()
                    .divide(fourth.getDenominator())
                    .sqrt()
                    .sqrt()
                    .add(BigInteger.ONE);
        });
    }

    private Optional<Flow> visits(Work work) {
        return graph.isExact() ? Optional.of(Flow.fromStart(graph, true, work)) : Optional.empty();
    }
}
