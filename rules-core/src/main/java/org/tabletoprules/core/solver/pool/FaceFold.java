package org.tabletoprules.core.solver.pool;

import com.google.common.primitives.Longs;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Counts;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;

/** The odds of a fold: it goes over faces, not dice, branching on how many show each and merging equal states. */
public final class FaceFold<S> {
    /** {@link #totals} suits gains up to this for each die, where most totals in their range can come up. */
    public static final int LARGEST_GAIN = 100;

    /** A fold's own step, and finding its state in a table that is often too large for the processor's cache. */
    private static final int STEP_COST = 2 * Work.LOOKUP;

    private final JointFold<S> fold;
    private final Work work;
    private final int pools;
    private final List<FaceSource> sources = new ArrayList<>();
    private final List<Alike<Masses>> kinds = new ArrayList<>();
    private final Map<S, BigInteger> done = new LinkedHashMap<>();
    private final boolean inTurn;
    private final BigInteger denominator;

    /** The bits of the longest weight that holds several totals. */
    private int longestPacked;

    /** The states that have the same members left. */
    private final class Group {
        /** The members left of each source, and then each pool's dice of this face that the fold has yet to read. */
        final int[] members;

        final Map<S, BigInteger> states = new LinkedHashMap<>();
        private @Nullable BigInteger rest;

        Group(int[] members) {
            this.members = members;
        }

        boolean isSpent() {
            for (int left : members) {
                if (left > 0) {
                    return false;
                }
            }
            return true;
        }

        /** The weight of the members left all showing faces that their sources have yet to reach. */
        BigInteger rest() {
            BigInteger product = rest;
            if (product == null) {
                product = BigInteger.ONE;
                for (int i = 0; i < sources.size(); i++) {
                    product = product.multiply(sources.get(i).rest(members[i], leftOfEarlierHands(i, members)));
                }
                rest = product;
            }
            return product;
        }
    }

    private FaceFold(List<Drawn> drawn, JointFold<S> fold, Work work) {
        this.fold = fold;
        this.work = work;
        this.pools = drawn.size();
        // A hand needs to know what the hands before it took of a face, which reading in turn forgets.
        this.inTurn = !fold.turns().isEmpty() && drawn.stream().allMatch(Drawn.Dice.class::isInstance);
        Map<Object, List<Integer>> deals = new HashMap<>();
        for (int turn = 0; turn < pools; turn++) {
            int pool = inTurn ? fold.turns().get(turn) : turn;
            if (drawn.get(pool) instanceof Drawn.Hand hand) {
                List<Integer> earlier = deals.computeIfAbsent(hand.deal(), deal -> new ArrayList<>());
                add(pool, new Alike<>(hand.size(), hand.deck()), true, List.copyOf(earlier));
                earlier.add(sources.size() - 1);
            } else if (drawn.get(pool) instanceof Drawn.Dice dice) {
                for (Alike<Masses> kind : dice.kinds()) {
                    add(pool, kind, false, List.of());
                }
            }
        }
        int[] everyone = everyone();
        BigInteger all = BigInteger.ONE;
        for (int i = 0; i < sources.size(); i++) {
            all = all.multiply(sources.get(i).all(leftOfEarlierHands(i, everyone)));
        }
        this.denominator = all;
    }

    public static <S> Weights<S> over(List<Drawn> pools, JointFold<S> fold, Work work) {
        return new FaceFold<>(pools, fold, work).run();
    }

    /**
     * The odds of the sum of a fold's gains, over the last states that pass.
     *
     * <p>The total is no part of the state. A state's weights for all totals lie side by side in one number, so that a
     * step takes one product and one shift for them all.
     */
    public static <S> Weights<Integer> totals(List<Drawn> pools, JointFold<S> fold, Predicate<S> counts, Work work) {
        Weights<S> ends = over(pools, fold, work);
        int width = widthOfTotal(ends.denominator());
        Map<Integer, BigInteger> totals = new LinkedHashMap<>();
        BigInteger packed = ends.weightOf(counts);
        unpack(packed, width, 0, packed.bitLength() / width + 1, totals);
        work.spend(2.0 * Work.LOOKUP * totals.size());
        return new Weights<>(totals, ends.denominator());
    }

    /** In whole words, which shift by a plain copy. */
    private static int widthOfTotal(BigInteger denominator) {
        return (denominator.bitLength() + Integer.SIZE - 1) / Integer.SIZE * Integer.SIZE;
    }

    /** By halves, since taking one total at a time would copy the whole number for each. */
    private static void unpack(BigInteger packed, int width, int first, int length, Map<Integer, BigInteger> totals) {
        if (packed.signum() != 0 && length == 1) {
            totals.put(first, packed);
        } else if (packed.signum() != 0) {
            int half = length / 2;
            BigInteger upper = packed.shiftRight(half * width);
            unpack(packed.subtract(upper.shiftLeft(half * width)), width, first, half, totals);
            unpack(upper, width, first + half, length - half, totals);
        }
    }

    public static <S> Weights<S> overDice(List<Alike<Masses>> pool, Fold<S> fold, Work work) {
        return over(List.of(new Drawn.Dice(pool)), fold, work);
    }

    /** The weights of {@code deck} are numbers of cards. */
    public static <S> Weights<S> overHand(Masses deck, int handSize, Fold<S> fold, Work work) {
        return over(List.of(new Drawn.Hand(deck, deck, handSize)), fold, work);
    }

