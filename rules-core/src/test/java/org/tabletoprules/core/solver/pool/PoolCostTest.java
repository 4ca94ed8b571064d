package org.tabletoprules.core.solver.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.solver.Meter.ample;
import static org.tabletoprules.core.solver.Meter.assertCosts;
import static org.tabletoprules.core.solver.Meter.assertForesees;
import static org.tabletoprules.core.solver.Meter.assertHolds;
import static org.tabletoprules.core.solver.Meter.costOf;
import static org.tabletoprules.core.solver.Tables.big;
import static org.tabletoprules.core.solver.Tables.chances;
import static org.tabletoprules.core.solver.Tables.fair;
import static org.tabletoprules.core.solver.Tables.masses;
import static org.tabletoprules.core.solver.Tables.poly;
import static org.tabletoprules.core.solver.Tables.terms;
import static org.tabletoprules.core.solver.Work.LOOKUP;
import static org.tabletoprules.core.solver.Work.productCost;
import static org.tabletoprules.core.solver.Work.sumCost;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.PowerSeries;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** What each way to solve a pool pays, and how much room it asks for. A product of polynomials starts at 200 steps. */
class PoolCostTest {
    private static final double LOG_3 = Math.log(3) / Math.log(2);

    /** Adds the faces, or if it forgets, is settled at once with nothing. */
    private record Adding(boolean forgets) implements Fold<Long> {
        @Override
        public Long start() {
            return 0L;
        }

        @Override
        public Long step(Long sum, long face, int count) {
            return forgets ? sum : sum + face * count;
        }

        @Override
        public boolean highestFirst() {
            return true;
        }

        @Override
        public boolean isSettled(Long sum) {
            return forgets;
        }
    }

    private static Consumer<Work> folding(boolean forgets, List<Alike<Masses>> pool) {
        return work -> FaceFold.overDice(pool, new Adding(forgets), work);
    }

    private static double power(int base, int exponent) {
        return costOf(work -> Numbers.power(big(base), exponent, work));
    }

    private static double worstKept(int dice, int keep, int at, int worse) {
        return costOf(work -> {
            WorstKept weights = new WorstKept(dice, keep, big(at), big(worse), work);
            IntStream.range(0, keep).forEach(beating -> weights.next(work));
        });
    }

    @Test
    void theWorstKeptFacePaysForEachNumberOfBetterDice() {
        WorstKept weights = new WorstKept(5, 3, big(2), big(3), ample());
        // 2 of 5 dice beat the face in 10 ways, and the other 3 are not all worse in 5^3 - 3^3.
        assertCosts(
                6 * productCost(5, 4), work -> assertThat(weights.next(work)).isEqualTo(10 * (125 - 27)));
    }

    @Test
    void keptFairDicePayForRunningSumsAndAFewTermsOfEachFace() {
        Consumer<Work> best = work -> FairBestSums.below(99, 5, poly(2, 1, 1, 1, 1), 3, true, work);
        double faces = IntStream.range(0, 4)
                .mapToDouble(worse -> worstKept(5, 3, 1, worse))
                .sum();
        // 10 totals of 5 * 2 + 3 bits are summed twice, and each of 4 faces has 1 + 2 + 3 terms.
        assertCosts(faces + 2 * 10 * sumCost(13) + 4 * 6 * productCost(6.5, 1.5), best);
        assertHolds(10 + 4 * 4, 13, best);
        assertThat(Stream.of(poly(2, 1, 1, 1), poly(2, 1, 0, 1), poly(2, 1, 2, 1))
                        .map(FairBestSums::suits))
                .containsExactly(true, false, false);
    }

    @Test
    void keptLoadedDicePayForEachFaceThatCanStayBelowTheCap() {
        IntFunction<Consumer<Work>> best = cap -> work ->
                new BestSums(List.of(new Alike<>(3, masses(1, 1, 3))), 2, true, cap, work).solve(Optional.empty());
        double listing = 2 * 30;
        double start = listing + 2 * power(4, 3);
        double ones = worstKept(3, 2, 1, 0) + 2 * 2 + 200 + productCost(2, 2) + 2 * productCost(6, 0);
        double twos = worstKept(3, 2, 3, 1) + 2 * 2 + productCost(6, 0);
        assertCosts(start + ones + twos, best.apply(5));
        assertCosts(start + ones, best.apply(4));
        assertCosts(start, best.apply(2));
        assertForesees(listing, 2 * 2 * productCost(3, 3), best.apply(5));
    }

    @Test
    void keptMixedDicePayToJoinEachKindAtEachFace() {
        double bits = 1 + LOG_3;
        double start = (2 + 5) * 30 + 2 * (power(2, 1) + power(3, 1));
        // Each of 3 faces joins both kinds twice: for all dice at or below it, and for all below it.
        double joins = 12 * (productCost(bits / 2, bits / 2) + 5) + 3 * productCost(bits, 0);
        double upToOne = 400 + 2 * productCost(1, 1);
        double upToTwo = 400 + productCost(1, 2) + productCost(2, 2) + 2 * power(2, 1);
        double upToThree = upToTwo - power(2, 1) + power(3, 1);
        assertCosts(
                start + joins + 2 * upToOne + 2 * upToTwo + upToThree,
                work -> new BestSums(List.of(new Alike<>(1, fair(2)), new Alike<>(1, fair(3))), 1, true, 4, work)
                        .solve(Optional.empty()));
    }

