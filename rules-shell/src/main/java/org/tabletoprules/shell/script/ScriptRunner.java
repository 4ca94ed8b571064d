package org.tabletoprules.shell.script;

import java.io.File;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import jdk.jshell.SnippetEvent;
import org.tabletoprules.shell.script.ScriptReader.Step;

/** Runs scripts in one session, going on after a failure, and works out the exit status. */
public final class ScriptRunner {
    private final Session session;
    private final Echo echo;
    private final Consumer<Failure> onFailure;
    private final Set<String> openFiles = new HashSet<>();
    private int exitStatus;
    private boolean exited;

    public ScriptRunner(Session session, Echo echo, Consumer<Failure> onFailure) {
        this.session = session;
        this.echo = echo;
        this.onFailure = onFailure;
    }

    public void run(Script script) {
        ScriptReader reader = new ScriptReader(script.text(), session.jshell().sourceCodeAnalysis());
        while (!exited && reader.hasNext()) {
            Step step = reader.next();
            IntFunction<String> locate = offset -> script.locate(step.offset() + offset);
            switch (step.kind()) {
                case SNIPPET -> evaluate(step.source(), locate);
                case COMMAND -> obey(step.source(), locate.apply(0));
                case UNFINISHED -> fail(locate.apply(0), "this snippet is unfinished at the end of the script");
            }
        }
    }

    /** The status given to {@code /exit} unless that was 0; otherwise 1 if anything failed. */
    public int exitStatus() {
        return exitStatus;
    }

    private void evaluate(String source, IntFunction<String> locate) {
        List<SnippetEvent> events = session.jshell().eval(source);
        if (session.hasEnded()) {
            fail(locate.apply(0), "the JVM that runs the snippets has ended; to end a script, use /exit");
            exited = true;
            return;
        }
        for (SnippetEvent event : events) {
            boolean updatesEarlierSnippet = event.causeSnippet() != null;
            if (!updatesEarlierSnippet) {
                List<Failure> failures = session.failures(event, locate);
                failures.forEach(this::fail);
                if (failures.isEmpty()) {
                    echo.show(event, events)
                            .forEach(shown -> session.failures(shown, locate).forEach(this::fail));
                }
            }
        }
    }

    private void obey(String command, String location) {
        String[] words = command.split("\\s+", 2);
        String argument = words.length > 1 ? words[1] : "";
        switch (words[0]) {
            case "/exit" -> exit(argument, location);
            case "/open" -> open(argument, location);
            default -> fail(location, "a script can use /open and /exit, but not " + words[0]);
        }
    }

    private void exit(String status, String location) {
        exited = true;
        if (status.isEmpty()) {
            return;
        }
        if (!status.matches("\\d{1,3}") || Integer.parseInt(status) > 255) {
            fail(location, "/exit takes a number from 0 to 255, not " + status);
        } else if (Integer.parseInt(status) != 0) {
            exitStatus = Integer.parseInt(status);
        }
    }

    private void open(String file, String location) {
        if (file.isEmpty()) {
            fail(location, "/open needs a file");
            return;
        }
        try {
            Script script = Script.read(file);
            String identity = new File(file).getCanonicalPath();
            if (openFiles.add(identity)) {
                run(script);
                openFiles.remove(identity);
            } else {
                fail(location, file + " opens itself");
            }
        } catch (IOException e) {
            fail(location, "cannot open " + e.getMessage());
        }
    }

    private void fail(String location, String cause) {
        fail(new Failure(location, cause, false));
    }

    private void fail(Failure failure) {
        exitStatus = 1;
        onFailure.accept(failure);
    }
}
