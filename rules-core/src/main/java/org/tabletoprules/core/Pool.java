package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.PoolRule.OfTwo;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/**
 * Dice, or the ranks of a hand of cards, read together: for the best of them, sets, straights or any {@link PoolFold}.
 * Each reading is a roll of its own; to read the same dice in two ways, join folds with {@link PoolFold#and}.
 *
 * <p>Where two pools meet, this one is rolled first and then the other. A pool named twice is rolled twice.
 */
public final class Pool {
    private final PoolSource source;
    private final Selection selection;
    private final OptionalInt floor;

    Pool(PoolSource source, Selection selection, OptionalInt floor) {
        this.source = source;
        this.selection = selection;
        this.floor = floor;
    }

    Pool(PoolSource source) {
        this(source, Selection.ALL, OptionalInt.empty());
    }

    /** So many plain dice. */
    public static Pool of(int count, int sides) {
        return of(Dice.of(count, sides));
    }

    /** The totals of making a roll so many times, each whole before the next: {@code Pool.of(6, dice("4d6kh3"))}. */
    public static Pool of(int count, Roll<Integer> each) {
        IntRoll total = each instanceof IntRoll number ? number : IntRoll.computed(requireNonNull(each));
        return new Pool(new RepeatedSource(numberOfDice(count), total));
    }

    /**
     * The dice of one or more terms, such as {@code 3d6} and {@code 2d10!!}, rolled left to right. A term by itself may
     * also keep or drop, as {@code 5k3} does.
     */
    public static Pool of(Dice first, Dice... others) {
        ImmutableList.Builder<Alike<DieRule>> kinds = ImmutableList.builder();
        Selection selection = Selection.ALL;
        for (int i = 0; i <= others.length; i++) {
            Dice dice = i == 0 ? first : others[i - 1];
            if (!(dice.term() instanceof PoolTerm term
                    && term.count().fixedValue().isPresent()
                    && term.selection().match().isEmpty()
                    && (others.length == 0
                            ? term.selection().isFixed()
                            : term.selection().isAll()))) {
                throw new RulesException("a pool is made of fixed numbers of dice, such as 3d6 or 2d10!!, but got "
                        + Wording.brief(dice) + "; give each kind of die by itself, and keep or count on the pool");
            }
            kinds.add(new Alike<>(term.count().fixedValue().orElseThrow(), term.rule()));
            selection = term.selection();
        }
        return new Pool(new RolledSource(kinds.build()), selection, OptionalInt.empty());
    }

    /**
     * Reads several pools at once, from the highest face down. The step is given each face that shows, with how many dice
     * of each pool show it. With a pool for each kind of die, it knows each die's kind.
     */
    public static <S> Roll<S> foldTogether(List<Pool> pools, S start, PoolFold.JointStep<S> step) {
        return new JointReading<>(pools, start, step);
    }

    /** Keeps so many of the highest dice, or all if there are fewer. */
    public Pool keepHighest(int count) {
        return then(Keep.Way.KEEP_HIGHEST, count);
    }

    /** Keeps so many of the lowest dice, or all if there are fewer. */
    public Pool keepLowest(int count) {
        return then(Keep.Way.KEEP_LOWEST, count);
    }

    /** If an odd number is left out, the one more is from the low end. */
    public Pool keepMiddle(int count) {
        return then(Keep.Way.KEEP_MIDDLE, count);
    }

    /** Drops so many of the highest dice. */
    public Pool dropHighest(int count) {
        return then(Keep.Way.DROP_HIGHEST, count);
    }

    /** Drops so many of the lowest dice. */
    public Pool dropLowest(int count) {
        return then(Keep.Way.DROP_LOWEST, count);
    }

    /** The dice at these places, where 1 is the highest. */
    public Pool keepPlaces(int... places) {
        Arrays.stream(places).forEach(Pool::place);
        return with(new PoolRule.AtPlaces(
                ImmutableSortedSet.copyOf(Ints.asList(places)).asList()));
    }

    /** The dice that pass. */
    public Pool showing(IntPredicate test) {
        return with(new PoolRule.Showing(requireNonNull(test)));
    }

    /** One die of each face that shows. */
    public Pool distinct() {
        return with(new PoolRule.Distinct());
    }

    /** The dice in sets of at least so many equal ones. */
    public Pool inSetsOf(int least) {
        return with(new PoolRule.InSets(Require.within("the size of a set", least, 1, Integer.MAX_VALUE)));
    }

