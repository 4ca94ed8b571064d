package org.tabletoprules.core;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.PoolRule.OfTwo;
import org.tabletoprules.core.PoolRule.Place;
import org.tabletoprules.core.text.Wording;

/**
 * Two pools compared highest against highest, and so on down, as in Risk. Dice without a partner are ignored. Each reading
 * is a roll of its own, seen from the first pool, whose dice are rolled first.
 */
public final class Pairing {
    private final Pool own;
    private final Pool other;

    /** How the pairs of one roll came out. */
    public record Result(int wins, int ties, int losses) {
        @Override
        public String toString() {
            return wins + " won, " + ties + " tied, " + losses + " lost";
        }
    }

    private record Progress(int ownSeen, int otherSeen, Result result) {
        Progress next(int face, List<Integer> counts) {
            Place own = new Place(0, ownSeen, counts.get(0));
            Place other = new Place(0, otherSeen, counts.get(1));
            return new Progress(
                    ownSeen + own.count(),
                    otherSeen + other.count(),
                    new Result(
                            result.wins + OfTwo.LOSERS.count(face, other, own),
                            result.ties + OfTwo.TIED.count(face, own, other),
                            result.losses + OfTwo.LOSERS.count(face, own, other)));
        }
    }

    Pairing(Pool own, Pool other) {
        PoolWalk.checkCanBeReadTogether(List.of(own, other));
        this.own = own;
        this.other = other;
    }

    /** In how many pairs the first pool's die is higher. */
    public IntRoll wins() {
        return winners().size();
    }

    /** In how many pairs the dice are equal. */
    public IntRoll ties() {
        return tied().size();
    }

    /** In how many pairs the first pool's die is lower. */
    public IntRoll losses() {
        return losers().size();
    }

    /** The wins, ties and losses of the same dice. */
    public Roll<Result> result() {
        return Pool.foldTogether(List.of(own, other), new Progress(0, 0, new Result(0, 0, 0)), Progress::next)
                .map(Progress::result);
    }

    /** The dice of the first pool that are higher than their partners. */
    public Pool winners() {
        return own.with(OfTwo.WINNERS, other);
    }

    /** The dice of the first pool that equal their partners. */
    public Pool tied() {
        return own.with(OfTwo.TIED, other);
    }

    /** The dice of the first pool that are lower than their partners. */
    public Pool losers() {
        return own.with(OfTwo.LOSERS, other);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Pairing that && own.equals(that.own) && other.equals(that.other);
    }

    @Override
    public int hashCode() {
        return 31 * own.hashCode() + other.hashCode();
    }

    @Override
    public String toString() {
        return Wording.brief(own) + " paired with " + Wording.brief(other);
    }
}
