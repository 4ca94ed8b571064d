package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.CONTROLLER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.DEFENDER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.monsters.Bouts.heroFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.monsterFirst;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.testing.Scene;

/** Where a monster, a Role, a Feat or a status meets a core rule. */
class MonstersMeetCoreRulesTest {
    private static final Combatant CHAMPION =
            DUMMY.withRank(CombatRank.CHAMPION).actingOn(7, 5, 3);
    private static final Combatant TITAN = TitanRules.titan("Titan", 1, 1).actingOn();
    private static final CombatPower BOOM = CombatPower.attack("Boom", Targeting.burstAroundYou(1), 2);

    /** It is then the monster's turn. */
    private static Scene panicked(Scene scene) {
        return scene.play("end-turn").givenBy("g", "A", Statuses.PANICKED);
    }

    @Test
    void aDrainerThatCannotRegainHitPointsFindsNoWeakness() {
        Scene scene = scene("A g", withClass(NECROMANCER, 1, "Deadly Poison"), SampleMonsters.DRAINER.at(4));
        String twoAttacks = " #4 end-turn melee-basic-attack A #4 end-turn ";
        scene.play("deadly-poison g" + twoAttacks + "#5 end-turn melee-basic-attack A #2")
                .expectHp("A", 8);
        scene.play("melee-basic-attack g" + twoAttacks + "end-turn melee-basic-attack A #2,4")
                .expectHp("A", 6);
    }

    @Test
    void sensorBotsOutlastAHitThatIsTurnedIntoAMiss() {
        CombatFeature tracked = CombatFeature.named("Tracked");
        Scene tracking = scene(Bouts.field("A g", 8), withRole(DEFENDER, 1), Titans.COMBINOTRON)
                .play("end-turn sensor-bots A #4 no end-turn end-turn");
        tracking.play("melee-basic-attack A #4,4 yes").expect("A", tracked);
        tracking.play("melee-basic-attack A #4,4 no").expectNo("A", tracked);
        tracking.play("sensor-bots A #4,4 no").expect("A", tracked);
        tracking.play("sensor-bots A #3,3 no damage").expectNo("A", tracked);
    }

    @Test
    void aZoneHurtsAChampionOnceARound() {
        scene(encounter("A . . . g", withRole(BLASTER, 2, "The Not-So-Friendly Zone"), CHAMPION)
                        .withInitiative("A"))
                .play("the-not-so-friendly-zone e1 end-turn end-turn end-turn end-turn")
                .expectHp("g", 19)
                .play("end-turn")
                .expectHp("g", 18);
    }

    @Test
    void anAuraHurtsABloodiedEliteOnceARound() {
        scene("A g", HERO.with(MonsterTraits.DAMAGING_AURA.feature()), DUMMY.withRank(CombatRank.ELITE))
                .withHp("g", 9)
                .play("end-turn end-turn end-turn")
                .expectTurn("A")
                .expectHp("g", 7);
    }

    @Test
    void aBlasterWithoutBoostsMakesNoBurst() {
        scene("A B . g h", withRole(LEADER, 2, "Hit him!"), withRole(BLASTER, 1), DUMMY)
                .play("hit-him")
                .expectOffered("ranged-basic-attack")
                .expectNotOffered("ranged-basic-attack-3x3");
        scene("A . . g h", withRole(BLASTER, 1, "Minor Striker"), DUMMY)
                .play("ranged-basic-attack-3x3 d1 #4 #4")
                .expectTurn("A");
    }

    @Test
    void beingTakenOutOutrightMeetsWhatAnswersAFall() {
        Combatant savage = withRole(STRIKER, 1, "Savage Striker");
        scene("A . g", savage, UnfairEnemies.vampire(1, 4).actingOn())
                .withHp("g", 5)
                .play("ranged-basic-attack g #5,5 no")
                .expectHp("g", 1);
        Scene changed = scene("A g", savage, TitanRules.inForms(TITAN, TITAN, TITAN))
                .withHp("g", 5)
                .play("melee-basic-attack g #5");
        changed.expectHp("g", 16);
        scene("A g", savage, DUMMY.with(MonsterTraits.ZOMBIE.feature()))
                .withHp("g", 5)
                .play("melee-basic-attack g #5 #4")
                .expectHp("g", 1);
        scene("A g . .", savage, BackerMonsters.HIVE_WHEEL)
                .withHp("g", 5)
                .play("melee-basic-attack g #5")
                .expectOffered("yes");
    }

