package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Sieves.Sieve;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.solver.pool.Drawn;
import org.tabletoprules.core.solver.pool.FaceFold;
import org.tabletoprules.core.solver.pool.Fold;
import org.tabletoprules.core.solver.pool.JointFold;

/** The odds of reading any pools, as one fold over the dice and cards that lie beneath them. */
final class PoolWalk<S> implements JointFold<PoolWalk.State<S>> {
    private static final int MOST_POOLS = 200;

    private final Sieves sieves;
    private final List<Sieve> pools;

    /** It is given the kept dice of the pools. */
    private final JointFold<S> reader;

    /** What a kept die of the first pool gains. */
    private final IntUnaryOperator score;

    private final List<State<S>> starts = new ArrayList<>();
    private final List<Integer> turns;
    private final int[] passed;

    static final class State<S> {
        private final int[] memory;
        private final S reading;

        /** Of the step that made it. */
        private final int gain;

        private State(int[] memory, S reading, int gain) {
            this.gain = gain;
            this.memory = memory;
            this.reading = reading;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof State<?> that && reading.equals(that.reading) && Arrays.equals(memory, that.memory);
        }

        @Override
        public int hashCode() {
            return 0x9e3779b1 * Arrays.hashCode(memory) + reading.hashCode();
        }
    }

    private PoolWalk(List<Pool> read, List<Drawn> drawn, JointFold<S> reader, IntUnaryOperator score, Solving solving) {
        this.sieves = new Sieves(drawn, reader.highestFirst());
        this.pools = read.stream().map(sieves::of).toList();
        this.reader = reader;
        this.score = score;
        this.passed = new int[pools.size()];
        this.turns = pools.size() == 1 && drawn.size() > 1 ? pools.get(0).turns : List.of();
        for (int[] memory : sieves.starts(solving)) {
            reader.starts().forEach(start -> starts.add(new State<>(memory, start, 0)));
            solving.hold(3.0 * starts.size(), 0);
        }
    }

    static <S> Weights<S> weigh(List<Pool> pools, JointFold<S> reader, Solving solving) {
        return overShapes(pools, drawn -> weigh(pools, drawn, reader, solving), solving);
    }

    private static <S> Weights<S> weigh(List<Pool> pools, List<Drawn> drawn, JointFold<S> reader, Solving solving) {
        PoolWalk<S> walk = new PoolWalk<>(pools, drawn, reader, face -> 0, solving);
        Weights<State<S>> ends = FaceFold.over(drawn, walk, solving);
        return (walk.sieves.guesses() ? ends.without(end -> !walk.guessedRight(end)) : ends)
                .map(end -> end.reading, solving);
    }

    /** The sum of what each kept die scores, which is small and not negative. */
    static Law totals(Pool pool, IntUnaryOperator score, Solving solving) {
        // Totals that start from the low faces stay small for longer, but keeps and comparisons favour the top.
        boolean fromTheTop = !(pool.isWhole()
                && pool.source() instanceof DerivedSource derived
                && derived.rule().otherReach() == 0
                && derived.pools().stream()
                        .allMatch(each -> each.isWhole() && each.source() instanceof PoolSource.Basic));
        PoolFold.Step<Boolean> readsNothing = (only, face, count) -> only;
        Fold<Object> order = (fromTheTop
                        ? PoolFold.ofHighestFirst(true, readsNothing)
                        : PoolFold.ofLowestFirst(true, readsNothing))
                .over(pool);
        Weights<Integer> totals = overShapes(
                List.of(pool),
                drawn -> {
                    PoolWalk<Object> walk = new PoolWalk<>(List.of(pool), drawn, order, score, solving);
                    return FaceFold.totals(drawn, walk, walk::guessedRight, solving);
                },
                solving);
        return Laws.table(totals, Integer::longValue, solving);
    }

    private boolean guessedRight(State<S> end) {
        return !sieves.guessedWrong(end.memory, true);
    }

    private static <R> Weights<R> overShapes(
            List<Pool> pools, Function<List<Drawn>, Weights<R>> solve, Solving solving) {
        Weights<List<Drawn>> shapes = Weights.certain(List.of());
        for (PoolSource.Basic source : sourcesOf(pools)) {
            shapes = shapes.combine(
                    source.drawn(solving),
                    (before, next) -> ImmutableList.copyOf(Iterables.concat(before, List.of(next))),
                    solving);
        }
        return shapes.isCertain()
                ? solve.apply(Iterables.getOnlyElement(shapes.asMap().keySet()))
                : shapes.flatMap(solve, solving);
    }

