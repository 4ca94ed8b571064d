package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.DAZED;
import static org.tabletoprules.strike.combat.Statuses.DOMINATED;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.Statuses.PANICKED;
import static org.tabletoprules.strike.combat.Statuses.RESTRAINED;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.testing.Scene;

/** The Necromancer's Gifts and undead as they improve. Its plain powers are in {@link ClassesTest}. */
class NecromancerTest {
    private static final String KILL = "melee-basic-attack g #6 ";

    private static Scene reaping(String map, int level, String gift) {
        return scene(map, withClass(NECROMANCER, level, gift), DUMMY, DUMMY).withHp("g", 3);
    }

    @Test
    void theMarkCostsOneDamageOnlyOnce() {
        scene("A g", withClass(NECROMANCER, 1), DUMMY)
                .play("melee-basic-attack g #4")
                .expectHp("g", 19)
                .play("end-turn end-turn melee-basic-attack g #4")
                .expectHp("g", 17);
    }

    @Test
    void deadlyPoisonStopsHealingAndDoublesAtFive() {
        scene(
                        "A g",
                        withClass(NECROMANCER, 5),
                        DUMMY.with(CombatFeature.named("Troll").with(CombatStats.REGENERATION.by(3))))
                .play("deadly-poison g #4 end-turn")
                .expectHp("g", 20 - 2 - 2);
    }

    @Test
    void fromLevelFiveTheTerrifiedMustRunFirst() {
        scene("A g . .", withClass(NECROMANCER, 5, "Terrifying Visage"), DUMMY)
                .play("terrifying-visage g #3 effect end-turn melee-basic-attack A #2")
                .expectHp("g", 17);
    }

    @Test
    void aSpecterPushesAndFades() {
        reaping("A g h . .", 1, "Gift of Undeath")
                .play(KILL + "end-turn fright h #4 e1 end-turn")
                .expectMap("A . . . h")
                .expectTakenOut("g");
    }

    @Test
    void aCrudeZombieGrabsAndDevours() {
        Scene fed = reaping("A g h i", 5, "Gift of Undeath")
                .play(KILL + "end-turn")
                .expectHp("g", 1)
                .play("grab h #4")
                .expect("h", GRABBED)
                .withHp("h", 3)
                .play("end-turn ".repeat(4) + "devour h")
                .expectTakenOut("h");
        assertThat(fed.play("end-turn")
                        .expectTurn("h")
                        .fight()
                        .creature("h")
                        .sheet()
                        .name())
                .isEqualTo("Crude Zombie");
    }

    @Test
    void anAdvancedZombieRestrainsAndFeeds() {
        reaping("A g h", 9, "Gift of Undeath")
                .play(KILL + "end-turn")
                .expectHp("g", 4)
                .play("grab h #4")
                .expect("h", RESTRAINED)
                .play("end-turn ".repeat(3) + "devour h")
                .expectHp("h", 15)
                .command(CombatCommands.hurt("g", 3))
                .expectHp("g", 4);
    }

    @Test
    void theGiftOfTerrorDazesAndThenPanics() {
        reaping("A g h", 5, "Gift of Terror")
                .play(KILL + "#3")
                .expectHp("h", 18)
                .expect("h", DAZED);
        reaping("A g h", 9, "Gift of Terror")
                .play(KILL + "#3")
                .expectHp("h", 17)
                .expect("h", PANICKED);
    }

    @Test
    void vampirismRegeneratesAndSaves() {
        Scene fed = reaping("A g . h", 5, "Gift of Vampirism")
                .withHp("A", 6)
                .play(KILL + "end-turn end-turn #4")
                .expectHp("A", 7)
                .expectCount("A", "vitality", 1);
        fed.play("end-turn end-turn").expectHp("A", 8).expectTurn("A");
        reaping("A g . h", 9, "Gift of Vampirism")
                .withHp("A", 6)
                .play(KILL + "end-turn end-turn #4 ".repeat(2))
                .expectCount("A", "vitality", 2);
    }

