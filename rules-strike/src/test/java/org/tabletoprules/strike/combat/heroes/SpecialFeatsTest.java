package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.heroes.GeneralFeatsTest.by;
import static org.tabletoprules.strike.combat.heroes.GeneralFeatsTest.withFeat;
import static org.tabletoprules.strike.combat.testing.Scene.*;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.MonsterDesign;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.testing.Scene;

class SpecialFeatsTest {
    @Test
    void flyerTakesOffAndFallsWhenBloodied() {
        scene("A g", withFeat(1, "Flyer"), DUMMY)
                .play("take-off yes")
                .expect("A", Statuses.FLYING)
                .command(CombatCommands.hurt("A", 3))
                .expectNo("A", Statuses.FLYING)
                .expect("A", Statuses.PRONE);
    }

    @Test
    void aGangSurroundsEnemiesAndHurtsThemOnceARound() {
        Scene start = scene("A . . g . . h\n. . . . . . .\n. . . . . . .", withFeat(1, "Gang"), DUMMY);
        assertThat(start.fight().creature("A").size()).isEqualTo(3);
        start.play("ranged-basic-attack h yes #4").expectHp("A", 8).expectHp("g", 20);
        Scene shot = start.play("move b1 ranged-basic-attack h #4")
                .expectHp("A", 10)
                .expectHp("g", 19)
                .expectHp("h", 18);
        shot.play("end-turn end-turn end-turn melee-basic-attack g #4").expectHp("g", 16);
        start.withHp("g", 1).play("move b1 melee-basic-attack g").expectTakenOut("g");
    }

    @Test
    void hugeIsBiggerAndCoversAllies() {
        Scene start = scene("B A . . . g\n. . . . . .\nC . . . . h", withFeat(1, "Huge"), HERO, HERO, DUMMY)
                .expectHp("A", 13);
        assertThat(start.fight().creature("A").size()).isEqualTo(2);
        assertThat(start.play("ranged-basic-attack").options()).hasSize(2);
        start.play("end-turn ranged-basic-attack g #4").expectHp("g", 18);
        Scene shooting = start.play("end-turn end-turn end-turn ranged-basic-attack");
        assertThat(shooting.options())
                .doesNotContain(start.fight().creature("B").id());
        scene(". A . . . .\n. . . . . .\n. B . . . .\n. . . . . .\n. . . . . g", withFeat(1, "Huge"), HERO, DUMMY)
                .play("end-turn end-turn ranged-basic-attack B #4")
                .expectHp("B", 8);
        scene(". . . . . .\n. A . . . g\n. . . . . .\n. . B . . .", withFeat(1, "Huge"), HERO, DUMMY)
                .play("end-turn end-turn ranged-basic-attack B #6,2")
                .expectHp("B", 10);
    }

    @Test
    void wrestlerGrabsOnAnOpportunityAndEscapesEasily() {
        Scene start = scene("A g . .", withFeat(1, "Wrestler"), DUMMY);
        start.play("end-turn move d1 yes yes")
                .expectMap("A g . .")
                .expectHp("g", 20)
                .play("escape #6,3")
                .expect("g", Statuses.GRABBED);
        start.command(by("g", "A", FeatureEffects.grab(Who.TARGET)))
                .play("escape #1,4")
                .expectNo("A", Statuses.GRABBED);
    }

    @Test
    void longReachStrikesFromTwoAndTripsOnce() {
        Scene tripped = scene("h . A . g", withFeat(1, "Long reach"), DUMMY)
                .play("melee-basic-attack g #4")
                .expectHp("g", 18)
                .play("end-turn move d1 yes")
                .expect("g", Statuses.PRONE);
        tripped.play("end-turn move b1").expectTurn("h").expectNo("h", Statuses.PRONE);
    }

    @Test
    void cleavePassesOnTheExcessPlusOne() {
        Scene start = scene("g A h", withFeat(1, "Cleave"), DUMMY);
        start.withHp("g", 1)
                .play("melee-basic-attack g #6 h")
                .expectTakenOut("g")
                .expectHp("h", 16);
        start.withHp("g", 4).play("melee-basic-attack g #6").expectTurn("A").expectHp("h", 20);
    }

