package org.tabletoprules.pbta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.motw.MonsterOfTheWeek.GAME;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.pbta.motw.MotwThreat;
import org.tabletoprules.pbta.motw.MotwThreatType;

class TablePolicyTest {
    private static final PbtaSheet ANN = GAME.character("Ann").withGear("Bat (2-harm hand)");
    private static final PbtaSheet RAT = MotwThreat.of("Rat", MotwThreatType.PLAGUE)
            .withCapacity(3)
            .plusAttacks("Bite (4-harm hand)")
            .sheet();

    private static Iterable<String> firstMoves(PbtaTable table, Policy<PbtaTable> policy) {
        Choice menu = table.choices().get(0);
        return policy.choose(table.viewFor(menu.seat()), menu)
                .map(Answer::pick)
                .odds()
                .toMap()
                .keySet();
    }

    @Test
    void inAFightTheDefaultAttacks() {
        PbtaTable fight = GAME.table(ANN, RAT).asFight();

        assertThat(firstMoves(fight, fight.defaultPolicy())).containsExactly("kick-some-ass");
    }

    @Test
    void aSearchPlaysEverySeatToTheEnd() {
        assertThat(Playthrough.seeded(GAME.table(ANN, RAT).asFight(), 1)
                        .playedBy(Policy.searching(300))
                        .game()
                        .ending())
                .isPresent();
    }

    @Test
    void aPlayersSearchFindsAMoveThatWinsOutright() {
        PbtaMove banish = PbtaMove.named("Banish")
                .targeting(MoveConditions.not(MoveConditions.isPlayer(MoveRole.TARGET)))
                .doing(MoveEffects.harm(MoveRole.TARGET, 20));
        PbtaTable fight = GAME.plusBasicMoves(banish).table(ANN, RAT).asFight();

        assertThat(firstMoves(fight, Policy.searching(20_000))).containsExactly("banish");
    }

    @Test
    void aTableWithNoFoeNeedsAScore() {
        assertThatThrownBy(() -> firstMoves(GAME.table(ANN), Policy.searching(100)))
                .hasMessageContaining("give Policy.searching a score");
    }
}
