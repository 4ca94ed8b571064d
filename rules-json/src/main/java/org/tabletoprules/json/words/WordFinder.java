package org.tabletoprules.json.words;

import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.words.Parameter;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.json.shape.Writing;

/**
 * Finds the method that says a value most briefly, such as {@code push} for a forced move away from you. A method cannot
 * be run backwards, so each is tried on the parts of the value.
 */
final class WordFinder<T> {
    private static final int DEEPEST_PART = 3;
    private static final int MOST_CANDIDATES = 6;
    private static final int MOST_TRIES = 100;

    /** A method's word with its arguments. */
    record Match<T>(WordForm<T> word, Map<String, Object> arguments) {
        Object write(Writing writing) {
            Map<String, Object> object = new LinkedHashMap<>();
            word.factory().orElseThrow().arguments().keys().stream()
                    .filter(key -> key.isGivenBy(arguments))
                    .forEach(key -> key.writeTo(object, arguments, writing));
            return object;
        }
    }

    record Qualified<T>(T base, List<Match<T>> qualifiers) {}

    private final Words<T> words;

    /** The same effect recurs at every level of a Class. */
    private final Map<T, Optional<Match<T>>> recent = CacheBuilder.newBuilder()
            .maximumSize(1_000)
            .<T, Optional<Match<T>>>build()
            .asMap();

    /** The stored word that each method makes, once it has been seen to make one. */
    private final Map<WordType, Class<?>> sorts = new ConcurrentHashMap<>();

    WordFinder(Words<T> words) {
        this.words = words;
    }

    Optional<Match<T>> factoryOf(T value) {
        return recent.computeIfAbsent(value, wanted -> {
            List<Object> parts = parts(wanted, DEEPEST_PART).toList();
            return words.all().stream()
                    .filter(word -> word.factory().isPresent())
                    .flatMap(word -> match(word, parts, wanted).stream())
                    .min(Comparator.comparingInt(match -> match.word().name().length()
                            + match.write(Writing.LONG).toString().length()));
        });
    }

    private Optional<Match<T>> match(WordForm<T> word, List<Object> parts, T wanted) {
        WordType method = word.method();
        Class<?> sort = sortOf(wanted);
        if (sorts.getOrDefault(method, sort) != sort) {
            return Optional.empty();
        }
        for (Match<T> match : tries(word, parts)) {
            Optional<T> made = make(match, null);
            if (made.equals(Optional.of(wanted))) {
                return Optional.of(match);
            }
            if (made.isPresent() && sorts.computeIfAbsent(method, first -> sortOf(made.get())) != sort) {
                break;
            }
        }
        return Optional.empty();
    }

    private Class<?> sortOf(T value) {
        return words.stored().word().apply(value).getClass();
    }

    /** A value within this one, or a constant, and the qualifiers that make it this one. */
    @SuppressWarnings("unchecked") // The part is of the vocabulary's type.
    Optional<Qualified<T>> qualifiedBase(T value) {
        List<WordForm<T>> qualifiers = words.qualifiers();
        boolean isByKeys = words.stored().form().isPresent();
        // A word with one argument, such as a negation, is as short as it gets.
        if (qualifiers.isEmpty() || words.shapes().partsOf(value).count() < 2) {
            return Optional.empty();
        }
        List<Object> parts = parts(value, 1).toList();
        Stream<T> inner = parts.stream()
                .filter(part -> words.shapes()
                        .wordsOf(part.getClass())
                        .filter(own -> own.id().equals(words.id()))
                        .isPresent())
                .map(part -> (T) part);
        return Stream.concat(
                        inner,
                        words.constants().filter(constants -> isByKeys).stream()
                                .flatMap(constants -> constants.all().stream())
                                .filter(constant -> words.shapes()
                                        .partsOf(constant)
                                        .findFirst()
                                        .equals(parts.stream().findFirst())))
                .flatMap(base ->
                        steps(base, qualifiers, parts, value).map(steps -> new Qualified<>(base, steps)).stream())
                .findFirst()
                .map(found -> withLargerBase(found, parts, value));
    }

