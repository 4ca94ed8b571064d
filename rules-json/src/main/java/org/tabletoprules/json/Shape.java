package org.tabletoprules.json;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** How values of one type stand in a document. The one description gives writing, reading and the JSON Schema. */
interface Shape<T> {
    /** As plain maps, lists, text, numbers and booleans. */
    Object write(T value);

    T read(Node node);

    Map<String, Object> schema(Definitions definitions);

    static <T> Shape<T> of(
            Function<T, Object> write, Function<Node, T> read, Function<Definitions, Map<String, Object>> schema) {
        return new Shape<>() {
            @Override
            public Object write(T value) {
                return write.apply(value);
            }

            @Override
            public T read(Node node) {
                return node.blamed(() -> read.apply(node));
            }

            @Override
            public Map<String, Object> schema(Definitions definitions) {
                return schema.apply(definitions);
            }
        };
    }

    /** For a shape that holds itself. */
    static <T> Shape<T> later(Supplier<? extends Shape<T>> shape) {
        return of(
                value -> shape.get().write(value),
                node -> shape.get().read(node),
                definitions -> shape.get().schema(definitions));
    }

    /** Another type that stands as this one does. */
    default <U> Shape<U> as(Function<T, U> read, Function<U, T> write) {
        return of(value -> write(write.apply(value)), node -> read.apply(read(node)), this::schema);
    }

    /** For code that knows types only at run time. */
    @SuppressWarnings("unchecked")
    default Shape<Object> untyped() {
        return (Shape<Object>) this;
    }

    default Shape<ImmutableList<T>> list() {
        return of(
                values -> values.stream().map(this::write).toList(),
                node -> node.items().stream().map(this::read).collect(toImmutableList()),
                definitions -> ImmutableMap.of("type", "array", "items", schema(definitions)));
    }

    /** See {@link Node#MOST_PARTS}. */
    default Shape<ImmutableList<T>> shortList() {
        Shape<ImmutableList<T>> list = list();
        return of(list::write, node -> list.read(node.withFewParts()), list::schema);
    }

    default Shape<ImmutableSet<T>> set() {
        return list().as(ImmutableSet::copyOf, ImmutableSet::asList);
    }

    /** An object whose keys are the user's own, such as the names of skills. */
    default Shape<ImmutableMap<String, T>> byName() {
        return of(
                values -> new LinkedHashMap<>(Maps.transformValues(values, this::write)),
                node -> {
                    Map<String, Node> seen = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
                    node.members().forEach((key, value) -> Node.put(seen, key.strip(), value));
                    return ImmutableMap.copyOf(Maps.transformValues(node.members(), this::read));
                },
                definitions -> ImmutableMap.of("type", "object", "additionalProperties", schema(definitions)));
    }

    /** A value that has a short form stands as that scalar, and any other in this shape. */
    default <S> Shape<T> orScalar(Shape<S> scalar, Function<S, T> read, Function<T, Optional<S>> write) {
        return of(
                value -> write.apply(value).map(scalar::write).orElseGet(() -> write(value)),
                node -> node.isScalar() ? read.apply(scalar.read(node)) : read(node),
                definitions -> ImmutableMap.of("anyOf", List.of(scalar.schema(definitions), schema(definitions))));
    }

    /** The library's own content goes by id, and anything else in full. */
    default Shape<T> orId(BuiltIn<T> builtIn) {
        return orScalar(Scalars.TEXT, builtIn::get, builtIn::idOf);
    }
}
