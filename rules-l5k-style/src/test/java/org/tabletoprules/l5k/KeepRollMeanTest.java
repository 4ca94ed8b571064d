package org.tabletoprules.l5k;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class KeepRollMeanTest {
    /** An exploding d10 has a mean of m = 5.5 + m / 10, which is 55/9. */
    @Test
    void theRollAndItsOddsGiveTheMeanOfTheTotal() {
        KeepRoll two = KeepRoll.of(2, 2).against(15);

        assertThat(two.mean().doubleValue()).isCloseTo(110.0 / 9, within(1e-9));
        assertThat(two.odds().mean().doubleValue()).isCloseTo(110.0 / 9, within(1e-9));
        assertThat(KeepRoll.of(1, 1).odds().atLeast(21).doubleValue()).isCloseTo(0.01, within(1e-12));
    }
}
