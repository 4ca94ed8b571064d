package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.IntFunction;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** The sum of a rolled number of like parts. */
final class RandomCountLaw extends Law {
    private final Law count;
    private final Law each;
    private final IntFunction<Law> sumOf;

    RandomCountLaw(Law count, IntFunction<Law> sumOf) {
        this(count, sumOf.apply(1), sumOf);
    }

    private RandomCountLaw(Law count, Law each, IntFunction<Law> sumOf) {
        super(each.span().times(count.span()));
        this.count = count;
        this.each = each;
        this.sumOf = sumOf;
    }

    @Override
    Masses within(Span window, Work work) {
        Span counts = each.span().contains(0)
                ? Span.ALL
                : window.dividedBy(each.span()).widened();
        Masses picks = count.clamped(count.span().clamp(counts), work);
        return suitsHorner(picks)
                ? byHorner(picks, window, work)
                : MixtureLaw.of(picks.toWeights(work), sumOf::apply, work).clamped(window, work);
    }

    /** Horner's rule goes through every count up to the highest, so most of them should be possible. */
    private boolean suitsHorner(Masses picks) {
        return each.span().isBounded()
                && each.span().min() >= 0
                && picks.isComplete()
                && picks.value(0) >= 0
                && picks.value(picks.size() - 1) <= 2L * picks.size();
    }

    /** Adds one part at a time, so that the counts share their work. */
    private Masses byHorner(Masses picks, Span window, Work work) {
        Masses one = each.clamped(Span.upTo(window.max()), work);
        if (!one.isComplete()) {
            return MixtureLaw.of(picks.toWeights(work), sumOf::apply, work).clamped(window, work);
        }
        long most = picks.value(picks.size() - 1);
        double longest = Math.min((double) window.max(), (double) most * (one.size() - 1));
        double bits = (double) most * Numbers.log2(one.denominator());
        work.foresee((double) most * longest / 2 * Work.sumCost(bits / 2));
        Polynomial totals = Polynomial.term(0, picks.weights().at(most));
        BigInteger scale = BigInteger.ONE;
        for (long left = most - 1; left >= 0; left--) {
            work.multiply(
                    2,
                    scale.bitLength(),
                    Math.max(one.denominator().bitLength(), picks.denominator().bitLength()));
            scale = scale.multiply(one.denominator());
            totals = totals.times(one.weights(), window.max(), work)
                    .plus(Polynomial.term(0, picks.weights().at(left).multiply(scale)));
        }
        BigInteger all = scale.multiply(picks.denominator());
        return Masses.capped(totals, window.max(), all, all).clamped(window);
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        return count.mean(work).flatMap(mean -> each.mean(work).map(mean::multiply));
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return count.magnitude(work).flatMap(magnitude -> each.magnitude(work).map(magnitude::multiply));
    }
}