    @Test
    void vitalityLengthensAShift() {
        reaping(". . A g . h", 1, "Gift of Vampirism")
                .play(KILL + "end-turn end-turn shift b1 1 a1")
                .expectMap("A . . . . h")
                .expectCount("A", "vitality", 0);
    }

    @Test
    void lichPactAnswersAComebackRoll() {
        scene("A . g", withClass(NECROMANCER, 3, "Lich Pact"), DUMMY)
                .play("end-turn")
                .withHp("A", -2)
                .play("end-turn pass #1 yes")
                .expectHp("A", 4)
                .expect("A", DAZED);
    }

    @Test
    void healthSwapWithNothingToPassOnBloodies() {
        Combatant hydra = DUMMY.with(MonsterTraits.HYDRA.feature());
        Scene start = scene("A . g", withClass(NECROMANCER, 3, "Health Swap"), hydra);
        Creature sapped =
                start.play("health-swap g end-turn").expectHp("g", 20).fight().creature("g");
        assertThat(start.fight().creature("g").isBloodied()).isFalse();
        assertThat(sapped.isBloodied()).isTrue();
        assertThat(sapped.actionsLeft(ActionKind.ATTACK)).isEqualTo(2);
    }

    @Test
    void onlyWoundsCostAHeroTheStrikeForBeingBloodied() {
        scene("A g", Scene.HERO, DUMMY)
                .given("A", CombatFeature.named("Sapped").with(CombatStats.COUNTS_AS_BLOODIED.on()))
                .expectCount("A", "strikes", 0)
                .command(CombatCommands.hurt("A", 5))
                .expectCount("A", "strikes", 1);
    }

    @Test
    void theGreaterMarkRaisesOnceBeforeTheGiftDoes() {
        Scene risen = reaping("A g h", 3, "Gift of Undeath")
                .play("greater-mark-of-death g #6 end-turn")
                .expectHp("g", 4)
                .expect("g", DOMINATED);
        assertThat(risen.play("end-turn")
                        .command(CombatCommands.hurt("g", 4))
                        .play("end-turn end-turn")
                        .fight()
                        .creature("g")
                        .sheet()
                        .name())
                .isEqualTo("Specter");
    }

    @Test
    void commandUndeadTakesTwoAtLevelNine() {
        Combatant ghoul = DUMMY.with(CombatFeature.named("Undead"));
        scene("A . g h i", withClass(NECROMANCER, 9), ghoul, ghoul, DUMMY)
                .play("command-undead g+h #3 #4")
                .expect("g", DOMINATED)
                .expectNo("h", DOMINATED);
    }

    @Test
    void fromLevelFiveEvenAFreeActionMustWaitForTheRun() {
        Combatant grumbler = DUMMY.with(CombatPower.of("Grumble", ActionKind.FREE, ActionEffects.note("grumbles")));
        scene("A g . .", withClass(NECROMANCER, 5, "Terrifying Visage"), grumbler)
                .play("terrifying-visage g #3 effect end-turn grumble")
                .expectHp("g", 17);
    }

    @Test
    void aGrabIsNoSaveEndsStatusSoTheVampiricSaveStillEarnsVitality() {
        reaping("g A h", 5, "Gift of Vampirism")
                .withHp("A", 6)
                .command(CombatCommands.perform("h", "A", FeatureEffects.grab(Who.TARGET)))
                .play(KILL + "end-turn end-turn #4")
                .expectCount("A", "vitality", 1);
    }

    @Test
    void seedOfFearDoesNotReachIntoADuelistsRoom() {
        scene(
                        "A B g h",
                        withClass(NECROMANCER, 1, "Seed of Fear"),
                        withClass(CombatClasses.DUELIST, 7, "Let's Take This Outside"),
                        DUMMY)
                .play("seed-of-fear g #4 end-turn lets-take-this-outside g #4 end-turn move c3 no no end-turn")
                .expectNo("g", Statuses.HARRIED);
    }

    private static Scene vital(String map, String... picks) {
        return scene(map, withClass(NECROMANCER, 1, picks), DUMMY).command(CombatCommands.count("A", "vitality", 1));
    }

