package org.tabletoprules.strike.conflict.solver;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.conflict.ConflictOutcome;
import org.tabletoprules.strike.conflict.engine.Flow;
import org.tabletoprules.strike.conflict.engine.Member;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.engine.Stage;
import org.tabletoprules.strike.conflict.engine.Step;
import org.tabletoprules.strike.conflict.engine.Totals;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.solving.OddsBudget;

/**
 * Best play against a fixed opposition. It walks the game's own steps into a graph, and then improves a policy on it
 * until the values stand still.
 *
 * <p>Strikes have no bound, so the graph stops at a frontier that counts as failure. The frontier moves out until that
 * no longer changes the answer, which is therefore always a chance that the policy really achieves.
 */
public final class Solver {
    private static final int FIRST_MARGIN = 3;

    private static final double FRONTIER_GAIN = 5e-5;
    private static final double STILL = 5e-6;
    private static final double SLOWEST_FALL = 0.999;
    private static final int MOST_FOLLOWING_SWEEPS = 30;
    private static final int LOOKUP_COST = 100;
    private static final int NODE_COST = 200;
    private static final int BYTES_PER_NODE = 48;

    final Merging merging;
    private final Predicate<? super ConflictOutcome> goal;
    private final Limits limits;
    private final OddsBudget budget;
    private final Node failure = new Node();
    private final Node success = new Node();
    private final Map<Position, Node> nodes = new HashMap<>();
    private final Map<Position, PlanChoice> choices = new LinkedHashMap<>();
    private final Map<Position, Plans> plansByPosition = new HashMap<>();
    private final Map<Position, UnrolledRound> rounds = new LinkedHashMap<>();
    private final Map<DiceTable.Key, DiceTable> tables = new HashMap<>();
    private final Map<Totals, Integer> seenDice = new HashMap<>();
    private final Map<Side, Side> sides = new HashMap<>();
    private final Deque<Position> unexplored = new ArrayDeque<>();
    private final Node root;
    private final double error;
    private int stamp = 1;

    public Solver(Position start, Predicate<? super ConflictOutcome> goal, Limits limits) {
        checkSolvable(start);
        this.goal = goal;
        this.limits = limits;
        this.budget = new OddsBudget("solve this conflict", limits);
        this.merging = new Merging(start, GoalBounds.of(goal, start));
        success.value = 1;
        root = nodeOf(start);
        double before = 0;
        double lastGain = 0;
        double pastFrontier = 0;
        int frontier = Ints.max(merging.strikesThatMatter(), Merging.extent(start), Merging.leadToOutgrow(start))
                + FIRST_MARGIN;
        for (int level = 0; !unexplored.isEmpty(); level++) {
            // A round limit bounds everything, and makes a lead in Strikes count however many there are.
            explore(start.rules().roundLimit().isPresent() ? Integer.MAX_VALUE : frontier + level);
            converge();
            double gain = chance() - before;
            // Gains fall off geometrically, so their ratio says how much is still to come.
            if (level > 0 && (gain < STILL || gain < FRONTIER_GAIN * (1 - gain / lastGain))) {
                pastFrontier = unexplored.isEmpty() ? 0 : stillToCome(lastGain, gain);
                break;
            }
            before = chance();
            lastGain = gain;
        }
        sides.clear();
        double change = sweep(choices.values(), choice -> choice.follow(stamp));
        error = pastFrontier + stillToCome(change, sweep(choices.values(), choice -> choice.follow(stamp)));
        stamp++;
    }

    /** The rest of the geometric series that has these two terms, and as much again for safety. */
    private static double stillToCome(double earlier, double last) {
        return last <= 0 ? 0 : 2 * last / (1 - Math.min(SLOWEST_FALL, last / earlier));
    }

    /** An estimate of how far {@link #chance} falls short. */
    public double error() {
        return error;
    }

