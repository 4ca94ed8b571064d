package org.tabletoprules.core;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Bounds;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.text.AskedResults;
import org.tabletoprules.core.text.Wording;

/**
 * The chance of each result of a roll. Numbers, enums and booleans are listed in ascending order, scores and the
 * results of a {@link Check} by their total, and other results in the order they were met.
 *
 * <p>Where results have no end, all but less than 1e-12 of the chance is listed, and each {@link Probability} says
 * whether it is exact. Odds that list all of the chance compare by value.
 */
public sealed class Odds<T> permits IntOdds {
    private final Function<Solving, Weights<T>> recipe;
    private final Limits limits;
    private final @Nullable Comparator<T> order;
    private final ImmutableSet<T> known;

    /** For the results of a check, its total. */
    private final @Nullable IntRoll total;

    /** Filled on first use. Threads that race here compute equal tables. */
    private volatile @Nullable Table<T> table;

    private record Table<T>(Weights<T> weights, BigInteger missing) {
        Probability chance(BigInteger weight) {
            return new Probability(Bounds.of(weight, missing, weights.denominator()));
        }
    }

    /** With no order, results are listed in their natural one. */
    Odds(Function<Solving, Weights<T>> recipe, Limits limits, @Nullable Comparator<T> order) {
        this(recipe, limits, order, ImmutableSet.of(), null);
    }

    private Odds(
            Function<Solving, Weights<T>> recipe,
            Limits limits,
            @Nullable Comparator<T> order,
            ImmutableSet<T> known,
            @Nullable IntRoll total) {
        this.total = total;
        this.known = known;
        this.recipe = recipe;
        this.limits = limits;
        this.order = order;
    }

    static <T> Odds<T> solve(Function<Solving, Weights<T>> recipe, Limits limits) {
        return solve(recipe, limits, null);
    }

    static <T> Odds<T> solve(Function<Solving, Weights<T>> recipe, Limits limits, @Nullable Comparator<T> order) {
        Odds<T> odds = new Odds<>(recipe, limits, order);
        // Solved at once, so that a refusal comes from the call that asked.
        odds.weights();
        return odds;
    }

    private Table<T> table() {
        Table<T> solved = table;
        if (solved == null) {
            Solving solving = new Solving(limits);
            Weights<T> weights = recipe.apply(solving);
            while (!weights.isTight()) {
                solving.tighten();
                weights = recipe.apply(solving);
            }
            Comparator<T> listing = order != null
                    ? order
                    : NaturalOrder.of(weights.asMap().keySet()).orElse(null);
            solved = new Table<>(listing == null ? weights : weights.sorted(listing), weights.missing());
            table = solved;
        }
        return solved;
    }

    /**
     * The chance of this result, which is 0 if it cannot happen.
     *
     * @throws RulesException for a value of another type than the results, or text that looks like a slip for one
     */
    public Probability exactly(T result) {
        BigInteger weight = weights().asMap().get(result);
        if (weight != null || known.contains(result)) {
            return table().chance(requireNonNullElse(weight, BigInteger.ZERO));
        }
        Set<T> results = Sets.union(weights().asMap().keySet(), known);
        String instead = "ask with probabilityOf";
        AskedResults.checkType(result, results.stream().map(Object::getClass).collect(toImmutableSet()), instead);
        if (result instanceof String text) {
            Set<String> names = ImmutableSet.copyOf(Iterables.filter(results, String.class));
            if (!known.isEmpty()) {
                String meant = Catalogue.of("result", names, name -> name, name -> name)
                        .get(text);
                return probabilityOf(meant::equals);
            }
            AskedResults.checkSpelling(text, names, instead);
        }
        return table().chance(BigInteger.ZERO);
    }

    /**
     * The same odds, knowing the results that have no chance here but are no mistake to ask about, such as a game's other
     * endings. {@link #exactly} then refuses any other text.
     */
    public final Odds<T> among(Collection<? extends T> results) {
        return knowing(ImmutableSet.copyOf(results), total);
    }

    final Odds<T> totalling(IntRoll roll) {
        return knowing(known, roll);
    }

    private Odds<T> knowing(ImmutableSet<T> results, @Nullable IntRoll roll) {
        Odds<T> same = new Odds<>(recipe, limits, order, results, roll);
        same.table = table();
        return same;
    }

    /** The chance of a result that passes the test. */
    public final Probability probabilityOf(Predicate<? super T> test) {
        return table().chance(weights().weightOf(test));
    }

