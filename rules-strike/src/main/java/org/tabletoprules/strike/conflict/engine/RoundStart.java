package org.tabletoprules.strike.conflict.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.words.Counter;

/** The start of a round: Minor Conditions, scouting and conceding. */
public final class RoundStart {
    public static final int STRIKES_FORGIVEN = 2;

    private static final int ADVANCE_DIE = 1;
    private static final int DEFENSE_DIE = 2;

    /** Scouted dice; 0 for one that stays unseen. */
    private record Sight(int advance, int defense) {
        @Override
        public String toString() {
            return advance > 0 && defense > 0 ? advance + " and " + defense : String.valueOf(advance + defense);
        }
    }

    private RoundStart() {}

    static Step open(Position at, EventSink events) {
        events.add(ConflictEvents.RoundStarted.class, () -> new ConflictEvents.RoundStarted(at.round()));
        // Players always keep one die that their opponents have not seen.
        return new Step.Go(
                at.isPlayerAgainstPlayer()
                        ? at.changingBoth(
                                        side -> side.with(Counter.SCOUTING, Math.min(1, side.count(Counter.SCOUTING))))
                                .onward()
                        : at.onward());
    }

    /** Each Minor Condition gives one die Disadvantage, as soon as a die is free. */
    static Step hinder(Position at, EventSink events) {
        int mover = at.mover();
        Side side = at.side(mover);
        int bearer = side.firstMember(member -> member.isIn() && member.minors() > 0);
        if (bearer < 0
                || (at.stage() == Stage.HINDER_SCOUTED && at.side(1 - mover).count(Counter.SCOUTING) == 0)) {
            return new Step.Go(at.onward());
        }
        Side eased = side.changing(bearer, member -> member.withMinors(member.minors() - 1));
        List<Step.Move> moves = new ArrayList<>();
        if (isFree(side.advance())) {
            moves.add(new Step.Move("advance", "Advance", sink -> at.with(mover, eased.hindered(true))));
        }
        if (isFree(side.defense())) {
            moves.add(new Step.Move("defense", "Defense", sink -> at.with(mover, eased.hindered(false))));
        }
        if (moves.isEmpty()) {
            return new Step.Go(at.onward());
        }
        if (eased.firstMember(member -> member.isIn() && member.minors() > 0) >= 0) {
            return new Step.Go(moves.get(0).next().apply(events));
        }
        return Step.decision(at, "disadvantage", mover, "Which die has Disadvantage?", moves, events);
    }

    private static boolean isFree(Total total) {
        return !total.isHindered() && total.die() == 0;
    }

    static Step scout(Position at, EventSink events) {
        int mover = at.mover();
        Side side = at.side(mover);
        if (side.scoutedDice() != 0) {
            return look(at, mover, side.scoutedDice());
        }
        if (side.count(Counter.SCOUTING) == 0) {
            Side later = side.with(Counter.SCOUTING, side.count(Counter.LATER_SCOUTING));
            return new Step.Go(
                    at.with(mover, later.with(Counter.LATER_SCOUTING, 0)).onward());
        }
        if (side.count(Counter.SCOUTING) > 1) {
            return new Step.Go(aiming(at, ADVANCE_DIE | DEFENSE_DIE));
        }
        return Step.decision(
                at,
                "scout",
                mover,
                "Which opposing die do you scout?",
                List.of(
                        new Step.Move("advance", "Advance", sink -> aiming(at, ADVANCE_DIE)),
                        new Step.Move("defense", "Defense", sink -> aiming(at, DEFENSE_DIE))),
                events);
    }

    private static Position aiming(Position at, int dice) {
        return at.changing(at.mover(), side -> side.with(Counter.SCOUTING, 0).withScoutedDice(dice));
    }

    private static Step look(Position at, int scout, int dice) {
        Side seen = at.side(1 - scout);
        Roll<Integer> unseen = Roll.constant(0);
        Roll<Sight> roll = ((dice & ADVANCE_DIE) == 0 ? unseen : seen.advance().roll("Advance"))
                .combine((dice & DEFENSE_DIE) == 0 ? unseen : seen.defense().roll("Defense"), Sight::new);
        Position done = at.changing(scout, side -> side.withScoutedDice(0));
        return new Step.Toss<>(
                at.id("scouted", 1 - scout),
                seen.roster().seat(),
                "Scouting " + seen.name(),
                roll,
                (faces, events) -> done.with(
                        1 - scout,
                        seen.withAdvance(shown(seen, true, faces.advance, events))
                                .withDefense(shown(seen, false, faces.defense, events))));
    }

    private static Total shown(Side side, boolean isAdvance, int face, EventSink events) {
        if (face > 0) {
            events.add(
                    ConflictEvents.DieScouted.class, () -> new ConflictEvents.DieScouted(side.name(), isAdvance, face));
        }
        return (isAdvance ? side.advance() : side.defense()).showing(face);
    }

    /** Play waits only for a team with Strikes to drop. Any other has {@link #openOfferToConcede}. */
    static Step offerToConcede(Position at, EventSink events) {
        int mover = at.mover();
        if (at.side(mover).strikes() == 0 || !at.roster(mover).side().isPlayers()) {
            return new Step.Go(at.onward());
        }
        return Step.decision(
                at,
                "concede",
                mover,
                "Press on, or concede and drop 2 Strikes?",
                List.of(
                        new Step.Move("press-on", "Press on", sink -> at.onward()),
                        new Step.Move("concede", "Concede", sink -> conceding(at, mover, sink))),
                events);
    }

    /** It stays open beside the actions, until the team chooses its first. */
    static Optional<Step.Question> openOfferToConcede(Position at, int number) {
        Side side = at.side(number);
        if (side.strikes() > 0
                || !side.roster().side().isPlayers()
                || side.count(Counter.PRESSED_ON) > 0
                || side.firstMember(member -> member.pick() != Member.NONE) >= 0) {
            return Optional.empty();
        }
        List<Step.Move> moves = List.of(
                new Step.Move("press-on", "Press on", sink -> at.with(number, side.with(Counter.PRESSED_ON, 1))),
                new Step.Move("concede", "Concede", sink -> conceding(at, number, sink)));
        return Optional.of(new Step.Question(
                at.id("concede", number), number, -1, side.roster().seat(), "Press on, or concede?", moves, false));
    }

    static Position conceding(Position at, int side, EventSink events) {
        Step.note(events, at.side(side).name(), "concede", "conceded");
        return at.with(side, at.side(side).plusStrikes(-STRIKES_FORGIVEN, events))
                .withResult(Position.forSide(side, ConflictResult.LOSS))
                .withWasConceded(true);
    }
}
