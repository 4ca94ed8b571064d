package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.BLINDED;
import static org.tabletoprules.strike.combat.Statuses.DISTRACTED;
import static org.tabletoprules.strike.combat.Statuses.FLYING;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.Statuses.INCAPACITATED;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.Statuses.RESTRAINED;
import static org.tabletoprules.strike.combat.Statuses.STUNNED;
import static org.tabletoprules.strike.combat.Statuses.WEAKENED;
import static org.tabletoprules.strike.combat.Statuses.ongoing;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Trap;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.shapechanger.Shapechanger;
import org.tabletoprules.strike.combat.monsters.MonsterTrait;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.testing.Scene;

class ShapechangerTest {
    private static Combatant shifter(String animal, int level) {
        return withClass(SHAPECHANGER, level, "One-Form Shifter", "Form of the " + animal);
    }

    /** Already in the Form, with every power unspent. */
    private static Scene as(String animal, int level, String map) {
        return as(animal, level, scene(map, shifter(animal, level), DUMMY));
    }

    private static Scene as(String animal, int level, Scene scene) {
        return scene.given(
                "A",
                Shapechanger.forms(level).stream()
                        .filter(form -> form.animal().equals(animal))
                        .findFirst()
                        .orElseThrow()
                        .rules());
    }

    @Test
    void theNormalFormHasItsOwnPowers() {
        scene(". . A g", shifter("Viper", 1), DUMMY)
                .play("blurred-form g #4 a1")
                .expectMap("A . . g")
                .expectHp("g", 18);
        scene("A . g . .", shifter("Viper", 5), DUMMY)
                .play("primal-compulsion g #4 e1")
                .expectMap("A . . . g")
                .expectHp("g", 17);
        Scene missed = scene("A g", shifter("Viper", 1), DUMMY).play("vipers-transformation g #2 end-turn end-turn");
        assertThat(missed.options()).contains("venom").doesNotContain("blurred-form", "vipers-transformation");
        Scene normal = missed.play("resume-normal-form");
        assertThat(normal.options()).contains("blurred-form").doesNotContain("venom");
        assertThat(normal.play("end-turn end-turn become-the-viper").options()).contains("venom");
    }

    @Test
    void aSecondFormCostsRallyOrAPowerAndBringsNoSecondEncounterPower() {
        Scene viper = scene(
                        "A g",
                        withClass(SHAPECHANGER, 3, "Form of the Viper", "Form of the Kraken", "Form of the Tortoise"),
                        DUMMY)
                .play("vipers-transformation g #3 damage end-turn end-turn");
        assertThat(viper.options()).doesNotContain("krakens-transformation", "become-the-kraken");
        assertThat(viper.play("sacrifice-a-power").options())
                .contains("krakens-transformation")
                .doesNotContain("spit-poison");
        Scene kraken = viper.play(
                "spit-poison g no #3 damage rally transformation end-turn end-turn krakens-transformation g #3 damage end-turn end-turn");
        assertThat(kraken.options()).contains("grab", "become-the-viper").doesNotContain("choke-out", "venom");
    }

    @Test
    void aOneFormShifterGainsTraitsThatReturnWithTheForm() {
        Scene again = scene("A g .\n. . .\n. . .", shifter("Viper", 1), DUMMY)
                .play("vipers-transformation g #3 damage rally end-turn end-turn vipers-transformation g");
        assertThat(again.options()).containsExactly("larger", "longer-reach", "faster", "ranged-attacks");
        Scene ranged = again.play("ranged-attacks #3 damage");
        assertThat(ranged.fight().creature("A").powers())
                .filteredOn(power -> power.id().equals("venom"))
                .map(CombatPower::targeting)
                .containsExactly(Targeting.meleeOrRanged(5));
        Scene normal = again.play("larger #3 damage resume-normal-form a2");
        assertThat(normal.fight().creature("A").size()).isEqualTo(1);
        assertThat(again.play("larger #3 damage").fight().creature("A").size()).isEqualTo(2);
        assertThat(normal.play("end-turn end-turn become-the-viper")
                        .fight()
                        .creature("A")
                        .size())
                .isEqualTo(2);
    }

