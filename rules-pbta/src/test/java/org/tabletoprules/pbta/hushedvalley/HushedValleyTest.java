package org.tabletoprules.pbta.hushedvalley;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveAmounts.stat;
import static org.tabletoprules.pbta.hushedvalley.HushedValley.GAME;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.LOOK_FOR_SIGNS;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.RISE_AGAIN;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.FATIGUE;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.PHYSICAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyPowers.BOOK_OF_AGONY;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ANN;
import static org.tabletoprules.pbta.hushedvalley.Visitors.town;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.testing.ContentLaws;

class HushedValleyTest {
    /** The length of each list in a move, by its title. */
    private static int listed(PbtaMove move, String title) {
        return move.words().stream()
                .filter(word -> title.equals(word.arguments().get("title")))
                .mapToInt(word -> ((List<?>) requireNonNull(word.arguments().get("options"))).size())
                .findFirst()
                .orElseThrow();
    }

    @Test
    void hasTheBooksMovesAndPowers() {
        assertThat(ValleyMoves.BASIC).hasSize(23).doesNotHaveDuplicates();
        assertThat(GAME.basicMoves()).containsAll(ValleyMoves.BASIC);
        assertThat(ValleyMoves.BASIC).filteredOn(move -> move.roll().isEmpty()).containsExactly(RISE_AGAIN);
        for (int i = 0; i < 20; i++) {
            assertThat(ValleyMoves.BASIC.get(i).roll())
                    .contains(stat(
                            List.of("Focus", "Fight", "Flight", "Freakishness").get(i / 5)));
        }
        assertThat(ValleyPowers.all()).hasSize(6);
    }

    @ParameterizedTest
    @CsvSource({
        "Keep a clear head,Lapse,11",
        "Make sense of the situation,Questions,10",
        "Go into the Fog,Boon,11",
        "Go into the Fog,Bane,10",
        "Open their heart,Questions,12",
        "Intimidate someone,Result,6",
        "Act violently,Extras,5",
        "Run for your life,The chase,4",
        "Hide and hope,Complication,4",
        "Look for signs,Questions,12",
        "Defy danger,Approach,8",
        "Invoke a Power,Power,6"
    })
    void listsAreAsLongAsTheBooks(String move, String title, int length) {
        assertThat(listed(GAME.move(move), title)).isEqualTo(length);
    }

    @Test
    void theTownHasElevenQuestionsAndTheMcsOwn() {
        assertThat(listed(LOOK_FOR_SIGNS, "The town asks about")).isEqualTo(11 + 1);
    }

    @Test
    void aNewCharacterDealsOutTheStartingStats() {
        PbtaSheet sheet =
                HushedValley.create("Ann").pick("Flight", "Focus", "Fight").sheet();
        assertThat(sheet.stats().values()).containsExactly(1, -1, 2, 0);
        assertThat(sheet.tracks().values()).extracting(PbtaTrack::size).containsExactly(6, 6, 6);
        assertThatThrownBy(() -> HushedValley.create("Ann").pick("Flight", "Flight"))
                .isInstanceOf(RulesException.class);
    }

    @Test
    void gaugesCanBeResized() {
        assertThat(ValleyVariants.gaugeSizes(GAME, 4, 5, 8)
                        .character("Ann")
                        .tracks()
                        .values())
                .extracting(PbtaTrack::size)
                .containsExactly(4, 5, 8);
    }

    @Test
    void theContentIsSoundData() {
        ContentLaws.isSoundData(GAME);
        ContentLaws.isSoundData(ValleyVariants.forwardPerAnswer(ValleyVariants.halvingRoundsUp(GAME)));
    }

    @Test
    void aTableKeepsTheLawsOfGames() {
        PbtaTable table = town(ANN.withGear(BOOK_OF_AGONY.gear())
                        .withMarks(PHYSICAL, 2)
                        .withMarks(FATIGUE, 5))
                .table();
        assertThat(ContentLaws.playsAtRandom(table, 2, 80).stream()
                        .flatMap(play -> play.events(PbtaEvents.MoveSettled.class).stream()))
                .isNotEmpty();
    }
}
