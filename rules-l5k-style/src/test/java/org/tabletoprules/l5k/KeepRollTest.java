package org.tabletoprules.l5k;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.TypedRoller;

class KeepRollTest {
    @ParameterizedTest
    @CsvSource({
        "1, 1, 1, 15, 3/50, 3/50",
        "5, 3, 1, 20, 35897/50000, 143329/200000",
        "5, 3, 1, 25, 416697/1000000, 208069/500000",
        "10, 5, 1, 40, 652816363863/1000000000000, 652803373303/1000000000000",
        "4, 4, 6, 30, 486/3125, 38879/250000"
    })
    void exactChances(int rolled, int kept, int dropsBelow, int target, String reaches, String succeeds) {
        KeepRoll roll = KeepRoll.of(rolled, kept).droppingBelow(dropsBelow).against(target);
        assertThat(roll.chance().fraction()).isEqualTo(BigFraction.parse(succeeds));
        assertThat(roll.total().odds().atLeast(target).fraction()).isEqualTo(BigFraction.parse(reaches));
        assertThat(roll.withoutFumbles().chance().fraction()).isEqualTo(BigFraction.parse(reaches));
        assertThat(roll.withFumbleRule(FumbleRule.REPORTED).chance().fraction()).isEqualTo(BigFraction.parse(reaches));
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 55/9", "2, 1, 25/3", "3, 2, 15290/999"})
    void exactMeans(int rolled, int kept, String mean) {
        assertThat(KeepRoll.of(rolled, kept).total().odds().mean().fraction()).isEqualTo(BigFraction.parse(mean));
    }

    @Test
    void theMeanOfTenKeepFive() {
        assertThat(KeepRoll.of(10, 5).total().odds().mean().doubleValue()).isCloseTo(44.891096871908, within(1e-11));
    }

    @Test
    void anExtraDieCanLowerSuccessThroughFumbles() {
        assertThat(KeepRoll.of(6, 6).against(10).chance().fraction()).isEqualTo(BigFraction.of(99871, 100000));
        assertThat(KeepRoll.of(7, 7).against(10).chance().fraction()).isEqualTo(BigFraction.of(124659, 125000));
    }

    @Test
    void aVampireBeatsAHunterInAContestOfBody() {
        KeepRoll hunter = KeepRoll.of(4, 4).droppingBelow(6).against(30);
        KeepRoll vampire = KeepRoll.of(6, 6)
                .withoutExplosions()
                .withoutFumbles()
                .droppingBelow(4)
                .against(20);
        assertThat(rolled(hunter, 4, 8, 3, 9)).hasToString("failure (17)");
        assertThat(rolled(vampire, 7, 8, 5, 3, 4, 5)).hasToString("success (29)");
        assertThat(vampire.chance().fraction()).isEqualTo(BigFraction.of(21571, 25000));
    }

    @Test
    void tensAddToTheirOwnDie() {
        assertThat(rolled(KeepRoll.of(1, 1), 10, 5).total()).isEqualTo(15);
        assertThat(rolled(KeepRoll.of(1, 1), 0, 0, 5).total()).isEqualTo(25);
        assertThat(rolled(KeepRoll.of(6, 4), 10, 8, 7, 5, 4, 2, 2).total()).isEqualTo(12 + 8 + 7 + 5);
    }

    @Test
    void anExplodedDieIsDroppedByItsTotal() {
        assertThat(rolled(KeepRoll.of(2, 2).droppingBelow(12), 10, 10, 1, 2).total())
                .isEqualTo(12);
    }

    @Test
    void aFumbleNeedsMoreThanHalfOfAllTheDiceByFirstFace() {
        KeepRoll roll = KeepRoll.of(4, 1).against(5);
        assertThat(rolled(roll, 1, 1, 1, 9)).hasToString("fumble (9)");
        assertThat(rolled(roll, 1, 1, 2, 9)).hasToString("success (9)");
        assertThat(rolled(roll, 1, 1, 2, 10, 1)).hasToString("success (11)");
        assertThat(rolled(roll.withFumbleRule(FumbleRule.REPORTED), 1, 1, 1, 9)).hasToString("success (9, fumbled)");
        assertThat(rolled(roll.withoutFumbles(), 1, 1, 1, 9).isFumble()).isFalse();
    }

    @Test
    void withTooFewDiceAllCountAndNoneIsZero() {
        assertThat(rolled(KeepRoll.of(2, 3), 4, 5).total()).isEqualTo(9);
        assertThat(rolled(KeepRoll.of(0, 3).against(5))).hasToString("failure (0)");
        assertThat(KeepRoll.of(0, 3).against(5).outcomes().results()).containsExactly(KeepOutcome.FAILURE);
    }

    @Test
    void variantsOfTheWiderFamily() {
        KeepRoll roll = KeepRoll.of(3, 2);
        assertThat(rolled(roll.withoutExplosions(), 10, 10, 3).total()).isEqualTo(20);
        assertThat(rolled(roll.explodingFrom(9), 9, 2, 3, 10, 4).total()).isEqualTo(23 + 3);
        assertThat(rolled(roll.withEmphasis(), 1, 1, 3, 10, 2, 1)).hasToString("success (15)");
        assertThat(rolled(roll.keepingLowest().withBonus(-2), 8, 2, 3).total()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "12, 4, 10, 5, 0",
        "13, 9, 10, 10, 2",
        "10, 12, 10, 10, 4",
        "14, 12, 10, 10, 12",
        "11, 4, 10, 4, 0",
        "7, 3, 7, 3, 0"
    })
    void theTenDiceRule(int rolled, int kept, int newRolled, int newKept, int bonus) {
        KeepRoll reduced = KeepRoll.of(rolled, kept).withTenDiceRule();
        KeepRoll expected = KeepRoll.of(newRolled, newKept).withBonus(bonus);
        assertThat(reduced).hasToString(expected.toString());
        assertThat(reduced.roll(Roller.seeded(7))).isEqualTo(expected.roll(Roller.seeded(7)));
    }

    @Test
    void impossibleRollsAreRefused() {
        assertThatThrownBy(() -> KeepRoll.of(-1, 1))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining("-1k1");
        assertThatThrownBy(() -> KeepRoll.of(3, 0))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining("3k0");
        assertThatThrownBy(() -> KeepRoll.of(3, 2).explodingFrom(1)).isInstanceOf(RulesException.class);
        assertThatThrownBy(() -> KeepRoll.of(3, 2).droppingBelow(-1)).isInstanceOf(RulesException.class);
        assertThatThrownBy(() -> KeepRoll.of(3, 2).withBonus(Integer.MAX_VALUE)).isInstanceOf(RulesException.class);
    }

    @Test
    void theLimitsThemselvesAreAllowed() {
        assertThat(KeepRoll.of(1_000, 1_000)).hasToString("1000k1000");
        assertThat(rolled(KeepRoll.of(1, 1).explodingFrom(2), 2, 1).total()).isEqualTo(3);
        assertThat(KeepRoll.of(3, 2).explodingFrom(10)).isEqualTo(KeepRoll.of(3, 2));
        assertThat(rolled(KeepRoll.of(1, 1).droppingBelow(0), 1).total()).isEqualTo(1);
    }

    @Test
    void aBonusPrintsWithItsSign() {
        assertThat(KeepRoll.of(3, 2).withBonus(4)).hasToString("3k2 + 4");
        assertThat(KeepRoll.of(3, 2).withBonus(-4).against(9)).hasToString("3k2 - 4 against TN 9");
    }

    private static KeepResult rolled(KeepRoll roll, int... faces) {
        TypedRoller table = Roller.typed(faces);
        KeepResult result = roll.roll(table);
        assertThat(table.leftOver()).isEmpty();
        return result;
    }
}
