package org.tabletoprules.strike.conflict.policy;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tabletoprules.core.Limits;
import org.tabletoprules.strike.conflict.engine.Bonuses;
import org.tabletoprules.strike.conflict.engine.Flow;
import org.tabletoprules.strike.conflict.engine.Judge;
import org.tabletoprules.strike.conflict.engine.Member;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.engine.Stage;
import org.tabletoprules.strike.conflict.engine.Step;
import org.tabletoprules.strike.conflict.engine.Totals;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.solving.MatrixGame;

/** The default policy's answers in one conflict. It looks one round ahead, to what {@link Foresight} makes of the next. */
public final class ConflictAdvice {
    /** What it takes to part with a token, or with an action that a member has only once. */
    private static final double PRICE = 0.015;

    private static final double NEVER = 1e-6;

    /** A plan, with its chances for each way that the other side may lean, and the worth of each result. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Row(TeamPlan plan, List<Chances> chances, double[] worths) {
        boolean covers(double[] others) {
            return IntStream.range(0, worths.length).allMatch(result -> worths[result] >= others[result]);
        }
    }

    private record Mix(Map<TeamPlan, Double> shares, double worth) {}

    private final Foresight foresight = new Foresight();
    private final LoadingCache<Position, List<Prospect.Link>> links = cache(this::linksOf);
    private final LoadingCache<Position, List<Row>> rows = CacheBuilder.newBuilder()
            .maximumWeight(200_000)
            .<Position, List<Row>>weigher((at, plans) -> plans.size())
            .build(CacheLoader.from(this::rowsOf));
    private final LoadingCache<Position, Mix> mixes = cache(this::mixOf);
    private final LoadingCache<Position, String> moves = cache(this::moveOf);

    private static <V> LoadingCache<Position, V> cache(Function<Position, V> compute) {
        return CacheBuilder.newBuilder().maximumSize(5_000).build(CacheLoader.from(compute::apply));
    }

    /** Without what has no bearing on the rest of the conflict. */
    private static Position key(Position at) {
        return at.withoutNotes().changingBoth(side -> side.withEachMember(member -> member.withConcessions(0)));
    }

    /** The chance of each action of a member, by its id. It plans afresh if a teammate has left the plan. */
    public Map<String, Double> actions(Position position, Step.Question question) {
        Position at =
                key(Sketches.withFewStrikes(position.facing(question.side()))).changing(1, Side::withoutPicks);
        Map<String, Double> shares = actions(at.changing(0, Side::withoutPicks), at.first(), question.member());
        return shares.isEmpty() ? actions(at, at.first(), question.member()) : shares;
    }

    private Map<String, Double> actions(Position from, Side team, int actor) {
        Map<String, Double> shares = new LinkedHashMap<>();
        mixes.getUnchecked(from).shares.forEach((plan, share) -> {
            if (IntStream.range(0, team.members().size())
                    .allMatch(member -> team.member(member).pick() == Member.NONE
                            || team.member(member).pick()
                                    == plan.team().member(member).pick())) {
                shares.merge(
                        team.roster().action(plan.team().member(actor).pick()).id(), share, Double::sum);
            }
        });
        return shares;
    }

    /** The id of the best move for the side that is asked. */
    public String move(Position at) {
        return moves.getUnchecked(key(at.rules().roundLimit().isPresent() ? at : at.withRound(at.roundAsRead())));
    }

    private String moveOf(Position at) {
        Step.Question question = Flow.question(at);
        Step.Move best = question.moves().get(0);
        double highest = Double.NEGATIVE_INFINITY;
        for (Step.Move move : question.moves()) {
            Position next = move.taken();
            boolean spendsOn = at.waitsAt(next.stage()) && next.isSpending() && next.mover() == at.mover();
            for (Position end : spendsOn ? Bonuses.turnEnds(next) : List.of(next)) {
                double worth = worthTo(question.side(), end);
                if (worth > highest + NEVER) {
                    highest = worth;
                    best = move;
                }
            }
        }
        return best.id();
    }

    /** Roughly a team's chance of what it plays for, before any member has picked. The game master plays against it. */
    public double worthTo(int side, Position at) {
        return at.roster(side).side().isPlayers() ? worth(at, side) : 1 - worth(at, 0);
    }

