package org.tabletoprules.core;

import java.util.Comparator;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.text.Wording;

/**
 * A roll read on an {@link OutcomeTable}. Rolling it gives a result of type {@code R}, with its total and its outcome of
 * type {@code O}.
 *
 * <p>The table cannot tell totals beyond its last boundary apart, so they are capped there, and the odds of the outcomes
 * are exact however the dice explode. A game's own check extends this class and gives its {@link #definition}.
 */
public abstract class Check<O, R extends CheckResult<O>> extends Roll<R> {
    protected Check() {}

    /** Refused if the dice can give a total that the table has no row for. */
    public static <O> Check<O, CheckResult<O>> of(IntRoll total, OutcomeTable<O> table) {
        return TableCheck.plain(total, table);
    }

    /**
     * A check that reads more than the total. {@code result} is given the score and the table's outcome, which it may
     * overrule by the score's detail. It must not decide the outcome by the total, which may have been capped.
     */
    public static <D, O, R extends CheckResult<O>> Check<O, R> of(
            Roll<Score<D>> score, OutcomeTable<O> table, BiFunction<? super Score<D>, ? super O, ? extends R> result) {
        return new TableCheck<D, O, R>(score, table, result, true);
    }

    /** The check, built with one of the {@code of} methods, that this one stands for. */
    protected abstract Check<O, R> definition();

    /** The table that its total is read on. */
    public final OutcomeTable<O> table() {
        return core().outcomeTable();
    }

    /** The total alone. */
    public final IntRoll total() {
        return core().totalRoll();
    }

    /** The outcome alone, as a roll whose odds stay exact in whatever is built on it. */
    public final Roll<O> outcome() {
        return new Capped<>(this, CheckResult::outcome, "the outcome of ");
    }

    /** Whether it succeeds, as a roll whose odds stay exact in whatever is built on it. */
    public final Roll<Boolean> succeeds() {
        core().checkCanSucceed();
        return new Capped<>(this, CheckResult::isSuccess, "the success of ");
    }

    /** The chance of each outcome, in the table's order, after any that the table lacks. */
    public final Odds<O> outcomes() {
        return outcomes(Limits.standard());
    }

    /** As {@link #outcomes()}, within other limits. */
    public final Odds<O> outcomes(Limits limits) {
        Comparator<O> byRow = Comparator.comparingInt(table().outcomes().asList()::indexOf);
        return Odds.solve(outcome()::weigh, limits, byRow).among(table().outcomes());
    }

    /** The chance of success. Refused if the table names no successes. */
    public final Probability chance() {
        return chance(Limits.standard());
    }

    /** As {@link #chance()}, within other limits. */
    public final Probability chance(Limits limits) {
        return succeeds().odds(limits).exactly(true);
    }

    @Override
    public final Odds<R> odds(Limits limits) {
        return super.odds(limits).totalling(total());
    }

    /** Of the {@link #total}, whatever the outcome. */
    @Override
    public final Quantity mean() {
        return total().mean();
    }

    @Override
    final R rollWith(Rolling rolling) {
        return rolling.inner(core().results());
    }

    @Override
    final Weights<R> weigh(Solving solving) {
        return solving.weigh(core().results());
    }

    TableCheck<?, O, R> core() {
        return definition().core();
    }

    private static final class Capped<R extends CheckResult<?>, A> extends Roll<A> {
        private final Check<?, R> check;
        private final Function<R, A> aspect;
        private final String name;

        Capped(Check<?, R> check, Function<R, A> aspect, String name) {
            this.check = check;
            this.aspect = aspect;
            this.name = name;
        }

        @Override
        A rollWith(Rolling rolling) {
            return aspect.apply(rolling.inner(check));
        }

        @Override
        Weights<A> weigh(Solving solving) {
            return check.core().weighCapped(solving).map(aspect, solving);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Capped<?, ?> that && name.equals(that.name) && check.equals(that.check);
        }

        @Override
        public int hashCode() {
            return 31 * check.hashCode() + name.hashCode();
        }

        @Override
        public String toString() {
            return name + Wording.brief(check);
        }
    }
}
