package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;

/** The faces and parts of an explanation, as they are rolled. */
final class Trace {
    private static final int FIRST_ROOM = 4;

    private RollPart[] parts = new RollPart[FIRST_ROOM];
    private int[] faces = new int[FIRST_ROOM];
    private int recorded;
    private int drawn;

    void drew(int face) {
        if (drawn == faces.length) {
            faces = Arrays.copyOf(faces, 4 * drawn);
        }
        faces[drawn++] = face;
    }

    void add(RollPart part) {
        if (recorded == parts.length) {
            parts = Arrays.copyOf(parts, 2 * recorded);
        }
        parts[recorded++] = part;
    }

    int parts() {
        return recorded;
    }

    RollPart takeLast() {
        return parts[--recorded];
    }

    ImmutableList<RollPart> takeSince(int mark) {
        int count = recorded - mark;
        recorded = mark;
        return listOf(parts, mark, count);
    }

    /** Spares the commonest sizes a second copy. */
    static <T> ImmutableList<T> listOf(T[] items, int from, int count) {
        return switch (count) {
            case 0 -> ImmutableList.of();
            case 1 -> ImmutableList.of(items[from]);
            case 2 -> ImmutableList.of(items[from], items[from + 1]);
            default ->
                ImmutableList.copyOf(count == items.length ? items : Arrays.copyOfRange(items, from, from + count));
        };
    }

    <T> Explanation<T> explaining(T value) {
        return new Explanation<>(value, takeSince(0), faces, drawn);
    }
}
