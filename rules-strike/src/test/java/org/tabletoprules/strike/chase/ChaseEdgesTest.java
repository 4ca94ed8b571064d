package org.tabletoprules.strike.chase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.ResumedGame;
import org.tabletoprules.core.game.SavedGame;
import org.tabletoprules.core.testing.GameLaws;
import org.tabletoprules.strike.Scripts;
import org.tabletoprules.strike.kits.BruteKit;
import org.tabletoprules.strike.kits.GunslingerKit;
import org.tabletoprules.strike.kits.WhoKit;
import org.tabletoprules.strike.skill.EmotionalPower;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.toolbox.MagicPaths;

/** A chase's rolls are Opposed Rolls, so a rider's whole sheet bears on them. */
class ChaseEdgesTest {
    private static final SkillTask DRIVING = SkillTask.of("Driving");
    private static final Standing ANN = Standing.of("Ann").withSkills("Driving");
    private static final SkillTask PISTOL = SkillTask.of("Pistol").physical();
    private static final Standing GUNNER = Standing.of("Bo").withSkills("Pistol");
    private static final ChaseVehicle COP = ChaseVehicle.of("Cop", SkillRoll.skilled());

    private static Chase chase(Standing driver, SkillTask task, ChaseRider... passengers) {
        return Chase.between(
                List.of(ChaseVehicle.of(ChaseRider.of(driver, task), passengers)), List.of(COP), ChaseRules.standard());
    }

    private static Chase played(Chase chase, String script) {
        return Scripts.play(Playthrough.of(chase), script).game();
    }

    private static Standing with(SkillEdge... edges) {
        return ANN.withEdges(List.of(edges));
    }

    private static Chase bothAt(SkillTask task, Standing runner, ChaseRules rules) {
        return Chase.between(
                List.of(ChaseVehicle.of(ChaseRider.of(runner, task))),
                List.of(ChaseVehicle.of(ChaseRider.of(Standing.of("Bo").withSkills("Driving"), task))),
                rules);
    }

    @Test
    void aSourceThatBothDriversShareIsDropped() {
        Chase plain = bothAt(DRIVING, ANN, ChaseRules.standard());
        for (SkillTask task : List.of(DRIVING.withDisadvantage("rain"), DRIVING.withAdvantage("open road"))) {
            Chase chase = bothAt(task, ANN, ChaseRules.standard());

            assertThat(played(chase, "flee risk 5 3").range()).isEqualTo(ChaseRange.FAR);
            assertThat(chase.solve().runnersChance()).isCloseTo(plain.solve().runnersChance(), Offset.offset(1e-9));
        }
    }

    @Test
    void aSourceThatOneDriverIgnoresStillHindersTheOther() {
        Chase chase = bothAt(
                DRIVING.withDisadvantage("no map"),
                with(SkillEdges.ignoring("Sense", "no map")),
                ChaseRules.standard());

        assertThat(played(chase, "flee risk 4 6,3").range()).isEqualTo(ChaseRange.FAR);
    }

    @Test
    void aDroppedSourceEarnsNoReward() {
        Standing proud =
                with(SkillEdges.reward("Grit").on(RollFacts.despite("rain")).earningTokens("Glory", 1));
        Chase chase = bothAt(DRIVING.withDisadvantage("rain"), proud, ChaseRules.standard());

        assertThat(played(chase, "flee risk 5 3").standingOf("Ann").tokensOf("Glory"))
                .isZero();
    }

    @Test
    void aSaveThatKeptASharedSourceResumesWithPlainRolls() {
        SkillTask wet = DRIVING.withDisadvantage("rain");
        Playthrough<Chase> old = Scripts.play(
                Playthrough.of(bothAt(wet, ANN, ChaseRules.standard().withPlainRolls(true))), "flee risk 5,6 6,3");
        ResumedGame<Chase> resumed = new SavedGame.Builder<Chase>()
                .checkpoint(bothAt(wet, ANN, ChaseRules.standard()))
                .inputs(old.history())
                .build()
                .resume();

        assertThat(resumed.dropped()).isEmpty();
        assertThat(resumed.playthrough().game()).isEqualTo(old.game());
    }

