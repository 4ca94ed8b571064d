package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.BLINDED;
import static org.tabletoprules.strike.combat.Statuses.DAZED;
import static org.tabletoprules.strike.combat.Statuses.DISTRACTED;
import static org.tabletoprules.strike.combat.Statuses.DOMINATED;
import static org.tabletoprules.strike.combat.Statuses.FLYING;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.Statuses.HARRIED;
import static org.tabletoprules.strike.combat.Statuses.HIDDEN;
import static org.tabletoprules.strike.combat.Statuses.IMMOBILIZED;
import static org.tabletoprules.strike.combat.Statuses.MARKED;
import static org.tabletoprules.strike.combat.Statuses.PANICKED;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.Statuses.RESTRAINED;
import static org.tabletoprules.strike.combat.Statuses.SLOWED;
import static org.tabletoprules.strike.combat.Statuses.STUNNED;
import static org.tabletoprules.strike.combat.Statuses.WEAKENED;
import static org.tabletoprules.strike.combat.Statuses.resist;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BUDDIES;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.DEFENDER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeHouseRule;

class BuddiesTest {
    private static final String NEXT_TURN = " end-turn end-turn ";

    /** The Buddy starts at b1. */
    private static Scene pair(String map, int level, String... picks) {
        return scene(map, withClass(BUDDIES, level, picks), DUMMY).play("b1");
    }

    private static Scene active(String name, String map) {
        return pair(map, 7, name + " Buddy");
    }

    @Test
    void eachHasHitPointsAndAMoveAndTheBuddysLossIsAStrike() {
        pair("A . g", 1, "Super-Buddy Option").expectHp("A", 5).expectHp("b", 8);
        Scene start = pair("A . . . . g", 1).expectHp("A", 8).expectHp("b", 5);
        assertThat(start.play("move-buddy move e1 move b1")
                        .expectMap(". A . . b g")
                        .options())
                .doesNotContain("move-buddy");
        Scene lost = start.play("move-buddy move e1").withHp("b", 0).expectCount("A", "strikes", 1);
        lost.play("recall-buddy")
                .expectMap("A b . . . g")
                .expectHp("b", 2)
                .withHp("b", 0)
                .expectCount("A", "strikes", 2);
        lost.play("rally buddy").expectHp("b", 4);
    }

    @Test
    void teamAttackAndItsVariants() {
        pair("A . g", 1).play("team-attack g #4 enervating").expectHp("g", 17).expect("g", SLOWED);
        pair("A . g\n. . .\n. . h", 1)
                .play("team-attack h #4 damage")
                .expectHp("h", 18)
                .expectHp("g", 19);
        pair("A . . g", 1)
                .play("coordinated-attack shift-first c1 #4 enervating")
                .expectHp("g", 17);
        pair("A . . g", 1)
                .withHp("b", 1)
                .play("we-are-one #4")
                .expectHp("A", 6)
                .expectHp("b", 3)
                .expectHp("g", 18);
        scene("A . g", hero(BUDDIES, STRIKER, 1, "Command Buddy"), DUMMY)
                .play("b1 command-buddy g #4 enervating")
                .expectHp("g", 17)
                .expect("g", SLOWED);
    }

    @Test
    void eitherFightsOnWithoutTheOther() {
        Scene alone = pair("A . g", 3).given("b", STUNNED);
        assertThat(alone.options()).doesNotContain("boosted-buddy", "wrestling-combo");
        alone.play("team-attack g #4").expectHp("g", 17).expectTurn("A");
        pair("A . g", 1).given("A", STUNNED).play("buddy-fights-on #4 damage").expectHp("g", 19);
    }

    @Test
    void aDefendersBuddyCanBeTheSourceOfItsMarks() {
        scene("A . . . . . g", hero(BUDDIES, DEFENDER, 1, "Defender Buddy"), DUMMY)
                .play("b1 mark g")
                .expect("g", MARKED);
    }

