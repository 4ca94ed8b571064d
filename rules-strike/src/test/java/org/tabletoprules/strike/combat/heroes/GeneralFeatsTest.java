package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatVariants;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Trap;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.Standing;

class GeneralFeatsTest {
    private static final Progression NONE = Progression.of("None", level -> List.of());

    static Combatant withFeat(int level, String... picks) {
        return hero(NONE, NONE, level, picks);
    }

    static GameCommand by(String creature, String target, CombatEffect effect) {
        return CombatCommands.perform(creature, target, effect);
    }

    @Test
    void slipperyShiftsFartherAndCrossesEnemies() {
        Scene start = scene("A g . .", withFeat(1, "Slippery"), DUMMY);
        start.play("shift c1").expectMap(". g A .").expectTurn("A");
        start.play("move c1").expectMap(". g A .").expectTurn("A");
        start.play("move d1 yes").expectHp("A", 8);
    }

    @Test
    void sprinterSpendsWhatIsLeftInOtherTurns() {
        Scene waiting = scene("A . . . . . . . . . . . . g", withFeat(1, "Sprinter"), DUMMY)
                .play("move h1 end-turn yes");
        assertThat(waiting.options()).contains("k1").doesNotContain("l1");
        Scene again = waiting.play("f1").expectTurn("g").play("move m1 yes");
        assertThat(again.options()).containsExactlyInAnyOrder("e1", "g1", "stay");
        again.play("e1 end-turn end-turn").expectTurn("g");
    }

    @Test
    void fastReactionsActsFirstAndTriggersTwice() {
        Combatant hero = withRole(CombatRoles.DEFENDER, 1, "Fast Reactions");
        scene(CombatEncounter.on("g A").withMonster('g', DUMMY).withHero('A', hero))
                .play("#6")
                .expectTurn("A");
        scene("A g h", hero, DUMMY)
                .command(CombatCommands.count("A", CounterEffects.ACTION_POINTS, 2))
                .play("end-turn melee-basic-attack A #6 yes end-turn end-turn")
                .play("end-turn melee-basic-attack A #6 yes end-turn end-turn")
                .expectHp("A", 10)
                .play("end-turn melee-basic-attack A #4")
                .expectHp("A", 8);
    }

    @Test
    void resilientRalliesTwiceHealsMoreAndSavesOnThree() {
        Scene hurt = scene("A B . g", withFeat(1, "Resilient"), withRole(CombatRoles.LEADER, 1), DUMMY)
                .withHp("A", 1)
                .command(CombatCommands.count("A", CounterEffects.ACTION_POINTS, 2));
        assertThat(hurt.play("rally")
                        .expectHp("A", 6)
                        .withHp("A", 2)
                        .play("rally")
                        .expectHp("A", 7)
                        .options())
                .doesNotContain("rally");
        hurt.play("end-turn heal A").expectHp("A", 7);
        Scene weak = hurt.command(CombatCommands.give("A", Statuses.WEAKENED, Lasting.saveEnds()));
        weak.play("end-turn #3").expectNo("A", Statuses.WEAKENED);
        weak.play("end-turn #2").expect("A", Statuses.WEAKENED);
    }

    @Test
    void toughnessGuardsTheFirstRound() {
        scene("A g", withFeat(1, "Toughness"), DUMMY)
                .expectHp("A", 13)
                .play("end-turn melee-basic-attack A #6,4")
                .expectHp("A", 12)
                .play("end-turn end-turn melee-basic-attack A #4")
                .expectHp("A", 10);
    }

    @Test
    void nothingFazesYou() {
        Scene start = scene(". . . . A g", withFeat(1, "Nothing Fazes You"), DUMMY);
        start.command(CombatCommands.give("A", Statuses.WEAKENED, Lasting.saveEnds()))
                .play("end-turn end-turn #4")
                .expectNo("A", Statuses.WEAKENED)
                .expectTurn("A");
        assertThat(start.command(by("g", "A", TravelEffects.push(Who.TARGET, 3)))
                        .options())
                .containsExactlyInAnyOrder("c1", "d1", "stay");
        assertThat(start.given("A", Statuses.SLOWED).play("move").options())
                .contains("b1")
                .doesNotContain("a1");
        Scene tripped = start.command(by("g", "A", FeatureEffects.knockProne(Who.TARGET)));
        tripped.play("#4").expectNo("A", Statuses.PRONE);
        tripped.play("#3").expect("A", Statuses.PRONE);
    }

    @Test
    void luckyRerollsOneAttackAndOneSave() {
        scene("A g", withFeat(1, "Lucky"), DUMMY)
                .command(CombatCommands.give("A", Statuses.WEAKENED, Lasting.saveEnds()))
                .play("end-turn #1 yes #2 melee-basic-attack A #6 yes #2")
                .expectHp("A", 10)
                .play("end-turn end-turn #1 melee-basic-attack A #6")
                .expectHp("A", 6);
    }

