package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.CounterEffects.STRIKES;
import static org.tabletoprules.strike.combat.monsters.Bouts.MISS;
import static org.tabletoprules.strike.combat.monsters.Bouts.SHOOT;
import static org.tabletoprules.strike.combat.monsters.Bouts.afterwards;
import static org.tabletoprules.strike.combat.monsters.Bouts.bout;
import static org.tabletoprules.strike.combat.monsters.Bouts.field;
import static org.tabletoprules.strike.combat.monsters.Bouts.heroFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.monsterFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.numberOf;
import static org.tabletoprules.strike.combat.monsters.Bouts.pass;
import static org.tabletoprules.strike.combat.monsters.Bouts.squareOf;
import static org.tabletoprules.strike.combat.monsters.Bouts.status;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.kits.DoctorKit;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

class UnfairEnemiesTest {
    private static final Combatant MEDUSA = UnfairEnemies.medusa(1, 4);
    private static final Combatant VAMPIRE = UnfairEnemies.vampire(1, 4);
    private static final Combatant WYRM = UnfairEnemies.dragon(1, 4);
    private static final Combatant BUILT_WALL = Combatant.of("Wall", CombatRank.OBJECT, 3)
            .with(CombatFeature.named("Solid").with(CombatStats.BLOCKS_SIGHT.on()));

    @Test
    void hitPointsFollowTheParty() {
        assertThat(UnfairEnemies.all(5, 4).toList())
                .extracting(Combatant::hitPoints)
                .containsOnly(64);
        assertThat(UnfairEnemies.medusa(5, 3).hitPoints()).isEqualTo(48);
        assertThatThrownBy(() -> UnfairEnemies.dragon(0, 4)).hasMessageContaining("level");
    }

    @Test
    void medusaPetrifiesAndPoisons() {
        Scene start = heroFirst(field("g A", 6), MEDUSA);
        start.play("#4 look yes").expectTakenOut("A");
        start.play("#4 shut-your-eyes").expect("A", Statuses.BLINDED);
        assertThat(squareOf(start.play("#4 look no" + MISS + "yes a5"), "g")).isEqualTo("a5");
        Scene bitten = start.play("#3 look no").expect("A", Statuses.ongoing(4));
        assertThat(afterwards(bitten).has(StrikeCondition.major("Fatally Poisoned")))
                .isTrue();
        assertThat(bitten.command(Bouts.doing("A", "A", ActionEffects.endFight()))
                        .fight()
                        .aftermath()
                        .orElseThrow()
                        .toString())
                .contains("Hero: 0 Strikes, Fatally Poisoned");
    }

    @Test
    void medusaAttacks() {
        Scene start = monsterFirst(field("g A . . B", 6), MEDUSA);
        start.play("bow B no #6,4").expectHp("B", 34);
        start.play("wall-of-blades" + " A #4".repeat(2)).expectHp("A", 34).expect("g", status("Parrying"));
        start.play("blade-dance A #4 c1 A #4 d1 B #4 stay B #4")
                .expectHp("A", 34)
                .expectHp("B", 34);
    }

    @Test
    void sensesAndStealthChangeSkillRolls() {
        Scene start = monsterFirst("g . A", VAMPIRE);
        for (List<String> roll : List.of(List.of("g", "Senses"), List.of("g", "Hide"), List.of("A", "Hide"))) {
            start.command(CombatCommands.rollSkill(roll.get(0), roll.get(1), false))
                    .play("#5,5")
                    .expectTurn("g");
        }
        start.command(CombatCommands.rollSkill("g", "Cooking", false))
                .play("#5")
                .expectTurn("g");
    }

    @Test
    void vampireAttacks() {
        Scene start = monsterFirst("g A . . # B", VAMPIRE);
        start.play("unnatural-strength A #4 d1 yes").expectHp("A", 34);
        start.play("dazzling-spell A no #4").expect("A", Statuses.BLINDED);
        Scene drunk = start.withHp("g", 10)
                .play("drink-blood A #4")
                .expectHp("A", 35)
                .expectHp("g", 20)
                .expectCount("A", STRIKES, 1);
        assertThat(afterwards(drunk).has(StrikeCondition.major("Infected"))).isFalse();
        Standing turned = afterwards(drunk.command(CombatCommands.count("A", STRIKES, 4)));
        assertThat(turned.has(StrikeCondition.major("Infected"))).isTrue();
        assertThat(turned.has(StrikeConditions.INJURED)).isFalse();
    }