    @Test
    void aTiedHideCanBeGivenAwayForAnActionPoint() {
        Chase proud = chase(ANN.withComplication("Proud"), DRIVING);
        Chase given = played(proud, "hide risk 4 4 play-up-proud");

        assertThat(played(proud, "hide risk 4 4").isOver()).isFalse();
        assertThat(played(proud, "hide risk 4 4 hold").ending()).contains("pinned down");
        assertThat(given.ending()).contains("found");
        assertThat(given.standingOf("Ann").actionPoints()).isEqualTo(2);
    }

    @Test
    void aTieThatIsGivenAwayRewardsTheWinner() {
        Standing winner = with(SkillEdges.reward("Glory").on(RollFacts.SUCCESS).earningTokens("Glory", 1));
        Chase chase = Chase.between(
                List.of(ChaseVehicle.of(ChaseRider.of(winner, DRIVING))),
                List.of(ChaseVehicle.of(
                        ChaseRider.of(Standing.of("Bo").withSkills("Driving").withComplication("Proud"), DRIVING))),
                ChaseRules.standard());

        assertThat(played(chase, "hide risk 4 4 play-up-proud")
                        .standingOf("Ann")
                        .tokensOf("Glory"))
                .isEqualTo(1);
        assertThat(played(chase, "hide risk 4 4 hold").standingOf("Ann").tokensOf("Glory"))
                .isZero();
    }

    @Test
    void chasersCanGiveAwayATieAtTheTrap() {
        Chase chase = Chase.between(
                List.of(COP),
                List.of(ChaseVehicle.of(ChaseRider.of(ANN.withComplication("Proud"), DRIVING))),
                ChaseRules.standard().withRoundsToTrap(1));

        assertThat(played(chase, "flee risk 3 3 3 3 play-up-proud").ending()).contains("slipped the trap");
    }

    @Test
    void aPricedAdvantageIsOfferedBeforeTheDice() {
        Chase chase = chase(
                with(SkillEdges.advantage("Nitro").costingTokens("Fuel", 1)).withTokens("Fuel", 1), DRIVING);
        Chase after = played(chase, "flee risk nitro 1,5 3");

        assertThat(after.range()).isEqualTo(ChaseRange.FAR);
        assertThat(after.standingOf("Ann").tokensOf("Fuel")).isZero();
        assertThat(played(after, "flee risk").choices()).isEmpty();
    }

    @Test
    void aRerollComesBetweenTheDriversDieAndTheHelpers() {
        Standing driven =
                ANN.withEmotionalPower(EmotionalPower.of("Fury", "Driving").withRating(2));
        Chase helped = chase(driven, DRIVING, ChaseRider.of("Bo", SkillRoll.skilled()));

        assertThat(played(chase(driven, DRIVING), "flee risk 1 fury 5 4").range())
                .isEqualTo(ChaseRange.FAR);
        assertThat(played(helped, "flee risk 1 fury 4 6 4").range()).isEqualTo(ChaseRange.FAR);
        assertThat(played(helped, "flee risk 1 fury 4 6 4")
                        .standingOf("Ann")
                        .emotionalPowers()
                        .get(0)
                        .checks())
                .isEqualTo(1);
    }

    @Test
    void aRewardIsEarnedAndDoesNotKeepTheChaseFromBeingSolved() {
        SkillTask slow = DRIVING.withDisadvantage("too slow");
        Chase chase = chase(with(BruteKit.DAVID_AND_GOLIATH.edges().get(0)), slow);

        assertThat(played(chase, "flee risk 5,5 3").standingOf("Ann").actionPoints())
                .isEqualTo(3);
        assertThat(played(chase, "flee risk 2,5 3").standingOf("Ann").actionPoints())
                .isEqualTo(1);
        assertThat(chase.solve().runnersChance())
                .isCloseTo(
                        Chase.between(SkillRoll.skilled().withDisadvantage(), SkillRoll.skilled())
                                .solve()
                                .runnersChance(),
                        Offset.offset(1e-6));
    }

