package org.tabletoprules.core.solver.pool;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Work;

/** Like dice, or a hand of cards, as a fold goes through its faces. It keeps what it works out for the current face. */
final class FaceSource {
    final int pool;
    final int count;

    /** For a hand, the places among the fold's sources of the earlier hands from its deck. */
    final List<Integer> earlierHands;

    private final boolean dealt;
    private final Masses masses;
    private final Work work;
    private BigInteger at = BigInteger.ZERO;
    private BigInteger later;
    private final BigInteger[] @Nullable [] ways;
    private final @Nullable BigInteger[] rests;

    FaceSource(int pool, Alike<Masses> members, boolean dealt, List<Integer> earlierHands, Work work) {
        work.hold(members.count(), 0);
        this.pool = pool;
        this.count = members.count();
        this.earlierHands = earlierHands;
        this.dealt = dealt;
        this.masses = members.each();
        this.work = work;
        this.later = masses.known();
        this.ways = new BigInteger[count + 1][];
        this.rests = new BigInteger[count + 1];
    }

    boolean isDealt() {
        return dealt;
    }

    /** The weight of all its cases, when earlier hands take so many cards. */
    BigInteger all(int gone) {
        return choose(masses.denominator(), count, gone);
    }

    /** Goes on to the next face, and says whether a member can show it. */
    boolean moveTo(long face) {
        at = masses.weights().at(face);
        Arrays.fill(ways, null);
        if (at.signum() == 0) {
            return false;
        }
        later = later.subtract(at);
        Arrays.fill(rests, null);
        return true;
    }

    /** The weight of each number of the {@code left} members showing this face, of which {@code gone} cards are dealt. */
    BigInteger[] ways(int left, int gone) {
        if (dealt) {
            int cards = at.intValueExact() - gone;
            return row(cards, Math.min(left, cards), BigInteger.ONE);
        }
        BigInteger[] row = ways[left];
        if (row == null) {
            row = row(left, at.signum() == 0 ? 0 : left, at);
            // One source meets each number once, so only small rows are worth their room.
            ways[left] = left < 100 ? row : null;
        }
        return row;
    }

    /** The weight of {@code left} members all showing later faces, when earlier hands take {@code gone} of those. */
    BigInteger rest(int left, int gone) {
        if (gone > 0) {
            return choose(later, left, gone);
        }
        BigInteger rest = rests[left];
        if (rest == null) {
            rest = choose(later, left, 0);
            rests[left] = rest;
        }
        return rest;
    }

    private BigInteger choose(BigInteger weight, int members, int gone) {
        return dealt
                ? Numbers.binomial(weight.intValueExact() - gone, members, work)
                : Numbers.power(weight, members, work);
    }

    /** {@code C(among, i) * weight^i}, for each i up to {@code last}. */
    private BigInteger[] row(int among, int last, BigInteger weight) {
        double bits = among + (double) last * weight.bitLength();
        work.hold(last, bits);
        work.multiply(3.0 * last, bits, 64);
        BigInteger[] row = new BigInteger[last + 1];
        row[0] = BigInteger.ONE;
        for (int i = 0; i < last; i++) {
            row[i + 1] =
                    Numbers.nextBinomial(weight.equals(BigInteger.ONE) ? row[i] : row[i].multiply(weight), among, i);
        }
        return row;
    }
}
