package org.tabletoprules.core.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** So many members of a pool that are alike. */
public record Alike<T>(int count, T each) {
    public static int size(List<? extends Alike<?>> pool) {
        long size = 0;
        for (int i = 0; i < pool.size(); i++) {
            size += pool.get(i).count();
        }
        return (int) Math.min(size, Integer.MAX_VALUE);
    }

    public static <T, R> List<Alike<R>> map(List<Alike<T>> pool, Function<T, R> function) {
        List<Alike<R>> mapped = new ArrayList<>(pool.size());
        for (Alike<T> kind : pool) {
            if (kind.count > 0) {
                mapped.add(new Alike<>(kind.count, function.apply(kind.each)));
            }
        }
        return mapped;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Alike<?> that && count == that.count && each.equals(that.each);
    }

    @Override
    public int hashCode() {
        return 31 * each.hashCode() + count;
    }
}
