package org.tabletoprules.strike.names;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads the lists that lie beside this class, so that an engine can spell the content's names without depending on it. */
public final class BookLists {
    private BookLists() {}

    /** The names in a file, which has one on each line. */
    public static ImmutableList<String> read(String file) {
        try {
            return ImmutableList.copyOf(
                    Resources.readLines(requireNonNull(BookLists.class.getResource(file), file), UTF_8));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
