package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.monsters.MonsterTraits.*;
import static org.tabletoprules.strike.combat.monsters.MonsterTraits.DODGE;
import static org.tabletoprules.strike.combat.testing.Scene.*;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.AreaEffects;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatVariants;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Trap;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.Progression;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.StrikeConditions;

/** The monster is g: a level 2 Standard with 10 HP. Traits that a sample monster shares are tested with it. */
class MonsterTraitsTest {
    private static final String HITS = "end-turn melee-basic-attack A ";
    private static final String IS_HIT = "melee-basic-attack g ";
    private static final Combatant FIERY =
            HERO.with(CombatPower.attack("Torch", Targeting.ranged(5), 2).tagged("fire"));

    static Combatant having(MonsterTrait... traits) {
        return MonsterDesign.named("Thing", CombatRank.STANDARD).with(traits).toCombatant(2);
    }

    private static Scene against(String map, MonsterTrait... traits) {
        return scene(map, HERO, having(traits), DUMMY);
    }

    private static GameCommand by(String creature, String target, CombatEffect effect) {
        return CombatCommands.perform(creature, target, effect);
    }

    @Test
    void damage() {
        against("A g", EXTRA_DAMAGE).play(HITS + "#4").expectHp("A", 7);
        against("A g", SUPER_DAMAGE).play(HITS + "#4").expectHp("A", 6);
        against("A g", HYPER_DAMAGE).play(HITS + "#4").expectHp("A", 5);
        against("A g", WEAK_DAMAGE).play(HITS + "#4").expectHp("A", 9);
        against("A g", DAMAGE_ON_A_MISS).play(HITS + "#2").expectHp("A", 9);
        against("A g", TAKE_ADVANTAGE, alwaysAdvantage(When.MELEE))
                .play(HITS + "#1,4")
                .expectHp("A", 7);
        against("A g", conditionalAdvantage(Who.YOU.isBloodied()))
                .withHp("g", 3)
                .play(HITS + "#1,4")
                .expectHp("A", 8);
        against("A g", STRONGER_ON_A_MISS)
                .play(HITS + "#2 end-turn " + HITS + "#4")
                .expectHp("A", 7);
        against("A g", REVENGE)
                .command(by("A", "g", BranchEffects.saveOr(Who.TARGET, HealthEffects.damage(Who.TARGET, 1))))
                .play("#1 " + HITS + "#4")
                .expectHp("A", 7);
        against("A g", HYDRA)
                .withHp("g", 5)
                .play(HITS + "#4 melee-basic-attack A #4")
                .expectHp("A", 6);
        against("A g", DUELIST)
                .play(IS_HIT + "#4 " + HITS + "#4")
                .expectHp("g", 9)
                .expectHp("A", 7);
    }

    @Test
    void effects() {
        against("A g", effectOnAHit(TieredEffect.of(Statuses.SLOWED)))
                .play(HITS + "#4")
                .expect("A", Statuses.SLOWED);
        against("A g", effectOnASix(TieredEffect.PRONE)).play(HITS + "#5").expectNo("A", Statuses.PRONE);
        against("A g", effectOnASix(TieredEffect.PRONE)).play(HITS + "#6").expect("A", Statuses.PRONE);
        against("A g", effectAura(TieredEffect.of(Statuses.SLOWED))).expect("A", Statuses.SLOWED);
        against("A g", DAMAGING_AURA).expectHp("A", 8);
    }

    @Test
    void anAurasStatusLastsOnlyTheTurnThatStartsInIt() {
        against("A g", effectAura(TieredEffect.of(Statuses.SLOWED)))
                .play("end-turn")
                .expectNo("A", Statuses.SLOWED);
    }

    @Test
    void anAuraOfPanicMakesItsVictimRollInThatTurn() {
        // On a 6 the hero may make only Basic Attacks or Charge.
        against("A g", effectAura(TieredEffect.of(Statuses.PANICKED)))
                .play("#6 " + IS_HIT + "#4 end-turn")
                .expectHp("g", 8)
                .expectNo("A", Statuses.PANICKED);
    }

    @Test
    void thePanicOfAnAuraIsOfTheMonster() {
        String map = ". . . . . . A g";
        against(map, effectAura(TieredEffect.of(Statuses.PANICKED)))
                .play("#2 no")
                .expectMap("A . . . . . . g");
        against(". A g", effectAura(TieredEffect.ofSaveEnds(Statuses.PANICKED)))
                .play("#2 no #4,4 #4")
                .expectHp("g", 8);
        assertThat(against(map, effectAura(TieredEffect.of(Statuses.PANICKED)))
                        .play("#1")
                        .fight()
                        .choices()
                        .get(0)
                        .seat()
                        .isGameMaster())
                .isTrue();
    }

    @Test
    void timeShiftBorrowsTheNextAttack() {
        Scene next = against("A . . . . . . . . g", TIME_SHIFT)
                .play("end-turn time-shift melee-basic-attack A #4 end-turn end-turn")
                .expectHp("A", 8);

        assertThat(next.fight().creature("g").actionsLeft(ActionKind.ATTACK)).isZero();
        next.play("end-turn no").expectHp("g", 5);
    }

    @Test
    void timeShiftReachesAcrossACliff() {
        scene(encounter("A . . g", HERO, having(TIME_SHIFT)).withHeights("6 4 2 0"))
                .play("end-turn time-shift melee-basic-attack A #4")
                .expectHp("A", 8);
    }

    @Test
    void aLairsNextGroupWaitsForASecondChance() {
        scene(encounter("A g . 2", HERO, having(SECOND_CHANCE))
                        .withGroup(2, '2', DUMMY.renamed("Guard"))
                        .withInitiative("gA"))
                .play("end-turn")
                .withHp("A", 1)
                .withHp("g", 0)
                .play("end-turn")
                .expectMap("A g . .")
                .expectHp("A", 1);
    }

    @Test
    void aBalancedMonsterIsStillForcedByWhoeverMovesIt() {
        CombatFeature bully = CombatFeature.named("Bully")
                .on(Cues.MOVED.by(Who.ENEMIES).on(Who.YOU), HealthEffects.damage(Who.ACTOR, 1));
        scene("A g . .\n. . . .", HERO.with(bully), having(BALANCED))
                .command(by("A", "g", TravelEffects.push(Who.TARGET, 1)))
                .play("c1")
                .expectHp("g", 10 - 1);
    }

