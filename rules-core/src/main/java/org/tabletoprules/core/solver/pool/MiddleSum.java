package org.tabletoprules.core.solver.pool;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;

/** The fold that adds up the kept dice of a pool whose faces lie close together, counting each from the lowest face. */
public record MiddleSum(Ranks ranks, long lowest) implements JointFold<MiddleSum.Progress> {
    /** The gain is that of the last step, and no part of the state. */
    record Progress(int seen, int gain) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Progress that && seen == that.seen;
        }

        @Override
        public int hashCode() {
            return seen;
        }
    }

    /** No die shows a face outside {@code faces}. */
    public static Masses over(List<Alike<Masses>> pool, Ranks ranks, Span faces, Work work) {
        Weights<Integer> gains =
                FaceFold.totals(List.of(new Drawn.Dice(pool)), new MiddleSum(ranks, faces.min()), end -> true, work);
        return Masses.of(gains, gain -> gain + faces.min() * ranks.size(), work);
    }

    @Override
    public List<Progress> starts() {
        return List.of(new Progress(0, 0));
    }

    @Override
    public Progress step(Progress state, long face, int[] counts) {
        return new Progress(state.seen + counts[0], (int) (face - lowest) * ranks.keptOf(state.seen, counts[0]));
    }

    @Override
    public int gain(Progress justMade) {
        return justMade.gain;
    }

    @Override
    public boolean highestFirst() {
        return true;
    }

    @Override
    public boolean isSettled(Progress state) {
        return state.seen >= ranks.to();
    }
}
