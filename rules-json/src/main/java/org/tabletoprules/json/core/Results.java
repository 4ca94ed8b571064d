package org.tabletoprules.json.core;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.CheckResult;
import org.tabletoprules.core.Deck;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.Score;
import org.tabletoprules.core.StoredRolls;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Scalars;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.shape.Union;
import org.tabletoprules.json.text.Node;

/**
 * What a roll gives. A whole number, a truth value or text stands as itself. A game's own result is an object with its
 * {@code kind}, its {@code value} and a {@code text} to show, and so is any value that a document can
 * hold. Anything else stands as its text.
 */
public final class Results {
    private static final Union<Object> OF_GAMES = new Union<>(
            "result",
            "result",
            () -> Stream.concat(
                    Family.present().flatMap(family -> family.results().stream()),
                    Stream.of(anyCheck(), anyDocument())),
            null);

    static final Shape<Object> SHAPE = OF_GAMES.orScalar(
            Scalars.RESULT, plain -> plain, result -> Optional.of(result).filter(own -> !standsAsAnObject(own)));

    /** Any object is a result. */
    static final Shapes PARTS = Shapes.of().and(Object.class, SHAPE);

    private Results() {}

    public static <E extends Enum<E>> Form<E, E> of(String kind, Class<E> type) {
        return of(kind, type, Scalars.ofEnum(type));
    }

    public static <T> Form<T, T> of(String kind, Class<? super T> type, Shape<T> shape) {
        return Shapes.of()
                .<T>generic(type, kind)
                .within("result")
                .from(Key.key("value", shape, result -> result), result -> result)
                .showing("text", Scalars.TEXT, Object::toString);
    }

    /** A result that must be of this type. */
    public static <T> Shape<T> only(Class<T> type) {
        return SHAPE.as(
                result -> {
                    if (!type.isInstance(result)) {
                        throw new RulesException(
                                "expected a " + type.getSimpleName() + ", found " + Node.quoted(result.toString()));
                    }
                    return type.cast(result);
                },
                result -> result);
    }

    /** It comes after the games' forms, since a game may have a form that keeps more of its own check's result. */
    private static Form<?, ?> anyCheck() {
        return PARTS.<CheckResult<?>>generic(CheckResult.class, "check")
                .within("result")
                .<Integer, Object, Boolean>from("total", "outcome", "success?", StoredRolls::checkResult)
                .showing("text", Scalars.TEXT, Object::toString);
    }

    /** It takes whatever the other forms leave. */
    private static Form<?, ?> anyDocument() {
        return of("document", Object.class, Family.ANY);
    }

    private static boolean standsAsAnObject(Object result) {
        if (result instanceof Integer || result instanceof Boolean || result instanceof String) {
            return false;
        }
        if (OF_GAMES.formFor(result).type() != Object.class) {
            return true;
        }
        return Family.ANY.holds(result)
                && !Family.ANY.formFor(result).keys().stream().allMatch(Key::isShown)
                && !(result instanceof Game<?> game && !game.isCheckpoint());
    }

    /** The result as it will be read back. */
    static Object stored(Object result) {
        if (result instanceof List<?> items) {
            return items.stream().map(Results::stored).collect(toImmutableList());
        }
        if (result instanceof Set<?> items) {
            return items.stream().map(Results::stored).collect(toImmutableSet());
        }
        if (result instanceof Deck<?> hand) {
            return Deck.of(Lists.transform(hand.cards(), Results::stored));
        }
        if (result instanceof Score<?> score) {
            return new Score<>(score.total(), stored(score.detail()));
        }
        if (result instanceof CheckResult<?> check && OF_GAMES.formFor(check).type() == CheckResult.class) {
            return StoredRolls.checkResult(check.total(), stored(check.outcome()), check.isSuccess());
        }
        return standsAsAnObject(result) ? result : Scalars.plainResult(result);
    }
}
