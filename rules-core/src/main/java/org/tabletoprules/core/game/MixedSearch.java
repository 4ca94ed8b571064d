package org.tabletoprules.core.game;

import com.google.common.collect.Iterables;
import com.google.common.math.StatsAccumulator;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;

/**
 * Answers a choice that is made blind to another seat's. It tries the seat's plans against the others', and mixes its own
 * so that they gain least by knowing the mix. A plan is all that one side picks before anything is shown.
 */
record MixedSearch<G extends Game<G>>(Trials<G> trials, Seat seat) {
    private static final int MOST_PLANS = 40;
    private static final int WALKS = 400;
    private static final int LONGEST_WALK = 32;
    private static final int FEWEST_TRIALS = 10;
    private static final int ROUNDS = 2_000;
    private static final int SHARES = 1_000;

    private record Plans(List<Answer> own, List<Answer> others) {}

    /** Empty if the choice is not of that kind. */
    static <G extends Game<G>> Optional<Roll<Answer>> of(Trials<G> trials) {
        G guess = trials.guess(0);
        return guess.choices().stream().anyMatch(Choice::isSecret)
                ? new MixedSearch<>(trials, trials.choice.seat()).answer(guess)
                : Optional.empty();
    }

    private Optional<Roll<Answer>> answer(G guess) {
        G start = trials.guide.withoutOwnPicks(guess);
        Set<List<Answer>> own = new LinkedHashSet<>();
        Set<List<Answer>> others = new LinkedHashSet<>();
        for (int walk = 0; walk < WALKS && Math.min(own.size(), others.size()) < MOST_PLANS; walk++) {
            Plans plans = walk(start, walk, Math.min(1, 0.05 * walk));
            own.add(plans.own);
            others.add(plans.others);
        }
        List<List<Answer>> rows = own.stream().limit(MOST_PLANS).toList();
        List<List<Answer>> columns = others.stream().limit(MOST_PLANS).toList();
        List<@Nullable Answer> next = new ArrayList<>();
        rows.forEach(plan -> next.add(nextIn(plan, start, guess)));
        if (columns.get(0).isEmpty() || next.stream().allMatch(answer -> answer == null)) {
            return Optional.empty();
        }

        List<double[][]> results = new ArrayList<>();
        for (int trial = 0; trial == 0 || trials.steps < trials.effort; trial++) {
            G from = trials.guide.withoutOwnPicks(trials.guess(trial));
            List<Answer> usual = walk(from, trial, 0).own;
            double[][] scores = new double[rows.size() + 1][columns.size()];
            for (int row = 0; row < scores.length; row++) {
                for (int column = 0; column < columns.size(); column++) {
                    List<Answer> plan = row < rows.size() ? rows.get(row) : usual;
                    scores[row][column] = trials.play(trial, from, inOrder(from, plan, columns.get(column)));
                }
            }
            results.add(scores);
        }
        if (trials.hasPolicy() && !beatsUsual(results)) {
            return Optional.of(trials.quick.choose(trials.view, trials.choice));
        }
        return Optional.of(drawn(next, bestMix(Arrays.copyOf(sum(results), rows.size()))));
    }

    private static double[][] sum(List<double[][]> results) {
        double[][] totals = new double[results.get(0).length][results.get(0)[0].length];
        for (double[][] scores : results) {
            for (int row = 0; row < totals.length; row++) {
                for (int column = 0; column < totals[row].length; column++) {
                    totals[row][column] += scores[row][column];
                }
            }
        }
        return totals;
    }

    /** Picks as the quick policy does, or with this chance any candidate, until each side has had its one turn. */
    private Plans walk(G start, int walk, double straying) {
        Plans plans = new Plans(new ArrayList<>(), new ArrayList<>());
        Roller roller = trials.roller(walk, "plans", 0);
        List<Seat> turns = new ArrayList<>();
        G game = start;
        for (int step = 0; step < LONGEST_WALK && game.pendingRoll().isEmpty() && !game.isOver(); step++) {
            Choice open = game.firstChoice();
            boolean goesOn = open.seat().equals(Iterables.getLast(turns, null));
            boolean guessesOpenly = !goesOn && turns.size() == 1;
            if ((!goesOn && turns.contains(open.seat()))
                    || !(open.isSecret() || guessesOpenly)
                    || Stream.concat(plans.own.stream(), plans.others.stream())
                            .anyMatch(made -> made.choiceId().equals(open.id())
                                    && made.seat().equals(open.seat()))) {
                break;
            }
            if (!goesOn) {
                turns.add(open.seat());
            }
            G view = game.viewFor(open.seat());
            Answer answer = (Dice.of(1, SHARES).roll(roller) <= straying * SHARES
                            ? Roll.oneOf(view.guideFor(open).candidates(view, open))
                            : trials.quick.choose(view, open))
                    .roll(roller);
            (open.seat().equals(seat) ? plans.own : plans.others).add(answer);
            game = game.answered(open, answer, EventSink.unread());
            trials.steps++;
        }
        return plans;
    }

