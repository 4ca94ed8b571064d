package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BOMBARDIER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.DUELIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.WARLORD;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatData;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.testing.Scene;

/** The finer rules of the Warlord, Bombardier, Duelist and Shapechanger. */
class ClassDetailsTest {
    private static final String SWING = " melee-basic-attack g ";

    private static Scene ninth(String map, String power) {
        return scene(map, withClass(WARLORD, 9, "Rousing", power), HERO, DUMMY);
    }

    @Test
    void rousingBattlecryRerollsASkillRollOfOne() {
        Scene rolling = scene("A B . g", withClass(WARLORD, 5, "Rousing"), HERO, DUMMY)
                .command(CombatCommands.rollSkill("B", "Climbing", false));
        assertThat(rolling.play("#1 yes #1")
                        .expectCount("B", "strikes", 1)
                        .playthrough()
                        .narration())
                .containsOnlyOnce("Climbing, ");
        rolling.play("#1 yes #5").expectCount("B", "strikes", 0).expectCount("A", "support-tokens", 0);
        rolling.play("#1 no").expectCount("B", "strikes", 1);
    }

    @Test
    void aNinthLevelWarlordStartsWithThreeTokensAndSpursByTwo() {
        ninth("A B g", "Hit This Guy")
                .expectCount("A", "support-tokens", 3)
                .play("hit-this-guy" + SWING + "#4")
                .expectHp("g", 16);
        ninth("A g\n. B", "Alley-Oop")
                .play("alley-oop g #4 stay B #4")
                .expectHp("g", 16)
                .expectCount("A", "support-tokens", 4);
    }

    @Test
    void atLevelNineOffBalanceAddsOneAndWeaknessesLastARound() {
        ninth("A . g B", "Knock Him Off Balance")
                .play("knock-him-off-balance g #4 end-turn no" + SWING + "#2,4")
                .expectHp("g", 20 - 2 - 3);
        scene("A . g B\n. . C .", withClass(WARLORD, 9, "Rousing", "Enumerate its Weaknesses"), HERO, HERO, DUMMY)
                .given("g", PRONE)
                .play("enumerate-its-weaknesses g #4" + (" end-turn no" + SWING + "#2,2,4").repeat(2))
                .expectHp("g", 14);
    }

    @Test
    void aMisfireFromLevelFiveIsTheLargerSquareAndLastsAsDeclared() {
        Scene misfired = scene(
                        ". . . . . . . . .\n".repeat(2) + ". . A . . . . . g\n" + ". . . . . . . . .\n".repeat(2),
                        withClass(BOMBARDIER, 9, "Lasting Blasting", "Kaboom"),
                        DUMMY)
                .play("grenade-kaboom g 1 #1")
                .expectHp("A", 8)
                .expectHp("g", 20)
                .expectCount("A", "strikes", 0);
        assertThat(misfired.fight()
                        .drawMap()
                        .chars()
                        .filter(symbol -> symbol == '*')
                        .count())
                .isEqualTo(5 * 5 - 1);
        misfired.play("end-turn end-turn")
                .expectHp("A", 7)
                .play("end-turn end-turn")
                .expectHp("A", 7);
    }

    @Test
    void theTallestMapHasARoomOutside() {
        Scene outside = scene("A g h" + "\n. . .".repeat(63), withClass(DUELIST, 7, "Let's Take This Outside"), DUMMY)
                .play("lets-take-this-outside g #4");
        assertThat(outside.fight().creature("A").square()).contains(Square.parse("e70"));
        assertThat(CombatData.rebuild(Fight.class, CombatData.of(outside.fight())))
                .isEqualTo(outside.fight());
        assertThat(outside.withHp("g", 0).play("end-turn").fight().map().height())
                .isEqualTo(64);
    }

    @Test
    void theMammothPicksItsTargetAfterItHasGrown() {
        Combatant mammoth = withClass(SHAPECHANGER, 1, "Form of the Mammoth", "Reliable");
        Scene start = scene("A . g\n. . .", mammoth, DUMMY);
        assertThat(start.play("mammoths-transformation #4")
                        .expect("g", PRONE)
                        .expectHp("g", 17)
                        .play("end-turn end-turn")
                        .options())
                .doesNotContain("mammoths-transformation", "mammoths-arrival");
        assertThat(start.play("mammoths-transformation #2 end-turn end-turn").options())
                .contains("mammoths-transformation");
    }
}
