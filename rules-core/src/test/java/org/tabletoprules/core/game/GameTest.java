package org.tabletoprules.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.tabletoprules.core.Dice.dice;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.testing.GameLaws;

class GameTest {
    private static final Policy<Duel> NEVER = Policy.<Duel>random().preferring("no");

    @Test
    void aGameOfSecretsKeepsTheLaws() {
        assertThat(GameLaws.of(Pennies.to(3)).holdFor(20))
                .allMatch(play -> play.game().isOver());
    }

    @Test
    void aGameOfInterruptsKeepsTheLaws() {
        List<Playthrough<Duel>> plays = GameLaws.of(Duel.of(3, 2))
                .commanding(duel -> List.of(new Duel.HealDefender(1), new Duel.HealDefender(0)))
                .always(duel -> assertThat(duel.state.defender().parries()).isNotNegative())
                .holdFor(20);

        assertThat(plays).anyMatch(play -> play.history().contains(new Duel.HealDefender(1)));
    }

    @Test
    void simultaneousChoicesMayComeInEitherOrder() {
        Playthrough<Pennies> start = Playthrough.of(Pennies.to(2));

        assertThat(start.chooseFor("odd", "tails").chooseFor("even", "heads").game().state)
                .isEqualTo(start.chooseFor("even", "heads")
                        .chooseFor("odd", "tails")
                        .game()
                        .state)
                .isEqualTo(new Pennies.State(2, 0, 1, ImmutableMap.of()));
    }

    @Test
    void aPolicyCannotPeek() {
        Policy<Pennies> cheat =
                Policy.of((view, choice) -> "tails".equals(view.state.hidden().get(Pennies.EVEN)) ? "heads" : "tails");
        Policy<Pennies> both = Policy.random().withSeat(Pennies.ODD, cheat);

        assertThat(Pennies.to(1).oddsUnder(both).exactly("Odd wins").fraction()).isEqualTo(BigFraction.of(1, 2));
    }

    @Test
    void aMixedStrategyHasExactOdds() {
        Policy<Pennies> mostlyHeads =
                (view, choice) -> dice("d4").map(face -> choice.answer(face == 1 ? "tails" : "heads"));

        // A match has p = 9/16 + 1/16, and two of three is p^2 (3 - 2p).
        assertThat(Pennies.to(2).oddsUnder(mostlyHeads).exactly("Even wins").fraction())
                .isEqualTo(BigFraction.of(175, 256));
    }

    @Test
    void aGameThatCyclesHasExactOdds() {
        // p = 1/2 + p/4.
        assertThat(Duel.of(1, 1).oddsUnder(NEVER).exactly("Red wins").fraction())
                .isEqualTo(BigFraction.of(2, 3));
    }

    @Test
    void interruptsShowInTheOdds() {
        Policy<Duel> blueParries = NEVER.withSeat(Duel.SIDES.get(1), Policy.firstOption());

        // p = (2/3 + 1/3 * 1/3) / 2 + p/4: after a parry Blue swings first, and Red then has 1/3.
        assertThat(Duel.of(1, 1).oddsUnder(blueParries).exactly("Red wins").fraction())
                .isEqualTo(BigFraction.of(14, 27));
    }

    @Test
    void playCanStopEarly() {
        Odds<Pennies> round = Pennies.to(5)
                .playedBy(Policy.random(), game -> game.state.even() + game.state.odd() == 2)
                .odds();

        assertThat(round.probabilityOf(game -> game.state.even() == 1).fraction())
                .isEqualTo(BigFraction.of(1, 2));
    }

    @Test
    void diceComeAsAnExplainedEventBeforeWhatTheyCause() {
        GameStep<Duel> step = Duel.of(2, 0).roll(Roller.typed(5));

        assertThat(step.events())
                .extracting(GameEvent::kind, GameEvent::cause)
                .containsExactly(tuple("dice-rolled", "swing"), tuple("wounded", "swing"));
        assertThat(((DiceRolled) step.events().get(0)).dice().faces()).containsExactly(5);
        assertThat(step.toString()).startsWith("Red swings: ").contains("\nBlue is wounded\n");
    }

    @Test
    void secretDiceAreSeenOnlyByTheirSeat() {
        List<GameEvent> events = new ArrayList<>();
        PendingRoll.of("peek", Pennies.ODD, "Peek", dice("d6"), (face, sink) -> face)
                .inSecret()
                .resolve(Roller.typed(2), EventSink.of(events::add));

        assertThat(events)
                .singleElement()
                .matches(event -> event.isSeenBy(Pennies.ODD) && !event.isSeenBy(Pennies.EVEN));
    }

    @Test
    void illegalInputsAreRefusedWithTheReason() {
        Pennies game = Pennies.to(1);
        Choice even = game.choices().get(0);
        Pennies over = Playthrough.of(game).choose("heads").choose("heads").game();

        assertThat(game.whyNot(even.answer(" HEADS "))).isEmpty();
        assertThat(game.whyNot(new Answer(Pennies.ODD, even.id(), ImmutableList.of("heads"))))
                .contains(new Refusal(Refusal.WRONG_SEAT, "this choice is for Even, not for Odd"));
        assertThat(game.whyNot(even.answer("haeds")))
                .contains(new Refusal(
                        Refusal.UNKNOWN_OPTION, "there is no option called \"haeds\"; did you mean Heads?"));
        assertThat(game.whyNot(even.answer("heads", "tails")))
                .contains(new Refusal(Refusal.WRONG_COUNT, "pick 1, not 2"));
        assertThat(game.after(even.answer("heads")).whyNot(even.answer("tails")))
                .contains(new Refusal(Refusal.STALE, "the choice coin/Even is not open; the game waits for Odd"));
        assertThat(over.whyNot(even.answer("tails")).orElseThrow().text()).endsWith("the game is over");
        assertThat(game.whyNot(new Duel.HealDefender(1)).orElseThrow().text()).contains("no such command");
        assertThatThrownBy(() -> game.roll(Roller.fresh())).hasMessageStartingWith("there is nothing to roll");
    }

    @Test
    void facesMustFitTheRoll() {
        Duel duel = Duel.of(1, 0);

        assertThat(duel.whyNot(new RolledFaces("swing", ImmutableList.of(7)))
                        .orElseThrow()
                        .text())
                .contains("cannot show");
        assertThat(duel.whyNot(new RolledFaces("swing", ImmutableList.of(4, 2)))
                        .orElseThrow()
                        .text())
                .contains("does not use [2]");
        assertThat(duel.whyNot(new RolledFaces("parry", ImmutableList.of(4)))
                        .orElseThrow()
                        .code())
                .isEqualTo(Refusal.STALE);
    }

    @Test
    void aPlayerCalledGmIsNotTheGameMaster() {
        assertThat(Seat.of(" GM\n")).isEqualTo(Seat.of("GM")).isNotEqualTo(Seat.GAME_MASTER);
    }
}
