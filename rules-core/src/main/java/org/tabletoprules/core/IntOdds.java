package org.tabletoprules.core;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.solver.law.Moments;
import org.tabletoprules.core.text.Wording;

/**
 * The odds of a whole number.
 *
 * <p>For exploding dice each question is worked out as far as it needs, and has a budget of its own. So
 * {@link #atLeast}, {@link #atMost}, {@link #exactly}, {@link #between} and {@link #mean} are exact for their sums,
 * keeps and counts, while anything that takes a function is bounded.
 */
public final class IntOdds extends Odds<Integer> {
    /** What these are the odds of. Its text is made only if they are printed. */
    private final Object title;

    private final Solved solved;

    private IntOdds(Object title, Solved solved, Limits limits) {
        super(solved::weigh, limits, null);
        this.title = title;
        this.solved = solved;
    }

    static IntOdds solve(Object title, Function<Solving, Law> recipe, Limits limits) {
        return new IntOdds(title, new Solved(recipe, limits), limits);
    }

    /** The chance of this total or more. */
    @Override
    public Probability atLeast(int total) {
        return chanceOf(Span.from(total));
    }

    /** The chance of this total or less. */
    @Override
    public Probability atMost(int total) {
        return chanceOf(Span.upTo(total));
    }

    /** The chance of this total, which is 0 if it cannot happen. */
    @Override
    public Probability exactly(Integer total) {
        return chanceOf(Span.point(total));
    }

    /** The chance of a total in this range. Both ends count. Refused if {@code least} is above {@code most}. */
    public Probability between(int least, int most) {
        return chanceOf(range(least, most));
    }

    static Span range(int least, int most) {
        if (least > most) {
            throw new RulesException("a range goes from low to high, got " + least + " to " + most);
        }
        return new Span(least, most);
    }

    /** Refused for a function of a roll without end, since nothing bounds what the function does far out. */
    @Override
    public Quantity mean() {
        return new Quantity(solved.moment("mean", Moments::mean));
    }

    /** The mean squared distance from the mean. Refused as {@link #mean} is. */
    public Quantity variance() {
        return new Quantity(solved.moment("variance", Moments::variance));
    }

    /** The square root of the {@link #variance}. */
    public double standardDeviation() {
        return Math.sqrt(Math.max(0, variance().doubleValue()));
    }

    /** The least total that at least half of all rolls do not exceed. */
    public int median() {
        return quantile(0.5);
    }

    /**
     * The least total that at least this share of rolls do not exceed.
     *
     * @param share above 0 and at most 1, such as 0.95
     * @throws RulesException for another share, or for 1 if the roll has no highest total
     */
    public int quantile(double share) {
        if (!(share > 0 && share <= 1)) {
            throw new RulesException("a quantile is above 0 and at most 1, got " + share);
        }
        if (share == 1 && solved.span().isOpenAbove()) {
            throw new RulesException("this roll has no known highest total; ask for a quantile below 1");
        }
        BigDecimal exactShare = BigDecimal.valueOf(share);
        return Rolling.withinInt(solved.withOneBudget().firstTotal(atMost -> {
            BigDecimal needed = exactShare.multiply(new BigDecimal(atMost.denominator()));
            boolean reached = new BigDecimal(atMost.low()).compareTo(needed) >= 0;
            if (reached != (new BigDecimal(atMost.high()).compareTo(needed) >= 0)) {
                throw new RulesException("the quantile " + share + " lies within the bounds of a chance that is not"
                        + " exact; ask for a slightly different one, or cap the roll with cappedAt");
            }
            return reached;
        }));
    }

    /** The odds of this total less an independent other. */
    public IntOdds minus(IntOdds other) {
        return solve(
                "",
                solving -> Laws.sum(List.of(solved.law(solving), Laws.negated(other.solved.law(solving)))),
                limits());
    }

    /** The chance that this total is strictly higher than an independent other. */
    public Probability beats(IntOdds other) {
        return minus(other).atLeast(1);
    }

    @Override
    public IntOdds given(Predicate<? super Integer> condition) {
        return solve("", solving -> Laws.table(weighGiven(condition, solving), Integer::longValue, solving), limits());
    }

    @Override
    public boolean isComplete() {
        return solved.isComplete();
    }

    /** Every total on a line of its own, with its chance and the chance of at least that much. */
    @Override
    public String toTable() {
        return OddsText.table(this);
    }

    private Probability chanceOf(Span totals) {
        return new Probability(solved.chanceOf(totals));
    }

    Solved solved() {
        return solved;
    }

    /** A bar chart with the mean. */
    @Override
    public String toString() {
        return OddsText.chart(Wording.brief(title), this);
    }
}
