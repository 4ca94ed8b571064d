package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** One power or trait from two creatures. */
class TwoGiversTest {
    @Test
    void twoShieldsForAllResistOnce() {
        Combatant tortoise = withClass(SHAPECHANGER, 7, "One-Form Shifter", "Form of the Tortoise");
        Combatant ogre = DUMMY.withHitPoints(90).with(CommonPowers.MELEE_BASIC_ATTACK.withDamage(6));
        Scene shielded = scene("A B\nC g", tortoise, tortoise, HERO, ogre)
                .play("tortoises-transformation g #4 end-turn ".repeat(2) + "end-turn end-turn "
                        + "shield-for-all g #4 end-turn ".repeat(2) + "end-turn melee-basic-attack");
        shielded.play("C #4").expectHp("C", 10 - (6 - 2));
        shielded.play("A #4").expectHp("A", 10 - (6 - 2 - 1));
    }

    @Test
    void twoDaemonsOfWrathMakeTheirFocusVulnerableOnce() {
        Combatant summoner = withClass(SUMMONER, 3, "Daemons", "Summon Daemon of Wrath");
        scene("A B .\n. g .", summoner, summoner, DUMMY)
                .play("melee-basic-attack g #4 yes a2 yes c2")
                .withHp("g", 20)
                .play("end-turn melee-basic-attack g #4")
                .expectHp("g", 20 - 2 - 1);
    }

    @Test
    void aLifeBondOutlastsAnotherDrainer() {
        Scene bonded = scene("A g B\nh . .", HERO.withHitPoints(40), HERO, SampleMonsters.DRAINER.at(6))
                .play("end-turn end-turn enervate A #5 end-turn enervate A #5")
                .withHp("A", 30)
                .withHp("g", 3)
                .withHp("h", 3);
        bonded.play("end-turn").expectHp("A", 28).expectHp("g", 5).expectHp("h", 5);
        bonded.withHp("h", 0).play("end-turn").expectHp("A", 28).expectHp("g", 5);
    }
}