    @Test
    void theTortoiseIsSafeOnlyInItsTargetsTurn() {
        Combatant goad = HERO.with(CombatPower.of(
                "Goad",
                ActionKind.ROLE,
                Targeting.inSight(),
                ActionEffects.act(Who.TARGET, ActionKind.ATTACK, When.BASIC)));
        Scene scene = scene("A g . B", shifter("Tortoise", 1), goad, DUMMY)
                .play("tortoises-transformation g #4 end-turn goad g melee-basic-attack A #4")
                .expectHp("A", 9);
        assertThat(scene.play("end-turn").options()).doesNotContain("melee-basic-attack");
    }

    @Test
    void tortoise() {
        assertThat(scene("A g", shifter("Tortoise", 1), DUMMY)
                        .play("tortoises-transformation g #4 end-turn")
                        .options())
                .doesNotContain("melee-basic-attack");
        as("Tortoise", 1, "A g")
                .play("total-defense end-turn melee-basic-attack A #6,4")
                .expectHp("A", 9);
        as("Tortoise", 1, "A g")
                .play("shield g #4 end-turn melee-basic-attack A #6")
                .expectHp("A", 9);
        as("Tortoise", 5, "A g")
                .play("perfect-fortress g #4 end-turn melee-basic-attack A #6")
                .expectHp("A", 10)
                .expectHp("g", 13);
        as("Tortoise", 7, scene("A B g\n. h .", shifter("Tortoise", 7), HERO, DUMMY))
                .play("shield-for-all h #4 end-turn end-turn melee-basic-attack B #6")
                .expectHp("B", 8);
        as("Tortoise", 9, "A g").play("end-turn melee-basic-attack A #2").expectHp("g", 18);
    }

    @Test
    void bull() {
        assertThat(scene("A g", shifter("Bull", 1), DUMMY).options()).doesNotContain("bulls-transformation");
        scene("A . g", shifter("Bull", 1), DUMMY).play("charge g #4").expectHp("g", 18);
        scene("A . . g", shifter("Bull", 1), DUMMY)
                .play("charge g bulls-transformation #4")
                .expect("g", PRONE)
                .expect("g", DISTRACTED);
        as("Bull", 1, "A . . g . . .").play("charge g bull-rush #4 f1").expectMap(". . A . . g .");
        as("Bull", 1, "A . . g")
                .play("nimble-charge charge-first #4 b1")
                .expectMap(". A . g")
                .expectHp("g", 18);
        as("Bull", 1, "A . . g\nh # # #")
                .play("charge g yes bull-rush #3 damage")
                .expectHp("A", 9);
        as("Bull", 3, "A g . . .")
                .play("shove-and-follow g e1 melee-basic-attack #4,1")
                .expectMap(". . . A g")
                .expect("g", PRONE);
        as("Bull", 5, "A h . g")
                .play("charge g yes melee-basic-attack #4")
                .expect("h", PRONE)
                .expectHp("h", 20);
        as("Bull", 9, "A h . g").play("charge g yes melee-basic-attack #4").expectHp("h", 17);
        as("Bull", 9, "A h . g")
                .play("charge g no melee-basic-attack #4")
                .expectNo("h", PRONE)
                .expectHp("h", 20);
        as("Bull", 7, "h A . . g")
                .play("crash-test h #4")
                .expectMap(". . h A g")
                .expectHp("g", 16)
                .expectHp("h", 16);
    }

