package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import org.immutables.value.Value;
import org.tabletoprules.core.Probability;
import org.tabletoprules.core.text.Wording;

/** What an input would lead to, as far as its seat knows. A front end draws the parts that it has. */
@Value.Immutable
public abstract sealed class Preview permits ImmutablePreview {
    /** One thing that may come of it, such as a hit. */
    public record Chance(String id, String name, Probability chance) {}

    Preview() {}

    /** With empty text, it is the preview of an input that has none. */
    public static Preview of(String text) {
        return ImmutablePreview.builder().text(text).build();
    }

    /** With a text that lists them. */
    public static Preview ofChances(List<Chance> chances) {
        return of(Wording.list(Lists.transform(chances, each -> each.name() + " " + each.chance())))
                .withChances(chances);
    }

    /** The whole of it in a line. */
    public abstract String text();

    public abstract ImmutableList<Chance> chances();

    /** Figures and reasons, such as a cost or a source of Advantage. */
    public abstract ImmutableList<DisplayEntry> entries();

    /** The squares of a route, in order. */
    public abstract ImmutableList<String> path();

    /** The squares that it can reach, or would cover. */
    public abstract ImmutableList<String> squares();

    /** The ids of the sheets that it can reach, or would affect. */
    public abstract ImmutableList<String> sheets();

    public abstract Preview withChances(Iterable<? extends Chance> chances);

    public abstract Preview withEntries(Iterable<? extends DisplayEntry> entries);

    /** With the squares of a route in order, by names such as {@code c4}. */
    public abstract Preview withPath(Iterable<String> path);

    /** With the squares that it can reach or would cover, by names such as {@code c4}. */
    public abstract Preview withSquares(Iterable<String> squares);

    /** With the ids of the sheets that it can reach or would affect. */
    public abstract Preview withSheets(Iterable<String> sheets);

    @Override
    public final String toString() {
        return text().isEmpty() ? "No preview" : Wording.fitted(text());
    }
}