    @Test
    void aBalancedMonsterSavesAgainstBeingForcedFromCover() {
        scene(encounter("A g . .\n= . . .", HERO, having(BALANCED)).withHouseRule(CombatVariants.EXPOSED_RULE))
                .command(by("A", "g", TravelEffects.push(Who.TARGET, 1)))
                .play("c1 #4")
                .expectMap("A g . .\n= . . .");
    }

    @Test
    void aPowerThiefUsesWhatItSaw() {
        scene("A . g", FIERY, having(POWER_THIEF))
                .play("torch g #4 end-turn torch A #4")
                .expectHp("A", 8);
    }

    @Test
    void aPowerThiefKeepsTwoPowersOfOneNameAndEachOnlyOnce() {
        CombatPower weak = CombatPower.attack("Zap", Targeting.ranged(5), 1).encounter();
        CombatPower strong = CombatPower.attack("Zap", Targeting.ranged(5), 3).encounter();
        scene("A B C . g", HERO.with(weak), HERO.with(strong), HERO.with(strong), having(POWER_THIEF))
                .play("zap g #4 end-turn zap g #4 end-turn zap g #4 end-turn")
                .expectNotOffered("zap-3")
                .play("zap-2 C #4")
                .expectHp("C", 7)
                .play("end-turn end-turn end-turn end-turn")
                .expectNotOffered("zap-2")
                .play("zap C #4")
                .expectHp("C", 6);
    }

    @Test
    void aPowerThiefKeepsBothCursesThoughTheirIdsDiffer() {
        CombatPower curse = CombatPower.attack("Curse", Targeting.ranged(5), 1);
        scene("A B . g", HERO.with(curse), HERO.with(curse.withId("hex").withDamage(2)), having(POWER_THIEF))
                .play("curse g #4 end-turn hex g #4 end-turn")
                .expectOffered("curse")
                .expectOffered("hex-2");
    }

    @Test
    void aPowerThiefKeepsItsOwnBasicAttack() {
        scene("A g", HERO.with(CommonPowers.MELEE_BASIC_ATTACK.withDamage(5)), having(POWER_THIEF))
                .play("melee-basic-attack g #4 end-turn")
                .expectTurn("g")
                .expectNotOffered("melee-basic-attack-2");
    }

    @Test
    void aPowerThiefCopiesASecondMissTrigger() {
        Combatant thief = having(POWER_THIEF).with(CombatPower.missTrigger(HealthEffects.damage(Who.TARGET, 1)));
        scene("h A g", HERO, thief, DUMMY.with(CombatPower.missTrigger(HealthEffects.damage(Who.TARGET, 3))))
                .play("melee-basic-attack h #2 yes")
                .expect("g", CombatFeature.named("Knows Miss Trigger 2"));
    }

    @Test
    void theDominatedCanBeMadeToChargeOrPull() {
        scene("A . . . g . . . h", HERO, having(MonsterRoleActions.PULL), DUMMY)
                .givenBy("A", "g", Statuses.DOMINATED)
                .play("end-turn")
                .expectOffered("charge")
                .expectOffered("pull");
    }

    @Test
    void aPowerThiefCopiesNoRoleBoostFromACompanion() {
        scene("A . g", Scene.hero(CombatClasses.BUDDIES, CombatRoles.BLASTER, 1, "Command Buddy"), having(POWER_THIEF))
                .play("b1 command-buddy-3x3 c1 #2")
                .expect("g", CombatFeature.named("Knows Command Buddy"));
    }

    @Test
    void dodgeSavesAgainWhenAnAttackGrantsALaterOpportunity() {
        scene("A . . g B", Scene.withRole(CombatRoles.DEFENDER, 6), HERO, having(MonsterTraits.DODGE))
                .play("end-turn end-turn ranged-basic-attack A yes #4 #4 yes yes yes #4")
                .expectHp("g", 10);
    }

    @Test
    void aPowerThiefsTrickArrowCountsATwoAsAFive() {
        scene("A . g", withClass(CombatClasses.ARCHER, 1, "Trick Arrow"), having(POWER_THIEF))
                .play("trick-arrow g #1 end-turn trick-arrow A #2 entangling-bolt")
                .expect("A", Statuses.IMMOBILIZED);
    }

    @Test
    void aPowerThiefNeedsNoFormAndNoArrows() {
        Combatant viper = withClass(CombatClasses.SHAPECHANGER, 3, "One-Form Shifter", "Form of the Viper");
        scene("A g", viper, having(POWER_THIEF))
                .play("vipers-transformation g #2 end-turn end-turn venom g #2 0 end-turn")
                .expectNotOffered("enervation")
                .play("venom A #4")
                .expectHp("A", 8);
        scene("A . g", withClass(CombatClasses.ARCHER, 1, "Trick Arrow"), having(POWER_THIEF))
                .play("trick-arrow g #1 end-turn")
                .expectTurn("g")
                .expectOffered("trick-arrow");
    }

    @Test
    void aPreparedAttackSeesTheInvisibleOnlyAsItAttacks() {
        Scene ready = against("g A h", INVISIBLE).play("prepare attack an-enemy-attacks melee-basic-attack end-turn");
        String answered = "melee-basic-attack A yes";
        ready.play(answered).expectOffered("thing");
        ready.play("end-turn " + answered).expectOffered("dummy").expectNotOffered("thing");
    }

    @Test
    void aDiseaseOutlastsItsCarriersRising() {
        Scene risen = scene("A g h", withClass(CombatClasses.NECROMANCER, 1, "Gift of Undeath"), having(DISEASE), DUMMY)
                .withHp("g", 1)
                .command(CombatCommands.count("A", "strikes", 5))
                .play(IS_HIT + "#4 end-turn");
        assertThat(risen.fight().creature("g").side()).isEqualTo(CombatSide.HEROES);
        assertThat(Bouts.afterwards(risen).has(StrikeConditions.SICK)).isTrue();
    }

