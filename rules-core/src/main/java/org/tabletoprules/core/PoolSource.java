package org.tabletoprules.core;

import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.pool.Drawn;
import org.tabletoprules.core.solver.pool.Fold;

/** Where the values of a pool come from: dice, rolls, a deck, or other pools. */
interface PoolSource {
    /** {@code stocks} has the cards left of each deal whose hands this roll has read. */
    Thrown roll(Rolling rolling, Map<Object, Stock> stocks);

    /** The odds of a fold, given the size of the pool. Values above {@code cap} may be seen as the cap. */
    <S> Weights<S> fold(IntFunction<Fold<S>> foldOfSize, long cap, Solving solving);

    /** The law of the pool's total. */
    Law total(Pool pool, Solving solving);

    /** A law no smaller than the total of any of the dice, or than their number, if no face is negative. */
    default Law ceiling(boolean counts, Solving solving) {
        Selection selection = counts ? Selection.ALL.counting(Faces.ofAtLeast(-Integer.MAX_VALUE)) : Selection.ALL;
        return total(new Pool(this, selection, OptionalInt.empty()), solving);
    }

    /** The lowest value that a die can have, and the highest face. */
    Span faces();

    /** The most there are if none explodes. */
    int size();

    String notation(Selection selection);

    /** A source that is not made of other pools. */
    interface Basic extends PoolSource {
        /** What it can turn out to be drawn from. */
        Weights<Drawn> drawn(Solving solving);
    }
}
