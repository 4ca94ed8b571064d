package org.tabletoprules.json.words;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Parameter;
import org.tabletoprules.core.words.Vocabulary;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Forms;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Scalars;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.shape.Union;
import org.tabletoprules.json.text.Node;

/** The shapes of words, of any vocabulary, made from their declarations. */
public final class WordShapes {
    private static final String TYPE = "type";

    private final Shapes shapes;
    private final Supplier<List<WordType>> factories;
    private final boolean writesDefaults;

    /** Filled as the vocabularies are declared. */
    private final Map<Class<?>, Words<?>> vocabularies = new ConcurrentHashMap<>();

    /** Words are built far more often than they are declared. */
    private final Map<List<Object>, Object> defaults = new ConcurrentHashMap<>();

    /**
     * @param shapes of the types that the words' parameters have
     * @param holders the classes whose methods are declared as words
     */
    public WordShapes(Shapes shapes, Class<?>... holders) {
        this(shapes, true, holders);
    }

    private WordShapes(Shapes shapes, boolean writesDefaults, Class<?>[] holders) {
        this.shapes = shapes;
        this.factories = Suppliers.memoize(() -> Stream.of(holders)
                .flatMap(holder -> WordType.factoriesIn(holder).stream())
                .toList());
        this.writesDefaults = writesDefaults;
    }

    /** Shapes that do not write an argument which has its default. */
    public static WordShapes leavingOutDefaults(Shapes shapes, Class<?>... holders) {
        return new WordShapes(shapes, false, holders);
    }

    /** Its long form is an object with the word's id as its {@code kind}, and its arguments by their keys. */
    public <W> Words<W> of(Vocabulary<W> vocabulary) {
        Supplier<List<Form<?, ?>>> forms = Suppliers.memoize(() -> vocabulary.words().stream()
                .<Form<?, ?>>map(
                        word -> form(shapes.generic(word.type(), word.id()).within(vocabulary.id())))
                .toList());
        Shape<W> stored = new Union<>(
                        vocabulary.id(),
                        vocabulary.id().substring(vocabulary.id().indexOf('.') + 1),
                        () -> forms.get().stream(),
                        (Object word) -> WordType.of(word.getClass()).id())
                .as(vocabulary::wrap, vocabulary::unwrap);
        return words(
                vocabulary.id(),
                vocabulary.type(),
                new Words.Stored<>(stored, Optional.empty(), vocabulary::unwrap),
                () -> forms.get().stream().map(form -> {
                    WordType word = WordType.of(form.type());
                    return new WordForm<W>(
                            word.id(),
                            word.doc(),
                            form.keys(),
                            mainOf(word),
                            (arguments, none) -> vocabulary.wrap(form.read(arguments)),
                            Optional.empty());
                }));
    }

    /** For a form that {@link #holding} started. Its own keys may stand beside any word. */
    public <T, W> Words<T> of(Form<T, ?> form, Vocabulary<W> vocabulary, Function<T, W> wordOf) {
        return words(
                form.kind(),
                form.type(),
                new Words.Stored<>(form, Optional.of(form), wordOf.andThen(vocabulary::unwrap)),
                () -> vocabulary.words().stream().map(word -> {
                    List<Key<T, ?>> keys = form.keys().stream()
                            .filter(key -> !key.name().equals(TYPE)
                                    && (has(word, key.name())
                                            || vocabulary.words().stream().noneMatch(other -> has(other, key.name()))))
                            .toList();
                    Optional<WordForm.Main> main = keys.stream()
                            .filter(Key::isRequired)
                            .findFirst()
                            .map(name -> new WordForm.Main(name.name(), String.class))
                            .or(() -> mainOf(word));
                    return new WordForm<T>(
                            word.id(),
                            word.doc(),
                            keys,
                            main,
                            (arguments, none) -> form.read(arguments.with(TYPE, arguments.saying(word.id()))),
                            Optional.empty());
                }));
    }

