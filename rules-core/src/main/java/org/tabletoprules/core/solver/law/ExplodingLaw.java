package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.PowerSeries;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** What a number of exploding dice score in all. Its generating function is a ratio of polynomials. */
final class ExplodingLaw extends Law {
    private final int count;
    private final Ratio ratio;

    /** One die's generating function is {@code numerator / (denominator * scale)}. */
    private record Ratio(
            Polynomial numerator,
            Polynomial denominator,
            BigInteger scale,
            BigInteger magnitude,
            Optional<GeometricTail> tail) {
        Span span() {
            return new Span(numerator.lowest(), denominator.size() == 1 ? numerator.highest() : Span.ENDLESS);
        }
    }

    /** Exploding faces must score 0 or more. */
    ExplodingLaw(int count, Explosion die, Optional<Span> match, Work work) {
        this(count, ratio(die, match, work));
    }

    private ExplodingLaw(int count, Ratio ratio) {
        super(ratio.span().times(count));
        this.count = count;
        this.ratio = ratio;
    }

    /** The same for another number of dice. */
    ExplodingLaw times(int dice) {
        return new ExplodingLaw(dice, ratio);
    }

    private static Polynomial scored(Polynomial faces, Optional<Span> match, Work work) {
        return match.isEmpty() ? faces : faces.mapExponents(Laws.matching(match.get()), work);
    }

    private static Ratio ratio(Explosion die, Optional<Span> match, Work work) {
        BigInteger sides = die.later().denominator();
        Polynomial stop = scored(die.stopping(die.later()), match, work);
        Polynomial again = scored(die.exploding(die.later()), match, work);
        Polynomial denominator = Polynomial.term(0, sides).minus(again);

        // A geometric number of faces with mean m has a fourth moment below (3 m)^4.
        BigInteger mostFaces =
                sides.multiply(BigInteger.valueOf(3)).divide(stop.sum()).add(BigInteger.TWO);
        Polynomial scores = stop.plus(again);
        BigInteger magnitude =
                mostFaces.multiply(BigInteger.valueOf(new Span(scores.lowest(), scores.highest()).farthestFromZero()));
        Optional<GeometricTail> tail = again.size() == 1 && again.lowest() > 0
                ? Optional.of(new GeometricTail(stop.highest(), again.lowest(), BigFraction.of(again.sum(), sides)))
                : Optional.empty();
        if (die.first().equals(die.later())) {
            return new Ratio(stop, denominator, BigInteger.ONE, magnitude, tail);
        }
        Polynomial numerator = scored(die.stopping(die.first()), match, work)
                .times(denominator, work)
                .plus(scored(die.exploding(die.first()), match, work).times(stop, work));
        return new Ratio(numerator, denominator, die.first().denominator(), magnitude, tail);
    }

    @Override
    Masses within(Span window, Work work) {
        Masses series = PowerSeries.expand(ratio.numerator, ratio.denominator, count, window.max(), work);
        BigInteger all = series.denominator().multiply(Numbers.power(ratio.scale, count, work));
        return Masses.capped(series.weights(), window.max(), all, all).clamped(window);
    }

    // The mean and the variance are cumulants, so those of a ratio are differences.

    @Override
    Optional<BigFraction> mean(Work work) {
        return Optional.of(Moments.meanOf(ratio.numerator, work)
                .subtract(Moments.meanOf(ratio.denominator, work))
                .multiply(count));
    }

    @Override
    Optional<BigFraction> variance(Work work) {
        return Optional.of(Moments.varianceOf(ratio.numerator, work)
                .subtract(Moments.varianceOf(ratio.denominator, work))
                .multiply(count));
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return Optional.of(ratio.magnitude.multiply(BigInteger.valueOf(count)));
    }

    @Override
    Optional<Polynomial> recurrence() {
        return count == 1 ? Optional.of(ratio.denominator) : Optional.empty();
    }

    @Override
    Optional<GeometricTail> tail() {
        return count == 1 ? ratio.tail : Optional.empty();
    }
}
