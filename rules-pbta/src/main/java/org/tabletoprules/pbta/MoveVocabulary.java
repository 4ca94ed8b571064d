package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.words.Parameter;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.pbta.words.MoveWords;

/** Every kind of {@link MoveWord}, for tools that store content or edit it. */
public final class MoveVocabulary {
    private static final Catalogue<WordType> WORDS = Catalogue.of(
            "kind of word",
            Stream.of(MoveWords.EFFECTS, MoveWords.RULES, MoveWords.CONDITIONS, MoveWords.AMOUNTS, MoveWords.OPTIONS)
                    .flatMap(vocabulary -> vocabulary.words().stream())
                    .sorted(Comparator.comparing(WordType::id))
                    .toList(),
            WordType::id,
            WordType::id);

    /** The values that stand as text among the arguments, or whose default does. */
    private static final ImmutableMap<Class<?>, Function<String, Object>> FROM_TEXT = ImmutableMap.of(
            MoveRole.class,
            MoveRole::named,
            MoveMoment.class,
            MoveMoment::new,
            MoveTier.class,
            MoveTier::named,
            PbtaGear.class,
            PbtaGear::parse,
            Dice.class,
            Dice::parse,
            Integer.class,
            text -> requireNonNullElse(Ints.tryParse(text), text));

    private MoveVocabulary() {}

    /** The id of each, in alphabetical order. */
    public static ImmutableList<String> kinds() {
        return WORDS.stream().map(WordType::id).collect(toImmutableList());
    }

    /** A sentence on what words of this kind do. */
    public static String descriptionOf(String kind) {
        return WORDS.get(kind).doc();
    }

    /** The type of each argument, which for a list or an optional one is that of a single value. */
    public static ImmutableMap<String, Class<?>> parametersOf(String kind) {
        return WORDS.get(kind).parameters().stream().collect(toImmutableMap(Parameter::key, Parameter::type));
    }

    /**
     * Builds a word. A role, moment, tier, gear or dice may be given as text, and an amount as an Integer. Left out, a
     * list is empty, a number 0, a boolean false and a role {@link MoveRole#SELF}.
     */
    public static MoveWord word(String kind, Map<String, ?> arguments) {
        return (MoveWord) WORDS.get(kind).build(arguments, MoveVocabulary::read);
    }

    private static Object read(Class<?> type, Object given) {
        if (type == MoveAmount.class && given instanceof Integer number) {
            return MoveAmounts.number(number);
        }
        Function<String, Object> reader = FROM_TEXT.get(type);
        return reader != null && given instanceof String text ? reader.apply(text) : given;
    }
}
