package org.tabletoprules.core;

import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;

/** A roll of a whole number whose odds come from its law. */
abstract class LawRoll extends Roll<Integer> {
    @Override
    abstract Law law(Solving solving);

    @Override
    final Weights<Integer> weigh(Solving solving) {
        return solving.table(law(solving));
    }
}
