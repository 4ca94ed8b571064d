package org.tabletoprules.json.shape;

import static com.google.common.collect.Iterables.concat;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.json.text.Node;

/**
 * An object with fixed keys. Reading starts a draft from some of them, and each further key that is given changes it,
 * in the order declared here.
 *
 * @param <T> the value
 * @param <D> its draft: a builder, or the value itself
 */
public final class Form<T, D> implements Shape<T> {
    public static final String KIND = "kind";

    private static final ImmutableMap<String, String> GUESSED_KINDS = ImmutableMap.of(
            "combat-class",
            "combat.progression",
            "combat-role",
            "combat.progression",
            "combat-monster",
            "combat.combatant");

    /** What one key does to a draft: each of its parts is read, and then changes it. */
    record Step<D, V>(
            String key,
            Function<Node, List<Node>> parts,
            Shape<V> shape,
            Function<D, Optional<Loading.Assumption>> assumption,
            BiFunction<D, V, D> change) {
        Step(String key, Function<Node, List<Node>> parts, Shape<V> shape, BiFunction<D, V, D> change) {
            this(key, parts, shape, draft -> Optional.empty(), change);
        }

        Step<D, V> assuming(Function<D, Optional<Loading.Assumption>> other) {
            return new Step<>(key, parts, shape, other, change);
        }
    }

    private final Forms<T> head;
    private final ImmutableList<Key<T, ?>> keys;
    private final Function<Map<String, Node>, D> start;
    private final ImmutableList<Step<D, ?>> steps;
    private final Function<D, T> finish;
    private final UnaryOperator<Map<String, Node>> meant;
    private final Supplier<Map<String, String>> spellings = Suppliers.memoize(this::spellings);
    private final Supplier<Optional<Naming>> naming = Suppliers.memoize(this::findNaming);

    public Form(Forms<T> head, List<Key<T, ?>> keys, Function<Map<String, Node>, D> start, Function<D, T> finish) {
        this(head, keys, start, List.of(), finish, given -> Map.of());
    }

    private Form(
            Forms<T> head,
            Iterable<Key<T, ?>> keys,
            Function<Map<String, Node>, D> start,
            Iterable<Step<D, ?>> steps,
            Function<D, T> finish,
            UnaryOperator<Map<String, Node>> meant) {
        this.head = head;
        this.keys = ImmutableList.copyOf(keys);
        this.start = start;
        this.steps = ImmutableList.copyOf(steps);
        this.finish = finish;
        this.meant = meant;
    }

    /** The stored kind for one that people would guess. */
    static String kindFor(String typed) {
        return GUESSED_KINDS.getOrDefault(Names.id(typed), typed);
    }

    String definition() {
        return head.definition();
    }

    String description() {
        return head.description();
    }

    public String kind() {
        return head.kind();
    }

    public Class<?> type() {
        return head.type();
    }

    public ImmutableList<Key<T, ?>> keys() {
        return keys;
    }

    /** {@linkplain Attribute Attributes} that each have a method such as {@code withLevel}. Left out, one stays as it is. */
    public Form<T, D> with(String... attributes) {
        return plusEach(attributes, Attribute::addWithWither);
    }

    /** The same, for an attribute that has a default or a shape of its own. */
    public <V> Form<T, D> with(Key<T, V> key) {
        return with(key, head.attribute(key.name()).wither(type()));
    }

    /** Attributes that the draft, which is a builder, takes by their names. Left out, one has its default. */
    public Form<T, D> setting(String... attributes) {
        return plusEach(attributes, (attribute, form) -> attribute.addWithBuilder(form, false));
    }

    /** As {@link #setting}, for those that must be given. */
    public Form<T, D> needing(String... attributes) {
        return plusEach(attributes, (attribute, form) -> attribute.addWithBuilder(form, true));
    }

    /** Attributes that are only shown. See {@link Key.Use#SHOWN}. */
    public Form<T, D> showing(String... attributes) {
        return plusEach(attributes, (attribute, form) -> form.showing(attribute.key()));
    }

    private Form<T, D> plusEach(String[] attributes, BiFunction<Attribute, Form<T, D>, Form<T, D>> add) {
        Form<T, D> form = this;
        for (String attribute : attributes) {
            form = add.apply(head.attribute(attribute), form);
        }
        return form;
    }

    public <V> Form<T, D> with(Key<T, V> key, BiFunction<D, V, D> change) {
        return assuming(key, draft -> Optional.empty(), change);
    }

    /** A key whose words have another default, according to what has been read so far. */
    public <V> Form<T, D> assuming(
            Key<T, V> key, Function<D, Optional<Loading.Assumption>> assumption, BiFunction<D, V, D> change) {
        return plus(key, new Step<>(key.name(), List::of, key.shape(), assumption, change));
    }