    private static void checkSolvable(Position start) {
        String instead = "; simulate it with Simulation.of(game, policy), or use forecast(policy)";
        Require.that(
                start.second().members().isEmpty(),
                "best play is solved only against a fixed opposition, and this one chooses actions" + instead);
        Require.that(
                !start.rules().firstSideLeadsEarly() && !start.rules().firstSideLeadsLate(),
                "best play is solved only when the opposition commits its bonuses first" + instead);
        Require.that(
                start.roster(0).side().secondaryGoals().stream()
                        .allMatch(each ->
                                each.onSuccess().isEmpty() && each.onTwist().isEmpty()),
                "best play is not solved with secondary goals that change the conflict" + instead);
    }

    public double chance() {
        return root.value(stamp);
    }

    public long work() {
        return budget.spent();
    }

    private Node nodeOf(Position settled) {
        budget.spend(LOOKUP_COST);
        Node known = ending(settled);
        if (known != null) {
            return known;
        }
        Position key = merging.key(settled);
        Node node = key.isDecided() ? ending(key) : nodes.get(key);
        if (node == null) {
            budget.hold(nodes.size(), BYTES_PER_NODE);
            Position kept = key.changingBoth(this::shared);
            node = new Node();
            nodes.put(kept, node);
            unexplored.add(kept);
        }
        return node;
    }

    private Side shared(Side side) {
        return sides.computeIfAbsent(side, same -> same);
    }

    private @Nullable Node ending(Position settled) {
        if (settled.isDecided()) {
            return goal.test(settled.outcomeFor(0)) ? success : failure;
        }
        return merging.isHopeless(settled) ? failure : null;
    }

    private void explore(int frontier) {
        List<Position> beyond = new ArrayList<>();
        while (!unexplored.isEmpty()) {
            while (!unexplored.isEmpty()) {
                Position at = unexplored.remove();
                if (at.stage().isFrom(Stage.OPEN_ROUND, Stage.ACT) && Merging.extent(at) > frontier) {
                    beyond.add(at);
                } else {
                    expand(at, requireNonNull(nodes.get(at)));
                }
            }
            rounds.values().forEach(round -> round.follow(this::nodeOf));
        }
        unexplored.addAll(beyond);
    }

    private void expand(Position at, Node node) {
        budget.spend(NODE_COST);
        if (isUnplanned(at)) {
            PlanChoice choice = choices.computeIfAbsent(at.changingBoth(Side::withoutTotals), this::choiceOf);
            Totals seen = Totals.of(at);
            int seenNumber = seenDice.computeIfAbsent(seen, unmet -> seenDice.size());
            choice.available.prepare(seenNumber, seen);
            choice.entries.add(new PlanChoice.Entry(node, seenNumber));
            return;
        }
        Step step = Flow.step(at);
        if (step instanceof Step.Toss<?> toss) {
            Map<Position, Double> chances = toss.chances(limits);
            node.next = chances.keySet().stream().map(this::nodeOf).toArray(Node[]::new);
            node.chances =
                    chances.values().stream().mapToDouble(Double::doubleValue).toArray();
        } else {
            Step.Question question = ((Step.Ask) step).questions().get(0);
            node.isOppositions = question.side() == 1;
            node.next = question.moves().stream()
                    .map(move -> nodeOf(move.settled()))
                    .toArray(Node[]::new);
        }
    }

    private static boolean isUnplanned(Position at) {
        return at.waitsAt(Stage.ACT) && at.first().firstMember(member -> member.pick() != Member.NONE) < 0;
    }

    private PlanChoice choiceOf(Position at) {
        Plans available = plansByPosition.computeIfAbsent(
                at.changingBoth(side -> side.withStrikes(0).withLastingStrikes(0)),
                plain -> new Plans(plain, merging, tables, budget));
        budget.spend((long) LOOKUP_COST * available.rounds.size());
        budget.hold(rounds.size(), BYTES_PER_NODE);
        // The rounds of one choice have few distinct sides among them.
        Map<Side, Side> struckSides = new HashMap<>();
        UnrolledRound[] own = new UnrolledRound[available.rounds.size()];
        for (int number = 0; number < own.length; number++) {
            Position plain = available.rounds.get(number);
            DiceTable table = available.tables.get(number);
            Position struck = plain.withFirst(
                            struckSides.computeIfAbsent(plain.first(), side -> struckAs(at.first(), side)))
                    .withSecond(struckSides.computeIfAbsent(plain.second(), side -> struckAs(at.second(), side)));
            own[number] = rounds.computeIfAbsent(struck, unmet -> new UnrolledRound(unmet, table));
        }
        return new PlanChoice(available, own);
    }

