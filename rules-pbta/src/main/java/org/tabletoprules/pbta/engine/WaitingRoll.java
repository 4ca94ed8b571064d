package org.tabletoprules.pbta.engine;

import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.pbta.text.MoveNames;

/** The dice that an open move waits for. */
public record WaitingRoll(Board board, OpenMove move, RollFrame frame) {
    public static Optional<WaitingRoll> of(Board board, OpenMove move) {
        return move.top() instanceof RollFrame frame && frame.stage() == RollFrame.Stage.ROLLING
                ? Optional.of(new WaitingRoll(board, move, frame))
                : Optional.empty();
    }

    /** The stats of the game master's sheets are secret, and so their dice are. */
    public boolean isSecret() {
        return !Secrets.isPlayers(board, frame.scope().self());
    }

    public String id() {
        return move.number() + "/"
                + (isSecret()
                        ? MoveNames.BY_HAND + "/dice"
                        : frame.scope().source() + "/dice/"
                                + Names.id(frame.scope().self()));
    }

    public Seat seat() {
        return board.sheet(frame.scope().self()).seat();
    }

    String reason() {
        return isSecret()
                ? "The game master rolls"
                : frame.scope().self() + " rolls "
                        + board.rulebook().nameOf(frame.scope().move());
    }

    public RollPlan plan() {
        return new RollPlan(board, frame);
    }

    /** Dice give a bare total; cards also say which of them were dealt. */
    public Roll<?> roll() {
        return plan().usesCards() ? plan().throwing() : plan().total();
    }

    Throw read(Object result) {
        return result instanceof Throw thrown ? thrown : new Throw((Integer) result, board.drawn());
    }

    public <G> PendingRoll<G> pending(Function<Board, G> game) {
        PendingRoll<G> dice = PendingRoll.of(
                id(), seat(), reason(), roll(), (result, events) -> game.apply(after(read(result), events)));
        return isSecret()
                ? dice.withTopic("move").inSecret()
                : dice.withTopic("move").about(frame.scope().self());
    }

    public Board after(Throw thrown, EventSink events) {
        Run run = new Run(board, events);
        run.select(move.number());
        run.pop();
        frame.rolled(run, thrown.total());
        run.setBoard(run.board().withDrawn(thrown.drawn()));
        return run.finish();
    }
}
