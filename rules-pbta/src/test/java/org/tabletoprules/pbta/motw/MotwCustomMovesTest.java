package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.give;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.heal;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveRules.armour;
import static org.tabletoprules.pbta.MoveRules.state;
import static org.tabletoprules.pbta.SheetEffects.learn;
import static org.tabletoprules.pbta.motw.HunterMoves.ACT_UNDER_PRESSURE;
import static org.tabletoprules.pbta.motw.HunterMoves.INVESTIGATE_A_MYSTERY;
import static org.tabletoprules.pbta.motw.HunterMoves.KICK_SOME_ASS;
import static org.tabletoprules.pbta.motw.HunterMoves.USE_MAGIC;
import static org.tabletoprules.pbta.motw.Hunters.GAME;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.DEAD;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.SheetEffects;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class MotwCustomMovesTest {
    private static Scenario facing(MotwThreat threat) {
        return Scenario.at(threat.addTo(GAME.table(hunter("Ann"))));
    }

    private static MoveCall attack(MotwThreat threat, String weapon) {
        return MoveCall.of(threat.name(), MotwHarm.ATTACK).using(weapon);
    }

    @Test
    void venomHurtsUntilItIsTreated() {
        GameCommand wait = TableEdits.announce(MotwCustomMoves.FIVE_MINUTES_PASS);
        Scenario poisoned = facing(MotwThreats.DEATH_WORM)
                .play(attack(MotwThreats.DEATH_WORM, "Venom"))
                .play(wait);
        assertThat(poisoned.marks("Ann", HARM)).isEqualTo(5);
        assertThat(poisoned.play("Keeper", MotwHarm.TREATMENT).play(wait).marks("Ann", HARM))
                .isEqualTo(4);
    }

    @Test
    void eachHarmFromVenomBringsAHarmMove() {
        Scenario poisoned = facing(MotwThreats.DEATH_WORM).play(attack(MotwThreats.DEATH_WORM, "Venom"));
        GameCommand wait = TableEdits.announce(MotwCustomMoves.FIVE_MINUTES_PASS);
        assertThat(poisoned.offers(wait, "Pass out")).isTrue();
        assertThat(poisoned.play(wait, "+1 harm").marks("Ann", HARM)).isEqualTo(4 + 1 + 1);
    }

    @Test
    void theHouseHoldsNobodyUntilItsDoorIsShut() {
        Scenario house = facing(MotwThreat.of("House", MotwThreatType.MAZE).plusMoves(MotwCustomMoves.NO_WAY_OUT));
        MoveCall leave = MoveCall.of("House", MotwCustomMoves.NO_WAY_OUT);
        assertThatThrownBy(() -> house.play(leave)).hasMessageContaining("shut the front door");
        assertThatCode(() -> house.play(leave.given("front door shut"))).doesNotThrowAnyException();
    }

    @Test
    void onlySomeThingsHurtAGhost() {
        MoveCall shoot = MoveCall.of("Ann", MotwHarm.ATTACK);
        assertThat(facing(MotwThreats.MARIE).play(shoot).marks("Marie O'Connell", HARM))
                .isZero();
        assertThat(facing(MotwThreats.MARIE)
                        .play(shoot.using("Shell (2-harm close rock-salt)"))
                        .marks("Marie O'Connell", HARM))
                .isEqualTo(2);
    }

    @Test
    void resistingMesmerismGetsEasier() {
        Scenario after = facing(MotwThreats.VAMPIRE).rolling(8).play("Vampire", MotwCustomMoves.MESMERISE, "Refuse");
        assertThat(List.of(
                        after.modifier("Ann", MotwCustomMoves.RESIST_MESMERISM),
                        after.modifier("Ann", ACT_UNDER_PRESSURE)))
                .containsExactly(1, 0);
        assertThat(after.rolling(9)
                        .play("Vampire", MotwCustomMoves.MESMERISE, "Obey")
                        .modifier("Ann", ACT_UNDER_PRESSURE))
                .isEqualTo(1);
    }

    @Test
    void theThirdBiteMakesAVampire() {
        MoveCall bite = attack(MotwThreats.VAMPIRE, "Bite");
        Scenario twice = facing(MotwThreats.VAMPIRE)
                .apply("Ann", give(SELF, armour(2)))
                .play(bite)
                .play(bite);
        assertThat(List.of(
                        twice.sheet("Ann").is("a vampire"),
                        twice.play(bite).sheet("Ann").is("a vampire")))
                .containsExactly(false, true);
    }

    @Test
    void theWastingGrowsDailyUntilItsSourceDies() {
        Scenario sick = facing(MotwThreats.VRYKOLAKAS)
                .play(attack(MotwThreats.VRYKOLAKAS, "Teeth"))
                .play(TableEdits.END_DAY)
                .play("Vrykolakas", MotwCustomMoves.NIGHT_TERRORS);
        assertThat(sick.marks("Ann", "Wasting")).isEqualTo(3);
        assertThat(sick.apply("Vrykolakas", harm(SELF, 12, "fire"))
                        .play(TableEdits.END_DAY)
                        .marks("Ann", "Wasting"))
                .isEqualTo(3);
        assertThat(sick.apply("Ann", mark(SELF, "Wasting", 3))
                        .play(TableEdits.END_DAY)
                        .sheet("Ann")
                        .is(DEAD))
                .isTrue();
        assertThat(facing(MotwThreats.VRYKOLAKAS)
                        .play("Vrykolakas", MotwCustomMoves.NIGHT_TERRORS)
                        .marks("Ann", HARM))
                .isEqualTo(3);
    }

    @Test
    void onlyItsDeathStopsTheWastingOnceTheSourceHasLeftTheTable() {
        Scenario sick = facing(MotwThreats.VRYKOLAKAS)
                .play(MoveCall.of("Vrykolakas", MotwCustomMoves.WASTING_CALL).at("Ann"));
        Scenario fled = sick.play(TableEdits.remove("Vrykolakas"));
        Scenario slain = sick.apply("Vrykolakas", harm(SELF, 12, "fire")).play(TableEdits.remove("Vrykolakas"));
        assertThat(fled.play(TableEdits.END_DAY).marks("Ann", "Wasting")).isOne();
        assertThat(slain.play(TableEdits.END_DAY).marks("Ann", "Wasting")).isZero();
    }

    @Test
    void onlyTheLatestSourcesDeathHaltsTheWasting() {
        Scenario sick = Scenario.at(MotwThreats.VRYKOLAKAS
                        .renamed("Second")
                        .addTo(facing(MotwThreats.VRYKOLAKAS).table()))
                .play(MoveCall.of("Vrykolakas", MotwCustomMoves.WASTING_CALL).at("Ann"));
        MoveCall again = MoveCall.of("Second", MotwCustomMoves.WASTING_CALL).at("Ann");
        MoveEffect slay = harm(SELF, 12, "fire");
        Scenario anew = sick.play(TableEdits.END_DAY)
                .apply("Vrykolakas", slay)
                .play(again)
                .play(TableEdits.END_DAY);
        assertThat(anew.marks("Ann", "Wasting")).isEqualTo(2);
        assertThat(anew.apply("Second", slay)
                        .play(TableEdits.remove("Second"))
                        .play(TableEdits.END_DAY)
                        .marks("Ann", "Wasting"))
                .isEqualTo(2);
        assertThat(sick.apply("Ann", MotwHarm.cureDisease(SELF))
                        .play(again)
                        .apply("Vrykolakas", slay)
                        .play(TableEdits.END_DAY)
                        .marks("Ann", "Wasting"))
                .isOne();
    }

    @Test
    void bitesAndTouchesLeaveTheirMark() {
        Scenario table = annWith().apply("Beast", learn(SELF, "Mark for Death"), learn(SELF, "Werewolf Infection"));
        MoveCall bite = MoveCall.of("Beast", MotwHarm.ATTACK).at("Ann");
        assertThat(table.play(bite).sheet("Ann"))
                .matches(ann -> ann.is("marked by the pack") && !ann.is("turning werewolf"));
        assertThat(table.play(bite.using("Maul (4-harm hand)")).sheet("Ann").is("turning werewolf"))
                .isTrue();
        assertThat(facing(MotwThreats.DE_IDENTIFIER)
                        .apply("Ann", mark(SELF, "Identity lost", 3))
                        .play("De-Identifier", MotwCustomMoves.TAKE_AWAY_INDIVIDUALITY)
                        .sheet("Ann")
                        .is("faceless"))
                .isTrue();
    }

    @Test
    void onlyAHunterLosesIndividualityBitByBit() {
        Scenario table = annWith().apply("Beast", learn(SELF, "Take Away Individuality"));
        Scenario hunter = table.play(
                MoveCall.of("Beast", MotwCustomMoves.TAKE_AWAY_INDIVIDUALITY).at("Ann"));
        assertThat(hunter.marks("Ann", "Identity lost")).isEqualTo(1);
        assertThat(hunter.sheet("Ann").is("faceless")).isFalse();

        Scenario house = Scenario.at(MotwThreat.of("House", MotwThreatType.MAZE)
                        .addTo(MotwThreats.DE_IDENTIFIER.addTo(GAME.table(hunter("Ann")))))
                .play(MoveCall.of("De-Identifier", MotwCustomMoves.TAKE_AWAY_INDIVIDUALITY)
                        .at("House"));
        assertThat(house.sheet("House").is("faceless")).isTrue();
    }

    @Test
    void placesAndThreatsChangeHuntersRollsAndLists() {
        assertThat(facing(MotwThreats.GHOUL).modifier("Ann", KICK_SOME_ASS, "wrestling a ghoul"))
                .isEqualTo(-1);
        assertThat(annWith(MotwCustomMoves.SPORTS_CAR).modifier("Ann", ACT_UNDER_PRESSURE, "in a sports car chase"))
                .isEqualTo(1);
        assertThat(facing(MotwThreats.HOME)
                        .rolling(8)
                        .play("Ann", MotwCustomMoves.MAKE_EXCUSES)
                        .modifier("Ann", MotwCustomMoves.MAKE_EXCUSES))
                .isEqualTo(-1);
        assertThat(facing(MotwThreats.OLD_FOREST)
                        .offers(MoveCall.of("Ann", USE_MAGIC).given("at the stone circle"), "Open a path to Faerie"))
                .isTrue();
        assertThat(facing(MotwThreats.OLD_FOREST).offers(MoveCall.of("Ann", USE_MAGIC), "Open a path to Faerie"))
                .isFalse();
        assertThat(facing(MotwThreats.VIOLET)
                        .offers(attack(MotwThreats.VIOLET, "Faerie dagger"), "Fall into an enchanted sleep"))
                .isTrue();
    }

    @Test
    void terrorLastsUntilItIsResisted() {
        Scenario near = annWith(MotwCustomMoves.AURA_OF_TERROR).apply("Ann", give(SELF, state("near the wraith")));
        assertThat(near.modifier("Ann", USE_MAGIC)).isEqualTo(-1);
        assertThat(near.rolling(7)
                        .play(MoveCall.of("Ann", ACT_UNDER_PRESSURE).given("resisting the fear"))
                        .modifier("Ann", USE_MAGIC))
                .isZero();
    }

    @Test
    void directionsAndMarshesGiveBonuses() {
        Scenario asked = annWith(MotwCustomMoves.ASK_THE_WALKER).play("Ann", MotwCustomMoves.ASK_THE_WALKER);
        assertThat(asked.rolling(6)
                        .play("Ann", ACT_UNDER_PRESSURE, "Follow the directions")
                        .total())
                .isEqualTo(7);
        Scenario marsh = annWith(MotwCustomMoves.SEARCH_THE_MARSHES);
        assertThat(marsh.rolling(10)
                        .play("Ann", MotwCustomMoves.SEARCH_THE_MARSHES)
                        .modifier("Ann", INVESTIGATE_A_MYSTERY))
                .isEqualTo(1);
        assertThat(marsh.rolling(2)
                        .play("Ann", MotwCustomMoves.SEARCH_THE_MARSHES)
                        .events(PbtaEvents.OptionPicked.class))
                .hasSize(3);
    }

    @Test
    void nightmaresRollTheNightsSlept() {
        Scenario second = annWith(MotwCustomMoves.NIGHTMARES)
                .rolling(2)
                .play("Ann", MotwCustomMoves.NIGHTMARES)
                .rolling(8, 7)
                .play("Ann", MotwCustomMoves.NIGHTMARES);
        assertThat(second.total()).isEqualTo(10);
        assertThat(second.narration()).contains("Ann: Act Under Pressure");
    }

    @Test
    void investigationsGainQuestionsAndOddAnswers() {
        Scenario after = annWith(MotwCustomMoves.AGENCY_FACILITY, MotwCustomMoves.INACCURATE_MEMORIES)
                .rolling(10)
                .play(
                        MoveCall.of("Ann", INVESTIGATE_A_MYSTERY)
                                .given("in an agency facility", "questioning a witness"),
                        "A blank");
        assertThat(after.spend("Ann", "Who here is suspect?").sheet("Ann").hold("Investigate a Mystery"))
                .isEqualTo(1);
    }

    @Test
    void anAdvancedInvestigationKeepsTheAgencyQuestions() {
        Scenario after = annWith(MotwCustomMoves.AGENCY_FACILITY)
                .apply("Ann", SheetEffects.write(SELF, PbtaSheet.ADVANCED_MOVES, "Investigate a Mystery"))
                .rolling(12)
                .play(MoveCall.of("Ann", INVESTIGATE_A_MYSTERY).given("in an agency facility"))
                .spend("Ann", "What does the Agency really want?")
                .spend("Ann", "Ask anything about the mystery");

        assertThat(after.sheet("Ann").hold("Investigate a Mystery")).isZero();
    }

    @Test
    void nobodyStepsInTheWayOfVenomThatIsAlreadyInAWound() {
        Scenario poisoned = Scenario.at(MotwThreats.DEATH_WORM.addTo(GAME.table(hunter("Ann"), hunter("Bob"))))
                .play(attack(MotwThreats.DEATH_WORM, "Venom"));
        assertThat(poisoned.offers(TableEdits.announce(MotwCustomMoves.FIVE_MINUTES_PASS), "Protect Someone"))
                .isFalse();
    }

    @Test
    void aHealerWhoTakesOnTheWastingDiseaseWastes() {
        Scenario after = Scenario.at(
                        MotwThreats.VRYKOLAKAS.addTo(GAME.table(hunter("Ann"), hunter("Bob", TheDivine.LAY_ON_HANDS))))
                .play(attack(MotwThreats.VRYKOLAKAS, "Teeth"))
                .rolling(8)
                .play(MoveCall.of("Bob", TheDivine.LAY_ON_HANDS).at("Ann"), "An illness")
                .play(TableEdits.END_DAY);
        assertThat(after.marks("Ann", MotwHarm.WASTING)).isZero();
        assertThat(after.marks("Bob", MotwHarm.WASTING)).isEqualTo(1);
    }

    @Test
    void theFullMoonMakesAnUncuredHunterTheMonstrous() {
        MotwThreat wolf =
                MotwThreats.WEREWOLF.plusAttacks("Maul (4-harm hand)").plusMoves(MotwCustomMoves.WEREWOLF_INFECTION);
        Scenario mauled = facing(wolf).play(attack(wolf, "Maul"));
        assertThat(mauled.spend("Keeper", "The full moon rises", "Werewolf")
                        .sheet("Ann")
                        .playbook())
                .isEqualTo(TheMonstrous.PLAYBOOK.id());
        assertThat(mauled.spend("Keeper", "The full moon rises").sheet("Ann").trait("breed"))
                .containsExactly("Werewolf");
        assertThat(mauled.spend("Keeper", "Cure the werewolf's victim")
                        .sheet("Ann")
                        .is("turning werewolf"))
                .isFalse();
    }

    @Test
    void venomEndsWithWaterOrWithTheLastOfTheWound() {
        GameCommand wait = TableEdits.announce(MotwCustomMoves.FIVE_MINUTES_PASS);
        Scenario poisoned = facing(MotwThreats.DEATH_WORM).play(attack(MotwThreats.DEATH_WORM, "Venom"));
        assertThat(poisoned.spend("Ann", "Wash the wound").play(wait).marks("Ann", HARM))
                .isEqualTo(4);
        assertThat(poisoned.apply("Ann", heal(SELF, 4)).play(wait).marks("Ann", HARM))
                .isZero();
    }

    @Test
    void aHoundNeedNotMarkWhomItBites() {
        MotwThreat hound = MotwThreat.of("Hound", MotwThreatType.BRUTE)
                .plusAttacks("Bite (2-harm hand)")
                .plusMoves(MotwCustomMoves.MARK_FOR_DEATH);
        assertThat(facing(hound)
                        .play(attack(hound, "Bite"), "Mark them")
                        .sheet("Ann")
                        .kindsAndStates())
                .contains("marked-by-the-pack");
        assertThat(facing(hound)
                        .play(attack(hound, "Bite"), "Leave them unmarked")
                        .sheet("Ann")
                        .kindsAndStates())
                .doesNotContain("marked-by-the-pack");
    }

    @Test
    void aDaggerThatDoesNoHarmBringsNoSleep() {
        assertThat(facing(MotwThreats.VIOLET)
                        .offers(
                                attack(MotwThreats.VIOLET, "Faerie dagger"),
                                "Luck for no harm",
                                "Fall into an enchanted sleep"))
                .isFalse();
    }

    @Test
    void theArcsPackHitsHardEnoughToInfect() {
        Scenario mauled = Scenario.at(MotwMysteries.WEREWOLF_REVENGE.addTo(GAME.table(hunter("Ann"))))
                .play(MoveCall.of("Werewolf Brutes", MotwHarm.ATTACK)
                        .using("Rend")
                        .at("Ann"));
        assertThat(mauled.sheet("Ann").kindsAndStates()).contains("turning-werewolf");
    }

    @Test
    void oneWhoWastedAwayIsRaisedCured() {
        Scenario sick = facing(MotwThreats.VRYKOLAKAS)
                .play(MoveCall.of("Vrykolakas", MotwCustomMoves.WASTING_CALL).at("Ann"));
        for (int day = 0; day < 7; day++) {
            sick = sick.play(TableEdits.END_DAY);
        }
        assertThat(sick.rolling(7)
                        .play("Keeper", MotwMagic.RESURRECT)
                        .play(TableEdits.END_DAY)
                        .sheet("Ann")
                        .isInPlay())
                .isTrue();
    }

    @Test
    void theDeIdentifiersAttackTakesIndividualityAndSoMayItsTouchOnAThing() {
        Scenario table = facing(MotwThreats.DE_IDENTIFIER);
        assertThat(table.rolling(7).play("Ann", KICK_SOME_ASS).marks("Ann", "Identity lost"))
                .isEqualTo(1);
        assertThat(table.play("De-Identifier", MotwCustomMoves.TAKE_AWAY_INDIVIDUALITY, "Someone with no sheet")
                        .marks("Ann", "Identity lost"))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Attack", "Take Away Individuality"})
    void aProtectorTakesTheDeIdentifiersTouch(String move) {
        Scenario table = Scenario.at(MotwThreats.DE_IDENTIFIER.addTo(GAME.table(hunter("Ann"), hunter("Bob"))));
        MoveCall touch = MoveCall.of("De-Identifier", move).at("Bob");
        MoveCall protect = MoveCall.of("Ann", "Protect Someone").at("Bob");
        assertThat(marks(table.rolling(7).play(touch, "Protect Someone"), "Identity lost"))
                .containsExactly(1, 0);
        assertThat(marks(table.rolling(7).play(protect).play(touch), "Identity lost"))
                .containsExactly(1, 0);
        assertThat(marks(table.rolling(6).play(touch, "Protect Someone"), "Identity lost"))
                .containsExactly(0, 1);
        Scenario advanced = table.apply("Ann", SheetEffects.write(SELF, PbtaSheet.ADVANCED_MOVES, "Protect Someone"));
        assertThat(marks(advanced.rolling(12).play(touch, "Protect Someone"), "Identity lost"))
                .containsExactly(0, 0);
    }

    @Test
    void aProtectorTakesTheSmotheringOfAWastingVictim() {
        Scenario table = Scenario.at(MotwThreats.VRYKOLAKAS.addTo(GAME.table(hunter("Ann"), hunter("Bob"))));
        MoveCall call = MoveCall.of("Vrykolakas", MotwCustomMoves.WASTING_CALL);
        MoveCall smother =
                MoveCall.of("Vrykolakas", MotwCustomMoves.NIGHT_TERRORS).at("Bob");
        Scenario saved = table.play(call.at("Bob")).rolling(7).play(smother, "Protect Someone");
        assertThat(marks(saved, HARM)).containsExactly(3, 0);
        assertThat(marks(saved, "Wasting")).containsExactly(0, 0);
        Scenario sickProtector = table.play(call.at("Ann")).rolling(7).play(smother, "Protect Someone");
        assertThat(marks(sickProtector, HARM)).containsExactly(0, 0);
        assertThat(marks(sickProtector, "Wasting")).containsExactly(2, 0);
    }

    @Test
    void aBiteThatArmourStopsCanBeTakenButNotOneThatLuckHasEased() {
        Scenario table = annWith().apply("Beast", learn(SELF, "Mark for Death"));
        Scenario after = table.apply("Bob", give(SELF, armour(3))).rolling(7).play(Trials.BITE_BOB, "Protect Someone");
        assertThat(after.sheet("Bob").is("marked by the pack")).isFalse();
        assertThat(after.sheet("Ann").is("marked by the pack")).isTrue();
        assertThat(table.offers(Trials.BITE_BOB, "Luck for no harm", "Protect Someone"))
                .isFalse();
    }

    private static List<Integer> marks(Scenario table, String track) {
        return List.of(table.marks("Ann", track), table.marks("Bob", track));
    }

    @Test
    void theFaerieDaggerPutsABystanderToSleepToo() {
        Scenario table =
                Scenario.at(MotwThreats.HARVEY.addTo(facing(MotwThreats.VIOLET).table()));
        assertThat(table.offers(
                        attack(MotwThreats.VIOLET, "Faerie dagger").at("Harvey Jones"), "Fall into an enchanted sleep"))
                .isTrue();
    }

    @Test
    void neitherTheDeadNorAWerewolfStartsToTurn() {
        MotwThreat wolf =
                MotwThreats.WEREWOLF.plusAttacks("Maul (4-harm hand)").plusMoves(MotwCustomMoves.WEREWOLF_INFECTION);
        Scenario mauled = facing(wolf).play(attack(wolf, "Maul"));
        Scenario killed = facing(wolf).apply("Ann", mark(SELF, HARM, 4)).play(attack(wolf, "Maul"));
        assertThat(killed.sheet("Ann").is(DEAD)).isTrue();
        assertThat(killed.sheet("Ann").is("turning werewolf")).isFalse();
        assertThatThrownBy(() -> mauled.play(attack(wolf, "Maul")).spend("Keeper", "The full moon rises"))
                .hasMessageContaining("The full moon rises");
        assertThat(mauled.spend("Keeper", "The full moon rises", "Werewolf")
                        .apply("Ann", heal(SELF, 4))
                        .play(attack(wolf, "Maul"))
                        .sheet("Ann")
                        .is("turning werewolf"))
                .isFalse();
    }

    @Test
    void aBiteDoesNotRaiseOneWhoWastedAway() {
        Scenario wasted = Scenario.at(MotwThreats.VRYKOLAKAS
                        .renamed("Second")
                        .addTo(facing(MotwThreats.VRYKOLAKAS).table()))
                .play(MoveCall.of("Vrykolakas", MotwCustomMoves.WASTING_CALL).at("Ann"))
                .apply("Ann", mark(SELF, "Wasting", 6))
                .play(TableEdits.END_DAY)
                .apply("Vrykolakas", harm(SELF, 12, "fire"));
        assertThat(wasted.sheet("Ann").is(DEAD)).isTrue();
        assertThat(wasted.refusal(
                        MoveCall.of("Second", MotwHarm.ATTACK).using("Teeth").at("Ann")))
                .contains("in play");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rock salt", "rock-salt", "salt"})
    void saltHurtsAGhostAndIsItsWeaknessHoweverItIsWritten(String salt) {
        Scenario after = facing(MotwThreats.MARIE.plusWeaknesses("Rock salt"))
                .play(MoveCall.of("Ann", MotwHarm.ATTACK).using("Shell (2-harm close " + salt + ")"));
        assertThat(after.marks("Marie O'Connell", HARM)).isEqualTo(2);
        assertThat(after.sheet("Marie O'Connell").is(MotwNames.WEAKNESS_USED)).isTrue();
    }

    @Test
    void refusingOneVampireDoesNotHelpAgainstAnother() {
        Scenario refused = facing(MotwThreats.VAMPIRE)
                .play(TableEdits.put(MotwThreats.VAMPIRE.renamed("Bride").sheet()))
                .rolling(8)
                .play(MoveCall.of("Vampire", MotwCustomMoves.MESMERISE).at("Ann"), "Refuse");
        Scenario other = refused.rolling(8)
                .play(MoveCall.of("Bride", MotwCustomMoves.MESMERISE).at("Ann"), "Obey");
        assertThat(other.total()).isEqualTo(8);
        assertThat(other.rolling(8)
                        .play(MoveCall.of("Vampire", MotwCustomMoves.MESMERISE).at("Ann"))
                        .total())
                .isEqualTo(9);
    }

    @Test
    void aWeekAwayCanGoOnAnErrandOfYourOwn() {
        assertThat(Hunters.annWith(MotwCustomMoves.MYSTERY_LETTER)
                        .offers(MoveCall.of("Ann", MotwCustomMoves.MYSTERY_LETTER), "An errand of your own"))
                .isTrue();
    }

    @Test
    void aChupacabraSucksBloodOnlyFromSomeoneWhomItHasBitten() {
        MoveCall suck = MoveCall.of("Chupacabras", MotwHarm.ATTACK).using("Blood-suck");
        Scenario bitten =
                Scenario.at(MotwThreats.CHUPACABRAS.addTo(annWith().table())).play(suck.at("Ann"));
        assertThat(bitten.marks("Ann", HARM)).isEqualTo(1);
        assertThat(bitten.play(suck.at("Ann")).marks("Ann", HARM)).isEqualTo(1 + 2);
        assertThat(bitten.play(suck.at("Bob")).marks("Bob", HARM)).isEqualTo(1);
        assertThat(bitten.play(TableEdits.END_FIGHT).play(suck.at("Ann")).marks("Ann", HARM))
                .isEqualTo(1 + 1);
        assertThat(bitten.rolling(7)
                        .play(MoveCall.of("Bob", HunterMoves.KICK_SOME_ASS).at("Chupacabras"))
                        .marks("Bob", HARM))
                .isEqualTo(1);
    }

    @Test
    void uhulGrantsAMoveOfAnyPlaybook() {
        Scenario deal = Scenario.at(
                MotwThreats.UHUL.addTo(Hunters.GAME.table(Hunters.hunter("Ann").following("the-spooky"))));
        assertThat(deal.play("Uhul", MotwCustomMoves.GRANT_MAGICAL_POWER, "Flight")
                        .sheet("Ann")
                        .moves())
                .containsExactly("flight");
        assertThat(deal.play("Uhul", MotwCustomMoves.GRANT_MAGICAL_POWER, "Your own playbook", "Hex")
                        .sheet("Ann")
                        .moves())
                .containsExactly("hex");
    }
}