    @Test
    void passives() {
        pair("A . g", 1).play("end-turn melee-basic-attack b #4").expectHp("b", 3);
        pair("A . g", 1).play("end-turn melee-basic-attack b #6").expectHp("b", 2);
        pair("A . g", 5, "Boosted Tough Buddy")
                .play("end-turn melee-basic-attack b #4")
                .expectHp("b", 4);
        assertThat(pair("A" + " .".repeat(16) + " g", 1).play("move-buddy move").options())
                .contains("l1")
                .doesNotContain("m1");
        assertThat(pair("A" + " .".repeat(16) + " g", 5, "Boosted Fast Buddy")
                        .play("move-buddy move")
                        .options())
                .contains("p1")
                .doesNotContain("q1");
        pair("A . . g", 1, "Long-Limbed Buddy")
                .play("boosted-buddy g #3 damage")
                .expectHp("g", 17);
        pair("A . . . . . g", 1, "Ranged Buddy")
                .play("boosted-buddy g #3 damage")
                .expectHp("g", 17);
        pair("A . h . g", 1, "Ranged Buddy")
                .play("boosted-buddy g yes #3,3 damage")
                .expectHp("b", 3);
        pair("A . g .", 5, "Aware Buddy", "Boosted Aware Buddy")
                .play("end-turn move d1 yes")
                .expectHp("g", 16);
        pair("A .\ng #", 1, "Brave Buddy")
                .play("end-turn melee-basic-attack A #4 yes")
                .expectHp("A", 8)
                .expectHp("b", 3);
        pair("A . g\n. . h", 1, "Slippery Buddy")
                .play("move-buddy move a2 yes yes")
                .expectHp("b", 3);
        pair("A . g\n. . h", 5, "Slippery Buddy", "Boosted Slippery Buddy")
                .play("move-buddy move a2")
                .expectTurn("A");
        pair("A . . g", 1, "Flying Buddy")
                .play("move-buddy take-off")
                .expect("b", FLYING)
                .play(NEXT_TURN + "move-buddy move c1 yes")
                .expectNo("b", FLYING);
        Scene big = pair("A . . . g\n. . . . .", 1, "Big Buddy");
        assertThat(big.play("end-turn ranged-basic-attack").options()).containsExactly("buddy");
    }

    @Test
    void pushyEnervatingAndDizzying() {
        active("Pushy", "A . g . .").play("team-attack g #4 pushy e1").expectMap("A b . . g");
        active("Pushy", "A . g . .").play("boosted-buddy g #4 pushy e1").expect("g", PRONE);
        active("Pushy", "A . g . . . . h")
                .play("super-buddy g #4 pushy g1")
                .expect("g", PRONE)
                .expect("h", PRONE)
                .expectHp("g", 16);
        active("Enervating", "A . g")
                .play("boosted-buddy g #4 enervating")
                .expect("g", WEAKENED)
                .expect("g", SLOWED);
        active("Enervating", "A . g").play("super-buddy g #4 enervating").expect("g", BLINDED);
        active("Dizzying", "A . g").play("team-attack g #4 dizzying").expect("g", DISTRACTED);
        active("Dizzying", "A . g").play("boosted-buddy g #4 dizzying").expect("g", DAZED);
        active("Dizzying", "A . g").play("super-buddy g #4 dizzying").expect("g", STUNNED);
    }

    @Test
    void focusedScaryAndHandsy() {
        active("Focused", "A . g .")
                .play("team-attack g #4 focused end-turn shift d1 yes")
                .expectHp("g", 14);
        active("Focused", "A . g .")
                .play("boosted-buddy g #4 focused end-turn shift d1 yes")
                .expect("g", PRONE);
        active("Focused", "A . g")
                .play("super-buddy g #4 focused end-turn stand yes")
                .expectHp("g", 14);
        active("Scary", "A . g").play("team-attack g #4 scary").expect("g", HARRIED);
        active("Scary", "A . g")
                .play("boosted-buddy g #4 scary")
                .expectNo("g", PANICKED)
                .play(NEXT_TURN + "ranged-basic-attack g #4")
                .expect("g", PANICKED);
        active("Scary", "A . g")
                .play("super-buddy g #4 scary")
                .expect("g", PANICKED)
                .play("end-turn #6 end-turn")
                .expect("g", HARRIED)
                .expectNo("g", PANICKED);
        active("Handsy", "A . g")
                .play("team-attack g #4 handsy")
                .expect("g", GRABBED)
                .play("end-turn escape")
                .expectNo("g", GRABBED);
        active("Handsy", "A . g")
                .play("boosted-buddy g #4 handsy end-turn escape #1")
                .expectHp("g", 15)
                .expect("g", GRABBED);
        active("Handsy", "A . g").play("super-buddy g #4 handsy" + NEXT_TURN).expect("g", RESTRAINED);
    }

