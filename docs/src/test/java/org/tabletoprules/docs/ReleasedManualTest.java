package org.tabletoprules.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.tabletoprules.shell.script.Script;

/** The code of the released manual runs on today's library. What it prints may differ. */
class ReleasedManualTest {
    private static final Checkers CHECKERS = new Checkers();

    @AfterAll
    static void closeSessions() {
        CHECKERS.close();
    }

    @Execution(ExecutionMode.CONCURRENT)
    @TestFactory
    Stream<DynamicTest> releasedCodeStillRuns() throws IOException {
        List<String> run = new ArrayList<>();
        if (System.getProperty("pages") == null) {
            for (String today : Manual.examplesAndPages()) {
                run.addAll(afterTheirDeclarations(Exchange.codeOf(Script.read(today))));
            }
        }
        return Release.files(".md", ".jsh").stream()
                .filter(file -> ManualTest.isWanted(file.name()))
                .map(file -> DynamicTest.dynamicTest(file.name(), () -> checkStillRuns(notAmong(run, file))));
    }

    private static void checkStillRuns(List<Exchange> code) throws IOException {
        if (!code.isEmpty()) {
            Set<String> intended = Release.intendedBreaks();
            assertThat(CHECKERS.problemsOf(checker -> checker.checkStillRuns(code)))
                    .filteredOn(problem -> !intended.contains(problem.replaceFirst("(?s): .*", "")))
                    .as(Release.ADVICE)
                    .isEmpty();
        }
    }

    /**
     * The released code that none of today's programs ends with, and the declarations that it needs. Only the end
     * must match, since a released page may be a later section of today's.
     */
    private static List<Exchange> notAmong(List<String> run, Script released) {
        List<Exchange> code = Exchange.codeOf(released);
        List<String> wanted = afterTheirDeclarations(code);
        List<Exchange> needed = new ArrayList<>();
        for (int i = code.size() - 1; i >= 0; i--) {
            String program = wanted.get(i);
            if (run.stream().noneMatch(today -> today.endsWith(program))
                    || (code.get(i).mayDeclare() && !needed.isEmpty())) {
                needed.add(0, code.get(i));
            }
        }
        return needed;
    }

    private static List<String> afterTheirDeclarations(List<Exchange> code) {
        StringBuilder declared = new StringBuilder("\n");
        List<String> programs = new ArrayList<>();
        for (Exchange exchange : code) {
            programs.add(declared + exchange.typed().text() + (exchange.throwsException() ? "throws" : ""));
            if (exchange.mayDeclare()) {
                declared.append(exchange.typed().text());
            }
        }
        return programs;
    }

    @Test
    void onlyCodeThatTodaysPageDoesNotRunIsRunAgain() {
        String page = """
                ```jshell
                jshell> int a = 1
                jshell> a + 1
                $1 ==> 2
                jshell> a + 2
                $2 ==> 3
                jshell> int b = a
                ```
                """;
        assertThat(runAgain(page, page.replace("==> 3", "==> three"))).isEmpty();
        assertThat(runAgain(page, "```java\nint c = 0;\n```\n" + page)).isEmpty();
        assertThat(runAgain(page, page.replace("a + 2", "2 + a"))).containsExactly("int a = 1", "a + 2");
        assertThat(runAgain(page, page.replace("int a", "long a")))
                .containsExactly("int a = 1", "a + 1", "a + 2", "int b = a");
    }

    private static List<String> runAgain(String released, String today) {
        List<String> run = afterTheirDeclarations(Exchange.codeOf(new Script("page.md", today)));
        return notAmong(run, new Script("page.md", released)).stream()
                .map(exchange -> exchange.typed().text().strip())
                .toList();
    }
}
