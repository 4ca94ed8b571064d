package org.tabletoprules.core;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.GrowingPool;
import org.tabletoprules.core.solver.law.Law;

/** A pool of dice. */
record RolledSource(ImmutableList<Alike<DieRule>> kinds) implements IndependentDice.Rerollable<Handful> {
    @Override
    public Handful roll(Rolling rolling, Map<Object, Stock> stocks) {
        Handful handful = new Handful(rolling, size());
        for (int i = 0; i < kinds.size(); i++) {
            handful.roll(kinds.get(i).count(), kinds.get(i).each());
        }
        return handful;
    }

    /** Only unless it {@link #grows}. */
    @Override
    public void reroll(Handful handful, int index, Rolling rolling) {
        int kind = 0;
        for (int reached = kinds.get(0).count();
                reached <= index;
                reached += kinds.get(kind).count()) {
            kind++;
        }
        handful.reroll(index, kinds.get(kind).each());
    }

    boolean grows() {
        return kinds.stream().anyMatch(kind -> kind.each().grows());
    }

    @Override
    public Law total(Pool pool, Solving solving) {
        return kinds.size() == 1 && pool.floor().isEmpty()
                ? term(kinds.get(0), pool.selection()).law(solving)
                : IndependentDice.Rerollable.super.total(pool, solving);
    }

    @Override
    public Weights<List<Alike<Law>>> shapes(Solving solving) {
        Weights<List<Alike<Law>>> shapes = Weights.certain(List.of());
        for (int i = 0; i < kinds.size(); i++) {
            term(kinds.get(i), Selection.ALL).extent().checkFaces(solving.limits());
            Weights<List<Alike<Law>>> own = shapes(kinds.get(i), solving);
            shapes =
                    i == 0 ? own : shapes.combine(own, (a, b) -> ImmutableList.copyOf(Iterables.concat(a, b)), solving);
        }
        return shapes;
    }

    private static Weights<List<Alike<Law>>> shapes(Alike<DieRule> kind, Solving solving) {
        if (!kind.each().grows()) {
            return Weights.certain(List.of(new Alike<>(kind.count(), kind.each().law(solving))));
        }
        GrowingPool growing = new GrowingPool(kind.count(), kind.each().explosion(solving));
        return solving.table(growing.extra(solving)).map(growing::withExtra, solving);
    }

    @Override
    public Span faces() {
        long lowest = Span.ENDLESS;
        long highest = -Span.ENDLESS;
        for (int i = 0; i < kinds.size(); i++) {
            lowest = Math.min(lowest, kinds.get(i).each().profile().possible().min());
            highest = Math.max(highest, kinds.get(i).each().die().highest());
        }
        return new Span(lowest, highest);
    }

    @Override
    public int size() {
        return Alike.size(kinds);
    }

    @Override
    public String notation(Selection selection) {
        if (kinds.size() == 1) {
            return term(kinds.get(0), selection).notation();
        }
        String dice =
                kinds.stream().map(kind -> term(kind, Selection.ALL).notation()).collect(joining(" and "));
        return (dice + " " + selection.notation()).strip();
    }

    private static PoolTerm term(Alike<DieRule> kind, Selection selection) {
        return new PoolTerm(new ConstantTerm(kind.count()), kind.each(), selection);
    }
}
