package org.tabletoprules.core.solver.pool;

import java.util.List;

/** Reads one pool face by face. A face that no die shows is passed over. */
public interface Fold<S> extends JointFold<S> {
    S start();

    @Override
    default List<S> starts() {
        return List.of(start());
    }

    S step(S state, long face, int count);

    @Override
    default S step(S state, long face, int[] counts) {
        return counts[0] == 0 ? afterGap(state) : step(state, face, counts[0]);
    }

    /** A state that comes to the same as this one, given that no die shows the next face. It lets more states merge. */
    default S afterGap(S state) {
        return state;
    }
}
