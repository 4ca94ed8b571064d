package org.tabletoprules.strike.chase;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.solving.Shares;

/** The best mixed strategies of both sides of a chase. Neither side gains by leaving its own. */
public final class ChaseSolution {
    private static final double NEVER = 1e-9;

    private final ChaseSolver solver;

    ChaseSolution(ChaseSolver solver) {
        this.solver = solver;
    }

    /** The chance that the Runners get away, within {@link #error}. Being pinned down is not getting away. */
    public double runnersChance() {
        return solver.root.value;
    }

    /** The most by which any chance that this gives can fall short of the true one, but for the rounding of doubles. */
    public double error() {
        return solver.error;
    }

    /** The chance, from a later position of the chase that was solved. */
    public double runnersChance(Chase later) {
        return nodeOf(later).value;
    }

    /** How often to take each action in the round that was solved from. */
    public ImmutableMap<ChaseAction, Double> runnersStrategy() {
        return runnersStrategy(solver.root.chase);
    }

    /** How often to take each action, at the start of a later round. */
    public ImmutableMap<ChaseAction, Double> runnersStrategy(Chase later) {
        ChaseSolver.Node node = roundOf(later);
        return mix(Lists.transform(node.actions, ChaseAction::named), node.game().rowMix);
    }

    /** How often to make each set of predictions, which has for each vehicle the {@link ChaseAction#id} that it predicts, or {@code peek}. */
    public ImmutableMap<ImmutableList<String>, Double> chasersStrategy() {
        return chasersStrategy(solver.root.chase);
    }

    /** As {@link #chasersStrategy()}, at the start of a later round. */
    public ImmutableMap<ImmutableList<String>, Double> chasersStrategy(Chase later) {
        ChaseSolver.Node node = roundOf(later);
        return mix(node.predictions, node.game().columnMix);
    }

    private static <T> ImmutableMap<T, Double> mix(List<T> options, double[] shares) {
        return IntStream.range(0, shares.length)
                .filter(i -> shares[i] > NEVER)
                .boxed()
                .collect(toImmutableMap(options::get, i -> shares[i]));
    }

    boolean knows(Chase unpicked) {
        return solver.nodes.containsKey(unpicked);
    }

    private ChaseSolver.Node nodeOf(Chase chase) {
        ChaseSolver.Node node = solver.nodes.get(chase.unpicked().withoutWinnings());
        if (node == null) {
            throw new RulesException(
                    "the chase that was solved cannot reach this position without a command; solve it from here");
        }
        return node;
    }

    private ChaseSolver.Node roundOf(Chase chase) {
        ChaseSolver.Node node = nodeOf(chase);
        Require.that(node.opensRound(), "strategies are for the start of a round, and this position is not one");
        return node;
    }

    /** Plays both seats. After a command has changed the chase, solve it again. */
    public Policy<Chase> policy() {
        Policy<Chase> best =
                (view, choice) -> Shares.drawn(shares(view, choice)).map(choice::answer);
        return best.labelled("best play");
    }

    Map<String, Double> shares(Chase view, Choice choice) {
        Map<String, Double> shares = new LinkedHashMap<>();
        if (choice.isSecret() && choice.seat().equals(Chase.RUNNERS)) {
            runnersStrategy(view).forEach((action, share) -> shares.put(action.id(), share));
        } else if (choice.isSecret()) {
            List<String> made = view.state.chasers().picks().values().asList();
            chasersStrategy(view).forEach((predictions, share) -> {
                if (predictions.subList(0, made.size()).equals(made)) {
                    shares.merge(predictions.get(made.size()), share, Double::sum);
                }
            });
        } else if (view.outcome().isEmpty()) {
            ChaseSolver.Node node = nodeOf(view);
            Comparator<Integer> forRunners = Comparator.comparingDouble(option -> node.next.get(option).value);
            int best = IntStream.range(0, node.next.size())
                    .boxed()
                    .max(node.isRunners ? forRunners : forRunners.reversed())
                    .orElseThrow();
            shares.put(choice.options().get(best).id(), 1.0);
        }
        return shares.isEmpty() ? Map.of(choice.options().get(0).id(), 1.0) : shares;
    }

    /** Both strategies for every round that can come up. */
    public String toTable() {
        return solver.nodes.values().stream()
                .filter(ChaseSolver.Node::opensRound)
                .map(node -> node.chase)
                .sorted(Comparator.comparingInt(Chase::countedRound)
                        .thenComparing(Chase::range)
                        .thenComparing(Chase::situation))
                .map(this::describe)
                .collect(joining("\n"));
    }

    /** Prints {@link #toTable}. */
    public void print() {
        System.out.println(toTable());
    }

    private String describe(Chase round) {
        return round.situation() + ": Runners get away ~" + Wording.percent(runnersChance(round))
                + "\n  Runners  " + listed(runnersStrategy(round), ChaseAction::id)
                + "\n  Chasers  " + listed(chasersStrategy(round), predictions -> String.join("+", predictions));
    }

    private static <T> String listed(Map<T, Double> shares, Function<T, String> name) {
        return shares.entrySet().stream()
                .map(share -> name.apply(share.getKey()) + " " + Wording.percent(share.getValue()))
                .collect(joining(", "));
    }

    @Override
    public String toString() {
        return solver.root.opensRound()
                ? Wording.fitted(describe(solver.root.chase))
                : "Runners get away " + (solver.root.next.isEmpty() ? "" : "~") + Wording.percent(runnersChance());
    }
}
