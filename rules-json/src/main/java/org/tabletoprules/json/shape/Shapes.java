package org.tabletoprules.json.shape;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.primitives.Primitives;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.words.WordType;

/** Which shape each type has within one game's forms. Text, numbers and enums need no entry. */
public final class Shapes {
    private static final Map<Class<?>, Object> EMPTY = Map.of(
            boolean.class, false,
            Optional.class, Optional.empty(),
            ImmutableList.class, ImmutableList.of(),
            ImmutableSet.class, ImmutableSet.of(),
            ImmutableSortedMap.class, ImmutableSortedMap.of());

    private final Map<Class<?>, Shape<?>> byType;

    private Shapes(Map<Class<?>, Shape<?>> byType) {
        this.byType = byType;
    }

    public static Shapes of(Form<?, ?>... forms) {
        Map<Class<?>, Shape<?>> plain = Map.of(
                String.class,
                Scalars.TEXT,
                Integer.class,
                Scalars.INT,
                Boolean.class,
                Scalars.BOOLEAN,
                OptionalInt.class,
                Scalars.INT.as(OptionalInt::of, OptionalInt::getAsInt));
        return new Shapes(plain).and(forms);
    }

    public Shapes and(Form<?, ?>... forms) {
        Map<Class<?>, Shape<?>> more = new HashMap<>(byType);
        Stream.of(forms).forEach(form -> more.put(form.type(), form));
        return new Shapes(more);
    }

    public <T> Shapes and(Class<T> type, Shape<T> shape) {
        Map<Class<?>, Shape<?>> more = new HashMap<>(byType);
        more.put(type, shape);
        return new Shapes(more);
    }

    /** With the form of a {@link #record} whose parts are already here. */
    public Shapes andRecord(Class<? extends Record> type, String kind, String... required) {
        return and(record(type, kind, required));
    }

    /** The shape of a type, or of a list, a set or a map by name of one. A fault calls an enum by its {@code key}. */
    public Shape<Object> get(Type type, String key) {
        if (type instanceof ParameterizedType generic && !byType.containsKey(rawOf(type))) {
            Type[] arguments = generic.getActualTypeArguments();
            Shape<Object> item = get(arguments[arguments.length - 1], key);
            Class<?> raw = rawOf(type);
            if (raw == Optional.class) {
                return item.as(Optional::of, Optional::orElseThrow).untyped();
            }
            if (raw == ImmutableSortedMap.class) {
                return item.byName()
                        .as(ImmutableSortedMap::copyOf, sorted -> sorted)
                        .untyped();
            }
            return (raw == ImmutableSet.class ? item.set() : item.list()).untyped();
        }
        Class<?> raw = rawOf(type);
        if (raw.isEnum() && !byType.containsKey(raw)) {
            return Scalars.<Object>oneOf(
                    key, List.of(raw.getEnumConstants()), constant -> WordType.idOf((Enum<?>) constant));
        }
        return requireNonNull(byType.get(raw), () -> "no shape is given for " + type)
                .untyped();
    }

    /**
     * The form of a record, with a key for each component. An optional, a collection or a boolean is left out when empty
     * or false, unless its key is {@code required}.
     */
    public <R extends Record> Form<R, R> record(Class<R> type, String kind, String... required) {
        return record(Forms.form(type, kind), type, own -> own, own -> own, required);
    }

    /** For a value that is stored as some record. */
    public <T, R extends Record> Form<T, T> record(
            Forms<T> head, Class<R> type, Function<T, R> open, Function<R, T> restore, String... required) {
        List<Key<T, ?>> keys = new ArrayList<>();
        for (RecordComponent part : type.getRecordComponents()) {
            String name = Records.keyOf(part);
            Shape<Object> shape = get(part.getGenericType(), name);
            Function<T, Object> getter = open.andThen(own -> Records.get(part.getAccessor(), own));
            Object empty = List.of(required).contains(name) ? null : EMPTY.get(part.getType());
            keys.add(empty == null ? Key.key(name, shape, getter) : Key.key(name, shape, getter, empty));
        }
        return head.from(keys, Records.builder(type, keys).andThen(restore));
    }

    private static Class<?> rawOf(Type type) {
        return Primitives.wrap((Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type));
    }
}