    @Test
    void aThrowHurtsForEachSquareLeftWhateverTheTargetsSize() {
        monsterFirst("# A g", VAMPIRE).play("unnatural-strength A #4 yes").expectHp("A", 32);
        scene("# . A . g\n# . . . .", Scene.HERO.withSize(2), VAMPIRE)
                .play("end-turn unnatural-strength A #4 b1 yes")
                .expectHp("A", 3);
    }

    @Test
    void charmDeepensWithEachFailedSave() {
        Scene charmed = monsterFirst("g . A . . B", VAMPIRE)
                .play("charm-spell A" + pass(3) + "yes d1")
                .expectMap("g . . A . B");
        charmed.play("end-turn #4").expectNo("A", status("Charmed"));
        Scene thrall = charmed.play("end-turn #3")
                .expect("A", Statuses.DOMINATED)
                .play(pass(5) + "#3")
                .expect("A", status("Enthralled"));
        thrall.play(pass(4) + "ranged-basic-attack B #4").expectHp("B", 38);
        thrall.givenBy("B", "g", Statuses.INCAPACITATED)
                .play("#1")
                .expect("g", Statuses.INCAPACITATED)
                .expect("A", status("Enthralled"));
        thrall.command(CombatCommands.hurt("g", 50)).play("yes").expectNo("A", status("Enthralled"));
    }

    @Test
    void aThrallGivesAndGetsFirstAidAfterTheFight() {
        Combatant doctor = Scene.HERO
                .withHitPoints(40)
                .with(DoctorKit.FIRST_AID.combatFeatures().get(0));
        Scene over = scene(CombatEncounter.on("g . A . . B")
                        .withHero('A', doctor.renamed("A").actingOn(2))
                        .withHero('B', doctor.renamed("B").actingOn(1))
                        .withMonster('g', VAMPIRE))
                .command(CombatCommands.count("A", STRIKES, 5))
                .command(CombatCommands.count("B", STRIKES, 5))
                .play("charm-spell A" + pass(3) + "no end-turn #3" + pass(5) + "#3")
                .expect("A", status("Enthralled"))
                .command(CombatCommands.withdraw("B"));

        assertThat(over.play("B A")
                        .fight()
                        .aftermath()
                        .orElseThrow()
                        .conditions()
                        .values())
                .containsExactly(StrikeConditions.EXHAUSTED, StrikeConditions.EXHAUSTED);
    }

    @Test
    void vampireHasWeaknessesAndWaysOut() {
        scene(bout("g . A", 2, VAMPIRE).withHouseRule(UnfairEnemies.SUNLIGHT))
                .expectHp("g", 29)
                .play("dazzling-spell A #4")
                .expectHp("A", 39);
        Scene warded = heroFirst("g . . A", VAMPIRE)
                .play("raise-holy-symbol end-turn move")
                .expectNotOffered("c1")
                .play("b1");
        assertThat(warded.command(CombatCommands.place("g", "c1")).options()).doesNotContain("drink-blood");
        Scene misted = monsterFirst("g . A", VAMPIRE).play("mist-form");
        assertThat(misted.options()).contains("end-mist").doesNotContain("dazzling-spell");
        assertThat(misted.play(pass(3)).options()).doesNotContain("ranged-basic-attack");
        warded.command(CombatCommands.hurt("g", 50))
                .play("no")
                .expectHp("g", 1)
                .command(CombatCommands.hurt("g", 1))
                .play("yes")
                .expectTakenOut("g");
        assertThat(numberOf(heroFirst(field("g . . . . A", 7), VAMPIRE).play(SHOOT + "#6,2 yes #1"), "Swarm of Bats"))
                .isOne();
    }

    @Test
    void theVampireGoesRoundAHolySymbol() {
        assertThat(squareOf(heroFirst(field("g . A", 7), VAMPIRE).play("raise-holy-symbol end-turn move f3"), "g"))
                .isEqualTo("f3");
        heroFirst("g . . . A B", VAMPIRE)
                .play("raise-holy-symbol end-turn end-turn")
                .expectNotOffered("charge");
        heroFirst(field("g A", 4), VAMPIRE)
                .play("raise-holy-symbol end-turn")
                .expectOffered("move")
                .expectNotOffered("charge");
    }

