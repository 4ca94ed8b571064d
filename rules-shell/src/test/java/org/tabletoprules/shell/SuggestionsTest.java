package org.tabletoprules.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.shell.help.Help;

/** Whatever the greeting and {@code help()} suggest must work as typed. */
class SuggestionsTest {
    private static final Splitter COLUMNS =
            Splitter.onPattern(" {2,}").trimResults().omitEmptyStrings();
    private static final Pattern CALL = Pattern.compile("[\\w.]+\\(.*\\)");

    @Test
    void everySuggestionRuns() throws Exception {
        String help = printedBy("help()");
        List<String> greeted = callsIn(InteractiveShell.GREETING);
        List<String> helped = callsIn(help);
        List<String> notations = help.lines()
                .filter(line -> line.startsWith("Dice "))
                .flatMap(line -> COLUMNS.splitToStream(line).skip(1))
                .map(notation -> "dice(\"" + notation + "\").odds()")
                .toList();
        assertThat(greeted).hasSize(3);
        assertThat(helped).hasSizeGreaterThanOrEqualTo(12);
        assertThat(notations).hasSizeGreaterThanOrEqualTo(10);

        String printed = printedBy(String.join("\n", Iterables.concat(greeted, helped, notations)));

        assertThat(printed).contains("3d6: mean 10.5", "5/18", "208069/500000");
    }

    @Test
    void aVocabularysLastLineImportsIt() throws Exception {
        String imports = Stream.of("move effect", "strike.combat")
                .map(topic -> Iterables.getLast(Help.on(topic).lines().toList()))
                .collect(joining("\n"));

        assertThat(printedBy(imports + "\nimport java.io.*\nharm(SELF, 2)\nList.of(dice(\"d4\").mean())"))
                .containsIgnoringCase("2 harm")
                .contains("5/2");
    }

    private static List<String> callsIn(String text) {
        return text.lines()
                .flatMap(COLUMNS::splitToStream)
                .filter(CALL.asMatchPredicate())
                .toList();
    }

    private static String printedBy(String script) throws Exception {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(screen, true, UTF_8);
        int status = Shell.run(List.of("-"), new ByteArrayInputStream(script.getBytes(UTF_8)), out, out);
        assertThat(status).as(screen.toString(UTF_8)).isZero();
        return screen.toString(UTF_8);
    }
}