    @Test
    void levelThreePowers() {
        pair("A .\ng #", 3, "Wrestling Combo")
                .play("wrestling-combo g #4")
                .expect("g", RESTRAINED)
                .play("end-turn escape grabbed #4")
                .expectNo("g", RESTRAINED)
                .expect("g", GRABBED);
        pair("A .\ng #", 3, "Trip and Stab")
                .play("trip-and-stab g #1,4")
                .expect("g", PRONE)
                .expectHp("g", 18);
        pair("A . g", 3, "Hold Still")
                .play("hold-still g #1,4")
                .expect("g", GRABBED)
                .expectHp("g", 18);
        Scene braced = pair("A . g\n. # #", 3, "Fight Back to Back").play("fight-back-to-back");
        braced.play("end-turn melee-basic-attack b #6,2").expectHp("b", 5);
        braced.play("shift a2 end-turn melee-basic-attack b #4").expectHp("b", 3);
    }

    @Test
    void delayingGivesTheBuddyNoSecondMove() {
        pair("A . . . . g", 1).expectOffered("delay").play("move-buddy move d1").expectNotOffered("delay");
    }

    @Test
    void rallyingAfterTheBuddyHasFoughtOnGivesNoSecondAttack() {
        pair("A . g", 1)
                .withHp("A", 0)
                .play("buddy-fights-on #4 damage rally you")
                .expectOffered("stand")
                .expectNotOffered("team-attack");
    }

    @Test
    void aDistractedDefenderBuddyTakesNoRoleAction() {
        scene("A . g", hero(BUDDIES, DEFENDER, 1, "Defender Buddy"), DUMMY)
                .play("b1")
                .given("b", DISTRACTED)
                .expectNotOffered("mark");
    }

    @Test
    void focusedDoesNotShortenAMark() {
        scene("A . g", hero(BUDDIES, DEFENDER, 2, "Defender Buddy", "Focused Buddy", "Come and get it!"), DUMMY)
                .play("b1 come-and-get-it g boosted-buddy g #4 focused end-turn end-turn")
                .expect("g", MARKED)
                .play("end-turn")
                .expectNo("g", MARKED);
    }

    @Test
    void boostedHandsyDoesNotShortenAHold() {
        pair("A . g", 3, "Handsy Buddy", "Hold Still")
                .play("hold-still g #4,4" + NEXT_TURN + "boosted-buddy g #4 handsy" + NEXT_TURN)
                .expect("g", GRABBED)
                .expectHp("g", 20 - 2 - 3 - 2);
    }

    @Test
    void theBuddySpendsItsSquaresBeforeAndAfterAnAttack() {
        pair("A . . . g", 1)
                .play("move-buddy move d1 boosted-buddy g #3 damage companions-move-on b1 no")
                .expectMap("A b . . g");
    }

    @Test
    void teamAttackMayDoJustOneThingToItsTarget() {
        pair("A . g", 1).play("team-attack g #4 damage-only").expectHp("g", 17).expectNo("g", SLOWED);
        pair("A . g", 1)
                .play("team-attack g #4 active-effect-only enervating")
                .expectHp("g", 18)
                .expect("g", SLOWED);
        pair("A . g", 1)
                .given("g", resist(1))
                .play("team-attack g #4 enervating")
                .expectHp("g", 18);
    }

    @Test
    void aLongLimbedBuddyDoesNotReachThroughAWall() {
        pair("A . # g\n. . # .\n. h # .", 1, "Long-Limbed Buddy")
                .play("team-attack h #4")
                .expectOffered("damage-only");
    }

