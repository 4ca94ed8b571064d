package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.StrikeHouseRule;

/** Rebuilds values from plain data. Types come from declarations and the {@link WordIndex}, never from the data. */
final class DataReader {
    private static final int LONGEST_PATH = 2_000;

    private static final Catalogue<Map.Entry<String, Class<?>>> KINDS =
            Catalogue.of("kind", WordIndex.byKind().entrySet(), Map.Entry::getKey, Map.Entry::getKey);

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

    static Object read(Type type, Object data, String path) {
        if (path.length() > LONGEST_PATH) {
            throw fault(path, "it is nested too deeply");
        }
        if (type instanceof ParameterizedType generic) {
            return container(
                    (Class<?>) generic.getRawType(),
                    generic.getActualTypeArguments()[generic.getActualTypeArguments().length - 1],
                    data,
                    path);
        }
        Class<?> plain = com.google.common.primitives.Primitives.wrap((Class<?>) type);
        if (plain == String.class || plain == Integer.class || plain == Boolean.class || plain.isInstance(data)) {
            return as(plain, data, path);
        } else if (plain == OptionalInt.class) {
            return OptionalInt.of(as(Integer.class, data, path));
        } else if (plain.isEnum()) {
            Function<Object, String> id = constant -> Catalogue.idFor(((Enum<?>) constant).name());
            return Catalogue.<Object>of(path, Arrays.asList(plain.getEnumConstants()), id, id)
                    .get(as(String.class, data, path));
        } else if (plain == StrikeHouseRule.class) {
            return Catalogue.of(path, StrikeHouseRule.all(), StrikeHouseRule::id, StrikeHouseRule::name)
                    .get(as(String.class, data, path));
        } else if (plain == BattleMap.class) {
            return BattleMap.parseInPlay(((List<?>) container(ImmutableList.class, String.class, data, path))
                    .stream().map(Object::toString).collect(joining("\n")));
        } else if (plain == Fight.class) {
            return ((Checkpoint) read(Checkpoint.class, data, path)).toFight();
        }
        Map<?, ?> parts = as(Map.class, data, path);
        return CombatWord.class.isAssignableFrom(plain) || plain == GameCommand.class
                ? word(plain, parts, path)
                : compound(plain, parts, path);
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

    private static Object word(Class<?> type, Map<?, ?> parts, String path) {
        String kind = as(String.class, parts.get(CombatData.KIND), path + ".kind");
        Class<?> form = KINDS.get(kind).getValue();
        Constructor<?> wrapper = type.isInterface() ? null : type.getDeclaredConstructors()[0];
        if (!(wrapper == null ? type : wrapper.getParameterTypes()[0]).isAssignableFrom(form)) {
            throw fault(path, kind + " is not a kind of " + type.getSimpleName());
        }
        Object meaning = compound(form, Maps.filterKeys(parts, key -> !CombatData.KIND.equals(key)), path);
        return wrapper == null ? meaning : construct(wrapper, meaning);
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

    private static <T> T as(Class<T> type, @Nullable Object data, String path) {
        if (data == null || !type.isInstance(data)) {
            throw fault(
                    path,
                    "expected " + type.getSimpleName() + ", got " + (data == null ? "nothing" : Wording.brief(data)));
        }
        return type.cast(data);
    }

    private static RulesException fault(String path, String what) {
        return new RulesException(Wording.fitted("at " + Wording.cut(path, 300) + ": " + what));
    }
}
