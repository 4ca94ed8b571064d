package org.tabletoprules.core.solver.law;

import com.google.common.primitives.Ints;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;
import org.tabletoprules.core.solver.pool.Drawn;
import org.tabletoprules.core.solver.pool.FaceFold;
import org.tabletoprules.core.solver.pool.JointFold;

/**
 * A pool after some of its lowest dice are rolled again, as a mixture of pools of independent dice.
 *
 * <p>It conditions on the face at which the rerolls run out. The other dice then show that face, or are known only not to
 * be among the ones that came up for a reroll.
 */
public final class Rerolls {
    private static final long NO_REROLL = Span.ENDLESS;

    private Rerolls() {}

    /** Up to {@code most} dice that pass, lowest first, and of equal dice the earlier kind first. */
    public record Rule(LongPredicate test, int most) {}

    /** Dice that now have the same chances, and the die that they are rolled again as. */
    private record Lot(int count, Masses now, Masses fresh) {}

    /** For each lot, how many dice are rerolled, and how many more show the face at which the rerolls ran out. */
    private record Progress(int left, List<Integer> rerolled, List<Integer> staying, long lastFace) {}

    public static Weights<List<Alike<Law>>> shapes(List<Alike<Law>> pool, List<Rule> rules, Work work) {
        int size = Alike.size(pool);
        Weights<List<Lot>> shapes = Weights.certain(Laws.clamped(pool, Span.ALL, work).stream()
                .map(kind -> new Lot(kind.count(), kind.each(), kind.each()))
                .toList());
        for (Rule rule : rules) {
            shapes = rule.most >= size
                    ? shapes.map(
                            lots -> lots.stream()
                                    .map(lot -> allRerolled(lot, rule, work))
                                    .toList(),
                            work)
                    : shapes.flatMap(lots -> limited(lots, rule, work), work);
        }
        return shapes.map(
                lots -> lots.stream()
                        .map(lot -> new Alike<>(lot.count, Laws.table(lot.now)))
                        .toList(),
                work);
    }

    private static Lot allRerolled(Lot lot, Rule rule, Work work) {
        Polynomial staying = lot.now.weights().filter(rule.test.negate());
        BigInteger again = lot.now.known().subtract(staying.sum());
        Masses after = new Masses(staying, lot.now.denominator());
        return again.signum() == 0
                ? lot
                : new Lot(lot.count, after.withCase(lot.fresh, again, lot.now.denominator(), work), lot.fresh);
    }

    private static Weights<List<Lot>> limited(List<Lot> lots, Rule rule, Work work) {
        List<Drawn> candidates = new ArrayList<>();
        for (Lot lot : lots) {
            Masses passing = lot.now.map(face -> rule.test.test(face) ? face : NO_REROLL, work);
            candidates.add(new Drawn.Dice(List.of(new Alike<>(lot.count, passing))));
        }
        return FaceFold.over(candidates, new Choosing(lots.size(), rule.most), work)
                .map(progress -> after(lots, rule, progress, work), work);
    }

    private static List<Lot> after(List<Lot> lots, Rule rule, Progress progress, Work work) {
        List<Lot> after = new ArrayList<>();
        for (int i = 0; i < lots.size(); i++) {
            Lot lot = lots.get(i);
            work.spend(4 * Work.LOOKUP + 20.0 * lot.now.size());
            int rerolled = progress.rerolled.get(i);
            int staying = progress.staying.get(i);
            Polynomial others = lot.now.weights().filter(face -> face > progress.lastFace || !rule.test.test(face));
            after.add(new Lot(rerolled, lot.fresh, lot.fresh));
            after.add(new Lot(staying, Masses.point(progress.lastFace), lot.fresh));
            after.add(new Lot(lot.count - rerolled - staying, new Masses(others, others.sum()), lot.fresh));
        }
        after.removeIf(lot -> lot.count == 0);
        return after;
    }

    private record Choosing(int lots, int most) implements JointFold<Progress> {
        @Override
        public List<Progress> starts() {
            List<Integer> none = Collections.nCopies(lots, 0);
            return List.of(new Progress(most, none, none, NO_REROLL));
        }

        @Override
        public Progress step(Progress progress, long face, int[] counts) {
            if (face == NO_REROLL || IntStream.of(counts).sum() == 0) {
                return progress;
            }
            int left = progress.left;
            int[] rerolled = Ints.toArray(progress.rerolled);
            int[] staying = new int[lots];
            for (int i = 0; i < lots; i++) {
                int taken = Math.min(left, counts[i]);
                left -= taken;
                rerolled[i] += taken;
                staying[i] = counts[i] - taken;
            }
            return new Progress(left, Ints.asList(rerolled), Ints.asList(staying), left == 0 ? face : NO_REROLL);
        }

        @Override
        public boolean highestFirst() {
            return false;
        }

        @Override
        public boolean isSettled(Progress progress) {
            return progress.left == 0;
        }
    }
}
