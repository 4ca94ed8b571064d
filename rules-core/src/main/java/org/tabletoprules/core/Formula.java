package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;

/** Arithmetic on terms in exact fractions. A {@link RoundedTerm} makes a whole number of it. */
interface Formula {
    /** Rolls, and records exactly one part if the roll is explained. The part's total is rounded down. */
    BigFraction roll(Rolling rolling);

    Weights<BigFraction> weigh(Function<Term, Law> laws, Solving solving);

    /** Throws if the formula could divide by zero. */
    Interval range(Function<Term, Span> spans);

    /** A law that is never nearer to 0 than the formula, to bound what a tail can hide. Empty if none is known. */
    Optional<Law> larger(Function<Term, Law> laws);

    /** With each of its terms changed, in the order in which they are rolled. */
    Formula withTerms(UnaryOperator<Term> change);

    String notation();

    default Term.Binding binding() {
        return Term.Binding.ATOM;
    }

    default String notationWithin(Term.Binding least) {
        return binding().compareTo(least) < 0 ? "(" + notation() + ")" : notation();
    }

    /** For the total of a part. */
    static int shown(BigFraction value) {
        return Ints.saturatedCast(Rounding.FLOOR.saturated(value));
    }

    record Whole(Term term) implements Formula {
        @Override
        public BigFraction roll(Rolling rolling) {
            return BigFraction.of(term.roll(rolling));
        }

        @Override
        public Weights<BigFraction> weigh(Function<Term, Law> laws, Solving solving) {
            return solving.table(laws.apply(term)).map(BigFraction::of, solving);
        }

        @Override
        public Interval range(Function<Term, Span> spans) {
            return Interval.of(spans.apply(term));
        }

        @Override
        public Optional<Law> larger(Function<Term, Law> laws) {
            return Optional.of(laws.apply(term));
        }

        @Override
        public Formula withTerms(UnaryOperator<Term> change) {
            return new Whole(change.apply(term));
        }

        @Override
        public String notation() {
            return term.notation();
        }

        @Override
        public Term.Binding binding() {
            return term.hasTarget() || SumTerm.isCount(term) ? Term.Binding.SUM : term.binding();
        }
    }

    /** A number with decimal places, or one past an int. */
    record Decimal(BigDecimal number) implements Formula {
        private BigFraction value() {
            return BigFraction.of(number.unscaledValue(), BigInteger.TEN.pow(number.scale()));
        }

        @Override
        public BigFraction roll(Rolling rolling) {
            if (rolling.explains()) {
                rolling.record(RollPart.of(RollPart.NUMBER, this::notation, shown(value()), ImmutableList.of()));
            }
            return value();
        }

        @Override
        public Weights<BigFraction> weigh(Function<Term, Law> laws, Solving solving) {
            return Weights.certain(value());
        }

        @Override
        public Interval range(Function<Term, Span> spans) {
            return new Interval(value(), value());
        }

        @Override
        public Optional<Law> larger(Function<Term, Law> laws) {
            return new Interval(value(), value()).larger();
        }

        @Override
        public Formula withTerms(UnaryOperator<Term> change) {
            return this;
        }

        @Override
        public String notation() {
            return number.toPlainString();
        }
    }
}