    @Test
    void hawk() {
        Scene soaring = scene("A g . .", shifter("Hawk", 1), DUMMY).play("hawks-transformation g #4 end-turn");
        assertThat(soaring.options()).doesNotContain("ranged-basic-attack");
        soaring.play("end-turn d1").expectMap(". g . A").expect("A", FLYING);
        as("Hawk", 1, "A g")
                .play("fly g #4")
                .expect("A", FLYING)
                .expectHp("A", 10)
                .play("end-turn end-turn diving-feint g #4")
                .expectNo("A", FLYING)
                .play("end-turn end-turn fly g #1,4")
                .expectHp("g", 14);
        as("Hawk", 1, ". A g").play("move yes yes a1").expect("A", FLYING).expectHp("A", 8);
        as("Hawk", 3, "A g").play("dust-bath g #4").expect("g", BLINDED);
        Scene wheeling = as("Hawk", 5, "A . . g").play("move yes stay end-turn");
        wheeling.play("ranged-basic-attack A #6,2").expectHp("A", 10);
        wheeling.play("aim-at-the-hawk ranged-basic-attack A #4").expectHp("A", 8);
        as("Hawk", 9, "A . g\n. . h")
                .play("move yes g stay end-turn ranged-basic-attack A #6,6 end-turn ranged-basic-attack A #6,4")
                .expectHp("A", 8);
        Scene dropping = as("Hawk", 7, "g A . . h").play("live-bomb g #4 g d1");
        dropping.play("yes h")
                .expectMap(". . g A h")
                .expectHp("g", 13)
                .expectHp("h", 17)
                .expect("g", PRONE)
                .expectNo("g", GRABBED);
        dropping.play("no 10 -").expectHp("g", 6);
    }

    @Test
    void mammoth() {
        Scene grown = scene("A g .\n. . .", shifter("Mammoth", 1), DUMMY)
                .play("mammoths-transformation c1 #4")
                .expect("g", PRONE);
        assertThat(grown.fight().creature("A").size()).isEqualTo(2);
        grown.play("end-turn stand yes").expectHp("g", 15);
        grown.play("end-turn end-turn stompy g #4,4").expectHp("g", 13);
        as("Mammoth", 1, "A . g . .\n. . . . .").play("pushy g #4 e1").expectNo("g", PRONE);
        as("Mammoth", 1, "A . g . #\n. . . . #").play("pushy g #4 d1").expect("g", PRONE);
        as("Mammoth", 3, scene("A . B . . g\n. . . . . .", shifter("Mammoth", 3), HERO, DUMMY))
                .play("fastball-special B yes e1")
                .expectHp("g", 18)
                .expect("g", PRONE);
        as("Mammoth", 7, "A . . g . . h\n. . . . . . .")
                .play("fastball-deluxe g #4 f1")
                .expectHp("g", 16)
                .expectHp("h", 18)
                .expect("g", PRONE)
                .expect("h", PRONE);
        assertThat(scene("A g . .\n. . . .\n. . . .", shifter("Mammoth", 9), DUMMY)
                        .play("mammoths-transformation d1 #4")
                        .fight()
                        .creature("A")
                        .size())
                .isEqualTo(3);
    }

    @Test
    void viper() {
        scene("A g", shifter("Viper", 1), DUMMY)
                .play("vipers-transformation g #3 effect end-turn")
                .expectHp("g", 18)
                .play("end-turn #1 end-turn")
                .expectHp("g", 14)
                .play("end-turn #1 end-turn")
                .expectHp("g", 6);
        as("Viper", 5, "A g").play("venom g #4 end-turn").expectHp("g", 15);
        as("Viper", 1, "A g")
                .play("enervation g #4 end-turn melee-basic-attack A #4")
                .expectHp("A", 9);
        as("Viper", 1, "A g .").play("end-turn move c1 yes").expect("g", ongoing(1));
        as("Viper", 3, "A . . g").play("spit-poison g #4").expect("g", BLINDED);
        as("Viper", 7, "A g")
                .play("inescapable-venom g #4 #3")
                .expect("g", INCAPACITATED)
                .expect("g", ongoing(2));
        as("Viper", 7, "A g")
                .play("inescapable-venom g #4 #4")
                .expectNo("g", INCAPACITATED)
                .expect("g", ongoing(2));
        as("Viper", 9, "A . g").play("end-turn move b1").expect("g", ongoing(2));
    }