    private List<Answer> inOrder(G start, List<Answer> own, List<Answer> others) {
        boolean leads = start.firstChoice().seat().equals(seat);
        return Stream.concat((leads ? own : others).stream(), (leads ? others : own).stream())
                .toList();
    }

    /** What a plan answers to the choice, or null if the seat's earlier picks have left that plan. */
    private @Nullable Answer nextIn(List<Answer> plan, G start, G guess) {
        G game = start;
        for (Answer answer : plan) {
            if (answer.choiceId().equals(trials.choice.id())) {
                return game.equals(guess) ? answer : null;
            }
            if (game.whyNot(answer).isPresent()) {
                return null;
            }
            game = game.after(answer);
        }
        return null;
    }

    /** By regret matching, which unlike the simplex method spreads evenly over plans that are equally good. */
    private static double[] bestMix(double[][] totals) {
        double[] rowRegrets = new double[totals.length];
        double[] columnRegrets = new double[totals[0].length];
        double[] average = new double[totals.length];
        for (int round = 1; round <= ROUNDS; round++) {
            double[] columns = shares(columnRegrets);
            regret(
                    rowRegrets,
                    Stream.of(totals).mapToDouble(row -> dot(row, columns)).toArray());
            double[] rows = shares(rowRegrets);
            regret(
                    columnRegrets,
                    Arrays.stream(against(rows, totals)).map(total -> -total).toArray());
            for (int row = 0; row < rows.length; row++) {
                average[row] += round * rows[row];
            }
        }
        return shares(average);
    }

    private static void regret(double[] regrets, double[] gains) {
        double expected = dot(shares(regrets), gains);
        double noise = 1e-9 * Math.abs(expected);
        Arrays.setAll(regrets, i -> Math.max(0, regrets[i] + gains[i] - expected - noise));
    }

    private static double[] shares(double[] weights) {
        double sum = Arrays.stream(weights).sum();
        return Arrays.stream(weights)
                .map(weight -> sum > 0 ? weight / sum : 1.0 / weights.length)
                .toArray();
    }

    private static double dot(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] * other[i])
                .sum();
    }

    /** What a mix scores against each of the others' plans. */
    private static double[] against(double[] mix, double[][] scores) {
        double[] columns = new double[scores[0].length];
        for (int row = 0; row < mix.length; row++) {
            for (int column = 0; column < columns.length; column++) {
                columns[column] += mix[row] * scores[row][column];
            }
        }
        return columns;
    }

    /**
     * Each is judged by the reply that hurts it most. The last row is the quick policy's. The mix is fitted to half of
     * the trials and judged on the rest, or luck would flatter it.
     */
    private boolean beatsUsual(List<double[][]> all) {
        if (all.size() < FEWEST_TRIALS) {
            return false;
        }
        double[][] fitted = sum(all.subList(0, all.size() / 2));
        List<double[][]> results = all.subList(all.size() / 2, all.size());
        double[] mix = bestMix(Arrays.copyOf(fitted, fitted.length - 1));
        int reply = lowest(against(mix, sum(results)));
        int usualReply = lowest(fitted[mix.length]);
        StatsAccumulator lead = new StatsAccumulator();
        results.forEach(scores -> lead.add(against(mix, scores)[reply] - scores[mix.length][usualReply]));
        return Halving.isClear(lead, trials.guide.margin());
    }

    private static int lowest(double[] values) {
        return Doubles.indexOf(values, Doubles.min(values));
    }

    private static Roll<Answer> drawn(List<@Nullable Answer> answers, double[] mix) {
        double[] shares = shares(IntStream.range(0, mix.length)
                .mapToDouble(row -> answers.get(row) == null ? 0 : mix[row] + 1e-9)
                .toArray());
        List<Answer> faces = new ArrayList<>();
        for (int row = 0; row < shares.length; row++) {
            faces.addAll(Collections.nCopies((int) Math.round(SHARES * shares[row]), answers.get(row)));
        }
        return Dice.of(1, faces.size()).map(face -> faces.get(face - 1));
    }
}
