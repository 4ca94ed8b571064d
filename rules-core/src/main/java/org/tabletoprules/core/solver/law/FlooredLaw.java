package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** A die that counts as 0 when it shows less than a positive floor. */
final class FlooredLaw extends Law {
    private final Law die;
    private final long floor;

    FlooredLaw(Law die, long floor) {
        super(new Span(score(die.span().min(), floor), score(die.span().max(), floor)));
        this.die = die;
        this.floor = floor;
    }

    static long score(long face, long floor) {
        return face < floor ? 0 : face;
    }

    @Override
    Masses within(Span window, Work work) {
        return die.clamped(new Span(floor - 1, Math.max(floor, window.max())), work)
                .map(face -> score(face, floor), work)
                .clamped(window);
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        Masses dropped = die.clamped(Span.upTo(floor), work).inside(Span.upTo(floor - 1));
        BigFraction lost =
                Numbers.fraction(dropped.weights().weightedByExponent().sum(), dropped.denominator(), work);
        return die.mean(work).map(mean -> mean.subtract(lost));
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return die.magnitude(work);
    }

    @Override
    Optional<GeometricTail> tail() {
        return die.tail().map(tail -> tail.startingLater(Math.max(0, floor - tail.start())));
    }
}
