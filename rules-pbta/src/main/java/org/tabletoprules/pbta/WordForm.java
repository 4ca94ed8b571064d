package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Primitives;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.RulesException;

/** Reads and rebuilds a word by its record components, so that a new word needs no code for either. */
final class WordForm {
    /** Values that stand as text among the arguments. */
    private static final ImmutableMap<Class<?>, Function<String, Object>> READERS = ImmutableMap.of(
            String.class, text -> text,
            MoveRole.class, MoveRole::named,
            MoveMoment.class, MoveMoment::new,
            MoveTier.class, MoveTier::named,
            PbtaGear.class, PbtaGear::parse,
            Dice.class, Dice::parse);

    private final Class<?> type;
    private final ImmutableList<RecordComponent> parts;

    WordForm(Class<?> type) {
        this.type = type;
        this.parts = ImmutableList.copyOf(type.getRecordComponents());
    }

    static WordForm of(MoveWord word) {
        return MoveVocabulary.form(word.kind());
    }

    static String kindOf(Class<?> type) {
        return CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName());
    }

    String kind() {
        return kindOf(type);
    }

    String sort() {
        return Stream.of(MoveEffect.class, MoveRule.class, MoveCondition.class, MoveAmount.class, MoveOption.class)
                .filter(sort -> sort.isAssignableFrom(type))
                .map(WordForm::typeName)
                .findFirst()
                .orElseThrow();
    }

    ImmutableMap<String, String> parameters() {
        return parts.stream()
                .collect(toImmutableMap(RecordComponent::getName, part -> typeName(part.getGenericType())));
    }

    ImmutableMap<String, Object> argumentsOf(MoveWord word) {
        ImmutableMap.Builder<String, Object> arguments = ImmutableMap.builder();
        for (RecordComponent part : parts) {
            try {
                Object value = part.getAccessor().invoke(word);
                Optional<?> present = value instanceof Optional<?> optional ? optional : Optional.of(value);
                present.ifPresent(found -> arguments.put(part.getName(), plain(found)));
            } catch (ReflectiveOperationException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        return arguments.buildOrThrow();
    }

    private static Object plain(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(WordForm::plain).collect(toImmutableList());
        }
        if (value instanceof MoveMoment moment) {
            return moment.id();
        }
        if (value instanceof FactAmounts.Constant constant) {
            return constant.number();
        }
        boolean isPlain = value instanceof MoveWord || value instanceof Integer || value instanceof Boolean;
        return isPlain ? value : value.toString();
    }

    MoveWord build(Map<String, ?> arguments) {
        Catalogue<RecordComponent> known =
                Catalogue.of("argument of " + kind(), parts, RecordComponent::getName, RecordComponent::getName);
        Map<String, Object> given = new HashMap<>();
        arguments.forEach((name, value) -> {
            if (given.put(known.get(name).getName(), value) != null) {
                throw new RulesException(kind() + " is given " + Phrases.quoted(name) + " twice");
            }
        });
        Object[] values = parts.stream()
                .map(part -> given.get(part.getName()) == null
                        ? absent(part)
                        : read(requireNonNull(given.get(part.getName())), part.getGenericType(), part.getName()))
                .toArray();
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(
                    parts.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
            return (MoveWord) constructor.newInstance(values);
        } catch (ReflectiveOperationException failed) {
            throw failed.getCause() instanceof RulesException refused ? refused : new IllegalStateException(failed);
        }
    }

    private Object absent(RecordComponent part) {
        Object fallback = ImmutableMap.<Class<?>, Object>of(
                        Optional.class,
                        Optional.empty(),
                        ImmutableList.class,
                        ImmutableList.of(),
                        boolean.class,
                        false,
                        int.class,
                        0,
                        MoveRole.class,
                        MoveRole.SELF)
                .get(part.getType());
        if (fallback == null) {
            throw new RulesException(kind() + " needs its " + part.getName());
        }
        return fallback;
    }

    private Object read(Object value, Type wanted, String name) {
        if (wanted instanceof ParameterizedType generic) {
            Type inner = generic.getActualTypeArguments()[0];
            if (generic.getRawType() == Optional.class) {
                return Optional.of(read(value, inner, name));
            }
            List<?> items = value instanceof List<?> list ? list : List.of(value);
            return items.stream().map(item -> read(item, inner, name)).collect(toImmutableList());
        }
        Function<String, Object> reader = READERS.get(wanted);
        if (reader != null && value instanceof String text) {
            return reader.apply(text);
        }
        if (wanted == MoveAmount.class && value instanceof Integer number) {
            return MoveAmounts.number(number);
        }
        if (Primitives.wrap((Class<?>) wanted).isInstance(value)) {
            return value;
        }
        throw new RulesException("the " + name + " of " + kind() + " must be of type " + typeName(wanted) + ", not "
                + Phrases.quoted(String.valueOf(value)));
    }

    private static String typeName(Type type) {
        if (type instanceof ParameterizedType generic) {
            return (generic.getRawType() == Optional.class ? "optional " : "list of ")
                    + typeName(generic.getActualTypeArguments()[0]);
        }
        return kindOf((Class<?>) type).replaceFirst("^(move|pbta)-", "");
    }
}
