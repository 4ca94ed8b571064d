package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.CombatStats.EXTRA_DAMAGE;
import static org.tabletoprules.strike.combat.CounterEffects.STRIKES;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Lasting.encounter;
import static org.tabletoprules.strike.combat.TravelEffects.hurl;
import static org.tabletoprules.strike.combat.TravelEffects.slide;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MARTIAL_ARTIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.WARLORD;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.CONTROLLER;
import static org.tabletoprules.strike.combat.monsters.BackerMonsters.HIVE_WHEEL;
import static org.tabletoprules.strike.combat.monsters.BackerMonsters.MOB_OF_SKELETONS;
import static org.tabletoprules.strike.combat.monsters.BackerMonsters.NECROTIC_WASP_SWARM;
import static org.tabletoprules.strike.combat.monsters.BackerMonsters.PLAGUE_THROWER;
import static org.tabletoprules.strike.combat.monsters.BackerMonsters.SAND_RAZOR;
import static org.tabletoprules.strike.combat.monsters.BackerMonsters.SPIRIT_OF_DISCO;
import static org.tabletoprules.strike.combat.monsters.BackerMonsters.THE_WHISPERER;
import static org.tabletoprules.strike.combat.monsters.BackerMonsters.ZOHAR_THE_RED;
import static org.tabletoprules.strike.combat.monsters.Bouts.HIT;
import static org.tabletoprules.strike.combat.monsters.Bouts.MISS;
import static org.tabletoprules.strike.combat.monsters.Bouts.SHOOT;
import static org.tabletoprules.strike.combat.monsters.Bouts.afterwards;
import static org.tabletoprules.strike.combat.monsters.Bouts.doing;
import static org.tabletoprules.strike.combat.monsters.Bouts.field;
import static org.tabletoprules.strike.combat.monsters.Bouts.heroFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.monsterFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.numberOf;
import static org.tabletoprules.strike.combat.monsters.Bouts.pass;
import static org.tabletoprules.strike.combat.monsters.Bouts.squareOf;
import static org.tabletoprules.strike.combat.monsters.Bouts.status;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaEffects;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

class BackerMonstersTest {
    @Test
    void waspsEmergeFromABloodiedOrBurntHostAndWaitARound() {
        Combatant host = BackerMonsters.infested(DUMMY);
        assertThat(host.level()).isEqualTo(3);
        assertThat(BackerMonsters.infested(DUMMY.withLevel(4)).level()).isEqualTo(5);
        assertThatThrownBy(() -> BackerMonsters.infested(HIVE_WHEEL)).hasMessageContaining("Standard");
        Scene start = heroFirst(field("A . . . g", 8), host);
        start.command(CombatCommands.hurt("g", 10))
                .expectTakenOut("g")
                .expect("necrotic-wasp-swarm", Statuses.FLYING)
                .play(pass(1))
                .expectTurn("A")
                .play(pass(1))
                .expectTurn("necrotic-wasp-swarm");
        Scene burnt = start.command(doing("A", "g", damage(TARGET, Amount.of(1), "fire")));
        burnt.play("#4").expectHp("g", 19);
        burnt.play("#3").expectTakenOut("g");
    }

    @Test
    void waspsAttackOnlyThoseInsideTheSwarm() {
        Scene start = monsterFirst(field("A . g", 8), NECROTIC_WASP_SWARM);
        assertThat(start.command(CombatCommands.place("A", "b1")).options()).doesNotContain("sting");
        Scene inside = start.command(CombatCommands.place("A", "c1"));
        inside.play("distraction A #4").expect("A", Statuses.DISTRACTED).expectNo("g", Statuses.FLYING);
        inside.play("swarm-the-face A #4")
                .expect("A", Statuses.BLINDED)
                .play("shift no d1")
                .expectNo("A", Statuses.BLINDED);
        Scene stung = inside.play("sting A #4 end-turn sting #2").expectHp("A", 36);
        stung.play("end-turn").expect("A", Statuses.ongoing(2)).expectTurn("g");
        Scene missed = stung.play(MISS + "yes").expectCount("A", STRIKES, 1);
        assertThat(afterwards(missed).has(StrikeCondition.minor("Parasitized"))).isTrue();
    }

    @Test
    void waspsEmergeOnTheirHostsSideOfADome() {
        Combatant mage = Scene.withClass(CombatClasses.MAGICIAN, 5, "The Dome of Many Colors");
        String rows = "\n. . . . . . . . .".repeat(2);
        Scene inside = scene(
                        "g . . . . . . . .\n. A . . . . . . h" + rows,
                        mage,
                        BackerMonsters.infested(Scene.DUMMY),
                        Scene.DUMMY)
                .play("the-dome-of-many-colors h no #4")
                .command(CombatCommands.hurt("g", 10));
        assertThat(inside.fight().creature("Necrotic Wasp Swarm").square()).contains(Square.parse("a1"));
        Scene outside = scene(
                        ". . . g . . . . .\n. A . . . . . . h" + rows,
                        mage,
                        BackerMonsters.infested(Scene.DUMMY),
                        Scene.DUMMY)
                .play("the-dome-of-many-colors h #4")
                .command(CombatCommands.hurt("g", 10));
        assertThat(outside.fight().creature("Necrotic Wasp Swarm").square()).contains(Square.parse("d1"));
    }

