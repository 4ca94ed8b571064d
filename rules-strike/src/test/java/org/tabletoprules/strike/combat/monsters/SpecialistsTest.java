package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.Statuses.BLINDED;
import static org.tabletoprules.strike.combat.Statuses.DAZED;
import static org.tabletoprules.strike.combat.Statuses.DISTRACTED;
import static org.tabletoprules.strike.combat.Statuses.DOMINATED;
import static org.tabletoprules.strike.combat.Statuses.FLYING;
import static org.tabletoprules.strike.combat.Statuses.FRENZIED;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.Statuses.HARRIED;
import static org.tabletoprules.strike.combat.Statuses.HIDDEN;
import static org.tabletoprules.strike.combat.Statuses.IMMOBILIZED;
import static org.tabletoprules.strike.combat.Statuses.INVISIBLE;
import static org.tabletoprules.strike.combat.Statuses.MARKED;
import static org.tabletoprules.strike.combat.Statuses.PANICKED;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.Statuses.RESTRAINED;
import static org.tabletoprules.strike.combat.Statuses.SLOWED;
import static org.tabletoprules.strike.combat.Statuses.WEAKENED;
import static org.tabletoprules.strike.combat.content.Shorthand.FIRM_HOLD;
import static org.tabletoprules.strike.combat.monsters.Bouts.HIT;
import static org.tabletoprules.strike.combat.monsters.Bouts.MISS;
import static org.tabletoprules.strike.combat.monsters.Bouts.SHOOT;
import static org.tabletoprules.strike.combat.monsters.Bouts.bout;
import static org.tabletoprules.strike.combat.monsters.Bouts.doing;
import static org.tabletoprules.strike.combat.monsters.Bouts.field;
import static org.tabletoprules.strike.combat.monsters.Bouts.heroFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.monsterFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.numberOf;
import static org.tabletoprules.strike.combat.monsters.Bouts.pass;
import static org.tabletoprules.strike.combat.monsters.Bouts.squareOf;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.BRUTE;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.CHARGER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.CONTROLLER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.DRAINER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.HECKLER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.HORROR;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.PACKMASTER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.SNEAK;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.testing.Scene;

/** The powers and traits of the last eight sample monsters. Their damage lines are 2, or 3 for an Encounter Power. */
class SpecialistsTest {
    @Test
    void drawInOffersAChoice() {
        Scene drawn = monsterFirst("A . . . g", DRAINER.at(2)).play("draw-in A #4");
        drawn.play("approach").expectMap(". . . A g");
        drawn.play("be-dazed").expect("A", DAZED);
    }

    @Test
    void leechFindsAWeaknessAndBonds() {
        monsterFirst("A g", DRAINER.at(4))
                .withHp("g", 5)
                .play("enervate A #4" + pass(2) + "enervate A #1,4")
                .expect("A", WEAKENED)
                .expectHp("g", 9);
        monsterFirst("A g", DRAINER.at(6))
                .withHp("g", 5)
                .play("enervate A #5 end-turn")
                .expectHp("A", 36)
                .expectHp("g", 9);
    }

    @Test
    void lifeBondFeedsOnTheDamageThatTakesItsVictimOut() {
        monsterFirst("A g . B", DRAINER.at(6))
                .withHp("g", 3)
                .withHp("A", -1)
                .play("enervate A #5,5 end-turn pass #3")
                .expectTakenOut("A")
                .expectHp("g", 3 + 2 + 2);
    }

    @Test
    void coOptRaisesItsVictimForTheRestOfTheFight() {
        Scene start = monsterFirst("A g . B h", DRAINER.at(2), DUMMY);
        start.play("co-opt A #4 #3").expect("A", DOMINATED);
        start.play("co-opt A #4 #4")
                .expectNo("A", DOMINATED)
                .withHp("A", -5)
                .expectHp("A", 4)
                .withHp("g", 0)
                .expect("A", DOMINATED);
    }

    @Test
    void theControllerEntanglesAndRepositions() {
        Scene low = monsterFirst(". . . A . g", CONTROLLER.at(4));
        low.play("entangle A #4").expect("A", IMMOBILIZED).expect("A", HARRIED);
        low.play("reposition A #4 a1").expectMap("A . . . . g").expect("A", SLOWED);
        Scene high = monsterFirst(". . . A . g", CONTROLLER.at(6));
        high.play("entangle A #4").expect("A", RESTRAINED).expectNo("A", HARRIED);
        high.play("reposition A #4 a1").expect("A", IMMOBILIZED);
    }

