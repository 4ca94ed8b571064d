package org.tabletoprules.json.strike.combat;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Typed;

/** A value of a Class that changes as its hero grows: <code>damage: {byLevel: {1: 2, 5: 3}}</code>. */
final class ByLevel {
    static final String KEY = "byLevel";
    static final int TOP_LEVEL = 10;

    private ByLevel() {}

    /** The node as it is for a hero of this level. Below its first level, such a value is left out. */
    static Node at(int level, Node node) {
        if (node.isList()) {
            return node.listing(node.items().stream()
                    .map(item -> at(level, item))
                    .filter(item -> !item.isNull())
                    .toList());
        }
        if (!node.isObject()) {
            return node;
        }
        if (node.find(KEY).isEmpty()) {
            return node.holding(Maps.transformValues(node.members(), member -> at(level, member)));
        }
        if (node.members().size() > 1) {
            throw node.error(KEY + " stands alone, in place of a value");
        }
        Map<String, Node> seen = new LinkedHashMap<>();
        TreeMap<Integer, Node> values = new TreeMap<>();
        node.get(KEY).members().forEach((from, value) -> {
            int first = Typed.asInt(from)
                    .filter(number -> number >= 1 && number <= TOP_LEVEL)
                    .orElseThrow(() -> value.saying(from).expected("a level from 1 to " + TOP_LEVEL));
            Node.put(seen, String.valueOf(first), value);
            values.put(first, value);
        });
        Map.Entry<Integer, Node> current = values.floorEntry(level);
        return current == null ? node.nothing() : at(level, current.getValue());
    }

    /** The reverse: one plain form for those of the levels from {@code first} on. */
    static Object merged(int first, List<Object> levels) {
        Object lowest = levels.get(0);
        if (levels.stream().allMatch(lowest::equals)) {
            return lowest;
        }
        if (lowest instanceof Map<?, ?> object
                && levels.stream()
                        .allMatch(other -> other instanceof Map<?, ?> map
                                && List.copyOf(map.keySet()).equals(List.copyOf(object.keySet())))) {
            Map<Object, Object> merged = new LinkedHashMap<>();
            object.keySet()
                    .forEach(key -> merged.put(
                            key,
                            merged(
                                    first,
                                    Lists.transform(levels, other -> requireNonNull(((Map<?, ?>) other).get(key))))));
            return merged;
        }
        if (lowest instanceof List<?> items
                && levels.stream().allMatch(other -> other instanceof List<?> list && list.size() == items.size())) {
            return IntStream.range(0, items.size())
                    .mapToObj(index -> merged(first, Lists.transform(levels, other -> ((List<?>) other).get(index))))
                    .toList();
        }
        Map<Integer, Object> changes = new LinkedHashMap<>();
        for (int i = 0; i < levels.size(); i++) {
            if (i == 0 || !levels.get(i).equals(levels.get(i - 1))) {
                changes.put(first + i, levels.get(i));
            }
        }
        return Map.of(KEY, changes);
    }
}
