package org.tabletoprules.core.solver.pool;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Work;

/** Lists every roll of like dice, for a rule that is no fold and must see all the faces at once. */
public final class SortedRolls {
    private SortedRolls() {}

    /** Gives each roll's faces and its weight, in dictionary order from the roll with all dice at the first face. */
    public static void forEach(
            int count, Masses die, boolean highestFirst, BiConsumer<long[], BigInteger> action, Work work) {
        double bits = count * Numbers.log2(die.denominator());
        work.hold(count, bits);
        work.foresee(howMany(count, die.size()) * Work.LOOKUP);
        double stepCost = 2 * Work.productCost(bits, die.denominator().bitLength());

        int[] sides = new int[count];
        long[] faces = new long[count];
        // For the dice up to each one: how many end on the same face, and the weight of all their orders.
        int[] run = new int[count];
        BigInteger[] weights = new BigInteger[count];
        for (int changed = 0; changed >= 0; ) {
            work.spend((count - changed) * stepCost + count);
            for (int i = changed; i < count; i++) {
                int side = highestFirst ? die.size() - 1 - sides[i] : sides[i];
                faces[i] = die.value(side);
                run[i] = i > 0 && sides[i] == sides[i - 1] ? run[i - 1] + 1 : 1;
                weights[i] = i == 0 ? die.weight(side) : extended(weights[i - 1], die.weight(side), i + 1, run[i]);
            }
            action.accept(faces.clone(), weights[count - 1]);

            changed = count - 1;
            while (changed >= 0 && sides[changed] == die.size() - 1) {
                changed--;
            }
            if (changed >= 0) {
                Arrays.fill(sides, changed, count, sides[changed] + 1);
            }
        }
    }

    /** One more die multiplies the orders by the number of dice, over the number that show its face. */
    private static BigInteger extended(BigInteger weight, BigInteger face, int dice, int alike) {
        if (weight.bitLength() + face.bitLength() < Long.numberOfLeadingZeros(dice)) {
            return BigInteger.valueOf(weight.longValue() * face.longValue() * dice / alike);
        }
        return Numbers.quotient(weight.multiply(face.multiply(BigInteger.valueOf(dice))), BigInteger.valueOf(alike));
    }

    private static double howMany(int count, int faces) {
        double rolls = 1;
        for (int i = 1; i <= Math.min(count, faces - 1); i++) {
            rolls = rolls * ((double) count + faces - i) / i;
        }
        return rolls;
    }
}