    @Test
    void kraken() {
        Scene held = scene("A g", shifter("Kraken", 1), DUMMY)
                .play("krakens-transformation g #4 end-turn")
                .expect("g", GRABBED);
        held.play("escape #3 end-turn")
                .expect("g", RESTRAINED)
                .play("end-turn escape #4")
                .expectNo("g", RESTRAINED);
        held.play("escape #4 end-turn").expectNo("g", RESTRAINED);
        held.play("melee-basic-attack A #6").expectHp("A", 8);
        String rest = " #3 effect end-turn end-turn end-turn end-turn ";
        as("Kraken", 1, "g A h\n. i .")
                .play("grab g" + rest + "grab h" + rest + "grab i" + rest + "crush")
                .expectHp("g", 18)
                .expectHp("h", 18)
                .expectHp("i", 18);
        as("Kraken", 5, "A g")
                .play("choke-out g #4")
                .expect("g", WEAKENED)
                .play("end-turn")
                .expectHp("g", 16)
                .play("end-turn")
                .expect("g", INCAPACITATED);
        as("Kraken", 9, "A g")
                .play("death-grip g #4 end-turn")
                .expectHp("g", 13)
                .play("end-turn")
                .expectTakenOut("g");
        as("Kraken", 7, "A g")
                .given("g", STUNNED)
                .play("death-grip g #4 end-turn #4")
                .expectHp("g", 15)
                .expect("g", GRABBED);
    }

    @Test
    void aSacrificeSwitchesFormsAndRallyMayRepeatOne() {
        Scene viper = scene(
                        "A g",
                        withClass(SHAPECHANGER, 3, "Form of the Viper", "Form of the Kraken", "Form of the Tortoise"),
                        DUMMY)
                .play("vipers-transformation g #3 damage end-turn end-turn");
        viper.play("sacrifice-a-power")
                .expectNotOffered("vipers-transformation")
                .play("krakens-transformation g #3 damage end-turn end-turn rally transformation")
                .expectOffered("vipers-transformation");
    }

    @Test
    void reliableOpensNoSecondForm() {
        Scene missed = scene(
                        "A g", withClass(SHAPECHANGER, 1, "Form of the Viper", "Form of the Kraken", "Reliable"), DUMMY)
                .play("vipers-transformation g #2 end-turn end-turn");
        missed.expectOffered("vipers-transformation").expectNotOffered("krakens-transformation");
        missed.play("vipers-transformation g #3 0 damage rally end-turn end-turn")
                .expectOffered("krakens-transformation");
    }

    @Test
    void reliableKeepsACrashTestThatMisses() {
        Combatant bull = withClass(SHAPECHANGER, 7, "One-Form Shifter", "Form of the Bull", "Reliable");
        Scene start = as("Bull", 7, scene("h A . . g", bull, DUMMY));
        start.play("crash-test h #2").expectCount("A", "spent-level-7-power", 0);
        start.play("crash-test h #4").expectCount("A", "spent-level-7-power", 1);
    }

    @Test
    void crashTestHurtsOnlyTheCreatureThatItGrabbed() {
        as("Bull", 7, "h A . . g\ni . . . .")
                .givenBy("A", "i", GRABBED)
                .play("crash-test h d1 #4")
                .expectHp("h", 16)
                .expectHp("i", 20);
    }

    @Test
    void theTortoiseReturnsWhatItResistsOfBeingVulnerable() {
        as("Tortoise", 5, "A g")
                .given("A", Statuses.vulnerable(1))
                .play("perfect-fortress g #4 end-turn melee-basic-attack A #4")
                .expectHp("g", 20 - 3 - 3);
    }

    @Test
    void aHawkThatIsHemmedInCanTakeOff() {
        as("Hawk", 1, ". h A g .")
                .play("take-wing no no e1")
                .expect("A", FLYING)
                .expectMap(". h . g A");

        as("Hawk", 1, ". h A g .").given("A", Statuses.IMMOBILIZED).expectNotOffered("take-wing");
    }

    @Test
    void divingFeintProvokesOnlyAsAShot() {
        Scene aloft = scene("A g . h", shifter("Hawk", 1), DUMMY)
                .play("hawks-transformation g #3 damage rally end-turn end-turn end-turn")
                .play("hawks-transformation g ranged-attacks #3 damage")
                .given("A", FLYING)
                .play("no end-turn end-turn end-turn");
        aloft.play("diving-feint g #4").expectHp("A", 10);
        aloft.play("diving-feint h yes #4,4").expectHp("A", 8);
    }

