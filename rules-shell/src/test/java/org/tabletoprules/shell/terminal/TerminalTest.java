package org.tabletoprules.shell.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.core.Dice.dice;

import com.google.common.collect.ImmutableList;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Seat;

class TerminalTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    /** Ann and Bob take turns to roll d6! in secret or pass, until the total is 10. */
    private static final class Race extends Game<Race> {
        private static final ImmutableList<Seat> SEATS = ImmutableList.of(Seat.of("Ann"), Seat.of("Bob"));

        final int total;
        final int turn;
        final boolean rolling;

        Race(int total, int turn, boolean rolling) {
            this.total = total;
            this.turn = turn;
            this.rolling = rolling;
        }

        @Override
        public ImmutableList<Seat> seats() {
            return SEATS;
        }

        @Override
        public ImmutableList<Choice> choices() {
            return rolling || isOver()
                    ? ImmutableList.of()
                    : ImmutableList.of(Choice.ofTrigger("go", SEATS.get(turn), "Roll?", "go"));
        }

        @Override
        public Optional<PendingRoll<Race>> pendingRoll() {
            return Optional.of(PendingRoll.of(
                                    "run",
                                    SEATS.get(turn),
                                    "Run",
                                    dice("d6!"),
                                    (gain, events) -> new Race(total + gain, 1 - turn, false))
                            .inSecret())
                    .filter(roll -> rolling);
        }

        @Override
        public Optional<String> ending() {
            return total >= 10 ? Optional.of(SEATS.get(1 - turn) + " wins") : Optional.empty();
        }

        @Override
        public boolean isCheckpoint() {
            return true;
        }

        @Override
        protected Race resolve(Choice choice, Answer answer, EventSink events) {
            return new Race(total, answer.isYes() ? turn : 1 - turn, answer.isYes());
        }

        /** Ann is never told a total above 10. */
        @Override
        public Race viewFor(Seat seat) {
            return seat.equals(SEATS.get(0)) ? new Race(Math.min(total, 10), turn, rolling) : this;
        }

        @Override
        public String toString() {
            return "Total " + total;
        }
    }

    @Test
    void asksForMoreFacesWhenADieExplodes() throws IOException {
        assertThat(playAs("ann", "1\r\n6\r\n5\r\n").total).isEqualTo(11);
        assertThat(screen.toString(UTF_8))
                .contains("Total 0", "Ann: Roll?\n  1) Yes  2) No", "Another d6> ", "Over: Ann wins");
    }

    @Test
    void theLastPositionIsShownAsYourSeatMayKnowIt() throws IOException {
        assertThat(playAs("Ann", "yes\n6 5\n").total).isEqualTo(11);
        assertThat(screen.toString(UTF_8)).contains("Total 10").doesNotContain("Total 11");
    }

    @Test
    void aPolicyThatFailsLeavesYouTheGameSoFar() throws IOException {
        assertThat(playAs("Ann", "yes\n3\n", Policy.of((view, choice) -> "maybe")).total)
                .isEqualTo(3);
        assertThat(screen.toString(UTF_8)).containsPattern("Stopped: .*maybe");
    }

    @Test
    void whatItReturnsPrintsNoSecretOfAnotherSeat() throws IOException {
        Playthrough<Race> afterBobsRoll = Playthrough.of(new Race(0, 1, true)).roll(4);
        assertThat(afterBobsRoll.toString()).contains("Run");
        Playthrough<Race> returned = run(afterBobsRoll, "Ann", "quit\n", Policy.random());
        assertThat(returned).isEqualTo(afterBobsRoll);
        assertThat(returned + screen.toString(UTF_8)).doesNotContain("Run");
        assertThat(returned.toString()).contains("Roll?");
    }

    @Test
    void undoGoesBackOverThePolicysTurn() throws IOException {
        assertThat(playAs("Ann", "yes\n3\nUNDO\n2\nquit\n").total).isEqualTo(2);
    }

    @Test
    void aMistakeIsExplainedAndCostsNothing() throws IOException {
        assertThat(playAs("Ann", "undo\n7\nyes\nnever\n9\nx\n2 2\n4\n").total).isEqualTo(4);
        assertThat(screen.toString(UTF_8))
                .contains(
                        "nothing to undo",
                        "no option called \"7\"",
                        "not an optional trigger",
                        "cannot show",
                        "not x",
                        "too many faces");
    }

    @Test
    void itSaysWhenTheInputRunsOutButNotWhenYouQuit() throws IOException {
        playAs("Ann", "yes\n3\nquit\n");
        assertThat(screen.toString(UTF_8)).doesNotContain("Stopped");
        assertThat(playAs("Ann", "yes\n3\n").total).isEqualTo(3);
        assertThat(screen.toString(UTF_8)).containsOnlyOnce("> \nStopped: the input ran out");
    }

    @Test
    void aHabitStopsTheQuestion() throws IOException {
        assertThat(playAs("Ann", "always\n4\n4\n4\n").total).isEqualTo(12);
    }

    @Test
    void enterRollsTheDice() throws IOException {
        assertThat(playAs("Ann", "yes\n\n").total).isPositive();
    }

    @Test
    void anUnknownSeatIsRefused() {
        assertThatThrownBy(() -> playAs("Anne", "")).hasMessageContaining("did you mean Ann?");
    }

    private Race playAs(String seat, String typed) throws IOException {
        return playAs(seat, typed, Policy.<Race>random().preferring("no"));
    }

    private Race playAs(String seat, String typed, Policy<Race> others) throws IOException {
        return run(Playthrough.of(new Race(0, 0, false)), seat, typed, others).game();
    }

    private Playthrough<Race> run(Playthrough<Race> start, String seat, String typed, Policy<Race> others)
            throws IOException {
        return new Terminal<>(
                        start,
                        others,
                        List.of(seat),
                        new BufferedReader(new StringReader(typed)),
                        new PrintStream(screen, true, UTF_8))
                .run();
    }
}
