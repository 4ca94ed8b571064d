package org.tabletoprules.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Wording that is kept in a short file under {@code src/test/resources/golden}. {@code -Dgolden} rewrites it. */
public final class Golden {
    private Golden() {}

    public static void assertMatches(String name, String text) {
        assertMatches(Path.of("src/test/resources/golden", name + ".txt"), text);
    }

    /** For a generated file that is kept elsewhere. */
    public static void assertMatches(Path file, String text) {
        String actual = text.strip() + "\n";
        try {
            if (System.getProperty("golden") != null) {
                Files.createDirectories(file.getParent());
                Files.writeString(file, actual);
            }
            assertThat(actual).as("%s", file).isEqualToNormalizingNewlines(Files.readString(file));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
