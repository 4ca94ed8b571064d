package org.tabletoprules.json.shape;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Reflective;

/**
 * What one module adds to the format.
 *
 * @param forms its kinds of document
 * @param catalogues its built-in content, by the name of each list
 * @param results what its rolls give, besides numbers and text
 */
public record Family(List<Form<?, ?>> forms, Map<String, BuiltIn<?>> catalogues, List<Form<?, ?>> results) {
    /** Any kind of document. */
    public static final Union<Object> ANY = union("document", Object.class);

    private static final Supplier<Supplier<Stream<Family>>> GAMES = Suppliers.memoize(Family::games);

    public static Family of(Form<?, ?>... forms) {
        return new Family(List.of(forms), Map.of(), List.of());
    }

    public Family and(Form<?, ?>... more) {
        return and(List.of(more));
    }

    public Family and(List<Form<?, ?>> more) {
        return new Family(ImmutableList.copyOf(Iterables.concat(forms, more)), catalogues, results);
    }

    public Family withCatalogue(String name, BuiltIn<?> content) {
        Map<String, BuiltIn<?>> more = new HashMap<>(catalogues);
        more.put(name, content);
        return new Family(forms, more, results);
    }

    public Family withResults(Form<?, ?>... given) {
        return new Family(forms, catalogues, List.of(given));
    }

    public static Stream<Family> present() {
        return GAMES.get().get();
    }

    /** A list or a save holds documents of any game. Their list stands on this package, so it is found by name. */
    @SuppressWarnings("unchecked") // That class supplies the families.
    private static Supplier<Stream<Family>> games() {
        return Reflective.call(() -> {
            Constructor<?> games = Class.forName("org.tabletoprules.json.Games").getDeclaredConstructor();
            games.setAccessible(true);
            return (Supplier<Stream<Family>>) games.newInstance();
        });
    }

    /** The kinds of document whose values are of this type. */
    public static <T> Union<T> union(String name, Class<?> type) {
        return new Union<>(name, name, () -> formsOf(type), null);
    }

    public static Stream<Form<?, ?>> formsOf(Class<?> type) {
        return present().flatMap(family -> family.forms().stream()).filter(form -> type.isAssignableFrom(form.type()));
    }
}
