package org.tabletoprules.json.words;

import com.google.common.base.CaseFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.words.Parameter;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Typed;

/**
 * One way to say a word. Several may share a name, as Java's overloads do.
 *
 * @param id its {@code kind}
 * @param main the key of a value that is given without one
 * @param reader takes an object of its arguments, and for a qualifier the word that it stands beside
 * @param factory present if it is a method's
 */
public record WordForm<T>(
        String id,
        String doc,
        List<? extends Key<?, ?>> keys,
        Optional<Main> main,
        BiFunction<Node, @Nullable T, T> reader,
        Optional<Factory> factory) {
    /** The main argument, with the type of one value of it. */
    public record Main(String key, Class<?> type) {
        /** Whether its value is never an object. */
        boolean isPlain() {
            return type == String.class || type == Integer.class || type == Boolean.class || type.isEnum();
        }
    }

    record Factory(WordType word, Form<Map<String, Object>, ?> arguments) {}

    /** As short forms spell it, and Java does. */
    public String name() {
        return nameFor(id);
    }

    public static String nameFor(String id) {
        return id.contains("-") ? CaseFormat.LOWER_HYPHEN.to(CaseFormat.LOWER_CAMEL, id) : id;
    }

    /** Only for a method's word. */
    WordType method() {
        return factory.orElseThrow().word();
    }

    /** Only for a word that has a main argument. */
    String mainKey() {
        return main.orElseThrow().key();
    }

    /** Neither a method's nor a constant. */
    public boolean isStored() {
        return factory.isEmpty() && !doc.isEmpty();
    }

    boolean isQualifier() {
        return factory.isPresent() && factory.get().word().isQualifier();
    }

    public boolean takes(String key) {
        return keys.stream().anyMatch(own -> own.isCalled(key));
    }

    /** Where the main argument stands beside the word, as in <code>{choose: 2, options: [..]}</code>, the key of the value after it. */
    Optional<String> keyFor(Node value, Set<String> beside) {
        if (!value.isScalar()
                || main.flatMap(own -> Names.find(beside, own.key())).isEmpty()) {
            return Optional.empty();
        }
        boolean isNumber = Typed.asInt(value.text()).isPresent();
        return factory.stream()
                .flatMap(method -> method.word().parameters().stream())
                .filter(parameter -> Names.find(beside, parameter.key()).isEmpty()
                        && parameter.type() != (isNumber ? String.class : Integer.class))
                .map(Parameter::key)
                .findFirst();
    }

    public boolean needsNothing() {
        return keys.stream().noneMatch(Key::isRequired);
    }

    boolean hasAllItNeedsIn(Node arguments) {
        return keys.stream().noneMatch(key -> key.isMissingFrom(arguments));
    }

    public boolean isCalled(String name) {
        return Names.same(id, name);
    }
}
