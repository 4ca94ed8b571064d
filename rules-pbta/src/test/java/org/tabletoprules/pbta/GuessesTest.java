package org.tabletoprules.pbta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.story;

import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** What a newcomer would type. */
class GuessesTest {
    private static final MoveEffect OLD = story("old");
    private static final MoveEffect NEW = story("new");
    private static final PbtaMove SAIL = PbtaMove.named("Sail").rolling("Grit");
    private static final PbtaGame GAME = PbtaGame.named("Salt", "Grit");

    @Test
    void aResultSaidTwiceIsRefusedWithBothWaysOn() {
        List<BiFunction<PbtaMove, MoveEffect, PbtaMove>> results = List.of(
                PbtaMove::onMiss,
                PbtaMove::onHit,
                PbtaMove::onWeakHit,
                PbtaMove::onStrongHit,
                PbtaMove::onAdvancedHit,
                PbtaMove::onAnyResult);
        for (BiFunction<PbtaMove, MoveEffect, PbtaMove> result : results) {
            assertThatThrownBy(() -> result.apply(result.apply(SAIL, OLD), NEW))
                    .hasMessageContaining("insteadOn(Set.of(MoveTier.");
        }
        assertThatThrownBy(() -> GAME.onEveryMiss(OLD).onEveryMiss(NEW)).hasMessageContaining("withEveryMiss");
        assertThatThrownBy(() -> PbtaTrack.of("Storm", 6).onFull(OLD).onFull(NEW))
                .hasMessageContaining("withWhenFull");
    }

    @Test
    void aResultIsReplacedOrAddedTo() {
        PbtaMove move = SAIL.onHit(OLD).onWeakHit(OLD).onMiss(OLD);
        PbtaMove replaced = move.insteadOn(Set.of(MoveTier.WEAK_HIT), NEW);

        assertThat(replaced.effectsOn(MoveTier.WEAK_HIT)).containsExactly(NEW);
        assertThat(replaced.effectsOn(MoveTier.STRONG_HIT)).containsExactly(OLD);
        assertThat(move.on(Set.of(MoveTier.MISS), NEW).effectsOn(MoveTier.MISS)).containsExactly(OLD, NEW);
    }

    @Test
    void aClockIsShared() {
        PbtaTrack storm = GAME.withClock("Storm", 6, NEW).table().shared().track("Storm");

        assertThat(storm.size()).isEqualTo(6);
        assertThat(storm.whenFull()).containsExactly(NEW);
    }

    @Test
    void aMoveRollHasTheMeanOfItsTotal() {
        assertThat(MoveRoll.of(1).mean().doubleValue()).isEqualTo(8);
        assertThat(MoveRoll.of(1).odds().atLeast(10).toString()).startsWith("5/18");
        assertThatThrownBy(() -> MoveRoll.of(1).outcomes().mean()).hasMessageContaining("total()");
    }
}