    /** Always written. Left out, the draft keeps what it has. */
    public <V> Form<T, D> with(String name, Shape<V> shape, Function<T, V> getter, BiFunction<D, V, D> change) {
        return maybe(name, shape, getter.andThen(Optional::of), change);
    }

    public <V> Form<T, D> maybe(
            String name, Shape<V> shape, Function<T, Optional<V>> getter, BiFunction<D, V, D> change) {
        return with(new Key<>(name, shape, getter, Key.Use.OPTIONAL, Optional.empty()), change);
    }

    public Form<T, D> maybeInt(String name, Function<T, OptionalInt> getter, BiFunction<D, Integer, D> change) {
        return maybe(
                name, Scalars.INT, value -> getter.apply(value).stream().boxed().findFirst(), change);
    }

    /** Left out when empty. */
    public Form<T, D> text(String name, Function<T, String> getter, BiFunction<D, String, D> change) {
        return with(Key.key(name, Scalars.TEXT, getter, ""), change);
    }

    /** Left out when false. */
    public Form<T, D> flag(String name, Function<T, Boolean> getter, UnaryOperator<D> set) {
        return with(Key.flag(name, getter), (draft, isSet) -> isSet ? set.apply(draft) : draft);
    }

    /** True unless it is said to be false. Always written. */
    public Form<T, D> unless(String name, Function<T, Boolean> getter, UnaryOperator<D> clear) {
        return with(name, Scalars.BOOLEAN, getter, (draft, isSet) -> isSet ? draft : clear.apply(draft));
    }

    /** A list whose items are added one by one. Left out when empty. */
    public <V> Form<T, D> each(String name, Shape<V> item, Function<T, Collection<V>> getter, BiFunction<D, V, D> add) {
        return plus(
                Key.list(name, item, getter.andThen(ImmutableList::copyOf)),
                new Step<>(name, new ListShape<>(item, true)::items, item, add));
    }

    /** A list that is given whole, to a method that takes any number. Left out when empty. */
    public <V> Form<T, D> all(
            String name,
            Shape<V> item,
            Function<T, ImmutableList<V>> getter,
            IntFunction<V[]> array,
            BiFunction<D, V[], D> change) {
        return with(Key.list(name, item, getter), (draft, items) -> change.apply(draft, items.toArray(array)));
    }

    /** An object whose entries are added one by one. Left out when empty. */
    public <V> Form<T, D> entries(
            String name, Shape<V> shape, Function<T, ImmutableMap<String, V>> getter, Forms.Of3<D, String, V, D> put) {
        Function<Node, List<Node>> parts = object -> {
            shape.byName().read(object.withFewParts());
            return object.members().entrySet().stream()
                    .map(entry -> entry.getValue().under(entry.getKey()))
                    .toList();
        };
        return plus(
                Key.key(name, shape.byName(), getter, ImmutableMap.of()),
                new Step<>(name, parts, shape.byName(), (draft, one) -> {
                    Map.Entry<String, V> entry = one.entrySet().asList().get(0);
                    return put.apply(draft, entry.getKey(), entry.getValue());
                }));
    }

    /** A short way for people to say something. It is never written. */
    public <V> Form<T, D> accepting(String name, Shape<V> shape, BiFunction<D, V, D> change) {
        return maybe(name, shape, value -> Optional.empty(), change);
    }

    /** See {@link Key.Use#SHOWN}. */
    public <V> Form<T, D> showing(String name, Shape<V> shape, Function<T, V> getter) {
        return showingAny(name, shape, getter.andThen(Optional::of));
    }

    public <V> Form<T, D> showingAny(String name, Shape<V> shape, Function<T, Optional<V>> getter) {
        return plus(
                new Key<>(name, shape, getter, Key.Use.SHOWN, Optional.empty()),
                new Step<>(name, node -> List.of(), shape, (draft, value) -> draft));
    }

    public <V> Form<T, D> showing(Key<T, V> key) {
        return showingAny(key.name(), key.shape(), key.written());
    }

    /** The same form for use within other content: it writes none of the keys that are only shown. */
    public Form<T, D> showingNothing() {
        List<Key<T, ?>> fewer = Lists.transform(keys, key -> key.isShown() ? key.neverWritten() : key);
        return new Form<>(head, fewer, start, steps, finish, meant);
    }

    /** With a last change to the value that is read. */
    public Form<T, D> finishing(UnaryOperator<T> change) {
        return new Form<>(head, keys, start, steps, finish.andThen(change), meant);
    }

    /** For keys whose meaning depends on the others. The function gives what to read in their place. */
    public Form<T, D> meaning(UnaryOperator<Map<String, Node>> replacements) {
        return new Form<>(head, keys, start, steps, finish, replacements);
    }