    @Test
    void aSplinterThatIsTakenOutOutrightSplits() {
        Combatant splinter = MonsterDesign.named("Ooze", CombatRank.STANDARD)
                .with(MonsterTraits.SPLINTER)
                .toCombatant(2);
        Scene split = scene("A . g . .\n. . . . .", HERO, splinter)
                .command(CombatCommands.perform("A", "g", HealthEffects.takeOut(TARGET)))
                .play("b1 d1 b2 c2");
        assertThat(split.fight().creatures())
                .filteredOn(each -> each.isInFight() && each.sheet().rank() == CombatRank.STOOGE)
                .hasSize(4);
    }

    @Test
    void theDominatedCanRally() {
        Scene asked = scene("A . g", HERO, DUMMY)
                .withHp("A", 4)
                .play("end-turn")
                .givenBy("g", "A", Statuses.DOMINATED)
                .play("end-turn");
        assertThat(asked.fight().choices().get(0).seat()).isEqualTo(Seat.of("Hero"));
        asked.play("rally").expectHp("A", 8).expectNotOffered("flee");
    }

    @Test
    void nothingStopsATitan() {
        String map = "g . . . . . .\n. . A . . . .";
        scene(map, withRole(DEFENDER, 4), TITAN)
                .play("end-turn move b1+c1+d1+e1 no no no")
                .expectMap(". . . . g . .\n. . A . . . .");
        scene("A . . . g", withRole(CONTROLLER, 1), TITAN)
                .play("end-turn move c1")
                .expectTurn("g");
    }

    @Test
    void aTitanIgnoresOnlyTheHindrance() {
        scene("A . g", withRole(CONTROLLER, 2, "Stand still"), TITAN)
                .play("stand-still g")
                .expect("g", Statuses.vulnerable(1))
                .expectNo("g", Statuses.IMMOBILIZED);
    }

    @Test
    void fallingOrBeingSlowedCutsAMoveShort() {
        Combatant tripper = HERO.with(
                CombatFeature.named("Trip").on(Cues.OPPORTUNITY_TAKEN.by(Who.YOU), FeatureEffects.knockProne(TARGET)));
        scene("A g . . . . . .", tripper, DUMMY).play("end-turn move h1 yes").expectMap("A g . . . . . .");
        scene("A g . . . . . .", withRole(DEFENDER, 1, "Distant Defender"), DUMMY)
                .play("end-turn move h1 yes yes")
                .expectMap("A . . g . . . .");
    }

    @Test
    void splashSparesWhatCannotBeAttacked() {
        Combatant flier = DUMMY.with(MonsterTraits.FLYER.feature());
        scene("g A h", withRole(BLASTER, 1), DUMMY, flier)
                .play("melee-basic-attack g #4")
                .expectTurn("A");
        scene(
                        "g A h",
                        withRole(STRIKER, 2, "Strike and dodge"),
                        flier,
                        DUMMY.with(CombatFeature.named("Mist").with(CombatStats.UNTARGETABLE.on())))
                .expectNotOffered("strike-and-dodge");
    }

    @Test
    void aPanicRollOutlastsADelay() {
        Combatant fancy = HERO.with(CombatPower.attack("Fancy", Targeting.ranged(5), 3));
        panicked(scene("A . g", fancy, DUMMY))
                .play("end-turn #5 delay end-turn yes")
                .expectTurn("A")
                .expectNotOffered("fancy");
    }

    @Test
    void twoPanicsMakeOneRoll() {
        panicked(scene("A . g", HERO, DUMMY))
                .givenBy("g", "A", Statuses.FRENZIED)
                .play("end-turn #5")
                .expectTurn("A");
    }

    @Test
    void theStunnedMakeNoPanicRoll() {
        panicked(scene(". . A . g", HERO, DUMMY))
                .given("A", Statuses.STUNNED)
                .play("end-turn")
                .expectMap(". . A . g");
    }

    @Test
    void thePanickedCanRallyFirst() {
        panicked(scene("A . g", HERO, DUMMY))
                .withHp("A", 4)
                .play("end-turn rally #2 #2,2")
                .expectHp("A", 8);
    }

    @Test
    void aLastActionCanBeFree() {
        scene("A . g", withClass(NECROMANCER, 3, "Health Swap"), DUMMY)
                .withHp("A", 2)
                .play("end-turn")
                .givenBy("g", "A", Statuses.ongoing(2))
                .play("end-turn health-swap g")
                .expectHp("A", 2)
                .expectTurn("A");
    }

