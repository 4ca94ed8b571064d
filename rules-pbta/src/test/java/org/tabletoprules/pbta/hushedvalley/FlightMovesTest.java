package org.tabletoprules.pbta.hushedvalley;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.hushedvalley.HushedValley.GAME;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.HIDE_AND_HOPE;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.IGNORE_HORROR;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.PASS_TORMENT_ONTO_ANOTHER;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.RUN_FOR_YOUR_LIFE;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.DEMON_PRESENT;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.EXHAUSTED;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.FATIGUE;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.MENTAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.PHYSICAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyTown.DISMISS_A_DEMON;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ANN;
import static org.tabletoprules.pbta.hushedvalley.Visitors.BOB;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ann;
import static org.tabletoprules.pbta.hushedvalley.Visitors.town;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class FlightMovesTest {
    private static final MoveCall GOAD_BOB = ann(PASS_TORMENT_ONTO_ANOTHER, "Bob");

    @Test
    void runningAndHidingCanCostAnItem() {
        assertThat(town().rolling(7)
                        .play("Ann", RUN_FOR_YOUR_LIFE, "Get ahead, but leave an item")
                        .sheet("Ann")
                        .gear())
                .isEqualTo(BOB.gear());
        assertThat(town().rolling(7)
                        .play("Ann", HIDE_AND_HOPE, "Leave an item outside")
                        .sheet("Ann")
                        .gear())
                .isEqualTo(BOB.gear());
    }

    @Test
    void runningAndHidingCanForceAMove() {
        assertThat(town().rolling(7, 6)
                        .play("Ann", RUN_FOR_YOUR_LIFE, "Get ahead, but push yourself")
                        .sheet("Ann")
                        .is(EXHAUSTED))
                .isTrue();
        assertThat(town().rolling(7, 6)
                        .play("Ann", HIDE_AND_HOPE, "Be terrified")
                        .sheet("Ann")
                        .is(DEMON_PRESENT))
                .isTrue();
    }

    @Test
    void horrorSummonsTheDemonAndThenHurts() {
        Scenario summoned = town().rolling(6).play("Ann", IGNORE_HORROR);
        assertThat(summoned.marks("Ann", MENTAL)).isZero();
        Scenario hurt = summoned.rolling(6).play("Ann", IGNORE_HORROR);
        assertThat(hurt.marks("Ann", MENTAL)).isEqualTo(1);
        assertThat(hurt.rolling(10).play("Ann", IGNORE_HORROR).marks("Ann", MENTAL))
                .isZero();
        assertThat(hurt.play("MC", DISMISS_A_DEMON).sheet("Ann").is(DEMON_PRESENT))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {PHYSICAL, MENTAL, FATIGUE})
    void tormentPassesForGoodOrUntilMorning(String gauge) {
        Scenario before = town(ANN.withMarks(PHYSICAL, 2).withMarks(MENTAL, 2).withMarks(FATIGUE, 2));
        Function<Scenario, List<Integer>> both = now -> List.of(now.marks("Ann", gauge), now.marks("Bob", gauge));
        assertThat(both.apply(before.rolling(10).play(GOAD_BOB, "Pass " + gauge).play(TableEdits.END_DAY)))
                .containsExactly(1, 1);
        Scenario lent = before.rolling(7).play(GOAD_BOB, "Pass " + gauge);
        assertThat(both.apply(lent)).containsExactly(1, 1);
        assertThat(both.apply(lent.play(TableEdits.END_DAY).play(TableEdits.END_DAY)))
                .containsExactly(2, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 10})
    void tormentNeedNotBePassed(int total) {
        Scenario after = Scenario.at(GAME, ANN.withMarks(PHYSICAL, 1), BOB.withMarks(PHYSICAL, 5))
                .rolling(total)
                .play(GOAD_BOB, "Hold back");
        assertThat(List.of(after.marks("Ann", PHYSICAL), after.marks("Bob", PHYSICAL)))
                .containsExactly(1, 5);
    }

    @Test
    void goadingCanBackfireAndIsOnceASession() {
        assertThat(town().refusal(GOAD_BOB)).isNotEmpty();
        Scenario miss = Scenario.at(GAME, ANN.withMarks(MENTAL, 1), BOB.withMarks(FATIGUE, 1))
                .rolling(6);
        assertThat(miss.play(GOAD_BOB).marks("Ann", FATIGUE)).isZero();
        Scenario after = miss.play(GOAD_BOB, "Bob: Pass Fatigue");
        assertThat(List.of(after.marks("Ann", FATIGUE), after.marks("Bob", FATIGUE)))
                .containsExactly(1, 0);
        assertThat(after.refusal(GOAD_BOB)).contains("used up");
        assertThat(after.play(TableEdits.END_SESSION).refusal(GOAD_BOB)).isEmpty();
    }
}
