package org.tabletoprules.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabletoprules.shell.script.Library;
import org.tabletoprules.shell.script.Script;

/** The pictures in the manual are what its code makes. A block that saves one that its page shows must need no other block. */
class ManualImagesTest {
    private static final String SAVE = ".save(\"target/";
    private static final Pattern CHART = Pattern.compile(Pattern.quote(SAVE) + "([\\w-]+\\.svg)");

    @Test
    void eachImageIsWhatItsCodeSaves(@TempDir Path made) throws IOException {
        String saveElsewhere = ".save(\"" + made.toString().replace('\\', '/') + "/";
        try (ManualChecker checker = new ManualChecker()) {
            checker.checkRuns(Library.startup());
            for (String page : Manual.pages()) {
                Script script = Script.read(page);
                for (CodeBlock block : CodeBlock.allIn(script)) {
                    String code = block.code().text();
                    if (CHART.matcher(code)
                            .results()
                            .anyMatch(saved -> script.text().contains("images/" + saved.group(1)))) {
                        checker.checkRuns(new Script(page, 1, code.replace(SAVE, saveElsewhere)));
                    }
                }
            }
            assertThat(checker.problems()).isEmpty();
        }
        Path committed = Path.of("images");
        assertThat(namesIn(made)).isNotEmpty().isEqualTo(namesIn(committed));
        for (String name : namesIn(made)) {
            assertThat(Files.readString(committed.resolve(name)))
                    .as("images/%s; to renew it, run its code and copy the file from target", name)
                    .isEqualTo(Files.readString(made.resolve(name)));
        }
    }

    private static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
