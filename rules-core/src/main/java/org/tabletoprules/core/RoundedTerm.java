package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** A formula made whole: {@code floor(3/2*2d6)}. */
record RoundedTerm(Rounding rounding, Formula formula) implements Term {
    static Term of(Rounding rounding, Formula formula) {
        if (formula instanceof Formula.Whole whole && rounding != Rounding.SIGN) {
            return whole.term();
        }
        return formula instanceof FormulaGroup group && rounding == Rounding.UNWRITTEN
                ? group.asTerm(true)
                : new RoundedTerm(rounding, formula);
    }

    @Override
    public int roll(Rolling rolling) {
        BigFraction exact = formula.roll(rolling);
        int total = Rolling.withinInt(rounding.saturated(exact));
        if (rolling.explains()) {
            if (rounding != Rounding.UNWRITTEN) {
                rolling.amend(
                        part -> RollPart.of(RollPart.FUNCTION, rounding::spelling, total, ImmutableList.of(part)));
            }
            rounding.remarkOn(exact).ifPresent(remark -> rolling.amend(part -> part.labelled(remark)));
        }
        return total;
    }

    @Override
    public Law law(Solving solving) {
        Span possible = extent().possible();
        IdentityHashMap<Term, Law> known = new IdentityHashMap<>();
        Function<Term, Law> laws = term -> known.computeIfAbsent(term, each -> each.law(solving));
        // The commonest formula has a law that stays exact for exploding dice.
        if (rounding == Rounding.FLOOR
                && formula instanceof FormulaChain chain
                && chain.links().size() == 2
                && chain.links().get(1).operation() == Operation.DIVIDE
                && chain.links().get(0).formula() instanceof Formula.Whole dividend
                && chain.links().get(1).formula() instanceof Formula.Whole divisor) {
            return Laws.quotient(laws.apply(dividend.term()), laws.apply(divisor.term()));
        }
        Law table = Laws.table(formula.weigh(laws, solving), rounding::saturated, solving);
        if (table.span().isBounded()) {
            return table;
        }
        Law larger = formula.larger(laws)
                .map(size -> Laws.larger(size, Laws.constant(1), false))
                .orElse(table);
        return Laws.vouched(table, possible, larger);
    }

    @Override
    public Extent extent() {
        IdentityHashMap<Term, Extent> extents = new IdentityHashMap<>();
        List<Extent> parts = new ArrayList<>();
        Formula unused = formula.withTerms(term -> {
            parts.add(extents.computeIfAbsent(term, Term::extent));
            return term;
        });
        return Extent.of(
                parts,
                0,
                exploding -> rounding.of(
                        formula.range(term -> requireNonNull(extents.get(term)).span(exploding))));
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        return of(rounding, formula.withTerms(term -> term.bind(values)));
    }

    @Override
    public boolean hasTarget() {
        return rounding == Rounding.UNWRITTEN
                && formula instanceof FormulaGroup group
                && Modifiers.endInTarget(group.modifiers());
    }

    @Override
    public String notation() {
        return rounding == Rounding.UNWRITTEN
                ? formula.notation()
                : rounding.spelling() + "(" + formula.notation() + ")";
    }
}
