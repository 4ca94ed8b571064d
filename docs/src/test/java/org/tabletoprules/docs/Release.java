package org.tabletoprules.docs;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.tabletoprules.shell.script.Script;

/** What the tests keep of the last release, and the breaks with it that the changelog owns up to. */
final class Release {
    static final Path NAMES = Path.of("src/test/resources/released/names.txt");
    static final String ADVICE =
            "the released manual must keep working; see Compatibility in docs/contributing/testing.md";

    private static final Path MANUAL = NAMES.resolveSibling("manual.zip");
    private static final Pattern BREAKS = Pattern.compile("(?s)<!-- breaks (.*?)-->");

    private Release() {}

    /** The files with those endings, named by their paths from the root of the repository. */
    static List<Script> files(String... endings) throws IOException {
        List<Script> files = new ArrayList<>();
        try (ZipFile manual = new ZipFile(MANUAL.toFile())) {
            for (ZipEntry entry : Collections.list(manual.entries())) {
                if (List.of(endings).stream().anyMatch(entry.getName()::endsWith)) {
                    files.add(Script.read(entry.getName(), manual.getInputStream(entry)));
                }
            }
        }
        return files;
    }

    /** Names such as {@code Dice.parse}, and places such as {@code docs/odds.md:12}. */
    static Set<String> intendedBreaks() throws IOException {
        return BREAKS.matcher(Files.readString(Path.of("../CHANGELOG.md")))
                .results()
                .flatMap(
                        comment -> Splitter.onPattern("\\s+").omitEmptyStrings().splitToStream(comment.group(1)))
                .collect(toImmutableSet());
    }
}