    /**
     * Rolls up to {@code most} of the dice that pass once more, lowest first, and keeps the new faces. Of equal dice the
     * earlier goes first. The new faces are typed after all of the first ones, in that order.
     */
    public Pool rerolling(IntPredicate test, int most) {
        return new Pool(RerolledSource.of(this, new RerolledSource.Round(requireNonNull(test), numberOfDice(most))));
    }

    /** As {@link #rerolling(IntPredicate, int)}, for every die that passes. */
    public Pool rerolling(IntPredicate test) {
        return rerolling(test, Integer.MAX_VALUE);
    }

    /** The dice of both pools. */
    public Pool plus(Pool other) {
        if (isWhole()
                && other.isWhole()
                && source instanceof RolledSource own
                && other.source instanceof RolledSource theirs) {
            return new Pool(new RolledSource(ImmutableList.copyOf(Iterables.concat(own.kinds(), theirs.kinds()))));
        }
        return with(OfTwo.PLUS, other);
    }

    /** Each face as often as the pool that has more of it. */
    public Pool union(Pool other) {
        return with(OfTwo.UNION, other);
    }

    /** Each face as often as the pool that has less of it. */
    public Pool intersection(Pool other) {
        return with(OfTwo.INTERSECTION, other);
    }

    /** The dice that are left when each die of the other pool removes one equal die. */
    public Pool cancelledBy(Pool other) {
        return with(OfTwo.CANCELLED, other);
    }

    /** The dice whose face shows in the other pool. */
    public Pool matching(Pool other) {
        return with(OfTwo.MATCHING, other);
    }

    /** The dice that are left when each die of the other pool removes all equal dice. */
    public Pool notMatching(Pool other) {
        return with(OfTwo.NOT_MATCHING, other);
    }

    /** The dice that are higher than all of the other pool's. */
    public Pool beating(Pool other) {
        return with(OfTwo.BEATING, other);
    }

    /** Highest against highest, and so on down. */
    public Pairing pairedWith(Pool other) {
        return new Pairing(this, other);
    }

    /** Also drops, after any keeping, the dice whose value is below {@code least}, which is 1 or more. */
    public Pool droppingBelow(int least) {
        if (least < 1) {
            throw new RulesException("dice can be dropped below 1 or more, got " + least);
        }
        return new Pool(source, selection, OptionalInt.of(least));
    }

    /** The sum of the kept dice. */
    public IntRoll sum() {
        return IntRoll.computed(new PoolTotal(this, false));
    }

    /** The highest kept die, or 0 if there is none. */
    public IntRoll highest() {
        return keepHighest(1).sum();
    }

    /** The lowest kept die, or 0 if there is none. */
    public IntRoll lowest() {
        return floor.isPresent() ? number(PoolFold.ofLowest()) : keepLowest(1).sum();
    }

    /** The kept die at this place, where 1 is the highest, or 0 if there are too few. */
    public IntRoll nthHighest(int place) {
        return place(place) == 1 ? highest() : dropHighest(place - 1).highest();
    }

    /** The kept die at this place, where 1 is the lowest, or 0 if there are too few. */
    public IntRoll nthLowest(int place) {
        Pool kept = floor.isPresent() ? showing(Faces.ofAtLeast(floor.getAsInt())) : this;
        return place(place) == 1 ? lowest() : kept.dropLowest(place - 1).lowest();
    }

    /** How many dice are kept. */
    public IntRoll size() {
        return IntRoll.computed(new PoolTotal(this, true));
    }

    /** The kept dice, highest first. */
    public Roll<ImmutableList<Integer>> sorted() {
        return fold(PoolFold.ofSorted());
    }

    /** How many kept dice pass. With {@link Faces} as the test, this is exact for exploding dice too. */
    public IntRoll count(IntPredicate test) {
        return test instanceof Faces faces && floor.isEmpty()
                ? new Pool(source, selection.counting(faces), floor).sum()
                : number(PoolFold.ofCount(test));
    }

    /** The most kept dice that show one face. */
    public IntRoll largestSet() {
        return number(PoolFold.ofLargestSet());
    }

    /** The longest run of consecutive faces among the kept dice. */
    public IntRoll longestStraight() {
        return number(PoolFold.ofLongestStraight());
    }

    /** Reads the kept dice. */
    public <R> Roll<R> fold(PoolFold<R> fold) {
        return new PoolReading<>(this, requireNonNull(fold));
    }

    /**
     * The sum of the kept dice and a bonus, with a detail read from all the dice, dropped ones too: a fumble, say. The
     * fold sees no value above the pool's highest face, so a {@link Check} of this is exact although explosions add
     * to the dice, as with {@code !!}. Where they bring new dice, as with {@code !}, it is bounded.
     */
    public <D> Roll<Score<D>> sumWith(int bonus, PoolFold<D> detail) {
        return new PoolScore<>(this, bonus, requireNonNull(detail));
    }

