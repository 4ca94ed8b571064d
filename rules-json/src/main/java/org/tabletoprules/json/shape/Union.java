package org.tabletoprules.json.shape;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.json.text.Node;

/** One of several forms, told apart by the key {@code kind}. Only the forms listed can ever be built. */
public final class Union<T> implements Shape<T> {
    private final String name;
    private final Supplier<Stream<Form<?, ?>>> search;
    private final Supplier<Catalogue<Form<?, ?>>> forms;
    private final @Nullable Function<T, String> kindOf;
    private final Map<String, Form<?, ?>> byKind = new ConcurrentHashMap<>();
    private final ClassValue<Optional<Form<?, ?>>> byClass = new ClassValue<>() {
        @Override
        protected Optional<Form<?, ?>> computeValue(Class<?> type) {
            return search.get()
                    .filter(form -> form.type().isAssignableFrom(type))
                    .findFirst();
        }
    };

    /** With no {@code kindOf}, a value has the first form of its class. The forms are listed only as far as needed. */
    public Union(String name, String what, Supplier<Stream<Form<?, ?>>> search, @Nullable Function<T, String> kindOf) {
        this.name = name;
        this.search = search;
        this.forms = Suppliers.memoize(
                () -> Catalogue.of("kind of " + what, search.get().toList(), Form::kind, Form::kind));
        this.kindOf = kindOf;
    }

    public static <T> Union<T> of(String name, String what, Form<?, ?>... forms) {
        return new Union<>(name, what, () -> Stream.of(forms), null);
    }

    @Override
    public Map<String, Object> write(T value, Writing writing) {
        return formFor(requireNonNull(value)).writeTagged(value, writing);
    }

    public boolean has(String kind) {
        return exactly(kind).or(() -> forms.get().find(kind)).isPresent();
    }

    private Form<?, ?> named(String kind) {
        return exactly(kind).orElseGet(() -> forms.get().get(kind));
    }

    private Optional<Form<?, ?>> exactly(String kind) {
        if (!byKind.containsKey(kind)) {
            search.get().filter(form -> form.kind().equals(kind)).findFirst().ifPresent(form -> byKind.put(kind, form));
        }
        return Optional.ofNullable(byKind.get(kind));
    }

    public boolean holds(Object value) {
        return byClass.get(value.getClass()).isPresent();
    }

    public Form<?, ?> formFor(T value) {
        if (kindOf != null) {
            return named(kindOf.apply(value));
        }
        return byClass.get(requireNonNull(value).getClass())
                .orElseThrow(() -> new RulesException("no kind of document holds a "
                        + requireNonNull(value).getClass().getSimpleName().replaceFirst("^Immutable", "") + ": "
                        + Wording.brief(value)));
    }

    Form<?, ?> formOf(Node node) {
        Node kind = node.get(Form.KIND);
        return kind.blamed(() -> named(Form.kindFor(kind.text())));
    }

    @Override
    @SuppressWarnings("unchecked") // Each form is of a subtype of T.
    public T read(Node node) {
        return (T) formOf(node).read(node);
    }

    /** With if and then, not oneOf, under which validators try every branch of every word and report on all. */
    @Override
    public Map<String, Object> schema(Definitions definitions) {
        return definitions.reference(name, () -> {
            List<Form<?, ?>> all = forms.get().toList();
            return ImmutableMap.<String, Object>builder()
                    .put("type", "object")
                    .putAll(Definitions.ofKind(Map.of("enum", Lists.transform(all, Form::kind))))
                    .put(
                            "allOf",
                            all.stream().map(form -> branch(form, definitions)).toList())
                    .buildOrThrow();
        });
    }

    private static Map<String, Object> branch(Form<?, ?> form, Definitions definitions) {
        return ImmutableMap.of(
                "if", Definitions.ofKind(Map.of("const", form.kind())), "then", form.schema(definitions));
    }
}
