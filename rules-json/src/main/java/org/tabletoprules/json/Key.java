package org.tabletoprules.json;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * One key of an object.
 *
 * @param written the value to write, or empty to leave the key out
 */
record Key<T, V>(String name, Shape<V> shape, Function<T, Optional<V>> written, Use use, Optional<V> fallback) {
    enum Use {
        REQUIRED,
        OPTIONAL,
        /** Written for readers that lack the library, and passed over when read. */
        SHOWN
    }

    /** A key that must be given. */
    static <T, V> Key<T, V> key(String name, Shape<V> shape, Function<T, V> getter) {
        return new Key<>(name, shape, getter.andThen(Optional::of), Use.REQUIRED, Optional.empty());
    }

    /** A key that is left out when it has this value. */
    static <T, V> Key<T, V> key(String name, Shape<V> shape, Function<T, V> getter, V usual) {
        return new Key<>(
                name,
                shape,
                value -> Optional.of(getter.apply(value)).filter(own -> !own.equals(usual)),
                Use.OPTIONAL,
                Optional.of(usual));
    }

    static <T> Key<T, String> text(String name, Function<T, String> getter) {
        return key(name, Scalars.TEXT, getter);
    }

    static <T> Key<T, Integer> number(String name, Function<T, Integer> getter) {
        return key(name, Scalars.INT, getter);
    }

    static <T> Key<T, Boolean> flag(String name, Function<T, Boolean> getter) {
        return key(name, Scalars.BOOLEAN, getter, false);
    }

    static <T, V> Key<T, ImmutableList<V>> list(String name, Shape<V> item, Function<T, ImmutableList<V>> getter) {
        return key(name, item.list(), getter, ImmutableList.of());
    }

    static <T, V> Key<T, Optional<V>> optional(String name, Shape<V> shape, Function<T, Optional<V>> getter) {
        return key(name, shape.as(Optional::of, Optional::orElseThrow), getter, Optional.empty());
    }

    void writeTo(Map<String, Object> object, T value) {
        written.apply(value).ifPresent(own -> object.put(name, shape.write(own)));
    }

    /** What a reader in another language should take for a key that is left out, unless that is false or empty. */
    Optional<Object> usual() {
        return fallback.filter(value -> !(value instanceof Optional<?>))
                .map(shape::write)
                .filter(plain -> !List.of(false, "", List.of(), Map.of()).contains(plain));
    }

    /** Only for a key that is required or has a usual value. */
    V from(Map<String, Node> given) {
        Node node = given.get(name);
        return node == null ? fallback.orElseThrow() : shape.read(node);
    }
}
