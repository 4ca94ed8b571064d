package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.monsters.Titans;
import org.tabletoprules.strike.combat.testing.Scene;

/** What changes Saving Throws or damage, where it meets other rules. */
class SavesAndDamageTest {
    private static final Combatant SHIFTER =
            withClass(CombatClasses.SHAPECHANGER, 5, "Multi-Form Shifter", "Form of the Tortoise", "Form of the Viper");

    private static Scene delayingWhileSlowed() {
        return scene("A g", withRole(CombatRoles.LEADER, 1, "Nothing Fazes You"), DUMMY)
                .command(CombatCommands.give("A", Statuses.SLOWED, Lasting.saveEnds()))
                .play("end-turn end-turn #1 delay");
    }

    @Test
    void anEarlySaverSavesOnlyAgainstWhatCameDuringItsDelay() {
        delayingWhileSlowed()
                .command(CombatCommands.give("A", Statuses.DAZED, Lasting.saveEnds()))
                .play("end-turn yes #4")
                .expectNo("A", Statuses.DAZED)
                .expect("A", Statuses.SLOWED)
                .expectTurn("A");
    }

    @Test
    void anEarlySaveSparesADelayedTurnItsPanicRoll() {
        delayingWhileSlowed()
                .command(CombatCommands.give("A", Statuses.PANICKED, Lasting.saveEnds()))
                .play("end-turn yes #4")
                .expectTurn("A");
    }

    @Test
    void theTortoiseReturnsNothingOfWhatEnervationTookOff() {
        Combatant feeble = DUMMY.with(DUMMY.power("melee-basic-attack").withDamage(1));
        scene("A g\nB .", SHIFTER, SHIFTER, feeble)
                .play("tortoises-transformation g #3 damage end-turn vipers-transformation g #3 damage")
                .play("end-turn end-turn end-turn enervation g #3 effect end-turn")
                .withHp("g", 20)
                .play("melee-basic-attack A #4")
                .expectHp("A", 10)
                .expectHp("g", 20);
    }

    @Test
    void enervationLessensTheAttackThatASwarmbotDiesIn() {
        scene("A h\ng .", SHIFTER, DUMMY, Titans.companions().get("swarmbot"))
                .play("vipers-transformation g #3 damage end-turn end-turn end-turn")
                .play("enervation h #3 effect end-turn end-turn entangle A #4")
                .expectTakenOut("h")
                .expectHp("A", 10 - (2 - 1));
    }
}
