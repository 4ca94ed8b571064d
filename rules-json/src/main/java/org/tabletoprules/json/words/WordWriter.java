package org.tabletoprules.json.words;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.json.shape.Writing;
import org.tabletoprules.json.words.WordFinder.Match;

/** Writes a word in the long form, or in the shortest that reads back equal. */
final class WordWriter<T> {
    private final Words<T> words;
    private final WordFinder<T> finder;

    WordWriter(Words<T> words) {
        this.words = words;
        this.finder = new WordFinder<>(words);
    }

    Object write(T value, Writing writing) {
        Map<String, Object> extras = writing.extras().of(value);
        Optional<String> constant = words.constants().flatMap(builtIn -> builtIn.idOf(value));
        if (constant.isPresent()) {
            return constant.get();
        }
        if (writing.isShort() && extras.isEmpty()) {
            for (Object plain : shortForms(value, writing)) {
                if (writing.readsBack(words, plain, value)) {
                    return plain;
                }
            }
        }
        Map<Object, Object> object = objectOf(words.stored().shape().write(value, writing.inFull()));
        object.putAll(extras);
        return object;
    }

    /** The shortest first. */
    private List<Object> shortForms(T value, Writing writing) {
        Object record = words.stored().word().apply(value);
        Optional<WordForm<T>> stored = WordType.isWord(record.getClass())
                ? words.called(WordType.of(record.getClass()).id()).stream()
                        .filter(WordForm::isStored)
                        .findFirst()
                : Optional.empty();
        // Nothing is shorter than a word that goes without saying.
        if (stored.filter(words::isUnderstood).isEmpty()) {
            Optional<List<Object>> byMethods = finder.factoryOf(value)
                    .map(made -> spellings(made.word(), objectOf(made.write(writing))))
                    .or(() ->
                            finder.qualifiedBase(value).map(qualified -> List.of(withQualifiers(qualified, writing))));
            if (byMethods.isPresent()) {
                return byMethods.get();
            }
        }
        Map<Object, Object> arguments = objectOf(words.stored().shape().write(value, writing));
        if (stored.isEmpty()) {
            return List.of(arguments);
        }
        arguments.keySet().removeIf(key -> !stored.get().takes(key.toString()));
        return spellings(stored.get(), arguments);
    }

    private Object withQualifiers(WordFinder.Qualified<T> qualified, Writing writing) {
        Map<Object, Object> qualifiers = new LinkedHashMap<>();
        for (Match<T> each : qualified.qualifiers()) {
            Map<Object, Object> arguments = objectOf(each.write(writing));
            qualifiers.put(
                    each.word().name(),
                    arguments.isEmpty()
                            ? true
                            : arguments.size() == 1
                                    ? arguments.values().iterator().next()
                                    : arguments);
        }
        Object base = write(qualified.base(), writing);
        if (!(base instanceof Map)) {
            return Map.of(base.toString(), qualifiers);
        }
        Map<Object, Object> object = objectOf(base);
        object.putAll(qualifiers);
        return object;
    }

    private List<Object> spellings(WordForm<T> word, Map<Object, Object> arguments) {
        List<Object> ways = new ArrayList<>();
        Map<Object, Object> beside = new LinkedHashMap<>(arguments);
        Object main = word.main().map(own -> beside.remove(own.key())).orElse(null);
        if (arguments.isEmpty()) {
            ways.add(word.name());
        }
        if (main != null) {
            if (words.isUnderstood(word)) {
                ways.add(main instanceof Map ? joined(objectOf(main), beside) : main);
            }
            ways.add(joined(Map.of(word.name(), main), beside));
        }
        ways.add(Map.of(word.name(), arguments));
        return ways;
    }

    private static Map<Object, Object> joined(Map<?, ?> first, Map<?, ?> second) {
        Map<Object, Object> both = new LinkedHashMap<>(first);
        both.putAll(second);
        return both;
    }

    private static Map<Object, Object> objectOf(Object plain) {
        return new LinkedHashMap<>((Map<?, ?>) plain);
    }
}
