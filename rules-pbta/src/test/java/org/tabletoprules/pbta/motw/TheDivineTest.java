package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.UNSTABLE;
import static org.tabletoprules.pbta.motw.MotwNames.WEAKNESS_USED;
import static org.tabletoprules.pbta.motw.Trials.call;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.levelled;
import static org.tabletoprules.pbta.motw.Trials.wounded;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaEvents.MoveSettled;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class TheDivineTest {
    private static PbtaSheet divine() {
        return draft(TheDivine.PLAYBOOK)
                .pick("Guard a hunter", "Smite", "Soothe", "Angel Wings", "Flaming sword")
                .sheet();
    }

    @Test
    void picksMakeTheSheetAndTheMissionCanChange() {
        assertThat(divine().gear("divine armour").armour()).isEqualTo(1);
        assertThat(levelled(divine(), "A new mission", "Find my maker").trait("mission"))
                .containsExactly("Find my maker");
    }

    @Test
    void theBossAnswersAQuestionUnlessYouFailedThem() {
        Scenario ann = annWith(TheDivine.BOSS_FROM_BEYOND);
        Scenario failed = ann.spend("Ann", "Fail your Superiors");
        assertThat(ann.rolling(7).offers(TableEdits.START_MYSTERY, "What can hurt it?"))
                .isTrue();
        assertThat(ann.rolling(6).offers(TableEdits.START_MYSTERY, "What can hurt it?"))
                .isFalse();
        assertThat(failed.play(TableEdits.START_MYSTERY).events(MoveSettled.class))
                .isEmpty();
        assertThat(failed.spend("Ann", "Make amends to your Superiors")
                        .rolling(10)
                        .play(TableEdits.START_MYSTERY)
                        .narration())
                .contains("easy");
    }

    @Test
    void wingsNeedNoRollWithoutPassengers() {
        assertThat(annWith(TheDivine.ANGEL_WINGS).spend("Ann", "Travel alone").narration())
                .contains("at once");
    }

    @Test
    void layingOnHandsHealsTwoAndMayCostAsMuch() {
        Scenario ann = wounded("Bob", TheDivine.LAY_ON_HANDS);
        MoveCall touch = call(TheDivine.LAY_ON_HANDS).at("Bob");
        Scenario strong = ann.rolling(10).play(touch);
        Scenario weak = ann.rolling(7).play(touch);
        assertThat(List.of(strong.marks("Bob", HARM), strong.marks("Ann", HARM)))
                .containsExactly(3, 0);
        assertThat(List.of(weak.marks("Bob", HARM), weak.marks("Ann", HARM))).containsExactly(3, 2);
        assertThat(weak.sheet("Bob").is(UNSTABLE)).isFalse();
        assertThat(ann.rolling(6).play(touch).marks("Bob", HARM)).isEqualTo(6);
        assertThat(annWith(TheDivine.LAY_ON_HANDS)
                        .apply("Bob", harm(SELF, 1))
                        .rolling(7)
                        .play(touch)
                        .marks("Ann", HARM))
                .isEqualTo(1);
    }

    @Test
    void smiteMakesFistsAndTheDivineWeaponAWeakness() {
        Scenario ann = Scenario.at(Hunters.GAME, divine().withGear("Pistol (2-harm close)"), beast());
        Scenario punched = ann.play(call(MotwHarm.ATTACK).using("Unarmed"));
        assertThat(punched.marks("Beast", HARM)).isEqualTo(2);
        assertThat(punched.sheet("Beast").is(WEAKNESS_USED)).isTrue();
        assertThat(ann.play(call(MotwHarm.ATTACK).using("Flaming sword"))
                        .sheet("Beast")
                        .is(WEAKNESS_USED))
                .isTrue();
        assertThat(ann.play(call(MotwHarm.ATTACK).using("Pistol"))
                        .sheet("Beast")
                        .is(WEAKNESS_USED))
                .isFalse();
    }

    @Test
    void aWeakCureCanBeRefused() {
        Scenario after = wounded("Bob", TheDivine.LAY_ON_HANDS)
                .rolling(7)
                .play(call(TheDivine.LAY_ON_HANDS).at("Bob"), "Hold back");
        assertThat(List.of(after.marks("Bob", HARM), after.marks("Ann", HARM))).containsExactly(5, 0);
        assertThat(after.sheet("Bob").is(UNSTABLE)).isTrue();
    }

    @Test
    void aWeakCureOfYourOwnIllnessLeavesItWithYou() {
        Scenario ill = Scenario.at(
                        Hunters.GAME,
                        Hunters.hunter("Ann", TheDivine.LAY_ON_HANDS),
                        beast().withMove(MotwCustomMoves.WASTING_CALL.id()))
                .play(MoveCall.of("Beast", MotwCustomMoves.WASTING_CALL).at("Ann"));
        MoveCall touch = call(TheDivine.LAY_ON_HANDS).at("Ann");
        assertThat(ill.rolling(7).play(touch, "An illness").sheet("Ann").is("wasting"))
                .isTrue();
        assertThat(ill.rolling(10).play(touch).sheet("Ann").is("wasting")).isFalse();
    }

    @Test
    void aWeakCureOfYourOwnWoundsLeavesThemUnstable() {
        Scenario after = wounded("Ann", TheDivine.LAY_ON_HANDS)
                .rolling(7)
                .play(call(TheDivine.LAY_ON_HANDS).at("Ann"));
        assertThat(after.marks("Ann", HARM)).isEqualTo(5);
        assertThat(after.sheet("Ann").is(UNSTABLE)).isTrue();
    }

    @Test
    void aWeakCureBringsTheDiseaseAsFarGoneAsItIs() {
        Scenario after = Scenario.at(
                        Hunters.GAME,
                        Hunters.hunter("Ann", TheDivine.LAY_ON_HANDS),
                        Hunters.hunter("Bob"),
                        beast().withMove(MotwCustomMoves.WASTING_CALL.id()))
                .play(MoveCall.of("Beast", MotwCustomMoves.WASTING_CALL).at("Bob"))
                .play(TableEdits.END_DAY)
                .play(TableEdits.END_DAY)
                .rolling(7)
                .play(call(TheDivine.LAY_ON_HANDS).at("Bob"), "An illness")
                .play(TableEdits.END_DAY);
        assertThat(List.of(after.marks("Bob", "Wasting"), after.marks("Ann", "Wasting")))
                .containsExactly(0, 3);
    }

    @Test
    void aWeaponMadeOfTeethIsNoPartOfYourBody() {
        Scenario ann = Scenario.at(Hunters.GAME, divine().withGear("Club (2-harm hand teeth)"), beast());
        assertThat(ann.play(call(MotwHarm.ATTACK).using("Club")).sheet("Beast").is(WEAKNESS_USED))
                .isFalse();
    }

    @Test
    void nobodyElseTakesTheHarmOfLayingOnHands() {
        Scenario ann = wounded("Bob", TheDivine.LAY_ON_HANDS);
        MoveCall touch = call(TheDivine.LAY_ON_HANDS).at("Bob");
        Scenario guarded = ann.rolling(7)
                .play(MoveCall.of("Bob", HunterMoves.PROTECT_SOMEONE).at("Ann"))
                .rolling(7)
                .play(touch);
        assertThat(List.of(guarded.marks("Bob", HARM), guarded.marks("Ann", HARM)))
                .containsExactly(3, 2);
        assertThat(guarded.play(Trials.BITE_ANN).marks("Ann", HARM)).isEqualTo(2);
        assertThat(ann.rolling(7).offers(touch, "Protect Someone")).isFalse();
        assertThat(ann.rolling(6).offers(touch, "Protect Someone")).isFalse();
    }

    @Test
    void wingsCarryAtMostTwo() {
        Scenario ann = Scenario.at(annWith(TheDivine.ANGEL_WINGS).table().plus(Hunters.hunter("Cy")));
        MoveCall flight = call(TheDivine.ANGEL_WINGS);
        assertThat(ann.refusal(flight.at("Bob", "Cy"))).isEmpty();
        assertThat(ann.refusal(flight.at("Bob", "Cy", "Beast"))).contains("at most 2");
    }

    @Test
    void aHaltedDiseaseStaysHaltedInTheHealerAndASpellCuresIt() {
        Scenario after = Scenario.at(
                        Hunters.GAME,
                        Hunters.hunter("Ann", TheDivine.LAY_ON_HANDS),
                        Hunters.hunter("Bob"),
                        beast().withMove(MotwCustomMoves.WASTING_CALL.id()),
                        MotwThreats.VRYKOLAKAS.sheet())
                .play(MoveCall.of("Beast", MotwCustomMoves.WASTING_CALL).at("Bob"))
                .play(TableEdits.END_DAY)
                .apply("Beast", harm(SELF, 10, "silver"))
                .rolling(7)
                .play(call(TheDivine.LAY_ON_HANDS).at("Bob"), "An illness")
                .play(TableEdits.END_DAY);
        assertThat(after.marks("Ann", "Wasting")).isEqualTo(1);
        assertThat(after.rolling(10)
                        .play(call(HunterMoves.USE_MAGIC).at("Ann"), "Heal or cure", "A disease")
                        .marks("Ann", "Wasting"))
                .isZero();
    }
}
