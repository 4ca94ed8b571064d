package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** Two or more terms added and subtracted. The list is flat, so that a long sum does not recurse. */
record SumTerm(ImmutableList<Operand> operands) implements Term {
    static Term of(Term left, boolean subtracts, Term right) {
        return of(List.of(new Operand(false, left), new Operand(subtracts, right)));
    }

    /** In the one form that prints and parses back: a sum on the left is spliced in, and {@code +-1} is {@code -1}. */
    static Term of(List<Operand> operands) {
        Term first = operands.get(0).term();
        if (operands.size() == 1) {
            return first;
        }
        ImmutableList.Builder<Operand> flat = ImmutableList.builder();
        flat.addAll(first instanceof SumTerm sum ? sum.operands : operands.subList(0, 1));
        for (int i = 1; i < operands.size(); i++) {
            flat.add(withoutSign(operands.get(i)));
        }
        return new SumTerm(flat.build());
    }

    private static Operand withoutSign(Operand operand) {
        Term core = operand.term() instanceof LabelledTerm labelled ? labelled.term() : operand.term();
        if (!(core instanceof ConstantTerm constant) || constant.value() >= 0) {
            return operand;
        }
        Term positive = NegatedTerm.of(constant);
        return new Operand(
                !operand.inverse(),
                operand.term() instanceof LabelledTerm labelled
                        ? new LabelledTerm(positive, labelled.label())
                        : positive);
    }

    @Override
    public int roll(Rolling rolling) {
        int mark = rolling.mark();
        long sum = 0;
        for (int i = 0; i < operands.size(); i++) {
            Operand operand = operands.get(i);
            long value = rolling.explains() && i > 0
                    ? explainLater(operand, rolling)
                    : operand.term().roll(rolling);
            sum += operand.inverse() ? -value : value;
        }
        int total = Rolling.withinInt(sum);
        if (rolling.explains()) {
            rolling.record(RollPart.of(RollPart.SUM, total, rolling.takeSince(mark)));
        }
        return total;
    }

    private static int explainLater(Operand operand, Rolling rolling) {
        String operator = operand.inverse() ? "-" : "+";
        if (operand.term() instanceof ConstantTerm constant) {
            rolling.record(constant.part().after(operator));
            return constant.value();
        }
        int value = operand.term().roll(rolling);
        rolling.record(rolling.takeLast().after(operator));
        return value;
    }

    @Override
    public Law law(Solving solving) {
        List<Term> signed = operands.stream()
                .map(operand -> operand.inverse() ? NegatedTerm.of(operand.term()) : operand.term())
                .toList();
        return Laws.kept(Term.laws(signed, solving), List.of(), Optional.empty());
    }

    @Override
    public Extent extent() {
        List<Extent> parts = new ArrayList<>(operands.size());
        for (Operand operand : operands) {
            parts.add(operand.term().extent());
        }
        return Extent.of(parts, 0, exploding -> {
            Span sum = Span.point(0);
            for (int i = 0; i < parts.size(); i++) {
                Span part = parts.get(i).span(exploding);
                sum = sum.plus(operands.get(i).inverse() ? part.negated() : part);
            }
            return sum;
        });
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        return of(operands.stream().map(operand -> operand.bind(values)).toList());
    }

    @Override
    public String notation() {
        StringBuilder text = new StringBuilder();
        boolean onlyCounts = true;
        for (int i = 0; i < operands.size(); i++) {
            Term term = operands.get(i).term();
            text.append(i == 0 ? "" : operands.get(i).inverse() ? "-" : "+");
            boolean counts = isCount(term);
            // Bare, the comparison would look like one on the whole sum, or the next number like part of its target.
            boolean unclear = (counts && !onlyCounts)
                    || (term.hasTarget()
                            && i + 1 < operands.size()
                            && !standsApart(operands.get(i + 1).term()));
            text.append(unclear ? "(" + term.notation() + ")" : term.notationWithin(Binding.PRODUCT));
            onlyCounts &= counts;
        }
        return text.toString();
    }

    private static boolean standsApart(Term term) {
        return term instanceof LabelledTerm || isCount(term);
    }

    /** Whether the term counts the dice of a pool. */
    static boolean isCount(Term term) {
        Term core = term instanceof LabelledTerm labelled ? labelled.term() : term;
        return (core instanceof PoolTerm pool && pool.selection().match().isPresent())
                || (core instanceof SteppedTerm stepped && stepped.countsOnePool());
    }

    @Override
    public Binding binding() {
        return Binding.SUM;
    }
}
