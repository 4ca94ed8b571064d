package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.Statuses.SLOWED;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BOMBARDIER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.DUELIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MARTIAL_ARTIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.WARLORD;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.stored.Checkpoints;
import org.tabletoprules.strike.combat.testing.Scene;

/** The finer rules of several Classes, which their own tests leave out. */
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
        assertThat(Checkpoints.restore(Checkpoints.of(outside.fight()))).isEqualTo(outside.fight());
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

    @Test
    void youCantIgnoreMeLeavesOneTarget() {
        assertThat(scene("A g B", withClass(DUELIST, 7, "You Can't Ignore Me"), HERO, DUMMY)
                        .play("you-cant-ignore-me g #4,4 end-turn end-turn melee-basic-attack")
                        .options())
                .containsExactly("hero");
    }

    @ParameterizedTest
    @CsvSource({
        "North, 5, 2",
        "Northeast, 8, 2",
        "East, 8, 5",
        "Southeast, 8, 8",
        "South, 5, 8",
        "Southwest, 2, 8",
        "West, 2, 5",
        "Northwest, 2, 2"
    })
    void stoneWallResistsOnlyWhatItFaces(String way, int column, int row) {
        Scene faced = scene(
                        "g" + " .".repeat(8) + ("\n" + ". ".repeat(9)).repeat(7) + "\nA" + " .".repeat(8),
                        withClass(MARTIAL_ARTIST, 1, "Stone Wall Style"),
                        DUMMY)
                .play("stone-wall-style")
                .command(CombatCommands.place("A", "e5"))
                .play("face-a-direction " + way + " end-turn");
        faced.command(CombatCommands.place("g", new Square(column - 1, row - 1).toString()))
                .play("ranged-basic-attack A #4")
                .expectHp("A", 9);
        faced.command(CombatCommands.place("g", new Square(9 - column, 9 - row).toString()))
                .play("ranged-basic-attack A #4")
                .expectHp("A", 8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Toxic Bomb",
                "Slime Bomb",
                "Hot Bomb",
                "Sonic Bomb",
                "Sticky Bomb",
                "Smoke Bomb",
                "Concussive Bomb",
                "Icky Sticky Bomb",
                "Weakening Bomb",
                "Big Kaboom",
                "Flattening Bomb",
                "Flash Bomb"
            })
    void everyHarmfulAmmoMisfiresOnTheThrower(String ammo) {
        Scene misfired = scene("A . . . . . g", withClass(BOMBARDIER, 7, "Slow Burn", ammo), DUMMY)
                .play("grenade-" + Catalogue.idFor(ammo) + " g #1")
                .expectHp("A", 8);
        assertThat(misfired.playthrough().narration()).contains(ammo + " covers 3 squares");
        assertThat(misfired.fight().drawMap()).startsWith("A * * .");
    }

    @Test
    void aMineCanBeDetonatedInYourOwnTurn() {
        Scene armed = scene("A . . . . . g", withClass(BOMBARDIER, 1, "Slow Burn", "Kaboom"), DUMMY)
                .play("delayed-fuse-kaboom g #4 f1 c1");
        assertThat(armed.options()).doesNotContain("detonate");
        Scene shaped = armed.play("end-turn end-turn detonate f1 square-3");
        shaped.play("f1 end-turn no").expectHp("g", 20 - 2 - 1);
    }

    @Test
    void aSecondTransformationAddsSpeedOrReach() {
        String again = "tortoises-transformation g #4 sacrifice-a-power end-turn end-turn tortoises-transformation g ";
        Scene start = scene(
                "g A" + " .".repeat(12), withClass(SHAPECHANGER, 3, "One-Form Shifter", "Form of the Tortoise"), DUMMY);
        assertThat(start.play(again + "faster #4 move").options())
                .contains("l1")
                .doesNotContain("m1");
        start.play(again + "longer-reach #4 shift c1 end-turn end-turn shield g #4")
                .expectHp("g", 20 - 3 - 3 - 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Tortoise", "Bull", "Hawk", "Mammoth", "Viper", "Kraken"})
    void aFormOnceTakenIsAMoveActionAway(String animal) {
        CombatFeature form = CombatFeature.named("Form of the " + animal);
        String become = Catalogue.idFor("Become the " + animal);
        Scene start = scene("A . . g\n. . . .", withClass(SHAPECHANGER, 1, form.name()), DUMMY);
        assertThat(start.options()).doesNotContain(become);
        Scene changed = start.command(CombatCommands.count("A", form.id(), 1))
                .play(become)
                .expect("A", form);
        assertThat(changed.fight().creature("A").actionsLeft(ActionKind.MOVE)).isZero();
    }

    @Test
    void shieldForAllCoversTheTortoiseToo() {
        scene("A g", withClass(SHAPECHANGER, 7, "Form of the Tortoise"), DUMMY)
                .play("tortoises-transformation g #2 end-turn end-turn shield-for-all g #4 0")
                .command(CombatCommands.hurt("A", 4))
                .expectHp("A", 9);
    }

    @Test
    void eachFormHasTheBoostsOfItsOwnRole() {
        Combatant shifter = hero(
                SHAPECHANGER,
                STRIKER,
                1,
                "Multi-Role Shapechanger",
                "Form of the Tortoise",
                "Form of the Viper",
                "Form of the Kraken",
                "Tortoise Blaster",
                "Viper Controller",
                "Kraken Defender");
        Scene start = scene("h A g", shifter, DUMMY);
        start.play("tortoises-transformation g #4 h").expectHp("h", 18);
        start.play("vipers-transformation g #4 slow").expect("g", SLOWED);
        start.withHp("A", 7).play("krakens-transformation g #4").expectHp("A", 8);
    }

    @Test
    void aDominatedBombardierKeepsItsMines() {
        Scene armed = scene("A . . . . . g", withClass(BOMBARDIER, 1, "Slow Burn", "Kaboom"), DUMMY)
                .play("delayed-fuse-kaboom g #4 f1 c1 end-turn end-turn");
        var seat = armed.fight().choices().get(0).seat();
        Scene dominated = armed.givenBy("g", "A", Statuses.DOMINATED)
                .expectNotOffered("detonate")
                .play("end-turn");
        for (String script : List.of("yes", "yes f1")) {
            assertThat(dominated.play(script).fight().choices().get(0).seat()).isEqualTo(seat);
        }
        assertThat(dominated.fight().choices().get(0).seat()).isEqualTo(seat);
    }
}
