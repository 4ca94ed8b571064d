package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.ARCHER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.DUELIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MARTIAL_ARTIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.WARLORD;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.testing.Scene;

/** Where a power of one Class, Role or Feat meets that of another. */
class PowersInCombinationTest {
    @Test
    void aTrickArrowRerolledToATwoHitsAndRunsOut() {
        scene("A B . g", withClass(ARCHER, 1, "Sentinel", "Trick Arrow"), withRole(LEADER, 1), DUMMY)
                .play("trick-arrow g #1 yes #2 entangling-bolt")
                .expectHp("g", 17)
                .expectCount("A", "entangling-bolt", 0);
    }

    @Test
    void rousingBattlecryAnswersARerolledOne() {
        scene("A g\nB C", HERO, withRole(LEADER, 1), withClass(WARLORD, 9, "Rousing"), DUMMY)
                .play("no melee-basic-attack g #2 yes #1 yes #4")
                .expectHp("g", 18);
    }

    @Test
    void splitTheirArrowMustHitTheAttacker() {
        scene("A . . g h", hero(ARCHER, BLASTER, 3, "Sentinel", "Split Their Arrow"), DUMMY)
                .play("end-turn ranged-basic-attack A #4 yes ranged-basic-attack-3x3 d1 #2 no #4")
                .expectHp("h", 18)
                .expectHp("A", 8);
    }

    @Test
    void fastArcherCountsAnyTargetOfABurst() {
        scene("A . . g h", hero(ARCHER, BLASTER, 1, "Sentinel", "Fast Archer"), DUMMY)
                .withHp("h", 1)
                .play("ranged-basic-attack-3x3 d1 #4 #4")
                .expectOffered("ranged-basic-attack");
    }

    @Test
    void changeTargetWorksWithBreadAndButter() {
        scene(
                        "A g\nh .",
                        withClass(
                                DUELIST,
                                1,
                                "Exploit Weakness",
                                "Bread and Butter",
                                "Bread and Butter: Exploit Weakness"),
                        DUMMY)
                .play("duel g change-target h exploit-weakness-as-basic #4")
                .expect("h", CombatFeature.named("Dueled"))
                .expectNo("g", CombatFeature.named("Dueled"));
    }

    @Test
    void aStanceAddsItsEffectToAMeleeBeamOnly() {
        Scene ready = scene("A . g", hero(MARTIAL_ARTIST, BLASTER, 1, "Mandala Style", "Beam Blaster"), DUMMY)
                .play("mandala-style");
        ready.play("melee-basic-attack-beam c1 #4").expect("g", Statuses.DISTRACTED);
        ready.play("ranged-basic-attack-beam c1 #4").expectNo("g", Statuses.DISTRACTED);
    }

    @Test
    void aBeamFromARangedAttackIsRanged() {
        scene("A . g", hero(ARCHER, BLASTER, 5, "Blitzer", "Beam Blaster"), DUMMY)
                .play("ranged-basic-attack-beam c1 no-wider #4")
                .expectHp("g", 16);
    }

    @Test
    void aGrantedBasicAttackMayBeABeam() {
        scene("A B . g", withClass(WARLORD, 1, "Hit This Guy"), withRole(BLASTER, 1, "Beam Blaster"), DUMMY)
                .play("hit-this-guy")
                .expectOffered("ranged-basic-attack-beam");
    }

    @Test
    void terrifyingVisageInTheTargetsOwnTurnWaitsForItsNext() {
        scene("A g . . .", hero(NECROMANCER, STRIKER, 1, "Terrifying Visage"), DUMMY)
                .play("end-turn melee-basic-attack A #4 yes terrifying-visage #4 end-turn")
                .expectHp("g", 18)
                .play("end-turn")
                .expectOffered("run-in-terror")
                .play("end-turn")
                .expectHp("g", 15);
    }

    @Test
    void pinDownInTheTargetsOwnTurnWaitsForItsNext() {
        scene("A . g . . . . . .", hero(ARCHER, STRIKER, 1, "Sentinel"), DUMMY)
                .play("end-turn ranged-basic-attack A #4 yes pin-down #4 move f1")
                .expectHp("g", 17)
                .play("end-turn end-turn move i1")
                .expectHp("g", 14);
    }

