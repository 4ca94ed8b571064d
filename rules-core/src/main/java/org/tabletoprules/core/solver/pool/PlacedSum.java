package org.tabletoprules.core.solver.pool;

/**
 * The fold that adds up the dice at some places of a sorted pool, where 0 is the highest. Unlike the dice that a pool
 * keeps, a place may count several times.
 */
public final class PlacedSum implements Fold<PlacedSum.Progress> {
    /** For each number of dice up to the last place, how many places lie among them. */
    private final int[] taken;

    public record Progress(int seen, long total) {}

    /** Places ascend. */
    public PlacedSum(int[] places) {
        this.taken = new int[places[places.length - 1] + 2];
        for (int place : places) {
            taken[place + 1]++;
        }
        for (int seen = 1; seen < taken.length; seen++) {
            taken[seen] += taken[seen - 1];
        }
    }

    @Override
    public Progress start() {
        return new Progress(0, 0);
    }

    @Override
    public Progress step(Progress state, long face, int count) {
        int seen = Math.min(state.seen + count, taken.length - 1);
        return new Progress(seen, state.total + face * (taken[seen] - taken[state.seen]));
    }

    @Override
    public boolean highestFirst() {
        return true;
    }

    @Override
    public boolean isSettled(Progress state) {
        return state.seen == taken.length - 1;
    }
}