    /** For a value that is stored by its keys, such as a duration, and that methods make. */
    public <T> Words<T> of(Form<T, ?> form) {
        return words(
                form.kind(), form.type(), new Words.Stored<>(form, Optional.of(form), value -> value), Stream::empty);
    }

    private <T> Words<T> words(String id, Class<?> type, Words.Stored<T> stored, Supplier<Stream<WordForm<T>>> own) {
        Words<T> words = new Words<>(
                this,
                id,
                stored,
                Suppliers.memoize(() -> Stream.concat(
                                own.get(),
                                factories.get().stream()
                                        .filter(word -> word.type() == type)
                                        .map(this::<T>ofFactory))
                        .toList()),
                Optional.empty(),
                Map.of());
        vocabularies.put(type, words);
        return words;
    }

    @SuppressWarnings("unchecked") // The method gives a T.
    private <T> WordForm<T> ofFactory(WordType word) {
        Form<Map<String, Object>, ?> form = form(
                shapes.generic(Map.class, word.id()),
                word,
                given -> given,
                (given, key) -> Optional.ofNullable(given.get(key)));
        return new WordForm<>(
                word.id(),
                word.doc(),
                form.keys(),
                mainOf(word),
                (arguments, qualified) -> arguments.blamed(
                        () -> (T) word.buildOn(qualified, form.read(withAssumed(word, arguments)), this::read)),
                Optional.of(new WordForm.Factory(word, form)));
    }

    private static Node withAssumed(WordType word, Node arguments) {
        return Loading.of(arguments)
                .assumed()
                .filter(assumed -> assumed.type() == word.type()
                        && arguments.find(assumed.key()).isEmpty()
                        && word.parameters().stream()
                                .anyMatch(own -> own.key().equals(assumed.key())
                                        && own.orElse().isPresent())
                        && !relatesTwo(word, assumed))
                .map(assumed -> arguments.without(assumed.key()).with(assumed.key(), arguments.saying(assumed.value())))
                .orElse(arguments);
    }

    /** Such a word, as {@code isWithin} is, would relate you to yourself. */
    private static boolean relatesTwo(WordType word, Loading.Assumption assumed) {
        return word.parameters().stream()
                .anyMatch(
                        own -> !own.key().equals(assumed.key()) && own.orElse().equals(Optional.of(assumed.value())));
    }

    private static Optional<WordForm.Main> mainOf(WordType word) {
        return word.main()
                .map(main -> new WordForm.Main(
                        main.key(), main.count() == Parameter.Count.BY_NAME ? Map.class : main.type()));
    }

    private static boolean has(WordType word, String key) {
        return word.parameters().stream().anyMatch(parameter -> parameter.key().equals(key));
    }

    public Optional<Words<?>> wordsOf(Class<?> type) {
        return vocabularies.entrySet().stream()
                .filter(entry -> entry.getKey().isAssignableFrom(type))
                .<Words<?>>map(Map.Entry::getValue)
                .findFirst();
    }

    /** What a value of any of these vocabularies is made of. */
    @SuppressWarnings("unchecked") // The value is of the vocabulary's type.
    public Stream<Object> partsOf(Object value) {
        return wordsOf(value.getClass()).stream().flatMap(found -> {
            Words.Stored<Object> stored = (Words.Stored<Object>) found.stored();
            Object word = stored.word().apply(value);
            return stored.form().isPresent()
                    ? stored.form().get().keys().stream()
                            .filter(key -> !key.isShown())
                            .flatMap(key -> key.written().apply(value).stream())
                    : WordType.of(word.getClass()).argumentsOf(word).values().stream();
        });
    }

    /** The form of one declared record: a word, a part of one or a command. */
    public <T> Form<T, Map<String, Object>> form(Forms<T> head) {
        WordType word = WordType.of(head.type());
        return form(
                head.describedAs(word.doc()), word, given -> head.cast(word.build(given, this::read)), this::written);
    }

