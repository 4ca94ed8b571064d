package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.ResumedGame;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.motw.MonsterOfTheWeek;
import org.tabletoprules.pbta.motw.MotwMysteries;
import org.tabletoprules.pbta.motw.TheChosen;

/** Tables that begin with a move open, and the files in pbta-saves, which commit 2f50ecd wrote. */
class PbtaSavesTest {
    private static final PbtaGame MOTW = MonsterOfTheWeek.GAME;

    private static RulesDocument stored(String name) throws IOException {
        return RulesDocument.load(Path.of("src/test/resources/pbta-saves", name + ".yaml"));
    }

    private static PbtaTable resumed(RulesDocument save) {
        ResumedGame<PbtaTable> resumed = save.resume(PbtaTable.class);
        assertThat(resumed.reason()).isEmpty();
        return resumed.playthrough().game();
    }

    private static void assertSurvivesSaving(Playthrough<PbtaTable> play) {
        assertThat(resumed(RulesDocument.parse(RulesDocument.of(play).toCompactJson())))
                .isEqualTo(play.game());
    }

    @Test
    void aTableWithAMoveOpenCanBeSavedHoweverItWasReached() {
        PbtaTable open = MotwMysteries.BUG_HUNT.addTo(
                MOTW.table(MOTW.create(TheChosen.PLAYBOOK, "Ann").withDefaults().sheet()));
        MoveCall magic = MoveCall.of("Ann", "Use Magic");
        for (PbtaTable table : List.of(
                open,
                open.plus(MOTW.character("Bob")),
                open.asFight(),
                open.withDrawnCards(List.of()),
                open.play(magic, Roller.typed(1, 2), "Luck for a 12").table(),
                open.outcome(magic).roll(Roller.seeded(1)))) {
            assertThat(table.openMoves()).hasSize(1);
            assertSurvivesSaving(Playthrough.of(table));
        }
    }

    @Test
    void aSaveWhoseIdsNameSecretsResumes() throws IOException {
        assertThat(resumed(stored("secret-ids")).pendingRoll().orElseThrow().reason())
                .isEqualTo("Bob rolls Protect Someone");
        assertSurvivesSaving(stored("secret-ids").resume(PbtaTable.class).playthrough());
    }

    @Test
    void aSaveWithAMisspeltNameResumesAndRefusesItsNextUse() throws IOException {
        PbtaTable table = resumed(stored("misspelt"));
        assertThat(table.openMoves().values()).containsExactly("Kraken: Rise", "Ann: Sail");
        assertThat(table.whyNot(MoveCall.of("Ann", "Sail")).orElseThrow().text())
                .contains("strom", "did you mean storm?");
        assertThat(table.whyNot(MoveCall.of("Ann", "Row"))).isEmpty();
        assertSurvivesSaving(stored("misspelt").resume(PbtaTable.class).playthrough());
    }

    @Test
    void aSaveResumesPastQuestionsThatItsReleaseDidNotAsk() throws IOException {
        // It holds a spell at two targets, a missed Medic with no offer of Luck, and a helped blow of 3 against
        // 1-armour.
        PbtaTable table = resumed(stored("fewer-questions"));
        assertThat(table.openMoves().values()).containsExactly("Cy: Big Magic", "Ann: Kick Some Ass");
        assertThat(Stream.of("Bob", "Cy", "Ghoul").map(name -> table.sheet(name).marks("Harm")))
                .containsExactly(2, 0, 2);
        assertSurvivesSaving(stored("fewer-questions").resume(PbtaTable.class).playthrough());
    }

    @Test
    void aSavedBlowAtSomeoneWithNoSheetLeavesNoBonusForTheNext() throws IOException {
        // Ann is helped to deal Terrible harm to such a foe, and then deals 2 against 1-armour.
        PbtaTable table = resumed(stored("no-sheet"));
        assertThat(table.sheet("Ghoul").marks("Harm")).isEqualTo(1);
        assertSurvivesSaving(stored("no-sheet").resume(PbtaTable.class).playthrough());
    }

    /** Each waits for the question that its release waited for, with the Luck that was spent. */
    @ParameterizedTest
    @CsvSource({
        "unnamed-enemy, harm-move/keeper, 1, 1, 4",
        "less-harm, harm-move/keeper, 2, 3, 2",
        "no-harm, harm-move/keeper, 1, 0, 0",
        "help-against-prey, ann-has-7-on-kick-some-ass/cy, 0, 1, 0",
        "help-without-dice, ann-has-5-on-investigate-a-mystery/ann, 1, 1, 0"
    })
    void aSaveResumesPastARuleThatWasCorrected(String name, String question, int ann, int bo, int cy)
            throws IOException {
        PbtaTable table = resumed(stored(name));
        assertThat(table.choices().get(0).id()).endsWith(question);
        assertThat(Stream.of("Ann", "Bo", "Cy")
                        .map(hunter -> table.sheet(hunter).marks("Luck")))
                .containsExactly(ann, bo, cy);
        assertSurvivesSaving(stored(name).resume(PbtaTable.class).playthrough());
    }

    @Test
    void aSaveInWhichAPlayerActedWhileRunByTheMcResumes() throws IOException {
        assertThat(resumed(stored("run-by-the-mc")).choices().get(0).id()).contains("stats-to-lower");
    }

    @Test
    void aHackThatDroppedAMoveStillPlays() throws IOException {
        assertThat(stored("dropped-move").as(PbtaGame.class).warnings()).isEmpty();
    }

    @Test
    void storedGearOpensAndIsRefusedOnUseIfItsRatingIsUnreadable() throws IOException {
        PbtaSheet ann = stored("gear").as(PbtaSheet.class);
        assertThat(ann.gear())
                .map(PbtaGear::toString)
                .endsWith("Shotgun (3-hram close)", "Axe (3-harm hand)", "Bow (5-harm 1 far)");
        assertThatThrownBy(() -> MOTW.table(ann)).hasMessageContainingAll("Shotgun", "3-hram");

        PbtaTable table = PbtaTable.ofCheckpoint(MOTW, MOTW.sharedSheet(), List.of(ann));
        assertThat(table.whyNot(MoveCall.of("Ann", "Kick Some Ass"))
                        .orElseThrow()
                        .text())
                .contains("3-hram");
        assertThat(table.whyNot(MoveCall.of("Ann", "Use Magic"))).isEmpty();
    }

    @Test
    void gearThatYamlCutsAtACommaIsReadWhole() {
        PbtaSheet sheet = RulesDocument.parse(
                        "kind: pbta.sheet\nversion: 1\nname: A\ngear: [Axe (3-harm, hand, messy), Rope]")
                .as(PbtaSheet.class);
        assertThat(sheet.gear()).map(PbtaGear::toString).containsExactly("Axe (3-harm hand messy)", "Rope");
    }
}