    /** Every face of the pool, ascending. */
    static long[] facesOf(List<Alike<Masses>> pool, Work work) {
        Polynomial all = Polynomial.ZERO;
        for (Alike<Masses> kind : pool) {
            work.spend(30.0 * (all.size() + kind.each().size()));
            all = all.plus(kind.each().weights());
        }
        work.hold((double) all.size() * pool.size(), 0);
        return all.exponents();
    }

    private void add(int pool, Alike<Masses> kind, boolean dealt, List<Integer> earlierHands) {
        kinds.add(kind);
        sources.add(new FaceSource(pool, kind, dealt, earlierHands, work));
    }

    private int[] everyone() {
        int[] members = new int[sources.size() + pools];
        for (int i = 0; i < sources.size(); i++) {
            members[i] = sources.get(i).count;
        }
        return members;
    }

    private int leftOfEarlierHands(int source, int[] members) {
        int left = 0;
        for (int hand : sources.get(source).earlierHands) {
            left += members[hand];
        }
        return left;
    }

    private Weights<S> run() {
        long[] faces = facesOf(kinds, work);
        if (fold.highestFirst()) {
            Longs.reverse(faces);
        }
        Group first = new Group(everyone());
        for (S start : fold.starts()) {
            first.states.put(start, BigInteger.ONE);
        }
        Collection<Group> live = List.of(first);
        for (int face = 0; face < faces.length && !live.isEmpty(); face++) {
            double before = work.remaining();
            for (int i = 0; i < sources.size(); i++) {
                boolean reads = i == sources.size() - 1 || (inTurn && sources.get(i + 1).pool != sources.get(i).pool);
                if (sources.get(i).moveTo(faces[face]) || reads) {
                    live = take(live, i, faces[face], reads);
                }
            }
            if (sources.size() == 1 && !sources.get(0).isDealt()) {
                // Like dice may all miss a face, so no state dies, and each face but the last costs no less than this.
                work.foresee((before - work.remaining()) * Math.max(0, faces.length - face - 2));
            }
        }
        for (Group group : live) {
            if (group.isSpent()) {
                group.states.forEach((state, weight) -> Weights.add(done, state, weight));
            }
        }
        return new Weights<>(done, denominator);
    }

    /** Branches on how many members of one source show the face. If it {@code reads}, the fold then takes its step. */
    private Collection<Group> take(Collection<Group> live, int place, long face, boolean reads) {
        FaceSource source = sources.get(place);
        int unread = sources.size();
        int bits = denominator.bitLength();
        int[] counts = new int[pools];
        Map<Counts, Group> next = new LinkedHashMap<>();
        double held = 0;
        for (Group group : live) {
            int gone = 0;
            for (int hand : source.earlierHands) {
                gone += group.members[unread + sources.get(hand).pool];
            }
            BigInteger[] ways = source.ways(group.members[place], gone);
            work.spend(2.0 * Work.LOOKUP * ways.length);
            for (int taken = 0; taken < ways.length; taken++) {
                if (source.rest(group.members[place] - taken, 0).signum() == 0) {
                    continue;
                }
                int[] after = group.members.clone();
                after[place] -= taken;
                after[unread + source.pool] += taken;
                if (reads) {
                    System.arraycopy(after, unread, counts, 0, pools);
                    Arrays.fill(after, unread, after.length, 0);
                }
                Counts key = new Counts(after);
                Group target = next.get(key);
                if (target == null) {
                    work.hold((2.0 + unread / 16.0) * (next.size() + 1), 0);
                    target = new Group(after);
                    next.put(key, target);
                }
                held -= target.states.size();
                work.spend(group.states.size()
                        * ((reads ? STEP_COST : Work.LOOKUP) + Work.productCost(bits / 2.0, ways[taken].bitLength())));
                advance(group, ways[taken], target, face, reads ? counts : null);
                held += target.states.size();
                work.hold(3 * (held + done.size()), Math.max(bits, longestPacked / 2.0) / 3.0);
            }
        }
        next.values().removeIf(group -> group.states.isEmpty());
        return next.values();
    }

    private BigInteger gaining(BigInteger packed, int gain, BigInteger ways) {
        double bits = packed.bitLength() + (double) gain * widthOfTotal(denominator);
        work.hold(4, bits);
        work.multiply(1, bits, ways.bitLength());
        longestPacked = Math.max(longestPacked, (int) bits);
        return (ways.equals(BigInteger.ONE) ? packed : packed.multiply(ways))
                .shiftLeft(gain * widthOfTotal(denominator));
    }

    private void advance(Group from, BigInteger ways, Group to, long face, int @Nullable [] counts) {
        boolean spent = to.isSpent();
        boolean keepsWeight = ways.equals(BigInteger.ONE);
        for (Map.Entry<S, BigInteger> entry : from.states.entrySet()) {
            S next = counts == null ? entry.getKey() : fold.step(entry.getKey(), face, counts);
            if (next == null) {
                continue;
            }
            int gain = counts == null ? 0 : fold.gain(next);
            BigInteger product = gain > 0 || longestPacked > 0
                    ? gaining(entry.getValue(), gain, ways)
                    : keepsWeight ? entry.getValue() : entry.getValue().multiply(ways);
            if (counts == null || !(spent || fold.isSettled(next))) {
                Weights.add(to.states, next, product);
            } else if (spent) {
                Weights.add(done, next, product);
            } else if (to.rest().signum() != 0) {
                Weights.add(done, next, product.multiply(to.rest()));
            }
        }
    }
}
