package org.tabletoprules.strike.chase;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.strike.Scripts.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.DiceRolled;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.testing.Golden;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;

/** What front ends and designers read: prints, events, topics and subjects. */
class ChaseWordingTest {
    private static final SkillRoll SKILLED = SkillRoll.skilled();
    private static final ChaseRules BASIC = ChaseRules.standard();
    private static final ChaseRider ANN = ChaseRider.of("Ann", SKILLED);
    private static final ChaseVehicle COP = ChaseVehicle.of("Cop", SKILLED);

    private static Playthrough<Chase> chase(ChaseRules rules, String script) {
        return play(Playthrough.of(Chase.between(List.of(ChaseVehicle.of(ANN)), List.of(COP), rules)), script);
    }

    @Test
    void aValuePrintsWhatItHolds() {
        Stream<Object> values = Stream.of(
                BASIC.withDangerLevel(0)
                        .withUsualObstacles()
                        .atHighSpeed()
                        .withTrap()
                        .withHomeFree()
                        .withFollowing(),
                COP.superior().withFirstRound(2),
                ANN.withShooting(SkillRoll.unskilled()),
                chase(BASIC, "").game(),
                chase(BASIC, "flee").game(),
                chase(BASIC, "set-up flee 4 3").game(),
                chase(BASIC.withDangerLevel(0).withHomeFree().withTrap(), "flee risk 4 3 keep")
                        .game(),
                chase(BASIC, "")
                        .apply(new ChaseCommands.Obstruct(ChaseObstacle.CONSTRUCTION_SITE))
                        .game(),
                chase(BASIC, "risk flee 1").game(),
                chase(BASIC, "flee risk 4 3").game().progress().orElseThrow(),
                chase(BASIC, "risk flee").game().pendingRoll().orElseThrow(),
                chase(BASIC.withRoundsToTrap(1), "flee risk 3 3 4")
                        .game()
                        .pendingRoll()
                        .orElseThrow(),
                new ChaseCommands.SetShooting(Chase.RUNNERS, "Ann", Optional.of(SKILLED)),
                new ChaseCommands.SetShooting(Chase.RUNNERS, "Ann", Optional.empty()),
                new ChaseCommands.UseRelatedSkill(Chase.RUNNERS, "Ann"),
                new ChaseCommands.GiveAdvantage(Chase.RUNNERS),
                new ChaseCommands.Obstruct(ChaseObstacle.DETOUR),
                ChaseCommands.Split.keeping("Ann", "Cop"));

        Golden.assertMatches("chase-prints", values.map(Object::toString).collect(joining("\n")));
    }

    private static List<String> told(Playthrough<Chase> play) {
        return play.events().stream()
                .filter(event -> event.getClass().getEnclosingClass() == ChaseEvents.class)
                .map(event -> event + (event.cause().isEmpty() ? "" : " <" + event.cause() + ">"))
                .toList();
    }

    @Test
    void eventsTellTheWholeChase() {
        Playthrough<Chase> start = Playthrough.of(Chase.between(
                List.of(ChaseVehicle.of(ChaseRider.of(Standing.of("Ann"), SkillTask.of("Driving")))),
                List.of(COP, ChaseVehicle.of("Van", SKILLED).withFirstRound(3)),
                BASIC.withDangerLevel(0).withUsualObstacles()));
        Playthrough<Chase> play =
                play(start, "flee flee 6,6 1,2 raise flee hide 3 2,2 lose-ground hide risk set-up 3 4 winner-pays");
        Golden.assertMatches("chase-events", String.join("\n", told(play)));
        assertThat(play.game().ending()).contains("found");
        assertThat(play.game().standings()).extracting(Standing::name).containsExactly("Ann", "Cop", "Van");
    }

