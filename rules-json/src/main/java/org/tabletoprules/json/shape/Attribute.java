package org.tabletoprules.json.shape;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ObjectArrays;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A key that is declared by its name alone, since a public accessor gives its value and its type. The key {@code open}
 * is {@code isOpen()}, {@code hasOpen()} or {@code open()}, and {@code type} may be {@code kind()}. A name that ends in a
 * question mark is left out when its value is empty, false or 0.
 */
record Attribute(String name, boolean isLeftOutWhenEmpty, Method accessor, Shapes parts) {
    private static final Map<Class<?>, Object> EMPTY = Map.of(
            boolean.class, false,
            int.class, 0,
            String.class, "",
            Optional.class, Optional.empty(),
            OptionalInt.class, OptionalInt.empty(),
            ImmutableList.class, ImmutableList.of(),
            ImmutableSet.class, ImmutableSet.of(),
            ImmutableMap.class, ImmutableMap.of(),
            ImmutableSortedMap.class, ImmutableSortedMap.of());

    static Attribute of(Class<?> owner, String key, Shapes parts) {
        String name = key.replace("?", "");
        Method accessor = Stream.of(after("is", name), after("has", name), name.equals("type") ? "kind" : name, name)
                .flatMap(each -> Reflection.methods(owner, each, 0))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(owner + " has no accessor for " + name));
        return new Attribute(name, !name.equals(key), accessor, parts);
    }

    /** Whether a record's component of this type may go unsaid. */
    static boolean isOptionalByType(Class<?> type) {
        return EMPTY.containsKey(type) && type != int.class && type != String.class;
    }

    /** It must be given, unless it is left out when empty. */
    @SuppressWarnings("unchecked") // The form says what it takes the value for.
    <T, V> Key<T, V> key() {
        Shape<Object> shape = parts.get(accessor.getGenericReturnType());
        return (Key<T, V>)
                (isLeftOutWhenEmpty
                        ? Key.<T, Object>key(
                                name, shape, this::valueIn, requireNonNull(EMPTY.get(accessor.getReturnType())))
                        : Key.<T, Object>key(name, shape, this::valueIn));
    }

    /** Adds it to a form whose values have {@code withName(value)}. */
    <T, D> Form<T, D> addWithWither(Form<T, D> form) {
        return addWhole(form, form.type(), after("with", name));
    }

    <D, V> BiFunction<D, V, D> wither(Class<?> owner) {
        return setter(owner, after("with", name), accessor.getGenericReturnType());
    }

    /** Adds it to a form whose draft is the builder of an Immutables type. It may have to be given. */
    <T, D> Form<T, D> addWithBuilder(Form<T, D> form, boolean isRequired) {
        Class<?> builder = Reflection.nested(form.type(), "Builder");
        Class<?> type = accessor.getReturnType();
        if (Collection.class.isAssignableFrom(type)) {
            Function<T, Collection<Object>> items = value -> Reflection.invoke(accessor, value);
            return form.each(name, parts.get(itemType()), items, setter(builder, after("add", name), itemType()));
        }
        if (Map.class.isAssignableFrom(type)) {
            Method put = taking(builder, after("put", name), 2, itemType());
            return form.entries(
                    name,
                    parts.get(itemType()),
                    value -> Reflection.invoke(accessor, value),
                    (draft, key, item) -> Reflection.invoke(put, draft, key, item));
        }
        if (isRequired) {
            return form.with(key(), setter(builder, accessor.getName(), type));
        }
        return addWhole(form, builder, accessor.getName());
    }

    private <T, D> Form<T, D> addWhole(Form<T, D> form, Class<?> owner, String setter) {
        Class<?> type = accessor.getReturnType();
        boolean isOptional = type == Optional.class || type == OptionalInt.class;
        Type given = isOptional ? itemType() : accessor.getGenericReturnType();
        BiFunction<D, Object, D> change = setter(owner, setter, given);
        if (isOptional) {
            return form.maybe(name, parts.get(given), this::contentIn, change);
        }
        return isLeftOutWhenEmpty ? form.with(key(), change) : form.with(name, parts.get(given), this::valueIn, change);
    }

    private <D, V> BiFunction<D, V, D> setter(Class<?> owner, String method, Type given) {
        Method set = taking(owner, method, 1, given);
        return (draft, value) -> Reflection.invoke(set, draft, set.isVarArgs() ? arrayOf(value) : value);
    }

    private Object valueIn(Object owner) {
        return Reflection.invoke(accessor, owner);
    }

    private Optional<Object> contentIn(Object owner) {
        Object value = valueIn(owner);
        return value instanceof OptionalInt number
                ? number.stream().<Object>mapToObj(Integer::valueOf).findFirst()
                : ((Optional<?>) value).map(Object.class::cast);
    }

    private Object arrayOf(Object items) {
        return ((Collection<?>) items).toArray(ObjectArrays.newArray(Reflection.rawOf(itemType()), 0));
    }

    private Type itemType() {
        return Reflection.itemOf(accessor.getGenericReturnType());
    }

    /** The method whose last parameter takes such a value. A list may go to one that takes any number. */
    private static Method taking(Class<?> owner, String name, int parameters, Type value) {
        Class<?> given = Reflection.rawOf(value);
        return Reflection.methods(owner, name, parameters)
                .filter(method -> method.isVarArgs()
                        ? given == ImmutableList.class
                        : Reflection.rawOf(method.getParameterTypes()[parameters - 1])
                                .isAssignableFrom(given))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(owner + " has no " + name + " for a " + value));
    }

    private static String after(String prefix, String name) {
        return prefix + CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_CAMEL, name);
    }
}
