package org.tabletoprules.pbta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.clear;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveEffects.story;
import static org.tabletoprules.pbta.MoveRole.SELF;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;

class MissesAndClocksTest {
    private static final PbtaGame GAME = PbtaGame.named("Reef", "Grit")
            .withTrack(PbtaTrack.of("Harm", 2).onFull(story("You go under")))
            .withTrack(PbtaTrack.of("XP", 2).onFull(clear(SELF, "XP"), mark(SELF, "Level", 1)))
            .withSharedTrack(PbtaTrack.of("Tide", 3).onFull(story("The reef floods")))
            .onEveryMiss(mark(SELF, "XP", 1))
            .plusBasicMoves(
                    PbtaMove.named("Dive").rolling("Grit").onHit(mark(SELF, "Tide", 2)),
                    PbtaMove.named("Scrape").doing(harm(SELF, 2)));
    private static final PbtaTable TABLE = GAME.table(GAME.character("Ann"));

    private static PlayedMove dive(PbtaTable table, int face) {
        return table.play(MoveCall.of("Ann", "Dive"), Roller.typed(face, face));
    }

    @Test
    void onlyAMissMarksExperience() {
        assertThat(dive(TABLE, 3).table().sheet("Ann").marks("XP")).isEqualTo(1);
        assertThat(dive(TABLE, 4).table().sheet("Ann").marks("XP")).isZero();
    }

    @Test
    void aClockGoesOffWhenItFillsAndNotAgainWhileItIsFull() {
        PlayedMove first = dive(TABLE, 6);
        PlayedMove second = dive(first.table(), 6);

        assertThat(first.narration()).doesNotContain("floods");
        assertThat(second.narration()).containsOnlyOnce("The reef floods");
        assertThat(dive(second.table(), 6).narration()).doesNotContain("floods");
    }

    @Test
    void aTrackThatClearsItselfFillsAgain() {
        PbtaTable table = TABLE;
        for (int i = 0; i < 5; i++) {
            table = dive(table, 1).table();
        }

        assertThat(table.sheet("Ann").marks("Level")).isEqualTo(2);
        assertThat(table.sheet("Ann").marks("XP")).isEqualTo(1);
    }

    @Test
    void harmFillsATrackToo() {
        assertThat(TABLE.play(MoveCall.of("Ann", "Scrape"), Roller.typed()).narration())
                .contains("You go under");
    }

    @Test
    void aSlipOrAClockThatCannotFillIsRefused() {
        assertThatThrownBy(
                        () -> GAME.withEveryMiss(List.of(mark(SELF, "Tdie", 1))).table())
                .hasMessageContaining("did you mean");
        assertThatThrownBy(() -> GAME.withTrack(PbtaTrack.of("Air", 2).onFull(mark(SELF, "Hram", 1)))
                        .table())
                .hasMessageContaining("did you mean");
        assertThatThrownBy(() -> PbtaTrack.ofCounter("Coin").onFull(story("Rich")))
                .hasMessageContaining("never full");
    }

    @Test
    void aClockThatFillsItselfForEverIsRefused() {
        PbtaGame game =
                GAME.withSharedTrack(PbtaTrack.of("Tide", 1).onFull(clear(SELF, "Tide"), mark(SELF, "Tide", 1)));

        assertThatThrownBy(() -> dive(game.table(game.character("Ann")), 6)).isInstanceOf(RulesException.class);
    }
}