    @Test
    void aShotSaysWhoIsOut() {
        Playthrough<Chase> start = Playthrough.of(Chase.between(
                List.of(ChaseVehicle.of(ANN, ChaseRider.of("Bo", SKILLED))),
                List.of(ChaseVehicle.of(
                        COP.driver(), ChaseRider.of("Gun", SKILLED).withShooting(SKILLED))),
                BASIC));
        Playthrough<Chase> once = play(start, "flee risk 4,1,6 3 bo");
        assertThat(once.events(DiceRolled.class).get(0).text()).contains("3, 1 rider shot");
        assertThat(once.game().progress().orElseThrow()).hasToString("Medium, round 1, Danger Level 0, without Bo");
        assertThat(play(once, "flee risk 4,6 3").events(ChaseEvents.Shot.class))
                .hasToString("[Bo is shot, Ann is shot at the wheel, and Injured]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                  | action/medium          | Runners | What do you do?
            flee                | action/medium/next     | Runners | What will you do next round?
            flee flee           | prediction/cop/medium  | Chasers | What will the Runners do?
            risk flee flee      | prediction/cop/medium/next | Chasers | What will the Runners do next round?
            risk flee flee risk 5 | dare/5               | Chasers | Do you take the same Risk?
            flee flee risk risk 2 3 | danger/1           | Chasers | Do you move the Danger Level from 1?
            flee flee risk risk 3 3 | obstacle           | GM      | What comes of the obstacle?
            hide flee risk risk 4 3 | consolation        | Chasers | What softens the loss?
            """)
    void eachChoiceHasItsIdAndSeat(String script, String id, String seat, String reason) {
        Choice choice = chase(BASIC.atHighSpeed().withDangerLevel(1).withUsualObstacles(), script)
                .game()
                .choices()
                .get(0);
        assertThat(List.of(choice.id(), choice.seat().name(), choice.reason())).containsExactly(id, seat, reason);
    }

    @Test
    void predictionsAndRollsAreAboutTheirDriver() {
        assertThat(chase(BASIC, "flee").game().choices().get(0).subject()).contains("Cop");
        assertThat(Stream.of("flee risk", "flee risk 3")
                        .map(script -> chase(BASIC, script).game().pendingRoll().orElseThrow()))
                .extracting(PendingRoll::id, dice -> dice.subject().orElseThrow())
                .containsExactly(tuple("runners/flee", "Ann"), tuple("chasers/flee", "Cop"));
        assertThat(chase(BASIC, "flee risk").game().action()).contains(ChaseAction.FLEE);
    }

    @Test
    void aSolutionListsEveryRoundInOrder() {
        ChaseSolution best = chase(BASIC, "").game().solve();
        assertThat(best.toTable()
                        .lines()
                        .filter(line -> !line.startsWith(" "))
                        .map(line -> line.substring(0, line.indexOf(':'))))
                .containsExactly("Close", "Close, set up", "Medium", "Medium, set up", "Far", "Far, set up");
        assertThat(best.toTable()).contains("Close: Runners get away ~32.97%\n  Runners  ", best.toString());
        assertThat(best.toString())
                .startsWith("Medium: Runners get away ~47.46%")
                .contains("\n  Chasers  flee ");
        assertThat(best.runnersChance(chase(BASIC, "flee risk 4 3 flee").game()))
                .isCloseTo(0.619496, within(1e-6));
        assertThat(best.chasersStrategy().values().stream()
                        .mapToDouble(share -> share)
                        .sum())
                .isCloseTo(1, within(1e-9));
        assertThat(best.chasersStrategy().values()).allMatch(share -> share > 0);
        assertThat(chase(BASIC, "flee risk 6 1 flee risk 6 1").game().solve()).hasToString("Runners get away 100.00%");
        assertThatThrownBy(() -> best.runnersStrategy(chase(BASIC, "flee risk").game()))
                .hasMessageContaining("start of a round");
        assertThatThrownBy(() -> best.runnersChance(chase(BASIC.withTrap(), "").game()))
                .hasMessageContaining("solve it from here");
    }

    @Test
    void chasesAndObstaclesCompareByValue() {
        assertThat(chase(BASIC, "flee risk 3 3").game())
                .isEqualTo(chase(BASIC, "").game())
                .isNotEqualTo(chase(BASIC, "flee").game());
        assertThat(ChaseObstacle.of("Detour").withNarrowRounds(3))
                .isEqualTo(ChaseObstacle.DETOUR)
                .hasSameHashCodeAs(ChaseObstacle.DETOUR)
                .isNotEqualTo(ChaseObstacle.of("Detour"));
    }
}
