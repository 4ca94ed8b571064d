package org.tabletoprules.strike.chase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.Scripts.play;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.testing.GameLaws;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;

class ChaseTest {
    private static final SkillRoll SKILLED = SkillRoll.skilled();
    private static final ChaseRules BASIC = ChaseRules.standard();
    private static final ChaseVehicle RUNNER = ChaseVehicle.of("Ann", SKILLED);
    private static final ChaseVehicle CHASER = ChaseVehicle.of("Cop", SKILLED);

    private static Playthrough<Chase> chase(ChaseRules rules) {
        return chase(rules, RUNNER, CHASER);
    }

    private static Playthrough<Chase> chase(ChaseRules rules, ChaseVehicle runner, ChaseVehicle... chasers) {
        return Playthrough.of(Chase.between(List.of(runner), List.of(chasers), rules));
    }

    private static String after(Playthrough<Chase> start, String script) {
        Chase chase = play(start, script).game();
        return chase.outcome()
                .map(ChaseEnding::toString)
                .orElse(chase.range() + (chase.runnersHaveAdvantage() ? " set up" : ""));
    }

    private static List<String> options(Playthrough<Chase> play) {
        return Lists.transform(play.game().choices().get(0).options(), ChoiceOption::id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MEDIUM | flee risk 4 3 | Far
            MEDIUM | flee risk 3 4 | Close
            MEDIUM | flee risk 3 3 | Medium
            CLOSE | flee risk 3 4 | Close
            CLOSE | flee risk 1 1 | Close
            CLOSE | flee risk 3 5 | caught
            FAR | flee risk 6 6 | Far
            FAR | flee risk 4 2 | escaped
            CLOSE | double-back risk 3 3 | Far
            CLOSE | double-back risk 3 4 | caught
            MEDIUM | double-back risk 3 3 | Medium
            MEDIUM | double-back risk 2 3 | Close
            MEDIUM | set-up flee 4 3 | Medium set up
            MEDIUM | set-up flee 2 3 | Close set up
            MEDIUM | set-up flee 3 3 | Medium
            MEDIUM | set-up flee 4 3 flee risk 1,4 3 | Far
            MEDIUM | risk flee 3 | Runners crashed
            MEDIUM | risk flee 4 hold-back | escaped
            CLOSE | risk flee 4 hold-back | Far
            FAR | risk flee 4 dare 3 | Chasers crashed
            CLOSE | risk flee 4 dare 4 | Medium
            MEDIUM | risk flee 4 dare 5 | Close
            MEDIUM | hide risk 4 3 | hidden
            MEDIUM | hide risk 3 3 | pinned down
            MEDIUM | hide risk 2 3 | found
            FAR | hide risk 3 3 | hidden
            FAR | hide risk 6 6 | pinned down
            """)
    void eachActionMovesTheRangeByTheBook(ChaseRange range, String script, String expected) {
        assertThat(after(chase(BASIC.withStartingRange(range)), script)).isEqualTo(expected);
    }

    @Test
    void predictionsGiveTheEdgesOfTheTable() {
        List<String> order = List.of("flee", "hide", "double-back", "set-up", "risk");
        int[][] edges = {{1, -1, -1, 0, 0}, {-1, 1, 0, 0, 0}, {-1, 0, 1, 0, 0}, {0, 0, 0, 1, -1}, {0, 0, 0, -1, 1}};
        for (int cell = 0; cell < 25; cell++) {
            Playthrough<Chase> play = play(chase(BASIC), order.get(cell / 5) + " " + order.get(cell % 5));
            assertThat(play.events(ChaseEvents.Revealed.class).get(0).edge()).isEqualTo(edges[cell / 5][cell % 5]);
        }
        assertThat(after(chase(BASIC), "flee flee 3 1,5")).isEqualTo("Close");
        assertThat(after(chase(BASIC), "flee hide 3 1,5")).isEqualTo("Far");
    }

    @Test
    void rangeRulesOutActionsAndPredictions() {
        assertThat(chase(BASIC.withStartingRange(ChaseRange.CLOSE)).game().choices())
                .hasSize(2)
                .noneMatch(choice -> choice.offers("hide"));
        assertThat(chase(BASIC.withStartingRange(ChaseRange.FAR)).game().choices())
                .hasSize(2)
                .noneMatch(choice -> choice.offers("double-back"));
    }

    @Test
    void theNarrowLoserOfAHidePicksAConsolation() {
        Playthrough<Chase> narrow = play(chase(BASIC), "hide risk 4 2");
        assertThat(narrow.game().choicesFor(Chase.CHASERS)).hasSize(1);
        assertThat(narrow.choose("insecure").game().consolation()).contains("insecure");
        assertThat(play(chase(BASIC), "hide risk 5 2").game())
                .matches(Chase::isOver)
                .extracting(Chase::lastRoll)
                .isEqualTo(Optional.of(OpposedOutcome.TOTAL_WIN));
    }

    @ParameterizedTest
    @CsvSource({"CLOSE,1,3", "MEDIUM,1,2", "FAR,2,3"})
    void plainFleeingHasExactOdds(ChaseRange range, int numerator, int denominator) {
        Policy<Chase> plain = Policy.of((view, choice) -> choice.seat().equals(Chase.RUNNERS) ? "flee" : "risk");
        assertThat(chase(BASIC.withStartingRange(range))
                        .game()
                        .oddsUnder(plain)
                        .exactly("escaped")
                        .fraction())
                .isEqualTo(BigFraction.of(numerator, denominator));
    }

    @Test
    void helpAddsUpAsInASkillRollButDoesNotPreventACrash() {
        SkillRoll helped = SkillRoll.unskilled().helpedBy(SKILLED, SkillRoll.unskilled(), SKILLED.withAdvantage());
        ChaseState rolling = play(Playthrough.of(Chase.between(helped, SKILLED)), "flee risk")
                .game()
                .state;
        assertThat(Driving.roll(rolling, true)
                        .mapToInt(result -> result.thrown().total())
                        .odds())
                .isEqualTo(helped.facing(SKILLED)
                        .score()
                        .mapToInt(SkillScore::total)
                        .odds());
        ChaseVehicle pair = ChaseVehicle.of(RUNNER.driver(), ChaseRider.of("Bo", SKILLED));
        assertThat(after(chase(BASIC, pair, CHASER), "risk flee 3,6")).isEqualTo("Runners crashed");
        assertThat(after(chase(BASIC.withHelpPreventsCrashes(true), pair, CHASER), "risk flee 3,6 hold-back"))
                .isEqualTo("escaped");
    }

    @Test
    void theDangerLevelCrashesOnTheDieAloneAndWinnersMoveIt() {
        ChaseRules risky = BASIC.withDangerLevel(2).withStartingRange(ChaseRange.CLOSE);
        assertThat(after(chase(risky), "flee risk 3 3")).isEqualTo("Medium");
        assertThat(after(chase(risky), "flee risk 2 3")).isEqualTo("Runners crashed");
        assertThat(after(chase(risky), "flee risk 3 2")).isEqualTo("Chasers crashed");
        assertThat(after(chase(risky), "flee risk 2 1")).isEqualTo("both stopped");
        assertThat(play(chase(risky.withDoubleCrashIsEscape(true)), "flee risk 2 1")
                        .game()
                        .runnersGotAway())
                .isTrue();
        assertThat(options(play(chase(risky), "flee risk 3 3"))).containsExactly("keep", "lower");
        assertThat(play(chase(BASIC.withDangerLevel(0)), "flee risk 1 3")
                        .chooseFor("Chasers", "raise")
                        .game()
                        .dangerLevel())
                .isEqualTo(1);
    }

    @Test
    void aTieBringsAnObstacle() {
        Playthrough<Chase> tied = play(chase(BASIC.withUsualObstacles()), "flee risk 3 3");
        assertThat(Stream.of("lose-ground", "gain-ground", "get-clear", "brought-to-a-stop")
                        .map(pick -> after(tied, pick)))
                .containsExactly("Close", "Far", "escaped", "caught");
        assertThat(options(tied.choose("detour"))).doesNotContain("double-back");
        Playthrough<Chase> site = play(tied, "construction-site" + " flee risk 3 3 no-change".repeat(2));
        assertThat(after(site, "flee risk 2 3")).isEqualTo("Runners crashed");
        assertThat(play(site, "flee risk 3 3 no-change").game().dangerLevel()).isZero();
    }

    @Test
    void shootersTakeOneOffAndASixTakesSomeoneOut() {
        ChaseVehicle armed = ChaseVehicle.of(
                CHASER.driver(),
                ChaseRider.of("Gun", SKILLED).withShooting(SKILLED),
                ChaseRider.of("Pistol", SKILLED).withShooting(SKILLED));
        assertThat(after(chase(BASIC, RUNNER, armed), "flee risk 4,5,5 3")).isEqualTo("Medium");
        assertThat(after(chase(BASIC, RUNNER, armed), "flee risk 4,4,1 3")).isEqualTo("Far");
        Chase shot = play(chase(BASIC, RUNNER, armed), "flee risk 5,6,1 1").game();
        assertThat(shot.outcome()).contains(ChaseEnding.CAUGHT);
        assertThat(shot.standingOf("ann").has(StrikeConditions.INJURED)).isTrue();
        ChaseVehicle pair = ChaseVehicle.of(RUNNER.driver(), ChaseRider.of("Bo", SKILLED));
        assertThat(play(chase(BASIC, pair, armed), "flee risk 5,1,6,1 4 bo flee risk 3,1,1 3")
                        .game()
                        .ridersInChase())
                .containsExactly("Ann", "Cop", "Gun", "Pistol");
    }

    @Test
    void aDriverWhoShootsHasDisadvantageOnBothUnlessSteady() {
        Playthrough<Chase> busy =
                chase(BASIC).apply(new ChaseCommands.SetShooting(Chase.RUNNERS, "Ann", Optional.of(SKILLED)));
        assertThat(after(busy, "flee risk 6,3 3,6,2")).isEqualTo("Medium");
        assertThat(after(
                        busy.apply(new ChaseCommands.SetShooting(Chase.RUNNERS, "Ann", Optional.empty())),
                        "flee risk 4 3"))
                .isEqualTo("Far");
        assertThat(after(
                        chase(
                                BASIC,
                                ChaseVehicle.of(
                                        RUNNER.driver().withShooting(SKILLED).withShootsSteadily(true)),
                                CHASER),
                        "flee risk 1 5,6"))
                .isEqualTo("escaped");
    }

    @Test
    void theBestPredictionRollsAndOnlyThoseWhoSharedItHelp() {
        Playthrough<Chase> two = chase(BASIC, RUNNER, CHASER, ChaseVehicle.of("Van", SKILLED));
        assertThat(play(two, "flee hide flee 3 1,4")
                        .events(ChaseEvents.Revealed.class)
                        .get(0)
                        .driver())
                .isEqualTo("Van");
        assertThat(after(two, "flee risk risk 3 3,4")).isEqualTo("Close");
    }

    @Test
    void runnersSplitIntoSeparateChases() {
        Chase both = Chase.between(List.of(RUNNER, ChaseVehicle.of("Bo", SKILLED)), List.of(CHASER), BASIC);
        assertThat(after(Playthrough.of(both), "flee risk 3,5 3")).isEqualTo("Far");
        assertThat(both.after(ChaseCommands.Split.keeping("Bo", "Cop")).ridersInChase())
                .containsExactly("Bo", "Cop");
        assertThat(both.after(ChaseCommands.Split.keeping("Ann")).ending()).contains("escaped");
        assertThat(both.whyNot(ChaseCommands.Split.keeping("Cop"))).isPresent();
    }

    @Test
    void aSuperiorVehicleHasAdvantageUnlessMatchedOrIgnored() {
        assertThat(after(chase(BASIC, RUNNER, CHASER.superior()), "flee risk 3 1,4"))
                .isEqualTo("Close");
        assertThat(after(chase(BASIC, RUNNER.superior(), CHASER.superior()), "flee risk 3 1"))
                .isEqualTo("Far");
        assertThat(after(
                        chase(BASIC, ChaseVehicle.of(RUNNER.driver().withIgnoresMismatch(true)), CHASER.superior()),
                        "flee risk 3 1"))
                .isEqualTo("Far");
    }

    @Test
    void atHighSpeedAnImpossibleActionIsAFleeWithDisadvantage() {
        Playthrough<Chase> fast = play(chase(BASIC.atHighSpeed()), "flee hide risk risk 2 3 set-up flee");
        assertThat(fast.game().action()).contains(ChaseAction.FLEE);
        assertThat(after(fast, "6,2 3")).isEqualTo("Close");
        assertThat(play(fast, "6,2 3 flee flee").game().action()).contains(ChaseAction.SET_UP);
    }

    @Test
    void theTrapIsOneOpposedRollAfterFiveRounds() {
        String five = "flee risk 4 3" + " flee risk 4 3".repeat(4);
        assertThat(Stream.of(" 4 3", " 3 3", " 2 3").map(last -> after(chase(BASIC.withTrap()), five + last)))
                .containsExactly("slipped the trap", "pinned down", "trapped");
        assertThat(after(chase(BASIC.withTrap().withTrapRoll(SKILLED.withAdvantage())), five + " 4 1,5"))
                .isEqualTo("trapped");
    }

    @Test
    void homeFreeComesWithTheFourthFleeSurvived() {
        Playthrough<Chase> three =
                play(chase(BASIC.withHomeFree()), "flee risk 3 3 set-up flee 3 3 flee risk 3 3 flee risk 2 3");
        assertThat(after(three, "flee risk 3 4")).isEqualTo("home free");
        assertThat(after(three, "flee risk 1 6")).isEqualTo("caught");
    }

    @Test
    void followersStayAtCloseAndWinAfterSevenRounds() {
        Playthrough<Chase> six = play(chase(BASIC.withFollowing()), " flee risk 1 6".repeat(6));
        assertThat(after(six, "flee risk 1 6")).isEqualTo("followed inside");
        assertThat(after(six, "flee risk 6 1")).isEqualTo("followed");
    }

    @Test
    void backupJoinsInItsRound() {
        Playthrough<Chase> play = play(
                chase(
                        BASIC,
                        RUNNER,
                        CHASER,
                        ChaseVehicle.of("Chopper", SKILLED).superior().withFirstRound(3)),
                "flee risk 3 3");
        assertThat(play.game().ridersInChase()).doesNotContain("Chopper");
        assertThat(after(play, "flee risk 3 3 flee set-up risk 3 1,4")).isEqualTo("Close");
    }

    @Test
    void aPeekIsAlwaysRightAndIsUsedUp() {
        Playthrough<Chase> peeked =
                play(chase(BASIC, RUNNER, ChaseVehicle.of(CHASER.driver().withPeeks(1))), "set-up peek 3 1,3 flee");
        assertThat(options(peeked)).doesNotContain("peek");
    }

    @Test
    void charactersBringConditionsSpendPointsAndLearn() {
        ChaseVehicle novice = ChaseVehicle.of(
                ChaseRider.of(Standing.of("Ann").gain(StrikeConditions.INJURED), SkillTask.of("Driving")));
        Playthrough<Chase> learnt = play(chase(BASIC, novice, CHASER), "flee risk 6,5 4");
        assertThat(learnt.game().range()).isEqualTo(ChaseRange.MEDIUM);
        assertThat(learnt.game().standingOf("Ann").tierIn("driving")).isEqualTo(SkillTier.SKILLED);
        GameCommand spend = new ChaseCommands.UseRelatedSkill(Chase.RUNNERS, "Ann");
        assertThat(after(learnt.apply(spend), "flee risk 1,6 4")).isEqualTo("Far");
        assertThat(learnt.apply(spend).game().whyNot(spend)).isPresent();
        assertThat(after(chase(BASIC).apply(new ChaseCommands.GiveAdvantage(Chase.CHASERS)), "flee risk 3 1,4"))
                .isEqualTo("Close");
    }

    @Test
    void badInputIsRefused() {
        assertThatThrownBy(() -> BASIC.withDangerLevel(3))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining("Danger Level");
        assertThatThrownBy(() -> chase(BASIC, RUNNER, RUNNER)).hasMessageContaining("more than one rider");
        assertThatThrownBy(() -> chase(BASIC, RUNNER, CHASER.withFirstRound(2))).hasMessageContaining("from round 1");
    }

    @Test
    void everyOptionKeepsTheLaws() {
        List<ChaseVehicle> runners = List.of(
                ChaseVehicle.of(RUNNER.driver(), ChaseRider.of("Bo", SKILLED).withShooting(SKILLED)),
                ChaseVehicle.of("Cy", SkillRoll.unskilled()));
        List<ChaseVehicle> chasers = List.of(
                ChaseVehicle.of(CHASER.driver().withPeeks(1).withShooting(SKILLED)),
                ChaseVehicle.of("Van", SKILLED),
                ChaseVehicle.of("Chopper", SKILLED).superior().withFirstRound(2));
        List<GameCommand> commands = List.of(
                new ChaseCommands.Obstruct(ChaseObstacle.LOSE_GROUND),
                new ChaseCommands.Obstruct(ChaseObstacle.DETOUR),
                ChaseCommands.Split.keeping("Cy", "Van"),
                new ChaseCommands.GiveAdvantage(Chase.RUNNERS));
        GameLaws.of(chase(BASIC).game()).holdFor(20);
        for (ChaseRules rules : List.of(
                BASIC.atHighSpeed().withUsualObstacles().withHomeFree(),
                BASIC.withDangerLevel(0).withRoundsToTrap(2),
                BASIC.withFollowing())) {
            GameLaws.of(Chase.between(runners, chasers, rules))
                    .advisedIn(2)
                    .commanding(game -> commands)
                    .always(ChaseTest::survivesItsCheckpoint)
                    .holdFor(30);
        }
    }

    private static void survivesItsCheckpoint(Chase chase) {
        if (chase.isCheckpoint()) {
            assertThat(chase.progress()
                            .map(progress ->
                                    Chase.ofCheckpoint(chase.runners(), chase.chasers(), chase.rules(), progress))
                            .orElseGet(() -> Chase.between(chase.runners(), chase.chasers(), chase.rules())))
                    .isEqualTo(chase);
        }
    }

    @Test
    void aCommandAtTheWrongTimeOrForTheWrongRiderIsRefused() {
        Playthrough<Chase> start = chase(BASIC, ChaseVehicle.of(RUNNER.driver(), ChaseRider.of("Bo", SKILLED)), CHASER);
        Map.<GameCommand, String>of(
                        new ChaseCommands.UseRelatedSkill(Chase.RUNNERS, "Bo"),
                        "Bo is not driving",
                        ChaseCommands.Split.keeping("Ann", "Bo"),
                        "Bo is not driving",
                        new ChaseCommands.SetShooting(Chase.RUNNERS, "Cop", Optional.empty()),
                        "Cop is not with the Runners",
                        new ChaseCommands.GiveAdvantage(Seat.of("Crowd")),
                        "the sides of a chase")
                .forEach((command, cause) ->
                        assertThatThrownBy(() -> start.apply(command)).hasMessageContaining(cause));
        assertThatThrownBy(() -> play(start, "flee risk").apply(new ChaseCommands.GiveAdvantage(Chase.RUNNERS)))
                .hasMessageContaining("only while actions are being chosen");
        assertThatThrownBy(() -> BASIC.withRoundsToTrap(0)).hasMessageContaining("the rounds of a scenario");
    }

    @Test
    void eachSideSeesOnlyItsOwnPick() {
        Chase flee = chase(BASIC).chooseFor("Chasers", "flee").game();
        Chase hide = chase(BASIC).chooseFor("Chasers", "hide").game();
        assertThat(flee.viewFor(Chase.RUNNERS)).isEqualTo(hide.viewFor(Chase.RUNNERS));
        assertThat(flee.viewFor(Chase.CHASERS)).isEqualTo(flee);
    }
}
