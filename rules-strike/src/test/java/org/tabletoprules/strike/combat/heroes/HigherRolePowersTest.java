package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.BLINDED;
import static org.tabletoprules.strike.combat.Statuses.DAZED;
import static org.tabletoprules.strike.combat.Statuses.DISTRACTED;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.Statuses.HIDDEN;
import static org.tabletoprules.strike.combat.Statuses.IMMOBILIZED;
import static org.tabletoprules.strike.combat.Statuses.INVISIBLE;
import static org.tabletoprules.strike.combat.Statuses.MARKED;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.Statuses.RESTRAINED;
import static org.tabletoprules.strike.combat.Statuses.SLOWED;
import static org.tabletoprules.strike.combat.Statuses.STUNNED;
import static org.tabletoprules.strike.combat.Statuses.WEAKENED;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.ARCHER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MAGICIAN;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.CONTROLLER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.DEFENDER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** What the Roles gain from level 4 on, and the level 2 powers that those improve. */
class HigherRolePowersTest {
    private static final String SWING = " melee-basic-attack g ";

    private static final String PASS = " end-turn ";

    private static Combatant improved(Progression role, String power, String better) {
        return withRole(role, 10, power, better);
    }

    @Test
    void multitargetSplashesMoreAndWidens() {
        Combatant fourth = withRole(BLASTER, 4);
        scene("A . g h i", fourth, DUMMY)
                .play("ranged-basic-attack g #4 h+i")
                .expectHp("h", 18)
                .expectHp("i", 18);
        scene("A . . g . . . h", withRole(BLASTER, 8), DUMMY)
                .play("ranged-basic-attack-5x5 f1 #4 #4")
                .expectHp("g", 18)
                .expectHp("h", 18);
    }

    @Test
    void multitargetRepeatsTheEffectOnAFive() {
        scene("A . g h", hero(ARCHER, BLASTER, 3, "Sentinel", "Leg Shot"), DUMMY)
                .play("leg-shot g #5 effect h")
                .expect("h", PRONE)
                .expectHp("h", 20);
    }

    @Test
    void precisionSparesOneFromLevelFour() {
        scene("A . g B", withRole(BLASTER, 4), HERO, DUMMY)
                .play("precision spare-one ranged-basic-attack-3x3 c1 B #4")
                .expectHp("B", 10)
                .expectHp("g", 18);
    }

    @Test
    void precisionAddsNobodyBeyondRangeFive() {
        Combatant blaster = withRole(BLASTER, 1);
        scene("A . . g . h", blaster, DUMMY)
                .play("precision ranged-basic-attack-3x3 d1 h #4 #4")
                .expectHp("h", 18);
        scene("A . . . g . h", blaster, DUMMY)
                .play("precision ranged-basic-attack-3x3 e1 #4")
                .expectHp("h", 20)
                .expectTurn("A");
    }

    @Test
    void terrainSlowsOrObscures() {
        Scene start = scene("A . . . . . . . g", withRole(BLASTER, 1, "Terrain"), DUMMY);
        assertThat(start.play("terrain difficult f1 end-turn move").options())
                .contains("f1")
                .doesNotContain("d1");
        scene("A . . . g", withRole(BLASTER, 1, "Terrain"), DUMMY)
                .play("terrain obscured e1 ranged-basic-attack g #6,2")
                .expectHp("g", 20);
    }

    @Test
    void dependableDealsThreeEvenToTheOneMissed() {
        scene("A . g", withRole(BLASTER, 6), DUMMY)
                .play("ranged-basic-attack g #2 yes")
                .expectHp("g", 17);
    }

    @Test
    void mapleSyrupSlowsOnlyEnemies() {
        scene("A B . g", withRole(BLASTER, 2, "Like moving through maple syrup"), HERO, DUMMY)
                .play("like-moving-through-maple-syrup")
                .expect("g", SLOWED)
                .expectNo("B", SLOWED);
    }

