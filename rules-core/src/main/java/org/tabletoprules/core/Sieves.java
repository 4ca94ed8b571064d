package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.PoolRule.OfTwo;
import org.tabletoprules.core.PoolRule.Place;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.pool.Drawn;

/**
 * Works out, face by face, how many dice some pools have from the dice that are rolled beneath them.
 *
 * <p>What must be remembered between faces is a few numbers in one array. Where a rule needs the size of a pool that
 * varies, as dropping the lowest of the dice left after cancelling does, each size is guessed at the start, and the
 * wrong guesses are dropped.
 */
final class Sieves {
    private final List<Drawn> drawn;
    private final boolean highestFirst;
    private final List<Tracked> guessed = new ArrayList<>();
    private int sources;
    private int slots;

    /** One pool, of {@code least} to {@code most} dice. */
    abstract static class Sieve {
        int least;
        int most;

        /** The sources beneath it, if they can be read one after the other in this order, or else none. */
        List<Integer> turns = List.of();

        /** How many of its dice show the face. */
        abstract int pass(int[] memory, int face, int[] counts);

        /** Whether it is sure to have no dice at later faces. */
        abstract boolean isSpent(int[] memory);
    }

    /** {@code drawn} is in the order of {@link PoolWalk#sourcesOf}. */
    Sieves(List<Drawn> drawn, boolean highestFirst) {
        this.drawn = drawn;
        this.highestFirst = highestFirst;
    }

    Sieve of(Pool pool) {
        Sieve all = pool.source() instanceof DerivedSource derived ? new Derived(derived) : new Basic();
        return pool.isWhole() ? all : new Kept(all, pool);
    }

    /** The memory before the first face, for each guess. */
    List<int[]> starts(Solving solving) {
        List<int[]> starts = List.of(new int[slots]);
        for (Tracked pool : guessed) {
            solving.hold(3.0 * starts.size() * (pool.inner.most + 1), 32.0 * slots);
            starts = starts.stream()
                    .flatMap(start -> IntStream.rangeClosed(pool.inner.least, pool.inner.most)
                            .mapToObj(size -> {
                                int[] memory = start.clone();
                                memory[pool.slot + 1] = size;
                                return memory;
                            }))
                    .toList();
        }
        return starts;
    }

    boolean guesses() {
        return !guessed.isEmpty();
    }

    /** Whether a pool has more dice than was guessed, or at the end, fewer. */
    boolean guessedWrong(int[] memory, boolean atEnd) {
        for (int i = 0; i < guessed.size(); i++) {
            int toCome = guessed.get(i).size(memory) - guessed.get(i).seen(memory);
            if (toCome < 0 || (atEnd && toCome > 0)) {
                return true;
            }
        }
        return false;
    }

    private final class Basic extends Sieve {
        private final int source = sources++;

        Basic() {
            least = drawn.get(source).size();
            most = least;
            turns = List.of(source);
        }

        @Override
        int pass(int[] memory, int face, int[] counts) {
            return counts[source];
        }

        @Override
        boolean isSpent(int[] memory) {
            return false;
        }
    }

    /** A pool with a count of its dice so far, which stops at {@code reach} unless its size is guessed. */
    private final class Tracked {
        final Sieve inner;
        final boolean isGuessed;
        final int slot = slots;
        private final int reach;

        Tracked(Sieve inner, int reach, boolean needsSize) {
            this.inner = inner;
            this.isGuessed = needsSize && inner.least < inner.most;
            this.reach = isGuessed ? Integer.MAX_VALUE : reach;
            slots += isGuessed ? 2 : reach > 0 ? 1 : 0;
            if (isGuessed) {
                guessed.add(this);
            }
        }

        int seen(int[] memory) {
            return reach == 0 ? 0 : memory[slot];
        }

        int size(int[] memory) {
            return isGuessed ? memory[slot + 1] : inner.most;
        }

        int pass(int[] memory, int face, int[] counts) {
            int count = inner.pass(memory, face, counts);
            if (reach > 0) {
                memory[slot] = Math.min(memory[slot] + count, reach);
            }
            return count;
        }

