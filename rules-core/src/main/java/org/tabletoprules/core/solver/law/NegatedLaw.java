package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.PowerSums;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

final class NegatedLaw extends Law {
    private final Law operand;

    NegatedLaw(Law operand) {
        super(operand.span().negated());
        this.operand = operand;
    }

    @Override
    public boolean needsNoTable() {
        return operand.needsNoTable();
    }

    @Override
    Masses within(Span window, Work work) {
        return operand.clamped(window.negated(), work).negated();
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        return operand.mean(work).map(BigFraction::negate);
    }

    @Override
    Optional<BigFraction> variance(Work work) {
        return operand.variance(work);
    }

    @Override
    PowerSums.Share powerSums(Work work) {
        return operand.powerSums(work).negated();
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return operand.magnitude(work);
    }
}
