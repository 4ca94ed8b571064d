package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.core.Dice.dice;
import static org.tabletoprules.core.Expect.assertBounds;
import static org.tabletoprules.core.Expect.assertExactly;
import static org.tabletoprules.core.Expect.assertOddsMatchEveryFace;
import static org.tabletoprules.core.Expect.assertRefused;
import static org.tabletoprules.core.Expect.rolled;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class OddsTest {
    private final IntOdds twoDice = dice("2d6").odds();

    @Test
    void answersQuestionsAboutTotals() {
        assertExactly(twoDice.exactly(7), 1, 6);
        assertExactly(twoDice.atMost(4), 1, 6);
        assertExactly(twoDice.between(7, 9), 15, 36);
        assertExactly(twoDice.probabilityOf(total -> total % 2 == 0), 1, 2);
        assertExactly(twoDice.atLeast(10).complement(), 5, 6);
        assertExactly(twoDice.atLeast(Integer.MIN_VALUE), 1, 1);
        assertExactly(twoDice.exactly(Integer.MAX_VALUE), 0, 1);
        assertRefused(() -> twoDice.between(9, 7), "low to high");
    }

    @Test
    void givesMomentsAndQuantiles() {
        assertExactly(twoDice.variance(), 35, 6);
        assertThat(twoDice.standardDeviation()).isCloseTo(Math.sqrt(35.0 / 6), within(1e-12));
        assertThat(dice("d6").odds().median()).isEqualTo(3);
        assertThat(dice("d10").odds().quantile(0.3)).isEqualTo(3);
        assertThat(twoDice.quantile(1)).isEqualTo(12);
        assertThat(dice("d6!").odds().quantile(0.99)).isEqualTo(16);
        assertThat(dice("-d6!").odds().quantile(0.01)).isEqualTo(-16);
        assertRefused(() -> twoDice.quantile(Double.NaN), "above 0");
        assertRefused(() -> dice("d6!").odds().quantile(1), "no known highest");
    }

    @Test
    void mapsConditionsCombinesAndCompares() {
        IntOdds die = dice("d6").odds();
        assertExactly(twoDice.map(total -> total >= 7).exactly(true), 7, 12);
        assertExactly(twoDice.given(total -> total >= 10).mean(), 64, 6);
        assertExactly(die.beats(die), 15, 36);
        assertThat(die.combine(die, Integer::sum))
                .isEqualTo(twoDice)
                .hasSameHashCodeAs(twoDice)
                .isNotEqualTo(die);
        assertThat(die.minus(die)).isEqualTo(twoDice.mapToInt(total -> total - 7));
        assertRefused(() -> twoDice.given(total -> total > 12), "no result meets");
    }

    @Test
    void explosionsAreExactHoweverFarOut() {
        assertExactly(dice("d6!").odds().atLeast(25), 1, 1296);
        assertExactly(dice("d6!").odds().exactly(6), 0, 1);
        assertExactly(dice("d6!").odds().variance(), 266, 25);
        assertExactly(dice("5d10>=8!").odds().mean(), 5, 3);
        assertThat(dice("1k1").odds().atLeast(1001).fraction())
                .isEqualTo(BigFraction.of(1, 10).pow(100));
    }

    @Test
    void whatCannotBeExactIsBoundedAndSaysSo() {
        IntOdds die = dice("d6!").odds();
        // Two such dice tie with chance 5/36 + 5/36^2 + ... = 1/7.
        assertBounds(die.beats(die), 3, 7);
        Probability even = die.probabilityOf(total -> total % 2 == 0);
        assertBounds(even, 2, 5);
        assertThat(even).hasToString("~40.00%");
        assertRefused(even::fraction, "within bounds", "doubleValue()");
        assertThat(die.isComplete()).isFalse();
    }

    @Test
    void aRareConditionIsStillBoundedTightly() {
        assertBounds(dice("d6!").odds().given(total -> total > 120).exactly(121), 1, 6);
    }

    @Test
    void theMeanOfAFunctionOfAnEndlessRollNeedsACap() {
        assertRefused(() -> dice("d6!").mapToInt(total -> total * total).odds().mean(), "cappedAt", "simulate");
        assertExactly(
                dice("d6!").cappedAt(7).mapToInt(total -> total * total).odds().mean(), 55 + 49, 6);
    }

    @Test
    void aHugePoolHasItsMeanAndVariance() {
        IntOdds best = dice("100000d6kh1").odds();
        assertThat(best.mean().isExact()).isTrue();
        assertThat(best.variance().doubleValue()).isZero();
        assertThat(best.toString()).startsWith("100000d6kh1: mean 6\n");
    }

    @Test
    void rollsChainCombineAndRepeat() {
        Dice die = dice("d4");
        assertOddsMatchEveryFace(die.flatMap(n -> n > 2 ? die.map(m -> "hit " + m) : Roll.constant("miss")), 2);
        assertOddsMatchEveryFace(die.combine(Roll.oneOf(List.of("a", "b", "a")), (n, text) -> text.repeat(n)), 2);
        assertOddsMatchEveryFace(Roll.allOf(List.of(die, dice("dF"), die.labelled("again"))), 3);
        assertOddsMatchEveryFace(die.repeat(4, 0, (best, next) -> Math.abs(best - next)), 4);
        assertThat(dice("d4+1").repeatAndAdd(3).odds()).isEqualTo(dice("3d4+3").odds());
        assertRefused(() -> die.repeat(-1), "-1 times");
        assertRefused(() -> die.map(n -> null).odds(), "returned null");
        assertRefused(() -> die.map(n -> null).roll(), "returned null");
    }

    @Test
    void arithmeticOnAComputedNumberIsThatOfNotation() {
        IntRoll die = dice("d6").mapToInt(n -> n);
        assertThat(Stream.of(
                                die.plus(2),
                                die.minus(2),
                                die.times(2),
                                die.dividedBy(2),
                                die.negated(),
                                die.cappedAt(2),
                                die.flooredAt(6),
                                die.labelled("x"),
                                die.repeatAndAdd(1))
                        .map(roll -> rolled(roll, 5)))
                .containsExactly(7, 3, 10, 2, -5, 2, 6, 5, 5);
        assertThat(rolled(die.repeatAndAdd(2), 5, 3)).isEqualTo(8);
    }

    @Test
    void aComputedDivisorIsRefusedOnlyIfItCanBeZero() {
        assertExactly(
                dice("6").dividedBy(dice("d{-2,3}").mapToInt(n -> n)).odds().mean(), -1, 2);
        IntRoll byCoin = dice("6").dividedBy(dice("d2").mapToInt(n -> n - 1));
        assertThat(rolled(byCoin, 2)).isEqualTo(6);
        assertRefused(() -> rolled(byCoin, 1), "division by zero");
        assertRefused(byCoin::odds, "division by zero");
        assertRefused(() -> twoDice.quantile(0), "above 0");
    }

    @Test
    void onlyResultsOfOneRankedKindAreSorted() {
        assertThat(Roll.oneOf(List.of(true, false)).odds().results()).containsExactly(false, true);
        assertThat(Roll.oneOf(List.of(CheckOutcome.SUCCESS, CheckOutcome.FAILURE))
                        .odds()
                        .results())
                .isSorted();
        for (List<?> met :
                List.of(List.of("b", "a"), List.<Object>of(3, 2L, 1), List.<Object>of(new Score<>(2, ""), 1))) {
            assertThat(Roll.oneOf(met).odds().results()).isEqualTo(met);
        }
        assertThat(Roll.oneOf(List.of(new Score<>(2, ""), new Score<>(1, "")))
                        .odds()
                        .results())
                .map(Score::total)
                .containsExactly(1, 2);
    }
}
