package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.BLINDED;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.Statuses.IMMOBILIZED;
import static org.tabletoprules.strike.combat.Statuses.MARKED;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.Statuses.RESTRAINED;
import static org.tabletoprules.strike.combat.Statuses.SLOWED;
import static org.tabletoprules.strike.combat.Statuses.WEAKENED;
import static org.tabletoprules.strike.combat.Statuses.ongoing;
import static org.tabletoprules.strike.combat.monsters.Bouts.MISS;
import static org.tabletoprules.strike.combat.monsters.Bouts.SHOOT;
import static org.tabletoprules.strike.combat.monsters.Bouts.doing;
import static org.tabletoprules.strike.combat.monsters.Bouts.heroFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.monsterFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.pass;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.BLASTER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.BRAWLER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.CROWD_CONTROL;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.DEFENDER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.GRAPPLER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.LEADER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.SNIPER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.testing.Scene;

/** The powers and traits of the first eight sample monsters. Their damage lines are 2, or 3 for an Encounter Power, less 1 in an area. */
class GeneralistsTest {
    @Test
    void theBlasterBurnsAndMakesSpace() {
        Scene start = monsterFirst(". . . A g", BLASTER.at(2));
        start.play("make-space #4 a1").expectMap("A . . . g");
        Scene far = monsterFirst("A . . . g", BLASTER.at(2));
        far.play("blast a1 #4").expect("A", ongoing(2));
        far.play("big-blast c1 #4").expect("A", PRONE).expect("A", ongoing(2)).expectHp("A", 38);
    }

    @Test
    void aFriendlyDeadlyBlasterTrimsItsArea() {
        monsterFirst("B . A h . . g", BLASTER.at(4), DUMMY)
                .play("blast c1 h B #4 #4")
                .expectHp("h", 20)
                .expect("B", ongoing(2));
    }

    @Test
    void aMissTriggersZoneMayHaveAWallAtItsCentre() {
        scene("# A g", Scene.HERO, SampleMonsters.BLASTER.at(2))
                .play("melee-basic-attack g #2 yes a1 end-turn")
                .expectHp("A", 9);
    }

    @Test
    void missingTheBlasterScorchesTheGround() {
        heroFirst("A . . . g", BLASTER.at(2)).play(SHOOT + "#2 yes a1 end-turn").expectHp("A", 39);
    }

    @Test
    void rechargeNeedsAFiveOnOneTarget() {
        Scene spent = monsterFirst("A g", STRIKER.at(6)).play("knockdown A #2" + pass(2));
        assertThat(spent.play("striking-strike A #4" + pass(2))
                        .expectHp("A", 35)
                        .options())
                .doesNotContain("knockdown");
        assertThat(spent.play("striking-strike A #5" + pass(2)).options()).contains("knockdown");
    }

    @Test
    void mobileStrikeShiftsBeforeOrAfter() {
        monsterFirst("A g . . .", STRIKER.at(2))
                .play("mobile-strike A #4 e1")
                .expectHp("A", 38)
                .expectMap("A . . . g");
        monsterFirst("A . . . g", STRIKER.at(2))
                .play("mobile-strike-shift-first #4")
                .expectHp("A", 38)
                .expectTurn("g");
    }

    @Test
    void theSniperPinsAndIgnoresCover() {
        monsterFirst(". A . . g", SNIPER.at(2))
                .play("pin-down A #4 end-turn shift a1")
                .expectHp("A", 35);
        monsterFirst("A = . . g", SNIPER.at(2)).play("crack-shot shoot A #4").expectHp("A", 36);
    }

    @Test
    void eachSniperPinsForItsOwnDamage() {
        monsterFirst(". A . . g\n. . . . h", SNIPER.at(2), SNIPER.at(2))
                .play("pin-down A #4 end-turn pin-down A #4 end-turn shift a1")
                .expectHp("A", 40 - 2 - 2 - 3 - 3);
    }

