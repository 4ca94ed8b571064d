package org.tabletoprules.core.solver.pool;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Counts;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;

/** Adds up dice whose faces are several numbers at once. */
public final class VectorSums {
    private VectorSums() {}

    /** Each kind of die lists its equally likely faces, of {@code length} numbers. {@code read} may change its array. */
    public static <R> Weights<R> of(List<Alike<List<int[]>>> dice, int length, Function<int[], R> read, Work work) {
        Map<Counts, BigInteger> sums = Map.of(new Counts(new int[length]), BigInteger.ONE);
        BigInteger all = BigInteger.ONE;
        int toCome = Alike.size(dice);
        for (Alike<List<int[]>> kind : dice) {
            Multiset<Counts> faces = LinkedHashMultiset.create();
            kind.each().forEach(face -> faces.add(new Counts(face)));
            for (int die = 0; die < kind.count(); die++) {
                all = all.multiply(BigInteger.valueOf(faces.size()));
                double perFace = sums.size() * (Work.LOOKUP + 2.0 * length + Work.sumCost(all.bitLength()));
                work.foresee(perFace * toCome--);
                work.spend(perFace * faces.elementSet().size());
                sums = plus(sums, faces, all.bitLength() + 32.0 * length, work);
            }
        }
        work.spend(sums.size() * (Work.LOOKUP + 20.0 * length));
        return new Weights<>(sums, all).map(sum -> read.apply(sum.values.clone()), work);
    }

    private static Map<Counts, BigInteger> plus(
            Map<Counts, BigInteger> sums, Multiset<Counts> faces, double bits, Work work) {
        Map<Counts, BigInteger> next = Weights.newTable(sums.size() * 3 / 2);
        for (Counts face : faces.elementSet()) {
            int[] added = face.values;
            BigInteger sides = BigInteger.valueOf(faces.count(face));
            boolean once = faces.count(face) == 1;
            sums.forEach((sum, weight) -> {
                int[] grown = sum.values.clone();
                for (int i = 0; i < grown.length; i++) {
                    grown[i] += added[i];
                }
                Weights.add(next, new Counts(grown), once ? weight : weight.multiply(sides));
            });
            work.hold(2.0 * next.size(), bits / 2);
        }
        return next;
    }
}
