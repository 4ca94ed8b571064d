package org.tabletoprules.core.game;

import com.google.common.math.IntMath;
import com.google.common.math.StatsAccumulator;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tabletoprules.core.Roll;

/** Finds the best answer to an open choice by successive halving: the worse half drops out, and the rest get more trials. */
final class Halving {
    /** The first trial of the candidates may take this share of the effort, and those that it does not reach are left out. */
    private static final double FIRST_SHARE = 0.15;

    /** A candidate, and how far it beat the quick policy's answer in each trial. */
    private record Rival(Answer answer, StatsAccumulator lead) {}

    private Halving() {}

    static <G extends Game<G>> Roll<Answer> of(Trials<G> trials) {
        Roll<Answer> usual = trials.quick.choose(trials.view, trials.choice);
        List<Answer> draws = IntStream.range(0, 16)
                .mapToObj(trial -> usual.roll(trials.roller(trial, "usual", 0)))
                .distinct()
                .toList();
        List<Rival> rivals = new ArrayList<>();
        for (Answer answer : trials.guide.candidates(trials.view, trials.choice)) {
            if (!draws.equals(List.of(answer))) {
                rivals.add(new Rival(answer, new StatsAccumulator()));
            }
        }
        if (rivals.isEmpty()) {
            return usual;
        }
        int trial = 0;
        tryOnce(trials, trial++, usual, rivals, FIRST_SHARE * trials.effort);
        rivals.removeIf(rival -> rival.lead.count() == 0);
        for (int stages = Math.max(1, IntMath.log2(rivals.size(), RoundingMode.UP)); stages > 0; stages--) {
            double end = trials.steps + (trials.effort - trials.steps) / (double) stages;
            while (trials.steps < end) {
                tryOnce(trials, trial++, usual, rivals, Double.POSITIVE_INFINITY);
            }
            rivals.sort(Comparator.comparingDouble(rival -> -rival.lead.mean()));
            rivals.subList((rivals.size() + 1) / 2, rivals.size()).clear();
        }
        Rival best = rivals.get(0);
        return !trials.hasPolicy() || isClear(best.lead, trials.guide.margin()) ? Roll.constant(best.answer) : usual;
    }

    private static <G extends Game<G>> void tryOnce(
            Trials<G> trials, int trial, Roll<Answer> usual, List<Rival> rivals, double end) {
        G guess = trials.guess(trial);
        double par = trials.hasPolicy()
                ? trials.play(trial, guess, List.of(usual.roll(trials.roller(trial, "usual", 0))))
                : 0;
        for (int place = 0; place < rivals.size() && (place < 2 || trials.steps < end); place++) {
            Rival rival = rivals.get(place);
            rival.lead.add(trials.play(trial, guess, List.of(rival.answer)) - par);
        }
    }

    static boolean isClear(StatsAccumulator lead, double margin) {
        return lead.count() > 1
                && lead.mean() > margin * lead.sampleStandardDeviation() / Math.sqrt((double) lead.count());
    }
}
