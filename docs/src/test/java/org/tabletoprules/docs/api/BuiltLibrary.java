package org.tabletoprules.docs.api;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import com.google.common.reflect.ClassPath;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** A checkout that has been compiled, and what of it users can reach. */
record BuiltLibrary(Path root, List<Path> classPath) {
    static final String LISTING = "org/tabletoprules/docs/library.classpath";

    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    static BuiltLibrary current() throws IOException {
        return listedIn(Path.of("..").toRealPath(), Resources.getResource(LISTING));
    }

    static BuiltLibrary listedIn(Path root, URL listing) throws IOException {
        List<Path> classPath = new ArrayList<>();
        for (String entry : Splitter.on(File.pathSeparator).split(Resources.toString(listing, UTF_8))) {
            classPath.add(Path.of(entry).toRealPath());
        }
        return new BuiltLibrary(root, classPath);
    }

    /** The jars or folders of the library itself. */
    List<Path> modules() {
        return classPath.stream()
                .filter(entry -> entry.startsWith(root)
                        && root.relativize(entry).toString().startsWith("rules-"))
                .toList();
    }

    List<Path> sourceFolders() {
        return modules().stream()
                .map(entry -> root.resolve(root.relativize(entry).getName(0)).resolve("src/main/java"))
                .toList();
    }

    /** Those exported to everyone. */
    Set<String> exportedPackages() throws IOException {
        Set<String> exported = new TreeSet<>();
        for (Path sources : sourceFolders()) {
            EXPORT.matcher(Files.readString(sources.resolve("module-info.java")))
                    .results()
                    .forEach(export -> exported.add(export.group(1)));
        }
        return exported;
    }

    /** Every type that a user can name, nested ones too. */
    Set<Class<?>> publicTypes() throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : classPath) {
            urls.add(entry.toUri().toURL());
        }
        Set<String> exported = exportedPackages();
        return ClassPath.from(new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()))
                .getAllClasses()
                .stream()
                .filter(type -> exported.contains(type.getPackageName()))
                .<Class<?>>map(ClassPath.ClassInfo::load)
                .filter(BuiltLibrary::isNameable)
                .collect(toImmutableSet());
    }

    static boolean isNameable(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isNameable(type.getEnclosingClass()));
    }

    /** Runs a tool of the JDK, and gives what it printed. */
    static String runTool(String name, List<?> arguments) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        int status = ToolProvider.findFirst(name)
                .orElseThrow()
                .run(out, out, arguments.stream().map(Object::toString).toArray(String[]::new));
        assertThat(status).as("%s: %s", name, printed).isZero();
        return printed.toString();
    }
}
