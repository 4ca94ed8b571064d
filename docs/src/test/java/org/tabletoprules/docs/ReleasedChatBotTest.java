package org.tabletoprules.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabletoprules.core.Roller;
import org.tabletoprules.shell.script.Script;

/** The released example application compiles against today's library, and takes its commands. */
class ReleasedChatBotTest {
    private static final String MESSAGES = """
            Ann: !help
            Ann: !roll 2d6+1
            Ann: !explain 4d6kh3+1
            Ann: !odds 2d6+1 vs 10
            Ann: !join The Chosen
            Kim: !threat Ghoul
            Ann: !chance Kick Some Ass
            Ann: !move Kick Some Ass @Ghoul
            Ann: !pick Special weapon
            Ann: !table
            """;

    @Test
    void compilesAndAnswers(@TempDir Path folder) throws Exception {
        compileInto(folder);
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Class<?> type = loader.loadClass("org.tabletoprules.chatbot.ChatBot");
            Supplier<Roller> rollers = () -> Roller.seeded(7);
            Object bot = type.getConstructor(Path.class, String.class, Supplier.class)
                    .newInstance(folder.resolve("table.json"), "Kim", rollers);
            Method reply = type.getMethod("reply", String.class, String.class);
            for (String message : MESSAGES.lines().toList()) {
                Object[] userAndText = message.split(": ", 2);
                assertThat(((Optional<?>) reply.invoke(bot, userAndText)).orElseThrow())
                        .asString()
                        .as("%s; %s", message, Release.ADVICE)
                        .doesNotStartWith("Sorry");
            }
        }
    }

    private static void compileInto(Path folder) throws Exception {
        List<Path> sources = new ArrayList<>();
        for (Script source : Release.files(".java")) {
            if (source.name().contains("/src/main/java/org/")) {
                sources.add(
                        Files.writeString(folder.resolve(Path.of(source.name()).getFileName()), source.text()));
            }
        }
        assertThat(Javac.errorsIn(sources, folder)).as(Release.ADVICE).isEmpty();
    }
}
