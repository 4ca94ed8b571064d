package org.tabletoprules.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabletoprules.shell.script.Library;
import org.tabletoprules.shell.script.Script;

/** The tutorial's programs compile without the shell's imports, and print what it shows. */
class ApplicationTutorialTest {
    /** Where the invoker plugin finds the project, to build it with the tutorial's own POM. */
    private static final Path PROJECT = Path.of("target/tutorial");

    private static final String PROMPT = "$ java -cp \"target/classes:target/dependency/*\" ";
    private static final Pattern ARGUMENT = Pattern.compile("\"[^\"]*\"|\\S+");

    @Test
    void eachCommandPrintsWhatThePageShows(@TempDir Path folder) throws IOException, InterruptedException {
        Script page = Script.read("tutorials/build-an-application.md");
        List<Path> sources = ShownFiles.save(page, PROJECT).stream()
                .filter(name -> name.endsWith(".java"))
                .map(PROJECT::resolve)
                .toList();
        Files.writeString(
                PROJECT.resolve("invoker.properties"), "invoker.goals = compile dependency:copy-dependencies");
        assertThat(Javac.errorsIn(sources, folder)).isEmpty();

        StringBuilder shown = new StringBuilder();
        StringBuilder printed = new StringBuilder();
        for (CodeBlock block : CodeBlock.allIn(page)) {
            if (block.tag().equals("console")) {
                shown.append(block.code().text());
            }
        }
        for (String line : shown.toString().lines().toList()) {
            if (line.startsWith(PROMPT)) {
                printed.append(line).append('\n').append(run(line.substring(PROMPT.length()), folder));
            }
        }
        assertThat(printed.toString()).isNotEmpty().isEqualToNormalizingNewlines(shown.toString());
    }

    private static String run(String arguments, Path folder) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                folder + File.pathSeparator + Library.classPath()));
        ARGUMENT.matcher(arguments)
                .results()
                .forEach(found -> command.add(found.group().replace("\"", "")));
        Process program = new ProcessBuilder(command).directory(folder.toFile()).start();
        String printed = new String(program.getInputStream().readAllBytes(), UTF_8);
        String errors = new String(program.getErrorStream().readAllBytes(), UTF_8);
        assertThat(program.waitFor()).as(errors).isZero();
        return printed;
    }
}
