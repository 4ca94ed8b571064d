package org.tabletoprules.pbta;

import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Seat;

/** The dice that an open move waits for. */
record DiceDue(Board board, OpenMove move, RollFrame frame) {
    static Optional<DiceDue> of(Board board, OpenMove move) {
        return move.top() instanceof RollFrame frame && frame.stage() == RollFrame.Stage.ROLLING
                ? Optional.of(new DiceDue(board, move, frame))
                : Optional.empty();
    }

    String id() {
        return move.prefix() + "/dice/" + Names.id(frame.scope().self());
    }

    Seat seat() {
        return board.sheet(frame.scope().self()).seat();
    }

    String reason() {
        return frame.scope().self() + " rolls "
                + board.game().nameOf(frame.scope().move());
    }

    RollPlan plan() {
        return new RollPlan(board, frame);
    }

    /** Dice give a bare total; cards also say which of them were dealt. */
    Roll<?> roll() {
        return plan().usesCards() ? plan().throwing() : plan().total();
    }

    MoveDice.Throw read(Object result) {
        return result instanceof MoveDice.Throw thrown ? thrown : new MoveDice.Throw((Integer) result, board.drawn());
    }

    <G> PendingRoll<G> pending(Function<Board, G> game) {
        PendingRoll<G> dice = PendingRoll.of(
                id(), seat(), reason(), roll(), (result, events) -> game.apply(after(read(result), events)));
        return dice.withTopic("move").about(frame.scope().self());
    }

    Board after(MoveDice.Throw thrown, EventSink events) {
        Run run = new Run(board, events);
        run.select(move.number());
        run.pop();
        frame.rolled(run, thrown.total());
        run.setBoard(new Board(board.game(), run.board().sheets(), board.open(), thrown.drawn()));
        return run.finish();
    }
}
