package org.tabletoprules.l5k;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;

class KeepRollCapTest {
    @Test
    void aCappedRollKeepsItsOutcomesAndHasExactOdds() {
        Odds<KeepResult> odds = KeepRoll.of(5, 3).against(20).cappedAt(25).odds();
        assertThat(odds.probabilityOf(KeepResult::isSuccess).fraction()).isEqualTo(BigFraction.of(143_329, 200_000));
        assertThat(odds.probabilityOf(result -> result.total() == 25).fraction())
                .isEqualTo(BigFraction.of(416_697, 1_000_000));
    }

    @Test
    void totalsBelowTheCapStand() {
        Roll<KeepResult> roll = KeepRoll.of(1, 1).withBonus(-3).against(5).cappedAt(9);
        assertThat(roll.roll(Roller.typed(1))).hasToString("fumble (-2)");
        assertThat(roll.roll(Roller.typed(8))).hasToString("success (5)");
        assertThat(roll.roll(Roller.typed(10, 7))).hasToString("success (9)");
    }

    @Test
    void aCapIsMeasuredFromTheBonus() {
        KeepRoll roll = KeepRoll.of(1, 1).withBonus(20_000);
        assertThat(roll.cappedAt(20_005).roll(Roller.typed(9)).total()).isEqualTo(20_005);
        assertThatThrownBy(() -> roll.cappedAt(30_001)).hasMessageContaining("within 10000 of the bonus");
    }

    @Test
    void aCapBelowTheTargetIsRefused() {
        assertThatThrownBy(() -> KeepRoll.of(5, 3).against(20).cappedAt(19))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining("19");
    }
}
