package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Primitives;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/** Builds a value from its parts, which are already of their declared types, apart from containers. */
final class DataReader {
    /** The setters of each type's builder, by the name of their part. */
    private static final ClassValue<ImmutableMap<String, Method>> SETTERS = new ClassValue<>() {
        @Override
        protected ImmutableMap<String, Method> computeValue(Class<?> type) {
            List<Method> methods = List.of(DataShapes.builderOf(type).getMethods());
            return DataShapes.accessorsOf(type).stream()
                    .collect(toImmutableMap(
                            Method::getName,
                            accessor -> methods.stream()
                                    .filter(method -> method.getName().equals(accessor.getName())
                                            && method.getParameterTypes()[0].isAssignableFrom(accessor.getReturnType()))
                                    .findFirst()
                                    .orElseThrow()));
        }
    };

    private DataReader() {}

    /** {@code form} is the record or Immutables type that holds the parts of a value of this {@code sort}. */
    static Object build(Class<?> sort, Class<?> form, Map<String, ?> parts, String path) {
        Object built = compound(form, parts, path);
        if (built instanceof Checkpoint checkpoint) {
            return checkpoint.toFight();
        }
        return CombatWord.class.isAssignableFrom(sort) ? construct(sort.getDeclaredConstructors()[0], built) : built;
    }

    private static Object read(Type type, Object data, String path) {
        if (type instanceof ParameterizedType generic) {
            return container(
                    (Class<?>) generic.getRawType(),
                    generic.getActualTypeArguments()[generic.getActualTypeArguments().length - 1],
                    data,
                    path);
        }
        if (type == OptionalInt.class && data instanceof Integer number) {
            return OptionalInt.of(number);
        }
        if (type == BattleMap.class && data instanceof String drawing) {
            return BattleMap.parseInPlay(drawing);
        }
        return as(Primitives.wrap((Class<?>) type), data, path);
    }

    private static Object container(Class<?> raw, Type item, Object data, String path) {
        if (raw == Optional.class) {
            return Optional.of(read(item, data, path));
        }
        if (Map.class.isAssignableFrom(raw)) {
            Map<String, Object> entries = new LinkedHashMap<>();
            Map<?, ?> given = as(Map.class, data, path);
            given.forEach((key, value) -> entries.put(key.toString(), read(item, value, path + "." + key)));
            return raw == ImmutableSortedMap.class ? ImmutableSortedMap.copyOf(entries) : ImmutableMap.copyOf(entries);
        }
        List<Object> items = new ArrayList<>();
        for (Object each : as(List.class, data, path)) {
            items.add(read(item, each, path + "[" + items.size() + "]"));
        }
        return raw == ImmutableSet.class
                ? ImmutableSet.copyOf(items)
                : raw == ImmutableMultiset.class ? ImmutableMultiset.copyOf(items) : ImmutableList.copyOf(items);
    }

    private static Object compound(Class<?> type, Map<?, ?> parts, String path) {
        List<Method> accessors = DataShapes.accessorsOf(type);
        List<String> names = Lists.transform(accessors, Method::getName);
        for (Object key : parts.keySet()) {
            if (!names.contains(String.valueOf(key))) {
                throw fault(path, "it has no part " + key + ", only " + String.join(", ", names));
            }
        }
        if (!type.isRecord()) {
            return built(type, parts, path);
        }
        Object[] arguments =
                accessors.stream().map(accessor -> part(accessor, parts, path)).toArray();
        Class<?>[] types = accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new);
        return construct((Constructor<?>) DataShapes.reflectively(() -> type.getDeclaredConstructor(types)), arguments);
    }

    private static Object part(Method accessor, Map<?, ?> parts, String path) {
        Object data = parts.get(accessor.getName());
        if (data == null && accessor.getReturnType() != Optional.class) {
            throw fault(path, "it lacks " + accessor.getName());
        }
        return data == null
                ? Optional.empty()
                : read(accessor.getGenericReturnType(), data, path + "." + accessor.getName());
    }

    /** An Immutables value, whose parts with defaults may be left out. */
    private static Object built(Class<?> type, Map<?, ?> parts, String path) {
        Class<?> builderType = DataShapes.builderOf(type);
        Object builder = construct(builderType.getDeclaredConstructors()[0]);
        for (Method accessor : DataShapes.accessorsOf(type)) {
            if (parts.get(accessor.getName()) != null) {
                Object value = part(accessor, parts, path);
                DataShapes.call(requireNonNull(SETTERS.get(type).get(accessor.getName())), builder, value);
            }
        }
        try {
            return DataShapes.call((Method) DataShapes.reflectively(() -> builderType.getMethod("build")), builder);
        } catch (IllegalStateException incomplete) {
            throw fault(path, String.valueOf(incomplete.getMessage()));
        }
    }

    private static Object construct(Constructor<?> constructor, Object... arguments) {
        constructor.trySetAccessible();
        return DataShapes.reflectively(() -> constructor.newInstance(arguments));
    }

    private static <T> T as(Class<T> type, Object data, String path) {
        if (!type.isInstance(data)) {
            throw fault(path, "expected " + type.getSimpleName() + ", got " + Wording.brief(data));
        }
        return type.cast(data);
    }

    private static RulesException fault(String path, String what) {
        return new RulesException(Wording.fitted("at " + Wording.cut(path, 300) + ": " + what));
    }
}
