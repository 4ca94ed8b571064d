package org.tabletoprules.json.shape;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.json.text.Node;

/**
 * How things with names stand as a map by name: <code>{Harm: 4, Storm: {size: 6}}</code>.
 *
 * @param key that holds a thing's name
 * @param main the key of a value that stands alone after the name
 * @param keys all that one such thing may have
 */
public record Naming(String definition, String key, Optional<String> main, List<? extends Key<?, ?>> keys) {
    static final String KEYS = "name|label";

    /** Not one thing, which would have some key of its own. */
    boolean isMap(Node node) {
        return node.isObject() && areNames(node.members().keySet());
    }

    private boolean areNames(Collection<String> given) {
        return given.stream()
                .noneMatch(name -> name.equals(Form.KIND)
                        || name.equals(key)
                        || keys.stream().anyMatch(own -> isSpelt(own, name)));
    }

    /** A track may be called Size, so only the key of the name is known in any letter case. */
    private static boolean isSpelt(Key<?, ?> own, String name) {
        return own.name().matches(KEYS) ? own.isCalled(name) : own.name().equals(name);
    }

    List<Node> items(Node map) {
        List<Node> items = new ArrayList<>();
        map.members().forEach((name, value) -> {
            Node rest = isMain(value) ? value.under(main.get()) : value.isNull() ? value.holding(Map.of()) : value;
            items.add(rest.isObject() ? rest.with(key, value.saying(name)) : rest.under(name));
        });
        return items;
    }

    /** Whether what stands after a name is the main value, and not an object of the thing's own keys. */
    private boolean isMain(Node value) {
        Optional<? extends Key<?, ?>> own = mainKey();
        if (own.isEmpty() || !value.isObject()) {
            return own.isPresent() && !value.isNull();
        }
        return !own.get().shape().equals(Scalars.INT)
                && !value.members().keySet().stream()
                        .allMatch(name -> Extras.isExtra(name) || keys.stream().anyMatch(each -> each.isCalled(name)));
    }

    private Optional<? extends Key<?, ?>> mainKey() {
        return main.flatMap(
                name -> keys.stream().filter(own -> own.name().equals(name)).findFirst());
    }

    /** In a list, a map with one name is that thing. */
    Node item(Node node) {
        boolean isEntry = isMap(node)
                && node.members().size() == 1
                && Names.slipFor(node.members().keySet().asList().get(0), List.of(key))
                        .isEmpty();
        return isEntry ? items(node).get(0) : node;
    }

    /** Empty unless each item is an object with a name of its own. */
    Optional<Object> mapOf(List<Object> items) {
        Map<String, Object> byName = new LinkedHashMap<>();
        for (Object item : items) {
            if (item instanceof Map<?, ?> object && object.get(key) instanceof String name) {
                Map<?, ?> rest = new LinkedHashMap<>(Maps.filterKeys(object, own -> !own.equals(key)));
                Object alone = main.filter(only -> rest.keySet().equals(Set.of(only)))
                        .<Object>map(rest::get)
                        .filter(value -> isMain(Loading.nodeOf(value)))
                        .orElse(rest);
                byName.put(name, alone);
            }
        }
        boolean isClear = !items.isEmpty() && byName.size() == items.size() && areNames(byName.keySet());
        return isClear ? Optional.of(byName) : Optional.empty();
    }

    Map<String, Object> schema(Definitions definitions) {
        return definitions.reference(definition + ".by-name", () -> {
            List<Map<String, Object>> entry = new ArrayList<>();
            entry.add(definitions.object(definition, keys, Map.of(), List.of()));
            entry.add(Map.of("type", "null"));
            mainKey().ifPresent(own -> entry.add(own.shape().schema(definitions)));
            return ImmutableMap.of("type", "object", "additionalProperties", Definitions.anyOf(entry));
        });
    }
}
