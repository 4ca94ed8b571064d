package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Counts;
import org.tabletoprules.core.solver.pool.Fold;

/**
 * A way to read a pool: it takes the faces in order, each once with the number of dice that show it, through a small
 * state. The odds merge equal states, so they take polynomial time where listing the pool would take exponential.
 *
 * <p>States must be immutable and compare by value; the fewer there are, the faster.
 */
public final class PoolFold<R> {
    /** What this was made from, so that a fold made again in the same way is known to have the same odds. */
    private final List<?> recipe;

    private final Order order;
    private final Object start;
    private final Step<Object> step;
    private final Function<Object, R> finish;

    /** One step of a fold. It is not called for a face that no die shows. */
    @FunctionalInterface
    public interface Step<S> {
        /** The state after {@code count} dice that all show {@code face}. It must not be null. */
        S next(S state, int face, int count);
    }

    /** One step of a fold over several pools, given how many dice of each show the face. At least one die does. */
    @FunctionalInterface
    public interface JointStep<S> {
        /** The state after this face. {@code counts} has a number for each pool, in the pools' order. */
        S next(S state, int face, List<Integer> counts);
    }

    private enum Order {
        EITHER,
        HIGHEST_FIRST,
        LOWEST_FIRST
    }

    private record Both(Object first, Object second) {}

