package org.tabletoprules.docs.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** A program written against a release keeps working. See docs/testing.md. */
class CompatibilityTest {
    private static final String RELEASED = """
            public abstract sealed class Gear permits Generated {
                public abstract int weight();
                public static final class Builder extends Generated.Builder {}
                public interface Rule { int bonus(); }
            }
            final class Generated extends Gear {
                public int weight() { return 0; }
                public static class Builder { public final Gear.Builder weight(int weight) { return null; } }
                public static class Inner { public void step() {} }
            }
            """;

    @TempDir
    Path scratch;

    @Test
    @EnabledIfSystemProperty(named = "released", matches = ".+")
    void nothingBreaksSinceTheReleasedCommit() throws Exception {
        Path root = scratch.toRealPath().resolve("released");
        run(
                scratch,
                "git",
                "clone",
                "--quiet",
                "--shared",
                "--no-checkout",
                Path.of("..").toRealPath().toString(),
                root.toString());
        run(root, "git", "checkout", "--quiet", "--detach", System.getProperty("released"));
        run(
                root,
                File.separator.equals("/") ? "mvn" : "mvn.cmd",
                "-q",
                "-B",
                "-Dquick",
                "-pl",
                "docs",
                "-am",
                "compile");
        BuiltLibrary released = BuiltLibrary.listedIn(
                root,
                root.resolve("docs/target/quick/classes/" + BuiltLibrary.LISTING)
                        .toUri()
                        .toURL());

        assertThat(released.publicTypes()).isNotEmpty();
        assertThat(ApiBreaks.between(released, BuiltLibrary.current(), scratch)).isEmpty();
    }

    @Test
    void aNewAttributeAndAChangeToHiddenCodeAreNoBreak() throws IOException {
        String grown = RELEASED.replace(
                        "public abstract int weight();", "public abstract int weight(); public abstract int cost();")
                .replace("public int weight() {", "public int cost() { return 0; } public int weight() {")
                .replace("step()", "leap()");
        assertThat(breaksIn(grown)).isEmpty();
    }

    @Test
    void aChangedGeneratedSetterAndANewMethodToImplementAreBreaks() throws IOException {
        String changed = RELEASED.replace("weight(int weight)", "mass(int mass)")
                .replace("int bonus();", "int bonus(); int malus();");
        assertThat(breaksIn(changed))
                .contains(
                        "org.game.Generated$Builder.weight: METHOD_REMOVED",
                        "org.game.Gear$Rule.malus: METHOD_ADDED_TO_INTERFACE");
    }

    private List<String> breaksIn(String source) throws IOException {
        return ApiBreaks.between(built("old", RELEASED), built("new", source), scratch);
    }

    private BuiltLibrary built(String name, String source) throws IOException {
        Path module = scratch.resolve(name).resolve("rules-game");
        Path sources = Files.createDirectories(module.resolve("src/main/java"));
        Files.writeString(sources.resolve("module-info.java"), "module game { exports org.game; }");
        Path file = Files.writeString(sources.resolve("Gear.java"), "package org.game;\n" + source);
        BuiltLibrary.runTool("javac", List.of("-proc:none", "-d", module.resolve("classes"), file));
        return new BuiltLibrary(scratch.resolve(name), List.of(module.resolve("classes")));
    }

    private static void run(Path folder, String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor())
                .as("%s%n%s", String.join(" ", command), printed)
                .isZero();
    }
}