    @Test
    void stealthyHidesByMovingOutOfSight() {
        Scene start = scene("A # . .\n. # . g\n. # . .\n. # . .\n. . . .", withFeat(1, "Stealthy"), DUMMY);
        start.play("slip-into-hiding a2").expectNo("A", Statuses.HIDDEN);
        start.play("slip-into-hiding c5").expectNo("A", Statuses.HIDDEN);
        start.play("slip-into-hiding a3")
                .expect("A", Statuses.HIDDEN)
                .command(by("g", "g", BranchEffects.rollDie("search", HealthEffects.damage(Who.YOU, Amount.NUMBER))))
                .play("#6,2")
                .expectHp("g", 18);
    }

    @Test
    void oneWhoLiesBehindLowCoverIsOutOfSight() {
        String map = "A . . .\n= = = =\n. . . .\n. g . .";
        Scene standing = scene(map, withFeat(1, "Stealthy"), DUMMY).expectNotOffered("slip-into-hiding");
        Scene lying = standing.given("A", Statuses.PRONE);
        lying.play("slip-into-hiding c1").expect("A", Statuses.HIDDEN);
        lying.play("end-turn end-turn").expectOffered("hide");
        lying.play("end-turn move a2 end-turn").expectNotOffered("hide", "slip-into-hiding");
        scene(map, withFeat(1, "Stealthy"), DUMMY.with(Statuses.tremorsense(5)))
                .given("A", Statuses.PRONE)
                .expectNotOffered("slip-into-hiding");
    }

    @Test
    void superhumanSensesSeeTheUnseenAndMayIgnoreBlinding() {
        Scene start = scene("A . g", withFeat(1, "Superhuman", "Tremorsense"), DUMMY);
        start.given("g", Statuses.INVISIBLE).play("ranged-basic-attack g #4").expectHp("g", 18);
        start.given("A", Statuses.BLINDED).play("yes").expectNo("A", Statuses.BLINDED);
        start.given("A", Statuses.BLINDED).play("no").expect("A", Statuses.BLINDED);
    }

    @Test
    void tremorsenseGetsRoundNoBlindingAgainstAFlier() {
        Scene blinded = scene("h . A . g", withFeat(1, "Superhuman", "Tremorsense"), DUMMY)
                .given("h", Statuses.FLYING)
                .command(CombatCommands.give("A", Statuses.BLINDED, Lasting.saveEnds()))
                .play("yes");
        blinded.play("ranged-basic-attack g #4").expectHp("g", 18);
        blinded.play("ranged-basic-attack h #6,4").expectHp("h", 18);
        blinded.play("end-turn #4 end-turn end-turn ranged-basic-attack h #6").expectHp("h", 16);
    }

    @Test
    void superhumanMovement() {
        scene("A ~ ~ ~ ~ ~ .\n. . . g . . .", withFeat(1, "Superhuman", "Leap"), DUMMY)
                .play("leap b1+c1+d1+e1+f1+g1")
                .expectTurn("A");
        scene("g A . .", withFeat(1, "Superhuman", "Leap"), DUMMY)
                .play("leap d1 yes")
                .expectHp("A", 8);
        scene("A # . . g", withFeat(1, "Superhuman", "Climb"), DUMMY)
                .play("climb yes c1")
                .expectMap(". # A . g");
        scene("A ~ ~ ~ ~ . . g", withFeat(1, "Superhuman", "Swim"), DUMMY)
                .play("swim yes f1")
                .expectMap(". ~ ~ ~ ~ A . g");
        scene("A # g .", withFeat(1, "Superhuman", "Pass Through Solids"), DUMMY)
                .play("move d1")
                .expectMap(". # g A")
                .expectTurn("A");
        scene("A . B . g", withFeat(1, "Superhuman", "Swap Places"), HERO, DUMMY)
                .play("swap-places B force-a-swap g")
                .expectMap("B . g . A");
    }

    @Test
    void aSwimOrAClimbCanBeSplitAroundAnAttack() {
        scene("A ~ ~ ~ ~ ~ ~ . g", withFeat(1, "Superhuman", "Swim"), DUMMY)
                .play("swim yes d1 ranged-basic-attack g #4 move-on g1")
                .expectMap(". ~ ~ ~ ~ ~ A . g");
        scene("A # . . # . . g", withFeat(1, "Superhuman", "Climb"), DUMMY)
                .play("climb yes c1 assess #1 move-on f1")
                .expectMap(". # . . # A . g");
    }