    @Test
    void aMobDoublesTheDamageLineAlone() {
        Combatant bomber = HERO.with(BOOM.withEffect(HealthEffects.damage(TARGET, 1)));
        Scene bombed =
                scene("A g", bomber, DUMMY.with(MonsterTraits.MOB.feature())).play("boom #3");
        bombed.play("effect").expectHp("g", 19);
        bombed.play("damage").expectHp("g", 16);
    }

    @Test
    void aRangedBasicAttackGoesAsFarAsTheOthers() {
        Combatant designed = MonsterDesign.named("Shot", CombatRank.ELITE)
                .withAtWill("Shot", Targeting.ranged(10), TieredEffect.NONE)
                .toCombatant();
        assertThat(List.of(
                        BackerMonsters.PLAGUE_THROWER,
                        BackerMonsters.THE_WHISPERER,
                        UnfairEnemies.medusa(1, 4),
                        UnfairEnemies.vampire(1, 4),
                        Titans.companions().get("Cannon Leg"),
                        designed))
                .extracting(monster ->
                        monster.power("ranged-basic-attack").targeting().range())
                .containsOnly(10);
    }

    @Test
    void aChampionsAreaAttackWaitsForTheAttacker() {
        scene(encounter("A . . g", HERO, CHAMPION.with(MissTriggers.AREA_ATTACK))
                        .withInitiative("A"))
                .play("ranged-basic-attack g #2 yes end-turn end-turn end-turn end-turn")
                .expectHp("A", 9);
    }

    @Test
    void theMassiveCannotBeSwapped() {
        Combatant swapper = withRole(STRIKER, 1, "Superhuman", "Swap Places");
        scene("A . g", swapper, DUMMY).expectOffered("force-a-swap");
        scene("A . g", swapper, DUMMY.with(MonsterTraits.MASSIVE.feature())).expectNotOffered("force-a-swap");
    }

    @Test
    void superDodgeDefiesAMarkFreely() {
        scene("A g B", HERO, HERO, DUMMY.with(MonsterTraits.SUPER_DODGE.feature()))
                .givenBy("A", "g", Statuses.MARKED)
                .play("end-turn end-turn melee-basic-attack B #4")
                .expectHp("g", 20);
    }

    @Test
    void extraDiceOutlastCancelling() {
        Combatant keen = DUMMY.with(CombatFeature.named("Keen").with(CombatStats.ADVANTAGE.on()));
        scene("A = . . g", HERO, keen)
                .play("hunker-down end-turn ranged-basic-attack A #6,2")
                .expectHp("A", 10);
        scene("A . . = g", withRole(LEADER, 10, "Reveal Weakness", "Hit him!", "Reveal Weak Point"), DUMMY)
                .play("reveal-weak-point g ranged-basic-attack g #2,4")
                .expectHp("g", 18);
    }

    @Test
    void aBurstThatIncludesTheHecklerStillNeedsTheSave() {
        scene("g A h", HERO.with(BOOM), SampleMonsters.HECKLER.at(2), DUMMY)
                .play("melee-basic-attack g #2 yes end-turn end-turn end-turn boom #1")
                .expectHp("h", 20)
                .expectTurn("A");
    }

    @Test
    void enPassantNeedsNoOpportunityTaken() {
        scene("g . . . A\n. B . . .", HERO, HERO, SampleMonsters.CHARGER.at(6))
                .play("end-turn end-turn charge A b1+c1+d1 no no no melee-basic-attack #2")
                .expectHp("B", 8);
    }

    @Test
    void longReachStopsOnlyOneWhoFalls() {
        scene(
                        "g . . . . . .\n. . A . . . .",
                        withRole(STRIKER, 1, "Long Reach"),
                        DUMMY.with(MonsterTraits.BELLY_CRAWL.feature()))
                .play("end-turn move b1+c1 no yes")
                .expectMap(". . g . . . .\n. . A . . . .");
    }

    @Test
    void takeAimHelpsOnlyAShot() {
        scene("A . g", HERO, DUMMY.with(MissTriggers.TAKE_AIM))
                .play("ranged-basic-attack g #2 yes end-turn move b1 melee-basic-attack A #4")
                .expectHp("A", 8);
    }

