package org.tabletoprules.core.words;

import com.google.common.base.Suppliers;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;

/**
 * The words of one sort, such as the effects of moves. Only the words that a vocabulary lists can be read from a file.
 *
 * @param <W> what content holds: the words' interface, or a public type that wraps one
 */
public record Vocabulary<W>(
        String id,
        Class<W> type,
        Supplier<Catalogue<WordType>> declared,
        Function<Object, W> wrapping,
        Function<W, ?> unwrapping) {

    /**
     * The words are found on first use.
     *
     * @param id what the schema calls it, such as {@code pbta.effect}
     * @param homes classes that are words or have them nested; those that are not of this type are passed over
     */
    public static <W> Vocabulary<W> of(String id, Class<W> type, List<Class<?>> homes) {
        Supplier<Catalogue<WordType>> words = Suppliers.memoize(() -> Catalogue.of(
                "kind of " + id.substring(id.indexOf('.') + 1),
                homes.stream()
                        .flatMap(home -> Stream.concat(Stream.of(home), Stream.of(home.getDeclaredClasses())))
                        .filter(found -> found.isRecord() && type.isAssignableFrom(found))
                        .map(WordType::of)
                        .sorted(Comparator.comparing(WordType::id))
                        .toList(),
                WordType::id,
                WordType::id));
        return new Vocabulary<>(id, type, words, type::cast, word -> word);
    }

    /** The same words, for content that holds each inside another type. */
    public <V> Vocabulary<V> wrappedIn(Class<V> wrapper, Function<W, V> into, Function<V, W> outOf) {
        return new Vocabulary<>(id, wrapper, declared, wrapping.andThen(into), outOf.andThen(unwrapping));
    }

    /** In the order of their ids. */
    public Catalogue<WordType> words() {
        return declared.get();
    }

    /** What content holds for a record that a {@link WordType} built. */
    public W wrap(Object word) {
        return wrapping.apply(word);
    }

    /** The record within. */
    public Object unwrap(W value) {
        return unwrapping.apply(value);
    }
}
