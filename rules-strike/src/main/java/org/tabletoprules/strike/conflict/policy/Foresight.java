package org.tabletoprules.strike.conflict.policy;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.ConflictOutcome;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.engine.Acting;
import org.tabletoprules.strike.conflict.engine.Flow;
import org.tabletoprules.strike.conflict.engine.HeldEffect;
import org.tabletoprules.strike.conflict.engine.Judge;
import org.tabletoprules.strike.conflict.engine.Member;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.RoundResults;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.engine.Stage;
import org.tabletoprules.strike.conflict.engine.Totals;
import org.tabletoprules.strike.conflict.words.Counter;

/**
 * Solves the {@link Sketches} of one conflict as they come up. Within them, all choices but the plan go to their first
 * option. A worth depends on its sketch alone, and not on what was solved before.
 */
final class Foresight {
    private static final int USUAL_MARGIN = 2;

    /** A little is lost with each round, so that play does not wait for ever. */
    private static final double PATIENCE = 0.999;

    /** Against players much more is, since they wait for their own chance too. */
    private static final double HASTE = 0.9;

    private final Map<Position, Prospect> solved = new ConcurrentHashMap<>();
    private final Cache<List<Object>, List<TeamPlan>> plans =
            CacheBuilder.newBuilder().maximumSize(200).build();

    /** The plans of the first side, which waits for actions. None costs an Action Point. */
    List<TeamPlan> plans(Position at, boolean withOnceOnly) {
        Side team = at.first()
                .withoutTotals()
                .withStrikes(0)
                .withLastingStrikes(0)
                .withEachMember(member -> member.withActionPoints(0));
        return plans.asMap()
                .computeIfAbsent(
                        List.of(team, at.roundAsRead(), withOnceOnly),
                        any -> TeamPlan.all(at.withFirst(team), withOnceOnly));
    }

    /** The round before its dice if all pass, but with about what the other side's actions and all points will add. */
    static Position idle(Position at) {
        int gain = usualGain(at.second());
        return withPointsSpent(Acting.revealed(TeamPlan.passing(at), EventSink.unread()))
                .changing(1, other -> other.plusScores(gain, gain));
    }

    /** What a side's actions add to each of its totals. */
    static int usualGain(Side side) {
        return (int) (side.members().stream().filter(Member::isIn).count() * 5 / 4);
    }

    /** A point goes where it matters, so it is nearly as good as one on each total. */
    static Position withPointsSpent(Position at) {
        return at.changingBoth(side -> {
            int points = side.count(Counter.EARLY_POINTS) + side.count(Counter.LATE_POINTS);
            return side.plusScores(points, points)
                    .with(Counter.EARLY_POINTS, 0)
                    .with(Counter.LATE_POINTS, 0)
                    .with(Counter.ACTION_POINTS_SPENT, 0);
        });
    }

    static Position withEffects(Position idle, TeamPlan plan) {
        return idle.changing(
                0,
                team -> team.withPending(
                        Iterables.concat(team.pending(), plan.extras().effects())));
    }

    static Chances chances(Position idle, Judge judge, TeamPlan plan) {
        Totals totals = Totals.of(idle);
        return Chances.of(
                judge,
                new Totals(
                        totals.advance().plus(plan.advance()),
                        totals.defense().plus(plan.defense()),
                        totals.opposingAdvance(),
                        totals.opposingDefense()));
    }

    /** Where each of {@link Chances#RESULTS} leads. */
    static List<Position> ends(Position at) {
        return Chances.RESULTS.stream()
                .map(result ->
                        RoundResults.of(at, new Judge.Verdict(result, USUAL_MARGIN, USUAL_MARGIN), EventSink.unread()))
                .toList();
    }

    /** What a position after a round's dice, or before its actions, is worth to the first side. */
    Prospect.Link link(Position position) {
        return link(position, sketch -> {
            Prospect known = solved.get(sketch);
            return known != null ? known : solving(sketch);
        });
    }

    private synchronized Prospect solving(Position sketch) {
        Walk walk = new Walk();
        Prospect prospect = walk.prospect(sketch);
        solved.putAll(walk.met);
        return prospect;
    }

    private static Prospect.Link link(Position position, Function<Position, Prospect> prospects) {
        Position at = Flow.beforeRound(position, EventSink.unread());
        while (!at.isDecided()
                && !at.opensRound()
                && (at.hasDues() || !at.stage().isBefore(Stage.JUDGE))) {
            at = Flow.beforeRound(Flow.question(at).moves().get(0).taken(), EventSink.unread());
        }
        if (at.isDecided()) {
            return new Prospect.Link(Prospect.ending(worth(at)), 0);
        }
        return new Prospect.Link(prospects.apply(Sketches.of(at)), at.first().count(Counter.SCOUTING));
    }

    /** Against an opposition the aim is a clean win, and against players a win. Each Strike costs a little. */
    private static double worth(Position decided) {
        ConflictOutcome outcome = decided.outcomeFor(0);
        boolean isAgainstPlayers = decided.isPlayerAgainstPlayer();
        if (outcome.isCleanWin()) {
            return 1 - 0.005 * outcome.strikes();
        }
        if (outcome.isWin()) {
            return isAgainstPlayers ? 0.7 : 0.05;
        }
        return outcome.result() == ConflictResult.LOSS ? 0 : isAgainstPlayers ? 0.3 : 0.01;
    }

    /** Tarjan's walk, which solves each group of sketches that lead to each other once all beyond it are solved. */
    private final class Walk {
        final Map<Position, Prospect> met = new HashMap<>();
        private final List<Prospect> stack = new ArrayList<>();
        private int lowest;

        Prospect prospect(Position sketch) {
            Prospect known = solved.getOrDefault(sketch, met.get(sketch));
            if (known != null) {
                lowest = known.place < 0 ? lowest : Math.min(lowest, known.place);
                return known;
            }
            Prospect prospect = new Prospect(sketch.isPlayerAgainstPlayer() ? HASTE : PATIENCE);
            met.put(sketch, prospect);
            int outer = lowest;
            lowest = prospect.place = stack.size();
            stack.add(prospect);
            Position idle = idle(sketch);
            Judge judge = Judge.of(idle);
            Map<ImmutableList<HeldEffect>, List<Prospect.Link>> links = new HashMap<>();
            for (TeamPlan plan : plans(sketch, false)) {
                List<Prospect.Link> ends = links.get(plan.extras().effects());
                if (ends == null) {
                    ends = new ArrayList<>();
                    for (Position end : ends(withEffects(idle, plan))) {
                        ends.add(link(end, this::prospect));
                    }
                    links.put(plan.extras().effects(), ends);
                }
                prospect.options.add(new Prospect.Option(
                        chances(idle, judge, plan), ends, plan.extras().scouting()));
            }
            if (lowest == prospect.place) {
                List<Prospect> group = stack.subList(lowest, stack.size());
                Prospect.solve(group);
                group.clear();
            }
            lowest = Math.min(outer, lowest);
            return prospect;
        }
    }
}