    @Test
    void aHawkCanTakeOffAsPartOfAnEscape() {
        Scene held = as("Hawk", 1, "A g").command(CombatCommands.perform("g", "A", FeatureEffects.grab(Who.TARGET)));
        held.play("escape #4 yes no").expect("A", FLYING);
        held.play("escape #3").expectTurn("A");
    }

    @Test
    void aBlasterHawkSplashesTheGroundAsItTakesOff() {
        Combatant blaster = Scene.hero(SHAPECHANGER, CombatRoles.BLASTER, 1, "One-Form Shifter", "Form of the Hawk");
        as("Hawk", 1, scene("h A g", blaster, DUMMY))
                .play("fly g #4 h")
                .expect("A", FLYING)
                .expectHp("h", 18);
    }

    @Test
    void aMammothPicksTheSquareThatItShrinksTo() {
        Scene grown = scene(
                        "A g . .\n. . . .",
                        withClass(SHAPECHANGER, 3, "Form of the Mammoth", "Form of the Kraken"),
                        DUMMY)
                .play("mammoths-transformation c1 #3 damage end-turn end-turn");
        assertThat(grown.play("resume-normal-form").options()).containsExactlyInAnyOrder("a1", "b1", "a2", "b2");
        grown.play("sacrifice-a-power krakens-transformation g b2 #4").expect("g", GRABBED);
    }

    @Test
    void aHugeMammothGrowsOverAllOfItsSquares() {
        String row = ". . . . .\n";
        Combatant huge = withClass(SHAPECHANGER, 1, "One-Form Shifter", "Form of the Mammoth", "Huge");
        assertThat(scene(row + row + ". . A . .\n" + row + "g . . . .", huge, DUMMY)
                        .play("mammoths-transformation")
                        .options())
                .containsExactlyInAnyOrder("b2", "c2", "b3", "c3");
    }

    @Test
    void aSecondBiteLeavesTheVenomDoubled() {
        Scene bitten = scene("A g", shifter("Viper", 1), DUMMY)
                .play("vipers-transformation g #3 effect rally end-turn end-turn #1")
                .play("vipers-transformation g faster #3 effect end-turn")
                .expectHp("g", 20 - 2 - 4);
        assertThat(bitten.playthrough().narration()).contains("takes 4 damage (Doubling Venom)");
    }

    @Test
    void theBullNeedsAnEnemyThatItCanCharge() {
        as("Bull", 1, "A . . . . . . . . g").expectNotOffered("nimble-charge");
        as("Bull", 1, "A . . . . . . . g").play("nimble-charge b1 #4").expectHp("g", 18);
        as("Bull", 7, "h A . . g").given("g", Statuses.INVISIBLE).expectNotOffered("crash-test");
        as("Bull", 1, "A . . g").given("g", Statuses.INVISIBLE).expectNotOffered("nimble-charge");
    }

    @Test
    void crashTestDragsItsVictimThroughAnEnemyInACorridor() {
        as("Bull", 7, "h A i . . g")
                .play("crash-test h no no #4")
                .expectMap(". . i h A g")
                .expectHp("h", 16);
    }

    @Test
    void shoveAndFollowGainsTheRangeOfAllAttacks() {
        scene("A . . g . . .", shifter("Bull", 3), DUMMY)
                .play("charge g bulls-transformation #2 rally move a1 no end-turn end-turn")
                .play("charge g bulls-transformation ranged-attacks #2 0 move a1 no end-turn end-turn")
                .play("shove-and-follow g g1 melee-basic-attack #4,4 0")
                .expectMap(". . . . . A g");
    }

    @Test
    void aKrakenWithRangeGrabsFromAfar() {
        Combatant kraken = withClass(SHAPECHANGER, 7, "One-Form Shifter", "Form of the Kraken");
        Scene ranged = scene("A g . . h", kraken, DUMMY)
                .play("krakens-transformation g #3 damage rally end-turn end-turn end-turn")
                .play("krakens-transformation g ranged-attacks #3 damage end-turn end-turn end-turn");
        ranged.play("grab h no #4,4 end-turn end-turn")
                .expectHp("h", 20 - 3 - 1)
                .expectOffered("escape")
                .expectNotOffered("move");
        assertThat(ranged.play("death-grip h no #4,4 end-turn end-turn end-turn")
                        .fight()
                        .creature("h")
                        .presence())
                .isEqualTo(Presence.TAKEN_OUT);
    }