    @Test
    void oneWhoIsStungMakesNoSaveInTheSwarmAndSoFailsNone() {
        Scene stung = Scene.scene(
                        field("g . . A B", 6), Scene.HERO, Scene.withClass(WARLORD, 1, "Rousing"), NECROTIC_WASP_SWARM)
                .play(pass(2))
                .command(CombatCommands.place("A", "c1"))
                .play("sting A #4 end-turn sting #2")
                .expectCount("B", "support-tokens", 0);
        stung.play("end-turn").expectCount("B", "support-tokens", 0);
    }

    @Test
    void aSwarmThatLeavesDoesNotUndoWhatAnotherHasDone() {
        Scene inBoth = Scene.scene(field("g . . h . . . . A", 9), Scene.HERO.withHitPoints(40), NECROTIC_WASP_SWARM)
                .command(CombatCommands.place("h", "b1"))
                .command(CombatCommands.place("A", "c1"))
                .play(pass(1));
        inBoth.play("distraction A #4 end-turn distraction A #4 move no f1").expect("A", Statuses.DISTRACTED);
        inBoth.play("sting A #4 end-turn sting A #4 move no f1 no end-turn sting #2 end-turn")
                .expectTurn("g")
                .expect("A", Statuses.ongoing(2));
    }

    @Test
    void aSwarmThatPassesOffItsVictimAndBackHasLetItOut() {
        monsterFirst(field("g . . . A", 6), NECROTIC_WASP_SWARM)
                .command(CombatCommands.place("A", "a2"))
                .play("distraction A #4 move no b1+a2")
                .expectNo("A", Statuses.DISTRACTED);
    }

    @Test
    void oneWhoRunsInAPanicHasStillStartedTheTurnByThePlagueOrInTheSwarm() {
        monsterFirst("g . . . . . . . A", PLAGUE_THROWER)
                .command(CombatCommands.place("A", "b1"))
                .givenBy("g", "A", Statuses.PANICKED)
                .play("end-turn #2 no")
                .expect("A", status("Infected"));
        monsterFirst(field("g . . . A", 9), NECROTIC_WASP_SWARM)
                .command(CombatCommands.place("A", "c1"))
                .givenBy("g", "A", Statuses.PANICKED)
                .play("end-turn")
                .expectOffered("sting");
    }

    @Test
    void aSandRazorThatStartsUndergroundHasAdvantageAfterADelayOrInItsFinalAction() {
        Scene below = Scene.scene(field("g A . . h", 5), Scene.HERO, SAND_RAZOR, DUMMY)
                .play("melee-basic-attack g #2 yes a2 yes");
        below.play("end-turn delay end-turn yes bleeding-strike A #1,4").expectHp("A", 7);
        below.withHp("g", 1)
                .given("g", Statuses.ongoing(2))
                .play("end-turn bleeding-strike A #1,4")
                .expectHp("A", 7);
    }

    @Test
    void aSandRazorUndergroundGivesNoCover() {
        Scene.scene("A . g . h", Scene.HERO, SAND_RAZOR, DUMMY)
                .play("end-turn burrow stay yes end-turn end-turn ranged-basic-attack h #4")
                .expectHp("h", 18);
    }

    @Test
    void thePlagueIsNotContagionsInfection() {
        Combatant summoner = Scene.withClass(
                SUMMONER, 7, "Daemons", "Summon Daemon of Sloth", "Summon Daemon of Pride", "Summon Contagion");
        Scene.scene("A . . g h", summoner, DUMMY, PLAGUE_THROWER)
                .command(CombatCommands.count("A", "spent-summon-daemon-of-sloth", 1))
                .command(CombatCommands.count("A", "spent-summon-daemon-of-pride", 1))
                .play("summon-contagion c1 g #4 #3 end-turn")
                .expect("g", status("plague"))
                .expectHp("g", 14)
                .play("end-turn #6 end-turn end-turn")
                .expectHp("g", 11);
    }

    @Test
    void plagueGrowsSpreadsAndFadesInIsolation() {
        Scene sick = monsterFirst(field("g . . A B", 11), PLAGUE_THROWER)
                .play("plague-toss A #4 end-turn")
                .expect("A", Statuses.WEAKENED)
                .expectHp("A", 37);
        sick.play(SHOOT + "#2 yes").expectHp("A", 35);
        Scene later = sick.play(pass(1))
                .expect("B", status("Infected"))
                .play(pass(2))
                .expectHp("A", 35)
                .play(pass(2));
        later.command(CombatCommands.place("A", "k11"))
                .play(pass(1))
                .expectNo("A", status("Infected"))
                .expectHp("A", 35);
    }

    @Test
    void plagueBlastHitsOnlyTheInfected() {
        monsterFirst(field("g A . . B", 6), PLAGUE_THROWER)
                .play("make-space A #4 d1 end-turn end-turn")
                .command(CombatCommands.end("B", status("Infected")))
                .play("end-turn plague-blast e1 #4")
                .expectHp("A", 32)
                .expectHp("B", 40)
                .expectNo("g", Statuses.WEAKENED);
    }

