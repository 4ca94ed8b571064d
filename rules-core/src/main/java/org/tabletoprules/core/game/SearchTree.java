package org.tabletoprules.core.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Learns the later choices of a game that has no policy, by Monte Carlo tree search with UCB1. */
final class SearchTree<G extends Game<G>> {
    private static final int MOST_NODES = 100_000;

    private final class Node {
        final List<Answer> answers;
        final ToDoubleFunction<G> score;
        final int[] tries;
        final double[] totals;
        int visits;

        Node(G view, Choice choice) {
            answers = List.copyOf(view.guideFor(choice).candidates(view, choice));
            score = scores.apply(view, choice);
            tries = new int[answers.size()];
            totals = new double[answers.size()];
        }

        double promise(int answer) {
            return tries[answer] == 0
                    ? Double.POSITIVE_INFINITY
                    : totals[answer] / tries[answer]
                            + (highest - lowest) * Math.sqrt(0.5 * StrictMath.log(visits) / tries[answer]);
        }
    }

    private final BiFunction<G, Choice, ToDoubleFunction<G>> scores;
    private final Map<List<Object>, Node> nodes = new HashMap<>();
    private final Map<Node, Integer> path = new HashMap<>();
    private boolean hasGrown;
    private double lowest = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;

    SearchTree(BiFunction<G, Choice, ToDoubleFunction<G>> scores) {
        this.scores = scores;
    }

    /** Null outside the tree, which grows by one node a trial, and where the trial has come round in a circle. */
    @Nullable
    Answer answer(G view, Choice choice) {
        List<Object> key = List.of(view, choice.id());
        Node node = nodes.get(key);
        if (node == null && !hasGrown && nodes.size() < MOST_NODES) {
            hasGrown = true;
            node = new Node(view, choice);
            nodes.put(key, node);
        }
        if (node == null || node.answers.isEmpty() || path.containsKey(node)) {
            return null;
        }
        int best = 0;
        for (int answer = 1; answer < node.answers.size(); answer++) {
            best = node.promise(answer) > node.promise(best) ? answer : best;
        }
        path.put(node, best);
        return node.answers.get(best);
    }

    void learn(G last) {
        path.forEach((node, answer) -> {
            double score = node.score.applyAsDouble(last);
            lowest = Math.min(lowest, score);
            highest = Math.max(highest, score);
            node.visits++;
            node.tries[answer]++;
            node.totals[answer] += score;
        });
        path.clear();
        hasGrown = false;
    }
}
