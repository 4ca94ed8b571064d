package org.tabletoprules.core.solver;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Multiset;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.LimitException;

/** The chances of any results, in the order they were met, as weights over one denominator. Some may be missing. */
public final class Weights<T> {
    private static final long MOST_STORED_BITS = 1L << 27;

    private final Map<T, BigInteger> table;
    private final BigInteger denominator;

    /** Takes over the table. */
    public Weights(Map<T, BigInteger> table, BigInteger denominator) {
        this.table = table;
        this.denominator = denominator;
    }

    public static <T> Weights<T> certain(T result) {
        return new Weights<>(Map.of(result, BigInteger.ONE), BigInteger.ONE);
    }

    /** Each result with its chance. They may add up to less than 1. */
    public static <T> Weights<T> ofChances(Map<T, BigFraction> chances) {
        BigInteger denominator = BigInteger.ONE;
        for (BigFraction chance : chances.values()) {
            BigInteger own = chance.getDenominator().abs();
            denominator = denominator.multiply(own.divide(own.gcd(denominator)));
            if ((long) denominator.bitLength() * chances.size() > MOST_STORED_BITS) {
                throw new LimitException("these chances are too large to put over one denominator");
            }
        }
        Map<T, BigInteger> table = new LinkedHashMap<>();
        for (Map.Entry<T, BigFraction> row : chances.entrySet()) {
            BigFraction chance = row.getValue();
            table.put(row.getKey(), denominator.divide(chance.getDenominator()).multiply(chance.getNumerator()));
        }
        return new Weights<>(table, denominator);
    }

    /** Each result in proportion to its count. */
    public static <T> Weights<T> ofCounts(Multiset<T> counts) {
        Map<T, BigInteger> table = new LinkedHashMap<>();
        counts.forEachEntry((result, count) -> table.put(result, BigInteger.valueOf(count)));
        return new Weights<>(table, BigInteger.valueOf(counts.size()));
    }

    public Map<T, BigInteger> asMap() {
        return Collections.unmodifiableMap(table);
    }

    public int size() {
        return table.size();
    }

    /** About how much memory this takes. */
    public double bytes() {
        return Work.bytes(2.0 * size(), denominator.bitLength() / 2.0);
    }

    public BigInteger denominator() {
        return denominator;
    }

    public BigInteger missing() {
        BigInteger missing = denominator;
        for (BigInteger weight : table.values()) {
            missing = missing.subtract(weight);
        }
        return missing;
    }

    public boolean isCertain() {
        return size() == 1 && missing().signum() == 0;
    }

    public boolean isTight() {
        return Bounds.isNegligible(missing(), denominator);
    }

    public BigInteger weightOf(Predicate<? super T> test) {
        BigInteger sum = BigInteger.ZERO;
        for (Map.Entry<T, BigInteger> entry : table.entrySet()) {
            if (test.test(entry.getKey())) {
                sum = sum.add(entry.getValue());
            }
        }
        return sum;
    }

    /** Whether the results that pass are rare enough to go missing, at the work's precision. */
    public boolean isNegligible(Predicate<? super T> test, Work work) {
        return weightOf(test).shiftLeft(work.precision()).compareTo(denominator) <= 0;
    }

    /** With the results that pass gone missing. */
    public Weights<T> without(Predicate<? super T> test) {
        Map<T, BigInteger> others = new LinkedHashMap<>(table);
        others.keySet().removeIf(test);
        return new Weights<>(others, denominator);
    }

    public Weights<T> sorted(Comparator<? super T> order) {
        List<T> results = new ArrayList<>(table.keySet());
        results.sort(order);
        Map<T, BigInteger> sorted = newTable(size());
        for (T result : results) {
            sorted.put(result, requireNonNull(table.get(result)));
        }
        return new Weights<>(sorted, denominator);
    }

    public <R> Weights<R> map(Function<? super T, ? extends R> function, Work work) {
        work.spend((double) size() * Work.LOOKUP);
        Map<R, BigInteger> mapped = newTable(size());
        for (Map.Entry<T, BigInteger> entry : table.entrySet()) {
            Work.stopIfInterrupted();
            add(mapped, function.apply(entry.getKey()), entry.getValue());
        }
        return new Weights<>(mapped, denominator);
    }

    public static <T> Map<T, BigInteger> newTable(int size) {
        return new LinkedHashMap<>(size + size / 3 + 1);
    }

    public static <T> void add(Map<T, BigInteger> table, T result, BigInteger weight) {
        table.merge(result, weight, BigInteger::add);
    }

    public <R> Weights<R> flatMap(Function<? super T, ? extends Weights<? extends R>> function, Work work) {
        Map<R, BigInteger> mixed = new LinkedHashMap<>();
        BigInteger common = BigInteger.ONE;
        for (Map.Entry<T, BigInteger> entry : table.entrySet()) {
            Weights<? extends R> next = function.apply(entry.getKey());
            BigInteger grown = Numbers.lcm(common, next.denominator, work);
            int bits = denominator.bitLength() + grown.bitLength();
            if (!grown.equals(common)) {
                BigInteger growth = grown.divide(common);
                work.multiply(mixed.size(), bits, growth.bitLength());
                mixed.replaceAll((result, weight) -> weight.multiply(growth));
                common = grown;
            }
            BigInteger factor = common.equals(next.denominator)
                    ? entry.getValue()
                    : entry.getValue().multiply(common.divide(next.denominator));
            work.spend(
                    next.size() * (Work.LOOKUP + Work.productCost(factor.bitLength(), next.denominator.bitLength())));
            for (Map.Entry<? extends R, BigInteger> way : next.table.entrySet()) {
                add(mixed, way.getKey(), way.getValue().multiply(factor));
            }
            work.hold(2.0 * mixed.size(), bits / 2.0);
        }
        return new Weights<>(mixed, denominator.multiply(common));
    }

    /** A function of this and an independent other. */
    public <U, R> Weights<R> combine(
            Weights<U> other, BiFunction<? super T, ? super U, ? extends R> function, Work work) {
        work.foresee(2.0 * size() * other.size() * Work.LOOKUP);
        return flatMap(first -> other.<R>map(second -> function.apply(first, second), work), work);
    }

    /** The chances among the results that pass. All that is missing might pass too, so it stays missing. */
    public Weights<T> given(Predicate<? super T> condition) {
        Map<T, BigInteger> passed = new LinkedHashMap<>(table);
        passed.keySet().removeIf(condition.negate());
        return new Weights<>(passed, passed.values().stream().reduce(missing(), BigInteger::add));
    }
}
