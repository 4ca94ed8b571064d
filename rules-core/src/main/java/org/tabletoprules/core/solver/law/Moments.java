package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Bounds;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.PowerSums;
import org.tabletoprules.core.solver.Work;

/** Means and variances: exact where the law knows them, else bounded. */
public final class Moments {
    private Moments() {}

    /** Empty if nothing limits what the law's tail may hide. */
    public static Optional<Bounds> mean(Law law, Work work) {
        if (law instanceof TableLaw && law.span().isBounded()) {
            return Optional.of(unreducedMean(law.clamped(law.span(), work).weights(), work));
        }
        return law.mean(work)
                .map(Bounds::exactly)
                .or(() -> law.magnitude(work).map(magnitude -> {
                    Interval mean = moment(law.powerSums(work), 1, magnitude, work);
                    return Bounds.between(mean.low, mean.high);
                }));
    }

    /** Empty if nothing limits what the law's tail may hide. */
    public static Optional<Bounds> variance(Law law, Work work) {
        if (law instanceof TableLaw && law.span().isBounded()) {
            return Optional.of(unreducedVariance(law.clamped(law.span(), work).weights(), work));
        }
        return law.variance(work)
                .map(Bounds::exactly)
                .or(() -> law.magnitude(work).map(magnitude -> {
                    PowerSums.Share known = law.powerSums(work);
                    Interval squareOfMean = moment(known, 1, magnitude, work).squared();
                    Interval meanOfSquare = moment(known, 2, magnitude, work);
                    return Bounds.between(
                            meanOfSquare.low.subtract(squareOfMean.high), meanOfSquare.high.subtract(squareOfMean.low));
                }));
    }

    static BigFraction meanOf(Polynomial weights, Work work) {
        Bounds mean = unreducedMean(weights, work);
        return Numbers.fraction(mean.low(), mean.denominator(), work);
    }

    static BigFraction varianceOf(Polynomial weights, Work work) {
        Bounds variance = unreducedVariance(weights, work);
        return Numbers.fraction(variance.low(), variance.denominator(), work);
    }

    /** For a huge pool, lowest terms would cost far more than the odds themselves. */
    private static Bounds unreducedMean(Polynomial weights, Work work) {
        work.multiply(3.0 * weights.size(), weights.bits(), 0);
        return Bounds.of(weights.weightedByExponent().sum(), BigInteger.ZERO, weights.sum());
    }

    private static Bounds unreducedVariance(Polynomial weights, Work work) {
        PowerSums sums = PowerSums.of(weights, work);
        BigInteger spread =
                sums.second().multiply(sums.weight()).subtract(sums.first().pow(2));
        return Bounds.of(spread, BigInteger.ZERO, sums.weight().pow(2));
    }

    /** By Hoelder's inequality, a missing chance m hides at most magnitude^k m^(1 - k/4) of the k-th moment. */
    private static Interval moment(PowerSums.Share known, int order, BigInteger magnitude, Work work) {
        BigInteger missing = known.denominator().subtract(known.sums().weight());
        BigInteger sum = order == 1 ? known.sums().first() : known.sums().second();
        if (missing.signum() == 0) {
            BigFraction exact = Numbers.fraction(sum, known.denominator(), work);
            return new Interval(exact, exact);
        }
        int smallness = Math.max(0, known.denominator().bitLength() - missing.bitLength() - 1);
        BigFraction hidden = BigFraction.of(
                magnitude.pow(order),
                BigInteger.ONE.shiftLeft(Math.min(smallness, 2 * work.precision()) * (4 - order) / 4));
        // Cut to as many binary places as are worth having, which spares reducing huge fractions.
        BigInteger unit = known.denominator().min(BigInteger.ONE.shiftLeft(2 * work.precision()));
        BigInteger[] units = sum.multiply(unit).divideAndRemainder(known.denominator());
        work.multiply(2, known.denominator().bitLength(), unit.bitLength());
        work.reduce(4.0 * unit.bitLength());
        BigFraction seen = BigFraction.of(units[0], unit);
        hidden = units[1].signum() == 0 ? hidden : hidden.add(BigFraction.of(BigInteger.ONE, unit));
        return new Interval(seen.subtract(hidden), seen.add(hidden));
    }

    private record Interval(BigFraction low, BigFraction high) {
        Interval squared() {
            List<BigFraction> ends = List.of(low.pow(2), high.pow(2));
            return new Interval(
                    low.signum() != high.signum() ? BigFraction.ZERO : Collections.min(ends), Collections.max(ends));
        }
    }
}
