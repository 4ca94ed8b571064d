package org.tabletoprules.core.solver.pool;

import java.util.List;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Masses;

/** What one pool of a fold is drawn from. */
public sealed interface Drawn {
    int size();

    record Dice(List<Alike<Masses>> kinds) implements Drawn {
        @Override
        public int size() {
            return Alike.size(kinds);
        }
    }

    /** The weights of {@code deck} are numbers of cards. Hands of an equal {@code deal} share them. */
    record Hand(Object deal, Masses deck, int size) implements Drawn {}
}