    private <T> Form<T, Map<String, Object>> form(
            Forms<T> head,
            WordType word,
            Function<Map<String, Object>, T> build,
            BiFunction<T, String, Optional<Object>> argument) {
        Form<T, Map<String, Object>> form = head.building(HashMap::new, build);
        for (Parameter parameter : word.parameters()) {
            Key<T, Object> key = new Key<>(
                    parameter.key(),
                    shapeOf(parameter),
                    value -> argument.apply(value, parameter.key()),
                    parameter.isRequired() ? Key.Use.REQUIRED : Key.Use.OPTIONAL,
                    parameter.orElse().map(text -> read(parameter.type(), text)));
            form = form.with(key.alsoCalled(parameter.also()), (given, value) -> {
                given.put(parameter.key(), value);
                return given;
            });
        }
        return form;
    }

    /**
     * Starts the form of a value that holds one word and says more about it, such as when it applies. The word's id is
     * its {@code type}, and the word's keys stand beside the value's own. A key has one shape in the whole vocabulary.
     *
     * @param fillers values that stand under a key which the word does not have, and mean nothing there
     */
    public <T, W, D> Form<T, D> holding(
            Forms<T> head,
            Vocabulary<W> vocabulary,
            Function<T, W> wordOf,
            Map<String, Object> fillers,
            Function<W, D> start,
            Function<D, T> finish) {
        Function<T, Object> record = wordOf.andThen(vocabulary::unwrap);
        Key<T, WordType> type = Key.key(
                TYPE,
                Scalars.oneOf(TYPE + " of " + head.kind(), vocabulary.words().toList(), WordType::id),
                record.andThen(word -> WordType.of(word.getClass())));
        Map<String, Key<T, Object>> arguments = new LinkedHashMap<>();
        vocabulary.words().stream()
                .flatMap(word -> word.parameters().stream())
                .forEach(parameter -> arguments.computeIfAbsent(
                        parameter.key(),
                        key -> new Key<>(
                                key,
                                shapeOf(parameter),
                                value -> written(record.apply(value), key)
                                        .or(() -> Optional.ofNullable(writesDefaults ? fillers.get(key) : null)),
                                Key.Use.OPTIONAL,
                                writesDefaults ? Optional.empty() : Optional.ofNullable(fillers.get(key)))));
        List<Key<T, ?>> keys = new ArrayList<>(List.of(type));
        keys.addAll(arguments.values());
        Function<Map<String, Node>, W> read = given -> {
            WordType word = type.from(given);
            Map<String, Object> values = new HashMap<>();
            arguments.forEach((name, key) -> {
                Object value = given.containsKey(name) ? key.from(given) : null;

                if (value != null && (has(word, name) || !value.equals(fillers.get(name)))) {
                    values.put(name, value);
                }
            });
            return vocabulary.wrap(word.build(values, this::read));
        };
        return new Form<>(head, keys, read.andThen(start), finish);
    }

    /** What is false or empty is left out. */
    private Optional<Object> written(Object word, String key) {
        WordType type = WordType.of(word.getClass());
        return Optional.ofNullable(type.argumentsOf(word).get(key))
                .filter(value -> !List.of(false, List.of(), ImmutableMap.of()).contains(value))
                .filter(value -> writesDefaults
                        || type.parameters().stream()
                                .noneMatch(parameter -> parameter.key().equals(key)
                                        && parameter.orElse().equals(Optional.of(value.toString()))));
    }

    /** The value of a default. */
    Object read(Class<?> type, Object text) {
        Object value = defaults.get(List.of(type, text));
        if (value == null) {
            value = shapes.get(type).read(Node.ofScalar(new Loading().startOf(""), text.toString(), false));
            defaults.put(List.of(type, text), value);
        }
        return value;
    }

    private Shape<Object> shapeOf(Parameter parameter) {
        Shape<?> one = shapes.get(parameter.type());
        return switch (parameter.count()) {
            case ONE, OPTIONAL, OPTIONAL_INT -> one.untyped();
            case LIST, SET -> one.list().untyped();
            case BY_NAME -> one.byName().untyped();
        };
    }
}
