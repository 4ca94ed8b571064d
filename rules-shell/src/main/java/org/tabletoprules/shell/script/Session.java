package org.tabletoprules.shell.script;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.EvalException;
import jdk.jshell.JShell;
import jdk.jshell.JShellException;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.UnresolvedReferenceException;
import jdk.jshell.VarSnippet;
import org.tabletoprules.shell.help.Hints;

/** A second JVM, with the library on its class path, that runs snippets and keeps what they declare. */
public final class Session implements AutoCloseable {
    private final JShell jshell;
    private volatile boolean ended;

    public Session(List<String> jvmOptions, InputStream in, PrintStream out, PrintStream err) throws IOException {
        String classPath = Library.classPath();
        List<String> options = new ArrayList<>(List.of("--class-path", classPath));
        options.addAll(SnippetJvm.options(jvmOptions));
        try {
            jshell = JShell.builder()
                    .executionEngine(SnippetJvm.ENGINE)
                    .remoteVMOptions(options.toArray(String[]::new))
                    .compilerOptions("--class-path", classPath)
                    .in(in)
                    .out(out)
                    .err(err)
                    .build();
        } catch (IllegalStateException e) {
            throw new IOException("cannot start a JVM with the options " + jvmOptions + ": " + e.getMessage(), e);
        }
        jshell.onShutdown(unused -> ended = true);
    }

    /**
     * Runs the startup script. JShell compiles each snippet apart, so the imports of whole packages go as one, which
     * takes a third off the start. It goes by its first import, which no script would repeat and so replace it.
     */
    public void importLibrary() {
        Map<Boolean, List<String>> imports = Library.startup()
                .text()
                .lines()
                .filter(line -> line.startsWith("import "))
                .collect(partitioningBy(line -> line.endsWith("*;")));
        jshell.eval("import java.lang.Void; " + String.join(" ", imports.getOrDefault(true, List.of())));
        imports.getOrDefault(false, List.of()).forEach(jshell::eval);
    }

    public JShell jshell() {
        return jshell;
    }

    /** Whether the JVM has gone, as it does when a snippet calls {@code System.exit}. */
    boolean hasEnded() {
        return ended;
    }

    /** What went wrong in an event, if anything, with {@code locate} naming each offset in the snippet. */
    List<Failure> failures(SnippetEvent event, IntFunction<String> locate) {
        Snippet snippet = event.snippet();
        if (event.status() == Snippet.Status.REJECTED) {
            List<Failure> errors = jshell.diagnostics(snippet)
                    .filter(Diag::isError)
                    .map(error -> new Failure(
                            locate.apply((int) Math.max(0, error.getPosition())), withHint(onOneLine(error)), false))
                    .toList();
            return errors.isEmpty() ? List.of(new Failure(locate.apply(0), "does not compile", false)) : errors;
        }
        JShellException exception = event.exception();
        if (exception != null) {
            return List.of(new Failure(locate.apply(0), describe(exception), exception instanceof EvalException));
        }
        // A method or class may wait for a later declaration, but a variable's initializer would never run.
        if (snippet instanceof VarSnippet variable && event.status() != Snippet.Status.VALID) {
            return List.of(new Failure(locate.apply(0), unresolved(variable), false));
        }
        return List.of();
    }

    private String describe(JShellException exception) {
        if (exception instanceof UnresolvedReferenceException reference) {
            return unresolved(reference.getSnippet());
        }
        EvalException thrown = (EvalException) exception;
        return thrown.getExceptionClassName()
                + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage())
                + (thrown.getCause() == null ? "" : "\n  caused by " + describe(thrown.getCause()));
    }

    private String unresolved(DeclarationSnippet declaration) {
        String missing = jshell.unresolvedDependencies(declaration).collect(joining(", "));
        return declaration.name() + " cannot be used until "
                + (missing.isEmpty() ? "its errors are corrected" : "this is declared: " + missing);
    }

    private static String withHint(String error) {
        return error + Hints.after(error).map(hint -> "\n  hint: " + hint).orElse("");
    }

    private static String onOneLine(Diag error) {
        return error.getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceAll(" +", " ").replaceFirst(";$", ""))
                // The class that JShell wraps a snippet in has no name.
                .filter(line -> !line.equals("location: class"))
                .collect(joining("; "));
    }

    @Override
    public void close() {
        jshell.close();
    }
}
