package org.tabletoprules.core.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.core.solver.Meter.ample;
import static org.tabletoprules.core.solver.Meter.assertCosts;
import static org.tabletoprules.core.solver.Meter.assertHolds;
import static org.tabletoprules.core.solver.Tables.big;
import static org.tabletoprules.core.solver.Tables.fair;
import static org.tabletoprules.core.solver.Tables.poly;
import static org.tabletoprules.core.solver.Tables.terms;
import static org.tabletoprules.core.solver.Work.productCost;
import static org.tabletoprules.core.solver.Work.sumCost;

import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ConvolutionTest {
    private static final double START = 200;
    private static final Polynomial RISING = poly(3, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);

    @Test
    void everyProductAgreesWithLongMultiplication() {
        List<Polynomial> factors = List.of(
                Polynomial.ZERO,
                RISING,
                fair(12).weights(),
                poly(-4, -1, 0, 1, 5),
                poly(-2, 3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 7, 7, 7, 7, 7, 7),
                poly(0, 2).plus(poly(90, -1)));
        for (Polynomial left : factors) {
            for (Polynomial right : factors) {
                TreeMap<Long, Long> product = new TreeMap<>();
                terms(left).forEach((i, a) -> terms(right).forEach((j, b) -> product.merge(i + j, a * b, Long::sum)));
                product.values().removeIf(coefficient -> coefficient == 0);
                for (long limit : new long[] {2, 14, 999}) {
                    assertThat(terms(left.times(right, limit, ample()))).isEqualTo(product.headMap(limit));
                }
            }
        }
    }

    @Test
    void unevenFactorsPayForEachPairBelowTheLimit() {
        Polynomial left = poly(2, 1, 2, 300);
        Polynomial right = poly(1, 5, 7);
        assertCosts(START + 6 * productCost(9, 3), work -> left.times(right, work));
        assertHolds(4, 9 + 3, work -> left.times(right, work));
        assertCosts(START + 3 * productCost(2, 3), work -> left.times(right, 5, work));
        assertCosts(0, work -> left.times(right, 3, work));
    }

    @Test
    void aFairDiePaysOnlyForTheEndsOfItsRun() {
        Polynomial d20 = fair(20).weights();
        // Each of 29 totals looks at the 2 ends, and each of the other factor's 10 terms enters and leaves.
        double walk = START + 29 * (2 + 10);
        assertCosts(walk + 20 * sumCost(4), work -> d20.times(RISING, work));
        assertCosts(walk + 20 * sumCost(4), work -> RISING.times(d20, work));
        assertCosts(walk + 20 * productCost(4, 2), work -> RISING.times(d20.scaled(big(3)), work));
        assertHolds(29, 4 + 1, work -> RISING.times(d20, work));
    }

    @Test
    void runsAreUsedOnlyWhereTheySaveWork() {
        Polynomial d2 = fair(2).weights();
        assertCosts(START + 16 * productCost(1, 1), work -> d2.times(fair(8).weights(), work));
        assertCosts(START + 10 * 12 + 4 * sumCost(1), work -> d2.times(fair(9).weights(), work));
        assertCosts(START + 10 * 12 + 4 * sumCost(1), work -> fair(9).weights().times(d2, work));
        assertCosts(START + 100 * productCost(4, 4), work -> RISING.times(RISING, work));
    }

    @Test
    void aTotalThatCouldPassForEndlessIsRefused() {
        long half = Span.ENDLESS / 2;
        assertThat(poly(half - 2, 1).times(poly(1, 1), ample()).lowest()).isEqualTo(half - 1);
        assertThatThrownBy(() -> poly(half - 1, 1).times(poly(1, 1), ample())).hasMessage("total");
    }
}
