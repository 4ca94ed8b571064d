package org.tabletoprules.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roller;

/** What a seat is shown, may send and may take back, in games that do nothing to help. */
class SeatsTest {
    private static final Seat RED = Seat.of("Red");
    private static final Seat BLUE = Seat.of("Blue");
    private static final Playthrough<Duel> DUEL = Playthrough.of(Duel.of(2, 1));
    private static final Playthrough<Pennies> PENNIES = Playthrough.of(Pennies.to(1_000));

    @Test
    void aGameThatDrawsNothingStillGivesASnapshot() {
        Playthrough<Pennies> play = PENNIES.chooseFor("Even", "heads");
        Snapshot odd = play.snapshotFor(Pennies.ODD, 0);

        assertThat(odd.display().game()).isEqualTo("pennies");
        assertThat(odd.display().text()).contains("Even=?").doesNotContain("heads");
        assertThat(odd.choices()).extracting(Choice::id).containsExactly("coin/Odd");
        assertThat(odd.waitingFor()).containsExactly(Pennies.ODD);
        assertThat(odd.log()).isEmpty();
        assertThat(play.snapshotFor(Pennies.EVEN, 0).log())
                .containsExactly(new Snapshot.Logged(1, new Pennies.Hid(Pennies.EVEN, "heads")));
        assertThat(odd).isEqualTo(PENNIES.chooseFor("Even", "tails").snapshotFor(Pennies.ODD, 0));
    }

    @Test
    void aSnapshotSaysWhichLinesWereUndone() {
        Playthrough<Duel> play = DUEL.roll(1).roll(2).roll(3).undo().undo().roll(1);
        Snapshot snapshot = play.snapshotFor(RED, 3);

        assertThat(List.of(snapshot.since(), snapshot.step())).containsExactly(1, 4);
        assertThat(snapshot.log()).extracting(Snapshot.Logged::step).containsExactly(4);
        assertThat(play.snapshotFor(RED, 99).since()).isEqualTo(4);
        assertThat(play.snapshotFor(RED, -5).log()).hasSize(2);
    }

    @Test
    void onlyItsOwnSeatOrTheGameMasterUndoesAnInput() {
        Playthrough<Duel> rolled = DUEL.roll(6);
        Playthrough<Duel> parried = rolled.choose("yes");

        assertThat(rolled.undo(RED)).isEqualTo(DUEL);
        assertThat(parried.undo(BLUE)).isEqualTo(rolled);
        assertThat(parried.undo(Seat.GAME_MASTER)).isEqualTo(rolled);
        assertThat(parried.snapshotFor(RED, 0).mayUndo()).isFalse();
        assertThatThrownBy(() -> parried.undo(RED)).hasMessage("Red cannot undo what someone else did");
        assertThatThrownBy(() -> parried.undo(Seat.of("GM"))).isInstanceOf(RefusalException.class);
        assertThatThrownBy(() -> DUEL.undo(RED)).hasMessage("there is nothing to undo");
        assertThat(rolled.apply(new Duel.HealDefender(1)).canUndo(RED)).isFalse();
    }

    @Test
    void aSeatSendsOnlyWhatIsItsOwn() {
        Playthrough<Duel> asked = DUEL.roll(6);
        Answer parry = asked.game().choices().get(0).answer("yes");
        RolledFaces six = new RolledFaces("swing", ImmutableList.of(6));

        assertThat(asked.applyFrom(BLUE, parry, 1)).isEqualTo(asked.apply(parry));
        assertThat(DUEL.applyFrom(RED, six, 0)).isEqualTo(asked);
        assertThat(DUEL.applyFrom(Seat.GAME_MASTER, six, 0)).isEqualTo(asked);
        assertThatThrownBy(() -> asked.applyFrom(RED, parry, 1)).hasMessage("Red cannot act for Blue");
        assertThatThrownBy(() -> asked.applyFrom(RED, new Answer(RED, parry.choiceId(), parry.picks()), 1))
                .hasMessage("the choice parry is not open for Red");
        assertThatThrownBy(() -> DUEL.applyFrom(BLUE, six, 0)).hasMessage("these dice are for Red, not for Blue");
        assertThatThrownBy(() -> DUEL.rollFor(BLUE, Roller.seeded(1), 0)).hasMessageContaining("not for Blue");
        assertThatThrownBy(() -> DUEL.applyFrom(RED, new Duel.HealDefender(1), 0))
                .hasMessageContaining("its snapshot lists, as CommandCall.of(seat, id)");
        assertThatThrownBy(() -> DUEL.applyFrom(RED, CommandCall.of(Seat.GAME_MASTER, "heal"), 0))
                .hasMessage("Red cannot act for GM");
    }

    @Test
    void anOldButtonCannotRollNewDice() {
        assertThatThrownBy(() -> DUEL.roll(1).roll(1).rollFor(RED, Roller.seeded(1), 0))
                .hasMessageStartingWith("the roll shown at step 0 is no longer open");
        assertThat(DUEL.apply(new Duel.HealDefender(1))
                        .rollFor(RED, Roller.seeded(1), 0)
                        .step())
                .isEqualTo(2);
    }

    private static Playthrough<Pennies> pennies(int inputs) {
        return PENNIES.playedBy(Policy.firstOption(), game -> game.state.even() == inputs / 2);
    }

    @Test
    void aSaveKeepsTheLogAndUndoOfItsLastInputs() {
        Playthrough<Pennies> play = pennies(600);
        Playthrough<Pennies> resumed = play.save().resume().playthrough();

        assertThat(resumed.events()).isEqualTo(play.eventsSince(400));
        assertThat(resumed.snapshotFor(Pennies.ODD, 400)).isEqualTo(play.snapshotFor(Pennies.ODD, 400));
        assertThat(resumed.undo().undo().undo().game())
                .isEqualTo(play.undo().undo().undo().game());
        assertThat(play.save(9).resume().playthrough().history()).hasSize(10);
        assertThat(play.save(0).resume().playthrough().canUndo()).isFalse();
    }

    @Test
    void afterARestartAnUndoneInputMeetsTheSameDice() {
        for (long seed = 0; seed < 20; seed++) {
            Playthrough<Duel> asked =
                    Playthrough.seeded(Duel.of(9, 9), seed).withHabit(RED, "cancel", TriggerHabit.NEVER);
            Playthrough<Duel> play = asked.choose("yes");
            Playthrough<Duel> undone = play.save().resume().playthrough().undo();

            assertThat(undone).isEqualTo(asked);
            assertThat(undone.choose("yes").narration()).isEqualTo(play.narration());
        }
    }

    @Test
    void aHistoryThatLeadsElsewhereIsLeftOutAndTheGameIsKept() {
        Playthrough<Pennies> play = pennies(6);
        ResumedGame<Pennies> resumed = new SavedGame.Builder<Pennies>()
                .from(play.save())
                .history(Playthrough.of(Pennies.to(3))
                        .playedBy(Policy.firstOption())
                        .save()
                        .history())
                .build()
                .resume();

        assertThat(resumed.dropped()).isEmpty();
        assertThat(resumed.playthrough().game()).isEqualTo(play.game());
        assertThat(resumed.playthrough().events()).isEmpty();
    }
}
