package org.tabletoprules.core.game;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/** A character, a creature, a side or what a group shares, as a front end shows it. */
@Value.Immutable
public abstract sealed class DisplaySheet permits ImmutableDisplaySheet {
    /** The {@link #side} of the players. */
    public static final String PLAYERS = "players";

    /** The {@link #side} of whatever stands against them. */
    public static final String OPPOSITION = "opposition";

    /** Entries under a heading. Games use the same ids where they can: stats, tracks, statuses, moves, gear, traits. */
    public record Section(String id, String name, ImmutableList<DisplayEntry> entries) {}

    DisplaySheet() {}

    /** An empty one. Choices know it by its id and events by its name; its type is such as {@code character}. */
    public static DisplaySheet of(String id, String name, String type) {
        return ImmutableDisplaySheet.builder()
                .id(id)
                .name(name)
                .type(type)
                .text("")
                .build();
    }

    /** The id of the option that stands for it in a choice. */
    public abstract String id();

    /** What events call it. No other sheet has this name. */
    public abstract String name();

    /** Such as {@code character}, {@code monster} or {@code shared}. */
    public abstract String type();

    public abstract Optional<String> side();

    /** Who plays it. */
    public abstract Optional<Seat> seat();

    /** A few words under the name, such as a playbook, or empty text. */
    public abstract String text();

    /** Ids to style it by, such as {@code secret} or {@code out-of-play}. */
    public abstract ImmutableSet<String> tags();

    public abstract ImmutableList<Section> sections();

    /** On a side such as {@link #PLAYERS} or {@link #OPPOSITION}. */
    public abstract DisplaySheet withSide(String side);

    public abstract DisplaySheet withSeat(Seat seat);

    public abstract DisplaySheet withText(String text);

    public final DisplaySheet taggedIf(boolean isSo, String tag) {
        return isSo ? ImmutableDisplaySheet.builder().from(this).addTags(tag).build() : this;
    }

    /** With one more section, whose id is made from its name, unless it has no entries. */
    public final DisplaySheet plusSection(String name, Stream<DisplayEntry> entries) {
        Section section = new Section(Names.id(name), name, entries.collect(toImmutableList()));
        return section.entries().isEmpty()
                ? this
                : ImmutableDisplaySheet.builder()
                        .from(this)
                        .addSections(section)
                        .build();
    }

    @Override
    public final String toString() {
        return Wording.fitted(name()
                + (text().isEmpty() ? "" : " (" + text() + ")")
                + sections().stream()
                        .map(section -> "\n  " + section.name() + ": " + Wording.list(section.entries()))
                        .collect(joining()));
    }
}
