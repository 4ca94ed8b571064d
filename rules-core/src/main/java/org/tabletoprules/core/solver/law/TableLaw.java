package org.tabletoprules.core.solver.law;

import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** A law that is already worked out. */
final class TableLaw extends Law {
    private final Masses masses;

    TableLaw(Masses masses) {
        super(masses.isComplete() ? new Span(masses.value(0), masses.value(masses.size() - 1)) : Span.ALL);
        this.masses = masses;
    }

    @Override
    public boolean needsNoTable() {
        return isNarrow();
    }

    @Override
    Masses within(Span window, Work work) {
        work.spend(10.0 * masses.size());
        return masses.clamped(window);
    }
}