    @Test
    void vitalityMakesOneLongerMove() {
        vital("~ A . g", "Gift of Vampirism").play("vital-speed 1 shift a1").expectMap("A . . g");
        vital("A . . . . . ~ . . g", "Gift of Vampirism").play("move f1 1 h1").expectMap(". . . . . . ~ A . g");
        vital("A . . . . . . . . g", "Gift of Vampirism")
                .expectNotOffered("charge")
                .play("vital-speed 1 charge g #4")
                .expectMap(". . . . . . . . A g");
    }

    @Test
    void slipperyLengthensAVitalShiftOnce() {
        vital(". . . . A . g", "Gift of Vampirism", "Slippery")
                .play("shift c1 1")
                .expectOffered("b1")
                .expectNotOffered("a1");
    }

    @Test
    void theGreaterMarkGivesEvenAStoogeFourHitPoints() {
        scene("A g . h", withClass(NECROMANCER, 3), Combatant.of("Rat", CombatRank.STOOGE, 1), DUMMY)
                .play("greater-mark-of-death g #4 end-turn")
                .expectHp("g", 4);
    }

    @Test
    void aGoonUnderTheGreaterMarkLosesItsHitPointsOneByOne() {
        scene("A g h", withClass(NECROMANCER, 3), Combatant.of("Thug", CombatRank.GOON, 5), DUMMY)
                .play("greater-mark-of-death g #6 end-turn")
                .command(CombatCommands.hurt("g", 1))
                .expectHp("g", 3)
                .command(CombatCommands.hurt("g", 2))
                .expectHp("g", 1);
    }

    @Test
    void theGreaterMarkRaisesEvenOneWhoWasDevoured() {
        reaping("A g h i", 5, "Gift of Undeath")
                .withHp("h", 9)
                .play(KILL + "end-turn grab h #4 " + "end-turn ".repeat(4) + "devour h " + "end-turn ".repeat(3))
                .play("greater-mark-of-death h #6 end-turn end-turn")
                .expectHp("h", 4)
                .expect("h", DOMINATED);
    }

    @Test
    void crudeDominationBowlsOverNobodyUnderground() {
        scene(
                        "A . g . . .\n. . . . h .",
                        withClass(NECROMANCER, 7, "Crude Domination"),
                        DUMMY,
                        DUMMY.with(MonsterTraits.BURROWER.feature()))
                .play("end-turn end-turn burrow stay yes end-turn crude-domination g #4 d1")
                .expectNo("h", Statuses.PRONE);
    }

    @Test
    void crudeDominationSlidesTheProneTheirSpeedAndTheSlowedTwo() {
        Scene start = scene("A . g . . . . . . .", withClass(NECROMANCER, 7, "Crude Domination"), DUMMY);
        start.given("g", Statuses.PRONE)
                .play("crude-domination g #4")
                .expectOffered("i1")
                .expectNotOffered("j1");
        start.given("g", Statuses.SLOWED)
                .play("crude-domination g #4")
                .expectOffered("e1")
                .expectNotOffered("f1");
    }

    @Test
    void aSlowMonsterMakesASlowZombie() {
        scene(
                        "A g . . . h",
                        withClass(NECROMANCER, 5, "Gift of Undeath"),
                        DUMMY.with(MonsterTraits.VERY_SLOW.feature()),
                        DUMMY)
                .withHp("g", 1)
                .play(KILL + "end-turn move")
                .expectOffered("d1")
                .expectNotOffered("e1");
    }

    @Test
    void aZombieHasNoScenarioMissTrigger() {
        scene(encounter("A g h", withClass(NECROMANCER, 5, "Gift of Undeath"), DUMMY)
                        .withMissTrigger("Sparks", HealthEffects.damage(Who.TARGET, 1)))
                .withHp("g", 1)
                .play(KILL + "end-turn end-turn melee-basic-attack g #2")
                .expectTurn("h");
    }

