package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.heroes.CombatClasses.ARCHER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MARTIAL_ARTIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.WARLORD;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.testing.Scene;

/** A creature that already bears what a power leaves, from the same hero or another of its Class. */
class SamePowerTwiceTest {
    private static final Combatant BOWMAN = withClass(ARCHER, 1, "Sentinel", "Trick Arrow");
    private static final Combatant WRESTLER =
            withClass(MARTIAL_ARTIST, 1, "Python Style", "Scorpion Style", "Tempest Style");

    private static Scene twoArchers() {
        return scene("A . . g . . . . .\nB . . . . . . . .", BOWMAN, BOWMAN, DUMMY);
    }

    private static Scene twoShifters(String form) {
        Combatant shifter = withClass(CombatClasses.SHAPECHANGER, 5, "One-Form Shifter", form);
        return scene("A g . . .\nB . . . .", shifter, shifter, DUMMY);
    }

    @Test
    void twoVipersBitesAreOneTrait() {
        String turn = "vipers-transformation g #3 damage end-turn ";
        twoShifters("Form of the Viper")
                .play(turn + turn + "move e1 yes yes end-turn #1 end-turn end-turn")
                .expectHp("g", 20 - 3 - 3 - 2 - 2 - 2);
    }

    @Test
    void twoKrakensCrushAsOneTrait() {
        String turn = "krakens-transformation g #4 end-turn ";
        twoShifters("Form of the Kraken").play(turn + turn).expectHp("g", 20 - 3 - 3 - 1);
    }

    @Test
    void oneKrakensGripTightensThoughTheOtherFalls() {
        String grab = "krakens-transformation g #4 ";
        twoShifters("Form of the Kraken")
                .play(grab + "end-turn " + grab + "end-turn")
                .withHp("B", 0)
                .play("end-turn")
                .expect("g", Statuses.RESTRAINED);
    }

    @Test
    void eachArchersPinDownHurts() {
        twoArchers()
                .play("pin-down g #4 end-turn pin-down g #4 end-turn move h1")
                .expectHp("g", 20 - 2 - 2 - 3 - 3);
    }

    @Test
    void eachArchersArrowExplodes() {
        String shot = "trick-arrow g #4 explosive-arrow end-turn ";
        twoArchers().play(shot + shot).expectHp("g", 20 - 3 - 3 - 2 - 2);
    }

    @Test
    void theFirstTetherOutlivesASecond() {
        String shot = "trick-arrow g #4 tether-shot end-turn ";
        twoArchers().play(shot + shot + "end-turn").expectTurn("A").expectOffered("pull-tether");
    }

    @Test
    void oneWrestlerHoldsOnWhenTheOtherFalls() {
        scene("A g\nB .", WRESTLER, WRESTLER, DUMMY)
                .play("python-style python-style melee-basic-attack g #4 end-turn melee-basic-attack g #4")
                .withHp("B", 0)
                .expect("g", Statuses.GRABBED);
    }

    @Test
    void oneEscapeEndsAHoldThatWasTightened() {
        scene("A g", WRESTLER, DUMMY)
                .play("python-style melee-basic-attack g #4 end-turn end-turn")
                .play("focused-attack melee-basic-attack g #4 end-turn escape #4")
                .expectNo("g", Statuses.GRABBED);
    }

    @Test
    void leaveHimExposedCanBeTheNextAttack() {
        Combatant warlord = withClass(WARLORD, 3, "Rousing", "Leave Him Exposed");
        scene("A . g\nB . .", warlord, warlord, DUMMY)
                .play("leave-him-exposed g #4 end-turn leave-him-exposed g #4")
                .expectHp("g", 20 - 3 - (3 + 5))
                .play("end-turn end-turn ranged-basic-attack g #4")
                .expectHp("g", 9 - (2 + 5));
    }

    @Test
    void eachWarlordKeepsTheOtherInPosition() {
        Combatant warlord = withClass(WARLORD, 7, "Rousing", "Always in Position");
        scene(". A g\n. B .", warlord, warlord, DUMMY)
                .play("no always-in-position g #4 end-turn no always-in-position g #4 end-turn a2 a1")
                .expectMap("A . g\nB . .");
    }

    @Test
    void anArmyOfSpectersLeavesTheGreaterMarkToRise() {
        Combatant necromancer =
                withClass(NECROMANCER, 7, "Gift of Terror", "Greater Mark of Death", "Army of Specters");
        scene("A . g . . . . h", necromancer, DUMMY)
                .play("greater-mark-of-death g #4 end-turn end-turn end-turn")
                .withHp("g", 0)
                .expectTurn("A")
                .expectNotOffered("army-of-specters");
    }
}
