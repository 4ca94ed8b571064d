package org.tabletoprules.pbta.hushedvalley;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveRules.state;
import static org.tabletoprules.pbta.hushedvalley.HushedValley.GAME;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.ACT_VIOLENTLY;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.EFFECT_THE_LEVEL_OF_EXISTENCE;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.FOLLOW_THE_RULES;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.GO_INTO_THE_FOG;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.HIDE_AND_HOPE;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.IGNORE_HORROR;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.DEMON_PRESENT;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.IN_THE_FOG;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.LEVEL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.LEVELS_MELDED;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.MENTAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.MONSTERS_ALERTED;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.ON_ANOTHER_LEVEL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.PHYSICAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.SEPARATED;
import static org.tabletoprules.pbta.hushedvalley.ValleyTown.BRING_THE_FOG;
import static org.tabletoprules.pbta.hushedvalley.ValleyTown.CHANGE_THE_LEVEL;
import static org.tabletoprules.pbta.hushedvalley.ValleyTown.LEAVE_THE_FOG;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ANN;
import static org.tabletoprules.pbta.hushedvalley.Visitors.BOB;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ann;
import static org.tabletoprules.pbta.hushedvalley.Visitors.inTheFog;
import static org.tabletoprules.pbta.hushedvalley.Visitors.onALevel;
import static org.tabletoprules.pbta.hushedvalley.Visitors.town;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.testing.Scenario;

class FogAndLevelsTest {
    private static Scenario entering(int total, String... picks) {
        return town(ANN.withMarks(PHYSICAL, 2).withMarks(MENTAL, 2).withRule(state(DEMON_PRESENT)))
                .rolling(total)
                .play("Ann", GO_INTO_THE_FOG, picks);
    }

    @ParameterizedTest
    @CsvSource({
        "10,Better,Run for your life,1",
        "10,Better,Push yourself,1",
        "10,Better,Look for signs,1",
        "10,Better,Search the area,1",
        "7,Worse,Run for your life,-1",
        "7,Worse,Push yourself,-1",
        "7,Worse,Hide and hope,-1",
        "7,Worse,Follow the rules,-1"
    })
    void forwardIsForOneMoveInTheFog(int total, String way, String move, int bonus) {
        Scenario fog = entering(total, way + " at " + move);
        assertThat(fog.modifier("Ann", GAME.move(move))).isEqualTo(bonus);
        assertThat(fog.modifier("Ann", IGNORE_HORROR)).isZero();
        assertThat(fog.play("Ann", LEAVE_THE_FOG).modifier("Ann", GAME.move(move)))
                .isZero();
    }

    @Test
    void boonsHealAndLoseTheDemon() {
        assertThat(entering(10, "Heal 1", PHYSICAL).marks("Ann", PHYSICAL)).isEqualTo(1);
        assertThat(entering(10, "Heal 1", MENTAL).marks("Ann", MENTAL)).isEqualTo(1);
        assertThat(entering(10, "Shake off your demon").sheet("Ann").is(DEMON_PRESENT))
                .isFalse();
    }

    @Test
    void banesCostGearAndCompany() {
        assertThat(entering(7, "Lose an item").sheet("Ann").gear()).isEqualTo(BOB.gear());
        assertThat(entering(7, "Lose sight of someone").sheet("Bob").is(SEPARATED))
                .isTrue();
        Scenario astray = entering(7, "Come out far from the group");
        assertThat(astray.sheet("Ann").is(SEPARATED)).isFalse();
        assertThat(astray.play("Ann", LEAVE_THE_FOG).sheet("Ann").is(SEPARATED)).isTrue();
    }

    @Test
    void aBaneCanForceMakingSenseInTheFog() {
        assertThat(town().rolling(7, 6)
                        .play("Ann", GO_INTO_THE_FOG, "Make sense of it")
                        .marks("Ann", MENTAL))
                .isEqualTo(1);
    }

