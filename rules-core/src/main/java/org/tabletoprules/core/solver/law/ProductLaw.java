package org.tabletoprules.core.solver.law;

import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.PowerSums;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** The product of two independent factors. */
final class ProductLaw extends Law {
    private final Law left;
    private final Law right;

    ProductLaw(Law left, Law right) {
        super(left.span().times(right.span()));
        this.left = left;
        this.right = right;
    }

    @Override
    Masses within(Span window, Work work) {
        return factor(left, right, window, work)
                .combine(factor(right, left, window, work), LongMath::saturatedMultiply, window, work);
    }

    private static Masses factor(Law factor, Law other, Span window, Work work) {
        return factor.clamped(factor.span().clamp(window.dividedBy(other.span()).widened()), work);
    }

    @Override
    Optional<BigFraction> mean(Work work) {
        return left.mean(work).flatMap(mean -> right.mean(work).map(mean::multiply));
    }

    @Override
    PowerSums.Share powerSums(Work work) {
        return left.powerSums(work).times(right.powerSums(work), work);
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return left.magnitude(work).flatMap(magnitude -> right.magnitude(work).map(magnitude::multiply));
    }
}
