package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.heroes.CombatClasses.BOMBARDIER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MAGICIAN;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SIMPLIFIED;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.CONTROLLER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.testing.Scene;

/** The Magician, the Bombardier, the Roles and the Feats, where they meet a core rule. */
class RolesAndFeatsMeetCoreRulesTest {
    private static final Combatant UPRIGHT = DUMMY.with(CombatFeature.named("Upright")
            .on(Cues.WOULD_GAIN.on(Who.YOU).when(When.tagIs("prone")), RewriteEffects.cancel()));

    @Test
    void lubricationStopsOnlyOneWhoFalls() {
        scene("A . g . .", withClass(MAGICIAN, 1, "Liscato's Bountiful Lubrication"), UPRIGHT)
                .play("liscatos-bountiful-lubrication g #4 end-turn move e1 #1")
                .expectMap("A . . . g");
    }

    @Test
    void aFlatteningBombStopsOnlyOneWhoFalls() {
        scene("A . g . . . h", withClass(BOMBARDIER, 7, "Flattening Bomb", "Slow Burn"), DUMMY, UPRIGHT)
                .play("grenade-flattening-bomb g #4 square-3 d1 end-turn end-turn move b1")
                .expectMap("A h g * * . .");
    }

    @Test
    void theSuperControlBoostPinsOnlyOneWhoFalls() {
        CombatFeature pinned = CombatFeature.named("Cannot stand");
        scene("A g", withRole(CONTROLLER, 8), DUMMY)
                .play("melee-basic-attack g #4 prone")
                .expect("g", pinned);
        scene("A g", withRole(CONTROLLER, 8), UPRIGHT)
                .play("melee-basic-attack g #4 prone")
                .expectNo("g", pinned);
    }

    @Test
    void healDoesNotRaiseOneWhoCannotStand() {
        scene("A B g", withRole(LEADER, 1), HERO, DUMMY)
                .given("B", Statuses.PRONE)
                .given("B", CombatFeature.named("Pinned").with(CombatStats.CANNOT_STAND.on()))
                .play("heal B")
                .expectOffered("guard")
                .expectNotOffered("stand");
    }

    @Test
    void consistentAttackIsOneBlow() {
        scene("A . g h", hero(SIMPLIFIED, BLASTER, 1), DUMMY, DUMMY.with(Statuses.resist(1)))
                .play("ranged-basic-attack g #2 yes")
                .expectHp("h", 18)
                .expectHp("g", 20);
        scene("A . g h", hero(SIMPLIFIED, BLASTER, 6), DUMMY.with(Statuses.resist(1)))
                .play("ranged-basic-attack g #2 yes g")
                .expectHp("g", 16);
    }

    @Test
    void aBlasterIsNotOfferedASecondZoneOfAmmo() {
        scene("A . g h", hero(BOMBARDIER, BLASTER, 1, "Slow Burn"), DUMMY)
                .play("grenade-kaboom g #5 square-3 c1 none h")
                .expectHp("h", 18);
    }

    @Test
    void fliersIgnoreABlastersDifficultTerrain() {
        Scene rough = scene("A . . . . . . . g", withRole(BLASTER, 1, "Terrain"), DUMMY)
                .play("terrain difficult e1");
        rough.play("end-turn move").expectNotOffered("c1");
        rough.given("g", Statuses.FLYING).play("end-turn move").expectOffered("c1");
    }

    @Test
    void terrainRaisesCoverOnAnyGround() {
        scene("A ~ . g", withRole(BLASTER, 1, "Terrain"), DUMMY)
                .play("terrain cover b1")
                .expectMap("A = . g");
        scene("A = . g", withRole(BLASTER, 4, "Terrain"), DUMMY)
                .play("terrain cover b1")
                .expectMap("A # . g");
    }

    @Test
    void persistentWeaknessAddsToAnAttackWithNoRoll() {
        Combatant mage = hero(
                MAGICIAN,
                STRIKER,
                10,
                "Star",
                "Mudge's Localized Inferno",
                "Momentary Weakness",
                "Persistent Weakness");
        scene("A . . . . . g h", mage, DUMMY)
                .play("persistent-weakness g mudges-localized-inferno g1")
                .expectHp("g", 15)
                .expectHp("h", 17);
    }