        Place place(int[] memory, int face, int[] counts) {
            int seen = seen(memory);
            int count = pass(memory, face, counts);
            return new Place(size(memory), highestFirst ? seen : size(memory) - seen - count, count);
        }
    }

    private final class Kept extends Sieve {
        private final Pool pool;
        private final Tracked all;
        private final Ranks ofMost;

        Kept(Sieve inner, Pool pool) {
            this.pool = pool;
            this.ofMost = ranks(inner.most);
            List<Keep> keeps = pool.selection().fixedKeeps();
            boolean needsSize = !keeps.stream().allMatch(keep -> isFromTheFront(keep.way()));
            this.all = new Tracked(inner, ofMost.to() < inner.most ? ofMost.to() : ofMost.from(), needsSize);
            least = pool.floor().isPresent() ? 0 : ranks(inner.least).size();
            most = ofMost.size();
            turns = inner.turns;
        }

        private boolean isFromTheFront(Keep.Way way) {
            return highestFirst
                    ? way == Keep.Way.KEEP_HIGHEST || way == Keep.Way.DROP_HIGHEST
                    : way == Keep.Way.KEEP_LOWEST || way == Keep.Way.DROP_LOWEST;
        }

        private Ranks ranks(int size) {
            return highestFirst ? pool.ranks(size) : pool.ranks(size).mirrored(size);
        }

        @Override
        int pass(int[] memory, int face, int[] counts) {
            int seen = all.seen(memory);
            int count = all.pass(memory, face, counts);
            Ranks ranks = all.isGuessed ? ranks(all.size(memory)) : ofMost;
            return pool.reachesFloor(face) ? ranks.keptOf(seen, count) : 0;
        }

        @Override
        boolean isSpent(int[] memory) {
            return all.seen(memory) >= ofMost.to() || all.inner.isSpent(memory);
        }
    }

    private final class Derived extends Sieve {
        private final PoolRule rule;
        private final boolean takesBoth;
        private final Tracked own;
        private final @Nullable Tracked other;

        Derived(DerivedSource source) {
            this.rule = source.rule();
            this.takesBoth = source.takesBoth();
            this.own = track(source.pools().get(0), rule.ownReach(), false);
            most = own.inner.most;
            if (source.pools().size() == 1) {
                this.other = null;
                turns = own.inner.turns;
                return;
            }
            this.other = track(source.pools().get(1), rule.otherReach(), rule == OfTwo.WINNERS);
            least = rule == OfTwo.PLUS ? own.inner.least + other.inner.least : 0;
            most += takesBoth ? other.inner.most : 0;
            List<Integer> first = own.inner.turns;
            List<Integer> second = other.inner.turns;
            if (highestFirst && !first.isEmpty() && !second.isEmpty()) {
                // These rules ask only which dice are higher, so an equal die can count as just above or just below.
                if (rule == OfTwo.BEATING || rule == OfTwo.WINNERS) {
                    turns = ImmutableList.copyOf(Iterables.concat(second, first));
                } else if (rule == OfTwo.LOSERS) {
                    turns = ImmutableList.copyOf(Iterables.concat(first, second));
                }
            }
        }

        /** From the lowest face up, the dice above a face are known only from the size. */
        private Tracked track(Pool pool, int reach, boolean needsSize) {
            boolean fromSize = reach > 0 && !highestFirst;
            return new Tracked(of(pool), fromSize ? Integer.MAX_VALUE : reach, needsSize || fromSize);
        }

        @Override
        int pass(int[] memory, int face, int[] counts) {
            Place first = own.place(memory, face, counts);
            return rule.count(face, first, other == null ? Place.NONE : other.place(memory, face, counts));
        }

        @Override
        boolean isSpent(int[] memory) {
            if (other != null && rule == OfTwo.BEATING && highestFirst && other.seen(memory) > 0) {
                return true;
            }
            return own.inner.isSpent(memory) && (other == null || !takesBoth || other.inner.isSpent(memory));
        }
    }
}
