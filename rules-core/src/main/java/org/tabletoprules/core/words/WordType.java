package org.tabletoprules.core.words;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/** The declaration of one {@link Word}. It takes such a word apart and builds one, so a new word needs code for neither. */
public final class WordType {
    private static final ClassValue<WordType> DECLARED = new ClassValue<>() {
        @Override
        protected WordType computeValue(Class<?> type) {
            return new WordType(type);
        }
    };

    private final Class<?> type;
    private final Word word;
    private final ImmutableList<Parameter> parameters;
    private final ImmutableList<Method> accessors;
    private final @Nullable Factory factory;
    private final Supplier<Catalogue<Parameter>> known =
            Suppliers.memoize(() -> Catalogue.of("argument of " + id(), parameters(), Parameter::key, Parameter::key));

    private WordType(Class<?> type) {
        this.type = type;
        this.word = requireNonNull(type.getAnnotation(Word.class), () -> type + " has no @Word");
        RecordComponent[] components = type.getRecordComponents();
        this.parameters = Stream.of(components).map(Parameter::of).collect(toImmutableList());
        this.accessors = Stream.of(components)
                .map(component -> opened(component.getAccessor()))
                .collect(toImmutableList());
        this.factory = null;
    }

    private WordType(Factory factory) {
        this.type = factory.method().getReturnType();
        this.word = factory.word();
        this.parameters = factory.parameters();
        this.accessors = ImmutableList.of();
        this.factory = factory;
    }

    public static WordType of(Class<?> record) {
        return DECLARED.get(record);
    }

    /** The methods of a class that are declared as words, in the order of their names. They only build. */
    public static ImmutableList<WordType> factoriesIn(Class<?> holder) {
        return Stream.of(holder.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(Word.class) && !method.isBridge())
                .sorted(Comparator.comparing(Method::getName).thenComparing(Method::toString))
                .map(method -> new WordType(new Factory(method)))
                .collect(toImmutableList());
    }

    public static boolean isWord(Class<?> type) {
        return type.isAnnotationPresent(Word.class);
    }

    /** What files call a constant: its {@link Key}, or in a public enum, whose names never change, its name. */
    public static String idOf(Enum<?> constant) {
        Field field = Reflective.call(() -> constant.getDeclaringClass().getField(constant.name()));
        Key key = field.getAnnotation(Key.class);
        return key == null ? Names.id(constant.name()) : key.value();
    }

    public Class<?> type() {
        return type;
    }

    public String id() {
        return factory == null ? word.id() : factory.method().getName();
    }

    /** See {@link Word#receiver}. */
    public boolean isQualifier() {
        return factory != null && factory.isQualifier();
    }

    public String doc() {
        return word.doc();
    }

    public ImmutableList<Parameter> parameters() {
        return parameters;
    }

    /** Empty only for a word without parameters. */
    public Optional<Parameter> main() {
        return Streams.concat(
                        parameters.stream().filter(Parameter::isMain),
                        parameters.stream().filter(Parameter::isRequired),
                        parameters.stream())
                .findFirst();
    }

    /** By key. A set is a list, and an optional is its content or is left out. */
    public ImmutableMap<String, Object> argumentsOf(Object word) {
        ImmutableMap.Builder<String, Object> arguments = ImmutableMap.builder();
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            parameter.argumentOf(component(word, i)).ifPresent(value -> arguments.put(parameter.key(), value));
        }
        return arguments.buildOrThrow();
    }

    /** The word and every word within it. {@code unwrap} gives the word that a value wraps, or else the value. */
    public static Stream<Object> within(Object value, UnaryOperator<Object> unwrap) {
        Object word = unwrap.apply(value);
        if (!isWord(word.getClass())) {
            return Stream.empty();
        }
        WordType type = of(word.getClass());
        Stream<Object> inner = type.parameters.stream()
                .flatMap(parameter -> type.valuesOf(word, parameter))
                .flatMap(part -> within(part, unwrap));
        return Stream.concat(Stream.of(word), inner);
    }

    /** The names of one sort that this word itself gives, by {@link Key#names}. */
    public static Stream<String> namesIn(Object word, String sort) {
        WordType type = of(word.getClass());
        return type.parameters.stream()
                .filter(parameter -> parameter.names().equals(sort))
                .flatMap(parameter -> type.valuesOf(word, parameter))
                .map(Object::toString);
    }

    /**
     * Builds a word from arguments by key, and refuses a key that is unknown, repeated or missing.
     *
     * @param read gives the value of a type that something else stands for, such as the text of a default; or else
     *     what it was given
     */
    public Object build(Map<String, ?> arguments, BiFunction<Class<?>, Object, Object> read) {
        return buildOn(null, arguments, read);
    }

    /** As {@link #build}, with the word that a qualifier stands beside. */
    public Object buildOn(
            @Nullable Object qualified, Map<String, ?> arguments, BiFunction<Class<?>, Object, Object> read) {

        Map<Parameter, Object> given = new HashMap<>();
        arguments.forEach((key, value) -> {
            if (given.put(known.get().get(key), value) != null) {
                throw new RulesException(id() + " is given " + Wording.quoted(key) + " twice");
            }
        });
        List<Object> components = parameters.stream()
                .map(parameter -> {
                    Optional<?> argument =
                            Optional.ofNullable(given.get(parameter)).or(parameter::orElse);
                    if (argument.isEmpty() && parameter.isRequired()) {
                        throw new RulesException(id() + " needs its " + parameter.key());
                    }
                    return parameter.componentOf(argument, value -> typed(parameter, value, read));
                })
                .toList();
        if (factory != null) {
            return factory.call(qualified, components);
        }
        Class<?>[] types = accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new);
        return Reflective.call(() -> opened(type.getDeclaredConstructor(types)).newInstance(components.toArray()));
    }

    private Object typed(Parameter parameter, Object given, BiFunction<Class<?>, Object, Object> read) {
        Object value = parameter.type().isInstance(given) ? given : read.apply(parameter.type(), given);
        if (!parameter.type().isInstance(value)) {
            throw new RulesException("the " + parameter.key() + " of " + id() + " must be of type "
                    + parameter.type().getSimpleName() + ", not " + Wording.quoted(given.toString()));
        }
        return value;
    }

    private Stream<?> valuesOf(Object word, Parameter parameter) {
        return parameter.valuesOf(component(word, parameters.indexOf(parameter)));
    }

    private Object component(Object word, int index) {
        return Reflective.call(() -> accessors.get(index).invoke(word));
    }

    private static <M extends AccessibleObject> M opened(M member) {
        member.setAccessible(true);
        return member;
    }

    @Override
    public String toString() {
        return id();
    }
}
