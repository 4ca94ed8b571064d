package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.text.Wording;

/**
 * A roll of a whole number. The arithmetic here keeps the odds of exploding dice exact, where the same arithmetic in a
 * function given to {@link #mapToInt} can only bound them. Each operand is rolled apart, left to right.
 */
public sealed class IntRoll extends Roll<Integer> permits Dice {
    private final Term term;
    private final Extent extent;
    private final @Nullable PlainSum plain;

    IntRoll(Term term) {
        this.term = term;
        this.extent = term.extent();
        this.plain = extent.known() ? PlainSum.of(term) : null;
    }

    static IntRoll computed(Roll<Integer> roll) {
        return new IntRoll(new ComputedTerm(roll));
    }

    /** With a modifier, which may be negative. */
    public IntRoll plus(int amount) {
        return plus(Dice.ofConstant(amount));
    }

    /** The sum of this and the other. */
    public IntRoll plus(IntRoll other) {
        return new IntRoll(SumTerm.of(term, false, other.term));
    }

    /** With a penalty. The total may go below 0: see {@link #flooredAt}. */
    public IntRoll minus(int amount) {
        return minus(Dice.ofConstant(amount));
    }

    /** This less the other. */
    public IntRoll minus(IntRoll other) {
        return new IntRoll(SumTerm.of(term, true, other.term));
    }

    /** Multiplies one result; to add up several, see {@link #repeatAndAdd}. */
    public IntRoll times(int factor) {
        return times(Dice.ofConstant(factor));
    }

    /** The product of this and the other. */
    public IntRoll times(IntRoll other) {
        return new IntRoll(ProductTerm.of(term, false, other.term));
    }

    /** Rounds down, so -1 divided by 2 is -1. */
    public IntRoll dividedBy(int divisor) {
        return dividedBy(Dice.ofConstant(divisor));
    }

    /** Rounds down. A divisor that comes up 0 is refused, when rolling or solving. */
    public IntRoll dividedBy(IntRoll divisor) {
        return new IntRoll(ProductTerm.of(term, true, divisor.term));
    }

    /** With the sign of the total changed. */
    public IntRoll negated() {
        return new IntRoll(NegatedTerm.of(term));
    }

    /** The lower of this and the other. */
    public IntRoll min(IntRoll other) {
        return new IntRoll(ExtremeTerm.of(false, List.of(term, other.term)));
    }

    /** The higher of this and the other. */
    public IntRoll max(IntRoll other) {
        return new IntRoll(ExtremeTerm.of(true, List.of(term, other.term)));
    }

    /** Never more than {@code most}. A capped exploding roll has finitely many results, so functions of it are exact. */
    public IntRoll cappedAt(int most) {
        return min(Dice.ofConstant(most));
    }

    /** Never less than {@code least}. */
    public IntRoll flooredAt(int least) {
        return max(Dice.ofConstant(least));
    }

    @Override
    public IntRoll labelled(String label) {
        return new IntRoll(LabelledTerm.of(term, label));
    }

    /** The sum of rolling this so many times. Refused for a negative number of times. */
    public final IntRoll repeatAndAdd(int times) {
        return computed(new RepeatedSum(this, copies(times).size()));
    }

    /** The check that succeeds at the target or more. */
    public final Check<CheckOutcome, CheckResult<CheckOutcome>> against(int target) {
        return Check.of(
                this,
                OutcomeTable.startingWith(CheckOutcome.FAILURE)
                        .from(target, CheckOutcome.SUCCESS)
                        .succeedingOn(CheckOutcome.SUCCESS));
    }

    @Override
    public final IntOdds odds() {
        return odds(Limits.standard());
    }

    @Override
    public final IntOdds odds(Limits limits) {
        return IntOdds.solve(this, this::law, limits);
    }

    final Term term() {
        return term;
    }

    final Extent extent() {
        return extent;
    }

    @Override
    final Integer rollWith(Rolling rolling) {
        extent.checkFaces(rolling.limits());
        return plain == null || rolling.explains() ? term.roll(rolling) : rolling.total(plain);
    }

    @Override
    final Integer rollAlone(Roller roller, Limits limits) {
        // Nothing but typed faces can refuse a plain sum halfway, so it needs no bookkeeping.
        if (plain != null && plain.dice() <= limits.faces() && !(roller instanceof TypedRoller)) {
            return plain.roll(requireNonNull(roller));
        }
        return super.rollAlone(roller, limits);
    }

    @Override
    final Weights<Integer> weigh(Solving solving) {
        return term instanceof ComputedTerm computed ? solving.weigh(computed.roll()) : solving.table(law(solving));
    }

    @Override
    final Law law(Solving solving) {
        extent.checkFaces(solving.limits());
        return term.law(solving);
    }

    @Override
    final Roll<Integer> unwrapped() {
        return term instanceof ComputedTerm computed ? computed.roll() : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IntRoll that && term.equals(that.term) && remark().equals(that.remark());
    }

    @Override
    public int hashCode() {
        return term.hashCode();
    }

    /** The comment after the notation, or nothing. */
    String remark() {
        return "";
    }

    @Override
    public String toString() {
        return Wording.fitted(
                unwrapped() instanceof IntRoll ? term.notation() : unwrapped().toString());
    }
}
