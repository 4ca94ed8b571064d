package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.ARCHER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.DUELIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MARTIAL_ARTIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.WARLORD;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.CONTROLLER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.testing.Scene;

/** Where the Necromancer, Duelist, Archer, Martial Artist and Warlord meet the core rules. */
class ClassCornersTest {
    private static final Combatant DOOR = Combatant.of("Door", CombatRank.OBJECT, 5);
    private static final GameCommand ANOTHER_ATTACK =
            CombatCommands.perform("A", "A", ActionEffects.gainActions(Who.YOU, ActionKind.ATTACK, 1));
    private static final String FAR = "A g" + " .".repeat(14) + " h . . . . i";

    @Test
    void anObjectTakesNoMarkOfDeath() {
        scene(encounter("A + g", withClass(NECROMANCER, 1), DUMMY).withMonster('+', DOOR))
                .play("melee-basic-attack door")
                .expectHp("Door", 3);
    }

    @Test
    void theUndeadMoveAsTheyDidInLife() {
        scene(
                        "A g . . h",
                        withClass(NECROMANCER, 5, "Gift of Undeath"),
                        DUMMY.with(MonsterTraits.BURROWER.feature(), MonsterTraits.DAMAGE_RESIST.feature()),
                        DUMMY)
                .withHp("g", 1)
                .play("melee-basic-attack g #4 end-turn")
                .expectTurn("g")
                .expectOffered("burrow")
                .expectNo("g", MonsterTraits.DAMAGE_RESIST.feature());
    }

    @Test
    void aVampiricSaveMayBePassedUp() {
        Scene fed = scene("A g . h", withClass(NECROMANCER, 5, "Gift of Vampirism"), DUMMY)
                .withHp("g", 1)
                .play("melee-basic-attack g #4 end-turn")
                .command(CombatCommands.give("A", Statuses.SLOWED, Lasting.saveEnds()))
                .play("end-turn");
        fed.play("no").expectTurn("A").expect("A", Statuses.SLOWED);
        fed.play("yes #4").expectNo("A", Statuses.SLOWED);
    }

    @Test
    void anArmyOfSpectersLeavesAZombieToRise() {
        scene("A g h . i", withClass(NECROMANCER, 7, "Gift of Undeath", "Army of Specters"), DUMMY)
                .withHp("g", 1)
                .command(CombatCommands.perform("A", "h", HealthEffects.takeOut(Who.TARGET)))
                .command(ANOTHER_ATTACK)
                .play("melee-basic-attack g #4 army-of-specters end-turn")
                .expectTurn("g")
                .expectNo("g", Statuses.PHASING)
                .play("end-turn")
                .expectTurn("h")
                .expect("h", Statuses.PHASING);
    }

    @Test
    void crudeDominationSlidesTheImmobilizedTheirWholeSpeed() {
        scene("A g . . . . . . .", withClass(NECROMANCER, 7, "Crude Domination"), DUMMY)
                .given("g", Statuses.IMMOBILIZED)
                .play("crude-domination g no #4")
                .expectOffered("h1")
                .expectNotOffered("i1");
    }

    @Test
    void crudeDominationBowlsOverEnemiesWhoeverIsSlid() {
        Scene slid =
                scene("A . B . . .\n. . . . C g", withClass(NECROMANCER, 7, "Crude Domination"), HERO, HERO, DUMMY);
        slid.command(CombatCommands.perform(
                        "A",
                        "B",
                        withClass(NECROMANCER, 7, "Crude Domination")
                                .power("crude-domination")
                                .effect()))
                .play("d1+e1 #1")
                .expect("g", Statuses.PRONE)
                .expectNo("C", Statuses.PRONE);
    }

    private static Scene barredFromOpportunities(Combatant enemy) {
        return scene("A g B . .", withClass(DUELIST, 1, "Force Their Position"), HERO, enemy)
                .play("duel g end-turn end-turn end-turn no-opportunities end-turn");
    }

    @Test
    void anOpportunityGivenUpBringsNoRider() {
        CombatFeature trips = CombatFeature.named("Trips")
                .on(Cues.OPPORTUNITY_TAKEN.by(Who.YOU), FeatureEffects.knockProne(Who.TARGET));
        barredFromOpportunities(DUMMY.with(trips))
                .play("move e1 yes comply")
                .expectNo("B", Statuses.PRONE)
                .expectMap("A g . . B");
    }

