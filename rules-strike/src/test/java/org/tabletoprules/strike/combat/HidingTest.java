package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.HIDDEN;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** Darting from cover to cover. The walls hide the top row from the bottom one, but for its middle. */
class HidingTest {
    private static final String YARD = "%s . . . . . .\n# # . . . # #\n. . . . . . .\n. . . . . . .\n. . . %s . . .";

    private static Scene hero() {
        return scene(YARD.formatted("A", "g"), HERO, DUMMY).given("A", HIDDEN);
    }

    private static Scene monster(String map, Combatant monster) {
        return scene(map, HERO, monster).given("g", HIDDEN).play("end-turn");
    }

    @Test
    void aDartAcrossTheOpenTakesOneSkillRoll() {
        Scene asked = hero().play("move g1");
        assertThat(asked.fight().choicesFor(Seat.GAME_MASTER)).hasSize(1);
        asked.play("yes #5").expect("A", HIDDEN).expectTurn("A");
        asked.play("yes #2").expectNo("A", HIDDEN).expectTurn("A");
    }

    @Test
    void theGameMasterMayDisallowADart() {
        hero().play("move g1 no").expectNo("A", HIDDEN).expectTurn("A");
    }

    @Test
    void eachDartHasItsOwnRoll() {
        Scene across = hero().play("move g1 yes #5");
        across.command(CombatCommands.perform("A", "A", TravelEffects.shift(Who.YOU, 6)))
                .play("a1 yes #2")
                .expectNo("A", HIDDEN);
        across.command(CombatCommands.perform("A", "A", TravelEffects.shift(Who.YOU, 1)))
                .play("f1")
                .expect("A", HIDDEN)
                .expectTurn("A");
    }

    @Test
    void nothingIsAskedOfOneWhoKeepsToCoverOrStopsInTheOpen() {
        hero().play("move b1").expect("A", HIDDEN).expectTurn("A");
        Scene found = hero().play("move d1").expectNo("A", HIDDEN).expectTurn("A");
        assertThat(found.fight().creature("A").statuses()).isEmpty();
    }

    @Test
    void aTeleportCrossesNothing() {
        hero().command(CombatCommands.perform("A", "A", TravelEffects.teleport(Who.YOU, 6)))
                .play("g1")
                .expect("A", HIDDEN)
                .expectTurn("A");
    }

    @Test
    void aChargeOutOfCoverKeepsItsAdvantageWithNoRoll() {
        When atEitherEnd = Who.YOU
                .isWithin(1, Who.TARGET)
                .or(Who.YOU.isWithin(4, Who.TARGET).negated());
        scene(
                        "A . . . . g",
                        HERO.with(CombatFeature.named("Shaded").with(CombatStats.CONCEALED.when(atEitherEnd))),
                        DUMMY)
                .given("A", HIDDEN)
                .play("charge g #1,4")
                .expectHp("g", 18)
                .expectNo("A", HIDDEN);
    }

    @Test
    void aStealthyMonsterNeedsNoRollIfItBeginsAndEndsOutOfSight() {
        monster(YARD.formatted("g", "A"), SampleMonsters.SNEAK.at(1))
                .play("move g1")
                .expect("g", HIDDEN)
                .expectTurn("g");
    }

    @Test
    void aStealthyMonsterRollsIfItEndsBehindLowCover() {
        monster("g . . . . . .\n# # . . . = =\n. . . . . . .\n. . . . . . .\n. . . A . . .", SampleMonsters.SNEAK.at(1))
                .play("move g1 yes #2")
                .expectNo("g", HIDDEN);
    }
}
