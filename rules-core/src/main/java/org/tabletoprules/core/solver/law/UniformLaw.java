package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** A fair die, whose faces are listed only as far as they are asked about. */
final class UniformLaw extends Law {
    UniformLaw(long sides) {
        super(new Span(1, sides));
    }

    @Override
    Masses within(Span window, Work work) {
        long length = window.max() - window.min() + 1;
        work.hold((double) length, 0);
        work.spend(10.0 * (double) length);
        BigInteger[] weights = new BigInteger[(int) length];
        Arrays.fill(weights, BigInteger.ONE);
        weights[0] = BigInteger.valueOf(window.min());
        weights[weights.length - 1] = BigInteger.valueOf(sides() - window.max() + 1);
        return new Masses(Polynomial.ofDense(window.min(), 1, weights), BigInteger.valueOf(sides()));
    }

    @Override
    public boolean needsNoTable() {
        return true;
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        return Optional.of(BigFraction.of(sides() + 1, 2));
    }

    @Override
    Optional<BigFraction> variance(Work work) {
        return Optional.of(BigFraction.of(sides() * sides() - 1, 12));
    }

    private long sides() {
        return span().max();
    }
}
