package org.tabletoprules.core.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.testing.Equality.assertDistinctValues;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.LongBinaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.solver.pool.RankedSum;

class SpanTest {
    private static final long ENDLESS = Span.ENDLESS;

    private static LongStream values(Span span) {
        return LongStream.rangeClosed(span.min(), span.max());
    }

    private static Span hull(Span left, LongStream right, LongBinaryOperator operator) {
        LongSummaryStatistics all = right.flatMap(b -> values(left).map(a -> operator.applyAsLong(a, b)))
                .summaryStatistics();
        return new Span(all.getMin(), all.getMax());
    }

    @Test
    void arithmeticGivesTheEndsOfEveryPairOfValues() {
        List<Span> spans = List.of(new Span(-7, -3), new Span(-3, 0), new Span(-2, 5), new Span(0, 2), new Span(5, 9));
        for (Span a : spans) {
            for (Span b : spans) {
                assertThat(List.of(a.plus(b), a.times(b), a.dividedBy(b), a.overlaps(b)))
                        .as("%s and %s", a, b)
                        .isEqualTo(List.of(
                                hull(a, values(b), Long::sum),
                                hull(a, values(b), Math::multiplyExact),
                                hull(a, values(b).filter(divisor -> divisor != 0), Math::floorDiv),
                                values(a).anyMatch(b::contains)));
            }
        }
    }

    @Test
    void anOpenEndStaysOpenAndAnOverflowOpensOne() {
        assertThat(Span.from(4).plus(Span.point(-9))).isEqualTo(Span.from(-5));
        assertThat(Span.upTo(4).plus(Span.point(9))).isEqualTo(Span.upTo(13));
        assertThat(Span.from(4).times(-9)).isEqualTo(Span.upTo(-36));
        assertThat(Span.from(4).dividedBy(Span.point(-2))).isEqualTo(Span.upTo(-2));
        assertThat(new Span(-1L << 40, 1L << 40).times(1L << 40)).isEqualTo(Span.ALL);
        assertThat(List.of(
                        Span.plusProduct(5, 3, 7),
                        Span.plusProduct(5, 3, ENDLESS),
                        Span.plusProduct(5, 3, -ENDLESS),
                        Span.plusProduct(5, 0, ENDLESS)))
                .containsExactly(26L, ENDLESS, -ENDLESS, 5L);
    }

    @Test
    void theKeysOfTablesCompareByValue() {
        assertDistinctValues(
                List.of(() -> new Span(1, 2), () -> new Span(1, 3), () -> new Span(2, 3), () -> new Span(2, 2)));
        assertDistinctValues(List.of(() -> new Alike<>(1, "a"), () -> new Alike<>(2, "a"), () -> new Alike<>(1, "b")));
        assertDistinctValues(List.of(
                () -> new RankedSum.Progress(0, 2, false),
                () -> new RankedSum.Progress(1, 2, false),
                () -> new RankedSum.Progress(2, 2, false),
                () -> new RankedSum.Progress(0, 3, false),
                () -> new RankedSum.Progress(0, 2, true)));
    }
}