    @Test
    void aMissHampersViolenceUntilYouLeave() {
        Scenario blind = entering(6, "MC: Worse at Hide and hope", "MC: A shape ahead")
                .rolling(6)
                .play("Ann", GO_INTO_THE_FOG, "An MC move");
        assertThat(blind.modifier("Ann", ACT_VIOLENTLY)).isEqualTo(-1);
        assertThat(blind.modifier("Ann", HIDE_AND_HOPE)).isEqualTo(-1);
        Scenario out = blind.play("Ann", LEAVE_THE_FOG);
        assertThat(out.modifier("Ann", ACT_VIOLENTLY)).isZero();
        assertThat(out.sheet("Ann").is(IN_THE_FOG)).isFalse();
    }

    @Test
    void theFogComesForThoseOutsideIt() {
        assertThat(inTheFog(ANN)
                        .rolling(7)
                        .play("MC", BRING_THE_FOG)
                        .sheet("Bob")
                        .is(IN_THE_FOG))
                .isTrue();
    }

    @Test
    void theWholeGroupChangesLevel() {
        Scenario there = inTheFog(ANN).rolling(10).play("Bob", EFFECT_THE_LEVEL_OF_EXISTENCE, "Level: Rust");
        assertThat(there.sheet("MC").is(ON_ANOTHER_LEVEL)).isTrue();
        assertThat(there.sheet("MC").is(MONSTERS_ALERTED)).isTrue();
        assertThat(there.sheet("MC").trait(LEVEL)).containsExactly("Rust");
        assertThat(there.sheet("Ann").is(IN_THE_FOG)).isFalse();
    }

    @Test
    void realityReturnsInTheFog() {
        Scenario back = onALevel().rolling(10, 7, 10).play("Ann", EFFECT_THE_LEVEL_OF_EXISTENCE, "Reality");
        assertThat(back.sheet("MC").is(ON_ANOTHER_LEVEL)).isFalse();
        assertThat(back.sheet("MC").trait(LEVEL)).isEmpty();
        assertThat(List.of(back.sheet("Ann"), back.sheet("Bob"))).allMatch(sheet -> sheet.is(IN_THE_FOG));
    }

    @Test
    void realityCanBeReachedFromTheFog() {
        Scenario back = inTheFog(ANN).rolling(10, 7, 7).play("Ann", EFFECT_THE_LEVEL_OF_EXISTENCE, "Reality");
        assertThat(back.sheet("MC").is(ON_ANOTHER_LEVEL)).isFalse();
        assertThat(back.sheet("Bob").is(IN_THE_FOG)).isTrue();
        assertThat(inTheFog(ANN).play("MC", CHANGE_THE_LEVEL, "Reality").sheet("Ann"))
                .isEqualTo(ANN);
        assertThat(town().offers(MoveCall.of("MC", CHANGE_THE_LEVEL), "Reality"))
                .isFalse();
    }

    @Test
    void aChangeOfLevelEndsAFogThatWasGivenByHand() {
        assertThat(town(ANN.withRule(state(IN_THE_FOG)))
                        .play("MC", CHANGE_THE_LEVEL, "Level: Rust")
                        .sheet("Ann"))
                .isEqualTo(ANN);
    }

    @Test
    void lesserResultsMeldOrHurt() {
        Scenario melded = town().rolling(7).play("Ann", EFFECT_THE_LEVEL_OF_EXISTENCE);
        assertThat(melded.sheet("MC").is(LEVELS_MELDED)).isTrue();
        assertThat(melded.play("MC", CHANGE_THE_LEVEL, "Reality").sheet("MC").is(LEVELS_MELDED))
                .isFalse();
        assertThat(town().rolling(6).play("Ann", EFFECT_THE_LEVEL_OF_EXISTENCE).marks("Ann", PHYSICAL))
                .isEqualTo(1);
    }

    @Test
    void realityHasNoRulesToFollow() {
        assertThat(town().refusal(ann(FOLLOW_THE_RULES))).isNotEmpty();
        assertThat(onALevel().refusal(ann(FOLLOW_THE_RULES))).isEmpty();
    }
}
