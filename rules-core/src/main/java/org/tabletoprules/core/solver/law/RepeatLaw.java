package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.PowerSeries;
import org.tabletoprules.core.solver.PowerSums;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** The sum of a fixed number of like parts. */
final class RepeatLaw extends Law {
    private static final int WIDEST_GAP = 64;

    private final int count;
    private final Law each;

    RepeatLaw(int count, Law each) {
        super(each.span().times(count));
        this.count = count;
        this.each = each;
    }

    @Override
    Masses within(Span window, Work work) {
        Masses one = each.clamped(window.forPartBeside(each.span().times(count - 1L)), work);
        Polynomial weights = one.weights();
        if (weights.size() < 2 || isSparse(weights) || weights.lowest() * count >= window.max()) {
            return oneByOne(one, window, work);
        }
        Polynomial belowCap = PowerSeries.expand(weights, Polynomial.ONE, count, window.max(), work)
                .weights();
        return Masses.capped(
                        belowCap,
                        window.max(),
                        Numbers.power(one.known(), count, work),
                        Numbers.power(one.denominator(), count, work))
                .clamped(window);
    }

    private static boolean isSparse(Polynomial weights) {
        return (weights.highest() - weights.lowest()) / weights.stride() > (long) WIDEST_GAP * weights.size();
    }

    private Masses oneByOne(Masses one, Span window, Work work) {
        Masses sum = one;
        for (int left = count - 2; left >= 0; left--) {
            sum = sum.plus(one, window.forPartBeside(each.span().times(left)), work);
        }
        return sum;
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        return each.mean(work).map(mean -> mean.multiply(count));
    }

    @Override
    Optional<BigFraction> variance(Work work) {
        return each.variance(work).map(variance -> variance.multiply(count));
    }

    @Override
    PowerSums.Share powerSums(Work work) {
        PowerSums.Share one = each.powerSums(work);
        PowerSums.Share sum = one;
        for (int bit = Integer.highestOneBit(count) / 2; bit > 0; bit /= 2) {
            sum = sum.plus(sum, work);
            sum = (count & bit) == 0 ? sum : sum.plus(one, work);
        }
        return sum;
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return each.magnitude(work).map(BigInteger.valueOf(count)::multiply);
    }
}
