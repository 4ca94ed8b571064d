package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.BLINDED;
import static org.tabletoprules.strike.combat.Statuses.DOMINATED;
import static org.tabletoprules.strike.combat.Statuses.FLYING;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.Statuses.HARRIED;
import static org.tabletoprules.strike.combat.Statuses.IMMOBILIZED;
import static org.tabletoprules.strike.combat.Statuses.INCAPACITATED;
import static org.tabletoprules.strike.combat.Statuses.PANICKED;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.Statuses.STUNNED;
import static org.tabletoprules.strike.combat.Statuses.ongoing;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BUDDIES;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.DEFENDER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.testing.Scene;

/** Where a Form, a summons or a Buddy meets a core rule. */
class FormsAndCompanionsMeetCoreRulesTest {
    private static final String ROUND = " end-turn end-turn ";

    /** In the Form, which it has spent its Move Action to take. */
    private static Scene as(String animal, int level, String map, Combatant foe) {
        return scene(map, withClass(SHAPECHANGER, level, "One-Form Shifter", "Form of the " + animal), foe)
                .command(CombatCommands.count("A", "form-of-the-" + animal.toLowerCase(Locale.ROOT), 1))
                .play("become-the-" + animal.toLowerCase(Locale.ROOT));
    }

    private static Combatant immuneTo(String status) {
        return DUMMY.with(CombatFeature.named("Immune")
                .on(Cues.WOULD_GAIN.on(Who.YOU).when(When.tagIs(status)), RewriteEffects.cancel()));
    }

    private static Scene summoner(String map, int level, String... picks) {
        return scene(map, withClass(SUMMONER, level, picks), DUMMY);
    }

    /** With its Daemons spent, so that none is offered. */
    private static Scene greater(String map, String name) {
        return summoner(map, 7, "Daemons", "Summon Daemon of Sloth", "Summon Daemon of Pride", "Summon " + name)
                .command(CombatCommands.count("A", "spent-summon-daemon-of-sloth", 1))
                .command(CombatCommands.count("A", "spent-summon-daemon-of-pride", 1));
    }

    @Test
    void theTortoiseAnswersTheBlowThatTakesItOut() {
        scene(
                        "A g . B",
                        withClass(SHAPECHANGER, 5, "One-Form Shifter", "Form of the Tortoise"),
                        HERO,
                        DUMMY.with(CombatPower.attack("Maul", Targeting.melee(), 20)))
                .play("tortoises-transformation g #2 end-turn end-turn maul A #4")
                .expectTakenOut("A")
                .expectHp("g", 19);
    }

    @Test
    void anAttackWithNoRollNeitherHitsNorMissesTheTortoise() {
        Combatant foe = DUMMY.with(
                CombatPower.of("Trip", ActionKind.ATTACK, Targeting.melee(), FeatureEffects.knockProne(Who.TARGET)),
                CombatPower.of("Squeeze", ActionKind.ATTACK, Targeting.melee(), HealthEffects.damage(Who.TARGET, 3)));
        Scene shell = as("Tortoise", 9, "A g", foe).play("end-turn");
        shell.play("trip A").expectHp("g", 20);
        shell.play("squeeze A").expectHp("g", 19);
    }

    @Test
    void theBullRushesNoFartherThanItCharged() {
        as("Bull", 1, "A . . g . . . .", DUMMY)
                .play(ROUND + "move c1")
                .expectNotOffered("charge", "bulls-transformation");
    }

    @Test
    void anImmobilizedHawkStaysDown() {
        Scene held = as("Hawk", 7, "A g", DUMMY).play(ROUND).given("A", IMMOBILIZED);
        held.play("fly g #4").expectNo("A", FLYING);
        held.play("live-bomb g #4").expectHp("g", 16).expect("g", GRABBED).expectTurn("A");
    }

    @Test
    void liveBombDropsOnlyWhatItHolds() {
        as("Hawk", 7, "A g", immuneTo("grabbed"))
                .play("live-bomb g #4 yes")
                .expectTurn("A")
                .expectHp("g", 16)
                .expectNo("g", PRONE);
    }

    @Test
    void aLargeCreatureThrownTheWholeWayStaysUp() {
        as("Mammoth", 1, "# . . g . A .\n# . . . . . .", DUMMY.withSize(2))
                .play("stay pushy g #4 b1")
                .expectNo("g", PRONE);
        as("Mammoth", 1, "# . g . A .\n# . . . . .", DUMMY.withSize(2))
                .play("stay pushy g #4 b1")
                .expect("g", PRONE);
    }

    @Test
    void theVipersTouchActsOnceARound() {
        Combatant quick = DUMMY.with(CombatFeature.named("Quick").with(CombatStats.EXTRA_TURNS.on()));
        as("Viper", 9, "A . g\n. . .", quick)
                .play("end-turn move b1")
                .expect("g", ongoing(2))
                .play("end-turn #4 move b2 no")
                .expectNo("g", ongoing(2));
    }

