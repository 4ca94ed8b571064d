package org.tabletoprules.json.shape;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Which shape each type has within some forms. Text, numbers, truth values and enums need no entry. */
public final class Shapes {
    private static final Map<Class<?>, Shape<?>> PLAIN = Map.of(
            String.class, Scalars.TEXT,
            Integer.class, Scalars.INT,
            Boolean.class, Scalars.BOOLEAN,
            OptionalInt.class, Scalars.INT.as(OptionalInt::of, OptionalInt::getAsInt));
    private static final Map<Class<?>, Function<Shape<Object>, Shape<?>>> HOLDERS = Map.of(
            Optional.class, item -> item.as(Optional::of, Optional::orElseThrow),
            ImmutableList.class, Shape::list,
            ImmutableSet.class, Shape::set,
            ImmutableMap.class, Shape::byName,
            ImmutableSortedMap.class, item -> item.byName().as(ImmutableSortedMap::copyOf, sorted -> sorted));

    private final Function<Class<?>, Shape<?>> byType;

    private Shapes(Function<Class<?>, Shape<?>> byType) {
        this.byType = byType;
    }

    public static Shapes of(Form<?, ?>... forms) {
        Shapes none = new Shapes(type -> {
            throw new IllegalStateException("no shape is given for " + type);
        });
        return none.and(forms);
    }

    /** They are asked for when a value is first read or written, so the forms among them may use them. */
    public static Shapes later(Supplier<Shapes> shapes) {
        Supplier<Shapes> once = Suppliers.memoize(shapes::get);
        return new Shapes(type -> once.get().byType.apply(type));
    }

    public Shapes and(Form<?, ?>... forms) {
        return and(Maps.uniqueIndex(List.of(forms), Form::type));
    }

    public <T> Shapes and(Class<T> type, Shape<T> shape) {
        return and(Map.of(type, shape));
    }

    private Shapes and(Map<Class<?>, ? extends Shape<?>> more) {
        return new Shapes(type -> more.containsKey(type) ? requireNonNull(more.get(type)) : byType.apply(type));
    }

    /** With the form of a {@link #record} whose parts are already here. */
    public Shapes andRecord(Class<? extends Record> type, String kind, String... required) {
        return and(record(type, kind, required));
    }

    /** The shape of a type, or of an optional, a list, a set or a map by name of one. */
    public Shape<Object> get(Type type) {
        Class<?> raw = Reflection.rawOf(type);
        if (HOLDERS.containsKey(raw)) {
            return HOLDERS.get(raw).apply(get(Reflection.itemOf(type))).untyped();
        }
        if (PLAIN.containsKey(raw)) {
            return PLAIN.get(raw).untyped();
        }
        return raw.isEnum()
                ? Scalars.ofEnum(raw).untyped()
                : Shape.later(Suppliers.memoize(() -> byType.apply(raw).untyped()));
    }

    /** Starts a form whose {@linkplain Attribute attributes} have these shapes. */
    public <T> Forms<T> form(Class<T> type, String kind) {
        return generic(type, kind);
    }

    /** For a type with a type argument, which a class cannot name. */
    public <T> Forms<T> generic(Class<?> type, String kind) {
        return new Forms<>(type, kind, kind, "", Optional.empty(), this);
    }

    /**
     * The form of a record, with a key for each component. An optional, a collection or a boolean is left out when empty
     * or false, unless its key is {@code required}.
     */
    public <R extends Record> Form<R, R> record(Class<R> type, String kind, String... required) {
        return form(type, kind).fromComponents(keysOf(type, List.of(required)::contains));
    }

    /** A key for each component, by its declared name. That of an exported record, whose names never change, needs none. */
    public <R> List<Key<R, ?>> keysOf(Class<R> record, Predicate<String> isRequired) {
        List<Key<R, ?>> keys = new ArrayList<>();
        for (RecordComponent part : record.getRecordComponents()) {
            var declared = part.getAnnotation(org.tabletoprules.core.words.Key.class);
            String name = declared != null ? declared.value() : keyFor(part.getName());
            boolean isOptional = Attribute.isOptionalByType(part.getType()) && !isRequired.test(name);
            keys.add(new Attribute(name, isOptional, part.getAccessor(), this).key());
        }
        return keys;
    }

    /** A component called {@code isSecret} has the key {@code secret}, and one called {@code kind} has {@code type}. */
    public static String keyFor(String component) {
        String name = CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_CAMEL, component.replaceFirst("^is(?=[A-Z])", ""));
        return name.equals(Form.KIND) ? "type" : name;
    }
}
