package org.tabletoprules.core.game;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import java.util.Optional;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Wording;

/** The state of a game as one seat sees it, in parts that a front end can draw without knowing the game. */
@Value.Immutable
public abstract sealed class Display permits ImmutableDisplay {
    Display() {}

    /**
     * An empty one. {@code game} is the id of the sort of game, such as {@code pbta}, and {@code title} is a heading.
     */
    public static Display of(String game, String title) {
        return ImmutableDisplay.builder().game(game).title(title).text("").build();
    }

    /** The id of the sort of game, such as {@code pbta} or {@code combat}. */
    public abstract String game();

    /** A heading, such as "Round 2". */
    public abstract String title();

    /** Lines to show under it, or empty text. */
    public abstract String text();

    public abstract ImmutableList<DisplaySheet> sheets();

    /** The ids of sheets in the order of their turns, if the game has turns. */
    public abstract ImmutableList<String> order();

    /** The id of the sheet whose turn it is. */
    public abstract Optional<String> active();

    /** The moves or actions in progress, oldest first. */
    public abstract ImmutableList<DisplayEntry> underWay();

    public abstract Optional<DisplayMap> map();

    /** The sheet of someone whom an event or a choice names. */
    public final Optional<DisplaySheet> sheetNamed(String name) {
        return sheets().stream().filter(sheet -> sheet.name().equals(name)).findFirst();
    }

    public abstract Display withText(String text);

    public abstract Display withSheets(Iterable<? extends DisplaySheet> sheets);

    /** With the ids of sheets, in the order of their turns. */
    public abstract Display withOrder(Iterable<String> order);

    /** With the id of the sheet whose turn it is, or with none. */
    public abstract Display withActive(Optional<String> active);

    public abstract Display withUnderWay(Iterable<? extends DisplayEntry> underWay);

    public abstract Display withMap(DisplayMap map);

    @Override
    public final String toString() {
        return Wording.fitted(
                Streams.concat(Stream.of(title(), text()), sheets().stream().map(DisplaySheet::toString))
                        .filter(line -> !line.isEmpty())
                        .collect(joining("\n")));
    }
}