    /** Of whole numbers, or of the totals of a check whatever its outcome. Refused for other results. */
    public Quantity mean() {
        return totals().mean();
    }

    /** The chance of this total or more. Refused as {@link #mean} is. */
    public Probability atLeast(int total) {
        return totals().atLeast(total);
    }

    /** The chance of this total or less. Refused as {@link #mean} is. */
    public Probability atMost(int total) {
        return totals().atMost(total);
    }

    private IntOdds totals() {
        return total != null ? total.odds(limits) : mapToInt(Odds::totalOf);
    }

    private static int totalOf(Object result) {
        if (result instanceof Integer number) {
            return number;
        }
        if (result instanceof CheckResult<?> check) {
            return check.total();
        }
        throw new RulesException("the result " + Wording.brief(result)
                + " is no whole number; give each result one with mapToInt, or ask a check for its total()");
    }

    /** The results that can happen. */
    public final ImmutableList<T> results() {
        return ImmutableList.copyOf(weights().asMap().keySet());
    }

    /** Each of the {@link #results} with its chance, in order. */
    public final ImmutableMap<T, Probability> toMap() {
        return Maps.toMap(results(), this::exactly);
    }

    /** The likeliest result. Of several that are as likely, the first listed. */
    public final T mode() {
        return Collections.max(weights().asMap().entrySet(), Map.Entry.comparingByValue())
                .getKey();
    }

    /** How two numbers read from the same result vary together. Refused for a roll without end. */
    public final Quantity covariance(ToIntFunction<? super T> one, ToIntFunction<? super T> other) {
        return new Quantity(JointOdds.covariance(weights(), one, other));
    }

    /** Pearson's correlation, from -1 to 1, of two numbers read from the same result. Refused if one never varies. */
    public final double correlation(ToIntFunction<? super T> one, ToIntFunction<? super T> other) {
        return JointOdds.correlation(weights(), one, other);
    }

    /** The most by which the chance of any event differs between these odds and the other: the total variation distance. */
    public final Probability distanceTo(Odds<T> other) {
        return new Probability(JointOdds.distance(weights(), other.weights()));
    }

    /** Whether {@link #results} holds every result, so that any question about them has an exact answer. */
    public boolean isComplete() {
        return table().missing.signum() == 0;
    }

    /** The odds of a function of the result. Equal values merge, and null is refused. */
    public final <R> Odds<R> map(Function<? super T, ? extends R> function) {
        return solve(solving -> weigh(solving).map(result -> Roll.present(function.apply(result)), solving), limits);
    }

    /** As {@link #map}, for a number that has a mean, quantiles and a bar chart. */
    public final IntOdds mapToInt(ToIntFunction<? super T> function) {
        return IntOdds.solve("", solving -> Laws.table(weigh(solving), function::applyAsInt, solving), limits);
    }

    /** The odds among the results that pass. Refused if none can. */
    public Odds<T> given(Predicate<? super T> condition) {
        return solve(solving -> weighGiven(condition, solving), limits);
    }

    /** The odds of a function of this and an independent other. */
    public final <U, R> Odds<R> combine(Odds<U> other, BiFunction<? super T, ? super U, ? extends R> function) {
        return solve(
                solving -> weigh(solving)
                        .combine(other.weigh(solving), (a, b) -> Roll.present(function.apply(a, b)), solving),
                limits);
    }

    /** Every result on a line of its own, however many there are. */
    public String toTable() {
        return OddsText.table(toMap());
    }

    /** Prints {@link #toTable} to standard output. */
    public final void print() {
        System.out.println(toTable());
    }

    final Limits limits() {
        return limits;
    }

    final Weights<T> weights() {
        return table().weights;
    }

    /** Starts again from the roll if something is missing, since the asker may need less to be. */
    final Weights<T> weigh(Solving solving) {
        return isComplete() ? weights() : recipe.apply(solving);
    }

    final Weights<T> weighGiven(Predicate<? super T> condition, Solving solving) {
        Weights<T> passed = weigh(solving).given(condition);
        if (passed.denominator().signum() == 0) {
            throw new RulesException("no result meets the condition, so there are no odds given it");
        }
        return passed;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Odds<?> that && isComplete() && that.isComplete() && toMap().equals(that.toMap()));
    }

    @Override
    public final int hashCode() {
        return isComplete() ? toMap().hashCode() : System.identityHashCode(this);
    }

    /** Every result on one line, or the likeliest if there are too many. */
    @Override
    public String toString() {
        return OddsLine.of(this);
    }
}