    @Test
    void zoharBurnsAndCommands() {
        Scene start = monsterFirst("g A\n. h\n. .", ZOHAR_THE_RED, DUMMY);
        start.play("flurry-of-fiery-fists A #4").expectHp("A", 34);
        start.play("command h melee-basic-attack A #4").expectHp("A", 37);
        start.play("fiery-burst #4 #2 a3").expect("A", Statuses.ongoing(3)).expectHp("A", 37);
        start.play(pass(2) + MISS + "yes melee-basic-attack #4").expectHp("A", 37);
    }

    @Test
    void fireFeedsZoharAndSkeletonsMournHim() {
        Scene start = heroFirst(field("g . . A", 5), ZOHAR_THE_RED);
        Scene fed = start.command(doing("A", "g", damage(TARGET, Amount.of(2), "fire")))
                .expectHp("g", 28)
                .play(pass(1));
        assertThat(fed.fight().creature("g").actionsLeft(ActionKind.ATTACK)).isEqualTo(2);
        assertThat(numberOf(start.command(CombatCommands.hurt("g", 28)).play("#3"), "Mob of Skeletons"))
                .isOne();
    }

    @Test
    void skeletonsSurviveTheFirstBlow() {
        Scene start = heroFirst("A g . . B", MOB_OF_SKELETONS);
        start.command(CombatCommands.give("A", status("Mighty").with(EXTRA_DAMAGE.by(9)), encounter()))
                .play(HIT)
                .expectHp("g", 1);
        start.play(MISS + "yes").expectHp("A", 38);
        start.play(pass(2) + "multi-attack #4").expectHp("A", 38).expect("A", Statuses.SLOWED);
        assertThat(squareOf(start.play(pass(2) + "chattering-charge B no #4 d1"), "g"))
                .isEqualTo("d1");
    }

    @Test
    void skeletonsSurviveWhatAnAttackDoesLater() {
        Combatant archer = Scene.withClass(CombatClasses.ARCHER, 9, "Sentinel", "Super Trick Arrow");
        Scene start = Scene.scene("A . . . g . .", archer, MOB_OF_SKELETONS);
        start.play("pin-down g #3 effect end-turn move f1").expectHp("g", 1);
        start.play("super-trick-arrow g #3 effect slow-poison-arrow" + pass(5)).expectHp("g", 1);
    }

    @Test
    void sandRazorCutsRagesAndBurrows() {
        Scene start = monsterFirst(field("g . A", 6), SAND_RAZOR).expectHp("g", 88);
        start.play("bleeding-strike A #4").expectHp("A", 37).expect("A", Statuses.ongoing(2));
        start.play("bloody-dervish #4").expectHp("A", 38).expect("A", Statuses.ongoing(2));
        start.play("sandstorm #4").expect("A", Statuses.BLINDED);
        for (CombatEffect shove : List.of(hurl(TARGET, 5), slide(TARGET, 1))) {
            assertThatThrownBy(() -> start.command(doing("A", "g", shove))).hasMessageContaining("would do nothing");
        }
        assertThat(start.withHp("g", 44).play(pass(1)).fight().creature("g").actionsLeft(ActionKind.ATTACK))
                .isEqualTo(2);
        heroFirst(field("g A", 6), SAND_RAZOR)
                .play(MISS + "yes d1 yes")
                .expect("g", status("Underground"))
                .play("end-turn bleeding-strike A #1,4")
                .expectHp("A", 37);
    }

    @Test
    void bloodiedRageGivesOneAttackHoweverOftenTheRazorIsBloodied() {
        Scene twice =
                monsterFirst("g A", SAND_RAZOR).withHp("g", 44).withHp("g", 50).withHp("g", 44);
        assertThat(twice.fight().creature("g").actionsLeft(ActionKind.ATTACK)).isEqualTo(2);
    }

    @Test
    void anImmobilizedSandRazorDoesNotBurrowOnAMiss() {
        heroFirst(field("g A", 4), SAND_RAZOR)
                .given("g", Statuses.IMMOBILIZED)
                .play(MISS)
                .expectTurn("A");
    }

    @Test
    void anImmobilizedSandRazorCannotBurrow() {
        monsterFirst(field("g A", 4), SAND_RAZOR)
                .given("g", Statuses.IMMOBILIZED)
                .expectNotOffered("burrow");
    }

    @Test
    void reversionWorsensByStages() {
        Scene start = monsterFirst("g . A B", THE_WHISPERER);
        assertThat(start.play(pass(1)).options()).doesNotContain("ranged-basic-attack");
        Scene first = start.play("reversion A #4 end-turn")
                .expect("A", Statuses.DISTRACTED)
                .expect("A", status("Unable to speak"));
        first.play("end-turn #4").expectNo("A", Statuses.DISTRACTED);
        first.play(SHOOT + "#2 yes").expect("A", Statuses.DAZED);
        Scene again = first.play("end-turn #1 end-turn");
        again.play("command A melee-basic-attack B #4").expectHp("B", 38);
        again.command(CombatCommands.count("A", "reversion", 1))
                .play("reversion A #4")
                .expect("A", Statuses.PANICKED);
        again.command(CombatCommands.count("A", "reversion", 2))
                .play("reversion A #4")
                .expectTakenOut("A");
        first.command(CombatCommands.place("B", "b1"))
                .play(SHOOT + "#4 yes B")
                .expectHp("g", 16)
                .expectHp("B", 38);
    }

