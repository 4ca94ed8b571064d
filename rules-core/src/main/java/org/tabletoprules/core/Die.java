package org.tabletoprules.core;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.primitives.ImmutableIntArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** One die. With no faces listed, it shows 1 to {@code sides}. */
record Die(int sides, ImmutableIntArray listed) implements Drawable, RolledDie.Named {
    static final Die FUDGE = of(List.of(-1, 0, 1));

    /** A larger die prints with ranges and weights, so that its name stays short enough to parse. */
    private static final int MOST_LISTED_SINGLY = 20;

    /** Neighbouring faces that every given comparison treats alike, each on one side of the die. */
    record Run(int first, int last) {
        long sides() {
            return (long) last - first + 1;
        }
    }

    static Die of(int sides) {
        if (sides < 1) {
            throw new RulesException("a die needs at least 1 side, got " + sides);
        }
        return new Die(sides, ImmutableIntArray.of());
    }

    static Die of(List<Integer> faces) {
        if (faces.isEmpty()) {
            throw new RulesException("a die needs at least 1 face");
        }
        for (int face : faces) {
            ConstantTerm.writable(face);
        }
        return new Die(faces.size(), ImmutableIntArray.copyOf(faces));
    }

    @Override
    public int faceAt(int side) {
        return listed.isEmpty() ? side + 1 : listed.get(side);
    }

    @Override
    public int sideOf(int typedFace) {
        if (!listed.isEmpty()) {
            return listed.indexOf(typedFace);
        }
        // Real dice show 0 for 10, and 00 for 100.
        int face = typedFace == 0 && (sides == 10 || sides == 100) ? sides : typedFace;
        return face >= 1 && face <= sides ? face - 1 : -1;
    }

    int highest() {
        return listed.isEmpty() ? sides : listed.stream().max().orElseThrow();
    }

    Span span() {
        return new Span(listed.isEmpty() ? 1 : listed.stream().min().orElseThrow(), highest());
    }

    Faces top() {
        return Faces.of(highest());
    }

    /** The faces in runs, so that a die with a billion sides can be checked without listing them. */
    List<Run> runs(List<Faces> comparisons) {
        if (!listed.isEmpty()) {
            return listed.stream().mapToObj(face -> new Run(face, face)).toList();
        }
        long[] starts = new long[2 * comparisons.size() + 1];
        for (int i = 0; i < comparisons.size(); i++) {
            starts[2 * i] = comparisons.get(i).span().min();
            starts[2 * i + 1] = comparisons.get(i).span().max() + 1;
        }
        starts[starts.length - 1] = sides + 1L;
        Arrays.sort(starts);
        List<Run> runs = new ArrayList<>();
        long first = 1;
        for (long start : starts) {
            if (start > first && start <= sides + 1L) {
                runs.add(new Run((int) first, (int) (start - 1)));
                first = start;
            }
        }
        return runs;
    }

    Law law(Solving solving) {
        return listed.isEmpty()
                ? Laws.uniform(sides)
                : Laws.table(Weights.ofCounts(ImmutableMultiset.copyOf(listed.asList())), Integer::longValue, solving);
    }

    @Override
    public String name() {
        if (listed.isEmpty()) {
            return "d" + sides;
        }
        if (equals(FUDGE)) {
            return "dF";
        }
        StringJoiner entries = new StringJoiner(",", "d{", "}");
        for (int side = 0; side < sides; ) {
            int first = listed.get(side);
            int weight = sides > MOST_LISTED_SINGLY ? repeats(side) : 1;
            int last = first;
            for (side += weight;
                    sides > MOST_LISTED_SINGLY
                            && side < sides
                            && listed.get(side) == last + 1L
                            && repeats(side) == weight;
                    side += weight) {
                last++;
            }
            entries.add(first + (last > first ? ".." + last : "") + (weight > 1 ? ":" + weight : ""));
        }
        return entries.toString();
    }

    /** How many sides in a row show the same face, from this one on. */
    private int repeats(int side) {
        int end = side;
        while (end < sides && listed.get(end) == listed.get(side)) {
            end++;
        }
        return end - side;
    }
}
