package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.monsters.Bouts.doing;
import static org.tabletoprules.strike.combat.monsters.Bouts.heroFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.monsterFirst;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.testing.Scene;

/** Monsters that meet a wall, a ward or a large hero. */
class MonstersInTheWayTest {
    private static final String WALL = "A # . g\n. # . #\n. . . #";

    @Test
    void theEnragedRunAroundAWall() {
        Scene scene = monsterFirst(WALL, SampleMonsters.HECKLER.at(2));
        scene = scene.command(doing(
                "g",
                "A",
                scene.fight().creature("g").sheet().powers().stream()
                        .filter(power -> power.id().equals("enrage"))
                        .findFirst()
                        .orElseThrow()
                        .effect()));
        assertThat(scene.options()).containsExactlyInAnyOrder("c1", "c2");
    }

    @Test
    void theFrenziedRunAroundAWall() {
        Scene scene =
                monsterFirst(WALL, DUMMY).givenBy("g", "A", Statuses.FRENZIED).play("end-turn #2");
        assertThat(scene.options()).containsExactlyInAnyOrder("c1", "c2");
    }

    @Test
    void aShiftOutOfAChargesWayLeavesItsPath() {
        monsterFirst("g B . . A", SampleMonsters.CHARGER.at(8))
                .play("charge A shift no rush #4")
                .expectMap("B . . g A")
                .expectNo("B", Statuses.PRONE);
    }

    @Test
    void theVampireCannotChargeAHolySymbol() {
        heroFirst("g . . A", UnfairEnemies.vampire(1, 4)).play("end-turn").expectOffered("charge");
        heroFirst("g . . A", UnfairEnemies.vampire(1, 4))
                .play("raise-holy-symbol end-turn")
                .expectNotOffered("charge");
    }

    @Test
    void anAreaAttackLiesOnTheMiddleOfALargeAttacker() {
        Scene scene = scene(
                        "h . . . .\n. A . . .\n. . . . .\n. . . . .\n. . . . g",
                        HERO.withSize(3).actingOn(9),
                        DUMMY.actingOn(5),
                        DUMMY.actingOn(1))
                .command(doing("g", "A", MissTriggers.AREA_ATTACK.effect()));
        scene.play("end-turn")
                .expectHp("g", 20)
                .play("end-turn")
                .expectHp("h", 20)
                .play("end-turn")
                .expectHp("A", 9);
    }
}
