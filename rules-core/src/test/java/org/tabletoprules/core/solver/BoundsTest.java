package org.tabletoprules.core.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.solver.Tables.big;
import static org.tabletoprules.core.solver.Tables.weights;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class BoundsTest {
    private static Bounds bounds(long low, long high, long denominator) {
        return new Bounds(big(low), big(high), big(denominator));
    }

    @Test
    void theMiddleIsTheNearestDouble() {
        assertThat(Stream.of(bounds(1, 1, 3), bounds(-3, -1, 7), bounds(-1, 1, 9), bounds(1, 2, 1))
                        .map(Bounds::middle))
                .containsExactly(1.0 / 3, -2.0 / 7, 0.0, 1.5);
        assertThat(Bounds.of(big(10).pow(40), big(0), big(1)).middle()).isEqualTo(1e40);
        // 2^53 + 1 lies halfway between two doubles: a tie goes to the even one, and the least excess goes up.
        BigInteger tie = big((1L << 53) + 1).shiftLeft(99);
        assertThat(Bounds.of(tie, big(0), big(2).pow(99)).middle()).isEqualTo(0x1p53);
        assertThat(Bounds.of(tie.add(big(1)), big(0), big(2).pow(99)).middle()).isEqualTo(0x1p53 + 2);
    }

    @Test
    void boundsCompareWithoutBeingReduced() {
        Bounds third = Bounds.between(BigFraction.of(1, -3), BigFraction.of(-1, -2));
        assertThat(Stream.of(bounds(-4, 6, 12), bounds(-3, 6, 12), bounds(-4, 7, 12))
                        .map(third::sameAs))
                .containsExactly(true, false, false);
        assertThat(Stream.of(bounds(0, 0, 1), bounds(1, 1, 12), bounds(1, 1, 2)).map(third::compareMiddle))
                .containsExactly(1, 0, -1);
    }

    @Test
    void tightMeansUnderHalfOfWhatIsPromised() {
        assertThat(bounds(5, 6, 2_000_000_000_000L).isTight()).isFalse();
        assertThat(bounds(5, 6, 2_000_000_000_001L).isTight()).isTrue();
        Weights<Integer> half = new Weights<>(Map.of(1, big(1)), big(2));
        assertThat(List.of(
                        half.isTight(),
                        half.isCertain(),
                        weights(1, 2).isCertain(),
                        weights(1, 1).isCertain()))
                .containsExactly(false, false, false, true);
    }
}