    @Test
    void inescapableVenomPoisonsOneWhoStaysConscious() {
        as("Viper", 7, "A g", immuneTo("incapacitated"))
                .play("inescapable-venom g #4 #1")
                .expectNo("g", INCAPACITATED)
                .expect("g", ongoing(2));
    }

    @Test
    void theKrakensVictimSavesIfItHadNoChanceToEscape() {
        Scene start = as("Kraken", 7, "A g", DUMMY);
        start.command(CombatCommands.give("g", STUNNED, Lasting.endOfItsNextTurn()))
                .play("death-grip g #4 end-turn #4")
                .expectHp("g", 15);
        start.command(CombatCommands.give("g", STUNNED, Lasting.saveEnds()))
                .play("death-grip g #4 end-turn #4 #4")
                .expectHp("g", 15);
        start.givenBy("A", "g", PANICKED)
                .play("death-grip g #4 end-turn #3 no #2,2 #4")
                .expectHp("g", 15);
    }

    @Test
    void whirlwindMayLeaveAnAllyWhereItIs() {
        summoner("A . . g", 1, "Summon Air Elemental")
                .play("summon-air-elemental c1 #3 damage" + ROUND + "whirlwind g #4 stay")
                .expectMap("A . a g");
    }

    @Test
    void theEarthElementalTripsNoFlier() {
        summoner("A . . g .", 1, "Summon Earth Elemental")
                .play("summon-earth-elemental c1 #3 damage end-turn")
                .given("g", FLYING)
                .play("no shift e1")
                .expectMap("A . e . g");
    }

    @Test
    void theMistReturnsWhenTheElementalComesTo() {
        summoner(". . . g\n. . . .\n. . . .\nA . . .", 1)
                .play("summon-water-elemental c1 #3 damage")
                .command(CombatCommands.give("w", INCAPACITATED, Lasting.thisTurn()))
                .play("end-turn ranged-basic-attack A #6,2")
                .expectHp("A", 10);
    }

    @Test
    void theMistGoesWithAnElementalThatIsSwapped() {
        summoner("A . . . . . . g\n. . . . . . . .", 1)
                .play("summon-water-elemental c2")
                .command(CombatCommands.perform("g", "w", TravelEffects.swapPlaces(Who.TARGET)))
                .expectMap("A . . . . . * w\n. . g . . . * *");
    }

    @Test
    void aDaemonFollowsAFocusThatIsDraggedOrSwapped() {
        Scene attended = summoner("A g . . . . h\n. . . . . . .", 3, "Daemons", "Summon Daemon of Wrath")
                .play("melee-basic-attack g #4 yes a2");
        attended.command(CombatCommands.perform("h", "g", TravelEffects.swapPlaces(Who.TARGET)))
                .play("f1")
                .expectMap("A h . . . d g\n. . . . . . .");
        attended.givenBy("A", "g", GRABBED)
                .given("A", CombatFeature.named("Hauling").with(CombatStats.DRAGS.on()))
                .play("move b2+c2+d2+e2 c1")
                .expectMap(". . d . . . h\n. . . g A . .");
    }

    @Test
    void backToBackCoversTheBuddyOfAFallenHero() {
        scene("A . g", withClass(BUDDIES, 3, "Fight Back to Back"), DUMMY)
                .play("b1 fight-back-to-back end-turn")
                .withHp("A", 0)
                .play("melee-basic-attack b #6,2")
                .expectHp("b", 5);
    }

    @Test
    void theAngelAvengesAFocusThatIsTakenOut() {
        scene(
                        ". A g . B",
                        withClass(SUMMONER, 3, "Summon Angel of Vengeance"),
                        HERO,
                        DUMMY.with(CombatPower.attack("Maul", Targeting.melee(), 20)))
                .play(ROUND + "maul A #4 yes a1")
                .expectTakenOut("A")
                .expectHp("g", 15);
    }

    @Test
    void anAttackerThatFallsToPridesOpportunitiesMakesNoAttack() {
        summoner("A g . . h", 3, "Daemons", "Summon Daemon of Pride")
                .withHp("g", 2)
                .play("end-turn melee-basic-attack A yes c1 yes h")
                .expectTakenOut("g")
                .expectTurn("h");
    }

    @Test
    void theStranglerAndBratsCannotReachAFlier() {
        greater("A . . g", "The Strangler")
                .given("g", FLYING)
                .play("summon-the-strangler b1 end-turn")
                .expectNotOffered("dummy");
        greater("A . . . .\n. . . . g\n. . . . .\n. . . . .", "The Mother")
                .given("g", FLYING)
                .play("summon-the-mother b2 d2 b1 c1 a2 a3 end-turn a4 b4" + " stay".repeat(7))
                .expectTurn("g");
    }

    @Test
    void theConfusedTakeTheOpportunitiesThatAnEnemyWould() {
        Scene confused = greater("A . . g h .", "The Voice")
                .play("summon-the-voice g #3 damage end-turn h melee-basic-attack #4" + ROUND
                        + "confusion g #4 end-turn h melee-basic-attack #4 end-turn #1");
        confused.command(CombatCommands.place("A", "f1"))
                .given("h", PRONE)
                .play("melee-basic-attack A no yes #2")
                .expectHp("h", 18);
    }