    /** A method may say the base and a qualifier in one, as {@code forward} says {@code ongoing} and {@code once}. */
    private Qualified<T> withLargerBase(Qualified<T> found, List<Object> parts, T value) {
        return found.qualifiers().stream()
                .filter(step -> step.arguments().isEmpty())
                .flatMap(step -> make(step, found.base()).stream())
                .filter(base -> !base.equals(value) && factoryOf(base).isPresent())
                .flatMap(base ->
                        steps(base, words.qualifiers(), parts, value)
                                .map(steps -> new Qualified<>(base, steps))
                                .stream())
                .findFirst()
                .orElse(found);
    }

    private Optional<List<Match<T>>> steps(T from, List<WordForm<T>> qualifiers, List<Object> parts, T wanted) {
        if (from.equals(wanted)) {
            return Optional.of(List.of());
        }
        List<List<Match<T>>> ways = new ArrayList<>();
        for (int i = 0; i < qualifiers.size(); i++) {
            List<WordForm<T>> later = qualifiers.subList(i + 1, qualifiers.size());
            for (Match<T> match : tries(qualifiers.get(i), parts)) {
                make(match, from)
                        .flatMap(next -> steps(next, later, parts, wanted))
                        .ifPresent(rest -> ways.add(ImmutableList.<Match<T>>builder()
                                .add(match)
                                .addAll(rest)
                                .build()));
            }
        }
        return ways.stream().min(Comparator.comparingInt(List::size));
    }

    private Iterable<Match<T>> tries(WordForm<T> word, List<Object> parts) {
        List<Parameter> parameters = word.method().parameters();
        // The size of an area is not among its parts.
        List<?> offered = parameters.size() == 1
                        && parts.stream().noneMatch(Integer.class::isInstance)
                        && parameters.get(0).type() == Integer.class
                ? ContiguousSet.closed(1, MOST_CANDIDATES).asList()
                : parts;
        List<List<Optional<Object>>> candidates = new ArrayList<>();
        for (Parameter parameter : parameters) {
            Stream<Optional<Object>> leftOut = parameter.isRequired() ? Stream.empty() : Stream.of(Optional.empty());
            Stream<Optional<Object>> given =
                    offered.stream().filter(part -> suits(parameter, part)).map(Optional::<Object>of);
            candidates.add(Stream.concat(leftOut, given).limit(MOST_CANDIDATES).toList());
        }
        return Iterables.transform(Iterables.limit(Lists.cartesianProduct(candidates), MOST_TRIES), values -> {
            Map<String, Object> arguments = new HashMap<>();
            for (int i = 0; i < values.size(); i++) {
                String key = parameters.get(i).key();
                values.get(i).ifPresent(value -> arguments.put(key, value));
            }
            return new Match<>(word, arguments);
        });
    }

    private static boolean suits(Parameter parameter, Object part) {
        return parameter.count() == Parameter.Count.LIST
                ? part instanceof List<?> items
                        && !items.isEmpty()
                        && parameter.type().isInstance(items.get(0))
                : parameter.type().isInstance(part);
    }

    @SuppressWarnings("unchecked") // The method gives the vocabulary's type.
    private Optional<T> make(Match<T> match, @Nullable T qualified) {
        try {
            return Optional.of((T) match.word().method().buildOn(qualified, match.arguments(), words.shapes()::read));
        } catch (IllegalArgumentException | ArithmeticException notThisOne) {
            return Optional.empty();
        }
    }

    /** The nearest first. */
    private Stream<Object> parts(Object value, int depth) {
        List<Object> own = words.shapes().partsOf(value).toList();
        Stream<Object> deeper = own.stream()
                .flatMap(part -> part instanceof List<?> items
                        ? items.size() > MOST_CANDIDATES
                                ? Stream.empty()
                                : items.stream()
                                        .flatMap(item -> Stream.concat(
                                                Stream.of(item), depth > 1 ? parts(item, depth - 1) : Stream.empty()))
                        : depth > 1 ? parts(part, depth - 1) : Stream.empty());
        return Stream.concat(own.stream(), deeper);
    }
}
