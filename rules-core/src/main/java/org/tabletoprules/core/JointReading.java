package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.pool.JointFold;
import org.tabletoprules.core.text.Wording;

/** A fold of the kept dice of several pools, from the highest face down. */
final class JointReading<S> extends Roll<S> implements JointFold<S> {
    private final ImmutableList<Pool> pools;
    private final S start;
    private final PoolFold.JointStep<S> step;

    JointReading(List<Pool> pools, S start, PoolFold.JointStep<S> step) {
        if (pools.isEmpty()) {
            throw new RulesException("a fold needs at least 1 pool");
        }
        PoolWalk.checkCanBeReadTogether(pools);
        this.pools = ImmutableList.copyOf(pools);
        this.start = requireNonNull(start);
        this.step = requireNonNull(step);
    }

    @Override
    S rollWith(Rolling rolling) {
        Map<Object, Stock> stocks = new HashMap<>();
        List<SortedDice> dice = new ArrayList<>();
        SortedSet<Integer> faces = new TreeSet<>(Collections.reverseOrder());
        for (Pool pool : pools) {
            int[] kept = pool.read(rolling, stocks);
            dice.add(new SortedDice(kept));
            for (int face : kept) {
                faces.add(face);
            }
        }
        S state = start;
        for (int face : faces) {
            state = step(
                    state,
                    face,
                    dice.stream().mapToInt(each -> each.at(face).count()).toArray());
        }
        return state;
    }

    @Override
    Weights<S> weigh(Solving solving) {
        return PoolWalk.weigh(pools, this, solving);
    }

    @Override
    public List<S> starts() {
        return List.of(start);
    }

    @Override
    public S step(S state, long face, int[] counts) {
        return Ints.max(counts) == 0
                ? state
                : present(step.next(
                        state, (int) face, ImmutableIntArray.copyOf(counts).asList()));
    }

    @Override
    public boolean highestFirst() {
        return true;
    }

    @Override
    public String toString() {
        return "a reading of " + Wording.brief(Wording.list(pools));
    }
}
