package org.tabletoprules.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the {@code shell} script, through a link, in a tiny project with stand-ins for Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String STARTED = "java started";
    private static final String ARCHIVING = "Archiving classes for a quicker start ...";
    private static final String JAR = "rules-shell/target/quick/shell.jar";

    @TempDir
    Path home;

    private Path project;

    @BeforeEach
    void createProject() throws Exception {
        project = home.resolve("my games");
        for (String file : List.of(
                "pom.xml",
                "core/pom.xml",
                "core/src/main/Die.java",
                "rules-shell/pom.xml",
                "rules-shell/target/quick/classpath")) {
            write(project.resolve(file), "");
        }
        write(project.resolve("shell"), Files.readString(Path.of("../shell")));
        write(home.resolve("bin/java"), "#!/bin/sh\necho " + STARTED);
        write(home.resolve("bin/mvn"), "#!/bin/sh\nsleep 0.02; touch " + JAR + "\n! grep -rh broken core/src");
        Files.createSymbolicLink(home.resolve("link"), Path.of("my games/shell"));
        assertThat(launch()).containsExactly("Building core rules-shell ...", ARCHIVING, STARTED);
    }

    @Test
    void saysNothingWhenNothingChanged() throws Exception {
        assertThat(launch()).containsExactly(STARTED);
    }

    @Test
    void rebuildsTheModuleWhoseFileWasEditedAddedOrDeleted() throws Exception {
        for (String file : List.of("src/main/Die.java", "src/main/New.java", "pom.xml", "target/quick/classes/Old")) {
            write(project.resolve("core").resolve(file), "changed");
            assertThat(launch()).as(file).containsExactly("Building core ...", ARCHIVING, STARTED);
        }
        Files.delete(project.resolve("core/src/main/Die.java"));
        assertThat(launch()).containsExactly("Building core ...", ARCHIVING, STARTED);
    }

    @Test
    void archivesClassesAgainForAnotherJdkOrANewerJar() throws Exception {
        write(home.resolve("bin/java"), "#!/bin/sh\necho another");
        assertThat(launch()).containsExactly(ARCHIVING, "another");
        assertThat(launch()).containsExactly("another");
        Files.setLastModifiedTime(
                project.resolve(JAR), FileTime.from(Instant.now().plusSeconds(60)));
        assertThat(launch()).containsExactly(ARCHIVING, "another");
    }

    @Test
    void neverStartsAfterAFailedBuild() throws Exception {
        write(project.resolve("core/src/main/Die.java"), "broken");
        List<String> refusal = List.of("Building core ...", "broken", "shell: the build failed", "status 2");
        assertThat(launch()).isEqualTo(refusal);
        assertThat(launch()).isEqualTo(refusal);
    }

    @Test
    void takesOverTheLockOfABuildThatWasKilled() throws Exception {
        Process finished = new ProcessBuilder("true").start();
        finished.waitFor();
        write(project.resolve("target/shell.lock"), String.valueOf(finished.pid()));
        write(project.resolve("pom.xml"), "changed");
        assertThat(launch()).containsExactly("Building core rules-shell ...", ARCHIVING, STARTED);
    }

    @Test
    void namesAJavaHomeWithoutJava() throws Exception {
        Files.delete(home.resolve("bin/java"));
        assertThat(launch()).first().asString().startsWith("shell: cannot find " + home.resolve("bin/java"));
    }

    private List<String> launch() throws IOException {
        ProcessBuilder command = new ProcessBuilder("sh", "-c", "./link || echo status $?")
                .directory(home.toFile())
                .redirectErrorStream(true);
        command.environment().put("JAVA_HOME", home.toString());
        command.environment().put("PATH", home.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
        return new String(command.start().getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text).toFile().setExecutable(true);
    }
}
