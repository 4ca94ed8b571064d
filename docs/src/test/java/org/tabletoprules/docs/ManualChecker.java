package org.tabletoprules.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import org.tabletoprules.shell.script.Failure;
import org.tabletoprules.shell.script.Script;
import org.tabletoprules.shell.script.ScriptRunner;
import org.tabletoprules.shell.script.Session;
import org.tabletoprules.shell.script.ValuePrinter;

/** Runs the code of one page or example in one session, and collects what is wrong with it. */
final class ManualChecker implements AutoCloseable {
    /** The examples run fewer fights here. The language is passed on, so that the manual can be checked in any. */
    private static final List<String> JVM_OPTIONS = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Dfights=1",
            "-Duser.language=" + Locale.getDefault().getLanguage(),
            "-Duser.country=" + Locale.getDefault().getCountry());

    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final PrintStream out = new PrintStream(screen, true, UTF_8);
    private final List<String> problems = new ArrayList<>();
    private final Session session;

    ManualChecker() throws IOException {
        session = new Session(JVM_OPTIONS, InputStream.nullInputStream(), out, out);
    }

    /** Runs a check as if it were the first since the startup script. */
    List<String> problemsOfItsOwn(Consumer<ManualChecker> check) {
        Set<Snippet> before = snippets();
        check.accept(this);
        forgetAllBut(before);
        List<String> found = problems();
        problems.clear();
        screen.reset();
        return found;
    }

    private Set<Snippet> snippets() {
        JShell jshell = session.jshell();
        return jshell.snippets()
                .filter(snippet -> jshell.status(snippet).isActive())
                .collect(toSet());
    }

    private void forgetAllBut(Set<Snippet> kept) {
        JShell jshell = session.jshell();
        // Newest first, so that nothing is compiled again for the loss of what it uses.
        for (Snippet snippet : Lists.reverse(jshell.snippets().toList())) {
            if (!kept.contains(snippet) && jshell.status(snippet).isActive()) {
                jshell.drop(snippet);
            }
        }
        kept.stream()
                .filter(snippet -> !jshell.status(snippet).isActive())
                .forEach(replaced -> jshell.eval(replaced.source()));
    }

    List<String> problems() {
        return List.copyOf(problems);
    }

    void checkPage(Script page) {
        for (CodeBlock block : CodeBlock.allIn(page)) {
            if (block.tag().equals("java")) {
                checkRuns(block.code());
            } else if (block.tag().equals("jshell")) {
                checkTranscript(block.code());
            }
        }
    }

    void checkRuns(Script script) {
        ScriptRunner runner = new ScriptRunner(session, new ValuePrinter(session.jshell(), out), this::report);
        runner.run(script);
        if (runner.exitStatus() != 0 && problems.isEmpty()) {
            problems.add(script.locate(0) + ": exits with status " + runner.exitStatus());
        }
    }

    /** Reports only code that fails, where the manual does not show it throwing. */
    void checkStillRuns(List<Exchange> code) {
        for (Exchange exchange : code) {
            Consumer<Failure> onFailure = exchange.throwsException() ? this::showOrReport : this::report;
            new ScriptRunner(session, (event, allEvents) -> List.of(), onFailure).run(exchange.typed());
        }
    }

    private void checkTranscript(Script transcript) {
        if (!transcript.text().stripLeading().startsWith(Exchange.PROMPT)) {
            problems.add(transcript.locate(0) + ": a transcript starts with " + Exchange.PROMPT);
        }
        Exchange.allIn(transcript).forEach(this::checkExchange);
    }

    private void checkExchange(Exchange exchange) {
        Script typed = exchange.typed();
        if (runsBeforeItsLastLine(typed.text())) {
            problems.add(typed.locate(0) + ": the shell would run this before its last line; end lines with the dot");
            return;
        }
        screen.reset();
        new ScriptRunner(session, new InteractiveEcho(out), this::showOrReport).run(typed);
        String shown = screen.toString(UTF_8);
        if (!comparable(shown).equals(comparable(exchange.answer()))) {
            problems.add("%s: %s%s%s"
                    .formatted(
                            typed.locate(0),
                            typed.text(),
                            prefixed("  manual | ", exchange.answer()),
                            prefixed("  shell  | ", shown)));
        }
    }

    private boolean runsBeforeItsLastLine(String typed) {
        String allButLastLine = typed.substring(0, typed.stripTrailing().lastIndexOf('\n') + 1);
        return session.jshell()
                .sourceCodeAnalysis()
                .analyzeCompletion(allButLastLine)
                .completeness()
                .isComplete();
    }

    private void showOrReport(Failure failure) {
        if (failure.thrown()) {
            out.println("|  Exception " + failure.cause().lines().findFirst().orElseThrow());
        } else {
            report(failure);
        }
    }

    private void report(Failure failure) {
        problems.add(failure.toString());
    }

    private static List<String> comparable(String output) {
        return output.lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.stripTrailing().replaceAll("\\$\\d+ ==>", "\\$ ==>"))
                .toList();
    }

    private static String prefixed(String prefix, String text) {
        return text.stripTrailing().lines().collect(joining("\n" + prefix, prefix, "\n"));
    }

    @Override
    public void close() {
        session.close();
    }
}
