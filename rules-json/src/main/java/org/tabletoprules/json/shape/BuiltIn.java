package org.tabletoprules.json.shape;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.words.Reflective;

/** The library's own content of one type, by id. It is listed on first use, so a game that is not played costs nothing. */
public final class BuiltIn<T> {
    private record Entry<T>(String id, String name, T value) {}

    private final Supplier<Catalogue<Entry<T>>> entries;
    private final Supplier<ImmutableMap<T, String>> ids;

    /** An id that is spelled loosely is compared with thousands of others. */
    private final Map<String, T> recent =
            CacheBuilder.newBuilder().maximumSize(100).<String, T>build().asMap();

    /** An id may have a prefix that ends in a slash. It can be left out where only one thing has that name. */
    public BuiltIn(String what, Supplier<Map<String, T>> byId) {
        entries = Suppliers.memoize(
                () -> Catalogue.of("built-in " + what, entriesOf(byId.get()), Entry::id, Entry::name));
        ids = Suppliers.memoize(
                () -> entries.get().stream().collect(toImmutableMap(Entry::value, Entry::id, (first, later) -> first)));
    }

    /** A name that is the whole id of one thing is that thing's alone. */
    private static <T> List<Entry<T>> entriesOf(Map<String, T> byId) {
        return byId.entrySet().stream()
                .map(entry -> {
                    String name = entry.getKey().replaceFirst(".*/", "");
                    return new Entry<>(
                            entry.getKey(), byId.containsKey(name) ? entry.getKey() : name, entry.getValue());
                })
                .toList();
    }

    public static <T> BuiltIn<T> of(String what, Supplier<? extends Iterable<T>> values, Function<T, String> id) {
        return new BuiltIn<>(what, () -> Maps.uniqueIndex(values.get(), id::apply));
    }

    /** The public constants of a type, by their names, which as part of the API never change. */
    public static <T> Map<String, T> constants(Class<T> type, Class<?>... holders) {
        Map<String, T> found = new TreeMap<>();
        for (Class<?> holder : holders) {
            for (Field field : holder.getFields()) {
                if (field.getType() == type && Modifier.isStatic(field.getModifiers())) {
                    found.putIfAbsent(
                            Catalogue.idFor(field.getName()), type.cast(Reflective.call(() -> field.get(null))));
                }
            }
        }
        return found;
    }

    public T get(String id) {
        Catalogue<Entry<T>> all = entries.get();
        return recent.computeIfAbsent(id, asked -> all.get(asked).value());
    }

    public Optional<T> find(String id) {
        return entries.get().find(id).map(Entry::value);
    }

    public Optional<String> idOf(T value) {
        return Optional.ofNullable(ids.get().get(value));
    }

    public ImmutableList<String> ids() {
        return entries.get().stream().map(Entry::id).collect(toImmutableList());
    }

    public ImmutableList<T> all() {
        return ids.get().keySet().asList();
    }
}