    @Test
    void aPowerThiefCopiesABreathAndNotItsFlames() {
        CombatPower flames = CombatPower.attack("Flames", Targeting.burstAroundYou(1), 3);
        CombatPower breath = CombatPower.of("Breath", ActionKind.ATTACK, AreaEffects.swath(1, 3, flames))
                .encounter();
        scene("A . g", HERO.with(breath), having(POWER_THIEF))
                .play("breath #4 end-turn")
                .expectOffered("breath")
                .expectNotOffered("flames");
    }

    @Test
    void coldIgnoresAPsychicEffectThatSpreadsFromAnother() {
        CombatPower scream = CombatPower.attack("Scream", Targeting.ranged(5), 2)
                .withEffect(FeatureEffects.give(Who.ENEMIES.within(1, Who.TARGET), Statuses.DAZED, Lasting.encounter()))
                .tagged("psychic");
        scene("A . h g", HERO.with(scream), having(COLD), DUMMY)
                .play("scream h #4")
                .expect("h", Statuses.DAZED)
                .expectNo("g", Statuses.DAZED);
    }

    @Test
    void aDominatedDuelistDoesNotNameItsOwnSide() {
        scene("h A g B", HERO, HERO.renamed("Next"), having(DUELIST), DUMMY)
                .play("A")
                .givenBy("B", "g", Statuses.DOMINATED)
                .command(by("h", "A", HealthEffects.takeOut(Who.TARGET)))
                .command(by("g", "g", FeatureEffects.end(Who.YOU, Statuses.DOMINATED)))
                .play("end-turn melee-basic-attack B #4")
                .expectHp("B", 7);
    }

    @Test
    void aDominatorGetsNoSecondActionByTimeShift() {
        against("A g h", TIME_SHIFT)
                .givenBy("A", "g", Statuses.DOMINATED)
                .play("end-turn")
                .expectOffered("melee-basic-attack")
                .expectNotOffered("time-shift");
    }

    @Test
    void aStealthyBurrowerHidesUnderground() {
        against("A . . g .", BURROWER, STEALTHY)
                .play("end-turn burrow e1 yes")
                .expectNo("g", Statuses.HIDDEN)
                .play("burrow b1 yes")
                .expect("g", Statuses.HIDDEN)
                .play(HITS + "#1,4")
                .expectHp("A", 8);
    }

    @Test
    void aPreparedAttackMeetsABurrowerThatComesUpToAttack() {
        against("A . g", BURROWER)
                .play("end-turn burrow b1 yes end-turn prepare attack an-enemy-attacks melee-basic-attack " + HITS)
                .play("yes g #4 #4")
                .expectHp("g", 8);
    }

    @Test
    void aMobSwarms() {
        against("A g", MOB)
                .play("end-turn move a1 end-turn melee-basic-attack #4")
                .expectHp("A", 8);
        scene("A g", HERO.with(CombatPower.attack("Sweep", Targeting.burstAroundYou(1), 2)), having(MOB))
                .play("sweep #4")
                .expectHp("g", 6);
        against("A g", MOB)
                .command(by("A", "g", FeatureEffects.knockProne(Who.TARGET)))
                .play("no")
                .expectNo("g", Statuses.PRONE);
    }

    @Test
    void movement() {
        String track = "g . . . . . . . . . . . . . A";
        assertThat(Stream.of(SPEEDY, SUPER_SPEEDY, SLOW, VERY_SLOW)
                        .map(trait -> against(track, trait)
                                        .play("end-turn move")
                                        .options()
                                        .size()
                                - 1))
                .containsExactly(8, 10, 4, 2);
        assertThat(against(track, IMMOBILE).play("end-turn").options()).doesNotContain("move");
        assertThat(against(track, TWO_LEFT_FEET).play("end-turn").options())
                .contains("move")
                .doesNotContain("shift");
        against("g ~ ~ ~ ~ . . A", UNHINDERED).play("end-turn move f1").expectMap(". ~ ~ ~ ~ g . A");
        against("g # . . A", INCORPOREAL).play("end-turn move c1").expectMap(". # g . A");
        against("g # . . A", CLIMBER).play("end-turn climb yes c1").expectMap(". # g . A");
        against("g . A . .", LEAPER)
                .play("end-turn leap e1")
                .expectMap(". . A . g")
                .expectHp("g", 10);
        against("g A . .", LEAPER).play("end-turn leap yes d1").expectHp("g", 8);
        against("A g . .", SUPER_DODGE).play("end-turn move d1").expectTurn("g").expectHp("g", 10);
        assertThat(against("g # . A", BURROWER)
                        .play("end-turn burrow c1 yes end-turn")
                        .options())
                .doesNotContain("melee-basic-attack");
        against("A . g", FLYER)
                .expect("g", Statuses.FLYING)
                .command(CombatCommands.hurt("g", 5))
                .expectNo("g", Statuses.FLYING);
        against("A . g", TIRELESS_FLYER).command(CombatCommands.hurt("g", 5)).expect("g", Statuses.FLYING);
    }

    @Test
    void defences() {
        assertThat(Stream.of(DAMAGE_RESIST, SUPER_RESIST, HYPER_RESIST)
                        .map(trait -> against("A g", trait)
                                .play(IS_HIT + "#6")
                                .fight()
                                .creature("g")
                                .hitPoints()))
                .containsExactly(7, 8, 9);
        scene("A . g", FIERY, having(vulnerable("fire", 2))).play("torch g #4").expectHp("g", 6);
        scene("A . g", FIERY, having(effectVulnerable("fire", TieredEffect.PRONE)))
                .play("torch g #4")
                .expect("g", Statuses.PRONE);
        scene("A . g", FIERY, having(effectResist("fire", HealthEffects.buffer(Who.YOU, 2))))
                .play("torch g #4")
                .expectHp("g", 10);
        scene("A . g h", FIERY, having(powerMagnet("fire")), DUMMY)
                .play("torch h #4")
                .expectHp("g", 8)
                .expectHp("h", 20);
        Combatant mage = withClass(CombatClasses.MAGICIAN, 9, "Star", "The Dome of Many Colors");
        scene("A . g\n. . h", mage, DUMMY, DUMMY.with(all().get("power-magnet").feature()))
                .play("the-dome-of-many-colors g #4")
                .expectHp("g", 20)
                .expectHp("h", 15);
        against("A g", BELLY_CRAWL).given("g", Statuses.PRONE).expectNo("g", Statuses.PRONE);
        against("A g", COLD).given("g", Statuses.PANICKED).expectNo("g", Statuses.PANICKED);
        against("A g", PAINFUL_TOUCH)
                .command(by("A", "g", FeatureEffects.grab(Who.TARGET)))
                .expectHp("A", 8);
        against("A g . .", LIGHTWEIGHT)
                .command(by("A", "g", TravelEffects.push(Who.TARGET, 1)))
                .play("d1")
                .expectMap("A . . g");
        assertThat(against("A g . .", BALANCED)
                        .command(by("A", "g", TravelEffects.slide(Who.TARGET, 2)))
                        .fight()
                        .choices())
                .extracting(Choice::seat)
                .containsExactly(Seat.GAME_MASTER);
        against("A g", INVISIBLE).expect("g", Statuses.INVISIBLE);
        against("A h g", GUARD).expect("h", Statuses.GUARDED);
        against("A g", RESILIENT)
                .command(CombatCommands.give("g", Statuses.SLOWED, Lasting.saveEnds()))
                .play("end-turn #4")
                .expectNo("g", Statuses.SLOWED)
                .expectTurn("g");
    }

