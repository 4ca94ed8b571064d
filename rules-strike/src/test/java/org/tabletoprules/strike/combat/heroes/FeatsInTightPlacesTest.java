package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BOMBARDIER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;

/** Feats and powers among walls, and at the edge of what sets them off. */
class FeatsInTightPlacesTest {
    private static final Combatant SWAPPER = withRole(LEADER, 1, "Superhuman", "Swap Places");
    private static final Combatant LARGE =
            DUMMY.with(CombatFeature.named("Large").with(CombatStats.SIZE.on()));

    @Test
    void aSwapNeedsRoomForBoth() {
        scene("# # . . .\nA . . g .\n# # . . .", SWAPPER, LARGE).expectNotOffered("force-a-swap");
    }

    @Test
    void aLargeCreatureIsSwappedOntoTheSquareThatYouLeave() {
        assertThat(scene(". . # g .\n. A . . .\n. # . . .", SWAPPER, LARGE)
                        .play("force-a-swap g")
                        .toString())
                .contains("Hero is placed from b2 to d1", "Dummy is placed from d1 to a1");
    }

    @Test
    void aGetawayGoesRoundACorner() {
        scene("A . . g\n. # # #\n. . . .", withClass(BOMBARDIER, 3, "Getaway Bomb"), DUMMY)
                .play("end-turn move b1 yes")
                .expectMap(". g . .\n. # # #\n. . . A")
                .expectHp("A", 10)
                .expectHp("g", 18);
    }

    @Test
    void aGetawayWithNoWayOutGoesAsFarAsItCan() {
        scene(". . A . g", withClass(BOMBARDIER, 3, "Getaway Bomb"), DUMMY)
                .play("end-turn move d1 yes")
                .expectMap("A . . g .")
                .expectHp("A", 8);
    }

    @Test
    void aStrikersMissDoesNotCleave() {
        scene("g A h", withRole(STRIKER, 4, "Cleave"), DUMMY)
                .withHp("g", 1)
                .play("melee-basic-attack g #2")
                .expectTakenOut("g")
                .expectOffered("end-turn")
                .expectHp("h", 20);
    }
}
