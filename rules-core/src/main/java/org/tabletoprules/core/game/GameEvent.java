package org.tabletoprules.core.game;

import com.google.common.base.CaseFormat;

/**
 * Something that happened. Each game has its own types, with the ids and numbers that a front end draws from. Later
 * releases add types, so show the {@link #text} of one that you do not know. An event that is a record never gains a
 * component: a new fact comes as a new type. People go by name in events, and content by id.
 */
public interface GameEvent {
    /** One line for people. */
    String text();

    /** The stable id of the type, such as {@code dice-rolled}. It is unique within one game. */
    default String kind() {
        return CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, getClass().getSimpleName());
    }

    /** The id of the move, power or rule that brought it about, or empty text if there is none. */
    default String cause() {
        return "";
    }

    /** Whether that seat is told of it. By default every seat is. */
    default boolean isSeenBy(Seat seat) {
        return true;
    }

    /** An event whose text is what it prints as, so that a record words itself once. */
    interface Printed extends GameEvent {
        @Override
        default String text() {
            return toString();
        }
    }

    /** Whether it only repeats, with less in it, an event that the game master sees. One who reads that can skip it. */
    default boolean isRetelling() {
        return false;
    }
}
