package org.tabletoprules.strike.conflict.engine;

import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.conflict.ConflictEvents;

/** What a position does next. The game, the forecast and the solver all move by these. */
public sealed interface Step {
    /** Goes on by itself. */
    record Go(Position next) implements Step {}

    /** Waits for an answer to any of the questions. There are none once the conflict is over. */
    record Ask(List<Question> questions) implements Step {}

    /** Waits for dice. */
    record Toss<T>(String id, Seat seat, String reason, Roll<T> roll, BiFunction<T, EventSink, Position> next)
            implements Step {
        public Map<Position, Double> chances(Limits limits) {
            Map<Position, Double> chances = new LinkedHashMap<>();
            roll.odds(limits)
                    .toMap()
                    .forEach((result, chance) -> chances.merge(
                            Flow.settled(next.apply(result, EventSink.unread())), chance.doubleValue(), Double::sum));
            return chances;
        }
    }

    /** An option, and where it leads. */
    record Move(String id, String label, Function<EventSink, Position> next) {
        public Position taken() {
            return next.apply(EventSink.unread());
        }

        public Position settled() {
            return Flow.settled(taken());
        }
    }

    /** A choice for one side, and for one of its members unless that is -1. The first move is a plain, sound one. */
    record Question(
            String id,
            int side,
            int member,
            Seat seat,
            String reason,
            List<Move> moves,
            boolean isSecret,
            Optional<FreeForm> freeForm) {
        Question(String id, int side, int member, Seat seat, String reason, List<Move> moves, boolean isSecret) {
            this(id, side, member, seat, reason, moves, isSecret, Optional.empty());
        }

        public Choice choice(Position at) {
            Choice choice =
                    Choice.of(id, seat, reason, Lists.transform(moves, move -> ChoiceOption.of(move.id, move.label)));
            Roster roster = at.roster(side);
            choice = choice.about(member < 0 ? roster.name() : roster.nameOf(member));
            choice = freeForm.map(FreeForm::what).map(choice::withFreeForm).orElse(choice);
            return isSecret ? choice.inSecret() : member < 0 && at.waitsAt(Stage.ACT) ? choice.optional() : choice;
        }

        public Move move(String optionId) {
            return moves.stream()
                    .filter(move -> move.id.equals(optionId))
                    .findFirst()
                    .orElseGet(() -> freeForm.orElseThrow().move().apply(optionId));
        }
    }

    /** What a question takes in place of its options. */
    record FreeForm(String what, Function<String, Move> move) {}

    static void note(EventSink events, String who, String cause, String what) {
        events.add(ConflictEvents.Noted.class, () -> new ConflictEvents.Noted(who, cause, what));
    }

    /** A joint decision of a side, taken unasked if there is only one way. */
    static Step decision(Position at, String what, int side, String reason, List<Move> moves, EventSink events) {
        return moves.size() == 1
                ? new Go(moves.get(0).next.apply(events))
                : new Ask(List.of(new Question(
                        at.id(what, side), side, -1, at.roster(side).seat(), reason, moves, false)));
    }
}