    private double worth(Position position, int side) {
        Position at = position.facing(side);
        Side team = at.first();
        double reserves = team.count(Counter.EARLY_TOKENS)
                + team.count(Counter.LATE_TOKENS)
                + team.members().stream()
                        .mapToDouble(member -> member.actionPoints() / 3.0 - Long.bitCount(member.spentActions()))
                        .sum();
        if (at.hasDues() || at.result().isPresent() || !at.stage().isFrom(Stage.HINDER_SCOUTED, Stage.JUDGE)) {
            return foresight.link(at).worth(0) + PRICE * reserves;
        }
        if (at.stage() == Stage.SCOUT && Flow.step(position) instanceof Step.Toss<?> toss) {
            return toss.chances(Limits.standard()).entrySet().stream()
                    .mapToDouble(seen -> seen.getValue() * worth(seen.getKey().at(Stage.ACT), side))
                    .sum();
        }
        if (at.stage().isBefore(Stage.GOALS)) {
            return mixes.getUnchecked(key(Sketches.withFewStrikes(at))
                                    .changingBoth(Side::withoutPicks)
                                    .at(Stage.ACT))
                            .worth
                    + PRICE * reserves;
        }
        Position spent = Foresight.withPointsSpent(at);
        return Chances.of(Judge.of(spent), Totals.of(spent)).mean(sight(at), worths(spent, 0, 0)) + PRICE * reserves;
    }

    private static int sight(Position at) {
        return Chances.sight(at.second().advance().die(), at.second().defense().die());
    }

    private double[] worths(Position undiced, int scouting, double price) {
        return links.getUnchecked(undiced.changingBoth(Side::withoutTotals).at(Stage.DICE)).stream()
                .mapToDouble(link -> link.worth(scouting) - price)
                .toArray();
    }

    private List<Prospect.Link> linksOf(Position undiced) {
        return Foresight.ends(undiced).stream().map(foresight::link).toList();
    }

    private List<Row> rowsOf(Position at) {
        Position idle = Foresight.idle(at);
        Judge judge = Judge.of(idle);
        List<Position> leans = at.second().firstMember(Member::isIn) < 0
                ? List.of(idle)
                : IntStream.rangeClosed(-2, 2)
                        .map(lean -> lean * Foresight.usualGain(at.second()) / 2)
                        .distinct()
                        .mapToObj(lean -> idle.changing(1, other -> other.plusScores(lean, -lean)))
                        .toList();
        Map<TeamPlan.Extras, double[]> worths = new HashMap<>();
        Map<List<Integer>, List<Row>> byTotals = new LinkedHashMap<>();
        for (TeamPlan plan : foresight.plans(at, !at.isPlayerAgainstPlayer())) {
            double[] own = worths.computeIfAbsent(
                    plan.extras(),
                    extras -> worths(Foresight.withEffects(idle, plan), extras.scouting(), PRICE * extras.onceOnly()));
            List<Row> alike =
                    byTotals.computeIfAbsent(List.of(plan.advance(), plan.defense()), any -> new ArrayList<>());
            if (alike.stream().noneMatch(row -> row.covers(own))) {
                List<Chances> chances = alike.isEmpty()
                        ? leans.stream()
                                .map(lean -> Foresight.chances(lean, judge, plan))
                                .toList()
                        : alike.get(0).chances;
                Row row = new Row(plan, chances, own);
                alike.removeIf(other -> row.covers(other.worths));
                alike.add(row);
            }
        }
        return byTotals.values().stream().flatMap(List::stream).toList();
    }

    /** Against a side that chooses in secret, the mix that does best if that side knows it. */
    private Mix mixOf(Position at) {
        List<Row> plans = rows.getUnchecked(at.changing(
                1,
                other -> other.withAdvance(other.advance().showing(0))
                        .withDefense(other.defense().showing(0))));
        double[][] losses = new double[plans.get(0).chances.size()][plans.size()];
        for (int lean = 0; lean < losses.length; lean++) {
            for (int plan = 0; plan < plans.size(); plan++) {
                Row row = plans.get(plan);
                losses[lean][plan] = 1 - row.chances.get(lean).mean(sight(at), row.worths);
            }
        }
        MatrixGame game = new MatrixGame(losses);
        Map<TeamPlan, Double> shares = new LinkedHashMap<>();
        IntStream.range(0, plans.size())
                .filter(plan -> game.columnMix[plan] > NEVER)
                .forEach(plan -> shares.put(plans.get(plan).plan, game.columnMix[plan]));
        return new Mix(shares, 1 - game.value);
    }
}
