package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatFeats;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.LevelZero;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** Who can be picked or set off a trigger: objects, traps, the Hidden and those at 0 HP. */
class WhoCountsTest {
    private static final Combatant WALL = Combatant.of("Wall", CombatRank.OBJECT, 3);

    /** Without it, being Hidden ends at once on an open map. */
    private static final CombatFeature DIM = CombatFeature.named("Dim").with(CombatStats.CONCEALED.on());

    private static Scene besideAGun(Combatant hero) {
        return scene(encounter("A ^ . g", hero, DUMMY)
                .withTrap('^', Trap.named("Gun").withHitPoints(1)));
    }

    private static Scene withAWall(String map, String square, Combatant hero, Combatant monster) {
        return scene(map, hero, monster).command(CombatCommands.add(WALL, CombatSide.HEROES, square));
    }

    @Test
    void onlyWhatCanDamageATrapIsAimedAtIt() {
        Scene controller = besideAGun(withRole(CombatRoles.CONTROLLER, 10, "Save or suck", "Flash", "Save or die"));
        assertThat(controller.play("save-or-die").options()).containsExactly("dummy");
        assertThat(controller.play("ranged-basic-attack").options()).contains("gun");
    }

    @Test
    void smashingATrapIsNotTakingOutAnEnemy() {
        CombatFeature feast = CombatFeature.named("Feast").on(Cues.TAKEN_OUT.on(ENEMIES), HealthEffects.heal(YOU, 2));
        Scene hurt = besideAGun(HERO.with(feast)).withHp("A", 6);
        assertThat(hurt.play("melee-basic-attack gun")
                        .expectHp("A", 6)
                        .fight()
                        .creature("Gun")
                        .isInFight())
                .isFalse();
    }

    @Test
    void damageReachesATrapButAStatusForEnemiesDoesNot() {
        Scene scene = besideAGun(HERO);
        scene.command(CombatCommands.perform(
                        "A", "g", FeatureEffects.give(ENEMIES, Statuses.SLOWED, Lasting.encounter())))
                .expect("g", Statuses.SLOWED)
                .expectNo("Gun", Statuses.SLOWED);
        Scene blasted = scene.command(CombatCommands.perform("A", "g", HealthEffects.damage(ENEMIES, 2)));
        assertThat(blasted.expectHp("g", 18).fight().creature("Gun").isInFight())
                .isFalse();
    }

    @Test
    void aTrapIsNeitherDominatedNorGrabbed() {
        besideAGun(HERO)
                .givenBy("A", "Gun", Statuses.DOMINATED)
                .expectNo("Gun", Statuses.DOMINATED)
                .givenBy("A", "Gun", Statuses.GRABBED)
                .expectNo("Gun", Statuses.GRABBED);
    }

    @Test
    void anAttackWithNoRollBreaksYourOwnWall() {
        Combatant magician = withClass(CombatClasses.MAGICIAN, 1, "The Excellent Prismatic Spray");
        withAWall("A . . g", "b1", magician, DUMMY)
                .play("the-excellent-prismatic-spray wall")
                .expectHp("Wall", 1);
    }

    @Test
    void aWallIsNotTheNearestEnemyOfTheMindless() {
        Scene scene = withAWall("A . . g .", "e1", HERO, DUMMY.with(MonsterTraits.MINDLESS.feature()));
        assertThat(scene.play("end-turn ranged-basic-attack").options()).contains("hero");
    }

    @Test
    void nobodyChoosesToAnswerTheMoveOfAHiddenEnemy() {
        Scene reach = scene("g . . A", LevelZero.hero("Hero", CombatFeats.LONG_REACH), DUMMY.with(DIM))
                .play("end-turn");
        reach.play("charge A").expectOffered("yes");
        reach.given("g", Statuses.HIDDEN).play("charge A #4,4").expectHp("A", 8);
    }

    @Test
    void aHiddenHeroSlipsPastAStopSign() {
        Scene start = scene(". A g", HERO.with(DIM), SampleMonsters.DEFENDER.at(2));
        start.play("move a1").expectOffered("yes");
        start.given("A", Statuses.HIDDEN).play("move a1").expectTurn("A");
    }

    @Test
    void theHiddenAreNotSeen() {
        CombatEffect glare = HealthEffects.damage(ENEMIES.where(YOU.canSee(TARGET)), 2);
        scene("A . g h", HERO, DUMMY.with(DIM))
                .given("h", Statuses.HIDDEN)
                .command(CombatCommands.perform("A", "g", glare))
                .expectHp("g", 18)
                .expectHp("h", 20);
    }

    @Test
    void oneAtZeroDoesNotTeleport() {
        GameCommand blink =
                CombatCommands.perform("B", "g", HealthEffects.damage(YOU, 2).then(TravelEffects.teleport(YOU, 2)));
        Scene start = scene("A . . g\nB . . .", HERO, HERO, DUMMY);
        start.command(blink).expectOffered("b2");
        start.withHp("B", 2).command(blink).expectHp("B", 0).expectTurn("A");
    }

    @Test
    void theOfferToFleeGivesNoHiddenEnemyAway() {
        scene("A # g" + " .".repeat(20) + " h", HERO, DUMMY)
                .expectNotOffered("flee")
                .given("g", Statuses.HIDDEN)
                .expectOffered("flee");
    }
}
