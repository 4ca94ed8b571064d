package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.text.Wording;

/** A pool of the totals of one roll, made so many times. */
record RepeatedSource(int size, IntRoll each) implements IndependentDice.Rerollable<RepeatedSource.Totals> {
    static final class Totals implements Thrown {
        private final int[] values;

        /** Only when explaining: each member's rolls, of which the last stands. */
        private final List<List<RollPart>> rolls = new ArrayList<>();

        private Totals(int size) {
            this.values = new int[size];
        }

        @Override
        public int[] values() {
            return values;
        }

        @Override
        public void mark(int index, boolean dropped, boolean counted) {
            List<RollPart> own = rolls.get(index);
            own.set(own.size() - 1, own.get(own.size() - 1).marked(dropped, counted));
        }

        @Override
        public List<RollPart> parts(Pool pool, int total) {
            ImmutableList<RollPart> members =
                    rolls.stream().flatMap(List::stream).collect(ImmutableList.toImmutableList());
            return List.of(RollPart.of(RollPart.GROUP, pool.selection()::notation, total, members));
        }
    }

    @Override
    public Totals roll(Rolling rolling, Map<Object, Stock> stocks) {
        rolling.expect(size);
        Totals totals = new Totals(size);
        for (int i = 0; i < size; i++) {
            totals.values[i] = rolling.inner(each);
            if (rolling.explains()) {
                totals.rolls.add(new ArrayList<>(List.of(rolling.takeLast())));
            }
        }
        return totals;
    }

    @Override
    public void reroll(Totals totals, int index, Rolling rolling) {
        totals.values[index] = rolling.inner(each);
        if (rolling.explains()) {
            totals.mark(index, true, false);
            totals.rolls.get(index).add(rolling.takeLast());
        }
    }

    @Override
    public Weights<List<Alike<Law>>> shapes(Solving solving) {
        if (size > solving.limits().faces()) {
            throw LimitException.tooManyFaces("this pool draws", solving.limits());
        }
        return Weights.certain(List.of(new Alike<>(size, solving.law(each))));
    }

    @Override
    public Span faces() {
        Span possible = each.extent().possible();
        return new Span(Math.max(possible.min(), Integer.MIN_VALUE), possible.max());
    }

    @Override
    public String notation(Selection selection) {
        return (size + " rolls of " + Wording.brief(each) + " " + selection.notation()).strip();
    }
}
