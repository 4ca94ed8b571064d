package org.tabletoprules.json.shape;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.json.text.Node;

/**
 * One key of an object.
 *
 * @param written the value to write, or empty to leave the key out
 * @param also another name that people may give it, or empty text
 * @param replaces for a {@link Use#SHORT} key, the one that it is written in place of
 */
public record Key<T, V>(
        String name,
        Shape<V> shape,
        Function<T, Optional<V>> written,
        Use use,
        Optional<V> fallback,
        String also,
        String replaces) {
    public enum Use {
        REQUIRED,
        OPTIONAL,
        /** Written for readers that lack the library, and passed over when read. */
        SHOWN,
        /** A way for people to say what another key holds. Only YAML is written with it. */
        SHORT
    }

    public Key(String name, Shape<V> shape, Function<T, Optional<V>> written, Use use, Optional<V> fallback) {
        this(name, shape, written, use, fallback, "", "");
    }

    /** A key that must be given. */
    public static <T, V> Key<T, V> key(String name, Shape<V> shape, Function<T, V> getter) {
        return new Key<>(name, shape, getter.andThen(Optional::of), Use.REQUIRED, Optional.empty());
    }

    /** A key that is left out when it has this value. */
    public static <T, V> Key<T, V> key(String name, Shape<V> shape, Function<T, V> getter, V usual) {
        return new Key<>(
                name,
                shape,
                value -> Optional.of(getter.apply(value)).filter(own -> !own.equals(usual)),
                Use.OPTIONAL,
                Optional.of(usual));
    }

    public static <T> Key<T, String> text(String name, Function<T, String> getter) {
        return key(name, Scalars.TEXT, getter);
    }

    public static <T> Key<T, Integer> number(String name, Function<T, Integer> getter) {
        return key(name, Scalars.INT, getter);
    }

    public static <T> Key<T, Boolean> flag(String name, Function<T, Boolean> getter) {
        return key(name, Scalars.BOOLEAN, getter, false);
    }

    public static <T, V> Key<T, ImmutableList<V>> list(
            String name, Shape<V> item, Function<T, ImmutableList<V>> getter) {
        return key(name, item.list(), getter, ImmutableList.of());
    }

    public static <T, V> Key<T, Optional<V>> optional(String name, Shape<V> shape, Function<T, Optional<V>> getter) {
        return key(name, shape.as(Optional::of, Optional::orElseThrow), getter, Optional.empty());
    }

    /** A key that JSON always has, and that people may leave out. */
    public static <T, V> Key<T, V> always(String name, Shape<V> shape, Function<T, V> getter, V usual) {
        return new Key<>(name, shape, getter.andThen(Optional::of), Use.OPTIONAL, Optional.of(usual));
    }

    /** See {@link Use#SHORT}. */
    public static <T, V> Key<T, V> insteadOf(
            String stored, String name, Shape<V> shape, Function<T, Optional<V>> getter) {
        return new Key<>(name, shape, getter, Use.SHORT, Optional.empty(), "", stored);
    }

    /** The same, for a key that starts a form. */
    public static <T, V> Key<T, V> insteadOf(
            String stored, String name, Shape<V> shape, Function<T, Optional<V>> getter, V usual) {
        return new Key<>(name, shape, getter, Use.SHORT, Optional.of(usual), "", stored);
    }

    public Key<T, V> alsoCalled(String other) {
        return new Key<>(name, shape, written, use, fallback, other, replaces);
    }

    /** The key of a part, as a key of the whole. */
    public <W> Key<W, V> within(Function<W, T> part) {
        return new Key<>(name, shape, part.andThen(written), use, fallback, also, replaces);
    }

    Key<T, V> neverWritten() {
        return new Key<>(name, shape, value -> Optional.empty(), use, fallback, also, replaces);
    }

    public boolean isRequired() {
        return use == Use.REQUIRED;
    }

    public boolean isShown() {
        return use == Use.SHOWN;
    }

    /** Whether it must be given, and the object lacks it. */
    public boolean isMissingFrom(Node object) {
        return isRequired() && object.members().keySet().stream().noneMatch(this::isCalled);
    }

    public boolean isCalled(String typed) {
        return Names.same(name, typed) || (!also.isEmpty() && Names.same(also, typed));
    }

    /** Whether the value has anything but the usual under this key. */
    public boolean isGivenBy(T value) {
        Optional<V> own = written.apply(value);
        return own.isPresent() && !own.equals(fallback);
    }

    public void writeTo(Map<String, Object> object, T value, Writing writing) {
        written.apply(value).ifPresent(own -> object.put(name, shape.write(own, writing)));
    }

    /** What a reader in another language should take for a key that is left out, unless that is false or empty. */
    public Optional<Object> usual() {
        return fallback.filter(value -> use != Use.SHORT && !(value instanceof Optional<?>))
                .map(value -> shape.write(value))
                .filter(plain -> !List.of(false, "", List.of(), Map.of()).contains(plain));
    }

    /** Only for a key that is required or has a usual value. */
    public V from(Map<String, Node> given) {
        Node node = given.get(name);
        return node == null ? fallback.orElseThrow() : shape.read(node);
    }
}