    @Test
    void aStrongWilledChampionReallyRolls() {
        Scene scene = scene(
                        "A g",
                        HERO,
                        MonsterDesign.named("Boss", CombatRank.CHAMPION)
                                .with(STRONG_WILLED)
                                .toCombatant())
                .given("g", Statuses.DAZED);

        scene.play("#4").expectNo("g", Statuses.DAZED);
        scene.play("#3").expect("g", Statuses.DAZED);
    }

    @Test
    void aBerserkerFightsOn() {
        against("A g", BERSERKER).given("g", Statuses.STUNNED).play(HITS + "#4").expectHp("A", 8);
        against("A g", BERSERKER)
                .given("g", Statuses.PANICKED)
                .play("end-turn melee-basic-attack A #4")
                .expectHp("A", 8);
    }

    @Test
    void aDuelistNamesAnotherWhenItsTargetFlees() {
        scene("A" + " .".repeat(21) + " g B", HERO, HERO.renamed("Next"), having(DUELIST))
                .play("A flee melee-basic-attack g #4")
                .expectHp("g", 9);
    }

    @Test
    void aPowerThiefCopiesATimeShiftedBurstWithItsOwnRange() {
        CombatPower stomp = CombatPower.attack("Stomp", Targeting.burstAroundYou(1), 2);
        scene("A . . . g . h", HERO, having(TIME_SHIFT).with(stomp), having(POWER_THIEF))
                .play("end-turn time-shift stomp a1 #4 end-turn")
                .expectNotOffered("stomp")
                .play("move f1")
                .expectOffered("stomp");
    }

    @Test
    void aPreparedAttackMeetsABurrowerThatSurfacesBesideIt() {
        against("A . . . g", BURROWER)
                .play(
                        "end-turn burrow d1 yes end-turn prepare attack an-enemy-comes-adjacent melee-basic-attack end-turn")
                .play("burrow b1 no yes g #4")
                .expectHp("g", 8);
    }

    @Test
    void aHydraThatIsHealedAndBloodiedAgainHasOneExtraAttack() {
        scene("g A h . .", HERO, having(inspirationalLeader(1)), having(HYDRA))
                .withHp("h", 5)
                .play("end-turn end-turn move d1 yes ranged-basic-attack A #4 ranged-basic-attack A #4")
                .expectNotOffered("ranged-basic-attack");
    }

    @Test
    void theMissTriggerChargeIsAChargeAgainstAnAdjacentAttackerToo() {
        scene(
                        "A g",
                        HERO,
                        having(conditionalAdvantage(Who.YOU.has(CommonPowers.CHARGING)))
                                .with(MissTriggers.CHARGE))
                .play("ranged-basic-attack g no #2 yes #1,4")
                .expectHp("A", 8);
    }

    @Test
    void recovery() {
        against("A g", regenerator(1)).withHp("g", 3).play("end-turn").expectHp("g", 5);
        against("A g", superRegenerator(2))
                .withHp("g", 3)
                .play("end-turn end-turn end-turn")
                .expectHp("g", 7);
        against("A g", ALL_OR_NOTHING)
                .play(IS_HIT + "#6")
                .expectHp("g", 1)
                .play("end-turn")
                .expectHp("g", 5);
        against("A g h", SECOND_CHANCE)
                .command(CombatCommands.hurt("g", 10))
                .play("end-turn")
                .expectHp("g", 1)
                .command(CombatCommands.hurt("g", 1))
                .play("end-turn end-turn")
                .expectTakenOut("g");
        against("A g h", ZOMBIE).withHp("g", 2).play(IS_HIT + "#4 #4").expectHp("g", 1);
        against("A g h", ZOMBIE).withHp("g", 2).play(IS_HIT + "#6").expectTakenOut("g");
    }

    @Test
    void aSplinterSplitsIntoFourStooges() {
        Scene split = against("A g . .\n. . . .", SPLINTER, EXTRA_DAMAGE)
                .expectHp("g", 5)
                .command(CombatCommands.hurt("g", 5))
                .play("c1 d1 c2 d2");

        assertThat(split.fight().creatures().stream()
                        .filter(each -> each.isInFight() && each.side() == CombatSide.MONSTERS))
                .hasSize(4)
                .allMatch(each ->
                        each.hitPoints() == 1 && each.has(EXTRA_DAMAGE.feature()) && !each.has(SPLINTER.feature()));
    }

    @Test
    void leadership() {
        against("A h g", AGGRESSIVE_LEADER).play("end-turn " + HITS + "#4").expectHp("A", 7);
        against("A h g", inspirationalLeader(2))
                .withHp("h", 9)
                .play("end-turn end-turn")
                .expectHp("h", 11);
        against("A . . g .", summoner(1)).play("end-turn e1").expectMap("A . . g s");
        against("A . . g", SUPER_REACH).play(HITS + "#4").expectHp("A", 8);
        against("A . . . g", HYPER_REACH).play(HITS + "#4").expectHp("A", 8);
        against("A g h", chargeUp(Cues.HIT.on(Who.YOU), Cues.TAKEN_OUT.on(Who.YOU)))
                .withHp("g", 2)
                .play(IS_HIT + "#4")
                .expectHp("A", 9);
    }

