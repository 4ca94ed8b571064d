package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.heroes.CombatClasses.MARTIAL_ARTIST;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.testing.Scene;

/** Defences meet the total of one attack's damage to a creature, even to one that it was not rolled against. */
class DamageTotalTest {
    private static final String EFFECT_AND_SPLASH = "melee-basic-attack a #4 b";

    private static Scene tempest(Combatant foe) {
        Combatant blaster = hero(MARTIAL_ARTIST, BLASTER, 1, "Tempest Style", "Scorpion Style", "Python Style");
        return scene("A a .\n. b .", blaster, foe).play("tempest-style");
    }

    @Test
    void resistCountsOnceForAnEffectAndARoleBoost() {
        tempest(DUMMY.with(Statuses.resist(1))).play(EFFECT_AND_SPLASH).expectHp("b", 20 - (2 + 2 - 1));
        tempest(DUMMY.with(Statuses.resist(3))).play(EFFECT_AND_SPLASH).expectHp("b", 20 - (2 + 2 - 3));
    }

    @Test
    void vulnerableCountsOnceInABurst() {
        tempest(DUMMY.with(Statuses.vulnerable(1)))
                .play("melee-basic-attack-3x3 b1 #4 #4")
                .expectHp("a", 20 - (2 + 2 + 1))
                .expectHp("b", 20 - (2 + 2 + 1));
    }

    @Test
    void aGoonFallsOnlyIfTheTotalIsOverItsThreshold() {
        tempest(Combatant.of("Goon", CombatRank.GOON, 5))
                .play(EFFECT_AND_SPLASH)
                .expectHp("b", 1);
        tempest(Combatant.of("Goon", CombatRank.GOON, 4))
                .play(EFFECT_AND_SPLASH)
                .expectTakenOut("b");
    }

    @Test
    void weakenedHalvesTheTotalOfAnAttackWithNoRoll() {
        CombatEffect jab = HealthEffects.damage(Who.TARGET, 3);
        CombatPower jabs = CombatPower.of("Jabs", ActionKind.ATTACK, Targeting.melee(), jab.then(jab));
        scene("A a", HERO.with(jabs).with(Statuses.WEAKENED), DUMMY)
                .play("jabs a")
                .expectHp("a", 20 - (3 + 3) / 2);
    }

    @Test
    void eachAttackIsResistedAfresh() {
        tempest(DUMMY.with(Statuses.resist(1)))
                .play(EFFECT_AND_SPLASH + " end-turn end-turn end-turn " + EFFECT_AND_SPLASH)
                .expectHp("b", 20 - 3 - 3);
    }
}
