package org.tabletoprules.core.solver.law;

import com.google.common.collect.ImmutableList;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.PowerSums;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** The sum of independent parts. */
final class SumLaw extends Law {
    private final ImmutableList<Law> parts;

    SumLaw(List<Law> parts) {
        super(parts.stream().map(Law::span).reduce(Span.point(0), Span::plus));
        this.parts = ImmutableList.copyOf(parts);
    }

    @Override
    Masses within(Span window, Work work) {
        Span[] after = new Span[parts.size()];
        Span rest = Span.point(0);
        for (int i = parts.size() - 1; i >= 0; i--) {
            after[i] = rest;
            rest = rest.plus(parts.get(i).span());
        }
        Span before = Span.point(0);
        Masses sum = Masses.point(0);
        for (int i = 0; i < parts.size(); i++) {
            Law part = parts.get(i);
            Masses masses = part.clamped(window.forPartBeside(before.plus(after[i])), work);
            sum = i == 0 ? masses : sum.plus(masses, window.forPartBeside(after[i]), work);
            before = before.plus(part.span());
        }
        return sum;
    }

    @Override
    public boolean needsNoTable() {
        return parts.stream().allMatch(Law::needsNoTable)
                && parts.stream().filter(part -> !part.isNarrow()).count() <= 1;
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        return total(part -> part.mean(work), (a, b) -> Numbers.add(a, b, work));
    }

    @Override
    Optional<BigFraction> variance(Work work) {
        return total(part -> part.variance(work), (a, b) -> Numbers.add(a, b, work));
    }

    @Override
    PowerSums.Share powerSums(Work work) {
        return parts.stream()
                .map(part -> part.powerSums(work))
                .reduce((a, b) -> a.plus(b, work))
                .orElseThrow();
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return total(part -> part.magnitude(work), BigInteger::add);
    }

    @Override
    Optional<GeometricTail> tail() {
        List<Law> endless =
                parts.stream().filter(part -> part.span().isOpenAbove()).toList();
        long mostAdded = parts.stream()
                .filter(part -> !part.span().isOpenAbove())
                .mapToLong(part -> part.span().max())
                .sum();
        return endless.size() == 1
                ? endless.get(0).tail().map(tail -> tail.startingLater(mostAdded))
                : Optional.empty();
    }

    private <N> Optional<N> total(Function<Law, Optional<N>> ofPart, BinaryOperator<N> add) {
        Optional<N> total = ofPart.apply(parts.get(0));
        for (Law part : parts.subList(1, parts.size())) {
            total = total.flatMap(sum -> ofPart.apply(part).map(next -> add.apply(sum, next)));
        }
        return total;
    }
}
