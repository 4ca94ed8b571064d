package org.tabletoprules.core.solver.pool;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads several pools face by face. */
public interface JointFold<S> {
    /** Several if the fold guesses something. Each has the whole chance, so all but the right guess must be dropped. */
    List<S> starts();

    /** {@code counts} says how many dice of each pool show the face, which may be none. Null drops a wrong guess. */
    @Nullable
    S step(S state, long face, int[] counts);

    /** Only for {@link FaceFold#totals}: what the step that made this state adds to the total, 0 or more. */
    default int gain(S justMade) {
        return 0;
    }

    boolean highestFirst();

    /** Whether no later face can change what this state comes to. */
    default boolean isSettled(S state) {
        return false;
    }

    /**
     * All the pools, if a face may be given to the fold for one pool at a time in this order, or else none. States then
     * merge between the pools, so the ways for a face to come up are added and not multiplied.
     */
    default List<Integer> turns() {
        return List.of();
    }
}