    @Test
    void theGiftOfTerrorFrightensNoObject() {
        scene(encounter("A g + . . h", withClass(NECROMANCER, 1, "Gift of Terror"), DUMMY)
                        .withMonster('+', Combatant.of("Door", CombatRank.OBJECT, 5)))
                .withHp("g", 1)
                .play(KILL)
                .expectHp("Door", 5);
    }

    @Test
    void aCorpseThatFellInHidingCanExplode() {
        scene("A . g h", withClass(NECROMANCER, 1, "Corpse Explosion"), DUMMY)
                .given("g", Statuses.HIDDEN)
                .withHp("g", 0)
                .play("corpse-explosion g")
                .expectHp("h", 16);
    }

    @Test
    void runningInTerrorIsNoBenefitForADuelistToBar() {
        scene(
                        "A g . .\nB . . .",
                        withClass(NECROMANCER, 1, "Terrifying Visage"),
                        withClass(CombatClasses.DUELIST, 1),
                        DUMMY)
                .play(
                        "end-turn duel g end-turn end-turn terrifying-visage g #3 effect end-turn no-own-benefits end-turn")
                .play("run-in-terror d1 no no end-turn")
                .expectHp("g", 20);
    }

    @Test
    void theRunMustBeMadeInTheTargetsTurn() {
        scene("A g . .", withClass(NECROMANCER, 1, "Terrifying Visage"), DUMMY)
                .play("terrifying-visage g #4")
                .command(CombatCommands.perform("g", "g", ActionEffects.act(Who.YOU, ActionKind.MOVE, When.ALWAYS)))
                .expectOffered("move")
                .expectNotOffered("run-in-terror");
    }

    @Test
    void theTerrifiedRunAlongAWall() {
        scene("A . . . . . . .\ng . . . . . . .", withClass(NECROMANCER, 1, "Terrifying Visage"), DUMMY)
                .play("terrifying-visage g #3 effect end-turn run-in-terror g2 no no end-turn")
                .expectHp("g", 20);
        scene("A .\ng .", withClass(NECROMANCER, 1, "Terrifying Visage"), DUMMY)
                .play("terrifying-visage g #3 effect end-turn run-in-terror")
                .expectHp("g", 17);
    }

    @Test
    void aMonsterThatCannotShiftMakesAZombieThatCannot() {
        scene(
                        "A g . . h",
                        withClass(NECROMANCER, 5, "Gift of Undeath"),
                        DUMMY.with(MonsterTraits.TWO_LEFT_FEET.feature()),
                        DUMMY)
                .withHp("g", 1)
                .play(KILL + "end-turn")
                .expectOffered("move")
                .expectNotOffered("shift");
    }

    @Test
    void vitalityDoesNotRestartAHaltedMove() {
        scene(
                        "A . . .\n. . g .",
                        withClass(NECROMANCER, 1, "Gift of Vampirism"),
                        DUMMY.with(MonsterTraits.STICKY.feature()))
                .command(CombatCommands.count("A", "vitality", 1))
                .play("move b1")
                .expectTurn("A");
    }

    @Test
    void eachAdvancedZombieKeepsItsOwnHold() {
        reaping("A g\nh i", 9, "Gift of Undeath")
                .withHp("h", 3)
                .play(KILL + "end-turn ".repeat(4) + "melee-basic-attack h #6 end-turn")
                .play("grab i #4 end-turn grab i #4 end-turn")
                .withHp("h", 0)
                .expect("i", RESTRAINED);
    }

    @Test
    void vitalityLengthensARunInPanicOnlyAwayFromTheFright() {
        scene("g A . . . . . . . . .", withClass(NECROMANCER, 1, "Gift of Vampirism"), DUMMY)
                .command(CombatCommands.count("A", "vitality", 1))
                .givenBy("g", "A", PANICKED)
                .play("end-turn end-turn #2 no 1")
                .expectMap("g . . . . . . . . A .");
    }

