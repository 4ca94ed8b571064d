package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.PowerSums;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** A law whose missing cases are known to lie in a span, and to be no larger than another law. */
final class VouchedLaw extends Law {
    private final Law law;
    private final Law larger;

    VouchedLaw(Law law, Span span, Law larger) {
        super(span.clamp(law.span()));
        this.law = law;
        this.larger = larger;
    }

    @Override
    Masses within(Span window, Work work) {
        return law.clamped(window, work);
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        return law.mean(work);
    }

    @Override
    PowerSums.Share powerSums(Work work) {
        return law.powerSums(work);
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return larger.magnitude(work);
    }
}
