package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import org.junit.jupiter.api.Test;

class LargeCreaturesTest {
    private static final Combatant GIANT = DUMMY.withSize(4);
    private static final Combatant WALL = Combatant.of("Wall", CombatRank.OBJECT, 3)
            .with(CombatFeature.named("Solid").with(CombatStats.BLOCKS_SIGHT.on()));
    private static final CombatFeature FIRE = Hazards.damaging("Fire", 2);
    private static final String FIELD = """
            A . . ^ g . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            """;

    @Test
    void oneSquareOfBuiltWallOrOneAllyLeavesAClearShotAtTheRestOfAGiant() {
        for (Combatant obstacle : new Combatant[] {WALL, DUMMY}) {
            scene(FIELD.replace('^', 'h'), HERO, GIANT, obstacle)
                    .play("ranged-basic-attack g #4")
                    .expectHp("g", 18);
        }
    }

    @Test
    void aGiantShootsPastOneSquareOfBuiltWallFromItsOtherSquares() {
        scene(FIELD.replace('^', 'h'), HERO, GIANT, WALL)
                .play("end-turn ranged-basic-attack A #4")
                .expectHp("A", 8);
    }

    @Test
    void aBuiltWallAlongItsWholeSideHidesAGiant() {
        scene("A . . h g .\n. . . h . .", HERO, DUMMY.withSize(2), WALL)
                .play("ranged-basic-attack")
                .expectNotOffered("dummy");
    }

    @Test
    void oneSquareOfSmokeDoesNotHideAGiant() {
        scene(encounter(FIELD, HERO, GIANT).withZone('^', Hazards.TOTALLY_OBSCURED))
                .play("ranged-basic-attack g #4")
                .expectHp("g", 18);
    }

    @Test
    void aVictimFollowsStraightBehindAHugeDragger() {
        scene(encounter("^ . .\n^ A .\n^ . .\n. g .", HERO.withSize(2), DUMMY).withZone('^', FIRE))
                .givenBy("A", "g", Statuses.GRABBED)
                .play("drag #6,1 b1")
                .expectHp("g", 20)
                .expectMap("* A A\n* A A\n* g .\n. . .");
    }

    @Test
    void aLargeVictimIsNotSwungAsideIntoAFire() {
        scene(encounter("^ ^ ^ ^\ng . A .\n. . . .", HERO, DUMMY.withSize(2)).withZone('^', FIRE))
                .givenBy("A", "g", Statuses.GRABBED)
                .play("drag #6,1 d2")
                .expectHp("g", 20)
                .expectMap("* * * *\n. g g A\n. g g .");
    }
}