    @Test
    void theUnfriendlyZonesGrowWorse() {
        scene("A . . . g", withRole(BLASTER, 6), DUMMY)
                .play("the-not-so-friendly-zone e1 end-turn")
                .expectHp("g", 18);
        scene("A . . . . . . g", improved(BLASTER, "The Not-So-Friendly Zone", "The Downright Unfriendly Zone"), DUMMY)
                .play("the-downright-unfriendly-zone e1 end-turn")
                .expectHp("g", 16);
    }

    @Test
    void friendsWithBenefitsHelpsAlliesInside() {
        scene("A . B g", improved(BLASTER, "The Friend Zone", "The Friends With Benefits Zone"), HERO, DUMMY)
                .play("the-friends-with-benefits-zone d1" + PASS + SWING + "#4")
                .expectHp("g", 20 - 3 - 1);
    }

    @Test
    void anAllyCanBeSlidThroughWhereDidHeComeFrom() {
        Scene walled = scene(
                        "A B . . g .",
                        improved(BLASTER, "That wasn't there before", "Where did he come from?"),
                        HERO,
                        DUMMY)
                .play("where-did-he-come-from c1 stop");
        walled.command(CombatCommands.perform("A", "B", TravelEffects.slide(Who.TARGET, 2)))
                .expectOffered("d1")
                .expectNotOffered("c1");
    }

    @Test
    void whereDidHeComeFromBlocksOnlyEnemies() {
        Scene walled = scene("A . . g", improved(BLASTER, "That wasn't there before", "Where did he come from?"), DUMMY)
                .play("where-did-he-come-from c1 stop")
                .expectHp("wall", 5);
        assertThat(walled.play("ranged-basic-attack").options()).contains("dummy");
        assertThat(walled.play(PASS).fight().outlookOf("g").whyNot("Ranged Basic Attack", "A"))
                .isPresent();
    }

    @Test
    void controlBoostSlidesFarther() {
        assertThat(scene("A g" + " .".repeat(12), withRole(CONTROLLER, 4), DUMMY)
                        .play(SWING + "#4 slide")
                        .options())
                .contains("h1")
                .doesNotContain("i1");
        assertThat(scene("A g" + " .".repeat(12), withRole(CONTROLLER, 8), DUMMY)
                        .play(SWING + "#4 slide")
                        .options())
                .contains("l1")
                .doesNotContain("m1");
    }

    @Test
    void sapStrengthTakesTwoUntilTheySave() {
        scene("A . g h", withRole(CONTROLLER, 8), DUMMY)
                .play("sap-strength g+h end-turn end-turn #3 end-turn #4")
                .expect("g", WEAKENED)
                .expectNo("h", WEAKENED);
    }

    @Test
    void slideFlingsOneWhoDragsSlowlyItsWholeSpeed() {
        scene("B g . . . . . . .\nA . . . . . . . .", withRole(CONTROLLER, 6), HERO, DUMMY)
                .givenBy("g", "B", GRABBED)
                .play(PASS + PASS + "drag #4,3 slowly")
                .expectNotOffered("e1")
                .play("d1 no yes h1 #6")
                .expectMap("B . . . . . . g .\nA . . . . . . . .");
    }

    @Test
    void slideFlingsTheMoverFromWhereItStarted() {
        scene("A . . . g . .", withRole(CONTROLLER, 6), DUMMY)
                .play("end-turn move b1 yes g1")
                .expectMap("A . . . . . g")
                .expect("g", PRONE);
    }

    @Test
    void aPassedSaveStillDistractsOrDazes() {
        scene("A . g", withRole(CONTROLLER, 2), DUMMY)
                .play("save-or-suck g #4")
                .expect("g", DISTRACTED)
                .expectNo("g", STUNNED);
        scene("A . g", withRole(CONTROLLER, 10), DUMMY).play("save-or-die g #4").expect("g", DAZED);
    }

