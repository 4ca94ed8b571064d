package org.tabletoprules.core;

import com.google.common.math.LongMath;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Bounds;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** A law with the table that its last question needed, which often answers the next one too. */
final class Solved {
    private static final long LEAST_REACH = 32;

    private static final int MARGIN_BITS = 8;

    private final Function<Solving, Law> recipe;
    private final Limits limits;
    private final Law law;
    private final @Nullable Solving sharedBudget;
    private volatile @Nullable Table table;

    private record Table(Span window, Masses masses) {}

    Solved(Function<Solving, Law> recipe, Limits limits) {
        this.recipe = recipe;
        this.limits = limits;
        this.sharedBudget = null;
        Solving solving = new Solving(limits);
        this.law = recipe.apply(solving);
        if (law.span().isBounded()) {
            Rolling.withinInt(law.span().min());
            Rolling.withinInt(law.span().max());
            boolean needsNone = law.needsNoTable() && !solving.fits(span().max() - span().min() + 1.0, 0);
            this.table = needsNone ? null : new Table(law.span(), masses(law.span(), solving));
        }
    }

    private Solved(Solved source) {
        this.recipe = source.recipe;
        this.limits = source.limits;
        this.law = source.law;
        this.sharedBudget = new Solving(limits);
        this.table = span().isBounded() ? source.table : null;
    }

    /** For one thread's run of questions that serve one answer, such as a chart, and so get one budget. */
    Solved withOneBudget() {
        return new Solved(this);
    }

    Span span() {
        return law.span();
    }

    /** A die whose table does not fit is asked about total by total. */
    private boolean isUntabled() {
        return span().isBounded() && table == null;
    }

    /** The whole table, if the law has an end. */
    Optional<Masses> whole() {
        Table known = table;
        return known != null && span().isBounded() ? Optional.of(known.masses) : Optional.empty();
    }

    boolean isComplete() {
        return whole().filter(Masses::isComplete).isPresent();
    }

    /** The law at the asker's precision. */
    Law law(Solving solving) {
        return whole().filter(Masses::isComplete)
                .map(Laws::table)
                .orElseGet(() -> solving.isRefined() ? recipe.apply(solving) : law);
    }

    Weights<Integer> weigh(Solving solving) {
        return solving.table(law(solving));
    }

    Bounds chanceOf(Span totals) {
        if (isUntabled()) {
            return Bounds.exactly(atMost(totals.max()).subtract(atMost(totals.min() - 1)));
        }
        Span window = windowFor(totals);
        Table known = table;
        if (known == null || !answers(known, window)) {
            known = new Table(window, masses(window, sharedBudget == null ? new Solving(limits) : sharedBudget));
            table = known;
        }
        return known.masses.chanceOf(totals);
    }

    private BigFraction atMost(long total) {
        long edge = span().widened().clamp(total);
        Bounds chance =
                law.clamped(new Span(edge, edge + 1), new Solving(limits)).chanceOf(Span.upTo(edge));
        return BigFraction.of(chance.low(), chance.denominator());
    }

    /** A lone bounded answer comes only from its own window, so that it does not depend on what was asked before. */
    private boolean answers(Table known, Span window) {
        boolean covers = known.window.union(window).equals(known.window);
        return known.window.equals(window) || (covers && (sharedBudget != null || known.masses.isComplete()));
    }

    /** Reaches past the totals asked about, in steps, so that a run of rising questions shares few tables. */
    private Span windowFor(Span totals) {
        if (span().isBounded()) {
            return span();
        }
        Span edges = span().clamp(new Span(
                        totals.isOpenBelow() ? totals.max() : totals.min(),
                        totals.isOpenAbove() ? totals.min() : totals.max())
                .widened());
        long needed = Math.max(Math.abs(edges.min() - anchor()), Math.abs(edges.max() - anchor()));
        long step = Math.max(LEAST_REACH, Long.highestOneBit(needed) / 2);
        long reach = (Math.max(needed, 1) + step - 1) / step * step;
        return span().clamp(new Span(anchor() - reach, anchor() + reach));
    }

    private long anchor() {
        return !span().isOpenBelow() ? span().min() : !span().isOpenAbove() ? span().max() : 0;
    }

    private Masses masses(Span window, Solving solving) {
        Masses masses = law.clamped(window, solving);
        while (!Bounds.isNegligible(masses.missing(), masses.denominator())) {
            solving.tighten();
            masses = recipe.apply(solving).clamped(window, solving);
        }
        return masses;
    }

    Bounds moment(String name, BiFunction<Law, Work, Optional<Bounds>> find) {
        Solving solving = new Solving(limits);
        while (true) {
            Optional<Bounds> found = find.apply(law(solving), solving);
            if (found.isEmpty()) {
                throw new RulesException("the " + name + " of a function of a roll without end cannot be"
                        + " bounded; cap the roll or the function's result with cappedAt and flooredAt, use plus, times"
                        + " and the like in place of the function, or simulate it");
            }
            if (found.get().isTight()) {
                return found.get();
            }
            // A variance narrows by one bit for every two of its tails, and one try at the right depth costs least.
            solving.tighten(2 * found.get().bitsFromTight() + MARGIN_BITS);
        }
    }

    /** The least total whose chance of "at most" passes a test that, once passed, stays passed. */
    long firstTotal(Predicate<Bounds> reached) {
        LongPredicate passes = total -> reached.test(chanceOf(Span.upTo(Rolling.withinInt(total))));
        Span ints = span().clamp(new Span(Integer.MIN_VALUE - 1L, Integer.MAX_VALUE + 1L));
        long high = anchor();
        long low = high - 1;
        for (long step = 1; !passes.test(high); step += step / 2 + 1) {
            low = high;
            high = ints.clamp(high + step);
        }
        for (long step = 1; low >= ints.min() && passes.test(low); step += step / 2 + 1) {
            high = low;
            low = Math.max(ints.min() - 1, low - step);
        }
        while (high - low > 1) {
            long middle = LongMath.mean(low, high);
            if (passes.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }
}
