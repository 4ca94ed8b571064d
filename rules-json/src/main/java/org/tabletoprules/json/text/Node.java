package org.tabletoprules.json.text;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;

/** A value of a JSON or YAML document, with its place. Scalars stay text until a shape says what they are. */
public final class Node {
    static final int DEEPEST = 200;
    public static final int MOST_VALUES = 500_000;

    /** For what a game adds one at a time, checking all the others at each. */
    static final int MOST_PARTS = 1_000;

    private final Place place;
    private final @Nullable String text;
    private final boolean isQuoted;
    private final @Nullable ImmutableList<Node> items;
    private final @Nullable ImmutableMap<String, Node> members;

    /** With each use of a YAML anchor counted in full. */
    private final int size;

    private final int height;

    private Node(
            Place place,
            @Nullable String text,
            boolean isQuoted,
            @Nullable ImmutableList<Node> items,
            @Nullable ImmutableMap<String, Node> members) {
        this.place = place;
        this.text = text;
        this.isQuoted = isQuoted;
        this.items = items;
        this.members = members;
        Collection<Node> children = items != null ? items : members != null ? members.values() : List.of();
        this.size =
                checkCount(1 + children.stream().mapToLong(child -> child.size).sum(), place);
        this.height = checkDepth(
                children.stream().mapToInt(child -> child.height + 1).max().orElse(0), place);
    }

    static Node ofNull(Place place) {
        return new Node(place, null, false, null, null);
    }

    public static Node ofScalar(Place place, String text, boolean isQuoted) {
        return new Node(place, text, isQuoted, null, null);
    }

    static Node ofList(Place place, List<Node> items) {
        return new Node(place, null, false, ImmutableList.copyOf(items), null);
    }

    static Node ofObject(Place place, Map<String, Node> members) {
        return new Node(place, null, false, null, ImmutableMap.copyOf(members));
    }

    /**
     * Plain maps, lists and scalars, to read again.
     *
     * @param known the nodes of the maps that have been met before
     */
    public static Node of(Object plain, Place place, IdentityHashMap<Object, Node> known) {
        if (plain instanceof Map<?, ?> object) {
            Node node = known.get(object);
            if (node == null) {
                Map<String, Node> members = new LinkedHashMap<>();
                for (Map.Entry<?, ?> member : object.entrySet()) {
                    members.put(member.getKey().toString(), of(member.getValue(), place, known));
                }
                node = ofObject(place, members);
                known.put(object, node);
            }
            return node;
        }
        if (plain instanceof List<?> list) {
            return ofList(place, Lists.transform(list, item -> of(item, place, known)));
        }
        return plain instanceof Optional ? ofNull(place) : ofScalar(place, plain.toString(), plain instanceof String);
    }

    /** An object at this value's place. Short forms are read as the long ones that they stand for. */
    public Node holding(Map<String, Node> others) {
        return ofObject(place, others);
    }

    public Node listing(List<Node> others) {
        return ofList(place, others);
    }

    public Node nothing() {
        return ofNull(place);
    }

    public Node saying(String other) {
        return ofScalar(place, other, true);
    }

    /** An object with this value under one key. */
    public Node under(String key) {
        return holding(Map.of(key, this));
    }

    /** This object with one more member. */
    public Node with(String key, Node value) {
        Map<String, Node> more = new LinkedHashMap<>(members());
        put(more, key, value);
        return holding(more);
    }

    public Object load() {
        return place.load();
    }

    public int size() {
        return size;
    }

    public void checkCount(long values) {
        checkCount(values, place);
    }

    public int checkDepth(int depth) {
        return checkDepth(depth, place);
    }

    static int checkCount(long values, Place place) {
        if (values > MOST_VALUES) {
            throw place.error("a document holds at most " + Wording.number(MOST_VALUES) + " values");
        }
        return (int) values;
    }

    static int checkDepth(int depth, Place place) {
        if (depth > DEEPEST) {
            throw place.error("a document nests at most " + DEEPEST + " deep");
        }
        return depth;
    }

    /** Adds a member to an object that is being read. */
    public static void put(Map<String, Node> members, String key, Node value) {
        Node earlier = members.putIfAbsent(key, value);
        if (earlier != null) {
            throw value.error("the key " + quoted(key) + " is already given on line " + earlier.place.line());
        }
    }

    public static String quoted(String text) {
        return "\"" + Wording.brief(text) + "\"";
    }

    /** The same value at another place, as an alias gives it. */
    Node at(Place other) {
        return new Node(other, text, isQuoted, items, members);
    }

    public boolean isNull() {
        return text == null && items == null && members == null;
    }

    public boolean isScalar() {
        return text != null;
    }

    public boolean isQuoted() {
        return isQuoted;
    }

    public boolean isList() {
        return items != null;
    }

    public boolean isObject() {
        return members != null;
    }

    /** By a key that it has, exactly. */
    public Node member(String key) {
        return requireNonNull(members().get(key));
    }

    public String text() {
        if (text == null) {
            throw expected("text");
        }
        return text;
    }

    public ImmutableList<Node> items() {
        if (items == null) {
            throw expected("a list");
        }
        return items;
    }

    public ImmutableMap<String, Node> members() {
        if (members == null) {
            throw expected("an object");
        }
        return members;
    }

    /** This list or object, if it is short enough to be the parts of one thing. */
    public Node withFewParts() {
        if ((items != null ? items.size() : members != null ? members.size() : 0) > MOST_PARTS) {
            throw error("one thing has at most " + Wording.number(MOST_PARTS) + " of these");
        }
        return this;
    }

    /** Whatever the letter case of the key. */
    public Optional<Node> find(String key) {
        Map<String, Node> found = new HashMap<>();
        members().forEach((name, value) -> {
            if (Ascii.equalsIgnoreCase(name.strip(), key) && !value.isNull()) {
                put(found, key, value);
            }
        });
        return Optional.ofNullable(found.get(key));
    }

    public Node get(String key) {
        return find(key).orElseThrow(() -> error("the key " + quoted(key) + " is missing"));
    }

    public Node without(String... keys) {
        return keeping(name -> Stream.of(keys).noneMatch(key -> Ascii.equalsIgnoreCase(name.strip(), key)));
    }

    /** This object with only the members whose keys pass. */
    public Node keeping(Predicate<String> key) {
        return holding(Maps.filterKeys(members(), key::test));
    }

    /** Runs library code, and blames this value for what it refuses. */
    public <T> T blamed(Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException | ArithmeticException refused) {
            throw blame(refused);
        }
    }

    public Unreadable blame(RuntimeException refused) {
        return refused instanceof Unreadable placed ? placed : error(String.valueOf(refused.getMessage()));
    }

    public Unreadable error(String reason) {
        return place.error(reason);
    }

    public Unreadable expected(String what) {
        String found =
                text != null ? quoted(text) : items != null ? "a list" : members != null ? "an object" : "nothing";
        return error("expected " + what + ", found " + found);
    }
}
