package org.tabletoprules.core;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.pool.Hands;
import org.tabletoprules.core.text.Wording;

/**
 * Cards in no order, dealt without replacement. A hand is a deck too. Dealing changes nothing: go on with
 * {@code deck.without(hand)}.
 *
 * <p>With {@link Roller#typed}, a card that is an integer is typed as itself, and any other as its place in
 * {@link #cards}, from 1.
 */
public final class Deck<T> {
    private static final int MOST_CARDS = 100_000;

    private final ImmutableMultiset<T> cards;
    private final boolean numbered;

    private Deck(ImmutableMultiset<T> cards) {
        checkSize(cards.size());
        this.cards = cards;
        this.numbered = Iterables.all(cards.elementSet(), Integer.class::isInstance);
    }

    /** A deck of these cards, which may repeat. Refused past 100,000. */
    public static <T> Deck<T> of(List<? extends T> cards) {
        return new Deck<>(ImmutableMultiset.copyOf(cards));
    }

    /** As {@link #of(List)}. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static <T> Deck<T> of(T... cards) {
        return new Deck<>(ImmutableMultiset.copyOf(cards));
    }

    /** So many copies of each card, in the map's order. */
    public static <T> Deck<T> ofCounts(Map<? extends T, Integer> copies) {
        checkSize(copies.values().stream().mapToLong(Integer::longValue).sum());
        ImmutableMultiset.Builder<T> cards = ImmutableMultiset.builder();
        copies.forEach((card, count) -> {
            if (count < 0) {
                throw new RulesException("a deck cannot hold " + count + " copies of " + Wording.brief(card));
            }
            cards.addCopies(card, count);
        });
        return new Deck<>(cards.build());
    }

    private static void checkSize(long size) {
        if (size > MOST_CARDS) {
            throw new RulesException(
                    "a deck holds at most " + Wording.number(MOST_CARDS) + " cards, got " + Wording.number(size));
        }
    }

    /** The cards in the order given, with copies together. */
    public ImmutableList<T> cards() {
        return cards.asList();
    }

    /** How many cards it has, with every copy. */
    public int size() {
        return cards.size();
    }

    /** How many copies of the card it has. */
    public int count(T card) {
        return cards.count(card);
    }

    /** With one more copy of the card. */
    public Deck<T> with(T card) {
        return new Deck<>(ImmutableMultiset.<T>builder().addAll(cards).add(card).build());
    }

    /** With one copy of the card taken out. */
    public Deck<T> without(T card) {
        return without(new Deck<>(ImmutableMultiset.of(card)));
    }

    /** With the cards of the hand taken out. Refused if it lacks one. */
    public Deck<T> without(Deck<T> hand) {
        Multiset<T> lacking = Multisets.difference(hand.cards, cards);
        if (!lacking.isEmpty()) {
            throw new RulesException("the deck lacks " + Wording.brief(lacking));
        }
        return new Deck<>(ImmutableMultiset.copyOf(Multisets.difference(cards, hand.cards)));
    }

    /** One card. */
    public Roll<T> draw() {
        checkCanDeal(1);
        return new Draw();
    }

    /** A hand of so many cards. The odds list every hand; {@link #deal(int, ToIntFunction)} does not need to. */
    public Roll<Deck<T>> deal(int count) {
        checkCanDeal(count);
        return new Deal(count);
    }

    /** A hand as a pool of numbers, such as its ranks. Its cards are typed as those numbers. */
    public Pool deal(int count, ToIntFunction<? super T> rank) {
        checkCanDeal(count);
        return new Pool(new DealtSource(ranks(rank), count, Optional.empty()));
    }

    /**
     * Hands of these sizes, as pools of numbers. A roll that reads several of them deals them from this one deck, in the
     * order that it names them, so no card is in two.
     */
    public ImmutableList<Pool> dealHands(List<Integer> sizes, ToIntFunction<? super T> rank) {
        sizes.forEach(this::checkCanDeal);
        checkCanDeal(sizes.stream().mapToLong(Integer::longValue).sum());
        ImmutableMultiset<Integer> ranks = ranks(rank);
        Object deal = new Object();
        return IntStream.range(0, sizes.size())
                .mapToObj(hand -> new Pool(
                        new DealtSource(ranks, sizes.get(hand), Optional.of(new DealtSource.Hand(deal, hand)))))
                .collect(toImmutableList());
    }

    private ImmutableMultiset<Integer> ranks(ToIntFunction<? super T> rank) {
        return cards.stream().map(rank::applyAsInt).collect(ImmutableMultiset.toImmutableMultiset());
    }

    private void checkCanDeal(long count) {
        if (count < 0 || count > size()) {
            throw new RulesException("cannot deal " + count + " from a deck of " + size());
        }
    }

    /** The cards dealt, in the deck's order, so that equal hands print alike. */
    private List<T> rollHand(int count, Rolling rolling) {
        Stock stock = new Stock(size(), place -> numbered ? (Integer) cards().get(place) : place + 1);
        int[] places = new int[count];
        Arrays.setAll(places, i -> stock.deal(rolling));
        if (rolling.explains()) {
            rolling.record(RollPart.ofCards(
                    () -> count + " of " + size(),
                    Arrays.stream(places)
                            .mapToObj(
                                    place -> Wording.oneLine(cards().get(place).toString()))
                            .collect(toImmutableList())));
        }
        return Arrays.stream(places).sorted().mapToObj(cards()::get).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Deck<?> that && cards.equals(that.cards);
    }

    @Override
    public int hashCode() {
        // A multiset's own hash is a plain sum, which gives thousands of hands the same one.
        int hash = 0;
        for (T card : cards.elementSet()) {
            long mixed = (card.hashCode() * 31L + count(card)) * 0x9e3779b97f4a7c15L;
            hash += Long.hashCode(mixed * (mixed >>> 29));
        }
        return hash;
    }

    @Override
    public String toString() {
        return Wording.fitted(cards.toString());
    }

    private final class Draw extends Roll<T> {
        @Override
        T rollWith(Rolling rolling) {
            return rollHand(1, rolling).get(0);
        }

        @Override
        Weights<T> weigh(Solving solving) {
            solving.spend(100.0 * cards.elementSet().size());
            return Weights.ofCounts(cards);
        }

        @Override
        public String toString() {
            return "one of " + Wording.brief(Deck.this);
        }
    }

    private final class Deal extends Roll<Deck<T>> {
        private final int count;

        Deal(int count) {
            this.count = count;
        }

        @Override
        Deck<T> rollWith(Rolling rolling) {
            return of(rollHand(count, rolling));
        }

        @Override
        Weights<Deck<T>> weigh(Solving solving) {
            return solving.listing(
                    "every hand",
                    "deal(count, rank) or dealHands(sizes, rank)",
                    () -> Hands.of(cards, count, solving).map(Deck::new, solving));
        }

        @Override
        public String toString() {
            return count + " cards of " + Wording.brief(Deck.this);
        }
    }
}