    @Test
    void missingTheSniperLetsItTakeAim() {
        heroFirst("A . . g", SNIPER.at(2))
                .play(SHOOT + "#2 yes end-turn shoot A #1,4")
                .expectHp("A", 36);
    }

    @Test
    void crowdControlWeakensAndBlinds() {
        monsterFirst("A g", CROWD_CONTROL.at(2)).play("self-preservation #4").expect("A", WEAKENED);
        monsterFirst("A h i . g", CROWD_CONTROL.at(2), DUMMY, DUMMY)
                .play("flash b1 h+i #4")
                .expect("A", BLINDED)
                .expectHp("h", 20)
                .expectHp("i", 20);
    }

    @Test
    void crowdControlHoldsUntilASaveFromLevelSix() {
        monsterFirst("A . . g", CROWD_CONTROL.at(6))
                .play("slowdown a1 #4" + pass(2) + "#3")
                .expect("A", IMMOBILIZED);
        heroFirst("A . . . g", CROWD_CONTROL.at(2))
                .play(SHOOT + "#2 yes a1 end-turn")
                .expect("A", SLOWED);
    }

    @Test
    void interpositionCoversAnAllyFromTheTarget() {
        monsterFirst("A g\nh .", DEFENDER.at(2), DUMMY.actingOn(1))
                .play("interposition A #4 end-turn melee-basic-attack h yes #6,2")
                .expectHp("h", 20);
    }

    @Test
    void theDefenderWatchesAndShields() {
        monsterFirst("A . . g", DEFENDER.at(2)).play("watcher A #4").expect("A", MARKED);
        heroFirst("A . g . B", DEFENDER.at(2))
                .play(SHOOT + "#2 yes end-turn" + SHOOT + "#6,2 no")
                .expectHp("g", 10);
        heroFirst("A . g", DEFENDER.at(4)).expect("A", MARKED);
    }

    @Test
    void theBrawlerGathersAndSweeps() {
        monsterFirst("A . . g", BRAWLER.at(2)).play("come-here A #4 c1").expectMap(". . A g");
        Scene among = monsterFirst("A g B", BRAWLER.at(2));
        among.play("multi-attack #4 #2").expectHp("A", 38).expect("A", SLOWED).expectNo("B", SLOWED);
        among.play("sweep-kick #4 #4").expect("A", PRONE).expect("B", PRONE);
    }

    @Test
    void theBrawlerIsStickyAndHurtsToBeNear() {
        heroFirst("A . . .\n. . g .", BRAWLER.at(2)).play("move b1+c1+d1").expectMap(". A . .\n. . g .");
        heroFirst("A g", BRAWLER.at(4)).expectHp("A", 39);
    }

    @Test
    void theLeaderHealsAndRevives() {
        Scene start = monsterFirst("A . g h", LEADER.at(2), DUMMY.actingOn(1));
        start.withHp("h", 9).play("inspiring-attack A #4").expectHp("h", 11);
        start.withHp("h", 0).play("revive").expectHp("h", 1);
    }

    @Test
    void aHelpfulLeaderImprovesSavesAndAnswersAMiss() {
        Scene slowed =
                heroFirst("A . g h", LEADER.at(4), DUMMY).command(CombatCommands.give("h", SLOWED, Lasting.saveEnds()));
        slowed.play(SHOOT + "#2 yes h save #1,4").expectNo("h", SLOWED);
    }

    @Test
    void theGrapplerKeepsItsFeet() {
        Scene start = heroFirst("A g . . .", GRAPPLER.at(2));
        start.command(doing("A", "g", FeatureEffects.give(Who.TARGET, PRONE, Lasting.encounter())))
                .play("#4")
                .expectNo("g", PRONE);
        assertThat(start.command(doing("A", "g", TravelEffects.push(Who.TARGET, 3)))
                        .options())
                .contains("d1")
                .doesNotContain("e1");
    }