    @Test
    void noDiceRerollsAPassedSave() {
        monsterFirst("A . g", CONTROLLER.at(4)).play("stupefy A #4 #6 yes #1").expect("A", BLINDED);
        heroFirst("A . g", CONTROLLER.at(2)).play(SHOOT + "#2 yes").expect("A", WEAKENED);
    }

    @Test
    void theBruteIsHardToMoveOrHold() {
        Scene start = monsterFirst(field("A g", 9), BRUTE.at(2));
        assertThat(start.given("g", SLOWED).play("move").options())
                .contains("f1")
                .doesNotContain("g1");
        assertThat(start.given("g", IMMOBILIZED).play("move").options())
                .contains("d1")
                .doesNotContain("e1");
        assertThat(start.command(doing("A", "g", TravelEffects.push(Who.TARGET, 3)))
                        .options())
                .contains("d1")
                .doesNotContain("e1");
        assertThatThrownBy(() -> start.command(doing("A", "g", TravelEffects.hurl(Who.TARGET, 5))))
                .hasMessageContaining("would do nothing");
        assertThatThrownBy(() -> monsterFirst(field("A g", 9), BRUTE.at(4))
                        .command(doing("A", "g", TravelEffects.push(Who.TARGET, 5))))
                .hasMessageContaining("would do nothing");
    }

    @Test
    void aGrabberMayLetGoOfABruteThatCharges() {
        monsterFirst("A g . . . . . B\n. . . . . . . .", BRUTE.at(2))
                .givenBy("A", "g", GRABBED)
                .play("charge B yes")
                .expectNo("g", GRABBED);
    }

    @Test
    void oneWhomAnotherHasGrabbedIsAMissileWithNoRoll() {
        monsterFirst("g . A . . B\n. . h # # #", BRUTE.at(2), DUMMY)
                .givenBy("h", "A", GRABBED)
                .play("living-missile-no-roll A #4")
                .expectHp("A", 35)
                .expectHp("B", 38);
    }

    @Test
    void theBruteShrugsOffFlankingAndRecovers() {
        String flanked = "A g . B\n. . . .";
        heroFirst(flanked, BRUTE.at(4)).play(HIT).expectHp("g", 12);
        heroFirst(flanked, BRUTE.at(8)).play("melee-basic-attack g #1,4").expectHp("g", 21);
        heroFirst("A g .\n. . .", BRUTE.at(2)).withHp("g", 5).play(MISS + "yes").expectHp("g", 7);
    }

    @Test
    void aLivingMissileWithNoRollHasExtraDamageToo() {
        // Grab deals 2 + 1, the missile 3 + 1, and the collision 2.
        monsterFirst("g . A . . B\n. . # # # #", BRUTE.at(10))
                .play("grab A #4" + pass(3) + "living-missile-no-roll A")
                .expectHp("A", 31);
    }

    @Test
    void livingMissileCannotThrowBackOverTheBrute() {
        monsterFirst("B g . A . .\n. . . . . .", BRUTE.at(2))
                .play("living-missile A #4")
                .expectHp("A", 37)
                .expectHp("B", 40);
    }

    @Test
    void livingMissileHurtsBoth() {
        Scene start = monsterFirst("g . A . . B\n. . # # # #", BRUTE.at(2));
        start.play("living-missile A #4").expectHp("A", 35).expectHp("B", 38).expectMap("g g . . A B\ng g # # # #");
        start.play("grab A #4" + pass(3) + "living-missile-no-roll A")
                .expectHp("A", 33)
                .expectHp("B", 38);
    }

    @Test
    void theSneakSlipsAway() {
        monsterFirst("A g . . .", SNEAK.at(2))
                .play("slip-away A #4 e1")
                .expectMap("A . . . g")
                .expectTurn("g");
        heroFirst("A g . . .", SNEAK.at(2))
                .play(MISS + "yes e1")
                .expectMap("A . . . g")
                .expectTurn("A");
    }

