package org.tabletoprules.core.solver.pool;

import java.math.BigInteger;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Work;

/**
 * The weight of a face being the worst kept of some like dice, by how many dice beat it: first one fewer than are kept,
 * and last none. It leaves out the weight of the faces that those dice show.
 */
final class WorstKept {
    private final int dice;
    private final int dropped;
    private final BigInteger at;
    private final BigInteger atOrWorse;
    private int beating;
    private BigInteger choices;
    /** The weight of the dice that do not beat the face, when at most the dropped number of them are worse. */
    private BigInteger others;

    private BigInteger oneTooMany;

    /** {@code at} and {@code worse} are one die's weights of showing the face and a worse one. */
    WorstKept(int dice, int keep, BigInteger at, BigInteger worse, Work work) {
        this.dice = dice;
        this.dropped = dice - keep;
        this.at = at;
        this.atOrWorse = at.add(worse);
        this.beating = keep - 1;
        this.choices = Numbers.binomial(dice, beating, work);
        this.others = Numbers.power(atOrWorse, dropped, work);
        this.oneTooMany = Numbers.power(worse, dropped + 1L, work);
    }

    BigInteger next(Work work) {
        long notBeating = (long) dice - beating;
        work.multiply(6, others.bitLength(), Math.max(choices.bitLength(), at.bitLength()));
        others = others.multiply(atOrWorse).subtract(oneTooMany);
        oneTooMany = oneTooMany
                .multiply(at.multiply(BigInteger.valueOf(notBeating)))
                .divide(BigInteger.valueOf(notBeating - dropped));
        BigInteger weight = choices.multiply(others);
        choices = choices.multiply(BigInteger.valueOf(beating--)).divide(BigInteger.valueOf(notBeating + 1));
        return weight;
    }
}