    @Test
    void aHitWhoseEffectFellsTheMonsterStillChargesIt() {
        CombatPower doom =
                CombatPower.attack("Doom", Targeting.ranged(10), 3).withEffect(HealthEffects.takeOut(Who.TARGET));
        Combatant charged = DUMMY.with(
                chargeUp(Cues.HIT.on(Who.YOU), Cues.TAKEN_OUT.on(Who.YOU)).feature());
        scene("A . g h", HERO.with(doom), charged, DUMMY).play("doom g #4").expectHp("A", 9);
    }

    @Test
    void aDiseaseReplacesAnInjury() {
        assertThat(Stream.of(DISEASE, CURSE)
                        .map(trait -> against("A g", trait)
                                .command(CombatCommands.count("A", "strikes", 5))
                                .command(CombatCommands.hurt("g", 10))
                                .fight()
                                .aftermath()
                                .orElseThrow()
                                .conditions()
                                .get("Hero")))
                .containsExactly(StrikeConditions.SICK, StrikeConditions.CURSED);
    }

    @Test
    void drawbacks() {
        against("A g h", FRAGILE).play(IS_HIT + "#6").expectTakenOut("g");
        against("A g h", RANGED_ONLY).play(IS_HIT + "#4").expectTakenOut("g");
        assertThat(against("A g", RANGED_ONLY).play("end-turn").options())
                .contains("ranged-basic-attack")
                .doesNotContain("melee-basic-attack");
        assertThat(scene("A . . g . B", HERO, HERO.renamed("Near"), having(MINDLESS))
                        .play("end-turn end-turn ranged-basic-attack")
                        .options())
                .contains("near")
                .doesNotContain("hero");
        Fight slow = CombatEncounter.on("A g")
                .withHero('A', HERO)
                .withMonster('g', having(SLOW_START))
                .start();
        assertThat(IntStream.range(0, 10))
                .allMatch(seed -> Playthrough.seeded(slow, seed)
                        .game()
                        .order()
                        .get(0)
                        .name()
                        .equals("Hero"));
    }

    @Test
    void aLeapGrantsOpportunitiesWhereItLands() {
        against("g . A . .", LEAPER).play("end-turn leap d1 yes").expectHp("g", 8);
        against("g A . .", LEAPER, SUPER_DODGE).play("end-turn leap c1").expectTurn("g");
        against("g # . A", BURROWER).play("end-turn burrow c1 no yes").expectHp("g", 8);
    }

    @Test
    void aDodgeAvoidsAnOpportunitysEffectsToo() {
        Combatant tripper = HERO.with(CombatFeature.named("Trip")
                .on(Cues.OPPORTUNITY_TAKEN.by(Who.YOU), FeatureEffects.knockProne(Who.TARGET)));
        Scene leaving = scene("A g . .", tripper, having(DODGE)).play("end-turn move d1");

        leaving.play("yes #4").expectHp("g", 10).expectNo("g", Statuses.PRONE);
        leaving.play("yes #3").expectHp("g", 8).expect("g", Statuses.PRONE);
    }

    @Test
    void aDodgerChoosesTheOpportunity() {
        Combatant fierce = HERO.renamed("Fierce").with(MonsterTraits.OPPORTUNIST.feature());
        Scene first =
                scene("A . . .\n. g . .\nB . . .", HERO, fierce, having(DODGE)).play("end-turn end-turn move d2 yes");

        first.play("yes #4 yes").expectHp("g", 7);
        first.play("no yes yes #4").expectHp("g", 8);
        Fight asked = first.fight();
        Choice dodge = asked.choices().get(0);
        assertThat(asked.defaultPolicy().choose(asked, dodge).roll(Roller.typed()))
                .isEqualTo(dodge.answer("yes"));
    }

    @Test
    void coldIgnoresThePsychicAttacksEffect() {
        Combatant psion = HERO.with(CombatPower.attack("Scream", Targeting.ranged(5), 2)
                .withEffect(FeatureEffects.knockProne(Who.TARGET))
                .tagged("psychic"));
        scene("A . g", psion, having(COLD)).play("scream g").expectHp("g", 10).expectNo("g", Statuses.PRONE);
    }

    @Test
    void regenerationComesBeforeOngoingDamage() {
        against("A g", ALL_OR_NOTHING)
                .withHp("g", 1)
                .given("g", Statuses.ongoing(2))
                .play("end-turn")
                .expectHp("g", 3);
        against("A g", superRegenerator(1))
                .withHp("g", 8)
                .given("g", Statuses.ongoing(2))
                .play("end-turn end-turn end-turn")
                .expectHp("g", 8);
    }

    @Test
    void theLastMonsterGetsItsSecondChance() {
        Scene risen = against("A g", SECOND_CHANCE)
                .command(CombatCommands.hurt("g", 10))
                .play("end-turn")
                .expectHp("g", 1);

        assertThat(risen.command(CombatCommands.hurt("g", 1)).fight().ending()).contains(Fight.HEROES_WIN);
    }

    @Test
    void aDuelistNamesAnotherAtOnce() {
        scene("A g B", HERO, HERO.renamed("Next"), having(DUELIST))
                .play("A")
                .command(by("g", "A", HealthEffects.takeOut(Who.TARGET)))
                .play(IS_HIT + "#4")
                .expectHp("g", 9);
    }

    @Test
    void theIncorporealIgnoreDamagingTerrain() {
        scene(encounter("A . g ^ .", HERO, having(INCORPOREAL)).withZone('^', Hazards.damaging("Lava", 3)))
                .play("end-turn move d1")
                .expectHp("g", 10);
    }

    @Test
    void theIncorporealIgnoreSlopesAndCliffs() {
        scene(encounter("A ^ g", HERO, having(INCORPOREAL)).withZone('^', Hazards.STEEP))
                .play("end-turn move b1 melee-basic-attack A #4")
                .expectHp("A", 8);
        scene(encounter("A g .", HERO, having(INCORPOREAL)).withHeights("9 9 0"))
                .command(by("A", "g", TravelEffects.push(Who.TARGET, 1)))
                .play("c1")
                .expectTurn("A")
                .expectHp("g", 10);
    }