    @Test
    void sneakAttackCountsHavingBeenHiddenInAnothersTurn() {
        Scene found = scene("A . # g\n. . . .", Scene.HERO, SNEAK.at(2))
                .given("g", Statuses.HIDDEN)
                .command(CombatCommands.place("g", "b1"))
                .expectNo("g", Statuses.HIDDEN);
        found.command(CombatCommands.perform("g", "A", ActionEffects.makeAttack(Who.YOU)))
                .play("sneak-attack A #4")
                .expectHp("A", 10 - 2 - 3);
        found.play("end-turn sneak-attack A #4").expectHp("A", 10 - 2);
    }

    @Test
    void aChargerEndsAChargeWithAnyMeleeAttack() {
        monsterFirst("A . . g", CHARGER.at(2).with(CombatPower.attack("Gore", Targeting.melee(), 2)))
                .play("charge A")
                .expectOffered("rush", "plow", "gore")
                .expectNotOffered("ranged-basic-attack");
    }

    @Test
    void theSneakFeintsVanishesAndKnocksOut() {
        monsterFirst("A g", SNEAK.at(2))
                .play("sneak-attack A #2 yes" + pass(2) + "sneak-attack A #1,4")
                .expectHp("A", 38);
        monsterFirst("A g", SNEAK.at(4))
                .play("shadow-walk")
                .expect("g", INVISIBLE)
                .play("sneak-attack A #4")
                .expectNo("g", INVISIBLE);
        monsterFirst("A g . B", SNEAK.at(8))
                .withHp("A", 2)
                .play("sneak-attack A #4")
                .expectTakenOut("A");
    }

    @Test
    void plowPushesAsFarAsTheCharge() {
        monsterFirst("g . . A . . .", CHARGER.at(2))
                .play("charge A plow #4 f1")
                .expectMap(". . g . . A .")
                .expectNo("A", PRONE);
        monsterFirst("g" + " .".repeat(9) + " A" + " .".repeat(6), CHARGER.at(4))
                .play("charge A plow #4 p1")
                .expect("A", PRONE);
    }

    @Test
    void aChargeGoesThroughThoseInItsWay() {
        monsterFirst("g B . . A", CHARGER.at(8))
                .play("charge A fall-prone rush #4")
                .expect("B", PRONE)
                .expectHp("A", 37);
        monsterFirst("B # # # #\ng . . . A", CHARGER.at(6))
                .play("charge A yes rush #4")
                .expectHp("B", 38)
                .expectHp("g", 17);
    }

    @Test
    void aFlierIsNotInTheWayOfACharge() {
        monsterFirst("g . B . . A", CHARGER.at(4))
                .given("B", FLYING)
                .play("charge A melee-basic-attack #4")
                .expectNo("B", PRONE)
                .expectMap(". . B . g A");
    }

    @Test
    void enPassantHurtsOneWhoseOpportunityEndsTheCharge() {
        monsterFirst("B # # # # h\ng . . . A .", CHARGER.stooge(6), DUMMY)
                .play("charge A yes")
                .expectTakenOut("g")
                .expectHp("B", 38);
    }

    @Test
    void aDominatedChargerGrantsNoOpportunityForEnPassant() {
        monsterFirst("i # # # # A\ng . . . h .", CHARGER.at(6), DUMMY, DUMMY)
                .givenBy("A", "g", DOMINATED)
                .play("charge h")
                .expectHp("i", 20);
    }

    @Test
    void theChargerNeedsNoRunUpToAnAdjacentEnemy() {
        monsterFirst("g . . A\n. . . B", CHARGER.at(2))
                .play("bouncing-charge A c1 #2 #4")
                .expectHp("B", 38);
        monsterFirst("A g . . B", CHARGER.at(2))
                .play("bouncing-charge A #4 no #4")
                .expectHp("A", 38)
                .expectHp("B", 37);
        heroFirst("A g", CHARGER.at(2)).play(SHOOT + "no #2 yes rush #4").expectHp("A", 38);
    }

    @Test
    void bouncingChargeHitsTwo() {
        monsterFirst("B . g . A .", CHARGER.at(2))
                .play("bouncing-charge A #4 f1 #4")
                .expectHp("A", 38)
                .expectHp("B", 37);
    }