    @Test
    void theGrapplerWrestlesRestrainsAndSnatches() {
        monsterFirst("A g", GRAPPLER.at(4))
                .play("grab A #4 end-turn escape #6,3")
                .expect("A", GRABBED);
        monsterFirst("A g", GRAPPLER.at(6)).play("grab A #4").expect("A", RESTRAINED);
        heroFirst("A g", GRAPPLER.at(2)).play(MISS + "yes").expect("A", GRABBED);
    }

    @Test
    void anAbductorDragsBothOfItsVictims() {
        monsterFirst("A g . . . .\nB . . . . .", GRAPPLER.champion(1, 4))
                .play("grab A #4 end-turn grab B #4 move f1")
                .expect("A", GRABBED)
                .expect("B", GRABBED);
    }

    @Test
    void knockdownPunishesAnyWayOfStandingUp() {
        Scene down = monsterFirst("A g . B", STRIKER.at(2)).play("knockdown A #4");

        down.play("end-turn stand yes").expectHp("A", 35);
        down.command(Bouts.doing("B", "A", FeatureEffects.end(Who.TARGET, Statuses.PRONE)))
                .play("yes")
                .expectHp("A", 35);
    }

    @Test
    void oneWhomStopSignHoldsGrantsNoOpportunity() {
        heroFirst("g A . .", DEFENDER.at(2)).play("move d1 yes").expectTurn("A").expectMap("g A . .");
    }

    @Test
    void aStrikerShiftsFirstOnlyToAttack() {
        monsterFirst("A g . . .", STRIKER.at(2)).given("g", SLOWED).expectNotOffered("mobile-strike-shift-first");
        monsterFirst("A . . g . .\n. . . . . .", STRIKER.at(2))
                .given("g", SLOWED)
                .play("mobile-strike-shift-first")
                .expectOffered("b1", "a2")
                .expectNotOffered("stay", "c1", "f1");
        monsterFirst("A . . g", STRIKER.at(2))
                .given("A", Statuses.FLYING)
                .expectNotOffered("mobile-strike-shift-first");
    }

    @Test
    void aDeadlyBlasterReachesOneWhoIsOnlyBesideTheArea() {
        monsterFirst("A . . g", BLASTER.at(2)).expectNotOffered("make-space");
        monsterFirst("A . . g", BLASTER.at(4)).play("make-space A #4").expectHp("A", 39);
        monsterFirst("A . . . . . . . . . . . g", BLASTER.at(4))
                .play("blast c1 A #4")
                .expect("A", ongoing(2));
    }

    @Test
    void makeSpacePushesTheFarthestFirst() {
        monsterFirst(". . . B A g", BLASTER.at(2))
                .play("make-space #4 a1 #4 b1")
                .expectMap("B A . . . g");
    }

    @Test
    void aStoogesBlastDoesNotEaseAFullOne() {
        monsterFirst("A . . . g h", BLASTER.at(2), BLASTER.stooge(2))
                .play("blast a1 #4 end-turn blast a1 #4 end-turn")
                .expectHp("A", 40 - 1 - 2);
    }

    @Test
    void aGoonsSlowdownDoesNotShortenAnElites() {
        monsterFirst("A . . . g h", CROWD_CONTROL.elite(3), CROWD_CONTROL.goon(3))
                .play("slowdown a1 #4 end-turn slowdown a1 #4 end-turn end-turn #3")
                .expect("A", IMMOBILIZED);
    }

    @Test
    void clingingGroundSlowsAMoveThatIsMadeInParts() {
        heroFirst(". . . A . . . . .\n. B . . . . . . g", CROWD_CONTROL.at(2))
                .play(SHOOT + "#2 yes d1 end-turn move c2 move-on")
                .expectOffered("d2")
                .expectNotOffered("e2")
                .play("d2")
                .expectNotOffered("move-on");
    }

    @Test
    void crackShotMayChargeAndIgnoresHunkeringDown() {
        monsterFirst("A . . g", SNIPER.at(2)).play("crack-shot").expectOffered("charge");
        heroFirst("A = . g", SNIPER.at(2))
                .given("g", BLINDED)
                .play("hunker-down end-turn crack-shot shoot A #4,4")
                .expectHp("A", 36);
    }

