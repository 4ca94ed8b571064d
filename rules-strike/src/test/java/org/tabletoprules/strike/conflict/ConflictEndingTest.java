package org.tabletoprules.strike.conflict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.conflict.ConflictActions.BLOCK;
import static org.tabletoprules.strike.conflict.ConflictActions.PASS;
import static org.tabletoprules.strike.conflict.ConflictActions.RECKLESS_EFFORT;
import static org.tabletoprules.strike.conflict.ConflictResult.LOSS;
import static org.tabletoprules.strike.conflict.ConflictTraits.INVULNERABILITY;
import static org.tabletoprules.strike.conflict.Scene.ANN;
import static org.tabletoprules.strike.conflict.Scene.DRAWING;
import static org.tabletoprules.strike.conflict.Scene.LOSING;
import static org.tabletoprules.strike.conflict.Scene.NOBODY;
import static org.tabletoprules.strike.conflict.Scene.PUSHING;
import static org.tabletoprules.strike.conflict.Scene.TYING;
import static org.tabletoprules.strike.conflict.Scene.WINNING;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeHouseRule;

class ConflictEndingTest {
    @ParameterizedTest
    @CsvSource({"0,,0,0", "1,,1,0", "2,MINOR,1,0", "3,MINOR,0,1", "4,MAJOR,0,1", "5,MAJOR,1,1"})
    void strikesSetConditionsAndConcessions(int strikes, StrikeCondition.Severity severity, int minor, int major) {
        Scene scene = Scene.against().strikes("Players", strikes).round(WINNING);
        assertThat(List.of(scene.outcome().minorConcessions(), scene.outcome().majorConcessions()))
                .containsExactly(minor, major);
        assertThat(scene.play.playedBy(Policy.firstOption()).game().standingOf("Ann").conditions().stream()
                        .map(StrikeCondition::severity)
                        .findAny())
                .isEqualTo(Optional.ofNullable(severity));
    }

    @Test
    void effectsCountInTheDecidingRoundUnlessSwitchedOff() {
        assertThat(Scene.against().act(RECKLESS_EFFORT).roll(WINNING).outcome().strikes())
                .isEqualTo(1);
        assertThat(new Scene(ANN, NOBODY, ConflictRules.standard().withCountsDecidingRound(false))
                        .act(RECKLESS_EFFORT)
                        .roll(WINNING)
                        .outcome()
                        .strikes())
                .isZero();
    }

    @Test
    void aLoserPicksOnlyIfTheWinnerHasAStrike() {
        assertThat(Scene.against().round(LOSING).game().isOver()).isTrue();
        assertThat(Scene.against().round(PUSHING).round(LOSING).options())
                .hasSize(4)
                .contains("insecure");
    }

    @Test
    void aDoubleTieRollsOnItsTable() {
        assertThat(Scene.against().round(TYING).roll(6).game().doubleTie()).contains("Love");
        assertThat(Scene.against().round(TYING).roll(1).game().doubleTie()).contains("Death");
        assertThat(new Scene(ANN, NOBODY, ConflictRules.standard().withDoubleTie(1, "Betrayal"))
                        .round(TYING)
                        .roll(1)
                        .game()
                        .doubleTie())
                .contains("Betrayal");
    }

    @Test
    void atTheRoundLimitFewerStrikesWin() {
        Scene scene = new Scene(ANN, NOBODY, ConflictRules.standard().withRoundLimit(2))
                .strikes("Opposition", 1)
                .round(DRAWING);
        assertThat(scene.game().outcome()).isEmpty();
        assertThat(scene.round(PUSHING).outcome().isWin()).isTrue();
    }

    @Test
    void aSideConcedesOnlyAtTheStartOfARound() {
        GameCommand concede = new ConflictCommands.Concede(Seat.of("Players"));
        assertThat(Scene.against().apply(concede).outcome()).hasToString("conceded, Strikes 0 to 0");
        assertThat(Scene.against()
                        .apply(new ConflictCommands.Concede(Seat.GAME_MASTER))
                        .game()
                        .ending())
                .contains("win");
        assertThat(Scene.against().act(PASS).game().whyNot(concede)).isPresent();
        assertThat(Scene.against().game().whyNot(new ConflictCommands.Concede(Seat.of("Ann"))))
                .isPresent();
    }

