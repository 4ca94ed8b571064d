package org.tabletoprules.shell.help;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.ForwardingList;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import jdk.jshell.JShell;
import org.tabletoprules.shell.script.Library;

/**
 * Makes Tab show the library's Javadoc. JShell reads only the JDK's sources and has no option for others, so this sets
 * the field that its own tests use.
 */
public final class TabDocumentation {
    /** What the shell's JVM must be started with. */
    public static final String JVM_OPTION = "--add-opens=jdk.jshell/jdk.jshell=ALL-UNNAMED";

    /** A word that has its line in its annotation, and no comment. The group is the line's string literals. */
    private static final Pattern BARE_WORD =
            Pattern.compile("(?<!\\*/\n {4})@Word\\([^{;]*?\\bdoc =((?:[\\s+]*+\"(?:[^\"\\\\]++|\\\\.)*+\")++)");

    private TabDocumentation() {}

    public static boolean lacksJvmOption() {
        return !JShell.class.getModule().isOpen("jdk.jshell", TabDocumentation.class.getModule())
                && !librarySources().isEmpty();
    }

    /** The sources are read when Tab first asks for them. */
    public static void install() {
        Supplier<List<Path>> sources = Suppliers.memoize(TabDocumentation::allSources);
        try {
            Field field =
                    Class.forName("jdk.jshell.SourceCodeAnalysisImpl").getDeclaredField("availableSourcesOverride");
            if (field.trySetAccessible()) {
                field.set(null, new ForwardingList<Path>() {
                    @Override
                    protected List<Path> delegate() {
                        return sources.get();
                    }
                });
            }
        } catch (ReflectiveOperationException anotherJShell) {
            // Tab still shows signatures, and help() the comments.
        }
    }

    private static List<Path> librarySources() {
        return Splitter.on(File.pathSeparator)
                .splitToStream(Library.classPath())
                .flatMap(entry -> Sources.of(Path.of(entry)).stream())
                .toList();
    }

    private static List<Path> allSources() {
        try {
            List<Path> all = new ArrayList<>(librarySources());
            all.add(0, withWordsCommented(all));
            Path jdk = Path.of(System.getProperty("java.home"), "lib", "src.zip");
            if (Files.isReadable(jdk)) {
                all.addAll(MoreFiles.listFiles(Sources.inside(jdk)));
            }
            return all;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A copy of each file that declares words, in which their lines are comments too. */
    private static Path withWordsCommented(List<Path> tops) throws IOException {
        Path copies = Files.createTempFile("words", ".zip");
        copies.toFile().deleteOnExit();
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(copies))) {
            for (Path top : tops.stream().distinct().toList()) {
                for (Path file : libraryFiles(top)) {
                    String source = Files.readString(file).replace("\r\n", "\n");
                    if (source.contains("    @Word(")) {
                        zip.putNextEntry(
                                new ZipEntry(top.relativize(file).toString().replace('\\', '/')));
                        zip.write(commented(source).getBytes(StandardCharsets.UTF_8));
                    }
                }
            }
        }
        return copies;
    }

    private static List<Path> libraryFiles(Path top) throws IOException {
        Path ours = top.resolve("org/tabletoprules");
        try (Stream<Path> files = Files.isDirectory(ours) ? Files.walk(ours) : Stream.empty()) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }

    private static String commented(String source) {
        return BARE_WORD.matcher(source).replaceAll(word -> {
            String line = word.group(1)
                    .strip()
                    .replaceAll("^\"|\"\\s*\\+\\s*\"|\"$", "")
                    .translateEscapes();
            return Matcher.quoteReplacement("/** {@literal " + line + "} */ " + word.group());
        });
    }
}