    @Test
    void aFlyingBuddyLandsAsPartOfAnyMoveAction() {
        Scene boosted = pair("A . . . . . . g", 5, "Flying Buddy", "Boosted Flying Buddy");
        boosted.play("move-buddy take-off e1 yes").expectNo("b", FLYING);
        boosted.play("move-buddy take-off e1 no companions-move-on g1 yes").expectNo("b", FLYING);
        boosted.given("b", PRONE).play("move-buddy").expectNotOffered("take-off");
        pair("A . . g", 1, "Flying Buddy")
                .play("move-buddy take-off" + NEXT_TURN)
                .given("b", IMMOBILIZED)
                .play("move-buddy land")
                .expectNo("b", FLYING);
    }

    @Test
    void aBuddyThatIsHinderedMidMoveLosesItsSquares() {
        Scene begun = pair("A . . . . . . g", 1).play("move-buddy move c1");
        assertThat(begun.given("b", SLOWED).play("companions-move-on").options())
                .containsExactlyInAnyOrder("b1", "d1", "stay");
        begun.given("b", STUNNED).expectNotOffered("companions-move-on");
    }

    @Test
    void aHiddenAllyStaysHiddenWhileItKeepsBehindABigBuddy() {
        scene(". . g\n" + ". . .\n".repeat(5) + ". A .", withClass(BUDDIES, 1, "Big Buddy", "Fast Buddy"), DUMMY)
                .play("c6 end-turn end-turn hide yes shift a6")
                .expect("A", HIDDEN);
    }

    @Test
    void aBigBuddyCoversItsAlliesFromTheDominatedAndCoversNoEnemy() {
        scene("A . . . B\n. . . . g", withClass(BUDDIES, 1, "Big Buddy"), Scene.HERO, DUMMY)
                .play("b1")
                .givenBy("g", "B", DOMINATED)
                .play("end-turn ranged-basic-attack")
                .expectOffered("buddy")
                .expectNotOffered("hero");
        pair("A . . . .\nh . . . g", 1, "Big Buddy")
                .givenBy("A", "g", DOMINATED)
                .play("end-turn ranged-basic-attack h #4")
                .expectHp("h", 18);
    }

    @Test
    void aSecondBoostedScaryIsTheNextHit() {
        pair("A . g", 1, "Scary Buddy")
                .play("boosted-buddy g #4 scary" + NEXT_TURN + "rally you boosted-buddy g #4 scary")
                .expect("g", PANICKED);
    }

    @Test
    void aBraveBuddyThatFallsOnTheWayTakesNoHit() {
        pair("A . . .\ng . h .", 1, "Brave Buddy")
                .play("move-buddy shift c1 end-turn")
                .givenBy("h", "b", MARKED)
                .withHp("b", 1)
                .play("melee-basic-attack A #4 yes b1 yes")
                .expectTakenOut("b")
                .expectHp("A", 6);
    }

    @Test
    void aHeroWhoJoinsLateBringsTheBuddy() {
        scene("A . . . g", Scene.HERO, DUMMY)
                .command(CombatCommands.add(withClass(BUDDIES, 1), CombatSide.HEROES, "b1"))
                .play("c1 #3")
                .expectHp("Buddy", 5);
    }

    @Test
    void strikingBackMayBeACoordinatedAttack() {
        scene("A g .\n. . h", hero(BUDDIES, STRIKER, 1), DUMMY)
                .play("a2 end-turn melee-basic-attack A #4 yes coordinated-attack attack-first #3 damage stay")
                .expectHp("g", 17)
                .expectHp("h", 20);
    }

    @Test
    void aHeroWhoFallsAfterAttackingHasNoAttackLeftForTheBuddy() {
        pair("A . g", 1)
                .play("ranged-basic-attack g #4")
                .withHp("A", 0)
                .expectTurn("A")
                .expectNotOffered("buddy-fights-on");
    }

    @Test
    void theBuddyFinishesTheTurnInWhichItsHeroIsTakenOut() {
        Scene start = scene("A . . g\nB . . .", withClass(BUDDIES, 1), Scene.HERO, DUMMY)
                .play("b1");
        start.play(NEXT_TURN)
                .withHp("A", -4)
                .play("end-turn pass #1 shift c1 #4 damage")
                .expectHp("g", 19)
                .expectTurn("B");
        start.play("move-buddy shift c1 boosted-buddy g #3 damage")
                .withHp("A", -5)
                .expectTurn("B");
    }

