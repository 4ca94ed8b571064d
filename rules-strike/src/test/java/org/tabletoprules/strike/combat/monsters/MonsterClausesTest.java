package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.monsters.Bouts.HIT;
import static org.tabletoprules.strike.combat.monsters.Bouts.MISS;
import static org.tabletoprules.strike.combat.monsters.Bouts.SHOOT;
import static org.tabletoprules.strike.combat.monsters.Bouts.doing;
import static org.tabletoprules.strike.combat.monsters.Bouts.heroFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.monsterFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.pass;
import static org.tabletoprules.strike.combat.monsters.MonsterTraitsTest.having;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.testing.Scene;

/** Clauses of the sample monsters and the priced traits that show only beside another rule. */
class MonsterClausesTest {
    private static final CombatPower BLINK = CombatPower.of(
            "Blink", ActionKind.MOVE, TravelEffects.travel(Gait.TELEPORT, YOU, Amount.of(3), Course.anywhere()));
    private static final Combatant CHAMPION =
            DUMMY.withRank(CombatRank.CHAMPION).actingOn(7, 5, 3);

    @Test
    void aChampionsStoogesActAfterItsNextTurn() {
        monsterFirst("A . . g . . . .", SampleMonsters.PACKMASTER.champion(1, 4))
                .play("e1 f1 end-turn b1 c1 end-turn")
                .expectTurn("pack-stooge-2");
    }

    @Test
    void aBloodiedElitesStoogesActAfterItsSecondTurn() {
        Combatant elite =
                DUMMY.withRank(CombatRank.ELITE).with(MonsterTraits.summoner(1).feature());
        scene("A . . g . .", HERO, elite)
                .withHp("g", 5)
                .play("end-turn e1 end-turn f1 end-turn")
                .expectTurn("stooge")
                .play("end-turn")
                .expectTurn("A");
    }

    @Test
    void aStoogeThatAMissCallsActsAfterAChampionsNextTurn() {
        scene(Bouts.bout("A . . g .", 6, CHAMPION.with(MissTriggers.REVIVE)))
                .play("end-turn" + SHOOT + "#2 yes e1" + pass(2))
                .expectTurn("stooge");
    }

    @Test
    void aChampionWithASlowStartKeepsItsThreeTurns() {
        monsterFirst("A . g", CHAMPION.with(MonsterTraits.SLOW_START.feature()))
                .expectTurn("A")
                .play(pass(2))
                .expectTurn("g")
                .play(pass(2))
                .expectTurn("A")
                .play(pass(2))
                .expectTurn("g");
    }

    @Test
    void aDelayDoesNotGiveBackALostAction() {
        monsterFirst("A g", SampleMonsters.HECKLER.at(6))
                .play("enrage A no #4 end-turn")
                .expectTurn("A")
                .expectNotOffered("delay");
    }

    @Test
    void aDelayDoesNotShakeOffAnAurasStatus() {
        scene("A g", HERO, having(MonsterTraits.effectAura(TieredEffect.of(Statuses.SLOWED))))
                .play("delay end-turn yes")
                .expectTurn("A")
                .expect("A", Statuses.SLOWED)
                .play("end-turn")
                .expectNo("A", Statuses.SLOWED);
    }

    @Test
    void eachHorrorLeavesItsOwnTerror() {
        Combatant horror = SampleMonsters.HORROR.at(2);
        heroFirst("g . A . h", horror, horror)
                .play(SHOOT + "#2 yes" + pass(3) + "ranged-basic-attack h #2 0 yes" + pass(3) + SHOOT + "#1")
                .expectHp("g", 10)
                .expectTurn("A")
                .expectNotOffered("ranged-basic-attack");
    }

    @Test
    void twoDefendersShieldOneAllyFromTwoEnemies() {
        Combatant defender = SampleMonsters.DEFENDER.at(2);
        monsterFirst("A g . h B\n. . i . .", defender, defender, DUMMY.actingOn(0))
                .play("interposition A #4 end-turn interposition B #4 end-turn")
                .play("ranged-basic-attack i no #6,2")
                .expectHp("i", 20);
    }

    @Test
    void knockdownWatchesOnlyOneWhoFell() {
        monsterFirst("A g", SampleMonsters.STRIKER.at(2))
                .given("A", MonsterTraits.STABLE_FOOTING.feature())
                .play("knockdown A #4 #4 end-turn")
                .given("A", Statuses.PRONE)
                .play("#1 stand")
                .expectTurn("A");
    }

