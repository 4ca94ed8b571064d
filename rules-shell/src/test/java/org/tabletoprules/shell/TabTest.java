package org.tabletoprules.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import jdk.jshell.JShell;
import org.junit.jupiter.api.Test;
import org.tabletoprules.shell.help.TabDocumentation;

/** Asks JShell what Tab asks it, in a JVM started as the shell's is. */
class TabTest {
    @Test
    void showsAMethodsCommentAndAWordsLine() throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        TabDocumentation.JVM_OPTION,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Tab.class.getName(),
                        "org.tabletoprules.l5k.KeepRoll.of(5, 3).against(",
                        "org.tabletoprules.pbta.MoveEffects.toward(")
                .redirectErrorStream(true)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("against(int targetNumber)", "Succeeds at this total", "with the role as the target");
    }

    static final class Tab {
        public static void main(String[] typed) {
            TabDocumentation.install();
            try (JShell jshell = JShell.builder().executionEngine("local").build()) {
                for (String line : typed) {
                    jshell.sourceCodeAnalysis()
                            .documentation(line, line.length(), true)
                            .forEach(found -> System.out.println(found.signature() + found.javadoc()));
                }
            }
        }
    }
}
