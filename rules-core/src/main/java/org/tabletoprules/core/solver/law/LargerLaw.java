package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.Optional;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** Stands only for a size: the sum or the product of how far two laws can be from 0. It has no table. */
final class LargerLaw extends Law {
    private final Law left;
    private final Law right;
    private final boolean multiplies;

    LargerLaw(Law left, Law right, boolean multiplies) {
        super(Span.ALL);
        this.left = left;
        this.right = right;
        this.multiplies = multiplies;
    }

    @Override
    Masses within(Span window, Work work) {
        return Masses.none();
    }

    @Override
    Optional<BigInteger> endlessMagnitude(Work work) {
        return left.magnitude(work)
                .flatMap(size ->
                        right.magnitude(work).map(other -> multiplies ? size.multiply(other) : size.add(other)));
    }
}