    @Test
    void aGrapplerHasOneHoldOnACreature() {
        monsterFirst("A g", SampleMonsters.GRAPPLER.at(6))
                .play("grab A #4 end-turn melee-basic-attack g #2,2")
                .expectTurn("A")
                .play("escape #4")
                .expectNo("A", Statuses.GRABBED);
        heroFirst("A g", SampleMonsters.GRAPPLER.at(6))
                .play(MISS + "yes end-turn grab A #4 end-turn escape #4")
                .expectNo("A", Statuses.GRABBED);
    }

    @Test
    void aTeleportSlipsPastStopSign() {
        scene("g A . .", HERO.with(BLINK), SampleMonsters.DEFENDER.at(2))
                .play("blink d1")
                .expectMap("g . . A");
    }

    @Test
    void aSlowedChargerIsNotSwift() {
        monsterFirst("g . . . A", SampleMonsters.CHARGER.at(4))
                .expectOffered("charge")
                .given("g", Statuses.SLOWED)
                .expectNotOffered("charge");
    }

    @Test
    void senseFearGoesByWhoPanicked() {
        Scene start = monsterFirst("A . g", SampleMonsters.HORROR.at(4));
        start.command(doing("g", "A", FeatureEffects.give(TARGET, Statuses.PANICKED, Lasting.saveEnds())))
                .play("end-turn #5 end-turn #6 gnawing-doubt A #1,4")
                .expect("A", Statuses.DISTRACTED);
        start.play("end-turn")
                .givenBy("g", "A", Statuses.PANICKED)
                .play("end-turn gnawing-doubt A #4")
                .expect("A", Statuses.DISTRACTED);
    }

    @Test
    void aDeadlyBlasterCannotAddOneWhoCannotBeTargeted() {
        monsterFirst("B . A . . . g", SampleMonsters.BLASTER.at(4))
                .given("B", CombatFeature.named("Gone").with(CombatStats.UNTARGETABLE.on()))
                .play("blast c1 #4")
                .expectTurn("g");
    }

    @Test
    void aFlyerThatComesLateIsFlyingAndADuelistHasNamedItsFoe() {
        Combatant late = having(MonsterTraits.FLYER, MonsterTraits.DUELIST).actingOn(0);
        scene(Bouts.bout("A . g . h", 9, DUMMY).withReinforcement(2, 'h', late))
                .play(pass(2))
                .expect("h", Statuses.FLYING)
                .play("ranged-basic-attack h #4,4")
                .expectHp("h", 9);
    }

    @Test
    void aFlyerStaysDownWhileBloodiedOrHeld() {
        Scene hurt = scene("A g", HERO, having(MonsterTraits.FLYER)).command(CombatCommands.hurt("g", 5));
        hurt.given("g", Statuses.FLYING).expectNo("g", Statuses.FLYING);
        scene("A g", HERO, having(MonsterTraits.FLYER))
                .play("end-turn land")
                .command(doing("A", "g", FeatureEffects.grab(TARGET)))
                .play("escape #1")
                .expectNo("g", Statuses.FLYING);
    }

    @Test
    void aLeapGrantsOpportunitiesToThoseWhoCanReachIt() {
        Combatant leaper = having(MonsterTraits.LEAPER);
        scene("A . g . .", HERO.with(MonsterTraits.REACH.feature()), leaper)
                .play("end-turn leap yes e1")
                .expectHp("g", 8);
        scene("A g . .", HERO.with(Statuses.FLYING), leaper)
                .play("end-turn leap d1")
                .expectTurn("g");
    }

    @Test
    void theProneCannotLeap() {
        monsterFirst("A . g . .", having(MonsterTraits.LEAPER))
                .given("g", Statuses.PRONE)
                .expectNotOffered("leap");
    }

    @Test
    void aHydraBloodiedInItsTurnGainsItsAttackOnce() {
        Scene waiting = scene("A g", HERO, having(MonsterTraits.HYDRA, MonsterTraits.regenerator(1)))
                .given("g", Statuses.ongoing(3));
        assertThat(attacks(waiting.withHp("g", 6).play("end-turn").expectHp("g", 5)))
                .isEqualTo(2);
        assertThat(attacks(waiting.withHp("g", 5).play("end-turn").expectHp("g", 4)))
                .isEqualTo(2);
    }

    private static int attacks(Scene scene) {
        return scene.fight().creature("g").actionsLeft(ActionKind.ATTACK);
    }

