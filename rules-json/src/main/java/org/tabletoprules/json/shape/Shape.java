package org.tabletoprules.json.shape;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.tabletoprules.json.text.Faults;
import org.tabletoprules.json.text.Node;

/** How values of one type stand in a document. The one description gives writing, reading and the JSON Schema. */
public interface Shape<T> {
    /** As plain maps, lists, text, numbers and booleans. */
    Object write(T value, Writing writing);

    T read(Node node);

    Map<String, Object> schema(Definitions definitions);

    /** Present if several of these may stand as a map by name. */
    default Optional<Naming> naming() {
        return Optional.empty();
    }

    default Object write(T value) {
        return write(value, Writing.LONG);
    }

    /** A shape with no shapes within it. */
    static <T> Shape<T> of(
            Function<T, Object> write, Function<Node, T> read, Function<Definitions, Map<String, Object>> schema) {
        return of((value, writing) -> write.apply(value), read, schema, Optional::empty);
    }

    static <T> Shape<T> of(
            BiFunction<T, Writing, Object> write,
            Function<Node, T> read,
            Function<Definitions, Map<String, Object>> schema,
            Supplier<Optional<Naming>> naming) {
        return new Shape<>() {
            @Override
            public Object write(T value, Writing writing) {
                return write.apply(value, writing);
            }

            @Override
            public T read(Node node) {
                try {
                    return read.apply(node);
                } catch (IllegalArgumentException | ArithmeticException refused) {
                    throw node.blame(refused);
                }
            }

            @Override
            public Map<String, Object> schema(Definitions definitions) {
                return schema.apply(definitions);
            }

            @Override
            public Optional<Naming> naming() {
                return naming.get();
            }
        };
    }

    /** For a shape that holds itself. */
    static <T> Shape<T> later(Supplier<? extends Shape<T>> shape) {
        return of(
                (value, writing) -> shape.get().write(value, writing),
                node -> shape.get().read(node),
                definitions -> shape.get().schema(definitions),
                () -> shape.get().naming());
    }

    /** Another type that stands as this one does. */
    default <U> Shape<U> as(Function<T, U> read, Function<U, T> write) {
        return of(
                (value, writing) -> write(write.apply(value), writing),
                node -> read.apply(read(node)),
                this::schema,
                this::naming);
    }

    /** Text is read in another spelling. If that is refused, the fault is of the text as it was typed. */
    default Shape<T> respelled(UnaryOperator<String> spelling) {
        return of(
                this::write,
                node -> Optional.of(node)
                        .filter(Node::isScalar)
                        .flatMap(text -> new Faults().attempt(() -> read(text.saying(spelling.apply(text.text())))))
                        .orElseGet(() -> read(node)),
                this::schema,
                this::naming);
    }

    /** For code that knows types only at run time. */
    @SuppressWarnings("unchecked")
    default Shape<Object> untyped() {
        return (Shape<Object>) this;
    }

    default Shape<ImmutableList<T>> list() {
        return new ListShape<>(this, false);
    }

    /** See {@link Node#MOST_PARTS}. */
    default Shape<ImmutableList<T>> shortList() {
        return new ListShape<>(this, true);
    }

    default Shape<ImmutableSet<T>> set() {
        return list().as(ImmutableSet::copyOf, ImmutableSet::asList);
    }

    /** An object whose keys are the user's own, such as the names of skills. */
    default Shape<ImmutableMap<String, T>> byName() {
        return of(
                (values, writing) -> new LinkedHashMap<>(Maps.transformValues(values, value -> write(value, writing))),
                node -> {
                    Faults faults = new Faults();
                    Map<String, Node> seen = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
                    ImmutableMap.Builder<String, T> values = ImmutableMap.builder();
                    node.members()
                            .forEach((key, value) -> faults.attempt(() -> {
                                Node.put(seen, key.strip(), value);
                                return values.put(key, read(value));
                            }));
                    faults.throwAny();
                    return values.buildOrThrow();
                },
                definitions -> ImmutableMap.of("type", "object", "additionalProperties", schema(definitions)),
                Optional::empty);
    }

    /** A value that has a short form stands as that scalar, and any other in this shape. */
    default <S> Shape<T> orScalar(Shape<S> scalar, Function<S, T> read, Function<T, Optional<S>> write) {
        return of(
                (value, writing) -> write.apply(value).map(scalar::write).orElseGet(() -> write(value, writing)),
                node -> node.isScalar() ? read.apply(scalar.read(node)) : read(node),
                definitions -> Definitions.anyOf(List.of(scalar.schema(definitions), schema(definitions))),
                this::naming);
    }

    /** The library's own content goes by id, and anything else in full. */
    default Shape<T> orId(BuiltIn<T> builtIn) {
        return orScalar(Scalars.TEXT, builtIn::get, builtIn::idOf);
    }

    /**
     * With another way for people to say some values, which JSON never uses.
     *
     * @param read empty for a node that is not said in that way
     * @param write takes the value and its plain form in this shape
     * @param schema of that way
     */
    default Shape<T> orShort(
            Function<Node, Optional<T>> read, BiFunction<T, Object, Optional<?>> write, Map<String, Object> schema) {
        Shape<T> either =
                of(this::write, node -> read.apply(node).orElseGet(() -> read(node)), this::schema, this::naming);
        return of(
                (value, writing) -> {
                    Object plain = write(value, writing);
                    return writing.isShort()
                            ? write.apply(value, plain)
                                    .<Object>map(shorter -> shorter)
                                    .filter(shorter -> writing.readsBack(either, shorter, value))
                                    .orElse(plain)
                            : plain;
                },
                either::read,
                definitions -> Definitions.anyOf(List.of(schema(definitions), schema)),
                this::naming);
    }
}