    @Test
    void hiveWheelRollsOverTheFallen() {
        Scene start = monsterFirst("g A . . .", HIVE_WHEEL);
        start.play("push-over A #4 c1")
                .expect("A", Statuses.PRONE)
                .play("move d1 #3")
                .expectHp("A", 34);
        start.play("swarm-attack A no #4 end-turn").expect("A", Statuses.ongoing(2));
        start.withHp("g", 10).play(pass(2)).expect("A", Statuses.ongoing(2));
        start.play("end-turn" + MISS + "yes c1").expect("A", Statuses.PRONE);
    }

    @Test
    void hiveWheelRampagesAndLosesControl() {
        String map = "g A . .\n# . . #";
        monsterFirst(map, HIVE_WHEEL)
                .play("wheel-rampage b1+c1 c2")
                .expect("A", Statuses.PRONE)
                .expectMap(". . g .\n# . A #");
        heroFirst(map, HIVE_WHEEL)
                .command(CombatCommands.hurt("g", 20))
                .play("yes b1+c1 c2 swarm-attack A #4")
                .expectHp("A", 37)
                .expectTakenOut("g");
    }

    @Test
    void aRampagePushesAwayFromWhereTheWheelCame() {
        assertThat(monsterFirst(". . .\ng A .\n. . .", HIVE_WHEEL)
                        .play("wheel-rampage b2")
                        .options())
                .containsExactlyInAnyOrder("c1", "c2", "c3", "stay");
        monsterFirst("g A . .", HIVE_WHEEL)
                .play("wheel-rampage c1 c1 d1")
                .expectMap(". . g A")
                .expectHp("A", 40);
    }

    @Test
    void aRampageStopsAtAnEnemyWhoIsNeitherPushedNorFelled() {
        Scene rampage = Scene.scene("g . A . .", Scene.withClass(WARLORD, 1, "Nothing Fazes You"), HIVE_WHEEL)
                .play("end-turn wheel-rampage");
        rampage.play("e1 #4").expectMap(". g A . .").expectTurn("g");
        rampage.play("e1 #3 #3").expectMap(". . A . g").expectHp("A", 7);
    }

    @Test
    void aRampageThatEndsOnItsVictimGoesBackTheWayItCame() {
        monsterFirst(". . .\ng . A", HIVE_WHEEL).play("wheel-rampage b2+c2 #4").expectMap(". . .\n. g A");
    }

    @Test
    void aRampagePushesBeforeTheAngrySwarmComesBeside() {
        Scene pushed = monsterFirst("g A . .", HIVE_WHEEL).withHp("g", 10).play("wheel-rampage b1 c1");
        pushed.expectNo("A", Statuses.ongoing(2));
        pushed.play(pass(2)).expect("A", Statuses.ongoing(2));
    }

    @Test
    void aRampagingWheelIsNotSlidThroughCreatures() {
        Scene controller = Scene.scene("g . . A .", Scene.withRole(CONTROLLER, 6), HIVE_WHEEL);
        assertThat(controller.play("end-turn wheel-rampage b1 yes").options()).containsExactly("b1", "c1", "stay");
        assertThat(controller
                        .command(CombatCommands.hurt("g", 20))
                        .play("yes b1 yes")
                        .options())
                .containsExactly("b1", "c1", "stay");
        Combatant willow = Scene.withClass(MARTIAL_ARTIST, 1, "Weeping Willow Style", "Opportunistic Martial Artist");
        assertThat(Scene.scene(". A g .", willow, HIVE_WHEEL)
                        .play("weeping-willow-style end-turn wheel-rampage d1 yes")
                        .options())
                .containsExactly("d1", "stay");
    }

    @Test
    void aRampagePassesOverABurrower() {
        Scene.scene("h g . . A", Scene.HERO, SAND_RAZOR, HIVE_WHEEL)
                .play("end-turn burrow stay yes end-turn wheel-rampage c1")
                .expectMap(". g h . A")
                .expectNo("g", Statuses.PRONE);
    }

    @Test
    void atStageTwoYouSeeEveryWhispererAndNothingElse() {
        assertThat(monsterFirst("g h . A . i", THE_WHISPERER, THE_WHISPERER, DUMMY.actingOn(1))
                        .play("reversion A #4 end-turn reversion A #4 end-turn ranged-basic-attack")
                        .options())
                .containsExactly("the-whisperer", "the-whisperer-2");
    }

    @Test
    void theElectricSlidePassesUnderAFlier() {
        disco("A B . . . . . h g")
                .given("B", Statuses.FLYING)
                .play("A the-electric-slide east")
                .expectMap(". B . A . . . h g")
                .expectNo("B", status("Dancing"));
    }

    @Test
    void brainParasiteTakesOverInFourRounds() {
        Combatant host = BackerMonsters.withBrainParasite(DUMMY);
        assertThat(host.level()).isEqualTo(4);
        Scene failed = monsterFirst("g A . B", host)
                .play("melee-basic-attack A #4")
                .expect("A", Statuses.GRABBED)
                .play(pass(3) + "transfer-parasite A #4 #3");
        String toThirdRound = pass(4) + "#4" + pass(3);
        failed.play("yes" + pass(4) + "#3 pass #6").expect("A", Statuses.PANICKED);
        failed.play("yes" + toThirdRound + "#3").expect("A", Statuses.DOMINATED);
        failed.play("yes" + toThirdRound + "#4" + pass(3)).expect("A", Statuses.DOMINATED);
        failed.play("no" + toThirdRound + "#3").expect("A", Statuses.STUNNED);
        failed.play("no" + toThirdRound + "#4" + pass(3)).expectTakenOut("A");
    }

