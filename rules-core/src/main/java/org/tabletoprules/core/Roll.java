package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/**
 * A chance process with results of type {@code T}. It holds no generator, so the one value can be rolled, explained and
 * solved, from any thread.
 *
 * <p>Results must be immutable, not null, and compare by value, since equal results merge in the odds. Let them hold
 * only what rules read. Functions given to a roll must depend on nothing but their arguments: they are called once for
 * each possible case. A roll built from a function compares by identity.
 */
public abstract class Roll<T> {
    Roll() {}

    /** The roll that always gives this result and draws nothing. */
    public static <T> Roll<T> constant(T result) {
        return new ConstantRoll<>(result);
    }

    /** One of these, each as likely as the next. See {@link Deck} for how it is typed. Refused if there are none. */
    public static <T> Roll<T> oneOf(List<? extends T> results) {
        return results.size() == 1
                ? constant(results.get(0))
                : Deck.<T>of(results).draw();
    }

    /** Each of these in turn. The odds list every sequence, so prefer a {@link Pool} for many dice. */
    public static <T> Roll<ImmutableList<T>> allOf(List<? extends Roll<? extends T>> rolls) {
        return SequenceRoll.<T>listing(ImmutableList.copyOf(rolls));
    }

    /** Starts a loop that takes {@code step} from state to state; {@link Loop.Unfinished#until} says when it ends. */
    public static <T> Loop.Unfinished<T> iterate(T start, Function<? super T, ? extends Roll<? extends T>> step) {
        return new Loop.Unfinished<>(start, step);
    }

    /** A result from fresh randomness. */
    public final T roll() {
        return roll(Roller.fresh());
    }

    /**
     * A result from this source of faces.
     *
     * @param roller such as {@code Roller.seeded(7)}, or {@code Roller.typed(3, 6)} for faces from a real table
     * @throws TypedFacesException if typed faces run out or do not fit the dice
     * @throws LimitException past the {@linkplain Limits#standard standard limits}
     */
    public final T roll(Roller roller) {
        return roll(roller, Limits.standard());
    }

    /** As {@link #roll(Roller)}, under other limits. */
    public final T roll(Roller roller, Limits limits) {
        return rollAlone(roller, limits);
    }

    /** A result from fresh randomness, with every die and modifier that led to it. */
    public final Explanation<T> explain() {
        return explain(Roller.fresh());
    }

    /** Draws the same faces, and gives the same result, as {@link #roll(Roller)}. */
    public final Explanation<T> explain(Roller roller) {
        return explain(roller, Limits.standard());
    }

    /** As {@link #explain(Roller)}, under other limits. */
    public final Explanation<T> explain(Roller roller, Limits limits) {
        return Rolling.explain(this, roller, limits);
    }

    /**
     * The chance of each result: exact, or within proven bounds.
     *
     * @throws LimitException if that takes more than the {@linkplain Limits#standard standard limits} allow; a {@link
     *     org.tabletoprules.core.game.Simulation} can then estimate it
     */
    public Odds<T> odds() {
        return odds(Limits.standard());
    }

    /** As {@link #odds()}, under other limits. */
    public Odds<T> odds(Limits limits) {
        return Odds.solve(this::weigh, limits);
    }

    /** The {@linkplain Odds#mean mean} of its odds. */
    public Quantity mean() {
        return odds().mean();
    }

    /**
     * The same dice, with each result turned into another.
     *
     * @param function must depend only on its argument, and never give null
     */
    public final <R> Roll<R> map(Function<? super T, ? extends R> function) {
        return ChainedRoll.mapping(this, function);
    }

    /** As {@link #map}, for a number that has a mean and a chance of at least so much. */
    public final IntRoll mapToInt(ToIntFunction<? super T> function) {
        return IntRoll.computed(map(function::applyAsInt));
    }

    /** Goes on to a roll that depends on this one's result. */
    public final <R> Roll<R> flatMap(Function<? super T, ? extends Roll<? extends R>> next) {
        return ChainedRoll.following(this, next);
    }

    /** As {@link #flatMap}, for numbers. Going on to exploding dice keeps their odds exact. */
    public final IntRoll flatMapToInt(Function<? super T, ? extends Roll<Integer>> next) {
        return IntRoll.computed(this.<Integer>flatMap(next));
    }

    /** Rolls this, then the other, and joins their results. */
    public final <U, R> Roll<R> combine(Roll<U> other, BiFunction<? super T, ? super U, ? extends R> function) {
        return ChainedRoll.combining(this, other, function);
    }

    /** The results of rolling this so many times, in order. Refused for a negative number of times. */
    public final Roll<ImmutableList<T>> repeat(int times) {
        return SequenceRoll.listing(copies(times));
    }

    /**
     * Rolls this so many times, and folds each result into a state. The odds merge equal states as they go.
     *
     * @param start the state before the first roll
     * @param step gives the next state from a state and a result
     */
    public final <S> Roll<S> repeat(int times, S start, BiFunction<? super S, ? super T, ? extends S> step) {
        return new SequenceRoll<T, S>(copies(times), start, step);
    }

    /** With a label that shows in explanations. It cannot hold square brackets. */
    public Roll<T> labelled(String label) {
        return new LabelledRoll<>(this, label);
    }

    final List<Roll<T>> copies(int times) {
        if (times < 0) {
            throw new RulesException("a roll cannot be repeated " + times + " times");
        }
        return Collections.nCopies(times, this);
    }

    T rollAlone(Roller roller, Limits limits) {
        return Rolling.roll(this, roller, limits);
    }

    abstract T rollWith(Rolling rolling);

    abstract Weights<T> weigh(Solving solving);

    /** Only for a roll of integers. */
    Law law(Solving solving) {
        return Laws.table(weigh(solving), result -> (Integer) result, solving);
    }

    /** The roll inside any wrapper, so that a long chain is followed in a loop and not by recursion. */
    Roll<T> unwrapped() {
        return this;
    }

    static <R> R present(@Nullable R result) {
        if (result == null) {
            throw new RulesException("a function given to a roll returned null");
        }
        return result;
    }
}
