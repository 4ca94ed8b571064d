package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Optional;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** One number divided by an independent other that is never 0, rounded down. */
final class QuotientLaw extends Law {
    private final Law dividend;
    private final Law divisor;

    QuotientLaw(Law dividend, Law divisor) {
        super(dividend.span().dividedBy(divisor.span()));
        this.dividend = dividend;
        this.divisor = divisor;
    }

    @Override
    Masses within(Span window, Work work) {
        // Any divisor larger than the dividend gives 0 or -1.
        long largest = dividend.span().farthestFromZero();
        Masses divisors = divisor.clamped(new Span(-largest, largest).widened(), work);
        return dividend.clamped(dividend.span().clamp(window.times(divisor.span())), work)
                .combine(divisors, Math::floorDiv, window, work);
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return dividend.magnitude(work);
    }
}