    @Test
    void stoneWallOnAnOpportunityWaitsForTheNextTurn() {
        scene("A g\n. .", withClass(MARTIAL_ARTIST, 1, "Stone Wall Style", "Opportunistic Martial Artist"), DUMMY)
                .play("stone-wall-style end-turn move b2 yes melee-basic-attack A #4")
                .expectHp("A", 8)
                .play("end-turn end-turn melee-basic-attack A #4,2")
                .expectHp("A", 8);
    }

    @Test
    void biggerPunchingBagWorksOnEachTargetOfABurst() {
        scene("A . . . g\nB . . . h", hero(WARLORD, BLASTER, 7, "Incisive", "Bigger Punching Bag"), HERO, DUMMY)
                .withHp("B", 4)
                .play("bigger-punching-bag-3x3 e1 #4 #4 end-turn no ranged-basic-attack h #2,4")
                .expectHp("B", 6)
                .expectHp("h", 18);
    }

    @Test
    void leadingAChargeAtYourMarkerDefiesNoMark() {
        scene("A . . g", withClass(WARLORD, 7, "Lead the Charge"), DUMMY)
                .givenBy("g", "A", Statuses.MARKED)
                .play("lead-the-charge charge g #4")
                .expectHp("A", 10)
                .expectHp("g", 18);
    }

    @Test
    void tacticsGrantsAnyMoveAction() {
        scene("A B . g", withRole(LEADER, 1), LevelZero.hero("Bird", CombatFeats.FLYER), DUMMY)
                .play("tactics take-off")
                .expect("B", Statuses.FLYING);
    }

    @Test
    void healCountsResilientsPointTowardFullHealth() {
        scene("A B . g", withRole(LEADER, 1), LevelZero.hero("Ox", CombatFeats.RESILIENT), DUMMY)
                .withHp("B", 4)
                .play("heal B")
                .expectHp("B", 10)
                .expectOffered("advantage");
    }

    @Test
    void healsAdvantageCoversAWholeBurst() {
        scene("A B . . g h", withRole(LEADER, 1), withRole(BLASTER, 1), DUMMY)
                .withHp("B", 6)
                .play("heal B advantage end-turn ranged-basic-attack-3x3 e1 #2,4 no #2,4 no")
                .expectHp("h", 18);
    }

    @Test
    void weakenedHalvesNeitherYourOwnLossNorCleaveAgain() {
        scene("A . g", withClass(NECROMANCER, 7, "Play Dice with Death"), DUMMY)
                .given("A", Statuses.WEAKENED)
                .play("play-dice-with-death g #4")
                .expectHp("A", 6);
        scene("g A h", LevelZero.hero("Axe", CombatFeats.CLEAVE), DUMMY)
                .given("A", Statuses.WEAKENED)
                .withHp("g", 1)
                .play("melee-basic-attack g #6 h")
                .expectHp("h", 18);
    }

    @Test
    void aMinorBoostNeedsRoleBoostsToGiveUp() {
        scene("A g", withRole(STRIKER, 2, "Lightning strikes", "Minor Controller"), DUMMY)
                .play("lightning-strikes melee-basic-attack g #4")
                .expectTurn("A");
    }

    @Test
    void aWrestlerHoldsOnlyGrabsFast() {
        scene("A . g", withClass(ARCHER, 1, "Sentinel", "Trick Arrow", "Wrestler"), DUMMY)
                .play("trick-arrow g #4 tether-shot end-turn escape #4")
                .expectNo("g", Statuses.IMMOBILIZED);
    }

    @Test
    void slipperyLengthensATeleport() {
        scene("A . . . . . g", withClass(MARTIAL_ARTIST, 5, "Flickering Flame Style", "Slippery"), DUMMY)
                .play("flickering-flame-style flicker")
                .expectOffered("e1")
                .expectNotOffered("f1");
    }

    @Test
    void aSwapEntersAZone() {
        scene("A . . . . . g", withRole(BLASTER, 2, "The Not-So-Friendly Zone", "Superhuman", "Swap Places"), DUMMY)
                .play("the-not-so-friendly-zone a1 force-a-swap g no")
                .expectHp("g", 19);
    }

    @Test
    void aHeroOfLevelZeroMakesTheFeatsPicks() {
        Combatant hero = LevelZero.hero("Pip", CombatFeats.SUPERHUMAN, "Swim");
        assertThat(hero.powers()).extracting(CombatPower::id).contains("swim").doesNotContain("leap");
    }
}