    @Test
    void resilientAddsToAFreeRally() {
        Scene scene = scene("A g", withRole(STRIKER, 1, "Resilient"), TitanRules.inForms(TITAN, TITAN, TITAN));
        scene.command(CombatCommands.hurt("g", 50))
                .command(CombatCommands.hurt("g", 50))
                .withHp("A", 1)
                .play("free-rally")
                .expectHp("A", 6);
    }

    @Test
    void comeAndGetItMarksOneWhoCannotBePulled() {
        scene("A . g .", withRole(DEFENDER, 2, "Come and get it!"), DUMMY.with(MonsterTraits.MASSIVE.feature()))
                .play("come-and-get-it g")
                .expect("g", Statuses.MARKED);
    }

    @Test
    void theSampleThrowGoesAway() {
        scene(
                        ". . g A . .",
                        HERO,
                        DUMMY.with(MonsterTraits.all().get("Effect on a Hit").feature()))
                .play("end-turn melee-basic-attack A #4")
                .expectOffered("f1")
                .expectNotOffered("a1", "b1");
    }

    @Test
    void aBlasterCanBreakItsOwnWall() {
        scene("A . . . . . . . g", withRole(BLASTER, 2, "That wasn't there before"), DUMMY)
                .play("that-wasnt-there-before b1 stop melee-basic-attack wall")
                .expectHp("Wall", 1);
    }

    @Test
    void anIncapacitatedFlierComesDown() {
        scene("A . g\nB . .", HERO, HERO, DUMMY)
                .given("A", Statuses.FLYING)
                .withHp("A", 0)
                .expectNo("A", Statuses.FLYING);
    }

    @Test
    void stickinessLetsAFlierPass() {
        scene("g . . . .\n. . A . .", withRole(DEFENDER, 4), DUMMY.with(MonsterTraits.FLYER.feature()))
                .play("end-turn move b1+c1+d1+e1")
                .expectMap(". . . . g\n. . A . .");
    }

    @Test
    void aBurstThatHitsAnyoneIsNoMiss() {
        scene("A g B", HERO, HERO, DUMMY.with(BOOM).with(MonsterTraits.STRONGER_ON_A_MISS.feature()))
                .play("end-turn end-turn boom #2 #4")
                .expectHp("B", 8);
    }

    @Test
    void sixShapesAreRestored() {
        Combatant crowd = SampleMonsters.CROWD_CONTROL.at(2);
        Combatant blaster = SampleMonsters.BLASTER.at(2);
        List<CombatPower> powers = List.of(
                crowd.power("Slowdown"),
                crowd.power("Self-Preservation"),
                crowd.power("Flash"),
                blaster.power("Make Space"),
                blaster.power("Big Blast"),
                SampleMonsters.HORROR.at(2).power("Inspire Panic"));
        assertThat(powers)
                .extracting(CombatPower::targeting)
                .containsExactly(
                        Targeting.burstWithin(10, 2),
                        Targeting.burstAroundYou(2),
                        Targeting.burstWithin(10, 3),
                        Targeting.burstAroundYou(2),
                        Targeting.burstWithin(10, 3),
                        Targeting.burstAroundYou(5));
        assertThat(powers).extracting(CombatPower::figures).containsOnly(FigureSource.RESTORED);
    }

    @Test
    void oneWhoShakesOffCommandUndeadStaysAnEnemy() {
        Combatant stubborn = DUMMY.with(MonsterTraits.ZOMBIE.feature(), MonsterTraits.STRONG_WILLED.feature());
        Scene asked = scene("A . g", withClass(NECROMANCER, 1), stubborn);
        asked.play("command-undead g #1 #6").expectTurn("A");
        assertThat(asked.play("command-undead g #1 #1").fight().isOver()).isTrue();
    }

    @Test
    void terrorMeetsWhatAnswersBeingPanicked() {
        Combatant necromancer = withClass(NECROMANCER, 7, "Terror");
        String failed = "terror g #4 end-turn #1";
        scene("A . g", necromancer, DUMMY.with(MonsterTraits.STRONG_WILLED.feature()))
                .play(failed + " #4")
                .expectTurn("g")
                .expectNo("g", Statuses.PANICKED);
        scene("A . g", necromancer, DUMMY.with(MonsterTraits.COLD.feature()))
                .play(failed)
                .expectTurn("g");
        scene("A . g", necromancer, DUMMY.with(MonsterTraits.BERSERKER.feature()))
                .play(failed)
                .expectTurn("g")
                .expectNo("g", Statuses.DOMINATED);
    }

