package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import org.jspecify.annotations.Nullable;

/** How a half-resolved state was reached from a checkpoint, so that a playthrough which starts there can be saved. */
record Origin<G>(G checkpoint, @Nullable Origin<G> earlier, GameInput input) {

    /** Oldest first. */
    ImmutableList<GameInput> inputs() {
        ImmutableList.Builder<GameInput> inputs = ImmutableList.builder();
        for (Origin<G> origin = this; origin != null; origin = origin.earlier) {
            inputs.add(origin.input);
        }
        return inputs.build().reverse();
    }
}
