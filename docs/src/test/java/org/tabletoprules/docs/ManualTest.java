package org.tabletoprules.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.shell.script.Script;

/** Runs the code in the README, the pages and the examples. */
class ManualTest {
    private static final Checkers CHECKERS = new Checkers();

    static List<String> pagesAndExamples() throws IOException {
        return Manual.examplesAndPages().stream().filter(ManualTest::isWanted).toList();
    }

    /** {@code -Dpages=odds,README} checks only the files of those names. */
    static boolean isWanted(String file) {
        String pages = System.getProperty("pages");
        return pages == null
                || Splitter.on(',').splitToList(pages).contains(MoreFiles.getNameWithoutExtension(Path.of(file)));
    }

    @AfterAll
    static void closeSessions() {
        CHECKERS.close();
    }

    @Execution(ExecutionMode.CONCURRENT)
    @ParameterizedTest(name = "{0}")
    @MethodSource("pagesAndExamples")
    void codeDoesWhatTheManualSays(String file, @TempDir Path folder) throws IOException {
        Script script = ShownFiles.readingFrom(folder, Script.read(file));
        List<String> problems = CHECKERS.problemsOf(
                file.endsWith(".md") ? checker -> checker.checkPage(script) : checker -> checker.checkRuns(script));
        assertThat(problems)
                .withFailMessage(() -> "\n" + String.join("\n", problems))
                .isEmpty();
    }
}
