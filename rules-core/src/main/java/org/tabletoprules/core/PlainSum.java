package org.tabletoprules.core;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Ranks;

/**
 * The commonest notation, laid out to give its total quickly: numbers, and fixed pools that may keep or drop but neither
 * reroll nor explode. It draws the same faces as its term.
 */
final class PlainSum {
    /** Few enough to roll without looking out for an interrupt. */
    private static final int MOST_DICE = 1_000;

    private final SignedPool[] pools;
    private final int constant;
    private final int dice;

    private record SignedPool(int sign, Die die, int count, int highDropped, int lowDropped) {
        int roll(Roller roller) {
            if (highDropped > 1 || lowDropped > 1) {
                return rollAndSort(roller);
            }
            int sum = 0;
            int highest = Integer.MIN_VALUE;
            int lowest = Integer.MAX_VALUE;
            for (int i = 0; i < count; i++) {
                int face = die.faceAt(roller.draw(die));
                sum += face;
                highest = Math.max(highest, face);
                lowest = Math.min(lowest, face);
            }
            return sum - highDropped * highest - lowDropped * lowest;
        }

        private int rollAndSort(Roller roller) {
            int[] faces = new int[count];
            for (int i = 0; i < count; i++) {
                faces[i] = die.faceAt(roller.draw(die));
            }
            Arrays.sort(faces);
            int sum = 0;
            for (int i = lowDropped; i < count - highDropped; i++) {
                sum += faces[i];
            }
            return sum;
        }
    }

    private PlainSum(SignedPool[] pools, int constant, int dice) {
        this.pools = pools;
        this.constant = constant;
        this.dice = dice;
    }

    /** Null for any other kind of term. Its extent must be known, so that the total fits an int. */
    static @Nullable PlainSum of(Term term) {
        List<Operand> operands = term instanceof SumTerm sum ? sum.operands() : List.of(new Operand(false, term));
        SignedPool[] pools = new SignedPool[operands.size()];
        int found = 0;
        int constant = 0;
        long dice = 0;
        for (int i = 0; i < operands.size(); i++) {
            int sign = operands.get(i).inverse() ? -1 : 1;
            Term each = operands.get(i).term();
            Term core = each instanceof LabelledTerm labelled ? labelled.term() : each;
            if (core instanceof ConstantTerm number) {
                constant += sign * number.value();
            } else if (core instanceof PoolTerm pool && isPlain(pool)) {
                int count = pool.count().fixedValue().orElseThrow();
                Ranks kept = pool.selection().fixedRanks(count);
                pools[found++] = new SignedPool(sign, pool.rule().die(), count, kept.from(), count - kept.to());
                dice += count;
            } else {
                return null;
            }
        }
        return dice > MOST_DICE ? null : new PlainSum(Arrays.copyOf(pools, found), constant, (int) dice);
    }

    private static boolean isPlain(PoolTerm pool) {
        return pool.count().fixedValue().isPresent()
                && pool.rule().isPlain()
                && pool.selection().match().isEmpty()
                && pool.selection().isFixed();
    }

    int dice() {
        return dice;
    }

    /** A sum on the way may overflow, which does no harm since the total fits. */
    int roll(Roller roller) {
        int total = constant;
        for (SignedPool pool : pools) {
            total += pool.sign * pool.roll(roller);
        }
        return total;
    }
}
