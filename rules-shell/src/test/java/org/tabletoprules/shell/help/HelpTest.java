package org.tabletoprules.shell.help;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabletoprules.l5k.KeepRoll;

class HelpTest {
    private static final String MOVE_EFFECTS = "import static org.tabletoprules.pbta.MoveEffects.*;";

    @Test
    void aVocabularyHasSignaturesLinesFromCommentsAndWordsAndOneImportLine() {
        String page = Help.on("move effects");

        assertThat(page).containsPattern("story\\(String line\\)  // \\w");
        assertThat(page).containsPattern("when\\(MoveCondition condition, MoveEffect... effects\\)  // \\w");
        assertThat(page.lines().toList()).last().asString().contains(MOVE_EFFECTS, "SheetEffects.*;", "MoveRole.*;");
        assertThat(Help.overview())
                .contains("move effect", "combat effect", "skill edge", "conflict effect", "pbta.motw");
    }

    @Test
    void aTopicIsFoundHoweverItIsTyped() {
        String page = Help.on(KeepRoll.of(5, 3).getClass());

        assertThat(page).contains("static KeepRoll of(int rolled, int kept)", "IntRoll total()");
        for (String typed :
                new String[] {"KeepRoll", "keep roll", " KEEP-ROLLS ", "KeepRlol", "org.tabletoprules.l5k.KeepRoll"}) {
            assertThat(Help.on(typed)).as(typed).contains(page);
        }
        assertThat(Help.on("Harm()")).contains("harm(MoveRole who, int amount, String... tags)", MOVE_EFFECTS);
        assertThat(Help.on("KeepRoll.total")).contains("IntRoll total()");
        assertThat(Help.on("clocks")).contains("withClock");
        assertThat(Help.on("xyzzy")).contains("help() lists the topics");
        assertThat(Help.on("...")).contains("help() lists the topics");
    }

    @Test
    void thePromptsErrorIsFollowedByAHint() {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        String error = """
                |  Error:
                |  cannot find symbol
                |    symbol:   method story(java.lang.String)
                |  story("x")
                |  ^---^
                """;
        Hints.addedTo(new PrintStream(screen, true, UTF_8)).print(error + "|  Goodbye\n");

        assertThat(screen.toString(UTF_8))
                .isEqualToNormalizingNewlines(error + "|  Hint: story needs " + MOVE_EFFECTS + "\n|  Goodbye\n");
    }

    @Test
    void aMethodThatIsNotThereIsPointedTo() {
        assertThat(
                        Hints.after(
                                "cannot find symbol; symbol: method addClock(int); location: variable game of type org.tabletoprules.pbta.PbtaGame"))
                .get()
                .asString()
                .contains("withClock", "help(\"PbtaGame\")");
        assertThat(Hints.after(
                        "cannot find symbol; symbol: method chance(); location: class org.tabletoprules.core.Dice"))
                .get()
                .asString()
                .contains("against(..).chance");
        assertThat(Hints.after(
                        "|  cannot find symbol\n|    symbol:   method addClock(int)\n|  game.addClock(6)\n|  ^--^\n"))
                .get()
                .asString()
                .contains("PbtaGame.withClock");
        assertThat(Hints.after("cannot find symbol; symbol: variable mine")).isEmpty();
    }

    @Test
    void wrongArgumentsPointToTheMethodsHelp() {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        String error = """
                |  Error:
                |  method character in class org.tabletoprules.pbta.PbtaGame cannot be applied to given types;
                |    required: java.lang.String,int[]
                |  salt.character("Ann", "Bosun")
                |  ^------------^
                """;
        Hints.addedTo(new PrintStream(screen, true, UTF_8)).print(error);

        assertThat(screen.toString(UTF_8))
                .isEqualToNormalizingNewlines(error + "|  Hint: help(\"PbtaGame.character\") says what it takes\n");
        assertThat(Hints.after("method undo in class org.tabletoprules.core.game.Playthrough<G> cannot be applied"))
                .contains("help(\"Playthrough.undo\") says what it takes");
        assertThat(Hints.after("method size in interface java.util.List<E> cannot be applied"))
                .isEmpty();
    }

    @Test
    void aStaticCallAtThePromptIsLookedUpInItsOwnType() {
        assertThat(Hints.after("|    symbol:   method off(int,int)\n|  KeepRoll.off(1, 2)\n"))
                .get()
                .asString()
                .contains("try of", "help(\"KeepRoll\")");
    }

    @Test
    void savingOddsPointsToAComparison() {
        for (String error : List.of(
                "symbol: method save(java.lang.String); location: class org.tabletoprules.core.IntOdds",
                "|    symbol:   method save(java.lang.String)\n|  stat.odds().save(file)\n")) {
            assertThat(Hints.after(error)).get().asString().contains("Comparison.of(..).save");
        }
    }

    @Test
    void sourcesAreFoundBesideAJar(@TempDir Path folder) throws IOException {
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(folder.resolve("rules-1-sources.jar")))) {
            jar.putNextEntry(new ZipEntry("org/Die.java"));
        }

        assertThat(Sources.of(folder.resolve("rules-1.jar")).orElseThrow().resolve("org/Die.java"))
                .exists();
        assertThat(Sources.of(folder.resolve("other-1.jar"))).isEmpty();
    }
}
