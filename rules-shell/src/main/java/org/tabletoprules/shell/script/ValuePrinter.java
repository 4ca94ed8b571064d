package org.tabletoprules.shell.script;

import java.io.PrintStream;
import java.util.List;
import jdk.jshell.ExpressionSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.VarSnippet;

/** Prints the value of each bare expression as plain text. */
public record ValuePrinter(JShell jshell, PrintStream out) implements Echo {
    /** JShell cuts a value to this length on its way out of the JVM that computed it. */
    private static final int TRANSFER_LIMIT = 21_844;

    @Override
    public List<SnippetEvent> show(SnippetEvent event, List<SnippetEvent> allEvents) {
        Snippet snippet = event.snippet();
        return switch (snippet.subKind()) {
            case VAR_VALUE_SUBKIND -> print(event, ((ExpressionSnippet) snippet).name());
            case TEMP_VAR_EXPRESSION_SUBKIND ->
                Assignments.isAssignment(snippet.source()) ? List.of() : print(event, ((VarSnippet) snippet).name());
            default -> List.of();
        };
    }

    private List<SnippetEvent> print(SnippetEvent event, String variable) {
        String value = event.value();
        // JShell's text is missing if toString threw, and is a quoted literal for a string or a character.
        if (value == null || value.startsWith("\"") || value.startsWith("'") || value.length() >= TRANSFER_LIMIT) {
            return jshell.eval("java.lang.System.out.println(" + variable + ");");
        }
        out.println(value);
        return List.of();
    }
}
