package org.tabletoprules.pbta;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.RefusalException;
import org.tabletoprules.core.game.RolledFaces;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.engine.Autoplay;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Frame;
import org.tabletoprules.pbta.engine.OpenMove;
import org.tabletoprules.pbta.engine.Prompt;
import org.tabletoprules.pbta.engine.SavedSteps;
import org.tabletoprules.pbta.engine.Topic;
import org.tabletoprules.pbta.text.MoveNames;

/**
 * Fits saved inputs to a table. They may hold misspelt names or ids that name the game master's secrets, and may lack
 * the answers to questions that their release did not ask.
 */
final class SavedInputs {
    private static final Splitter PARTS = Splitter.on('/');
    private static final Pattern AMOUNT = Pattern.compile("-(faces|has)-\\d+-(?=harm/|on-)");
    private static final Pattern OWN_HARM = Pattern.compile("/([^/]+)-faces-\\d+-harm/\\1$");

    /** A save that lacks these answers may hold nothing more of the move, whose bonuses must not reach a later blow. */
    private static final Pattern ADDS_TO_A_BLOW =
            Pattern.compile("/the-helpers-weapon/|-harm-to-someone-with-no-sheet/");

    private static final String NO_SHEET = "an-enemy-with-no-sheet";
    private static final String HARM_MOVE = "harm-move";

    private SavedInputs() {}

    static List<GameInput> leadingTo(GameInput saved, PbtaTable table) {
        Optional<Answer> skipped = Prompt.all(table.board())
                .filter(prompt -> ADDS_TO_A_BLOW.matcher(prompt.choice().id()).find() || followsAMissedMedic(prompt))
                .map(prompt -> prompt.choice().answer(prompt.padded(List.of())))
                .findFirst();
        if (skipped.isPresent()) {
            return ImmutableList.<GameInput>builder()
                    .add(skipped.get())
                    .addAll(leadingTo(saved, table.after(skipped.get())))
                    .build();
        }
        GameInput input = migrated(saved, table);
        if (table.whyNot(input).isEmpty()) {
            return List.of(input);
        }
        Optional<GameCommand> ruling =
                helpWithoutDice(table).filter(edit -> table.whyNot(edit).isEmpty());
        if (ruling.isPresent()) {
            return List.of(ruling.get(), migrated(saved, table.after(ruling.get())));
        }
        return isAtOwnHarm(saved)
                        && input instanceof SavedSteps.LateAnswer late
                        && moveThatAsks(table.board(), late).isEmpty()
                ? List.of()
                : List.of(input);
    }

    /** That harm was once just marked. Left open, its questions would take the answers to a later wound's. */
    private static boolean followsAMissedMedic(Prompt prompt) {
        return (prompt.question().topic() == Topic.FACING_HARM
                        || prompt.source().equals(HARM_MOVE))
                && prompt.move().frames().reverse().stream()
                        .map(Frame::scope)
                        .filter(scope -> !scope.move().equals(HARM_MOVE))
                        .limit(1)
                        .anyMatch(scope -> scope.move().equals("medic"));
    }

    /** The Power of Heart once held in any fight, so a save may have no dice for such help. */
    private static Optional<GameCommand> helpWithoutDice(PbtaTable table) {
        return table.pendingRoll()
                .filter(dice -> dice.id().contains("/help-out/"))
                .flatMap(PendingRoll::subject)
                .filter(helper -> table.sheet(helper).moves().contains("the-power-of-heart"))
                .map(helper -> TableEdits.apply(
                        helper,
                        MoveEffects.give(
                                MoveRole.SELF,
                                MoveRules.fixedTotal(10)
                                        .when(MoveConditions.making("Help Out"))
                                        .once())));
    }

    /** Harm that a corrected rule brings down to 0 leaves its victim nothing to answer. */
    private static boolean isAtOwnHarm(GameInput saved) {
        return saved instanceof Answer answer
                && OWN_HARM.matcher(answer.choiceId()).find();
    }

    private static GameInput migrated(GameInput saved, PbtaTable table) {
        if (saved instanceof Answer answer) {
            return table.choices().stream()
                    .filter(choice -> choice.seat().equals(answer.seat())
                            || isPlayedBy(table.sheet(choice.subject().orElseThrow()), answer.seat()))
                    .flatMap(choice -> migrated(answer, choice, table.board()).stream())
                    .findFirst()
                    .orElseGet(() -> table.choices().stream()
                                    .anyMatch(choice -> choice.id().equals(answer.choiceId()))
                            ? saved
                            : new SavedSteps.LateAnswer(answer.choiceId(), answer.picks()));
        }
        if (saved instanceof RolledFaces rolled) {
            return table.pendingRoll()
                    .filter(dice -> isSameButForNumber(dice.id(), rolled.rollId())
                            || (dice.isSecret() && numberOf(dice.id()).equals(numberOf(rolled.rollId()))))
                    .<GameInput>map(dice -> new RolledFaces(dice.id(), rolled.faces()))
                    .orElse(saved);
        }
        GameCommand command = unchecked((GameCommand) saved, table.board());
        // The rating that it names may now have to give way to another.
        return saved instanceof MoveCall call
                        && call.stat().isPresent()
                        && table.whyNot(command).isPresent()
                ? unchecked(
                        ImmutableMoveCall.builder()
                                .from(call)
                                .stat(Optional.empty())
                                .build(),
                        table.board())
                : command;
    }

