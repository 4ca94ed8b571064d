package org.tabletoprules.strike.conflict.common;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.text.Words;

/** Checks on what users give, and small helpers for the values that hold it. */
public final class Checks {
    /** Far beyond any table's needs, and small enough that no sum overflows. */
    public static final int LARGEST = 1_000;

    private Checks() {}

    /** Tidied, and refused if it is blank or too long. */
    public static String name(String what, String text) {
        return Words.name("the name of " + what, text);
    }

    public static void that(boolean holds, String otherwise) {
        if (!holds) {
            throw new RulesException(Wording.fitted(otherwise));
        }
    }

    public static String percent(double chance) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * chance);
    }

    public static <T> ImmutableList<T> plus(List<T> items, T item) {
        return ImmutableList.<T>builder().addAll(items).add(item).build();
    }

    public static <T> ImmutableList<T> replaced(List<T> items, int index, T item) {
        List<T> changed = new ArrayList<>(items);
        changed.set(index, item);
        return ImmutableList.copyOf(changed);
    }
}