    @Test
    void aMissedShotDrawsACharge() {
        heroFirst("A . . g", CHARGER.at(2))
                .play(SHOOT + "#2 yes melee-basic-attack #4")
                .expectMap("A g . .")
                .expectHp("A", 38);
    }

    @Test
    void theHecklerSlowsAndMaddens() {
        Scene start = monsterFirst("A . g", HECKLER.at(4));
        start.play("shaky-legs A #4")
                .expect("A", SLOWED)
                .play(pass(2) + "#3 inspire-frenzy A #1,4")
                .expect("A", FRENZIED);
        monsterFirst("A . . g", HECKLER.at(6))
                .play("enrage A #4 end-turn")
                .expect("A", SLOWED)
                .expectMap(". . A g");
    }

    @Test
    void auraOfRageEndsTheTurnOfOneWhoLeaves() {
        heroFirst(". . A g", HECKLER.at(2)).play("shift b1 #3").expectTurn("g").expectMap(". A . g");
        heroFirst(". . A g", HECKLER.at(2))
                .play("move a1 yes #3 pass")
                .expectHp("A", 37)
                .expectMap(". A . g");
    }

    @Test
    void oneWhoLosesItsActionsToAnAuraCanStillRally() {
        heroFirst("A . g", HORROR.at(2))
                .withHp("A", 30)
                .play("move b1 #3 rally")
                .expectHp("A", 34)
                .expectTurn("g");
    }

    @Test
    void theHeckledMustSaveToAttackAnotherCreature() {
        Scene heckled = heroFirst("h A . g", HECKLER.at(2), DUMMY).play("ranged-basic-attack g no #2 yes" + pass(3));
        heckled.play("melee-basic-attack h #3").expectHp("h", 20);
        heckled.play("melee-basic-attack h #4 #6").expectHp("h", 16);
    }

    @Test
    void strikeFearDrivesAwayAndCostsAMove() {
        Scene fled = monsterFirst("g A" + " .".repeat(8), HORROR.at(6))
                .play("strike-fear A #4 no end-turn")
                .expect("A", HARRIED);
        assertThat(squareOf(fled, "A")).isEqualTo("h1");
        assertThat(fled.fight().creature("A").actionsLeft(ActionKind.MOVE)).isZero();
    }

    @Test
    void oneWhoIsFrightenedWhileDelayingRollsInTheDelayedTurn() {
        scene("A . . g", HERO, HORROR.at(2))
                .play("delay inspire-panic #4 end-turn yes pass #1")
                .expect("A", DOMINATED);
        scene("A . . g", HERO, HECKLER.at(2))
                .play("delay inspire-frenzy A #4 end-turn yes pass #3 #4")
                .expectMap(". . A g")
                .expectHp("g", 8);
    }

    @Test
    void oneWhoIsEnragedWhileDelayingLosesTheDelayedMoveAction() {
        scene("A . . g", HERO, HECKLER.at(6))
                .play("delay enrage A #4 end-turn yes move stay")
                .expectNotOffered("melee-basic-attack")
                .play("end-turn end-turn move stay")
                .expectOffered("melee-basic-attack");
    }

    @Test
    void oneWhoIsCoOptedWhileDelayingMayRally() {
        scene("A g", HERO, DRAINER.at(2))
                .play("delay co-opt A #4 #1 end-turn yes rally")
                .expectHp("A", 10);
    }

    @Test
    void theHorrorSensesTheDoubtThatItSows() {
        monsterFirst("A . g", HORROR.at(4))
                .play("gnawing-doubt A #4")
                .expect("A", DISTRACTED)
                .play(pass(2) + "#3 inspire-panic #1,4")
                .expect("A", PANICKED);
    }

    private static Scene pack(int level) {
        return monsterFirst("A . . g . .", PACKMASTER.at(level)).play("e1 f1");
    }

    @Test
    void cannonFodderSpendsStoogesThatInspiringStrikeRevives() {
        Scene spent =
                pack(2).play("cannon-fodder A #4 pack-stooge+pack-stooge-2").expectHp("A", 34);
        assertThat(numberOf(spent, "Pack Stooge")).isZero();
        assertThat(numberOf(
                        pack(2).withHp("pack-stooge", 0)
                                .withHp("pack-stooge-2", 0)
                                .play("inspiring-strike A #4 pack-stooge+pack-stooge-2"),
                        "Pack Stooge"))
                .isEqualTo(2);
    }

