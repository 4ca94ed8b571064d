package org.tabletoprules.json.shape;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.json.text.Faults;
import org.tabletoprules.json.text.Node;

/** Finds what an id in a file stands for: content of the pack that is being read, of the library, or of other packs. */
public final class References {
    private static final int MOST_ROUNDS = 10;
    private static final int MOST_SUGGESTED = 3;

    /**
     * Something of a pack's that has a name.
     *
     * @param names its id, name and former ids
     * @param size in values, with all that it refers to
     * @param isItem false for a part of an item, such as a move of a game
     */
    public record Content(String pack, List<String> names, Object value, long size, boolean isItem) {
        public String id() {
            return Names.id(names.get(0));
        }

        boolean isCalled(String asked) {
            return keysFor(pack, names).anyMatch(keyOf(asked)::equals);
        }
    }

    /** An item of the pack that is being read. It is read when something first refers to it. */
    private record Item(Node node, Class<?> type, List<String> names) {}

    private final ListMultimap<String, Item> items = ArrayListMultimap.create();
    private final ListMultimap<String, Content> known = ArrayListMultimap.create();
    private final List<Content> found = new ArrayList<>();
    private final List<Node> beingRead = new ArrayList<>();
    private final IdentityHashMap<Node, Long> sizes = new IdentityHashMap<>();
    private String pack = "";
    private long size;

    /** Lets files refer to it. */
    public void index(Content content) {
        keysFor(content.pack(), content.names()).forEach(key -> known.put(key, content));
    }

    /** Each name, with the pack's id before it and without. */
    private static Stream<String> keysFor(String pack, List<String> names) {
        return names.stream()
                .flatMap(name -> Stream.of(keyOf(name), Names.key(pack) + "/" + Names.key(name)))
                .distinct();
    }

    private static String keyOf(String asked) {
        int slash = asked.indexOf('/');
        return slash < 0
                ? Names.key(asked)
                : Names.key(asked.substring(0, slash)) + "/" + Names.key(asked.substring(slash + 1));
    }

    /** Reads the items of a pack. One may refer to a part of a later one, so reading goes round while it finds more. */
    public List<Object> readPack(String id, List<Node> nodes, Faults faults, Loading loading) {
        pack = id;
        List<Item> all = nodes.stream()
                .flatMap(node -> faults.attempt(() -> add(node)).stream())
                .toList();
        for (int round = 1; ; round++) {
            int before = found.size();
            Faults latest = new Faults();
            List<Object> values = all.stream()
                    .flatMap(item -> latest.attempt(() -> valueOf(item)).stream())
                    .toList();
            if (latest.isEmpty() || found.size() == before || round == MOST_ROUNDS) {
                if (!latest.isEmpty()) {
                    faults.add(latest.all());
                }
                faults.throwAny();
                return values;
            }
            size = 0;
            loading.forgetOutcomes();
        }
    }

    private Item add(Node node) {
        List<String> names = Stream.of("id", "name", "formerIds")
                .flatMap(key -> node.find(key).stream())
                .flatMap(value -> value.isList() ? value.items().stream() : Stream.of(value))
                .filter(Node::isScalar)
                .map(Node::text)
                .toList();
        Item item = new Item(node, Family.ANY.formOf(node).type(), names);
        for (Item other : names.isEmpty() ? List.<Item>of() : items.get(keyOf(names.get(0)))) {
            if (other.type() == item.type() && Names.same(other.names().get(0), names.get(0))) {
                throw node.error(
                        "this pack already has such a thing with the id " + Node.quoted(Names.id(names.get(0))));
            }
        }
        keysFor(pack, names).forEach(key -> items.put(key, item));
        return item;
    }

    private Object valueOf(Item item) {
        beingRead.add(item.node());
        try {
            return Family.ANY.read(item.node());
        } finally {
            beingRead.remove(beingRead.size() - 1);
        }
    }

    /** What the pack that was read has by name. */
    public List<Content> found() {
        return found;
    }