    @Test
    void aGripThatEndsWithTheTurnDoesNotWorsen() {
        CombatFeature slick =
                CombatFeature.named("Slick").on(Cues.TURN_ENDS.by(Who.YOU), FeatureEffects.end(Who.YOU, GRABBED));
        as("Kraken", 7, "A g")
                .given("g", slick)
                .play("death-grip g #4 end-turn end-turn")
                .expectHp("g", 20 - 4 - 1);
    }

    @Test
    void aDominatorCannotSacrificeYourPowers() {
        scene("A g", shifter("Viper", 3), DUMMY)
                .play("vipers-transformation g #2 end-turn")
                .givenBy("g", "A", Statuses.DOMINATED)
                .play("end-turn pass")
                .expectTurn("A")
                .expectNotOffered("sacrifice-a-power");
    }

    @Test
    void aHawkWithFlyerTakesOffOnce() {
        scene(
                        "A . g h",
                        withClass(CombatClasses.SHAPECHANGER, 5, "One-Form Shifter", "Form of the Hawk", "Flyer"),
                        DUMMY)
                .play("move b1 hawks-transformation g #2")
                .play("end-turn end-turn end-turn take-off yes g no")
                .expectTurn("A");
    }

    @Test
    void theGameMasterRulesOnDoublingVenomAgainstAMob() {
        scene(
                        "A g",
                        withClass(CombatClasses.SHAPECHANGER, 1, "One-Form Shifter", "Form of the Viper"),
                        DUMMY.with(MonsterTraits.MOB.feature()))
                .play("vipers-transformation g #4 no end-turn")
                .expectHp("g", 17);
    }

    @Test
    void liveBombCarriesItsVictimOverAPit() {
        scene(Scene.encounter("g A ^ . . .", shifter("Hawk", 7), DUMMY).withTrap('^', Trap.hiddenPit(4)))
                .given("A", CombatFeature.named("Form of the Hawk"))
                .play("live-bomb g #4 f1 yes")
                .expectHp("g", 20 - 4 - 3);
    }

    @Test
    void liveBombCannotLiftTheMassive() {
        scene(
                        "A g",
                        withClass(CombatClasses.SHAPECHANGER, 7, "One-Form Shifter", "Form of the Hawk"),
                        DUMMY.with(MonsterTraits.MASSIVE.feature()))
                .play("hawks-transformation g #2 end-turn end-turn live-bomb g #4 0")
                .expectTurn("A")
                .expectHp("g", 16);
    }

    @Test
    void rallyGivesBackThePowerThatWasSpentAndNoOtherForms() {
        Scene kraken = scene(
                        "A g",
                        withClass(SHAPECHANGER, 7, "Form of the Viper", "Form of the Kraken", "Form of the Tortoise"),
                        DUMMY)
                .play(
                        "tortoises-transformation g #3 damage end-turn end-turn perfect-fortress g #3 damage sacrifice-a-power rally level-3-power")
                .play("end-turn end-turn krakens-transformation g #3 damage end-turn end-turn");
        kraken.expectNotOffered("choke-out").play("become-the-tortoise").expectOffered("perfect-fortress");
    }

    private static Scene pushed(MonsterTrait trait, String map) {
        return as("Mammoth", 1, scene(map, shifter("Mammoth", 1), DUMMY.with(trait.feature())))
                .play("pushy g #4");
    }

    @Test
    void pushyFellsOnlyOneWhoWouldHaveGoneFarther() {
        pushed(MonsterTraits.MASSIVE, "A . g #\n. . . #").expectNo("g", PRONE);
        pushed(MonsterTraits.STABLE_FOOTING, "A . g . #\n. . . . #").play("d1").expectNo("g", PRONE);
        pushed(MonsterTraits.LIGHTWEIGHT, "A . g . . #\n. . . . . #").play("e1").expect("g", PRONE);
    }