    @Test
    void potencyGoesToTheSpraysTargetAndNotToItsSplash() {
        scene("A . g h", hero(MAGICIAN, BLASTER, 1, "Blood"), DUMMY)
                .play("the-excellent-prismatic-spray g yes h")
                .expectHp("g", 17)
                .expectHp("h", 18);
    }

    @Test
    void aSurgeFromTheDomeCanLayACaltrop() {
        Combatant mage = withClass(MAGICIAN, 5, "Chaos", "The Dome of Many Colors");
        // It knows the first six spells, so the Caltrop is the third that it could borrow.
        Scene scene = scene(". . A . . g", mage, DUMMY);
        scene.play(String.join("+", scene.options().subList(1, 7)) + " #6 #5 the-dome-of-many-colors g #6 #3")
                .expectOffered("a1", "stay");
    }

    @Test
    void theDomeTakesOnlyHalfOfAWeakenedAttack() {
        Combatant archer = DUMMY.with(CombatPower.attack("Bolt", Targeting.ranged(10), 9));
        scene("A . . g", withClass(MAGICIAN, 5, "The Dome of Many Colors"), archer)
                .given("g", Statuses.WEAKENED)
                .play("the-dome-of-many-colors g #4 end-turn bolt A #4")
                .expectHp("A", 10)
                .play("end-turn end-turn bolt A #4")
                .expectHp("A", 9);
    }

    @Test
    void sleepAndEncystmentWaitForTheSpellsOwnDamage() {
        Combatant mage = withClass(
                MAGICIAN,
                5,
                "Chaos",
                "Radiant Motes of the Overworld",
                "Parvel's Total Constriction",
                "Soporific Decree",
                "Hura's Hasty Ripening",
                "Momentary Encystment",
                "Word of Instant Friendship");
        Scene numbering = scene("A . g h", mage, DUMMY);
        // The draws are the Decree and the Encystment, and the Surge is the Command.
        Scene scene = numbering.play(String.join("+", numbering.options().subList(0, 6)) + " #3 #5");
        scene.play("soporific-decree g #6 #1 #1 melee-basic-attack h #4").expect("g", Statuses.INCAPACITATED);
        scene.play("momentary-encystment g #6 #1 melee-basic-attack h #4").expectHp("Dummy", 14);
    }

    @Test
    void aSlipperyGetawayEndsBesideTheBlast() {
        scene(". . . . A . g", withClass(BOMBARDIER, 3, "Getaway Bomb", "Slippery"), DUMMY)
                .play("end-turn move f1 yes")
                .expectMap(". A . . . g .");
    }

    @Test
    void oneWhomNothingFazesCrawlsThreeSquares() {
        scene("A . . . . . g", withRole(LEADER, 1, "Nothing Fazes You"), DUMMY)
                .given("A", Statuses.PRONE)
                .play("move")
                .expectOffered("d1")
                .expectNotOffered("e1");
    }

    @Test
    void theProneNeitherTakeOffNorLeap() {
        Scene scene = scene("A . . g", withRole(LEADER, 3, "Flyer", "Superhuman", "Leap"), DUMMY);
        scene.expectOffered("take-off", "leap").given("A", Statuses.PRONE).expectNotOffered("take-off", "leap");
    }

    @Test
    void swappingPlacesIsATeleport() {
        Scene scene = scene("A . . . . . B g", withRole(LEADER, 1, "Superhuman", "Swap Places"), HERO, DUMMY);
        scene.given("A", Statuses.IMMOBILIZED).play("swap-places B").expectMap("B . . . . . A g");
        scene.given("A", Statuses.PRONE).play("swap-places B").expectMap("B . . . . . A g");
        scene("A B . g", withRole(LEADER, 1, "Superhuman", "Swap Places"), HERO, DUMMY)
                .given("A", Statuses.SLOWED)
                .expectNotOffered("swap-places");
        scene("A . . . . . . B g", withRole(LEADER, 3, "Superhuman", "Swap Places", "Slippery"), HERO, DUMMY)
                .play("swap-places B")
                .expectMap("B . . . . . . A g");
    }
}
