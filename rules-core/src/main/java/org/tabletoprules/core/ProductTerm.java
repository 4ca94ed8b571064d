package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.text.Wording;

/** Two or more terms multiplied and divided, left to right. Division rounds down. */
record ProductTerm(ImmutableList<Operand> operands) implements Term {
    static Term of(Term left, boolean divides, Term right) {
        return of(List.of(new Operand(false, left), new Operand(divides, right)));
    }

    static Term of(List<Operand> operands) {
        if (operands.size() == 1) {
            return operands.get(0).term();
        }
        ImmutableList<Operand> flat = flat(operands);
        return roundsAConstantFactor(flat) ? withRoundingWritten(flat) : new ProductTerm(flat);
    }

    private static ImmutableList<Operand> flat(List<Operand> operands) {
        return ImmutableList.<Operand>builder()
                .addAll(
                        operands.get(0).term() instanceof ProductTerm product
                                ? product.operands
                                : operands.subList(0, 1))
                .addAll(operands.subList(1, operands.size()))
                .build();
    }

    /** As in {@code 1/2*d8} and {@code d8*(1/2)}, where the half is lost before it multiplies. */
    static boolean roundsAConstantFactor(List<Operand> operands) {
        List<Operand> flat = flat(operands);
        int rounded = firstRounding(flat);
        for (int i = 1; i < flat.size(); i++) {
            if (!flat.get(i).inverse()
                    && (i > rounded || isRoundedConstant(flat.get(i).term()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isRoundedConstant(Term term) {
        return term instanceof ProductTerm product && firstRounding(product.operands) < product.operands.size();
    }

    /** The place of the first divisor that leaves a remainder of the constants before it, or else the size. */
    private static int firstRounding(List<Operand> operands) {
        long value = 1;
        boolean divides = operands.stream().anyMatch(Operand::inverse);
        for (int i = 0; divides && i < operands.size(); i++) {
            boolean inverse = operands.get(i).inverse();
            if (!(DiceSet.folded(operands.get(i).term()) instanceof ConstantTerm number)
                    || (inverse && number.value() == 0)
                    || value != (int) value) {
                break;
            }
            if (inverse && value % number.value() != 0) {
                return i;
            }
            value = inverse ? value / number.value() : value * number.value();
        }
        return operands.size();
    }

    /** As {@code floor(1/2)*d8}, since the notation refuses such a product without its {@code floor}. */
    private static Term withRoundingWritten(List<Operand> operands) {
        List<Operand> written = new ArrayList<>(operands);
        for (int place = firstRounding(written); place < written.size(); place = firstRounding(written)) {
            Term dividend = place == 1
                    ? written.get(0).term()
                    : new ProductTerm(ImmutableList.copyOf(written.subList(0, place)));
            Formula quotient = new FormulaChain(ImmutableList.of(
                    new FormulaChain.Link(Operation.MULTIPLY, number(dividend)),
                    new FormulaChain.Link(
                            Operation.DIVIDE, number(written.get(place).term()))));
            written.subList(0, place).clear();
            written.set(0, new Operand(false, new RoundedTerm(Rounding.FLOOR, quotient)));
        }
        written.replaceAll(operand -> !operand.inverse() && isRoundedConstant(operand.term())
                ? new Operand(false, withRoundingWritten(((ProductTerm) operand.term()).operands))
                : operand);
        return written.size() == 1 ? written.get(0).term() : new ProductTerm(ImmutableList.copyOf(written));
    }

    private static Formula number(Term constant) {
        return new Formula.Whole(constant.fixedValue().isPresent() ? constant : DiceSet.folded(constant));
    }

    @Override
    public int roll(Rolling rolling) {
        int mark = rolling.mark();
        int total = operands.get(0).term().roll(rolling);
        for (Operand operand : operands.subList(1, operands.size())) {
            long value = operand.term().roll(rolling);
            if (operand.inverse() && value == 0) {
                throw divisionByZero(operand);
            }
            total = Rolling.withinInt(operand.inverse() ? Math.floorDiv(total, value) : total * value);
            if (rolling.explains()) {
                rolling.amend(part -> part.after(operand.inverse() ? "/" : "*"));
            }
        }
        if (rolling.explains()) {
            rolling.record(RollPart.of(RollPart.PRODUCT, total, rolling.takeSince(mark)));
        }
        return total;
    }

    @Override
    public Law law(Solving solving) {
        Law total = operands.get(0).term().law(solving);
        for (Operand operand : operands.subList(1, operands.size())) {
            Law next = operand.term().law(solving);
            if (operand.inverse() && canBeZero(next, solving)) {
                throw divisionByZero(operand);
            }
            total = operand.inverse() ? Laws.quotient(total, next) : Laws.product(total, next);
        }
        return total;
    }

    private static boolean canBeZero(Law divisor, Solving solving) {
        Span zero = Span.point(0);
        return divisor.span().contains(0)
                && divisor.clamped(zero.widened(), solving).chanceOf(zero).low().signum() > 0;
    }

    @Override
    public Extent extent() {
        Extent total = operands.get(0).term().extent();
        for (Operand operand : operands.subList(1, operands.size())) {
            Extent left = total;
            Extent right = operand.term().extent();
            if (operand.inverse() && right.known() && right.possible().contains(0)) {
                throw divisionByZero(operand);
            }
            total = left.withFactor(
                    right,
                    exploding -> operand.inverse()
                            ? left.span(exploding).dividedBy(right.span(exploding))
                            : left.span(exploding).times(right.span(exploding)));
        }
        return Extent.of(List.of(total), 0, total::span);
    }

    private static RulesException divisionByZero(Operand divisor) {
        return divisionByZero(divisor.term().notation());
    }

    static RulesException divisionByZero(String divisor) {
        String notation = Wording.brief(divisor);
        return new RulesException("division by zero: the range of the divisor " + notation
                + " includes 0; divide by max(1," + notation + ") to avoid it");
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        return of(operands.stream().map(operand -> operand.bind(values)).toList());
    }

    @Override
    public String notation() {
        StringBuilder text = new StringBuilder();
        for (Operand operand : operands) {
            text.append(text.isEmpty() ? "" : operand.inverse() ? "/" : "*");
            text.append(operand.term().notationWithin(Binding.LABEL));
        }
        return text.toString();
    }

    @Override
    public Binding binding() {
        return Binding.PRODUCT;
    }
}