    @Test
    void theMoveThatTheVampireChoosesIsAnAction() {
        Scene burning = Scene.scene(Scene.encounter(
                                field("A . . . B . g", 8),
                                Scene.withClass(CombatClasses.BOMBARDIER, 1, "Hot Bomb"),
                                Scene.HERO,
                                VAMPIRE)
                        .withInitiative("gAB"))
                .play("charm-spell B end-turn grenade-hot-bomb g 0 #4,4 square-3 f2 end-turn yes");
        burning.play("f1").expectHp("B", 7);
        burning.play("c1").expectHp("B", 10);
    }

    @Test
    void mistAndADragonFlyingHighCanPrepare() {
        monsterFirst("g . A", VAMPIRE).play("mist-form").expectOffered("prepare");
        monsterFirst(field("g . . . . A", 6), WYRM)
                .play("fly-away")
                .expectOffered("prepare")
                .expectNotOffered("fiery-breath", "bite", "charge");
    }

    @Test
    void thoseWhoDominateMedusaMustStillShutTheirEyes() {
        scene(Scene.encounter("g . A", Scene.HERO, MEDUSA).withInitiative("gA"))
                .command(
                        Bouts.doing("A", "g", FeatureEffects.give(Who.TARGET, Statuses.DOMINATED, Lasting.encounter())))
                .play("#1 end-turn look yes")
                .expectTakenOut("A");
    }

    @Test
    void theDragonLiftsItsGrabberWhenItTakesOff() {
        monsterFirst(field("g . . . A", 12), WYRM)
                .play("land")
                .givenBy("A", "g", Statuses.GRABBED)
                .play("move no yes yes a6" + pass(3))
                .expectOffered("melee-basic-attack");
    }

    @Test
    void aFiveThatMustMissStillRechargesTheBreath() {
        monsterFirst(field("g . . . A", 6), WYRM)
                .given("g", CombatFeature.named("Walled").with(CombatStats.ALWAYS_MISSES.on()))
                .play("fiery-breath end-turn bite A #5 end-turn")
                .expectHp("A", 24)
                .expectOffered("fiery-breath");
    }

    @Test
    void batsDisperseAndFeed() {
        Scene start = heroFirst(field("g . . . . A", 8), UnfairEnemies.SWARM_OF_BATS);
        start.play(SHOOT + "#2 yes").expect("g", status("Dispersed"));
        start.play(SHOOT + "#4")
                .command(CombatCommands.hurt("g", 9))
                .expectHp("g", 1)
                .play("end-turn e1 bite A #1,4")
                .expectHp("A", 37)
                .expectHp("g", 6);
    }

    @Test
    void dragonSwallowsWhoeverDoesNotEscape() {
        Scene start = monsterFirst(field("g . . . . A . . . . B", 11), WYRM);
        start.play("rampage #4 j1").expectHp("A", 36);
        Scene bitten = start.play("bite A #4");
        bitten.play(pass(4)).expectTakenOut("A");
        Scene high = bitten.play("fly-away no");
        high.play("drop").expectTakenOut("A");
        high.play(pass(3) + "escape #4 cling-on end-turn")
                .expect("A", Statuses.GRABBED)
                .expectHp("A", 37);
        high.play(pass(3) + "escape #4 fall").expectTakenOut("A");
        assertThat(high.play(pass(4)).options()).doesNotContain("ranged-basic-attack");
        assertThat(start.given("g", Statuses.IMMOBILIZED).options()).doesNotContain("fly-away");
    }

    @Test
    void aDelayDoesNotKeepYouFromBeingSwallowed() {
        Scene delaying =
                monsterFirst(field("g . . . . A . . . . B", 11), WYRM).play("bite A #4" + pass(3) + "delay end-turn");
        delaying.play("yes escape #4 end-turn").expectHp("A", 37).expectNo("A", Statuses.GRABBED);
        delaying.play("no" + " end-turn no".repeat(3)).expectTakenOut("A");
    }

    @Test
    void oneWhoSavesAsTheTurnStartsSinksOneStepIntoACharm() {
        monsterFirst("g . A . . B", VAMPIRE)
                .given("A", status("Nothing Fazes You").with(CombatStats.SAVES_EARLY.on()))
                .play("charm-spell A" + pass(3) + "#3")
                .expect("A", Statuses.DOMINATED)
                .expectNo("A", status("Enthralled"));
    }

