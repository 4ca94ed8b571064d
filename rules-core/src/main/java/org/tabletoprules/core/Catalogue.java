package org.tabletoprules.core;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/**
 * Things with stable ids, in a fixed order, found by id or name as people type them: letter case, accents, spaces and
 * punctuation make no difference, and a miss suggests what was meant.
 */
public final class Catalogue<T> implements Iterable<T> {
    private static final int MOST_LISTED = 8;
    private static final int MOST_SUGGESTED = 3;

    private final String kind;
    private final ImmutableMap<String, T> byId;
    private final Function<? super T, String> id;
    private final Function<? super T, String> name;

    private Catalogue(
            String kind,
            Iterable<? extends T> items,
            Function<? super T, String> id,
            Function<? super T, String> name) {
        Map<String, T> found = new LinkedHashMap<>();
        for (T item : items) {
            if (found.put(id.apply(item), item) != null) {
                throw new RulesException("more than one " + kind + " has the id " + Wording.brief(id.apply(item)));
            }
        }
        this.kind = kind;
        this.byId = ImmutableMap.copyOf(found);
        this.id = id;
        this.name = name;
    }

    /** The {@code kind}, such as "move", names the items in messages. Ids must differ; names need not. */
    public static <T> Catalogue<T> of(
            String kind,
            Iterable<? extends T> items,
            Function<? super T, String> id,
            Function<? super T, String> name) {
        return new Catalogue<>(kind, items, id, name);
    }

    /** The usual id for a name: "Kick Some Ass!" gives {@code kick-some-ass}. */
    public static String idFor(String name) {
        return Names.id(name);
    }

    /** The items, in their order. */
    public ImmutableList<T> toList() {
        return byId.values().asList();
    }

    /** How many items it has. */
    public int size() {
        return byId.size();
    }

    /** The items, in their order. */
    public Stream<T> stream() {
        return toList().stream();
    }

    @Override
    public Iterator<T> iterator() {
        return toList().iterator();
    }

    /** Empty if nothing, or more than one thing, goes by that id or name. */
    public Optional<T> find(String idOrName) {
        List<T> matches = matches(idOrName);
        return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
    }

    /** Throws a {@link RulesException} that suggests near misses. */
    public T get(String idOrName) {
        List<T> matches = matches(idOrName);
        if (matches.size() == 1) {
            return matches.get(0);
        }
        String asked = Wording.quoted(idOrName);
        throw new RulesException(
                matches.isEmpty()
                        ? "there is no " + kind + " called " + asked + hint(idOrName)
                        : "more than one " + kind + " is called " + asked + "; use an id: " + listed(matches, id));
    }

    private List<T> matches(String asked) {
        T exact = byId.get(asked);
        if (exact != null) {
            return List.of(exact);
        }
        String key = Names.key(asked);
        return stream()
                .filter(item -> Names.key(id.apply(item)).equals(key)
                        || Names.key(name.apply(item)).equals(key))
                .toList();
    }

    private String hint(String asked) {
        List<T> near = Names.nearest(asked, toList(), name, MOST_SUGGESTED);
        if (!near.isEmpty()) {
            return "; did you mean "
                    + near.stream().map(name).map(Wording::brief).collect(joining(" or ")) + "?";
        }
        return byId.isEmpty() ? "" : "; try " + listed(toList(), name);
    }

    private String listed(List<T> items, Function<? super T, String> label) {
        return items.stream().limit(MOST_LISTED).map(label).map(Wording::brief).collect(joining(", "))
                + (items.size() > MOST_LISTED ? ", ..." : "");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Catalogue<?> that && toList().equals(that.toList());
    }

    @Override
    public int hashCode() {
        return toList().hashCode();
    }

    @Override
    public String toString() {
        return Wording.fitted(stream().map(name).collect(joining(", ", kind + " (" + size() + "): ", "")));
    }
}