    @Test
    void aFoldPaysForEachBranchAndEachStateThatTakesIt() {
        Consumer<Work> twoCoins = folding(false, List.of(new Alike<>(2, fair(2))));
        double ofTwoDice = 6 * productCost(4, 64) + 3 * 2 * LOOKUP;
        double ofOneDie = 3 * productCost(2, 64) + 2 * 2 * LOOKUP;
        // The first face has branches of weight 1, 2 and 1. On the last, only the 2 that take every die left go on.
        double steps = 5 * 2 * LOOKUP + 4 * productCost(1.5, 1) + productCost(1.5, 2);
        assertCosts(2 * 30 + power(2, 2) + 2 * ofTwoDice + ofOneDie + steps, twoCoins);
        assertHolds(3 * 3, 1, twoCoins);
    }

    @Test
    void aFoldOfLikeDiceForeseesItsOtherFacesFromTheFirst() {
        double firstFace =
                3 * productCost(2, 64) + 4 * 2 * LOOKUP + power(4, 1) + power(4, 0) + 2 * productCost(1.5, 1);
        assertForesees(
                5 * 30 + power(5, 1) + firstFace, 3 * firstFace, folding(false, List.of(new Alike<>(1, fair(5)))));
    }

    @Test
    void aFoldWithFewStatesStillNeedsRoomForItsBranchesAndFaces() {
        assertHolds(
                (2 + 2 / 16.0) * 4 * 3, 0, folding(true, List.of(new Alike<>(3, fair(2)), new Alike<>(2, fair(2)))));
        assertHolds(2 * 20, 0, folding(true, List.of(new Alike<>(1, fair(20)), new Alike<>(1, fair(4)))));
        assertHolds(30, 30 + 30 * 61, folding(true, List.of(new Alike<>(30, masses(1, 1, 1L << 60)))));
    }

    @Test
    void manyDicePayForEachTotalAndEachEarlierOneThatItNeeds() {
        Consumer<Work> loaded = work -> assertThat(terms(PowerSeries.expand(poly(1, 1, 2), Polynomial.ONE, 4, 99, work)
                        .weights()))
                .isEqualTo(terms(poly(4, 1, 8, 24, 32, 16)));
        assertCosts(400 + 3 * productCost(2, 1) + 5 * (1 + 3) * productCost(4 * LOG_3, 2), loaded);
        assertHolds(5, 4 * LOG_3, loaded);
        // However many sides a fair die has, a total needs only 3 earlier ones.
        assertCosts(
                400 + 16 * productCost(1, 1) + 15 * productCost(4, 1) + 46 * (3 + 3) * productCost(12, 1),
                work -> PowerSeries.expand(fair(16).weights(), Polynomial.ONE, 3, 99, work));
    }

    @Test
    void explodingDicePayForTheirDeepestExplosionAndSkipImpossibleTotals() {
        // Each die scores 2, and 3 times in 4 goes on; two of them go on n times with chance (n + 1) (3/4)^n / 16.
        Consumer<Work> series =
                work -> assertThat(chances(PowerSeries.expand(poly(2, 1), poly(0, 4, 0, -3), 2, 11, work)))
                        .isEqualTo(Map.of(
                                4L,
                                BigFraction.of(1, 16),
                                6L,
                                BigFraction.of(6, 64),
                                8L,
                                BigFraction.of(27, 256),
                                10L,
                                BigFraction.of(108, 1_024)));
        double products = 400 + 2 * productCost(1, 3) + productCost(1, 2);
        assertCosts(3 * LOOKUP + power(4, 3) + power(4, 2) + products + 4 * (1 + 3) * productCost(6, 3), series);
        assertHolds(4, 6, series);
    }

    @Test
    void aRolledNumberOfDicePaysToAddOneAtATime() {
        Law law = Laws.randomCount(Laws.uniform(3), count -> Laws.sum(Collections.nCopies(count, Laws.uniform(2))));
        Consumer<Work> all = work -> law.clamped(Span.ALL, work);
        double listing = (3 + 2) * 10;
        double scaling = 2 * (productCost(1, 2) + productCost(2, 2) + productCost(3, 2));
        assertCosts(
                listing + scaling + 600 + 2 * productCost(1, 1) + 6 * productCost(2, 1) + 9 * productCost(3, 1), all);
        assertForesees(listing, 3 * 3 / 2.0 * sumCost(1.5), all);
    }

    @Test
    void diceWithFacesFarApartAreAddedOneByOneAndOthersAsAPower() {
        for (int gap : new int[] {3 * 64, 3 * 64 + 1}) {
            Masses die = new Masses(poly(5, 1, 1).plus(poly(5 + gap, 1)), big(3));
            Span totals = new Span(10, 10 + 2 * gap);
            double adding = gap > 3 * 64
                    ? costOf(work -> die.plus(die, totals, work))
                    : costOf(work -> PowerSeries.expand(die.weights(), Polynomial.ONE, 2, totals.max(), work))
                            + 2 * power(3, 2);
            assertCosts(3 * 10 + adding, work -> Laws.repeat(2, Laws.table(die)).clamped(totals, work));
        }
    }

    @Test
    void onlyCountsWithFewGapsShareTheirWork() {
        IntFunction<Law> coins = count -> Laws.sum(Collections.nCopies(count, Laws.table(masses(0, 1, 1))));
        for (int most : new int[] {4, 5}) {
            Masses counts = new Masses(poly(0, 1).plus(poly(most, 1)), big(2));
            double apart = 2 * 10
                    + costOf(work -> Laws.mixture(counts.toWeights(work), coins::apply, work)
                            .clamped(Span.ALL, work));
            double paid =
                    costOf(work -> Laws.randomCount(Laws.table(counts), coins).clamped(Span.ALL, work));
            assertThat(Math.abs(paid - apart) < 1e-5)
                    .as("solved count by count")
                    .isEqualTo(most == 5);
        }
    }
}