    private IntRoll number(PoolFold<Integer> fold) {
        return IntRoll.computed(fold(fold));
    }

    private Pool then(Keep.Way way, int count) {
        return new Pool(source, selection.then(way, new ConstantTerm(numberOfDice(count))), floor);
    }

    Pool with(PoolRule rule, Pool... others) {
        return new Pool(new DerivedSource(rule, ImmutableList.copyOf(Lists.asList(this, others))));
    }

    private static int numberOfDice(int count) {
        if (count < 0) {
            throw new RulesException("a number of dice cannot be negative, got " + count);
        }
        return count;
    }

    private static int place(int place) {
        if (place < 1) {
            throw new RulesException("places in a pool count from 1, got " + place);
        }
        return place;
    }

    /** Whether it keeps every die of its source. */
    boolean isWhole() {
        return selection.steps().isEmpty() && floor.isEmpty();
    }

    /** The fold that gives its total. */
    PoolFold<Integer> scoring() {
        return selection.match().map(PoolFold::ofCount).orElse(PoolFold.ofSum());
    }

    /** Bounds what a sum or a count of these dice can be where explosions were cut off, so that it has a mean. */
    Law vouched(Law law, boolean counts, Solving solving) {
        if (law.span().isBounded() || (!counts && source.faces().min() < 0)) {
            return law;
        }
        Law ceiling = source.ceiling(counts, solving);
        return Laws.vouched(law, new Span(0, ceiling.span().max()), ceiling);
    }

    PoolSource source() {
        return source;
    }

    Selection selection() {
        return selection;
    }

    OptionalInt floor() {
        return floor;
    }

    Ranks ranks(int size) {
        return selection.fixedRanks(size);
    }

    boolean reachesFloor(long value) {
        return floor.isEmpty() || value >= floor.getAsInt();
    }

    /** What a kept die adds to the total. */
    long score(long value) {
        if (selection.match().isPresent()) {
            return selection.match().get().span().contains(value) ? 1 : 0;
        }
        return reachesFloor(value) ? value : 0;
    }

    /** The values of all the dice and of the kept ones, and their total. */
    @SuppressWarnings("ArrayRecordComponent") // It is read once and never compared.
    record Rolled(Pool pool, Thrown thrown, int[] all, boolean[] dropped, int[] kept, int total) {
        /** Only when explaining: for dice whose total says nothing about the result. */
        List<RollPart> partsAsRead() {
            return Lists.transform(
                    thrown.parts(pool, total),
                    part -> part.kind().equals(RollPart.DICE) ? part.readAs(RollPart.POOL) : part);
        }
    }

    /** Rolls it for its total. */
    Rolled roll(Rolling rolling) {
        Rolled rolled = select(rolling, new HashMap<>());
        if (rolling.explains()) {
            rolled.thrown.parts(this, rolled.total).forEach(rolling::record);
        }
        return rolled;
    }

    /** Rolls it for its kept dice. */
    int[] read(Rolling rolling, Map<Object, Stock> stocks) {
        Rolled rolled = select(rolling, stocks);
        if (rolling.explains()) {
            rolled.partsAsRead().forEach(rolling::record);
        }
        return rolled.kept;
    }

    /** Rolls it, and leaves it to the caller to record the dice, of which it may drop more. */
    Rolled select(Rolling rolling, Map<Object, Stock> stocks) {
        Thrown thrown = source.roll(rolling, stocks);
        int[] values = thrown.values();
        boolean[] dropped = Selection.dropped(values, ranks(values.length));
        int[] kept = new int[values.length];
        int count = 0;
        long sum = 0;
        for (int i = 0; i < values.length; i++) {
            boolean isKept = !dropped[i] && reachesFloor(values[i]);
            dropped[i] = !isKept;
            if (isKept) {
                kept[count++] = values[i];
                sum += score(values[i]);
            }
            if (rolling.explains()) {
                thrown.mark(i, !isKept, isKept && selection.counts(values[i]));
            }
        }
        return new Rolled(this, thrown, values, dropped, Arrays.copyOf(kept, count), Rolling.withinInt(sum));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pool that
                && source.equals(that.source)
                && selection.equals(that.selection)
                && floor.equals(that.floor);
    }

    @Override
    public int hashCode() {
        return Objects.hash(source, selection, floor);
    }

    @Override
    public String toString() {
        return Wording.fitted(
                source.notation(selection) + (floor.isPresent() ? " dropping below " + floor.getAsInt() : ""));
    }
}
