package org.tabletoprules.core.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.core.solver.Meter.ample;
import static org.tabletoprules.core.solver.Meter.assertCosts;
import static org.tabletoprules.core.solver.Meter.assertHolds;
import static org.tabletoprules.core.solver.Tables.big;
import static org.tabletoprules.core.solver.Work.productCost;

import com.google.common.math.BigIntegerMath;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class NumbersTest {
    private static final BigInteger HUGE = BigInteger.ONE.shiftLeft(100);

    @Test
    void aPowerPaysForItsLastSquaringUnlessItsBaseIsZeroOrOne() {
        Consumer<Work> power =
                work -> assertThat(Numbers.power(big(16), 25, work)).isEqualTo(HUGE);
        assertCosts(productCost(50, 50), power);
        assertHolds(1, 100, power);
        assertCosts(
                0,
                work -> assertThat(List.of(
                                Numbers.power(big(0), 0, work),
                                Numbers.power(big(0), 9, work),
                                Numbers.power(big(1), 9, work)))
                        .containsExactly(big(1), big(0), big(1)));
        assertThat(Numbers.power(big(-1), 2, ample())).isOne();
        assertThat(Numbers.log2(HUGE)).isCloseTo(100, within(1e-9));
        assertThat(Numbers.log2(HUGE.pow(20))).isCloseTo(2_000, within(1.0));
    }

    @Test
    void aBinomialPaysForItsFewerFactors() {
        assertCosts(
                9 * productCost(10, 32),
                work -> assertThat(Numbers.binomial(10, 3, work)).isEqualTo(120));
        assertCosts(
                6 * productCost(64, 32),
                work -> assertThat(Numbers.binomial(200, 198, work)).isEqualTo(19_900));
        assertThat(IntStream.rangeClosed(-1, 4)
                        .map(k -> Numbers.binomial(3, k, ample()).intValue()))
                .containsExactly(0, 1, 3, 3, 1, 0);
    }

    @Test
    void eachBinomialGivesTheNextPastTheRangeOfALong() {
        for (int k = 0; k < 80; k++) {
            assertThat(Numbers.nextBinomial(BigIntegerMath.binomial(80, k), 80, k))
                    .isEqualTo(BigIntegerMath.binomial(80, k + 1));
        }
    }

    @Test
    void commonFactorsAndQuotientsHoldForLargeNumbers() {
        assertThat(Numbers.fitsLong(big((1L << 62) - 1))).isTrue();
        assertThat(Numbers.fitsLong(big(1L << 62))).isFalse();
        assertThat(Numbers.quotient(big(-84), big(7))).isEqualTo(-12);
        assertThat(Numbers.quotient(HUGE, big(4))).isEqualTo(HUGE.shiftRight(2));
        assertThat(Numbers.smallCommonFactor(big(360), List.of(big(-60), HUGE.multiply(big(7)))))
                .isEqualTo(4);
        assertThat(Numbers.smallCommonFactor(HUGE, List.of(big(2)))).isOne();
    }

    @Test
    void aCommonDenominatorPaysForAGreatestDivisorOnlyIfItNeedsOne() {
        assertCosts(
                0,
                work -> assertThat(List.of(
                                Numbers.lcm(big(6), big(6), work),
                                Numbers.lcm(big(1), big(6), work),
                                Numbers.lcm(big(6), big(1), work)))
                        .containsOnly(big(6)));
        assertCosts(
                4 * productCost(10 - 3, 3),
                work -> assertThat(Numbers.lcm(big(4), big(640), work)).isEqualTo(640));
        assertCosts(
                4 * productCost(10 - 4, 4) + Meter.reducing(4),
                work -> assertThat(Numbers.lcm(big(640), big(12), work)).isEqualTo(1_920));
        assertCosts(Meter.reducing(3), work -> Numbers.fraction(big(6), big(1_000), work));
        assertCosts(Meter.reducing(3 + 10), work -> Numbers.add(BigFraction.of(1, 6), BigFraction.of(1, 1_000), work));
    }
}
