package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.heroes.CombatRoles.CONTROLLER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.DEFENDER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** Actions that are lost and moves that are undone, against each way of moving. */
class LostActionTest {
    private static final Combatant GUARD = withRole(DEFENDER, 2, "I don't think so!");
    private static final Combatant FREEZER = withRole(CONTROLLER, 1);
    private static final Combatant BURROWER = DUMMY.with(MonsterTraits.BURROWER.feature());
    private static final Combatant LEAPER = DUMMY.with(MonsterTraits.LEAPER.feature());
    private static final Combatant FLYER = DUMMY.with(MonsterTraits.FLYER.feature());
    private static final CombatFeature UNDERGROUND = CombatFeature.named("Underground");

    @Test
    void aLostBurrowStaysAboveGround() {
        scene("A g . . .", GUARD, BURROWER)
                .play("end-turn burrow yes yes")
                .expectOffered("end-turn")
                .expectNo("g", UNDERGROUND);
    }

    @Test
    void aLostLeapLeavesNoSquares() {
        scene("A g . . .", GUARD, LEAPER).play("end-turn leap yes yes").expectNotOffered("move-on", "leap-on");
        scene("A . . g .", GUARD, LEAPER)
                .play("end-turn leap b1 yes yes")
                .expectMap("A g . . .")
                .expectNotOffered("move-on", "leap-on");
    }

    @Test
    void aLostTakeOffLeavesNoSquares() {
        scene("A g #", GUARD, FLYER)
                .play("end-turn land take-off yes yes")
                .expectNo("g", Statuses.FLYING)
                .expectNotOffered("move-on");
    }

    @Test
    void aLostJumpGoesNowhere() {
        scene(encounter("A g . . .", GUARD, DUMMY).withEnvironment(Environments.LOW_GRAVITY))
                .play("end-turn jump yes yes")
                .expectOffered("end-turn")
                .expectMap("A g . . .");
    }

    @Test
    void aMissTriggerCanBeLost() {
        scene("A g B . .", HERO, GUARD, BackerMonsters.SAND_RAZOR)
                .play("melee-basic-attack g #2 yes yes yes")
                .expectOffered("end-turn")
                .expectNo("g", UNDERGROUND)
                .expectMap("A g B . .");
    }

    @Test
    void aLostRampageStillEnds() {
        scene("A g . . . .", GUARD, BackerMonsters.HIVE_WHEEL)
                .play("end-turn wheel-rampage d1 yes yes")
                .expectNo("g", CombatFeature.named("Rampaging"));
    }

    @Test
    void stopSignStopsAJumpBeforeItGrantsAnOpportunity() {
        scene(encounter(". . A g", HERO, SampleMonsters.DEFENDER.at(2)).withEnvironment(Environments.LOW_GRAVITY))
                .play("jump yes")
                .expectTurn("A")
                .expectHp("A", 10)
                .expectMap(". . A g");
    }

    @Test
    void freezeUndoesBothHalvesOfASwap() {
        Combatant swapper = withRole(DEFENDER, 1, "Superhuman", "Swap Places");
        Scene start = scene("A . g . . h", FREEZER, swapper, DUMMY);
        start.play("end-turn swap-places h yes").expectMap("A . g . . h");
        start.play("end-turn force-a-swap A yes").expectMap("A . g . . h");
    }

    @Test
    void slideMovesOneWhoIsNoLongerBurrowing() {
        scene("A . g ~ ~ ~ ~ .", withRole(CONTROLLER, 6), BURROWER)
                .play("end-turn burrow b1 no yes")
                .expectOffered("f1")
                .expectNotOffered("g1");
    }

    @Test
    void freezeUndoesOnlyATakeOffOfThatMove() {
        scene("A . . . . g", FREEZER, FLYER)
                .play("end-turn land move yes d1 yes")
                .expectNo("g", Statuses.FLYING);
        scene("A . . . . g", FREEZER, FLYER).play("end-turn move d1 yes").expect("g", Statuses.FLYING);
    }

    @Test
    void freezePutsBackInTheAirOnlyOneWhoCanStillFly() {
        String frozen = "end-turn burrow yes e1 no yes";
        var flyer = scene("A g . . .", FREEZER, FLYER.with(MonsterTraits.BURROWER.feature()));
        flyer.play(frozen).expectTurn("g").expect("g", Statuses.FLYING);
        flyer.withHp("g", 11).play(frozen).expectNo("g", Statuses.FLYING);
        scene("A g . . .", FREEZER, BURROWER.with(MonsterTraits.TIRELESS_FLYER.feature()))
                .withHp("g", 11)
                .play(frozen)
                .expect("g", Statuses.FLYING);
    }

    @Test
    void freezeUndoesDiggingInAndComingUp() {
        var dug = scene("A . g . . .", FREEZER, BURROWER).play("end-turn burrow e1 yes");
        dug.play("yes").expectMap("A . g . . .").expectNo("g", UNDERGROUND);
        dug.play("no end-turn end-turn burrow b1 no yes").expect("g", UNDERGROUND);
    }

    @Test
    void freezeUndoesTheBurrowOfAMissTrigger() {
        scene("A g . . . .", FREEZER, BackerMonsters.SAND_RAZOR)
                .play("melee-basic-attack g #2 yes e1 yes yes")
                .expectMap("A g . . . .")
                .expectNo("g", UNDERGROUND);
    }
}
