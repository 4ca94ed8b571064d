package org.tabletoprules.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** Runs a measurement in a process of its own. */
final class Processes {

    static final String HEAP = "-Xmx256m";

    private Processes() {}

    static List<String> java(Class<?> main, String argument) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(java, HEAP, "-cp", System.getProperty("java.class.path"), main.getName(), argument);
    }

    /** The lines that it prints, or empty if it takes too long. */
    static Optional<List<String>> output(List<String> command, int seconds) {
        try {
            Path output = Files.createTempFile("benchmark", ".txt");
            try {
                return run(command, seconds, output) ? Optional.of(Files.readAllLines(output)) : Optional.empty();
            } finally {
                Files.delete(output);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static boolean run(List<String> command, int seconds, Path output) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            boolean ended = process.waitFor(seconds, TimeUnit.SECONDS);
            checkState(
                    !ended || process.exitValue() == 0,
                    "%s failed; docs/reference/performance.md says what to install",
                    command.get(0));
            return ended;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            process.destroyForcibly();
        }
    }
}
