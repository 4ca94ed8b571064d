package org.tabletoprules.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabletoprules.shell.script.Script;

/** The charts in the manual are what its code makes. */
class ManualImagesTest {
    private static final String SAVE = ".save(\"target/";
    private static final Pattern CHART = Pattern.compile(Pattern.quote(SAVE) + "([\\w-]+\\.svg)");

    @Test
    void eachImageIsWhatItsCodeSaves(@TempDir Path made, @TempDir Path files) throws IOException {
        String saveElsewhere = ".save(\"" + made.toString().replace('\\', '/') + "/";
        try (Checkers checkers = new Checkers()) {
            for (String name : Manual.pages()) {
                Script page = ShownFiles.readingFrom(files, Script.read(name));
                List<Script> code = codeOfChartsOn(page).stream()
                        .map(typed -> new Script(name, typed.text().replace(SAVE, saveElsewhere)))
                        .toList();
                assertThat(checkers.problemsOf(checker -> code.forEach(checker::checkRuns)))
                        .isEmpty();
            }
        }
        Path committed = Path.of("images");
        assertThat(namesIn(made)).isNotEmpty().containsAll(namesIn(committed));
        for (String name : namesIn(committed)) {
            assertThat(Files.readString(committed.resolve(name)))
                    .as("images/%s; to renew it, run its code and copy the file from target", name)
                    .isEqualTo(Files.readString(made.resolve(name)));
        }
    }

    /** The code that saves a chart which the page shows, and the declarations before it. */
    private static List<Script> codeOfChartsOn(Script page) {
        List<Script> needed = new ArrayList<>();
        for (Exchange exchange : Lists.reverse(Exchange.codeOf(page))) {
            boolean savesOne = CHART.matcher(exchange.typed().text())
                    .results()
                    .anyMatch(saved -> page.text().contains("images/" + saved.group(1)));
            if (savesOne || (exchange.mayDeclare() && !needed.isEmpty())) {
                needed.add(0, exchange.typed());
            }
        }
        return needed;
    }

    private static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
