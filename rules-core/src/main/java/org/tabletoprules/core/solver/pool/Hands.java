package org.tabletoprules.core.solver.pool;

import com.google.common.collect.ImmutableMultiset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;

/** Lists every hand of a deck with its chance. */
public final class Hands {
    private Hands() {}

    /** A hand so far: its last kind of card, and the hand before that. No two are equal, so they compare by identity. */
    private static final class Hand {
        static final Hand EMPTY = new Hand(null, 0, 0);

        final @Nullable Hand before;
        final int kind;
        final int copies;

        Hand(@Nullable Hand before, int kind, int copies) {
            this.before = before;
            this.kind = kind;
            this.copies = copies;
        }
    }

    private static final Fold<Hand> LISTING = new Fold<>() {
        @Override
        public Hand start() {
            return Hand.EMPTY;
        }

        @Override
        public Hand step(Hand hand, long kind, int count) {
            return new Hand(hand, (int) kind, count);
        }

        @Override
        public boolean highestFirst() {
            return true;
        }
    };

    public static <T> Weights<ImmutableMultiset<T>> of(ImmutableMultiset<T> cards, int count, Work work) {
        List<T> kinds = cards.elementSet().asList();
        ImmutableMultiset.Builder<Integer> numbered = ImmutableMultiset.builder();
        for (int kind = 0; kind < kinds.size(); kind++) {
            numbered.addCopies(kind, cards.count(kinds.get(kind)));
        }
        Masses deck = Masses.of(Weights.ofCounts(numbered.build()), Integer::longValue, work);
        Weights<Hand> hands = FaceFold.overHand(deck, count, LISTING, work);
        double entries = (double) hands.size() * (2 + Math.min(count, kinds.size()));
        work.hold(entries / 2, 0);
        work.spend(entries * 100);
        return hands.map(
                last -> {
                    ImmutableMultiset.Builder<T> hand = ImmutableMultiset.builder();
                    for (Hand part = last; part.before != null; part = part.before) {
                        hand.addCopies(kinds.get(part.kind), part.copies);
                    }
                    return hand.build();
                },
                work);
    }
}
