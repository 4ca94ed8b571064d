package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.SimulationResult;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.testing.Scene;

class CombatPolicyTest {
    private static Fight firstTurn(Scene scene) {
        return Playthrough.seeded(scene.fight(), 1)
                .playedBy(
                        CombatPolicy.standard(),
                        fight -> fight.active().orElseThrow().symbol() != 'A')
                .game();
    }

    private static List<FightEvents.PowerUsed> usesInFirstTurn(Scene scene) {
        return Playthrough.seeded(scene.fight(), 1)
                .playedBy(
                        CombatPolicy.standard(),
                        fight -> fight.active().orElseThrow().symbol() != 'A')
                .events(FightEvents.PowerUsed.class);
    }

    @Test
    void itFlanksFocusesHealsAndTakesCover() {
        Combatant brawler = withClass(CombatClasses.SIMPLIFIED, 1, "Melee Specialist");
        assertThat(firstTurn(scene("A . . . .\n. . . . .\n. . . g B", brawler, HERO, DUMMY))
                        .creature("A")
                        .square())
                .contains(Square.parse("c3"));
        assertThat(usesInFirstTurn(scene("g A h", HERO, DUMMY).withHp("h", 6))
                        .get(0)
                        .targets())
                .containsExactly("Dummy 2");
        assertThat(usesInFirstTurn(scene("B A g", withRole(CombatRoles.LEADER, 1), HERO, DUMMY)
                        .withHp("B", 2)))
                .map(FightEvents.PowerUsed::power)
                .contains("Heal");
        Fight covered = firstTurn(scene(
                "A . . . . . . g\n. . = . . . . .",
                withClass(CombatClasses.SIMPLIFIED, 1, "Ranged Specialist"),
                DUMMY));
        assertThat(covered.outlookOf("g").attack("Ranged Basic Attack", "A").disadvantages())
                .contains("cover");
    }

    @Test
    void itDoesNotChargeOutOfAnEnemysReach() {
        Combatant brawler = withClass(CombatClasses.SIMPLIFIED, 1, "Melee Specialist");
        assertThat(usesInFirstTurn(scene("h A . . . . g", brawler, DUMMY)
                        .given("A", Statuses.SLOWED)
                        .withHp("g", 19)))
                .map(FightEvents.PowerUsed::power)
                .contains("Melee Basic Attack")
                .doesNotContain("Charge");
        assertThat(usesInFirstTurn(scene("A . . . . . . . . . g", brawler, DUMMY)))
                .map(FightEvents.PowerUsed::power)
                .contains("Charge");
    }

    @Test
    void itSpendsAnActionPointOnFreezeOnlyToCostTheEnemyAnAttack() {
        Combatant controller = withRole(CombatRoles.CONTROLLER, 1);
        for (String map : List.of("A . . . . . . . . g", "A . . . . . g . . .")) {
            Fight asked = scene(map, controller, DUMMY)
                    .play("end-turn ".repeat(6).strip())
                    .play("end-turn move " + (map.endsWith("g") ? "d1" : "b1"))
                    .fight();
            Answer advice = CombatPolicy.standard()
                    .choose(asked, asked.choices().get(0))
                    .roll();
            assertThat(advice.choiceId()).startsWith("freeze");
            assertThat(advice.picks()).containsExactly(map.endsWith("g") ? "yes" : "no");
        }
    }

    @Test
    void itShiftsAwayToShootAndPlaysNewPowers() {
        assertThat(firstTurn(scene(". . A g", withClass(CombatClasses.SIMPLIFIED, 9, "Ranged Specialist"), DUMMY))
                        .creature("A")
                        .hitPoints())
                .isEqualTo(10);
        CombatPower hex = CombatPower.attack("Hex", Targeting.melee(), 2)
                .withEffect(give(TARGET, Statuses.STUNNED, Lasting.saveEnds()))
                .encounter();
        assertThat(usesInFirstTurn(scene("A g", HERO.with(hex), DUMMY)))
                .map(FightEvents.PowerUsed::power)
                .contains("Hex");
    }

    @Test
    void aSearchThatMovesOnDoesNotStayAndAskAgain() {
        Scene moving = scene("A . . . g", HERO, DUMMY).play("move b1 move-on");
        Fight fight = moving.fight();

        assertThat(moving.options()).contains("stay");
        assertThat(fight.guideFor(fight.choices().get(0))
                        .candidates(fight, fight.choices().get(0)))
                .isNotEmpty()
                .noneMatch(answer -> answer.picks().contains("stay"));
    }

    @Test
    void itBeatsRandomPlayInMirrorMatches() {
        Combatant archer = hero(CombatClasses.ARCHER, CombatRoles.STRIKER, 2);
        Combatant guard = hero(CombatClasses.SIMPLIFIED, CombatRoles.DEFENDER, 2);
        Fight start = encounter(
                        "A . . = . . = . . a\n. . . . . . . . . .\nB . . . # # . . . b", archer, guard, archer, guard)
                .withInitiative("")
                .start();
        SimulationResult result = start.simulation(CombatPolicy.standard().withSeat(Seat.GAME_MASTER, Policy.random()))
                .run(40);
        assertThat(result.rateOf(Fight.HEROES_WIN).value()).isGreaterThanOrEqualTo(0.9);
        assertThat(result.measures()).contains("rounds", "Strikes", "outcome", "damage", "uses");
    }
}