    @Test
    void aFlyerThatCannotStandMayTakeOffAsItCrawls() {
        against("A . g . . .", FLYER)
                .command(CombatCommands.end("g", Statuses.FLYING))
                .given("g", Statuses.PRONE)
                .given("g", CombatFeature.named("Pinned").with(CombatStats.CANNOT_STAND.on()))
                .play("end-turn move yes")
                .expectNotOffered("f1")
                .play("e1")
                .expect("g", Statuses.FLYING)
                .expect("g", Statuses.PRONE);
    }

    @Test
    void aPowerThiefCopiesAPowerWithoutABlastersArea() {
        Combatant blaster = withRole(CombatRoles.BLASTER, 4).with(CombatPower.attack("Torch", Targeting.ranged(5), 2));
        Scene start = scene("A . . . . g", blaster, having(POWER_THIEF));
        start.play("torch-4x4 e1 #4 end-turn").expectOffered("torch").expectNotOffered("torch-4x4");
        start.play("ranged-basic-attack-4x4 e1 #4 end-turn").expectNotOffered("ranged-basic-attack-4x4");
    }

    @Test
    void aLargeMobPressesIntoASquareWithoutGrantingAnOpportunity() {
        scene("g g A .\ng g . .", HERO, having(MOB).withSize(2))
                .play("end-turn move c1")
                .expectTurn("g")
                .expectHp("g", 10);
    }

    @Test
    void timeShiftSendsAnAttackThatHasNoRoll() {
        CombatPower zap =
                CombatPower.of("Zap", ActionKind.ATTACK, Targeting.ranged(1), HealthEffects.damage(Who.TARGET, 2));
        scene("A . . g", HERO, having(TIME_SHIFT).with(zap))
                .play("end-turn time-shift zap A")
                .expectHp("A", 8);
    }

    @Test
    void timeShiftNeedsATargetButNoLine() {
        against("A . . g", TIME_SHIFT)
                .given("A", Statuses.INVISIBLE)
                .play("end-turn")
                .expectNotOffered("time-shift");
        against("A . # . g", TIME_SHIFT)
                .play("end-turn time-shift melee-basic-attack A #4,4")
                .expectHp("A", 8);
        CombatPower stomp = CombatPower.attack("Stomp", Targeting.burstAroundYou(1), 2);
        scene("A . # . g", HERO, having(TIME_SHIFT).with(stomp))
                .play("end-turn time-shift stomp a1 #4")
                .expectHp("A", 8);
    }

    @Test
    void aFlyerThatCountsAsBloodiedComesDown() {
        against("A . g", FLYER)
                .givenBy("A", "g", CombatFeature.named("Sapped").with(CombatStats.COUNTS_AS_BLOODIED.on()))
                .expectNo("g", Statuses.FLYING);
    }

    @Test
    void aDodgerMayWaitForTheOpportunityOfADistantMark() {
        scene("A g . . B", HERO, HERO.renamed("Far"), having(DODGE))
                .givenBy("B", "g", Statuses.MARKED)
                .play("end-turn end-turn ranged-basic-attack A yes no yes yes #4 #2")
                .expectHp("g", 8);
    }

    @Test
    void aDodgerMayWaitForTheOpportunityOfAPunisher() {
        scene("B . A g . .\n. . . . . .", HERO, withClass(CombatClasses.SUMMONER, 1, "Punisher"), having(DODGE))
                .play("end-turn punisher g #4 d2 end-turn move e1 yes no yes yes #4")
                .expectHp("g", having(DODGE).hitPoints() - 4);
    }

    @Test
    void aBerserkerThatIsStunnedInItsTurnStillAttacks() {
        against("A g", BERSERKER)
                .play("end-turn")
                .givenBy("A", "g", Statuses.STUNNED)
                .play("melee-basic-attack A #4")
                .expectHp("A", 8)
                .expectTurn("A");
    }

    @Test
    void aChargeCanBeReleasedAtWill() {
        against("A g", chargeUp(Cues.HIT.on(Who.YOU)))
                .play(IS_HIT + "#4 end-turn discharge")
                .expectHp("A", 9)
                .expectNotOffered("discharge");
    }

    @Test
    void aLeapOrABurrowMeetsOnlyTheHazardWhereItEnds() {
        Scene start = scene(encounter("g ^ . . . . A", HERO, having(LEAPER, BURROWER))
                        .withZone('^', Hazards.pit(3)))
                .play("end-turn");

        start.play("leap b1").expectHp("g", 7);
        start.play("leap d1").expectHp("g", 10);
        start.play("burrow d1 no").expectHp("g", 10);
    }

    @Test
    void aLeapIsPartOfAMove() {
        against("g ~ . . . . . . A", LEAPER).play("end-turn leap c1").expectOffered("move-on");
    }

    @Test
    void aVulnerabilityCountsForAnAttacksOngoingDamage() {
        CombatPower ignite = CombatPower.attack("Ignite", Targeting.melee(), 2)
                .withEffect(TieredEffect.of(Statuses.ongoing(1)).effect())
                .tagged("fire");
        scene("A g", HERO.with(ignite), having(vulnerable("fire", 1)))
                .play("ignite g #4")
                .expectHp("g", 7)
                .play("end-turn")
                .expectHp("g", 5);
    }

    @Test
    void aTrapBesideAStickyMonsterGoesOff() {
        scene(encounter("A . ^ g", HERO, having(STICKY)).withTrap('^', Trap.hiddenPit(4)))
                .play("move c1")
                .expectHp("A", 6);
    }

    @Test
    void anAbductorsVictimIsBurnedByAFireThatItIsDraggedThrough() {
        scene(encounter("A g ^ . .", HERO, having(ABDUCTOR)).withZone('^', Hazards.damaging("Fire", 1)))
                .command(by("g", "A", FeatureEffects.grab(Who.TARGET)))
                .play("end-turn move e1")
                .expectHp("A", 9);
    }

    @Test
    void theBalancedSteerForcedMovementButCannotRefuseIt() {
        against("A g . .\n. . . .", BALANCED)
                .command(by("A", "g", TravelEffects.push(Who.TARGET, 2)))
                .expectOffered("d1", "d2")
                .expectNotOffered("stay");
    }

