package org.tabletoprules.pbta.hushedvalley;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveEffects.harmOn;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.hushedvalley.HushedValley.GAME;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.ATTEMPT_TO_JURY_RIG;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.DEFY_DANGER;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.TEND_WOUNDS;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.BOUND_TO_THE_TOWN;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.FATIGUE;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.FLIGHT;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.MENTAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.NO_LONGER_HUMAN;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.PHYSICAL;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ANN;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ann;
import static org.tabletoprules.pbta.hushedvalley.Visitors.town;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.testing.Scenario;

class SurvivalMovesTest {
    private static final MoveCall TEND_ANN = MoveCall.of("Bob", TEND_WOUNDS).at("Ann");

    @ParameterizedTest
    @CsvSource({"Timing,-1", "Calm,-1", "Instinct,0", "Strength,0", "Speed,1", "Cowardice,1", "Fate,2", "Warped space,2"
    })
    void eachApproachRollsItsStat(String approach, int modifier) {
        assertThat(town(GAME.character("Ann", -1, 0, 1, 2))
                        .rolling(7)
                        .play("Ann", DEFY_DANGER, approach)
                        .total())
                .isEqualTo(7 + modifier);
    }

    @Test
    void aCallCanNameTheStatInstead() {
        Scenario town = town(GAME.character("Ann", -1, 0, 1, 2));
        assertThat(town.modifier(ann(DEFY_DANGER).rolling(FLIGHT))).isEqualTo(1);
        assertThat(town.offers(ann(DEFY_DANGER).rolling(FLIGHT), "Fate")).isFalse();
    }

    @Test
    void onlyAGaugeUpToHalfFullCanBeTended() {
        assertThat(IntStream.rangeClosed(0, 5)
                        .filter(harm -> town(ANN.withMarks(PHYSICAL, harm))
                                .refusal(TEND_ANN)
                                .isEmpty()))
                .containsExactly(1, 2, 3);
    }

    @Test
    void theMcCanUndoOnlyAWeakTreatment() {
        Scenario hurt = town(ANN.withMarks(PHYSICAL, 3));
        assertThat(hurt.rolling(6).play(TEND_ANN).marks("Ann", PHYSICAL)).isEqualTo(3);
        Scenario strong = hurt.rolling(10).play(TEND_ANN);
        assertThat(strong.marks("Ann", PHYSICAL)).isEqualTo(2);
        assertThat(strong.sheet("MC").lasting()).isEmpty();
        Scenario weak = hurt.rolling(7).play(TEND_ANN);
        assertThat(weak.marks("Ann", PHYSICAL)).isEqualTo(2);
        assertThat(weak.spend("MC", "Reopen the wound").marks("Ann", PHYSICAL)).isEqualTo(3);
        MoveCall reopen = MoveCall.of("MC", "Reopen the wound");
        assertThat(weak.play(reopen.at("Ann")).marks("Ann", PHYSICAL)).isEqualTo(3);
        assertThat(weak.refusal(reopen.at("Bob"))).contains("Reopen the wound is not held over Bob");
    }

    @Test
    void theDeadAreOfferedADeal() {
        Scenario dying = town(ANN.withMarks(PHYSICAL, 5)).rolling(2);
        PbtaSheet risen =
                dying.play("Ann", ATTEMPT_TO_JURY_RIG, "Take the deal").sheet("Ann");
        assertThat(risen.marks(PHYSICAL)).isZero();
        assertThat(List.of(risen.isInPlay(), risen.is(NO_LONGER_HUMAN), risen.is(BOUND_TO_THE_TOWN)))
                .containsOnly(true);
        assertThat(dying.play("Ann", ATTEMPT_TO_JURY_RIG, "Stay dead")
                        .sheet("Ann")
                        .isInPlay())
                .isFalse();
    }

    @Test
    void aFullMentalGaugeLosesTheCharacter() {
        Scenario after = town().apply("Ann", harmOn(SELF, MENTAL, 6));
        assertThat(after.narration()).contains("mental gauge is full");
        assertThat(after.sheet("Ann").isInPlay()).isFalse();
        assertThat(town().apply("Ann", harmOn(SELF, MENTAL, 5)).sheet("Ann").isInPlay())
                .isTrue();
    }

    @Test
    void fullFatigueLastsUntilSleep() {
        Scenario spent = town(ANN.withMarks(FATIGUE, 6)).play("Ann", ValleyTown.REST);
        assertThat(spent.marks("Ann", FATIGUE)).isEqualTo(6);
        assertThat(spent.spend("Ann", "Sleep").marks("Ann", FATIGUE)).isZero();
        assertThat(town(ANN.withMarks(FATIGUE, 5)).play("Ann", ValleyTown.REST).marks("Ann", FATIGUE))
                .isZero();
    }
}
