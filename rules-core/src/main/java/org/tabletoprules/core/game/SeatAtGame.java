package org.tabletoprules.core.game;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Wording;

/** What one seat is shown of a position, and what it may send there. No refusal from here names what the seat cannot see. */
record SeatAtGame<G extends Game<G>>(Game<G> game, Seat seat) {
    private static final ImmutableList<CommandSource> SOURCES =
            ImmutableList.copyOf(ServiceLoader.load(CommandSource.class, CommandSource.class.getClassLoader()));

    SeatAtGame {
        requireNonNull(seat);
    }

    /** All of a snapshot that does not depend on the history. */
    ImmutableSnapshot.Builder snapshot() {
        G view = game.viewFor(seat);
        Presenter presenter = game.presenterFor(seat);
        Display display = presenter.display();
        Optional<PendingRoll<G>> roll = rollIn(view);
        List<Choice> choices = game.choicesFor(seat);
        return ImmutableSnapshot.builder()
                .seat(seat)
                .seats(view.seats())
                .ending(game.ending())
                .display(display)
                .roll(roll)
                .commands(offers(presenter))
                .choices(Lists.transform(choices, choice -> onItsSheet(presenter.described(choice), display)))
                .waitingFor(Streams.concat(
                                roll.stream().map(PendingRoll::seat),
                                Stream.concat(choices.stream(), view.choices().stream())
                                        .filter(choice -> !choice.isOptional())
                                        .map(Choice::seat),
                                presenter.alsoWaitingFor().stream())
                        .toList());
    }

    private static Choice onItsSheet(Choice choice, Display display) {
        return choice.subject()
                .flatMap(display::sheetNamed)
                .map(sheet -> choice.withSheet(sheet.id()))
                .orElse(choice);
    }

    private Optional<PendingRoll<G>> rollIn(G view) {
        return game.pendingRoll()
                .filter(roll -> roll.seat().equals(seat)
                        || (!roll.isSecret()
                                && view.pendingRoll().map(PendingRoll::id).equals(Optional.of(roll.id()))));
    }

    private List<CommandOffer> offers(Presenter presenter) {
        return Stream.concat(
                        presenter.commands().stream(),
                        SOURCES.stream().flatMap(source -> source.commandsFor(game, seat).stream()))
                .filter(CommandOffer::isPossible)
                .toList();
    }

    /** Whether it must answer or roll. */
    boolean isWaitedFor() {
        return game.pendingRoll().filter(roll -> roll.seat().equals(seat)).isPresent()
                || game.choicesFor(seat).stream().anyMatch(choice -> !choice.isOptional());
    }

    /** The game master may roll for anyone whose dice are in view. */
    PendingRoll<G> ownRoll() {
        PendingRoll<G> roll = rollIn(game.viewFor(seat))
                .orElseThrow(() -> new RefusalException(Refusal.STALE, "there is nothing for " + seat + " to roll"));
        if (!roll.seat().equals(seat) && !seat.isGameMaster()) {
            throw new RefusalException(Refusal.WRONG_SEAT, "these dice are for " + roll.seat() + ", not for " + seat);
        }
        return roll;
    }

    Choice ownChoice(Answer answer) {
        checkSender(answer.seat());
        return game.choicesFor(seat).stream()
                .filter(choice -> choice.id().equals(answer.choiceId()))
                .findFirst()
                .orElseThrow(() -> new RefusalException(
                        Refusal.STALE, "the choice " + Wording.brief(answer.choiceId()) + " is not open for " + seat));
    }

    /** The game's own commands that a call comes to. Any other input is refused. */
    List<GameCommand> commandsFor(GameInput input) {
        if (!(input instanceof CommandCall call)) {
            throw new RefusalException(
                    Refusal.ILLEGAL,
                    "a seat can send an answer, faces, or a command that its snapshot lists, as CommandCall.of(seat, id)");
        }
        checkSender(call.seat());
        return Catalogue.of(
                        "command for " + seat, offers(game.presenterFor(seat)), CommandOffer::id, CommandOffer::name)
                .get(call.id())
                .commandsFor(call);
    }

    Preview preview(GameInput input) {
        if (input instanceof Answer answer) {
            Choice choice = ownChoice(answer);
            return game.presenterFor(seat).preview(choice, Referee.checked(answer, choice));
        }
        List<GameCommand> commands = commandsFor(input);
        return commands.size() == 1 ? game.presenterFor(seat).preview(commands.get(0)) : Preview.of("");
    }

    private void checkSender(Seat named) {
        if (!named.equals(seat)) {
            throw new RefusalException(Refusal.WRONG_SEAT, Wording.fitted(seat + " cannot act for " + named));
        }
    }
}
