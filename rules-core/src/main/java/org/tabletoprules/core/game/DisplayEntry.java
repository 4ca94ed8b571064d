package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.OptionalInt;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/** One line of a sheet: a stat, a track, a clock, a status, a move or an item. A front end draws the parts that it has. */
@Value.Immutable
public abstract sealed class DisplayEntry permits ImmutableDisplayEntry {
    DisplayEntry() {}

    public static DisplayEntry of(String id, String name) {
        return ImmutableDisplayEntry.builder()
                .id(id)
                .name(name)
                .note("")
                .text("")
                .build();
    }

    /** An entry whose id is made from its name. */
    public static DisplayEntry named(String name) {
        return of(Names.id(name), name);
    }

    public abstract String id();

    public abstract String name();

    public abstract OptionalInt value();

    /** What the value is out of, which makes it a row of boxes or a bar. */
    public abstract OptionalInt most();

    /** A few words beside the name, such as a duration, or empty text. */
    public abstract String note();

    /** Its rules, or empty text. */
    public abstract String text();

    /** Ids that say more of it, such as {@code secret}, {@code signed} or {@code save-ends}. */
    public abstract ImmutableSet<String> tags();

    /** A line for each box of a clock. */
    public abstract ImmutableList<String> steps();

    /** For what lasts a number of turns, how many have yet to start. A tag says whose turns count. */
    public abstract OptionalInt turnsLeft();

    /** The ids of the sheets that it concerns: who gave a status, or the actor and then the targets of an action. */
    public abstract ImmutableList<String> sheets();

    public abstract DisplayEntry withTurnsLeft(int turnsLeft);

    /** With the ids of the sheets that it concerns: see {@link #sheets}. */
    public abstract DisplayEntry withSheets(Iterable<String> sheets);

    public abstract DisplayEntry withValue(int value);

    /** With what its value is out of, which makes it a row of boxes or a bar. */
    public abstract DisplayEntry withMost(int most);

    public abstract DisplayEntry withNote(String note);

    public abstract DisplayEntry withText(String text);

    public abstract DisplayEntry withTags(Iterable<String> tags);

    /** With a line for each box of a clock. */
    public abstract DisplayEntry withSteps(Iterable<String> steps);

    public final DisplayEntry taggedIf(boolean isSo, String tag) {
        return isSo ? withTags(Iterables.concat(tags(), List.of(tag))) : this;
    }

    @Override
    public final String toString() {
        return Wording.fitted(name()
                + (value().isPresent() ? " " + value().getAsInt() : "")
                + (most().isPresent() ? "/" + most().getAsInt() : "")
                + (note().isEmpty() ? "" : " (" + note() + ")"));
    }
}