    @Test
    void parasiteIsRecklessAndOutlivesItsHost() {
        Scene start = heroFirst("g A .", BackerMonsters.withBrainParasite(DUMMY));
        start.play(MISS + "yes").expect("A", Statuses.HARRIED);
        start.withHp("g", 10)
                .play("melee-basic-attack g #1,4 end-turn melee-basic-attack A #1,4")
                .expectHp("g", 8)
                .expectHp("A", 38);
        Scene free = start.command(CombatCommands.hurt("g", 20));
        free.play("end-turn new-host A #4 #3 yes").expectHp("A", 37).expect("A", status("Infected (commanded)"));
        free.play("melee-basic-attack hostless-parasite #2 yes end-turn new-host A #1,4 #4")
                .expectHp("A", 37);
    }

    private static Scene disco(String map) {
        return monsterFirst(map, SPIRIT_OF_DISCO, DUMMY.actingOn(1));
    }

    @Test
    void dancesSpreadByContact() {
        disco("A . B . . . . . h g")
                .play("A the-electric-slide east")
                .expectMap(". A . . . B . . h g")
                .expect("B", status("Dancing"));
        disco(". A . B . . . . h g")
                .play("A the-bump-dance c1")
                .expectMap(". . A . B . . . h g")
                .expect("B", status("Dancing"));
    }

    @Test
    void theElectricSlideHeedsTheTerrain() {
        assertThat(squareOf(disco("A ~ ~ ~ . h g").play("A the-electric-slide east"), "A"))
                .isEqualTo("b1");
        assertThat(squareOf(disco("A . ~ . . h g").play("A the-electric-slide east"), "A"))
                .isEqualTo("c1");
        assertThat(squareOf(disco("A # . h g\n# . . . .").play("A the-electric-slide south-east"), "A"))
                .isEqualTo("a1");
        Scene cliff = Scene.scene(Bouts.bout("A . . . . h g", 2, SPIRIT_OF_DISCO, DUMMY.actingOn(1))
                .withHeights("0 0 9 9 9 9 9"));
        assertThat(squareOf(cliff.play("A the-electric-slide east"), "A")).isEqualTo("b1");
    }

    @Test
    void theBumpDancePushesALargeDancer() {
        Scene bumped = monsterFirst(
                        "h . . . A g\n. . . . . .",
                        SPIRIT_OF_DISCO,
                        DUMMY.withSize(2).actingOn(1))
                .play("h the-bump-dance");
        assertThat(squareOf(bumped, "h")).isEqualTo("b1");
    }

    @Test
    void discoInfernoPullsUnderAFlierAndHoldsALatecomer() {
        Scene floor = disco("A . . . . . B . . . . h g")
                .command(CombatCommands.give("B", Statuses.FLYING, encounter()))
                .play("A disco-inferno j1");
        assertThat(squareOf(floor, "A")).isEqualTo("h1");
        Scene late = disco("A . . . . . . . . . . h g")
                .play("A disco-inferno j1")
                .command(CombatCommands.place("A", "j1"))
                .command(CombatCommands.add(Combatant.hero("Late").actingOn(2), CombatSide.HEROES, "i1"))
                .play("end-turn #1 move d1");
        assertThat(squareOf(late, "Late")).isEqualTo("g1");
    }

    @Test
    void dancersSpareEachOtherUntilHeld() {
        Scene dancing = disco("A h . . B g").play("A the-disco-point h #3").expect("h", status("Dancing"));
        assertThat(dancing.options()).doesNotContain("melee-basic-attack");
        dancing.given("h", Statuses.IMMOBILIZED)
                .expectNo("h", status("Dancing"))
                .play("melee-basic-attack h #4")
                .expectHp("h", 18);
    }

    @Test
    void nobodyLeavesTheDanceFloor() {
        Scene floor = disco("A . . . . . B . h g").play("A disco-inferno h1").expectMap(". . . . A * B * h g");
        floor.play("move c1").expectMap(". . . . A * B * h g");
    }

    @Test
    void nobodyLeavesTheDanceFloorThroughAFriend() {
        Scene floor = disco(". . . . . . B A . . . h g").play("A disco-inferno j1 move d1");
        assertThat(squareOf(floor, "A")).isEqualTo("h1");
    }

    @Test
    void aTitanWalksOffTheDanceFloor() {
        Combatant giant = TitanRules.titan("Giant", 1, 1);
        Scene floor = Scene.scene(field("A g . h", 16), Scene.HERO, SPIRIT_OF_DISCO, giant)
                .play("end-turn A disco-inferno b1 move i1");
        assertThat(squareOf(floor, "h")).isEqualTo("i1");
    }