    @Test
    void darkvisionSeesIntoDarkness() {
        GameCommand night = CombatCommands.addZone(Hazards.DARKNESS, "c1");
        assertThat(scene("A . g", withFeat(1, "Sprinter"), DUMMY).command(night).options())
                .doesNotContain("ranged-basic-attack");
        scene("A . g", withFeat(1, "Superhuman", "Darkvision"), DUMMY)
                .command(night)
                .play("ranged-basic-attack g #4")
                .expectHp("g", 18);
    }

    @Test
    void aBlastersSplashDoesNotCleave() {
        Combatant blaster = withRole(CombatRoles.BLASTER, 8, "Cleave")
                .with(CombatPower.attack("Trip", Targeting.melee(), 2)
                        .withEffect(FeatureEffects.knockProne(Who.TARGET)));
        scene("g A h", blaster, DUMMY)
                .withHp("h", 1)
                .play("trip g #5 h h")
                .expectTakenOut("h")
                .expectTurn("A")
                .expectHp("g", 18);
    }

    @Test
    void oneWhoIsHugeHidesAfterTwoSquaresInAnyDirection() {
        Scene start = scene(". . A . . . # g\n. . . . . . # .", withFeat(3, "Huge", "Stealthy"), DUMMY);
        start.play("slip-into-hiding a1").expect("A", Statuses.HIDDEN);
        start.play("slip-into-hiding e1").expect("A", Statuses.HIDDEN);
        start.play("slip-into-hiding b1").expectNo("A", Statuses.HIDDEN);
        start.play("slip-into-hiding d1").expectNo("A", Statuses.HIDDEN);
    }

    @Test
    void oneWhoIsHugeGrantsOpportunitiesOnlyInALeapsFirstSquare() {
        scene(". . . A .\n. . . . .\n. g . . .", withFeat(3, "Huge", "Superhuman", "Leap"), DUMMY)
                .play("leap c1+b1+a1")
                .expectTurn("A");
    }

    @Test
    void aBurstJudgesCoverBehindOneWhoIsHugeFromItsCentre() {
        Combatant bomber = DUMMY.with(CombatPower.attack("Bomb", Targeting.burstWithin(5, 1), 2));
        scene(". . . . g\nA . . . .\n. . . . .\n. B . . .\n. . . . .", withFeat(1, "Huge"), HERO, bomber)
                .play("end-turn end-turn bomb c5 #4")
                .expectHp("B", 8);
    }

    @Test
    void anAllyCanHunkerDownBehindOneWhoIsHuge() {
        scene("A B . . . g\n. . . . . .", HERO, withFeat(1, "Huge"), DUMMY).expectOffered("hunker-down");
    }

    @Test
    void takingOffGrantsOneOpportunity() {
        scene("A g", withRole(LEADER, 1, "Flyer"), DUMMY)
                .play("take-off no")
                .expectTurn("A")
                .expect("A", Statuses.FLYING);
    }

    @Test
    void cleaveGoesPastAZombieThatStaysUp() {
        scene("g A h", withRole(LEADER, 1, "Cleave"), DUMMY.with(MonsterTraits.ZOMBIE.feature()), DUMMY)
                .withHp("g", 1)
                .play("melee-basic-attack g #4 #5 h")
                .expectHp("g", 1)
                .expectHp("h", 18);
    }

    @Test
    void longReachDoesNotStopOneWhoCrawls() {
        scene("A . . g", withRole(LEADER, 1, "Long Reach"), DUMMY)
                .given("g", Statuses.PRONE)
                .play("end-turn move b1")
                .expectTurn("g");
    }

    @Test
    void aClimberFightsOnASteepSlopeWithoutDisadvantage() {
        scene(encounter("A ^ g", withRole(LEADER, 1, "Superhuman", "Climb"), DUMMY)
                        .withZone('^', Hazards.STEEP))
                .play("move b1 melee-basic-attack g #4")
                .expectHp("g", 18);
    }

    @Test
    void oneWhoCannotShiftCannotSwap() {
        scene("A B . g", withRole(LEADER, 1, "Superhuman", "Swap Places"), HERO, DUMMY)
                .expectOffered("swap-places", "force-a-swap")
                .given("A", CombatFeature.named("Mired").with(CombatStats.NO_SHIFTING.on()))
                .expectNotOffered("swap-places", "force-a-swap");
    }

