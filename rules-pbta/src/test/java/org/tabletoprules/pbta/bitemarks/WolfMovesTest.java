package org.tabletoprules.pbta.bitemarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.bitemarks.BiteMarks.GAME;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.ACT_ON_INSTINCT;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.GIVE_IN_TO_THE_WOLF;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.HARNESS_THE_WOLF;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.MAULING;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.TAKE_WOLF_FORM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.TURN_BACK;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.ACTING_ON_THE_ANSWER;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.FERAL;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.HARM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.RUN_BY_THE_MC;
import static org.tabletoprules.pbta.bitemarks.Wolves.ANN;
import static org.tabletoprules.pbta.bitemarks.Wolves.ann;
import static org.tabletoprules.pbta.bitemarks.Wolves.pack;
import static org.tabletoprules.pbta.bitemarks.Wolves.poolOf;
import static org.tabletoprules.pbta.bitemarks.Wolves.tiesOf;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.SheetEffects;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class WolfMovesTest {
    private static final MoveCall MAUL = ann(MAULING, "Hunter");

    private static List<Integer> wounds(Scenario after) {
        return List.of(after.marks("Ann", HARM), after.marks("Hunter", HARM));
    }

    private static List<Integer> statsOf(Scenario now) {
        return GAME.stats().stream().map(name -> now.table().stat("Ann", name)).toList();
    }

    private static Scenario givingIn(PbtaSheet ann, int total, String... picks) {
        return pack(GAME, ann).rolling(total - ann.stat(FERAL)).play("Ann", GIVE_IN_TO_THE_WOLF, picks);
    }

    @Test
    void aHitTradesHarmWithItsEdges() {
        assertThat(wounds(pack().rolling(7).play(MAUL, "Read their next move"))).containsExactly(3, 2);
        Scenario strong = pack().rolling(10).play(MAUL, "Take 1 less harm", "Deal 1 more harm");
        assertThat(wounds(strong)).containsExactly(2, 3);
        assertThat(wounds(strong.rolling(7).play(MAUL, "Impress or frighten"))).containsExactly(5, 5);
        assertThat(pack().rolling(9).offers(MAUL, "Take 1 less harm", "Deal 1 more harm"))
                .isFalse();
    }

    @Test
    void lessHarmCountsAgainstAnOpponentWithNoSheet() {
        Scenario hit = pack().rolling(7);
        String nobody = "Someone with no sheet";
        assertThat(wounds(hit.play("Ann", MAULING, nobody, "Take 1 less harm", "MC: 3 harm")))
                .containsExactly(2, 0);
        assertThat(wounds(hit.play("Ann", MAULING, nobody, "Deal 1 more harm", "MC: 3 harm")))
                .containsExactly(3, 0);
        assertThat(wounds(hit.play("Ann", MAULING, nobody, "Deal 1 more harm"))).containsExactly(0, 0);
    }

    @Test
    void aMissGivesAPlayerATie() {
        Scenario miss = pack().rolling(6).play(MAUL, "MC: Rex");
        assertThat(wounds(miss)).containsExactly(0, 0);
        assertThat(tiesOf(miss, "Rex", "Ann")).isEqualTo(1);
    }

    @Test
    void maulingRousesTheWolfUnlessKeptCalm() {
        Scenario roused = pack().rolling(7).play(MAUL).rolling(7).play(MAUL);
        assertThat(roused.modifier("Ann", ACT_ON_INSTINCT)).isZero();
        Scenario changed = roused.rolling(8).play("Ann", GIVE_IN_TO_THE_WOLF, "2 armour");
        assertThat(changed.total()).isEqualTo(7);
        assertThat(changed.modifier("Ann", GIVE_IN_TO_THE_WOLF)).isZero();
        assertThat(roused.rolling(7).play(MAUL, "Keep the wolf calm").modifier("Ann", GIVE_IN_TO_THE_WOLF))
                .isZero();
        assertThat(pack(BiteMarksVariants.noMaulingPenalty(GAME), ANN)
                        .rolling(7)
                        .play(MAUL)
                        .modifier("Ann", GIVE_IN_TO_THE_WOLF))
                .isZero();
    }

    @Test
    void clawsAndArmourLastUntilYouTurnBack() {
        Scenario wolf = givingIn(ANN, 10, "Sharper bite and claws", "2 armour");
        assertThat(wounds(wolf.rolling(7).play(MAUL, "Impress or frighten"))).containsExactly(1, 3);
        assertThat(wounds(wolf.rolling(7).play(MAUL.using("Crowbar (2-harm)"), "Impress or frighten")))
                .containsExactly(1, 2);
        assertThat(wounds(wolf.rolling(7).play(MAUL.using("Bite and claws (2-harm)"), "Impress or frighten")))
                .containsExactly(1, 3);
        assertThat(wolf.play("Ann", TURN_BACK).sheet("Ann")).isEqualTo(ANN);
    }

    @Test
    void givingInAgainReplacesTheBoons() {
        Scenario again = givingIn(ANN, 7, "2 armour").rolling(7).play("Ann", GIVE_IN_TO_THE_WOLF, "2 to the Pack Pool");
        assertThat(poolOf(again)).isEqualTo(2);
        assertThat(again.apply("Ann", harm(SELF, 3)).marks("Ann", HARM)).isEqualTo(3);
    }

    @Test
    void extraHealingWaitsForTheReturnToHumanForm() {
        Scenario again = givingIn(ANN.withMarks(HARM, 6), 7, "Heal 1 more")
                .rolling(7)
                .play("Ann", GIVE_IN_TO_THE_WOLF, "2 armour");
        assertThat(again.play("Ann", TURN_BACK).sheet("Ann")).isEqualTo(ANN.withMarks(HARM, 2));
    }

    @Test
    void twoPointsShiftWithinTheRange() {
        Scenario shifted = givingIn(ANN, 7, "Shift stats", "Lower both", "Raise Teeth");
        assertThat(statsOf(shifted)).containsExactly(2, -1, -1, 0);
        assertThat(shifted.modifier(MAUL)).isEqualTo(2);
        assertThat(statsOf(shifted.play("Ann", TURN_BACK))).containsOnly(0);
        assertThat(statsOf(givingIn(GAME.character("Ann", 2, -2, 0, 2), 7, "Shift stats")))
                .containsExactly(3, -2, -2, 3);
        assertThat(pack(GAME, GAME.character("Ann", 3, 0, 0, 2))
                        .rolling(7)
                        .offers(ann(GIVE_IN_TO_THE_WOLF), "Shift stats"))
                .isFalse();
        assertThat(pack(GAME, GAME.character("Ann", 0, -2, -1, 0))
                        .rolling(7)
                        .offers(ann(GIVE_IN_TO_THE_WOLF), "Shift stats"))
                .isFalse();
    }

    @Test
    void turningBackHealsWhateverWasRolled() {
        PbtaSheet hurt = ANN.withMarks(HARM, 6);
        assertThat(givingIn(hurt, 7, "Heal 1 more").play("Ann", TURN_BACK).marks("Ann", HARM))
                .isEqualTo(2);
        Scenario lost = givingIn(hurt, 6);
        assertThat(lost.sheet("Ann").is(RUN_BY_THE_MC)).isTrue();
        assertThat(lost.table().choicesFor(Seat.of("Ann"))).isEmpty();
        assertThat(lost.table().seats()).contains(Seat.of("Ann"));
        assertThat(lost.table().choicesFor(Seat.GAME_MASTER)).anyMatch(menu -> menu.offers("turn-back"));
        assertThat(lost.refusal(ann(TURN_BACK).sentBy(Seat.of("Ann")))).contains("played by");
        Scenario back = lost.play(TableEdits.END_SCENE).play("Ann", TURN_BACK);
        assertThat(back.sheet("Ann")).isEqualTo(ANN.withMarks(HARM, 3));
        assertThat(back.refusal(ann(TURN_BACK))).contains("wolf form");
    }

    @Test
    void aFreeChangeHealsUnlessTheVariantSaysNot() {
        PbtaSheet hurt = ANN.withMarks(HARM, 6);
        assertThat(pack(GAME, hurt)
                        .play("Ann", TAKE_WOLF_FORM)
                        .play("Ann", TURN_BACK)
                        .marks("Ann", HARM))
                .isEqualTo(3);
        Scenario strict =
                pack(BiteMarksVariants.healingOnlyAfterGivingIn(GAME), hurt).play("Ann", TAKE_WOLF_FORM);
        assertThat(strict.play("Ann", TURN_BACK).marks("Ann", HARM)).isEqualTo(6);
        assertThat(strict.rolling(6)
                        .play("Ann", GIVE_IN_TO_THE_WOLF)
                        .play("Ann", TURN_BACK)
                        .marks("Ann", HARM))
                .isEqualTo(3);
    }

    @Test
    void harnessingHoldsQuestionsForTheScene() {
        assertThat(IntStream.of(6, 7, 10)
                        .map(total -> pack().rolling(total)
                                .play("Ann", HARNESS_THE_WOLF)
                                .sheet("Ann")
                                .hold("Harness the Wolf")))
                .containsExactly(0, 1, 3);
        assertThat(HARNESS_THE_WOLF.words().stream()
                        .filter(MoveOption.class::isInstance)
                        .distinct())
                .hasSize(9);
        Scenario asked = pack().rolling(10)
                .play("Ann", HARNESS_THE_WOLF)
                .spend("Ann", "Ask who is weakest")
                .spend("Ann", "Ask what smells off");
        assertThat(asked.modifier("Ann", ACT_ON_INSTINCT, ACTING_ON_THE_ANSWER)).isEqualTo(2);
        Scenario delayed = asked.rolling(7).play("Ann", ACT_ON_INSTINCT);
        assertThat(delayed.total()).isEqualTo(7);
        assertThat(delayed.modifier("Ann", ACT_ON_INSTINCT, ACTING_ON_THE_ANSWER))
                .isZero();
        assertThat(delayed.play(TableEdits.END_SCENE).sheet("Ann").hold("Harness the Wolf"))
                .isZero();
    }

    @Test
    void harnessingRollsHeartOrByVariantFeral() {
        PbtaSheet ann = GAME.character("Ann", 0, 1, 0, 2);
        assertThat(pack(GAME, ann).modifier("Ann", HARNESS_THE_WOLF)).isEqualTo(1);
        assertThat(pack(BiteMarksVariants.harnessOnFeral(GAME), ann).modifier("Ann", HARNESS_THE_WOLF))
                .isEqualTo(2);
    }

    @Test
    void onlyAStrongInstinctFeedsThePool() {
        assertThat(IntStream.of(6, 9, 10)
                        .map(total -> poolOf(pack().rolling(total).play("Ann", ACT_ON_INSTINCT))))
                .containsExactly(0, 0, 1);
    }

    @Test
    void theEdgesOfAMaulingDoNotCarryIntoTheRollThatItSteppedInto() {
        Scenario tied = pack().apply("Ann", MoveEffects.mark(MoveRole.SELF, "ties on Bob", 1))
                .apply("Bob", SheetEffects.gain(MoveRole.SELF, "Knife (1-harm)"));
        Scenario stepped = Scenario.at(Playthrough.of(tied.table())
                        .apply(ann(MAULING, "Bob").using("Bite and claws"))
                        .game())
                .rolling(10)
                .play(MoveCall.of("Bob", MAULING).at("Ann").using("Knife"), "Take 1 less harm", "Deal 1 more harm");
        assertThat(stepped.marks("Bob", HARM)).isEqualTo(2 - 1);
        PbtaTable done = Playthrough.of(stepped.table())
                .chooseFor("Ann", "Accept")
                .roll(3, 4)
                .chooseFor("Ann", "Read their next move")
                .game();
        assertThat(done.sheet("Bob").marks(HARM)).isEqualTo((2 - 1) + 2);
    }
}