    @Test
    void aDancersBlastWithNoRollHurtsItselfAndNoOtherDancer() {
        CombatPower blast = CombatPower.of(
                "Blast", ActionKind.ATTACK, Targeting.burstWithin(10, 3).among(Who.EVERYONE), damage(TARGET, 3));
        disco("A B h . g")
                .play("A the-disco-point B #1")
                .given("A", CombatFeature.named("Reckless").granting(blast))
                .play("blast b1")
                .expectHp("A", 37)
                .expectHp("B", 40)
                .expectHp("h", 17);
    }

    @Test
    void aDancersCorpseExplosionSparesDancers() {
        Combatant necromancer = Scene.withClass(NECROMANCER, 1, "Corpse Explosion");
        Scene.scene("A . . h i g\n. . . . j .", necromancer, SPIRIT_OF_DISCO, DUMMY)
                .withHp("i", 0)
                .play("end-turn A the-disco-point h #1 end-turn #1 end-turn corpse-explosion i")
                .expectHp("h", 20)
                .expectHp("j", 16);
    }

    @Test
    void theSpiritOfDiscoKeepsNobodyFromFleeing() {
        disco("A g" + " .".repeat(22) + " h").play("A the-disco-point #6").expectOffered("flee");
    }

    @Test
    void ymcaRaisesTheFallenAndTheSceneEndsTheFight() {
        Scene end = disco("A . . B . . h g")
                .play("A the-disco-point h #4")
                .command(CombatCommands.hurt("B", 45))
                .play("end-turn #1 end-turn ymca")
                .expectHp("B", 1);
        assertThat(end.fight().aftermath().orElseThrow().standingOf("Hero").has(StrikeConditions.WINDED))
                .isTrue();
    }

    @Test
    void theSceneWaitsForADuelistInARoomApart() {
        Combatant duelist = Scene.withClass(CombatClasses.DUELIST, 7, "Let's Take This Outside");
        Scene.scene("A g . B h . s", duelist, Scene.HERO, DUMMY, DUMMY, SPIRIT_OF_DISCO)
                .play("lets-take-this-outside g #4" + pass(4) + "B the-disco-point #1")
                .expect("h", status("Dancing"))
                .expectTurn("A");
    }

    @Test
    void theSceneWindsLikeAnythingElse() {
        Standing once = afterTheScene(Standing.of("Hero"));
        assertThat(once.conditions()).containsExactly(StrikeConditions.WINDED);
        Standing twice = afterTheScene(once);
        assertThat(twice.conditions()).containsExactly(StrikeConditions.WINDED, StrikeConditions.WINDED);
        assertThat(afterTheScene(twice).conditions()).containsExactly(StrikeConditions.EXHAUSTED);
    }

    private static Standing afterTheScene(Standing before) {
        return Scene.scene("A . g . s", Scene.HERO.withStanding(before), DUMMY, SPIRIT_OF_DISCO)
                .play(pass(2) + "A the-disco-point #1")
                .fight()
                .aftermath()
                .orElseThrow()
                .standingOf("Hero");
    }

    @Test
    void discoInfernoPullsThoseInFrontFirst() {
        Scene floor = disco("A B h . . . . . . . . . . g").play("A disco-inferno k1");
        assertThat(List.of(squareOf(floor, "h"), squareOf(floor, "B"), squareOf(floor, "A")))
                .containsExactly("h1", "g1", "f1");
    }

    @Test
    void theWhispererCannotCommandOneWhoHasNobodyToAttack() {
        Scene.scene("A . . g", Scene.HERO, THE_WHISPERER)
                .play("end-turn reversion A #4 end-turn end-turn #1")
                .expectNotOffered("command");
    }

    @Test
    void aParasitesVictimStillFightsForTheMonstersOnceItsHostIsRaised() {
        Combatant necromancer = Scene.withClass(NECROMANCER, 1, "Gift of Undeath");
        Scene scene = Scene.scene(
                        "A g . B . h", Scene.HERO, necromancer, BackerMonsters.withBrainParasite(DUMMY), DUMMY)
                .givenBy("g", "A", Statuses.GRABBED)
                .withHp("g", 3)
                .play(pass(2) + "transfer-parasite A #3,3 effect #1 yes" + pass(2) + "#6 end-turn")
                .play("ranged-basic-attack g #6,6" + pass(4) + "#1")
                .expectTurn("A");
        assertThat(scene.fight().choices().get(0).seat().isGameMaster()).isTrue();
        assertThat(scene.play("ranged-basic-attack").options()).containsExactly("hero-2");
    }

    @Test
    void oneWhomTheWhispererHitCannotSpeakUntilItFalls() {
        CombatPower shout = CombatPower.of("Shout", ActionKind.FREE, ActionEffects.note("shouts"))
                .tagged("speech");
        Scene start = Bouts.monsterFirst("g . A . h", BackerMonsters.THE_WHISPERER, Scene.DUMMY.actingOn(1))
                .given("A", CombatFeature.named("Loud").granting(shout));
        assertThat(start.play("end-turn").options()).contains("shout");
        Scene recovered = start.play("reversion A #4 end-turn end-turn #6 end-turn end-turn")
                .expectCount("A", "reversion", 0)
                .expectTurn("A");
        assertThat(recovered.options()).doesNotContain("shout");
        recovered.givenBy("A", "g", Statuses.INCAPACITATED).expectNotOffered("shout");
        assertThat(recovered.withHp("g", 0).options()).contains("shout");
    }