    @Test
    void slideTakesACrawlerItsWholeSpeed() {
        scene("A . g . . . . . . .", withRole(CONTROLLER, 6), DUMMY)
                .given("g", PRONE)
                .play("end-turn move d1 yes")
                .expectOffered("i1")
                .expectNotOffered("j1");
    }

    @Test
    void aBalancedMonsterPicksAnySquareOfTheRepositioningZone() {
        Combatant balanced = DUMMY.with(MonsterTraits.BALANCED.feature());
        Scene sliding = scene("A . g . . . .", withRole(CONTROLLER, 2, "Battlefield repositioning"), balanced)
                .play("battlefield-repositioning");
        assertThat(sliding.options()).containsExactlyInAnyOrder("b1", "d1", "e1", "f1");
    }

    @Test
    void flashAndSolarbeamBlind() {
        Scene flash = scene("A . g", withRole(CONTROLLER, 2, "Flash"), DUMMY);
        flash.play("flash g #3").expect("g", BLINDED);
        flash.play("flash g #4").expect("g", DISTRACTED).expectNo("g", BLINDED);
        scene("A . g", improved(CONTROLLER, "Flash", "Solarbeam"), DUMMY)
                .play("solarbeam g")
                .expect("g", BLINDED);
    }

    @Test
    void allTiedUpRestrainsAndExposes() {
        scene("A . g", improved(CONTROLLER, "Stand still", "All tied up"), DUMMY)
                .play("all-tied-up g")
                .expect("g", RESTRAINED)
                .command(CombatCommands.hurt("g", 1))
                .expectHp("g", 17);
    }

    @Test
    void warzoneRepositioningMovesAlliesToo() {
        scene(
                        "A B . . . . . . g . .\n" + ". ".repeat(11),
                        improved(CONTROLLER, "Battlefield repositioning", "Warzone repositioning"),
                        HERO,
                        DUMMY)
                .play("warzone-repositioning k1 a2")
                .expectMap("A . . . . . . . . . g\nB . . . . . . . . . .");
    }

    @Test
    void defenseAndStickinessImprove() {
        scene("A g", withRole(DEFENDER, 4), DUMMY)
                .play("end-turn melee-basic-attack A #4 no")
                .expectHp("A", 9);
        scene("A g", withRole(DEFENDER, 8), DUMMY)
                .withHp("A", 6)
                .play(SWING + "#4")
                .expectHp("A", 8);
        scene("A . g h i", withRole(DEFENDER, 8), DUMMY)
                .play("mark g+h+i")
                .expect("g", MARKED)
                .expect("i", MARKED);
    }

    @Test
    void thisIsAPunchMissesAndGrantsAnOpportunity() {
        scene("A g", withRole(DEFENDER, 6), DUMMY)
                .play("end-turn melee-basic-attack A #6 yes yes no")
                .expectHp("A", 10)
                .expectHp("g", 17);
    }

    @Test
    void iReallyDontThinkSoEndsTheTurn() {
        scene("A g . .", withRole(DEFENDER, 10), DUMMY)
                .play("end-turn move d1 yes yes")
                .expectMap("A g . .")
                .expectHp("g", 16)
                .expectTurn("A")
                .play(SWING + "#1,4")
                .expectHp("g", 14);
    }

    @Test
    void comeAndGetSecondsPinsThemAll() {
        scene("A . . g", improved(DEFENDER, "Come and get it!", "Come and get seconds!"), DUMMY)
                .play("come-and-get-seconds b1 g")
                .expectMap("A g . .")
                .expect("g", IMMOBILIZED)
                .expect("g", MARKED);
    }

    @Test
    void youreAllMineHindersAttacksOnOthers() {
        scene("A . g B h", improved(DEFENDER, "You're mine!", "You're all mine!"), HERO, DUMMY)
                .play("youre-all-mine g+h end-turn end-turn melee-basic-attack B #4 end-turn #1")
                .expectHp("B", 8);
        scene("A . . B g", improved(DEFENDER, "You're mine!", "You're all mine!"), HERO, DUMMY)
                .play("youre-all-mine g end-turn end-turn melee-basic-attack B #6,2")
                .expectHp("B", 10);
    }

