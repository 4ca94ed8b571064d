package org.tabletoprules.docs;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.shell.script.Script;

/** What a transcript says is typed at one prompt, and what it says the shell answers. */
record Exchange(Script typed, String answer) {
    static final String PROMPT = "jshell>";

    private static final Pattern EXCHANGE =
            Pattern.compile("(?m)^jshell> ?(.*\\n(?: *\\.\\.\\.>.*\\n)*+)((?:(?!jshell>).*\\n)*+)");

    private static final Pattern SIGN_OF_DECLARATION = Pattern.compile("[={]|import |/open ");

    /** All the code of a page or a script. Only that of a transcript has an answer. */
    static List<Exchange> codeOf(Script file) {
        if (!file.name().endsWith(".md")) {
            return List.of(new Exchange(file, ""));
        }
        return CodeBlock.allIn(file).stream()
                .flatMap(block -> switch (block.tag()) {
                    case "java" -> Stream.of(new Exchange(block.code(), ""));
                    case "jshell" -> allIn(block.code()).stream();
                    default -> Stream.empty();
                })
                .toList();
    }

    boolean mayDeclare() {
        return !answer.startsWith("$")
                && !throwsException()
                && SIGN_OF_DECLARATION.matcher(typed.text()).find();
    }

    boolean throwsException() {
        return answer.contains("|  Exception ");
    }

    static List<Exchange> allIn(Script transcript) {
        return EXCHANGE.matcher(transcript.text())
                .results()
                .map(match -> new Exchange(
                        new Script(
                                transcript.name(),
                                transcript.lineAt(match.start()),
                                match.group(1).replaceAll("(?m)^ *\\.\\.\\.> ?", "")),
                        match.group(2)))
                .toList();
    }
}