    @Test
    void theStoogesOfAThrallDoNotKeepALostFightGoing() {
        Scene lost = scene(
                        "A g . . . h",
                        withClass(NECROMANCER, 3),
                        DUMMY.with(MonsterTraits.summoner(1).feature()),
                        DUMMY)
                .withHp("g", 3)
                .play("greater-mark-of-death g #6 end-turn c1")
                .withHp("A", -5);
        assertThat(lost.fight().aftermath().orElseThrow().ending()).isEqualTo("monsters win");
    }

    @Test
    void theGiftOfTerrorDoesNotReachOutOfADuelistsRoom() {
        scene(
                        "A B g\nh . .",
                        withClass(NECROMANCER, 1, "Gift of Terror"),
                        withClass(CombatClasses.DUELIST, 7, "Let's Take This Outside"),
                        DUMMY)
                .play("ranged-basic-attack g no #4 end-turn")
                .play("lets-take-this-outside g #4")
                .command(CombatCommands.place("g", "b4"))
                .withHp("g", 0)
                .expectHp("h", 20);
    }

    @Test
    void aBrainParasiteKeepsItsStageWhenSwapped() {
        Combatant host = BackerMonsters.withBrainParasite(DUMMY);
        scene("A g h", withClass(NECROMANCER, 3, "Health Swap"), host, DUMMY)
                .play("end-turn melee-basic-attack A #4 end-turn end-turn")
                .play("end-turn transfer-parasite A #4 #1 no end-turn end-turn #4")
                .play("health-swap h infected-comatose end-turn end-turn #4")
                .expectTurn("h");
    }

    @Test
    void healthSwapNeedsAnEnemy() {
        scene(encounter("A + g", withClass(NECROMANCER, 3, "Health Swap"), DUMMY)
                        .withMonster('+', Combatant.of("Door", CombatRank.OBJECT, 5)))
                .play("health-swap")
                .expectNotOffered("door");
    }

    @Test
    void aRunThatIsStoppedBeforeItsFirstStepBringsTheDamage() {
        scene("A g . . .", withClass(NECROMANCER, 1, "Terrifying Visage", "Wrestler"), DUMMY)
                .play("terrifying-visage g #3 effect end-turn run-in-terror yes yes")
                .expect("g", GRABBED)
                .play("end-turn")
                .expectHp("g", 20 - 3);
    }

    @Test
    void theArmyRaisesOneWhoFellProneBehindLowCover() {
        scene("A . . = g . h", withClass(NECROMANCER, 7, "Army of Specters"), DUMMY)
                .given("g", Statuses.PRONE)
                .withHp("g", 0)
                .play("army-of-specters end-turn")
                .expectTurn("g")
                .expectOffered("move");
    }

    @Test
    void aCorpseTakesNoCover() {
        scene("A . = g h", withClass(NECROMANCER, 1, "Corpse Explosion"), DUMMY)
                .given("g", Statuses.PRONE)
                .given("g", Statuses.INVISIBLE)
                .withHp("g", 0)
                .play("corpse-explosion g")
                .expectHp("h", 16);
    }

    @Test
    void aDominatorHasNoSayInLichPactOrVitality() {
        Scene dominated = scene("A B g", withClass(NECROMANCER, 3, "Lich Pact", "Gift of Vampirism"), Scene.HERO, DUMMY)
                .command(CombatCommands.count("A", "vitality", 1))
                .givenBy("g", "A", DOMINATED);
        for (Scene asked : List.of(dominated.withHp("A", -5), dominated.play("melee-basic-attack B #4,4"))) {
            assertThat(asked.fight().choices().get(0).seat()).isEqualTo(Seat.of("Hero"));
        }
    }

    @Test
    void theGiftOfTerrorHurtsABurrowerWhoeverSetsItOff() {
        Combatant burrower = DUMMY.with(MonsterTraits.BURROWER.feature());
        scene("A g h .", withClass(NECROMANCER, 1, "Gift of Terror"), DUMMY, burrower)
                .withHp("g", 3)
                .play("end-turn end-turn burrow d1 yes end-turn " + KILL + "#4")
                .expectHp("h", 19);
    }
}
