package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.Expect.assertExactly;
import static org.tabletoprules.core.Expect.assertOddsMatchEveryFace;
import static org.tabletoprules.core.Expect.assertRefused;
import static org.tabletoprules.core.Expect.explained;
import static org.tabletoprules.core.Expect.rolled;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeckTest {
    private final Deck<String> bag = Deck.of("red", "red", "blue", "gold");

    @Test
    void dealsWithoutReplacement() {
        assertExactly(bag.draw().odds().exactly("red"), 1, 2);
        assertExactly(bag.deal(2).odds().exactly(Deck.of("red", "red")), 1, 6);
        assertExactly(
                bag.draw()
                        .flatMap(first -> bag.without(first).draw().map(first::equals))
                        .odds()
                        .exactly(true),
                1,
                6);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void oddsOfHandsEqualThoseOfEveryDeal(int size) {
        assertOddsMatchEveryFace(bag.deal(size), size);
    }

    @Test
    void pokerHandsNeedNoListing() {
        Pool hand = Deck.of(IntStream.range(0, 52).boxed().toList()).deal(5, card -> card % 13);
        Odds<ImmutableList<Integer>> sets = hand.fold(PoolFold.ofSets()).odds();
        assertExactly(sets.exactly(ImmutableList.of(3, 2)), 3_744, 2_598_960);
        assertExactly(sets.exactly(ImmutableList.of(2)), 1_098_240, 2_598_960);
    }

    @Test
    void aCardIsTypedAsItsNumberOrItsPlace() {
        assertThat(rolled(Deck.of(10, 20, 30).deal(2), 30, 10)).isEqualTo(Deck.of(10, 30));
        assertThat(explained(bag.deal(2), 4, 1)).hasToString("2 of 4 [gold, red] => [red, gold]");
        assertRefused(() -> bag.deal(2).roll(Roller.typed(4, 4)), "face 2 is 4");
    }

    @Test
    void comparesByItsCardsInAnyOrder() {
        assertThat(Deck.ofCounts(ImmutableMap.of("gold", 1, "blue", 1, "red", 2)))
                .isEqualTo(bag)
                .hasSameHashCodeAs(bag);
        assertThat(bag.without(Deck.of("red", "gold")).with("blue").cards()).containsExactly("red", "blue", "blue");
    }

    @Test
    void refusesCardsThatItLacks() {
        assertRefused(() -> bag.deal(5), "cannot deal 5 from a deck of 4");
        assertRefused(() -> bag.without("green"), "lacks", "green");
        assertRefused(() -> Roll.oneOf(List.of()), "deck of 0");
        assertRefused(() -> Deck.ofCounts(Map.of("red", -1)), "-1 copies");
        assertRefused(() -> Deck.ofCounts(Map.of("red", Integer.MAX_VALUE)), "at most 100,000");
    }

    @Test
    void holdsNoCopiesOfACardOrAHundredThousand() {
        Deck<String> full = Deck.ofCounts(Map.of("red", 100_000, "blue", 0));
        assertThat(List.of(full.count("red"), full.count("blue"))).containsExactly(100_000, 0);
        assertRefused(() -> full.with("blue"), "got 100,001");
        assertRefused(() -> Deck.ofCounts(Map.of("red", Integer.MAX_VALUE, "blue", 2)), "got 2,147,483,649");
        assertRefused(() -> bag.deal(5, String::length), "cannot deal 5");
    }

    @Test
    void handsWithTheSameSumHashApart() {
        List<Deck<Integer>> hands =
                Deck.of(1, 1, 2, 2, 3, 3, 4, 4, 5, 6).deal(3).odds().results();
        assertThat(Lists.transform(hands, Deck::hashCode)).doesNotHaveDuplicates();
    }
}
