package org.tabletoprules.json.shape;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Place;
import org.tabletoprules.json.text.Unreadable;

/** What one load of a document or a pack knows and gathers. It is used by one thread. */
public final class Loading {
    /**
     * Within some part of a document, the words of a type take this for a key that is left out.
     *
     * @param reaches whether it still holds within an object of some kind
     */
    public record Assumption(Class<?> type, String key, String value, Predicate<String> reaches) {}

    private record Reading(Node node, Shape<?> shape, Optional<Assumption> assumed) {}

    private final Extras extras = new Extras();
    private final References references = new References();
    private final Map<Reading, Supplier<?>> outcomes = new HashMap<>();

    private Optional<Assumption> assumed = Optional.empty();

    private int depth = -1;

    public static Loading of(Node node) {
        return (Loading) node.load();
    }

    /** What a shape wrote, to read again by itself. */
    public static Node nodeOf(Object plain) {
        return Node.of(plain, new Loading().startOf(""), new IdentityHashMap<>());
    }

    public Place startOf(String file) {
        return Place.startOf(file, this);
    }

    public Extras extras() {
        return extras;
    }

    public References references() {
        return references;
    }

    /** A value may be tried in several ways, and each would read all that is within it again. */
    @SuppressWarnings("unchecked") // The outcome is that of this shape.
    public <T> T once(Node node, Shape<T> shape, Supplier<T> read) {
        Reading reading = new Reading(node, shape, assumed);
        Supplier<?> outcome = outcomes.get(reading);
        if (outcome == null) {
            try {
                T value = read.get();
                outcome = () -> value;
            } catch (IllegalArgumentException | ArithmeticException refused) {
                Unreadable fault = node.blame(refused);
                outcome = () -> {
                    throw fault;
                };
            }
            outcomes.put(reading, outcome);
        }
        return (T) outcome.get();
    }

    /** Counts objects and lists as the long form has them, with what is referred to in its place. */
    void enter(Node node) {
        depth = node.checkDepth(depth + 1);
    }

    void leave() {
        depth--;
    }

    public Optional<Assumption> assumed() {
        return assumed;
    }

    void assume(Optional<Assumption> assumption) {
        assumed = assumption;
    }

    public <T> T assuming(Optional<Assumption> assumption, Supplier<T> read) {
        Optional<Assumption> outer = assumed;
        assumed = assumption;
        try {
            return read.get();
        } finally {
            assumed = outer;
        }
    }

    void forgetOutcomes() {
        outcomes.clear();
    }
}
