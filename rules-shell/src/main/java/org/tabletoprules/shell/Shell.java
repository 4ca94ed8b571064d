package org.tabletoprules.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.shell.script.Script;
import org.tabletoprules.shell.script.ScriptRunner;
import org.tabletoprules.shell.script.Session;
import org.tabletoprules.shell.script.ValuePrinter;

/** The command line of the shell. */
public final class Shell {
    private static final int CANNOT_START = 2;
    private static final String USAGE = """
            Usage: shell [-R<JVM option>]... [FILE]...
            With no FILE, opens JShell with the library imported. Otherwise runs each FILE; - is standard input.
                   shell --host FILE [--save FILE] [--port N] [--address ADDRESS]
            A FILE that ends in .anydice is an AnyDice program, and prints its outputs.
            -R passes an option to the JVM that runs the snippets, as in -R-Xmx256m.
            """;

    private Shell() {}

    /**
     * Runs the files that are named, or opens the prompt if there are none, and then exits the JVM. {@code --help}
     * lists the options.
     */
    public static void main(String[] args) throws Exception {
        System.setOut(new PrintStream(System.out, true, UTF_8));
        System.setErr(new PrintStream(System.err, true, UTF_8));
        Runtime.getRuntime().addShutdownHook(new Thread(Shell::stopSnippets));
        System.exit(run(List.of(args), System.in, System.out, System.err));
    }

    /** A snippet that is still running when the shell is killed would otherwise keep its own JVM busy for ever. */
    private static void stopSnippets() {
        ProcessHandle.current().children().forEach(ProcessHandle::destroy);
    }

    /** Returns the exit status. */
    static int run(List<String> args, InputStream in, PrintStream out, PrintStream err) throws Exception {
        if (args.indexOf("--host") == 0) {
            return HostCommand.run(args.subList(1, args.size()), err);
        }
        List<String> jvmOptions = new ArrayList<>();
        List<String> files = new ArrayList<>();
        for (String arg : args) {
            if (arg.equals("-h") || arg.equals("--help")) {
                out.print(USAGE);
                return 0;
            } else if (arg.startsWith("-R-")) {
                jvmOptions.add(arg.substring("-R".length()));
            } else if (arg.startsWith("-") && !arg.equals("-")) {
                err.print("shell: unknown option " + arg + "\n" + USAGE);
                return CANNOT_START;
            } else {
                files.add(arg);
            }
        }
        if (files.isEmpty()) {
            return InteractiveShell.run(jvmOptions, out);
        }
        try {
            if (files.stream().anyMatch(AnyDiceFiles::isProgram)) {
                return AnyDiceFiles.run(files, out, err);
            }
            List<Script> scripts = new ArrayList<>();
            for (String file : files) {
                scripts.add(file.equals("-") ? Script.read("<stdin>", in) : Script.read(file));
            }
            try (Session session = new Session(jvmOptions, in, out, err)) {
                session.importLibrary();
                ScriptRunner runner = new ScriptRunner(session, new ValuePrinter(session.jshell(), out), err::println);
                scripts.forEach(runner::run);
                return runner.exitStatus();
            }
        } catch (IOException e) {
            err.println("shell: " + e.getMessage());
            return CANNOT_START;
        }
    }
}