    @Test
    void illCoverYouAllCoversEachAdjacentAlly() {
        scene("g B A C h", improved(DEFENDER, "I'll Cover You!", "I'll Cover You All!"), HERO, HERO, DUMMY)
                .play("ill-cover-you-all" + PASS.repeat(3)
                        + "melee-basic-attack B #6,2 end-turn melee-basic-attack C #6,2")
                .expectHp("B", 10)
                .expectHp("C", 10);
    }

    @Test
    void tacticsComesBackAndMovesTwo() {
        Scene used = scene("B A g\n. . .", withRole(LEADER, 4), HERO, DUMMY).play("tactics shift a2");
        assertThat(used.play(PASS.repeat(3)).options()).doesNotContain("tactics");
        assertThat(used.play(SWING + "#3" + PASS.repeat(3)).options()).contains("tactics");
        scene("B A C . g\n. . . . .", withRole(LEADER, 8), HERO, HERO, DUMMY)
                .play("tactics B+C shift a2 shift c2")
                .expectMap(". A . . g\nB . C . .");
    }

    @Test
    void healCanRemoveAStrikeAtLevelEight() {
        scene("A B . g", withRole(LEADER, 8), HERO, DUMMY)
                .withHp("B", 5)
                .expectCount("B", "strikes", 1)
                .play("heal B advantage+remove-a-strike")
                .expectHp("B", 10)
                .expectCount("B", "strikes", 0);
    }

    @Test
    void hitHimHarderOrdersTwoAttacks() {
        scene("A B g\n. C .", withRole(LEADER, 10), HERO, HERO, DUMMY)
                .play("hit-him-harder B+C" + (SWING + "#6").repeat(2))
                .expectHp("g", 12);
    }

    @Test
    void walkItOffHarderNeedsNoRoll() {
        scene("A g", improved(LEADER, "Walk it off!", "Walk it off harder!"), DUMMY)
                .given("A", SLOWED)
                .play("walk-it-off-harder")
                .expectNo("A", SLOWED);
    }

    @Test
    void freshStartHealsEveryoneByHalf() {
        scene("A B . . g", improved(LEADER, "Mass Heal", "Fresh Start"), HERO, DUMMY)
                .withHp("B", 2)
                .withHp("g", 3)
                .play("fresh-start c1")
                .expectHp("B", 7)
                .expectHp("g", 13);
    }

    @Test
    void youreFineStandsNobodyUpFromZeroHitPoints() {
        scene("A B C . g", withRole(LEADER, 10, "Walk it off!", "Keep walking!", "You're Fine!"), HERO, HERO, DUMMY)
                .given("B", PRONE)
                .withHp("C", 0)
                .play("walk-it-off #1 yes")
                .expectNo("B", PRONE)
                .expect("C", PRONE);
    }

    @Test
    void youreFinePassesTheSaveAndSharesIt() {
        scene("A B g", improved(LEADER, "Keep walking!", "You're Fine!"), HERO, DUMMY)
                .command(CombatCommands.give("A", SLOWED, Lasting.saveEnds()))
                .command(CombatCommands.give("B", SLOWED, Lasting.saveEnds()))
                .play("end-turn #1 yes #4")
                .expectNo("A", SLOWED)
                .expectNo("B", SLOWED);
    }

    @Test
    void youreFineFindsAStatusInsideAnotherEffect() {
        CombatFeature tied = CombatFeature.allOf(RESTRAINED, SLOWED);
        failedAndFine(RESTRAINED, tied, "#4").expectNo("B", RESTRAINED);
        failedAndFine(tied, RESTRAINED, "#4").expectNo("B", RESTRAINED);
        failedAndFine(RESTRAINED, GRABBED, "").expectTurn("B").expect("B", GRABBED);
    }

