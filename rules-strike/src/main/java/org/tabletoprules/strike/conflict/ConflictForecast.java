package org.tabletoprules.strike.conflict;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Predicate;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Wording;

/** The odds of each outcome of a conflict under one policy. Strikes have no bound, so they are doubles, within {@link #error}. */
@Value.Immutable(builder = false)
public abstract sealed class ConflictForecast permits ImmutableConflictForecast {
    ConflictForecast() {}

    /** The chance of each outcome for the first side. */
    @Value.Parameter
    public abstract ImmutableMap<ConflictOutcome, Double> outcomes();

    /** The chance, from 0 to 1, that the first side's outcome passes the test. It may fall short by {@link #error}. */
    public final double chanceOf(Predicate<? super ConflictOutcome> test) {
        return Maps.filterKeys(outcomes(), test::test).values().stream()
                .mapToDouble(Double::doubleValue)
                .sum();
    }

    /** The chance of the longest conflicts, which it did not follow. No chance that it gives falls short by more. */
    public final double error() {
        return Math.max(0, 1 - chanceOf(outcome -> true));
    }

    /** A loss includes conceding. */
    public final double chanceOf(ConflictResult result) {
        return chanceOf(outcome -> outcome.result() == result);
    }

    /** The chance of each {@link TeamConflict#ending} that can happen. */
    public final ImmutableMap<String, Double> endings() {
        return outcomes().entrySet().stream()
                .sorted(Map.Entry.comparingByKey(
                        Comparator.comparing(ConflictOutcome::result).thenComparing(ConflictOutcome::conceded)))
                .collect(toImmutableMap(entry -> entry.getKey().ending(), Map.Entry::getValue, Double::sum));
    }

    @Override
    public final String toString() {
        return endings().entrySet().stream()
                        .map(ending -> ending.getKey() + " ~" + Wording.percent(ending.getValue()))
                        .collect(joining(", "))
                + "; clean win ~" + Wording.percent(chanceOf(ConflictOutcome::isCleanWin));
    }
}
