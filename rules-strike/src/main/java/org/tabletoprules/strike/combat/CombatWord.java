package org.tabletoprules.strike.combat;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableMap;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;

/**
 * A word of the vocabulary that powers are written in. It compares by value and prints as rules text; {@link
 * CombatLayout} takes one apart and rebuilds it.
 */
public abstract class CombatWord {
    /** A record whose name is the word's kind, and whose components are its arguments. */
    interface Meaning {
        String text();
    }

    private final Meaning meaning;
    private final int hash;
    private @Nullable String text;

    CombatWord(Meaning meaning) {
        this.meaning = meaning;
        this.hash = 31 * meaning.getClass().getName().hashCode() + meaning.hashCode();
    }

    /** The stable id of this sort of word, such as {@code deal-damage}. */
    public final String kind() {
        return kindOf(meaning.getClass());
    }

    /** Its parts by name: numbers, text, other words and lists of them. */
    public final ImmutableMap<String, Object> arguments() {
        return DataShapes.partsOf(meaning);
    }

    /** Rules text, generated from the arguments. */
    public final String text() {
        String known = text;
        if (known == null) {
            known = meaning.text();
            text = known;
        }
        return known;
    }

    static String kindOf(Class<?> type) {
        return CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName());
    }

    final Meaning meaning() {
        return meaning;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other || (other instanceof CombatWord that && hash == that.hash && meaning.equals(that.meaning));
    }

    @Override
    public final int hashCode() {
        return hash;
    }

    @Override
    public final String toString() {
        return Wording.fitted(text());
    }
}