    @Test
    void anEnemyFelledForItsDefianceTakesNoOpportunity() {
        barredFromOpportunities(DUMMY)
                .withHp("g", 2)
                .play("move e1 yes defy yes")
                .expectTakenOut("g")
                .expectHp("B", 10);
    }

    @Test
    void anObjectIsNoOne() {
        scene(encounter("+ A g", withClass(DUELIST, 1, "Ain't No One Else Around"), DUMMY)
                        .withMonster('+', DOOR))
                .play("aint-no-one-else-around g #4")
                .expectHp("g", 14);
    }

    @Test
    void twoGuessingGamesBothHold() {
        scene("A g", withClass(DUELIST, 1, "Guessing Game"), DUMMY)
                .play("guessing-game g #4 mark")
                .command(ANOTHER_ATTACK)
                .play("guessing-game g #4 guard")
                .expect("g", Statuses.MARKED);
    }

    @Test
    void aimLengthensOnlyAttacks() {
        Scene aimed = scene(FAR, hero(ARCHER, CONTROLLER, 9, "Blitzer"), DUMMY).play("aim h no");
        assertThat(aimed.play("sap-strength").options())
                .doesNotContain(aimed.fight().creature("h").id());
        aimed.play("lightning-blitz h no #4").expectHp("h", 17);
    }

    @Test
    void anAimedBurstMustCoverTheOneAimedAt() {
        scene(FAR, hero(ARCHER, BLASTER, 1, "Blitzer"), DUMMY)
                .play("aim h no end-turn end-turn end-turn end-turn flare-3x3")
                .expectOffered("q1")
                .expectNotOffered("v1");
    }

    @Test
    void aFlareShowsItsTargetInTheDark() {
        scene(encounter("A . g ^", withClass(ARCHER, 1), DUMMY).withZone('^', Hazards.DARKNESS))
                .play("flare g #4 end-turn shift d1 end-turn")
                .expectOffered("ranged-basic-attack");
    }

    @Test
    void aSecondSlowPoisonDoesNotPutOffTheFirst() {
        scene("A . . g h", withClass(ARCHER, 7, "Blitzer", "Super Trick Arrow"), DUMMY)
                .play("super-trick-arrow g #3 slow-poison-arrow end-turn end-turn end-turn")
                .command(CombatCommands.perform("A", "A", CounterEffects.recharge(Who.YOU, "super-trick-arrow")))
                .play("super-trick-arrow g #3")
                .expectNotOffered("slow-poison-arrow")
                .play("flash-arrow end-turn end-turn #1 end-turn end-turn")
                .expectTakenOut("g");
    }

    @Test
    void anEmptyQuiverHasNoTrickArrow() {
        Combatant archer = withClass(ARCHER, 1, "Trick Arrow");
        for (String kind : archer.supplies().keySet()) {
            archer = archer.withSupply(kind, 0);
        }
        scene("A . g", archer, DUMMY).expectNotOffered("trick-arrow");
    }

    @Test
    void supremeFlickerTeleportsYourWholeSpeedOutOfAGrab() {
        scene("g A . . . . . . .", withClass(MARTIAL_ARTIST, 5, "Flickering Flame Style"), DUMMY)
                .play("flickering-flame-style")
                .givenBy("g", "A", Statuses.GRABBED)
                .play("focused-attack flicker")
                .expectOffered("h1")
                .expectNotOffered("i1");
    }

    @Test
    void anOpportunityDoesNotLoosenPythonsHold() {
        scene("A g", withClass(MARTIAL_ARTIST, 1, "Python Style", "Opportunistic Martial Artist"), DUMMY)
                .play("python-style melee-basic-attack g #4 end-turn ranged-basic-attack A yes #3")
                .expectHp("A", 8)
                .expect("g", Statuses.GRABBED);
    }

