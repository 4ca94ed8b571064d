package org.tabletoprules.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.RulesException;

class SearchingTest {
    private static final ImmutableList<Seat> SEATS = ImmutableList.of(Seat.of("Red"), Seat.of("Blue"));

    /** Red and Blue take turns to pick a digit, and the state is all that they picked. */
    private abstract static class Digits<G extends Digits<G>> extends Game<G> {
        final String picked;
        private final Function<String, G> at;

        Digits(String picked, Function<String, G> at) {
            this.picked = picked;
            this.at = at;
        }

        Choice pick(String... digits) {
            return Choice.of(
                    "pick/" + picked.length(),
                    SEATS.get(picked.length() % 2),
                    "Which?",
                    Stream.of(digits).map(ChoiceOption::of).toList());
        }

        @Override
        public ImmutableList<Seat> seats() {
            return SEATS;
        }

        @Override
        public Optional<PendingRoll<G>> pendingRoll() {
            return Optional.empty();
        }

        @Override
        public boolean isCheckpoint() {
            return true;
        }

        @Override
        protected G resolve(Choice choice, Answer answer, EventSink events) {
            return at.apply(picked + answer.pick());
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Digits<?> that && picked.equals(that.picked);
        }

        @Override
        public int hashCode() {
            return picked.hashCode();
        }
    }

    /** Whoever takes the last of 11 matches wins. It overrides nothing that it need not. */
    private static final class Nim extends Digits<Nim> {
        Nim(String picked) {
            super(picked, Nim::new);
        }

        @Override
        public ImmutableList<Choice> choices() {
            return isOver() ? ImmutableList.of() : ImmutableList.of(pick("1", "2", "3"));
        }

        @Override
        public Optional<String> ending() {
            return Optional.of(SEATS.get(1 - picked.length() % 2) + " wins")
                    .filter(any -> picked.chars().map(digit -> digit - '0').sum() >= 11);
        }
    }

    /** Red hides 1 or 3 coins, and Blue takes them by naming their number. */
    private static class Coins extends Digits<Coins> {
        Coins(String picked) {
            super(picked, GuidedCoins::new);
        }

        @Override
        public ImmutableList<Choice> choices() {
            Choice choice = pick("1", "3");
            return isOver() ? ImmutableList.of() : ImmutableList.of(picked.isEmpty() ? choice.inSecret() : choice);
        }

        @Override
        public Optional<String> ending() {
            return Optional.of("shown").filter(any -> picked.length() == 2);
        }

        @Override
        public Coins viewFor(Seat seat) {
            return picked.length() == 1 && seat.equals(SEATS.get(1)) ? new GuidedCoins("?") : this;
        }

        double taken(Seat seat) {
            return (picked.equals("11") ? 1 : picked.equals("33") ? 3 : 0) * (seat.equals(SEATS.get(1)) ? 1 : -1);
        }
    }

    private static final class GuidedCoins extends Coins {
        GuidedCoins(String picked) {
            super(picked);
        }

        @Override
        public Policy<Coins> defaultPolicy() {
            return Policy.firstOption();
        }

        @Override
        protected SearchGuide<Coins> guideFor(Choice choice) {
            return new SearchGuide<>() {
                @Override
                public double score(Coins position) {
                    return position.taken(choice.seat());
                }

                @Override
                public Roll<Coins> guess(Coins view) {
                    return Roll.constant(new GuidedCoins(""));
                }
            };
        }
    }

    private static <G extends Game<G>> double chanceOf(String pick, G game, Policy<? super G> policy) {
        return game.ask(policy, game.firstChoice())
                .map(Answer::pick)
                .odds()
                .probabilityOf(pick::equals)
                .doubleValue();
    }

    @Test
    void aGameThatGivesNoHelpIsWonAgainstEveryReply() {
        Policy<Nim> red = Policy.<Nim>random().withSeat(SEATS.get(0), Policy.searching());

        assertThat(new Nim("").oddsUnder(red).exactly("Red wins").doubleValue()).isEqualTo(1);
    }

    @Test
    void aScoreOfYourOwnReplacesTheGames() {
        Policy<Nim> losing = Policy.searching(
                2_000, (last, seat) -> last.ending().orElseThrow().startsWith(seat.name()) ? 0 : 1);

        assertThat(chanceOf("1", new Nim("333"), losing)).isEqualTo(1);
        assertThat(chanceOf("1", new Nim("333"), Policy.searching(2_000))).isEqualTo(0);
    }

    @Test
    void diceAreWeighed() {
        Duel duel = Duel.of(1, 1);
        Policy<Duel> never = Policy.of((view, choice) -> "no");

        assertThat(duel.oddsUnder(never.withSeat(SEATS.get(0), Policy.searching(2_000)))
                        .exactly("Red wins"))
                .isEqualTo(duel.oddsUnder(never.withSeat(SEATS.get(0), Policy.firstOption()))
                        .exactly("Red wins"))
                .isGreaterThan(duel.oddsUnder(never).exactly("Red wins"));
    }

    @Test
    void secretPicksAreMixedWhoeverPicksFirst() {
        Pennies start = Pennies.to(2);
        for (Pennies game : List.of(start, start.after(start.firstChoice().answer("heads")))) {
            assertThat(chanceOf("heads", game, Policy.searching())).isCloseTo(0.5, within(0.06));
        }
    }

    @Test
    void theMixFollowsTheStakes() {
        // Hiding 1 with chance p costs p or 3(1 - p), which are equal at 3/4. Blue's sums are the same.
        for (String picked : List.of("", "1", "3")) {
            assertThat(chanceOf("1", new GuidedCoins(picked), Policy.searching(3_000)))
                    .isCloseTo(0.75, within(0.01));
        }
    }

    @Test
    void aGameIsToldWhatItLacks() {
        assertThatThrownBy(() -> chanceOf("1", new Coins(""), Policy.searching()))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining("guess(view)");
        assertThatThrownBy(() ->
                        new Coins("").guideFor(new Coins("").firstChoice()).score(new Coins("13")))
                .hasMessageContaining("shown")
                .hasMessageContaining("give it a score");
        assertThatThrownBy(() -> Policy.searching(0)).hasMessageContaining("effort");
    }

    @Test
    void aSeedRepeatsOnAnyNumberOfThreads() {
        assertThat(Simulation.of(Pennies.to(3), Policy.searching(500)).run(100))
                .isEqualTo(Simulation.of(Pennies.to(3), Policy.searching(500))
                        .withThreads(1)
                        .run(100));
    }
}
