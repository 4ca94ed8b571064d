package org.tabletoprules.core.solver.pool;

import java.math.BigInteger;
import java.util.Arrays;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Work;

/**
 * As {@link BestSums}, for like dice whose faces are consecutive and equally likely.
 *
 * <p>The m faces that beat the worst kept one make a multiple of (1 - x^m) / (1 - x). Its j-th power has only j + 1
 * terms above the line, and every face has the same below it. So the faces share one run of Horner's rule, in which
 * dividing by 1 - x is a running sum, and the work grows with the sides and not with their square.
 */
public final class FairBestSums {
    private final Polynomial die;
    private final int keep;
    private final boolean highest;
    private final long lowestTotal;
    private final BigInteger[] totals;

    private FairBestSums(Polynomial die, int keep, boolean highest, int length) {
        this.die = die;
        this.keep = keep;
        this.highest = highest;
        this.lowestTotal = die.lowest() * keep;
        this.totals = new BigInteger[length];
        Arrays.fill(totals, BigInteger.ZERO);
    }

    public static boolean suits(Polynomial die) {
        for (int i = 0; i < die.size(); i++) {
            if (die.exponent(i) != die.lowest() + i || !die.coefficient(i).equals(BigInteger.ONE)) {
                return false;
            }
        }
        return true;
    }

    /** The totals below the cap, which must be above the lowest. */
    static Polynomial below(long cap, int dice, Polynomial die, int keep, boolean highest, Work work) {
        long length = Math.min(cap, die.highest() * keep + 1) - die.lowest() * keep;
        double bits = dice * Numbers.log2(BigInteger.valueOf(die.size())) + keep;
        double products = die.size() * (keep + 1.0) * keep / 2;
        work.hold((double) length + 4.0 * die.size(), bits);
        work.add((double) length * (keep - 1), bits);
        work.multiply(products, bits / 2, keep / 2.0);
        return new FairBestSums(die, keep, highest, (int) length).solve(dice, work);
    }

    private Polynomial solve(int dice, Work work) {
        WorstKept[] weights = new WorstKept[die.size()];
        for (int side = 0; side < weights.length; side++) {
            int worse = highest ? side : weights.length - 1 - side;
            weights[side] = new WorstKept(dice, keep, BigInteger.ONE, BigInteger.valueOf(worse), work);
        }
        for (int beating = keep - 1; beating >= 0; beating--) {
            BigInteger[] binomials = alternatingBinomials(beating);
            for (int side = 0; side < weights.length; side++) {
                addTerms(side, beating, weights[side].next(work), binomials);
            }
            for (int i = 1; beating > 0 && i < totals.length; i++) {
                totals[i] = totals[i].add(totals[i - 1]);
            }
        }
        return Polynomial.ofDense(lowestTotal, 1, totals);
    }

    private void addTerms(int side, int beating, BigInteger weight, BigInteger[] binomials) {
        int better = highest ? die.size() - 1 - side : side;
        long place = (long) side * (keep - beating) + (highest ? side + 1L : 0) * beating;
        for (int i = 0; i <= beating && place < totals.length; i++, place += better) {
            totals[(int) place] = totals[(int) place].add(weight.multiply(binomials[i]));
        }
    }

    /** The coefficients of (1 - x)^power. */
    private static BigInteger[] alternatingBinomials(int power) {
        BigInteger[] row = new BigInteger[power + 1];
        row[0] = BigInteger.ONE;
        for (int i = 0; i < power; i++) {
            row[i + 1] = Numbers.nextBinomial(row[i], power, i).negate();
        }
        return row;
    }
}
