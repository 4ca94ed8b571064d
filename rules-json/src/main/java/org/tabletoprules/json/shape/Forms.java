package org.tabletoprules.json.shape;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.json.text.Node;

/**
 * Starts a {@link Form}.
 *
 * @param kind what a document calls such an object
 * @param definition what the schema calls it
 * @param description for the schema, or empty
 * @param main see {@link Naming}
 */
public record Forms<T>(Class<?> type, String kind, String definition, String description, Optional<String> main) {
    public interface Of3<A, B, C, R> {
        R apply(A first, B second, C third);
    }

    public interface Of4<A, B, C, D, R> {
        R apply(A first, B second, C third, D fourth);
    }

    public static <T> Forms<T> form(Class<T> type, String kind) {
        return new Forms<>(type, kind, kind, "", Optional.empty());
    }

    /** For a type with a type argument, which a class cannot name. */
    public static <T> Forms<T> generic(Class<?> type, String kind) {
        return new Forms<>(type, kind, kind, "", Optional.empty());
    }

    /** For a word, whose kind is unique only within its vocabulary. */
    public Forms<T> within(String vocabulary) {
        return new Forms<>(type, kind, vocabulary + "." + kind, description, main);
    }

    public Forms<T> describedAs(String text) {
        return new Forms<>(type, kind, definition, text, main);
    }

    public Forms<T> mainly(String key) {
        return new Forms<>(type, kind, definition, description, Optional.of(key));
    }

    @SuppressWarnings("unchecked") // The class is that of T.
    public T cast(Object value) {
        return (T) type.cast(value);
    }

    public <D> Form<T, D> building(Supplier<D> builder, Function<D, T> build) {
        return new Form<>(this, List.of(), given -> builder.get(), build);
    }

    /** For what front ends are shown, and the library cannot be given back. */
    public Form<T, T> shownOnly(String instead) {
        return from(() -> {
            throw new RulesException(kind + " is only for showing, and cannot be read; " + instead);
        });
    }

    public Form<T, T> from(Supplier<T> start) {
        return building(start, value -> value);
    }

    public <A> Form<T, T> from(Key<T, A> a, Function<A, T> start) {
        return from(List.of(a), given -> start.apply(a.from(given)));
    }

    public <A, B> Form<T, T> from(Key<T, A> a, Key<T, B> b, BiFunction<A, B, T> start) {
        return from(List.of(a, b), given -> start.apply(a.from(given), b.from(given)));
    }

    public <A, B, C> Form<T, T> from(Key<T, A> a, Key<T, B> b, Key<T, C> c, Of3<A, B, C, T> start) {
        return from(List.of(a, b, c), given -> start.apply(a.from(given), b.from(given), c.from(given)));
    }

    public <A, B, C, D> Form<T, T> from(Key<T, A> a, Key<T, B> b, Key<T, C> c, Key<T, D> d, Of4<A, B, C, D, T> start) {
        return from(
                List.of(a, b, c, d), given -> start.apply(a.from(given), b.from(given), c.from(given), d.from(given)));
    }

    /** For more keys than that: {@code start} reads each with {@link Key#from}. */
    public Form<T, T> from(List<Key<T, ?>> keys, Function<Map<String, Node>, T> start) {
        return new Form<>(this, keys, start, value -> value);
    }
}