    @Test
    void aBerserkerRollsAsUsualWhenFrenzied() {
        scene("A g", HERO, DUMMY.with(MonsterTraits.BERSERKER.feature()))
                .givenBy("A", "g", Statuses.FRENZIED)
                .play("end-turn #1")
                .expect("g", Statuses.DOMINATED);
    }

    @Test
    void anAngrySwarmStingsOnceARound() {
        Scene saved = scene(
                        "B A g . .\n. . . . .", HERO, withRole(STRIKER, 1, "Minor Leader"), BackerMonsters.HIVE_WHEEL)
                .play("end-turn end-turn end-turn")
                .expectNo("A", Statuses.ongoing(2))
                .withHp("g", 10)
                .play("shift b2")
                .expect("A", Statuses.ongoing(2))
                .play("end-turn #6");
        saved.play("slide-an-ally c2").expectNo("A", Statuses.ongoing(2));
        saved.play("end-turn end-turn end-turn").expect("A", Statuses.ongoing(2));
    }

    @Test
    void serpentHairBitesOnceARound() {
        Combatant hair = DUMMY.withFeatures(UnfairEnemies.medusa(1, 3).features().stream()
                .filter(feature -> feature.name().equals("Serpent Hair"))
                .toList());
        scene("A g", hair, DUMMY.withRank(CombatRank.ELITE))
                .withHp("g", 9)
                .play("end-turn #6 end-turn")
                .expectTurn("g")
                .play("end-turn end-turn #1 end-turn")
                .expectHp("g", 5);
    }

    @Test
    void aVampireHidesWellAndFindsWellInLowLight() {
        Scene dusk = scene(encounter(
                        "A # . .\n. # g .\n. # . .",
                        HERO,
                        UnfairEnemies.vampire(1, 3).actingOn())
                .withEnvironment(Environments.LOW_LIGHT));
        dusk.play("hide #6,2").expectNo("A", Statuses.HIDDEN).play("hide #2,6").expect("g", Statuses.HIDDEN);
    }

    @Test
    void stealthyGoesByWhereTheWholeMoveActionEnds() {
        Scene unseen = scene("A # . .\n. # g .\n. # . .\n. . . .", HERO, SampleMonsters.SNEAK.at(1))
                .play("end-turn");
        unseen.play("move b4").expectNo("g", Statuses.HIDDEN).play("move-on c3").expect("g", Statuses.HIDDEN);
        unseen.play("move c3")
                .expect("g", Statuses.HIDDEN)
                .play("move-on a4 sneak-attack A #4")
                .expectHp("A", 8);
    }

    @Test
    void aLivingMissileWithNoRollIsResistedOnce() {
        monsterFirst("g . A . . B\n. . # # # #", SampleMonsters.BRUTE.at(2))
                .given("A", Statuses.resist(1))
                .command(CombatCommands.perform("g", "A", FeatureEffects.grab(Who.TARGET)))
                .play("living-missile-no-roll A")
                .expectHp("A", 40 - (3 + 2 - 1))
                .expectHp("B", 40 - 2);
    }

    @Test
    void theMissTriggerGrabGoesAroundWhatIsInTheWay() {
        String map = ". . . .\n. . B .\nA . C g";
        heroFirst(map, Scene.DUMMY.with(MissTriggers.GRAB))
                .given("g", CombatFeature.named("Swift").with(CombatStats.NEVER_PROVOKES.on()))
                .play("ranged-basic-attack g #2 yes b2")
                .expect("A", Statuses.GRABBED);
    }

    @Test
    void aCommandedStoogeGoesAroundAWall() {
        heroFirst("g . . .\n. . # .\n. A # h", Scene.DUMMY.with(MissTriggers.COMMAND), TraitRules.STOOGE)
                .play("ranged-basic-attack g #2 yes b2")
                .expectMap("g . . .\n. h # .\n. A # .");
    }

    @Test
    void sunlightIsToldAsTheVampiresWeakness() {
        Scene day = Scene.scene(Scene.encounter("A . g", Scene.HERO, UnfairEnemies.vampire(3, 4))
                .withHouseRule(UnfairEnemies.SUNLIGHT));
        assertThat(day.play("end-turn").playthrough().narration()).contains("takes 3 damage (Weaknesses)");
    }
}
