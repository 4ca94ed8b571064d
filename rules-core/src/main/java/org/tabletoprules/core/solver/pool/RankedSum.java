package org.tabletoprules.core.solver.pool;

import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** The fold that adds up what the kept dice score, and forgets a total as soon as it is sure to leave the window. */
public record RankedSum(
        Ranks ranks, boolean highestFirst, LongUnaryOperator score, Span scores, boolean risesWithFace, Span window)
        implements Fold<RankedSum.Progress> {

    /** Once decided, the total is the final one, clamped to the window. */
    public record Progress(int seen, long total, boolean decided) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Progress that
                    && seen == that.seen
                    && total == that.total
                    && decided == that.decided;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(total) + 7_919 * (decided ? -1 : seen);
        }
    }

    /** For a score that never falls as the face rises, and lies in {@code scores} for every kept die. */
    public static RankedSum ofValues(
            Ranks ranks, int poolSize, boolean highestFirst, LongUnaryOperator score, Span scores, Span window) {
        return new RankedSum(
                highestFirst ? ranks : ranks.mirrored(poolSize), highestFirst, score, scores, true, window);
    }

    /** For any score. */
    public static RankedSum ofScores(Ranks ranks, LongUnaryOperator score) {
        return new RankedSum(ranks, true, score, Span.ALL, false, Span.ALL);
    }

    /** For a score of 0 or 1. */
    public static RankedSum ofMatches(Ranks ranks, LongUnaryOperator matching, Span window) {
        return new RankedSum(ranks, true, matching, new Span(0, 1), false, window);
    }

    @Override
    public Progress start() {
        return ranks.size() == 0 ? new Progress(0, window.clamp(0), true) : new Progress(0, 0, false);
    }

    @Override
    public Progress step(Progress state, long face, int count) {
        if (state.decided) {
            return state;
        }
        int seen = state.seen + count;
        long each = score.applyAsLong(face);
        long total = state.total + each * ranks.keptOf(state.seen, count);
        int left = ranks.keptOf(seen, ranks.to());
        long least = risesWithFace && !highestFirst ? scores.clamp(each) : scores.min();
        long most = risesWithFace && highestFirst ? scores.clamp(each) : scores.max();
        long lowest = window.clamp(Span.plusProduct(total, left, least));
        return lowest == window.clamp(Span.plusProduct(total, left, most))
                ? new Progress(0, lowest, true)
                : new Progress(seen, total, false);
    }

    @Override
    public boolean isSettled(Progress state) {
        return state.decided;
    }

    public Masses over(List<Alike<Masses>> pool, Work work) {
        return Masses.of(FaceFold.overDice(pool, this, work), Progress::total, work);
    }
}
