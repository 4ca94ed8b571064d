package org.tabletoprules.core.solver.law;

import java.util.function.BiFunction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** A law that knows only how to work out its table within a window. */
final class ComputedLaw extends Law {
    private final BiFunction<Span, Work, Masses> table;

    ComputedLaw(Span span, BiFunction<Span, Work, Masses> table) {
        super(span);
        this.table = table;
    }

    @Override
    Masses within(Span window, Work work) {
        return table.apply(window, work);
    }
}
