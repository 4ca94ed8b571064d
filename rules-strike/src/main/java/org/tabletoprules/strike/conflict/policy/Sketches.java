package org.tabletoprules.strike.conflict.policy;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.strike.conflict.engine.Member;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.engine.Stage;
import org.tabletoprules.strike.conflict.words.Counter;

/** Simplifies the start of a round until a conflict has some hundreds of positions. The first side is the one that plans. */
final class Sketches {
    private static final int MOST_STRIKES = 4;
    private static final int MOST_STRIKES_READ = 12;
    private static final int UNCLEAN = 3;
    private static final int MOST_ACTION_POINTS = 2;
    private static final int MOST_GROWTH = 4;
    private static final int ROUNDS_FORESEEN = 5;
    private static final List<Counter> FORGOTTEN = List.of(
            Counter.SCOUTING, Counter.LATER_SCOUTING, Counter.EARLY_TOKENS, Counter.LATE_TOKENS, Counter.PRESSED_ON);

    private Sketches() {}

    static Position of(Position at) {
        return withFewStrikes(at)
                .changing(0, team -> plain(team, MOST_ACTION_POINTS))
                .changing(1, other -> plain(other, 1))
                .withoutNotes()
                .at(Stage.ACT);
    }

    /** With the Strikes and the round only as far as they are foreseen to matter. */
    static Position withFewStrikes(Position at) {
        boolean isTimed = at.rules().roundLimit().orElse(Integer.MAX_VALUE) - at.round() <= ROUNDS_FORESEEN;
        int ownRead = isTimed ? MOST_STRIKES : Math.min(MOST_STRIKES_READ, at.strikesRead(0));
        int opposingRead = isTimed ? MOST_STRIKES : Math.min(MOST_STRIKES_READ, at.strikesRead(1));
        Side team = at.first();
        boolean isSpoilt = ownRead == 0 && (team.strikes() > MOST_STRIKES || team.lastingStrikes() >= UNCLEAN);
        return at.withFirst(
                        team.withStrikes(isSpoilt ? UNCLEAN : Math.min(team.strikes(), Math.max(MOST_STRIKES, ownRead)))
                                .withLastingStrikes(isSpoilt ? UNCLEAN : Math.min(UNCLEAN, team.lastingStrikes())))
                .withSecond(at.second()
                        .withStrikes(Math.min(at.second().strikes(), opposingRead))
                        .withLastingStrikes(0))
                .withRound(isTimed ? at.round() : at.roundAsRead());
    }

    /** The first member who is in holds the Action Points of all. */
    private static Side plain(Side side, int mostPoints) {
        int points = side.members().stream()
                .filter(Member::isIn)
                .mapToInt(member -> Math.min(mostPoints, member.actionPoints()))
                .sum();
        List<Member> members = new ArrayList<>();
        for (Member member : side.members()) {
            members.add(member.withPick(Member.NONE)
                    .withActionPoints(member.isIn() ? Math.min(mostPoints, points) : 0)
                    .withMinors(0)
                    .withSpentActions(0)
                    .withConcessions(0));
            points = member.isIn() ? 0 : points;
        }
        Side plain = side.withMembers(members)
                .withoutTotals()
                .plusScores(
                        Ints.constrainToRange(side.advance().bonus(), -2, 2),
                        Ints.constrainToRange(side.defense().bonus(), -2, 2));
        for (Counter counter : FORGOTTEN) {
            plain = plain.with(counter, 0);
        }
        for (Counter counter : List.of(Counter.ADVANCE_GROWTH, Counter.DEFENSE_GROWTH)) {
            plain = plain.with(counter, Ints.constrainToRange(plain.count(counter), -MOST_GROWTH, MOST_GROWTH));
        }
        return plain;
    }
}
