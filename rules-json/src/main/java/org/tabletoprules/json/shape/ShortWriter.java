package org.tabletoprules.json.shape;

import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tabletoprules.json.text.Faults;

/** Writes one value of a {@link Form} with the fewest keys that read back equal. */
final class ShortWriter<T> {
    private final Form<T, ?> form;
    private final T value;
    private final Writing writing;

    /** Each key is written once, however many sets of keys are tried. */
    private final Map<String, Map<String, Object>> written = new HashMap<>();

    ShortWriter(Form<T, ?> form, T value, Writing writing) {
        this.form = form;
        this.value = value;
        this.writing = writing;
    }

    Map<String, Object> write() {
        List<Key<T, ?>> given = form.keys().stream()
                .filter(key -> !key.isShown() && key.isGivenBy(value))
                .toList();
        if (given.stream().allMatch(Key::isRequired)) {
            return object(given, key -> true);
        }
        Optional<T> bare = bare(object(given, Key::isRequired));
        Predicate<Key<T, ?>> isNeeded = key -> key.isRequired()
                || bare.isEmpty()
                || !key.written().apply(bare.get()).equals(key.written().apply(value));
        Predicate<Key<T, ?>> isStored = key -> key.use() != Key.Use.SHORT;
        Set<String> replaced = given.stream().map(Key::replaces).collect(Collectors.toSet());
        Map<String, Object> shortest = object(given, isNeeded.and(key -> !replaced.contains(key.name())));
        if (readsBack(shortest)) {
            return shortest;
        }
        Map<String, Object> needed = object(given, isNeeded.and(isStored));
        if (readsBack(needed)) {
            return needed;
        }
        // Within this value, some key's short form means something else.
        Map<String, Object> full = form.write(value, writing.inFull());
        full.keySet().retainAll(given.stream().map(Key::name).toList());
        for (String key : needed.keySet()) {
            Map<String, Object> mixed = new LinkedHashMap<>(needed);
            mixed.computeIfPresent(key, (name, brief) -> full.get(name));
            if (readsBack(mixed)) {
                return mixed;
            }
        }
        return full;
    }

    private boolean readsBack(Map<String, Object> object) {
        Map<String, Object> whole = new LinkedHashMap<>(object);
        whole.putAll(writing.extras().of(value));
        return writing.readsBack(form, whole, value);
    }

    /** What the keys that must be given make alone. It shows what each other key is when left out. */
    private Optional<T> bare(Map<String, Object> required) {
        return new Faults().attempt(() -> form.read(writing.nodeOf(required)));
    }

    private Map<String, Object> object(List<Key<T, ?>> keys, Predicate<Key<T, ?>> isWanted) {
        Map<String, Object> object = new LinkedHashMap<>();
        keys.stream()
                .filter(isWanted)
                .forEach(key -> object.putAll(written.computeIfAbsent(key.name(), name -> {
                    Map<String, Object> one = Maps.newHashMap();
                    key.writeTo(one, value, writing);
                    return one;
                })));
        return object;
    }
}
