package org.tabletoprules.core;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.solver.pool.Drawn;
import org.tabletoprules.core.solver.pool.FaceFold;
import org.tabletoprules.core.solver.pool.Fold;

/** A source whose dice are independent of each other, once its shape is known. */
interface IndependentDice extends PoolSource.Basic {
    /** The pools of fixed size that this one can turn out to be: one, unless explosions or rerolls bring new dice. */
    Weights<List<Alike<Law>>> shapes(Solving solving);

    @Override
    default Weights<Drawn> drawn(Solving solving) {
        return shapes(solving).map(shape -> new Drawn.Dice(Laws.clamped(shape, Span.ALL, solving)), solving);
    }

    @Override
    default <S> Weights<S> fold(IntFunction<Fold<S>> foldOfSize, long cap, Solving solving) {
        Weights<List<Alike<Law>>> shapes = shapes(solving);
        if (shapes.isCertain()) {
            return fold(shapes.asMap().keySet().iterator().next(), foldOfSize, cap, solving);
        }
        return shapes.flatMap(shape -> fold(shape, foldOfSize, cap, solving), solving);
    }

    private static <S> Weights<S> fold(
            List<Alike<Law>> shape, IntFunction<Fold<S>> foldOfSize, long cap, Solving solving) {
        return FaceFold.overDice(
                Laws.clamped(shape, Span.upTo(cap), solving), foldOfSize.apply(Alike.size(shape)), solving);
    }

    @Override
    default Law total(Pool pool, Solving solving) {
        Selection selection = pool.selection();
        UnaryOperator<Law> floored =
                die -> pool.floor().isPresent() ? Laws.floored(die, pool.floor().getAsInt()) : die;
        return Laws.mixture(
                shapes(solving),
                shape -> Laws.kept(Alike.map(shape, floored), selection.fixedKeeps(), selection.matchSpan()),
                solving);
    }

    /** Dice of one shape, each of which can be rolled again. */
    interface Rerollable<T extends Thrown> extends IndependentDice {
        @Override
        T roll(Rolling rolling, Map<Object, Stock> stocks);

        void reroll(T thrown, int index, Rolling rolling);
    }
}
