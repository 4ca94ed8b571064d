package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.LastingWound;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.StrikeTokens;
import org.tabletoprules.strike.skill.Vitality;

class StandingRulesTest {
    private static final Standing PLAIN = Standing.of("Hero");
    private static final Standing MORTAL = PLAIN.withHouseRules(StrikeHouseRule.LETHALITY);

    private static CombatAftermath won(Scene scene) {
        return scene.withHp("g", 0).fight().aftermath().orElseThrow();
    }

    @Test
    void anOpeningTurnsAFiveIntoASixForAStrike() {
        Scene five = scene("A . g", HERO.withStanding(PLAIN.withHouseRules(StrikeHouseRule.OPENINGS)), DUMMY)
                .play("ranged-basic-attack g #5");
        five.play("yes").expectHp("g", 16).expectCount("A", "strikes", 1);
        five.play("no").expectHp("g", 18).expectCount("A", "strikes", 0);
    }

    /** Falling from full HP to -5 is 4 Strikes. */
    @ParameterizedTest
    @CsvSource({"false, 2, ACTIVE", "false, 3, DEAD", "true, 0, ACTIVE", "true, 1, DEAD"})
    void lethalityKillsAtSevenStrikesOrFiveIfInjured(boolean isInjured, int earlier, Vitality after) {
        Standing standing = isInjured ? MORTAL.gain(StrikeConditions.INJURED) : MORTAL;
        Scene scene = scene("A B . g", HERO.renamed("Ann"), HERO.withStanding(standing), DUMMY)
                .command(CombatCommands.count("B", "strikes", earlier))
                .withHp("B", -5);
        assertThat(won(scene).standingOf("Hero").vitality()).isEqualTo(after);
    }

    @Test
    void aMonsterCanFinishOffTheFallenWhoThenCannotFight() {
        Scene fallen = scene("A . B g", HERO.renamed("Ann"), HERO.withStanding(MORTAL), DUMMY)
                .withHp("B", -5)
                .play("end-turn");
        Scene shot = fallen.command(CombatCommands.use("g", CombatVariants.finishOffWithin(5)));
        assertThat(won(shot.play("B #2")).standingOf("Hero").vitality()).isEqualTo(Vitality.ACTIVE);
        assertThat(won(shot.play("B #3")).standingOf("Hero").vitality()).isEqualTo(Vitality.DEAD);
        Combatant dead = won(fallen.command(CombatCommands.use("g", CombatVariants.FINISH_OFF))
                        .play("B"))
                .hero("Hero");
        assertThatThrownBy(() -> scene("A . g", dead, DUMMY)).hasMessage("Hero is dead, and cannot fight");
    }

    @Test
    void freshAndLastingWoundsChangeTheStart() {
        scene("A . g", HERO.withStanding(PLAIN.gain(StrikeConditions.FRESH)), DUMMY)
                .expectHp("A", 12);
        Standing scarred = new Standing.Builder()
                .from(PLAIN)
                .addLastingWounds(LastingWound.values())
                .build();
        Scene scene = scene("A . . . . . . . g", HERO.withStanding(scarred), DUMMY)
                .expectHp("A", 9)
                .expectCount("A", "strikes", 1);
        assertThat(scene.play("move").options()).contains("f1").doesNotContain("g1");
    }

    @Test
    void aTeamworkTokenMovesATurnUpOnce() {
        Standing helper = PLAIN.withHouseRules(StrikeHouseRule.TEAMWORK_TOKENS).withTeamworkTokenFrom("Ann");
        Scene scene = scene(Scene.encounter("A B . g", Combatant.hero("Ann"), HERO.withStanding(helper), DUMMY)
                        .withInitiative("AgB"))
                .play("end-turn yes")
                .expectTurn("B")
                .play("end-turn")
                .expectTurn("g")
                .play("end-turn")
                .expectTurn("A")
                .play("end-turn")
                .expectTurn("g")
                .play("end-turn")
                .expectTurn("B");
        assertThat(won(scene).standingOf("Hero").tokensOf(StrikeTokens.teamworkFrom("Ann")))
                .isZero();
    }

    @Test
    void aRedshirtFightsWithTheSimplifiedClass() {
        scene("A . g", Scene.withClass(CombatClasses.SIMPLIFIED, 1).withStanding(PLAIN.withSkills("Security")), DUMMY)
                .play("ranged-basic-attack g #4")
                .expectHp("g", 17);
    }
}