    /** The values of all that has been referred to so far. */
    long size() {
        return size;
    }

    /** In a pack, what has a name is content. {@code before} is the {@link #size} when reading it began. */
    <T> void note(Form<T, ?> form, Node node, T value, long before) {
        List<String> names = pack.isEmpty() ? List.of() : form.namesOf(value);
        if (names.isEmpty() || !Family.ANY.holds(value)) {
            return;
        }
        Content content = new Content(pack, names, value, node.size() + size - before, beingRead.contains(node));
        sizes.put(node, content.size());
        if (known.get(keyOf(pack + "/" + names.get(0))).stream()
                .noneMatch(other ->
                        other.isItem() == content.isItem() && other.value().equals(value))) {
            found.add(content);
            index(content);
        }
    }

    /** Whether the pack that is being read has an item of this name. */
    public boolean has(Class<?> type, String asked) {
        return item(type, asked).isPresent();
    }

    private Optional<Item> item(Class<?> type, String asked) {
        return items.isEmpty()
                ? Optional.empty()
                : items.get(keyOf(asked)).stream()
                        .filter(item -> item.type() == type && !beingRead.contains(item.node()))
                        .min(Comparator.comparing(item ->
                                keysFor(pack, item.names().subList(0, 1)).noneMatch(keyOf(asked)::equals)));
    }

    @SuppressWarnings("unchecked") // The content is of that type.
    <T> T get(Class<?> type, Node id, BuiltIn<T> builtIn) {
        String asked = id.text();
        Optional<Item> own = item(type, asked);
        if (own.isPresent()) {
            Object value = valueOf(own.get());
            count(sizes.getOrDefault(own.get().node(), 0L), id);
            return (T) value;
        }
        List<Content> called = known.isEmpty() ? List.of() : ofType(type, known.get(keyOf(asked)));
        if (!called.isEmpty() && builtIn.find(asked).isEmpty()) {
            Content content = pick(called, asked).orElseThrow();
            count(content.size(), id);
            return (T) content.value();
        }
        try {
            return builtIn.get(asked);
        } catch (RulesException unknown) {
            throw id.error(hint(type, asked).orElse(String.valueOf(unknown.getMessage())));
        }
    }

    public static List<Content> ofType(Class<?> type, Collection<Content> content) {
        return content.stream().filter(each -> type.isInstance(each.value())).toList();
    }

    /** An item of a pack comes before a part of one. */
    public static Optional<Content> pick(List<Content> content, String asked) {
        List<Content> called =
                content.stream().filter(each -> each.isCalled(asked)).toList();
        List<Content> best = called.stream().anyMatch(Content::isItem)
                ? called.stream().filter(Content::isItem).toList()
                : called;
        if (best.stream().map(Content::value).distinct().count() > 1) {
            throw new RulesException("more than one thing is called " + Wording.quoted(asked)
                    + "; put its pack's id and a slash before it, or give it an id of its own");
        }
        return best.stream().findFirst();
    }

    private Optional<String> hint(Class<?> type, String asked) {
        if (items.get(keyOf(asked)).stream().anyMatch(item -> item.type() == type)) {
            return Optional.of(Wording.quoted(asked) + " would be a part of itself");
        }
        String name = asked.substring(asked.indexOf('/') + 1);
        String near = Names.nearest(name, ofType(type, known.values()), Content::id, Integer.MAX_VALUE).stream()
                .map(each -> Wording.brief(each.pack() + "/" + each.id()))
                .distinct()
                .limit(MOST_SUGGESTED)
                .collect(joining(" or "));
        return near.isEmpty()
                ? Optional.empty()
                : Optional.of("there is nothing called " + Wording.quoted(asked) + "; did you mean " + near + "?");
    }

    /** Or a few lines that each refer twice to the last would make a value too large to print. */
    private void count(long values, Node id) {
        size += values;
        id.checkCount(size);
    }
}