    @Test
    void theShoveIsAnAttackEvenWithNoChargeToFollow() {
        as("Bull", 3, "A g . . .")
                .given("A", PRONE)
                .play("shove-and-follow g yes e1")
                .expectHp("A", 8)
                .expect("g", PRONE);
    }

    @Test
    void likeABullEndsAChargeInTheMammothsTransformation() {
        String map = "A . . g . .\n. . . . . .\n. . h . . .";
        scene(map, shifter("Mammoth", 1), DUMMY).expectNotOffered("mammoths-transformation-charging");
        scene(map, withClass(SHAPECHANGER, 1, "One-Form Shifter", "Form of the Mammoth", "Like a Bull"), DUMMY)
                .play("charge g c1 mammoths-transformation-charging e1 c1 #4")
                .expect("g", PRONE)
                .expectHp("g", 17)
                .expectMap(". . A A g .\n. . A A . .\n. . h . . .")
                .play("end-turn end-turn end-turn")
                .expectOffered("stompy")
                .expectNotOffered("mammoths-transformation");
    }

    @Test
    void liveBombReachesAsFarAsTheHawksOtherAttacks() {
        scene("A g . . . h\n. . . . . .", shifter("Hawk", 7), DUMMY)
                .play("hawks-transformation g #3 damage sacrifice-a-power level-3-power end-turn end-turn end-turn")
                .play("hawks-transformation g ranged-attacks #3 damage end-turn end-turn end-turn")
                .play("live-bomb h no #4,4 h no a2 yes -")
                .expectHp("h", 20 - 4 - 3);
    }

    @Test
    void aTransformationThatReliableKeptBarsNoOtherForm() {
        Scene missed = scene(
                        "A g", withClass(SHAPECHANGER, 3, "Form of the Viper", "Form of the Kraken", "Reliable"), DUMMY)
                .play("vipers-transformation g #2");
        for (String price : new String[] {"rally", "sacrifice-a-power"}) {
            missed.play(price + " end-turn end-turn krakens-transformation g #3 0 damage end-turn end-turn")
                    .play("vipers-transformation g #3 0 damage end-turn end-turn")
                    .expectHp("g", 14)
                    .expectNotOffered("vipers-transformation", "krakens-transformation");
        }
    }

    @Test
    void theMammothsTransformationCanBeAnAttackOnAGivenEnemy() {
        Combatant mammoth = Scene.hero(SHAPECHANGER, CombatRoles.STRIKER, 1, "One-Form Shifter", "Form of the Mammoth");
        scene("A g . h\n. . . .", mammoth, DUMMY)
                .play("end-turn melee-basic-attack A #4 yes mammoths-transformation c1 #4")
                .expect("g", PRONE)
                .expectHp("g", 16);
        scene("A . . . g\n. . . . .", mammoth, DUMMY)
                .play("end-turn ranged-basic-attack A #4 yes")
                .expectNotOffered("mammoths-transformation");
    }

    @Test
    void aMinorBurstOfDivingFeintIsAroundTheHawk() {
        scene("A g h", withClass(SHAPECHANGER, 1, "One-Form Shifter", "Form of the Hawk", "Minor Blaster"), DUMMY)
                .play("hawks-transformation g #4 end-turn end-turn end-turn diving-feint-burst #4")
                .expectHp("g", 15)
                .expectHp("h", 20);
    }

    @Test
    void aFlyingHawkLandsInTimeForTheMammothsAttack() {
        scene("A g . .\n. . . .", withClass(SHAPECHANGER, 3, "Form of the Hawk", "Form of the Mammoth"), DUMMY)
                .play("hawks-transformation g #4 sacrifice-a-power end-turn end-turn stay")
                .play("mammoths-transformation c1 #4")
                .expectNo("A", FLYING)
                .expect("g", PRONE)
                .expectHp("g", 20 - 3 - 3);
    }

    @Test
    void aHawkHighInTheSkyGrantsAFlierNoOpportunity() {
        scene("A g . .\nh . . .", shifter("Hawk", 1), DUMMY)
                .given("h", FLYING)
                .play("no hawks-transformation g #4 move d2")
                .expectTurn("A")
                .expectHp("A", 10);
    }