    private Side struckAs(Side model, Side side) {
        return shared(side.withStrikes(model.strikes()).withLastingStrikes(model.lastingStrikes()));
    }

    /**
     * What is spent never comes back, so the choices with most spent are settled first, each layer by itself. The last
     * pass over all of them makes the answer right even where a trait does give something back.
     */
    private void converge() {
        Map<Layer, List<PlanChoice>> layers = new LinkedHashMap<>();
        choices.forEach((at, choice) ->
                layers.computeIfAbsent(Layer.of(at), layer -> new ArrayList<>()).add(choice));
        layers.keySet().stream()
                .sorted(Comparator.comparingLong(Layer::unspent))
                .forEach(layer -> converge(requireNonNull(layers.get(layer)), STILL / 2));
        converge(choices.values(), STILL);
        stamp++;
    }

    private record Layer(int lastingStrikes, int tokens, List<Member> members) {
        static Layer of(Position at) {
            Side team = at.first();
            return new Layer(
                    team.lastingStrikes(),
                    team.count(Counter.EARLY_TOKENS) + team.count(Counter.LATE_TOKENS),
                    team.members());
        }

        long unspent() {
            return tokens
                    - lastingStrikes
                    + members.stream()
                            .mapToLong(member -> (long) member.actionPoints()
                                    + member.minors()
                                    - Long.bitCount(member.spentActions()))
                            .sum();
        }
    }

    /** Looking through every plan is dear and valuing the ones in hand is cheap, so the two take turns. */
    private void converge(Collection<PlanChoice> some, double still) {
        long entries = some.stream().mapToLong(choice -> choice.entries.size()).sum();
        ToDoubleFunction<PlanChoice> improving = choice -> choice.improve(stamp, budget);
        for (double change = sweep(some, improving); change > still; change = sweep(some, improving)) {
            double following = change;
            for (int sweeps = 0;
                    sweeps < MOST_FOLLOWING_SWEEPS && following > Math.max(change / 50, still / 10);
                    sweeps++) {
                budget.spend(5 * entries);
                following = sweep(some, choice -> choice.follow(stamp));
            }
        }
    }

    private double sweep(Collection<PlanChoice> some, ToDoubleFunction<PlanChoice> update) {
        stamp++;
        return some.stream().mapToDouble(update).max().orElse(0);
    }

    /** The best plan for the members in {@link Member#ORDER}, or null if none reaches the goal. */
    public int @Nullable [] bestPlan(Position unplanned) {
        Position key = merging.key(unplanned);
        PlanChoice choice = choices.get(key.changingBoth(Side::withoutTotals));
        Node node = nodes.get(key);
        for (PlanChoice.Entry entry : choice == null ? List.<PlanChoice.Entry>of() : choice.entries) {
            if (entry.node == node && entry.best != null) {
                return entry.best.picks();
            }
        }
        return null;
    }

    /** The chance of the goal from a settled position, or NaN for one that the solver has not met. */
    public synchronized double valueOf(Position settled) {
        Position key = merging.key(settled);
        Node ending = ending(key);
        Node node = ending == null ? nodes.get(key) : ending;
        if (node != null) {
            return node.value(stamp);
        }
        if (key.waitsAt(Stage.DICE)) {
            UnrolledRound round = rounds.get(key.changingBoth(Side::withoutTotals));
            double[] chances = round == null ? null : round.table.knownOdds(Totals.of(key));
            return round == null || chances == null ? Double.NaN : round.expected(chances, stamp);
        }
        if (!isUnplanned(key) && Flow.step(key) instanceof Step.Ask ask) {
            Step.Question question = ask.questions().get(0);
            DoubleStream values = question.moves().stream()
                    .mapToDouble(move -> valueOf(move.settled()))
                    .filter(value -> !Double.isNaN(value));
            return (question.side() == 0 ? values.max() : values.min()).orElse(Double.NaN);
        }
        return Double.NaN;
    }
}
