package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.SheetEffects.adjustStat;
import static org.tabletoprules.pbta.SheetEffects.learn;
import static org.tabletoprules.pbta.motw.HunterMoves.USE_MAGIC;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.Trials.annTaking;
import static org.tabletoprules.pbta.motw.Trials.call;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.levelled;

import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.PbtaEvents.MoveSettled;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class TheFlakeTest {
    @Test
    void aHavenMustComeBeforeItsOptions() {
        PbtaSheet ann = draft(TheFlake.PLAYBOOK).withDefaults().sheet();
        assertThatThrownBy(() -> levelled(ann, "A haven option"))
                .hasMessageContaining("legal only if")
                .hasMessageContaining("haven");
        assertThat(levelled(ann, "A haven", "Armory", "Panic Room").moves()).contains("armory", "panic-room");
    }

    @Test
    void connectingTheDotsIsOptionalAndHoldsThreeOrOne() {
        Scenario ann = annWith(TheFlake.CONNECT_THE_DOTS);
        assertThat(ann.rolling(10)
                        .play(TableEdits.START_MYSTERY)
                        .spend("Ann", "Does an old case tie in?")
                        .sheet("Ann")
                        .hold("Connect the Dots"))
                .isEqualTo(2);
        assertThat(ann.rolling(7).play(TableEdits.START_MYSTERY).sheet("Ann").hold("Connect the Dots"))
                .isEqualTo(1);
        assertThat(ann.play(TableEdits.START_MYSTERY, "Not this time").events(MoveSettled.class))
                .isEmpty();
    }

    @Test
    void crazyEyesRaisesWeirdUpToThree() {
        assertThat(annTaking(TheFlake.CRAZY_EYES).sheet("Ann").stat("Weird")).isEqualTo(1);
        assertThat(annWith()
                        .apply("Ann", adjustStat(SELF, "Weird", 3), learn(SELF, "Crazy Eyes"))
                        .sheet("Ann")
                        .stat("Weird"))
                .isEqualTo(3);
    }

    @Test
    void beingContraryPaysMostForTheOpposite() {
        Scenario other = annWith(TheFlake.CONTRARY).play("Ann", TheFlake.CONTRARY, "Something else");
        assertThat(other.marks("Ann", EXPERIENCE)).isEqualTo(1);
        assertThat(other.modifier("Ann", USE_MAGIC, "doing the opposite")).isZero();
        assertThat(other.play("Ann", TheFlake.CONTRARY, "The opposite")
                        .modifier("Ann", USE_MAGIC, "doing the opposite"))
                .isEqualTo(1);
    }

    @Test
    void anAmbushDealsTwoMore() {
        Scenario ann = annWith(TheFlake.SNEAKY);
        assertThat(ann.play(call(MotwHarm.ATTACK).given("ambush", "from behind"))
                        .marks("Beast", HARM))
                .isEqualTo(4);
        assertThat(ann.play(call(MotwHarm.ATTACK)).marks("Beast", HARM)).isEqualTo(2);
    }

    @Test
    void theDeadAreNotAskedToConnectTheDots() {
        assertThat(annWith(TheFlake.CONNECT_THE_DOTS)
                        .apply("Ann", harm(SELF, 8))
                        .offers(TableEdits.START_MYSTERY, "Not this time"))
                .isFalse();
    }
}