    @Test
    void aTeleportEscapesAGrabFromAfar() {
        Combatant blinker = DUMMY.with(CombatPower.of("Blink", ActionKind.MOVE, TravelEffects.teleport(Who.YOU, 4)));
        scene("A . . . g .", withClass(BUDDIES, 3, "Ranged Buddy", "Hold Still"), blinker)
                .play("b1 hold-still g #4,4 end-turn")
                .expect("g", GRABBED)
                .play("blink f1")
                .expectNo("g", GRABBED);
    }

    @Test
    void aBlastersFurtherTargetForWrestlingComboIsInTheBuddysReach() {
        Scene start = scene(
                "h A g\n. . .", Scene.hero(CombatClasses.BUDDIES, CombatRoles.BLASTER, 3, "Wrestling Combo"), DUMMY);
        start.play("c2 wrestling-combo g #2").expectTurn("A");
        start.play("c2 wrestling-combo g #4").expectTurn("A");
        start.play("b2 wrestling-combo g #4 h").expectHp("h", 18);
    }

    @Test
    void aBuddyEndsAStatusWithItsMastersAttackAction() {
        scene("A . g", withClass(CombatClasses.BUDDIES, 1), DUMMY)
                .play("b1")
                .expectNotOffered("lend-attack-action")
                .command(CombatCommands.give("b", Statuses.RESTRAINED, Lasting.actionEnds(ActionKind.ATTACK)))
                .play("lend-attack-action end-restrained")
                .expectNo("b", Statuses.RESTRAINED)
                .expectNotOffered("team-attack");
    }

    @Test
    void aHeldIllusionHindersAttacksThroughTheBuddy() {
        Standing holding = Standing.of("Hero")
                .gain(StrikeCondition.minor("Holding an Illusion").withRemedy(ConditionRemedy.LETTING_GO));
        scene("A . g", withClass(CombatClasses.BUDDIES, 1).withStanding(holding), DUMMY)
                .play("b1 boosted-buddy g #2,5")
                .expectHp("g", 20);
    }

    @Test
    void aCharmedBuddyThatIsSteeredHasSpentItsMove() {
        Scene charmed = scene(
                        "A . . . . g\n. . . . . .", withClass(CombatClasses.BUDDIES, 1), UnfairEnemies.vampire(1, 4))
                .play("b1 end-turn charm-spell b end-turn");
        charmed.play("yes c1").expectTurn("A").expectNotOffered("move-buddy");
        charmed.play("no").expectOffered("move-buddy");
    }

    @Test
    void boostedFocusedWorksAtRangeAndEndsWithTheBuddy() {
        pair("A . . . g", 1, "Ranged Buddy", "Focused Buddy")
                .play("boosted-buddy g #4 focused end-turn ranged-basic-attack A yes #2,2")
                .expect("g", PRONE);
        pair(". . g .\n. A . .", 1, "Focused Buddy")
                .play("boosted-buddy g #4 focused")
                .withHp("b", 0)
                .play("end-turn move d1 yes")
                .expectNo("g", PRONE);
    }

    @Test
    void superPushyFellsAnAllyThatItThrows() {
        scene("A . B . .\n. . g . .", hero(BUDDIES, BLASTER, 7, "Pushy Buddy"), Scene.HERO, DUMMY)
                .play("b1 super-buddy-3x3 c1 #3 damage #4 pushy e1")
                .expect("B", PRONE);
    }

    @Test
    void coordinatedAttackNeedsATarget() {
        pair("A" + " .".repeat(10) + " g", 1).expectNotOffered("coordinated-attack");
    }

    @Test
    void teamAttacksDamageToASecondEnemyIsTheAttacksOwn() {
        String map = "A . g . .\n. . h . .";
        Scene blaster = scene(map, hero(BUDDIES, BLASTER, 1), DUMMY).play("b2");
        blaster.given("h", resist(1)).play("team-attack g #4 h damage h").expectHp("h", 18);
        blaster.play("team-attack-3x3 d1 #4 h damage #4 h damage-only").expectHp("h", 17);
        blaster.given("A", WEAKENED).play("team-attack g #4 h damage -").expectHp("h", 20);
        scene(map, hero(BUDDIES, STRIKER, 1, "Savage Striker"), DUMMY)
                .play("b2")
                .withHp("h", 3)
                .play("team-attack g #4 h damage")
                .expectTakenOut("h");
    }