    @Test
    void aHostsVictimMustEscapeToBeMovedOutOfReach() {
        CombatPower shove = CombatPower.attack("Shove", Targeting.melee(), 2).withEffect(slide(TARGET, 2));
        Scene start = monsterFirst("g A . .", BackerMonsters.withBrainParasite(DUMMY.with(shove)));
        start.play("shove A #4 d1 #1").expectMap("g A . .").expect("A", Statuses.GRABBED);
        start.play("shove A #4 d1 #6").expectMap("g . . A").expectNo("A", Statuses.GRABBED);
    }

    @Test
    void aHostGrabsNobodyWithAHitThatIsTurnedAside() {
        CombatPower parry = CombatPower.interrupt("Parry", Cues.WOULD_HIT.on(Who.YOU), RewriteEffects.cancel());
        Scene.scene("A g", Scene.HERO.with(parry), BackerMonsters.withBrainParasite(DUMMY))
                .play("end-turn melee-basic-attack A #4 yes")
                .expectNo("A", Statuses.GRABBED);
    }

    @Test
    void oneEscapeEndsBothHoldsOfAGrapplerWithAParasite() {
        Scene.scene("A g .", Scene.HERO, BackerMonsters.withBrainParasite(SampleMonsters.GRAPPLER.at(6)))
                .play("end-turn grab A #4 end-turn escape #6")
                .expectNo("A", Statuses.GRABBED);
    }

    @Test
    void aRouteOutOfTheSwarmAndBackEndsItsDistraction() {
        monsterFirst(field("A g", 6), NECROTIC_WASP_SWARM)
                .play("move a1 distraction A #4 end-turn sting #2 move b1+c1+d1+c2 no no no")
                .expectNo("A", Statuses.DISTRACTED);
    }

    @Test
    void skeletonsSurviveBothTheEffectAndTheDamageOfOneAttack() {
        CombatPower behead =
                CombatPower.attack("Behead", Targeting.melee(), 3).withEffect(HealthEffects.takeOut(TARGET));
        Scene.scene("A g", Scene.HERO.with(behead), MOB_OF_SKELETONS)
                .play("behead g #4")
                .expectHp("g", 1)
                .play(pass(2) + HIT)
                .expectTakenOut("g");
    }

    @Test
    void aLastActionDoesNotOutrunThePlague() {
        Scene ran = monsterFirst("g . A . . . . . . . . . . . . . . B", PLAGUE_THROWER)
                .withHp("A", 3)
                .play("plague-toss A #4 end-turn move i1");
        ran.expectHp("A", 0).expect("A", status("Infected"));
    }

    @Test
    void thePlagueCannotBePassedBackToItsThrower() {
        Scene.scene("g . A", Scene.withClass(NECROMANCER, 7, "Gift of Terror", "Health Swap"), PLAGUE_THROWER)
                .play("end-turn plague-toss A #4 end-turn health-swap g")
                .expectNo("g", Statuses.WEAKENED);
    }

    @Test
    void anotherZoharsOngoingFireFeedsHim() {
        Scene burning = Scene.scene("g h . A", Scene.HERO, ZOHAR_THE_RED)
                .withHp("h", 14)
                .play("end-turn fiery-burst #3 effect stay end-turn")
                .expectHp("h", 13);
        assertThat(burning.fight().creature("h").actionsLeft(ActionKind.ATTACK)).isOne();
        assertThat(burning.play("end-turn #6").fight().creature("h").actionsLeft(ActionKind.ATTACK))
                .isEqualTo(2);
    }

    @Test
    void zoharCannotDelayToUseHisExtraAttackEarly() {
        Scene resumed = Scene.scene("A . . g h", Scene.HERO, ZOHAR_THE_RED, DUMMY)
                .play("end-turn")
                .command(doing("A", "g", damage(TARGET, Amount.of(2), "fire")))
                .play("delay end-turn yes")
                .expectTurn("g");
        assertThat(resumed.fight().creature("g").actionsLeft(ActionKind.ATTACK)).isOne();
    }

    @Test
    void aBurrowedSandRazorDoesNotFlank() {
        heroFirst("g A h\n. . .", SAND_RAZOR.actingOn(1), DUMMY)
                .play(MISS + "yes stay yes end-turn melee-basic-attack A #4")
                .expectHp("A", 38);
    }

    @Test
    void aCommandedHeroSpendsItsOwnMissTokens() {
        Scene commanded = monsterFirst("g . A B", THE_WHISPERER)
                .play("reversion A #4 end-turn end-turn #1 end-turn")
                .command(CombatCommands.count("A", "miss-tokens", 2))
                .play("command A");
        for (String script : List.of("", "melee-basic-attack")) {
            assertThat(commanded.play(script).fight().choices().get(0).seat().isGameMaster())
                    .isTrue();
        }
        Scene rolled = commanded.play("melee-basic-attack B #2").expectOffered("0", "1", "2");
        assertThat(rolled.fight().choices().get(0).seat().isGameMaster()).isFalse();
    }

    @Test
    void eachWhispererSilencesItsVictimUntilItFalls() {
        monsterFirst("g h . A", THE_WHISPERER, THE_WHISPERER)
                .play("reversion A #4 end-turn reversion A #4")
                .withHp("g", 0)
                .expect("A", status("Unable to speak"));
    }

