package org.tabletoprules.core.solver.pool;

import java.math.BigInteger;
import java.util.Arrays;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Work;

/**
 * The sum of the middle dice of a pool of like dice whose faces are consecutive and equally likely.
 *
 * <p>It conditions on the lowest and the highest kept face. The dice strictly between them are all kept, and add up like
 * ordinary dice. Pairs of faces that are equally far apart share one run of Horner's rule in that number of dice.
 */
public final class FairMiddleSums {
    private final int dice;
    private final int sides;
    private final int keep;
    private final int droppedAbove;
    private final int droppedBelow;
    private final double bits;
    private final Work work;

    private FairMiddleSums(int dice, int sides, Ranks ranks, Work work) {
        this.dice = dice;
        this.sides = sides;
        this.keep = ranks.size();
        this.droppedAbove = ranks.from();
        this.droppedBelow = dice - ranks.to();
        this.bits = dice * Numbers.log2(BigInteger.valueOf(sides));
        this.work = work;
    }

    public static Masses of(int dice, Polynomial die, Ranks ranks, Work work) {
        BigInteger[] totals = new FairMiddleSums(dice, die.size(), ranks, work).solve();
        return new Masses(
                Polynomial.ofDense(die.lowest() * ranks.size(), 1, totals),
                Numbers.power(BigInteger.valueOf(die.size()), dice, work));
    }

    private BigInteger[] solve() {
        double length = (sides - 1.0) * keep + 1;
        work.hold(3 * length + 2.0 * sides * dice + keep * (keep / 2.0), bits / 2);
        work.multiply(sides * (sides - 1.0) * keep * (keep - 1) / 2 + 8.0 * sides * dice, bits / 2, bits / 2);
        work.add(2.0 * (sides - 1) * (keep - 1) * length, bits);
        BigInteger[][] tops = new BigInteger[sides][];
        BigInteger[][] bottoms = new BigInteger[sides][];
        BigInteger[] totals = zeros((int) length);
        for (int face = 0; face < sides; face++) {
            tops[face] = ends(sides - 1 - face, droppedAbove);
            bottoms[face] = ends(face, droppedBelow);
            totals[face * keep] = allKeptShow(face, bottoms[face]);
        }
        BigInteger[][] orders = orders();
        for (int gap = 1; gap < sides && keep > 1; gap++) {
            BigInteger[] sums = zeros(totals.length);
            // Between faces that are next to each other there can be no die.
            for (int between = gap == 1 ? 0 : keep - 2; between >= 0; between--) {
                Work.stopIfInterrupted();
                sums = withOneMoreBetween(sums, gap);
                for (int low = 0; low + gap < sides; low++) {
                    for (int high = 1; high < keep - between; high++) {
                        BigInteger weight = tops[low + gap][high]
                                .multiply(bottoms[low][keep - between - high])
                                .multiply(orders[between][high]);
                        int total = low * keep + gap * high;
                        sums[total] = sums[total].add(weight);
                    }
                }
            }
            for (int total = 0; total < totals.length; total++) {
                totals[total] = totals[total].add(sums[total]);
            }
        }
        return totals;
    }

    /**
     * At index k, the weight of {@code dropped + k} dice that each show one face or one of {@code beyond} others, when at
     * least k show that face.
     */
    private BigInteger[] ends(int beyond, int dropped) {
        BigInteger faces = BigInteger.valueOf(beyond + 1L);
        BigInteger[] weights = new BigInteger[dice - dropped + 1];
        weights[0] = faces.pow(dropped);
        BigInteger oneTooMany = BigInteger.valueOf(beyond).pow(dropped + 1);
        for (int k = 1; k < weights.length; k++) {
            weights[k] = weights[k - 1].multiply(faces).subtract(oneTooMany);
            oneTooMany =
                    oneTooMany.multiply(BigInteger.valueOf((long) dropped + k)).divide(BigInteger.valueOf(k));
        }
        return weights;
    }

    private BigInteger allKeptShow(int face, BigInteger[] bottom) {
        BigInteger higher = BigInteger.valueOf(sides - 1L - face);
        BigInteger weight = BigInteger.ZERO;
        BigInteger ways = BigInteger.ONE;
        for (int above = 0; above <= droppedAbove; above++) {
            weight = weight.add(ways.multiply(bottom[dice - above - droppedBelow]));
            ways = Numbers.nextBinomial(ways.multiply(higher), dice, above);
        }
        return weight;
    }

    /** The ways to pick the dice between the two faces, and those of the top, by how many of each are kept. */
    private BigInteger[][] orders() {
        BigInteger[][] orders = new BigInteger[keep - 1][];
        for (int between = 0; between < orders.length; between++) {
            BigInteger[] row = new BigInteger[keep - between];
            row[0] = Numbers.binomial(dice, between, work)
                    .multiply(Numbers.binomial(dice - between, droppedAbove, work));
            for (int high = 1; high < row.length; high++) {
                row[high] = Numbers.nextBinomial(row[high - 1], (long) dice - between, droppedAbove + high - 1L);
            }
            orders[between] = row;
        }
        return orders;
    }

    /** Adds a die of 1 to {@code gap - 1}, by a sliding sum. */
    private static BigInteger[] withOneMoreBetween(BigInteger[] sums, int gap) {
        BigInteger[] next = new BigInteger[sums.length];
        next[0] = BigInteger.ZERO;
        for (int total = 1; total < next.length; total++) {
            BigInteger grown = next[total - 1].add(sums[total - 1]);
            next[total] = total < gap ? grown : grown.subtract(sums[total - gap]);
        }
        return next;
    }

    private static BigInteger[] zeros(int length) {
        BigInteger[] zeros = new BigInteger[length];
        Arrays.fill(zeros, BigInteger.ZERO);
        return zeros;
    }
}
