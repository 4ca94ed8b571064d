package org.tabletoprules.json.shape;

import java.util.IdentityHashMap;
import java.util.function.Function;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Place;
import org.tabletoprules.json.text.Unreadable;

/** How one document is being written: in the long form, or for people in the shortest that reads back equal. */
public final class Writing {
    public static final Writing LONG = new Writing(false, new Extras());

    /** Short forms take more stack, and nobody reads what is deeper. */
    private static final int DEEPEST_SHORT = 60;

    private final boolean isShort;
    private final Extras extras;

    /** Each value is read back with all that it holds. As the same nodes of one load, its parts are read only once. */
    private final Place place = new Loading().startOf("");

    private final IdentityHashMap<Object, Node> nodes = new IdentityHashMap<>();
    private int depth;

    public Writing(boolean isShort, Extras extras) {
        this.isShort = isShort;
        this.extras = extras;
    }

    public boolean isShort() {
        return isShort;
    }

    public Extras extras() {
        return extras;
    }

    public Writing inFull() {
        return isShort ? new Writing(false, extras) : this;
    }

    /** Writes a value one level down. */
    public <P> P within(Function<Writing, P> write) {
        if (!isShort || depth == DEEPEST_SHORT) {
            return write.apply(inFull());
        }
        depth++;
        try {
            return write.apply(this);
        } finally {
            depth--;
        }
    }

    Node nodeOf(Object plain) {
        return Node.of(plain, place, nodes);
    }

    /** Whether a short form may stand for the value. */
    public <T> boolean readsBack(Shape<T> shape, Object plain, T value) {
        try {
            return shape.read(nodeOf(plain)).equals(value);
        } catch (Unreadable misread) {
            return false;
        }
    }
}