    @Test
    void theHiveWheelMaySpareAProneAlly() {
        Scene passing = monsterFirst("g h . . A", HIVE_WHEEL, DUMMY)
                .given("h", Statuses.PRONE)
                .play("move c1");
        passing.play("no").expectHp("h", 20);
        passing.play("yes #3").expectHp("h", 17);
    }

    @Test
    void anImmobilizedHiveWheelCannotRampage() {
        monsterFirst("g . A", HIVE_WHEEL).given("g", Statuses.IMMOBILIZED).expectNotOffered("wheel-rampage");
    }

    @Test
    void aBuiltWallStopsAMobAndARampage() {
        Combatant wall =
                Combatant.of("Wall", CombatRank.OBJECT, 5).with(status("Solid").with(CombatStats.BLOCKS_ALLIES.on()));
        assertThat(monsterFirst("g . h . A", MOB_OF_SKELETONS, wall)
                        .play("move")
                        .options())
                .containsExactly("b1", "stay");
        assertThat(monsterFirst("g . h . A", HIVE_WHEEL, wall)
                        .play("wheel-rampage")
                        .options())
                .containsExactly("b1", "stay");
    }

    @Test
    void aCureFreesAParasitesVictimWhoCanThenBeInfectedAgain() {
        Scene cured = monsterFirst("g A . B", BackerMonsters.withBrainParasite(DUMMY))
                .play("melee-basic-attack A #4" + pass(3) + "transfer-parasite A #4 #3 yes")
                .play(pass(4) + "#4" + pass(3) + "#4" + pass(3))
                .expect("A", Statuses.DOMINATED)
                .command(CombatCommands.end("A", status("Infected (commanded)")))
                .play("pass" + pass(2))
                .expectNo("A", Statuses.DOMINATED);
        cured.play("transfer-parasite A #4 #3 no").expect("A", status("Infected (comatose)"));
    }

    @Test
    void aDancerMayPointAtOneWhoCannotDance() {
        Scene pointing = heroFirst("A B . h g", SPIRIT_OF_DISCO, DUMMY.actingOn(1))
                .given("B", Statuses.IMMOBILIZED)
                .play(pass(2) + "A the-disco-point");
        pointing.play("B").expectNo("B", status("Dancing")).expectTurn("h");
    }

    @Test
    void aDancerMayHelpADancingAllyWithAnAttackAction() {
        CombatPower boost = CombatPower.of(
                "Boost", ActionKind.ATTACK, Targeting.melee().among(Who.ALLIES), HealthEffects.buffer(TARGET, 2));
        disco("A B . h g")
                .play("A the-disco-point B #1")
                .given("A", CombatFeature.named("Helpful").granting(boost))
                .expectOffered("boost");
    }

    @Test
    void theSceneComesBackWhenTheLastWhoIsNotDancingFalls() {
        Scene scene = monsterFirst(
                        "A h . i g", SPIRIT_OF_DISCO, DUMMY.withHitPoints(2).actingOn(1), DUMMY.actingOn(1))
                .play("A the-disco-point i #1 melee-basic-attack h #4");
        assertThat(afterwardsOf(scene).has(StrikeConditions.WINDED)).isTrue();
    }

    @Test
    void dancersWhoWinTheFightAreNotWinded() {
        Scene won =
                disco("A h . . g").play("A the-disco-point #6").withHp("h", 2).play("melee-basic-attack h #4");
        assertThat(afterwardsOf(won).has(StrikeConditions.WINDED)).isFalse();
    }

    private static Standing afterwardsOf(Scene ended) {
        return ended.fight().aftermath().orElseThrow().standingOf("Hero");
    }

    @Test
    void theSpiritOfDiscoIsNoAdjacentEnemyAndTakesUpNoRoom() {
        Scene start = heroFirst("A g . h", SPIRIT_OF_DISCO, DUMMY);
        assertThatThrownBy(() -> start.command(doing("A", "A", HealthEffects.takeOut(Who.ENEMIES.within(1)))))
                .hasMessageContaining("would do nothing");
        CombatEffect call = SummonEffects.summon(DUMMY, SummonEffects.Timing.WITH_MASTER, CombatEffect.NOTHING);
        start.command(doing("A", "A", AreaEffects.chooseSquare(1, Who.YOU, call)))
                .expectOffered("b1");
    }

    @Test
    void aBrainParasiteNeedsACreatureForAHost() {
        assertThatThrownBy(() -> BackerMonsters.withBrainParasite(BackerMonsters.SPIRIT_OF_DISCO))
                .hasMessageContaining("only a creature can host a Brain Parasite, and Spirit of Disco");
    }

    @Test
    void zoharBurnedDuringADelayHasTheExtraAttackInTheDelayedTurn() {
        Combatant torch = Scene.HERO.with(
                CombatPower.attack("Torch", Targeting.ranged(5), 2).tagged("fire"));
        Scene.scene("g . . A", torch, BackerMonsters.ZOHAR_THE_RED)
                .play("end-turn delay torch g #4 end-turn yes ranged-basic-attack A #4")
                .expectOffered("ranged-basic-attack")
                .play("ranged-basic-attack A #4")
                .expectNotOffered("ranged-basic-attack");
    }
}