    @Test
    void someoneWhoWithdrawsKeepsTheStrikesOfThatMoment() {
        Scene scene = new Scene(ConflictSide.ofSkilled(2), NOBODY)
                .strikes("Players", 2)
                .apply(new ConflictCommands.Withdraw("player 1"));
        scene.strikes("Players", 2).round(WINNING).choose("Winded", "Injured");
        assertThat(scene.game().standings())
                .extracting(Standing::majorConditions)
                .containsExactly(0, 1);
        assertThat(scene.players().withdrawn()).containsExactly("Player 1");
    }

    @Test
    void winConditionsAreAlternativeSupplementalOrReplacing() {
        assertThat(new Scene(ANN.withStrikesToWin(2), NOBODY)
                        .round(PUSHING)
                        .round(PUSHING)
                        .outcome()
                        .isWin())
                .isTrue();
        assertThat(new Scene(ANN, NOBODY.withStrikesToWin(1))
                        .round(PUSHING)
                        .outcome()
                        .result())
                .isEqualTo(LOSS);
        Scene supplemental = new Scene(ANN.withStrikesBeforeWin(1), NOBODY).round(WINNING);
        assertThat(supplemental.game().outcome()).isEmpty();
        assertThat(supplemental.round(WINNING).outcome()).hasToString("win, Strikes 0 to 1");
        assertThat(new Scene(ANN.withStrikesToWin(3).withoutWinByDice(), NOBODY)
                        .round(WINNING)
                        .round(WINNING)
                        .round(WINNING)
                        .outcome())
                .hasToString("win, Strikes 0 to 3");
    }

    @Test
    void aSecondaryGoalCanWinOrAlertTheOpposition() {
        SecondaryGoal hack = SecondaryGoal.of("Hack", SkillTask.of("Hacking"))
                .oneShot()
                .withOnSuccess(ConflictEffects.victory())
                .withOnTwist(ConflictEffects.defenseGrowth(2).onOpponent());
        assertThat(new Scene(ANN.plusGoal(hack), NOBODY.plusTraits(INVULNERABILITY))
                        .choose("Hack for Advance")
                        .roll(3)
                        .game()
                        .ending())
                .contains("win");
        Scene failed =
                new Scene(ANN.plusGoal(hack), NOBODY).choose("Hack for Defense").roll(2);
        assertThat(failed.bonuses().subList(0, 2)).containsExactly(0, 1);
        assertThat(failed.roll(DRAWING).options()).hasSize(13);
        assertThat(failed.act(PASS).bonuses()).containsExactly(0, 0, 0, 2);
    }

    @Test
    void aGoalOpenedLaterRemovesAnIrremovableTrait() {
        SecondaryGoal gate = SecondaryGoal.of("Gate", SkillTask.of("Locks"))
                .withOnSuccess(ConflictEffects.disabling("Invulnerability").onOpponent());
        Scene scene =
                Scene.against(INVULNERABILITY.irremovable()).apply(new ConflictCommands.OpenGoal("Players", gate));
        assertThat(scene.choose("Gate for Advance")
                        .roll(1)
                        .roll(DRAWING)
                        .choose("Gate for Advance")
                        .roll(5)
                        .roll(WINNING)
                        .outcome()
                        .isWin())
                .isTrue();
    }

    @Test
    void eachSkillUsedUnskilledRollsOneDieToLearn() {
        Standing ann = Standing.of("Ann").withActionPoints(0).withSkills("Debate");
        Scene scene = Scene.of(ConflictMember.of(ann, SkillTask.of("Sailing")))
                .act(BLOCK)
                .roll(DRAWING)
                .act(BLOCK)
                .roll(DRAWING);
        assertThat(scene.apply(new ConflictCommands.UseSkill("Ann", SkillTask.of("Debate")))
                        .options())
                .hasSize(13);
        scene.act(BLOCK)
                .roll(DRAWING)
                .apply(new ConflictCommands.UseSkill("Ann", SkillTask.of("Rowing")))
                .act(BLOCK)
                .roll(WINNING)
                .roll(6, 2);
        assertThat(scene.choose("Rowing").game().standingOf("Ann").skills()).containsOnlyKeys("Debate", "Rowing");
        assertThat(scene.game().isOver()).isTrue();

        Scene simpler = Scene.of(ConflictMember.of(
                        ann.withHouseRules(StrikeHouseRule.SIMPLER_LEARNING), SkillTask.of("Sailing")))
                .act(BLOCK)
                .roll(WINNING);
        assertThat(simpler.game().isOver()).isTrue();
        assertThat(simpler.game().standingOf("Ann").practised()).containsExactly("Sailing");
    }
}
