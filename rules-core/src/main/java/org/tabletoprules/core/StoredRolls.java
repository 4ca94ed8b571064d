package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.notation.Dialect;
import org.tabletoprules.core.solver.Bounds;
import org.tabletoprules.core.solver.Weights;

/** Rebuilds dice, explanations and odds from what their accessors gave, for code that reads them from storage. */
public final class StoredRolls {
    /** Dice can print longer and deeper than they were typed, with their values and rounding written out. */
    private static final Limits ROOMY = Limits.standard().withTextLength(10_000).withNesting(100);

    private StoredRolls() {}

    /** As {@link Dice#parse(String)}, but it also takes the forms that are refused as slips, such as {@code 1/2*d8}. */
    public static Dice dice(String notation) {
        return TermBuilder.parse(notation, Dialect.STORED, ROOMY);
    }

    /** An explained roll, with every face in the order drawn. */
    public static <T> Explanation<T> explanation(T value, List<RollPart> parts, List<Integer> faces) {
        return new Explanation<>(requireNonNull(value), ImmutableList.copyOf(parts), Ints.toArray(faces), faces.size());
    }

    /** Equal to what a check made of a total and a table gives. */
    public static <O> CheckResult<O> checkResult(int total, O outcome, boolean isSuccess) {
        return new PlainResult<>(total, requireNonNull(outcome), isSuccess);
    }

    /** A part with no operator, label or mark: {@link #placed} adds those. */
    public static RollPart part(
            String kind, String notation, int total, List<RolledDie> dice, List<String> cards, List<RollPart> parts) {
        return RollPart.ofStored(
                kind,
                notation,
                total,
                ImmutableList.copyOf(dice),
                ImmutableList.copyOf(cards),
                ImmutableList.copyOf(parts));
    }

    /** The part as it stands within another. */
    public static RollPart placed(
            RollPart part, String operator, Optional<String> label, boolean dropped, boolean counted) {
        return label.map(part::labelled).orElse(part).after(operator).marked(dropped, counted);
    }

    /** A die that is neither dropped nor counted: {@link #marked} adds those. Its value is the sum of its faces. */
    public static RolledDie die(
            String die, List<Integer> faces, List<Integer> rerolled, boolean exploded, boolean extra) {
        long value = faces.stream().mapToLong(face -> face).sum();
        if (faces.isEmpty() || value != (int) value) {
            throw new RulesException("a die needs at least 1 face, and a value that fits an int");
        }
        RolledDie.History history = new RolledDie.History(
                faces.size() == 1 ? ImmutableList.of() : ImmutableList.copyOf(faces),
                ImmutableList.copyOf(rerolled),
                exploded,
                extra);
        return new RolledDie(() -> die, (int) value, history, false, false);
    }

    /** The die as dropped or counted. */
    public static RolledDie marked(RolledDie die, boolean dropped, boolean counted) {
        return die.marked(dropped, counted);
    }

    /** The die with a {@link RolledDie#score}. */
    public static RolledDie scoring(RolledDie die, int score) {
        return die.scoring(score);
    }

    /** The bounds are equal for an exact number. */
    public static Quantity quantity(BigFraction lowerBound, BigFraction upperBound) {
        return new Quantity(bounds(lowerBound, upperBound));
    }

    /** As {@link #quantity}. Refused outside 0 to 1. */
    public static Probability probability(BigFraction lowerBound, BigFraction upperBound) {
        if (lowerBound.signum() < 0 || upperBound.compareTo(BigFraction.ONE) > 0) {
            throw new RulesException("a chance is from 0 to 1");
        }
        return new Probability(bounds(lowerBound, upperBound));
    }

    private static Bounds bounds(BigFraction low, BigFraction high) {
        Bounds bounds = Bounds.between(low, high);
        if (low.compareTo(high) > 0 || !bounds.isTight()) {
            throw new RulesException("bounds go from low to high, and are under 1e-12 apart");
        }
        return bounds;
    }

    /** In the map's order. The chances add up to 1, or for results without end to within 1e-12 below it. */
    public static <T> Odds<T> odds(Map<T, BigFraction> chances) {
        Weights<T> weights = Weights.ofChances(Maps.filterValues(chances, chance -> chance.signum() > 0));
        if (chances.values().stream().anyMatch(chance -> chance.signum() < 0)
                || weights.missing().signum() < 0
                || !weights.isTight()) {
            throw new RulesException("the chances of all results must add up to 1, and none can be negative");
        }
        return Odds.solve(solving -> weights, Limits.standard());
    }
}
