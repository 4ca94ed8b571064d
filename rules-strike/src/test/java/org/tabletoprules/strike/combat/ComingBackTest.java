package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.Statuses.DOMINATED;
import static org.tabletoprules.strike.combat.Statuses.HIDDEN;
import static org.tabletoprules.strike.combat.Statuses.MARKED;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MAGICIAN;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;

/** Being Taken Out and getting up again. */
class ComingBackTest {
    private static final GameCommand FELL_A = CombatCommands.perform("g", "A", HealthEffects.takeOut(Who.TARGET));
    private static final Combatant LICH = withClass(NECROMANCER, 3, "Lich Pact");

    @Test
    void aFlierWhoIsTakenOutGetsUpOnTheGround() {
        scene("A . g B", LICH, HERO, DUMMY)
                .given("A", Statuses.FLYING)
                .command(FELL_A)
                .play("yes")
                .expectHp("A", 4)
                .expectNo("A", Statuses.FLYING);
    }

    @Test
    void lichPactIsNotOfferedToThePetrified() {
        scene("A . g . B", LICH, HERO, UnfairEnemies.medusa(3, 2))
                .play("look yes")
                .expectTakenOut("A")
                .expectOffered("look");
    }

    @Test
    void aMarkEndsThoughLichPactAnswersTheFall() {
        scene("A g . B", LICH, HERO, DUMMY)
                .givenBy("A", "g", MARKED)
                .command(FELL_A)
                .play("yes")
                .expectHp("A", 4)
                .expectNo("g", MARKED);
    }

    @Test
    void aMonsterDuelistNamesAnotherThoughLichPactAnswersTheFall() {
        scene("A g B", LICH, HERO, DUMMY.with(MonsterTraits.DUELIST.feature()))
                .play("A")
                .command(FELL_A)
                .play("yes B end-turn melee-basic-attack g #4,4")
                .expectHp("g", 19);
    }

    @Test
    void nobodyGetsUpHidden() {
        scene("A . # g\n. . # .\n. . . .", HERO, DUMMY.with(MonsterTraits.SECOND_CHANCE.feature()))
                .given("g", HIDDEN)
                .withHp("g", 0)
                .play("end-turn")
                .expectHp("g", 1)
                .expectNo("g", HIDDEN);
    }

    @Test
    void aBloodCurseDoesNotShakeOffCoOpt() {
        scene("A g . B", withClass(MAGICIAN, 5, "Blood"), HERO, SampleMonsters.DRAINER.at(2))
                .play("end-turn end-turn co-opt A #3 effect #5")
                .command(FELL_A)
                .play("yes g #3 damage")
                .expectHp("g", 5)
                .expectHp("A", 4)
                .expect("A", DOMINATED);
    }
}
