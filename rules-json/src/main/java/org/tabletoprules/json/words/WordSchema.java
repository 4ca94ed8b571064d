package org.tabletoprules.json.words;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Extras;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.words.Words.Bare;

/** The JSON Schema of a vocabulary: its long form, and every short one. */
record WordSchema(Words<?> words, Definitions definitions) {
    private static final String PROPERTIES = "properties";
    private static final String REQUIRED = "required";

    Map<String, Object> schema() {
        return definitions.reference(words.id() + ".any-form", () -> {
            List<String> bare = words.all().stream()
                    .filter(WordForm::needsNothing)
                    .map(WordForm::name)
                    .distinct()
                    .toList();
            Map<String, Object> object = Definitions.ifElse(
                    isLong(),
                    words.stored().shape().schema(definitions),
                    definitions.reference(words.id() + ".short", this::shortForms));
            return Definitions.ifElse(
                    Map.of("type", "string"),
                    Map.of("examples", bare),
                    words.understood(Bare.LIST).isEmpty()
                            ? object
                            : Definitions.ifElse(Map.of("type", "array"), Map.of("items", schema()), object));
        });
    }

    private Map<String, Object> isLong() {
        if (words.stored().form().isPresent()) {
            List<String> keys = words.stored().form().get().keys().stream()
                    .flatMap(key -> Stream.of(key.name(), key.also()))
                    .filter(name -> !name.isEmpty())
                    .toList();
            return ImmutableMap.of(
                    "propertyNames",
                    Definitions.anyOf(
                            List.of(Map.of("enum", keys), Map.of("pattern", "^(kind$|" + Extras.PREFIX + ")"))),
                    REQUIRED,
                    words.stored().form().get().required());
        }
        return kindAmong(words.all().stream()
                .filter(word -> words.called(word.id()).stream().allMatch(WordForm::isStored)));
    }

    private static Map<String, Object> kindAmong(Stream<? extends WordForm<?>> kinds) {
        return Definitions.ofKind(
                Map.of("enum", kinds.map(WordForm::id).distinct().toList()));
    }

    private Map<String, Object> shortForms() {
        Map<String, Object> offered = new LinkedHashMap<>();
        List<Map<String, Object>> ways = new ArrayList<>();
        add(words, List.of(), offered, ways);
        if (words.all().size() == 1) {
            ways.add(words.all().get(0).keys().stream()
                    .findFirst()
                    .map(key -> Definitions.having(key.name()))
                    .orElse(Map.of()));
        }
        words.borrowed()
                .ifPresent(others ->
                        add(others, words.understood(Bare.WORD).orElseThrow().keys(), offered, ways));
        return ways.isEmpty()
                ? Map.of("not", true)
                : ImmutableMap.of("type", "object", PROPERTIES, offered, "anyOf", ways);
    }

    private void add(
            Words<?> vocabulary,
            List<? extends Key<?, ?>> beside,
            Map<String, Object> offered,
            List<Map<String, Object>> ways) {
        Map<String, List<WordForm<?>>> byName = vocabulary.all().stream()
                .collect(Collectors.groupingBy(WordForm::name, TreeMap::new, Collectors.toList()));
        byName.forEach((name, overloads) -> {
            WordForm<?> last = overloads.get(overloads.size() - 1);
            offered.putIfAbsent(name, last.doc().isEmpty() ? true : Map.of(Definitions.DESCRIPTION, last.doc()));
            ways.add(Definitions.ifElse(Definitions.having(name), word(vocabulary, name, overloads, beside), false));
        });
        // The long form of a word that has a method.
        if (!byName.isEmpty()) {
            ways.add(kindAmong(vocabulary.all().stream()));
        }
    }

    /** One object serves for the word with its arguments beside it, and for its arguments after its name. */
    private Map<String, Object> word(
            Words<?> vocabulary, String name, List<WordForm<?>> overloads, List<? extends Key<?, ?>> beside) {
        return definitions.reference(words.id() + "." + name + ".short", () -> {
            List<Key<?, ?>> keys = new ArrayList<>();
            List<Map<String, Object>> value = new ArrayList<>();
            for (WordForm<?> word : overloads) {
                keys.addAll(word.keys());
                word.main().ifPresent(main -> value.add(schemaOf(word, main.key())));
                if (vocabulary.repeats(word)) {
                    value.add(Map.of("type", "array"));
                }
            }
            beside.stream().filter(key -> !key.isRequired()).forEach(keys::add);
            value.add(word(vocabulary, name, overloads, beside));
            value.add(Map.of("type", List.of("null", "boolean")));
            Map<String, Object> own = new LinkedHashMap<>();
            String doc = overloads.get(overloads.size() - 1).doc();
            own.put(
                    name,
                    ImmutableMap.of(
                            Definitions.DESCRIPTION,
                            doc.isEmpty() ? "A constant." : doc,
                            "anyOf",
                            value.stream().distinct().toList()));
            vocabulary.qualifiers().stream()
                    .filter(qualifier -> keys.stream().noneMatch(key -> key.isCalled(qualifier.id())))
                    .forEach(qualifier -> own.putIfAbsent(qualifier.name(), qualifier(vocabulary, qualifier)));
            return definitions.object(vocabulary.id() + "." + overloads.get(0).id(), keys, own, List.of());
        });
    }

    private Map<String, Object> qualifier(Words<?> vocabulary, WordForm<?> qualifier) {
        return definitions.reference(vocabulary.id() + "." + qualifier.name() + ".qualifier", () -> {
            List<Map<String, Object>> ways = new ArrayList<>();
            ways.add(qualifier
                    .main()
                    .map(main -> schemaOf(qualifier, main.key()))
                    .orElse(Map.of("type", "boolean")));
            if (qualifier.keys().size() > 1) {
                ways.add(definitions.object(
                        vocabulary.id() + "." + qualifier.id(), qualifier.keys(), Map.of(), List.of()));
            }
            return ImmutableMap.of(Definitions.DESCRIPTION, qualifier.doc(), "anyOf", ways);
        });
    }

    private Map<String, Object> schemaOf(WordForm<?> word, String key) {
        return word.keys().stream()
                .filter(own -> own.name().equals(key))
                .findFirst()
                .orElseThrow()
                .shape()
                .schema(definitions);
    }
}