    @Test
    void aRewardsOwnDiceAreRolledBeforeTheChaseEnds() {
        Chase chase = chase(ANN.withEdges(MagicPaths.WHITE.edges()), DRIVING.involving("magic", "fear"));

        assertThat(played(chase, "hide risk 6 1").isOver()).isFalse();
        assertThat(played(chase, "hide risk 6 1 3").standingOf("Ann").tokensOf(MagicPaths.CORRUPTION))
                .isEqualTo(1);
        assertThat(played(chase, "hide risk 6 1 3").ending()).contains("hidden");
    }

    @Test
    void anUnderdogsNarrowWinIsTotal() {
        Chase chase = chase(with(WhoKit.UNDERESTIMATED.edges().get(0)), DRIVING.withDisadvantage("rain"));

        assertThat(played(chase, "hide risk 4,4 3").lastRoll()).contains(OpposedOutcome.TOTAL_WIN);
    }

    @Test
    void anAdvantageThatWasSetUpServesOneRoll() {
        Chase after = played(chase(ANN.withAdvantageOn("Driving"), DRIVING), "flee risk 1,3 3");

        assertThat(after.standingOf("Ann").advantagesAhead()).isEmpty();
    }

    @Test
    void aHelperLearnsOnASixAndAFive() {
        Chase chase = chase(
                ANN,
                DRIVING,
                ChaseRider.of("Cy", SkillRoll.unskilled()),
                ChaseRider.of(Standing.of("Bo"), SkillTask.of("Navigation")));

        assertThat(played(chase, "flee risk 3,1,1,6,5 4").standingOf("Bo").tierIn("Navigation"))
                .isEqualTo(SkillTier.SKILLED);
        assertThat(played(chase, "flee risk 3,6,6,6,4 5").standingOf("Bo").tierIn("Navigation"))
                .isEqualTo(SkillTier.UNSKILLED);
    }

    @Test
    void aSaveFromBeforeEdgesPlayedResumesWithPlainRolls() {
        Chase chase = chase(with(SkillEdges.advantage("Nitro").costingActionPoints(1)), DRIVING);
        Chase plain = Chase.between(
                chase.runners(), chase.chasers(), ChaseRules.standard().withPlainRolls(true));
        Playthrough<Chase> old = Scripts.play(Playthrough.of(plain), "flee risk 5 3");
        ResumedGame<Chase> resumed = new SavedGame.Builder<Chase>()
                .checkpoint(chase)
                .inputs(old.history())
                .build()
                .resume();

        assertThat(resumed.dropped()).isEmpty();
        assertThat(resumed.playthrough().game()).isEqualTo(old.game());
    }

    private static Chase shooting(Standing bo, SkillTask task) {
        return chase(ANN, DRIVING, ChaseRider.of(bo, DRIVING).withShootingTask(task));
    }

    @Test
    void aShootersConditionsCountUnlessTheirHandsAreSteady() {
        Standing hurt = GUNNER.gain(StrikeConditions.WINDED).gain(StrikeConditions.INJURED);
        Standing steady = hurt.withEdges(GunslingerKit.BLURRED_VISION_STEADY_HANDS.edges());

        assertThat(played(shooting(hurt, PISTOL), "flee risk 3 3,6,6").range()).isEqualTo(ChaseRange.FAR);
        assertThat(played(shooting(hurt, PISTOL), "flee risk 3 3,6,6").outcome())
                .isEmpty();
        assertThat(played(shooting(hurt, PISTOL), "flee risk 3 3,6,4").range()).isEqualTo(ChaseRange.MEDIUM);
        assertThat(played(shooting(steady, PISTOL), "flee risk 3 3,6").outcome())
                .contains(ChaseEnding.ESCAPED);
    }