    @Test
    void divingFeintWithRangeCanShootAFlier() {
        scene("A g . h", shifter("Hawk", 1), DUMMY)
                .given("h", FLYING)
                .play("hawks-transformation g #3 damage rally end-turn end-turn end-turn")
                .play("hawks-transformation g ranged-attacks #4 end-turn end-turn end-turn stay")
                .play("diving-feint h no #4,4")
                .expectHp("h", 18);
    }

    @Test
    void enervationLessensTheDamageOfAMiss() {
        as("Viper", 1, scene("A g", shifter("Viper", 1), DUMMY.with(MonsterTraits.DAMAGE_ON_A_MISS.feature())))
                .play("enervation g #4 end-turn melee-basic-attack A #2")
                .expectHp("A", 10);
    }

    @Test
    void aGrantedNimbleChargeGoesAtTheEnemyThatItMustAttack() {
        Combatant bull = Scene.hero(SHAPECHANGER, CombatRoles.STRIKER, 1, "One-Form Shifter", "Form of the Bull");
        as("Bull", 1, scene("h . . A . . g", bull, DUMMY))
                .play("end-turn ranged-basic-attack A #4 yes nimble-charge charge-first #4 stay")
                .expectMap("h . . . . A g")
                .expectHp("g", 17);
    }

    @Test
    void aDelayedTurnThatIsNeverTakenDoesNotPutOffDeathGrip() {
        Scene waiting = as("Kraken", 7, "A g . h").play("death-grip g #4 end-turn delay end-turn");
        waiting.play("yes escape #6 end-turn").expectHp("g", 15).expectNo("g", GRABBED);
        waiting.play("no end-turn no").expectTakenOut("g");
    }

    @Test
    void aHawkCleavesTheGroundAsItTakesOff() {
        Combatant hawk = HeroBuild.of("Hero", CombatClasses.SHAPECHANGER, CombatRoles.LEADER)
                .picking("One-Form Shifter", "Form of the Hawk", "Cleave")
                .toCombatant();
        scene("g A h", hawk, DUMMY, DUMMY)
                .withHp("g", 1)
                .play("hawks-transformation g #4 h")
                .expectHp("h", 17);
    }

    @Test
    void stompyCountsTheFallFromItsOwnControlBoost() {
        Combatant mammoth = Scene.hero(
                CombatClasses.SHAPECHANGER, CombatRoles.CONTROLLER, 4, "One-Form Shifter", "Form of the Mammoth");
        Scene scene = scene("A g", mammoth, DUMMY).play("mammoths-transformation #2 end-turn end-turn");
        scene.play("stompy g #4 0 prone").expectHp("g", 18);
        Scene asking = scene.play("pick-order");
        asking.play("stompy g #4 0 triggers prone").expectHp("g", 16);
        asking.play("stompy g #4 0 effect prone").expectHp("g", 18);
        asking.play("stompy g #4 0 triggers neither").expectHp("g", 18);
        asking.play("stompy g #3 0 damage prone").expectHp("g", 18);
        asking.play("stompy g #3 0 effect triggers prone").expectHp("g", 18);
        scene.given("g", Statuses.PRONE).play("stompy g #4,4 0 prone").expectHp("g", 16);
    }

    @Test
    void inescapableVenomDoesNotStackWithItself() {
        Combatant viper = Scene.withClass(CombatClasses.SHAPECHANGER, 7, "One-Form Shifter", "Form of the Viper");
        Scene scene = scene("A g", viper, DUMMY).play("vipers-transformation g #3 damage end-turn end-turn");
        String again = " end-turn end-turn #1 rally level-7-power inescapable-venom g #3 effect ";
        scene.play("inescapable-venom g #3 effect #4" + again + "#1 end-turn #1")
                .expectHp("g", 13);
        scene.play(
                        "inescapable-venom g #3 effect #1 end-turn #1 rally level-7-power inescapable-venom g #3,3 effect #4 end-turn #1")
                .expectHp("g", 13);
    }
}
