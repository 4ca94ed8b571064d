package org.tabletoprules.strike.conflict.engine;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictOutcome;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.engine.Consolations;
import org.tabletoprules.strike.skill.rules.HeldCosts;

/** What follows once a conflict is decided: the Double Tie's die, Complications, consolations and Conditions. */
final class Ending {

    private Ending() {}

    static Position announce(Position at, EventSink events) {
        events.add(
                ConflictEvents.Decided.class,
                () -> new ConflictEvents.Decided(at.first().name(), at.outcomeFor(0)));
        return at.onward();
    }

    static Step doubleTie(Position at) {
        if (at.result().orElseThrow() != ConflictResult.DOUBLE_TIE) {
            return new Step.Go(at.onward());
        }
        return new Step.Toss<>(
                "double-tie",
                Seat.GAME_MASTER,
                "what ends the conflict",
                Dice.of(1, 6).map(face -> at.rules().doubleTies().get(face - 1)),
                (twist, events) -> {
                    Step.note(events, "Double Tie", "double-tie", twist);
                    return at.withNotes(at.notes().withDoubleTie(twist)).onward();
                });
    }

    /** A Complication that explains conceding earns its owner an Action Point. */
    static Step complication(Position at, EventSink events) {
        int mover = at.mover();
        Side side = at.side(mover);
        Map<String, Step.Move> moves = new LinkedHashMap<>();
        moves.put("none", new Step.Move("none", "None", sink -> at.onward()));
        for (int member = 0;
                member < side.members().size() && at.outcomeFor(mover).conceded();
                member++) {
            String name = side.roster().nameOf(member);
            Position rewarded = at.changing(
                    mover, member, each -> each.withActionPoints(Ints.saturatedCast(each.actionPoints() + 1L)));
            for (String complication : side.roster().standingOf(member).complications()) {
                String id = side.roster().memberIds().get(member) + "/" + Catalogue.idFor(complication);
                moves.put(id, new Step.Move(id, complication, sink -> {
                    Step.note(sink, name, "complication", "an Action Point for " + complication);
                    return rewarded.onward();
                }));
            }
        }
        return Step.decision(
                at,
                "complication",
                mover,
                "Does a Complication explain the loss?",
                List.copyOf(moves.values()),
                events);
    }

    static Step consolation(Position at, EventSink events) {
        int mover = at.mover();
        if (!at.roster(mover).side().isPlayers() || !at.outcomeFor(mover).hasConsolation()) {
            return new Step.Go(at.onward());
        }
        return Step.decision(
                at,
                "consolation",
                mover,
                "What softens the loss?",
                Lists.transform(
                        Consolations.OPTIONS,
                        pick -> new Step.Move(pick.id(), pick.label(), sink -> {
                            Step.note(sink, at.side(mover).name(), "consolation", pick.label());
                            return at.withNotes(at.notes().withConsolation(pick.id()))
                                    .onward();
                        })),
                events);
    }

    static Step conditions(Position at) {
        int mover = at.mover();
        Side side = at.side(mover);
        int member = at.notes().cursor();
        if (member == side.roster().side().members().size()) {
            return new Step.Go(at.withNotes(at.notes().withCursor(0)).onward());
        }
        Position next = at.withNotes(at.notes().withCursor(member + 1));
        Optional<StrikeCondition.Severity> severity = ConflictOutcome.conditionFor(
                side.member(member).isIn()
                        ? side.strikes()
                        : side.member(member).withdrewAt());
        if (severity.isEmpty()) {
            return new Step.Go(next);
        }
        String name = side.roster().nameOf(member);
        List<Step.Move> moves = at.rules().conditions().stream()
                .filter(condition -> condition.severity() == severity.get())
                .map(condition -> new Step.Move(Catalogue.idFor(condition.toString()), condition.toString(), events -> {
                    events.add(
                            ConflictEvents.ConditionTaken.class,
                            () -> new ConflictEvents.ConditionTaken(name, condition));
                    return next.withStanding(
                            mover, member, new HeldCosts(side.roster().standingOf(member)).plus(condition));
                }))
                .toList();
        return new Step.Ask(List.of(new Step.Question(
                "condition/" + mover + "/" + member,
                mover,
                member,
                Seat.GAME_MASTER,
                "Which Condition does " + name + " take?",
                moves,
                false)));
    }
}
