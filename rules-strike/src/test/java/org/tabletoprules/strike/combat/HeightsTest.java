package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.TravelEffects.push;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.testing.Scene;

/** Slopes, cliffs, high ground and falling. */
class HeightsTest {
    private static final Combatant SHOVER =
            HERO.with(CombatPower.of("Shove", ActionKind.ROLE, Targeting.melee(), push(TARGET, 3)));

    private static CombatEncounter on(String map, String heights) {
        return encounter(map, SHOVER, DUMMY).withHeights(heights);
    }

    @Test
    void aSlopeCostsMoreOnlyUphill() {
        assertThat(on("A . . . . g", "0 1 2 4 4 4")
                        .start()
                        .outlookOf("A")
                        .route("c1")
                        .cost())
                .isEqualTo(4);
        assertThat(on("A . . . . g", "0 1 2 4 4 4").start().outlookOf("A").reachable())
                .map(Square::toString)
                .containsExactly("b1", "c1");
        assertThat(on("A . . . . g", "421000")
                        .start()
                        .outlookOf("A")
                        .route("d1")
                        .cost())
                .isEqualTo(3);
    }

    @Test
    void aChargeGoesDownhillButNotUp() {
        assertThat(scene(on("A . . g", "0 1 1 1")).options()).doesNotContain("charge");
        assertThat(scene(on("A . . g", "1 0 0 0")).options()).contains("charge");
    }

    @Test
    void aCliffStopsWalkersAndMeleeButNotFliersOrShots() {
        Scene below = scene(on("A g\n. .", "0 4\n0 4"));
        assertThat(below.fight().outlookOf("A").reachable())
                .map(Square::toString)
                .containsExactly("a2");
        assertThat(below.options()).doesNotContain("melee-basic-attack");
        below.play("ranged-basic-attack g #4 move a2")
                .expectHp("g", 18)
                .expectHp("A", 10)
                .expectTurn("A");
        assertThat(scene(on("A . . g", "0 9 9 9"))
                        .given("A", Statuses.FLYING)
                        .fight()
                        .outlookOf("A")
                        .route("c1")
                        .cost())
                .isEqualTo(2);
    }

    @Test
    void aFallDealsADamageForEachMetreOverThreeAndEndsTheMove() {
        Scene top = scene(on("A . . . g", "7 0 0 0 0"));
        assertThat(top.fight().outlookOf("A").reachable()).map(Square::toString).containsExactly("b1");
        assertThat(top.fight().outlookOf("A").route("b1").entersHazard()).isTrue();
        assertThat(top.play("move b1")
                        .expectHp("A", 6)
                        .expect("A", Statuses.PRONE)
                        .options())
                .doesNotContain("move-on");
        scene(on("A . . . g", "3 0 0 0 0")).play("move c1").expectHp("A", 10).expectNo("A", Statuses.PRONE);
        top.given("A", Statuses.resist(4)).play("move b1").expectHp("A", 10).expectNo("A", Statuses.PRONE);
    }

    private static Scene climbing(String map, String heights) {
        return scene(on(map, heights).withEnvironment(Environments.climbableCliffs("Climbing")));
    }

    @Test
    void aSuccessClimbsACliffEitherWayWithNoFall() {
        Scene foot = climbing(". A ~ . . g", "0 0 9 9 9 9").play("climb-cliff #5");
        assertThat(foot.options()).containsExactly("c1");
        foot.play("c1 climb-cliff #5 b1")
                .expectMap(". A ~ . . g")
                .expectHp("A", 10)
                .expectNo("A", Statuses.PRONE);
    }

    @Test
    void aClimbIsOfferedOnlyWithACliffToCross() {
        climbing("A . . g", "0 0 9 9").expectNotOffered("climb-cliff");
        climbing("A . . g", "0 3 3 3").expectNotOffered("climb-cliff");
        climbing("A g", "0 9").expectNotOffered("climb-cliff");
        climbing("A # . g", "0 9 9 9").expectNotOffered("climb-cliff");
        Scene foot = climbing("A . . g", "0 9 9 9").expectOffered("climb-cliff");
        foot.given("A", Statuses.PRONE).expectNotOffered("climb-cliff");
        foot.given("A", Statuses.IMMOBILIZED).expectNotOffered("climb-cliff");
    }