    @Test
    void theStoogesTakeHitsAndAnswerMisses() {
        Scene start = pack(2).play(pass(1));
        start.play(SHOOT + "#4 yes").expectHp("g", 10).expectTakenOut("pack-stooge");
        start.play(SHOOT + "#2 yes pack-stooge attack ranged-basic-attack #4").expectHp("A", 39);
    }

    @Test
    void packTacticsMovesTwoAndAPackLordAddsDamage() {
        Combatant stooge = STRIKER.stooge(2);
        Scene moved = monsterFirst("A . . h # g . .", PACKMASTER.at(8), stooge)
                .play("g1 h1 h b1")
                .expectMap("A h . . # g p p");
        moved.command(CombatCommands.perform(
                        "h", "A", ActionEffects.attackOn(Who.YOU, When.tagIs("melee-basic-attack"), Who.TARGET)))
                .play("#4")
                .expectHp("A", 38);
    }

    @Test
    void aLivingMissileThatCannotFlyHurtsNobodyElse() {
        monsterFirst("g . A . . B\n. . # # # #", BRUTE.at(2))
                .given("A", MonsterTraits.HEAVY.feature())
                .play("living-missile A #4")
                .expectHp("A", 37)
                .expectHp("B", 40);
    }

    @Test
    void aSecondCoOptDoesNotFreeOneWhoHasRisen() {
        monsterFirst("g A h . B", DRAINER.at(2), DRAINER.at(2))
                .play("co-opt A #4,1 #4 end-turn")
                .withHp("A", -5)
                .play("co-opt A #3,1 effect #1 end-turn pass end-turn")
                .expectTurn("B")
                .expect("A", DOMINATED);
    }

    @Test
    void noDiceIsNotOfferedForASaveThatAnotherHasSpoiled() {
        monsterFirst("A . g h", CONTROLLER.at(4), CONTROLLER.at(4))
                .play("stupefy A #4 #6 yes #1")
                .expect("A", BLINDED)
                .expectTurn("g");
    }

    @Test
    void noDiceAnswersASaveThatARerollHasWon() {
        Combatant lucky = HERO.with(CombatPower.reaction("Luck", Cues.WOULD_FAIL.by(Who.YOU), RewriteEffects.reroll())
                .encounter());
        scene("A . g", lucky, CONTROLLER.at(4))
                .play("end-turn stupefy A #4 #1 yes #6 yes #2")
                .expect("A", BLINDED);
    }

    @Test
    void aGrabberMayLetGoOfABruteThatIsGivenAMove() {
        monsterFirst(field("A g", 9), BRUTE.at(2))
                .givenBy("A", "g", GRABBED)
                .command(doing("g", "g", TravelEffects.shift(Who.YOU, 1)))
                .play("c1 yes")
                .expectNo("g", GRABBED);
    }

    @Test
    void extraDamageIsOnlyForTheMissileItself() {
        Scene held = monsterFirst("g . A . . B\n. . # # # #", BRUTE.at(10)).givenBy("g", "A", GRABBED);
        held.play("living-missile-no-roll A").expectHp("A", 40 - (3 + 1 + 2)).expectHp("B", 40 - 2);
    }

    @Test
    void enPassantHurtsOneWhoseMarkTheChargeDefies() {
        Scene marked = monsterFirst("g . . A\n. . . B", CHARGER.at(6)).givenBy("B", "g", MARKED);
        marked.play("charge A c1 rush yes #4").expectHp("B", 38);
        marked.play("charge A c1 rush no #4").expectHp("B", 38);
        marked.play("charge B c1 rush #2").expectHp("B", 40);
    }

    @Test
    void aChargerThatNeverGrantsOpportunitiesHurtsNobodyInPassing() {
        monsterFirst("B # # # #\ng . . . A", CHARGER.at(6).with(MonsterTraits.SUPER_DODGE.feature()))
                .play("charge A rush #4")
                .expectHp("B", 40);
    }

    @Test
    void theChargerChargesOnlyThoseWhomItCanAttack() {
        Scene start = heroFirst("A . . g", CHARGER.at(2));
        start.given("A", INVISIBLE).play(SHOOT + "#2").expectTurn("A");
        start.given("A", FLYING)
                .play(SHOOT + "#2")
                .expectTurn("A")
                .play(pass(1))
                .expectNotOffered("bouncing-charge");
    }

