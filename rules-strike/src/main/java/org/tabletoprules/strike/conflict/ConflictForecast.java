package org.tabletoprules.strike.conflict;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.conflict.common.Checks;

/** The odds of each outcome of a conflict under one policy. Strikes have no bound, so they are doubles, within 1e-7. */
public final class ConflictForecast {
    private final ImmutableMap<ConflictOutcome, Double> outcomes;

    ConflictForecast(Map<ConflictOutcome, Double> outcomes) {
        this.outcomes = ImmutableMap.copyOf(outcomes);
    }

    /** The chance of each outcome for the first side. */
    public ImmutableMap<ConflictOutcome, Double> outcomes() {
        return outcomes;
    }

    public double chanceOf(Predicate<? super ConflictOutcome> test) {
        return Maps.filterKeys(outcomes, test::test).values().stream()
                .mapToDouble(Double::doubleValue)
                .sum();
    }

    /** A loss includes conceding. */
    public double chanceOf(ConflictResult result) {
        return chanceOf(outcome -> outcome.result() == result);
    }

    /** The chance of each {@link TeamConflict#ending} that can happen. */
    public ImmutableMap<String, Double> endings() {
        return outcomes.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(
                        Comparator.comparing(ConflictOutcome::result).thenComparing(ConflictOutcome::conceded)))
                .collect(toImmutableMap(entry -> entry.getKey().ending(), Map.Entry::getValue, Double::sum));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ConflictForecast that && outcomes.equals(that.outcomes);
    }

    @Override
    public int hashCode() {
        return outcomes.hashCode();
    }

    @Override
    public String toString() {
        return endings().entrySet().stream()
                        .map(ending -> ending.getKey() + " " + Checks.percent(ending.getValue()))
                        .collect(joining(", "))
                + "; clean win " + Checks.percent(chanceOf(ConflictOutcome::isCleanWin));
    }
}
