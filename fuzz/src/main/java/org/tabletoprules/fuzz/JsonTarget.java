package org.tabletoprules.fuzz;

/** JSON files, damaged byte by byte. */
public final class JsonTarget {
    private JsonTarget() {}

    public static void fuzzerInitialize() {
        Documents.warmUp();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        Documents.read(Law.text(input));
    }
}
