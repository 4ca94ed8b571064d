package org.tabletoprules.shell.help;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Where the sources of a jar or a folder of classes are, if they are at hand. */
final class Sources {
    private static final Map<Path, Path> OPENED = new ConcurrentHashMap<>();

    private Sources() {}

    /** The top folder of the {@code -sources.jar} beside it, or of the sources of the Maven module that built it. */
    static Optional<Path> of(Path classes) {
        Path jar = Path.of(classes.toString().replaceFirst("(\\.jar)?$", "-sources.jar"));
        if (Files.isRegularFile(jar)) {
            return Optional.of(inside(jar));
        }
        for (Path folder = classes.toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (folder.endsWith("target")) {
                return Optional.of(folder.resolveSibling("src/main/java")).filter(Files::isDirectory);
            }
        }
        return Optional.empty();
    }

    static Optional<Path> fileOf(Class<?> type) {
        String file = type.getNestHost().getName().replace('.', '/') + ".java";
        try {
            Path classes = Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
            return of(classes).map(top -> top.resolve(file)).filter(Files::exists);
        } catch (URISyntaxException notAFile) {
            return Optional.empty();
        }
    }

    /** The top folder of an archive, which stays open. */
    static Path inside(Path zip) {
        return OPENED.computeIfAbsent(zip, unused -> {
            try {
                return FileSystems.newFileSystem(zip).getPath("/");
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }
}
