package org.tabletoprules.strike.chase;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.solving.MatrixGame;
import org.tabletoprules.strike.solving.OddsBudget;

/** Walks the game itself into a graph, and solves each round's secret choices as a matrix game until values settle. */
final class ChaseSolver {
    private static final double STILL = 1e-10;
    private static final int STEP_COST = 2_000;
    private static final int BYTES_PER_POSITION = 400;

    /** A position. At a round's start, {@code next} is by the Runners' action and then by the Chasers' predictions. */
    static final class Node {
        final Chase chase;
        double value;
        final List<Node> next = new ArrayList<>();
        final List<Double> chances = new ArrayList<>();
        final List<String> actions = new ArrayList<>();
        final List<ImmutableList<String>> predictions = new ArrayList<>();
        boolean isRunners;

        Node(Chase chase) {
            this.chase = chase;
            this.value = chase.runnersGotAway() ? 1 : 0;
        }

        boolean opensRound() {
            return !actions.isEmpty();
        }

        MatrixGame game() {
            double[][] payoffs = new double[actions.size()][predictions.size()];
            for (int i = 0; i < next.size(); i++) {
                payoffs[i / predictions.size()][i % predictions.size()] = next.get(i).value;
            }
            return new MatrixGame(payoffs);
        }

        double revalued() {
            if (opensRound()) {
                return game().value;
            }
            double found = chances.isEmpty() ? next.get(0).value : 0;
            for (int i = 0; i < next.size(); i++) {
                double after = next.get(i).value;
                found = !chances.isEmpty()
                        ? found + chances.get(i) * after
                        : isRunners ? Math.max(found, after) : Math.min(found, after);
            }
            return found;
        }
    }

    final Map<Chase, Node> nodes = new LinkedHashMap<>();
    final Node root;
    final double error;
    private final List<Node> undecided = new ArrayList<>();
    private final Limits limits;
    private final OddsBudget budget;

    ChaseSolver(Chase start, Limits limits) {
        String instead = "; simulate it with Simulation.of(game, policy)";
        Require.that(
                !start.rules().isHighSpeed(),
                "a chase at high speed is not solved, since secrets outlast a round" + instead);
        Require.that(
                start.rules().obstacles().isEmpty(),
                "a chase with obstacles is not solved, since they rest on the game master's judgment" + instead);
        this.limits = limits;
        this.budget = new OddsBudget("solve this chase", limits);
        root = nodeOf(start);
        for (int explored = 0; explored < undecided.size(); explored++) {
            expand(undecided.get(explored));
        }
        // Values fall to the truth from 1 and rise to it from 0, so it lies between the two.
        double[] highest = settledFrom(1);
        double[] lowest = settledFrom(0);
        error = IntStream.range(0, lowest.length)
                .mapToDouble(node -> Math.abs(highest[node] - lowest[node]))
                .max()
                .orElse(0);
    }

    private double[] settledFrom(double start) {
        undecided.forEach(node -> node.value = start);
        double change = 1;
        while (change > STILL) {
            change = 0;
            for (Node node : Lists.reverse(undecided)) {
                budget.spend(node.next.size() * (node.opensRound() ? 20L : 2L));
                double value = node.revalued();
                change = Math.max(change, Math.abs(value - node.value));
                node.value = value;
            }
        }
        return undecided.stream().mapToDouble(node -> node.value).toArray();
    }

    private Node nodeOf(Chase reached) {
        Chase chase = reached.withoutWinnings();
        budget.spend(STEP_COST);
        budget.hold(nodes.size(), BYTES_PER_POSITION);
        return nodes.computeIfAbsent(chase, unmet -> {
            Node node = new Node(chase);
            if (chase.outcome().isEmpty()) {
                undecided.add(node);
            }
            return node;
        });
    }

    private void expand(Node node) {
        Chase chase = node.chase;
        Optional<PendingRoll<Chase>> dice = chase.pendingRoll();
        if (dice.isPresent()) {
            budget.spend(10L * STEP_COST);
            dice.get().nextState().odds(limits).toMap().forEach((after, chance) -> {
                node.next.add(nodeOf(after));
                node.chances.add(chance.doubleValue());
            });
            return;
        }
        Choice choice = chase.choices().get(0);
        node.isRunners = choice.seat().equals(Chase.RUNNERS);
        if (!choice.isSecret()) {
            choice.options().forEach(option -> node.next.add(nodeOf(chase.after(choice.answer(option.id())))));
            return;
        }
        List<Chase> predicted = new ArrayList<>();
        predict(chase, ImmutableList.of(), node.predictions, predicted);
        for (ChoiceOption action : choice.options()) {
            node.actions.add(action.id());
            predicted.forEach(waiting -> node.next.add(nodeOf(waiting.after(choice.answer(action.id())))));
        }
    }

    /** Lists every way for the Chasers' vehicles to predict. */
    private void predict(Chase chase, ImmutableList<String> made, List<ImmutableList<String>> ways, List<Chase> after) {
        budget.spend(STEP_COST);
        budget.hold(ways.size(), BYTES_PER_POSITION);
        List<Choice> open = chase.choicesFor(Chase.CHASERS);
        if (open.isEmpty()) {
            ways.add(made);
            after.add(chase);
            return;
        }
        for (ChoiceOption option : open.get(0).options()) {
            predict(
                    chase.after(open.get(0).answer(option.id())),
                    ImmutableList.<String>builder()
                            .addAll(made)
                            .add(option.id())
                            .build(),
                    ways,
                    after);
        }
    }
}
