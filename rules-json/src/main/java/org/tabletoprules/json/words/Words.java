package org.tabletoprules.json.words;

import static com.google.common.collect.ImmutableListMultimap.toImmutableListMultimap;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.words.Parameter;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Naming;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Writing;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Unreadable;

/**
 * A vocabulary in files, in both lengths. {@link WordShapes} makes one from declarations; {@link WordReader},
 * {@link WordWriter} and {@link WordSchema} do its three jobs.
 */
public final class Words<T> implements Shape<T> {
    /**
     * How a value is stored.
     *
     * @param shape the long form
     * @param form present if that is one form for all values, and not one for each word
     * @param word the record that a value holds, or else the value
     */
    public record Stored<T>(Shape<T> shape, Optional<Form<T, ?>> form, Function<T, Object> word) {}

    /** What may stand with no word before it, as the main argument of a word that is understood. */
    public enum Bare {
        LIST,
        TEXT,
        /** A word of another vocabulary. */
        WORD
    }

    private final WordShapes shapes;
    private final String id;
    private final Stored<T> stored;
    private final Supplier<List<WordForm<T>>> declared;
    private final Optional<BuiltIn<T>> constants;
    private final Map<Bare, String> understood;
    private final Supplier<ImmutableListMultimap<String, WordForm<T>>> byName = Suppliers.memoize(this::index);
    private final Supplier<ImmutableListMultimap<Boolean, WordForm<T>>> byRole =
            Suppliers.memoize(() -> Multimaps.index(byName.get().values(), WordForm::isQualifier));
    private final WordWriter<T> writer = new WordWriter<>(this);

    Words(
            WordShapes shapes,
            String id,
            Stored<T> stored,
            Supplier<List<WordForm<T>>> declared,
            Optional<BuiltIn<T>> constants,
            Map<Bare, String> understood) {
        this.shapes = shapes;
        this.id = id;
        this.stored = stored;
        this.declared = declared;
        this.constants = constants;
        this.understood = understood;
    }

    /** Each constant is a word with no arguments, and is stored as its id. */
    @Override
    public Words<T> orId(BuiltIn<T> builtIn) {
        return new Words<>(shapes, id, stored, declared, Optional.of(builtIn), understood);
    }

    public Words<T> taking(Bare bare, String word) {
        Map<Bare, String> more = new EnumMap<>(Map.of(bare, word));
        more.putAll(understood);
        return new Words<>(shapes, id, stored, declared, constants, more);
    }

    /** For a vocabulary of one word, whose main argument is a name. See {@link Naming#main}. */
    public Shape<T> named(String main) {
        return Shape.of(this::write, this::read, this::schema, Suppliers.memoize(() -> {
            WordForm<T> only = all().get(0);
            return Optional.of(new Naming(id + "." + only.id(), only.name(), Optional.of(main), only.keys()));
        }));
    }

    private ImmutableListMultimap<String, WordForm<T>> index() {
        List<WordForm<T>> all = new ArrayList<>();
        constants.ifPresent(builtIn -> builtIn.ids()
                .forEach(name -> all.add(new WordForm<>(
                        name,
                        "",
                        List.of(),
                        Optional.empty(),
                        (arguments, none) -> {
                            arguments.members().forEach((key, value) -> {
                                throw value.error(name + " takes no " + Node.quoted(key));
                            });
                            return builtIn.get(name);
                        },
                        Optional.empty()))));
        all.addAll(declared.get());
        return all.stream().collect(toImmutableListMultimap(word -> Names.key(word.id()), word -> word));
    }

    public WordShapes shapes() {
        return shapes;
    }

    /** Such as {@code pbta.effect}. */
    public String id() {
        return id;
    }

    /** Such as "effect". */
    public String what() {
        return id.substring(id.indexOf('.') + 1);
    }

    public Stored<T> stored() {
        return stored;
    }

    public Optional<BuiltIn<T>> constants() {
        return constants;
    }

    public List<WordForm<T>> all() {
        return byRole.get().get(false);
    }

    public List<WordForm<T>> qualifiers() {
        return byRole.get().get(true);
    }

    /** Constants first, then the stored word, then those of methods. */
    public List<WordForm<T>> called(String name) {
        return byName.get().get(Names.key(name).replace("armor", "armour")).stream()
                .filter(word -> !word.isQualifier())
                .toList();
    }

    public Optional<WordForm<T>> qualifier(String name) {
        return byName.get().get(Names.key(name)).stream()
                .filter(WordForm::isQualifier)
                .findFirst();
    }

    Optional<WordForm<T>> understood(Bare bare) {
        return Optional.ofNullable(understood.get(bare)).map(name -> Iterables.getLast(called(name)));
    }

    /** Whether a list may stand for its status, to say the word of each: <code>{give: [Dazed, Slowed]}</code>. */
    boolean repeats(WordForm<?> word) {
        return understood.containsKey(Bare.LIST)
                && word.factory()
                        .flatMap(method -> method.word().main())
                        .filter(main -> main.count() == Parameter.Count.ONE
                                && main.also().equals("status"))
                        .isPresent();
    }

    boolean isUnderstood(WordForm<T> word) {
        return understood.values().stream().anyMatch(word::isCalled);
    }

    /** The vocabulary whose words may stand for words of this one. */
    Optional<Words<?>> borrowed() {
        return understood(Bare.WORD).flatMap(WordForm::main).flatMap(main -> shapes.wordsOf(main.type()));
    }

    /** Whether this is one of its words, in any form. */
    public boolean isNamedIn(Node node) {
        if (!node.isObject()) {
            return node.isScalar() && !called(node.text()).isEmpty();
        }
        return node.find(Form.KIND)
                .map(this::isNamedIn)
                .orElseGet(() -> node.members().keySet().stream()
                        .anyMatch(key -> !called(key).isEmpty()));
    }

    /** The value of a word that stands alone, or a refusal. */
    public T bare(String name) {
        try {
            return read(Loading.nodeOf(name));
        } catch (Unreadable refused) {
            throw new RulesException(refused.reason());
        }
    }

    @Override
    public T read(Node node) {
        return Loading.of(node).once(node, this, () -> new WordReader<>(this).read(node));
    }

    @Override
    public Object write(T value, Writing writing) {
        return writing.within(inner -> writer.write(value, inner));
    }

    @Override
    public Map<String, Object> schema(Definitions definitions) {
        definitions.noteVocabulary(id, this);
        return new WordSchema(this, definitions).schema();
    }
}