    private static Scene failedAndFine(CombatFeature yours, CombatFeature allys, String allysRoll) {
        return scene("A B g", improved(LEADER, "Keep walking!", "You're Fine!"), HERO, DUMMY)
                .command(CombatCommands.give("A", yours, Lasting.saveEnds()))
                .command(CombatCommands.give("B", allys, Lasting.saveEnds()))
                .play("end-turn #1 yes " + allysRoll);
    }

    @Test
    void youreFineTakesARevertingAllyBackAStage() {
        Combatant leader = improved(LEADER, "Keep walking!", "You're Fine!");
        Combatant whisperer = BackerMonsters.THE_WHISPERER;
        scene(Scene.encounter("A . g\nC . h\nB . .", HERO, leader, HERO, whisperer)
                        .withInitiative("ghABC"))
                .play("reversion A #4 end-turn reversion C #4 end-turn")
                .expect("C", DISTRACTED)
                .play("end-turn #1 yes #4")
                .expectNo("A", DISTRACTED)
                .expectNo("C", DISTRACTED);
    }

    @Test
    void revealWeakPointRollsThreeDice() {
        scene("A g", improved(LEADER, "Reveal Weakness", "Reveal Weak Point"), DUMMY)
                .play("reveal-weak-point g" + SWING + "#1,2,4")
                .expectHp("g", 18);
    }

    @Test
    void mobilityAddsSpeedAndLengthensQuickShift() {
        Scene start = scene("A" + " .".repeat(12) + " g", withRole(STRIKER, 8), DUMMY);
        assertThat(start.play("move").options()).contains("k1").doesNotContain("l1");
        assertThat(start.play("quick-shift").options()).contains("c1").doesNotContain("d1");
    }

    @Test
    void aBeadServesWhereOnlyACompanionCanAttack() {
        scene("A # .\n. # g\n. . .", hero(CombatClasses.BUDDIES, STRIKER, 4, "Draw a Bead"), DUMMY)
                .play("a2")
                .expectNotOffered("draw-a-bead")
                .play("move-buddy move b3")
                .expectOffered("draw-a-bead");
        scene("A . . = g", hero(CombatClasses.BUDDIES, STRIKER, 4, "Draw a Bead", "Ranged Buddy"), DUMMY)
                .given("g", Statuses.PRONE)
                .play("b1")
                .expectNotOffered("boosted-buddy")
                .play("draw-a-bead boosted-buddy g #3 damage")
                .expectHp("g", 20 - 3 - 2);
    }

    @Test
    void anAreaMissesOneWhoLiesBehindLowCoverFromItsCentre() {
        scene("A h . = g", withRole(BLASTER, 1, "Beam Blaster"), DUMMY)
                .given("g", Statuses.PRONE)
                .play("ranged-basic-attack-beam b1 no #4")
                .expectHp("h", 18)
                .expectHp("g", 20);
        Scene prone = scene(
                        "A . . h = g .",
                        Scene.HERO.with(CombatPower.attack("Lob", Targeting.burstWithin(10, 2), 2)),
                        DUMMY)
                .given("g", Statuses.PRONE);
        prone.play("lob d1 #4").expectHp("h", 18).expectHp("g", 20);
        prone.play("lob g1 #4").expectHp("g", 18);
    }

    @Test
    void aKrakenStrikesBackWithCrushOnlyAtOneItHolds() {
        Scene holding = scene(
                        "A g\nh .",
                        hero(CombatClasses.SHAPECHANGER, STRIKER, 1, "One-Form Shifter", "Form of the Kraken"),
                        DUMMY)
                .play("krakens-transformation g #3 effect end-turn");
        holding.play("melee-basic-attack A #4 yes crush").expectHp("g", 20 - 1 - 2);
        holding.play("end-turn melee-basic-attack A #4 yes")
                .expectOffered("grab")
                .expectNotOffered("crush");
    }

