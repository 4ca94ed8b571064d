package org.tabletoprules.core.solver.law;

import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/**
 * The exact mean of a keep among endless members.
 *
 * <p>The kept total is the sum, over every t, of the number of kept members that reach t. Up to some t that is a finite
 * question. Beyond it, the number is a polynomial in the members' tail chances, and each of its terms is a geometric
 * series.
 */
final class KeepMean {
    private static final int MOST_TERMS = 5_000;

    private KeepMean() {}

    static Optional<BigFraction> of(List<Alike<Law>> pool, Ranks ranks, Work work) {
        List<Alike<Law>> endless =
                pool.stream().filter(kind -> kind.each().span().isOpenAbove()).toList();
        boolean alone = Alike.size(endless) == 1;
        long start = -Span.ENDLESS;
        long period = 1;
        double terms = 1;
        for (Alike<Law> kind : pool) {
            Span span = kind.each().span();
            Optional<GeometricTail> tail = kind.each().tail();
            if (!span.isOpenAbove()) {
                start = Math.max(start, span.max());
            } else if (tail.isPresent() && !alone) {
                start = Math.max(start, tail.get().start());
                period = period
                        / LongMath.gcd(period, tail.get().period())
                        * tail.get().period();
                terms *= kind.count() + 1;
            } else if (!alone) {
                return Optional.empty();
            }
            if (span.isOpenBelow() || terms > MOST_TERMS || period > MOST_TERMS) {
                return Optional.empty();
            }
        }
        Law cap = Laws.constant(start);
        Optional<BigFraction> head = new KeepLaw(Alike.map(pool, law -> Laws.min(law, cap)), ranks).mean(work);
        Optional<BigFraction> tail = alone
                ? excess(endless.get(0).each(), cap, work)
                : series(endless, ranks, new Span(start + 1, start + period), work);
        return head.flatMap(first -> tail.map(rest -> Numbers.add(first, rest, work)));
    }

    private static Optional<BigFraction> excess(Law law, Law cap, Work work) {
        return law.mean(work).flatMap(mean -> Laws.min(law, cap).mean(work).map(mean::subtract));
    }

    /** Sums over the ways to name j members of each kind, the chance that all of them reach t, for t in every period. */
    private static Optional<BigFraction> series(List<Alike<Law>> endless, Ranks ranks, Span period, Work work) {
        List<Alike<Masses>> tables = Alike.map(endless, law -> law.clamped(period.widened(), work));
        if (!tables.stream().allMatch(kind -> kind.each().isComplete())) {
            return Optional.empty();
        }
        long length = period.max() - period.min() + 1;
        BigFraction sum = BigFraction.ZERO;
        for (List<Integer> named : Lists.cartesianProduct(endless.stream()
                .map(kind -> IntStream.rangeClosed(0, kind.count()).boxed().toList())
                .toList())) {
            int order = named.stream().mapToInt(Integer::intValue).sum();
            BigInteger factor = difference(order, ranks.from(), work).subtract(difference(order, ranks.to(), work));
            if (factor.signum() == 0) {
                continue;
            }
            BigInteger denominator = BigInteger.ONE;
            BigInteger ratioTop = BigInteger.ONE;
            BigInteger ratioBottom = BigInteger.ONE;
            BigInteger[] reaching = new BigInteger[(int) length];
            Arrays.fill(reaching, BigInteger.ONE);
            for (int kind = 0; kind < named.size(); kind++) {
                int members = named.get(kind);
                Masses table = tables.get(kind).each();
                GeometricTail tail = endless.get(kind).each().tail().orElseThrow();
                long falls = members * (length / tail.period());
                factor = factor.multiply(Numbers.binomial(endless.get(kind).count(), members, work));
                denominator = denominator.multiply(Numbers.power(table.denominator(), members, work));
                ratioTop = ratioTop.multiply(Numbers.power(tail.ratio().getNumerator(), falls, work));
                ratioBottom = ratioBottom.multiply(Numbers.power(tail.ratio().getDenominator(), falls, work));
                for (int i = 0; i < length; i++) {
                    BigInteger weight =
                            table.chanceOf(Span.from(period.min() + i)).low();
                    reaching[i] = reaching[i].multiply(Numbers.power(weight, members, work));
                }
            }
            BigInteger onePeriod = Arrays.stream(reaching).reduce(BigInteger.ZERO, BigInteger::add);
            BigFraction term = Numbers.fraction(
                    factor.multiply(onePeriod).multiply(ratioBottom),
                    denominator.multiply(ratioBottom.subtract(ratioTop)),
                    work);
            sum = Numbers.add(sum, term, work);
        }
        return Optional.of(sum);
    }

    /** The forward difference of this order, at 0, of {@code max(0, n - skipped)}. */
    private static BigInteger difference(int order, int skipped, Work work) {
        if (order <= skipped || skipped == 0) {
            return skipped == 0 && order == 1 ? BigInteger.ONE : BigInteger.ZERO;
        }
        BigInteger size = Numbers.binomial(order - 2, skipped - 1, work);
        return (order - skipped) % 2 == 1 ? size : size.negate();
    }
}
