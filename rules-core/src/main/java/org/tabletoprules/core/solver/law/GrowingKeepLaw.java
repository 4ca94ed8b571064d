package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/**
 * What a growing pool scores when at most so many of its dice are kept.
 *
 * <p>The kept dice lie at a fixed depth from one end. So it goes over the faces from that end, and closes a case as
 * soon as enough dice have been seen; all the ways for the other dice to fall have a closed form.
 */
final class GrowingKeepLaw extends Law {
    private final GrowingPool pool;
    private final List<Keep> keeps;
    private final Optional<Span> match;
    private final int depth;
    private final boolean fromHighest;

    /** How many stopping and how many exploding faces have been seen. */
    private record Seen(int stopping, int exploding) {
        int size() {
            return stopping + exploding;
        }

        Seen plus(int count, boolean explodes) {
            return explodes ? new Seen(stopping, exploding + count) : new Seen(stopping + count, exploding);
        }
    }

    /** The weight of the stopping faces still to come, and the die's sides less the exploding ones to come. */
    private record ToCome(BigInteger stopping, BigInteger notExploding) {}

    GrowingKeepLaw(GrowingPool pool, List<Keep> keeps, Optional<Span> match) {
        super(pool.keptScores(keeps, match));
        this.pool = pool;
        this.keeps = keeps;
        this.match = match;
        this.depth = GrowingPool.regularSize(keeps);
        this.fromHighest = keeps.stream()
                        .map(Keep::way)
                        .filter(Keep.Way::keeps)
                        .findFirst()
                        .orElseThrow()
                == Keep.Way.KEEP_HIGHEST;
    }

    @Override
    Masses within(Span window, Work work) {
        Polynomial faces = pool.die().later().weights();
        work.foresee(faces.size() * (double) depth * depth * Work.LOOKUP);
        Masses closed = pool.withFewerExtra((long) depth - pool.count(), keeps, match, window, work);
        Map<Seen, Polynomial> open = Map.of(new Seen(0, 0), Polynomial.ONE);
        ToCome toCome = new ToCome(pool.stopping().sum(), pool.stopping().sum());
        for (int i = 0; i < faces.size(); i++) {
            int index = fromHighest ? faces.size() - 1 - i : i;
            Face face = new Face(faces.exponent(index), faces.coefficient(index), toCome, work);
            open.forEach(face::branch);
            closed = closed.withCase(face.closed().clamped(window), BigInteger.ONE, BigInteger.ONE, work);
            open = face.open;
            toCome = face.after;
        }
        return closed;
    }

    /** The step for one face. */
    private final class Face {
        private final Ranks ranks =
                fromHighest ? Ranks.of(keeps, depth) : Ranks.of(keeps, depth).mirrored(depth);
        private final Map<Seen, Polynomial> open = new LinkedHashMap<>();
        private final long score;
        private final BigInteger weight;
        private final boolean explodes;
        private final ToCome before;
        private final ToCome after;
        private final BigInteger beforeScale;
        private final BigInteger afterScale;
        private final Work work;
        private Polynomial closed = Polynomial.ZERO;
        private double held;

        Face(long face, BigInteger weight, ToCome before, Work work) {
            this.score = Laws.scoring(match).applyAsLong(face);
            this.weight = weight;
            this.explodes = pool.die().on().contains(face);
            this.before = before;
            this.after = explodes
                    ? new ToCome(before.stopping, before.notExploding.add(weight))
                    : new ToCome(before.stopping.subtract(weight), before.notExploding);
            this.beforeScale = Numbers.power(before.notExploding, (long) pool.count() + depth, work);
            this.afterScale = Numbers.power(after.notExploding, (long) pool.count() + depth, work);
            this.work = work;
        }

        void branch(Seen seen, Polynomial totals) {
            int dice = pool.count();
            int most = depth - seen.size() - 1;
            int bits = totals.bits();
            BigInteger stillOpen = BigInteger.ZERO;
            BigInteger ways = BigInteger.ONE;
            for (int count = 0; count <= most && ways.signum() != 0; count++) {
                Seen next = seen.plus(count, explodes);
                work.multiply(2.0 * totals.size() + 8, bits, ways.bitLength());
                Polynomial known = open.getOrDefault(next, Polynomial.ZERO);
                Polynomial grown = known.plus(totals.scaled(ways).shifted(score * ranks.keptOf(seen.size(), count)));
                open.put(next, grown);
                held += grown.size() - known.size();
                work.hold(held, (double) bits + ways.bitLength());
                stillOpen = stillOpen.add(ways.multiply(completions(next, after)));
                long slots = explodes ? (long) dice + seen.exploding + count : (long) dice - seen.stopping - count;
                ways = ways.multiply(weight.multiply(BigInteger.valueOf(slots))).divide(BigInteger.valueOf(count + 1L));
            }
            BigInteger closing =
                    completions(seen, before).multiply(afterScale).subtract(stillOpen.multiply(beforeScale));
            work.multiply(totals.size() + closed.size(), bits, closing.bitLength());
            closed = closed.plus(totals.scaled(closing).shifted(score * ranks.keptOf(seen.size(), depth)));
        }

        /** The weight of every way to go on, over {@code notExploding} to the power of the pool's count and depth. */
        private BigInteger completions(Seen seen, ToCome toCome) {
            return Numbers.power(toCome.stopping, (long) pool.count() - seen.stopping, work)
                    .multiply(Numbers.power(toCome.notExploding, (long) depth - seen.exploding, work));
        }

        Masses closed() {
            return new Masses(closed, beforeScale.multiply(afterScale));
        }
    }
}