    private record Straight(int lastFace, int length, int longest) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Straight that
                    && lastFace == that.lastFace
                    && length == that.length
                    && longest == that.longest;
        }

        @Override
        public int hashCode() {
            return 149 * lastFace + 13 * length + longest;
        }
    }

    @SuppressWarnings("unchecked") // A state only ever goes back to the functions that it came with.
    private <S> PoolFold(List<?> recipe, Order order, S start, Step<S> step, Function<S, R> finish) {
        this.recipe = recipe;
        this.order = order;
        this.start = requireNonNull(start);
        this.step = (Step<Object>) requireNonNull(step);
        this.finish = (Function<Object, R>) finish;
    }

    /** Your own fold, from the highest face down. Its result is its last state. */
    public static <S> PoolFold<S> ofHighestFirst(S start, Step<S> step) {
        return inOrder(Order.HIGHEST_FIRST, step, start, step);
    }

    /** Your own fold, from the lowest face up. */
    public static <S> PoolFold<S> ofLowestFirst(S start, Step<S> step) {
        return inOrder(Order.LOWEST_FIRST, step, start, step);
    }

    /** The highest face, or 0 with no dice. */
    public static PoolFold<Integer> ofHighest() {
        return extreme(Math::max);
    }

    /** The lowest face, or 0 with no dice. */
    public static PoolFold<Integer> ofLowest() {
        return extreme(Math::min);
    }

    /** The sum of the dice. */
    public static PoolFold<Integer> ofSum() {
        return inEitherOrder(0L, (sum, face, count) -> sum + (long) face * count)
                .map(Rolling::withinInt);
    }

    /** How many dice pass. */
    public static PoolFold<Integer> ofCount(IntPredicate test) {
        return inOrder(Order.EITHER, test, 0, (passed, face, count) -> test.test(face) ? passed + count : passed);
    }

    /** The most dice that show one face: 2 for a pair. */
    public static PoolFold<Integer> ofLargestSet() {
        return inEitherOrder(0, (largest, face, count) -> Math.max(largest, count));
    }

    /** The sizes of the sets of two or more, largest first: {@code [3, 2]} for a full house. */
    public static PoolFold<ImmutableList<Integer>> ofSets() {
        return inEitherOrder(ImmutableList.of(), (sets, face, count) -> count < 2 ? sets : withSet(sets, count));
    }

    private static ImmutableList<Integer> withSet(ImmutableList<Integer> sets, int size) {
        ImmutableList.Builder<Integer> grown = ImmutableList.builderWithExpectedSize(sets.size() + 1);
        int next = 0;
        while (next < sets.size() && sets.get(next) > size) {
            grown.add(sets.get(next++));
        }
        grown.add(size);
        while (next < sets.size()) {
            grown.add(sets.get(next++));
        }
        return grown.build();
    }

    /** Every die, highest first. The odds list each way that they can fall, whatever their order. */
    public static PoolFold<ImmutableList<Integer>> ofSorted() {
        return inEitherOrder(new Counts(new int[0]), PoolFold::withDice).map(PoolFold::descending);
    }

    private static Counts withDice(Counts seen, int face, int count) {
        int[] faces = Arrays.copyOf(seen.values, seen.values.length + count);
        Arrays.fill(faces, seen.values.length, faces.length, face);
        return new Counts(faces);
    }

    private static ImmutableList<Integer> descending(Counts seen) {
        ImmutableList<Integer> faces = ImmutableList.copyOf(Ints.asList(seen.values));
        return !faces.isEmpty() && faces.get(0) < faces.get(faces.size() - 1) ? faces.reverse() : faces;
    }

    /** The length of the longest run of consecutive faces. */
    public static PoolFold<Integer> ofLongestStraight() {
        return inEitherOrder(new Straight(0, 0, 0), (run, face, count) -> {
                    int length = Math.abs((long) face - run.lastFace) == 1 ? run.length + 1 : 1;
                    return new Straight(face, length, Math.max(run.longest, length));
                })
                .map(Straight::longest);
    }

    private static PoolFold<Integer> extreme(IntBinaryOperator better) {
        return inOrder(
                        Order.EITHER,
                        better,
                        OptionalInt.empty(),
                        (best, face, count) -> OptionalInt.of(better.applyAsInt(best.orElse(face), face)))
                .map(best -> best.orElse(0));
    }

    private static <S> PoolFold<S> inEitherOrder(S start, Step<S> step) {
        return inOrder(Order.EITHER, step, start, step);
    }

    /** {@code stepRecipe} is all that the step depends on. */
    private static <S> PoolFold<S> inOrder(Order order, Object stepRecipe, S start, Step<S> step) {
        return new PoolFold<>(List.of(order, stepRecipe, start), order, start, step, Function.<S>identity());
    }

    /** The same fold, with a function of its result. */
    public <U> PoolFold<U> map(Function<? super R, ? extends U> function) {
        return new PoolFold<>(List.of(recipe, function), order, start, step, state -> function.apply(finish(state)));
    }

    /** Reads the same dice both ways at once. The ready-made folds go with any other; two of your own must agree in order. */
    public <U, V> PoolFold<V> and(PoolFold<U> other, BiFunction<? super R, ? super U, ? extends V> function) {
        if (order != other.order && order != Order.EITHER && other.order != Order.EITHER) {
            throw new RulesException("a fold from the highest face cannot be joined with one from the lowest");
        }
        return new PoolFold<>(
                List.of(recipe, other.recipe, function),
                order == Order.EITHER ? other.order : order,
                new Both(start, other.start),
                (both, face, count) -> new Both(step(both.first, face, count), other.step(both.second, face, count)),
                both -> function.apply(finish(both.first), other.finish(both.second)));
    }

    boolean isSameAs(PoolFold<?> other) {
        return recipe.equals(other.recipe);
    }

    int recipeHash() {
        return recipe.hashCode();
    }

    boolean highestFirst() {
        return order != Order.LOWEST_FIRST;
    }

    /** A face that no die shows ends a straight, so where that was can be forgotten. */
    private static Object afterGap(Object state) {
        if (state instanceof Both both) {
            return new Both(afterGap(both.first), afterGap(both.second));
        }
        return state instanceof Straight run ? new Straight(0, 0, run.longest) : state;
    }

    Object start() {
        return start;
    }

    Object step(Object state, long face, int count) {
        return Roll.present(step.next(state, Rolling.withinInt(face), count));
    }

    R finish(Object state) {
        return Roll.present(finish.apply(state));
    }

    /** As the solver runs it, passing over the dice below the pool's floor. */
    Fold<Object> over(Pool pool) {
        return new Fold<>() {
            @Override
            public Object start() {
                return start;
            }

            @Override
            public Object step(Object state, long face, int count) {
                return pool.reachesFloor(face) ? PoolFold.this.step(state, face, count) : state;
            }

            @Override
            public Object afterGap(Object state) {
                return PoolFold.afterGap(state);
            }

            @Override
            public boolean highestFirst() {
                return PoolFold.this.highestFirst();
            }
        };
    }

    /** Reads dice that were rolled, and sorts them to do so. */
    R read(int[] values) {
        Arrays.sort(values);
        if (highestFirst()) {
            Ints.reverse(values);
        }
        Object state = start;
        for (int first = 0, next = 1; first < values.length; next++) {
            if (next == values.length || values[next] != values[first]) {
                state = step(state, values[first], next - first);
                first = next;
            }
        }
        return finish(state);
    }

    @Override
    public String toString() {
        return "a pool fold from the " + (highestFirst() ? "highest" : "lowest") + " face";
    }
}
