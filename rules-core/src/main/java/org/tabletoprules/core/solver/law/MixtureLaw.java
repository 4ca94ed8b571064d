package org.tabletoprules.core.solver.law;

import com.google.common.collect.ImmutableList;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.PowerSums;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;

/** One of several laws, picked by an earlier roll. */
final class MixtureLaw extends Law {
    private final ImmutableList<Case> cases;
    private final BigInteger denominator;
    private final boolean complete;

    private record Case(Law law, BigInteger weight) {}

    private MixtureLaw(Span span, ImmutableList<Case> cases, BigInteger denominator, boolean complete) {
        super(span);
        this.cases = cases;
        this.denominator = denominator;
        this.complete = complete;
    }

    static <T> Law of(Weights<T> picks, Function<? super T, Law> lawOf, Work work) {
        work.hold(4.0 * picks.size(), 0);
        ImmutableList.Builder<Case> builder = ImmutableList.builder();
        picks.asMap().forEach((pick, weight) -> {
            work.spend(4 * Work.LOOKUP);
            builder.add(new Case(lawOf.apply(pick), weight));
        });
        ImmutableList<Case> cases = builder.build();
        boolean complete = picks.missing().signum() == 0;
        if (complete && cases.size() == 1) {
            return cases.get(0).law;
        }
        Span span = complete
                ? cases.stream()
                        .map(each -> each.law.span())
                        .reduce(Span::union)
                        .orElseThrow()
                : Span.ALL;
        return new MixtureLaw(span, cases, picks.denominator(), complete);
    }

    @Override
    Masses within(Span window, Work work) {
        return mix(cases, window, work);
    }

    /** By halves, so that many small cases are not each merged into one large table. */
    private Masses mix(List<Case> some, Span window, Work work) {
        if (some.size() <= 1) {
            return some.isEmpty()
                    ? Masses.none()
                    : Masses.none()
                            .withCase(some.get(0).law.clamped(window, work), some.get(0).weight, denominator, work);
        }
        // Later cases tend to be larger, and one that is too large should be refused before work goes to the others.
        Masses secondHalf = mix(some.subList(some.size() / 2, some.size()), window, work);
        Masses firstHalf = mix(some.subList(0, some.size() / 2), window, work);
        return firstHalf.withCase(secondHalf, BigInteger.ONE, BigInteger.ONE, work);
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        Optional<BigFraction> total = complete ? Optional.of(BigFraction.ZERO) : Optional.empty();
        for (Case each : cases) {
            total = total.flatMap(
                    sum -> each.law.mean(work).map(mean -> Numbers.add(sum, mean.multiply(each.weight), work)));
        }
        return total.map(sum -> sum.divide(denominator));
    }

    @Override
    PowerSums.Share powerSums(Work work) {
        PowerSums sums = PowerSums.NONE;
        BigInteger common = BigInteger.ONE;
        for (Case each : cases) {
            PowerSums.Share own = each.law.powerSums(work);
            BigInteger grown = Numbers.lcm(common, own.denominator(), work);
            work.multiply(8, grown.bitLength(), grown.bitLength() / 2.0);
            sums = sums.scaled(grown.divide(common))
                    .and(own.sums().scaled(grown.divide(own.denominator()).multiply(each.weight)));
            common = grown;
        }
        return new PowerSums.Share(sums, common.multiply(denominator));
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        Optional<BigInteger> largest = complete ? Optional.of(BigInteger.ZERO) : Optional.empty();
        for (Case each : cases) {
            largest = largest.flatMap(known -> each.law.magnitude(work).map(known::max));
        }
        return largest;
    }
}