    @Test
    void aRangedBuddyHurtsAFlierWhileItsHeroIsInMelee() {
        scene(". A g . h", withClass(BUDDIES, 1, "Ranged Buddy"), DUMMY)
                .play("a1")
                .given("h", FLYING)
                .play("team-attack g #4 h damage")
                .expectHp("h", 19);
    }

    @Test
    void boostedScaryWaitsForItsOwnPair() {
        Scene shaken = scene(
                        "A . g . . B",
                        withClass(BUDDIES, 1, "Scary Buddy"),
                        withClass(BUDDIES, 1, "Scary Buddy"),
                        DUMMY)
                .play("b1 e1 boosted-buddy g #4 scary end-turn ranged-basic-attack g #4")
                .expectNo("g", PANICKED);
        shaken.play("end-turn end-turn ranged-basic-attack g #4").expect("g", PANICKED);
    }

    @Test
    void holdStillGivesAdvantageToAnAttackThroughTheBuddy() {
        scene(
                        "A . g",
                        withClass(
                                BUDDIES,
                                3,
                                "Hold Still",
                                "Command Buddy",
                                "Bread and Butter",
                                "Bread and Butter: Command Buddy"),
                        DUMMY)
                .play("b1 hold-still g command-buddy-as-basic #2,4 enervating")
                .expectHp("g", 18);
    }

    @Test
    void boostedFocusedFellsOneWhoIsGrabbedInPlaceOfDamage() {
        pair(". . g . .\n. A . . .", 1, "Focused Buddy", "Wrestler")
                .play("boosted-buddy g #4 focused end-turn move e1 yes yes")
                .expect("g", GRABBED)
                .expect("g", PRONE);
    }

    @Test
    void aDominatedHeroWhoIsUnhurtMayRallyForTheBuddy() {
        pair("A . . . g", 1)
                .play("end-turn")
                .withHp("b", 0)
                .givenBy("g", "A", DOMINATED)
                .play("end-turn rally buddy")
                .expectHp("b", 4);
    }

    @Test
    void aSlipperyBuddysJumpIsAMove() {
        inLowGravity(withClass(BUDDIES, 1, "Slippery Buddy"))
                .play("b1 move-buddy jump yes e1")
                .expectHp("b", 5);
        inLowGravity(withClass(BUDDIES, 5, "Slippery Buddy", "Boosted Slippery Buddy"))
                .play("b1 move-buddy jump e1")
                .expectMap("A . g . b");
    }

    private static Scene inLowGravity(Combatant hero) {
        return scene(Scene.encounter("A . g . .", hero, DUMMY).withHouseRule(Environments.LOW_GRAVITY));
    }

    @Test
    void anAttackThroughTheBuddyHasItsOpening() {
        Combatant hero =
                withClass(BUDDIES, 1).withStanding(Standing.of("Hero").withHouseRules(StrikeHouseRule.OPENINGS));
        scene("A . g", hero, DUMMY)
                .play("b1 boosted-buddy g #5 yes enervating")
                .expectHp("g", 14)
                .expectCount("A", "strikes", 1);
    }

    @Test
    void anAreaOfWrestlingComboKeepsToTheBuddysReach() {
        Combatant blaster =
                Scene.hero(BUDDIES, CombatRoles.BLASTER, 3, "Wrestling Combo", "Beam Blaster", "Beams and Bursts");
        Scene start = scene("A g h\n. . .", blaster, DUMMY).play("a2");
        start.play("wrestling-combo-beam c1 #2").expectTurn("A");
        assertThat(start.play("wrestling-combo-3x3 b1 #2 #2").playthrough().narration())
                .contains("on Dummy, Buddy")
                .doesNotContain("Dummy 2");
    }

