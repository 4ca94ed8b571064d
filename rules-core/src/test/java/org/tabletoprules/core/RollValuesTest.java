package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.Dice.dice;
import static org.tabletoprules.core.Expect.explained;
import static org.tabletoprules.core.testing.Equality.assertDistinctValues;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** How rolls and their parts compare and print. */
class RollValuesTest {
    private static final Pool POOL = Pool.of(2, 6);
    private static final IntRoll D6 = dice("d6");

    @Test
    void poolsAndTheirReadingsCompareByValue() {
        PoolFold<Integer> sum = PoolFold.ofSum();
        assertDistinctValues(List.of(
                () -> Pool.of(2, 6), () -> Pool.of(3, 6), () -> POOL.keepHighest(1), () -> POOL.droppingBelow(1)));
        assertDistinctValues(List.of(POOL::sum, POOL::highest));
        assertDistinctValues(
                List.of(() -> POOL.fold(sum), () -> Pool.of(3, 6).fold(sum), () -> POOL.fold(PoolFold.ofSets())));
        assertDistinctValues(List.of(
                () -> POOL.sumWith(0, sum),
                () -> POOL.sumWith(1, sum),
                () -> Pool.of(3, 6).sumWith(0, sum),
                () -> POOL.sumWith(0, PoolFold.ofSets())));
    }

    @Test
    void checksAndTheirTablesCompareByValue() {
        assertDistinctValues(List.of(
                () -> D6.against(3),
                () -> D6.against(4),
                () -> dice("d8").against(3),
                () -> D6.against(3).outcome(),
                () -> D6.against(3).succeeds(),
                () -> D6.against(4).succeeds()));
        assertDistinctValues(List.of(
                () -> OutcomeTable.startingWith("a"),
                () -> OutcomeTable.startingWith("b"),
                () -> OutcomeTable.startingWith("a").succeedingOn("a")));
        assertDistinctValues(List.of(() -> new Score<>(1, "a"), () -> new Score<>(2, "a"), () -> new Score<>(1, "b")));
    }

    @Test
    void otherRollsCompareByValue() {
        assertDistinctValues(List.of(
                () -> Roll.constant("a"),
                () -> Roll.constant("b"),
                () -> D6.repeatAndAdd(2),
                () -> D6.repeatAndAdd(3),
                () -> dice("d4").repeatAndAdd(2)));
        assertDistinctValues(List.of(() -> Faces.of(2), () -> Faces.ofAtLeast(2), () -> Faces.ofAtMost(2)));
        assertDistinctValues(List.of(() -> dice("d2").odds(), () -> dice("d3").odds()));
        assertThat(dice("d6!").odds()).isNotEqualTo(dice("d6!").odds());
    }

    @Test
    void explanationsCompareByValueDownToTheirDice() {
        assertDistinctValues(List.of(
                () -> explained(D6, 1),
                () -> explained(D6, 2),
                () -> explained(D6, 1).parts().get(0),
                () -> explained(D6, 2).parts().get(0),
                () -> explained(D6, 1).dice().get(0),
                () -> explained(D6, 2).dice().get(0)));
    }

    @Test
    void eachKindOfRollSaysWhatItIs() {
        Loop.Unfinished<Integer> loop = Roll.iterate(3, n -> D6);
        Map<Object, String> texts = ImmutableMap.<Object, String>builder()
                .put(Roll.constant("a"), "always a")
                .put(D6.mapToInt(n -> n), "a function of d6")
                .put(D6.mapToInt(n -> n).plus(1), "(..)+1")
                .put(D6.map(n -> n).labelled("luck"), "luck")
                .put(D6.repeatAndAdd(3), "the sum of 3 rolls of d6")
                .put(D6.repeat(3, 0, Integer::sum), "3 rolls in a row")
                .put(loop, "a loop from 3 that needs its until(..)")
                .put(loop.until(n -> true).length(), "the length of a loop from 3")
                .put(D6.against(4).outcome(), "the outcome of d6: <=3 failure, 4+ success")
                .put(OutcomeTable.builder().exactly(1, "a"), "a table that needs its build(): [1 a]")
                .put(POOL.droppingBelow(2).sum(), "2d6 dropping below 2")
                .put(Pool.of(dice("d4"), dice("2d6")).keepLowest(2), "d4 and 2d6 kl2")
                .put(POOL.largestSet(), "a reading of 2d6")
                .put(POOL.sumWith(0, PoolFold.ofSum()), "2d6")
                .put(POOL.sumWith(2, PoolFold.ofSum()), "2d6+2")
                .put(PoolFold.ofSum(), "a pool fold from the highest face")
                .put(
                        PoolFold.ofSum().and(PoolFold.ofLowestFirst(0, (n, face, count) -> n), Integer::sum),
                        "a pool fold from the lowest face")
                .put(Deck.of(1, 2).draw(), "one of [1, 2]")
                .put(Deck.of(1, 2).deal(2), "2 cards of [1, 2]")
                .put(Deck.of(1, 2).deal(1, card -> card), "1 of 2 cards")
                .put(Roller.fresh(), "Roller.fresh()")
                .put(Roller.of(new Random(1)), "Roller.of(Random)")
                .put(Roller.typed(1, 2), "Roller.typed(1, 2)")
                .buildOrThrow();
        texts.forEach((value, text) -> assertThat(value).hasToString(text));
    }
}
