package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.monsters.Bouts.*;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.testing.Scene;

/** Named monsters among walls and crowds. */
class NamedMonstersInTightSpotsTest {
    @Test
    void combinotronCombinesInACrowd() {
        // Every 5x5 area of this map holds e5.
        Scene scene = heroFirst(field("g . . . . . . . A", 9), Titans.COMBINOTRON)
                .command(CombatCommands.place("A", "e5"))
                .command(CombatCommands.hurt("g", 32))
                .play("a1 #1 d1 #1 a4 #1 a7 #1 g7 #1" + " #1".repeat(6));
        for (String piece : List.of("sword-arm", "shield-arm", "cannon-leg", "flamespiral-leg", "command-module")) {
            scene = scene.command(CombatCommands.hurt(piece, 9));
        }
        assertThat(numberOf(scene, "Combinotron, Phase 3")).isOne();
        assertThat(numberOf(scene, "Hero")).isOne();
        assertThat(squareOf(scene, "A")).isNotEqualTo("e5");
    }

    @Test
    void skeletonsChargeOverLowCover() {
        monsterFirst("g . = = . A #", BackerMonsters.MOB_OF_SKELETONS)
                .play("chattering-charge A #4 e1")
                .expectMap(". . = = g A #");
    }

    @Test
    void theDragonLuresAShooterAroundWhatIsInTheWay() {
        Combatant last = DUMMY.actingOn(0).with(status("Meek").with(CombatStats.NO_OPPORTUNITIES.on()));
        Scene scene = heroFirst("""
                        g . . . . h A
                        . . . . . i .
                        . . . . . # .
                        . . . . . . .
                        """, UnfairEnemies.dragon(1, 4), last, last).play(SHOOT + "#2,2 yes e4");
        assertThat(squareOf(scene, "A")).isEqualTo("e4");
    }

    @Test
    void aWallHurtsOnlyForSquaresThatTheThrowHadLeft() {
        Scene steady = monsterFirst("g A . . #", UnfairEnemies.vampire(1, 4));
        steady.given("A", status("Steady").with(CombatStats.STEADINESS.by(1)))
                .play("unnatural-strength A #4 d1 yes")
                .expectHp("A", 40 - 3 - (5 - 1 - 2));
        steady.given("A", status("Steady").with(CombatStats.STEADINESS.by(9)))
                .command(CombatCommands.place("A", "d1"))
                .command(CombatCommands.place("g", "c1"))
                .play("unnatural-strength A #4")
                .expectHp("A", 40 - 3);
    }

    @Test
    void theAnglersSwallowGrows() {
        monsterFirst(field("g . . . . . . . . . . . . A", 14), Titans.SAND_ANGLER)
                .play("b2" + pass(5) + "b2" + pass(2))
                .command(CombatCommands.place("A", "d1"))
                .command(doing("g", "A", FeatureEffects.grab(TARGET)))
                .play("swallow")
                .expectHp("A", 40 - 3);
    }
}
