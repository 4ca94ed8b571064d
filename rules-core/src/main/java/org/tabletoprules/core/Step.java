package org.tabletoprules.core;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Kind;
import org.tabletoprules.core.notation.Modifier.Phase;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;

/**
 * A modifier with its numbers known, which applies to a pool as it stands. Steps go by a die's face, whatever an earlier
 * step has made it score.
 */
record Step(Kind kind, Span faces, int cap) {
    /** Only for modifiers with plain numbers. */
    static List<Step> all(List<Modifier<Term>> modifiers, int highestFace) {
        return modifiers.stream()
                .map(each ->
                        new Step(each.kind(), Modifiers.faces(each, highestFace).span(), each.cap()))
                .toList();
    }

    /** Only for a keep or a drop, whose two names are the same. */
    static Keep.Way way(Kind keep) {
        return Keep.Way.valueOf(keep.name());
    }

    /** What the keeps among the steps leave of a pool. */
    static Ranks ranks(List<Step> steps, int size) {
        return Ranks.of(steps.stream().filter(Step::keeps).map(Step::keep).toList(), size);
    }

    boolean keeps() {
        return kind.phase() == Phase.KEEP;
    }

    Keep keep() {
        return new Keep(way(kind), (int) faces.min());
    }

    /** Which of these faces a keep drops. Of equal faces, the earlier go first. */
    boolean[] dropped(int[] shown) {
        Ranks kept = Ranks.of(List.of(keep()), shown.length).mirrored(shown.length);
        List<Integer> ascending = IntStream.range(0, shown.length)
                .boxed()
                .sorted(Comparator.comparingInt(place -> shown[place]))
                .toList();
        List<Integer> descending = IntStream.range(0, shown.length)
                .boxed()
                .sorted(Comparator.comparingLong(place -> -(long) shown[place]))
                .toList();
        boolean[] dropped = new boolean[shown.length];
        ascending.subList(0, kept.from()).forEach(place -> dropped[place] = true);
        descending.stream()
                .filter(place -> !dropped[place])
                .limit(shown.length - kept.to())
                .forEach(place -> dropped[place] = true);
        return dropped;
    }

    boolean matches(long face) {
        return faces.contains(face);
    }

    boolean draws() {
        return kind.draws();
    }

    /** Whether a new face takes the place of the one that matched. */
    boolean replaces() {
        return kind.phase() == Phase.REROLL;
    }

    /** Whether a new face that matches draws another. */
    boolean repeats() {
        return kind == Kind.REROLL || kind == Kind.EXPLODE || kind == Kind.PENETRATE;
    }

    boolean isCapped() {
        return cap != Modifier.UNCAPPED;
    }

    boolean isEndless() {
        return repeats() && !isCapped();
    }

    /** What a die that this step draws counts as. */
    int valueOf(int drawn) {
        return kind == Kind.PENETRATE ? drawn - 1 : drawn;
    }

    /** What a die scores after this step. */
    long score(long face, long before) {
        return switch (kind) {
            case MIN -> face < faces.min() ? faces.min() : before;
            case MAX -> face > faces.max() ? faces.max() : before;
            case COUNT -> matches(face) ? 1 : 0;
            case EVEN -> 1 - Math.floorMod(face, 2L);
            case ODD -> Math.floorMod(face, 2L);
            case FAIL -> matches(face) ? before - 1 : before;
            case DEDUCT -> matches(face) ? -1 : before;
            case SUBTRACT -> matches(face) ? -face : before;
            default -> before;
        };
    }

    static long score(List<Step> steps, long face, long before) {
        long score = before;
        for (Step step : steps) {
            score = step.score(face, score);
        }
        return score;
    }
}
