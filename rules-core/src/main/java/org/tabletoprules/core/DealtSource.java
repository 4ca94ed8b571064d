package org.tabletoprules.core;

import com.google.common.collect.ImmutableMultiset;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.pool.Drawn;
import org.tabletoprules.core.solver.pool.FaceFold;
import org.tabletoprules.core.solver.pool.Fold;

/** A pool of the ranks of cards dealt from one deck, alone or as one of several hands. */
record DealtSource(ImmutableMultiset<Integer> ranks, int size, Optional<Hand> hand) implements PoolSource.Basic {
    /** The hands of one {@code deal} share its cards. */
    record Hand(Object deal, int number) {}

    @Override
    public Thrown roll(Rolling rolling, Map<Object, Stock> stocks) {
        Handful handful = new Handful(rolling, size);
        Stock stock = hand.isPresent() ? stocks.computeIfAbsent(hand.get().deal, deal -> fullStock()) : fullStock();
        for (int i = 0; i < size; i++) {
            handful.deal(ranks.asList().get(stock.deal(rolling)));
        }
        return handful;
    }

    private Stock fullStock() {
        return new Stock(ranks.size(), ranks.asList()::get);
    }

    @Override
    public Weights<Drawn> drawn(Solving solving) {
        Masses deck = Masses.of(Weights.ofCounts(ranks), Integer::longValue, solving);
        return Weights.certain(new Drawn.Hand(hand.map(Hand::deal).orElseGet(Object::new), deck, size));
    }

    @Override
    public <S> Weights<S> fold(IntFunction<Fold<S>> foldOfSize, long cap, Solving solving) {
        Masses deck = Masses.of(Weights.ofCounts(ranks), rank -> Math.min(rank, cap), solving);
        return FaceFold.overHand(deck, size, foldOfSize.apply(size), solving);
    }

    @Override
    public Law total(Pool pool, Solving solving) {
        return pool.fold(pool.scoring()).law(solving);
    }

    @Override
    public Span faces() {
        return ranks.isEmpty() ? Span.point(0) : new Span(Collections.min(ranks), Collections.max(ranks));
    }

    @Override
    public String notation(Selection selection) {
        return (size + " of " + ranks.size() + " cards " + selection.notation()).strip();
    }
}
