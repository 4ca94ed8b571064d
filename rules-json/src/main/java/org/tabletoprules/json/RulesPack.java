package org.tabletoprules.json;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.json.shape.Extras;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.References;
import org.tabletoprules.json.shape.References.Content;
import org.tabletoprules.json.text.Unreadable;

/**
 * A file or a folder of content, with an id. Files refer to what it holds as {@code pack-id/content-id}, or by name. A
 * save holds such content in full, so it opens without the pack. It is immutable.
 *
 * <pre>
 * RulesPack salt = RulesPack.load(Path.of("packs/salt"));
 * PbtaGame game = salt.get("Salt", PbtaGame.class);
 * </pre>
 */
public final class RulesPack {
    private final String id;
    private final ImmutableList<Object> items;
    private final ImmutableList<Content> content;
    private final Extras extras;

    RulesPack(String id, List<Object> items, List<Content> content, Extras extras) {
        this.id = id;
        this.items = ImmutableList.copyOf(items);
        this.content = ImmutableList.copyOf(content);
        this.extras = extras;
    }

    /**
     * Reads one file, or every JSON and YAML file within a folder. The id is the one that a document of the kind
     * {@code pack} gives, or else the name of the file or folder. A link that leads out of the folder is refused.
     *
     * @throws DocumentException with every fault of every file
     */
    public static RulesPack load(Path fileOrFolder) throws IOException {
        return load(fileOrFolder, List.of());
    }

    /** Its files may refer to the content of these packs too. */
    public static RulesPack load(Path fileOrFolder, List<RulesPack> others) throws IOException {
        try {
            return PackFiles.load(fileOrFolder, loadingWith(others));
        } catch (Unreadable unreadable) {
            throw new DocumentException(unreadable);
        }
    }

    /** What other files put before a slash to name its content. */
    public String id() {
        return id;
    }

    /** What its files hold, in the order of their names. */
    public ImmutableList<Object> items() {
        return items;
    }

    /** All that it has of one type by name, with the parts of its items, such as the moves of a game. */
    public <T> ImmutableList<T> all(Class<T> type) {
        return References.ofType(type, content).stream()
                .map(Content::value)
                .distinct()
                .map(type::cast)
                .collect(toImmutableList());
    }

    /** One of {@link #all}, by id or name as people type it. */
    public <T> T get(String idOrName, Class<T> type) {
        List<Content> known = References.ofType(type, content);
        return type.cast(References.pick(known, idOrName).map(Content::value).orElseGet(() -> {
            List<String> ids = known.stream().map(Content::id).distinct().toList();
            return Names.get(type.getSimpleName() + " in " + id, ids, idOrName);
        }));
    }

    /** A load whose files may refer to these packs. */
    static Loading loadingWith(List<RulesPack> packs) {
        Loading loading = new Loading();
        for (RulesPack pack : packs) {
            pack.content.forEach(loading.references()::index);
            loading.extras().addAll(pack.extras);
        }
        return loading;
    }

    Extras extras() {
        return extras;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RulesPack that && id.equals(that.id) && items.equals(that.items);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, items);
    }

    @Override
    public String toString() {
        return Wording.fitted("pack " + id + ": "
                + String.join(
                        ", ",
                        content.stream()
                                .filter(Content::isItem)
                                .map(Content::id)
                                .toList()));
    }
}