    @Test
    void aFlierHasNoLowCoverToLeave() {
        heroFirst("A = . . g\n. . . . .\n. . . . .", SNIPER.at(4))
                .given("A", Statuses.FLYING)
                .play("move a3")
                .expectTurn("A");
    }

    @Test
    void interpositionEndsWithAnyStepAwayAndNoOther() {
        Scene shielded =
                monsterFirst("A g . . . .\n. h . . . .", DEFENDER.at(2), DUMMY).play("interposition A #4");
        shielded.play("move f1 no end-turn move c2 no").expect("h", Bouts.status("Shielded"));
        shielded.play("end-turn move c2+d2+c1 no").expectNo("h", Bouts.status("Shielded"));
    }

    @Test
    void stopSignCostsTheActionThatWasSpentAndNoOther() {
        CombatPower lunge =
                CombatPower.attack("Lunge", Targeting.melee(), 2).withBefore(TravelEffects.shift(Who.YOU, 1));
        heroFirst(". A g", DEFENDER.at(2))
                .given("A", Bouts.status("Fencer").granting(lunge))
                .play("lunge g a1 yes")
                .expectHp("g", 10)
                .expectTurn("A");
        heroFirst(". A . .\n. . . g", DEFENDER.at(2))
                .play("move c1 shift b1 yes")
                .expectOffered("move-on")
                .expectNotOffered("shift");
    }

    @Test
    void aMissedGrapplerGoesAroundThoseInItsWay() {
        heroFirst("A . B g\n. . B .\n. . . .", GRAPPLER.at(2))
                .play(SHOOT + "#2 yes")
                .expectOffered("b1", "c3")
                .expectNotOffered("d2");
    }

    @Test
    void aStrikerShiftsFirstOnlyToOneWhomItMayAttack() {
        heroFirst("A . g . B", STRIKER.at(2))
                .command(doing("g", "A", ActionEffects.attackOn(Who.YOU, When.ALWAYS, Who.TARGET)))
                .play("mobile-strike-shift-first #4")
                .expectMap("A g . . B")
                .expectHp("A", 38);
        Scene start = monsterFirst("A . . g", STRIKER.at(2));
        start.given("g", Bouts.status("Meek").with(CombatStats.CANNOT_TARGET.on()))
                .expectNotOffered("mobile-strike-shift-first");
        start.command(CombatCommands.addZone(Bouts.status("Fog").with(CombatStats.TOTALLY_OBSCURED.on()), "a1"))
                .expectNotOffered("mobile-strike-shift-first");
        monsterFirst("A # g\n. . .", STRIKER.at(2)).expectOffered("mobile-strike-shift-first");
    }

    @Test
    void crushSparesAnAllyThatTheGrapplerHolds() {
        monsterFirst("A g h", GRAPPLER.at(2), DUMMY)
                .givenBy("g", "h", GRABBED)
                .givenBy("g", "A", GRABBED)
                .play("crush")
                .expectHp("A", 37)
                .expectHp("h", 20);
    }

    @Test
    void rechargeGoesByTheRollEvenIfTheHitIsAverted() {
        Scene start = Scene.scene(Scene.encounter("A g", Scene.withRole(CombatRoles.DEFENDER, 1), STRIKER.at(6))
                .withInitiative("gA"));
        start.play("knockdown A #5 yes" + pass(2)).expectHp("A", 10).expectOffered("knockdown");
        start.play("knockdown A #6 yes" + pass(2)).expectOffered("knockdown");
        start.play("knockdown A #4 yes" + pass(2)).expectNotOffered("knockdown");
    }

    @Test
    void rechargeGoesByTheRollEvenIfTheAttackMustMiss() {
        Scene start = monsterFirst("A g", STRIKER.at(6))
                .given("g", Bouts.status("Walled In").with(CombatStats.ALWAYS_MISSES.on()));
        start.play("knockdown A #5" + pass(2)).expectHp("A", 40).expectOffered("knockdown");
        start.play("knockdown A #4" + pass(2)).expectNotOffered("knockdown");
    }