    @Test
    void aTrickShotOrLongShotThatHitsEarnsTwoActionPoints() {
        Standing showy = GUNNER.withEdges(List.of(
                        GunslingerKit.TRICK_SHOT.edges().get(0),
                        GunslingerKit.LONG_SHOT.edges().get(0)))
                .withActionPoints(0);
        for (String source : List.of("trick shot", "distance")) {
            Chase chase = shooting(showy, PISTOL.withDisadvantage(source));

            assertThat(played(chase, "flee risk 3 3,6,6").standingOf("Bo").actionPoints())
                    .isEqualTo(2);
            assertThat(played(chase, "flee risk 3 3,6,5").standingOf("Bo").actionPoints())
                    .isZero();
        }
        assertThat(played(shooting(showy, PISTOL), "flee risk 3 3,6")
                        .standingOf("Bo")
                        .actionPoints())
                .isZero();
    }

    @Test
    void anUnskilledShooterTakesTheLowerDieAndCanLearn() {
        Chase chase = shooting(Standing.of("Bo"), PISTOL);

        assertThat(played(chase, "flee risk 3 3,6,5").standingOf("Bo").tierIn("Pistol"))
                .isEqualTo(SkillTier.SKILLED);
        assertThat(played(chase, "flee risk 3 3,6,2").standingOf("Bo").tierIn("Pistol"))
                .isEqualTo(SkillTier.UNSKILLED);
        assertThat(played(chase, "flee risk 3 3,6,2").range()).isEqualTo(ChaseRange.MEDIUM);
    }

    @Test
    void aDriverKeepsWhatTheShotEarnedWhileTheirOwnRewardWaits() {
        Standing ann = with(
                        GunslingerKit.LONG_SHOT.edges().get(0),
                        SkillEdges.reward("Grit").on("Driving").then(SkillEffects.usualCost()))
                .withSkills("Pistol")
                .withActionPoints(0);
        Chase chase = chase(ann, DRIVING)
                .apply(new ChaseCommands.SetShooting(Chase.RUNNERS, "Ann", PISTOL.withDisadvantage("distance")))
                .game();
        Standing after = played(chase, "flee risk 3,3 3,6,6 winded").standingOf("Ann");

        assertThat(after.actionPoints()).isEqualTo(2);
        assertThat(after.conditions()).containsExactly(StrikeConditions.WINDED);
        assertThat(chase.apply(new ChaseCommands.SetShooting(Chase.RUNNERS, "Ann", Optional.empty()))
                        .game())
                .isEqualTo(chase(ann, DRIVING));
        assertThat(GameLaws.of(chase).holdFor(10)).hasSize(10);
    }

    @Test
    void aShotThatCannotBeTriedIsRefusedAtOnce() {
        assertThatThrownBy(() -> shooting(Standing.of("Bo"), PISTOL.onlyIfSkilled()))
                .hasMessage("Bo cannot try Pistol Unskilled");
        assertThatThrownBy(() -> chase(ANN, DRIVING)
                        .apply(new ChaseCommands.SetShooting(Chase.RUNNERS, "Ann", PISTOL.onlyIfSkilled())))
                .hasMessageContaining("Ann cannot try Pistol Unskilled");
    }

    @Test
    void aChaseFullOfEdgesKeepsTheLawsOfAGame() {
        Standing loaded = with(
                        SkillEdges.advantage("Nitro").costingActionPoints(1),
                        SkillEdges.coin("Luck"),
                        SkillEdges.dare("Dare"),
                        SkillEdges.reward("Grit").earningTokens("Grit", 1).then(SkillEffects.usualCost()))
                .withEdges(MagicPaths.WHITE.edges())
                .withComplication("Proud");
        ChaseVehicle runners = ChaseVehicle.of(
                ChaseRider.of(loaded, DRIVING.involving("magic", "fear")),
                ChaseRider.of(Standing.of("Bo"), SkillTask.of("Navigation")));
        ChaseVehicle chasers = ChaseVehicle.of(
                ChaseRider.of(
                        Standing.of("Cy")
                                .withEmotionalPower(
                                        EmotionalPower.of("Fury", "Driving").withRating(4)),
                        DRIVING),
                ChaseRider.of("Di", SkillRoll.skilled()).withShooting(SkillRoll.unskilled()));

        assertThat(GameLaws.of(Chase.between(
                                List.of(runners),
                                List.of(chasers),
                                ChaseRules.standard().withRoundsToTrap(2)))
                        .holdFor(40))
                .hasSize(40);
    }
}
