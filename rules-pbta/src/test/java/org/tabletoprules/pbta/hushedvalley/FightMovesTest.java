package org.tabletoprules.pbta.hushedvalley;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.hushedvalley.HushedValley.GAME;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.ACT_VIOLENTLY;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.ATTEMPT_TO_JURY_RIG;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.AVOID_TEMPTATION;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.DEFEND_SOMEONE;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.INTIMIDATE_SOMEONE;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.PUSH_YOURSELF;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.SEARCH_THE_AREA;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.FATIGUE;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.MENTAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.PHYSICAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyTown.ATTACK;
import static org.tabletoprules.pbta.hushedvalley.ValleyTown.END_A_LONG_BATTLE;
import static org.tabletoprules.pbta.hushedvalley.ValleyTown.SLOW_DOWN;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ANN;
import static org.tabletoprules.pbta.hushedvalley.Visitors.NURSE;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ann;
import static org.tabletoprules.pbta.hushedvalley.Visitors.town;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class FightMovesTest {
    private static final MoveCall HIT_THE_NURSE = ann(ACT_VIOLENTLY, "Nurse");
    private static final MoveCall CUT_ANN = MoveCall.of("Nurse", ATTACK).at("Ann");
    private static final MoveCall CUT_BOB = MoveCall.of("Nurse", ATTACK).at("Bob");

    private static List<Integer> wounds(Scenario after) {
        return Stream.of("Ann", "Bob", "Nurse")
                .map(name -> after.marks(name, PHYSICAL))
                .toList();
    }

    private static Scenario guarding(Scenario before) {
        return before.rolling(10).play(ann(DEFEND_SOMEONE, "Bob"));
    }

    @Test
    void aFullFatigueGaugeForcesAPush() {
        assertThat(town().refusal(ann(PUSH_YOURSELF))).isNotEmpty();
        Scenario tired = town(ANN.withMarks(FATIGUE, 5));
        assertThat(tired.rolling(10).play("MC", END_A_LONG_BATTLE, "Ann").modifier("Ann", SEARCH_THE_AREA))
                .isZero();
        Scenario spent = tired.rolling(9).play("MC", END_A_LONG_BATTLE, "Ann", "Suffer -1 ongoing");
        assertThat(spent.modifier("Ann", SEARCH_THE_AREA)).isEqualTo(-1);
        assertThat(spent.rolling(3).play("Ann", PUSH_YOURSELF).modifier("Ann", SEARCH_THE_AREA))
                .isEqualTo(-1);
        Scenario slowed = spent.play("Ann", SLOW_DOWN);
        assertThat(slowed.modifier("Ann", SEARCH_THE_AREA)).isZero();
        assertThat(slowed.marks("Ann", FATIGUE)).isEqualTo(6);
        assertThat(spent.spend("Ann", "Sleep").sheet("Ann")).isEqualTo(ANN);
        assertThat(spent.rolling(3).play("Ann", PUSH_YOURSELF, "Sleep").sheet("Ann"))
                .isEqualTo(ANN);
    }

    @Test
    void fearGivesOneBonusAgainstOnePerson() {
        MoveCall bully = ann(INTIMIDATE_SOMEONE, "Clerk");
        Scenario feared = town().rolling(7)
                .play(bully, "They fear you")
                .rolling(10)
                .play(bully, "They fear you", "They obey quickly");
        assertThat(feared.modifier(bully)).isEqualTo(1);
        assertThat(feared.modifier(ann(INTIMIDATE_SOMEONE, "Nurse"))).isZero();
        assertThat(town().rolling(6).play(bully).sheet("Clerk").is("grudge against Ann"))
                .isTrue();
    }

    @Test
    void playersAndMonstersCannotBeIntimidated() {
        assertThat(town().refusal(ann(INTIMIDATE_SOMEONE, "Bob"))).contains("player");
        assertThat(town().rolling(10).offers(ann(INTIMIDATE_SOMEONE, "Nurse"), "They fear you"))
                .isFalse();
    }

    @Test
    void violenceTradesHarmByTier() {
        assertThat(wounds(town().rolling(10).play(HIT_THE_NURSE))).containsExactly(0, 0, 3);
        assertThat(wounds(town().rolling(7).play(HIT_THE_NURSE))).containsExactly(3, 0, 3);
        assertThat(wounds(town().rolling(7).play(HIT_THE_NURSE, "MC: No blow lands")))
                .containsExactly(0, 0, 3);
        assertThat(wounds(town().rolling(6).play(HIT_THE_NURSE))).containsExactly(3, 0, 0);
    }

    @Test
    void aDeadFoeDoesNotStrikeBack() {
        Scenario after = town().rolling(7).play(HIT_THE_NURSE.using("Axe (10-harm)"));
        assertThat(after.sheet("Nurse").isInPlay()).isFalse();
        assertThat(after.marks("Ann", PHYSICAL)).isZero();
    }

    @Test
    void extrasBuyHarmOrRest() {
        Scenario strong = town(ANN.withMarks(FATIGUE, 2)).rolling(10);
        Scenario allOut = strong.play(HIT_THE_NURSE, "Give your all");
        assertThat(wounds(allOut)).containsExactly(0, 0, 4);
        assertThat(allOut.marks("Ann", FATIGUE)).isEqualTo(3);
        assertThat(wounds(allOut.rolling(10).play(HIT_THE_NURSE))).containsExactly(0, 0, 7);
        assertThat(wounds(strong.play(HIT_THE_NURSE, "Drop your guard"))).containsExactly(3, 0, 4);
        assertThat(strong.play(HIT_THE_NURSE, "Shed all fatigue").marks("Ann", FATIGUE))
                .isZero();
    }

    @Test
    void moreExtrasAreAVariant() {
        assertThat(town().rolling(10).offers(HIT_THE_NURSE, "Give your all", "Drop your guard"))
                .isFalse();
        Scenario both = town(ValleyVariants.violenceExtras(GAME, 2), ANN)
                .rolling(10)
                .play(HIT_THE_NURSE, "Give your all", "Drop your guard");
        assertThat(wounds(both)).containsExactly(3, 0, 5);
        assertThatThrownBy(() -> ValleyVariants.violenceExtras(GAME, 6)).hasMessageContaining("got 6");
    }

    @Test
    void aTackleStopsOneAttackAndWorsensTheNext() {
        Scenario stopped = town().rolling(10).play(HIT_THE_NURSE, "Tackle").play(CUT_ANN);
        assertThat(stopped.marks("Ann", PHYSICAL)).isZero();
        Scenario hit = stopped.rolling(6).play("Ann", ATTEMPT_TO_JURY_RIG).play(CUT_ANN);
        assertThat(hit.marks("Ann", PHYSICAL)).isEqualTo(1 + 4);
        assertThat(hit.sheet("Ann").lasting()).isEmpty();
    }

    @Test
    void afterTacklingAFoeWithNoSheetTheMcsHarmIsItsAttack() {
        Scenario tackled = town().rolling(10).play("Ann", ACT_VIOLENTLY, "Someone with no sheet", "Tackle");
        Scenario hit = tackled.rolling(6).play("Ann", ATTEMPT_TO_JURY_RIG).apply("Ann", harm(SELF, 2));
        assertThat(hit.marks("Ann", PHYSICAL)).isEqualTo(1 + 3);
        Scenario fallen = town().rolling(10).play(HIT_THE_NURSE, "Tackle").apply("Ann", harm(SELF, 2));
        assertThat(fallen.marks("Ann", PHYSICAL)).isEqualTo(2);
    }

    @Test
    void threeHarmSpreadsOverThreeMonsters() {
        Scenario after = Scenario.at(GAME, ANN, NURSE, NURSE.renamed("Dog"), NURSE.renamed("Doll"))
                .rolling(10)
                .play(HIT_THE_NURSE, "Spread the harm", "Nurse", "Dog", "Doll");
        assertThat(Stream.of("Nurse", "Dog", "Doll").map(name -> after.marks(name, PHYSICAL)))
                .containsExactly(1, 1, 1);
        assertThat(town().refusal(ann(ACT_VIOLENTLY, "Nurse", "Clerk"))).isNotEmpty();
    }

    @Test
    void defendingGivesHoldForTheFight() {
        assertThat(IntStream.of(6, 7, 10)
                        .map(total -> town().rolling(total)
                                .play(ann(DEFEND_SOMEONE, "Bob"))
                                .sheet("Ann")
                                .hold("Defend Someone")))
                .containsExactly(0, 1, 3);
        assertThat(guarding(town()).play(TableEdits.END_FIGHT).sheet("Ann").hold("Defend Someone"))
                .isZero();
    }

    @Test
    void holdTakesOrHalvesAnAttack() {
        Scenario guard = guarding(town());
        assertThat(wounds(guard.play(CUT_BOB, "Take the attack"))).containsExactly(3, 0, 0);
        assertThat(wounds(guard.play(CUT_BOB, "Halve the harm"))).containsExactly(0, 1, 0);
        Scenario both = guard.play(CUT_BOB, "Take the attack", "Halve the harm");
        assertThat(wounds(both)).containsExactly(1, 0, 0);
        assertThat(both.sheet("Ann").hold("Defend Someone")).isEqualTo(1);
        assertThat(wounds(guarding(town(ValleyVariants.halvingRoundsUp(GAME), ANN))
                        .play(CUT_BOB, "Halve the harm")))
                .containsExactly(0, 2, 0);
    }

    @Test
    void holdForOneWardIsNotSpentOnAnother() {
        Scenario after = guarding(town().rolling(7).play(ann(DEFEND_SOMEONE, "Clerk")))
                .play(CUT_BOB, "Take the attack", "Halve the harm");
        assertThat(wounds(after)).containsExactly(1, 0, 0);
        assertThat(after.offers(MoveCall.of("Nurse", ATTACK).at("Clerk"), "Halve the harm"))
                .isTrue();
        assertThat(after.offers(CUT_BOB, "Take the attack", "Halve the harm")).isFalse();
    }

    @Test
    void eachOfSeveralBlowsIsMetOnItsOwn() {
        GameCommand blast = TableEdits.apply(harm(MoveRole.PLAYERS, 2));
        Scenario mutual = guarding(town())
                .rolling(10)
                .play(MoveCall.of("Bob", DEFEND_SOMEONE).at("Ann"));
        assertThat(wounds(mutual.play(blast, "Bob: Halve the harm", "Ann: Halve the harm")))
                .containsExactly(1, 1, 0);
        assertThat(wounds(mutual.play(blast, "Bob: Halve the harm", "Ann: Take the attack")))
                .containsExactly(1 + 2, 0, 0);
        assertThat(guarding(town()).offers(CUT_BOB, "Halve the harm", "Halve the harm"))
                .isFalse();

        Scenario wardFirst = guarding(Scenario.at(GAME, Visitors.BOB, ANN, NURSE));
        assertThat(wardFirst.offers(blast, "Take the attack", "Halve the harm", "Halve the harm"))
                .isFalse();
    }

    @Test
    void theMcIsLeftToSayWhetherAFoeWithNoSheetStrikes() {
        assertThat(town().rolling(7)
                        .play("Ann", ACT_VIOLENTLY, "Someone with no sheet")
                        .narration())
                .contains("open to attack")
                .doesNotContain("No blow lands");
    }

    @Test
    void aHarmlessAttackCanBeOpenedUp() {
        Scenario open = guarding(town()).play(CUT_BOB.using("Grab (0-harm)"), "Make an opening");
        assertThat(open.modifier(MoveCall.of("Bob", ACT_VIOLENTLY).at("Nurse"))).isEqualTo(1);
    }

    @Test
    void holdIsOnlyForAttacksOnTheWard() {
        Scenario guard = guarding(town());
        assertThat(guard.offers(CUT_ANN, "Halve the harm")).isFalse();
        assertThat(guard.offers(MoveCall.of("Nurse", ATTACK).at("Clerk"), "Halve the harm"))
                .isFalse();
        assertThat(guard.rolling(2).offers(MoveCall.of("Bob", ATTEMPT_TO_JURY_RIG), "Halve the harm"))
                .isFalse();
    }

    @Test
    void holdMeetsAttacksWithNoSheetOrNoHarm() {
        Scenario guard = guarding(town());
        GameCommand blow = TableEdits.apply("Bob", harm(SELF, 4));
        assertThat(wounds(guard.play(blow, "Halve the harm"))).containsExactly(0, 2, 0);
        assertThat(wounds(guard.play(blow, "Take the attack"))).containsExactly(4, 0, 0);
        assertThat(wounds(guard.play(blow, "Draw the attacker"))).containsExactly(4, 0, 0);
        Scenario open = guard.play(blow, "Make an opening");
        MoveCall swing = MoveCall.of("Bob", ACT_VIOLENTLY);
        assertThat(open.modifier(swing.given("against the attacker"))).isEqualTo(1);
        assertThat(open.modifier(swing.at("Nurse"))).isZero();
        assertThat(guard.spend("Ann", "Meet another attack").sheet("Ann").hold("Defend Someone"))
                .isEqualTo(2);
    }

    @Test
    void aLongBattleTiresTownsfolkToo() {
        assertThat(town().play("MC", END_A_LONG_BATTLE, "Clerk").marks("Clerk", FATIGUE))
                .isEqualTo(1);
    }

    @Test
    void anOpeningHelpsAnAllyAgainstTheAttacker() {
        Scenario open = guarding(town()).play(CUT_BOB, "Make an opening");
        assertThat(open.modifier(MoveCall.of("Bob", ACT_VIOLENTLY).at("Nurse"))).isEqualTo(1);
        assertThat(open.modifier(MoveCall.of("Bob", ACT_VIOLENTLY).at("Clerk"))).isZero();
    }

    @Test
    void onlyAnAttackerYouHurtCanBeDrawn() {
        assertThat(guarding(town()).offers(CUT_BOB, "Draw the attacker")).isFalse();
        MoveCall scratch = CUT_BOB.using("Nails (1-harm)");
        Scenario drawn = guarding(town().rolling(10).play(HIT_THE_NURSE))
                .play(scratch, "Draw the attacker")
                .play(scratch);
        assertThat(wounds(drawn)).containsExactly(2, 0, 3);
        assertThat(wounds(drawn.play(TableEdits.END_FIGHT).play(scratch))).containsExactly(2, 1, 3);
    }

    @Test
    void resistingTemptationHeals() {
        assertThat(IntStream.of(6, 9, 10)
                        .map(total -> town(ANN.withMarks(MENTAL, 2))
                                .rolling(total)
                                .play("Ann", AVOID_TEMPTATION)
                                .marks("Ann", MENTAL)))
                .containsExactly(2, 2, 1);
    }

    @Test
    void anOpeningIsNotSpentOnARollThatTheAttackerSetsOff() {
        Scenario opened = Scenario.at(
                        HushedValley.GAME,
                        Visitors.ANN,
                        Visitors.BOB,
                        HushedValley.GAME.character("Cy"),
                        Visitors.CLERK)
                .apply("Ann", mark(SELF, FATIGUE, 1))
                .apply("Bob", mark(SELF, FATIGUE, 5))
                .play("MC", ValleyTown.CHANGE_THE_LEVEL)
                .rolling(7)
                .play(MoveCall.of("Cy", DEFEND_SOMEONE).at("Clerk"))
                .rolling(10)
                .play(ann(ACT_VIOLENTLY, "Clerk"), "Make an opening", "Ally: Bob");
        MoveCall revenge = MoveCall.of("Bob", ACT_VIOLENTLY).at("Ann");
        assertThat(opened.rolling(10, 10)
                        .play(ann(ValleyMoves.PASS_TORMENT_ONTO_ANOTHER, "Bob"), "Pass Fatigue")
                        .modifier(revenge))
                .isEqualTo(1);
        assertThat(opened.rolling(10, 7, 7, 7)
                        .play(ann(ValleyMoves.EFFECT_THE_LEVEL_OF_EXISTENCE), "Reality")
                        .modifier(revenge))
                .isEqualTo(1);
    }

    @Test
    void aTackleStopsAMoveThatIsNoAttackInstead() {
        MoveCall stumble = MoveCall.of("Nurse", "Lose a move to the tackle");
        Scenario stopped = town().rolling(10).play(HIT_THE_NURSE, "Tackle").play(stumble);
        assertThat(stopped.refusal(stumble)).isNotEmpty();
        assertThat(stopped.play(CUT_ANN).marks("Ann", PHYSICAL)).isEqualTo(3 + 1);
    }
}
