package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tabletoprules.core.PoolRule.OfTwo;
import org.tabletoprules.core.PoolRule.Place;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.solver.pool.FaceFold;
import org.tabletoprules.core.solver.pool.Fold;
import org.tabletoprules.core.text.Wording;

/** A pool that a rule makes out of one or two others. */
record DerivedSource(PoolRule rule, ImmutableList<Pool> pools) implements PoolSource {
    DerivedSource {
        PoolWalk.checkCanBeReadTogether(pools);
    }

    boolean takesBoth() {
        return rule instanceof OfTwo two && two.takesBoth();
    }

    /** The pools whose dice can be in this one. */
    private List<Pool> givers() {
        return takesBoth() ? pools : pools.subList(0, 1);
    }

    @Override
    public Thrown roll(Rolling rolling, Map<Object, Stock> stocks) {
        List<Pool.Rolled> rolled = new ArrayList<>();
        for (Pool pool : pools) {
            rolled.add(pool.select(rolling, stocks));
        }
        return new Chosen(rolled, rolling.explains());
    }

    @Override
    public <S> Weights<S> fold(IntFunction<Fold<S>> foldOfSize, long cap, Solving solving) {
        return PoolWalk.withSize(new Pool(this), foldOfSize, solving);
    }

    @Override
    public Law total(Pool pool, Solving solving) {
        boolean counts = pool.selection().match().isPresent();
        // Of a single die there are few totals at a time, and a fold that is settled once it has seen it.
        boolean dense = faces().min() >= 0
                && faces().max() <= FaceFold.LARGEST_GAIN
                && pool.ranks(size()).size() > 1;
        Law law = counts || dense
                ? PoolWalk.totals(pool, face -> (int) pool.score(face), solving)
                : pool.fold(pool.scoring()).law(solving);
        return pool.vouched(law, counts, solving);
    }

    @Override
    public Law ceiling(boolean counts, Solving solving) {
        return Laws.sum(givers().stream()
                .map(pool -> pool.source().ceiling(counts, solving))
                .toList());
    }

    @Override
    public Span faces() {
        return givers().stream()
                .map(pool -> pool.source().faces())
                .reduce(Span::union)
                .orElseThrow();
    }

    @Override
    public int size() {
        return Ints.saturatedCast(
                givers().stream().mapToLong(pool -> pool.source().size()).sum());
    }

    @Override
    public String notation(Selection selection) {
        String text = name(pools.get(0)) + " " + rule.words() + (pools.size() == 1 ? "" : " " + name(pools.get(1)));
        return selection.isAll() ? text : "(" + text + ") " + selection.notation();
    }

    private static String name(Pool pool) {
        String name = Wording.brief(pool);
        return pool.source() instanceof DerivedSource && pool.isWhole() ? "(" + name + ")" : name;
    }

    /** The dice that the rule takes, highest first. Of equal dice it takes the earlier. */
    private final class Chosen implements Thrown {
        private final List<Pool.Rolled> rolled;
        private final List<Member> members = new ArrayList<>();

        private record Member(Thrown among, int index, int value) {}

        Chosen(List<Pool.Rolled> rolled, boolean explains) {
            this.rolled = rolled;
            List<Member> candidates = new ArrayList<>();
            for (Pool.Rolled giver : rolled.subList(0, givers().size())) {
                IntStream.range(0, giver.all().length)
                        .filter(index -> !giver.dropped()[index])
                        .forEach(index -> candidates.add(new Member(giver.thrown(), index, giver.all()[index])));
            }
            candidates.sort((a, b) -> Integer.compare(b.value, a.value));
            List<SortedDice> sorted =
                    rolled.stream().map(each -> new SortedDice(each.kept())).toList();
            int wanted = 0;
            for (int i = 0; i < candidates.size(); i++) {
                Member die = candidates.get(i);
                if (i == 0 || candidates.get(i - 1).value != die.value) {
                    Place other =
                            sorted.size() == 1 ? Place.NONE : sorted.get(1).at(die.value);
                    wanted = rule.count(die.value, sorted.get(0).at(die.value), other);
                }
                if (wanted-- > 0) {
                    members.add(die);
                } else if (explains) {
                    die.among.mark(die.index, true, false);
                }
            }
        }

        @Override
        public int[] values() {
            return members.stream().mapToInt(Member::value).toArray();
        }

        @Override
        public void mark(int index, boolean dropped, boolean counted) {
            Member member = members.get(index);
            member.among.mark(member.index, dropped, counted);
        }

        @Override
        public List<RollPart> parts(Pool pool, int total) {
            return rolled.stream().flatMap(each -> each.partsAsRead().stream()).toList();
        }
    }
}
