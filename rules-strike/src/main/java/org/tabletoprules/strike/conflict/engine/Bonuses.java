package org.tabletoprules.strike.conflict.engine;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.words.Counter;

/** Points, tokens and Action Points that a side puts on a score, one at a time, before or after the dice. */
public final class Bonuses {
    private static final int FOR_AN_ACTION_POINT = 2;

    private Bonuses() {}

    static Step spend(Position at, EventSink events) {
        return at.stage() == Stage.EARLY_BONUSES
                ? Step.decision(at, "early-bonus", at.mover(), "Any bonus before the dice?", moves(at), events)
                : Step.decision(at, "late-bonus", at.mover(), "Any bonus after the dice?", moves(at), events);
    }

    private static List<Step.Move> moves(Position at) {
        int mover = at.mover();
        Side side = at.side(mover);

        boolean isEarly = at.stage() == Stage.EARLY_BONUSES;
        Counter points = isEarly ? Counter.EARLY_POINTS : Counter.LATE_POINTS;
        Counter tokens = isEarly ? Counter.EARLY_TOKENS : Counter.LATE_TOKENS;
        List<Step.Move> moves = new ArrayList<>();
        if (side.count(points) > 0) {
            offer(moves, at, "point", "", 1, side.plus(points, -1));
        } else {
            moves.add(new Step.Move(
                    "done",
                    "Nothing more",
                    sink -> at.with(mover, side.with(Counter.ACTION_POINTS_SPENT, 0))
                            .onward()));
            if (side.count(tokens) > 0) {
                offer(moves, at, "token", " for a token", 1, side.plus(tokens, -1));
            }
            boolean mayPay = isEarly && side.count(Counter.ACTION_POINTS_SPENT) == 0;
            for (int member = 0; mayPay && member < side.members().size(); member++) {
                Member payer = side.member(member);
                if (payer.isIn() && payer.hasRelatedSkill() && payer.actionPoints() > 0) {
                    String name = side.roster().nameOf(member);
                    offer(
                            moves,
                            at,
                            actionPointOf(side, member),
                            " for an Action Point of " + name,
                            FOR_AN_ACTION_POINT,
                            side.changing(member, each -> each.paying(1)).plus(Counter.ACTION_POINTS_SPENT, 1));
                }
            }
        }
        return moves;
    }

    private static String actionPointOf(Side side, int member) {
        return "action-point/" + side.roster().memberIds().get(member);
    }

    /** The option that spends this member's Action Point, if it is open. */
    public static Optional<Step.Move> forActionPoint(Position at, Place place, boolean isForDefense) {
        String id = actionPointOf(at.side(place.side()), place.member()) + (isForDefense ? "/defense" : "/advance");
        return at.isSpending()
                ? moves(at).stream().filter(move -> move.id().equals(id)).findFirst()
                : Optional.empty();
    }

    /** Every way through a stage of bonuses: for each way that the side to move can take, those of the other side. */
    public static List<List<Position>> ways(Position at) {
        return turnEnds(at).stream().map(Bonuses::turnEnds).toList();
    }

    /** Every way that the side to move can end its turn. */
    public static List<Position> turnEnds(Position start) {
        if (spend(start, EventSink.unread()) instanceof Step.Go go) {
            return List.of(go.next());
        }
        Predicate<Position> isOver = at -> at.stage() != start.stage() || at.isSecondTurn() != start.isSecondTurn();
        Traverser<Position> turn =
                Traverser.forGraph(at -> isOver.test(at) ? List.of() : Lists.transform(moves(at), Step.Move::taken));
        return Streams.stream(turn.breadthFirst(start)).filter(isOver).toList();
    }

    private static void offer(List<Step.Move> moves, Position at, String source, String price, int amount, Side paid) {
        moves.add(new Step.Move(
                source + "/advance", "+" + amount + "A" + price, events -> spent(at, source, paid, amount, 0, events)));
        moves.add(new Step.Move(
                source + "/defense", "+" + amount + "D" + price, events -> spent(at, source, paid, 0, amount, events)));
    }

    private static Position spent(Position at, String source, Side paid, int advance, int defense, EventSink events) {
        events.add(
                ConflictEvents.BonusSpent.class,
                () -> new ConflictEvents.BonusSpent(paid.name(), source, advance, defense));
        return at.with(at.mover(), paid.plusScores(advance, defense));
    }
}