    @Test
    void aMissFromHidingDrawsAWholeCharge() {
        heroFirst("A = . . g\n. . . . .", CHARGER.at(2))
                .given("A", HIDDEN)
                .play(SHOOT + "#2,2 yes melee-basic-attack #4")
                .expectHp("A", 38);
    }

    private static Scene withBuddy(String map, Combatant monster) {
        return scene(map, withClass(CombatClasses.BUDDIES, 1), monster).play("b1");
    }

    @Test
    void theAurasTestABuddyInItsMastersTurn() {
        Scene start = withBuddy("A . . . g", HORROR.at(2));
        start.play("move-buddy move d1 #4").expectOffered("boosted-buddy");
        start.play("move-buddy move d1 #3")
                .expectTurn("A")
                .expectNotOffered("boosted-buddy", "companions-move-on")
                .play(pass(2))
                .expectOffered("boosted-buddy");
        withBuddy("A . g\n. . .", HECKLER.at(2)).play("move-buddy shift a2 #3").expectTurn("A");
    }

    @Test
    void anEnragedBuddyLosesItsMoveAction() {
        withBuddy("A . . . g", HECKLER.at(6))
                .play("end-turn enrage buddy #4 end-turn")
                .expectNotOffered("move-buddy")
                .play(pass(2))
                .expectOffered("move-buddy");
    }

    @Test
    void packTacticsCanMoveThoseJustSummoned() {
        pack(4).play("pack-stooge b1").expectMap("A p . g . p");
    }

    @Test
    void aStoogeStillSummons() {
        assertThat(numberOf(monsterFirst("A . . g . .", PACKMASTER.stooge(2)).play("e1 f1"), "Pack Stooge"))
                .isEqualTo(2);
    }

    @Test
    void aSecondPackLordAddsNothingToAnothersStooges() {
        monsterFirst("A . . g . . h", PACKMASTER.at(8), PACKMASTER.at(8))
                .play("c1 b1 - end-turn melee-basic-attack A #4")
                .expectHp("A", 40 - (1 + 1));
    }

    @Test
    void aLivingMissileThatCannotFlyDoesNotHurtTheEnemyBesideIt() {
        monsterFirst("g . h . A\n. . . . .", BRUTE.at(2), BRUTE.at(2))
                .play("living-missile-no-roll h")
                .expectHp("h", 10 - 3)
                .expectHp("A", 40);
    }

    @Test
    void slippingAwayFromOneEnemyStillGrantsAnothersPunisherAnOpportunity() {
        scene("A . . g B\n. . . . .\n. . . . .", withClass(CombatClasses.SUMMONER, 1, "Punisher"), HERO, SNEAK.at(2))
                .play("punisher g #4 c1 end-turn end-turn slip-away B #4 e3 yes")
                .expectHp("g", 10 - 2 - 2)
                .expectTurn("g");
    }

    @Test
    void aProneChargerCannotBounce() {
        monsterFirst("A g B", CHARGER.at(2)).given("g", PRONE).expectNotOffered("bouncing-charge");
    }

    @Test
    void enPassantDoesNotReachUpACliff() {
        scene(bout("B # # # #\ng . . . A", 2, CHARGER.at(6)).withHeights("4 0 0 0 0\n0 0 0 0 0"))
                .play("charge A rush #4")
                .expectHp("B", 40);
    }

    @Test
    void auraOfRageTestsALongJump() {
        scene(bout(". . . . A g", 9, HECKLER.at(2)).withEnvironment(Environments.LOW_GRAVITY))
                .play("jump no a1 #3")
                .expectTurn("g");
    }

    @Test
    void anObjectIsNoCreatureToThrowOneIntoOrToBeHeckledOver() {
        Combatant crate = Combatant.of("Crate", CombatRank.OBJECT, 9);
        scene(bout("g . A . . C\n. . # # # #", 2, BRUTE.at(2)).withHero('C', crate))
                .play("living-missile A #4")
                .expectHp("A", 37);
        heroFirst("h A g", HECKLER.at(2), DUMMY.withRank(CombatRank.OBJECT))
                .play(MISS + "yes" + pass(2) + "melee-basic-attack h 0")
                .expectHp("h", 18);
    }