    @Test
    void oneWhoIsHugeIsCoverFromABurstAroundAnEnemy() {
        Combatant roarer = DUMMY.with(CombatPower.attack("Roar", Targeting.burstAroundYou(9), 2));
        scene(". . . . . . .\nB . . . . . .\n. A . . . . g\n. . . . . . .", withRole(LEADER, 1, "Huge"), HERO, roarer)
                .play("end-turn end-turn roar #2 #6,2")
                .expectHp("B", 10);
    }

    @Test
    void aHugeHeroSheltersOnlyAnAllyWhoseWholeSideItCovers() {
        String map = ". . . . . g\n" + ". . . . . .\n".repeat(4) + "B . . A . .\n. . . . . .\n. . . . . .";
        scene(map, withFeat(1, "Huge"), Scene.HERO.withSize(3), DUMMY)
                .play("end-turn end-turn ranged-basic-attack B #4")
                .expectHp("B", 8);
    }

    @Test
    void wrestlerDoesNotGrabOneWhomItHoldsAlready() {
        scene("A g", withFeat(1, "Wrestler"), DUMMY)
                .givenBy("A", "g", Statuses.GRABBED)
                .play("end-turn ranged-basic-attack A yes #2")
                .expectHp("g", 18);
    }

    @Test
    void aGangHidesAfterTwoSquaresInAnyDirection() {
        Scene start = scene(
                ". . A . . . . # g\n. . . . . . . # .\n. . . . . . . # .", withFeat(3, "Gang", "Stealthy"), DUMMY);
        start.play("slip-into-hiding a1").expect("A", Statuses.HIDDEN);
        start.play("slip-into-hiding e1").expect("A", Statuses.HIDDEN);
        start.play("slip-into-hiding d1").expectNo("A", Statuses.HIDDEN);
    }

    @Test
    void aLeapClearsAChasm() {
        scene(encounter("A . . . g", withFeat(1, "Superhuman", "Leap"), DUMMY).withHeights("9 0 9 9 9"))
                .play("leap c1")
                .expectMap(". . A . g")
                .expectHp("A", 10);
    }

    @Test
    void aWrestlerHoldsDownOneWhoTakesOff() {
        scene("A g . .", withFeat(1, "Wrestler"), DUMMY.with(MonsterTraits.FLYER.feature()))
                .play("end-turn land move yes yes yes")
                .expect("g", Statuses.GRABBED)
                .expectNo("g", Statuses.FLYING);
    }

    @Test
    void cleaveGoesPastASplinter() {
        Combatant ooze = MonsterDesign.named("Ooze", CombatRank.STANDARD)
                .with(MonsterTraits.SPLINTER)
                .toCombatant(2);
        scene("h A g . . .", withRole(LEADER, 1, "Cleave"), ooze, DUMMY)
                .withHp("g", 1)
                .play("melee-basic-attack g #4 c1 d1 e1 f1 h")
                .expectHp("h", 18);
    }

    @Test
    void aSwapNeedsSightOfTheAlly() {
        Combatant swapper = withFeat(1, "Superhuman", "Swap Places");
        scene("A . B . g", swapper, HERO, DUMMY).expectOffered("swap-places");
        scene("A # B . g", swapper, HERO, DUMMY).expectNotOffered("swap-places");
    }

    @Test
    void aWallHidesNobodyFromTremorsenseButStillStopsAShot() {
        Combatant lurker = DUMMY.with(MonsterTraits.STEALTHY.feature());
        scene("A # g .", withFeat(1, "Superhuman", "Darkvision"), lurker)
                .play("end-turn move d1")
                .expect("g", Statuses.HIDDEN);
        scene("A # g .", withFeat(1, "Superhuman", "Tremorsense"), lurker)
                .expectNotOffered("ranged-basic-attack")
                .play("end-turn move d1")
                .expectNo("g", Statuses.HIDDEN);
    }

    @Test
    void aGangJoinsAnAttackThroughABuddy() {
        scene("A . . . .\n. . . g .\n. . . . .", withClass(CombatClasses.BUDDIES, 1, "Gang", "Command Buddy"), DUMMY)
                .play("d3 move b1 command-buddy g #2")
                .expectHp("g", 19);
    }
}