    @Test
    void reliableKeepsAPowerThatMissed() {
        Scene missed = scene("A . . g", withClass(CombatClasses.ARCHER, 3, "Sentinel", "Leg Shot", "Reliable"), DUMMY)
                .play("leg-shot g #2 end-turn end-turn");
        assertThat(missed.play("leg-shot g #4 0 end-turn end-turn #4").options())
                .doesNotContain("leg-shot");
    }

    @Test
    void breadAndButterReplacesAGrantedBasicAttackOnceATurn() {
        Combatant archer =
                withClass(CombatClasses.ARCHER, 1, "Sentinel", "Bread and Butter", "Bread and Butter: Flare");
        GameCommand grant = by("A", "g", ActionEffects.act(Who.YOU, ActionKind.ATTACK, When.BASIC));
        Scene start = scene("A . . g", archer, DUMMY);
        assertThat(start.options()).doesNotContain("flare-as-basic");
        Scene used = start.command(grant).play("flare-as-basic g #4").expect("g", CombatFeature.named("Flare"));
        assertThat(used.command(grant).options()).containsExactly("ranged-basic-attack", "pass");
    }

    @Test
    void likeABullChargesWithAnyMeleePower() {
        CombatPower slam = CombatPower.attack("Slam", Targeting.melee(), 5);
        scene("A . . g", withFeat(1, "Like a Bull").with(slam), DUMMY)
                .play("charge g slam #4")
                .expectMap(". . A g")
                .expectHp("g", 15);
    }

    @Test
    void meleeShooterShootsSafelyAndHarderUpClose() {
        Scene start = scene("g A . h", withFeat(1, "Melee Shooter"), DUMMY);
        start.play("ranged-basic-attack g #4").expectHp("g", 17).expectHp("A", 10);
        start.play("ranged-basic-attack h #4").expectHp("h", 18);
    }

    @Test
    void aMeleeShooterMayUseAMeleeOrRangedPowerAsRangedUpClose() {
        Scene start = scene("g A", hero(CombatClasses.NECROMANCER, LEADER, 1, "Deadly Poison", "Melee Shooter"), DUMMY);
        start.play("deadly-poison g #3 damage").expectHp("g", 19);
        start.play("deadly-poison-ranged g #3 damage").expectHp("g", 18).expectHp("A", 10);
    }

    @Test
    void resilientLeavesATwoAsItIsForSkilledSaves() {
        Combatant skilled = withRole(LEADER, 1, "Resilient")
                .withStanding(Standing.of("Hero").withSkills("Grit"));
        Scene dazed = scene(encounter("A g", skilled, DUMMY).withHouseRule(CombatVariants.SKILLED_SAVES))
                .command(CombatCommands.give("A", Statuses.WEAKENED, Lasting.saveEnds()));
        dazed.play("end-turn #2").expectTurn("g").expect("A", Statuses.WEAKENED);
        dazed.play("end-turn #3").expectTurn("g").expectNo("A", Statuses.WEAKENED);
    }

    @Test
    void luckyRerollsASaveThatAnEnemyHasSpoilt() {
        Combatant spoiler =
                DUMMY.with(CombatPower.reaction("No Dice", Cues.WOULD_SAVE.by(Who.ENEMIES), RewriteEffects.reroll())
                        .encounter());
        scene("A g", withRole(LEADER, 1, "Lucky"), spoiler)
                .command(CombatCommands.give("A", Statuses.WEAKENED, Lasting.saveEnds()))
                .play("end-turn #5 yes #1 yes #4")
                .expectNo("A", Statuses.WEAKENED);
    }

    @Test
    void anArrivalIsNoAtWillForBreadAndButter() {
        HeroBuild summoner =
                HeroBuild.of("Hero", SUMMONER, LEADER).picking("Fey Creatures", "Summon Red Cap", "Bread and Butter");
        assertThat(summoner.picking("Bread and Butter: Marked for Death").problems())
                .isEmpty();
        assertThat(summoner.picking("Bread and Butter: Red Cap's Arrival").problems())
                .hasSize(1);
    }

    @Test
    void likeABullEndsInAMinorBurstWhicheverWasTakenFirst() {
        scene("A . g", hero(NECROMANCER, STRIKER, 3, "Minor Blaster", "Like a Bull", "Life Drain"), DUMMY)
                .play("charge g")
                .expectOffered("life-drain-burst");
    }

    @Test
    void aHaltedSprinterSavesNothing() {
        CombatFeature halt =
                CombatFeature.named("Halt").on(Cues.LEAVING.by(Who.ENEMIES.within(1)), RewriteEffects.cancel());
        scene("A . . g", withFeat(1, "Sprinter"), DUMMY.with(halt))
                .play("move c1")
                .expectCount("A", "saved-movement", 8)
                .play("move-on b1")
                .expectCount("A", "saved-movement", 0);
    }

    @Test
    void luckyStaysWithOneWhoIsDominated() {
        Scene failed = scene("A . . g", withFeat(1, "Lucky"), DUMMY)
                .command(by("g", "A", FeatureEffects.give(Who.TARGET, Statuses.DOMINATED, Lasting.saveEnds())))
                .play("end-turn #2");
        assertThat(failed.fight().choices().get(0).seat().isGameMaster()).isFalse();
        failed.play("yes #5").expectNo("A", Statuses.DOMINATED);
    }

