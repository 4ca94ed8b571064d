package org.tabletoprules.fuzz;

/** YAML files, damaged byte by byte. */
public final class YamlTarget {
    private YamlTarget() {}

    public static void fuzzerInitialize() {
        Documents.warmUp();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        // The comment keeps text that starts with a brace from being read as JSON.
        Documents.read("#\n" + Law.text(input));
    }
}