    @Test
    void oneWhoIsStoppedInAnAllysSquareGetsNoFarther() {
        String map = ". . . B . A\n# # g # # #";
        String stopped = ". . . B A .\n# # g # # #";
        heroFirst(map, BRAWLER.at(2)).play("move a1").expectMap(stopped);
        heroFirst(map, DEFENDER.at(2)).play("move a1 yes").expectMap(stopped);
    }

    @Test
    void stickyTakesTheSquaresOfAnEarlierMoveToo() {
        Scene begun =
                heroFirst("A . . g\n. . . .", BRAWLER.at(2)).play("move b1").expectOffered("move-on");
        begun.play("shift c1").expectNotOffered("move-on");
        begun.play("charge g c1 #4").expectHp("g", 8).expectNotOffered("move-on");
    }

    @Test
    void stickyDoesNotReachUpACliff() {
        Scene.scene(Scene.encounter("A . . .\n. . g .", Scene.HERO, BRAWLER.at(2))
                        .withHeights("9 9 9 9\n0 0 0 0"))
                .play("move d1")
                .expectMap(". . . A\n. . g .");
    }

    @Test
    void aHumanShieldCanAnswerTheHitThatItTakes() {
        CombatPower parry = CombatPower.interrupt("Parry", Cues.WOULD_HIT.on(Who.YOU), RewriteEffects.cancel());
        Scene shielded = monsterFirst("A B g", GRAPPLER.at(2))
                .given("B", Bouts.status("Fencer").granting(parry))
                .play("grab B #4 no end-turn" + SHOOT + "#4 yes");
        shielded.play("no").expectHp("B", 36).expectHp("g", 10).expectTurn("A");
        shielded.play("yes").expectHp("B", 38).expectHp("g", 10).expectTurn("A");
    }

    @Test
    void aStrikerDoesNotShiftFirstToWhereItCannotStrike() {
        Scene.scene(Bouts.bout("A . . g", 2, STRIKER.at(2)).withHeights("9 0 0 0"))
                .expectNotOffered("mobile-strike-shift-first");
        monsterFirst("A # . .\n# . . g", STRIKER.at(2)).expectNotOffered("mobile-strike-shift-first");
    }

    @Test
    void aStrikerThatIsStoppedAsItShiftsFirstStillAttacks() {
        Scene.scene("# # B # #\nA . . . g", Scene.HERO, Scene.withRole(CombatRoles.DEFENDER, 4), STRIKER.at(4))
                .play(pass(2) + " mobile-strike-shift-first A B #4 no")
                .expectMap("# # B # #\nA . . g .")
                .expectHp("B", 9)
                .expectTurn("g");
    }

    @Test
    void makeSpacePushesAnAddedEnemyOutOfTheWayFirst() {
        monsterFirst("g . A B . . .", BLASTER.at(4))
                .play("make-space B #4 g1 #4 f1")
                .expectMap("g . . . . A B");
    }

    @Test
    void aHumanShieldDoesNotGrabItself() {
        CombatPower hold = CombatPower.attack("Hold", Targeting.melee(), 2).withEffect(FeatureEffects.grab(Who.TARGET));
        monsterFirst("A g", GRAPPLER.at(2))
                .given("A", Bouts.status("Wrestler").granting(hold))
                .play("grab A #4 end-turn hold g #4 yes escape #4")
                .expectHp("A", 36)
                .expectNo("A", GRABBED);
    }

    @Test
    void stopSignTakesBackTheTakeOffOfTheMoveThatItCancels() {
        Scene.scene("g A . .", Scene.HERO.with(MonsterTraits.FLYER.feature()), DEFENDER.at(2))
                .play("land move yes no d1 yes")
                .expectMap("g A . .")
                .expectNo("A", Statuses.FLYING);
    }
}
