package org.tabletoprules.shell.script;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The library as snippets get it: where it is, and the script that imports it. */
public final class Library {
    private Library() {}

    /** Whatever the shell was started with, on the class path or the module path. */
    public static String classPath() {
        Stream<String> modules = ModuleLayer.boot().configuration().modules().stream()
                .flatMap(module -> module.reference().location().stream())
                .filter(location -> location.getScheme().equals("file"))
                .map(location -> Path.of(location).toString());
        Stream<String> entries = Splitter.on(File.pathSeparator)
                .omitEmptyStrings()
                .splitToStream(System.getProperty("java.class.path", ""));
        return Stream.concat(entries, modules)
                // The compiler would build the library again from them.
                .filter(entry -> !entry.endsWith("-sources.jar"))
                .collect(joining(File.pathSeparator));
    }

    public static Script startup() {
        try (InputStream in = requireNonNull(Library.class.getResourceAsStream("startup.jsh"))) {
            return Script.read("startup.jsh", in);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
