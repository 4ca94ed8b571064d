package org.tabletoprules.core.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A few small numbers as the key of a table. The array is not changed once it is here. */
public final class Counts {
    public final int[] values;
    private final int hash;

    public Counts(int[] values) {
        this.values = values;
        // The 31 of Arrays.hashCode gives many small vectors the same hash.
        int mixed = 0;
        for (int value : values) {
            mixed = mixed * 0x9e3779b1 + value;
        }
        this.hash = mixed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Counts that && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