    Map<String, Node> meantBy(Map<String, Node> given) {
        return meant.apply(given);
    }

    /** As {@link #assuming}, for every key so far. */
    public Form<T, D> assumingThroughout(Function<D, Optional<Loading.Assumption>> assumption) {
        List<Step<D, ?>> assuming = Lists.transform(steps, step -> step.assuming(assumption));
        return new Form<>(head, keys, start, assuming, finish, meant);
    }

    private Form<T, D> plus(Key<T, ?> key, Step<D, ?> step) {
        return new Form<>(head, concat(keys, List.of(key)), start, concat(steps, List.of(step)), finish, meant);
    }

    /** The content of a pack goes by id too, but is written in full. */
    @Override
    public Shape<T> orId(BuiltIn<T> builtIn) {
        Shape<T> written = Shape.super.orId(builtIn);
        return Shape.of(
                written::write,
                node -> node.isScalar() ? Loading.of(node).references().get(type(), node, builtIn) : read(node),
                written::schema,
                this::naming);
    }

    @Override
    public Map<String, Object> write(T value, Writing writing) {
        if (value instanceof Game<?> game && !game.isCheckpoint()) {
            throw new RulesException("something in this game is half resolved; write its Playthrough instead");
        }
        Map<String, Object> object = writing.within(
                inner -> inner.isShort() ? new ShortWriter<>(this, value, inner).write() : stored(value, inner));
        object.putAll(writing.extras().of(value));
        return object;
    }

    private Map<String, Object> stored(T value, Writing writing) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (Key<T, ?> key : keys) {
            if (key.use() != Key.Use.SHORT) {
                key.writeTo(object, value, writing);
            }
        }
        return object;
    }

    /** As {@link #write}, with the kind first. */
    public Map<String, Object> writeTagged(Object value, Writing writing) {
        Map<String, Object> object = new LinkedHashMap<>(Map.of(KIND, kind()));
        object.putAll(write(head.cast(value), writing));
        return object;
    }

    @Override
    public T read(Node node) {
        return Loading.of(node).once(node, this, new FormReader<>(this, node)::read);
    }

    D start(Map<String, Node> given) {
        return start.apply(given);
    }

    ImmutableList<Step<D, ?>> steps() {
        return steps;
    }

    T finish(D draft) {
        return finish.apply(draft);
    }

    /** The exact name of a key, from any spelling of it. */
    public Optional<String> keyFor(String typed) {
        Map<String, String> known = spellings.get();
        return Optional.ofNullable(known.get(typed)).or(() -> Optional.ofNullable(known.get(Names.key(typed))));
    }

    private Map<String, String> spellings() {
        Map<String, String> known = new HashMap<>(Map.of(KIND, KIND));
        for (Key<T, ?> key : keys) {
            known.put(key.name(), key.name());
            known.put(Names.key(key.name()), key.name());
            known.put(Names.key(key.also().isEmpty() ? key.name() : key.also()), key.name());
        }
        return known;
    }

    /** The keys that a schema can insist on. */
    public List<String> required() {
        return keys.stream()
                .filter(key -> key.isRequired() && key.also().isEmpty())
                .map(Key::name)
                .toList();
    }

    /** For suggestions. */
    List<String> names() {
        return keys.stream().filter(key -> !key.isShown()).map(Key::name).toList();
    }

    /** Whether an object has the keys that this needs, and no others. */
    public boolean fits(Node object) {
        return object.members().keySet().stream()
                        .allMatch(name -> Extras.isExtra(name) || keyFor(name).isPresent())
                && keys.stream().noneMatch(key -> key.isMissingFrom(object));
    }

    /** What files may call a value: its id, its name and any former ids. */
    List<String> namesOf(T value) {
        return Stream.of("id", "name", "formerIds")
                .flatMap(name ->
                        keys.stream().filter(key -> key.name().equals(name)).limit(1))
                .flatMap(key -> key.written().apply(value).stream())
                .<Object>flatMap(own -> own instanceof Collection<?> several
                        ? several.stream()
                        : own instanceof Optional<?> one ? one.stream() : Stream.of(own))
                .map(Object::toString)
                .toList();
    }

    @Override
    public Optional<Naming> naming() {
        return naming.get();
    }

    private Optional<Naming> findNaming() {
        return keys.stream()
                .filter(key -> key.isRequired() && key.name().matches(Naming.KEYS))
                .findFirst()
                .map(key -> new Naming(definition(), key.name(), head.main(), keys));
    }

    @Override
    public Map<String, Object> schema(Definitions definitions) {
        return definitions.reference(this);
    }
}
