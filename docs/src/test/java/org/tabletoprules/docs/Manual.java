package org.tabletoprules.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The files of today's manual, by their paths from the docs folder. */
final class Manual {
    static final String INDEX = "README.md";

    private static final List<String> FOLDERS =
            List.of(".", "tutorials", "guides", "games", "reference", "contributing");

    private Manual() {}

    static List<String> pages() throws IOException {
        List<String> pages = new ArrayList<>(List.of("../README.md"));
        for (String folder : FOLDERS) {
            pages.addAll(filesIn(folder, ".md"));
        }
        return pages;
    }

    static List<String> examplesAndPages() throws IOException {
        return Stream.concat(filesIn("examples", ".jsh").stream(), pages().stream())
                .toList();
    }

    private static List<String> filesIn(String folder, String extension) throws IOException {
        if (!Files.isDirectory(Path.of(folder))) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            return files.map(file -> file.normalize().toString())
                    .filter(file -> file.endsWith(extension))
                    .sorted()
                    .toList();
        }
    }
}