    @Test
    void breathDependsOnCover() {
        String rest = ("\n" + ". ".repeat(8)).repeat(3);
        monsterFirst("g . . . . . A ." + rest, WYRM).play("fiery-breath").expectHp("A", 24);
        monsterFirst("g . . . . = A ." + rest, WYRM).play("fiery-breath").expectHp("A", 32);
        monsterFirst("g . . . . # A ." + rest, WYRM).play("fiery-breath").expectHp("A", 36);
    }

    @Test
    void aMagnetForFireDrawsTheBreath() {
        Combatant magnet = Combatant.of("Magnet", CombatRank.STANDARD, 40)
                .with(MonsterTraits.powerMagnet("fire").feature());
        String rest = ("\n" + ". ".repeat(8)).repeat(4) + "\nh" + " .".repeat(7);
        monsterFirst("g . . . . . A ." + rest, WYRM, magnet)
                .play("fiery-breath")
                .expectHp("A", 40)
                .expectHp("h", 24);
    }

    @Test
    void onlyAWallThatGivesCoverCutsTheBreathToFour() {
        String row = "\n" + ". ".repeat(8);
        monsterFirst("# # # # # # # #\ng . . . . = A ." + row.repeat(3), WYRM)
                .play("fiery-breath")
                .expectHp("A", 32);
        String corner = "g . . . . . . ." + row.repeat(3) + "\n. . . . . A . .";
        monsterFirst(corner, WYRM)
                .command(CombatCommands.add(BUILT_WALL, CombatSide.HEROES, "f4"))
                .play("fiery-breath b5-f5")
                .expectHp("A", 36);
    }

    @Test
    void aThrowHurtsAgainstAWallThatAPowerBuilt() {
        monsterFirst("g A . . .", VAMPIRE)
                .command(CombatCommands.add(BUILT_WALL, CombatSide.HEROES, "e1"))
                .play("unnatural-strength A #4 d1 yes")
                .expectHp("A", 34);
    }

    @Test
    void dragonTerrifiesLuresAndLashes() {
        Scene start = heroFirst("g . . . . . . . A" + ("\n" + ". ".repeat(9)).repeat(3), WYRM);
        start.command(CombatCommands.hurt("g", 19))
                .play("yes #3")
                .expectHp("g", 16)
                .expect("A", Statuses.PANICKED);
        assertThat(squareOf(start.play(SHOOT + "#6,2 yes e1"), "A")).isEqualTo("e1");
        start.command(CombatCommands.end("g", Statuses.FLYING))
                .command(CombatCommands.place("A", "g1"))
                .play("move h1 yes")
                .expectHp("A", 36)
                .expect("A", Statuses.PRONE);
    }

    @Test
    void medusaSensesWithAdvantageAndIsHiddenFromWithDisadvantage() {
        Scene start = monsterFirst("g # A", MEDUSA);

        assertThat(Stream.of("g Senses", "A Hide", "A Senses")
                        .map(roll ->
                                start.command(CombatCommands.rollSkill(roll.substring(0, 1), roll.substring(2), false)))
                        .map(asked ->
                                asked.fight().pendingRoll().orElseThrow().roll().odds())
                        .map(odds ->
                                odds.probabilityOf(total -> total.equals(6)).fraction()))
                .containsExactly(BigFraction.of(11, 36), BigFraction.of(1, 36), BigFraction.of(1, 6));
    }

    @Test
    void bladeDanceShiftsOnlyBetweenAttacks() {
        monsterFirst("A . . g . . .", MEDUSA).expectNotOffered("blade-dance");
        monsterFirst("A g . . . . .", MEDUSA)
                .play("blade-dance #2 d1")
                .expectMap("A . . g . . .")
                .expectOffered("end-turn");
    }

    @Test
    void wallOfBladesGivesNoCoverWithoutItsAttacks() {
        monsterFirst("A . g", MEDUSA).expectNotOffered("wall-of-blades");
    }

    @Test
    void nobodyAimsAtMedusaWithoutLookingOrShuttingTheirEyes() {
        scene("A . g", Scene.HERO, MEDUSA)
                .play("shut-your-eyes")
                .command(CombatCommands.end("A", Statuses.BLINDED))
                .play("ranged-basic-attack g look yes")
                .expectTakenOut("A");
    }

