package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.solver.law.Rerolls;

/** A pool after one or more rounds of rerolls. */
record RerolledSource<T extends Thrown>(IndependentDice.Rerollable<T> dice, ImmutableList<Round> rounds)
        implements IndependentDice {
    record Round(IntPredicate test, int most) {}

    static PoolSource of(Pool pool, Round round) {
        if (pool.isWhole() && pool.source() instanceof RerolledSource<?> before) {
            return before.then(round);
        }
        if (pool.source() instanceof RolledSource rolled && rolled.grows()) {
            throw new RulesException("dice whose explosions bring new dice cannot be rerolled in a pool; use !!, or"
                    + " a pool of rolls such as Pool.of(5, dice(\"d6!\"))");
        }
        if (pool.isWhole() && pool.source() instanceof IndependentDice.Rerollable<?> dice) {
            return new RerolledSource<>(dice, ImmutableList.of()).then(round);
        }
        throw new RulesException("only a whole pool of dice can be rerolled, but got " + pool
                + "; reroll first, and then keep, drop or compare");
    }

    private RerolledSource<T> then(Round round) {
        return new RerolledSource<>(dice, ImmutableList.copyOf(Iterables.concat(rounds, List.of(round))));
    }

    @Override
    public Thrown roll(Rolling rolling, Map<Object, Stock> stocks) {
        T thrown = dice.roll(rolling, stocks);
        for (Round round : rounds) {
            int[] values = thrown.values().clone();
            IntStream.range(0, values.length)
                    .filter(index -> round.test.test(values[index]))
                    .boxed()
                    .sorted(Comparator.comparingInt(index -> values[index]))
                    .limit(round.most)
                    .forEachOrdered(index -> dice.reroll(thrown, index, rolling));
        }
        return thrown;
    }

    @Override
    public Weights<List<Alike<Law>>> shapes(Solving solving) {
        List<Rerolls.Rule> rules = rounds.stream()
                .filter(round -> round.most > 0)
                .map(round -> new Rerolls.Rule(face -> round.test.test(Ints.saturatedCast(face)), round.most))
                .toList();
        return dice.shapes(solving).flatMap(shape -> Rerolls.shapes(shape, rules, solving), solving);
    }

    @Override
    public Law total(Pool pool, Solving solving) {
        return pool.vouched(
                IndependentDice.super.total(pool, solving),
                pool.selection().match().isPresent(),
                solving);
    }

    @Override
    public Law ceiling(boolean counts, Solving solving) {
        return Laws.sum(Collections.nCopies(counts ? 1 : 1 + rounds.size(), dice.ceiling(counts, solving)));
    }

    @Override
    public Span faces() {
        return dice.faces();
    }

    @Override
    public int size() {
        return dice.size();
    }

    @Override
    public String notation(Selection selection) {
        StringBuilder text = new StringBuilder(dice.notation(Selection.ALL));
        for (Round round : rounds) {
            text.append(" rerolling ")
                    .append(round.most < size() ? "up to " + round.most + " of " : "")
                    .append(round.test instanceof Faces faces ? faces : "some faces");
        }
        return (text + " " + selection.notation()).strip();
    }
}