    @Test
    void aDefenderBuddyDoesNotCarryAMinorDefendersMark() {
        scene("A . . . . . g h", Scene.hero(BUDDIES, CombatRoles.STRIKER, 1, "Defender Buddy", "Minor Defender"), DUMMY)
                .play("b1")
                .expectNotOffered("mark")
                .play("move c1 mark h")
                .expect("h", Statuses.MARKED);
    }

    @Test
    void theBuddyOfOneWhoFleesFightsOn() {
        Scene hit = scene("A" + " .".repeat(20) + " g . . B", withClass(BUDDIES, 1, "Pushy Buddy"), Scene.HERO, DUMMY)
                .play("b1 flee end-turn move p1 move j1 move i1 #4");
        hit.play("damage").expectHp("g", 19);
        hit.expectOffered("active-effect");
    }

    @Test
    void dodgeAvoidsBoostedFocusedThoughNoOpportunityIsTaken() {
        Scene leaving = scene(
                        ". . g . .\nA . . . .",
                        withClass(BUDDIES, 1, "Focused Buddy"),
                        DUMMY.with(MonsterTraits.DODGE.feature()))
                .play("b1 boosted-buddy g #4 focused end-turn move e1");
        leaving.play("no #4").expectNo("g", PRONE).expectTurn("g");
        leaving.play("no #3").expect("g", PRONE);
        leaving.play("yes #4")
                .expectNo("g", PRONE)
                .expectHp("g", leaving.fight().creature("g").hitPoints());
        leaving.play("yes #3").expect("g", PRONE);
    }

    @Test
    void anObjectIsGrantedNoOpportunityForBoostedFocused() {
        Combatant crate = Combatant.of("Crate", CombatRank.OBJECT, 9);
        scene("A . . g C\n. . . . .", withClass(BUDDIES, 1, "Focused Buddy", "Ranged Buddy"), crate, DUMMY)
                .play("b2 boosted-buddy g #4 focused end-turn move c1")
                .expectNo("g", PRONE);
    }

    @Test
    void anOpportunityThatIsTakenOffersOneDodge() {
        Combatant dodger = DUMMY.with(MonsterTraits.DODGE.feature());
        scene(". . g . .\nA . B . .", withClass(BUDDIES, 1, "Focused Buddy"), Scene.HERO, dodger)
                .play("b1 boosted-buddy g #4 focused end-turn end-turn ranged-basic-attack A no no yes no #2,2")
                .expect("g", PRONE)
                .expectTurn("g");
    }

    @Test
    void boostedFocusedNeedsNoOpportunityTaken() {
        Scene watched = pair(". . g . .\n. A . . .", 1, "Focused Buddy").play("boosted-buddy g #4 focused");
        watched.play("end-turn move e1 no no").expect("g", PRONE);
        watched.given("A", DISTRACTED)
                .given("b", DISTRACTED)
                .play("end-turn move e1")
                .expect("g", PRONE);
    }

    @Test
    void aLoneAttackIsYoursForYourFeatsAndRoleActions() {
        Scene start = scene(
                        "A . g . h\n. . . . B",
                        hero(BUDDIES, STRIKER, 2, "Savage Striker", "Wind up strike"),
                        Scene.HERO,
                        DUMMY)
                .play("b1");
        start.withHp("g", 4)
                .given("A", Statuses.STUNNED)
                .play("buddy-fights-on g #4 damage")
                .expectTakenOut("g");
        start.withHp("g", 4)
                .command(CombatCommands.perform("h", "A", HealthEffects.damage(Who.TARGET, 19)))
                .play("pass g #4 damage")
                .expectTakenOut("g");
        start.play("wind-up-strike")
                .given("A", Statuses.STUNNED)
                .play("buddy-fights-on g #4 damage")
                .expectHp("g", 20 - 1 - 1 - 4);
    }

    @Test
    void holdStillGivesAdvantageOnlyAgainstTheOneHeld() {
        scene("A . g h\n. . . .", Scene.hero(BUDDIES, CombatRoles.BLASTER, 3, "Hold Still"), DUMMY)
                .play("b1 hold-still g ranged-basic-attack-3x3 d1 #1,4 #4")
                .expectHp("g", 18)
                .expectHp("h", 18);
    }
}
