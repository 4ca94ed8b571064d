package org.tabletoprules.strike.conflict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.conflict.ConflictActions.ALL_OUT_EFFORT;
import static org.tabletoprules.strike.conflict.ConflictActions.BLOCK;
import static org.tabletoprules.strike.conflict.ConflictActions.OBSERVE;
import static org.tabletoprules.strike.conflict.ConflictActions.PROGRESS;
import static org.tabletoprules.strike.conflict.ConflictActions.TARGETED_EFFORT;
import static org.tabletoprules.strike.conflict.ConflictActions.TOTAL_DEFENSE;
import static org.tabletoprules.strike.conflict.ConflictResult.DRAW;
import static org.tabletoprules.strike.conflict.ConflictResult.PUSH;
import static org.tabletoprules.strike.conflict.ConflictTraits.ATTRITION;
import static org.tabletoprules.strike.conflict.ConflictTraits.INVULNERABILITY;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;

/** The book's example of play. */
class JourneyTest {
    @Test
    void theJourneyToHomfryIsConcededAfterFourRounds() {
        Scene scene = new Scene(
                ConflictSide.ofMembers(
                        ConflictMember.skilled("Ranbeer"),
                        ConflictMember.of(
                                Standing.of("Karen").withActionPoints(0).withComplication("The Kid's a Runner")),
                        ConflictMember.skilled("Purl")),
                ConflictSide.ofScores(3, 3)
                        .plusTraits(
                                INVULNERABILITY.renamed("Forgetful Forest"),
                                INVULNERABILITY.renamed("Major Mounds"),
                                ATTRITION),
                ConflictRules.standard().withTimeToPrepare());
        scene.choose("Scout", "Fortify", "Stock Up").roll(3).roll(1).roll(6);
        assertThat(scene.players().lateTokens()).isEqualTo(1);

        scene.choose("defense")
                .roll(5)
                .act(OBSERVE, ALL_OUT_EFFORT, TARGETED_EFFORT)
                .roll(4, 2, 4)
                .choose("done");
        assertThat(scene.judged()).isEqualTo(new ConflictEvents.RoundJudged(1, 9, 2, 7, 8, PUSH));
        scene.choose("Forgetful Forest");
        assertThat(scene.players().strikes()).isEqualTo(1);

        scene.choose("defense")
                .roll(6)
                .act(OBSERVE, TARGETED_EFFORT, TOTAL_DEFENSE)
                .roll(2, 2, 4)
                .choose("token/defense");
        assertThat(scene.judged()).isEqualTo(new ConflictEvents.RoundJudged(2, 4, 7, 7, 9, DRAW));
        scene.choose("Major Mounds");
        assertThat(scene.players().strikes()).isEqualTo(2);

        // The book gives only the results of the last two rounds.
        scene.choose("defense")
                .roll(3)
                .act(PROGRESS, ALL_OUT_EFFORT, TARGETED_EFFORT)
                .roll(4, 3, 4)
                .choose("Attrition");
        assertThat(scene.opposition().activeTraits()).isEmpty();
        scene.act(PROGRESS, PROGRESS, BLOCK).roll(5, 3, 6, 4);
        assertThat(scene.judged().result()).isEqualTo(PUSH);
        assertThat(List.of(scene.players().strikes(), scene.opposition().strikes()))
                .containsExactly(4, 1);

        scene.choose("concede", "The Kid’s a Runner", "bonus", "Winded", "Winded", "Winded");
        assertThat(scene.game().ending()).contains("conceded");
        assertThat(scene.outcome()).hasToString("conceded, Strikes 2 to 1, a Minor Condition each");
        assertThat(scene.game().consolation()).contains("bonus");
        assertThat(scene.game().standings())
                .allMatch(standing -> standing.has(StrikeConditions.WINDED))
                .extracting(Standing::actionPoints)
                .containsExactly(0, 1, 0);
    }
}