    @Test
    void aBeadFindsTheInvisibleAtLevelEight() {
        scene("A . g", withRole(STRIKER, 8, "Draw a Bead"), DUMMY)
                .given("g", INVISIBLE)
                .play("draw-a-bead ranged-basic-attack g #4")
                .expectHp("g", 15);
    }

    @Test
    void lightningStrikesTwiceWithoutTheBoost() {
        scene("A g", withRole(STRIKER, 10), DUMMY)
                .play("lightning-strikes-twice" + (SWING + "#4").repeat(2))
                .expectHp("g", 16)
                .play(SWING + "#4")
                .expectHp("g", 11);
    }

    @Test
    void strikeAndRunDealsSixAndShiftsFar() {
        scene("g A" + " .".repeat(6), withRole(STRIKER, 10, "Draw a Bead", "Strike and dodge", "Strike and run"), DUMMY)
                .play("strike-and-run h1")
                .expectHp("g", 14)
                .expectMap("g . . . . . . A");
    }

    @Test
    void powerUpStrikeAddsFifteen() {
        scene("A g", improved(STRIKER, "Wind up strike", "Power up strike"), DUMMY.withHitPoints(30))
                .play("power-up-strike" + SWING + "#4")
                .expectHp("g", 30 - 2 - 3 - 15);
    }

    @Test
    void comeAndGetSecondsMarksTheHiddenToo() {
        scene(
                        "A . = g\n. . . h",
                        withRole(CombatRoles.DEFENDER, 10, "Come and get it!", "Come and get seconds!"),
                        DUMMY.with(MonsterTraits.MASSIVE.feature()))
                .given("g", Statuses.HIDDEN)
                .play("come-and-get-seconds h")
                .expect("g", Statuses.MARKED);
    }

    @Test
    void healsGuardOnADominatedAllyHindersMonsters() {
        Scene start = scene(
                encounter("A B g", withRole(CombatRoles.LEADER, 1), HERO, DUMMY).withInitiative("AgB"));
        start.givenBy("g", "B", Statuses.DOMINATED)
                .play("heal B guard end-turn melee-basic-attack B #2,6")
                .expectHp("B", 10);
    }

    @Test
    void persistentWeaknessLastsTheFight() {
        scene("A g", improved(STRIKER, "Momentary Weakness", "Persistent Weakness"), DUMMY)
                .play("persistent-weakness g" + SWING + "#1,4 end-turn end-turn" + SWING + "#1,4")
                .expectHp("g", 20 - 2 * (2 + 3 + 2));
    }

    @Test
    void healCanInspireOrGuard() {
        Scene hurt = scene("A B g", withRole(LEADER, 1), HERO, DUMMY).withHp("B", 6);
        hurt.play("heal B advantage end-turn" + SWING + "#1,4 no").expectHp("g", 18);
        hurt.play("end-turn end-turn end-turn heal A guard end-turn end-turn ranged-basic-attack A no #6,2")
                .expectHp("A", 10);
    }

    @Test
    void precisionWaitsForARolledBurst() {
        scene("A . g . h", withRole(BLASTER, 1, "Precision", "Beam Blaster"), DUMMY)
                .play(
                        "precision ranged-basic-attack-beam c1 #4 #4 end-turn end-turn end-turn ranged-basic-attack-3x3 c1 h #4 #4")
                .expectHp("h", 16);
        scene("A . g . h", hero(MAGICIAN, BLASTER, 1, "Precision", "Star", "Mudge's Localized Inferno"), DUMMY)
                .play(
                        "precision mudges-localized-inferno e1 end-turn end-turn end-turn ranged-basic-attack-3x3 c1 h #4 #4")
                .expectHp("h", 15);
    }