    @Test
    void aStatueIsNotRaised() {
        Combatant healer = Scene.HERO.with(CombatPower.of("Raise", ActionKind.FREE, TieredEffect.REVIVE_AT_1.effect()));
        scene("A B . g", Scene.HERO, healer, MEDUSA)
                .play("look yes look no")
                .expectNotOffered("raise")
                .expectTakenOut("A");
    }

    @Test
    void mistKeepsOffAttacksButNotRoleActions() {
        scene("A . g", Scene.withRole(CombatRoles.DEFENDER, 1), VAMPIRE)
                .play("end-turn mist-form end-turn")
                .expectOffered("mark")
                .expectNotOffered("ranged-basic-attack");
    }

    @Test
    void aThrallFindsAHeroWhoHidesFromItsMaster() {
        Scene start = scene("A B # . g", Scene.HERO, Scene.HERO, VAMPIRE);
        CombatFeature thrall =
                CombatFeature.named("Thrall").with(CombatStats.CONTROLLED.on(), CombatStats.CHANGES_SIDES.on());
        start.given("B", Statuses.HIDDEN).play("end-turn").expect("B", Statuses.HIDDEN);
        start.givenBy("g", "A", thrall)
                .given("B", Statuses.HIDDEN)
                .play("end-turn")
                .expectNo("B", Statuses.HIDDEN);
    }

    @Test
    void aThrallPlaysForTheMonsters() {
        Scene thrall = scene("A B . g", Scene.HERO, Scene.HERO, VAMPIRE)
                .play("end-turn end-turn charm-spell A end-turn no end-turn #1" + pass(3) + "#1");
        thrall.play("melee-basic-attack A #4").expectHp("A", 8);
        assertThat(thrall.play("end-turn dazzling-spell").options())
                .containsExactly(thrall.fight().creature("B").id());
        assertThat(thrall.command(CombatCommands.hurt("B", 15))
                        .fight()
                        .aftermath()
                        .orElseThrow()
                        .ending())
                .isEqualTo("monsters win");
    }

    @Test
    void theDragonCarriesItsGrabberUpAndComesDownIncapacitated() {
        Scene high = monsterFirst(field("g . . . A", 6), WYRM)
                .givenBy("A", "g", Statuses.GRABBED)
                .play("fly-away no");
        high.play(pass(3)).expectOffered("melee-basic-attack");
        high.given("g", Statuses.INCAPACITATED).play("#1").expectNo("g", status("Flying High"));
    }

    @Test
    void nobodyDragsTheDragon() {
        Scene left = heroFirst(field("g . . . A . . . . .", 10), WYRM)
                .givenBy("A", "g", Statuses.GRABBED)
                .play("drag #6,1 j1");
        assertThat(squareOf(left.expectNo("g", Statuses.GRABBED), "g")).isEqualTo("a1");
    }

    @Test
    void thePetrifiedAreNoTargetsForRaising() {
        CombatPower raise = CombatPower.of(
                "Raise",
                ActionKind.FREE,
                Targeting.ranged(5).among(Who.ALLIES.evenIfTakenOut()),
                HealthEffects.revive(Who.TARGET, 1));
        Scene start = Scene.scene(Scene.encounter("g A B", Scene.HERO, Scene.HERO.with(raise), MEDUSA)
                .withInitiative("ABg"));
        start.play("#4 look yes shut-your-eyes")
                .expectTakenOut("A")
                .expectTurn("B")
                .expectNotOffered("raise");
        start.play("#4 shut-your-eyes").withHp("A", -5).play("shut-your-eyes").expectOffered("raise");
    }

    @Test
    void nobodyGazesOnAHiddenMedusa() {
        scene(Scene.encounter("g = . . A", Scene.HERO, MEDUSA).withInitiative("gA"))
                .given("g", Statuses.HIDDEN)
                .play("end-turn")
                .expectTurn("A");
    }

    @Test
    void aThrowsUnusedSquaresGoByHowFarTheTargetCanBeThrown() {
        monsterFirst("g A . . . . . #", VAMPIRE)
                .given("A", MonsterTraits.LIGHTWEIGHT.feature())
                .play("unnatural-strength A #4 g1 yes")
                .expectHp("A", 36);
    }

