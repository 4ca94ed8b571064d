package org.tabletoprules.pbta.engine;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.pbta.PbtaSheet;

/** A question of an open move, as the table puts it. */
public record Prompt(OpenMove move, Question question, Choice choice) {
    public static List<Prompt> of(Board board, OpenMove move) {
        return move.top().questions(board).stream()
                .map(question -> new Prompt(move, question, choiceOf(question, prefix(board, move, question), board)))
                .toList();
    }

    /** Players read the ids of their choices too. */
    private static String prefix(Board board, OpenMove move, Question question) {
        String source = move.top().scope().source();
        return move.number() + "/"
                + (Secrets.isPlayers(board, question.decider()) ? Secrets.cause(board, source) : source);
    }

    /** The id of the move that asks, which may be one that the open move has set off. */
    public String source() {
        return move.top().scope().source();
    }

    public static Stream<Prompt> all(Board board) {
        return board.open().stream().flatMap(move -> of(board, move).stream());
    }

    public static Optional<Prompt> behind(Board board, Choice choice) {
        return all(board)
                .filter(prompt -> prompt.choice().id().equals(choice.id()))
                .findFirst();
    }

    public static Choice choiceOf(Question question, String prefix, Board board) {
        PbtaSheet decider = board.sheet(question.decider());
        return question.toChoice(prefix, decider.seat(), decider.equals(board.shared()));
    }

    /** The board once these picks have been played as far as they go. */
    public Board answered(Board board, List<String> picks, EventSink events) {
        return answered(new Run(board, events), picks);
    }

    Board answered(Run run, List<String> picks) {
        question.check(picks);
        run.select(move.number());
        run.pop().answer(run, question, picks);
        return run.finish();
    }

    /** The picks, with the first of the other options added if they are too few. */
    public List<String> padded(List<String> picks) {
        List<String> all = new ArrayList<>(picks);
        for (ChoiceOption option : Iterables.cycle(question.options())) {
            if (all.size() >= question.fewest()) {
                break;
            }
            if (question.repeats() || !all.contains(option.id())) {
                all.add(option.id());
            }
        }
        return all;
    }
}