    @Test
    void aPowerThiefCopiesAReaction() {
        CombatPower jab = CombatPower.reaction("Jab", Cues.HIT.on(Who.YOU), HealthEffects.damage(Who.TARGET, 1))
                .encounter();
        scene("A g", HERO.with(jab), having(POWER_THIEF))
                .play(HITS + "#4 yes end-turn " + IS_HIT + "#4 yes")
                .expectHp("A", 7);
    }

    @Test
    void aFriendlyBlasterSparesAnAllyFromAnAreaWithNoRoll() {
        CombatPower zap = CombatPower.of(
                "Zap", ActionKind.ATTACK, Targeting.burstAroundYou(1), HealthEffects.damage(Who.TARGET, 2));
        scene("A g h", HERO, having(FRIENDLY_BLASTER).with(zap), DUMMY)
                .play("end-turn zap h")
                .expectHp("A", 8)
                .expectHp("h", 20);
    }

    @Test
    void aFlyerThatIsHemmedInOnTheGroundTakesOff() {
        scene("A g B .", HERO, HERO.renamed("Other"), having(FLYER))
                .command(CombatCommands.end("g", Statuses.FLYING))
                .play("end-turn end-turn take-off no no d1")
                .expectMap("A . B g");
    }

    @Test
    void timeShiftSendsABurstToAFarTarget() {
        CombatPower stomp = CombatPower.attack("Stomp", Targeting.burstAroundYou(1), 2);
        scene("A . . . g", HERO, having(TIME_SHIFT).with(stomp))
                .play("end-turn time-shift stomp a1 #4")
                .expectHp("A", 8);
    }

    @Test
    void anOpportunityCanStopALeapOrABurrowBeforeItStarts() {
        Scene tripped = scene("A g . . .", punishing(FeatureEffects.knockProne(Who.TARGET)), having(LEAPER, BURROWER))
                .play("end-turn");
        tripped.play("leap yes").expectTurn("g").expectNotOffered("move-on", "leap", "burrow");
        tripped.play("burrow yes").expectTurn("g");

        scene("A g . . .", punishing(FeatureEffects.grab(Who.TARGET)), having(BURROWER))
                .play("end-turn burrow yes")
                .expectTurn("g");
    }

    private static Combatant punishing(CombatEffect effect) {
        return HERO.with(CombatFeature.named("Punish").on(Cues.OPPORTUNITY_TAKEN.by(Who.YOU), effect));
    }

    @Test
    void aClimbCanBeSpentInParts() {
        against("A . g . # . .", CLIMBER)
                .play("end-turn climb yes d1 ranged-basic-attack A #4 move-on g1")
                .expectMap("A . . . # . g");
    }

    @Test
    void anImmobilizedClimberCannotClimb() {
        against("A g # .", CLIMBER)
                .given("g", Statuses.IMMOBILIZED)
                .play("end-turn")
                .expectNotOffered("climb");
    }

    @Test
    void aRangedOnlyZombieSavesOnceForOneHit() {
        Scene start = against("A g h", ZOMBIE, RANGED_ONLY);
        start.play(IS_HIT + "#4 #4").expectHp("g", 1);
        start.withHp("g", 2).play(IS_HIT + "#4 #4").expectHp("g", 1);
    }

    @Test
    void anEliteZombieThatFallsToOneBlowMustRoll() {
        Combatant elite =
                MonsterDesign.named("Boss", CombatRank.ELITE).with(ZOMBIE).toCombatant(2);
        scene("A g h", HERO, elite, DUMMY)
                .command(CombatCommands.hurt("g", 20))
                .play("#3")
                .expectTakenOut("g");
    }

    @Test
    void theMindlessOverlookOneWhoCannotBeTargeted() {
        Combatant ghost = HERO.with(CombatFeature.named("Ghostly").with(CombatStats.UNTARGETABLE.on()));
        scene("A g . B", ghost, HERO.renamed("Far"), having(MINDLESS))
                .play("end-turn end-turn")
                .expectOffered("ranged-basic-attack");
    }

    @Test
    void coldIsSafeFromAFearPowerThatIsNoAttack() {
        CombatPower glare = CombatPower.of(
                        "Glare", ActionKind.ROLE, Targeting.ranged(5), FeatureEffects.knockProne(Who.TARGET))
                .tagged("fear");
        scene("A g h", HERO.with(glare), having(COLD), DUMMY)
                .play("glare")
                .expectOffered("dummy")
                .expectNotOffered("thing");
    }

    @Test
    void timeShiftGivesNoOpportunitiesFromAfar() {
        CombatPower scare = CombatPower.attack("Scare", Targeting.melee(), 2)
                .withEffect(TravelEffects.moveSpeed(Who.TARGET, Course.anywhere()));
        scene(". A . . g", HERO, having(TIME_SHIFT).with(scare))
                .play("end-turn time-shift scare A #4 a1")
                .expectTurn("g");
    }

    @Test
    void aFlyerLandsBeforeItChargesOneOnTheGround() {
        against("A . . g", FLYER)
                .play("end-turn")
                .expectNotOffered("charge")
                .play("land charge A #4")
                .expectHp("A", 8);
    }

    @Test
    void aGoonsThresholdIsWhatHalves() {
        Combatant goon = MonsterDesign.named("Thing", CombatRank.GOON)
                .with(ALL_OR_NOTHING)
                .toCombatant(2);
        scene("A g h", HERO, goon, DUMMY).play(IS_HIT + "#4").expectHp("g", 1);
        scene("A g h", HERO, goon, DUMMY).command(CombatCommands.hurt("g", 3)).expectTakenOut("g");
    }

    @Test
    void aHydraCannotDelayToRegainTheAttackThatItBorrowed() {
        against("A . g", TIME_SHIFT, HYDRA)
                .withHp("g", 4)
                .play("end-turn")
                .expectOffered("delay")
                .play("time-shift ranged-basic-attack A #2 end-turn end-turn")
                .expectTurn("g")
                .expectNotOffered("delay");
    }

    @Test
    void blastersTrimABreath() {
        CombatPower breath = CombatPower.of(
                "Breathe",
                ActionKind.ATTACK,
                AreaEffects.swath(1, 2, CombatPower.attack("Breath", Targeting.melee(), 2)));
        scene(
                        "g h A B",
                        HERO,
                        HERO.renamed("Far"),
                        having(FRIENDLY_BLASTER, DEADLY_BLASTER).with(breath),
                        DUMMY)
                .play("end-turn end-turn breathe h B #4 #4")
                .expectHp("h", 20)
                .expectHp("A", 8)
                .expectHp("B", 8);
    }