    @Test
    void anAttackEndsShadowWalkInTimeForARiposte() {
        scene("A g", withRole(CombatRoles.STRIKER, 2), SNEAK.at(4))
                .play("end-turn shadow-walk sneak-attack A #4 yes")
                .expectOffered("melee-basic-attack");
        scene("A g", withRole(CombatRoles.STRIKER, 6), SNEAK.at(4))
                .play("end-turn shadow-walk sneak-attack A #4 yes")
                .expectOffered("melee-basic-attack");
    }

    @Test
    void cannonFodderInMeleeTakesOutAFlyingStooge() {
        Combatant bat = MonsterRanks.stooge(DUMMY).with(MonsterTraits.TIRELESS_FLYER.feature());
        monsterFirst("A g h . .", PACKMASTER.at(2), bat)
                .play("d1 e1 cannon-fodder A #4 h")
                .expectHp("A", 36)
                .expectTakenOut("h");
    }

    @Test
    void aLivingMissileIsNotThrownAtAFlierWhomItCannotHurt() {
        monsterFirst("g . A . . B\n. . # # # #", BRUTE.at(2))
                .given("B", FLYING)
                .play("living-missile A #4")
                .expectHp("A", 37)
                .expectHp("B", 40);
    }

    @Test
    void enPassantWorksInABouncingChargeWithNoRunUp() {
        monsterFirst("A g B", CHARGER.at(6))
                .givenBy("B", "g", MARKED)
                .play("bouncing-charge A yes #2 #2")
                .expectHp("B", 38);
    }

    @Test
    void aHoldThatRestrainsTheBruteCutsItsSpeedToTwo() {
        monsterFirst("A g . . . . .\n. . . . . . .", BRUTE.at(2))
                .givenBy("A", "g", FIRM_HOLD)
                .play("move no")
                .expectOffered("d1")
                .expectNotOffered("e1");
    }

    @Test
    void aFailedSaveAgainstHecklingLosesEveryAttackOfTheAction() {
        CombatPower flurry = CombatPower.of(
                "Flurry", ActionKind.ATTACK, ActionEffects.makeAttack(Who.YOU).then(ActionEffects.makeAttack(Who.YOU)));
        scene("h A . g", HERO.with(flurry), HECKLER.at(2), DUMMY)
                .play("ranged-basic-attack g no #2 yes" + pass(3) + "flurry melee-basic-attack h #3")
                .expectHp("h", 20)
                .expectOffered("end-turn");
    }

    @Test
    void aDaemonOfSlothHalvesASwiftCharge() {
        Combatant summoner = withClass(CombatClasses.SUMMONER, 3, "Daemons", "Summon Daemon of Sloth");
        String slothful = "end-turn move h1 yes i2 end-turn #5 end-turn";
        // Half of 6 + 4 is 5 squares.
        scene(". . A . . . . . g\n. . . . . . . . .", summoner, CHARGER.at(4))
                .play(slothful)
                .expectOffered("charge");
        scene(". A . . . . . . g\n. . . . . . . . .", summoner, CHARGER.at(4))
                .play(slothful)
                .expectNotOffered("charge");
    }

    @Test
    void aBruteGrabbedFromAfarKeepsItsSpeed() {
        Combatant python = Scene.hero(CombatClasses.MARTIAL_ARTIST, CombatRoles.BLASTER, 1, "Python Style");
        scene("A . g . . . . . . . .\n. . . . . . . . . . .", python, BRUTE.at(2))
                .play("python-style melee-basic-attack-3x3 b1 #4 end-turn move no")
                .expectOffered("i1")
                .expectNotOffered("j1");
    }

    @Test
    void oneWhoIsHeckledSavesBeforeAttackingACorpse() {
        Combatant necromancer = withClass(CombatClasses.NECROMANCER, 1, "Corpse Explosion");
        Scene heckled = scene("A . g . h i", necromancer, HECKLER.at(2), DUMMY)
                .withHp("h", 0)
                .play("ranged-basic-attack g #2 yes" + pass(3));
        heckled.play("corpse-explosion h #3").expectHp("i", 20);
        heckled.play("corpse-explosion h #4").expectHp("i", 16);
    }
}
