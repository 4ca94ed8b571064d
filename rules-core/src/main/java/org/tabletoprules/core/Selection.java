package org.tabletoprules.core;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Kind;
import org.tabletoprules.core.notation.Modifier.Phase;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.text.Wording;

/** Which members of a pool or a group are kept, and whether they are counted in place of being added. */
record Selection(ImmutableList<Keeping> steps, Optional<Faces> match) {
    static final Selection ALL = new Selection(ImmutableList.of(), Optional.empty());

    /** Counting has no branch that depends on the dice, which makes it faster than sorting a few. */
    private static final int MOST_RANKED_BY_COUNTING = 12;

    /** A {@link Keep} whose amount may be rolled. */
    record Keeping(Keep.Way way, Term amount) {
        String notation() {
            return Kind.valueOf(way.name()).spelling() + amount.amountNotation();
        }
    }

    /** For a keep, or a count against a plain number. */
    Selection with(Modifier<Term> modifier) {
        return modifier.phase() == Phase.KEEP
                ? then(Step.way(modifier.kind()), modifier.number().orElseThrow())
                : counting(Modifiers.faces(modifier, 0));
    }

    Selection then(Keep.Way way, Term amount) {
        Keeping step = new Keeping(way, amount);
        return new Selection(
                steps.isEmpty()
                        ? ImmutableList.of(step)
                        : ImmutableList.<Keeping>builder()
                                .addAll(steps)
                                .add(step)
                                .build(),
                match);
    }

    Selection counting(Faces faces) {
        if (match.isPresent()) {
            throw new RulesException(
                    "dice can be counted only once, but both " + match.get() + " and " + faces + " are given");
        }
        return new Selection(steps, Optional.of(faces));
    }

    Selection withoutCount() {
        return new Selection(steps, Optional.empty());
    }

    boolean isAll() {
        return steps.isEmpty() && match.isEmpty();
    }

    /** Whether every step is by a plain number. */
    boolean isFixed() {
        for (int i = 0; i < steps.size(); i++) {
            Keeping step = steps.get(i);
            if (step.amount.fixedValue().isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Only if {@link #isFixed}. */
    List<Keep> fixedKeeps() {
        List<Keep> keeps = new ArrayList<>(steps.size());
        for (int i = 0; i < steps.size(); i++) {
            Keeping step = steps.get(i);
            keeps.add(new Keep(step.way, step.amount.fixedValue().orElseThrow()));
        }
        return keeps;
    }

    /** Only if {@link #isFixed}. */
    Ranks fixedRanks(int size) {
        Ranks ranks = new Ranks(0, size);
        for (int i = 0; i < steps.size(); i++) {
            ranks = ranks.after(
                    steps.get(i).way, steps.get(i).amount.fixedValue().orElseThrow());
        }
        return ranks;
    }

    Optional<Span> matchSpan() {
        return match.isPresent() ? Optional.of(match.get().span()) : Optional.empty();
    }

    boolean counts(int value) {
        return match.isPresent() && match.get().test(value);
    }

    Ranks rollRanks(int size, Rolling rolling) {
        Ranks ranks = new Ranks(0, size);
        for (int i = 0; i < steps.size(); i++) {
            ranks = ranks.after(steps.get(i).way, steps.get(i).amount.rollAmount(rolling));
        }
        return ranks;
    }

    /** Sorts the values. */
    int score(int[] values, Ranks kept) {
        if (kept.size() < values.length) {
            Arrays.sort(values);
        }
        long total = 0;
        for (int i = values.length - kept.to(); i < values.length - kept.from(); i++) {
            total += score(values[i]);
        }
        return Rolling.withinInt(total);
    }

    /** What one kept value adds. */
    int score(int value) {
        return match.isEmpty() ? value : counts(value) ? 1 : 0;
    }

    /** Which of the values are not kept. Of equal values, the earlier ranks higher. */
    static boolean[] dropped(int[] values, Ranks kept) {
        boolean[] dropped = new boolean[values.length];
        if (kept.size() == values.length) {
            return dropped;
        }
        if (values.length <= MOST_RANKED_BY_COUNTING) {
            for (int i = 0; i < values.length; i++) {
                int rank = 0;
                for (int j = 0; j < values.length; j++) {
                    rank += (int) ((rankKey(values, j) - rankKey(values, i)) >>> (Long.SIZE - 1));
                }
                dropped[i] = kept.keptOf(rank, 1) == 0;
            }
            return dropped;
        }
        long[] ranked = new long[values.length];
        Arrays.setAll(ranked, i -> rankKey(values, i));
        Arrays.sort(ranked);
        for (int rank = 0; rank < ranked.length; rank++) {
            dropped[(int) ranked[rank] & Integer.MAX_VALUE] = kept.keptOf(rank, 1) == 0;
        }
        return dropped;
    }

    /** Lower for a higher rank, with the index in its last 31 bits. The difference of two never overflows. */
    private static long rankKey(int[] values, int index) {
        return ((long) ~values[index] << (Integer.SIZE - 1)) | index;
    }

    /** The mixture over every way that the amounts can come out. */
    Law law(Function<List<Keep>, Law> lawOf, Solving solving) {
        if (isFixed()) {
            return lawOf.apply(fixedKeeps());
        }
        Roll<ImmutableList<Keep>> keeps = Roll.allOf(steps.stream()
                .map(step -> new IntRoll(step.amount).map(amount -> new Keep(step.way, amount)))
                .toList());
        return Laws.mixture(solving.weigh(keeps), lawOf, solving);
    }

    List<Extent> amountExtents() {
        List<Extent> extents = new ArrayList<>(steps.size());
        for (int i = 0; i < steps.size(); i++) {
            Keeping step = steps.get(i);
            extents.add(step.amount.extent().notNegative(step.amount));
        }
        return extents;
    }

    /** How many can be kept of so many. */
    Span keptCount(Span size, List<Extent> amounts) {
        Span kept = size;
        for (int i = 0; i < steps.size(); i++) {
            kept = steps.get(i).way.kept(kept, amounts.get(i).possible());
        }
        return kept;
    }

    void checkSomethingIsKept(Span size, Span kept) {
        if (size.max() > 0 && kept.max() == 0) {
            throw new RulesException(Wording.brief(withoutCount().notation())
                    + " drops every die; keep at least one, or put + between two rolls");
        }
    }

    Selection bind(Map<String, Integer> values) {
        return new Selection(
                steps.stream()
                        .map(step -> new Keeping(step.way, step.amount.bind(values)))
                        .collect(toImmutableList()),
                match);
    }

    String notation() {
        StringBuilder text = new StringBuilder();
        steps.forEach(step -> text.append(step.notation()));
        match.ifPresent(text::append);
        return text.toString();
    }
}
