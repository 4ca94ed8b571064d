package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.monsters.Titans;
import org.tabletoprules.strike.combat.testing.Scene;

/** Where the Dome of Many Colors and the room of Let's Take This Outside meet other powers. */
class DomeAndRoomTest {
    private static final Combatant MAGE = Scene.withClass(CombatClasses.MAGICIAN, 9, "Star", "The Dome of Many Colors");
    private static final Combatant DUELIST = Scene.withClass(CombatClasses.DUELIST, 7, "Let's Take This Outside");
    private static final String OUTSIDE = "lets-take-this-outside g #3 effect ";

    private static Scene domed(Scene scene) {
        return scene.command(CombatCommands.perform(
                "A", "g", MAGE.power("the-dome-of-many-colors").effect()));
    }

    @Test
    void nobodySavesAgainstAnEffectThatTheDomeStops() {
        domed(scene("A B g", MAGE, HERO, SampleMonsters.CONTROLLER.at(2)))
                .play("end-turn end-turn stupefy A no #4,4")
                .expectTurn("g");
        domed(scene("A B g", MAGE, HERO, BackerMonsters.HOSTLESS_PARASITE))
                .play("end-turn end-turn new-host B #4")
                .expectTurn("g");
    }

    @Test
    void theDomeCoversADragonsWings() {
        String row = ". . . . . . . .\n";
        domed(scene("B . A g . . . .\n" + row.repeat(3), MAGE, HERO, Titans.DRAGON))
                .play("end-turn ranged-basic-attack g wings yes #4")
                .expectCount("g", "wings-damage", 0)
                .expectCount("A", "dome-hit-points", 5);
    }

    @Test
    void thoseWhoLeftADomeForTheRoomComeBackBesideIt() {
        Scene back = domed(scene(". . B g . .\n. . A . . .\n. . . . . h", MAGE, DUELIST, DUMMY))
                .play("end-turn " + OUTSIDE)
                .withHp("g", 0)
                .play("end-turn");
        assertThat(back.fight().creature("B").square().orElseThrow().distanceTo(Square.parse("c2")))
                .isEqualTo(2);
    }

    @Test
    void aZoneGoesOnWorkingWhileItsMakerIsInTheRoom() {
        Combatant blaster = Scene.hero(
                CombatClasses.DUELIST, CombatRoles.BLASTER, 7, "Let's Take This Outside", "The Not-So-Friendly Zone");
        scene("A g . . . . . . . h", blaster, DUMMY)
                .play("the-not-so-friendly-zone j1 " + OUTSIDE + "end-turn end-turn end-turn")
                .expectHp("h", 18)
                .expectHp("g", 20);
    }

    @Test
    void oneWhoGrowsOnACrowdedMapIsNotPutInTheRoom() {
        String row = ". . . . . # # # # # # .\n";
        Scene grown = scene("A g . . . # # # # # # .\n" + row + ". . . . . # # # # # # h", DUELIST, DUMMY)
                .play(OUTSIDE)
                .given("h", CombatFeature.named("Grown").with(CombatStats.SIZE.on()));
        assertThat(grown.fight().creature("h").square().orElseThrow().row()).isLessThan(3);
    }
}
