package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.Dice.dice;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.solver.Weights;

class RememberedTest {
    private static final int STEPS = 40;

    @Test
    void aLoopSolvesAnEqualCheckOnce() {
        AtomicInteger reads = new AtomicInteger();
        PoolFold<Integer> counted = PoolFold.ofHighestFirst(0, (dice, face, count) -> {
            reads.incrementAndGet();
            return dice + count;
        });
        BiFunction<Score<Integer>, Boolean, CheckResult<Boolean>> result =
                (score, passed) -> new PlainResult<>(score.total(), passed, passed);
        Supplier<Check<Boolean, CheckResult<Boolean>>> check = () -> Check.of(
                Pool.of(3, 6).sumWith(0, counted),
                OutcomeTable.startingWith(false).from(11, true),
                result);

        assertSolvedOnce(check::get, reads);
        assertSolvedOnce(() -> check.get().outcome(), reads);
        assertSolvedOnce(() -> check.get().succeeds(), reads);
        assertSolvedOnce(() -> Pool.of(3, 6).fold(counted), reads);
    }

    @Test
    void aLoopSolvesTheSameChainOnce() {
        AtomicInteger reads = new AtomicInteger();
        IntRoll chain = dice("d4").flatMapToInt(count -> {
            reads.incrementAndGet();
            return Dice.of(count, 6);
        });

        assertSolvedOnce(() -> chain, reads);
    }

    @Test
    void readingsOfOnePoolAreNotMistakenForEachOther() {
        Pool pool = Pool.of(2, 3);
        List<Roll<Integer>> readings = List.of(
                pool.fold(PoolFold.ofHighest()),
                pool.fold(PoolFold.ofLowest()),
                pool.fold(PoolFold.ofCount(Faces.of(1))),
                pool.fold(PoolFold.ofCount(Faces.ofAtLeast(2))),
                pool.fold(PoolFold.ofLargestSet()),
                pool.fold(PoolFold.ofLargestSet().map(size -> -size)));
        for (Roll<Integer> first : readings) {
            for (Roll<Integer> second : readings) {
                assertThat(first.combine(second, List::of)
                                .odds()
                                .exactly(List.of(1, 2))
                                .fraction())
                        .isEqualTo(first.odds()
                                .exactly(1)
                                .fraction()
                                .multiply(second.odds().exactly(2).fraction()));
            }
        }
    }

    private static void assertSolvedOnce(Supplier<Roll<?>> roll, AtomicInteger reads) {
        reads.set(0);
        roll.get().odds();
        int once = reads.getAndSet(0);

        Roll.iterate(0, step -> roll.get().map(result -> step + 1))
                .until(step -> step == STEPS)
                .odds();

        assertThat(reads.get()).isPositive().isEqualTo(once);
    }

    @Test
    void theLeastLatelyUsedRollMakesRoom() {
        Weights<Integer> small = Weights.certain(0);
        // A quarter of the memory holds exactly two of these.
        Remembered remembered = new Remembered(Limits.standard().withOddsMemory((long) (8 * small.bytes())));
        List<Dice> rolls = List.of(dice("1"), dice("2"), dice("3"), dice("d6"));
        for (int round = 0; round < 2; round++) {
            IntStream.of(0, 1, 0, 2).forEach(i -> remembered.keep(rolls.get(i), small));
            remembered.keep(rolls.get(3), rolls.get(3).odds().weights());
            assertThat(rolls.stream().map(remembered::recall)).containsExactly(small, null, small, null);
            remembered.clear();
            assertThat(remembered.recall(rolls.get(0))).isNull();
        }
    }

    @Test
    void atMostAThousandAndTwentyFourRollsAreKept() {
        Remembered remembered = new Remembered(Limits.standard());
        IntStream.rangeClosed(0, 1_024).forEach(n -> remembered.keep(Roll.constant(n), Weights.certain(n)));
        assertThat(remembered.recall(Roll.constant(0))).isNull();
        assertThat(remembered.recall(Roll.constant(1))).isNotNull();
    }
}