    @Test
    void aSecondChanceIsForTheFirstFallOnly() {
        scene("A g h", HERO, having(MonsterTraits.SECOND_CHANCE), DUMMY)
                .command(CombatCommands.hurt("g", 10))
                .command(doing("h", "g", HealthEffects.revive(TARGET, 1)))
                .command(CombatCommands.hurt("g", 1))
                .play("end-turn")
                .expectTakenOut("g");
    }

    @Test
    void aZombieStandsUp() {
        scene("A g", HERO, having(MonsterTraits.ZOMBIE))
                .given("g", Statuses.PRONE)
                .withHp("g", 2)
                .play("melee-basic-attack g #4,4 #4")
                .expectHp("g", 1)
                .expectNo("g", Statuses.PRONE);
    }

    @Test
    void itIsTheAttackerWhoTakesOutTheFragile() {
        Combatant reaper =
                HERO.with(CombatFeature.named("Reap").on(Cues.TAKEN_OUT.by(YOU), HealthEffects.heal(YOU, 3)));
        scene("A g h", reaper, having(MonsterTraits.FRAGILE), DUMMY)
                .withHp("A", 6)
                .play("melee-basic-attack g #6")
                .expectHp("A", 9);
        scene("A g h", reaper, having(MonsterTraits.RANGED_ONLY), DUMMY)
                .withHp("A", 6)
                .play(HIT)
                .expectHp("A", 9);
    }

    @Test
    void rangedOnlySurvivesAMissAndHasNoMeleeAttack() {
        Combatant archer = having(MonsterTraits.RANGED_ONLY).with(CombatPower.attack("Bite", Targeting.melee(), 2));
        scene("A g", HERO.with(MonsterTraits.DAMAGE_ON_A_MISS.feature()), archer)
                .play(MISS)
                .expectHp("g", 9)
                .play("end-turn")
                .expectNotOffered("bite");
    }

    @Test
    void oneWhomFirePanicsRunsFromTheAttacker() {
        Combatant fiery =
                HERO.with(CombatPower.attack("Torch", Targeting.ranged(5), 2).tagged("fire"));
        scene(
                        ". g . . . . A",
                        fiery,
                        having(MonsterTraits.effectVulnerable("fire", TieredEffect.of(Statuses.PANICKED))))
                .play("torch g #4 end-turn #2")
                .expectMap("g . . . . . A");
    }

    @Test
    void theMindlessOverlookOneWhomTheyCannotSee() {
        monsterFirst("A . . g . B", having(MonsterTraits.MINDLESS))
                .given("B", Statuses.INVISIBLE)
                .play("ranged-basic-attack A #4")
                .expectHp("A", 38);
    }

    @Test
    void twoLeftFeetCannotTeleport() {
        monsterFirst("A . g . .", having(MonsterTraits.TWO_LEFT_FEET).with(BLINK))
                .expectNotOffered("blink");
    }

    @Test
    void anAggressiveLeaderAddsOnlyToADamageLine() {
        monsterFirst("A g h", SampleMonsters.GRAPPLER.at(2), having(MonsterTraits.AGGRESSIVE_LEADER))
                .play("grab A #4")
                .expectHp("A", 37)
                .play(pass(3) + "crush")
                .expectHp("A", 34);
    }

    @Test
    void anAggressiveLeaderAddsToALivingMissileWithNoRoll() {
        monsterFirst("g . A . . B\n. . h # # #", SampleMonsters.BRUTE.at(2), having(MonsterTraits.AGGRESSIVE_LEADER))
                .givenBy("g", "A", Statuses.GRABBED)
                .play("living-missile-no-roll A")
                .expectHp("A", 40 - (3 + 1 + 2))
                .expectHp("B", 40 - 2);
    }

    @Test
    void pullGoesFiveSquaresLessWhatTheTargetResists() {
        Scene far = monsterFirst("A . . . . . g", having(MonsterRoleActions.PULL));
        far.play("pull A").expectMap(". . . . . A g");
        far.given("A", MonsterTraits.HEAVY.feature()).expectNotOffered("pull");
    }

    @Test
    void proneAndGrabbedHaveTheBooksTiers() {
        assertThat(TieredEffect.of(Statuses.PRONE).tier()).isEqualTo(3);
        assertThat(TieredEffect.of(Statuses.GRABBED).tier()).isEqualTo(2);
    }
}