    /** For a fold that must know from the start how many dice the pool has. */
    static <S> Weights<S> withSize(Pool pool, IntFunction<Fold<S>> foldOfSize, Solving solving) {
        Function<List<Drawn>, Weights<Sized<S>>> guessing = drawn -> {
            int most = new Sieves(drawn, true).of(pool).most;
            List<Fold<S>> folds =
                    IntStream.rangeClosed(0, most).mapToObj(foldOfSize).toList();
            return weigh(List.of(pool), drawn, new EverySize<>(folds), solving);
        };
        return overShapes(List.of(pool), guessing, solving)
                .without(sized -> sized.toCome > 0)
                .map(Sized::state, solving);
    }

    private record Sized<S>(int size, int toCome, S state) {}

    /** Starts the fold of each size, and drops one when more dice come than it guessed. */
    private record EverySize<S>(List<Fold<S>> folds) implements JointFold<Sized<S>> {
        @Override
        public List<Sized<S>> starts() {
            return IntStream.range(0, folds.size())
                    .mapToObj(size -> new Sized<>(size, size, folds.get(size).start()))
                    .toList();
        }

        @Override
        public @Nullable Sized<S> step(Sized<S> sized, long face, int[] counts) {
            int toCome = sized.toCome - counts[0];
            return toCome < 0
                    ? null
                    : new Sized<>(sized.size, toCome, folds.get(sized.size).step(sized.state, face, counts));
        }

        @Override
        public boolean highestFirst() {
            return folds.get(0).highestFirst();
        }
    }

    /** The dice and hands beneath the pools, in the order that they are rolled. */
    static List<PoolSource.Basic> sourcesOf(List<Pool> pools) {
        List<Pool> open = new ArrayList<>(pools);
        List<PoolSource.Basic> sources = new ArrayList<>();
        for (int next = 0; next < open.size(); next++) {
            if (open.size() > MOST_POOLS) {
                throw new RulesException("one roll can be made of at most " + MOST_POOLS + " pools");
            }
            if (open.get(next).source() instanceof DerivedSource derived) {
                open.addAll(next + 1, derived.pools());
            } else {
                sources.add((PoolSource.Basic) open.get(next).source());
            }
        }
        return sources;
    }

    static void checkCanBeReadTogether(List<Pool> pools) {
        Set<DealtSource.Hand> hands = new HashSet<>();
        for (PoolSource.Basic source : sourcesOf(pools)) {
            if (source instanceof DealtSource dealt
                    && dealt.hand().filter(hand -> !hands.add(hand)).isPresent()) {
                throw new RulesException("a hand of a deal can be used only once in a roll; to read it in several ways,"
                        + " use Pool.foldTogether");
            }
        }
    }

    @Override
    public List<State<S>> starts() {
        return starts;
    }

    @Override
    public @Nullable State<S> step(State<S> state, long face, int[] counts) {
        int value = Rolling.withinInt(face);
        int[] memory = state.memory.length == 0 ? state.memory : state.memory.clone();
        boolean shows = false;
        for (int i = 0; i < passed.length; i++) {
            passed[i] = pools.get(i).pass(memory, value, counts);
            shows |= passed[i] > 0;
        }
        if (sieves.guessedWrong(memory, false)) {
            return null;
        }
        // When pools take turns, one turn without a die does not make a gap.
        S reading = shows || turns.isEmpty() ? reader.step(state.reading, face, passed) : state.reading;
        return reading == null ? null : new State<>(memory, reading, score.applyAsInt(value) * passed[0]);
    }

    @Override
    public int gain(State<S> justMade) {
        return justMade.gain;
    }

    @Override
    public boolean highestFirst() {
        return reader.highestFirst();
    }

    @Override
    public boolean isSettled(State<S> state) {
        for (int i = 0; i < pools.size(); i++) {
            if (!pools.get(i).isSpent(state.memory)) {
                return false;
            }
        }
        return !sieves.guesses();
    }

    @Override
    public List<Integer> turns() {
        return turns;
    }
}
