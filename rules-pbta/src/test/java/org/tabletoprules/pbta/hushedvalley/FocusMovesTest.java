package org.tabletoprules.pbta.hushedvalley;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.hushedvalley.HushedValley.GAME;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.ATTEMPT_TO_JURY_RIG;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.KEEP_A_CLEAR_HEAD;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.MAKE_SENSE_OF_THE_SITUATION;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.OPEN_THEIR_HEART;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.SEARCH_THE_AREA;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.ACTING_ON_ANSWERS;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.DEMON_PRESENT;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.MENTAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.PHYSICAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.SEPARATED;
import static org.tabletoprules.pbta.hushedvalley.ValleyTown.REJOIN_THE_GROUP;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ANN;
import static org.tabletoprules.pbta.hushedvalley.Visitors.BOB;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ann;
import static org.tabletoprules.pbta.hushedvalley.Visitors.inTheFog;
import static org.tabletoprules.pbta.hushedvalley.Visitors.onALevel;
import static org.tabletoprules.pbta.hushedvalley.Visitors.town;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class FocusMovesTest {
    @Test
    void aClearHeadGivesForward() {
        Scenario clear = town().rolling(10).play("Ann", KEEP_A_CLEAR_HEAD);
        Scenario after = clear.rolling(7).play("Ann", SEARCH_THE_AREA);
        assertThat(after.total()).isEqualTo(8);
        assertThat(after.modifier("Ann", SEARCH_THE_AREA)).isZero();
    }

    @Test
    void lapsesChangeTheSheet() {
        Scenario weak = town(ANN.withGear("Torch")).rolling(7);
        assertThat(weak.play("Ann", KEEP_A_CLEAR_HEAD, "Take 1 mental harm").marks("Ann", MENTAL))
                .isEqualTo(1);
        assertThat(weak.play("Ann", KEEP_A_CLEAR_HEAD, "Draw your demon")
                        .sheet("Ann")
                        .is(DEMON_PRESENT))
                .isTrue();
        assertThat(weak.play("Ann", KEEP_A_CLEAR_HEAD, "Drop an item", "Torch")
                        .sheet("Ann")
                        .gear())
                .isEqualTo(ANN.gear());
        Scenario strayed = weak.play("Ann", KEEP_A_CLEAR_HEAD, "Stray from the group");
        assertThat(strayed.sheet("Ann").is(SEPARATED)).isTrue();
        assertThat(strayed.play("Ann", REJOIN_THE_GROUP).sheet("Ann").is(SEPARATED))
                .isFalse();
    }

    @Test
    void bareHandsCannotBeDropped() {
        assertThat(town().rolling(7)
                        .play("Bob", KEEP_A_CLEAR_HEAD, "Drop an item")
                        .sheet("Bob"))
                .isEqualTo(BOB);
    }

    @Test
    void onAMissTheMcPicksTwoLapsesOrMoves() {
        Scenario miss = town().rolling(6);
        PbtaSheet ann = miss.play("Ann", KEEP_A_CLEAR_HEAD, "MC: Take 1 mental harm", "MC: Stray from the group")
                .sheet("Ann");
        assertThat(ann.marks(MENTAL)).isEqualTo(1);
        assertThat(ann.is(SEPARATED)).isTrue();
        assertThat(miss.play("Ann", KEEP_A_CLEAR_HEAD, "MC: An MC move").sheet("Ann"))
                .isEqualTo(ANN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Make sense of the situation", "Open their heart", "Look for signs"})
    void questionsGiveForwardForActingOnThem(String name) {
        PbtaMove move = GAME.move(name);
        MoveCall acting = ann(SEARCH_THE_AREA).given(ACTING_ON_ANSWERS);
        assertThat(town().rolling(9).play("Ann", move).events(PbtaEvents.OptionPicked.class))
                .hasSize(1);
        Scenario asked = town().rolling(10).play("Ann", move);
        assertThat(asked.events(PbtaEvents.OptionPicked.class)).hasSize(3);
        assertThat(asked.modifier("Ann", SEARCH_THE_AREA)).isZero();
        assertThat(asked.modifier(acting)).isEqualTo(1);
        assertThat(asked.rolling(7).play(acting).modifier(acting)).isZero();

        Scenario each =
                town(ValleyVariants.forwardPerAnswer(GAME), ANN).rolling(10).play("Ann", move);
        for (int total : List.of(8, 8, 8, 7)) {
            each = each.rolling(7).play(acting);
            assertThat(each.total()).isEqualTo(total);
        }
    }

    @Test
    void actingOnOneMovesAnswersKeepsAnothersForward() {
        Scenario asked = town().rolling(7)
                .play("Ann", GAME.move("Look for Signs"))
                .rolling(7)
                .play(ann(OPEN_THEIR_HEART, "Clerk"));
        Scenario acted = asked.rolling(7).play(ann(SEARCH_THE_AREA).given("acting on Open Their Heart"));
        assertThat(acted.total()).isEqualTo(8);
        assertThat(acted.modifier("Ann", SEARCH_THE_AREA, "acting on Open Their Heart"))
                .isZero();
        assertThat(acted.modifier("Ann", SEARCH_THE_AREA, "acting on Look for Signs"))
                .isEqualTo(1);
    }

    @Test
    void failingToMakeSenseHurtsOnlyOutsideReality() {
        assertThat(Stream.of(town(), inTheFog(ANN), onALevel())
                        .map(place -> place.rolling(6)
                                .play("Ann", MAKE_SENSE_OF_THE_SITUATION)
                                .marks("Ann", MENTAL)))
                .containsExactly(0, 1, 1);
    }

    @Test
    void aBotchedJuryRigHurts() {
        assertThat(IntStream.of(6, 7, 10)
                        .map(total -> town().rolling(total)
                                .play("Ann", ATTEMPT_TO_JURY_RIG)
                                .marks("Ann", PHYSICAL)))
                .containsExactly(1, 0, 0);
    }

    @Test
    void aClosedHeartStaysClosedForTheDay() {
        Scenario closed = town().rolling(6).play(ann(OPEN_THEIR_HEART, "Clerk"));
        assertThat(closed.refusal(ann(OPEN_THEIR_HEART, "Clerk"))).contains("shut you out");
        assertThat(closed.offers(ann(OPEN_THEIR_HEART), "Clerk")).isFalse();
        assertThat(closed.refusal(ann(OPEN_THEIR_HEART, "Bob"))).isEmpty();
        Scenario morning = closed.play(TableEdits.END_DAY);
        assertThat(morning.refusal(ann(OPEN_THEIR_HEART, "Clerk"))).isEmpty();
        assertThat(morning.sheet("Ann").is("distrusts Clerk")).isTrue();
    }
}
