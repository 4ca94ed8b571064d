package org.tabletoprules.json;

import static com.google.common.collect.ImmutableList.toImmutableList;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.CheckResult;
import org.tabletoprules.core.StoredRolls;

/**
 * What a roll gives. A whole number, a truth value or text stands as itself. A game's own result is an object with its
 * {@code kind}, its {@code value} and a {@code text} to show. Anything else stands as its text.
 */
final class Results {
    private static final Union<Object> OF_GAMES = new Union<>(
            "result",
            "result",
            () -> Stream.concat(
                            Family.present().stream().flatMap(family -> family.results().stream()),
                            Stream.of(anyCheck()))
                    .toList(),
            null);

    static final Shape<Object> SHAPE = OF_GAMES.orScalar(
            Scalars.RESULT, plain -> plain, result -> Optional.of(result).filter(own -> !OF_GAMES.holds(own)));

    private Results() {}

    static <E extends Enum<E>> Form<E, E> of(String kind, Class<E> type) {
        return of(kind, type, Scalars.ofEnum(kind, type));
    }

    static <T> Form<T, T> of(String kind, Class<? super T> type, Shape<T> shape) {
        return Forms.<T>generic(type, kind)
                .within("result")
                .from(Key.key("value", shape, result -> result), result -> result)
                .showing("text", Scalars.TEXT, Object::toString);
    }

    /** It comes last, since a game may have a form that keeps more of its own check's result. */
    private static Form<?, ?> anyCheck() {
        return Forms.<CheckResult<?>>generic(CheckResult.class, "check")
                .within("result")
                .from(
                        Key.number("total", CheckResult::total),
                        Key.key("outcome", SHAPE, CheckResult::outcome),
                        Key.flag("success", CheckResult::isSuccess),
                        StoredRolls::checkResult)
                .showing("text", Scalars.TEXT, Object::toString);
    }

    /** The result as it will be read back. */
    static Object stored(Object result) {
        if (result instanceof List<?> items) {
            return items.stream().map(Results::stored).collect(toImmutableList());
        }
        if (result instanceof CheckResult<?> check && OF_GAMES.formFor(check).type() == CheckResult.class) {
            return StoredRolls.checkResult(check.total(), stored(check.outcome()), check.isSuccess());
        }
        return OF_GAMES.holds(result) ? result : Scalars.plainResult(result);
    }
}
