package org.tabletoprules.json.shape;

import com.google.common.collect.Lists;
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
 * @param parts the shapes of the keys that are declared by name, as an {@link Attribute}
 */
public record Forms<T>(
        Class<?> type, String kind, String definition, String description, Optional<String> main, Shapes parts) {
    public interface Of3<A, B, C, R> {
        R apply(A first, B second, C third);
    }

    public interface Of4<A, B, C, D, R> {
        R apply(A first, B second, C third, D fourth);
    }

    public interface Of5<A, B, C, D, E, R> {
        R apply(A first, B second, C third, D fourth, E fifth);
    }

    public static <T> Forms<T> form(Class<T> type, String kind) {
        return Shapes.of().form(type, kind);
    }

    /** For a word, whose kind is unique only within its vocabulary. */
    public Forms<T> within(String vocabulary) {
        return new Forms<>(type, kind, vocabulary + "." + kind, description, main, parts);
    }

    public Forms<T> describedAs(String text) {
        return new Forms<>(type, kind, definition, text, main, parts);
    }

    public Forms<T> mainly(String key) {
        return new Forms<>(type, kind, definition, description, Optional.of(key), parts);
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

    /** Each key is an {@link Attribute}. */
    public <A> Form<T, T> from(String a, Function<A, T> start) {
        return from(key(a), start);
    }

    public <A, B> Form<T, T> from(String a, String b, BiFunction<A, B, T> start) {
        return from(key(a), key(b), start);
    }

    public <A, B, C> Form<T, T> from(String a, String b, String c, Of3<A, B, C, T> start) {
        return from(key(a), key(b), key(c), start);
    }

    public <A, B, C, D> Form<T, T> from(String a, String b, String c, String d, Of4<A, B, C, D, T> start) {
        return from(key(a), key(b), key(c), key(d), start);
    }

    @SuppressWarnings("unchecked") // The form says what it takes the values for.
    public <A, B, C, D, E> Form<T, T> from(
            String a, String b, String c, String d, String e, Of5<A, B, C, D, E, T> start) {
        List<Key<T, ?>> keys = List.of(key(a), key(b), key(c), key(d), key(e));
        return from(keys, given -> {
            Object[] values = valuesOf(keys, given);
            return start.apply((A) values[0], (B) values[1], (C) values[2], (D) values[3], (E) values[4]);
        });
    }

    /** For a record, with the keys of its components in their order. */
    public Form<T, T> fromComponents(List<Key<T, ?>> keys) {
        return from(keys, given -> cast(Reflection.newRecord(type, valuesOf(keys, given))));
    }

    /** For a value that is stored as some record. */
    public <R> Form<T, T> fromRecord(Class<R> record, Function<T, R> open, Function<R, T> restore, String... required) {
        List<Key<T, ?>> keys =
                Lists.transform(parts.keysOf(record, List.of(required)::contains), key -> key.within(open));
        return from(keys, given -> restore.apply(Reflection.newRecord(record, valuesOf(keys, given))));
    }

    private Object[] valuesOf(List<Key<T, ?>> keys, Map<String, Node> given) {
        return keys.stream().map(key -> key.from(given)).toArray();
    }

    Attribute attribute(String key) {
        return Attribute.of(type, key, parts);
    }

    private <V> Key<T, V> key(String key) {
        return attribute(key).key();
    }

    /** For more keys than that: {@code start} reads each with {@link Key#from}. */
    public Form<T, T> from(List<Key<T, ?>> keys, Function<Map<String, Node>, T> start) {
        return new Form<>(this, keys, start, value -> value);
    }
}
