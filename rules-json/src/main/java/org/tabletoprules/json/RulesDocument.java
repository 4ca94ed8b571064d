package org.tabletoprules.json;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.ResumedGame;
import org.tabletoprules.core.game.SavedGame;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.json.shape.Extras;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Writing;
import org.tabletoprules.json.text.DocumentFiles;
import org.tabletoprules.json.text.JsonText;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Unreadable;
import org.tabletoprules.json.text.YamlWriter;

/**
 * A value of the library as a JSON or YAML document: a saved game, a character, content, a roll, odds, or a list of any
 * of those. It is immutable.
 *
 * <pre>
 * RulesDocument.of(playthrough).save(Path.of("table.json"));
 * Playthrough&lt;PbtaTable&gt; again = RulesDocument.load(Path.of("table.json")).resume(PbtaTable.class).playthrough();
 * </pre>
 */
public final class RulesDocument {
    private final Object value;
    private final Extras extras;

    private RulesDocument(Object value) {
        this(value, value instanceof RulesPack pack ? pack.extras() : new Extras());
    }

    private RulesDocument(Object value, Extras extras) {
        this.value = value;
        this.extras = extras;
    }

    /**
     * A {@link Playthrough} gives a saved game, and a collection or {@link Catalogue} a list.
     *
     * @throws RulesException if no kind of document holds such a value
     */
    public static RulesDocument of(Object value) {
        Object stored = stored(value);
        Family.ANY.formFor(stored);
        return new RulesDocument(stored);
    }

    private static Object stored(Object value) {
        if (value instanceof Iterable<?> items && !(value instanceof Path)) {
            return Streams.stream(items).map(item -> of(item).value).collect(toImmutableList());
        }
        return value instanceof Playthrough<?> play ? play.save() : value;
    }

    /**
     * Text that starts with a brace is read as JSON, and any other as YAML.
     *
     * @throws DocumentException with the place and cause of each fault
     */
    public static RulesDocument parse(String text) {
        return parse(text, List.of());
    }

    /** The text may refer to the content of these packs. */
    public static RulesDocument parse(String text, List<RulesPack> packs) {
        try {
            return read(DocumentFiles.parse(text, RulesPack.loadingWith(packs).startOf(""), false));
        } catch (Unreadable unreadable) {
            throw new DocumentException(unreadable);
        }
    }

    /**
     * As {@link #parse}, except that a file named {@code .yaml} or {@code .yml} is always YAML.
     *
     * @throws DocumentException with the place and cause of each fault
     */
    public static RulesDocument load(Path file) throws IOException {
        return load(file, List.of());
    }

    /** The file may refer to the content of these packs. */
    public static RulesDocument load(Path file, List<RulesPack> packs) throws IOException {
        try {
            return read(DocumentFiles.parse(file, RulesPack.loadingWith(packs)));
        } catch (Unreadable unreadable) {
            throw new DocumentException(unreadable);
        }
    }

    private static RulesDocument read(Node root) {
        return new RulesDocument(Envelope.read(root), Loading.of(root).extras());
    }

    /** Such as {@code saved-game} or {@code pbta.move}. */
    public String kind() {
        return Family.ANY.formFor(value).kind();
    }

    /** A saved game is a {@link SavedGame}, and a list an {@link ImmutableList}. */
    public Object value() {
        return value;
    }

    /** The value, or a {@link RulesException} if it is of another type. */
    public <T> T as(Class<T> type) {
        if (!type.isInstance(value)) {
            throw new RulesException("this is a " + kind() + ", not a " + type.getSimpleName()
                    + (value instanceof SavedGame ? "; open it with resume" : ""));
        }
        return type.cast(value);
    }

    /** The items of a list, which must all be of this type. Any other document is a list of one. */
    public <T> ImmutableList<T> asListOf(Class<T> type) {
        List<?> items = value instanceof List<?> list ? list : List.of(value);
        return items.stream().map(item -> new RulesDocument(item).as(type)).collect(toImmutableList());
    }

    /** Opens a saved game, or a bare position. The result lists any inputs that today's rules refuse. */
    @SuppressWarnings("unchecked") // The save is of the type of its checkpoint.
    public <G extends Game<G>> ResumedGame<G> resume(Class<G> game) {
        if (value instanceof SavedGame<?> save) {
            new RulesDocument(save.checkpoint()).as(game);
            return ((SavedGame<G>) save).resume();
        }
        return Playthrough.of(as(game)).save().resume();
    }

    /** In the long form, which has one shape for each thing. It is indented, with line feeds on every system. */
    public String toJson() {
        return JsonText.write(Envelope.write(value, new Writing(false, extras)));
    }

    /** On one line, with no spaces between values. */
    public String toCompactJson() {
        return JsonText.writeLine(Envelope.write(value, new Writing(false, extras)));
    }

    /** For people: in the shortest form that reads back equal. */
    public String toYaml() {
        return YamlWriter.write(Envelope.write(value, new Writing(true, extras)));
    }

    /**
     * Writes UTF-8: YAML if the name ends in {@code .yaml} or {@code .yml}, and otherwise JSON. A file that is there is
     * replaced whole or not at all, and never by a document that would not load again. A new file is readable
     * by its owner only.
     */
    public void save(Path file) throws IOException {
        boolean isYaml = DocumentFiles.isYaml(file);
        String text = isYaml ? toYaml() : toJson();
        try {
            read(DocumentFiles.parse(text, new Loading().startOf("what was to be saved"), isYaml));
            DocumentFiles.save(file, text);
        } catch (Unreadable unreadable) {
            throw new DocumentException(unreadable);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RulesDocument that && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    @Override
    public String toString() {
        return Wording.fitted(kind() + ": " + value);
    }
}
