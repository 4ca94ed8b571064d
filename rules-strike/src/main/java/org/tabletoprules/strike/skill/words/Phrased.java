package org.tabletoprules.strike.skill.words;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import org.tabletoprules.core.words.WordType;

/** A word whose text comes from its {@link Reads}. */
public interface Phrased {
    /** In the label of an option, and in an event. */
    default String phrase() {
        return filled(reads().phrase());
    }

    /** On a card, as it follows "you". */
    default String action() {
        return filled(reads().action());
    }

    private Reads reads() {
        return requireNonNull(getClass().getAnnotation(Reads.class));
    }

    private String filled(String format) {
        return String.format(
                Locale.ROOT,
                format,
                WordType.of(getClass()).argumentsOf(this).values().toArray());
    }
}
