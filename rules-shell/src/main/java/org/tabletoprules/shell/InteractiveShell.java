package org.tabletoprules.shell;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import jdk.jshell.tool.JavaShellToolBuilder;
import org.tabletoprules.shell.help.Hints;
import org.tabletoprules.shell.help.TabDocumentation;
import org.tabletoprules.shell.script.Library;
import org.tabletoprules.shell.script.SnippetJvm;

/** The JDK's own JShell, with the library imported. */
final class InteractiveShell {
    static final String GREETING = """
            Tabletop Rules. Three things to try, and help() for more:

                dice("4d6kh3").explain()
                dice("3d6").odds()
                MoveRoll.of(1).outcomes()
            """;

    /** On first use it announces the folder that JShell keeps its history in, in the middle of the greeting. */
    private static final Logger PREFERENCES_LOG = Logger.getLogger("java.util.prefs");

    private InteractiveShell() {}

    /** Returns the exit status once the user leaves. */
    static int run(List<String> jvmOptions, PrintStream out) throws Exception {
        if (TabDocumentation.lacksJvmOption()) {
            return runInAnotherJvm(jvmOptions);
        }
        TabDocumentation.install();
        // JShell reads only from a file, and the script may be in a jar.
        Path startup = Files.createTempFile("startup", ".jsh");
        startup.toFile().deleteOnExit();
        Files.writeString(startup, Library.startup().text());
        List<String> args = new ArrayList<>();
        args.addAll(List.of("--class-path", Library.classPath()));
        args.addAll(List.of("--startup", startup.toString()));
        // From JDK 21 the prompt gives snippets a console, which JShell refuses to do for any program but its own.
        if (Runtime.version().feature() < 21) {
            args.addAll(List.of("--execution", SnippetJvm.ENGINE));
        }
        SnippetJvm.options(jvmOptions).forEach(option -> args.add("-R" + option));
        args.add("-R-Dtabletoprules.progress=true");
        PREFERENCES_LOG.setLevel(Level.WARNING);
        out.println(GREETING);
        return JavaShellToolBuilder.builder().out(Hints.addedTo(out), out, out).start(args.toArray(String[]::new));
    }

    /** For a shell that was started with a plain {@code java} command. */
    private static int runInAnotherJvm(List<String> jvmOptions) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(SnippetJvm.options(List.of(TabDocumentation.JVM_OPTION, "-XX:TieredStopAtLevel=1")));
        command.addAll(List.of("--class-path", Library.classPath(), Shell.class.getName()));
        jvmOptions.forEach(option -> command.add("-R" + option));
        return new ProcessBuilder(command).inheritIO().start().waitFor();
    }
}
