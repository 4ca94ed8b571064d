package org.tabletoprules.shell.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptRunnerTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final PrintStream out = new PrintStream(screen, true, UTF_8);
    private final List<String> failures = new ArrayList<>();
    private Session session;

    @BeforeEach
    void startSession() throws IOException {
        session = new Session(List.of(), new ByteArrayInputStream("Zoë\n".getBytes(UTF_8)), out, out);
    }

    @AfterEach
    void closeSession() {
        session.close();
    }

    @Test
    void printsBareExpressionsAndNothingElse() {
        assertThat(run("""
                int hp = 9;
                hp = 8; hp -= 2; hp++
                int[] faces = {1, 2}
                faces[0] = 6
                void rest() {}
                rest()
                hp
                hp + 1;
                faces
                "say \\"█\\"\\nagain"
                'x'
                """)).isZero();
        assertThat(printed()).containsExactly("7", "8", "int[2] { 6, 2 }", "say \"█\"", "again", "x");
    }

    @Test
    void printsLongValuesUncut() {
        run("new StringBuilder(\"x\".repeat(70_000))");
        assertThat(printed()).containsExactly("x".repeat(70_000));
    }

    @Test
    void readsSnippetsAsPeopleWriteThemInFiles() {
        String script = """
                /* A comment
                   /exit 3 */
                1; 2 // two on a line
                " d6 "
                    // a note inside the chain

                    .strip()
                    .length()
                .5
                if (false) System.out.println("hit");
                else System.out.println("miss");
                int twice(int n)
                {
                    return 2 * n;
                }
                twice(4)""";
        assertThat(run("\uFEFF" + script.replace("\n", "\r\n"))).isZero();
        assertThat(printed()).containsExactly("1", "2", "2", "0.5", "miss", "8");
    }

    @Test
    void reportsEachFailureAtItsLineAndGoesOn() {
        assertThat(run("""
                int sum = 1 +
                    missing;
                throw new IllegalStateException("outer", new Error("inner"));
                void early() { late(); }
                early()
                Unknown thing;
                new Object() { public String toString() { throw new Error("unprintable"); } }
                /vars
                "still running"
                Math.max(1,
                """)).isEqualTo(1);
        assertThat(printed()).containsExactly("still running");
        assertThat(failures)
                .containsExactly(
                        "test.jsh:2: cannot find symbol; symbol: variable missing",
                        "test.jsh:3: java.lang.IllegalStateException: outer\n  caused by java.lang.Error: inner",
                        "test.jsh:5: early cannot be used until this is declared: method late()",
                        "test.jsh:6: thing cannot be used until this is declared: class Unknown",
                        "test.jsh:7: java.lang.Error: unprintable",
                        "test.jsh:8: a script can use /open and /exit, but not /vars",
                        "test.jsh:10: this snippet is unfinished at the end of the script");
    }

    @Test
    void aMethodMayUseOneDeclaredLater() {
        assertThat(run("int early() { return late(); }\nint late() { return 4; }\nearly()"))
                .isZero();
        assertThat(printed()).containsExactly("4");
    }

    @Test
    void exitStopsTheScriptButNeverHidesAFailure() {
        assertThat(run("/exit\n1")).isZero();
        assertThat(run("/exit 3\n1")).isEqualTo(3);
        assertThat(run("1 / 0\n/exit 0\n1")).isEqualTo(1);
        assertThat(run("/exit 256\n1")).isEqualTo(1);
        assertThat(printed()).isEmpty();
    }

    @Test
    void endingTheJvmIsAFailure() {
        assertThat(run("System.exit(0)\n1")).isEqualTo(1);
        assertThat(failures)
                .singleElement()
                .asString()
                .startsWith("test.jsh:1: ")
                .endsWith("use /exit");
    }

    @Test
    void opensOtherFiles(@TempDir Path folder) throws IOException {
        Path rules = folder.resolve("house rules.jsh");
        Files.writeString(rules, "int bonus = 2;\n/open " + rules);
        run("/open " + rules + "\nbonus\n/open absent.jsh");
        assertThat(printed()).containsExactly("2");
        assertThat(failures)
                .satisfiesExactly(
                        cycle -> assertThat(cycle).isEqualTo(rules + ":2: " + rules + " opens itself"),
                        absent -> assertThat(absent).startsWith("test.jsh:3: cannot open absent.jsh"));
    }

    @Test
    void snippetsReadStandardInputToItsEnd() {
        run("new java.util.Scanner(System.in).nextLine()\nSystem.in.read()");
        assertThat(printed()).containsExactly("Zoë", "-1");
    }

    private int run(String script) {
        ScriptRunner runner = new ScriptRunner(
                session, new ValuePrinter(session.jshell(), out), failure -> failures.add(failure.toString()));
        runner.run(new Script("test.jsh", script));
        return runner.exitStatus();
    }

    private List<String> printed() {
        return screen.toString(UTF_8).lines().toList();
    }
}
