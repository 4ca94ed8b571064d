package org.tabletoprules.strike.combat.state;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The counters of one creature that are above 0. There are few, so they are kept in arrays, by id. */
public final class Counts {
    private final String[] ids;
    private final int[] values;

    private Counts(String[] ids, int[] values) {
        this.ids = ids;
        this.values = values;
    }

    public static Counts of(Map<String, Integer> counters) {
        SortedMap<String, Integer> sorted = ImmutableSortedMap.copyOf(counters);
        return new Counts(sorted.keySet().toArray(String[]::new), Ints.toArray(sorted.values()));
    }

    int get(String id) {
        for (int place = 0; place < ids.length; place++) {
            if (ids[place].hashCode() == id.hashCode() && ids[place].equals(id)) {
                return values[place];
            }
        }
        return 0;
    }

    public Counts with(String id, int value) {
        int found = Arrays.binarySearch(ids, id);
        int before = found < 0 ? -found - 1 : found;
        int after = ids.length - before - (found < 0 ? 0 : 1);
        int size = before + after + (value > 0 ? 1 : 0);
        Counts changed = new Counts(Arrays.copyOf(ids, size), Arrays.copyOf(values, size));
        System.arraycopy(ids, ids.length - after, changed.ids, size - after, after);
        System.arraycopy(values, ids.length - after, changed.values, size - after, after);
        if (value > 0) {
            changed.ids[before] = id;
            changed.values[before] = value;
        }
        return changed;
    }

    public ImmutableSortedMap<String, Integer> toMap() {
        return ImmutableSortedMap.copyOf(Maps.toMap(List.of(ids), this::get));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Counts that && Arrays.equals(ids, that.ids) && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(ids) + Arrays.hashCode(values);
    }
}