    private static GameCommand unchecked(GameCommand saved, Board board) {
        if (saved instanceof SavedSteps.SeeThrough whole) {
            return new SavedSteps.SeeThrough(unchecked(whole.command(), board), whole.picks(), whole.thrown());
        }
        return new SavedSteps.Unchecked(
                saved instanceof MoveCall call
                        ? board.byName()
                                .find(call.actor())
                                .filter(actor -> actor.seat().isGameMaster() && isPlayedBy(actor, call.seat()))
                                .map(actor -> call.sentBy(Seat.GAME_MASTER))
                                .orElse(call)
                        : saved);
    }

    /** A player may have acted for a character whom the game master runs. */
    private static boolean isPlayedBy(PbtaSheet sheet, Seat seat) {
        return sheet.player().map(Seat::of).equals(Optional.of(seat));
    }

    static Board answered(Board start, SavedSteps.LateAnswer late, EventSink events) {
        int number = moveThatAsks(start, late)
                .orElseThrow(
                        () -> new RefusalException(Refusal.STALE, Wording.quoted(late.choiceId()) + " is not asked"));
        Board board = passingOver(start, number, late, events);
        Prompt meant = asked(board, late).orElseThrow();
        Require.that(
                meant.question().takesOwnWords() || late.picks().stream().allMatch(meant.choice()::offers),
                Wording.brief(late.picks()) + " is not on offer");
        return meant.answered(board, late.picks(), events);
    }

    /** The open moves are tried in turn for one whose defaults lead to the question. */
    private static Optional<Integer> moveThatAsks(Board start, SavedSteps.LateAnswer late) {
        return start.open().stream()
                .map(OpenMove::number)
                .filter(each -> asked(passingOver(start, each, late, EventSink.unread()), late)
                        .isPresent())
                .findFirst();
    }

    private static Board passingOver(Board start, int number, SavedSteps.LateAnswer late, EventSink events) {
        Board board = start;
        for (int steps = 0; asked(board, late).isEmpty(); steps++) {
            Autoplay.checkGoesOn(steps);
            Optional<Prompt> next = Prompt.all(board)
                    .filter(prompt -> prompt.move().number() == number && mayBeNew(prompt.choice()))
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            // An enemy whom the release did not ask for was harmed in the story alone.
            List<String> picks = next.get().choice().offers(NO_SHEET) ? List.of(NO_SHEET) : List.of();
            board = next.get().answered(board, next.get().padded(picks), events);
        }
        return board;
    }

    private static Optional<Prompt> asked(Board board, SavedSteps.LateAnswer late) {
        return Prompt.all(board)
                .filter(prompt ->
                        isSameButForNumber(withoutAmount(prompt.choice().id()), withoutAmount(late.choiceId())))
                .findFirst();
    }

    /** A corrected rule may change the harm or the total that an id names. */
    private static String withoutAmount(String id) {
        return AMOUNT.matcher(id).replaceFirst("-$1-");
    }

    /** Only offers at harm, the pick of a weapon and the game master's judgments are passed over. */
    private static boolean mayBeNew(Choice choice) {
        return !choice.isOptional()
                && (Stream.of(Topic.FACING_HARM, Topic.DEALING_HARM, Topic.WEAPON)
                                .anyMatch(topic -> topic.id().equals(choice.topic()))
                        || (choice.seat().isGameMaster() && choice.topic().equals(Topic.OPTION.id())));
    }

    /** A question that was left open takes a number from the moves after it. */
    private static boolean isSameButForNumber(String id, String other) {
        return id.substring(numberOf(id).length())
                .equals(other.substring(numberOf(other).length()));
    }

    private static Optional<GameInput> migrated(Answer answer, Choice choice, Board board) {
        String decider = choice.subject().orElseThrow();
        if (choice.topic().equals(Topic.MENU.id())) {
            return choice.id().equals(answer.choiceId()) && answer.picks().size() == 1 && choice.offers(answer.pick())
                    ? Optional.of(new SavedSteps.Unchecked(Menus.commandFor(board, decider, answer.pick())))
                    : Optional.empty();
        }
        boolean mayHideSomething = choice.id().contains("/" + MoveNames.BY_HAND + "/") || choice.isOptional();
        return choice.id().equals(answer.choiceId())
                        || (mayHideSomething
                                && numberOf(choice.id()).equals(numberOf(answer.choiceId()))
                                && answer.choiceId().endsWith("/" + Names.id(decider)))
                ? Optional.of(choice.answer(answer.picks()))
                : Optional.empty();
    }

    private static String numberOf(String id) {
        return PARTS.split(id).iterator().next();
    }
}