    @Test
    void aSlowedSprinterHasTwoSquaresInAll() {
        scene("A . . . . . g h i", withFeat(1, "Sprinter"), DUMMY)
                .play("move b1 end-turn no")
                .given("A", Statuses.SLOWED)
                .play("end-turn yes d1 end-turn")
                .expectTurn("i");
    }

    @Test
    void aSlipperyMoveGoesThroughAnEnemyWhereThatIsSafer() {
        scene("A . .\n. g .", withFeat(1, "Slippery"), DUMMY)
                .play("move c2")
                .expectTurn("A")
                .expectHp("A", 10);
    }

    @Test
    void aSlipperyMoveIsPlannedBesideAnEnemyInTheLastSquareOfTheMap() {
        CombatFeature glare = CombatFeature.named("Glare")
                .radiating(
                        Who.ENEMIES.where(Who.YOU.canSee(Who.TARGET)),
                        CombatFeature.named("Glared at").with(CombatStats.NEVER_PROVOKES.on()));
        scene("# . . .\nA . . g", withFeat(1, "Slippery"), DUMMY.with(glare))
                .play("move c2")
                .expectMap("# . . .\n. . A g");
    }

    @Test
    void nothingFazesYouGivesNoSaveAgainstAPit() {
        scene("A g . h", withFeat(1, "Nothing Fazes You"), Trap.hiddenPit(2).toCombatant(), DUMMY)
                .play("move b1")
                .expect("A", Statuses.PRONE);
    }

    @Test
    void breadAndButterThrowsAnyAmmoOnceATurn() {
        Combatant sapper = withClass(
                CombatClasses.BOMBARDIER,
                1,
                "Bomberman",
                "Kaboom",
                "Slime Bomb",
                "Smoke Bomb",
                "Bread and Butter",
                "Bread and Butter: Grenade");
        GameCommand grant = by("A", "g", ActionEffects.act(Who.YOU, ActionKind.ATTACK, When.BASIC));
        Scene used = scene("A . . g", sapper, DUMMY)
                .command(grant)
                .expectOffered("grenade-kaboom-as-basic", "grenade-slime-bomb-as-basic", "grenade-smoke-bomb-as-basic")
                .play("grenade-smoke-bomb-as-basic g #3 damage")
                .expectHp("g", 17)
                .expectNotOffered("grenade-smoke-bomb");
        assertThat(used.command(grant).options()).containsExactly("ranged-basic-attack", "pass");
    }

    @Test
    void breadAndButterIsNotForAPartOfAnotherPower() {
        HeroBuild summoner =
                HeroBuild.of("Hero", SUMMONER, LEADER).picking("Fey Creatures", "Summon Feegles", "Bread and Butter");
        HeroBuild archer = HeroBuild.of("Hero", CombatClasses.ARCHER, LEADER).picking("Blitzer", "Bread and Butter");
        assertThat(summoner.picking("Bread and Butter: Feegle's Crivens!").problems())
                .hasSize(1);
        assertThat(archer.picking("Bread and Butter: Aimed Blitz").problems()).hasSize(1);
    }

    @Test
    void oneWhomNothingFazesSavesOnceATurnAgainstTheVampiresCharm() {
        scene("A . . . g\nB . . . .", withFeat(1, "Nothing Fazes You"), Scene.HERO, UnfairEnemies.vampire(1, 4))
                .play("end-turn end-turn charm-spell A end-turn #1")
                .expect("A", Statuses.DOMINATED);
    }

    @Test
    void oneWhomNothingFazesSavesAgainstReversionAsTheTurnStartsAndNotAsItEnds() {
        Scene hit = scene("A . . . g", withFeat(1, "Nothing Fazes You"), BackerMonsters.THE_WHISPERER)
                .play("end-turn reversion A #4");
        hit.play("end-turn #4").expectTurn("A").expectNo("A", Statuses.DISTRACTED);
        hit.play("end-turn #3 end-turn").expectTurn("g").expect("A", Statuses.DISTRACTED);
    }

    @Test
    void aWrestlersPythonGrabOnAnOpportunityIsEscapedWithDisadvantage() {
        scene(
                        "A g . .",
                        Scene.withClass(
                                CombatClasses.MARTIAL_ARTIST,
                                3,
                                "Python Style",
                                "Wrestler",
                                "Opportunistic Martial Artist"),
                        DUMMY)
                .play("python-style end-turn move d1 yes no #6,3")
                .expect("g", Statuses.GRABBED);
    }

    @Test
    void longReachCannotTripOneWhoStaysUnderground() {
        Scene digging = scene("A . . . g", withFeat(1, "Long Reach"), DUMMY.with(MonsterTraits.BURROWER.feature()))
                .play("end-turn burrow b1");
        digging.play("yes").expectTurn("g");
        digging.play("no yes").expect("g", Statuses.PRONE);
    }
}
