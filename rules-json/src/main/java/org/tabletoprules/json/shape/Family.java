package org.tabletoprules.json.shape;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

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

    public static Family of(Map<String, BuiltIn<?>> catalogues, List<Form<?, ?>> events, Form<?, ?>... forms) {
        return new Family(
                ImmutableList.<Form<?, ?>>builder().add(forms).addAll(events).build(), catalogues, List.of());
    }

    public static Family of(Form<?, ?>... forms) {
        return of(Map.of(), List.of(), forms);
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
        try {
            Constructor<?> games = Class.forName("org.tabletoprules.json.Games").getDeclaredConstructor();
            games.setAccessible(true);
            return (Supplier<Stream<Family>>) games.newInstance();
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The kinds of document whose values are of this type. */
    public static <T> Union<T> union(String name, Class<?> type) {
        return new Union<>(name, name, () -> formsOf(type), null);
    }

    public static Stream<Form<?, ?>> formsOf(Class<?> type) {
        return present().flatMap(family -> family.forms().stream()).filter(form -> type.isAssignableFrom(form.type()));
    }
}