    @Test
    void aMeleeBlasterReachesNoOtherTargetUpACliff() {
        Scene foot = scene(Scene.encounter("g A h", withRole(BLASTER, 1), DUMMY).withHeights("0 0 9"));
        foot.play("melee-basic-attack g #4").expectHp("h", 20).expectTurn("A");
        foot.play("melee-basic-attack g #2").expectHp("h", 20).expectTurn("A");
        foot.play("ranged-basic-attack g no #4 h").expectHp("h", 18);
    }

    @Test
    void aBlastersOtherTargetIsNotHit() {
        Combatant shooter = DUMMY.with(MonsterTraits.RANGED_ONLY.feature());
        scene("g A h", withRole(BLASTER, 1), DUMMY, shooter)
                .play("melee-basic-attack g #2 yes")
                .expectHp("h", 18);
        scene("g A h", hero(CombatClasses.MARTIAL_ARTIST, BLASTER, 8, "Scorpion Style"), DUMMY, shooter)
                .play("scorpion-style melee-basic-attack g #5 h h")
                .expectHp("h", 18);
    }

    @Test
    void aBeadLetsACompanionAttackTheInvisible() {
        Scene unseen = scene("A . g", hero(CombatClasses.BUDDIES, STRIKER, 8, "Draw a Bead"), DUMMY)
                .play("b1")
                .given("g", INVISIBLE)
                .expectNotOffered("boosted-buddy");
        unseen.play("draw-a-bead boosted-buddy g #3 damage").expectHp("g", 14);
    }

    @Test
    void precisionDoesNotTrimAZoneWithNoRoll() {
        scene("A g . . . h", hero(MAGICIAN, BLASTER, 8, "Precision", "Star", "Mudge's Localized Inferno"), DUMMY)
                .play("precision mudges-localized-inferno f1 no")
                .expectHp("g", 20)
                .expectTurn("A");
    }

    @Test
    void aMissThroughASummonsSetsOffTheActionTrigger() {
        scene("A . . g\n. . . h", hero(SUMMONER, BLASTER, 1), DUMMY)
                .play("summon-fire-elemental c1 fire-elementals-arrival g #2 yes")
                .expectHp("h", 16);
    }

    @Test
    void aBlastersWallCoversThoseBesideIt() {
        scene("A . .\n. . .\n. . .\n. . g", withRole(BLASTER, 2, "That wasn't there before"), DUMMY)
                .play("that-wasnt-there-before b1 stop end-turn ranged-basic-attack A #6,2")
                .expectHp("A", 10);
        scene(
                        "g . .\n. . .\n. . .\n. . A",
                        withRole(BLASTER, 10, "That wasn't there before", "Where did he come from?"),
                        DUMMY)
                .play("where-did-he-come-from b1 stop ranged-basic-attack g #4")
                .expectHp("g", 18);
    }

    @Test
    void freezeDoesNotGiveAHiddenEnemyAway() {
        scene("A . # . g\n. . # . .", withRole(CONTROLLER, 1), DUMMY)
                .given("g", HIDDEN)
                .play("end-turn move e2")
                .expectTurn("g");
    }

    @Test
    void iDontThinkSoTakesAChargesAttackToo() {
        Combatant lancer = DUMMY.with(CombatFeature.named("Lance").with(CombatStats.REACH.on()));
        scene("A g . B", withRole(DEFENDER, 2, "I don't think so!"), HERO, lancer)
                .play("end-turn end-turn charge B yes yes")
                .expectHp("g", 17)
                .expectHp("B", 10)
                .expectOffered("move");
    }

    @Test
    void youreAllMineReachesTheHidden() {
        scene("A . g # h", withRole(DEFENDER, 10, "You're mine!", "You're all mine!"), DUMMY)
                .given("h", HIDDEN)
                .play("youre-all-mine -")
                .expect("h", CombatFeature.named("You're mine!"))
                .expectNo("g", CombatFeature.named("You're mine!"));
    }

    @Test
    void healHindersOnlyEnemies() {
        scene("A . C g\nB . . .", withRole(LEADER, 1), withRole(BLASTER, 1), HERO, DUMMY)
                .play("heal C guard end-turn ranged-basic-attack-3x3 d1 #6 #6 no")
                .expectHp("C", 6);
    }