    @Test
    void stoneWallFacesALargeEnemyAlikeOnEitherSide() {
        Combatant monk = withClass(MARTIAL_ARTIST, 1, "Stone Wall Style");
        String shot = " end-turn ranged-basic-attack A #4";
        scene(". g .\n. . .\n. . .\n. A .", monk, DUMMY.withSize(2))
                .play("stone-wall-style face-a-direction east" + shot)
                .expectHp("A", 9);
        scene("g . .\n. . .\n. . .\n. A .", monk, DUMMY.withSize(2))
                .play("stone-wall-style face-a-direction west" + shot)
                .expectHp("A", 9);
    }

    @Test
    void theFalseDeathSavesTheLastHero() {
        Scene fallen = scene("A g", withClass(MARTIAL_ARTIST, 3, "Python Style", "The False Death"), DUMMY)
                .play("python-style end-turn")
                .command(CombatCommands.perform("g", "A", HealthEffects.damage(Who.TARGET, 15)))
                .expectTakenOut("A")
                .play("end-turn");
        assertThat(fallen.play("no").fight().isOver()).isTrue();
        Scene risen = fallen.play("yes").expectHp("A", 1);
        assertThat(risen.fight().isOver()).isFalse();
    }

    @Test
    void aFailedSaveAgainstMartialFrenzyRousesAWarlord() {
        scene(
                        "A B . g",
                        withClass(MARTIAL_ARTIST, 7, "Python Style", "Martial Frenzy"),
                        withClass(WARLORD, 1, "Rousing"),
                        DUMMY)
                .play("python-style martial-frenzy end-turn #2")
                .expectCount("B", "support-tokens", 1);
    }

    @Test
    void anEnabledAllyMovesOnceItHasEscaped() {
        scene("A g B . . . .", withClass(WARLORD, 5, "Enabling"), HERO, DUMMY)
                .command(CombatCommands.perform("g", "B", FeatureEffects.grab(Who.TARGET)))
                .play("end-turn yes escape #4 move-on")
                .expectOffered("f1")
                .expectNotOffered("g1");
    }

    @Test
    void aChanceToRecoverMayBePassedUp() {
        scene("A B g", withClass(WARLORD, 3, "Chance to Recover"), HERO, DUMMY)
                .command(CombatCommands.give("A", Statuses.SLOWED, Lasting.saveEnds()))
                .command(CombatCommands.give("B", Statuses.SLOWED, Lasting.saveEnds()))
                .play("chance-to-recover no yes #4")
                .expect("A", Statuses.SLOWED)
                .expectNo("B", Statuses.SLOWED);
    }

    @Test
    void twoWarlordsEnumerateForEachOtherAndGiveNoFourthDie() {
        Combatant warlord = withClass(WARLORD, 1, "Enumerate its Weaknesses", "Rousing");
        Scene both = scene("A B\nC g", warlord, warlord, HERO, DUMMY)
                .play("enumerate-its-weaknesses g #3 effect end-turn enumerate-its-weaknesses g #3 effect")
                .given("g", Statuses.PRONE);
        both.play("end-turn melee-basic-attack g #1,2,4").expectHp("g", 18);
        both.play("end-turn end-turn end-turn end-turn melee-basic-attack g #1,2,4")
                .expectHp("g", 18);
    }

    @Test
    void anExtraDieDoesNotUseUpEnumeratedWeaknesses() {
        scene("A g B", withClass(WARLORD, 1, "Enumerate its Weaknesses"), HERO, DUMMY)
                .play("enumerate-its-weaknesses g #4,4 end-turn")
                .given("g", CombatFeature.named("Weak point").with(CombatStats.ATTACKERS_BETTER_DIE.on()))
                .play("ranged-basic-attack g no #4,4")
                .expect("g", CombatFeature.named("Weaknesses Enumerated"));
    }

    @Test
    void aBiggerPunchingBagWaitsForAnAllyWhoIsRaised() {
        scene("A . g\nB . .", withClass(WARLORD, 7, "Incisive", "Bigger Punching Bag"), HERO, DUMMY)
                .command(CombatCommands.perform("g", "B", HealthEffects.takeOut(Who.TARGET)))
                .play("bigger-punching-bag g #4")
                .command(CombatCommands.perform("A", "B", HealthEffects.revive(Who.TARGET, 5)))
                .play("end-turn no ranged-basic-attack g #2,4")
                .expectHp("B", 7);
    }
}
