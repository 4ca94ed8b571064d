package org.tabletoprules.json.shape;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;

/** A sentence on each key, from {@code keys.properties}. Most keys mean the same in every kind that has them. */
public final class KeyDescriptions {
    private static final Properties LINES = load();

    private KeyDescriptions() {}

    /** The line for this definition, or else for the nearest that its name starts with, or else for any. */
    public static Optional<String> of(String definition, String key) {
        if (definition.isEmpty()) {
            return Optional.ofNullable(LINES.getProperty(key));
        }
        return Optional.ofNullable(LINES.getProperty(definition + "/" + key))
                .or(() -> of(definition.substring(0, Math.max(0, definition.lastIndexOf('.'))), key));
    }

    private static Properties load() {
        try (InputStream in = requireNonNull(KeyDescriptions.class.getResourceAsStream("keys.properties"))) {
            Properties lines = new Properties();
            lines.load(in);
            return lines;
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
