package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveTier.ADVANCED_HIT;
import static org.tabletoprules.pbta.MoveTier.WEAK_HIT;
import static org.tabletoprules.pbta.SheetEffects.adjustStat;
import static org.tabletoprules.pbta.SheetEffects.gain;
import static org.tabletoprules.pbta.SheetEffects.write;
import static org.tabletoprules.pbta.motw.HunterMoves.ACT_UNDER_PRESSURE;
import static org.tabletoprules.pbta.motw.HunterMoves.HELP_OUT;
import static org.tabletoprules.pbta.motw.HunterMoves.INVESTIGATE_A_MYSTERY;
import static org.tabletoprules.pbta.motw.HunterMoves.KICK_SOME_ASS;
import static org.tabletoprules.pbta.motw.HunterMoves.MANIPULATE_SOMEONE;
import static org.tabletoprules.pbta.motw.HunterMoves.PROTECT_SOMEONE;
import static org.tabletoprules.pbta.motw.HunterMoves.READ_A_BAD_SITUATION;
import static org.tabletoprules.pbta.motw.HunterMoves.USE_MAGIC;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.ACTING_ON_THE_ANSWERS;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Odds;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class HunterMovesTest {
    private static final Scenario TABLE = annWith();
    private static final MoveCall BITE_BOB =
            MoveCall.of("Beast", MotwHarm.ATTACK).at("Bob");

    private static Scenario advanced(PbtaMove move) {
        return TABLE.apply("Ann", write(SELF, PbtaSheet.ADVANCED_MOVES, move.name()));
    }

    @ParameterizedTest
    @CsvSource({
        "Act Under Pressure, Cool", "Help Out, Cool", "Investigate a Mystery, Sharp", "Kick Some Ass, Tough",
        "Manipulate Someone, Charm", "Protect Someone, Tough", "Read a Bad Situation, Sharp", "Use Magic, Weird"
    })
    void eachRollsItsRating(String move, String rating) {
        assertThat(TABLE.apply("Ann", adjustStat(SELF, rating, 2)).modifier(MoveCall.of("Ann", move)))
                .isEqualTo(2);
    }

    @Test
    void helpRescuesAMissSoItEarnsNoExperience() {
        Scenario after = TABLE.rolling(6, 7).play("Ann", ACT_UNDER_PRESSURE, "Help Out");
        assertThat(after.tier()).isEqualTo(WEAK_HIT);
        assertThat(after.marks("Ann", EXPERIENCE)).isZero();
        assertThat(after.narration()).contains("Bob: You are exposed");
    }

    @Test
    void failedHelpGivesBothExperience() {
        Scenario after = TABLE.rolling(6, 6).play("Ann", ACT_UNDER_PRESSURE, "Help Out");
        assertThat(List.of(after.total(), after.marks("Ann", EXPERIENCE), after.marks("Bob", EXPERIENCE)))
                .containsExactly(6, 1, 1);
    }

    @Test
    void helpGivenBeforeTheRollWaitsForItAndDoesNotStackWithLaterHelp() {
        Scenario helped = TABLE.rolling(10).play("Bob", HELP_OUT);
        assertThat(helped.rolling(5, 10)
                        .play("Ann", ACT_UNDER_PRESSURE, "Help Out")
                        .total())
                .isEqualTo(6);
    }

    @Test
    void advancedHelpMakesTheRollATwelve() {
        assertThat(advanced(HELP_OUT)
                        .rolling(2, 12)
                        .play("Bob", ACT_UNDER_PRESSURE, "Help Out")
                        .total())
                .isEqualTo(12);
    }

    @Test
    void holdIsSpentOneQuestionAtATimeAndEndsWithTheMystery() {
        Scenario one = TABLE.rolling(10).play("Ann", INVESTIGATE_A_MYSTERY).spend("Ann", "what can HURT it");
        assertThat(one.sheet("Ann").hold("Investigate a Mystery")).isEqualTo(1);
        assertThat(one.refusal(MoveCall.of("Bob", "What can hurt it?"))).contains("no move or hold of Bob");
        assertThat(one.play(TableEdits.END_MYSTERY).sheet("Ann").lasting()).isEmpty();
    }

    @Test
    void anAdvancedInvestigationCanAskAnything() {
        MoveCall anything = MoveCall.of("Ann", "Ask anything about the mystery");
        assertThat(advanced(INVESTIGATE_A_MYSTERY)
                        .rolling(12)
                        .play("Ann", INVESTIGATE_A_MYSTERY)
                        .refusal(anything))
                .isEmpty();
        assertThat(TABLE.rolling(12).play("Ann", INVESTIGATE_A_MYSTERY).refusal(anything))
                .isNotEmpty();
    }

    @Test
    void answersAboutASituationGiveOneBonusWhileActedOn() {
        Scenario read = TABLE.rolling(10)
                .play("Ann", READ_A_BAD_SITUATION)
                .spend("Ann", "Which way in is best?")
                .spend("Ann", "Which way out is best?");
        assertThat(read.sheet("Ann").hold("Read a Bad Situation")).isEqualTo(1);
        assertThat(read.modifier("Ann", USE_MAGIC, ACTING_ON_THE_ANSWERS)).isEqualTo(1);
        assertThat(read.modifier("Ann", USE_MAGIC)).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "6, Harm as established, 0, 3",
        "6, Captured, 0, 0",
        "7, Accept, 2, 3",
        "10, Terrible harm, 3, 3",
        "10, Less harm, 2, 2",
        "12, Double harm, 4, 3",
        "12, No harm at all, 2, 0",
        "12, Rout them, 2, 3"
    })
    void kickingAssTradesHarm(int dice, String pick, int dealt, int taken) {
        Scenario after = advanced(KICK_SOME_ASS).rolling(dice).play("Ann", KICK_SOME_ASS, pick);
        assertThat(List.of(after.marks("Beast", HARM), after.marks("Ann", HARM)))
                .containsExactly(dealt, taken);
        assertThat(after.sheet("Ann").lasting()).isEmpty();
    }

    @Test
    void theAdvantageGoesToWhomeverIsPicked() {
        Scenario one = TABLE.rolling(10).play("Ann", KICK_SOME_ASS, "Beast", "Gain the advantage", "Bob");
        Scenario all = advanced(KICK_SOME_ASS)
                .rolling(12)
                .play("Ann", KICK_SOME_ASS, "Beast", "Hold the advantage", "Ann", "Bob");
        assertThat(List.of(one.modifier("Ann", USE_MAGIC), one.modifier("Bob", USE_MAGIC)))
                .containsExactly(0, 1);
        assertThat(List.of(all.modifier("Ann", USE_MAGIC), all.modifier("Bob", USE_MAGIC)))
                .containsExactly(1, 1);
    }

    @ParameterizedTest
    @CsvSource({"10, Do it, 1, 1", "10, Refuse, 0, 0", "7, Do it, 1, 0", "6, Refuse, 1, 0", "6, Do it, 0, 0"})
    void aManipulatedHunterChoosesAndIsRewarded(int dice, String reply, int experience, int bonus) {
        Scenario after =
                TABLE.rolling(dice).play(MoveCall.of("Ann", MANIPULATE_SOMEONE).at("Bob"), reply);
        assertThat(List.of(after.marks("Bob", EXPERIENCE), after.modifier("Bob", USE_MAGIC)))
                .containsExactly(experience, bonus);
    }

    @Test
    void advancedManipulationIsHardToResistAndWinsAllies() {
        Scenario ann = advanced(MANIPULATE_SOMEONE).play(TableEdits.put(MotwThreats.HARVEY.sheet()));
        MoveCall call = MoveCall.of("Ann", MANIPULATE_SOMEONE);
        assertThat(ann.rolling(12, 8).play(call.at("Bob"), "Refuse").narration())
                .contains("Bob: Act Under Pressure");
        assertThat(ann.rolling(12).play(call.at("Bob"), "Do it").modifier("Bob", USE_MAGIC, "doing as asked"))
                .isEqualTo(1);
        assertThat(ann.rolling(12)
                        .play(call.at("Harvey Jones"), "Friend")
                        .sheet("Harvey Jones")
                        .trait("ally of Ann"))
                .containsExactly("Friend");
    }

    @Test
    void aSecondAdvancedRequestGivesNoMoreThanPlusOne() {
        MoveCall ask = MoveCall.of("Ann", MANIPULATE_SOMEONE).at("Bob");
        Scenario asked = advanced(MANIPULATE_SOMEONE).rolling(12).play(ask, "Do it");
        assertThat(asked.rolling(12).play(ask, "Do it").modifier("Bob", USE_MAGIC, "doing as asked"))
                .isEqualTo(1);
    }

    @Test
    void aBystanderTalkedRoundStaysAnAllyOnlyIfEnoughWasDone() {
        Scenario won = advanced(MANIPULATE_SOMEONE)
                .play(TableEdits.put(MotwThreats.HARVEY.sheet()))
                .rolling(12)
                .play(MoveCall.of("Ann", MANIPULATE_SOMEONE).at("Harvey Jones"), "Friend");
        assertThat(won.play(TableEdits.END_MYSTERY, "The alliance ends")
                        .sheet("Harvey Jones")
                        .trait("ally of Ann"))
                .isEmpty();
        assertThat(won.play(TableEdits.END_MYSTERY, "The ally stays")
                        .sheet("Harvey Jones")
                        .trait("ally of Ann"))
                .containsExactly("Friend");
    }

    @Test
    void monstersCannotBeManipulated() {
        assertThat(TABLE.refusal(MoveCall.of("Ann", MANIPULATE_SOMEONE).at("Beast")))
                .contains("not a monster");
    }

    @ParameterizedTest
    @CsvSource({
        "6, Accept, 0, 3, 0",
        "7, Accept, 3, 0, 0",
        "10, Suffer little harm, 2, 0, 0",
        "10, Harm the enemy, 3, 0, 2"
    })
    void aProtectorTakesTheHarm(int dice, String pick, int ann, int bob, int beast) {
        Scenario after = TABLE.rolling(dice).play(BITE_BOB, "Protect Someone", pick);
        assertThat(Stream.of("Ann", "Bob", "Beast").map(name -> after.marks(name, HARM)))
                .containsExactly(ann, bob, beast);
    }

    @Test
    void aProtectorUsesTheirOwnArmourAndOnATwelveNobodyIsHurt() {
        Scenario armoured =
                TABLE.apply("Ann", gain(SELF, "Vest (1-armour)")).rolling(7).play(BITE_BOB, "Protect Someone");
        Scenario perfect = advanced(PROTECT_SOMEONE).rolling(12).play(BITE_BOB, "Protect Someone");
        assertThat(armoured.marks("Ann", HARM)).isEqualTo(2);
        assertThat(perfect.marks("Ann", HARM) + perfect.marks("Bob", HARM)).isZero();
    }

    @Test
    void magicHarmsHealsAndBackfires() {
        Scenario hurt =
                TABLE.apply("Beast", gain(SELF, "Hide (2-armour magic)")).apply("Bob", harm(SELF, 2));
        MoveCall spell = MoveCall.of("Ann", USE_MAGIC);
        Scenario zapped = hurt.rolling(7).play(spell.at("Beast"), "Inflict harm", "Backlash");
        assertThat(List.of(zapped.marks("Beast", HARM), zapped.marks("Ann", HARM)))
                .containsExactly(1, 1);
        assertThat(hurt.rolling(10).play(spell.at("Bob"), "Heal or cure").marks("Bob", HARM))
                .isEqualTo(1);
    }

    @Test
    void anEnchantedWeaponDoesMoreHarmUntilTheSceneEnds() {
        Scenario cast = TABLE.rolling(10).play(MoveCall.of("Ann", USE_MAGIC).at("Bob"), "Enchant a weapon", "Pistol");
        assertThat(cast.play("Bob", MotwHarm.ATTACK).marks("Beast", HARM)).isEqualTo(3);
        assertThat(cast.play(TableEdits.END_SCENE).play("Bob", MotwHarm.ATTACK).marks("Beast", HARM))
                .isEqualTo(2);
    }

    @Test
    void luckReachesTheAdvancedResult() {
        assertThat(advanced(USE_MAGIC)
                        .rolling(2)
                        .play("Ann", USE_MAGIC, "Luck for a 12")
                        .narration())
                .contains("extra benefit");
        assertThat(advanced(ACT_UNDER_PRESSURE)
                        .rolling(12)
                        .play("Ann", ACT_UNDER_PRESSURE, "Do it perfectly")
                        .tier())
                .isEqualTo(ADVANCED_HIT);
    }

    @Test
    void bigMagicWorksWhenEveryNeedIsMet() {
        Scenario half = TABLE.play("Ann", MotwMagic.BIG_MAGIC, "Experiments", "Many helpers")
                .spend("Ann", "Meet a ritual's need", "Experiments");
        assertThat(half.narration()).doesNotContain("works");
        assertThat(half.spend("Ann", "Meet a ritual's need").narration()).contains("The big magic works");
    }

    @Test
    void helpAndLuckHaveExactOdds() {
        // Of 36: 21 hit alone, and the 5 sixes hit if the helper does, which is 21 of 36.
        PbtaTable table = Hunters.GAME.table(hunter("Ann"), hunter("Bob"));
        Odds<Integer> experience = table.outcome(MoveCall.of("Ann", ACT_UNDER_PRESSURE), "Help Out")
                .map(after -> after.sheet("Ann").marks(EXPERIENCE))
                .odds();
        assertThat(experience.exactly(0).fraction()).isEqualTo(BigFraction.of(21 * 36 + 5 * 21, 36 * 36));
    }

    @Test
    void noHarmAtAllBringsNoHarmMove() {
        MoveCall kick = MoveCall.of("Ann", KICK_SOME_ASS).at("Beast");
        assertThat(advanced(KICK_SOME_ASS)
                        .rolling(12)
                        .play(kick, "No harm at all")
                        .events(PbtaEvents.HarmSuffered.class))
                .hasSize(1);
    }

    @Test
    void aHunterWhoFailsToResistAnAdvancedRequestDoesAsAsked() {
        MoveCall ask = MoveCall.of("Ann", MANIPULATE_SOMEONE).at("Bob");
        Scenario failed = advanced(MANIPULATE_SOMEONE).rolling(12, 5).play(ask, "Refuse");
        assertThat(failed.marks("Bob", EXPERIENCE))
                .as("one for the miss, and one for doing it")
                .isEqualTo(2);
        assertThat(failed.modifier("Bob", KICK_SOME_ASS, "doing as asked")).isEqualTo(1);
        assertThat(advanced(MANIPULATE_SOMEONE)
                        .rolling(12, 7)
                        .play(ask, "Refuse")
                        .marks("Bob", EXPERIENCE))
                .isZero();
    }

    @Test
    void anAnswerHelpsInALaterSceneToo() {
        Scenario later = TABLE.rolling(7)
                .play("Ann", HunterMoves.READ_A_BAD_SITUATION)
                .spend("Ann", "Which way out is best?")
                .play(TableEdits.END_SCENE);
        assertThat(later.modifier("Ann", HunterMoves.ACT_UNDER_PRESSURE, MotwNames.ACTING_ON_THE_ANSWERS))
                .isEqualTo(1);
    }

    @Test
    void helpBeforeTheFirstBlowCanAddItsWeapon() {
        Scenario helped =
                TABLE.rolling(10).play(MoveCall.of("Bob", HunterMoves.HELP_OUT).at("Ann"));
        assertThat(helped.rolling(6)
                        .play("Ann", HunterMoves.KICK_SOME_ASS, "Add the helper's weapon")
                        .marks("Beast", HARM))
                .isEqualTo(4);
    }

    @Test
    void aSpellThatCuresADiseaseHealsNoHarm() {
        assertThat(TABLE.apply("Bob", harm(SELF, 2))
                        .rolling(10)
                        .play(
                                MoveCall.of("Ann", USE_MAGIC).at("Bob").given("curing a disease"),
                                "Heal or cure",
                                "A disease")
                        .marks("Bob", HARM))
                .isEqualTo(2);
    }

    @Test
    void aProtectorHarmsTheEnemyThoughTheBlowHasNoAttackerOrTheWardNoSheet() {
        Scenario table = Hunters.annWith();
        Scenario inflicted = table.rolling(10)
                .play(TableEdits.apply("Bob", MoveEffects.harm(MoveRole.SELF, 3)), "Protect Someone", "Harm the enemy");
        assertThat(List.of(inflicted.marks("Ann", HARM), inflicted.marks("Bob", HARM), inflicted.marks("Beast", HARM)))
                .containsExactly(3, 0, 2);
        assertThat(table.rolling(10)
                        .play("Ann", HunterMoves.PROTECT_SOMEONE, "Someone with no sheet", "Harm the enemy")
                        .marks("Beast", HARM))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"Help Out", "Manipulate Someone", "Protect Someone"})
    void theDeadAreNotHelpedSwayedOrProtected(String move) {
        Scenario dead = Hunters.annWith().apply("Bob", MoveEffects.harm(MoveRole.SELF, 8));
        assertThat(dead.refusal(MoveCall.of("Ann", move).at("Bob"))).contains("play");
    }
}
