package org.tabletoprules.pbta.bitemarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.ACT_ON_INSTINCT;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.DISOBEY;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.DOMINATE;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.MAULING;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.PROVOKE_SPILL;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.SPILL;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.TAKE_WOLF_FORM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.DEFYING_THE_ALPHA;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.HUMAN_PATH;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.SUICIDE_OR_SEXUAL_CONSENT;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.WOLF_PATH;
import static org.tabletoprules.pbta.bitemarks.Wolves.BOB;
import static org.tabletoprules.pbta.bitemarks.Wolves.ann;
import static org.tabletoprules.pbta.bitemarks.Wolves.pack;
import static org.tabletoprules.pbta.bitemarks.Wolves.poolOf;
import static org.tabletoprules.pbta.bitemarks.Wolves.tiesOf;
import static org.tabletoprules.pbta.bitemarks.Wolves.withPool;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class SocialMovesTest {
    private static final MoveCall ORDER_BOB = ann(DOMINATE, "Bob");
    private static final MoveCall DEFY_ANN = MoveCall.of("Bob", DISOBEY).at("Ann");

    @Test
    void aStrongOrderCannotBeDisobeyedButCostsATie() {
        Scenario ordered = pack().rolling(10).play(ORDER_BOB);
        assertThat(tiesOf(ordered, "Bob", "Ann")).isEqualTo(1);
        assertThat(tiesOf(ordered, "Ann", "Bob")).isZero();
        assertThat(ordered.refusal(DEFY_ANN)).contains("no strong hit");
        assertThat(ordered.refusal(DEFY_ANN.at("Rex"))).isEmpty();
        assertThat(ordered.play(TableEdits.END_SCENE).refusal(DEFY_ANN)).isEmpty();
        assertThat(ordered.rolling(6).play(ORDER_BOB).refusal(DEFY_ANN)).isEmpty();
    }

    @Test
    void severalCanBeOrderedAtOnce() {
        Scenario ordered = pack().rolling(10).play(MoveCall.of("Rex", DOMINATE).at("Ann", "Bob", "Hunter"));
        assertThat(Stream.of("Ann", "Bob", "Hunter").map(name -> tiesOf(ordered, name, "Rex")))
                .containsExactly(1, 1, 0);
    }

    @Test
    void aWeakOrderIsObeyedForAMarkOrResistedAtAPenalty() {
        assertThat(pack().rolling(7).play(ORDER_BOB, "Bob: Obey").marks("Bob", HUMAN_PATH))
                .isEqualTo(1);
        assertThat(pack().play("Bob", TAKE_WOLF_FORM)
                        .rolling(7)
                        .play(ORDER_BOB, "Bob: Obey")
                        .marks("Bob", WOLF_PATH))
                .isEqualTo(1);
        Scenario resisted = pack().rolling(7, 10).play(ORDER_BOB, "Bob: Resist");
        assertThat(resisted.events(PbtaEvents.MoveSettled.class))
                .extracting(PbtaEvents.MoveSettled::total)
                .containsExactly(7, 9);
        assertThat(resisted.sheet("Bob")).isEqualTo(BOB);
    }

    @Test
    void theMarkForObeyingCanBeDeclined() {
        assertThat(pack().rolling(7).play(ORDER_BOB, "Bob: Comply with no mark").marks("Bob", HUMAN_PATH))
                .isZero();
    }

    @Test
    void whoeverTakesTheMarkCannotDisobeyThatOrder() {
        Scenario obeyed = pack().rolling(7).play(ORDER_BOB, "Bob: Obey");
        assertThat(obeyed.refusal(DEFY_ANN)).contains("marked no path");
        assertThat(obeyed.refusal(DEFY_ANN.at("Rex"))).isEmpty();
        assertThat(obeyed.rolling(7, 10).play(ORDER_BOB, "Bob: Resist").refusal(DEFY_ANN))
                .isEmpty();
    }

    @Test
    void aWeakOrderIsHarderToDisobeyWhileItStands() {
        Scenario ordered = pack().rolling(7).play(ORDER_BOB, "Bob: Comply with no mark");
        assertThat(ordered.modifier(DEFY_ANN)).isEqualTo(-1);
        assertThat(ordered.modifier(DEFY_ANN.at("Rex"))).isZero();
        assertThat(ordered.modifier(MoveCall.of("Bob", MAULING).at("Ann"))).isZero();
        assertThat(ordered.rolling(8).play(DEFY_ANN).modifier(DEFY_ANN)).isZero();
        assertThat(ordered.rolling(6).play(ORDER_BOB).modifier(DEFY_ANN)).isZero();
        assertThat(ordered.play(TableEdits.END_SCENE).modifier(DEFY_ANN)).isZero();
    }

    @Test
    void anOutsidersOrderCanBeDisobeyed() {
        assertThat(pack().refusal(ann(DISOBEY, "Hunter"))).isEmpty();
    }

    @Test
    void aFailedOrderToSeveralOutsidersBringsOneHardMove() {
        Scenario failed = Scenario.at(pack().table().plus(PbtaSheet.named("Sheriff")))
                .rolling(6)
                .play(ann(DOMINATE, "Hunter", "Bob", "Sheriff"));
        assertThat(failed.narration()).containsOnlyOnce("hard move");
        assertThat(tiesOf(failed, "Bob", "Ann")).isEqualTo(1);
    }

    @Test
    void aFailedOrderGivesAPackmateATieAndOtherwiseAHardMove() {
        Scenario packmate = pack().rolling(6).play(ORDER_BOB);
        assertThat(tiesOf(packmate, "Bob", "Ann")).isEqualTo(1);
        assertThat(packmate.narration()).doesNotContain("hard move");
        Scenario outsider = pack().rolling(6).play(ann(DOMINATE, "Hunter"));
        assertThat(tiesOf(outsider, "Hunter", "Ann")).isZero();
        assertThat(outsider.narration()).contains("hard move");
    }

    @Test
    void someOrdersCannotBeGiven() {
        assertThat(pack().refusal(ann(DOMINATE, "Rex"))).contains("Alpha");
        assertThat(pack().refusal(ORDER_BOB.given(DEFYING_THE_ALPHA))).isNotEmpty();
        assertThat(pack().refusal(MoveCall.of("Rex", DOMINATE).at("Bob").given(SUICIDE_OR_SEXUAL_CONSENT)))
                .contains("consent");
    }

    @Test
    void disobeyingEmpowersTroublesOrFails() {
        assertThat(pack().rolling(10).play(DEFY_ANN).modifier("Bob", ACT_ON_INSTINCT))
                .isEqualTo(1);
        assertThat(poolOf(withPool(3).rolling(7).play(DEFY_ANN))).isEqualTo(2);
        assertThat(poolOf(pack().rolling(7).play(DEFY_ANN))).isZero();
        assertThat(tiesOf(pack().rolling(6).play(DEFY_ANN, "MC: Rex"), "Rex", "Bob"))
                .isEqualTo(1);
    }

    private static List<Integer> poolAndTies(Scenario after) {
        return List.of(poolOf(after), tiesOf(after, "Ann", "Bob"), tiesOf(after, "Bob", "Ann"));
    }

    @Test
    void spillingFeedsThePoolAndGivesAPlayerATie() {
        assertThat(poolAndTies(pack().play(ann(SPILL, "Bob"), "Fear"))).containsExactly(1, 0, 1);
        Scenario npc = pack().play(ann(SPILL, "Old Meg"));
        assertThat(List.of(poolOf(npc), tiesOf(npc, "Old Meg", "Ann"))).containsExactly(1, 0);
        assertThat(pack().refusal(ann(SPILL, "Hunter"))).contains("another Packmate");
    }

    @Test
    void provokingMakesThemSpill() {
        MoveCall provoke = ann(PROVOKE_SPILL, "Bob");
        assertThat(poolAndTies(pack().rolling(10).play(provoke, "Bob: Anger"))).containsExactly(1, 1, 0);
        assertThat(poolAndTies(pack().rolling(7).play(provoke, "You Spill too")))
                .containsExactly(2, 1, 1);
        assertThat(poolAndTies(pack().rolling(7).play(provoke, "They may hold back")))
                .containsExactly(0, 1, 0);
        assertThat(poolAndTies(pack().rolling(6).play(provoke))).containsExactly(0, 0, 0);
    }
}