    @Test
    void aFailedClimbIsTriedAgainOnlyIfTheGameMasterAgrees() {
        Scene again = climbing(". A . . g", "0 0 9 9 9")
                .play("climb-cliff #2")
                .expectMap(". A . . g")
                .play("climb-cliff");
        again.play("yes #5 c1").expectMap(". . A . g");
        assertThat(again.play("no").options()).containsExactly("a1", "stay");
    }

    @Test
    void oneWhoIsPushedOverTheEdgeMaySave() {
        Scene shoved = scene(on("A g . . .", "6 6 6 0 0")).play("shove g d1");
        shoved.play("yes #4").expectMap("A . g . .").expectHp("g", 20).expect("g", Statuses.PRONE);
        shoved.play("yes #3").expectMap("A . . g .").expectHp("g", 17).expect("g", Statuses.PRONE);
    }

    /** Seven metres are 22 feet. */
    @Test
    void aHardFallIsTheSquareOfItsTensOfFeet() {
        Scene top = scene(on("A . . g", "7 0 0 0").withEnvironment(Environments.HARD_FALLS));
        top.play("move b1 #4").expectHp("A", 6);
        top.play("move b1 #3").expectHp("A", 2);
    }

    @Test
    void theDominatedMaySaveAgainstALongFall() {
        Scene ruled = scene(on("A g .", "8 8 0"))
                .command(CombatCommands.perform("A", "g", give(TARGET, Statuses.DOMINATED, Lasting.encounter())))
                .play("end-turn");
        ruled.play("move c1 #4").expectMap("A g .").expectHp("g", 20);
        ruled.play("move c1 #1").expectHp("g", 15);
    }

    @Test
    void theDominatedMaySaveAgainstAZoneOfMoreThanThreeDamage() {
        Function<Integer, Scene> beside = damage -> scene(
                        encounter("A g ^", HERO, DUMMY).withZone('^', Hazards.damaging("Lava", damage)))
                .command(CombatCommands.perform("A", "g", give(TARGET, Statuses.DOMINATED, Lasting.encounter())))
                .play("end-turn");
        beside.apply(3).play("move c1").expectHp("g", 17);
        beside.apply(4).play("move c1 #4").expectHp("g", 20);
    }

    @Test
    void highGroundHelpsOnlyTheShooterAbove() {
        Fight fight = on("A . . g", "1 0 0 0")
                .withEnvironment(Environments.HIGH_GROUND)
                .start();
        assertThat(fight.outlookOf("A").attack("ranged-basic-attack", "g").advantages())
                .containsExactly("High ground");
        assertThat(fight.outlookOf("g").attack("ranged-basic-attack", "A").advantages())
                .isEmpty();
    }

    @Test
    void thePolicyWalksRoundACliffToReachItsFoe() {
        Combatant brute = HERO.with(CombatPower.attack("Smash", Targeting.melee(), 5))
                .with(CombatFeature.named("No bow").changing(PowerChanges.withholding("ranged-basic-attack")));
        Fight fight = encounter(
                        "A . g\n. . .\n. . .\n. . .",
                        brute,
                        DUMMY.withRank(CombatRank.STANDARD).with(Statuses.STUNNED))
                .withHeights("0 0 5\n0 0 5\n0 0 5\n0 2 4")
                .start();
        assertThat(Playthrough.seeded(fight, 1)
                        .playedBy(CombatPolicy.standard())
                        .game()
                        .ending())
                .contains(Fight.HEROES_WIN);
    }

    @Test
    void heightsThatDoNotFitTheMapAreRefused() {
        BattleMap map = BattleMap.parse("A . g");
        assertThat(map.withHeights("\n. 12\t3\r\n").heightAt(Square.parse("b1")))
                .isEqualTo(12);
        assertThat(map.withHeights("0 0 0")).isEqualTo(map);
        assertThatThrownBy(() -> map.withHeights("1 2")).hasMessageContaining("has 2 squares");
        assertThatThrownBy(() -> map.withHeights("1 2 3\n1 2 3")).hasMessageContaining("2 rows");
        assertThatThrownBy(() -> map.withHeights("1 -2 3")).hasMessageContaining("0 to 99");
    }
}
