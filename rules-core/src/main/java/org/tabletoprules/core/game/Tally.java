package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableSortedMap;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** What one measure has come to over many runs. The sums are whole numbers, so their order makes no difference. */
record Tally(String name, Estimate.Kind kind, ImmutableSortedMap<String, Sums> byKey) {
    record Sums(BigInteger amounts, BigInteger squares, boolean anyNegative) {
        static final Sums NONE = new Sums(BigInteger.ZERO, BigInteger.ZERO, false);

        Sums plus(Sums other) {
            return new Sums(amounts.add(other.amounts), squares.add(other.squares), anyNegative || other.anyNegative);
        }
    }

    Tally plus(Tally other) {
        Map<String, Sums> merged = new HashMap<>(byKey);
        other.byKey.forEach((key, sums) -> merged.merge(key, sums, Sums::plus));
        Tallier.checkKeys(name, merged.size());
        return new Tally(name, kind, ImmutableSortedMap.copyOf(merged));
    }

    Estimate estimate(String key, long runs) {
        Sums sums = Objects.requireNonNullElse(byKey.get(key), Sums.NONE);
        return switch (kind) {
            case RATE -> Estimate.ofRate(sums.amounts.longValueExact(), runs);
            case MEAN -> Estimate.ofMean(sums.amounts, sums.squares, runs, sums.anyNegative);
            case DIFFERENCE_OF_RATES ->
                Estimate.ofDifferenceOfRates(sums.amounts.longValueExact(), sums.squares.longValueExact(), runs);
            case DIFFERENCE_OF_MEANS -> Estimate.ofDifferenceOfMeans(sums.amounts, sums.squares, runs);
        };
    }
}
