package org.tabletoprules.json.shape;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.json.text.Faults;
import org.tabletoprules.json.text.Node;

/** A list. One thing may stand for a list of one, and things with names may be a map by name. */
public record ListShape<T>(Shape<T> item, boolean hasFewParts) implements Shape<ImmutableList<T>> {

    public List<Node> items(Node node) {
        Node checked = hasFewParts ? node.withFewParts() : node;
        Optional<Naming> naming = item.naming();
        if (node.isList()) {
            return naming.isEmpty()
                    ? checked.items()
                    : checked.items().stream().map(naming.get()::item).toList();
        }
        return naming.filter(names -> names.isMap(node))
                .map(names -> names.items(checked))
                .orElse(List.of(node));
    }

    @Override
    public ImmutableList<T> read(Node node) {
        if (node.isNull()) {
            throw node.expected("a list");
        }
        Faults faults = new Faults();
        ImmutableList.Builder<T> values = ImmutableList.builder();
        Loading.of(node).enter(node);
        try {
            for (Node each : items(node)) {
                faults.attempt(() -> values.add(item.read(each)));
            }
        } finally {
            Loading.of(node).leave();
        }
        faults.throwAny();
        return values.build();
    }

    @Override
    public Object write(ImmutableList<T> values, Writing writing) {
        List<Object> items =
                values.stream().map(value -> item.write(value, writing)).toList();
        if (!writing.isShort()) {
            return items;
        }
        boolean isOne = items.size() == 1 && !(items.get(0) instanceof List);
        return item.naming().flatMap(naming -> naming.mapOf(items)).orElse(isOne ? items.get(0) : items);
    }

    @Override
    public Map<String, Object> schema(Definitions definitions) {
        Map<String, Object> one = item.schema(definitions);
        return Definitions.ifElse(
                Map.of("type", "array"),
                Map.of("items", one),
                item.naming()
                        .map(naming -> Definitions.anyOf(List.of(one, naming.schema(definitions))))
                        .orElse(one));
    }
}