    @Test
    void aSummonedStoogesStatusLastsThroughItsFirstTurn() {
        against("A . . g .", summoner(1))
                .play("end-turn b1")
                .command(CombatCommands.give("stooge", Statuses.SLOWED, Lasting.endOfItsNextTurn()))
                .play("end-turn end-turn e1 end-turn")
                .expectTurn("stooge")
                .expect("stooge", Statuses.SLOWED);
    }

    @Test
    void aSecondChanceDoesNotGroundAFlier() {
        against("A . g", SECOND_CHANCE)
                .given("g", Statuses.FLYING)
                .command(CombatCommands.hurt("g", 10))
                .play("end-turn")
                .expectHp("g", 1)
                .expect("g", Statuses.FLYING);
    }

    @Test
    void aFlyerThatGetsUpBloodiedIsOnTheGround() {
        against("A . g", FLYER, SECOND_CHANCE)
                .command(CombatCommands.hurt("g", 10))
                .play("end-turn")
                .expectHp("g", 1)
                .expectNo("g", Statuses.FLYING);
    }

    @Test
    void aFlyerMayTakeOffWithTheMoveActionThatFreesIt() {
        Scene held = against("A g .", FLYER)
                .command(CombatCommands.end("g", Statuses.FLYING))
                .command(by("A", "g", FeatureEffects.grab(Who.TARGET)))
                .play("end-turn");

        held.play("escape #4 yes no").expect("g", Statuses.FLYING);
        held.play("escape #3").expectTurn("g");
    }

    @Test
    void aBurrowerIsNotFlyingAndStaysBelowWhileItDelays() {
        against("A . g . .", FLYER, BURROWER)
                .play("end-turn burrow e1 yes")
                .expectNo("g", Statuses.FLYING)
                .play("end-turn end-turn delay")
                .expectTurn("A")
                .expectNotOffered("ranged-basic-attack");
    }

    @Test
    void aMobLeapsIntoASquareWithoutGrantingAnOpportunity() {
        against("A . g", MOB, LEAPER).play("end-turn leap a1").expectTurn("g");
    }

    @Test
    void aSplinterLeavesItsOwnSquareToAStooge() {
        against("A g . . .", SPLINTER)
                .command(CombatCommands.hurt("g", 5))
                .play("b1 c1 d1 e1")
                .expectMap("A t t t t");
    }

    @Test
    void aCriticalHitOnTheFragileStillDealsItsDamage() {
        Combatant cleaver = withClass(Progression.of("None", any -> List.of()), 1, "Cleave");

        // Of 4 damage, 3 are left over, and Cleave adds 1.
        scene("A g\n. h", cleaver, having(FRAGILE), DUMMY)
                .withHp("g", 1)
                .play(IS_HIT + "#6 h")
                .expectHp("h", 16);
        against("A g h", FRAGILE, HYPER_RESIST, DAMAGE_RESIST)
                .play(IS_HIT + "#6")
                .expectTakenOut("g");
    }

    @Test
    void timeShiftCanBorrowFromEachNextTurn() {
        String shifts = "end-turn time-shift melee-basic-attack A #4 ";
        Scene second = against("A . . g", TIME_SHIFT)
                .play(shifts)
                .expectNotOffered("time-shift")
                .play("end-turn " + shifts)
                .expectHp("A", 6);

        second.play("end-turn yes end-turn")
                .expectNotOffered("ranged-basic-attack")
                .play("end-turn no")
                .expectHp("g", 5);
    }

    @Test
    void aDodgerSavesAgainForAnotherActionInTheSameTurn() {
        CombatPower goad =
                CombatPower.of("Goad", ActionKind.FREE, Targeting.melee(), ActionEffects.provoke(Who.TARGET, Who.YOU));
        CombatPower point = CombatPower.of(
                "Point", ActionKind.FREE, Targeting.melee(), ActionEffects.provoke(Who.TARGET, Who.ALLIES));

        scene("A g B", HERO.with(goad, point), HERO.renamed("Other"), having(DODGE))
                .play("goad g yes yes #4 point g yes yes #4")
                .expectHp("g", 10);
    }

    @Test
    void aLeapClearsAChasm() {
        scene(encounter("g . . . . A", HERO, having(LEAPER)).withHeights("6 0 6 6 12 12"))
                .play("end-turn leap")
                .expectNotOffered("b1", "e1")
                .play("d1")
                .expectMap(". . . g . A")
                .expectHp("g", 10);
    }

    @Test
    void theBlowThatReleasesAChargeAddsItsTokenFirst() {
        Scene fragile = against("A g h", chargeUp(Cues.DAMAGED.on(Who.YOU), Cues.TAKEN_OUT.on(Who.YOU)))
                .command(CombatCommands.hurt("g", 1));
        fragile.command(CombatCommands.hurt("g", 30)).expectHp("A", 8);
        fragile.command(CombatCommands.perform("A", "g", HealthEffects.takeOut(Who.TARGET)))
                .expectHp("A", 9);
        against("A g", chargeUp(Cues.DAMAGED.on(Who.YOU), Cues.BLOODIED.on(Who.YOU)))
                .command(CombatCommands.hurt("g", 6))
                .expectHp("A", 9)
                .expectCount("g", "charge", 0)
                .command(CombatCommands.hurt("g", 1))
                .expectHp("A", 9);
    }

    @Test
    void painfulTouchCanHaveAnyEffectOnTheGrabber() {
        against("A g", painfulTouch(TieredEffect.of(Statuses.WEAKENED).effect()))
                .command(by("A", "g", FeatureEffects.grab(Who.TARGET)))
                .expectHp("A", 10)
                .expect("A", Statuses.WEAKENED)
                .expectNo("g", Statuses.WEAKENED);
        against(". A g", painfulTouch(TravelEffects.push(Who.TARGET, 1)))
                .command(by("A", "g", FeatureEffects.grab(Who.TARGET)))
                .play("a1 #6")
                .expectMap("A . g")
                .expectNo("g", Statuses.GRABBED);
    }
}