    @Test
    void aSlipperyBuddyIgnoresAllOfAnOpportunity() {
        Combatant tripper = DUMMY.with(CombatFeature.named("Tripper")
                .on(Cues.OPPORTUNITY_TAKEN.by(Who.YOU), FeatureEffects.knockProne(Who.TARGET)));
        scene("A . g\n. . .", withClass(BUDDIES, 1, "Slippery Buddy"), tripper)
                .play("b1 move-buddy move a2 yes")
                .expectNo("b", PRONE)
                .expectHp("b", 5);
    }

    @Test
    void aRecalledBuddyKeepsItsPassives() {
        for (String passive : "Tough Fast Long-Limbed Ranged Aware Brave Slippery Flying Big".split(" ", -1)) {
            Scene start = scene("A . . . g\n. . . . .", withClass(BUDDIES, 1, passive + " Buddy"), DUMMY)
                    .play("b1");
            assertThat(start.withHp("b", 0)
                            .play("recall-buddy")
                            .fight()
                            .creature("b")
                            .statuses())
                    .hasSameSizeAs(start.fight().creature("b").statuses());
        }
    }

    @Test
    void superScaryHarriesOneWhoDoesNotPanic() {
        scene("A . g", withClass(BUDDIES, 7, "Scary Buddy"), immuneTo("panicked"))
                .play("b1 super-buddy g #4 scary" + ROUND)
                .expect("g", HARRIED);
    }

    @Test
    void holdStillIsNoLooseGrab() {
        scene("A . g", withClass(BUDDIES, 3, "Handsy Buddy", "Hold Still"), DUMMY)
                .play("b1 team-attack g #4 handsy")
                .command(CombatCommands.perform("A", "A", ActionEffects.gainActions(Who.YOU, ActionKind.ATTACK, 1)))
                .play("hold-still g #4,4 end-turn escape #1")
                .expect("g", GRABBED);
    }

    @Test
    void aStunnedDefenderBuddyTakesNoRoleAction() {
        scene("A . . g", hero(BUDDIES, DEFENDER, 1, "Defender Buddy"), DUMMY)
                .play("b1")
                .given("b", STUNNED)
                .expectNotOffered("mark");
    }

    @Test
    void theBuddyMovesThoughItsHeroIsDominatedOrPanics() {
        Scene start = scene("A . . . . g", withClass(BUDDIES, 1), DUMMY).play("b1 end-turn");
        start.givenBy("g", "A", DOMINATED).play("end-turn move d1").expectMap("A . . b . g");
        start.givenBy("g", "A", PANICKED)
                .play("end-turn #2 move d1 #2,2")
                .expectMap("A . . b . g")
                .expectTurn("g");
    }

    @Test
    void aCompanionThatPanicsTakesNoOrders() {
        Scene scared = summoner("A . . g", 1)
                .play("summon-fire-elemental c1 #3 damage end-turn")
                .givenBy("g", "f", PANICKED);
        scared.play("end-turn #2 no #2,2").expectTurn("A").expectNotOffered("command-summons", "flare");
        scared.play("end-turn #5").expectOffered("command-summons").expectNotOffered("flare");
    }

    @Test
    void aDominatedCompanionActsForItsDominator() {
        scene("A . . . . g", withClass(BUDDIES, 1), DUMMY)
                .play("b1 end-turn")
                .givenBy("g", "b", DOMINATED)
                .play("end-turn attack melee-basic-attack A #4")
                .expectHp("A", 6)
                .expectNotOffered("move-buddy");
    }

    @Test
    void aBuddyHasItsWholeTurnAfterItsHeroIsTakenOut() {
        Scene alone = scene("A . . . g . B", withClass(BUDDIES, 1), HERO, DUMMY)
                .play("b1 end-turn")
                .withHp("A", -5);
        alone.command(CombatCommands.give("b", ongoing(1), Lasting.saveEnds()))
                .play(ROUND + "pass #4")
                .expectHp("b", 4)
                .expectNo("b", ongoing(1));
        alone.command(CombatCommands.addZone(Hazards.damaging("Fire", 1), "c1"))
                .play(ROUND + "move c1" + ROUND + "pass")
                .expectHp("b", 3);
    }

    @Test
    void aSummonsSavesButPicksOnNobodyAfterItsMasterIsTakenOut() {
        scene("A . . g . B", withClass(SUMMONER, 1, "Fey Creatures", "Summon Nymph"), HERO, DUMMY)
                .play("summon-nymph b1 #3 damage end-turn -")
                .withHp("A", -5)
                .command(CombatCommands.give("n", BLINDED, Lasting.saveEnds()))
                .play(ROUND + "#4")
                .expectNo("n", BLINDED)
                .expectTurn("B");
    }
}
