package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.heroes.CombatClasses.ARCHER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MAGICIAN;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.WARLORD;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.testing.Scene;

/** An attack with no roll is still an attack, and help is not one. */
class AttackWithNoRollTest {
    private static final CombatPower ZAP =
            CombatPower.of("Zap", ActionKind.ATTACK, Targeting.ranged(5), HealthEffects.damage(Who.TARGET, 1));
    private static final CombatFeature BAG = CombatFeature.named("Bigger Punching Bag");

    private static Scene withBag(Combatant ally) {
        return scene("A . . . . g\nB . . . . .", withClass(WARLORD, 7, "Incisive", "Bigger Punching Bag"), ally, DUMMY)
                .withHp("B", 4)
                .play("bigger-punching-bag g #4 end-turn no");
    }

    @Test
    void aSprayHealsByBiggerPunchingBagOnce() {
        withBag(withClass(MAGICIAN, 1, "Star", "The Excellent Prismatic Spray"))
                .play("the-excellent-prismatic-spray g")
                .expectHp("B", 6)
                .expectNo("B", BAG);
    }

    @Test
    void aimIsTakenInsteadOfAttacking() {
        withBag(withClass(ARCHER, 1)).play("aim g").expectHp("B", 4).expect("B", BAG);
    }

    @ParameterizedTest
    @CsvSource({
        "Knock Him Off Balance, knock-him-off-balance, Knocked Off Balance",
        "Leave Him Exposed, leave-him-exposed, Left Exposed"
    })
    void itIsTheNextAttackOnAWarlordsTarget(String power, String id, String status) {
        scene("A . . g\nB . . .", withClass(WARLORD, 3, "Incisive", power), HERO.with(ZAP), DUMMY)
                .play(id + " g #4 end-turn")
                .expect("g", CombatFeature.named(status))
                .play("zap g")
                .expectNo("g", CombatFeature.named(status));
    }

    @Test
    void itUsesUpPhantasmsOnlyOnTheirTarget() {
        CombatFeature phantasms = CombatFeature.named("Phantasms");
        scene(
                        "A . . g\nB . . h\nC . . .",
                        withClass(NECROMANCER, 1, "Phantasms"),
                        HERO.with(ZAP),
                        HERO.with(ZAP),
                        DUMMY)
                .play("phantasms g #4 end-turn zap h end-turn")
                .expect("g", phantasms)
                .play("zap g")
                .expectNo("g", phantasms);
    }

    @Test
    void itWastesAWindUp() {
        scene("A . . g", withRole(STRIKER, 2, "Wind up strike").with(ZAP), DUMMY)
                .play("wind-up-strike zap g")
                .expectHp("g", 19)
                .expectNo("A", CombatFeature.named("Wind up strike"));
    }

    @Test
    void itIsTheRangedAttackThatAimWasFor() {
        scene("A . . . . . . . g", withClass(ARCHER, 1).with(ZAP), DUMMY)
                .play("aim g end-turn end-turn zap g")
                .expectHp("g", 19)
                .expectNo("A", CombatFeature.named("Aiming"));
    }

    @Test
    void raiseAllyNeedsNoLine() {
        scene("A # B\n. # .\ng # .", withClass(NECROMANCER, 3, "Raise Ally"), HERO, DUMMY)
                .command(CombatCommands.perform("g", "B", HealthEffects.takeOut(Who.TARGET)))
                .play("raise-ally B")
                .expectHp("B", 1);
    }

    @Test
    void healNeedsNoLine() {
        scene("A # B\n. # .\ng # .", withRole(LEADER, 1), HERO, DUMMY)
                .withHp("B", 2)
                .play("heal B")
                .expectHp("B", 7);
    }
}