    @Test
    void aSaveThatARerollHasPassedIsNotAFailure() {
        scene("A B . g", withRole(STRIKER, 1, "Lucky"), withRole(LEADER, 10, "Keep walking!", "You're Fine!"), DUMMY)
                .command(CombatCommands.give("A", SLOWED, Lasting.saveEnds()))
                .play("end-turn #1 yes #6")
                .expectTurn("B");
    }

    @Test
    void aFourByFourBurstReachesAsFarInEveryDirection() {
        scene("A . . . . . . g", withRole(BLASTER, 4), DUMMY).expectOffered("ranged-basic-attack-4x4");
        scene("g . . . . . . A", withRole(BLASTER, 4), DUMMY).expectOffered("ranged-basic-attack-4x4");
        scene("g\n.\n.\nA", withRole(BLASTER, 4), DUMMY).expectOffered("melee-basic-attack-4x4");
        scene("g . . . A", withRole(BLASTER, 4), DUMMY).expectNotOffered("melee-basic-attack-4x4");
    }

    @Test
    void aBurstThroughASummonsNeverHitsYou() {
        scene("A . g\n. . .", hero(SUMMONER, BLASTER, 1), DUMMY)
                .play("summon-fire-elemental b1 fire-elementals-arrival-3x3 b1 #3 damage")
                .expectHp("A", 10);
    }

    @Test
    void aMeleeBlasterMayMoveBetweenItsExtraTargets() {
        scene("A . g . . h\ni . . . . .", withRole(BLASTER, 4), DUMMY)
                .withHp("g", 2)
                .play("move b1 no" + SWING + "#4 no i yes e1 no h")
                .expectHp("i", 18)
                .expectHp("h", 18)
                .expectTurn("A");
    }

    @Test
    void whatAMissStillDealsLandsBeforeTheMissTrigger() {
        Combatant weakening = SampleMonsters.CONTROLLER.at(2);
        scene("A . g", withRole(BLASTER, 6), weakening)
                .play("ranged-basic-attack g #2 yes yes")
                .expectHp("g", 10 - 3)
                .expect("A", WEAKENED);
        scene("A . g", withRole(STRIKER, 4), weakening)
                .play("ranged-basic-attack g #2 yes")
                .expectHp("g", 10 - 2);
        scene("A . g h", withRole(BLASTER, 6), weakening)
                .withHp("g", 3)
                .play("ranged-basic-attack g #2 yes g")
                .expectTurn("A")
                .expectNo("A", WEAKENED);
    }

    @Test
    void friendsWithBenefitsIsNoHazardToAllies() {
        scene(
                        "A . . . . C B g",
                        improved(BLASTER, "The Friend Zone", "The Friends With Benefits Zone"),
                        withRole(CONTROLLER, 1, "Minor Leader"),
                        HERO,
                        DUMMY)
                .play("the-friends-with-benefits-zone b1 end-turn slide-an-ally C d1")
                .expectTurn("B")
                .expectNo("C", PRONE);
    }

    @Test
    void iDontThinkSoAfterAPunchSparesTheRestOfABurst() {
        scene("A B . . g", withRole(DEFENDER, 6), HERO, SampleMonsters.BLASTER.at(2))
                .play("end-turn end-turn blast a1 #4 yes yes yes")
                .expectHp("B", 10)
                .expectTurn("g");
    }

    @Test
    void aDefenderBuddyCoversItsHeroToo() {
        scene(
                        "A . . g",
                        hero(
                                CombatClasses.BUDDIES,
                                DEFENDER,
                                10,
                                "Defender Buddy",
                                "I'll Cover You!",
                                "I'll Cover You All!"),
                        DUMMY)
                .play("b1 ill-cover-you-all")
                .expect("A", CombatFeature.named("Covered"));
    }
}