    @Test
    void theDragonsVictimGoesUpWithItsHead() {
        Scene bitten = monsterFirst(field("g . . . A", 7), WYRM).play("bite A #4");
        bitten.play("move yes stay" + pass(3)).expectOffered("melee-basic-attack");
        bitten.play("move yes stay" + pass(3) + "escape #4").expectNotOffered("melee-basic-attack");
    }

    @Test
    void anyWayOutOfTheJawsButATeleportIsAFallFromHigh() {
        Scene high = monsterFirst(field("g . . . A . . . B", 9), WYRM).play("bite A #4 fly-away no");
        Scene cured = high.command(Bouts.doing("B", "A", FeatureEffects.cure(Who.TARGET)));
        cured.play("fall").expectTakenOut("A");
        cured.play("cling-on drop").expectTakenOut("A");
        high.play("end-turn drag no #1,6 fall").expectTakenOut("A");
        high.command(Bouts.doing("A", "A", TravelEffects.teleport(Who.YOU, 1)))
                .play("f1")
                .expectNo("A", Statuses.GRABBED)
                .expectTurn("g");
        high.given("g", Statuses.INCAPACITATED).play("#1").expectHp("A", 37).expectNo("A", Statuses.GRABBED);
    }

    @Test
    void whatAnAttackDoesAroundItsTargetSparesMistAndADragonFlyingHigh() {
        Combatant sweeper = Scene.HERO.with(CombatPower.attack("Sweep", Targeting.ranged(9), 1)
                .withEffect(FeatureEffects.knockProne(Who.ENEMIES.within(1, Who.TARGET))));
        Map.of("mist-form", VAMPIRE, "fly-away", WYRM).forEach((wayOut, monster) -> {
            Scene start = scene(Scene.encounter(field("A . h g", 7), sweeper, monster, Scene.DUMMY)
                    .withInitiative("gAh"));
            start.play("end-turn sweep h #4").expect("g", Statuses.PRONE);
            start.play(wayOut + " end-turn sweep h #4")
                    .expect("h", Statuses.PRONE)
                    .expectNo("g", Statuses.PRONE);
        });
    }

    @Test
    void aHiddenCreatureAddsNoPlacingOfTheBreath() {
        String map = "g . . . . . . . .\n. . . . . h . . .\n. . . . . . i . ." + "\n. . . . . . . . .".repeat(7)
                + "\nA . . . . . . . .";
        Combatant dragon = Scene.DUMMY
                .withSize(4)
                .with(CombatPower.of(
                        "Fiery Breath",
                        ActionKind.ATTACK,
                        WYRM.power("fiery-breath").effect()));
        Scene seen = heroFirst(map, dragon, Scene.DUMMY, Scene.DUMMY.with(MonsterTraits.INVISIBLE.feature()))
                .givenBy("A", "g", Statuses.DOMINATED);
        assertThat(seen.play("end-turn fiery-breath").fight().choices().get(0).id())
                .startsWith("swath");
        seen.given("i", Statuses.HIDDEN).play("end-turn fiery-breath").expectHp("h", 4);
    }

    @Test
    void theVampireCannotJumpBesideAHolySymbol() {
        scene(bout("g . . . A . .", 9, VAMPIRE).withEnvironment(Environments.LOW_GRAVITY))
                .play("raise-holy-symbol end-turn jump")
                .expectOffered("c1", "g1")
                .expectNotOffered("d1", "f1");
    }

    @Test
    void theVampireCannotStepFromOneHolySymbolToAnother() {
        heroFirst("A g . B\n. . . .\n. . . .", VAMPIRE)
                .play("raise-holy-symbol end-turn raise-holy-symbol end-turn move")
                .expectOffered("c3")
                .expectNotOffered("c1", "c2");
    }

    @Test
    void batsShareTheVampiresSquareInASmallCrypt() {
        scene("A . . . .\n. . . . .\n. . g . .\n. . . . .\n. . . . .", Scene.HERO, UnfairEnemies.vampire(3, 4))
                .play("ranged-basic-attack g #2,2 yes #3")
                .expect("Swarm of Bats", Statuses.FLYING);
    }

    @Test
    void aFlierLandsInTimeForAPreparedMeleeAttack() {
        Scene.scene("A g . .", Scene.HERO, UnfairEnemies.vampire(2, 4))
                .play("prepare attack an-enemy-attacks melee-basic-attack end-turn drink-blood A yes")
                .expectNo("g", Statuses.FLYING)
                .play("g #4,4 #2")
                .expectHp("g", 38);
    }
}
